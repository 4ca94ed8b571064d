package org.tabletoprules.strike.skill;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameInput;

/** Replays a save whose release asked fewer questions. Each new one gets its first option, which spends nothing. */
final class SavedAnswers {
    private static final Set<String> MAY_BE_NEW =
            Set.of("foresight", "bearer", "reroll", "consolation", "tie", "stalemate", "pick", "cost");

    private SavedAnswers() {}

    static List<GameInput> leadingTo(GameInput saved, SkillPlay start) {
        List<GameInput> inputs = new ArrayList<>();
        SkillPlay play = start;
        while (play.whyNot(saved).isPresent()) {
            List<Choice> open = play.choices();
            // The release asked the roller, and not the Seer.
            if (saved instanceof Answer old
                    && old.choiceId().equals("foreseen")
                    && !open.isEmpty()
                    && open.get(0).id().equals("foreseen")) {
                inputs.add(new Answer(open.get(0).seat(), old.choiceId(), old.picks()));
                return inputs;
            }
            if (open.isEmpty() || !MAY_BE_NEW.contains(open.get(0).id())) {
                return List.of(saved);
            }
            Answer first = open.get(0).answer(open.get(0).options().get(0).id());
            inputs.add(first);
            play = play.after(first);
        }
        inputs.add(saved);
        return inputs;
    }
}
