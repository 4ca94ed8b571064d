package org.tabletoprules.strike.chase;

import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;

/** A search of a chase plays to its end. The game master favours neither side. */
record ChaseGuide(Seat seat) implements SearchGuide<Chase> {
    @Override
    public double score(Chase chase) {
        return !seat.isGameMaster() && chase.runnersGotAway() == seat.equals(Chase.RUNNERS) ? 1 : 0;
    }

    @Override
    public Roll<Chase> guess(Chase view) {
        return Picks.guessed(view.state).map(view::at);
    }

    @Override
    public Chase withoutOwnPicks(Chase guess) {
        return guess.at(Picks.takenBack(guess.state, seat.equals(Chase.RUNNERS)));
    }

    @Override
    public double margin() {
        return 3;
    }
}
