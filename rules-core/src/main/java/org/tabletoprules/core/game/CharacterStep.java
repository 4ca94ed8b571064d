package org.tabletoprules.core.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.core.RulesException;

/** One question of a {@link CharacterPlan} and what follows each answer, or the finished character. */
public final class CharacterStep {
    /** The maker gives each choice its own id and seat. */
    private static final Seat ANYONE = Seat.of("player");

    final Optional<Choice> choice;
    final Function<List<String>, CharacterStep> next;
    final Optional<Object> character;

    private CharacterStep(
            Optional<Choice> choice, Function<List<String>, CharacterStep> next, Optional<Object> character) {
        this.choice = choice;
        this.next = next;
        this.character = character;
    }

    /** {@code next} is given the ids of the picks. */
    public static CharacterStep asking(Choice choice, Function<List<String>, CharacterStep> next) {
        return new CharacterStep(Optional.of(choice), next, Optional.empty());
    }

    /** A pick of one of these things, each shown as its option. */
    public static <T> CharacterStep picking(
            String question, List<T> things, Function<T, ChoiceOption> option, Function<T, CharacterStep> next) {
        List<ChoiceOption> options = things.stream().map(option).toList();
        List<String> ids = options.stream().map(ChoiceOption::id).toList();
        return asking(
                Choice.of("pick", ANYONE, question, options),
                picks -> next.apply(things.get(ids.indexOf(picks.get(0)))));
    }

    /** One of these suggestions, or the player's own words. {@code next} is given the text. */
    public static CharacterStep naming(
            String question, List<String> suggestions, Function<String, CharacterStep> next) {
        List<ChoiceOption> options =
                suggestions.stream().map(ChoiceOption::of).distinct().toList();
        return asking(Choice.of("words", ANYONE, question, options).withFreeForm("your own words"), picks -> {
            String typed = String.join(" ", picks);
            if (typed.isBlank()) {
                throw new RulesException(question + " needs an answer");
            }
            return next.apply(options.stream()
                    .filter(option -> option.id().equals(typed))
                    .map(ChoiceOption::label)
                    .findFirst()
                    .orElse(typed));
        });
    }

    /** The last step. {@link CharacterMaker#character} hands this object back. */
    public static CharacterStep finished(Object character) {
        return new CharacterStep(Optional.empty(), picks -> finished(character), Optional.of(character));
    }

    @Override
    public String toString() {
        return choice.map(Choice::reason).orElse("finished");
    }
}
