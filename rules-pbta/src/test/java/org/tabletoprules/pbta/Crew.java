package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.as;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveEffects.pickSomeone;
import static org.tabletoprules.pbta.MoveEffects.story;
import static org.tabletoprules.pbta.MoveEffects.toward;
import static org.tabletoprules.pbta.MoveRole.PICKED;
import static org.tabletoprules.pbta.MoveRole.SELF;

import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.DiceRolled;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameEvent;

/** A tiny game with two players and a guard, for tests of the engine. */
final class Crew {
    static final PbtaMove DARE = PbtaMove.named("Dare").rolling("Nerve").onMiss(story("caught"));
    static final PbtaGame HEIST = PbtaGame.named("Heist", "Nerve", "Wits").plusBasicMoves(DARE);
    static final PbtaSheet ANN = HEIST.character("Ann", 1, 2);
    static final PbtaSheet BO = HEIST.character("Bo", 0, -1);
    static final PbtaSheet GUARD = PbtaSheet.named("Guard").withGear("Club (2-harm hand)");
    static final PbtaTable JOB = HEIST.table(ANN, BO, GUARD);
    static final MoveCall ANN_DARES = MoveCall.of("Ann", DARE);

    private Crew() {}

    /** The usual table, with these rules on one sheet. */
    static PbtaTable having(PbtaSheet sheet, MoveRule... rules) {
        PbtaSheet changed = sheet;
        for (MoveRule rule : rules) {
            changed = changed.withRule(rule);
        }
        return JOB.with(changed);
    }

    static GameCommand byAnn(MoveEffect... effects) {
        return TableEdits.apply("Ann", effects);
    }

    /** The effects, with this character as the target. */
    static MoveEffect aimedAt(String name, MoveEffect... effects) {
        MoveCondition named = MoveConditions.fact("named {picked}");
        return as(
                SELF,
                give(SELF, MoveRules.state("named " + name).until(MoveMoment.END_OF_MOVE)),
                pickSomeone("Who", named, toward(PICKED, effects)));
    }

    /** What is told of a command, but for the dice, which all show 3. */
    static List<String> told(PbtaTable table, GameCommand command, String... picks) {
        PlayedMove played = table.play(command, Roller.typed(Collections.nCopies(12, 3)), picks);
        assertThat(played.unusedPicks()).isEmpty();
        played.events().forEach(event -> assertThat(event).hasToString(event.text()));
        return played.events().stream()
                .filter(event -> !(event instanceof DiceRolled))
                .map(GameEvent::text)
                .toList();
    }

    /** The questions of the open moves, each as "seat, reason, fewest-most: option ids". */
    static List<String> asked(PbtaTable table) {
        return table.choices().stream()
                .filter(choice -> !choice.id().startsWith("table/"))
                .map(choice -> choice.seat() + ", " + choice.reason() + ", " + choice.fewest() + "-" + choice.most()
                        + ": " + choice.options().stream().map(ChoiceOption::id).collect(joining(" ")))
                .toList();
    }

    static void assertRefused(ThrowingCallable attempt, String reason) {
        assertThatThrownBy(attempt).isInstanceOf(IllegalArgumentException.class).hasMessageContaining(reason);
    }
}
