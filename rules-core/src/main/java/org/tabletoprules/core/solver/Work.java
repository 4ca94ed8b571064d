package org.tabletoprules.core.solver;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** The meter of one question. A step is about a nanosecond; algorithms pay before they compute or allocate. */
public abstract class Work {
    /** The cost of finding or adding one entry of a hash table, with the allocation around it. */
    public static final int LOOKUP = 80;

    private static final int FIRST_PRECISION = 48;
    private static final int LAST_PRECISION = 1000;
    private static final int BYTES_PER_ENTRY = 80;

    private final double budget;
    private final double memory;
    private final Map<Object, Masses> truncated = new HashMap<>();
    private double spent;
    private int precision = FIRST_PRECISION;

    protected Work(long budget, long memory) {
        this.budget = (double) budget;
        this.memory = (double) memory;
    }

    public abstract RuntimeException tooMuchWork();

    public abstract RuntimeException tooMuchMemory();

    public abstract RuntimeException totalTooLarge();

    /** For a loop that reaches {@code state} and never ends from there. */
    public abstract RuntimeException endlessFrom(Object state);

    /** For a loop that keeps reaching new states without becoming all but sure to end. */
    public abstract RuntimeException noEndInSight(int states);

    /** Pays for steps about to be taken, and stops if the thread was interrupted. */
    public final void spend(double steps) {
        spent += steps;
        if (spent > budget) {
            throw tooMuchWork();
        }
        stopIfInterrupted();
    }

    /** Refuses at once what is sure to be refused later, when its steps are paid for one by one. */
    public final void foresee(double steps) {
        if (spent + steps > budget) {
            throw tooMuchWork();
        }
    }

    /** Pays for products of numbers of these sizes, each added to a sum. */
    public final void multiply(double times, double bits, double otherBits) {
        spend(times * productCost(bits, otherBits));
    }

    /** Pays for sums of numbers of this size. */
    public final void add(double times, double bits) {
        spend(times * sumCost(bits));
    }

    /** Pays for one greatest common divisor. */
    public final void reduce(double bits) {
        spend(100 + bits * (10 + bits / 24));
    }

    /** Checks that a table of numbers of this size fits. */
    public final void hold(double entries, double bits) {
        if (!fits(entries, bits)) {
            throw tooMuchMemory();
        }
    }

    public final boolean fits(double entries, double bits) {
        return bytes(entries, bits) <= memory;
    }

    public static double bytes(double entries, double bits) {
        return entries * (BYTES_PER_ENTRY + bits / 8);
    }

    public final double remaining() {
        return budget - spent;
    }

    /** An endless tail is cut where its chance is at most two to the minus this. */
    public final int precision() {
        return precision;
    }

    public final boolean isRefined() {
        return precision > FIRST_PRECISION;
    }

    /** Cuts tails further out from now on, by at least so many bits; false if they are as far out as they go. */
    public final boolean refine(int bits) {
        truncated.clear();
        precision += Math.max(bits, precision / 2);
        return precision <= LAST_PRECISION;
    }

    /** Each law's whole table at this precision, since nested tails would otherwise multiply their searches. */
    public final Map<Object, Masses> truncated() {
        return truncated;
    }

    public static double sumCost(double bits) {
        return 25 + 4 * (1 + bits / 64);
    }

    public static double productCost(double bits, double otherBits) {
        double words = 1 + bits / 64;
        double otherWords = 1 + otherBits / 64;
        return 25 + 5 * (words + otherWords) + words * otherWords;
    }

    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("stopped, because the thread was interrupted");
        }
    }
}
