package org.tabletoprules.core.solver.pool;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Coefficients;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Work;

/**
 * The sum of the best few dice of a pool, where best is highest or lowest.
 *
 * <p>It conditions on the worst kept face. The j dice that beat that face are all kept, and add up like ordinary dice;
 * the other kept dice show the face itself.
 */
public final class BestSums {
    private final List<Alike<Masses>> pool;
    private final int keep;
    private final boolean highest;
    private final long cap;
    private final Work work;
    private final double bits;

    public BestSums(List<Alike<Masses>> pool, int keep, boolean highest, long cap, Work work) {
        this.pool = pool;
        this.keep = keep;
        this.highest = highest;
        this.cap = cap;
        this.work = work;
        double allBits = 0;
        for (Alike<Masses> kind : pool) {
            allBits += kind.count() * Numbers.log2(kind.each().denominator());
        }
        this.bits = allBits;
    }

    /** The totals, with those from the cap up counted at the cap. A recurrence of the first kind of die saves work. */
    public Masses solve(Optional<Polynomial> recurrence) {
        long[] faces = FaceFold.facesOf(pool, work);
        work.foresee((double) faces.length * keep * Work.productCost(bits / 2, bits / 2));
        BigInteger known = BigInteger.ONE;
        BigInteger all = BigInteger.ONE;
        for (Alike<Masses> kind : pool) {
            known = known.multiply(Numbers.power(kind.each().known(), kind.count(), work));
            all = all.multiply(Numbers.power(kind.each().denominator(), kind.count(), work));
        }
        if (faces.length == 0 || faces[0] * keep >= cap) {
            return Masses.capped(Polynomial.ZERO, cap, known, all);
        }
        Polynomial first = pool.get(0).each().weights();
        if (pool.size() == 1 && FairBestSums.suits(first)) {
            return Masses.capped(
                    FairBestSums.below(cap, pool.get(0).count(), first, keep, highest, work), cap, known, all);
        }
        Span totals = new Span(faces[0] * keep, cap - 1);
        Coefficients sums = Coefficients.within(totals, (double) faces.length * keep, bits, work);
        for (long face : faces) {
            if (highest && face * keep >= cap) {
                break;
            }
            Polynomial part = pool.size() == 1 ? alike(face, recurrence) : mixed(face);
            work.multiply(part.size(), bits, 0);
            for (int i = 0; i < part.size(); i++) {
                sums.add(part.exponent(i), part.coefficient(i));
            }
        }
        return Masses.capped(sums.build(), cap, known, all);
    }

    /** The totals of like dice whose worst kept face is {@code face}, by Horner's rule in the better faces. */
    private Polynomial alike(long face, Optional<Polynomial> recurrence) {
        Masses die = pool.get(0).each();
        BigInteger worse = die.chanceOf(highest ? Span.upTo(face - 1) : Span.from(face + 1))
                .low();
        WorstKept weights =
                new WorstKept(pool.get(0).count(), keep, die.weights().at(face), worse, work);
        Polynomial better = keep == 1 ? Polynomial.ZERO : betterThan(face, die, false);
        Optional<Polynomial> numerator = recurrence
                .filter(divisor -> highest && better.size() > 4 * divisor.size())
                .map(divisor -> better.times(divisor, work))
                .filter(terms -> 2 * terms.size() < better.size());
        Polynomial totals = Polynomial.ZERO;
        for (int beating = keep - 1; beating >= 0; beating--) {
            long limit = better.isZero() ? cap : cap - beating * better.lowest();
            Polynomial product = totals.times(numerator.orElse(better), limit, work);
            totals = (numerator.isPresent() ? product.dividedBy(recurrence.orElseThrow(), limit, work) : product)
                    .plus(Polynomial.term(face * (keep - beating), weights.next(work)));
        }
        return totals.below(cap);
    }

    /** The worst kept face is this one when too few dice beat it to fill the keep, but enough reach it. */
    private Polynomial mixed(long face) {
        return tooFew(face, false).minus(tooFew(face, true));
    }

    /** The cases in which fewer dice than are kept beat the face, or reach it, with the keep filled up by that face. */
    private Polynomial tooFew(long face, boolean reach) {
        Polynomial[] byCount = new Polynomial[keep];
        Arrays.fill(byCount, Polynomial.ZERO);
        byCount[0] = Polynomial.ONE;
        // Totals only grow when the highest are kept, so those past the cap can go early.
        long limit = highest ? cap - face * keep : Span.ENDLESS;
        for (Alike<Masses> kind : pool) {
            long edge = !reach ? face : highest ? face - 1 : face + 1;
            BigInteger rest = kind.each()
                    .chanceOf(highest ? Span.upTo(edge) : Span.from(edge))
                    .low();
            Polynomial gains = keep == 1
                    ? Polynomial.ZERO
                    : betterThan(face, kind.each(), reach).shifted(-face);
            byCount = join(byCount, kind.count(), gains, rest, limit);
        }
        Polynomial sum = Polynomial.ZERO;
        for (Polynomial totals : byCount) {
            sum = sum.plus(totals);
        }
        return sum.shifted(face * keep).below(cap);
    }

    /** Adds like dice, each of which either gains or is one of the rest. */
    private Polynomial[] join(Polynomial[] byCount, int dice, Polynomial gains, BigInteger rest, long limit) {
        Polynomial[] joined = new Polynomial[keep];
        Arrays.fill(joined, Polynomial.ZERO);
        Polynomial power = Polynomial.ONE;
        BigInteger choices = BigInteger.ONE;
        for (int gaining = 0; gaining <= Math.min(dice, keep - 1) && !power.isZero(); gaining++) {
            power = gaining == 0 ? power : power.times(gains, limit, work);
            work.multiply(power.size(), bits / 2, bits / 2);
            Polynomial these = power.scaled(choices.multiply(Numbers.power(rest, (long) dice - gaining, work)));
            work.spend(5.0 * keep);
            double terms = 0;
            for (int before = 0; before + gaining < keep; before++) {
                joined[before + gaining] = joined[before + gaining].plus(byCount[before].times(these, limit, work));
                terms += joined[before + gaining].size();
                work.hold(terms, bits);
            }
            choices = Numbers.nextBinomial(choices, dice, gaining);
        }
        return joined;
    }

    private Polynomial betterThan(long face, Masses die, boolean orEqual) {
        long margin = orEqual ? 0 : 1;
        work.spend(2.0 * die.size());
        return die.weights().inside(highest ? Span.from(face + margin) : Span.upTo(face - margin));
    }
}
