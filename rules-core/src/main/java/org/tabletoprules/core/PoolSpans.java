package org.tabletoprules.core;

import java.util.List;
import java.util.function.Function;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Span;

/** Spans that hold how many dice a pool can keep, what each can show, and what each can score. */
record PoolSpans(Span size, Span faces, Span scores) {
    Span total() {
        return size.times(scores);
    }

    PoolSpans with(PoolSpans other) {
        return new PoolSpans(size.plus(other.size), faces.union(other.faces), scores.union(other.scores));
    }

    PoolSpans after(List<Modifier<Term>> modifiers, Function<Term, Span> spans, boolean exploding) {
        PoolSpans pool = this;
        for (Modifier<Term> modifier : modifiers) {
            Span number = modifier.number().map(spans).orElse(faces);
            if (modifier.phase() == Phase.KEEP && number.min() < 0) {
                throw Extent.negative(modifier.number().orElseThrow());
            }
            pool = pool.after(modifier, number, exploding);
        }
        return pool;
    }

    private PoolSpans after(Modifier<Term> modifier, Span number, boolean exploding) {
        return switch (modifier.kind()) {
            case REROLL, REROLL_ONCE -> scoring(scores.union(faces));
            case COMPOUND -> {
                Span added = exploding ? Span.from(faces.min()) : faces;
                yield new PoolSpans(size, added, added);
            }
            case EXPLODE, EXPLODE_ONCE, PENETRATE -> {
                Span most = modifier.cap() != Modifier.UNCAPPED
                        ? Span.point(modifier.cap())
                        : modifier.kind() == Kind.EXPLODE_ONCE ? size : Span.from(0);
                Span all = modifier.kind() == Kind.PENETRATE ? faces.plus(new Span(-1, 0)) : faces;
                yield new PoolSpans(exploding ? size.plus(new Span(0, most.max())) : size, all, scores.union(all));
            }
            case KEEP_HIGHEST, KEEP_LOWEST, KEEP_MIDDLE, DROP_HIGHEST, DROP_LOWEST ->
                new PoolSpans(Step.way(modifier.kind()).kept(size, number), faces, scores);
            case MIN, MAX -> scoring(scores.union(number));
            case COUNT, EVEN, ODD -> scoring(new Span(0, 1));
            case FAIL -> scoring(scores.plus(new Span(-1, 0)));
            case DEDUCT -> scoring(scores.union(Span.point(-1)));
            case SUBTRACT -> scoring(scores.union(faces.negated()));
        };
    }

    private PoolSpans scoring(Span others) {
        return new PoolSpans(size, faces, others);
    }
}
