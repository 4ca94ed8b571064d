package org.tabletoprules.strike.solving;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.IntRoll;
import org.tabletoprules.core.Roll;

/** Turns a mixed strategy into a roll. */
public final class Shares {
    private static final int DIGITS = 8;
    private static final IntRoll DIGIT = Dice.of(1, 10);

    private Shares() {}

    /** Each option as often as its share of the sum. */
    public static Roll<String> drawn(Map<String, Double> shares) {
        double[] widths = Doubles.toArray(shares.values());
        return drawn(
                List.copyOf(shares.keySet()), widths, 0, Arrays.stream(widths).sum(), DIGITS);
    }

    /** Narrows a point down a decimal digit at a time until it lies within one share, so that its odds stay cheap. */
    private static Roll<String> drawn(List<String> options, double[] shares, double from, double width, int digits) {
        int option = 0;
        double end = shares[0];
        while (end <= from && option < shares.length - 1) {
            end += shares[++option];
        }
        return from + width <= end || digits == 0 || option == shares.length - 1
                ? Roll.constant(options.get(option))
                : DIGIT.flatMap(
                        digit -> drawn(options, shares, from + (digit - 1) * width / 10, width / 10, digits - 1));
    }
}
