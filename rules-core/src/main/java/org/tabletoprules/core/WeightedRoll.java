package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** One draw from a table of odds. It counts as one die, whose typed face is the value. */
final class WeightedRoll extends LawRoll implements Drawable, RolledDie.Named {
    private static final int BITS_PER_DRAW = 30;
    private static final Die BITS = Die.of(1 << BITS_PER_DRAW);

    private final String name;
    private final OddsTable table;
    private final int[] values;
    /** For each value, the weight of those below it. */
    private final BigInteger[] starts;

    WeightedRoll(String name, OddsTable table) {
        this.name = name;
        this.table = table;
        this.values = new int[table.size()];
        this.starts = new BigInteger[table.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (int) table.value(i);
            starts[i] = i == 0 ? BigInteger.ZERO : starts[i - 1].add(table.weight(i - 1));
        }
    }

    @Override
    Integer rollWith(Rolling rolling) {
        int value = faceAt(rolling.side(this));
        if (rolling.explains()) {
            RolledDie die = new RolledDie(this, value, RolledDie.History.NONE, false, false);
            rolling.record(RollPart.ofDice(this::name, value, ImmutableList.of(die), ImmutableList.of()));
        }
        return value;
    }

    /** Takes as many random bits as the total weight has, and again if they come to more, so that it is exact. */
    @Override
    public int drawWith(Roller roller) {
        if (roller instanceof TypedRoller) {
            return roller.draw(this);
        }
        int bits = table.totalWeight().bitLength();
        BigInteger drawn;
        do {
            drawn = BigInteger.ZERO;
            for (int left = bits; left > 0; left -= BITS_PER_DRAW) {
                int taken = Math.min(left, BITS_PER_DRAW);
                drawn = drawn.shiftLeft(taken).add(BigInteger.valueOf(roller.draw(BITS) >> (BITS_PER_DRAW - taken)));
            }
        } while (drawn.compareTo(table.totalWeight()) >= 0);
        int found = Arrays.binarySearch(starts, drawn);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public int sides() {
        return values.length;
    }

    @Override
    public int faceAt(int side) {
        return values[side];
    }

    @Override
    public int sideOf(int typedFace) {
        return Math.max(-1, Arrays.binarySearch(values, typedFace));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    Law law(Solving solving) {
        return Laws.table(table.masses());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WeightedRoll that && name.equals(that.name) && table.equals(that.table);
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
