package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;

import java.util.List;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;

/** Conditions and effects that several moves share. */
final class ValleyWords {
    /** More than a table seats, for picks with no limit. */
    static final int ANY_NUMBER = 99;

    /** The tag of gear that no move takes away. */
    static final String KEPT = "kept";

    static final MoveCondition PICKED_AN_ALLY = meaning("", all(isPlayer(PICKED), not(same(PICKED, SELF))));
    static final MoveCondition OUT_OF_REALITY = meaning(
            "you are in the Fog or out of the real world",
            any(fact(IN_THE_FOG), fact(ON_ANOTHER_LEVEL), fact(LEVELS_MELDED)));

    static final MoveEffect LOSE_AN_ITEM = worded("", pickGearToLose(KEPT));
    static final MoveEffect MENTAL_HARM = harmOn(SELF, MENTAL, 1);

    private ValleyWords() {}

    /** The MC picks two of the list, or makes a move instead. */
    static MoveEffect twoOrAnMcMove(String title, List<MoveOption> list) {
        return worded(
                "the MC picks {choose 2} from the weak hit's list, or makes a move",
                masterChooses(
                        "The MC's answer",
                        option("Two of the list", chooseBy(GAME_MASTER, title, 2, 2, list)),
                        option("An MC move")));
    }

    /** Three questions on a strong hit and one on a weak hit, with +1 forward for acting on them. */
    static PbtaMove asking(PbtaMove move, boolean isForwardPerAnswer, String... questions) {
        MoveRule bonus = ongoing(1)
                .when(any(fact(ACTING_ON_ANSWERS), fact("acting on " + move.name())))
                .wordedAs("{+bonus} forward when acting on answers");
        return move.onStrongHit(
                        choose("Questions", 3, 3, options(questions)),
                        worded(
                                "you take {+bonus} forward when you act on the answers",
                                take(bonus.times(isForwardPerAnswer ? 3 : 1))))
                .onWeakHit(
                        chooseOne("Questions", options(questions)),
                        worded("you take {+bonus} forward when you act on the answer", take(bonus.once())));
    }
}
