package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;

/**
 * A running game: the group's characters, its threats and the moves that are open.
 *
 * <p>Each character always has a choice of what to do, and a {@link MoveCall} says the same with a target, weapon and
 * facts. Either is taken while other moves are open. The game master also has {@link TableEdits}. A table has no end
 * unless it is played {@link #asFight}.
 */
public final class PbtaTable extends Game<PbtaTable> {
    /** The ending of a fight in which every armed character of the game master's is out of play. */
    public static final String PLAYERS_WIN = "players win";

    /** The ending of a fight in which every player character is out of play. */
    public static final String PLAYERS_LOSE = "players lose";

    private final Board board;
    private final boolean isFight;
    private final Supplier<ImmutableList<Prompt>> prompts;

    private PbtaTable(Board board, boolean isFight, Supplier<ImmutableList<Prompt>> prompts) {
        this.board = board;
        this.isFight = isFight;
        this.prompts = Suppliers.memoize(prompts::get);
    }

    private PbtaTable(Board board, boolean isFight) {
        this(board, isFight, () -> Prompt.all(board));
    }

    /** A table with only the shared sheet. */
    public static PbtaTable of(PbtaGame game) {
        PbtaSheet shared = game.sharedSheet();
        return new PbtaTable(
                new Board(game, ImmutableMap.of(shared.name(), shared), ImmutableList.of(), ImmutableList.of()), false);
    }

    /** A table as play left it, with no move open. Unlike {@link #plus}, it lets two characters share a playbook. */
    public static PbtaTable ofCheckpoint(PbtaGame game, PbtaSheet shared, List<PbtaSheet> characters) {
        return new PbtaTable(Editing.restored(game, shared, characters), false);
    }

    public PbtaGame game() {
        return board.game();
    }

    /** Players' characters and threats, in the order that they joined. */
    public ImmutableList<PbtaSheet> characters() {
        return board.characters().collect(toImmutableList());
    }

    /** The group's pools, clocks and states, and the game master's hold. */
    public PbtaSheet shared() {
        return board.shared();
    }

    /** A character or the shared sheet, by its name as people type it. */
    public PbtaSheet sheet(String name) {
        return board.sheet(name);
    }

    /** A stat as it is rolled now, with any passing change. */
    public int stat(String character, String stat) {
        return board.stat(stat, Scope.of(sheet(character).name(), ""));
    }

    /** The cards that are out of the game's deck, if it has one. */
    public ImmutableList<Integer> drawnCards() {
        return board.drawn();
    }

    /** A line on each, by the number that {@link TableEdits#cancel} takes. */
    public ImmutableMap<Integer, String> openMoves() {
        return board.open().stream()
                .collect(toImmutableMap(OpenMove::number, move -> move.actor() + ": " + game().nameOf(move.source())));
    }

    /** Whether it is played {@link #asFight}. */
    public boolean isFight() {
        return isFight;
    }

    /** With a new character. Refused if the name is taken. */
    public PbtaTable plus(PbtaSheet sheet) {
        if (Editing.namesake(board, sheet.name()).isPresent()) {
            throw new RulesException("the name " + Phrases.quoted(sheet.name()) + " is taken at this table");
        }
        return with(sheet);
    }

    /** With this sheet in place of the one with its name, or added. */
    public PbtaTable with(PbtaSheet sheet) {
        return after(TableEdits.put(sheet));
    }

    /** With these as the {@link #drawnCards}. */
    public PbtaTable withDrawnCards(List<Integer> cards) {
        Multiset<Integer> deck = HashMultiset.create(game().dice().cards());
        if (!cards.stream().allMatch(deck::remove)) {
            throw new RulesException("the deck does not hold the cards " + Phrases.quoted(cards.toString()));
        }
        return at(new Board(game(), board.sheets(), board.open(), ImmutableList.sortedCopyOf(cards)));
    }

    /** As a game that ends in {@link #PLAYERS_WIN} or {@link #PLAYERS_LOSE}, so that it has odds and can be simulated. */
    public PbtaTable asFight() {
        return new PbtaTable(board, true);
    }

    /** Starts to make a character who could join this table. */
    public PbtaDraft create(Playbook playbook, String name) {
        PbtaSheet sheet = game().character(name).following(playbook.id());
        return PbtaDraft.running(
                this, sheet, PlaybookSteps.creation(game(), game().playbooks().get(playbook.id())));
    }

    /** The facts that rules at this table ask about for a character, to offer as switches for {@link MoveCall#given}. */
    public ImmutableSet<String> factsFor(String character) {
        PbtaSheet sheet = sheet(character);
        Stream<MoveWord> words = Stream.concat(
                board.movesOf(sheet).stream().flatMap(move -> move.words().stream()),
                Stream.concat(board.repertoire(sheet).rules().values().stream(), sheet.lasting().stream())
                        .flatMap(held -> MoveVocabulary.within(held.rule())));
        return words.flatMap(word -> word instanceof SituationConditions.Fact fact
                        ? board.filled(fact.fact(), Scope.of(sheet.name(), "")).stream()
                        : Stream.empty())
                .collect(toImmutableSet());
    }

    /**
     * The roll that the call comes to, with every modifier in force, after these picks before the dice. It does not ask
     * whether the call is legal, and leaves out what is offered after the dice: {@link #outcome} has that.
     */
    public Check<MoveTier, CheckResult<MoveTier>> check(MoveCall call, String... picks) {
        Autoplay play = Autoplay.start(
                board.withOpen(List.of()), run -> Calling.start(run, call, false), picks, true, EventSink.unread());
        DiceDue dice = play.dice().orElseThrow(() -> new RulesException(Phrases.quoted(call.what()) + " has no roll"));
        if (!play.picks().isEmpty()) {
            throw new RulesException(Phrases.quoted(play.picks().get(0)) + " is not on offer before this roll");
        }
        return dice.plan().check();
    }

    /** As {@link #play(GameCommand, Roller, String...)}, with fresh dice. */
    public PlayedMove play(GameCommand command, String... picks) {
        return play(command, Roller.fresh(), picks);
    }

    /**
     * Sees a command through in one call. Each pick answers the first question that offers it, and other questions get
     * their default: the first options, as few as allowed. {@code "Ann: Help Out"} is a pick for Ann alone.
     */
    public PlayedMove play(GameCommand command, Roller roller, String... picks) {
        ImmutablePlayedMove.Builder played = ImmutablePlayedMove.builder();
        EventSink events = EventSink.of(played::addEvents);
        Autoplay play = Autoplay.start(board, run -> Editing.obey(run, command), picks, false, events);
        for (int rolls = 0; play.dice().isPresent(); rolls++) {
            Autoplay.checkGoesOn(rolls);
            play = play.rolled(roller, events);
        }
        return played.table(at(play.board())).unusedPicks(play.picks()).build();
    }

    /**
     * The table after {@link #play}, as a roll: map it to anything for its exact odds. A pick that never comes up is
     * passed over, since the dice decide what is offered; {@link PlayedMove#unusedPicks} shows one that is misspelt.
     */
    public Roll<PbtaTable> outcome(GameCommand command, String... picks) {
        Autoplay start = Autoplay.start(board, run -> Editing.obey(run, command), picks, false, EventSink.unread());
        return Roll.<Autoplay>iterate(
                        start,
                        play -> play.dice()
                                .orElseThrow()
                                .plan()
                                .throwing()
                                .map(thrown -> play.after(thrown, EventSink.unread())))
                .until(play -> play.dice().isEmpty())
                .map(play -> at(play.board()));
    }

    @Override
    public ImmutableList<Seat> seats() {
        return Stream.concat(board.characters().map(PbtaSheet::seat), Stream.of(Seat.GAME_MASTER))
                .distinct()
                .collect(toImmutableList());
    }

    @Override
    public ImmutableList<Choice> choices() {
        return isOver() ? ImmutableList.of() : ImmutableList.copyOf(Lists.transform(prompts.get(), Prompt::choice));
    }

    @Override
    public Optional<PendingRoll<PbtaTable>> pendingRoll() {
        return board.open().stream()
                .flatMap(move -> DiceDue.of(board, move).stream())
                .findFirst()
                .map(due -> due.pending(this::at));
    }

    @Override
    public Optional<String> ending() {
        if (!isFight || !board.open().isEmpty()) {
            return Optional.empty();
        }
        boolean isOpposed = board.characters()
                .anyMatch(sheet -> !sheet.isPlayerCharacter()
                        && sheet.isInPlay()
                        && sheet.gear().stream().anyMatch(PbtaGear::isWeapon));
        if (board.players().isEmpty()) {
            return Optional.of(PLAYERS_LOSE);
        }
        return isOpposed ? Optional.empty() : Optional.of(PLAYERS_WIN);
    }

    @Override
    public boolean isCheckpoint() {
        return board.open().isEmpty();
    }

    @Override
    protected PbtaTable resolve(Choice choice, Answer answer, EventSink events) {
        Run run = new Run(board, events);
        prompts.get().stream()
                .filter(prompt -> prompt.choice().id().equals(choice.id()))
                .findFirst()
                .orElseThrow()
                .answer(run, answer.picks());
        return at(run.finish());
    }

    @Override
    protected PbtaTable obey(GameCommand command, EventSink events) {
        Run run = new Run(board, events);
        Editing.obey(run, command);
        return at(run.finish());
    }

    /** A player sees their own choices, no open moves, and of a threat only its name, if it is out, and its harm unless that track is secret. */
    @Override
    public PbtaTable viewFor(Seat seat) {
        return seat.isGameMaster()
                ? this
                : new PbtaTable(
                        PlayersView.of(board),
                        false,
                        () -> prompts.get().stream()
                                .filter(prompt ->
                                        !isOver() && prompt.choice().seat().equals(seat))
                                .collect(toImmutableList()));
    }

    static PbtaTable showing(Board board) {
        return new PbtaTable(board, false);
    }

    Board board() {
        return board;
    }

    private PbtaTable at(Board changed) {
        return new PbtaTable(changed, isFight);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PbtaTable that && isFight == that.isFight && board.equals(that.board);
    }

    @Override
    public int hashCode() {
        return board.hashCode();
    }

    @Override
    public String toString() {
        Stream<String> sheets = Stream.concat(board.characters(), Stream.of(shared()))
                .map(SheetText::brief)
                .filter(line -> !line.equals(shared().name()));
        Stream<String> open =
                openMoves().entrySet().stream().map(move -> "Open move " + move.getKey() + ", " + move.getValue());
        return Phrases.fitted(
                Streams.concat(Stream.of(game().name()), sheets, open).collect(joining("\n  ")));
    }
}
