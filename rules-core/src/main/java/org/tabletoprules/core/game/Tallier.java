package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.LimitException;

/** One thread's running sums for one measure. */
final class Tallier implements Measure.Amounts {
    /** Keeps memory from growing with the number of runs. */
    private static final int MOST_KEYS = 10_000;

    private final Measure<?> measure;
    private final Map<String, Cell> cells = new HashMap<>();
    private final List<Cell> touched = new ArrayList<>();

    /** Sums in longs, which spill into big numbers before they can overflow. */
    private static final class Cell {
        private static final long SPILL_AT = 1L << 62;

        private Tally.Sums spilled = Tally.Sums.NONE;
        private long amounts;
        private long squares;
        private boolean anyNegative;
        private int inThisRun;

        void endRun() {
            anyNegative |= inThisRun < 0;
            amounts += inThisRun;
            squares += (long) inThisRun * inThisRun;
            inThisRun = 0;
            if (squares >= SPILL_AT) {
                spilled = sums();
                amounts = 0;
                squares = 0;
            }
        }

        Tally.Sums sums() {
            return spilled.plus(new Tally.Sums(BigInteger.valueOf(amounts), BigInteger.valueOf(squares), anyNegative));
        }
    }

    Tallier(Measure<?> measure) {
        this.measure = measure;
    }

    @Override
    public void add(String key, int amount) {
        Cell cell = cells.computeIfAbsent(key, unseen -> new Cell());
        checkKeys(measure.name(), cells.size());
        cell.inThisRun = Math.addExact(cell.inThisRun, amount);
        touched.add(cell);
    }

    /** Takes away what it is given. */
    Measure.Amounts subtracting() {
        return (key, amount) -> add(key, Math.negateExact(amount));
    }

    void endRun() {
        touched.forEach(Cell::endRun);
        touched.clear();
    }

    Tally tally(boolean isDifference) {
        Estimate.Kind kind = measure.isRate()
                ? (isDifference ? Estimate.Kind.DIFFERENCE_OF_RATES : Estimate.Kind.RATE)
                : (isDifference ? Estimate.Kind.DIFFERENCE_OF_MEANS : Estimate.Kind.MEAN);
        return new Tally(measure.name(), kind, ImmutableSortedMap.copyOf(Maps.transformValues(cells, Cell::sums)));
    }

    static void checkKeys(String name, int keys) {
        if (keys > MOST_KEYS) {
            throw new LimitException("the measure " + name + " has more than " + MOST_KEYS
                    + " different results; count them in fewer groups, or take their average");
        }
    }
}
