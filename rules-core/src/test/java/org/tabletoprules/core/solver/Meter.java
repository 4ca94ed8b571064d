package org.tabletoprules.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.function.Consumer;

/** A budget that a test can read, and whose refusals are single words. */
public final class Meter extends Work {
    private static final long AMPLE = 1_000_000_000;

    private final long steps;

    Meter(long steps, long bytes) {
        super(steps, bytes);
        this.steps = steps;
    }

    public static Meter ample() {
        return ofSteps(AMPLE);
    }

    public static Meter ofSteps(long steps) {
        return new Meter(steps, AMPLE);
    }

    public static Meter ofBytes(long bytes) {
        return new Meter(AMPLE, bytes);
    }

    public double spent() {
        return steps - remaining();
    }

    public static double costOf(Consumer<Work> job) {
        Meter meter = ample();
        job.accept(meter);
        return meter.spent();
    }

    /** The price of one greatest common divisor. */
    public static double reducing(double bits) {
        return costOf(work -> work.reduce(bits));
    }

    public static void assertCosts(double steps, Consumer<Work> job) {
        assertThat(costOf(job)).isCloseTo(steps, within(1e-5));
    }

    /** The job runs with room for this table, and is refused with a byte less. */
    public static void assertHolds(double entries, double bits, Consumer<Work> job) {
        long room = (long) Math.ceil(bytes(entries, bits));
        job.accept(ofBytes(room));
        assertThatThrownBy(() -> job.accept(ofBytes(room - 1))).hasMessage("memory");
    }

    /** Having paid so much, the job goes on only if it can afford what it foresees. */
    public static void assertForesees(double paid, double foreseen, Consumer<Work> job) {
        long needed = (long) Math.ceil(paid + foreseen);
        Meter tooSmall = ofSteps(needed - 1);
        assertThatThrownBy(() -> job.accept(tooSmall)).hasMessage("work");
        assertThat(tooSmall.spent()).isCloseTo(paid, within(1e-5));
        Meter enough = ofSteps(needed);
        assertThatThrownBy(() -> job.accept(enough)).hasMessage("work");
        assertThat(enough.spent()).isGreaterThan(paid + 1);
    }

    @Override
    public RuntimeException tooMuchWork() {
        return new IllegalStateException("work");
    }

    @Override
    public RuntimeException tooMuchMemory() {
        return new IllegalStateException("memory");
    }

    @Override
    public RuntimeException totalTooLarge() {
        return new IllegalStateException("total");
    }

    @Override
    public RuntimeException endlessFrom(Object state) {
        return new IllegalStateException("endless from " + state);
    }

    @Override
    public RuntimeException noEndInSight(int states) {
        return new IllegalStateException("no end in " + states);
    }
}
