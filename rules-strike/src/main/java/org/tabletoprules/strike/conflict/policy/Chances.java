package org.tabletoprules.strike.conflict.policy;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableList;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.engine.Judge;
import org.tabletoprules.strike.conflict.engine.Totals;

/** The chance of each result of a round together with each sight of the opposing dice. */
@SuppressWarnings("EnumOrdinal")
final class Chances {
    static final ImmutableList<ConflictResult> RESULTS = ImmutableList.copyOf(ConflictResult.values());
    static final int SIGHTS = 49;

    private record Round(Judge judge, Totals totals) {}

    private static final LoadingCache<Round, Chances> KNOWN =
            CacheBuilder.newBuilder().maximumSize(4_000).build(CacheLoader.from(Chances::new));

    private final float[] chances = new float[SIGHTS * RESULTS.size()];

    private Chances(Round round) {
        round.totals.forEachThrow((advance, defense, opposingAdvance, opposingDefense, chance) -> {
            int result = round.judge
                    .verdict(advance, defense, opposingAdvance, opposingDefense)
                    .result()
                    .ordinal();
            int one = sight(opposingAdvance - round.totals.opposingAdvance().bonus(), 0);
            int other =
                    sight(0, opposingDefense - round.totals.opposingDefense().bonus());
            for (int sight : new int[] {0, one, other, one + other}) {
                chances[sight * RESULTS.size() + result] += (float) chance;
            }
        });
    }

    /** It takes no notice of opposing dice that are already seen. */
    static Chances of(Judge judge, Totals totals) {
        return KNOWN.getUnchecked(new Round(
                judge,
                new Totals(
                        totals.advance(),
                        totals.defense(),
                        totals.opposingAdvance().showing(0),
                        totals.opposingDefense().showing(0))));
    }

    /** A die that is not seen is 0. */
    static int sight(int advanceDie, int defenseDie) {
        return 7 * advanceDie + defenseDie;
    }

    /** The mean worth of the results with this sight, times the chance of the sight. */
    double weigh(int sight, double[] worths) {
        int at = sight * worths.length;
        return chances[at] * worths[0]
                + chances[at + 1] * worths[1]
                + chances[at + 2] * worths[2]
                + chances[at + 3] * worths[3]
                + chances[at + 4] * worths[4];
    }

    double mean(int sight, double[] worths) {
        return weigh(sight, worths) / weigh(sight, new double[] {1, 1, 1, 1, 1});
    }
}
