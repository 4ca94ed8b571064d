package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/** Simple ways to play a conflict, for forecasts and simulations. Best play is {@link ConflictSolution#policy}. */
public final class ConflictPolicies {
    private ConflictPolicies() {}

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
                    if (view.position.stage() == Stage.ACT && question.member() >= 0) {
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
                .labelled(Wording.fitted("repeating " + Words.list(Lists.transform(plan, ConflictAction::name))));
    }
}
