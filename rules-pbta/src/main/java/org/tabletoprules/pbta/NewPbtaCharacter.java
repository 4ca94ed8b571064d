package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabletoprules.core.game.CharacterPlan;
import org.tabletoprules.core.game.CharacterStep;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/**
 * The plan of a new {@link PbtaSheet}, from the playbook on.
 *
 * @param others the characters who are already playing, whose playbooks are offered only when none is free
 */
public record NewPbtaCharacter(PbtaGame game, String name, ImmutableList<PbtaSheet> others) implements CharacterPlan {
    private static final int LOWEST_OFFERED = -1;
    private static final int HIGHEST_OFFERED = 3;

    public NewPbtaCharacter {
        name = Names.checked("a name", name);
    }

    /** The first character of a game, who may pick any playbook. */
    public static NewPbtaCharacter of(PbtaGame game, String name) {
        return new NewPbtaCharacter(game, name, ImmutableList.of());
    }

    /** One who could join this table. */
    public static NewPbtaCharacter at(PbtaTable table, String name) {
        return new NewPbtaCharacter(
                table.game(),
                name,
                table.characters().stream().filter(PbtaSheet::isPlayerCharacter).collect(toImmutableList()));
    }

    @Override
    public CharacterStep firstStep() {
        if (game.playbooks().size() == 0) {
            return stepsOf(
                    game.create(name),
                    sheet -> rated(
                            sheet, game.creation().isEmpty() ? 0 : game.stats().size()));
        }
        List<Playbook> free = game.playbooks().stream()
                .filter(book -> others.stream()
                        .noneMatch(other -> other.isInPlay() && other.playbook().equals(book.id())))
                .toList();
        return CharacterStep.picking(
                "Playbook",
                free.isEmpty() ? game.playbooks().toList() : free,
                book -> ChoiceOption.of(book.id(), book.name()),
                book -> stepsOf(
                        game.table(others.toArray(PbtaSheet[]::new)).create(book, name),
                        sheet -> rated(
                                sheet,
                                book.statLines().isEmpty() ? 0 : game.stats().size())));
    }

    /** Where the rules give no stats to start with, the player says each. */
    private CharacterStep rated(PbtaSheet sheet, int done) {
        if (done == game.stats().size()) {
            return CharacterStep.finished(sheet);
        }
        String stat = game.stats().get(done);
        return CharacterStep.picking(
                stat,
                IntStream.rangeClosed(
                                Math.max(LOWEST_OFFERED, game.lowestStat()),
                                Math.min(HIGHEST_OFFERED, game.highestStat()))
                        .boxed()
                        .toList(),
                value -> ChoiceOption.of(value.toString(), Wording.signed(value)),
                value -> rated(sheet.withStat(stat, value), done + 1));
    }

    static CharacterStep stepsOf(PbtaDraft draft, Function<PbtaSheet, CharacterStep> then) {
        return draft.choice()
                .map(choice -> CharacterStep.asking(
                        choice, picks -> stepsOf(draft.choose(picks.toArray(String[]::new)), then)))
                .orElseGet(() -> then.apply(draft.sheet()));
    }
}
