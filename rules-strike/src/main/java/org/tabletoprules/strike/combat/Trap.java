package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;

import com.google.common.collect.Iterables;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Traps;
import org.tabletoprules.strike.combat.words.AssessWords;

/**
 * A danger that is less than a monster and more than terrain. It rolls no Initiative, takes no turn, makes no attack roll and does not
 * keep a fight going. In its effects "you" are the trap, and its enemies are the heroes.
 *
 * <pre>
 * Trap.named("Sentry gun").eachRound(chooseOne(ENEMIES, saveOr(TARGET, damage(TARGET, 3)))).disarmedBy("Electronics", 1)
 * </pre>
 */
public final class Trap {
    private static final String DISARM = "disarm";
    private static final String PROGRESS = "disarming-successes";
    private static final CombatFeature UNNOTICED = CombatFeature.named("Unnoticed")
            .with(CombatStats.HIDDEN.on())
            .wordedAs("players do not know of you until you go off or are found");
    private static final CombatFeature UNBREAKABLE = CombatFeature.named("Unbreakable")
            .with(CombatStats.IMMUNE.on(), CombatStats.UNTARGETABLE.on(), CombatStats.SHARES_SQUARES.on());
    private static final CombatFeature UNDERFOOT =
            CombatFeature.named("Underfoot").with(Traps.UNDERFOOT.on(), CombatStats.SHARES_SQUARES.on());
    private static final CombatFeature INANIMATE = inanimate();

    private final Combatant sheet;

    /** What it does, which bears its name. */
    private final CombatFeature works;

    private Trap(Combatant sheet, CombatFeature works) {
        this.sheet = sheet;
        this.works = works;
    }

    /** One in plain sight that does nothing yet, cannot be smashed or disarmed, and counts as a Goon. */
    public static Trap named(String name) {
        return new Trap(Combatant.of(name, CombatRank.GOON, 1).with(INANIMATE, UNBREAKABLE), CombatFeature.named(name));
    }

    /** Whoever steps on it stops, takes the damage and is Prone. It counts as a Stooge. */
    public static Trap hiddenPit(int damage) {
        return named("Pit")
                .whenSteppedOn(cancel().then(damage(TARGET, damage)).then(knockProne(TARGET)))
                .countingAs(CombatRank.STOOGE)
                .hidden();
    }

    /** With a regular attack, at the end of each round. */
    public Trap eachRound(CombatEffect effect) {
        return on(ROUND_ENDS, effect);
    }

    /** With a triggered action on whoever enters its square without Flying, who is the target. */
    public Trap whenSteppedOn(CombatEffect effect) {
        When arrives = When.stepBeganWithin(0, YOU)
                .or(TARGET.is(CombatStats.FLYING))
                .negated()
                .wordedAs("it is not Flying");
        return new Trap(sheet.with(UNDERFOOT), works)
                .on(ENTERED.by(OTHERS.within(0)).when(arrives), effect);
    }

    /** With any other triggered action. */
    public Trap on(CombatCue cue, CombatEffect effect) {
        return new Trap(
                sheet, works.on(cue, loseTrait(UNNOTICED.id()).wordedAs("").then(effect)));
    }

    /** Its damage is doubled on whoever rolls a 1 on a Saving Throw against it. */
    public Trap withCriticalHits() {
        CombatFeature caught = CombatFeature.named("Caught off guard")
                .with(CombatStats.VULNERABLE.by(Amount.EVENT_AMOUNT))
                .wordedAs("you take double damage from this trap");
        Lasting briefly = cueEnds(SAVE_FAILED.by(YOU)).or(cueEnds(SAVED.by(YOU)));
        return new Trap(
                sheet,
                works.on(
                        WOULD_FAIL.on(YOU).when(faceIn(1, 1)),
                        give(ACTOR, caught, briefly).wordedAs("it takes double damage")));
    }

    /** Players do not know of it until it goes off, or they find it by Assess or {@code search}. */
    public Trap hidden() {
        return new Trap(sheet.with(UNNOTICED), works);
    }

    /** A hero beside it may {@code disarm} it: an Attack Action and a Skill Roll each time, until so many have succeeded. */
    public Trap disarmedBy(String skill, int successes) {
        When isDone = Amount.counterOf(TARGET, PROGRESS).isAtLeast(Require.within("the successes", successes, 1, 99));
        CombatEffect progress = count(TARGET, PROGRESS, 1).then(dismiss(TARGET).onlyIf(isDone));
        CombatFeature disarming = CombatFeature.named("Disarmed")
                .withName("Can be disarmed")
                .with(Traps.DISARMABLE.on())
                .on(CombatCue.named(DISARM).on(YOU), doneBy(ACTOR, skillRoll(skill, progress, NOTHING)))
                .wordedAs("an adjacent hero can Disarm you with "
                        + Wording.counted(successes, "successful " + skill + " roll"));
        return new Trap(sheet.with(disarming), works);
    }

    /** It can be smashed, and is hit as an object is. As for any Goon, the Hit Points of one that counts as a Goon are its threshold plus 1. */
    public Trap withHitPoints(int hitPoints) {
        return new Trap(sheet.withoutAny(UNBREAKABLE.id()).withHitPoints(hitPoints), works);
    }

    /** For {@link CombatEncounter#monsterWorth}: a dangerous trap is an Elite, and a middling one Standard. */
    public Trap countingAs(CombatRank rank) {
        Require.that(rank != CombatRank.HERO, "a trap cannot count as a hero");
        return new Trap(sheet.withRank(rank), works);
    }

    /** As a fight holds it and a file stores it. */
    public Combatant toCombatant() {
        return sheet.withFeatures(Iterables.concat(sheet.features(), List.of(works)));
    }

    /** Heroes can disarm and search only once they know of a trap, or their menus would tell them of a hidden one. */
    private static CombatFeature inanimate() {
        CombatFeature wary = CombatFeature.named("Wary of traps")
                .granting(
                        CombatPower.of(
                                        "Disarm",
                                        ActionKind.ATTACK,
                                        valued(
                                                        30,
                                                        chooseOne(
                                                                ENEMIES.within(1)
                                                                        .where(TARGET.is(CombatRank.OBJECT))
                                                                        .where(TARGET.is(Traps.DISARMABLE)),
                                                                announce(DISARM)))
                                                .wordedAs("make the Skill Roll to disarm an adjacent trap"))
                                .tagged(Tags.NO_ATTACK),
                        CombatPower.of(
                                        "Search",
                                        ActionKind.MOVE,
                                        chooseSquare(10, YOU, new AssessWords.SearchForTraps().toEffect()))
                                .tagged(CommonPowers.SITUATIONAL));
        CombatEffect alert = give(
                ENEMIES.where(TARGET.is(CombatRank.HERO).and(TARGET.has(wary).negated())), wary, encounter());
        return CombatFeature.named("Inanimate")
                .with(
                        Traps.TRAP.on(),
                        CombatStats.NO_ACTIONS.on(),
                        CombatStats.NO_OPPORTUNITIES.on(),
                        CombatStats.FAILS_SAVES.on(),
                        CombatStats.ATTACKED_AS.by(5))
                .on(FIGHT_STARTS.when(YOU.is(CombatStats.HIDDEN).negated()), alert)
                .on(LOST.on(YOU).when(tagIs(UNNOTICED.id())), alert)
                .wordedAs("you are a trap: you take no actions or Opportunities and fail Saving Throws, and"
                        + " attacks on you count as a roll of {attacked-as}");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trap that && toCombatant().equals(that.toCombatant());
    }

    @Override
    public int hashCode() {
        return toCombatant().hashCode();
    }

    @Override
    public String toString() {
        return works.toString();
    }
}
