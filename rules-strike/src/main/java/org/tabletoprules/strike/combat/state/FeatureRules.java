package org.tabletoprules.strike.combat.state;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.PowerChange;

/** The parts of a feature and of all that it includes, flattened once, with masks that rule out most questions. */
public final class FeatureRules extends Cached {

    public final CombatModifier[] modifiers;
    public final CombatTrigger[] triggers;
    public final ImmutableList<CombatFeature.Aura> auras;
    public final ImmutableList<CombatPower> powers;
    public final ImmutableList<PowerChange> powerChanges;
    final StatSet stats;
    public final long cues;

    /** Those that it answers even if its holder has no part in them. */
    public final long bystanderCues;

    final long labelBits;

    /** The amount of each modifier that depends on nothing, or null. */
    final @Nullable Integer[] constants;

    public final boolean isSecret;

    public final int size;
    public final int hitPoints;

    /** Every id, tag and slot that it answers to. */
    public final ImmutableSet<String> labels;

    public final Harmfulness harmfulness;

    private FeatureRules(CombatFeature feature) {
        labels = flattened(feature)
                .flatMap(part -> Streams.concat(Stream.of(part.id()), part.tags().stream(), part.slot().stream()))
                .collect(toImmutableSet());
        modifiers = gather(feature, CombatFeature::modifiers).toArray(CombatModifier[]::new);
        triggers = gather(feature, CombatFeature::triggers).toArray(CombatTrigger[]::new);
        auras = gather(feature, CombatFeature::auras);
        powers = gather(feature, CombatFeature::powers);
        powerChanges = gather(feature, CombatFeature::powerChanges);
        stats = Stream.of(modifiers).map(each -> StatSet.of(each.stat())).reduce(StatSet.NONE, StatSet::and);
        bystanderCues = Stream.of(triggers)
                .mapToLong(each -> Masks.asBystander(each.cue(), false))
                .reduce(0, (a, b) -> a | b);
        labelBits = Masks.of(labels);
        constants = Stream.of(modifiers).map(FeatureRules::constant).toArray(Integer[]::new);
        isSecret = feature.tags().contains(Tags.SECRET);
        cues = Stream.of(triggers).mapToLong(each -> Masks.of(each.cue())).reduce(0, (a, b) -> a | b);
        size = constant(modifiers, CombatStats.SIZE);
        hitPoints = constant(modifiers, CombatStats.MAX_HIT_POINTS);
        harmfulness = Harmfulness.of(feature, this);
    }

    public static FeatureRules of(CombatFeature feature) {
        return Derived.from(feature, FeatureRules.class, FeatureRules::new);
    }

    private static Stream<CombatFeature> flattened(CombatFeature feature) {
        return Stream.concat(Stream.of(feature), feature.parts().stream().flatMap(FeatureRules::flattened))
                .distinct();
    }

    private static <T> ImmutableList<T> gather(CombatFeature feature, Function<CombatFeature, List<T>> parts) {
        return flattened(feature).flatMap(part -> parts.apply(part).stream()).collect(toImmutableList());
    }

    private static @Nullable Integer constant(CombatModifier modifier) {
        OptionalInt fixed = Formula.of(modifier.amount()).fixed();
        return fixed.isPresent() && modifier.condition().isAlways() ? fixed.getAsInt() : null;
    }

    private static int constant(CombatModifier[] modifiers, CombatStat stat) {
        return Stream.of(modifiers)
                .filter(each -> StatSet.areSame(each.stat(), stat))
                .mapToInt(each -> Objects.requireNonNullElse(constant(each), 0))
                .sum();
    }

    public boolean modifies(CombatStat stat) {
        return stats.mayHold(stat)
                && (StatSet.hasOwnSlot(stat)
                        || Stream.of(modifiers).anyMatch(each -> StatSet.areSame(each.stat(), stat)));
    }

    public boolean isLabelled(String label) {
        return (labelBits & Masks.of(label)) != 0 && labels.contains(label);
    }

    public boolean touchesPowers() {
        return !powers.isEmpty() || !powerChanges.isEmpty();
    }
}
