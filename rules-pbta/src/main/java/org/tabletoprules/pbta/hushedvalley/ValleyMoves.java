package org.tabletoprules.pbta.hushedvalley;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.pbta.PbtaMove;

/** The 23 moves of Hushed Valley. {@link ValleyTown} has what happens between them. */
public final class ValleyMoves {
    private static final List<PbtaMove> LISTED = new ArrayList<>();

    public static final PbtaMove KEEP_A_CLEAR_HEAD = listed(FocusMoves.keepAClearHead());
    public static final PbtaMove MAKE_SENSE_OF_THE_SITUATION = listed(FocusMoves.makeSense(false));
    public static final PbtaMove ATTEMPT_TO_JURY_RIG = listed(FocusMoves.juryRig());
    public static final PbtaMove GO_INTO_THE_FOG = listed(FogAndLevels.goIntoTheFog());
    public static final PbtaMove OPEN_THEIR_HEART = listed(FocusMoves.openTheirHeart(false));

    public static final PbtaMove PUSH_YOURSELF = listed(FightMoves.pushYourself());
    public static final PbtaMove INTIMIDATE_SOMEONE = listed(FightMoves.intimidate());
    public static final PbtaMove ACT_VIOLENTLY = listed(FightMoves.actViolently(1));
    public static final PbtaMove DEFEND_SOMEONE = listed(FightMoves.defend(false));
    public static final PbtaMove AVOID_TEMPTATION = listed(FightMoves.avoidTemptation());

    public static final PbtaMove RUN_FOR_YOUR_LIFE = listed(FlightMoves.runForYourLife());
    public static final PbtaMove HIDE_AND_HOPE = listed(FlightMoves.hideAndHope());
    public static final PbtaMove SEARCH_THE_AREA = listed(FlightMoves.searchTheArea());
    public static final PbtaMove IGNORE_HORROR = listed(FlightMoves.ignoreHorror());
    public static final PbtaMove PASS_TORMENT_ONTO_ANOTHER = listed(FlightMoves.passTorment());

    public static final PbtaMove MANIPULATE_SOMEONE = listed(FreakishMoves.manipulate());
    public static final PbtaMove FOLLOW_THE_RULES = listed(FreakishMoves.followTheRules());
    public static final PbtaMove LOOK_FOR_SIGNS = listed(FreakishMoves.lookForSigns(false));
    public static final PbtaMove EFFECT_THE_LEVEL_OF_EXISTENCE = listed(FogAndLevels.effectTheLevel());
    public static final PbtaMove INVOKE_A_POWER =
            listed(FreakishMoves.invoke(ValleyPowers.all().toList()));

    public static final PbtaMove DEFY_DANGER = listed(SurvivalMoves.defyDanger());
    public static final PbtaMove TEND_WOUNDS = listed(SurvivalMoves.tendWounds());

    /** A full physical gauge starts it. For any other death, {@code make} it. */
    public static final PbtaMove RISE_AGAIN = listed(SurvivalMoves.riseAgain());

    /** In the book's order. */
    public static final ImmutableList<PbtaMove> BASIC = ImmutableList.copyOf(LISTED);

    private ValleyMoves() {}

    private static PbtaMove listed(PbtaMove move) {
        LISTED.add(move);
        return move;
    }
}
