package org.tabletoprules.strike.solving;

import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;

/** The meter of one question about a conflict or a chase. */
public final class OddsBudget {
    private final String question;
    private final Limits limits;
    private long spent;

    /** The question is named as in "solve this chase". */
    public OddsBudget(String question, Limits limits) {
        this.question = question;
        this.limits = limits;
    }

    /** Pays for steps about to be taken, and stops if the thread was interrupted. */
    public void spend(long steps) {
        spent += steps;
        if (spent > limits.oddsWork()) {
            throw refusal("work", limits.oddsWork(), "steps", "withOddsWork");
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("stopped, because the thread was interrupted");
        }
    }

    public long spent() {
        return spent;
    }

    /** Checks that a table fits. */
    public void hold(long entries, int bytesEach) {
        if (entries * bytesEach > limits.oddsMemory()) {
            throw refusal("memory", limits.oddsMemory(), "bytes", "withOddsMemory");
        }
    }

    private LimitException refusal(String what, long limit, String unit, String setter) {
        return new LimitException(String.format(
                Locale.ROOT,
                "it takes too much %s to %s: more than %,d %s; raise the limit with Limits.%s, or simulate with Simulation.of(game, policy)",
                what,
                question,
                limit,
                unit,
                setter));
    }
}
