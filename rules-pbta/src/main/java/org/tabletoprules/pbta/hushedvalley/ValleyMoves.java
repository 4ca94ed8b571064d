package org.tabletoprules.pbta.hushedvalley;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.pbta.PbtaMove;

/** The 23 moves of Hushed Valley. {@link ValleyTown} has what happens between them. */
public final class ValleyMoves {
    public static final PbtaMove KEEP_A_CLEAR_HEAD = FocusMoves.keepAClearHead();
    public static final PbtaMove MAKE_SENSE_OF_THE_SITUATION = FocusMoves.makeSense(false);
    public static final PbtaMove ATTEMPT_TO_JURY_RIG = FocusMoves.juryRig();
    public static final PbtaMove GO_INTO_THE_FOG = FogAndLevels.goIntoTheFog();
    public static final PbtaMove OPEN_THEIR_HEART = FocusMoves.openTheirHeart(false);

    public static final PbtaMove PUSH_YOURSELF = FightMoves.pushYourself();
    public static final PbtaMove INTIMIDATE_SOMEONE = FightMoves.intimidate();
    public static final PbtaMove ACT_VIOLENTLY = FightMoves.actViolently(1);
    public static final PbtaMove DEFEND_SOMEONE = FightMoves.defend(false);
    public static final PbtaMove AVOID_TEMPTATION = FightMoves.avoidTemptation();

    public static final PbtaMove RUN_FOR_YOUR_LIFE = FlightMoves.runForYourLife();
    public static final PbtaMove HIDE_AND_HOPE = FlightMoves.hideAndHope();
    public static final PbtaMove SEARCH_THE_AREA = FlightMoves.searchTheArea();
    public static final PbtaMove IGNORE_HORROR = FlightMoves.ignoreHorror();
    public static final PbtaMove PASS_TORMENT_ONTO_ANOTHER = FlightMoves.passTorment();

    public static final PbtaMove MANIPULATE_SOMEONE = FreakishMoves.manipulate();
    public static final PbtaMove FOLLOW_THE_RULES = FreakishMoves.followTheRules();
    public static final PbtaMove LOOK_FOR_SIGNS = FreakishMoves.lookForSigns(false);
    public static final PbtaMove EFFECT_THE_LEVEL_OF_EXISTENCE = FogAndLevels.effectTheLevel();
    public static final PbtaMove INVOKE_A_POWER =
            FreakishMoves.invoke(ValleyPowers.all().toList());

    public static final PbtaMove DEFY_DANGER = SurvivalMoves.defyDanger();
    public static final PbtaMove TEND_WOUNDS = SurvivalMoves.tendWounds();

    /** A full physical gauge starts it. For any other death, {@code make} it. */
    public static final PbtaMove RISE_AGAIN = SurvivalMoves.riseAgain();

    /** In the book's order. */
    public static final ImmutableList<PbtaMove> BASIC = ImmutableList.of(
            KEEP_A_CLEAR_HEAD,
            MAKE_SENSE_OF_THE_SITUATION,
            ATTEMPT_TO_JURY_RIG,
            GO_INTO_THE_FOG,
            OPEN_THEIR_HEART,
            PUSH_YOURSELF,
            INTIMIDATE_SOMEONE,
            ACT_VIOLENTLY,
            DEFEND_SOMEONE,
            AVOID_TEMPTATION,
            RUN_FOR_YOUR_LIFE,
            HIDE_AND_HOPE,
            SEARCH_THE_AREA,
            IGNORE_HORROR,
            PASS_TORMENT_ONTO_ANOTHER,
            MANIPULATE_SOMEONE,
            FOLLOW_THE_RULES,
            LOOK_FOR_SIGNS,
            EFFECT_THE_LEVEL_OF_EXISTENCE,
            INVOKE_A_POWER,
            DEFY_DANGER,
            TEND_WOUNDS,
            RISE_AGAIN);

    private ValleyMoves() {}
}
