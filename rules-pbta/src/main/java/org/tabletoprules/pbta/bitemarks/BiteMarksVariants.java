package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;

import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaTrack;

/** Other readings of what the sheet leaves open. Each changes one part of a game, so they combine. */
public final class BiteMarksVariants {
    private BiteMarksVariants() {}

    /** The move's text says Feral, and its heading Heart. */
    public static PbtaGame harnessOnFeral(PbtaGame game) {
        return game.withMove(WolfMoves.harness(FERAL));
    }

    /** Mauling gives no -1 forward to Give In to the Wolf, and so has no option to avoid it. */
    public static PbtaGame noMaulingPenalty(PbtaGame game) {
        return game.withMove(WolfMoves.mauling(false));
    }

    /** Turning back from a free change of form heals nothing. */
    public static PbtaGame healingOnlyAfterGivingIn(PbtaGame game) {
        return game.withMove(WolfMoves.turnBack(false));
    }

    /** For new characters. The defaults are 3 for each path and 9 for harm. */
    public static PbtaGame trackSizes(PbtaGame game, int path, int harm) {
        return game.withTrack(PbtaTrack.of(HARM, harm))
                .withTrack(PbtaTrack.of(WOLF_PATH, path))
                .withTrack(PbtaTrack.of(HUMAN_PATH, path));
    }

    /** What new characters' bite and claws deal. The sheet gives no figure, so the default is 0. */
    public static PbtaGame naturalHarm(PbtaGame game, int harm) {
        return game.withBlankSheet(
                game.blankSheet().withGear(WolfMoves.CLAWS + " (" + harm + "-harm " + NATURAL + ")"));
    }

    /** What each Tie adds, 1 by default, and that it is spent before the dice. */
    public static PbtaGame tiesBeforeTheDice(PbtaGame game, int bonus) {
        return game.withMove(Ties.spending(bonus, YOU_WILL_ROLL));
    }

    /** What each Tie adds, and that it is spent once the dice are seen. */
    public static PbtaGame tiesAfterTheDice(PbtaGame game, int bonus) {
        return game.withMove(Ties.spending(bonus, YOU_ROLLED));
    }

    /** The Pool holds 40, and a character 3 Ties on each other, or 10 if the Alpha or one of the MC's. */
    public static PbtaGame limitedTiesAndPool(PbtaGame game) {
        return game.withMove(Ties.taking(true)).withSharedTrack(PbtaTrack.of(PACK_POOL, 40));
    }
}
