package org.tabletoprules.pbta;

import java.util.List;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Topic;

/**
 * A search of a table plays to win a fight. A player's view has no open moves and none of a threat's numbers, so a player
 * searches only for the move to start, against threats that are supposed to be as hardy as their own character.
 */
record TableGuide(Choice choice) implements SearchGuide<PbtaTable> {
    static final Policy<PbtaTable> FIGHTING =
            ((Policy<PbtaTable>) TableGuide::fighting).labelled("attacks, and otherwise the first option");

    private static final PbtaGear SUPPOSED_ATTACK = PbtaGear.parse("Attack (3-harm)");

    private static Roll<Answer> fighting(PbtaTable view, Choice choice) {
        if (!isMenu(choice)) {
            return Policy.firstOption().choose(view, choice);
        }
        return choice.options().stream()
                .map(option -> view.board().move(option.id()))
                .filter(move -> move != null && move.usesWeapon())
                .findFirst()
                .map(attack -> Roll.constant(choice.answer(attack.id())))
                .orElseGet(() -> Policy.random().choose(view, choice));
    }

    private static boolean isMenu(Choice choice) {
        return choice.topic().equals(Topic.MENU.id());
    }

    @Override
    public double score(PbtaTable last) {
        Require.that(
                last.isFight(), "a table has no winner to search for: use asFight(), or give Policy.searching a score");
        String win = choice.seat().isGameMaster() ? PbtaTable.PLAYERS_LOSE : PbtaTable.PLAYERS_WIN;
        return last.ending().map(ending -> ending.equals(win) ? 1.0 : 0).orElse(0.5);
    }

    @Override
    public Policy<PbtaTable> quickPolicy(PbtaTable view) {
        return FIGHTING;
    }

    @Override
    public List<Answer> candidates(PbtaTable view, Choice asked) {
        return asked.seat().isGameMaster() || isMenu(asked) ? SearchGuide.super.candidates(view, asked) : List.of();
    }

    @Override
    public Roll<PbtaTable> guess(PbtaTable view) {
        if (choice.seat().isGameMaster() || !isMenu(choice)) {
            return Roll.constant(view);
        }
        Board board = view.board();
        PbtaTrack harm = board.sheet(choice.subject().orElseThrow())
                .tracks()
                .get(board.rulebook().harmTrack());
        List<PbtaSheet> threats = board.characters()
                .filter(sheet -> !sheet.isPlayerCharacter() && sheet.isInPlay())
                .toList();
        for (PbtaSheet threat : threats) {
            board = board.with((harm == null ? threat : threat.withTrack(harm.withMarks(0))).withGear(SUPPOSED_ATTACK));
        }
        return Roll.constant(PbtaTable.showing(board.withFight(!threats.isEmpty())));
    }

    @Override
    public int effort() {
        return 5_000;
    }
}
