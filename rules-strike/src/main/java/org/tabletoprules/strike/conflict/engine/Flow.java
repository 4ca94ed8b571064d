package org.tabletoprules.strike.conflict.engine;

import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.game.EventSink;

/** The order of play. */
public final class Flow {
    private static final Step OVER = new Step.Ask(List.of());

    private Flow() {}

    public static Position settled(Position position) {
        return settled(position, EventSink.unread());
    }

    /** Goes on until dice or a choice are needed, or the conflict is decided. The solver has no use for what follows. */
    static Position settled(Position position, EventSink events) {
        Position at = position;
        while (step(at, events) instanceof Step.Go go) {
            at = go.next();
        }
        return at;
    }

    /** As {@link #settled}, but stopping short of opening a round. */
    public static Position beforeRound(Position position, EventSink events) {
        Position at = position;
        while (!at.opensRound() && step(at, events) instanceof Step.Go go) {
            at = go.next();
        }
        return at;
    }

    /** As {@link #settled}, and on through what follows the decision. */
    public static Position played(Position position, EventSink events) {
        Position at = settled(position, events);
        return at.stage() == Stage.DECIDED && at.isDecided() ? settled(Ending.announce(at, events), events) : at;
    }

    public static Step step(Position at) {
        return step(at, EventSink.unread());
    }

    /** The first that is open, in a position that waits for a choice. */
    public static Step.Question question(Position at) {
        return ((Step.Ask) step(at)).questions().get(0);
    }

    private static Step step(Position at, EventSink events) {
        Step due = Hits.due(at, events);
        if (due != null) {
            return due;
        }
        if (at.result().isPresent() && at.stage().isBefore(Stage.PARTING)) {
            // Secret actions that the end overtakes are never shown.
            return new Step.Go(at.changingBoth(Side::withoutPicks)
                    .withAttempt(Optional.empty())
                    .at(Stage.PARTING));
        }
        if (at.attempt().isPresent()) {
            return Goals.goOn(at, at.attempt().get(), events);
        }
        return switch (at.stage()) {
            case PREPARE -> Preparing.choose(at);
            case PREPARATION_ROLLS -> Preparing.roll(at);
            case OPEN_ROUND -> RoundStart.open(at, events);
            case HINDER_SCOUTED, HINDER -> RoundStart.hinder(at, events);
            case SCOUT -> RoundStart.scout(at, events);
            case CONCEDE -> RoundStart.offerToConcede(at, events);
            case ACT -> Acting.choose(at, events);
            case GOALS -> Goals.tryNext(at, events);
            case EARLY_BONUSES, LATE_BONUSES -> Bonuses.spend(at, events);
            case DICE -> Judge.toss(at);
            case JUDGE -> new Step.Go(RoundResults.judge(at, events));
            case REFUSE -> RoundResults.offerToRefuse(at, events);
            case CLOSE_ROUND -> new Step.Go(RoundResults.close(at));
            case PARTING -> new Step.Go(RoundResults.part(at, events));
            case DOUBLE_TIE -> Ending.doubleTie(at);
            case COMPLICATION -> Ending.complication(at, events);
            case CONSOLATION -> Ending.consolation(at, events);
            case CONDITIONS -> Ending.conditions(at);
            case LEARNING -> Learning.roll(at);
            case DECIDED, OVER -> OVER;
        };
    }
}
