package org.tabletoprules.json.pbta;

import static org.tabletoprules.json.pbta.PbtaWords.EFFECT;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;

import java.util.List;
import java.util.Map;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.hushedvalley.ValleyPower;
import org.tabletoprules.pbta.hushedvalley.ValleyPowers;

/** The Powers of Hushed Valley. */
public final class ValleyForms {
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

    public static Family family() {
        return Family.of(Map.of("valley.powers", POWERS), List.of(), POWER);
    }
}
