package org.tabletoprules.json.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Range;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Explanation;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.Quantity;
import org.tabletoprules.core.RollPart;
import org.tabletoprules.core.RolledDie;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.StoredRolls;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.text.Node;

/** Dice, explained rolls, odds and outcome tables. */
public final class RollForms {
    public static final Shape<Dice> NOTATION = TEXT.as(StoredRolls::dice, Dice::toString);

    private static final Form<Dice, Dice> DICE =
            form(Dice.class, "dice").from(key("notation", NOTATION, dice -> dice), dice -> dice);

    private static final Form<RolledDie, RolledDie> DIE = form(RolledDie.class, "rolled-die")
            .from("die", "faces", "rerolled?", "exploded?", "extra?", StoredRolls::die)
            .maybe("score", INT, RolledDie::score, StoredRolls::scoring)
            .flag("dropped", RolledDie::dropped, own -> StoredRolls.marked(own, true, false))
            .flag("counted", RolledDie::counted, own -> StoredRolls.marked(own, own.dropped(), true))
            .showing("value");

    private static final Form<RollPart, RollPart> PART = part();

    static final Form<Explanation<?>, Explanation<?>> ROLL = Shapes.of()
            .<Explanation<?>>generic(Explanation.class, "roll")
            .from(
                    key("result", Results.SHAPE, Explanation::value),
                    list("parts", PART, Explanation::parts),
                    list("faces", INT, Explanation::faces),
                    StoredRolls::explanation)
            .showing("text", TEXT, Explanation::toString);

    static final Form<Probability, Probability> PROBABILITY =
            number(Probability.class, "probability", StoredRolls::probability);
    private static final Form<Quantity, Quantity> QUANTITY = number(Quantity.class, "quantity", StoredRolls::quantity);

    private record Chance(Object result, Probability chance) {}

    private static final Form<Chance, Chance> CHANCE =
            Results.PARTS.and(PROBABILITY).form(Chance.class, "odds-row").from("result", "chance", Chance::new);

    static final Form<IntOdds, IntOdds> INT_ODDS = form(IntOdds.class, "int-odds")
            .from(
                    key("results", CHANCE.list(), RollForms::chances),
                    rows -> odds(rows).mapToInt(RollForms::total))
            .showing("complete")
            .showingAny("mean", QUANTITY, RollForms::mean);

    private static final Form<Odds<?>, Odds<?>> ODDS = Shapes.of()
            .<Odds<?>>generic(Odds.class, "odds")
            .from(key("results", CHANCE.list(), odds -> chances(odds.map(Results::stored))), RollForms::odds)
            .showing("complete");

    private record Row(Optional<Integer> from, Optional<Integer> to, Object outcome, boolean isSuccess) {}

    private static final Form<Row, Row> ROW =
            Results.PARTS.form(Row.class, "outcome-row").from("from?", "to?", "outcome", "success?", Row::new);

    private static final Form<OutcomeTable<?>, OutcomeTable<?>> TABLE = Shapes.of()
            .<OutcomeTable<?>>generic(OutcomeTable.class, "outcome-table")
            .from(key("rows", ROW.list(), RollForms::rows), RollForms::table);

    private RollForms() {}

    public static Family family() {
        return Family.of(DICE, ROLL, PROBABILITY, QUANTITY, INT_ODDS, ODDS, TABLE);
    }

    private static Form<RollPart, RollPart> part() {
        Key<RollPart, String> type = text("type", RollPart::kind);
        Key<RollPart, String> notation = key("notation", TEXT, RollPart::notation, "");
        Key<RollPart, Integer> total = Key.number("total", RollPart::total);
        Key<RollPart, String> operator = key("operator", TEXT, RollPart::operator, "");
        Key<RollPart, Optional<String>> label = optional("label", TEXT, RollPart::label);
        Key<RollPart, Boolean> dropped = flag("dropped", RollPart::dropped);
        Key<RollPart, Boolean> counted = flag("counted", RollPart::counted);
        Key<RollPart, ImmutableList<RolledDie>> dice = list("dice", DIE, RollPart::dice);
        Key<RollPart, ImmutableList<String>> cards = list("cards", TEXT, RollPart::cards);
        Key<RollPart, ImmutableList<RollPart>> parts = list("parts", Shape.later(() -> PART), RollPart::parts);
        return form(RollPart.class, "roll-part")
                .from(
                        List.of(type, notation, total, operator, label, dropped, counted, dice, cards, parts),
                        in -> StoredRolls.placed(
                                StoredRolls.part(
                                        type.from(in),
                                        notation.from(in),
                                        total.from(in),
                                        dice.from(in),
                                        cards.from(in),
                                        parts.from(in)),
                                operator.from(in),
                                label.from(in),
                                dropped.from(in),
                                counted.from(in)));
    }

    private static <Q extends Quantity> Form<Q, Q> number(
            Class<Q> type, String kind, BiFunction<BigFraction, BigFraction, Q> between) {
        return form(type, kind)
                .from(
                        bound("fraction", true, Q::lowerBound),
                        bound("atLeast", false, Q::lowerBound),
                        bound("atMost", false, Q::upperBound),
                        (exact, low, high) -> {
                            if (exact.isPresent() == low.isPresent() || low.isPresent() != high.isPresent()) {
                                throw new RulesException(
                                        "a " + kind + " has either a fraction, or both atLeast and atMost");
                            }
                            return between.apply(low.orElseGet(exact::get), high.orElseGet(exact::get));
                        })
                .showing("approximately", DOUBLE, Quantity::doubleValue);
    }

    private static <Q extends Quantity> Key<Q, Optional<BigFraction>> bound(
            String name, boolean isExact, Function<Q, BigFraction> bound) {
        return optional(
                name,
                FRACTION,
                number -> Optional.of(number)
                        .filter(own -> own.isExact() == isExact)
                        .map(bound));
    }

    private static ImmutableList<Chance> chances(Odds<?> odds) {
        return odds.toMap().entrySet().stream()
                .map(row -> new Chance(row.getKey(), row.getValue()))
                .collect(toImmutableList());
    }

    private static Odds<Object> odds(List<Chance> rows) {
        Map<Object, BigFraction> chances = new LinkedHashMap<>();
        for (Chance row : rows) {
            if (chances.put(row.result(), row.chance().lowerBound()) != null) {
                throw new RulesException("the result " + Wording.brief(row.result()) + " is listed twice");
            }
        }
        return StoredRolls.odds(chances);
    }

    private static int total(Object result) {
        if (result instanceof Integer total) {
            return total;
        }
        throw new RulesException("the results of int-odds are whole numbers, not " + Node.quoted(result.toString()));
    }

    private static Optional<Quantity> mean(IntOdds odds) {
        try {
            return Optional.of(odds.mean());
        } catch (RulesException unbounded) {
            return Optional.empty();
        }
    }

    private static ImmutableList<Row> rows(OutcomeTable<?> table) {
        return table.rows().entrySet().stream()
                .map(row -> new Row(
                        Optional.of(row.getKey()).filter(Range::hasLowerBound).map(Range::lowerEndpoint),
                        Optional.of(row.getKey()).filter(Range::hasUpperBound).map(Range::upperEndpoint),
                        row.getValue(),
                        table.successes().contains(row.getValue())))
                .collect(toImmutableList());
    }

    private static OutcomeTable<Object> table(List<Row> rows) {
        OutcomeTable.Builder<Object> table = OutcomeTable.builder();
        Set<Object> successes =
                rows.stream().filter(Row::isSuccess).map(Row::outcome).collect(toImmutableSet());
        for (Row row : rows) {
            if (row.isSuccess() != successes.contains(row.outcome())) {
                throw new RulesException(
                        Node.quoted(row.outcome().toString()) + " is a success in one row and not in another");
            }
            if (row.from().isPresent()) {
                table = row.to().isPresent()
                        ? table.between(row.from().get(), row.to().get(), row.outcome())
                        : table.atLeast(row.from().get(), row.outcome());
            } else if (row.to().isPresent()) {
                table = table.atMost(row.to().get(), row.outcome());
            } else if (rows.size() == 1) {
                return OutcomeTable.startingWith(row.outcome()).succeedingOn(successes);
            } else {
                throw new RulesException(
                        "the row for " + Node.quoted(row.outcome().toString()) + " needs a from or a to");
            }
        }
        return table.build().succeedingOn(successes);
    }
}
