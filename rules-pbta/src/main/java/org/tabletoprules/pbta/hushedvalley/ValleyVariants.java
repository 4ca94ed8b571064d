package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;

import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaTrack;

/** Other readings of what the book leaves open. Each changes one part of a game, so they combine. */
public final class ValleyVariants {
    private ValleyVariants() {}

    /** For new player characters. The default is 6 each. */
    public static PbtaGame gaugeSizes(PbtaGame game, int physical, int mental, int fatigue) {
        return game.withTrack(PbtaTrack.of(PHYSICAL, physical))
                .withTrack(PbtaTrack.of(MENTAL, mental))
                .withTrack(PbtaTrack.of(FATIGUE, fatigue));
    }

    /** How many of its five extras a strong hit at Act Violently may take. The default is 1. */
    public static PbtaGame violenceExtras(PbtaGame game, int most) {
        Require.that(most >= 1 && most <= 5, "Act Violently allows from 1 to 5 extras, got " + most);
        return game.withMove(FightMoves.actViolently(most));
    }

    /** A defender who halves 3 harm leaves 2, not 1. */
    public static PbtaGame halvingRoundsUp(PbtaGame game) {
        return game.withMove(FightMoves.defend(true));
    }

    /** Three answers give +1 to three rolls, not to one. */
    public static PbtaGame forwardPerAnswer(PbtaGame game) {
        return game.withMove(FocusMoves.makeSense(true))
                .withMove(FocusMoves.openTheirHeart(true))
                .withMove(FreakishMoves.lookForSigns(true));
    }
}
