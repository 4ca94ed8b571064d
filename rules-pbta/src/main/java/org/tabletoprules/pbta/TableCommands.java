package org.tabletoprules.pbta;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.MoveCalls;
import org.tabletoprules.pbta.engine.OpenMove;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.SavedSteps;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rulebook.NameSort;
import org.tabletoprules.pbta.text.MoveNames;

/** Carries out the commands that a table takes. */
final class TableCommands {
    private TableCommands() {}

    static void obey(Run run, GameCommand command) {
        Board board = run.board();
        if (command instanceof MoveCall call) {
            call(run, call, true);
            return;
        }
        if (command instanceof TableEdits.PutSheet put) {
            NameChecks.ofSheet(board, put.sheet());
        } else if (command instanceof TableEdits.ApplyEffects apply) {
            NameChecks.ofEffects(board, apply.effects());
        } else if (command instanceof TableEdits.ChangeGame change) {
            NameChecks.ofGame(GameChanges.withWhatSheetsNeed(change.game(), board));
        }
        carryOut(run, command instanceof SavedSteps.Unchecked saved ? saved.command() : command);
    }

    /** A player can name only what they know of, and a refusal that they may read suggests nothing else. */
    static void call(Run run, MoveCall call, boolean mustBeLegal) {
        Board board = run.board();
        Supplier<Board> known = () -> isFromTheGameMaster(call, board) ? board : Secrets.viewOf(board);
        call.weapon().ifPresent(weapon -> NameChecks.ofWeapon(known.get(), weapon));
        if (isFromAPlayer(call)) {
            checkNames(known.get(), call);
        }
        try {
            NameChecks.ofFacts(board, call);
            NameChecks.ofUse(board, call);
            MoveCalls.checkTargets(board, call);
            MoveCalls.start(run, call, mustBeLegal);
        } catch (RulesException refused) {
            checkNames(known.get(), call);
            throw refused;
        }
    }

    /** A call with no sender is taken to come from whoever plays its actor. */
    private static boolean isFromTheGameMaster(MoveCall call, Board board) {
        return call.sender()
                .map(Seat::isGameMaster)
                .orElseGet(() -> board.byName()
                        .find(call.actor())
                        .filter(actor -> !actor.isPlayerCharacter())
                        .isPresent());
    }

    static boolean isFromAPlayer(GameCommand command) {
        return command instanceof MoveCall call
                && call.sender().filter(seat -> !seat.isGameMaster()).isPresent();
    }

    private static void checkNames(Board board, MoveCall call) {
        NameChecks.ofFacts(board, call);
        MoveCalls.idOf(board, call);
    }

    private static void carryOut(Run run, GameCommand command) {
        Board board = run.board();
        if (command instanceof MoveCall call) {
            MoveCalls.start(run, call, true);
        } else if (command instanceof TableEdits.PutSheet put) {
            put(run, put.sheet());
        } else if (command instanceof TableEdits.RemoveSheet remove) {
            remove(run, board.sheet(remove.name()).name());
        } else if (command instanceof TableEdits.ApplyEffects apply) {
            String self =
                    apply.subject().map(board::sheet).orElse(board.shared()).name();

            run.open(self, MoveNames.BY_HAND);
            run.next(apply.effects(), Scope.of(self, MoveNames.BY_HAND));
        } else if (command instanceof SavedSteps.SetUp setUp) {
            Multiset<Integer> deck = HashMultiset.create(board.rulebook().dice().cards());
            Require.that(
                    setUp.drawnCards().stream().allMatch(deck::remove),
                    "the deck does not hold the cards "
                            + Wording.quoted(setUp.drawnCards().toString()));
            run.setUp(setUp.isFight(), ImmutableList.sortedCopyOf(setUp.drawnCards()));
        } else if (command instanceof TableEdits.CancelMove cancel) {
            cancel(
                    run,
                    board.open().stream()
                            .filter(move -> move.number() == cancel.number())
                            .findFirst()
                            .orElseThrow(() ->
                                    new RefusalException(Refusal.STALE, "move " + cancel.number() + " is not open")));
        } else if (command instanceof TableEdits.ChangeGame change) {
            GameChanges.changeGame(run, change.game());
        } else {
            throw new RefusalException(
                    Refusal.ILLEGAL, "a table has no such command: " + Wording.quoted(command.toString()));
        }
    }

    static void checkNameIsFree(Board board, PbtaSheet sheet) {
        Require.that(
                board.byName().find(sheet.name()).isEmpty(),
                "the name " + Wording.quoted(sheet.name()) + " is taken at this table");
    }

    private static void put(Run run, PbtaSheet given) {
        Optional<PbtaSheet> old = run.board().byName().find(given.name());
        PbtaSheet sheet = GameChanges.withPresentIds(
                GameRulebook.gameOf(run.board()),
                old.map(other -> given.renamed(other.name())).orElse(given));
        Board before = run.board();
        check(before.with(sheet), sheet);
        run.put(sheet);
        run.tell().sheetPut(before, sheet.name());
    }

    static Board restored(PbtaGame game, PbtaSheet shared, List<PbtaSheet> characters) {
        Board board = Board.of(game.rulebook(), shared);
        checkFits(board, shared);
        for (PbtaSheet sheet : characters) {
            checkNameIsFree(board, sheet);
            board = board.with(sheet);
            checkFits(board, sheet);
        }
        return board;
    }

    private static void checkFits(Board board, PbtaSheet sheet) {
        PbtaGame game = GameRulebook.gameOf(board);
        if (!sheet.playbook().isEmpty()
                && game.playbooks().find(sheet.playbook()).isEmpty()) {
            Names.refuseSlip(
                    "playbook",
                    sheet.playbook(),
                    Lists.transform(game.playbooks().toList(), Playbook::id),
                    "add it to the game with withPlaybook");
            throw new RulesException("there is no playbook called " + Wording.quoted(sheet.playbook())
                    + " in this game; add it with withPlaybook");
        }
        sheet.stats().forEach(board.rulebook().stats()::check);
        for (String move : sheet.moves()) {
            if (!game.move(move).id().equals(move)) {
                throw new RulesException("a sheet names a move by its id, which is "
                        + game.move(move).id());
            }
        }
        if (sheet.equals(board.shared()) && sheet.isPlayerCharacter()) {
            throw new RulesException(Wording.quoted(sheet.name()) + " is the name of the shared sheet");
        }
    }

    static void check(Board board, PbtaSheet sheet) {
        checkFits(board, sheet);
        PbtaGame game = GameRulebook.gameOf(board);
        if (!sheet.playbook().isEmpty()
                && game.hasUniquePlaybooks()
                && board.players().contains(sheet.name())) {
            for (String name : board.players()) {
                if (!name.equals(sheet.name()) && board.sheet(name).playbook().equals(sheet.playbook())) {
                    throw new RulesException(
                            name + " already plays " + board.rulebook().nameOf(sheet.playbook()));
                }
            }
        }
    }

    private static void remove(Run run, String name) {
        Board board = run.board();
        Require.that(!name.equals(board.shared().name()), "the shared sheet cannot be removed");
        board.open().stream()
                .filter(move ->
                        move.frames().stream().anyMatch(frame -> frame.scope().mentions(name)))
                .forEach(move -> cancel(run, move));
        run.setBoard(board.withSheets(Maps.filterKeys(board.sheets(), key -> !key.equals(name))));

        run.tell().sheetRemoved(board, name);
    }

    private static void cancel(Run run, OpenMove move) {
        run.cancel(move.number());
        run.tell().moveCancelled(move.actor(), move.source());
    }

    /** The move that it calls, or the names in its effects. */
    static Stream<Mention> mentionsIn(Board board, GameCommand command) {
        if (command instanceof MoveCall call) {
            return Stream.of(Mention.of(NameSort.MOVE, MoveCalls.idOf(board, call)));
        }
        return command instanceof TableEdits.ApplyEffects apply
                ? apply.effects().stream().flatMap(Mention::in)
                : Stream.empty();
    }
}
