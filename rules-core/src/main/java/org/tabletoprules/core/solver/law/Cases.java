package org.tabletoprules.core.solver.law;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.tabletoprules.core.solver.Coefficients;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/** Mixes whole tables that come one at a time, each with a weight. The weights need not add up to anything. */
public final class Cases {
    /** Tables wait until they take this much room, so that one which comes often is scaled only once. */
    private static final int MOST_WAITING_BYTES = 1 << 20;

    private final Work work;
    private final Coefficients values;
    private final List<Masses> waiting = new ArrayList<>();
    private final IdentityHashMap<Masses, BigInteger> weights = new IdentityHashMap<>();
    private double waitingBytes;
    /** The tables that no longer wait. Their weights add up to those of their cases, times the denominator. */
    private Masses mixed = Masses.none();

    public Cases(Work work) {
        this.work = work;
        this.values = Coefficients.sparse(work);
    }

    public void add(long value, BigInteger weight) {
        work.spend(Work.sumCost(weight.bitLength()) + Work.LOOKUP / 2.0);
        values.add(value, weight);
    }

    public void add(Masses table, BigInteger weight) {
        if (table.size() == 1) {
            add(table.value(0), weight);
        } else if (table.size() > 1) {
            work.spend(Work.sumCost(weight.bitLength()) + Work.LOOKUP);
            if (!weights.containsKey(table)) {
                waiting.add(table);
                waitingBytes +=
                        Work.bytes(table.size() + 1.0, table.denominator().bitLength());
            }
            weights.merge(table, weight, BigInteger::add);
            if (waitingBytes > MOST_WAITING_BYTES) {
                mixWaiting();
            }
        }
    }

    /** About how much memory this takes. */
    public double bytes() {
        return waitingBytes
                + values.bytes()
                + Work.bytes(mixed.size(), mixed.denominator().bitLength());
    }

    public Masses mix() {
        mixWaiting();
        Polynomial single = values.build();
        work.multiply(single.size(), single.bits(), mixed.denominator().bitLength());
        work.hold((double) single.size() + mixed.size(), mixed.denominator().bitLength());
        return WholeTables.inProportion(mixed.weights().plus(single.scaled(mixed.denominator())), work);
    }

    private void mixWaiting() {
        if (waiting.isEmpty()) {
            return;
        }
        BigInteger common = BigInteger.ONE;
        Span span = Span.point(waiting.get(0).value(0));
        double terms = 0;
        int weightBits = 0;
        for (Masses table : waiting) {
            common = Numbers.lcm(common, table.denominator(), work);
            span = span.union(new Span(table.value(0), table.value(table.size() - 1)));
            terms += table.size();
            weightBits = Math.max(weightBits, weightOf(table).bitLength());
        }
        Coefficients sums = Coefficients.within(span, terms, (double) common.bitLength() + weightBits, work);
        for (Masses table : waiting) {
            BigInteger factor = Numbers.quotient(common, table.denominator()).multiply(weightOf(table));
            work.multiply(table.size() + 4.0, table.denominator().bitLength(), factor.bitLength());
            for (int i = 0; i < table.size(); i++) {
                sums.add(table.value(i), table.weight(i).multiply(factor));
            }
        }
        Masses these = new Masses(sums.build(), common);
        mixed = mixed.size() == 0 ? these : mixed.withCase(these, BigInteger.ONE, BigInteger.ONE, work);
        waiting.clear();
        weights.clear();
        waitingBytes = 0;
    }

    private BigInteger weightOf(Masses table) {
        return weights.getOrDefault(table, BigInteger.ZERO);
    }
}
