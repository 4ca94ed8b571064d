package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Step;
import org.tabletoprules.strike.solving.Shares;

/** Simple ways to play a conflict, for forecasts and simulations. Best play is {@link ConflictSolution#policy}. */
public final class ConflictPolicies {
    private static final int LAST_PATIENT_ROUND = 200;

    /** By the member's place. */
    private static final ImmutableList<ConflictPreparation> PREPARATIONS = ImmutableList.of(
            ConflictPreparations.STOCK_UP, ConflictPreparations.SEIZE_THE_ADVANTAGE, ConflictPreparations.SCOUT);

    private ConflictPolicies() {}

    /**
     * The default. A team plays for a win with at most 2 Strikes, close to best play, and the game master against it.
     * Actions that are chosen in secret are mixed. After 200 rounds with no round limit, a team that is not ahead on
     * Strikes concedes. It tries no secondary goals.
     */
    public static Policy<TeamConflict> sensible() {
        Policy<TeamConflict> sensible = (view, choice) -> sensible(view, choice).map(choice::answer);
        return sensible.labelled("sensible play");
    }

    private static Roll<String> sensible(TeamConflict view, Choice choice) {
        Position at = view.position;
        Step.Question question = view.question(choice);
        Side team = at.side(question.side());
        boolean givesUp = at.round() > LAST_PATIENT_ROUND
                && at.rules().roundLimit().isEmpty()
                && team.roster().side().isPlayers()
                && (!at.isPlayerAgainstPlayer()
                        || team.strikes() >= at.side(1 - question.side()).strikes());
        String first = choice.options().get(0).id();
        return switch (choice.topic()) {
            case "concede" -> Roll.constant(givesUp ? "concede" : first);
            // Play waits for a team to concede only once it has a Strike.
            case "action" ->
                givesUp
                        ? Roll.constant(offered(
                                choice, ConflictActions.WIN_AT_ALL_COSTS.id(), ConflictActions.RECKLESS_EFFORT.id()))
                        : Shares.drawn(view.advice.actions(at, question));
            case "prepare" ->
                Roll.constant(offered(
                        choice,
                        PREPARATIONS
                                .get(question.member() % PREPARATIONS.size())
                                .id(),
                        choice.options().reverse().get(0).id()));
            case "hit", "recover", "scout", "disadvantage", "early-bonus", "late-bonus" ->
                Roll.constant(view.advice.move(at));
            default -> Roll.constant(first);
        };
    }

    private static String offered(Choice choice, String wanted, String otherwise) {
        return choice.offers(wanted) ? wanted : otherwise;
    }

    /**
     * Each member takes the action at their place in the plan every round, or Progress when they cannot. The plan goes on
     * with the second side's members, and starts again if it is short.
     *
     * <p>All else is the first option, which is a plain, sound one: nobody prepares, concedes or spends a token, an Action
     * Point refuses a loss, the first side's Hits disable traits, and the second side's are Strikes.
     */
    public static Policy<TeamConflict> repeating(ConflictAction first, ConflictAction... others) {
        List<ConflictAction> plan = ImmutableList.copyOf(Lists.asList(first, others));
        return Policy.<TeamConflict>of((view, choice) -> {
                    Step.Question question = view.question(choice);
                    if (choice.topic().equals("action")) {
                        for (ConflictAction action : plan) {
                            Require.that(
                                    Stream.of(0, 1)
                                            .anyMatch(side -> view.position
                                                    .roster(side)
                                                    .actionIds()
                                                    .contains(action.id())),
                                    "no side of this conflict has the action " + action.name());
                        }
                        int place = question.member()
                                + question.side()
                                        * view.position.first().members().size();
                        String wanted = plan.get(place % plan.size()).id();
                        if (choice.offers(wanted)) {
                            return wanted;
                        }
                    }
                    return choice.options().get(0).id();
                })
                .labelled(Wording.fitted("repeating " + Wording.list(Lists.transform(plan, ConflictAction::name))));
    }
}
