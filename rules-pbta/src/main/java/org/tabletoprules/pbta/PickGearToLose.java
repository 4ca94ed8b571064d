package org.tabletoprules.pbta;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.game.ChoiceOption;

/** Self gives up one item of their choice, other than those with the tag. */
record PickGearToLose(String keptTag) implements AskingStep {
    PickGearToLose {
        keptTag = PbtaGear.tagFor(keptTag);
    }

    @Override
    public Question ask(Board board, Scope scope) {
        return Question.among(
                Topic.LOSE_GEAR,
                scope.self(),
                "Gear to lose",
                board.sheet(scope.self()).gear(),
                gear -> ChoiceOption.of(gear.id(), gear.name()),
                gear -> gear.tags().contains(keptTag) ? Optional.of("cannot be lost") : Optional.empty(),
                1,
                1);
    }

    @Override
    public void answered(Run run, Scope scope, List<String> picks) {
        run.next(Lists.transform(picks, gear -> SheetEffects.lose(MoveRole.SELF, gear)), scope);
    }

    @Override
    public String text() {
        return "you lose an item of your choice";
    }

    @Override
    public String toString() {
        return Phrases.fitted(text());
    }
}
