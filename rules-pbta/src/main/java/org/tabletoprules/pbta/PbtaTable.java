package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.immutables.value.Value;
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
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.pbta.engine.Autoplay;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.LastingRules;
import org.tabletoprules.pbta.engine.OpenMove;
import org.tabletoprules.pbta.engine.PickChecks;
import org.tabletoprules.pbta.engine.Prompt;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.SavedSteps;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.engine.Throw;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.engine.WaitingRoll;
import org.tabletoprules.pbta.rulebook.KnownNames;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.words.PlaybookEffects;

/**
 * A running game: the group's characters, its threats and the moves that are open.
 *
 * <p>Each character always has a choice of what to do, and a {@link MoveCall} says the same with a target, weapon and
 * facts. Either is taken while other moves are open. The game master also has {@link TableEdits}. A table has no end
 * unless it is played {@link #asFight}.
 */
@Value.Immutable
public abstract sealed class PbtaTable extends Game<PbtaTable> permits ImmutablePbtaTable {
    /** The ending of a fight in which every armed character of the game master's is out of play. */
    public static final String PLAYERS_WIN = "players win";

    /** The ending of a fight in which every player character is out of play. */
    public static final String PLAYERS_LOSE = "players lose";

    PbtaTable() {}

    /** A table with only the shared sheet. It refuses a game that has {@link PbtaGame#warnings}. */
    public static PbtaTable of(PbtaGame game) {
        NameChecks.ofGame(game);
        return showing(Board.of(game.rulebook(), game.sharedSheet()));
    }

    /** A table as play left it, with no move open. It lets characters share a playbook, and takes names as they are. */
    public static PbtaTable ofCheckpoint(PbtaGame game, PbtaSheet shared, List<PbtaSheet> characters) {
        return showing(TableCommands.restored(game, shared, characters));
    }

    static PbtaTable showing(Board board) {
        return ImmutablePbtaTable.builder().board(board).build();
    }

    /** The rules in force. In a player's view, they have only the moves that players can come by. */
    public final PbtaGame game() {
        return GameRulebook.gameOf(board());
    }

    /** Players' characters and threats, in the order that they joined. */
    public final ImmutableList<PbtaSheet> characters() {
        return board().characters()
                .map(sheet -> sheet.withKnownNames(knownNames()))
                .collect(toImmutableList());
    }

    /** The group's pools, clocks and states, and the game master's hold. */
    public final PbtaSheet shared() {
        return board().shared().withKnownNames(knownNames());
    }

    /** A character or the shared sheet, by its name as people type it. */
    public final PbtaSheet sheet(String name) {
        return board().sheet(name).withKnownNames(knownNames());
    }

    /** A stat as it is rolled now, with any passing change. */
    public final int stat(String character, String stat) {
        return board().stat(stat, Scope.of(sheet(character).name(), ""));
    }

    /** The cards that are out of the game's deck, if it has one. */
    public final ImmutableList<Integer> drawnCards() {
        return board().drawn();
    }

    /** A line on each, by the number that {@link TableEdits#cancel} takes. */
    public final ImmutableMap<Integer, String> openMoves() {
        return board().open().stream()
                .collect(toImmutableMap(
                        OpenMove::number,
                        move -> move.actor() + ": " + board().rulebook().nameOf(move.source())));
    }

    /** Whether it is played {@link #asFight}. */
    public final boolean isFight() {
        return board().isFight();
    }

    /** With a new character. Refused if the name is taken. */
    public final PbtaTable plus(PbtaSheet sheet) {
        TableCommands.checkNameIsFree(board(), sheet);
        return with(sheet);
    }

    /** With this sheet in place of the one with its name, or added. */
    public final PbtaTable with(PbtaSheet sheet) {
        return after(TableEdits.put(sheet));
    }

    /** With these as the {@link #drawnCards}. */
    public final PbtaTable withDrawnCards(List<Integer> cards) {
        return after(new SavedSteps.SetUp(isFight(), ImmutableList.sortedCopyOf(cards)));
    }

    /** As a game that ends in {@link #PLAYERS_WIN} or {@link #PLAYERS_LOSE}, so that it has odds and can be simulated. */
    public final PbtaTable asFight() {
        return after(new SavedSteps.SetUp(true, drawnCards()));
    }

    /** Starts to make a character who could join this table, by the game's playbook of that id if it has one. */
    public final PbtaDraft create(Playbook playbook, String name) {
        if (game().playbooks().find(playbook.id()).isEmpty()) {
            return showing(board().withOpen(List.of()).withFight(false))
                    .after(TableEdits.changeGame(game().withPlaybook(playbook)))
                    .create(playbook, name);
        }
        List<MoveEffect> picks =
                new ArrayList<>(List.of(new PlaybookEffects.PickStatLine(), new PlaybookEffects.FollowPlaybook()));
        picks.addAll(game().creation());
        return PbtaDraft.running(this, game().character(name).following(playbook.id()), picks);
    }

    /** The facts that rules at this table ask about for a character, to offer as switches for {@link MoveCall#given}. */
    public final ImmutableSet<String> factsFor(String character) {
        PbtaSheet sheet = sheet(character);
        Scope own = Scope.of(sheet.name(), "");
        return Stream.concat(
                        board().movesOf(sheet).stream().flatMap(move -> factsIn(move.words().stream(), own)),
                        board().rulesOf(sheet)
                                .flatMap(held -> factsIn(MoveParts.within(held.rule()), own.withBound(held.bound()))))
                .collect(toImmutableSet());
    }

    private Stream<String> factsIn(Stream<MoveWord> words, Scope scope) {
        return words.flatMap(word -> WordType.namesIn(word, "fact"))
                .flatMap(fact -> board().filled(fact, scope).stream());
    }

    /**
     * The roll that the call comes to, with every modifier in force, after these picks before the dice. It does not ask
     * whether the call is legal, and leaves out what is offered after the dice: {@link #outcome} has that. For a call
     * that a player sent, both go by what that player knows.
     */
    public final Check<MoveTier, CheckResult<MoveTier>> check(MoveCall call, String... picks) {
        Autoplay play = Autoplay.start(
                previewed(call).board().withOpen(List.of()),
                run -> TableCommands.call(run, call, false),
                List.of(picks),
                true,
                EventSink.unread());
        WaitingRoll dice =
                play.dice().orElseThrow(() -> new RulesException(Wording.quoted(call.what()) + " has no roll"));
        if (!play.picks().isEmpty()) {
            throw new RulesException(Wording.quoted(play.picks().get(0)) + " is not on offer before this roll");
        }
        return dice.plan().check();
    }

    /** As {@link #play(GameCommand, Roller, String...)}, with fresh dice. */
    public final PlayedMove play(GameCommand command, String... picks) {
        return play(command, Roller.fresh(), picks);
    }

    /**
     * Sees a command through in one call. Each pick answers the first question that offers it, and other questions get
     * their default: the first options, as few as allowed. {@code "Ann: Help Out"} is a pick for Ann alone.
     */
    public final PlayedMove play(GameCommand command, Roller roller, String... picks) {
        ImmutablePlayedMove.Builder played = ImmutablePlayedMove.builder();
        EventSink events = EventSink.of(played::addEvents);
        Autoplay play = start(command, List.of(picks), events);
        for (int rolls = 0; play.dice().isPresent(); rolls++) {
            Autoplay.checkGoesOn(rolls);
            play = play.rolled(roller, events);
        }
        PickChecks.refuseSlips(previewed(command).board(), play.picks());
        return played.table(ended(play, command, picks))
                .unusedPicks(play.picks())
                .build();
    }

    /**
     * The table after {@link #play}, as a roll: map it to anything for its exact odds. The dice decide what is offered,
     * so a pick is passed over where it does not come up. One that nothing in the command could offer is refused.
     */
    public final Roll<PbtaTable> outcome(GameCommand command, String... picks) {
        PbtaTable table = previewed(command);
        Autoplay start = table.start(command, List.of(picks), EventSink.unread());
        PickChecks.refuseImpossible(start, TableCommands.mentionsIn(table.board(), command));
        return start.outcome().map(play -> table.ended(play, command, picks));
    }

    private PbtaTable previewed(GameCommand command) {
        return TableCommands.isFromAPlayer(command) ? viewFor(command.seat()) : this;
    }

    private Autoplay start(GameCommand command, List<String> picks, EventSink events) {
        return Autoplay.start(board(), run -> carryOut(run, command), picks, false, events);
    }

    /** With other moves still open, it is reached by an input, so that a playthrough from there can be saved. */
    private PbtaTable ended(Autoplay play, GameCommand command, String[] picks) {
        return play.board().open().isEmpty()
                ? showing(play.board())
                : after(new SavedSteps.SeeThrough(command, ImmutableList.copyOf(picks), play.thrown()));
    }

    @Override
    public final ImmutableList<Seat> seats() {
        return Stream.concat(
                        board().characters()
                                .map(sheet -> sheet.player().map(Seat::of).orElse(Seat.GAME_MASTER)),
                        Stream.of(Seat.GAME_MASTER))
                .distinct()
                .collect(toImmutableList());
    }

    @Override
    @Value.Lazy
    public ImmutableList<Choice> choices() {
        return openChoices().collect(toImmutableList());
    }

    @Override
    protected final Optional<Choice> leadingChoice() {
        return openChoices().findFirst();
    }

    private Stream<Choice> openChoices() {
        if (viewedChoices().isPresent()) {
            return viewedChoices().get().get().stream();
        }
        return isOver() ? Stream.empty() : Stream.concat(prompts().stream().map(Prompt::choice), Menus.of(board()));
    }

    @Value.Lazy
    ImmutableList<Prompt> prompts() {
        return Prompt.all(board()).collect(toImmutableList());
    }

    @Override
    public final Optional<PendingRoll<PbtaTable>> pendingRoll() {
        return board().open().stream()
                .flatMap(move -> WaitingRoll.of(board(), move).stream())
                .findFirst()
                .map(due -> due.pending(PbtaTable::showing));
    }

    @Override
    public final Optional<String> ending() {
        return board().open().isEmpty() && board().hasFallenSide()
                ? Optional.of(board().players().isEmpty() ? PLAYERS_LOSE : PLAYERS_WIN)
                : Optional.empty();
    }

    @Override
    public final ImmutableSet<String> endings() {
        return ImmutableSet.of(PLAYERS_WIN, PLAYERS_LOSE);
    }

    @Override
    public final Optional<ImmutableSet<String>> triggers() {
        return Optional.of(ImmutableSet.of());
    }

    @Override
    public final boolean isCheckpoint() {
        return board().open().isEmpty();
    }

    @Override
    protected PbtaTable resolve(Choice choice, Answer answer, EventSink events) {
        if (choice.topic().equals(Topic.MENU.id())) {
            return obey(Menus.commandFor(board(), choice.subject().orElseThrow(), answer.pick()), events);
        }
        return showing(prompts().stream()
                .filter(prompt -> prompt.choice().id().equals(choice.id()))
                .findFirst()
                .orElseThrow()
                .answered(board(), answer.picks(), events));
    }

    @Override
    protected PbtaTable obey(GameCommand command, EventSink events) {
        if (command instanceof SavedSteps.SeeThrough saved) {
            Autoplay play = start(saved.command(), saved.picks(), events);
            for (Throw thrown : saved.thrown()) {
                play = play.after(thrown, events);
            }
            return showing(play.board());
        }
        if (command instanceof SavedSteps.LateAnswer late) {
            return showing(SavedInputs.answered(board(), late, events));
        }
        Run run = new Run(board(), events);
        carryOut(run, command);
        return showing(run.finish());
    }

    /** In a fight, everyone is in view. */
    private static void carryOut(Run run, GameCommand command) {
        TableCommands.obey(run, command);
        if (run.board().isFight()) {
            run.board().sheets().keySet().forEach(name -> LastingRules.reveal(run, name));
        }
    }

    @Override
    protected List<GameInput> migrated(GameInput saved) {
        return SavedInputs.leadingTo(saved, this);
    }

    /**
     * A player sees their own choices and no open moves. Of the game master's characters they see the name and whether
     * each is in play, and of the {@link #game} only the moves that players can come by.
     */
    @Override
    public final PbtaTable viewFor(Seat seat) {
        return seat.isGameMaster()
                ? this
                : ImmutablePbtaTable.builder()
                        .board(Secrets.viewOf(board()))
                        .viewedChoices(() -> choicesFor(seat))
                        .build();
    }

    /** In a fight it attacks, and takes the first option of other choices. At any other table it picks at random. */
    @Override
    public final Policy<PbtaTable> defaultPolicy() {
        return isFight() ? TableGuide.FIGHTING : Policy.random();
    }

    @Override
    protected final SearchGuide<PbtaTable> guideFor(Choice choice) {
        return new TableGuide(choice);
    }

    @Override
    protected final Presenter presenterFor(Seat seat) {
        return new TablePresenter(this, seat);
    }

    abstract Board board();

    /** In a player's view, their choices at the whole table. */
    @Value.Auxiliary
    abstract Optional<Supplier<ImmutableList<Choice>>> viewedChoices();

    @Value.Lazy
    KnownNames knownNames() {
        return NameChecks.knownAt(board());
    }

    @Override
    public final String toString() {
        Stream<String> sheets = Stream.concat(characters().stream(), Stream.of(shared()))
                .map(SheetText::brief)
                .filter(line -> !line.equals(shared().name()));
        Stream<String> open =
                openMoves().entrySet().stream().map(move -> "Open move " + move.getKey() + ", " + move.getValue());
        return Wording.fitted(
                Streams.concat(Stream.of(game().name()), sheets, open).collect(joining("\n  ")));
    }
}
