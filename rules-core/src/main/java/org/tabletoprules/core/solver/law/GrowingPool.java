package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.Work;

/**
 * A pool in which each explosion is a new die like any other.
 *
 * <p>Each of the first dice leads to exactly one face that stops. So the pool is that many dice among the stopping
 * faces, and a negative binomial number of extra dice among the exploding ones.
 */
public record GrowingPool(int count, Explosion die) {
    Polynomial stopping() {
        return die.stopping(die.later());
    }

    Polynomial exploding() {
        return die.exploding(die.later());
    }

    BigInteger sides() {
        return die.later().denominator();
    }

    /** The pool, given how many dice exploded. */
    public List<Alike<Law>> withExtra(int extra) {
        return List.of(
                new Alike<>(
                        count, new TableLaw(new Masses(stopping(), stopping().sum()))),
                new Alike<>(
                        extra, new TableLaw(new Masses(exploding(), exploding().sum()))));
    }

    /** How many dice explode. */
    public Law extra(Work work) {
        return new ExplodingLaw(count, die, Optional.of(die.on()), work);
    }

    /** The cases with fewer than {@code limit} extra dice; the others are missing. */
    Masses withFewerExtra(long limit, List<Keep> keeps, Optional<Span> match, Span window, Work work) {
        Weights<Integer> extras = extra(work)
                .clamped(Span.upTo(Math.max(limit, 0)), work)
                .inside(Span.upTo(limit - 1))
                .toWeights(work);
        return MixtureLaw.of(extras, extra -> Laws.kept(withExtra(extra), keeps, match), work)
                .clamped(window, work);
    }

    /** What one die may score. */
    Span scores(Optional<Span> match) {
        Polynomial faces = die.later().weights();
        return match.isPresent() ? new Span(0, 1) : new Span(faces.lowest(), faces.highest());
    }

    /** What the kept dice may score, if some step keeps at most so many. */
    Span keptScores(List<Keep> keeps, Optional<Span> match) {
        return scores(match)
                .times(new Span(
                        Ranks.of(keeps, count).size(),
                        Ranks.of(keeps, Integer.MAX_VALUE).size()));
    }

    /** From this size on, a further die changes what the steps leave in a regular way. */
    static int regularSize(List<Keep> keeps) {
        return (int) Math.min(
                Integer.MAX_VALUE / 4, keeps.stream().mapToLong(Keep::amount).sum());
    }
}
