package org.tabletoprules.strike.conflict.solver;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.engine.Effects;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.RoundStart;
import org.tabletoprules.strike.conflict.words.RuleChange;

/**
 * What a goal reads of an outcome, found by trying it on every outcome up to far more Strikes than anyone survives.
 *
 * @param ownStrikes beyond this number, more Strikes make no difference to the goal
 * @param opponentStrikes likewise
 * @param hopelessFrom with this many Strikes that cannot be cleared, the goal is out of reach
 */
record GoalBounds(int ownStrikes, int opponentStrikes, int hopelessFrom, boolean likesConceding) {
    private static final int MORE_STRIKES = 20;

    static GoalBounds of(Predicate<? super ConflictOutcome> goal, Position root) {
        int most = MORE_STRIKES
                + Math.min(
                        MORE_STRIKES,
                        Math.max(root.first().strikes(), root.second().strikes()));
        int own = 0;
        int opposing = 0;
        int hopeless = 0;
        boolean likesConceding = false;
        for (ConflictOutcome kind : kinds(root)) {
            boolean[][] met = new boolean[most + 1][most + 1];
            for (int strikes = 0; strikes <= most; strikes++) {
                for (int theirs = 0; theirs <= most; theirs++) {
                    boolean isMet = goal.test(new ConflictOutcome.Builder()
                            .from(kind)
                            .strikes(strikes)
                            .opponentStrikes(theirs)
                            .build());
                    met[strikes][theirs] = isMet;
                    own = strikes > 0 && isMet != met[strikes - 1][theirs] ? Math.max(own, strikes) : own;
                    opposing = theirs > 0 && isMet != met[strikes][theirs - 1] ? Math.max(opposing, theirs) : opposing;
                    if (isMet) {
                        likesConceding |= kind.conceded();
                        hopeless = Math.max(
                                hopeless,
                                strikes == most
                                        ? Integer.MAX_VALUE
                                        : strikes + 1 + (kind.conceded() ? RoundStart.STRIKES_FORGIVEN : 0));
                    }
                }
            }
        }
        return new GoalBounds(
                likesConceding ? Math.max(own + RoundStart.STRIKES_FORGIVEN, 1) : own,
                opposing,
                hopeless,
                likesConceding);
    }

    private static List<ConflictOutcome> kinds(Position root) {
        int extras = (int) Effects.openTo(root, 1)
                .filter(effect -> wordOf(effect) instanceof RuleChange.ExtraConcession)
                .count();
        List<ConflictOutcome> kinds = new ArrayList<>();
        for (int personal = 0; personal <= root.first().members().size(); personal++) {
            for (int extra = 0; extra <= extras; extra++) {
                ConflictOutcome.Builder kind = new ConflictOutcome.Builder()
                        .strikes(0)
                        .opponentStrikes(0)
                        .personalConcessions(personal)
                        .extraConcessions(extra)
                        .owesConcessions(true);
                kinds.add(kind.result(ConflictResult.LOSS).conceded(true).build());
                kinds.add(kind.conceded(false).build());
                kinds.add(kind.result(ConflictResult.WIN).build());
                kinds.add(kind.result(ConflictResult.DOUBLE_TIE).build());
            }
        }
        return kinds;
    }
}
