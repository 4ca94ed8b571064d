package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.AreaEffects.demolish;
import static org.tabletoprules.strike.combat.AreaEffects.swath;
import static org.tabletoprules.strike.combat.AreaEffects.terrain;
import static org.tabletoprules.strike.combat.AreaEffects.zone;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.CANNOT_TARGET;
import static org.tabletoprules.strike.combat.CombatStats.DAMAGE_LINE;
import static org.tabletoprules.strike.combat.CombatStats.ENTRY_COST;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_GRABS;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.CombatStats.NO_OPPORTUNITIES;
import static org.tabletoprules.strike.combat.CombatStats.OPPORTUNITY_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.RESIST;
import static org.tabletoprules.strike.combat.CombatStats.SHARES_SQUARES;
import static org.tabletoprules.strike.combat.CombatStats.UNTARGETABLE;
import static org.tabletoprules.strike.combat.Cues.DAMAGED;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.GAINED;
import static org.tabletoprules.strike.combat.Cues.OPPORTUNITY_TAKEN;
import static org.tabletoprules.strike.combat.Cues.ROUND_ENDS;
import static org.tabletoprules.strike.combat.Cues.ROUND_STARTS;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.FeatureEffects.endFrom;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.FeatureEffects.loseTrait;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.takeOut;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.escapeEnds;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.Targeting.burstAroundYou;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.When.countIs;
import static org.tabletoprules.strike.combat.When.stepBeganWithin;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.GIVERS_ALLIES;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.SPOT;
import static org.tabletoprules.strike.combat.Who.SUBJECT;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.monsters.Bestiary.ANY;
import static org.tabletoprules.strike.combat.monsters.Bestiary.BELOW_ZERO;
import static org.tabletoprules.strike.combat.monsters.Bestiary.ENORMOUS;
import static org.tabletoprules.strike.combat.monsters.Bestiary.HELD;
import static org.tabletoprules.strike.combat.monsters.Bestiary.inferred;
import static org.tabletoprules.strike.combat.monsters.Bestiary.reach;
import static org.tabletoprules.strike.combat.monsters.Bestiary.swoop;
import static org.tabletoprules.strike.combat.monsters.StatBlock.named;

import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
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
        CombatFeature hold = CombatFeature.allOf(Statuses.GRABBED, Statuses.RESTRAINED)
                .withStacking(CombatFeature.Stacking.BY_GIVER);
        CombatEffect burstOut =
                attackOn(YOU, When.tagIs("sand-burst"), ENEMIES).then(gainActions(YOU, ActionKind.ATTACK, -1));
        CombatFeature surfaced = named("Surfaced")
                .on(
                        TURN_STARTS
                                .by(YOU)
                                .when(countIs(7).and(ENEMIES.within(SAND_BURST).exists())),
                        burstOut)
                .wordedAs("on count 7, if an enemy is within {nearby} squares, your Attack Action goes on Sand"
                        + " Burst");
        return TitanRules.alternating(TitanRules.titan("Sand Angler", 3, 3), lurking(), surfaced)
                .withFigures(FigureSource.INFERRED)
                .with(
                        reach(3).with(EXTRA_GRABS.by(ANY)),
                        named("Growing", DAMAGE_LINE.by(growth), OPPORTUNITY_DAMAGE.by(growth))
                                .wordedAs(
                                        "your attacks and Opportunities deal 1 more damage for every two rounds that have passed"),
                        named("Swallow")
                                .on(DAMAGED.on(HELD.where(BELOW_ZERO)), takeOut(SUBJECT))
                                .wordedAs(
                                        "a creature that you have Grabbed is Taken Out when damage leaves it below 0 HP"),
                        named("Opportunist")
                                .with(CombatTrigger.of(
                                                OPPORTUNITY_TAKEN.by(YOU),
                                                grab(TARGET)
                                                        .then(cancel())
                                                        .wordedAs("you Grab the target instead of dealing damage"))
                                        .optional()))
                .with(
                        inferred("Lashing Flagella", melee(), 3, damage(TARGET, 2)),
                        inferred("Multiple Grab", melee().upTo(3), 2, give(TARGET, hold, escapeEnds())),
                        CombatPower.of("Swallow", ActionKind.ATTACK, damage(HELD, 2)),
                        inferred(
                                        "Sand Burst",
                                        burstAroundYou(SAND_BURST),
                                        2,
                                        give(TARGET, Statuses.BLINDED, endOfItsNextTurn()))
                                .requiring(countIs(7)),
                        missTrigger(knockProne(TARGET)).requiring(TARGET.isWithin(3, YOU)));
    }

    private static CombatFeature lurking() {
        CombatFeature sand = named("Sand funnel", ENTRY_COST.when(When.WILLING))
                .on(ROUND_ENDS.when(YOU.isAmong(GIVERS_ALLIES).negated()), takeOut(YOU))
                .wordedAs("this is Difficult Terrain. an enemy of the Sand Angler that is on the ground"
                        + " here when the round ends is Taken Out");
        When onFoot = TARGET.is(CombatStats.FLYING).negated();
        CombatEffect suck = travel(
                Gait.SLIDE,
                ENEMIES.inArea(FUNNEL).where(onFoot),
                Amount.of(2),
                Course.toward(SPOT).asFarAsPossible());
        CombatFeature below = named("Under the funnel")
                .on(TURN_STARTS.by(YOU), suck)
                .on(ROUND_STARTS, new CentreOnSpot().toEffect().then(endThis()))
                .wordedAs("")
                .describedAs("You lie under your funnel, pulling enemies on foot in it inward on each of your turns,"
                        + " and surface at its centre next round");
        CombatEffect dig = chooseSquare(
                ANY,
                YOU,
                zone(FUNNEL, SPOT, OTHERS.where(onFoot), sand, cueEnds(ROUND_ENDS))
                        .then(give(YOU, below, encounter())));
        CombatEffect letGo =
                forEach(HELD, endFrom(TARGET, "grabbed", YOU).then(give(TARGET, Statuses.SLOWED, endOfItsNextTurn())));
        return named("Lurking", UNTARGETABLE.on(), FORBIDDEN.on(), NO_OPPORTUNITIES.on(), SHARES_SQUARES.on())
                .on(GAINED.on(YOU).when(When.tagIs("lurking")), letGo)
                .on(TURN_STARTS.by(YOU).when(YOU.has(below).negated()), dig)
                .wordedAs(
                        "you cannot act, take Opportunities or be targeted, and those you held are freed but Slowed for a turn. on"
                                + " your first turn, a {area} funnel of sand opens anywhere, as Difficult Terrain. on each"
                                + " later turn it pulls enemies on foot in it {travel} squares inward. any enemy on foot still in it when"
                                + " the round ends is Taken Out, and you surface at its centre");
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
        When isBodyBare = YOU.has(TitanRules.AIM).negated().and(body.isBroken());
        CombatPower flames = inferred("Flames", burstAroundYou(1), 3, give(TARGET, Statuses.ongoing(3), saveEnds()))
                .tagged("fire")
                .describedAs("What Fiery Breath does to each creature in its 3x7 area. It is never used alone");
        return TitanRules.withParts(
                        TitanRules.titan("Dragon", 7, 4),
                        body,
                        head,
                        claw("left", "right"),
                        claw("right", "left"),
                        wings,
                        tail)
                .withFigures(FigureSource.INFERRED)
                .with(
                        named(
                                        "Scales",
                                        RESIST.by(2).when(isBodyBare.negated()),
                                        RESIST.when(head.isAimedAt()),
                                        RESIST.by(-1).when(wings.isAimedAt()))
                                .wordedAs(
                                        "you have Resist {resist}, except on the body once it is broken. it is {resist 2} higher"
                                                + " on the head and {resist 3} lower on the wings"),
                        MonsterTraits.TIRELESS_FLYER.feature(),
                        swoop(When.tagIs("claw-swipe").negated()),
                        dangerousReach(),
                        MonsterTraits.STRONG_WILLED.feature(),
                        ENORMOUS,
                        lashingTail(),
                        MonsterTraits.RECHARGE.feature(),
                        named("Jaws")
                                .granting(
                                        inferred("Bite", melee(), 3, grab(TARGET)),
                                        CombatPower.of(
                                                "Swallow",
                                                ActionKind.ATTACK,
                                                damage(HELD, 3)
                                                        .then(takeOut(HELD.where(BELOW_ZERO))
                                                                .wordedAs("any left below 0 HP is Taken Out"))),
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
        When isTooFar = When.MELEE
                .and(When.tagIs("claw-swipe").negated())
                .and(TARGET.isWithin(1, YOU).negated());
        CombatEffect chuck = demolish(3)
                .then(damage(TARGET, 3))
                .then(knockProne(TARGET))
                .then(chooseSquare(1, TARGET, terrain(AreaShape.square(1), SPOT, Terrain.OPEN, Terrain.LOW_COVER)))
                .wordedAs("you tear up a piece of cover within {demolish} squares and throw it: the target takes"
                        + " {deal-damage} damage and falls Prone, and a square beside it becomes Low Cover");
        return named("Dangerous Reach", CombatStats.REACH.by(2), CANNOT_TARGET.when(isTooFar), OPPORTUNITY_DAMAGE.by(2))
                .granting(inferred("Claw Swipe", melee(), 3, damage(TARGET, 2)), missTrigger(chuck))
                .wordedAs("you have +{reach} Reach for Claw Swipe and for Opportunities, which deal"
                        + " +{opportunity-damage} damage. you can use Claw Swipe and your Miss Trigger");
    }

    private static CombatFeature lashingTail() {
        When isCloser = stepBeganWithin(3, YOU)
                .and(stepBeganWithin(1, YOU).negated())
                .and(stepBeganWithin(2, YOU).negated().or(ACTOR.isWithin(1, YOU)));
        CombatCue approach = ENTERED.by(ENEMIES.within(2)).when(When.WILLING.and(isCloser));
        return named("Lashing Tail")
                .with(
                        CombatTrigger.of(OPPORTUNITY_TAKEN.by(YOU).when(TARGET.isWithin(3, YOU)), knockProne(TARGET))
                                .optional(),
                        CombatTrigger.of(
                                        approach,
                                        saveOr(
                                                ACTOR,
                                                knockProne(TARGET).then(cancel().onlyIf(TARGET.is(CombatStats.PRONE)))))
                                .withLimit(CombatTrigger.Limit.ONCE_A_TURN))
                .wordedAs("your Opportunities within {in-range} squares may knock the target Prone. once a turn,"
                        + " an enemy that willingly steps closer from 2 or 3 squares away makes a Saving Throw, or"
                        + " falls Prone and stops");
    }
}
