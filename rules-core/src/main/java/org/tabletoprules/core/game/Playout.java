package org.tabletoprules.core.game;

import java.util.Optional;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.solver.Work;

/** A game played to its end from a seed, keeping no history. */
final class Playout {
    private Playout() {}

    static <G extends Game<G>> G of(G start, Policy<? super G> policy, long seed, EventSink events, Limits limits) {
        Roller dice = Roller.seeded(seed);
        G game = start;
        for (int step = 0; !game.isOver(); step++) {
            checkGoesOn(step, limits);
            Optional<PendingRoll<G>> roll = game.pendingRoll();
            if (roll.isPresent()) {
                game = roll.get().resolve(dice, events);
            } else {
                Choice choice = game.firstChoice();
                game = game.answered(
                        choice, game.ask(policy, choice).roll(RollerPosition.policyRoller(seed, step)), events);
            }
        }
        return game;
    }

    static void checkGoesOn(int steps, Limits limits) {
        if (steps > limits.loopSteps()) {
            throw new LimitException("a game has not ended after " + limits.loopSteps()
                    + " steps; say when to stop, or simulate it with a higher Limits.withLoopSteps");
        }
        Work.stopIfInterrupted();
    }
}
