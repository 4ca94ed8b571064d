package org.tabletoprules.core;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/** One die of an explained roll. */
// Written out, since generated builders and their copies of lists would take ten times as long as the roll.
public final class RolledDie {
    /** Null for a card. */
    private final @Nullable Named die;

    private final int value;
    private final History history;
    private final boolean dropped;
    private final boolean counted;
    private final @Nullable Integer score;

    /** What befell a die after its first face. It lists its faces only if there are several. */
    record History(ImmutableList<Integer> faces, ImmutableList<Integer> rerolled, boolean exploded, boolean extra) {
        static final History NONE = new History(ImmutableList.of(), ImmutableList.of(), false, false);
    }

    /** A kind of die. Its name is made only for those who read it. */
    interface Named {
        String name();
    }

    RolledDie(@Nullable Named die, int value, History history, boolean dropped, boolean counted) {
        this(die, value, history, dropped, counted, null);
    }

    private RolledDie(
            @Nullable Named die,
            int value,
            History history,
            boolean dropped,
            boolean counted,
            @Nullable Integer score) {
        this.score = score;
        this.die = die;
        this.value = value;
        this.history = history;
        this.dropped = dropped;
        this.counted = counted;
    }

    /** The kind of die, such as {@code d6}; {@code card} for a card dealt into a pool. */
    public String die() {
        return die == null ? Stock.CARD : die.name();
    }

    /** The faces that make up its value: one, or more if explosions were added to it. */
    public ImmutableList<Integer> faces() {
        return history.faces.isEmpty() ? ImmutableList.of(value) : history.faces;
    }

    /** The faces that were thrown away by rerolls. */
    public ImmutableList<Integer> rerolled() {
        return history.rerolled;
    }

    /** Whether it showed a face that explodes. */
    public boolean exploded() {
        return history.exploded;
    }

    /** Whether another die's explosion brought it into the pool. */
    public boolean extra() {
        return history.extra;
    }

    /** Whether it was left out of the total. */
    public boolean dropped() {
        return dropped;
    }

    /** Whether it matched, in a roll that counts dice. */
    public boolean counted() {
        return counted;
    }

    /** The sum of its {@link #faces}. */
    public int value() {
        return value;
    }

    /** What it adds where that is neither its value nor a plain success: the 3 of {@code min3}, or -1 for a failure. */
    public Optional<Integer> score() {
        return Optional.ofNullable(score);
    }

    RolledDie scoring(int other) {
        return new RolledDie(die, value, history, dropped, counted, other);
    }

    RolledDie explodedAgain() {
        return new RolledDie(
                die, value, new History(history.faces, history.rerolled, true, history.extra), false, false);
    }

    RolledDie rerolledTo(int face) {
        ImmutableList<Integer> rerolled = ImmutableList.copyOf(Iterables.concat(history.rerolled, faces()));
        return new RolledDie(die, face, new History(ImmutableList.of(), rerolled, false, history.extra), false, false);
    }

    /** This die as the reroll of another. */
    RolledDie replacing(RolledDie old) {
        ImmutableList<Integer> rerolled =
                ImmutableList.copyOf(Iterables.concat(old.history.rerolled, old.faces(), history.rerolled));
        return new RolledDie(die, value, new History(history.faces, rerolled, history.exploded, false), false, false);
    }

    /** The new die that its explosion brings. */
    RolledDie bringing(int face) {
        return new RolledDie(die, face, new History(ImmutableList.of(), ImmutableList.of(), false, true), false, false);
    }

    RolledDie marked(boolean isDropped, boolean isCounted) {
        return isDropped || isCounted ? new RolledDie(die, value, history, isDropped, isCounted, score) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RolledDie that && contents().equals(that.contents());
    }

    @Override
    public int hashCode() {
        return contents().hashCode();
    }

    private List<?> contents() {
        return List.of(die(), value, history, dropped, counted, score());
    }

    /** Such as {@code 1->4} for a reroll, {@code 10!+3} for an explosion, {@code 8*} if counted, {@code (2)} if dropped. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int face : history.rerolled) {
            text.append(face).append("->");
        }
        if (history.faces.isEmpty()) {
            text.append(value).append(exploded() ? "!" : "");
        } else {
            Joiner.on("!+").appendTo(text, history.faces);
        }
        text.append(counted ? "*" : "").append(score == null ? "" : " as " + score);
        return Wording.fitted(dropped() ? "(" + text + ")" : text.toString());
    }
}
