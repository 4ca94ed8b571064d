package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;

/** Conditions and effects that several moves share. */
final class PackWords {

    static final MoveCondition ANOTHER_PACKMATE =
            meaning("the target is another Packmate", all(ANOTHER_IN_PLAY, is(TARGET, PACKMATE)));
    static final MoveCondition PICKED_A_PACKMATE = all(not(same(PICKED, SELF)), is(PICKED, PACKMATE));

    static final MoveEffect HARD_MOVE = story("The MC makes a hard move");
    static final MoveEffect MARK_YOUR_PATH = worded(
            "mark the Wolf Path or the Human Path, whichever is your form",
            either(is(SELF, WOLF_FORM), mark(SELF, WOLF_PATH, 1), mark(SELF, HUMAN_PATH, 1)));

    private PackWords() {}

    static MoveEffect pool(int change) {
        return worded("the Pack Pool " + (change < 0 ? "loses" : "gains") + " {mark}", mark(GROUP, PACK_POOL, change));
    }
}
