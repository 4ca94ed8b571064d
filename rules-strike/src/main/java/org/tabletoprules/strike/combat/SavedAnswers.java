package org.tabletoprules.strike.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.GrantedAction;

/** Gets a save past the questions that its release did not ask. What was not offered then is declined, so nothing is added to the fight. */
final class SavedAnswers {
    private SavedAnswers() {}

    static List<GameInput> leadingTo(GameInput saved, Fight start) {
        List<GameInput> inputs = new ArrayList<>();
        Fight fight = start;
        while (fight.whyNot(saved).isPresent()) {
            Optional<Answer> answer = asBefore(fight, saved);
            if (answer.isEmpty()) {
                break;
            }
            inputs.add(answer.get());
            fight = fight.after(answer.get());
        }
        inputs.add(saved);
        return inputs;
    }

    private static Optional<Answer> asBefore(Fight fight, GameInput saved) {
        Choice open = fight.arena.choice;
        if (open == null || (saved instanceof Answer answer && answer.choiceId().equals(open.id()))) {
            return Optional.empty();
        }
        // Such a pull went all the way without asking.
        if (fight.arena.pending() instanceof Destination pull && !pull.equals(pull.inFull())) {
            return Optional.of(CombatPolicy.standard()
                    .choose(fight.viewFor(open.seat()), open)
                    .roll());
        }
        return open.fewest() == 0
                ? Optional.of(open.answer(List.of()))
                : Stream.of(ChoiceOption.NO, GrantedAction.PASS, Destination.STAY)
                        .map(ChoiceOption::id)
                        .filter(open::offers)
                        .findFirst()
                        .map(open::answer);
    }
}
