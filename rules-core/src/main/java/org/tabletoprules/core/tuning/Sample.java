package org.tabletoprules.core.tuning;

/** A chance, and how many runs it rests on. */
record Sample(double chance, long runs) {
    static final Sample NONE = new Sample(0, 0);

    /** More runs than any search makes. */
    private static final long EXACT = 1L << 40;

    static Sample exact(double chance) {
        return new Sample(chance, EXACT);
    }

    boolean isExact() {
        return runs >= EXACT;
    }

    Sample plus(Sample other) {
        long all = runs + other.runs;
        return new Sample((chance * runs + other.chance * other.runs) / all, all);
    }

    boolean isSurelyAbove(double target) {
        return chance - 3 * error(target) >= target;
    }

    boolean isSurelyBelow(double target) {
        return chance + 3 * error(target) <= target;
    }

    /** The standard error, taken halfway to the target and padded, so that a few runs that all agree still leave doubt. */
    double error(double target) {
        double middle = (chance + target) / 2;
        return isExact() ? 0 : Math.sqrt((middle * (1 - middle) + 1.0 / runs) / runs);
    }
}
