package org.tabletoprules.json.pbta;

import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.pbta.hushedvalley.ValleyPower;
import org.tabletoprules.pbta.hushedvalley.ValleyPowers;

/** The Powers of Hushed Valley. */
public final class ValleyForms {
    private static final BuiltIn<ValleyPower> POWERS = BuiltIn.of("Power", ValleyPowers::all, ValleyPower::id);

    private static final Form<ValleyPower, ValleyPower> POWER = PbtaForms.PARTS
            .form(ValleyPower.class, "valley.power")
            .from("name", "form", "wants", ValleyPower::of)
            .with("ability", "price");

    private ValleyForms() {}

    public static Family family() {
        return Family.of(POWER).withCatalogue("valley.powers", POWERS);
    }
}
