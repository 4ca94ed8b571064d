package org.tabletoprules.core.solver.pool;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Numbers;
import org.tabletoprules.core.solver.PowerSums;
import org.tabletoprules.core.solver.Work;

/** The {@link PowerSums} of the best few dice of a pool. Like {@link BestSums}, it conditions on the worst kept face. */
public final class BestPowerSums {
    private final List<Alike<Masses>> pool;
    private final int keep;
    private final Work work;

    private BestPowerSums(List<Alike<Masses>> pool, int keep, Work work) {
        this.pool = pool;
        this.keep = keep;
        this.work = work;
    }

    public static PowerSums.Share of(List<Alike<Masses>> pool, int keep, boolean highest, Work work) {
        return highest
                ? new BestPowerSums(pool, keep, work).ofHighest()
                : new BestPowerSums(Alike.map(pool, Masses::negated), keep, work)
                        .ofHighest()
                        .negated();
    }

    private PowerSums.Share ofHighest() {
        BigInteger all = BigInteger.ONE;
        BigInteger[] rest = new BigInteger[pool.size()];
        PowerSums[] better = new PowerSums[pool.size()];
        for (int kind = 0; kind < pool.size(); kind++) {
            Masses die = pool.get(kind).each();
            all = all.multiply(Numbers.power(die.denominator(), pool.get(kind).count(), work));
            rest[kind] = die.known();
            better[kind] = PowerSums.NONE;
        }
        long[] faces = FaceFold.facesOf(pool, work);
        work.foresee((double) faces.length * keep * Work.productCost(all.bitLength(), 0));
        PowerSums sums = PowerSums.NONE;
        for (int place = faces.length - 1; place >= 0; place--) {
            long face = faces[place];
            PowerSums tooFewBeat = tooFew(face, better, rest);
            for (int kind = 0; kind < pool.size(); kind++) {
                BigInteger weight = pool.get(kind).each().weights().at(face);
                better[kind] = better[kind].and(PowerSums.of(face, weight));
                rest[kind] = rest[kind].subtract(weight);
            }
            sums = sums.and(tooFewBeat).and(tooFew(face, better, rest).scaled(BigInteger.ONE.negate()));
        }
        return new PowerSums.Share(sums, all);
    }

    /** The cases in which fewer dice than are kept are among the better ones, with the keep filled up by the face. */
    private PowerSums tooFew(long face, PowerSums[] better, BigInteger[] rest) {
        PowerSums lessFace = PowerSums.of(-face, BigInteger.ONE);
        List<PowerSums> byCount = List.of(PowerSums.of(face * keep, BigInteger.ONE));
        int last = pool.size() - 1;
        for (int kind = 0; kind < last; kind++) {
            byCount = join(byCount, pool.get(kind).count(), better[kind].plusIndependent(lessFace, work), rest[kind]);
        }
        return close(byCount, pool.get(last).count(), better[last].plusIndependent(lessFace, work), rest[last]);
    }

    /** Adds like dice, each of which either gains or is one of the rest. */
    private List<PowerSums> join(List<PowerSums> byCount, int dice, PowerSums gain, BigInteger rest) {
        List<PowerSums> joined = new ArrayList<>(Collections.nCopies(keep, PowerSums.NONE));
        PowerSums power = PowerSums.ZERO;
        BigInteger choices = BigInteger.ONE;
        for (int gaining = 0; gaining <= Math.min(dice, keep - 1); gaining++) {
            BigInteger others = choices.multiply(Numbers.power(rest, (long) dice - gaining, work));
            PowerSums these = power.plusIndependent(PowerSums.of(0, others), work);
            for (int before = 0; before < Math.min(byCount.size(), keep - gaining); before++) {
                joined.set(
                        before + gaining,
                        joined.get(before + gaining).and(byCount.get(before).plusIndependent(these, work)));
            }
            power = power.plusIndependent(gain, work);
            choices = Numbers.nextBinomial(choices, dice, gaining);
        }
        return joined;
    }

    /** As {@link #join} for the last kind, where all the counts are added up, by Horner's rule in the gain. */
    private PowerSums close(List<PowerSums> byCount, int dice, PowerSums gain, BigInteger rest) {
        int most = Math.min(dice, keep - 1);
        PowerSums earlier = PowerSums.NONE;
        PowerSums sum = PowerSums.NONE;
        BigInteger others = Numbers.binomial(dice, most, work);
        for (int gaining = most, before = 0; gaining >= 0; gaining--) {
            for (; before < Math.min(byCount.size(), keep - gaining); before++) {
                earlier = earlier.and(byCount.get(before));
            }
            work.multiply(
                    4,
                    others.bitLength(),
                    Math.max(rest.bitLength(), earlier.weight().bitLength()));
            sum = sum.plusIndependent(gain, work).and(earlier.scaled(others));
            others = others.multiply(rest.multiply(BigInteger.valueOf(gaining)))
                    .divide(BigInteger.valueOf(dice - gaining + 1L));
        }
        BigInteger neverKept = Numbers.power(rest, (long) dice - most, work);
        work.multiply(3, sum.weight().bitLength(), neverKept.bitLength());
        return sum.scaled(neverKept);
    }
}
