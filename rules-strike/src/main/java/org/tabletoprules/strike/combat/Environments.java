package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Who.*;

import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.rules.Falls;

/** Features that hold for a whole battlefield: see {@link CombatEncounter#withEnvironment}. Any other feature can too. */
public final class Environments {
    /** A ranged attack from higher ground than its target's has Advantage. */
    public static final CombatFeature HIGH_GROUND = CombatFeature.named("High ground")
            .with(CombatStats.ADVANTAGE.when(When.RANGED
                    .and(TARGET.is(CombatStats.FLYING).negated())
                    .and(Amount.heightOf(YOU).isAtLeast(Amount.heightOf(TARGET).plus(1)))))
            .wordedAs("your ranged attacks have Advantage against a target on lower ground that is not Flying");

    /** The book's complex system: a fall deals the square of its whole tens of feet, doubled on a failed Saving Throw. */
    public static final CombatFeature HARD_FALLS =
            CombatFeature.named("Hard falls").with(Falls.HARD.on());

    /** A hero who is Bloodied leaves the fight Sick. */
    public static final CombatFeature SEPTIC = septic();

    /** To Hide, it is enough to end your turn out of every enemy's sight and succeed with Stealth. */
    public static final CombatFeature LOW_LIGHT = CombatFeature.named("Low light")
            .granting(CombatPower.of(
                            CommonPowers.HIDE.name(),
                            ActionKind.FREE,
                            skillRoll("Stealth", give(YOU, Statuses.HIDDEN, encounter()), NOTHING)
                                    .then(endTurn(YOU)))
                    .requiring(YOU.isOutOfSight().and(YOU.has(Statuses.HIDDEN).negated()))
                    .tagged(CommonPowers.SITUATIONAL));

    /** A Move Action jumps to any free square. Until the jumper's next turn, ranged attacks on it have Advantage. */
    public static final CombatFeature LOW_GRAVITY = Jumping.inLowGravity();

    private Environments() {}

    private static CombatFeature septic() {
        CombatFeature sick = Afflictions.ofMajor("Sick");
        return CombatFeature.named("Septic")
                .tagged(Roster.FOR_HEROES)
                .on(BLOODIED.on(YOU), give(YOU, sick, encounter()));
    }
}
