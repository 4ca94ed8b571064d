package org.tabletoprules.core;

import com.google.common.primitives.Longs;
import org.immutables.value.Value;

/** How much one call may do. The standard limits are safe for text typed by strangers. */
@Value.Immutable
public abstract sealed class Limits permits ImmutableLimits {
    /** Parsing recurses once per bracket, so this keeps it within any thread's stack. */
    private static final int DEEPEST_NESTING = 100;

    /** Apart from this class, whose subclass it would otherwise load while it is itself loading. */
    private static final class Standard {
        static final Limits LIMITS = ImmutableLimits.builder().build();
    }

    Limits() {}

    /** The limits that apply where none are given. */
    public static Limits standard() {
        return Standard.LIMITS;
    }

    /** The characters in one piece of notation. */
    @Value.Default
    public int textLength() {
        return 1_000;
    }

    /** How deep brackets and signs may nest in notation; it can be raised to 100. */
    @Value.Default
    public int nesting() {
        return 50;
    }

    /** The faces drawn in one roll, rerolls and explosions included. */
    @Value.Default
    public int faces() {
        return 100_000;
    }

    /** The loop steps taken in one roll. */
    @Value.Default
    public int loopSteps() {
        return 100_000;
    }

    /** The work for one question about odds, in steps of very roughly a nanosecond. */
    @Value.Default
    public long oddsWork() {
        return 600_000_000;
    }

    /** The estimated bytes in any one table while finding odds. A few tables can be alive at once. */
    @Value.Default
    public long oddsMemory() {
        return 40_000_000;
    }

    /** With another {@link #textLength}, of at least 1. */
    public abstract Limits withTextLength(int characters);

    /** With another {@link #nesting}, from 1 to 100. */
    public abstract Limits withNesting(int depth);

    /** With another limit on {@link #faces}, of at least 1. */
    public abstract Limits withFaces(int faces);

    /** With another limit on {@link #loopSteps}, of at least 1. */
    public abstract Limits withLoopSteps(int steps);

    /** With another {@link #oddsWork}, of at least 1. */
    public abstract Limits withOddsWork(long steps);

    /** With another {@link #oddsMemory}, of at least 1. */
    public abstract Limits withOddsMemory(long bytes);

    @Value.Check
    void check() {
        if (Longs.min(textLength(), nesting(), faces(), loopSteps(), oddsWork(), oddsMemory()) < 1) {
            throw new RulesException("every limit must be at least 1, got " + this);
        }
        if (nesting() > DEEPEST_NESTING) {
            throw new RulesException("nesting can be at most " + DEEPEST_NESTING + ", got " + nesting());
        }
    }
}
