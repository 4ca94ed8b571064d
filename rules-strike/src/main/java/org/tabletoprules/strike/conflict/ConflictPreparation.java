package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** A way to get ready for a conflict, with what each result of its die gives. */
@Value.Immutable
public abstract sealed class ConflictPreparation permits ImmutableConflictPreparation {
    ConflictPreparation() {}

    /** On a 1 or 2 it gives -1A in round 1, as all of the book's do. */
    public static ConflictPreparation of(
            String name, List<ConflictEffect> onFiveOrSix, List<ConflictEffect> onThreeOrFour) {
        return ImmutableConflictPreparation.builder()
                .name(Names.checked("the name of a preparation", name))
                .onFiveOrSix(onFiveOrSix)
                .onThreeOrFour(onThreeOrFour)
                .addOnOneOrTwo(ConflictEffects.advance(-1).inRounds(1, 1))
                .build();
    }

    public abstract String name();

    @Value.Lazy
    public String id() {
        return Catalogue.idFor(name());
    }

    public abstract ImmutableList<ConflictEffect> onFiveOrSix();

    public abstract ImmutableList<ConflictEffect> onThreeOrFour();

    public abstract ImmutableList<ConflictEffect> onOneOrTwo();

    /** With these on a 1 or 2, in place of the usual -1A in round 1. */
    public abstract ConflictPreparation withOnOneOrTwo(ConflictEffect... effects);

    /** What this result of the die gives. Above 6 counts as 6, and below 1 as 1. */
    public final ImmutableList<ConflictEffect> effectsOf(int die) {
        return die >= 5 ? onFiveOrSix() : die >= 3 ? onThreeOrFour() : onOneOrTwo();
    }

    /** Its rules in an author's words, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** With this {@link #summary}. */
    public final ConflictPreparation describedAs(String summary) {
        return ImmutableConflictPreparation.builder()
                .from(this)
                .summary(Wording.oneLine(summary))
                .build();
    }

    /** Its reference card: the {@link #summary}, or else sentences made from its effects. */
    public final String text() {
        return summary().isEmpty()
                ? "Roll a die, with Disadvantage if you are Unskilled. 5-6: " + row(onFiveOrSix()) + " 3-4: "
                        + row(onThreeOrFour()) + " 1-2: " + row(onOneOrTwo())
                : summary();
    }

    private static String row(List<ConflictEffect> effects) {
        return effects.isEmpty() ? "Nothing." : ConflictText.of(effects, "");
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + " (5-6: " + Wording.list(onFiveOrSix()) + "; 3-4: "
                + Wording.list(onThreeOrFour()) + "; 1-2: " + Wording.list(onOneOrTwo()) + ")");
    }
}
