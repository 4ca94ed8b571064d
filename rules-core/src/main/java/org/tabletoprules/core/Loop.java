package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.Predicate;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.loop.StateGraph;
import org.tabletoprules.core.text.Wording;

/**
 * A roll that steps from state to state until it reaches an end, which is its result.
 *
 * <p>Its odds are exact if it reaches finitely many states, cycles included, and bounded if it reaches ever more but is
 * soon all but sure to end. A loop that may run for ever is refused.
 */
public final class Loop<T> extends Roll<T> {
    private final Unfinished<T> steps;
    private final Predicate<? super T> isEnd;

    /** A loop that still needs its end. */
    public static final class Unfinished<T> {
        private final T start;
        private final Function<? super T, ? extends Roll<? extends T>> step;

        Unfinished(T start, Function<? super T, ? extends Roll<? extends T>> step) {
            this.start = requireNonNull(start);
            this.step = requireNonNull(step);
        }

        /** Ends at the first state that passes, which may be the start. */
        public Loop<T> until(Predicate<? super T> isEnd) {
            return new Loop<>(this, isEnd);
        }

        @Override
        public String toString() {
            return "a loop from " + Wording.brief(start) + " that needs its until(..)";
        }
    }

    /** A state whose step takes far longer than its dice do. The work budget counts it, so a refusal stays quick. */
    public interface Costly {
        /** In the steps of {@link Limits#oddsWork}. */
        int stepCost();
    }

    private record Run<T>(T end, int steps) {}

    private Loop(Unfinished<T> steps, Predicate<? super T> isEnd) {
        this.steps = steps;
        this.isEnd = requireNonNull(isEnd);
    }

    /** The number of steps taken. */
    public IntRoll length() {
        return IntRoll.computed(new Length());
    }

    @Override
    T rollWith(Rolling rolling) {
        return run(rolling).end;
    }

    @Override
    Weights<T> weigh(Solving solving) {
        return graph(solving).endings(solving);
    }

    private Run<T> run(Rolling rolling) {
        T state = steps.start;
        int taken = 0;
        for (; !isEnd.test(state); taken++) {
            rolling.countLoopStep();
            state = rolling.inner(stepFrom(state));
        }
        return new Run<>(state, taken);
    }

    private StateGraph<T> graph(Solving solving) {
        return StateGraph.explore(steps.start, isEnd, state -> weighStep(state, solving), solving);
    }

    private Weights<? extends T> weighStep(T state, Solving solving) {
        if (state instanceof Costly costly) {
            solving.spend(Math.max(0, costly.stepCost()));
        }
        Roll<? extends T> step = stepFrom(state).unwrapped();
        // A function of the state is new at every state, and would only crowd out the dice beneath it.
        return step instanceof ChainedRoll<?> ? solving.weighAfresh(step) : solving.weigh(step);
    }

    private Roll<? extends T> stepFrom(T state) {
        return present(steps.step.apply(state));
    }

    @Override
    public String toString() {
        return "a loop from " + Wording.brief(steps.start);
    }

    private final class Length extends LawRoll {
        @Override
        Integer rollWith(Rolling rolling) {
            return run(rolling).steps;
        }

        @Override
        Law law(Solving solving) {
            return Laws.length(graph(solving), solving);
        }

        @Override
        public String toString() {
            return "the length of " + Loop.this;
        }
    }
}
