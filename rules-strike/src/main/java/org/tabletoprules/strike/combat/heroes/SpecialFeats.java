package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.EXCESS_DAMAGE;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.SPECIAL;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.AwayFromSpot;

/** The Feats that give a special ability. The longest is {@link SuperhumanFeat}. */
final class SpecialFeats {
    private SpecialFeats() {}

    /** The default policy does not know when flying pays, so it stays on the ground. */
    static CombatFeat flyer() {
        When isAloft = YOU.has(Statuses.FLYING);
        CombatPower takeOff = CombatPower.of(
                        "Take Off",
                        ActionKind.MOVE,
                        give(YOU, Statuses.FLYING, encounter())
                                .onlyIf(not(isAloft))
                                .wordedAs("you start Flying"))
                .requiring(not(isAloft.or(YOU.is(IMMOBILE)).or(YOU.has(Statuses.PRONE))))
                .tagged(CommonPowers.SITUATIONAL);
        CombatFeature feat = feature("Flyer")
                .granting(takeOff)
                .on(
                        BLOODIED.on(YOU).when(isAloft),
                        end(YOU, Statuses.FLYING).wordedAs("you land").then(knockProne(YOU)));
        return CombatFeat.of(SPECIAL, feat);
    }

    static CombatFeat huge() {
        CombatFeature feat = feature("Huge")
                .with(MAX_HIT_POINTS.by(3), SIZE.on(), BLOCKS_SIGHT.when(HOSTILE.and(not(YOU.isDown()))))
                .radiating(ALLIES.within(1), SHELTERED)
                .wordedAs("you have +{max-hit-points} maximum HP and are one size larger. while you are up, you"
                        + " count as Full Cover against enemies, and adjacent allies behind you have cover from"
                        + " ranged and area attacks");
        return CombatFeat.of(SPECIAL, feat);
    }

    /** The Boss Kit suggests it. */
    static CombatFeat gang() {
        Who surrounded = ENEMIES.within(0).where(TARGET.isLevelWith(YOU));
        CombatFeature feat = GeneralFeats.passingThrough(feature("Gang", SIZE.by(2), SHARES_SQUARES.on()))
                .with(DOES_NOT_PROVOKE.when(When.RANGED.and(TARGET.isWithin(0, YOU))))
                .with(onceARound(ofYourAttack(ATTACK_DECLARED).when(surrounded.exists()), damage(surrounded, 1)))
                .wordedAs("you are two sizes larger, and can share squares and move through enemies. your steps and"
                        + " ranged attacks grant no Opportunities to those in your space. once a round, when you"
                        + " attack, each enemy in your space takes {deal-damage} damage");
        return CombatFeat.of(CombatFeat.Group.KIT, feat);
    }

    static CombatFeat wrestler() {
        CombatFeature feat = feature(
                        "Wrestler",
                        ROLL_ADVANTAGE.when(When.ESCAPE),
                        FIRM_GRIP.when(IS_HELD.or(tagIs(Statuses.GRABBED.id())).wordedAs("it is from a Grab")))
                .with(ifWanted(
                        OPPORTUNITY_TAKEN.by(YOU).on(ENEMIES.within(1)).when(not(IS_HELD)),
                        cancel().then(grab(TARGET)).wordedAs("you Grab the target instead of dealing damage")));
        return CombatFeat.of(SPECIAL, feat);
    }

    static CombatFeat longReach() {
        CombatCue closing = CLOSED_IN_ON.when(
                not(YOU.is(NO_ACTIONS).or(ACTOR.has(Statuses.PRONE)).or(ACTOR.is(UNTARGETABLE))));
        CombatFeature feat = feature("Long Reach", REACH.on())
                .with(onceIfWanted(closing, knockProne(ACTOR).then(cancel().onlyIf(ACTOR.has(Statuses.PRONE)))))
                .wordedAs("you have +{reach} Reach. once a fight, when an enemy willingly steps beside you, you"
                        + " may knock it Prone, which stops it");
        return CombatFeat.of(SPECIAL, feat);
    }

    static CombatFeat cleave() {

        CombatFeature whole = feature("Cleaving", DAMAGE_HALVED.by(-99))
                .wordedAs("being Weakened does not halve the excess damage a second time");
        // The hit's Effect may have taken you into the air.
        When isLevel = TARGET.isLevelWith(YOU).or(TARGET.isLevelWith(SUBJECT));
        CombatFeature feat = feature("Cleave")
                .on(
                        EXCESS_DAMAGE.by(YOU).on(ENEMIES).when(When.MELEE.and(IS_A_HIT)),
                        chooseUpTo(
                                1,
                                ENEMIES_IN_REACH.except(SUBJECT).where(isLevel.and(YOU.canSee(TARGET))),
                                during(YOU, whole, damage(TARGET, Amount.EVENT_AMOUNT.plus(1)))))
                .wordedAs("when your melee hit deals an enemy more damage than it has HP, you may deal the excess plus"
                        + " {arithmetic} to another enemy in your reach");
        return CombatFeat.of(SPECIAL, feat);
    }

    /** Searching is the game master's roll, which has Disadvantage if it is tagged {@code search}. */
    static CombatFeat stealthy() {
        CombatFeature unnoticed =
                feature("Unnoticed").wordedAs("no enemy has seen you during this move, so you can still end it Hidden");

        CombatEffect sneak = inOrder(
                give(YOU, unnoticed, thisTurn().or(cueEnds(ENTERED.by(YOU).when(not(YOU.isOutOfSight()))))),
                MOVE_FREELY,
                give(YOU, Statuses.HIDDEN, encounter())
                        .onlyIf(YOU.has(unnoticed).and(new AwayFromSpot(2).toWhen())),
                end(YOU, unnoticed));
        CombatEffect slipIntoHiding = atSquareOf(YOU, sneak)
                .wordedAs("you move up to your speed. if you stay out of sight all the way and end at least 2"
                        + " squares from where you began, you are Hidden");
        CombatPower hide = CombatPower.of("Slip into Hiding", ActionKind.MOVE, slipIntoHiding)
                .requiring(YOU.isOutOfSight())
                .tagged("hide", CommonPowers.SITUATIONAL)
                .withFigures(FigureSource.INFERRED);
        CombatFeature feat = feature("Stealthy")
                .granting(hide)
                .radiating(
                        ENEMIES,
                        feature("Baffled")
                                .with(ROLL_DISADVANTAGE.when(tagIs("search").and(GIVER.has(Statuses.HIDDEN))))
                                .wordedAs("you have Disadvantage on rolls to find the giver while the giver is Hidden"))
                .wordedAs("you can use Slip into Hiding. while you are Hidden, enemies have Disadvantage on rolls"
                        + " to find you");
        return CombatFeat.of(SPECIAL, feat);
    }
}
