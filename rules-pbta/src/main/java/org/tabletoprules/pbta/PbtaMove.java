package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.StatAmount;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.text.Phrases;

/**
 * A move, as data. Each call gives a new move with one more part:
 *
 * <pre>
 * PbtaMove.named("Pick a Lock").rolling("Cool").onStrongHit(story("It opens")).onWeakHit(give(SELF, forward(-1)))
 * </pre>
 */
@Value.Immutable
public abstract sealed class PbtaMove implements HasExtras<PbtaMove> permits ImmutablePbtaMove {
    PbtaMove() {}

    /** A move that is only a name so far. Its id is made from the name. */
    public static PbtaMove named(String name) {
        String line = Names.checked("the name of a move", name);
        return ImmutablePbtaMove.builder()
                .id(Names.id(line))
                .name(line)
                .summary("")
                .needsTarget(false)
                .usesWeapon(false)
                .isAutomatic(false)
                .build();
    }

    /** Made from the name, unless it is {@link #identifiedBy} another. */
    public abstract String id();

    public abstract String name();

    /** Its author's words on it, which head its card, or empty text. */
    public abstract String summary();

    /** What sets it off in the fiction, such as "When you steer into weather", or empty text. */
    @Value.Default
    public String trigger() {
        return "";
    }

    /** The ids that it had before. Sheets that have it under one of those keep it when their game changes. */
    public abstract ImmutableSet<String> formerIds();

    /** What is added to the dice. Empty if there is no roll. */
    public abstract Optional<MoveAmount> roll();

    /** What a {@link MoveRole#TARGET} must be. If present, a target is asked for when none is given. */
    public abstract Optional<MoveCondition> target();

    /** Whether its target must have a sheet. */
    public abstract boolean needsTarget();

    /** How many targets a call may name. Empty if there is no limit. */
    public abstract OptionalInt mostTargets();

    /** See {@link #usingWeapon}. */
    public abstract boolean usesWeapon();

    /** Whether only other rules start it. If it is forbidden then, it is skipped rather than missed. */
    public abstract boolean isAutomatic();

    /** After a use it is barred until this moment. */
    public abstract Optional<MoveMoment> oncePer();

    /** They hold for whoever starts it. A move forced by {@link MoveEffects#make} skips them. */
    public abstract ImmutableList<MoveCondition> requirements();

    /** What it does at once, before any roll. */
    public abstract ImmutableList<MoveEffect> effects();

    /** Every band that holds the result happens, in this order. */
    public abstract ImmutableList<MoveBand> bands();

    /** In force for whoever has the move. */
    public abstract ImmutableList<MoveRule> rules();

    /** What happens once, when someone learns it. */
    public abstract ImmutableList<MoveEffect> whenTaken();

    /** With an id of your own, for a move that shares its name with another. */
    public final PbtaMove identifiedBy(String id) {
        return copy().id(MoveNames.id(id)).build();
    }

    /** With this {@link #summary}. */
    public final PbtaMove describedAs(String summary) {
        return copy().summary(Wording.oneLine(summary)).build();
    }

    /** With this {@link #trigger}. */
    public final PbtaMove triggeredBy(String trigger) {
        return copy().trigger(Wording.oneLine(trigger)).build();
    }

    /** Adds {@link #formerIds}, from ids or names. */
    public final PbtaMove formerly(String... ids) {
        return copy().addAllFormerIds(MoveNames.ids(List.of(ids))).build();
    }

    /** It rolls the dice plus this stat. */
    public final PbtaMove rolling(String stat) {
        return rolling(new StatAmount(MoveRole.SELF, stat));
    }

    /** It rolls the dice plus this amount, such as the marks on a track. */
    public final PbtaMove rolling(MoveAmount modifier) {
        return copy().roll(modifier).build();
    }

    /** It needs a target at the table that passes. */
    public final PbtaMove targeting(MoveCondition legal) {
        return copy().target(legal).needsTarget(true).build();
    }

    /** As {@link #targeting}, but the target may be someone who has no sheet. */
    public final PbtaMove mayTarget(MoveCondition legal) {
        return copy().target(legal).needsTarget(false).build();
    }

    /** With these {@link #mostTargets}. */
    public abstract PbtaMove withMostTargets(int most);

    /** A weapon is asked for at the start, when none is given. */
    public final PbtaMove usingWeapon() {
        return copy().usesWeapon(true).build();
    }

    /** As a move that {@link #isAutomatic}. */
    public final PbtaMove automatic() {
        return copy().isAutomatic(true).build();
    }

    /** It can be started once, and then not until this moment. */
    public final PbtaMove onceUntil(MoveMoment moment) {
        return copy().oncePer(moment).build();
    }

    /** Adds {@link #requirements}. */
    public final PbtaMove requiring(MoveCondition... conditions) {
        return copy().addRequirements(conditions).build();
    }

    /** Adds {@link #effects}, which come before any roll. */
    public final PbtaMove doing(MoveEffect... effects) {
        return copy().addEffects(effects).build();
    }

    /** A second call is refused, as with the others like it: {@link #insteadOn} replaces, and {@link #on} adds. */
    public final PbtaMove onMiss(MoveEffect... effects) {
        return once(Set.of(MoveTier.MISS), effects);
    }

    /** On anything but a miss. */
    public final PbtaMove onHit(MoveEffect... effects) {
        return once(Set.of(MoveTier.WEAK_HIT, MoveTier.STRONG_HIT, MoveTier.ADVANCED_HIT), effects);
    }

    /** On 7 to 9, with the usual tiers. */
    public final PbtaMove onWeakHit(MoveEffect... effects) {
        return once(Set.of(MoveTier.WEAK_HIT), effects);
    }

    /** On an advanced hit too. {@link #on} can keep the two apart. */
    public final PbtaMove onStrongHit(MoveEffect... effects) {
        return once(Set.of(MoveTier.STRONG_HIT, MoveTier.ADVANCED_HIT), effects);
    }

    /** On 12 or more, with the usual tiers, for those who have the top tier. */
    public final PbtaMove onAdvancedHit(MoveEffect... effects) {
        return once(Set.of(MoveTier.ADVANCED_HIT), effects);
    }

    /** After the roll, whatever it comes to. */
    public final PbtaMove onAnyResult(MoveEffect... effects) {
        return once(EnumSet.allOf(MoveTier.class), effects);
    }

    private PbtaMove once(Set<MoveTier> tiers, MoveEffect... effects) {
        if (bands().stream().anyMatch(band -> band.tiers().equals(tiers))) {
            String arguments = tiers.stream()
                    .sorted()
                    .map(tier -> "MoveTier." + tier.name())
                    .collect(joining(", ", "(Set.of(", "), ..)"));
            throw new RulesException(
                    name() + " already says what happens on " + Phrases.tiers(Sets.immutableEnumSet(tiers))
                            + "; insteadOn" + arguments + " replaces that, and on" + arguments + " adds to it");
        }
        return on(tiers, effects);
    }

    /** With these effects in place of all that happened on these tiers. */
    public final PbtaMove insteadOn(Set<MoveTier> tiers, MoveEffect... effects) {
        return withBands(bands().stream()
                        .filter(band -> !tiers.containsAll(band.tiers()))
                        .map(band -> new MoveBand(
                                Sets.difference(band.tiers(), tiers).immutableCopy(), band.effects()))
                        .toList())
                .on(tiers, effects);
    }

    /** Adds a band. The move must have its roll by now. */
    public final PbtaMove on(Set<MoveTier> tiers, MoveEffect... effects) {
        return copy().addBands(new MoveBand(ImmutableSet.copyOf(tiers), ImmutableList.copyOf(effects)))
                .build();
    }

    /** With these bands in place of the old ones. */
    public abstract PbtaMove withBands(Iterable<? extends MoveBand> bands);

    /** With these rules in place of the old ones. */
    public abstract PbtaMove withRules(Iterable<? extends MoveRule> rules);

    /** Adds {@link #rules} for whoever has the move. */
    public final PbtaMove granting(MoveRule... rules) {
        return copy().addRules(rules).build();
    }

    /** Adds to what happens {@link #whenTaken}. */
    public final PbtaMove onTaking(MoveEffect... effects) {
        return copy().addWhenTaken(effects).build();
    }

    /** Whether a player starts it. One that only grants rules is not started; one that is only story is. */
    public final boolean isCallable() {
        return !isAutomatic()
                && (roll().isPresent()
                        || !effects().isEmpty()
                        || (rules().isEmpty() && whenTaken().isEmpty()));
    }

    /** Those of every band that holds the tier, in order. */
    public final ImmutableList<MoveEffect> effectsOn(MoveTier tier) {
        return bands().stream()
                .filter(band -> band.tiers().contains(tier))
                .flatMap(band -> band.effects().stream())
                .collect(toImmutableList());
    }

    /** Every word in it, with those inside others. */
    @Value.Lazy
    public ImmutableList<MoveWord> words() {
        return MoveParts.of(Iterables.concat(List.of(
                roll().stream().toList(),
                target().stream().toList(),
                requirements(),
                effects(),
                bands().stream().flatMap(band -> band.effects().stream()).toList(),
                rules(),
                whenTaken())));
    }

    /** A game that is changed keeps most of its moves, and reading one takes reflection. */
    @Value.Lazy
    List<Mention> mentions() {
        return Stream.concat(
                        words().stream().flatMap(Mention::inItself),
                        oncePer().stream().map(moment -> Mention.of(moment, "once")))
                .distinct()
                .toList();
    }

    /** Its game sets this. */
    @Value.Default
    @Value.Auxiliary
    CardStyle style() {
        return CardStyle.PLAIN;
    }

    abstract PbtaMove withStyle(CardStyle style);

    /** Its name, and then its trigger, results and rules, a line each. The totals are those of the game that it came from. */
    @Value.Lazy
    public String rulesText() {
        return Stream.concat(Stream.of(name()), MoveText.lines(this, style()).stream())
                .collect(joining("\n  "));
    }

    /** The same, for a {@link Handout}. */
    public final Handout.Card card() {
        return Handouts.card(this, style());
    }

    private ImmutablePbtaMove.Builder copy() {
        return ImmutablePbtaMove.builder().from(this);
    }

    @Value.Check
    void check() {
        if (roll().isEmpty() && !bands().isEmpty()) {
            throw new RulesException(name() + " has results but no roll: say what it rolls first");
        }
        Require.that(mostTargets().orElse(1) >= 1, name() + " must allow at least 1 target");
        Qualified.checkStanding(rules(), name());
    }

    @Override
    public final String toString() {
        return Wording.fitted(rulesText());
    }
}
