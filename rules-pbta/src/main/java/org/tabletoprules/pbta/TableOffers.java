package org.tabletoprules.pbta;

import static org.tabletoprules.core.game.CommandParameter.ofFlag;
import static org.tabletoprules.core.game.CommandParameter.ofNumber;
import static org.tabletoprules.core.game.CommandParameter.ofOptions;
import static org.tabletoprules.core.game.CommandParameter.ofText;
import static org.tabletoprules.pbta.MoveRole.SELF;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.ObjectArrays;
import com.google.common.collect.Streams;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.CommandCall;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.MoveCalls;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rulebook.NameSort;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.text.MoveNames;

/** Each {@link MoveCall} that a seat can send, and the game master's {@link TableEdits}, as a front end offers them. */
final class TableOffers {
    private static final int MOST_MARKS = 100;
    private static final int MOST_LINES = 20;

    private static final ImmutableMap<MoveMoment, CommandOffer> PERIODS = ImmutableMap.of(
            MoveMoment.END_OF_FIGHT, CommandOffer.of("end-fight", "End the fight", call -> TableEdits.END_FIGHT),
            MoveMoment.END_OF_SCENE, CommandOffer.of("end-scene", "End the scene", call -> TableEdits.END_SCENE),
            MoveMoment.END_OF_DAY, CommandOffer.of("end-day", "End the day", call -> TableEdits.END_DAY),
            MoveMoment.END_OF_SESSION,
                    CommandOffer.of("end-session", "End the session", call -> TableEdits.END_SESSION),
            MoveMoment.START_OF_MYSTERY,
                    CommandOffer.of("start-mystery", "Start a mystery", call -> TableEdits.START_MYSTERY),
            MoveMoment.END_OF_MYSTERY,
                    CommandOffer.of("end-mystery", "End the mystery", call -> TableEdits.END_MYSTERY));

    private static final ImmutableSet<MoveMoment> OF_MYSTERIES =
            ImmutableSet.of(MoveMoment.START_OF_MYSTERY, MoveMoment.END_OF_MYSTERY);

    private final PbtaTable view;
    private final Board board;
    private final Seat seat;

    private TableOffers(PbtaTable view, Seat seat) {
        this.view = view;
        this.board = view.board();
        this.seat = seat;
    }

    static List<CommandOffer> of(PbtaTable view, Seat seat) {
        TableOffers offers = new TableOffers(view, seat);
        Stream<CommandOffer> moves = view.choicesFor(seat).stream()
                .filter(choice -> choice.topic().equals(Topic.MENU.id()))
                .map(menu -> offers.move(offers.board.sheet(menu.subject().orElseThrow())));
        return (seat.isGameMaster() ? Streams.concat(moves, offers.effects(), offers.edits(), offers.periods()) : moves)
                .toList();
    }

    /** A move that is not in the menu may be legal with the right facts or target. */
    private CommandOffer move(PbtaSheet actor) {
        List<PbtaMove> own = board.movesOf(actor);
        List<ChoiceOption> moves = Stream.concat(
                        MoveCalls.startable(board, actor).stream(),
                        own.stream().filter(PbtaMove::isCallable).map(Question::listed))
                .distinct()
                .toList();
        List<ChoiceOption> facts = view.factsFor(actor.name()).stream()
                .map(fact -> titled(fact).withText(askedBy(own, fact)))
                .toList();
        List<ChoiceOption> targets = board.characters().map(Question::listed).toList();
        return CommandOffer.of(
                        "move:" + Names.id(actor.name()),
                        "Make a move",
                        call -> callOf(actor, call),
                        ofOptions("Move", moves),
                        ofOptions("Targets", targets).withMost(targets.size()).optional(),
                        ofText("Weapon")
                                .withOptions(
                                        Question.ofWeapon(actor, gear -> true).options())
                                .optional(),
                        ofOptions("Stat", Lists.transform(actor.stats().keySet().asList(), TableOffers::titled))
                                .optional(),
                        ofOptions("Facts", facts).withMost(facts.size()).optional())
                .withSheet(Names.id(actor.name()));
    }

    private String askedBy(List<PbtaMove> moves, String fact) {
        List<String> names = moves.stream()
                .filter(move -> mentions(List.of(move.id()), NameSort.FACT).anyMatch(fact::equals))
                .map(PbtaMove::name)
                .toList();
        return names.isEmpty() ? "" : "Matters to " + Wording.list(names);
    }

    private MoveCall callOf(PbtaSheet actor, CommandCall call) {
        MoveCall plain = MoveCall.of(actor.name(), call.text("move"))
                .at(all(call, "targets"))
                .given(all(call, "facts"))
                .sentBy(seat);
        MoveCall armed = call.find("weapon").map(plain::using).orElse(plain);
        return call.find("stat").map(armed::rolling).orElse(armed);
    }

    private Stream<CommandOffer> effects() {
        CommandParameter track = ofText("Track").withOptions(onSheets(sheet -> sheet.tracks().keySet().stream()));
        List<ChoiceOption> rolled = board.rulebook().moves().stream()
                .filter(move -> move.roll().isPresent())
                .filter(move -> board.characters()
                        .anyMatch(sheet -> board.movesOf(sheet).contains(move)))
                .map(Question::listed)
                .toList();
        return Stream.of(
                effect(
                        "harm",
                        "Inflict harm",
                        call -> MoveEffects.harm(SELF, call.number("harm"), all(call, "tags")),
                        ofNumber("Harm", 0, MOST_MARKS),
                        lines("Tags")),
                effect(
                        "heal",
                        "Heal",
                        call -> MoveEffects.heal(SELF, call.number("harm")),
                        ofNumber("Harm", 1, MOST_MARKS)),
                effect(
                        "mark",
                        "Mark or unmark a track",
                        call -> MoveEffects.mark(SELF, call.text("track"), call.number("marks")),
                        track,
                        ofNumber("Marks", -MOST_MARKS, MOST_MARKS)),
                effect(
                        "forward",
                        "Give a bonus forward",
                        call -> MoveEffects.give(SELF, MoveRules.forward(call.number("bonus"))),
                        ofNumber("Bonus", -MOST_LINES, MOST_LINES)),
                effect(
                        "give-state",
                        "Give a state",
                        call -> MoveEffects.give(SELF, MoveRules.state(call.text("state"))),
                        ofText("State")),
                effect(
                        "lift",
                        "Lift a state, hold or bonus",
                        call -> MoveEffects.lift(SELF, call.text("what")),
                        ofOptions(
                                "What",
                                onSheets(sheet -> sheet.lasting().stream().map(TableOffers::nameOf)))),
                effect("give-gear", "Give gear", call -> SheetEffects.gain(SELF, call.text("gear")), ofText("Gear"))
                        .withText("With its ratings and tags in brackets: Shotgun (3-harm close)"),
                effect(
                        "take-gear",
                        "Take gear",
                        call -> SheetEffects.lose(SELF, call.text("gear")),
                        ofOptions(
                                "Gear", onSheets(sheet -> sheet.gear().stream().map(PbtaGear::id)))),
                effect(
                        "write",
                        "Write on a sheet",
                        call -> SheetEffects.write(SELF, call.text("trait"), call.text("words")),
                        ofText("Trait").withOptions(onSheets(sheet -> sheet.traits().keySet().stream())),
                        ofText("Words")),
                effect(
                        "call-for",
                        "Call for a move",
                        call -> MoveEffects.make(SELF, call.text("move")),
                        ofOptions("Move", rolled)));
    }

    private static String nameOf(LastingRule held) {
        return Qualified.core(held.rule()) instanceof NamedRules.State state ? state.name() : held.source();
    }

    private CommandOffer effect(
            String id, String name, Function<CommandCall, MoveEffect> effect, CommandParameter... others) {
        CommandParameter who = character(board.sharedLast());
        return CommandOffer.of(
                id,
                name,
                call -> TableEdits.apply(board.sheet(call.text("character")).name(), effect.apply(call)),
                ObjectArrays.concat(who, others));
    }

    private Stream<CommandOffer> edits() {
        return Stream.of(
                CommandOffer.of(
                        "add-character",
                        "Add a character of yours",
                        this::newcomer,
                        ofText("Name"),
                        ofText("Kind").optional(),
                        ofNumber("Harm boxes", 1, MOST_MARKS).optional(),
                        lines("Gear"),
                        ofFlag("Unrevealed")),
                CommandOffer.of(
                        "reveal",
                        "Reveal a character",
                        call -> TableEdits.apply(
                                board.sheet(call.text("character")).name(),
                                MoveEffects.lift(SELF, PbtaSheet.UNREVEALED)),
                        character(board.characters()
                                .filter(sheet -> sheet.kindsAndStates().contains(PbtaSheet.UNREVEALED)))),
                CommandOffer.of(
                        "remove",
                        "Remove a character",
                        call -> TableEdits.remove(call.text("character")),
                        character(board.characters())),
                CommandOffer.of(
                        "add-clock",
                        "Add a clock",
                        this::clock,
                        ofText("Name"),
                        ofText("Steps").withMost(MOST_LINES),
                        ofFlag("Secret")),
                CommandOffer.of(
                        "cancel-move",
                        "Cancel an open move",
                        call -> TableEdits.cancel(call.number("move")),
                        ofOptions(
                                "Move",
                                view.openMoves().entrySet().stream()
                                        .map(move ->
                                                ChoiceOption.of(move.getKey().toString(), move.getValue()))
                                        .toList())));
    }

    private GameCommand newcomer(CommandCall call) {
        PbtaSheet sheet = PbtaSheet.named(call.text("name")).withTrait(PbtaSheet.KIND, call.values("kind"));
        if (call.number("harm-boxes") > 0) {
            sheet = sheet.withTrack(
                    PbtaTrack.of(MoveNames.title(board.rulebook().harmTrack()), call.number("harm-boxes")));
        }
        for (String gear : call.values("gear")) {
            sheet = sheet.withGear(gear);
        }
        PbtaSheet joining = call.isYes("unrevealed") ? sheet.withRule(MoveRules.state(PbtaSheet.UNREVEALED)) : sheet;
        // Unlike the edit, this refuses a name that is taken.
        var unused = view.plus(joining);
        return TableEdits.put(joining);
    }

    private GameCommand clock(CommandCall call) {
        PbtaTrack clock = PbtaTrack.ofClock(call.text("name"), call.values("steps"));
        return TableEdits.put(board.shared().withTrack(call.isYes("secret") ? clock.inSecret() : clock));
    }

    /** Mysteries only in a game that has them. */
    private Stream<CommandOffer> periods() {
        boolean hasMysteries = view.game().moves().stream()
                        .anyMatch(move ->
                                move.oncePer().filter(OF_MYSTERIES::contains).isPresent())
                || mentions(board.rulebook().names().keySet(), NameSort.MOMENT)
                        .map(MoveMoment::new)
                        .anyMatch(OF_MYSTERIES::contains);
        return Maps.filterKeys(PERIODS, moment -> hasMysteries || !OF_MYSTERIES.contains(moment)).values().stream();
    }

    private Stream<String> mentions(Collection<String> moves, NameSort sort) {
        return board.rulebook()
                .glossary()
                .mentionsBy(moves)
                .filter(used -> used.sort() == sort)
                .map(Mention::name);
    }

    private List<ChoiceOption> onSheets(Function<PbtaSheet, Stream<String>> ids) {
        return board.sheets().values().stream()
                .flatMap(ids)
                .distinct()
                .map(TableOffers::titled)
                .toList();
    }

    private static ChoiceOption titled(String id) {
        return ChoiceOption.of(id, MoveNames.title(id));
    }

    private static CommandParameter character(Stream<PbtaSheet> among) {
        return ofOptions("Character", among.map(Question::listed).toList());
    }

    private static CommandParameter lines(String name) {
        return ofText(name).withMost(MOST_LINES).optional();
    }

    private static String[] all(CommandCall call, String parameter) {
        return call.values(parameter).toArray(String[]::new);
    }
}
