package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.askGameMaster;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Who.*;

import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.rules.Falls;
import org.tabletoprules.strike.combat.words.SceneWords;
import org.tabletoprules.strike.combat.words.TravelWords;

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

    /**
     * A Move Action and a Success with this Skill take you up or down a cliff. After a Twist, another try needs the
     * game master's yes.
     */
    public static CombatFeature climbableCliffs(String skill) {
        CombatFeature climbing =
                CombatFeature.named("Climbing").with(CombatStats.PASSES_WALLS.on(), CombatStats.IGNORES_TERRAIN.on());
        CombatFeature failed = CombatFeature.named("Failed climb")
                .wordedAs("you can try to climb a cliff again only if the GM agrees");
        CombatEffect climb = during(YOU, climbing, new TravelWords.CrossCliff().toEffect());
        CombatEffect roll = new SceneWords.SkillAttempt(
                        Names.checked("a Skill's name", skill), climb, give(YOU, failed, encounter()), true)
                .toEffect();
        CombatEffect attempt = end(YOU, failed).then(roll);
        CombatEffect again = askGameMaster("Has enough changed for another try?", attempt, CommonPowers.MOVE.effect());
        CombatEffect effect = ifElse(YOU.has(failed), again, attempt)
                .wordedAs("roll " + skill + ". on a Success you move 1 square, up or down a cliff. after a Twist, you"
                        + " can try again only if the GM agrees");
        When isAble = YOU.is(CombatStats.PRONE)
                .or(YOU.is(CombatStats.FLYING))
                .negated()
                .and(When.possible(climb))
                .wordedAs("you stand beside a cliff, and can move");
        return CombatFeature.named("Climbable cliffs")
                .granting(CombatPower.of("Climb Cliff", ActionKind.MOVE, effect)
                        .requiring(isAble)
                        .tagged(CommonPowers.SITUATIONAL));
    }

    private static CombatFeature septic() {
        CombatFeature sick = Afflictions.ofMajor("Sick");
        return CombatFeature.named("Septic")
                .tagged(Roster.FOR_HEROES)
                .on(BLOODIED.on(YOU), give(YOU, sick, encounter()));
    }
}
