package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.SPECIAL;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.ShelteredBy;

/** The Feats that give a special ability. The longest is {@link SuperhumanFeat}. */
final class SpecialFeats {
    /** The cover that an ally takes beside a creature that counts as Full Cover. */
    static final CombatFeature SHELTERED = CombatFeature.named("Sheltered")
            .with(COVER.when(When.RANGED.and(new ShelteredBy(GIVER, TARGET).toWhen())))
            .wordedAs("you have cover from ranged attacks while the giver is between you and the attacker");

    private SpecialFeats() {}

    /** The default policy does not know when flying pays, so it stays on the ground. */
    static CombatFeat flyer() {
        When isAloft = YOU.has(Statuses.FLYING);
        CombatPower takeOff = CombatPower.of(
                        "Take Off",
                        ActionKind.MOVE,
                        give(YOU, Statuses.FLYING, Lasting.encounter()).wordedAs("you start Flying"))
                .requiring(isAloft.or(YOU.is(IMMOBILE)).negated())
                .tagged("provoking", CommonPowers.SITUATIONAL);
        return CombatFeat.of(
                SPECIAL,
                CombatFeature.named("Flyer")
                        .granting(takeOff)
                        .on(
                                BLOODIED.on(YOU).when(isAloft),
                                end(YOU, Statuses.FLYING).wordedAs("you land").then(knockProne(YOU))));
    }

    static CombatFeat huge() {
        return CombatFeat.of(
                SPECIAL,
                CombatFeature.named("Huge")
                        .with(
                                MAX_HIT_POINTS.by(3),
                                SIZE.on(),
                                BLOCKS_SIGHT.when(
                                        TARGET.isAmong(ENEMIES).and(YOU.isDown().negated())))
                        .radiating(ALLIES.within(1), SHELTERED)
                        .wordedAs("you have +{max-hit-points} maximum HP and are one size larger. while you are up, you"
                                + " count as Full Cover against enemies, and adjacent allies behind you have cover from"
                                + " ranged attacks"));
    }

    static CombatFeat wrestler() {
        return CombatFeat.of(
                SPECIAL,
                CombatFeature.named("Wrestler")
                        .with(
                                ROLL_ADVANTAGE.when(When.ESCAPE),
                                FIRM_GRIP.when(
                                        TARGET.hasFrom(Statuses.GRABBED, YOU).wordedAs("it is from a Grab")))
                        .with(CombatTrigger.of(
                                        OPPORTUNITY_TAKEN.by(YOU).on(ENEMIES.within(1)),
                                        cancel().then(grab(TARGET))
                                                .wordedAs("you Grab the target instead of dealing damage"))
                                .optional()));
    }

    static CombatFeat longReach() {
        CombatCue closing = ENTERED.by(ENEMIES.within(1))
                .when(When.WILLING.and(YOU.is(NO_ACTIONS).negated()).and(ACTOR.isLevelWith(YOU)));
        return CombatFeat.of(
                SPECIAL,
                CombatFeature.named("Long Reach")
                        .with(REACH.on())
                        .with(GeneralFeats.onceIfWanted(
                                closing, knockProne(ACTOR).then(cancel().onlyIf(ACTOR.has(Statuses.PRONE)))))
                        .wordedAs("you have +{reach} Reach. once a fight, when an enemy willingly steps beside you, you"
                                + " may knock it Prone, which stops it"));
    }

    static CombatFeat cleave() {
        Amount left = Amount.hitPointsOf(SUBJECT.evenIfTakenOut());
        CombatFeature whole = CombatFeature.named("Cleaving")
                .with(DAMAGE_HALVED.by(-99))
                .wordedAs("being Weakened does not halve the excess damage a second time");
        return CombatFeat.of(
                SPECIAL,
                CombatFeature.named("Cleave")
                        .on(
                                TAKEN_OUT.by(YOU).on(ENEMIES).when(When.MELEE.and(left.isAtMost(-1))),
                                chooseUpTo(
                                        1,
                                        ENEMIES.within(Amount.reachOf(YOU), YOU).where(TARGET.isLevelWith(YOU)),
                                        during(
                                                YOU,
                                                whole,
                                                damage(TARGET, Amount.of(1).minus(left)))))
                        .wordedAs(
                                "when your melee attack takes an enemy below 0 HP, you may deal the excess damage plus"
                                        + " {arithmetic} to another enemy in your reach"));
    }

    /** Searching is the game master's roll, which has Disadvantage if it is tagged {@code search}. */
    static CombatFeat stealthy() {
        CombatFeature unnoticed = CombatFeature.named("Unnoticed")
                .wordedAs("no enemy has seen you during this move, so you can still end it Hidden");
        CombatEffect sneak = inOrder(
                give(
                        YOU,
                        unnoticed,
                        thisTurn()
                                .or(cueEnds(
                                        ENTERED.by(YOU).when(YOU.isOutOfSight().negated())))),
                moveSpeed(YOU, Course.anywhere()),
                give(YOU, Statuses.HIDDEN, Lasting.encounter())
                        .onlyIf(YOU.has(unnoticed).and(YOU.isWithin(1, SPOT).negated())),
                end(YOU, unnoticed));
        CombatPower hide = CombatPower.of(
                        "Slip into Hiding",
                        ActionKind.MOVE,
                        atSquareOf(YOU, sneak)
                                .wordedAs(
                                        "you move up to your speed. if you stay out of sight all the way and end at least 2"
                                                + " squares from where you began, you are Hidden"))
                .requiring(YOU.isOutOfSight())
                .tagged("hide", CommonPowers.SITUATIONAL)
                .withFigures(FigureSource.INFERRED);
        return CombatFeat.of(
                SPECIAL,
                CombatFeature.named("Stealthy")
                        .granting(hide)
                        .radiating(
                                ENEMIES,
                                CombatFeature.named("Baffled")
                                        .with(ROLL_DISADVANTAGE.when(
                                                When.tagIs("search").and(GIVER.has(Statuses.HIDDEN))))
                                        .wordedAs(
                                                "you have Disadvantage on rolls to find the giver while the giver is Hidden"))
                        .wordedAs(
                                "you can use Slip into Hiding. while you are Hidden, enemies have Disadvantage on rolls"
                                        + " to find you"));
    }
}
