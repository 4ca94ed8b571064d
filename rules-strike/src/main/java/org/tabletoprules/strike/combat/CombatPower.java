package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.state.Cached;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.CardText;

/**
 * Something that a creature can do. One with a damage line is rolled, and its {@link #effect} is the Effect line; one
 * without just works on each target.
 *
 * <pre>
 * CombatPower.attack("Ram the Gate", Targeting.melee(), 3).withEffect(push(TARGET, 2)).encounter()
 * </pre>
 */
@Value.Immutable
public abstract sealed class CombatPower extends Cached implements HasExtras<CombatPower> permits ImmutableCombatPower {
    CombatPower() {}

    /** A rolled At-Will Attack Action. */
    public static CombatPower attack(String name, Targeting targeting, int damage) {
        return of(name, ActionKind.ATTACK, targeting, CombatEffect.NOTHING).withDamage(damage);
    }

    /** An At-Will with no roll. */
    public static CombatPower of(String name, ActionKind action, Targeting targeting, CombatEffect effect) {
        return ImmutableCombatPower.builder()
                .name(Names.checked("a power's name", name))
                .id(Catalogue.idFor(name))
                .action(action)
                .targeting(targeting)
                .effect(effect)
                .build();
    }

    /** An At-Will with no roll and no target. */
    public static CombatPower of(String name, ActionKind action, CombatEffect effect) {
        return of(name, action, Targeting.self(), effect);
    }

    /** The target of its effect is the other party to the moment. */
    public static CombatPower interrupt(String name, CombatCue cue, CombatEffect effect) {
        return of(name, ActionKind.INTERRUPT, effect).triggeredBy(cue);
    }

    /** As {@link #interrupt}, as a Reaction. */
    public static CombatPower reaction(String name, CombatCue cue, CombatEffect effect) {
        return of(name, ActionKind.REACTION, effect).triggeredBy(cue);
    }

    /** A monster's answer to an enemy's miss. That enemy is the target. */
    public static CombatPower missTrigger(CombatEffect effect) {
        return reaction("Miss Trigger", Cues.MISS.by(Who.ENEMIES).on(Who.YOU), effect)
                .tagged(Tags.MISS_TRIGGER);
    }

    /** Differs among one creature's powers. */
    public abstract String id();

    public abstract String name();

    /** Its author's own words on it, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    public abstract ActionKind action();

    /** The moment that it answers. With one, it is never on the turn's menu. */
    public abstract Optional<CombatCue> cue();

    /** Uses in each encounter, or 0 for an At-Will. */
    @Value.Default
    public int uses() {
        return 0;
    }

    /** The id under which its uses are counted, if it shares them with other powers. */
    public abstract Optional<String> sharedUses();

    @Value.Default
    public boolean isOncePerTurn() {
        return false;
    }

    /** The Action Points that each use costs. */
    @Value.Default
    public int actionPoints() {
        return 0;
    }

    /** What must hold for it to be used. */
    @Value.Default
    public When requirement() {
        return When.ALWAYS;
    }

    /** Who carries it out, if not the one who pays: a summoned creature or a Buddy. It is "you" in the effect. */
    public abstract Optional<Who> origin();

    public abstract Targeting targeting();

    /** The damage line. */
    public abstract OptionalInt damage();

    /** Runs once, before any roll, with the first target as its target. */
    @Value.Default
    public CombatEffect before() {
        return CombatEffect.NOTHING;
    }

    /** The Effect line of a rolled power, or all that an unrolled one does to each target. */
    public abstract CombatEffect effect();

    /** Runs once at the end, hit or miss. */
    @Value.Default
    public CombatEffect after() {
        return CombatEffect.NOTHING;
    }

    /** Keywords such as {@code fire}, and {@code basic}, {@code class} or {@code provoking} for the rules to read. */
    public abstract ImmutableSet<String> tags();

    /** Where its range, damage and shape come from. */
    @Value.Default
    public FigureSource figures() {
        return FigureSource.STATED;
    }

    /** The id must differ among one creature's powers. A blank one is refused. */
    public abstract CombatPower withId(String id);

    /** Its id stays as it was. */
    public abstract CombatPower withName(String name);

    abstract CombatPower withSummary(String summary);

    /** With this {@link #summary}. */
    public final CombatPower describedAs(String summary) {
        return withSummary(Wording.oneLine(summary));
    }

    public abstract CombatPower withAction(ActionKind action);

    /** From 1 to 99 in each encounter, or 0 for an At-Will. */
    public abstract CombatPower withUses(int uses);

    /** Each use costs this many, from 0 to 99. */
    public abstract CombatPower withActionPoints(int actionPoints);

    public abstract CombatPower withTargeting(Targeting targeting);

    /** With a damage line of 0 to 10,000, so that it is rolled. A power with no target is refused. */
    public abstract CombatPower withDamage(int damage);

    /** With what runs once before any roll, on the first target. It replaces any earlier one. */
    public abstract CombatPower withBefore(CombatEffect before);

    /**
     * With the Effect line of a rolled power, or all that an unrolled one does to each target. It replaces any earlier
     * one.
     */
    public abstract CombatPower withEffect(CombatEffect effect);

    /** With what runs once at the end, hit or miss. It replaces any earlier one. */
    public abstract CombatPower withAfter(CombatEffect after);

    public abstract CombatPower withFigures(FigureSource figures);

    /** For rules-json, which calls it by name. */
    abstract CombatPower withTags(Iterable<String> tags);

    /** For rules-json, which calls it by name. */
    abstract CombatPower withSharedUses(String id);

    /** Once in each encounter. */
    public final CombatPower encounter() {
        return withUses(1);
    }

    /** It can be used only once in each turn. */
    public final CombatPower oncePerTurn() {
        return changed().isOncePerTurn(true).build();
    }

    /** A use of either power then spends a use of both. */
    public final CombatPower sharingUsesWith(String powerId) {
        return changed().sharedUses(Catalogue.idFor(powerId)).build();
    }

    /** See {@link #cue}. */
    public final CombatPower triggeredBy(CombatCue cue) {
        return changed().cue(cue).build();
    }

    /** Usable only while this holds as well. */
    public final CombatPower requiring(When test) {
        return changed().requirement(requirement().and(test)).build();
    }

    /** See {@link #origin}. */
    public final CombatPower carriedOutBy(Who origin) {
        return changed().origin(origin).build();
    }

    /** With these {@link #tags} too. */
    public final CombatPower tagged(String... tags) {
        return changed()
                .addAllTags(Stream.of(tags).map(Catalogue::idFor).toList())
                .build();
    }

    /** Whether it has a damage line, and so makes an attack roll. */
    public final boolean isRolled() {
        return damage().isPresent();
    }

    /**
     * Whether it has this id or tag. Its kind of action ({@code attack}, {@code role}), its usage ({@code at-will},
     * {@code encounter}) and {@code rolled} count as tags.
     */
    public final boolean isTagged(String tag) {
        return PowerKeys.of(this).labels.contains(tag)
                || PowerKeys.of(this).labels.contains(Names.id(tag));
    }

    private ImmutableCombatPower.Builder changed() {
        return ImmutableCombatPower.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within("the uses of " + name(), uses(), 0, 99);
        Require.within("the Action Points of " + name(), actionPoints(), 0, 99);
        Require.within("the damage of " + name(), damage().orElse(0), 0, 10_000);
        if (id().isBlank()) {
            throw new RulesException("the power " + Wording.quoted(name()) + " needs an id");
        }
        if (isRolled() && targeting().isSelf()) {
            throw new RulesException(name() + " has a damage line, so it needs a target");
        }
    }

    /** The id under which its uses are counted, and which events give as their cause. */
    public final String usesId() {
        return sharedUses().orElse(id());
    }

    /** Its rules, as on a reference card. */
    public final String text() {
        return Stream.concat(Stream.of(name() + " (" + CardText.terms(this) + ")"), CardText.lines(this).stream())
                .collect(joining(" "));
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }
}
