package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Who.*;

/** Features for the zones of a map: see {@link CombatEncounter#withZone}. */
public final class Hazards {
    public static final CombatFeature OBSCURED = CombatFeature.named("Obscured").with(CombatStats.OBSCURED.on());
    public static final CombatFeature TOTALLY_OBSCURED =
            CombatFeature.named("Totally obscured").with(CombatStats.TOTALLY_OBSCURED.on());

    /** Totally obscured, except to Darkvision. */
    public static final CombatFeature DARKNESS = CombatFeature.named("Darkness")
            .including(TOTALLY_OBSCURED)
            .with(CombatStats.DARK.on())
            .wordedAs("only those with Darkvision can see into, out of or through your square");

    /** A slope so steep that it is hard to fight on. */
    public static final CombatFeature STEEP = CombatFeature.named("Steep slope")
            .with(CombatStats.DISADVANTAGE.when(YOU.has("fights-while-climbing")
                    .or(YOU.is(CombatStats.IGNORES_HAZARDS))
                    .negated()
                    .wordedAs("you cannot fight while climbing")));

    private Hazards() {}

    /** Hurts whoever enters it or starts a turn there, once a round. */
    public static CombatFeature damaging(String name, int damage) {
        CombatEffect hurt = damage(YOU, damage);
        return CombatFeature.named(name).on(ENTERED.by(YOU), hurt).on(TURN_STARTS.by(YOU), hurt);
    }

    /** Whoever enters without Flying falls, stops, and if hurt lands Prone. */
    public static CombatFeature pit(int damage) {
        CombatEffect landing = damage > 0 ? damage(YOU, damage).then(knockProne(YOU)) : NOTHING;
        return CombatFeature.named("Pit")
                .on(ENTERED.by(YOU).when(YOU.is(CombatStats.FLYING).negated()), cancel().then(landing));
    }
}
