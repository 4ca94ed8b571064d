package org.tabletoprules.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.law.WholeTables;
import org.tabletoprules.core.text.Wording;

/**
 * Exact odds that are already worked out: values in ascending order, each with a whole weight. An {@link
 * OddsCalculator} makes them. A table may be empty, and its values may pass an {@code int}. Tables are equal if their
 * values and weights are.
 */
public final class OddsTable {
    /** No value is farther from 0. */
    public static final long LARGEST_VALUE = 1_000_000_000_000_000_000L;

    private static final OddsTable EMPTY = new OddsTable(WholeTables.EMPTY);
    private static final int BYTES_PER_VALUE = 80;

    private final Masses masses;
    /** Filled on first use. Threads that race here compute the same number. */
    private int hash;

    OddsTable(Masses masses) {
        this.masses = masses;
    }

    /** The table with no values. */
    public static OddsTable empty() {
        return EMPTY;
    }

    /** The table in which this value is certain. */
    public static OddsTable of(long value) {
        return new OddsTable(Masses.point(checked(value)));
    }

    static long checked(long value) {
        if (value > LARGEST_VALUE || value < -LARGEST_VALUE) {
            throw tooLarge();
        }
        return value;
    }

    static LimitException tooLarge() {
        return new LimitException("a value can pass " + Wording.number(LARGEST_VALUE) + "; use smaller numbers");
    }

    /** Whether it has no values. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** How many values it has. */
    public int size() {
        return masses.size();
    }

    /** The value at this place, where 0 is the lowest. */
    public long value(int index) {
        return masses.value(index);
    }

    /** The chance of {@link #value}, times the {@link #totalWeight}. */
    public BigInteger weight(int index) {
        return masses.weight(index);
    }

    /** The sum of all weights. */
    public BigInteger totalWeight() {
        return masses.denominator();
    }

    /** About how much memory this takes, to set against {@link Limits#oddsMemory}. */
    public long bytes() {
        return (size() + 1L) * (BYTES_PER_VALUE + totalWeight().bitLength() / Byte.SIZE);
    }

    /** Whether it has values and all of them fit an {@code int}, as odds, rolls and dice need. */
    public boolean hasOdds() {
        return !isEmpty() && farthestFromZero() <= Integer.MAX_VALUE;
    }

    /** Odds to ask about, print or compare. Each question has these limits. */
    public IntOdds toOdds(String title, Limits limits) {
        checkHasOdds();
        return IntOdds.solve(title, solving -> Laws.table(masses), limits);
    }

    /** A roll with these odds. It shows in explanations as one die of this name, and its typed face is its value. */
    public IntRoll toRoll(String name) {
        checkHasOdds();
        return IntRoll.computed(new WeightedRoll(Wording.brief(name), this));
    }

    /**
     * One die with these odds, for where notation is needed: the dice of a game, or a file. Refused if it would need more
     * sides than notation may list, which is the standard {@link Limits#faces}.
     */
    public Dice toDice() {
        checkHasOdds();
        Limits limits = Limits.standard();
        Masses reduced = WholeTables.reduced(masses, new Solving(limits));
        if (reduced.denominator().compareTo(BigInteger.valueOf(limits.faces())) > 0) {
            throw new LimitException("one die with these odds would need more than " + Wording.number(limits.faces())
                    + " sides; use toRoll, which has no such limit");
        }
        List<Integer> faces = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            faces.addAll(Collections.nCopies(reduced.weight(i).intValue(), (int) value(i)));
        }
        return Dice.ofFaces(1, faces);
    }

    private void checkHasOdds() {
        if (!hasOdds()) {
            throw isEmpty() ? new RulesException("an empty table has no odds") : LimitException.totalPastInt();
        }
    }

    Masses masses() {
        return masses;
    }

    long farthestFromZero() {
        return isEmpty() ? 0 : Math.max(-value(0), value(size() - 1));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof OddsTable that) || size() != that.size() || hashCode() != that.hashCode()) {
            return false;
        }
        for (int i = 0; i < size(); i++) {
            if (value(i) != that.value(i) || !weight(i).equals(that.weight(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            for (int i = 0; i < size(); i++) {
                known = 31 * (31 * known + Long.hashCode(value(i))) + weight(i).hashCode();
            }
            hash = known;
        }
        return known;
    }

    /** Each value with its weight, as in {@code d{2:1,3:2,4:1}}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("d{");
        for (int i = 0; i < size() && text.length() <= Wording.LONGEST_VALUE; i++) {
            text.append(i == 0 ? "" : ",").append(value(i)).append(':').append(weight(i));
        }
        return Wording.fitted(text.append('}').toString());
    }
}
