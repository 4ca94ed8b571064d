package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.bitemarks.PackWords.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;

/** The challenge for Alpha, and what becomes of the loser. */
final class Challenge {
    private Challenge() {}

    static PbtaMove move() {
        return PbtaMove.named("Make a Challenge")
                .triggeredBy(
                        "When you try to take the Pack from its Alpha, Dominate the Alpha, or turn a Packmate against their order")
                .withMostTargets(1)
                .mayTarget(meaning("any target is the Alpha", all(ANOTHER_IN_PLAY, is(TARGET, THE_ALPHA))))
                .requiring(meaning("you are not the Alpha", not(is(SELF, THE_ALPHA))))
                .rolling(GUTS)
                .onHit(worded("", lift(PLAYERS, ACTING_LEADER)))
                .onStrongHit(worded(
                        "you take the Alpha's skin and {pick-moves} of its moves, and keep your stats and moves. A losing player takes a new skin, trades each Alpha move for one of its moves and answers its question, as the same character or as a new one with new stats",
                        changePlaybook(THE_ALPHA),
                        pickMoves(1),
                        pickSomeone(
                                "Who is deposed",
                                all(not(same(PICKED, SELF)), is(PICKED, THE_ALPHA)),
                                as(PICKED, deposed()))))
                .onWeakHit(
                        worded(
                                "you lead for now, but need a strong hit to become the Alpha",
                                take(state(ACTING_LEADER))),
                        pool(-1))
                .onMiss(
                        worded(
                                "you take a lasting scar, physical or mental",
                                chooseOne(
                                        "Scar",
                                        option("Physical scar", mark(SELF, PHYSICAL_SCARS, 1)),
                                        option("Mental scar", mark(SELF, MENTAL_SCARS, 1)))),
                        pickStats(-1));
    }

    private static MoveEffect deposed() {
        List<MoveEffect> newSkin = new ArrayList<>(List.of(changePlaybook()));
        for (PbtaMove move : BiteMarksSkins.ALPHA.moves()) {
            newSkin.add(when(knows(SELF, move.id()), forget(SELF, move.id()), pickMoves(1)));
        }
        newSkin.add(Relationships.ASK_AFRESH);
        return either(
                hasTrait(SELF, PbtaSheet.KIND, THE_ALPHA),
                erase(SELF, PbtaSheet.KIND, THE_ALPHA),
                chooseOne(
                        "The old Alpha",
                        option("Take a new skin", newSkin.toArray(MoveEffect[]::new)),
                        option("Retire", take(state(PbtaSheet.OUT_OF_PLAY)))));
    }
}
