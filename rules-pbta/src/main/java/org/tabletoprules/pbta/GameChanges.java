package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.rulebook.Rulebook;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Qualified;

/** Changes the rules of a table that is in play. */
final class GameChanges {
    private GameChanges() {}

    static void changeGame(Run run, PbtaGame given) {
        Board old = run.board();
        Require.that(old.open().isEmpty(), "the rules cannot change while a move is open");
        PbtaGame before = GameRulebook.gameOf(old);
        old = old.withSheets(Maps.transformValues(old.sheets(), sheet -> withPresentIds(given, sheet)));
        PbtaSheet shared = old.shared();
        PbtaGame game = withWhatSheetsNeed(given, old);
        Map<String, PbtaSheet> sheets = Maps.transformValues(
                old.sheets(),
                sheet -> sheet.isPlayerCharacter()
                        ? withNewTracks(sheet, before.blankSheet(), game.blankSheet())
                        : sheet.equals(shared)
                                ? withNewTracks(sheet, before.sharedSheet(), game.sharedSheet())
                                : sheet);
        Board board = new Board(
                game.rulebook(),
                ImmutableMap.copyOf(sheets),
                old.open(),
                game.dice().equals(before.dice()) ? old.drawn() : ImmutableList.of(),
                run.board().isFight());
        board.sheets().values().forEach(sheet -> TableCommands.check(board, sheet));
        run.setBoard(board);
    }

    /** The game master's sheets bring their own moves along, but for any that the new game takes out by name. */
    static PbtaGame withWhatSheetsNeed(PbtaGame game, Board board) {
        Rulebook old = board.rulebook();
        List<String> own = board.sheets().values().stream()
                .filter(sheet -> !sheet.isPlayerCharacter())
                .flatMap(sheet -> sheet.moves().stream())
                .filter(id -> !game.rulebook().names().containsKey(id))
                .toList();
        PbtaMove[] lacking = old.glossary().reachedFrom(own).stream()
                .filter(id -> !game.rulebook().names().containsKey(id)
                        && !game.declaredNames().contains(id))
                .flatMap(id -> old.moves().find(id).stream())
                .toArray(PbtaMove[]::new);
        return lacking.length == 0 ? game : game.plusExtraMoves(lacking);
    }

    /** With each move that has been renamed under its new id, and so too what it gave and whether it is used up. */
    static PbtaSheet withPresentIds(PbtaGame game, PbtaSheet sheet) {
        PbtaSheet changed = sheet;
        for (PbtaMove move : game.moves()) {
            for (String former : move.formerIds()) {
                changed = game.rulebook().names().containsKey(former) ? changed : renamed(changed, former, move.id());
            }
        }
        return changed;
    }

    private static PbtaSheet renamed(PbtaSheet sheet, String former, String id) {
        MoveRule used = MoveRules.state(NamedRules.usedState(former));
        PbtaSheet changed = sheet.withLasting(Lists.transform(sheet.lasting(), held -> {
            Qualified old = Qualified.of(held.rule());
            MoveRule rule =
                    old.rule().equals(used) ? old.withRule(MoveRules.state(NamedRules.usedState(id))) : held.rule();
            return new LastingRule(held.source().equals(former) ? id : held.source(), rule, held.bound());
        }));
        List<String> advanced = Sheets.trait(sheet, PbtaSheet.ADVANCED_MOVES);
        if (Names.find(advanced, former).isPresent()) {
            changed = changed.withTrait(
                    PbtaSheet.ADVANCED_MOVES, Lists.transform(advanced, move -> Names.same(move, former) ? id : move));
        }
        return sheet.moves().contains(former) ? changed.withoutMove(former).withMove(id) : changed;
    }

    /** With the tracks that the new rules add to its like, or change. Marks are kept, and so are boxes won in play. */
    private static PbtaSheet withNewTracks(PbtaSheet sheet, PbtaSheet oldBlank, PbtaSheet newBlank) {
        PbtaSheet changed = sheet;
        for (PbtaTrack track : newBlank.tracks().values()) {
            PbtaTrack old = oldBlank.tracks().get(track.id());
            Optional<PbtaTrack> own = Sheets.track(sheet, track.id());
            if (old == null && own.filter(held -> held.size() > 0).isEmpty()) {
                changed = changed.withTrack(track.plus(Sheets.marks(sheet, track.id())));
            } else if (old != null && !old.equals(track) && own.isPresent()) {
                int size = track.size() == 0
                        ? 0
                        : Math.max(1, track.size() + own.get().size() - old.size());
                PbtaTrack edited =
                        track.withMarks(0).resized(size).plus(own.get().marks());
                changed = changed.withTrack(own.get().isSecret() && !old.isSecret() ? edited.inSecret() : edited);
            }
        }
        return changed;
    }
}
