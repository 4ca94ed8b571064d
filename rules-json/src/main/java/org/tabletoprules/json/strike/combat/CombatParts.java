package org.tabletoprules.json.strike.combat;

import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.skill.StandingForms;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;

/** The shapes of all that words, stat blocks, events and fights are made of. They hold each other. */
public final class CombatParts {
    public static final Shapes PARTS = Shapes.later(() -> CombatWordShapes.addedTo(StandingForms.PARTS)
            .and(CombatantForms.HERO_BUILD)
            .and(CombatPower.class, PowerForms.POWER)
            .and(CombatFeature.class, PowerForms.FEATURE)
            .and(Combatant.class, CombatantForms.COMBATANT));

    private CombatParts() {}
}
