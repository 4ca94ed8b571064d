package org.tabletoprules.core.solver.law;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.solver.Meter.ample;
import static org.tabletoprules.core.solver.Tables.big;
import static org.tabletoprules.core.solver.Tables.chances;
import static org.tabletoprules.core.solver.Tables.exploding;
import static org.tabletoprules.core.solver.Tables.fair;
import static org.tabletoprules.core.solver.Tables.masses;
import static org.tabletoprules.core.solver.Tables.poly;
import static org.tabletoprules.core.solver.Tables.weights;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Bounds;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Meter;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.loop.StateGraph;
import org.tabletoprules.core.solver.pool.RankedSum;

/** What laws know of their endless tails. */
class LawsTest {
    private static final Law D4 = Laws.uniform(4);
    private static final Law D6_EXPLODING = exploding(6);

    private static Law best(int kept, List<Alike<Law>> pool) {
        return Laws.kept(pool, List.of(new Keep(Keep.Way.KEEP_HIGHEST, kept)), Optional.empty());
    }

    private static Law droppingOne(Masses die, Optional<Span> match) {
        Explosion explosion = new Explosion(die, die, Span.point(die.weights().highest()));
        return Laws.kept(new GrowingPool(3, explosion), List.of(new Keep(Keep.Way.DROP_LOWEST, 1)), match);
    }

    @Test
    void aTailIsCutSoonAfterItFallsBelowThePrecisionAndOnlyOnce() {
        Law heads = new GrowingPool(1, new Explosion(fair(2), fair(2), Span.point(2))).extra(ample());
        Meter meter = ample();
        // The first 32 values give 32 of the 48 bits, so it goes on to 1.05 * 48.
        Masses table = heads.clamped(Span.ALL, meter);
        assertThat(BigFraction.of(table.missing(), table.denominator())).isEqualTo(BigFraction.of(1, 1L << 51));
        assertThat(heads.clamped(Span.from(-5), meter)).isSameAs(table);
        assertThat(heads.clamped(Span.from(5), meter).value(0)).isEqualTo(5);
        meter.refine(0);
        assertThat(heads.clamped(Span.ALL, meter).size()).isBetween(72, 80);
    }

    @Test
    void aMagnitudeFollowsTheArithmeticOfItsParts() {
        // The die draws 6/5 faces on average. Three times that, rounded down, and 2 more, of up to 6 each, make 30.
        Map<Law, Integer> magnitudes = ImmutableMap.<Law, Integer>builder()
                .put(D6_EXPLODING, 30)
                .put(Laws.negated(D4), 4)
                .put(Laws.negated(D6_EXPLODING), 30)
                .put(Laws.sum(List.of(D6_EXPLODING, D4)), 34)
                .put(Laws.product(D6_EXPLODING, D4), 120)
                .put(Laws.quotient(D6_EXPLODING, D4), 30)
                .put(Laws.floored(D6_EXPLODING, 3), 30)
                .put(best(3, List.of(new Alike<>(3, D6_EXPLODING))), 90)
                .put(best(1, List.of(new Alike<>(2, D6_EXPLODING), new Alike<>(1, D4))), 64)
                .put(Laws.randomCount(D4, count -> D6_EXPLODING), 120)
                .put(Laws.mixture(weights(1, 2), pick -> pick == 1 ? D6_EXPLODING : D4, ample()), 30)
                .put(Laws.vouched(exploding(2), Span.ALL, D6_EXPLODING), 30)
                .put(droppingOne(fair(6), Optional.empty()), 90)
                .buildOrThrow();
        magnitudes.forEach(
                (law, magnitude) -> assertThat(law.magnitude(ample())).contains(big(magnitude)));
    }

    @Test
    void aMissingChanceWidensAMomentByHoeldersInequality() {
        Law law = Laws.vouched(Laws.table(new Masses(poly(1, 511, 512), big(1_024))), new Span(1, 2), D4);
        // The chance missing is under 2^-9, and values are at most 2: the mean may hide 2 / 2^6, and the square 4 /
        // 2^4.
        BigFraction low = BigFraction.of(1_535 - 32, 1_024);
        BigFraction high = BigFraction.of(1_535 + 32, 1_024);
        assertThat(Moments.mean(law, ample())).contains(Bounds.between(low, high));
        assertThat(Moments.variance(law, ample()))
                .contains(Bounds.between(
                        BigFraction.of(2_559 - 256, 1_024).subtract(high.pow(2)),
                        BigFraction.of(2_559 + 256, 1_024).subtract(low.pow(2))));
    }

    @Test
    void variancesAreExactWhereTheyAdd() {
        // An exploding d6 has the variance 266/25, and the better of two coins 3/16.
        Law coins = best(1, List.of(new Alike<>(2, Laws.uniform(2))));
        Law sum = Laws.sum(List.of(Laws.negated(new RepeatLaw(25, D6_EXPLODING)), D4, coins));
        assertThat(sum.variance(ample())).contains(BigFraction.of(266 * 16 + 20 + 3, 16));
        assertThat(sum.mean(ample())).contains(BigFraction.of(-105 * 4 + 10 + 7, 4));
    }

    @Test
    void aGeometricTailStartsLaterByWhatIsAddedOrDropped() {
        BigFraction sixth = BigFraction.of(1, 6);
        assertThat(D6_EXPLODING.tail()).contains(new GeometricTail(5, 6, sixth));
        assertThat(Laws.sum(List.of(D4, D6_EXPLODING)).tail()).contains(new GeometricTail(9, 6, sixth));
        assertThat(Laws.floored(D6_EXPLODING, 8).tail()).contains(new GeometricTail(8, 6, sixth));
        assertThat(Laws.sum(List.of(D6_EXPLODING, D6_EXPLODING)).tail()).isEmpty();
    }

    @Test
    void theMeanOfAKeepIsExactWithOneEndlessMemberOrFewTerms() {
        // Two exploding coins total 2 with chance 1/4, the one case in which a 3 is better, and 6 on average.
        Law twoCoins = Laws.sum(List.of(exploding(2), exploding(2)));
        assertThat(best(1, List.of(new Alike<>(1, twoCoins), new Alike<>(1, Laws.constant(3))))
                        .mean(ample()))
                .contains(BigFraction.of(25, 4));
        assertThat(best(1, List.of(new Alike<>(2, twoCoins))).mean(ample())).isEmpty();
        assertThat(best(1, List.of(new Alike<>(70, D6_EXPLODING), new Alike<>(70, exploding(2))))
                        .mean(Meter.ofSteps(1)))
                .isEmpty();
        assertThat(best(1, List.of(new Alike<>(1, exploding(71)), new Alike<>(1, exploding(72))))
                        .mean(Meter.ofSteps(1)))
                .isEmpty();
    }

    @Test
    void aGrowingPoolWithDropsKnowsItsLowestTotalAndWhetherItsCountEnds() {
        assertThat(droppingOne(fair(4), Optional.empty()).span()).isEqualTo(Span.from(2));
        assertThat(droppingOne(masses(-1, 1, 1, 1), Optional.empty()).span()).isEqualTo(Span.from(-3));
        assertThat(droppingOne(fair(4), Optional.of(Span.upTo(2))).span()).isEqualTo(new Span(0, 3));
        assertThat(droppingOne(fair(4), Optional.of(Span.from(2))).span()).isEqualTo(Span.from(0));
    }

    @Test
    void aTableWithinAWindowIsNotCopied() {
        Masses die = fair(4);
        assertThat(die.clamped(new Span(1, 4))).isSameAs(die);
        assertThat(chances(die.clamped(Span.from(2)))).isEqualTo(chances(masses(2, 2, 1, 1)));
        assertThat(chances(die.clamped(Span.upTo(3)))).isEqualTo(chances(masses(1, 1, 1, 2)));
    }

    @Test
    void aKeptTotalIsForgottenOnceTheDiceLeftCannotBringItIntoTheWindow() {
        Function<Boolean, RankedSum> bestThree = highestFirst ->
                RankedSum.ofValues(new Ranks(0, 3), 4, highestFirst, face -> face, new Span(1, 6), new Span(9, 12));
        RankedSum down = bestThree.apply(true);
        RankedSum up = bestThree.apply(false);
        RankedSum.Progress tooLow = down.step(down.start(), 3, 1);
        assertThat(tooLow).isEqualTo(new RankedSum.Progress(0, 9, true)).matches(down::isSettled);
        assertThat(down.step(tooLow, 2, 1)).isEqualTo(tooLow);
        assertThat(down.step(down.start(), 5, 1)).isEqualTo(new RankedSum.Progress(1, 5, false));
        assertThat(up.step(up.start(), 4, 1)).isEqualTo(new RankedSum.Progress(0, 12, true));
        assertThat(up.step(up.start(), 2, 2)).isEqualTo(new RankedSum.Progress(2, 2, false));
    }

    @Test
    void theLengthOfALoopHasAnExactVariance() {
        Law tosses = Laws.length(StateGraph.explore(0, state -> state < 0, state -> weights(0, -1), ample()), ample());
        assertThat(tosses.variance(ample())).contains(BigFraction.of(2));
        // Its fourth moment is under 24 * 2^4, whose fourth root is 4.4.
        assertThat(tosses.magnitude(ample())).contains(big(5));
    }
}
