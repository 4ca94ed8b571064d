package org.tabletoprules.json.strike.skill;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.StandingForms.COST;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.Comparator;
import java.util.List;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.strike.gm.CustomOutcome;
import org.tabletoprules.strike.gm.CustomRoll;
import org.tabletoprules.strike.gm.CustomRolls;

/** A Strike! game master's own tables. */
final class CustomRollForms {
    static final BuiltIn<CustomRoll> BUILT_IN = BuiltIn.of("custom roll", CustomRolls::all, CustomRoll::id);

    static final Form<CustomOutcome, CustomOutcome> OUTCOME = form(CustomOutcome.class, "strike.custom-outcome")
            .from("text", CustomOutcome::of)
            .each("costs", COST, CustomOutcome::costs, CustomOutcome::plusCost)
            .each("cash", INT, CustomOutcome::cash, CustomOutcome::plusCash);

    private record Row(int from, CustomOutcome outcome) {}

    private static final Form<Row, Row> ROW = form(Row.class, "strike.custom-row")
            .from(number("from", Row::from), key("outcome", OUTCOME, Row::outcome), Row::new);

    static final Form<CustomRoll, CustomRoll> ROLL = form(CustomRoll.class, "strike.custom-roll")
            .from(text("name", CustomRoll::name), key("rows", ROW.list(), CustomRollForms::rows), CustomRollForms::roll)
            .showing("id")
            .with("dice", SkillForms.ROLL, CustomRoll::dice, CustomRoll::withDice);

    private CustomRollForms() {}

    private static ImmutableList<Row> rows(CustomRoll roll) {
        return roll.table().rows().entrySet().stream()
                .map(row -> new Row(row.getKey().hasLowerBound() ? row.getKey().lowerEndpoint() : 1, row.getValue()))
                .collect(toImmutableList());
    }

    private static CustomRoll roll(String name, List<Row> rows) {
        List<Row> ascending = ImmutableList.sortedCopyOf(Comparator.comparingInt(Row::from), rows);
        if (ascending.isEmpty() || ascending.get(0).from() != 1) {
            throw new RulesException("the lowest row of a custom roll is from 1");
        }
        CustomRoll roll = CustomRoll.of(name, ascending.get(0).outcome());
        for (Row row : Iterables.skip(ascending, 1)) {
            roll = roll.from(row.from(), row.outcome());
        }
        return roll;
    }
}
