package org.tabletoprules.json;

import static org.tabletoprules.json.Forms.form;
import static org.tabletoprules.json.Key.text;
import static org.tabletoprules.json.PbtaWords.EFFECT;

import java.util.List;
import java.util.Map;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.hushedvalley.ValleyPower;
import org.tabletoprules.pbta.hushedvalley.ValleyPowers;

/** The Powers of Hushed Valley. */
final class ValleyForms {
    private static final BuiltIn<ValleyPower> POWERS = BuiltIn.of("Power", ValleyPowers::all, ValleyPower::id);

    private static final Form<ValleyPower, ValleyPower> POWER = form(ValleyPower.class, "valley.power")
            .from(
                    text("name", ValleyPower::name),
                    text("form", ValleyPower::form),
                    text("wants", ValleyPower::wants),
                    ValleyPower::of)
            .with(
                    "ability",
                    EFFECT.list(),
                    ValleyPower::ability,
                    (power, effects) -> power.withAbility(effects.toArray(MoveEffect[]::new)))
            .with(
                    "price",
                    EFFECT.list(),
                    ValleyPower::price,
                    (power, effects) -> power.withPrice(effects.toArray(MoveEffect[]::new)));

    private ValleyForms() {}

    static Family family() {
        return Family.of(Map.of("valley.powers", POWERS), List.of(), POWER);
    }
}
