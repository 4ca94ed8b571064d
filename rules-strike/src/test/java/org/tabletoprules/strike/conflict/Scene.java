package org.tabletoprules.strike.conflict;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;

/** A conflict played with typed dice. Against scores of 0, a lone player who passes compares the bare dice. */
final class Scene {
    static final int[] WINNING = {4, 4, 2, 2};
    static final int[] LOSING = {2, 2, 4, 4};
    static final int[] TYING = {3, 3, 3, 3};

    /** The players' Advance wins by 2, and the opposition's by 3. */
    static final int[] PUSHING = {5, 1, 4, 3};

    /** The players' Defense wins by 2, and the opposition's by 3. */
    static final int[] DRAWING = {1, 5, 3, 4};

    static final ConflictSide ANN = ConflictSide.ofMembers(ConflictMember.skilled("Ann"));
    static final ConflictSide NOBODY = ConflictSide.ofScores(0, 0);

    Playthrough<TeamConflict> play;

    Scene(ConflictSide players, ConflictSide opposition, ConflictRules rules) {
        play = Playthrough.of(TeamConflict.between(players, opposition, rules));
    }

    Scene(ConflictSide players, ConflictSide opposition) {
        this(players, opposition, ConflictRules.standard());
    }

    static Scene against(ConflictTrait... traits) {
        return new Scene(ANN, NOBODY.plusTraits(traits));
    }

    static Scene having(ConflictTrait... traits) {
        return new Scene(ANN.plusTraits(traits), NOBODY);
    }

    static Scene of(ConflictMember first, ConflictMember... others) {
        return new Scene(ConflictSide.ofMembers(first, others), NOBODY);
    }

    Scene choose(String... picks) {
        for (String pick : picks) {
            play = play.choose(pick);
        }
        return this;
    }

    Scene act(ConflictAction... actions) {
        if (options().contains("press-on")) {
            choose("press-on");
        }
        return choose(Stream.of(actions).map(ConflictAction::id).toArray(String[]::new));
    }

    Scene roll(int... faces) {
        play = play.roll(faces[0], Arrays.copyOfRange(faces, 1, faces.length));
        return this;
    }

    /** A lone player passes, and the dice fall. */
    Scene round(int... faces) {
        return act(ConflictActions.PASS).roll(faces);
    }

    Scene apply(GameCommand command) {
        play = play.apply(command);
        return this;
    }

    Scene strikes(String side, int strikes) {
        IntStream.range(0, strikes)
                .forEach(strike -> apply(new ConflictCommands.Grant(side, ConflictEffects.strike())));
        return this;
    }

    TeamConflict game() {
        return play.game();
    }

    List<String> options() {
        return Lists.transform(game().choices().get(0).options(), ChoiceOption::id);
    }

    ConflictStatus players() {
        return game().playersStatus();
    }

    ConflictStatus opposition() {
        return game().oppositionStatus();
    }

    ConflictOutcome outcome() {
        return game().outcome().orElseThrow();
    }

    /** The bonuses of the round in hand: the players' Advance and Defense, then the opposition's. */
    List<Integer> bonuses() {
        return List.of(
                players().advanceBonus(),
                players().defenseBonus(),
                opposition().advanceBonus(),
                opposition().defenseBonus());
    }

    ConflictEvents.RoundJudged judged() {
        return Iterables.getLast(play.events(ConflictEvents.RoundJudged.class));
    }
}
