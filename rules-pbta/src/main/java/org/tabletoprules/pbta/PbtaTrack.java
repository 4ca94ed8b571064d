package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** A row of boxes, a clock or a plain counter. Its marks never go below 0, nor past its size unless it overflows. */
@Value.Immutable
public abstract sealed class PbtaTrack permits ImmutablePbtaTrack {
    PbtaTrack() {}

    /** An empty row of boxes. The size is at least 1. */
    public static PbtaTrack of(String name, int size) {
        if (size < 1) {
            throw new RulesException("a track needs at least 1 box, got " + size);
        }
        return ofCounter(name).resized(size);
    }

    /** A track with no size, and so no limit. */
    public static PbtaTrack ofCounter(String name) {
        return ImmutablePbtaTrack.builder()
                .name(Names.checked("the name of a track", name))
                .size(0)
                .marks(0)
                .overflows(false)
                .isSecret(false)
                .build();
    }

    /** A clock of so many segments, which is a track like any other. */
    public static PbtaTrack ofClock(String name, int size) {
        return of(name, size);
    }

    /** A track with a line for each box, such as a countdown. */
    public static PbtaTrack ofClock(String name, List<String> steps) {
        return of(name, steps.size()).withSteps(Lists.transform(steps, Wording::oneLine));
    }

    public abstract String name();

    /** Made from the name. */
    @Value.Derived
    public String id() {
        return Names.id(name());
    }

    /** 0 for a counter. */
    public abstract int size();

    public abstract int marks();

    /** A line for each box of a clock; empty for any other track. */
    public abstract ImmutableList<String> steps();

    /** Whether it keeps marks past its size. */
    public abstract boolean overflows();

    /** Whether only the game master sees it. */
    public abstract boolean isSecret();

    /** What happens each time that a move or harm fills it. Self is the sheet that has the track. */
    public abstract ImmutableList<MoveEffect> whenFull();

    /** Says what happens {@link #whenFull}. A second call is refused: {@link #withWhenFull} changes it. */
    public final PbtaTrack onFull(MoveEffect... effects) {
        Require.that(
                whenFull().isEmpty(),
                name() + " already says what happens when it is full; withWhenFull(list) replaces its whenFull()");
        return withWhenFull(List.of(effects));
    }

    /** With these effects in place of the old ones. */
    public abstract PbtaTrack withWhenFull(Iterable<? extends MoveEffect> effects);

    /** A counter is never full. */
    public final boolean isFull() {
        return size() > 0 && marks() >= size();
    }

    /** The line of the last box marked on a clock. */
    public final Optional<String> step() {
        return marks() >= 1 && marks() <= steps().size() ? Optional.of(steps().get(marks() - 1)) : Optional.empty();
    }

    /** With more marks, or fewer, as far as they fit. */
    public final PbtaTrack plus(int change) {
        int most = size() == 0 || overflows() ? Integer.MAX_VALUE : size();
        return withMarks((int) Math.max(0, Math.min(most, (long) marks() + change)));
    }

    /** With exactly this many. A number that does not fit is refused; {@link #plus} stops at the ends. */
    public abstract PbtaTrack withMarks(int marks);

    /** A clock with one of its lines rewritten. The first box is 1. */
    public final PbtaTrack withStep(int box, String line) {
        if (box < 1 || box > steps().size()) {
            throw new RulesException(Wording.quoted(name()) + " has " + steps().size() + " steps, so no step " + box);
        }
        List<String> lines = new ArrayList<>(steps());
        lines.set(box - 1, Wording.oneLine(line));
        return withSteps(lines);
    }

    /** Marks that no longer fit are dropped. */
    public final PbtaTrack resized(int size) {
        return ImmutablePbtaTrack.builder()
                .from(this)
                .size(size)
                .marks(0)
                .build()
                .plus(marks());
    }

    /** Marks past its size are kept. */
    public final PbtaTrack overflowing() {
        return withOverflows(true);
    }

    /** As a track that {@link #isSecret}. */
    public final PbtaTrack inSecret() {
        return withIsSecret(true);
    }

    abstract PbtaTrack withSteps(Iterable<String> steps);

    abstract PbtaTrack withOverflows(boolean overflows);

    abstract PbtaTrack withIsSecret(boolean isSecret);

    @Value.Check
    void check() {
        if (size() == 0 && !whenFull().isEmpty()) {
            throw new RulesException(Wording.quoted(name()) + " has no size, so it is never full");
        }
        if (size() < 0 || marks() < 0 || (size() > 0 && marks() > size() && !overflows())) {
            throw new RulesException(
                    Wording.quoted(name()) + " cannot have " + marks() + " marks in " + size() + " boxes");
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + " " + marks() + (size() > 0 ? "/" + size() : "")
                + step().map(line -> ", " + line).orElse(""));
    }
}
