package org.tabletoprules.strike.conflict.engine;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.RuleChange;
import org.tabletoprules.strike.conflict.words.Timing;

/** What follows from a round's result. */
public final class RoundResults {
    private static final Judge.Verdict NO_MARGINS = new Judge.Verdict(ConflictResult.DRAW, 0, 0);

    private RoundResults() {}

    static Position judge(Position at, EventSink events) {
        Totals totals = Totals.of(at);
        Judge.Verdict verdict = Judge.of(at).verdict(totals);
        events.add(
                ConflictEvents.RoundJudged.class,
                () -> new ConflictEvents.RoundJudged(
                        at.round(),
                        totals.advance().total(),
                        totals.defense().total(),
                        totals.opposingAdvance().total(),
                        totals.opposingDefense().total(),
                        verdict.result()));
        return of(at, verdict, events);
    }

    public static Position of(Position position, Judge.Verdict verdict, EventSink events) {
        ConflictResult result = verdict.result();
        Position at = position.changingBoth(Side::withoutTotals);
        for (int side = 0; side < 2; side++) {
            if (result == ConflictResult.PUSH || Position.forSide(side, result) == ConflictResult.LOSS) {
                at = at.changing(
                        side,
                        shaken -> without(
                                shaken, effect -> wordOf(effect).meaning().timing() == Timing.UNTIL_LOSS_OR_PUSH));
            }
        }
        return switch (result) {
            case PUSH -> withEffects(at.changingBoth(side -> side.plus(Counter.HITS, 1)), result, verdict, events);
            case DRAW, DOUBLE_TIE -> withEffects(at, result, verdict, events);
            case WIN, LOSS -> threatened(at, result == ConflictResult.LOSS ? 0 : 1, events);
        };
    }

    private static Side without(Side side, Predicate<ConflictEffect> ended) {
        return side.boons().isEmpty()
                ? side
                : side.withBoons(side.boons().stream()
                        .filter(boon -> !ended.test(boon.effect()))
                        .toList());
    }

    private static Position threatened(Position at, int loser, EventSink events) {
        for (HeldEffect held : at.side(loser).effectsIn(at.round())) {
            if (held.word() instanceof RuleChange.HitForLoss) {
                return averted(at, loser, held.cause(), events);
            }
        }
        ConflictSide winner = at.roster(1 - loser).side();
        return !winner.winsByDice() || at.side(loser).strikes() < winner.strikesBeforeWin()
                ? averted(at, loser, "win-condition", events)
                : at.withStage(Stage.REFUSE).withIsSecondTurn(loser == 0);
    }

    private static Position averted(Position at, int loser, String cause, EventSink events) {
        events.add(
                ConflictEvents.LossAverted.class,
                () -> new ConflictEvents.LossAverted(at.side(loser).name(), cause));
        return withEffects(at.changing(loser, side -> side.plus(Counter.HITS, 1)), null, NO_MARGINS, events);
    }

    static Step offerToRefuse(Position at, EventSink events) {
        int loser = at.mover();
        Side side = at.side(loser);
        OptionalInt limit = at.rules().refusalLimit();
        List<Step.Move> moves = new ArrayList<>();
        for (int member = 0;
                member < side.members().size() && side.count(Counter.REFUSALS) < limit.orElse(1);
                member++) {
            Member payer = side.member(member);
            if (payer.isIn() && payer.actionPoints() > 0) {
                String id = "refuse/" + side.roster().memberIds().get(member);
                Side paid =
                        side.changing(member, each -> each.paying(1)).plus(Counter.REFUSALS, limit.isPresent() ? 1 : 0);
                moves.add(new Step.Move(
                        id,
                        side.roster().nameOf(member) + " spends an Action Point",
                        sink -> averted(
                                at.with(loser, paid).changing(1 - loser, winner -> winner.plus(Counter.RECOVERIES, 1)),
                                loser,
                                id,
                                sink)));
            }
        }
        moves.add(new Step.Move(
                "accept",
                "Accept the loss",
                sink -> withEffects(at, Position.forSide(loser, ConflictResult.LOSS), NO_MARGINS, sink)));
        return Step.decision(at, "refuse", loser, "Spend an Action Point not to lose?", moves, events);
    }

    /** Applies the effects that waited for the round's result, which is null after a loss that was averted. */
    private static Position withEffects(
            Position position, @Nullable ConflictResult result, Judge.Verdict margins, EventSink events) {
        Position at = position.changingBoth(side -> side.withPending(ImmutableList.of()))
                .at(Stage.CLOSE_ROUND);
        if (result != null && result.isFinal()) {
            at = at.withResult(result);
            if (!at.rules().countsDecidingRound()) {
                return at;
            }
        }
        for (int side = 1; side >= 0; side--) {
            for (HeldEffect due : position.side(side).pending()) {
                Optional<ConflictResult> trigger = due.effect().trigger();
                if (trigger.isEmpty() || Position.forSide(side, trigger.get()) == result) {
                    at = Effects.announce(
                            at, side, due, side == 0 ? margins.firstMargin() : margins.secondMargin(), events);
                }
            }
        }
        return at;
    }

    /** Checks the win conditions and the round limit, and otherwise starts the next round. */
    static Position close(Position at) {
        boolean wins = hasStruckOut(at, 0);
        boolean loses = hasStruckOut(at, 1);
        if (wins || loses) {
            return at.withResult(byLead(Boolean.compare(wins, loses)));
        }
        if (at.rules().roundLimit().orElse(0) == at.round()) {
            return at.withResult(byLead(at.second().strikes() - at.first().strikes()));
        }
        int next = at.round() + 1;
        return at.changingBoth(
                        side -> without(side, effect -> effect.lastRound().orElse(next) < next))
                .withRound(next)
                .at(Stage.OPEN_ROUND);
    }

    private static boolean hasStruckOut(Position at, int winner) {
        return at.side(1 - winner).strikes()
                >= at.roster(winner).side().strikesToWin().orElse(Integer.MAX_VALUE);
    }

    private static ConflictResult byLead(int lead) {
        return lead == 0 ? ConflictResult.DOUBLE_TIE : lead > 0 ? ConflictResult.WIN : ConflictResult.LOSS;
    }

    /** Whether a trait's effect waits for the end of the conflict, however that comes. */
    static boolean isParting(ConflictEffect effect) {
        return effect.trigger().isPresent()
                && effect.trigger().get().isFinal()
                && effect.actionType().isEmpty();
    }

    static Position part(Position position, EventSink events) {
        Position at = position.onward();
        for (int side = 1; side >= 0; side--) {
            for (HeldEffect held : position.side(side).effectsIn(position.round())) {
                if (isParting(held.effect())
                        && Position.forSide(side, held.effect().trigger().orElseThrow())
                                == position.result().orElseThrow()) {
                    at = Effects.announce(at, side, held, 0, events);
                }
            }
        }

        return at;
    }
}
