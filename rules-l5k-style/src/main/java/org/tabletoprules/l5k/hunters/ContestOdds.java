package org.tabletoprules.l5k.hunters;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.l5k.KeepOutcome;
import org.tabletoprules.l5k.KeepResult;
import org.tabletoprules.l5k.KeepRoll;

/**
 * A contest with both rolls of a round taken in one step, so that no total enters a state. {@link HuntContest#rolled}
 * judges them, as in play. A step for each roll is too large to solve between two hunters, whose totals have no end.
 */
final class ContestOdds {
    private static final KeepResult FAILURE = KeepResult.of(0, KeepOutcome.FAILURE, false);

    private final Policy<HuntContest> policy;

    /** Rounds that differ only in the Willpower left share one roll, which is then solved once. */
    private final Map<List<KeepRoll>, Roll<HuntContest.Verdict>> verdicts = new HashMap<>();

    private ContestOdds(Policy<HuntContest> policy) {
        this.policy = policy;
    }

    static Odds<String> of(HuntContest start, Policy<HuntContest> policy, Limits limits) {
        return Roll.iterate(start, new ContestOdds(policy)::step)
                .until(HuntContest::isOver)
                .map(last -> last.ending().orElseThrow())
                .odds(limits);
    }

    private Roll<HuntContest> step(HuntContest contest) {
        if (!contest.choices().isEmpty()) {
            return policy.choose(contest, contest.choices().get(0)).map(contest::after);
        }
        if (contest.firstResult().isPresent()) {
            return merged(OptionalInt.of(contest.firstResult().get().total()), contest.secondRoll())
                    .map(contest::rolled);
        }
        return verdicts.computeIfAbsent(List.of(contest.firstRoll(), contest.secondRoll()), rolls -> round(contest))
                .map(contest::nextRound);
    }

    private static Roll<HuntContest.Verdict> round(HuntContest contest) {
        OptionalInt firstMost = HuntContest.highestTotal(contest.first(), contest.firstRoll());
        OptionalInt secondMost = HuntContest.highestTotal(contest.second(), contest.secondRoll());
        return merged(secondMost, contest.firstRoll())
                .map(contest::rolled)
                .combine(
                        merged(firstMost, contest.secondRoll()),
                        (halfway, result) -> halfway.rolled(result).verdict());
    }

    /** All failures are alike, and so are the totals that reach the TN and beat the opponent's best. */
    private static Roll<KeepResult> merged(OptionalInt opponentsMost, KeepRoll roll) {
        Roll<KeepResult> capped = opponentsMost.isEmpty()
                ? roll
                : roll.cappedAt(Math.max(
                        opponentsMost.getAsInt() + 1, roll.targetNumber().orElseThrow()));
        return capped.map(result -> result.isSuccess() ? result : FAILURE);
    }
}
