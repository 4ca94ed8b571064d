package org.tabletoprules.strike.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.strike.combat.engine.Destination;

/** Answers the questions that the release which made a save did not ask, so that the rest of the save replays. */
final class SavedAnswers {
    private static final Set<String> TOPICS = Set.of("spare", "opportunity");

    private SavedAnswers() {}

    static List<GameInput> leadingTo(GameInput saved, Fight start) {
        List<GameInput> inputs = new ArrayList<>();
        for (Fight fight = start; fight.whyNot(saved).isPresent() && asksAnew(fight); ) {
            Choice open = fight.choices().get(0);
            GameInput answer = CombatPolicy.standard()
                    .choose(fight.viewFor(open.seat()), open)
                    .roll();
            inputs.add(answer);
            fight = fight.after(answer);
        }
        inputs.add(saved);
        return inputs;
    }

    private static boolean asksAnew(Fight fight) {
        Choice open = fight.arena.choice;
        return open != null
                && (TOPICS.contains(open.topic())
                        || (fight.arena.pending() instanceof Destination pull && !pull.equals(pull.inFull())));
    }
}
