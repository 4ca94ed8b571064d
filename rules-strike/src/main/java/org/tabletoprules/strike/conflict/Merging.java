package org.tabletoprules.strike.conflict;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Forgets what neither the rules nor the goal will read again, so that the solver meets each position once. */
final class Merging {
    private static final ImmutableSet<EffectKind> RECOVERIES = Sets.immutableEnumSet(
            EffectKind.RECOVERY, EffectKind.EARLIER_RECOVERY, EffectKind.HIT_AS_RECOVERY, EffectKind.RECOVERY_WITH_HIT);

    private static final ImmutableSet<EffectKind> PILING_UP = Sets.immutableEnumSet(
            EffectKind.ADVANCE_GROWTH, EffectKind.DEFENSE_GROWTH, EffectKind.EARLY_TOKEN, EffectKind.LATE_TOKEN);

    private final GoalShape goal;
    /** Play can change a member's sheet or task, but all that the rounds read of them is in a {@link Contender}. */
    private final Roster roster;

    private final int lastRound;
    private final int[] mostStrikes = new int[2];
    private final int strikesThatMatter;

    Merging(Position root, GoalShape goal) {
        this.goal = goal;
        this.roster = root.first().roster();
        boolean isTimed = root.rules().roundLimit().isPresent();
        lastRound = isTimed
                ? Integer.MAX_VALUE
                : Stream.concat(Effects.openTo(root, 0), Effects.openTo(root, 1))
                        .mapToInt(effect ->
                                Math.max(effect.firstRound(), effect.lastRound().orElse(0) + 1))
                        .max()
                        .orElse(1);
        int own = Math.max(goal.ownStrikes(), strikesReadByRules(root, 0));
        int opposing = Math.max(goal.opponentStrikes(), strikesReadByRules(root, 1));
        // Strikes past those that are read still matter to a side that can clear some.
        mostStrikes[0] = isTimed || own > 0 ? Integer.MAX_VALUE : 0;
        mostStrikes[1] = isTimed || (opposing > 0 && oppositionRecovers(root)) ? Integer.MAX_VALUE : opposing;
        strikesThatMatter = Math.max(own, opposing);
    }

    private static int strikesReadByRules(Position root, int side) {
        ConflictSide opponent = root.side(1 - side).roster().side();
        int exposing = root.side(side).roster().traits().stream()
                .mapToInt(ConflictTrait::strikesToExpose)
                .max()
                .orElse(0);
        return Ints.max(
                exposing, opponent.strikesBeforeWin(), opponent.strikesToWin().orElse(0));
    }

    private static boolean oppositionRecovers(Position root) {
        return root.first().firstMember(member -> member.actionPoints() > 0) >= 0
                || root.second().dues().recoveries() + root.second().dues().earlierRecoveries() > 0
                || Stream.concat(
                                Effects.openTo(root, 1), Effects.openTo(root, 0).filter(ConflictEffect::isOnOpponent))
                        .anyMatch(effect -> RECOVERIES.contains(effect.type()));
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
        if (!at.stage().isBefore(Stage.OPEN_ROUND) && !Comparators.isInOrder(team.members(), Contender.ORDER)) {
            team = team.withMembers(ImmutableList.sortedCopyOf(Contender.ORDER, team.members()));
        }
        return at.withFirst(team)
                .withSecond(capped(at.second(), mostStrikes[1]))
                .withRound(Math.min(at.round(), lastRound))
                .withNotes(ImmutableNotes.of());
    }

    private static Side capped(Side side, int most) {
        return side.withStrikes(Math.min(most, side.strikes()))
                .withLastingStrikes(Math.min(most, side.lastingStrikes()));
    }

    /** The opposition's lead in a score, if the players can gain on it round by round. Until they have, waiting seems vain. */
    static int leadToOutgrow(Position root) {
        Position rounds = root.at(Stage.OPEN_ROUND);
        boolean gains = IntStream.of(0, 1)
                .anyMatch(owner -> Effects.openTo(rounds, owner).anyMatch(effect -> {
                    boolean isOnPlayers = effect.isOnOpponent() == (owner == 1);
                    return PILING_UP.contains(effect.type()) && isOnPlayers == (effect.amount() > 0);
                }));
        ConflictSide own = root.first().roster().side();
        ConflictSide opposing = root.second().roster().side();
        return gains ? Math.max(opposing.defense() - own.advance(), opposing.advance() - own.defense()) : 0;
    }

    /** The largest of the numbers that can grow without end. */
    static int extent(Position at) {
        return Math.max(extent(at.first()), extent(at.second()));
    }

    private static int extent(Side side) {
        Stores stores = side.stores();
        return Ints.max(
                side.strikes(),
                Math.abs(stores.advanceGrowth()),
                Math.abs(stores.defenseGrowth()),
                stores.earlyTokens(),
                stores.lateTokens());
    }
}
