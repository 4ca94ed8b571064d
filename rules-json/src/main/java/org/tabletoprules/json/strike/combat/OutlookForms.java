package org.tabletoprules.json.strike.combat;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Scalars.*;

import java.util.List;
import java.util.Map;
import org.tabletoprules.json.core.RollForms;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.strike.combat.AttackPreview;
import org.tabletoprules.strike.combat.RoutePreview;

/** What an outlook on a fight gives. */
public final class OutlookForms {
    private static final String INSTEAD = "ask the fight for another";

    private static final Form<AttackPreview, AttackPreview> ATTACK = form(AttackPreview.class, "combat.attack-preview")
            .shownOnly(INSTEAD)
            .showing("chance", RollForms.PROBABILITY, AttackPreview::chance)
            .showing("takesOut", RollForms.PROBABILITY, AttackPreview::takesOut)
            .showing("faces", RollForms.INT_ODDS, AttackPreview::faces)
            .showing("damage", RollForms.INT_ODDS, AttackPreview::damage)
            .showing("advantages", TEXT.list(), AttackPreview::advantages)
            .showing("disadvantages", TEXT.list(), AttackPreview::disadvantages)
            .showing("opportunities", TEXT.list(), AttackPreview::opportunities)
            .showing("text", TEXT, AttackPreview::toString);

    private static final Form<RoutePreview, RoutePreview> ROUTE = form(RoutePreview.class, "combat.route-preview")
            .shownOnly(INSTEAD)
            .showing("path", CombatWordShapes.SQUARE.list(), RoutePreview::path)
            .showing("cost", INT, RoutePreview::cost)
            .showing("opportunities", TEXT.list(), RoutePreview::opportunities)
            .showing("entersHazard", BOOLEAN, RoutePreview::entersHazard)
            .showing("text", TEXT, RoutePreview::toString);

    private OutlookForms() {}

    public static Family family() {
        return Family.of(Map.of(), List.of(), ATTACK, ROUTE, CombatWordShapes.FULL_SQUARE);
    }
}
