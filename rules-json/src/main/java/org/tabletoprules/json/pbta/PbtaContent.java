package org.tabletoprules.json.pbta;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.bitemarks.BiteMarks;
import org.tabletoprules.pbta.hushedvalley.HushedValley;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;

/** The PbtA games that come with the library, with their moves and playbooks. */
final class PbtaContent {
    static final BuiltIn<PbtaGame> GAMES = new BuiltIn<>("game", PbtaContent::games);

    static final BuiltIn<PbtaMove> MOVES = new BuiltIn<>("move", () -> ofEachGame(PbtaGame::moves, PbtaMove::id));

    static final BuiltIn<Playbook> PLAYBOOKS =
            new BuiltIn<>("playbook", () -> ofEachGame(PbtaGame::playbooks, Playbook::id));

    private PbtaContent() {}

    private static Map<String, PbtaGame> games() {
        return ImmutableMap.of(
                "monster-of-the-week",
                MonsterOfTheWeek.GAME,
                "hushed-valley",
                HushedValley.GAME,
                "bite-marks",
                BiteMarks.GAME);
    }

    private static <T> Map<String, T> ofEachGame(Function<PbtaGame, Iterable<T>> content, Function<T, String> id) {
        Map<String, T> all = new LinkedHashMap<>();
        games().forEach((name, game) ->
                content.apply(game).forEach(each -> all.put(name + "/" + id.apply(each), each)));
        return all;
    }
}
