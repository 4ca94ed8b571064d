package org.tabletoprules.core.game;

import java.math.BigInteger;
import java.util.Locale;
import org.immutables.value.Value;

/**
 * A rate or a mean from simulation, with its 95% confidence interval: Wilson's for a rate, the normal one for a mean.
 * The interval of a mean stops at 0 unless some run gave less. After {@link Simulation#minus} it is the
 * difference of two rates or two means.
 */
@Value.Immutable
public abstract sealed class Estimate permits ImmutableEstimate {
    private static final double Z = 1.959963984540054;

    enum Kind {
        RATE(100, "%.1f%% (%.1f%% to %.1f%%)"),
        MEAN(1, "%.2f (%.2f to %.2f)"),
        DIFFERENCE_OF_RATES(100, "%+.1f points (%+.1f to %+.1f)"),
        DIFFERENCE_OF_MEANS(1, "%+.2f (%+.2f to %+.2f)");

        private final int scale;
        private final String format;

        Kind(int scale, String format) {
            this.scale = scale;
            this.format = format;
        }
    }

    Estimate() {}

    @Value.Parameter
    public abstract double value();

    @Value.Parameter
    public abstract double low();

    @Value.Parameter
    public abstract double high();

    @Value.Parameter
    public abstract long runs();

    @Value.Parameter
    abstract Kind kind();

    /** Whether this is a share of the runs, which prints as a percentage. */
    public final boolean isRate() {
        return kind() == Kind.RATE;
    }

    /** Whether the number is in the confidence interval, ends included. A rate is from 0 to 1, not a percentage. */
    public final boolean contains(double number) {
        return low() <= number && number <= high();
    }

    static Estimate ofRate(long hits, long runs) {
        double rate = (double) hits / runs;
        double spread = Z * Z / runs;
        double centre = (rate + spread / 2) / (1 + spread);
        double margin = Math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
        return ImmutableEstimate.of(
                rate, hits == 0 ? 0 : centre - margin, hits == runs ? 1 : centre + margin, runs, Kind.RATE);
    }

    static Estimate ofMean(BigInteger sum, BigInteger squares, long runs, boolean anyNegative) {
        double mean = sum.doubleValue() / runs;
        double scatter =
                squares.multiply(BigInteger.valueOf(runs)).subtract(sum.pow(2)).doubleValue();
        double margin = runs == 1 ? Double.POSITIVE_INFINITY : Z * Math.sqrt(scatter / (runs - 1)) / runs;
        double low = anyNegative ? mean - margin : Math.max(0, mean - margin);
        return ImmutableEstimate.of(mean, low, mean + margin, runs, Kind.MEAN);
    }

    static Estimate ofDifferenceOfMeans(BigInteger sum, BigInteger squares, long runs) {
        Estimate mean = ofMean(sum, squares, runs, true);
        return ImmutableEstimate.of(mean.value(), mean.low(), mean.high(), runs, Kind.DIFFERENCE_OF_MEANS);
    }

    /** Bonett and Price's interval, which adds a pair that differs each way, so that runs which all agree leave some doubt. */
    static Estimate ofDifferenceOfRates(long net, long pairsThatDiffer, long runs) {
        double pairs = runs + 2.0;
        double centre = net / pairs;
        double margin = Z * Math.sqrt(((pairsThatDiffer + 2) / pairs - centre * centre) / pairs);
        return ImmutableEstimate.of(
                (double) net / runs,
                Math.max(-1, centre - margin),
                Math.min(1, centre + margin),
                runs,
                Kind.DIFFERENCE_OF_RATES);
    }

    /** Such as {@code 62.1% (61.1% to 63.0%)}. */
    @Override
    public final String toString() {
        int scale = kind().scale;
        return String.format(Locale.ROOT, kind().format, scale * value(), scale * low(), scale * high());
    }
}
