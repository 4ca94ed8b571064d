package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Where faces come from. This is the one mutable thing in the library: use one per thread.
 *
 * <p>Faces are drawn in a fixed order: terms left to right; within a term the whole pool first, then each die's rerolls
 * and explosions to their end, left to right. A roll that is refused leaves a seeded or typed roller as it was.
 */
public abstract sealed class Roller permits GeneratorRoller, SeededRoller, TypedRoller {
    Roller() {}

    /** Fresh randomness, not fit for secrets. Unlike other rollers, this one may be shared between threads. */
    public static Roller fresh() {
        return GeneratorRoller.FRESH;
    }

    /** The same faces for the same seed, on every JDK and in every release. */
    public static SeededRoller seeded(long seed) {
        return new SeededRoller(seed, 0);
    }

    /** Resumes a seeded roller from the {@link SeededRoller#position} that it reported. */
    public static SeededRoller seeded(long seed, long position) {
        return new SeededRoller(seed, position);
    }

    /**
     * Faces from a real table or a test. A 0 on a d10 reads as 10. Those that a roll does not use wait for the next: see
     * {@link TypedRoller#leftOver}.
     */
    public static TypedRoller typed(int... faces) {
        return new TypedRoller(faces.clone());
    }

    /** As {@link #typed(int...)}. */
    public static TypedRoller typed(List<Integer> faces) {
        return new TypedRoller(Ints.toArray(faces));
    }

    /** Draws each face with one call of {@code nextInt(sides)}. */
    public static Roller of(RandomGenerator generator) {
        return new GeneratorRoller(requireNonNull(generator));
    }

    /** The side that comes up, counting from 0. */
    abstract int draw(Drawable from);

    abstract long mark();

    /** Goes back to a mark, if it can. */
    abstract void rewind(long mark);
}
