package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.Playbook;

/** The improvement boxes that playbooks share. */
public final class MotwImprovements {
    private static final MoveEffect ADVANCE_TWO = worded(
            "pick {describe} basic moves, which gain their advanced result",
            describe(
                    PbtaSheet.ADVANCED_MOVES,
                    2,
                    2,
                    "Act Under Pressure",
                    "Help Out",
                    "Investigate a Mystery",
                    "Kick Some Ass",
                    "Manipulate Someone",
                    "Protect Someone",
                    "Read a Bad Situation",
                    "Use Magic"));

    public static final MoveOption OWN_MOVE = wordedOption("Another move", "from your own playbook", pickMoves(1));
    public static final MoveOption OTHER_MOVE = wordedOption("A move from another playbook", "", borrowMove());
    public static final MoveOption ALLY = option("An ally", MotwAllies.GAIN_AN_ALLY);
    public static final MoveOption TEAM = option("A team", MotwAllies.GAIN_A_TEAM);
    public static final MoveOption REGAIN_LUCK = wordedOption("Regain a point of Luck", "", mark(SELF, LUCK, -1))
            .when(meaning("", atLeast(marks(SELF, LUCK), 1)));

    public static final MoveOption ANY_RATING = option("+1 to any rating", pickStats(1));
    /** Ratings, history, Luck, harm and experience stay, and the new playbook's boxes are all open. */
    public static final MoveOption CHANGE_TYPE = wordedOption(
            "Change type",
            "take a new playbook and its starting picks, and keep those old moves that still fit",
            changePlaybook(),
            pickMovesToKeep(),
            followPlaybook());
    /** Make the hunter as usual, and seat it with {@link PbtaSheet#playedBy} the same player. */
    public static final MoveOption SECOND_HUNTER = option("A second hunter", story("You may bring in a second hunter"));

    public static final MoveOption ADVANCE_TWO_MOVES = option("Advance two basic moves", ADVANCE_TWO);
    public static final MoveOption RETIRE = wordedOption(
            "Retire to safety",
            "you leave play, out of reach of any threat, and may stay an ally of the team",
            take(state("retired")),
            take(state(PbtaSheet.OUT_OF_PLAY)));

    private MotwImprovements() {}

    /** It is labelled like "+1 Tough", and is not legal at or over the cap. */
    public static MoveOption rating(String rating, int cap) {
        return wordedOption("+1 " + rating, "", adjustStat(SELF, rating, 1))
                .when(meaning("it is below {+at-least}", below(stat(rating), cap)));
    }

    /** A playbook with the four boxes for moves and the six advanced boxes that every one has. */
    public static Playbook playbook(String name) {
        return Playbook.named(name)
                .withStatLabels(RATINGS)
                .plusImprovements(OWN_MOVE, OWN_MOVE, OTHER_MOVE, OTHER_MOVE)
                .plusAdvancedImprovements(
                        ANY_RATING, CHANGE_TYPE, SECOND_HUNTER, ADVANCE_TWO_MOVES, ADVANCE_TWO_MOVES, RETIRE);
    }
}
