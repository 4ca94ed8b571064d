package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Prompt;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.engine.WaitingRoll;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.text.Phrases;

/** A table in one seat's snapshot. */
final class TablePresenter implements Presenter {
    /** The questions whose options may be moves. */
    private static final ImmutableSet<Topic> OF_MOVES = Sets.immutableEnumSet(
            Topic.MENU, Topic.LEARN_MOVE, Topic.KEEP_MOVE, Topic.AFTER_ROLL, Topic.BEFORE_ROLL, Topic.FACING_HARM);

    private final PbtaTable table;
    private final PbtaTable view;
    private final Seat seat;

    TablePresenter(PbtaTable table, Seat seat) {
        this.table = table;
        this.view = table.viewFor(seat);
        this.seat = seat;
    }

    @Override
    public Display display() {
        Board board = table.board();
        return Display.of("pbta", view.game().name())
                .withSheets(TableSheets.of(view))
                .withUnderWay(Secrets.openMovesFor(board, seat)
                        .map(move -> DisplayEntry.of(
                                        String.valueOf(move.number()),
                                        causeOf(move.source()).name())
                                .withNote(move.actor())
                                .withSheets(List.of(Names.id(move.actor()))))
                        .toList());
    }

    @Override
    public List<CommandOffer> commands() {
        return table.isOver() ? List.of() : TableOffers.of(view, seat);
    }

    @Override
    public List<Seat> alsoWaitingFor() {
        Board board = table.board();
        return Secrets.openMovesFor(board, seat)
                .flatMap(move -> Stream.concat(
                        WaitingRoll.of(board, move).map(WaitingRoll::seat).stream(),
                        Prompt.of(board, move).stream()
                                .map(Prompt::choice)
                                .filter(choice -> !choice.isOptional())
                                .map(Choice::seat)))
                .toList();
    }

    @Override
    public Choice described(Choice choice) {
        Optional<Choice.Cause> cause = Prompt.behind(table.board(), choice).map(prompt -> causeOf(prompt.source()));
        Map<String, String> texts = optionTexts(choice, cause.map(Choice.Cause::id));
        return cause.map(choice::withCause).orElse(choice).withOptionTexts(id -> texts.getOrDefault(id, ""));
    }

    private Choice.Cause causeOf(String source) {
        String id = Secrets.causeFor(table.board(), seat, source);
        return new Choice.Cause(id, table.board().rulebook().nameOf(id));
    }

    /** By id. An option of the move that asks comes before any other of its name. */
    private Map<String, String> optionTexts(Choice choice, Optional<String> cause) {
        Board board = view.board();
        PbtaSheet decider = board.sheet(choice.subject().orElseThrow());
        Map<String, String> texts = new HashMap<>();
        if (choice.topic().equals(Topic.PLAYBOOK.id())) {
            view.game().playbooks().stream().forEach(book -> texts.put(book.id(), book.summary()));
        }
        Stream<MoveWord> own = Streams.concat(
                cause.flatMap(view.game().moves()::find).stream().flatMap(move -> move.words().stream()),
                board.rulebook().playbookOf(decider).stream().flatMap(book -> book.words().stream()),
                Stream.concat(decider.lasting().stream(), board.sheetMoves(decider).rules().values().stream())
                        .flatMap(held -> MoveParts.within(held.rule())));
        own.forEach(word -> {
            if (word instanceof MoveOption option && choice.offers(option.id())) {
                texts.putIfAbsent(option.id(), Phrases.sentences(option.effects()));
            }
        });
        if (OF_MOVES.stream().anyMatch(topic -> topic.id().equals(choice.topic()))) {
            choice.options()
                    .forEach(option -> view.game()
                            .moves()
                            .find(option.id())
                            .ifPresent(move -> texts.putIfAbsent(option.id(), move.rulesText())));
        }
        return texts;
    }

    @Override
    public Preview preview(Choice choice, Answer answer) {
        return choice.topic().equals(Topic.MENU.id())
                ? preview(Menus.commandFor(view.board(), choice.subject().orElseThrow(), answer.pick()))
                : Preview.of("");
    }

    @Override
    public Preview preview(GameCommand command) {
        if (!(command instanceof MoveCall call)
                || view.game().moves().find(call.what()).flatMap(PbtaMove::roll).isEmpty()) {
            return Preview.of("");
        }
        List<Preview.Chance> chances = table.check(call.sentBy(seat)).outcomes().toMap().entrySet().stream()
                .map(tier -> new Preview.Chance(
                        Names.id(tier.getKey().name()),
                        Wording.capitalised(tier.getKey().toString()),
                        tier.getValue()))
                .toList();
        return Preview.ofChances(chances);
    }
}
