package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.pbta.PbtaMove;

/** The nine basic moves, and the things that the sheet lets a character do with no move. */
public final class BiteMarksMoves {
    public static final PbtaMove DOMINATE = SocialMoves.dominate();
    public static final PbtaMove DISOBEY = SocialMoves.disobey();
    public static final PbtaMove MAKE_A_CHALLENGE = Challenge.move();
    public static final PbtaMove MAULING = WolfMoves.mauling(true);
    public static final PbtaMove GIVE_IN_TO_THE_WOLF = WolfMoves.giveIn();
    public static final PbtaMove HARNESS_THE_WOLF = WolfMoves.harness(HEART);
    public static final PbtaMove ACT_ON_INSTINCT = WolfMoves.actOnInstinct();
    public static final PbtaMove PROVOKE_SPILL = SocialMoves.provokeSpill();
    public static final PbtaMove SPILL = SocialMoves.spill();

    /** In the sheet's order. */
    public static final ImmutableList<PbtaMove> BASIC = ImmutableList.of(
            DOMINATE,
            DISOBEY,
            MAKE_A_CHALLENGE,
            MAULING,
            GIVE_IN_TO_THE_WOLF,
            HARNESS_THE_WOLF,
            ACT_ON_INSTINCT,
            PROVOKE_SPILL,
            SPILL);

    public static final PbtaMove TAKE_WOLF_FORM = WolfMoves.takeWolfForm();
    public static final PbtaMove TURN_BACK = WolfMoves.turnBack(true);
    public static final PbtaMove ANSWER_YOUR_QUESTION = Relationships.answerYourQuestion();
    public static final PbtaMove RESOLVE_A_TENSION = Relationships.resolveATension();
    public static final PbtaMove HAVE_SEX = Relationships.haveSex();

    private BiteMarksMoves() {}
}
