package org.tabletoprules.core.solver.loop;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Work;

/** Solves sparse equations in whole numbers by Bareiss's elimination, which needs no common divisors. */
final class LinearSystem {
    private LinearSystem() {}

    /** Unknown i is {@code numerators.get(i) / determinant}. */
    record Solution(List<BigInteger> numerators, BigInteger determinant) {}

    /**
     * In each row the exponent is the column, and the column after the last holds the right-hand side. The diagonal
     * must dominate, as it does for a loop that ends, so that no pivot is 0.
     */
    static Solution solve(Polynomial[] rows, Work work) {
        int size = rows.length;
        List<List<Integer>> byFirstColumn = new ArrayList<>();
        for (int column = 0; column < size; column++) {
            byFirstColumn.add(new ArrayList<>());
        }
        for (int row = 0; row < size; row++) {
            byFirstColumn.get((int) rows[row].lowest()).add(row);
        }
        // A row that a step does not touch is left unscaled, and remembers the pivot that it was last scaled to.
        BigInteger[] scaledTo = new BigInteger[size];
        Arrays.fill(scaledTo, BigInteger.ONE);
        BigInteger pivot = BigInteger.ONE;
        double terms = 0;
        for (int column = 0; column < size; column++) {
            Polynomial pivotRow = rows[column].scaled(pivot).dividedExactlyBy(scaledTo[column]);
            rows[column] = pivotRow;
            pivot = pivotRow.coefficient(0);
            int bits = pivotRow.bits();
            terms += pivotRow.size();
            work.multiply(3.0 * pivotRow.size(), bits, pivot.bitLength());
            for (int row : byFirstColumn.set(column, List.of())) {
                if (row != column) {
                    work.multiply(3.0 * (rows[row].size() + pivotRow.size()), bits, pivot.bitLength());
                    terms -= rows[row].size();
                    rows[row] = rows[row]
                            .scaled(pivot)
                            .minus(pivotRow.scaled(rows[row].coefficient(0)))
                            .dividedExactlyBy(scaledTo[row]);
                    terms += rows[row].size();
                    scaledTo[row] = pivot;
                    byFirstColumn.get((int) rows[row].lowest()).add(row);
                }
            }
            work.hold(terms + column, bits);
        }
        return new Solution(substituteBack(rows, pivot, work), pivot);
    }

    private static List<BigInteger> substituteBack(Polynomial[] rows, BigInteger determinant, Work work) {
        int size = rows.length;
        BigInteger[] numerators = new BigInteger[size];
        for (int row = size - 1; row >= 0; row--) {
            Polynomial terms = rows[row];
            work.multiply(terms.size() + 3.0, terms.bits(), determinant.bitLength());
            BigInteger sum = terms.at(size).multiply(determinant);
            for (int i = 1; i < terms.size() && terms.exponent(i) < size; i++) {
                sum = sum.subtract(terms.coefficient(i).multiply(numerators[(int) terms.exponent(i)]));
            }
            numerators[row] = sum.divide(terms.coefficient(0));
        }
        return Arrays.asList(numerators);
    }
}
