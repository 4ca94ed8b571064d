package org.tabletoprules.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.solver.Meter.assertCosts;
import static org.tabletoprules.core.solver.Meter.assertForesees;
import static org.tabletoprules.core.solver.Meter.assertHolds;
import static org.tabletoprules.core.solver.Meter.costOf;
import static org.tabletoprules.core.solver.Tables.big;
import static org.tabletoprules.core.solver.Tables.masses;
import static org.tabletoprules.core.solver.Tables.poly;
import static org.tabletoprules.core.solver.Tables.terms;
import static org.tabletoprules.core.solver.Tables.weights;
import static org.tabletoprules.core.solver.Work.LOOKUP;
import static org.tabletoprules.core.solver.Work.productCost;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.solver.law.Moments;

/** What tables of chances pay, and how much room they ask for. */
class TableCostTest {
    private static final Masses THIRDS = masses(1, 1, 2, 3);
    private static final Masses QUARTERS = masses(3, 1, 3);

    @Test
    void termsFarApartGoInAHashTableAndPayToBeFound() {
        assertCosts(0, work -> Coefficients.within(new Span(5, 24), 2, 0, work));
        assertCosts(2 * LOOKUP, work -> Coefficients.within(new Span(5, 25), 2, 0, work));
        Polynomial wide = poly(0, 1, 1L << 47, 1);
        assertCosts(3 * LOOKUP, work -> wide.mapExponents(exponent -> 100 * exponent, work));
        assertHolds(2 * 2, 48 / 2.0, work -> wide.mapExponents(exponent -> 100 * exponent, work));
    }

    @Test
    void listingATablePaysForEachEntry() {
        assertCosts(3 * LOOKUP, work -> Masses.of(weights(1, 2, 2, 5), Integer::longValue, work));
        assertCosts(3 * LOOKUP, work -> weights(1, 2, 2, 5).map(value -> 0, work));
        assertCosts(3 * LOOKUP, THIRDS::toWeights);
        assertHolds(3, 3, THIRDS::toWeights);
        assertCosts(3 * 10, work -> Laws.table(THIRDS).clamped(Span.ALL, work));
        assertThat(weights(1, 2, 2, 5).bytes()).isEqualTo(Work.bytes(2 * 3, 3 / 2.0));
    }

    @Test
    void aFairDieListsOnlyTheFacesAskedAbout() {
        Consumer<Work> middle = work -> assertThat(
                        terms(Laws.uniform(1_000).clamped(new Span(3, 6), work).weights()))
                .isEqualTo(terms(poly(3, 3, 1, 1, 995)));
        assertCosts(4 * 10, middle);
        assertHolds(4, 0, middle);
    }

    @Test
    void combiningPaysForEachPair() {
        Consumer<Work> product = work -> THIRDS.combine(QUARTERS, (a, b) -> a * b, new Span(4, 9), work);
        assertCosts(6 * productCost(3, 3), product);
        assertHolds(6, 3 + 3, product);
        assertForesees(0, 2 * 6 * LOOKUP, work -> weights(1, 2, 3).combine(weights(1, 2), Integer::sum, work));
    }

    @Test
    void aFurtherCasePaysToBringBothOverOneDenominator() {
        // Sixths and twentieths meet at sixtieths, by the factors 10 and 3 * 3.
        Consumer<Work> merge = work -> assertThat(
                        terms(THIRDS.withCase(QUARTERS, big(3), big(5), work).weights()))
                .isEqualTo(terms(poly(1, 10, 20, 30 + 9, 27)));
        assertCosts(costOf(work -> Numbers.lcm(big(6), big(20), work)) + (3 + 2) * productCost(3, 4), merge);
        assertHolds(4, 6, merge);
    }

    @Test
    void aFollowingRollPaysToRescaleWhatCameBefore() {
        Consumer<Work> chain =
                work -> weights(2, 3, 3).flatMap(sides -> sides == 2 ? weights(1, 2) : weights(1, 2, 3), work);
        double halves = 2 * (LOOKUP + productCost(1, 2));
        double toSixths = costOf(work -> Numbers.lcm(big(2), big(3), work)) + 2 * productCost(2 + 3, 2);
        assertCosts(halves + toSixths + 3 * (LOOKUP + productCost(3, 2)), chain);
        assertHolds(2 * 3, 5 / 2.0, chain);
    }

    @Test
    void aMixturePaysForEachCase() {
        Consumer<Work> mixture = work -> Laws.mixture(weights(2, 4, 6), Laws::uniform, work);
        assertCosts(3 * 4 * LOOKUP, mixture);
        assertHolds(3 * 4, 0, mixture);
    }

    @Test
    void theMomentsOfATablePayForEachEntryAndNoReduction() {
        assertCosts(3 * (10 + 3 * productCost(2, 0)), work -> Moments.mean(Laws.table(THIRDS), work));
        assertCosts(3 * (10 + 5 * productCost(2, 0)), work -> Moments.variance(Laws.table(THIRDS), work));
    }
}
