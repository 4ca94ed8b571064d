package org.tabletoprules.strike.conflict;

import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Secrets;
import org.tabletoprules.strike.conflict.engine.Stage;

/** A search of a conflict plays two rounds on, and scores the position as the default policy would. */
record TeamConflictGuide(int side, int round) implements SearchGuide<TeamConflict> {
    @Override
    public double score(TeamConflict conflict) {
        return conflict.advice.worthTo(side, conflict.position);
    }

    @Override
    public boolean isFarEnough(TeamConflict conflict) {
        Position at = conflict.position;
        return at.isDecided() || (at.round() > round + 1 && at.stage().isFrom(Stage.CONCEDE, Stage.ACT));
    }

    @Override
    public Roll<TeamConflict> guess(TeamConflict view) {
        return Roll.constant(view.at(Secrets.takenBack(view.position, 1 - side)));
    }

    @Override
    public TeamConflict withoutOwnPicks(TeamConflict guess) {
        return guess.at(Secrets.takenBack(guess.position, side));
    }

    @Override
    public int effort() {
        return 5_000;
    }

    /** The default policy is near best play, so most leads over it are luck. */
    @Override
    public double margin() {
        return 3;
    }
}
