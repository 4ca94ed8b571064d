package org.tabletoprules.strike.conflict.engine;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictEffects;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.RuleChange;

/** Hits, recoveries and ignored Conditions, which are settled as soon as they arise, whatever the stage. */
final class Hits {
    private Hits() {}

    /** The next of them, or null. The opposition chooses first. */
    static @Nullable Step due(Position at, EventSink events) {
        if (!at.hasDues()) {
            return null;
        }
        Side first = at.first();
        Side second = at.second();
        if (first.count(Counter.EARLIER_RECOVERIES) + second.count(Counter.EARLIER_RECOVERIES) > 0) {
            return recover(at, Counter.EARLIER_RECOVERIES, events);
        }
        if (first.count(Counter.HITS) + second.count(Counter.HITS) > 0) {
            return hit(at, first.count(Counter.HITS) > 0 ? 0 : 1, events);
        }
        return first.count(Counter.RECOVERIES) + second.count(Counter.RECOVERIES) > 0
                ? recover(at, Counter.RECOVERIES, events)
                : relieve(at, second.count(Counter.RELIEFS) > 0 ? 1 : 0, events);
    }

    private static Step hit(Position position, int victim, EventSink events) {
        int dealer = 1 - victim;
        Position struck = position.changing(victim, side -> side.plus(Counter.HITS, -1));
        if (struck.side(victim).count(Counter.HITS_IGNORED) < struck.amountOf(victim, RuleChange.IgnoredHits.class)) {
            Step.note(events, struck.side(victim).name(), "ignored-hit", "a Hit is ignored");
            return new Step.Go(struck.changing(victim, side -> side.plus(Counter.HITS_IGNORED, 1)));
        }
        Position at = struck.has(dealer, RuleChange.RecoveryWithHit.class)
                ? struck.changing(dealer, side -> side.plus(Counter.RECOVERIES, 1))
                : struck;
        Side side = at.side(victim);
        List<Step.Move> moves = new ArrayList<>();
        int worthDisabling = 0;
        for (int trait = 0; trait < side.hitsLeft().size(); trait++) {
            if (isExposed(at, side, trait)) {
                int number = trait;
                ConflictTrait target = side.roster().traits().get(trait);
                Step.Move move = new Step.Move(
                        "disable/" + target.id(),
                        target.name(),
                        sink -> at.withHitsLeft(victim, number, side.hitsLeft().get(number) - 1, sink));
                boolean isWorthIt =
                        dealer == 0 && trait >= at.rules().environment().size() && target.weight() > 0;
                boolean guards =
                        target.effects().stream().anyMatch(effect -> wordOf(effect) instanceof RuleChange.HitForLoss);
                moves.add(!isWorthIt ? moves.size() : guards ? 0 : worthDisabling, move);
                worthDisabling += isWorthIt ? 1 : 0;
            }
        }
        moves.add(
                worthDisabling,
                new Step.Move("strike", "A Strike", sink -> at.with(victim, side.plusStrikes(1, sink))));
        int weakening = at.amountOf(dealer, RuleChange.HitAsDefense.class);
        if (weakening != 0) {
            HeldEffect effect =
                    new HeldEffect(ConflictEffects.nextDefense(weakening).onOpponent(), "hit");
            moves.add(new Step.Move(
                    "weaken",
                    weakening + "D next round",
                    sink -> Effects.waitsForNextRound(at, effect.effect())
                            ? Effects.grant(at, dealer, List.of(effect.effect()), effect.cause(), sink)
                            : Effects.announce(at, dealer, effect, 0, sink)));
        }
        if (at.has(dealer, RuleChange.HitAsRecovery.class)
                && !recoveries(at, dealer).isEmpty()) {
            moves.add(new Step.Move(
                    "drain",
                    "Recover instead",
                    sink -> at.changing(dealer, own -> own.plus(Counter.EARLIER_RECOVERIES, 1))));
        }
        return Step.decision(
                position,
                "hit/" + (side.count(Counter.HITS) + 1),
                dealer,
                "What does the Hit on " + side.name() + " do?",
                moves,
                events);
    }

    private static boolean isExposed(Position at, Side side, int trait) {
        ConflictTrait target = side.roster().traits().get(trait);
        if (!side.isActive(trait) || !target.isRemovable() || side.strikes() < target.strikesToExpose()) {
            return false;
        }
        for (int other = at.rules().environment().size();
                target.isDisabledLast() && other < side.hitsLeft().size();
                other++) {
            ConflictTrait shield = side.roster().traits().get(other);
            if (side.isActive(other) && shield.isRemovable() && !shield.isDisabledLast()) {
                return false;
            }
        }
        return true;
    }

    private static Step recover(Position position, Counter kind, EventSink events) {
        int side = position.second().count(kind) > 0 ? 1 : 0;
        Position at = position.changing(side, own -> own.plus(kind, -1));
        List<Step.Move> moves = recoveries(at, side);
        return moves.isEmpty()
                ? new Step.Go(at)
                : Step.decision(position, "recover", side, "What do you recover?", moves, events);
    }

    private static List<Step.Move> recoveries(Position at, int owner) {
        Side side = at.side(owner);
        List<Step.Move> moves = new ArrayList<>();
        for (int trait = at.rules().environment().size();
                trait < side.hitsLeft().size();
                trait++) {
            int number = trait;
            ConflictTrait lost = side.roster().traits().get(trait);
            if (!side.isActive(trait) && lost.isRecoverable() && lost.isRemovable() && lost.weight() >= 0) {
                moves.add(new Step.Move(
                        "regain/" + lost.id(),
                        lost.name(),
                        sink -> at.withHitsLeft(owner, number, lost.hitsToDisable(), sink)));
            }
        }
        if (side.strikes() > side.lastingStrikes() && !at.has(1 - owner, RuleChange.StrikeLock.class)) {
            moves.add(new Step.Move(
                    "clear-strike", "Clear a Strike", sink -> at.with(owner, side.plusStrikes(-1, sink))));
        }
        return moves;
    }

    /** A relief that is some member's own goes first; any other is for the member that the side picks. */
    private static Step relieve(Position position, int owner, EventSink events) {
        Side before = position.side(owner);
        int bound = before.firstMember(member -> member.reliefs() > 0);
        Side side = bound < 0 ? before : before.changing(bound, member -> member.withReliefs(member.reliefs() - 1));
        Position at = position.with(owner, side.plus(Counter.RELIEFS, -1));
        List<Step.Move> moves = new ArrayList<>();
        for (int member = 0; member < side.members().size(); member++) {
            Member held = side.member(member);
            if (held.majors() > 0 && (bound < 0 || bound == member)) {
                moves.add(relief(at, owner, member, "Major", held.withMajors(held.majors() - 1)));
            }
            if (held.minors() > 0 && (bound < 0 || bound == member)) {
                moves.add(relief(at, owner, member, "Minor", held.withMinors(held.minors() - 1)));
            }
        }
        return moves.isEmpty()
                ? new Step.Go(at)
                : Step.decision(
                        position,
                        "ignore/" + before.count(Counter.RELIEFS),
                        owner,
                        "Which Condition is ignored?",
                        moves,
                        events);
    }

    private static Step.Move relief(Position at, int owner, int member, String severity, Member relieved) {
        Roster roster = at.roster(owner);
        return new Step.Move(
                Ascii.toLowerCase(severity) + "/" + roster.memberIds().get(member),
                "A " + severity + " Condition of " + roster.nameOf(member),
                events -> {
                    Step.note(
                            events,
                            roster.nameOf(member),
                            "ignored-condition",
                            "a " + severity + " Condition is ignored");
                    return at.changing(owner, member, before -> relieved);
                });
    }
}
