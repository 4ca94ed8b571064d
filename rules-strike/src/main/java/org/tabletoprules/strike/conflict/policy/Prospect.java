package org.tabletoprules.strike.conflict.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tabletoprules.strike.conflict.engine.Side;

/** What the start of a round is worth to the side that plans, by how many opposing dice it will see. */
final class Prospect {
    /** Where a result leads, and how many dice are seen there whatever the plan. */
    record Link(Prospect prospect, int scouting) {
        double worth(int moreScouting) {
            return prospect.worths[Math.min(Side.MOST_SCOUTED, scouting + moreScouting)];
        }
    }

    /** A plan, with a link for each of {@link Chances#RESULTS}. */
    record Option(Chances chances, List<Link> links, int scouting) {
        void worths(double[] into) {
            for (int result = 0; result < into.length; result++) {
                into[result] = links.get(result).worth(scouting);
            }
        }
    }

    final double[] worths = new double[3];
    List<Option> options = new ArrayList<>();

    /** Its place on the stack of those that are being solved, or -1. */
    int place = -1;

    private final int[] best = new int[Chances.SIGHTS];

    /** The share of its worth that is left after a round. */
    private final double patience;

    Prospect(double patience) {
        this.patience = patience;
    }

    static Prospect ending(double worth) {
        Prospect ending = new Prospect(1);
        Arrays.fill(ending.worths, worth);
        return ending;
    }

    /** Settles prospects that lead to each other. All change at once, so that their order has no bearing on the result. */
    static void solve(List<Prospect> group) {
        while (sweep(group, true) > 2e-4) {
            for (int sweeps = 0; sweeps < 12; sweeps++) {
                sweep(group, false);
            }
        }
        group.forEach(prospect -> {
            prospect.options = List.of();
            prospect.place = -1;
        });
    }

    private static double sweep(List<Prospect> group, boolean replans) {
        List<double[]> fresh =
                group.stream().map(each -> each.revalued(replans)).toList();
        double change = 0;
        for (int i = 0; i < group.size(); i++) {
            for (int seen = 0; seen < 3; seen++) {
                change = Math.max(change, Math.abs(fresh.get(i)[seen] - group.get(i).worths[seen]));
                group.get(i).worths[seen] = fresh.get(i)[seen];
            }
        }
        return change;
    }

    private double[] revalued(boolean replans) {
        double[] bySight = new double[Chances.SIGHTS];
        double[] after = new double[Chances.RESULTS.size()];
        for (int number = 0; replans && number < options.size(); number++) {
            Option option = options.get(number);
            option.worths(after);
            for (int sight = 0; sight < bySight.length; sight++) {
                double worth = option.chances.weigh(sight, after);
                if (worth > bySight[sight]) {
                    bySight[sight] = worth;
                    best[sight] = number;
                }
            }
        }
        for (int sight = 0; !replans && sight < bySight.length; sight++) {
            Option option = options.get(best[sight]);
            option.worths(after);
            bySight[sight] = option.chances.weigh(sight, after);
        }
        double advanceSeen = 0;
        double defenseSeen = 0;
        double bothSeen = 0;
        for (int die = 1; die <= 6; die++) {
            advanceSeen += bySight[Chances.sight(die, 0)];
            defenseSeen += bySight[Chances.sight(0, die)];
            for (int other = 1; other <= 6; other++) {
                bothSeen += bySight[Chances.sight(die, other)];
            }
        }
        return new double[] {patience * bySight[0], patience * Math.max(advanceSeen, defenseSeen), patience * bothSeen};
    }
}
