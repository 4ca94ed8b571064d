package org.tabletoprules.core;

/** A roller that repeats. It is SplitMix64, with Lemire's unbiased bounding of the upper 32 bits of each output. */
public final class SeededRoller extends Roller {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;
    private static final long LOW_HALF = 0xffffffffL;

    private final long seed;
    private long position;

    SeededRoller(long seed, long position) {
        if (position < 0) {
            throw new RulesException("a roller's position cannot be negative, got " + position);
        }
        this.seed = seed;
        this.position = position;
    }

    /** The seed that it was started from. */
    public long seed() {
        return seed;
    }

    /** How far along its sequence the roller is; {@link Roller#seeded(long, long)} resumes from here. */
    public long position() {
        return position;
    }

    @Override
    int draw(Drawable from) {
        long sides = from.sides();
        long product = next() * sides;
        while ((product & LOW_HALF) < sides && (product & LOW_HALF) < (1L << 32) % sides) {
            product = next() * sides;
        }
        return (int) (product >>> 32);
    }

    private long next() {
        long bits = seed + ++position * GAMMA;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return (bits ^ (bits >>> 31)) >>> 32;
    }

    @Override
    long mark() {
        return position;
    }

    @Override
    void rewind(long mark) {
        position = mark;
    }

    @Override
    public String toString() {
        return "Roller.seeded(" + seed + ", " + position + ")";
    }
}
