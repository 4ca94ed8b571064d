package org.tabletoprules.strike.combat.heroes.duelist;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Duelist's Duel, the Focus that it builds up, and the ways to spend it. */
final class DuelFocus {
    /** The Duelist keeps the count, so that two Duels against one enemy stay apart. */
    static final String FOCUS = "focus";

    static final Amount POINTS = your(FOCUS);
    static final CombatFeature DUELED = feature("Dueled")
            .withStacking(CombatFeature.Stacking.BY_GIVER)
            .wordedAs("you are the giver's Duel opponent");
    static final Who OPPONENT = OTHERS.where(isDueled(TARGET)).wordedAs("your Duel opponent");

    private static final String PRESSURE = "focus-status";
    private static final CombatEffect LOSE_FOCUS =
            clear(YOU, FOCUS).then(endFrom(OTHERS.evenIfTakenOut(), PRESSURE, YOU));
    private static final CombatEffect END_DUEL = LOSE_FOCUS.then(endFrom(OTHERS.evenIfTakenOut(), DUELED.id(), YOU));

    private DuelFocus() {}

    static When isDueled(Who who) {
        return who.hasFrom(DUELED, YOU).wordedAs(() -> who.text() + " is your Duel opponent");
    }

    /** Makes the target your opponent. If it is already Taken Out, the Duel is over at once and recharges. */
    static CombatEffect challenge(int level) {
        // An opponent in another room is not among the others, so a note names it when the next Duel begins.
        CombatFeature note = feature("Last opponent")
                .on(WOULD_GAIN.by(YOU).when(tagIs(DUELED.id())), endFrom(NOTED, DUELED.id(), YOU))
                .withStacking(CombatFeature.Stacking.NEVER)
                .wordedAs("");
        CombatEffect begin = give(TARGET, DUELED, encounter())
                .then(give(YOU, note, encounter()))
                .then(lentToAThief(dueling("Stolen Duel", level).wordedAs("")));
        return END_DUEL.then(ifElse(TARGET.isTakenOut(), recharge(YOU, "duel"), begin))
                .onlyIf(not(isDueled(TARGET)))
                .wordedAs(
                        "the target becomes your Duel opponent, in place of any other, and your Focus starts again from 0");
    }

    private static CombatFeature dueling(String name, int level) {
        return feature(name)
                .with(DIE_COUNTS_AS.by(twosCountAs(level)).when(faceIn(2, 2).and(isDueled(TARGET))))
                .with(evenIfOut(TAKEN_OUT.when(isDueled(SUBJECT)), END_DUEL.then(recharge(YOU, "duel"))));
    }

    private static int twosCountAs(int level) {
        return level < 5 ? 4 : 6;
    }

    static CombatPower duel(int level) {
        Amount worth = Amount.of(10)
                .plus(provided(TARGET.isWithin(1, YOU), 40))
                .plus(provided(TARGET.isWithin(5, YOU), 20))
                .plus(Amount.hitPointsOf(TARGET).cappedAt(8));
        return unrolled("Duel", ActionKind.FREE, ranged(10), valued(provided(none(OPPONENT), worth), challenge(level)))
                .describedAs("Your 2s count as " + twosCountAs(level) + "s against your Duel opponent, and you"
                        + " regain this power when it is Taken Out")
                .encounter();
    }

    static CombatFeature rules(int level) {
        CombatEffect press = someOf(
                POINTS,
                statuses(level).stream()
                        .map(status -> option(status.name(), briefly(status)))
                        .toList());
        CombatFeature rules = dueling("Focus", level)
                .on(
                        TURN_STARTS.by(YOU).when(not(YOU.is(INCAPACITATED))),
                        forEach(OPPONENT, inOrder(count(YOU, FOCUS, 1), endFrom(TARGET, PRESSURE, YOU), press)))
                .with(
                        CombatTrigger.of(DROPPED.on(YOU), LOSE_FOCUS),
                        asYouFall(LOSE_FOCUS),
                        CombatTrigger.of(GAINED.on(YOU).when(tagIs(Statuses.INCAPACITATED.id())), LOSE_FOCUS));
        return (level < 9 ? rules : rules.with(EXTRA_DAMAGE.when(isDueled(TARGET))))
                .wordedAs((level < 9 ? "" : "hits on your Duel opponent deal +{extra-damage} damage. ")
                        + "as your turn starts, gain 1 Focus, then give your Duel opponent one of these for each"
                        + " Focus, until the end of its next turn: Harried; no Opportunities; no benefits from its"
                        + " own powers; no benefits from allies' powers; no Interrupts or Reactions, Miss Triggers"
                        + " included. it may defy any of the last four by granting you an Opportunity"
                        + (level < 5 ? "" : ", at +{opportunity-damage} damage")
                        + ". you lose all Focus if you drop to 0 HP or are Incapacitated. when your opponent is"
                        + " Taken Out, you lose all Focus and regain Duel");
    }

    private static List<CombatFeature> statuses(int level) {
        CombatEffect opening = provoke(YOU, GIVER);
        CombatFeature affronted = feature("Defied", OPPORTUNITY_DAMAGE.by(byClassTier(level, 0, 1, 2)));
        CombatEffect cannot = oneOf(
                option("Comply", cancel()),
                option(
                        "Defy",
                        (level < 5 ? opening : during(GIVER, affronted, opening))
                                .then(cancel().onlyIf(YOU.isDown()).wordedAs(""))));
        return Stream.of(
                        feature("No Opportunities").on(WOULD_TAKE_OPPORTUNITY.by(YOU), cannot),
                        feature("No Own Benefits").on(WOULD_BENEFIT.by(YOU).on(YOU), cannot),
                        feature("No Allied Benefits")
                                .on(WOULD_BENEFIT.by(ALLIES).on(YOU), cannot),
                        feature("No Reactions").on(WOULD_REACT.by(YOU), cannot),
                        feature("Harried")
                                .withId("harried-by-focus")
                                .including(Statuses.HARRIED)
                                .wordedAs(
                                        "the giver's Focus leaves you Harried: you have Disadvantage on Saving Throws and panic"
                                                + " rolls"))
                .map(status -> status.tagged(PRESSURE).withStacking(CombatFeature.Stacking.BY_GIVER))
                .toList();
    }

    static PerkPick classFeatures(int level) {
        int rate = level < 9 ? 1 : 2;
        Amount bought = rate == 1 ? Amount.NUMBER : Amount.NUMBER.times(rate);
        CombatEffect relent = someOf(
                Amount.NUMBER,
                statuses(level).stream()
                        .map(status -> option(status.name(), endFrom(OPPONENT, status.id(), YOU)))
                        .toList());
        CombatEffect relenting = valued(0, relent);
        CombatFeature openingStatus = feature("Opening", EXTRA_DAMAGE.by(bought).when(AT_NOTED))
                .wordedAs("this attack deals more damage for the Focus that you spent");
        // The attack may be turned on another, and is over all the same.
        CombatEffect opening = give(
                YOU,
                openingStatus,
                cueEnds(ATTACK_ENDED.by(YOU).when(When.targetsInclude(NOTED))).or(thisTurn()));
        // Weakened will halve the blow, and must not halve what the Focus takes off it.
        Amount deflected = bought.plus(provided(ACTOR.is(DAMAGE_HALVED), bought));
        // The statuses run out at this moment, so there is no need to ask which one goes.
        CombatEffect slide = endFrom(TARGET, PRESSURE, YOU).then(travel(Gait.SLIDE, TARGET, bought, anywhere()));
        When isJustOutOfReach = not(TARGET.isWithin(1, YOU)).and(TARGET.isWithin(bought.plus(1), YOU));
        When isOnAnAlly = ALLIES.within(1, TARGET).where(TARGET.isBloodied()).exists();
        return classFeature(
                spending(
                        "Find an Opening",
                        "the attack deals +" + rate + " damage on a hit",
                        ATTACK_DECLARED.by(YOU).on(OPPONENT),
                        relenting.then(valued(bought.times(9), opening))),
                spending(
                        "Throw Off Their Aim",
                        "the hit deals " + rate + " less damage",
                        WOULD_DAMAGE.by(OPPONENT).on(ALLIES).when(When.ATTACK.and(IS_A_HIT)),
                        relenting.then(changeAmount(deflected.times(-1)))),
                spending(
                        "Force Their Position",
                        "slide your opponent " + Wording.counted(rate, "square"),
                        TURN_ENDS.by(OPPONENT),
                        valued(provided(isJustOutOfReach.or(isOnAnAlly), 15), slide)));
    }

    private static Perk spending(String name, String gain, CombatCue cue, CombatEffect effect) {
        return Perk.of(feature(name)
                .on(
                        cue,
                        spendAny(YOU, FOCUS, effect)
                                .wordedAs(
                                        "you may spend Focus, ending one of its statuses for each point. for each point, "
                                                + gain)));
    }
}
