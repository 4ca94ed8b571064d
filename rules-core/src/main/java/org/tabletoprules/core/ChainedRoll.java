package org.tabletoprules.core;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.Wording;

/** A roll followed by a function. However long a chain of them grows, it is followed in a loop. */
// Each factory ties a link's types to those of its source, so the casts between links hold.
@SuppressWarnings("unchecked")
final class ChainedRoll<T> extends Roll<T> {
    private final Roll<?> source;
    private final Link link;

    private interface Link {
        /** The roll that follows a result. */
        Roll<?> after(Object result);

        Weights<?> weigh(Weights<?> results, Solving solving);
    }

    private record Mapping(Function<Object, ?> function) implements Link {
        @Override
        public Roll<?> after(Object result) {
            return constant(present(function.apply(result)));
        }

        @Override
        public Weights<?> weigh(Weights<?> results, Solving solving) {
            return results.map(result -> present(function.apply(result)), solving);
        }
    }

    private record Following(Function<Object, Roll<?>> next) implements Link {
        @Override
        public Roll<?> after(Object result) {
            return present(next.apply(result));
        }

        @Override
        public Weights<?> weigh(Weights<?> results, Solving solving) {
            return results.<Object>flatMap(result -> solving.weigh(after(result)), solving);
        }
    }

    private record Combining(Roll<?> other, BiFunction<Object, Object, ?> function) implements Link {
        @Override
        public Roll<?> after(Object result) {
            return other.map(second -> function.apply(result, second));
        }

        @Override
        public Weights<?> weigh(Weights<?> results, Solving solving) {
            return results.combine(solving.weigh(other), (a, b) -> present(function.apply(a, b)), solving);
        }
    }

    private ChainedRoll(Roll<?> source, Link link) {
        this.source = source.unwrapped();
        this.link = link;
    }

    static <S, T> Roll<T> mapping(Roll<S> source, Function<? super S, ? extends T> function) {
        return new ChainedRoll<>(source, new Mapping((Function<Object, ?>) requireNonNull(function)));
    }

    static <S, T> Roll<T> following(Roll<S> source, Function<? super S, ? extends Roll<? extends T>> next) {
        requireNonNull(next);
        return new ChainedRoll<>(source, new Following(result -> next.apply((S) result)));
    }

    static <S, U, T> Roll<T> combining(
            Roll<S> source, Roll<U> other, BiFunction<? super S, ? super U, ? extends T> function) {
        return new ChainedRoll<>(
                source, new Combining(requireNonNull(other), (BiFunction<Object, Object, ?>) requireNonNull(function)));
    }

    @Override
    T rollWith(Rolling rolling) {
        if (link instanceof Mapping mapping && !(source instanceof ChainedRoll<?>)) {
            return (T) present(mapping.function.apply(rolling.inner(source)));
        }
        Deque<Link> links = new ArrayDeque<>(4);
        Object result = rolling.inner(unwind(this, links));
        while (!links.isEmpty()) {
            Link next = links.pop();
            if (next instanceof Mapping mapping) {
                result = present(mapping.function.apply(result));
                continue;
            }
            if (next instanceof Following) {
                rolling.countChainedRoll();
            }
            result = rolling.inner(unwind(next.after(result), links));
        }
        return (T) result;
    }

    @Override
    Weights<T> weigh(Solving solving) {
        return (Weights<T>) link.weigh(
                source instanceof ChainedRoll<?> ? weighChainedSource(solving) : solving.weigh(source), solving);
    }

    /** Goes on from the longest start of the chain that has been solved. */
    private Weights<?> weighChainedSource(Solving solving) {
        Deque<ChainedRoll<?>> unsolved = new ArrayDeque<>();
        Roll<?> start = source;
        while (start instanceof ChainedRoll<?> chained && solving.remembered().recall(chained) == null) {
            unsolved.push(chained);
            start = chained.source;
        }
        Weights<?> weights = solving.weigh(start);
        for (ChainedRoll<?> next : unsolved) {
            weights = next.link.weigh(weights, solving);
            solving.remembered().keep(next, weights);
        }
        return weights;
    }

    @Override
    Law law(Solving solving) {
        return link instanceof Following
                ? Laws.mixture(
                        solving.weigh(source), result -> solving.law((Roll<Integer>) link.after(result)), solving)
                : super.law(solving);
    }

    /** Pushes the links of a chain, the first on top, and gives the roll that starts it. */
    private static Roll<?> unwind(Roll<?> roll, Deque<Link> links) {
        Roll<?> first = roll.unwrapped();
        while (first instanceof ChainedRoll<?> chained) {
            links.push(chained.link);
            first = chained.source;
        }
        return first;
    }

    @Override
    public String toString() {
        return "a function of " + Wording.brief(unwind(this, new ArrayDeque<>()));
    }
}
