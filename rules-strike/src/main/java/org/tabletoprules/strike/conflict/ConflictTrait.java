package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.conflict.words.Timing;

/**
 * A special ability or a handicap of a side, which works until a Hit disables it: one of {@link ConflictTraits}, or
 * your own.
 *
 * <pre>
 * ConflictTrait.of("Ambushers", ConflictEffects.advance(2).inRounds(1, 1)).withHitsToDisable(2)
 * </pre>
 */
@Value.Immutable
public abstract sealed class ConflictTrait permits ImmutableConflictTrait {
    ConflictTrait() {}

    /** One that a single Hit disables. A blank name is refused, and so is an effect that holds Defense. */
    public static ConflictTrait of(String name, ConflictEffect... effects) {
        return ImmutableConflictTrait.builder()
                .name(Names.checked("the name of a trait", name))
                .addEffects(effects)
                .build();
    }

    public abstract String name();

    @Value.Lazy
    public String id() {
        return Catalogue.idFor(name());
    }

    public abstract ImmutableList<ConflictEffect> effects();

    /** The further actions that it opens. */
    public abstract ImmutableList<ConflictAction> actions();

    /** The member who alone takes its actions, and whose actions alone set off its effects. */
    public abstract Optional<String> holder();

    /** How many traits it counts as in sizing up an opposition. */
    @Value.Default
    public int weight() {
        return 1;
    }

    @Value.Default
    public int hitsToDisable() {
        return 1;
    }

    /** The Strikes that its owner must have before a Hit can disable it. */
    @Value.Default
    public int strikesToExpose() {
        return 0;
    }

    /** Whether a Hit can ever disable it. */
    @Value.Default
    public boolean isRemovable() {
        return true;
    }

    /** Whether every other removable trait of its owner must be disabled first. */
    @Value.Default
    public boolean isDisabledLast() {
        return false;
    }

    /** Whether a recovery can bring it back. */
    @Value.Default
    public boolean isRecoverable() {
        return true;
    }

    /** Counting as so many traits in sizing up an opposition, from -1,000 to 1,000. */
    public abstract ConflictTrait withWeight(int traits);

    /** From 1 to 1,000. */
    public abstract ConflictTrait withHitsToDisable(int hits);

    /** No Hit can disable it until its owner has so many Strikes, from 0 to 1,000. */
    public abstract ConflictTrait withStrikesToExpose(int strikes);

    /** The same mechanics by another name: {@code INVULNERABILITY.renamed("The Swamp")}. */
    public final ConflictTrait renamed(String name) {
        return changed().name(Names.checked("the name of a trait", name)).build();
    }

    /** With this among its {@link #actions}. */
    public final ConflictTrait granting(ConflictAction action) {
        return changed().addActions(action).build();
    }

    /** With this {@link #holder}. */
    public final ConflictTrait heldBy(String member) {
        return changed().holder(Names.checked("the name of a member", member)).build();
    }

    /** Beyond the reach of Hits, which adds 1 to its weight. */
    public final ConflictTrait irremovable() {
        return isRemovable() ? changed().isRemovable(false).weight(weight() + 1).build() : this;
    }

    /** See {@link #isDisabledLast}. */
    public final ConflictTrait disabledLast() {
        return changed().isDisabledLast(true).build();
    }

    /** Once disabled, it never comes back by a recovery. */
    public final ConflictTrait unrecoverable() {
        return changed().isRecoverable(false).build();
    }

    /** Its rules in an author's words, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** With this {@link #summary}. */
    public final ConflictTrait describedAs(String summary) {
        return changed().summary(Wording.oneLine(summary)).build();
    }

    /** Its reference card: the {@link #summary}, or else sentences made from its effects. */
    public final String text() {
        return summary().isEmpty() ? ConflictText.of(this) : summary();
    }

    private String brief() {
        List<Object> parts = new ArrayList<>(effects());
        actions().forEach(action -> parts.add("opens " + action));
        holder().ifPresent(member -> parts.add("held by " + member));
        if (!isRemovable()) {
            parts.add("irremovable");
        }
        if (hitsToDisable() > 1) {
            parts.add("takes " + hitsToDisable() + " Hits");
        }
        if (strikesToExpose() > 0) {
            parts.add("safe until Strike " + strikesToExpose());
        }
        if (isDisabledLast()) {
            parts.add("disabled last");
        }
        if (!isRecoverable()) {
            parts.add("cannot be regained");
        }
        return Wording.fitted(Wording.list(parts));
    }

    private ImmutableConflictTrait.Builder changed() {
        return ImmutableConflictTrait.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within("a trait's weight", weight(), -ConflictRules.LARGEST, ConflictRules.LARGEST);
        Require.within("the Hits to disable a trait", hitsToDisable(), 1, ConflictRules.LARGEST);
        Require.within("the Strikes to expose a trait", strikesToExpose(), 0, ConflictRules.LARGEST);
        Require.that(
                effects().stream().noneMatch(effect -> effect.timing() == Timing.UNTIL_LOSS_OR_PUSH),
                "holding Defense comes from a preparation or a command, not from a trait");
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + " (" + brief() + ")");
    }
}
