package org.tabletoprules.core.report;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tabletoprules.core.IntOdds;

/**
 * Runs of totals, each {@code width} long, that between them hold all but the rare tails of some rolls. Possible totals
 * are a multiple of {@code stride} apart.
 */
record Bands(List<Integer> starts, long width, long stride) {
    /** Under 0.05%, and not round, since a quantile that falls on a chance that is not exact is refused. */
    private static final double TAIL = 0.000_499_7;

    /** Each possible total if there are few, and otherwise as {@link #ofEven}. */
    static Bands ofPossible(List<IntOdds> rolls, int most) {
        int[] possible = possible(rolls);
        return possible.length > 0 && possible.length <= most
                ? new Bands(Ints.asList(possible), 1, 1)
                : ofEven(rolls, most);
    }

    /** Evenly spaced, and no more than about {@code most}. */
    static Bands ofEven(List<IntOdds> rolls, int most) {
        int[] possible = possible(rolls);
        long stride = Math.max(
                1,
                Arrays.stream(possible)
                        .mapToLong(total -> (long) total - possible[0])
                        .reduce(0, LongMath::gcd));
        long low = rolls.stream().mapToInt(odds -> odds.quantile(TAIL)).min().orElseThrow();
        long high =
                rolls.stream().mapToInt(odds -> odds.quantile(1 - TAIL)).max().orElseThrow();
        if (possible.length > 0) {
            long span = (long) possible[possible.length - 1] - possible[0];
            boolean shortTails = span < 1.5 * (high - low);
            if (span / stride < most || shortTails) {
                return between(possible[0], possible[0] + span, step(span, stride, most), stride);
            }
        }
        long step = step(high - low, stride, most);
        return between(low - Math.floorMod(low, step) + Math.floorMod(low, stride), high, step, stride);
    }

    /** In order, or none if some roll's totals have no end. */
    private static int[] possible(List<IntOdds> rolls) {
        return rolls.stream().allMatch(IntOdds::isComplete)
                ? rolls.stream()
                        .flatMap(odds -> odds.results().stream())
                        .mapToInt(Integer::intValue)
                        .sorted()
                        .distinct()
                        .toArray()
                : new int[0];
    }

    private static long step(long span, long stride, int most) {
        long totals = span / stride + 1;
        return stride * Scale.roundStep(Math.max(1, (double) totals / most)).longValue();
    }

    private static Bands between(long first, long last, long step, long stride) {
        List<Integer> starts = new ArrayList<>();
        for (long start = first; start <= last; start += step) {
            starts.add(Ints.saturatedCast(start));
        }
        return step == stride ? new Bands(starts, 1, 1) : new Bands(starts, step, stride);
    }

    int size() {
        return starts.size();
    }

    int start(int band) {
        return starts.get(band);
    }

    int end(int band) {
        return width == 1 || band == size() - 1 ? Ints.saturatedCast(start(band) + width - 1) : start(band + 1) - 1;
    }

    double middle(int band) {
        return start(band) + (width - stride) / 2.0;
    }
}
