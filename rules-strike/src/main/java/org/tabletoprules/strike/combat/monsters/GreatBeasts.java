package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.countIs;
import static org.tabletoprules.strike.combat.When.stepBeganWithin;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import java.util.stream.IntStream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.CentreOnSpot;

/** The Sand Angler and the Dragon. */
final class GreatBeasts {
    private static final AreaShape FUNNEL = AreaShape.square(9);
    private static final int SAND_BURST = 5;
    private static final int THRESHOLD = 24;

    private GreatBeasts() {}

    static Combatant sandAngler() {
        Amount growth = Amount.ROUND.plus(-1).dividedBy(2);
        CombatEffect seize = endFrom(TARGET, "grabbed", YOU).wordedAs("").then(give(TARGET, FIRM_HOLD, escapeEnds()));
        CombatEffect burstOut = attackOn(YOU, tagIs("sand-burst"), ENEMIES);
        CombatFeature surfaced = feature("Surfaced")
                .on(
                        TURN_STARTS.by(YOU).when(When.possible(burstOut).and(not(YOU.is(CONTROLLED)))),
                        burstOut.then(spend(ActionKind.ATTACK)))
                .wordedAs(
                        "on count 7, your Attack Action goes on Sand Burst if that would catch an enemy and you are not Dominated");
        return TitanRules.alternating(TitanRules.titan("Sand Angler", 3, 3), lurking(), surfaced)
                .withFigures(FigureSource.INFERRED)
                .with(
                        reach(3).with(EXTRA_GRABS.by(ANY)),
                        feature("Growing", DAMAGE_LINE.by(growth), OPPORTUNITY_DAMAGE.by(growth))
                                .wordedAs(
                                        "your attacks and Opportunities deal 1 more damage for every two rounds that have passed"),
                        feature("Swallow")
                                .on(DAMAGED.on(HELD.where(BELOW_ZERO)), takeOut(SUBJECT))
                                .wordedAs(
                                        "a creature that you have Grabbed is Taken Out when damage leaves it below 0 HP"),
                        feature("Opportunist")
                                .with(ifWanted(
                                        OPPORTUNITY_TAKEN
                                                .by(YOU)
                                                .when(not(TARGET.isAmong(HELD)).wordedAs("you do not hold it already")),
                                        grab(TARGET)
                                                .then(cancel())
                                                .wordedAs("you Grab the target instead of dealing damage"))))
                .with(
                        inferred("Lashing Flagella", melee(), 3, damage(TARGET, 2)),
                        inferred("Multiple Grab", melee().upTo(3), 2, seize),
                        CombatPower.of("Swallow", ActionKind.ATTACK, damage(HELD, 2)),
                        inferred("Sand Burst", burstAroundYou(SAND_BURST), 2, briefly(Statuses.BLINDED))
                                .requiring(countIs(7)),
                        missTrigger(knockProne(TARGET)).requiring(TARGET.isWithin(3, YOU)));
    }

    private static CombatFeature lurking() {
        // Under Team Initiative the heroes' turn to get out comes early in the next round.
        CombatCue closes = ROUND_ENDS.when(not(TitanRules.IN_TEAMS));
        CombatCue closesLate = COUNT_COMES.by(GIVER).when(not(When.ODD_ROUND));
        CombatEffect swallow =
                takeOut(YOU).onlyIf(not(YOU.isAmong(GIVERS_ALLIES).or(YOU.is(CombatRank.OBJECT))));
        // The funnel does not slow its own pull.
        CombatFeature sand = feature("Sand funnel", ENTRY_COST.when(When.WILLING.or(not(GIVER.isActive()))))
                .on(closes, swallow)
                .on(closesLate, swallow)
                .wordedAs("this is Difficult Terrain. an enemy of the Sand Angler that is on the ground"
                        + " here when the round ends is Taken Out");
        When onFoot = not(TARGET.is(CombatStats.FLYING));
        // The nearest go first, so that none is pulled into another.
        CombatEffect suck = inOrder(IntStream.rangeClosed(1, FUNNEL.radius())
                .mapToObj(ring -> ENEMIES.within(ring, SPOT).except(ENEMIES.within(ring - 1, SPOT)))
                .map(ring -> travel(
                        Gait.SLIDE,
                        ring.where(onFoot),
                        Amount.of(2),
                        toward(SPOT).asFarAsPossible()))
                .toArray(CombatEffect[]::new));
        When isInFight = When.possible(SummonEffects.banish(YOU));
        CombatEffect surface = new CentreOnSpot().toEffect().then(endThis());
        CombatFeature below = feature("Under the funnel")
                .on(TURN_STARTS.by(YOU), suck)
                .on(ROUND_STARTS.when(not(TitanRules.IN_TEAMS)), surface)
                .on(TURN_OPENS.by(YOU).when(not(When.ODD_ROUND)), surface)
                .wordedAs("")
                .describedAs("You lie under your funnel, pulling enemies on foot in it inward on each of your turns,"
                        + " and surface at its centre next round");
        CombatEffect dig = chooseSquare(
                ANY,
                YOU,
                zone(
                                FUNNEL,
                                SPOT,
                                OTHERS.where(onFoot),
                                sand,
                                cueEnds(closes).or(cueEnds(closesLate)).or(ofCondition(isInFight)))
                        .then(give(YOU, below, encounter())));
        CombatEffect letGo = forEach(
                HELD,
                briefly(Statuses.SLOWED)
                        .onlyIf(TARGET.hasFrom(Statuses.RESTRAINED, YOU))
                        .then(endFrom(TARGET, "grabbed", YOU)));
        return feature("Lurking", UNTARGETABLE.on(), NO_ACTIONS.on(), NO_OPPORTUNITIES.on(), SHARES_SQUARES.on())
                .on(GAINED.on(YOU).when(tagIs("lurking")), letGo)
                .on(TURN_STARTS.by(YOU).when(not(YOU.has(below))), dig)
                .wordedAs(
                        "you cannot act, flank, take Opportunities or be targeted, and those you held are freed, and if Restrained are"
                                + " Slowed for a turn. on your first turn, a {area} funnel of sand opens anywhere, as"
                                + " Difficult Terrain. on each later turn it pulls enemies on foot in it {travel} squares"
                                + " inward. any enemy on foot still in it when the round ends is Taken Out, and you surface"
                                + " at its centre");
    }

    static Combatant dragon() {
        TitanPart body = TitanPart.of("body", THRESHOLD, 1, NOTHING);
        TitanPart head = TitanPart.of(
                "head",
                THRESHOLD,
                1,
                endFrom(HELD, "grabbed", YOU)
                        .then(loseTrait("strong-willed"))
                        .then(loseTrait("jaws"))
                        .wordedAs(
                                "you let go of those you hold, and lose Strong Willed, Bite, Swallow and Fiery Breath"));
        TitanPart wings = TitanPart.of(
                "wings",
                THRESHOLD,
                0,
                loseTrait("flyer").then(end(YOU, Statuses.FLYING)).wordedAs("you can no longer fly"));
        TitanPart tail = TitanPart.of("tail", THRESHOLD, 0, loseTrait("lashing-tail"));
        When isBodyBare = not(TitanRules.isAimedAt(TitanRules.AIM)).and(body.isBroken());
        CombatPower flames = inferred("Flames", burstAroundYou(1), 3, untilItSaves(Statuses.ongoing(3)))
                .tagged("fire")
                .describedAs("What Fiery Breath does to each creature in its 3x7 area. It is never used alone");
        CombatEffect swallow =
                damage(HELD, 3).then(takeOut(HELD.where(BELOW_ZERO)).wordedAs("any left below 0 HP is Taken Out"));
        Combatant titan = TitanRules.titan("Dragon", 7, 4);
        // Of its attacks, only Claw Swipe has the long Reach.
        Targeting beside = melee().among(ENEMIES.within(1));
        return TitanRules.withParts(
                        titan.with(titan.power("melee-basic-attack").withTargeting(beside)),
                        body,
                        head,
                        claw("left", "right"),
                        claw("right", "left"),
                        wings,
                        tail)
                .withFigures(FigureSource.INFERRED)
                .with(
                        feature("Scales")
                                .with(
                                        RESIST.by(2).when(not(isBodyBare)),
                                        RESIST.when(head.isAimedAt()),
                                        RESIST.by(-1).when(wings.isAimedAt()))
                                .wordedAs(
                                        "you have Resist {resist}, except on the body once it is broken. it is {resist 2} higher"
                                                + " on the head and {resist 3} lower on the wings"),
                        MonsterTraits.TIRELESS_FLYER.feature(),
                        swoop(not(tagIs("claw-swipe"))),
                        dangerousReach(),
                        MonsterTraits.STRONG_WILLED.feature(),
                        ENORMOUS,
                        lashingTail(),
                        MonsterTraits.RECHARGE.feature(),
                        feature("Jaws")
                                .granting(
                                        inferred("Bite", beside, 3, grab(TARGET)),
                                        CombatPower.of("Swallow", ActionKind.ATTACK, swallow),
                                        CombatPower.of("Fiery Breath", ActionKind.ATTACK, swath(3, 7, flames))
                                                .encounter()
                                                .withFigures(FigureSource.INFERRED)));
    }

    private static TitanPart claw(String side, String other) {
        When isLast = TitanPart.of(other + " claw", THRESHOLD, 1, NOTHING).isBroken();
        return TitanPart.of(
                side + " claw",
                THRESHOLD,
                1,
                loseTrait("dangerous-reach")
                        .onlyIf(isLast)
                        .wordedAs(
                                "if both claws are broken, you lose Dangerous Reach, Claw Swipe and your Miss Trigger"));
    }

    private static CombatFeature dangerousReach() {
        CombatEffect rubble = terrain(AreaShape.square(1), SPOT, Terrain.OPEN, Terrain.LOW_COVER)
                .onlyIf(none(YOU.and(TARGET).within(0, SPOT)));
        CombatEffect chuck = demolish(3)
                .then(damage(TARGET, 3))
                .then(knockProne(TARGET))
                .then(chooseSquare(1, TARGET, rubble))
                .wordedAs("you tear up a piece of cover within {demolish} squares and throw it: the target takes"
                        + " {deal-damage} damage and falls Prone, and a square beside it becomes Low Cover");
        return feature("Dangerous Reach")
                .with(CombatStats.NATURAL_REACH.by(2), OPPORTUNITY_DAMAGE.by(2))
                .granting(inferred("Claw Swipe", melee(), 3, damage(TARGET, 2)), missTrigger(chuck))
                .wordedAs("you have +{natural-reach} Reach for Claw Swipe and for Opportunities, which deal"
                        + " +{opportunity-damage} damage. you can use Claw Swipe and your Miss Trigger");
    }

    private static CombatFeature lashingTail() {
        When isCloser = stepBeganWithin(3, YOU)
                .and(not(stepBeganWithin(1, YOU)))
                .and(not(stepBeganWithin(2, YOU)).or(ACTOR.isWithin(1, YOU)));
        CombatFeature tested = perGiver("Tested by the tail")
                .wordedAs("")
                .describedAs("You have made your Saving Throw against Lashing Tail for this action");
        CombatCue approach = ENTERED.by(ENEMIES.within(2))
                .when(When.WILLING
                        .and(isCloser)
                        .and(not(ACTOR.hasFrom(tested, YOU).or(ACTOR.is(CombatStats.PRONE)))));
        CombatEffect fall = knockProne(TARGET).then(cancel().onlyIf(TARGET.is(CombatStats.PRONE)));
        return feature("Lashing Tail")
                .with(ifWanted(OPPORTUNITY_TAKEN.by(YOU).when(TARGET.isWithin(3, YOU)), knockProne(TARGET)))
                .on(
                        approach,
                        give(ACTOR, tested, thisTurn().or(cueEnds(POWER_DECLARED.by(YOU))))
                                .then(saveOr(ACTOR, fall)))
                .wordedAs("your Opportunities within {in-range} squares may knock the target Prone. once an action,"
                        + " each enemy that willingly steps closer from 2 or 3 squares away makes a Saving Throw, or"
                        + " falls Prone and stops");
    }
}
