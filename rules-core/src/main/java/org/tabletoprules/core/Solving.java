package org.tabletoprules.core;

import java.util.function.Supplier;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.text.Wording;

/** One question about odds: its meter, and the words for its refusals. */
final class Solving extends Work {

    private static final int RECALL_COST = 100;
    private static final String WAY_ROUND = ", ask about a smaller roll, or simulate it by rolling many times";

    private final Limits limits;
    private final Remembered remembered;
    private int depth;

    Solving(Limits limits) {
        super(limits.oddsWork(), limits.oddsMemory());
        this.limits = limits;
        this.remembered = new Remembered(limits);
    }

    Limits limits() {
        return limits;
    }

    /** Cuts tails further out, before answering again a question whose bounds were too wide. */
    void tighten() {
        tighten(0);
    }

    /** By at least so many bits. */
    void tighten(int bits) {
        if (!refine(bits)) {
            throw new LimitException("these odds cannot be bounded to within 1e-12, since too much depends on"
                    + " results without end or past an int; cap the roll with cappedAt, or simulate it");
        }
        remembered.clear();
    }

    /** The weights of a roll that is part of another. */
    <T> Weights<T> weigh(Roll<T> roll) {
        if (roll instanceof ConstantRoll<T>) {
            return weighAfresh(roll);
        }
        Roll<T> inner = roll.unwrapped();
        Weights<T> weights = remembered.recall(inner);
        spend(RECALL_COST);
        if (weights == null) {
            weights = weighAfresh(inner);
            remembered.keep(inner, weights);
        }
        return weights;
    }

    /** For a roll that is unlikely to come up again. Its parts are still remembered. */
    <T> Weights<T> weighAfresh(Roll<T> roll) {
        descend();
        Weights<T> weights = roll.weigh(this);
        depth--;
        return weights;
    }

    Law law(Roll<Integer> roll) {
        descend();
        Law law = roll.law(this);
        depth--;
        return law;
    }

    private void descend() {
        if (++depth > Rolling.DEEPEST) {
            throw LimitException.nestedTooDeep();
        }
        spend(200);
    }

    /** Lists cases one by one. If they are too many, the refusal names the calls that need no list. */
    <T> T listing(String cases, String instead, Supplier<T> list) {
        try {
            return list.get();
        } catch (LimitException tooMany) {
            throw new LimitException(
                    "listing " + cases + " is too much, so ask with " + instead + "; " + tooMany.getMessage());
        }
    }

    Remembered remembered() {
        return remembered;
    }

    Weights<Integer> table(Law law) {
        spend(1_000);
        return law.clamped(Span.ALL, this).toWeights(this);
    }

    @Override
    public RuntimeException tooMuchWork() {
        return new LimitException("these odds need more than the work budget of " + Wording.number(limits.oddsWork())
                + " steps; raise it with Limits.withOddsWork" + WAY_ROUND);
    }

    @Override
    public RuntimeException tooMuchMemory() {
        return new LimitException("these odds need a table larger than the memory budget of "
                + Wording.number(limits.oddsMemory()) + " bytes; raise it with Limits.withOddsMemory" + WAY_ROUND);
    }

    @Override
    public RuntimeException totalTooLarge() {
        return LimitException.totalPastInt();
    }

    @Override
    public RuntimeException endlessFrom(Object state) {
        return new RulesException("this loop cannot end once it reaches " + Wording.brief(state));
    }

    @Override
    public RuntimeException noEndInSight(int states) {
        return new LimitException("this loop is too large to solve: the budget ran out at "
                + Wording.number(states)
                + " states; check its end, keep less in its state, or raise the budget with Limits.withOddsWork"
                + " and Limits.withOddsMemory" + WAY_ROUND);
    }
}
