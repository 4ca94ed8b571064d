package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.TravelWords.GainMovement;

/** The rules of the traits that give a monster another way to move. */
final class MovementRules {
    private static final When IS_HELD_DOWN =
            YOU.is(IMMOBILE).and(not(YOU.is(DRAGS_GRABBER).or(YOU.is(NEVER_IMMOBILE))));
    private static final When CAN_VAULT = not(YOU.is(PRONE).or(IS_HELD_DOWN));

    private static final CombatFeature VAULTING =
            feature("Vaulting", PASSES_ENEMIES.on(), IGNORES_TERRAIN.on(), DOES_NOT_PROVOKE.on(), VAULTS.on());

    private MovementRules() {}

    static CombatFeature flyer(boolean fallsWhenBloodied) {
        CombatEffect rise = give(YOU, Statuses.FLYING, encounter());
        When isAble = fallsWhenBloodied ? not(YOU.isBloodied()) : When.ALWAYS;
        CombatEffect arrive = during(
                YOU,
                feature("Already aloft", DOES_NOT_PROVOKE.on())
                        .wordedAs("starting the fight in the air grants no Opportunities"),
                rise);

        When canRise = isAble.and(not(YOU.has(Statuses.FLYING).or(IS_HELD_DOWN)));
        When risesFirst = tagIs("move").and(not(tagIs("take-off").or(tagIs("escape"))));
        When isAbove = YOU.is(FLYING).and(not(TARGET.isLevelWith(YOU).or(YOU.is(STRIKES_FROM_ABOVE))));
        CombatFeature flyer = feature(
                        "Flyer", CANNOT_TARGET.when(tagIs("charge").and(isAbove)))
                .tagged(Tags.MOVEMENT)
                .on(FIGHT_STARTS, arrive)
                .on(ARRIVES.by(YOU), arrive)
                .with(ifWanted(POWER_DECLARED.by(YOU).when(risesFirst.and(canRise)), rise))
                .with(ifWanted(POWER_RESOLVED.by(YOU).when(tagIs("escape").and(canRise)), rise))
                // Move is not on the menu for one who is hemmed in on the ground.
                .granting(CombatPower.of("Take Off", ActionKind.MOVE, rise.then(CommonPowers.MOVE.effect()))
                        .requiring(canRise.and(not(When.possible(CommonPowers.MOVE.effect())))
                                .wordedAs("you can fly, and have no way to move on the ground")));
        CombatFeature tiring = flyer.on(BLOODIED.on(YOU), end(YOU, Statuses.FLYING))
                // A status can make it count as Bloodied.
                .on(GAINED.on(YOU).when(YOU.isBloodied()), end(YOU, Statuses.FLYING))
                // One blow may have Taken it Out before it could come down.
                .on(HEALED.on(YOU).when(YOU.isBloodied()), end(YOU, Statuses.FLYING))
                .on(TraitRules.gaining("flying").when(YOU.isBloodied()), cancel());
        return (fallsWhenBloodied ? tiring : flyer)
                .wordedAs("you start the fight Flying, and may take off with any Move Action"
                        + (fallsWhenBloodied ? ". while Bloodied you cannot fly" : ""));
    }

    static CombatFeature climber() {
        CombatFeature climbing =
                feature("Climbing", PASSES_WALLS.on()).wordedAs("your moves can cross walls by climbing them");
        CombatEffect move = CommonPowers.MOVE.effect();
        // It outlasts the action, since a move may be spent in parts.
        CombatEffect climb = give(YOU, climbing, thisTurn());
        return feature("Climber")
                .tagged(Tags.MOVEMENT)
                .granting(CombatPower.of(
                                "Climb",
                                ActionKind.MOVE,
                                askGameMaster("Can these walls be climbed?", climb, NOTHING)
                                        .then(move)
                                        .wordedAs(
                                                "you move up to your speed, crossing any walls that the GM says can be climbed"))
                        .requiring(When.possible(during(YOU, climbing, move)).wordedAs("you can move")));
    }

    static CombatFeature leaper() {
        return feature("Leaper")
                .tagged(Tags.MOVEMENT)
                .granting(
                        leap("Leap", ActionKind.MOVE, Amount.speedOf(YOU), "as part of a move of up to your speed"),
                        leap("Leap On", ActionKind.FREE, Amount.of(0), "with the squares that you have left"));
    }

    private static CombatPower leap(String name, ActionKind action, Amount squares, String when) {
        CombatEffect move = new GainMovement(YOU, squares, anyStraightLine()).toEffect();
        return CombatPower.of(
                        name,
                        action,
                        vault(feature("Leaping"), move)
                                .wordedAs(
                                        when
                                                + ", you leap in a straight line, over enemies, hazards and Difficult Terrain but not walls. only enemies who can reach where you start or land get Opportunities"))
                .requiring(not(YOU.is(PRONE))
                        .and(When.possible(during(YOU, VAULTING, move)).wordedAs("you can move")));
    }

    static CombatFeature burrower() {
        // It is up as soon as it declares an attack, in time for a prepared action.
        When isDown = not(When.actionIsUnderWay("attack"));
        CombatFeature below = feature("Underground")
                .with(UNTARGETABLE.when(isDown), UNSEEN.when(isDown))
                .with(NO_OPPORTUNITIES.on(), DOES_NOT_PROVOKE.when(When.WILLING))
                .wordedAs("you cannot be seen or targeted or take Opportunities, and your moves grant none");
        CombatEffect stay = may(
                "Stay underground",
                give(
                        YOU,
                        below,
                        cueEnds(POWER_DECLARED.by(YOU).when(not(tagIs("burrow").or(tagIs("delay")))))));
        // It chooses as it sets out, so that what answers its arrival finds it above or below.
        CombatEffect choose =
                inOrder(end(YOU, "setting-out"), end(YOU, below), stay.onlyIf(not(YOU.has(Statuses.PRONE))));
        CombatFeature undecided = feature("Setting out")
                .on(LEAVING.by(YOU), choose)
                .wordedAs("")
                .describedAs("You have yet to choose whether this Burrow ends underground");
        CombatEffect move = during(YOU, undecided, MOVE_FREELY.then(choose.onlyIf(YOU.has(undecided))));
        CombatEffect dig = end(YOU, Statuses.FLYING)
                .then(vault(feature("Burrowing", PASSES_WALLS.on()), move))
                .wordedAs("you move up to your speed under walls, enemies and Difficult Terrain. only enemies"
                        + " who can reach where you dig in or come up get Opportunities. you may stay underground, where"
                        + " you cannot be targeted or take Opportunities, until you take another action");
        return feature("Burrower")
                .tagged(Tags.MOVEMENT)
                .granting(CombatPower.of("Burrow", ActionKind.MOVE, dig)
                        .requiring(CAN_VAULT.wordedAs("you can move, and are not Prone")));
    }

    /** A move whose middle grants no Opportunities. One at its start may stop it. */
    private static CombatEffect vault(CombatFeature manner, CombatEffect move) {
        // The policy cannot see who will be near, so it is told that walking is better if it does as well.
        CombatEffect landing = valued(-10, exposure());
        return exposure()
                .then(during(YOU, manner.including(VAULTING), move)
                        .then(landing)
                        .onlyIf(CAN_VAULT));
    }

    private static CombatEffect exposure() {
        When isEngulfed = YOU.is(SHARES_SQUARES).and(TARGET.isWithin(0, YOU));
        Who near = ENEMIES.where(YOU.isWithin(Amount.reachOf(TARGET), TARGET)
                .and(TARGET.isLevelWith(YOU))
                .and(not(isEngulfed)));
        return provoke(YOU, near).onlyIf(not(YOU.has("underground").or(YOU.is(DOES_NOT_PROVOKE))));
    }
}
