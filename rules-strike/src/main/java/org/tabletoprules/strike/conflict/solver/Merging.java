package org.tabletoprules.strike.conflict.solver;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.engine.Effects;
import org.tabletoprules.strike.conflict.engine.Flow;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Roster;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.RuleChange;

/** Forgets what neither the rules nor the goal will read again, so that the solver meets each position once. */
final class Merging {
    private static final ImmutableList<Counter> PILING_UP =
            ImmutableList.of(Counter.ADVANCE_GROWTH, Counter.DEFENSE_GROWTH, Counter.EARLY_TOKENS, Counter.LATE_TOKENS);

    private final GoalBounds goal;
    /** Play can change a member's sheet or task, but all that the rounds read of them is in a {@link Member}. */
    private final Roster roster;

    private final int lastRound;
    private final int[] mostStrikes = new int[2];
    private final int strikesThatMatter;

    Merging(Position root, GoalBounds goal) {
        this.goal = goal;
        this.roster = root.roster(0);
        boolean isTimed = root.rules().roundLimit().isPresent();
        lastRound = isTimed ? Integer.MAX_VALUE : root.lastRoundRead();
        int own = Math.max(goal.ownStrikes(), root.strikesRead(0));
        int opposing = Math.max(goal.opponentStrikes(), root.strikesRead(1));
        // Strikes past those that are read still matter to a side that can clear some.
        mostStrikes[0] = isTimed || own > 0 ? Integer.MAX_VALUE : 0;
        mostStrikes[1] = isTimed || (opposing > 0 && oppositionRecovers(root)) ? Integer.MAX_VALUE : opposing;
        strikesThatMatter = Math.max(own, opposing);
    }

    private static boolean oppositionRecovers(Position root) {
        ToIntFunction<Position> recoveries =
                at -> at.second().count(Counter.RECOVERIES) + at.second().count(Counter.EARLIER_RECOVERIES);
        return root.first().firstMember(member -> member.actionPoints() > 0) >= 0
                || recoveries.applyAsInt(root) > 0
                || canRaise(root, recoveries)
                || Effects.openTo(root, 1)
                        .map(effect -> wordOf(effect))
                        .anyMatch(word ->
                                word instanceof RuleChange.HitAsRecovery || word instanceof RuleChange.RecoveryWithHit);
    }

    /** Tries each effect that the conflict could come to have, so that a new word needs no mention here. */
    private static boolean canRaise(Position at, ToIntFunction<Position> measure) {
        return IntStream.of(0, 1)
                .anyMatch(owner -> Effects.openTo(at, owner)
                        .map(effect -> Effects.apply(at, owner, Member.NONE, effect, 0, EventSink.unread()))
                        .anyMatch(after -> measure.applyAsInt(after) > measure.applyAsInt(at)));
    }

    int strikesThatMatter() {
        return strikesThatMatter;
    }

    boolean isHopeless(Position at) {
        return at.first().lastingStrikes() >= goal.hopelessFrom();
    }

    /** The settled position that stands for this settled one. */
    Position key(Position at) {
        if (!goal.likesConceding() && at.waitsAt(Stage.CONCEDE)) {
            return key(Flow.settled(at.onward()));
        }
        Position merged = merged(at);
        boolean mayHaveFewerOptions = at.hasDues()
                && (merged.first().strikes() != at.first().strikes()
                        || merged.second().strikes() != at.second().strikes());
        return mayHaveFewerOptions ? key(Flow.settled(merged)) : merged;
    }

    Position merged(Position at) {
        Side team = capped(at.first(), mostStrikes[0]);
        team = team.roster().offers().size() == roster.offers().size() ? team.withRoster(roster) : team;
        if (!at.stage().isBefore(Stage.OPEN_ROUND) && !Comparators.isInOrder(team.members(), Member.ORDER)) {
            team = team.withMembers(ImmutableList.sortedCopyOf(Member.ORDER, team.members()));
        }
        return at.withFirst(team)
                .withSecond(capped(at.second(), mostStrikes[1]))
                .withRound(Math.min(at.round(), lastRound))
                .withoutNotes();
    }

    private static Side capped(Side side, int most) {
        return side.withStrikes(Math.min(most, side.strikes()))
                .withLastingStrikes(Math.min(most, side.lastingStrikes()));
    }

    /** The opposition's lead in a score, if the players can gain on it round by round. Until they have, waiting seems vain. */
    static int leadToOutgrow(Position root) {
        boolean gains = canRaise(
                root.at(Stage.OPEN_ROUND),
                at -> PILING_UP.stream()
                        .mapToInt(counter ->
                                at.first().count(counter) - at.second().count(counter))
                        .sum());

        ConflictSide own = root.roster(0).side();
        ConflictSide opposing = root.roster(1).side();
        return gains ? Math.max(opposing.defense() - own.advance(), opposing.advance() - own.defense()) : 0;
    }

    /** The largest of the numbers that can grow without end. */
    static int extent(Position at) {
        return Math.max(extent(at.first()), extent(at.second()));
    }

    private static int extent(Side side) {
        int most = side.strikes();
        for (Counter counter : PILING_UP) {
            most = Math.max(most, Math.abs(side.count(counter)));
        }
        return most;
    }
}
