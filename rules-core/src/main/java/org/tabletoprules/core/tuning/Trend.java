package org.tabletoprules.core.tuning;

import java.util.SortedMap;

/**
 * A straight line through the samples of a ladder's rungs, by weighted least squares.
 *
 * @param isFalling whether the samples show beyond doubt that the chance falls
 */
record Trend(double meanRung, double meanChance, double slope, boolean isFalling) {
    /** How far a ladder is taken to stray from a line, as a share of the distance from the target. */
    private static final double BEND = 0.15;

    static Trend of(SortedMap<Integer, Sample> tried, double target) {
        double weights = 0;
        double rungs = 0;
        double chances = 0;
        for (var each : tried.entrySet()) {
            double weight = weight(each.getValue(), target);
            weights += weight;
            rungs += weight * each.getKey();
            chances += weight * each.getValue().chance();
        }
        double spread = 0;
        double together = 0;
        for (var each : tried.entrySet()) {
            double weight = weight(each.getValue(), target);
            double offset = each.getKey() - rungs / weights;
            spread += weight * offset * offset;
            together += weight * offset * (each.getValue().chance() - chances / weights);
        }
        boolean isFalling = tried.size() > 1 && together < -3 * Math.sqrt(spread);
        return new Trend(rungs / weights, chances / weights, isFalling ? together / spread : 0, isFalling);
    }

    private static double weight(Sample sample, double target) {
        double error = Math.hypot(sample.error(target), BEND * (sample.chance() - target));
        return 1 / Math.max(1e-9, error * error);
    }

    double chanceAt(int rung) {
        return meanChance + slope * (rung - meanRung);
    }

    /** Where the line meets the target. One that is not falling meets it at an infinity. */
    double crossing(double target) {
        return isFalling
                ? meanRung + (target - meanChance) / slope
                : Math.copySign(Double.POSITIVE_INFINITY, meanChance - target);
    }
}
