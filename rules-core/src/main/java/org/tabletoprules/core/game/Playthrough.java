package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.SeededRoller;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * A game in play, with its history, undo and saves. It is immutable: each input gives a new playthrough, and one that
 * is not legal throws a {@link RulesException}.
 */
public final class Playthrough<G extends Game<G>> {
    /** The inputs whose log and undo a {@linkplain #save() save} keeps. */
    public static final int INPUTS_SAVED = 200;

    private final Moment<G> now;
    /** Held so that a save or a snapshot need not play recent inputs again. */
    @SuppressWarnings("unused")
    private final @Nullable Moment<G> rowBefore;

    private final UndoneSteps undone;
    private final ImmutableTable<Seat, String, TriggerHabit> habits;
    /** Whom it prints for, or empty to print everything. */
    private final ImmutableSet<Seat> readers;

    Playthrough(Moment<G> now, UndoneSteps undone, ImmutableTable<Seat, String, TriggerHabit> habits) {
        this(now, undone, habits, ImmutableSet.of());
    }

    private Playthrough(
            Moment<G> now,
            UndoneSteps undone,
            ImmutableTable<Seat, String, TriggerHabit> habits,
            ImmutableSet<Seat> readers) {
        this.readers = readers;
        this.now = now;
        this.rowBefore = now.endOfRowBefore();
        this.undone = undone;
        this.habits = habits;
    }

    /** A playthrough that stops at each roll for you to give the dice. */
    public static <G extends Game<G>> Playthrough<G> of(G game) {
        return starting(game, Optional.empty());
    }

    /** A playthrough that rolls its own dice. After an undo, the same input meets the same dice. */
    public static <G extends Game<G>> Playthrough<G> seeded(G game, long seed) {
        return starting(game, Optional.of(new RollerPosition(seed, 0)));
    }

    private static <G extends Game<G>> Playthrough<G> starting(G game, Optional<RollerPosition> roller) {
        Moment<G> start = Moment.first(game, 0, 0, roller, Map.of());
        return new Playthrough<>(start, UndoneSteps.NONE, ImmutableTable.of()).at(start);
    }

    /** The position now, secrets included: see {@link Game#viewFor}. */
    public G game() {
        return now.game;
    }

    /**
     * Goes up with each input, across saves too. An undo goes back to an earlier step, and the next input skips the
     * numbers that were undone, so one number never stands for two states.
     */
    public int step() {
        return now.step;
    }

    /**
     * Plays an input for any seat. For one that a player sent, use {@link #applyFrom}.
     *
     * @param input an {@link Answer}, {@link RolledFaces}, a {@link CommandCall} or a game's own command
     * @throws RulesException if it is not legal now; {@link Game#whyNot} says so without throwing
     */
    public Playthrough<G> apply(GameInput input) {
        return input instanceof CommandCall call
                ? obeying(new SeatAtGame<>(now.game, call.seat()).commandsFor(call))
                : at(after(now, input, false));
    }

    /** Only the first counts as an input that you gave, so that one undo takes back all. */
    private Playthrough<G> obeying(List<GameCommand> commands) {
        Moment<G> moment = now;
        for (GameCommand command : commands) {
            moment = after(moment, command, moment != now);
        }
        return at(moment);
    }

    /** All that the seat needs to draw and act, with the events after the {@link #step} {@code since}, or all for 0. */
    public Snapshot snapshotFor(Seat seat, int since) {
        return new SeatAtGame<>(now.game, seat)
                .snapshot()
                .step(now.step)
                .since(undone.standing(Ints.constrainToRange(since, 0, now.step)))
                .log(now.since(since, arrival -> arrival.loggedFor(seat)).stream()
                        .flatMap(List::stream)
                        .toList())
                .mayUndo(canUndo(seat))
                .mayCancel(now.beforeHalfChosenAction(seat).isPresent())
                .build();
    }

    /**
     * Applies what a seat sent in reply to its snapshot of this {@link #step}: an answer to one of its own choices, faces
     * for its own dice, or a {@link CommandCall}. Anything else is refused, so the input may come from a stranger.
     */
    public Playthrough<G> applyFrom(Seat seat, GameInput input, int shownAtStep) {
        SeatAtGame<G> sender = new SeatAtGame<>(now.game, seat);
        if (input instanceof Answer answer) {
            sender.ownChoice(answer);
            return answer(answer, shownAtStep);
        }
        if (input instanceof RolledFaces) {
            checkMayRoll(seat, shownAtStep);
            return apply(input);
        }
        return obeying(sender.commandsFor(input));
    }

    /** Rolls the dice that were in the seat's snapshot of this {@link #step}, with the checks of {@link #applyFrom}. */
    public Playthrough<G> rollFor(Seat seat, Roller roller, int shownAtStep) {
        checkMayRoll(seat, shownAtStep);
        return roll(roller);
    }

    private void checkMayRoll(Seat seat, int shownAtStep) {
        String id = new SeatAtGame<>(now.game, seat).ownRoll().id();
        checkWasOpen(now.firstWaitingFor(id).step, shownAtStep, "roll");
    }

    /** What an answer or a {@link CommandCall} would lead to, as far as the seat knows: odds, a route, or what it can reach. */
    public Preview previewFor(Seat seat, GameInput input) {
        return new SeatAtGame<>(now.game, seat).preview(input);
    }

    /**
     * Gives an answer to a question that was shown at an earlier {@link #step}. It is stale if the choice has closed
     * since, even if one like it is open now, so an old button cannot answer a new question.
     */
    public Playthrough<G> answer(Answer answer, int shownAtStep) {
        checkWasOpen(now.openSince.getOrDefault(answer.choiceId(), now.step), shownAtStep, "question");
        return apply(answer);
    }

    private void checkWasOpen(int opened, int shownAtStep, String what) {
        if (shownAtStep < opened || shownAtStep > now.step || undone.numbers().contains(shownAtStep)) {
            throw Referee.stale("the " + what + " shown at step " + shownAtStep + " is no longer open", now.game);
        }
    }

    /**
     * Answers the first open choice, with options by id or label.
     *
     * @throws RulesException if no choice is open, or for an unknown option or the wrong number of picks
     */
    public Playthrough<G> choose(String... picks) {
        return apply(now.game.firstChoice().answer(picks));
    }

    /**
     * Answers the seat's open choice: the first that offers these picks, if it has several.
     *
     * @throws RulesException for an unknown seat or one with no open choice, and as {@link #choose} does
     */
    public Playthrough<G> chooseFor(String seatName, String... picks) {
        Seat seat = now.game.seat(seatName);
        List<Answer> answers = Lists.transform(now.game.choicesFor(seat), choice -> choice.answer(picks));
        if (answers.isEmpty()) {
            throw Referee.stale("no choice is open for " + seat, now.game);
        }
        return apply(answers.stream()
                .filter(answer -> now.game.whyNot(answer).isEmpty())
                .findFirst()
                .orElse(answers.get(0)));
    }

    /** Rolls the dice that the game waits for. Refused if it waits for none. */
    public Playthrough<G> roll(Roller roller) {
        GameStep<G> next = now.game.roll(roller);
        return at(now.then(new Moment.Entry(undone.next(now.step), next.faces(), false, now.roller), next));
    }

    /** Gives faces from a real table for the dice that the game waits for: all of them, and no more. */
    public Playthrough<G> roll(int first, int... rest) {
        PendingRoll<G> dice =
                now.game.pendingRoll().orElseThrow(() -> Referee.stale("there is nothing to roll", now.game));
        return apply(new RolledFaces(
                dice.id(),
                ImmutableList.<Integer>builder()
                        .add(first)
                        .addAll(Ints.asList(rest))
                        .build()));
    }

    /** Plays to the end. If seeded, this is the run that a simulation makes of the same seed; if not, dice are fresh. */
    public Playthrough<G> playedBy(Policy<? super G> policy) {
        return playedBy(policy, game -> false);
    }

    /** Plays until the game is over, or stops for an input in a state that passes. */
    public Playthrough<G> playedBy(Policy<? super G> policy, Predicate<? super G> until) {
        Playthrough<G> play = this;
        while (!play.game().isOver() && !until.test(play.game())) {
            Playout.checkGoesOn(play.now.count - now.count, Limits.standard());
            play = play.game().pendingRoll().isPresent()
                    ? play.roll(Roller.fresh())
                    : play.answeredBy(policy, play.game().firstChoice());
        }
        return play;
    }

    /** Lets a policy answer one open choice. */
    public Playthrough<G> answeredBy(Policy<? super G> policy, Choice choice) {
        Roller own = now.roller
                .map(dice -> RollerPosition.policyRoller(dice.seed(), now.count))
                .orElse(Roller.fresh());
        return apply(now.game.ask(policy, choice).roll(own));
    }

    /**
     * Settles how a seat answers the choices with this {@link Choice#trigger}, starting with any that is open.
     *
     * @throws RulesException for a seat that is not in the game, or a misspelt trigger
     */
    public Playthrough<G> withHabit(Seat seat, String trigger, TriggerHabit habit) {
        if (!now.game.seats().contains(seat)) {
            throw new RefusalException(
                    Refusal.WRONG_SEAT, Wording.fitted("there is no seat for " + seat + " among " + now.game.seats()));
        }
        ImmutableTable.Builder<Seat, String, TriggerHabit> changed = ImmutableTable.builder();
        String id = triggerId(seat, trigger);
        habits.cellSet().stream()
                .filter(cell -> !(seat.equals(cell.getRowKey()) && id.equals(cell.getColumnKey())))
                .forEach(changed::put);
        if (habit != TriggerHabit.ASK) {
            changed.put(seat, id, habit);
        }
        return new Playthrough<>(now, undone, changed.buildOrThrow()).at(now);
    }

    /** What {@link #withHabit} settled, or {@link TriggerHabit#ASK}. */
    public TriggerHabit habit(Seat seat, String trigger) {
        return Objects.requireNonNullElse(habits.get(seat, triggerId(seat, trigger)), TriggerHabit.ASK);
    }

    private String triggerId(Seat seat, String typed) {
        Set<String> known = new TreeSet<>(habits.row(seat).keySet());
        now.game
                .viewFor(seat)
                .choices()
                .forEach(choice -> choice.trigger().map(Names::id).ifPresent(known::add));
        Optional<ImmutableSet<String>> declared = now.game.viewFor(seat).triggers();
        if (declared.isEmpty()) {
            Names.refuseSlip("trigger", typed, known, "list it in the game's triggers()");
            return Names.find(known, typed).orElse(Names.id(typed));
        }
        declared.get().forEach(trigger -> known.add(Names.id(trigger)));
        return Names.get("trigger", known, typed);
    }

    /** Whether there is an input for {@link #undo()} to take back. */
    public boolean canUndo() {
        return lastDeliberate().arrival != null;
    }

    /**
     * Takes back the last input that you gave, with the seeded dice and habits that followed it. Refused if there is
     * none.
     */
    public Playthrough<G> undo() {
        Moment.Arrival<G> last = lastDeliberate().arrival;
        if (last == null) {
            throw new RulesException("there is nothing to undo");
        }
        return backTo(last.from().get());
    }

    /** Whether there is an input to take back, and either it was this seat's or the seat is the game master's. */
    public boolean canUndo(Seat seat) {
        Moment.Arrival<G> last = lastDeliberate().arrival;
        return last != null && (seat.isGameMaster() || last.seat().equals(seat));
    }

    /** As {@link #undo()}, but refused unless the seat {@linkplain #canUndo(Seat) may}. */
    public Playthrough<G> undo(Seat seat) {
        if (canUndo() && !canUndo(seat)) {
            throw new RefusalException(Refusal.WRONG_SEAT, seat + " cannot undo what someone else did");
        }
        return undo();
    }

    /** Takes back the whole of an action that the seat is still choosing, if no dice or other seat have come into it. */
    public Playthrough<G> cancel(Seat seat) {
        return backTo(now.beforeHalfChosenAction(seat)
                .orElseThrow(
                        () -> new RefusalException(Refusal.ILLEGAL, seat + " has no half-chosen action to cancel")));
    }

    private Playthrough<G> backTo(Moment<G> before) {
        return new Playthrough<>(before, undone.after(before.step, now.step), habits);
    }

    /** Every input, oldest first. It includes secret answers. */
    public ImmutableList<GameInput> history() {
        return inputsSince(0);
    }

    /** Every event, oldest first. It includes secret ones: see {@link #eventsFor}. */
    public ImmutableList<GameEvent> events() {
        return eventsSince(0);
    }

    /** The events after a {@link #step}, oldest first. It includes secret ones. */
    public ImmutableList<GameEvent> eventsSince(int step) {
        return now.since(step, Moment.Arrival::events).stream()
                .flatMap(List::stream)
                .collect(toImmutableList());
    }

    /** The events since a {@link #step} that the seat may see, oldest first. */
    public ImmutableList<GameEvent> eventsFor(Seat seat, int sinceStep) {
        return eventsSince(sinceStep).stream()
                .filter(event -> event.isSeenBy(seat))
                .collect(toImmutableList());
    }

    /** The events of one type, oldest first. */
    public <E extends GameEvent> ImmutableList<E> events(Class<E> type) {
        return events().stream().filter(type::isInstance).map(type::cast).collect(toImmutableList());
    }

    /** The text of every event, a line each. */
    public String narration() {
        return events().stream()
                .filter(event -> !event.isRetelling())
                .map(GameEvent::text)
                .collect(joining("\n"));
    }

    /** The game, with the log and undo of the last {@value #INPUTS_SAVED} inputs. */
    public SavedGame<G> save() {
        return save(INPUTS_SAVED);
    }

    /** The latest checkpoint and the inputs since, with the log and undo of this many inputs and back to a checkpoint. */
    public SavedGame<G> save(int recentInputs) {
        Require.within("the inputs to keep", recentInputs, 0, Integer.MAX_VALUE);
        Moment<G> checkpoint = now.latest(moment -> moment.game.isCheckpoint());
        SavedGame.Builder<G> save = startingAt(checkpoint)
                .undoneSteps(undone.numbers())
                .inputs(inputsSince(checkpoint.step))
                .roller(now.roller)
                .habits(habits);
        if (recentInputs > 0 && now.arrival != null) {
            Moment<G> start =
                    now.latest(moment -> now.count - moment.count >= recentInputs && moment.game.isCheckpoint());
            if (start.game.canBeSaved()) {
                save.history(SavedHistory.of(
                        startingAt(start).roller(start.roller).build(), now.since(start.step, Moment.Arrival::entry)));
            }
        }
        return save.build();
    }

    private SavedGame.Builder<G> startingAt(Moment<G> moment) {
        SavedGame.Builder<G> save = new SavedGame.Builder<G>().checkpoint(moment.game);
        if (!moment.game.isCheckpoint()) {
            Origin<G> origin = moment.game.origin();
            save.checkpoint(origin.checkpoint()).inputsBeforeStart(origin.inputs());
        }
        return save.checkpointStep(moment.count)
                .openSince(Maps.filterValues(moment.openSince, step -> step < moment.step));
    }

    private ImmutableList<GameInput> inputsSince(int step) {
        return now.since(step, arrival -> arrival.entry().input());
    }

    private Moment<G> lastDeliberate() {
        return now.latest(
                moment -> moment.arrival != null && !moment.arrival.entry().isAutomatic());
    }

    /** Goes on from a moment for as long as seeded dice and habits have the input. */
    Playthrough<G> at(Moment<G> reached) {
        Moment<G> moment = reached;
        while (true) {
            Playout.checkGoesOn(moment.count - reached.count, Limits.standard());
            if (moment.roller.isPresent() && moment.game.pendingRoll().isPresent()) {
                moment = rolledFromSeed(moment);
                continue;
            }
            Optional<Answer> habitual = habitualAnswer(moment.game);
            if (habitual.isEmpty()) {
                return new Playthrough<>(moment, undone, habits);
            }
            moment = after(moment, habitual.get(), true);
        }
    }

    /** The history holds an answer with its options under their exact ids. */
    Moment<G> after(Moment<G> moment, GameInput input, boolean isAutomatic) {
        GameInput exact = input instanceof Answer answer
                ? Referee.checked(answer, Referee.choiceFor(answer, moment.game))
                : input;
        return moment.after(new Moment.Entry(undone.next(moment.step), exact, isAutomatic, moment.roller));
    }

    private Moment<G> rolledFromSeed(Moment<G> moment) {
        SeededRoller seeded = moment.roller.orElseThrow().toRoller();
        GameStep<G> next = moment.game.roll(seeded);
        Optional<RollerPosition> position = Optional.of(new RollerPosition(seeded.seed(), seeded.position()));
        return moment.then(new Moment.Entry(undone.next(moment.step), next.faces(), true, position), next);
    }

    private Optional<Answer> habitualAnswer(G game) {
        for (Choice choice : habits.isEmpty() ? List.<Choice>of() : game.choices()) {
            TriggerHabit habit = choice.trigger()
                    .map(id -> habits.get(choice.seat(), Names.id(id)))
                    .orElse(TriggerHabit.ASK);
            if (habit != TriggerHabit.ASK) {
                return Optional.of(
                        choice.answer((habit == TriggerHabit.ALWAYS ? ChoiceOption.YES : ChoiceOption.NO).id()));
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Playthrough<?> that
                && now.count == that.now.count
                && now.game.equals(that.now.game)
                && now.roller.equals(that.now.roller)
                && habits.equals(that.habits)
                && history().equals(that.history());
    }

    @Override
    public int hashCode() {
        return Objects.hash(now.count, now.game);
    }

    /** An equal playthrough whose {@code toString} shows only the events that these seats see, and what they are asked. */
    public Playthrough<G> printingFor(Collection<Seat> seats) {
        return new Playthrough<>(now, undone, habits, ImmutableSet.copyOf(seats));
    }

    private boolean isForAReader(Predicate<Seat> isFor) {
        return readers.isEmpty() || readers.stream().anyMatch(isFor);
    }

    /** What happened since your last input, and what the game waits for. */
    @Override
    public String toString() {
        G game = now.game;
        Stream<String> happened = eventsSince(lastDeliberate().step - 1).stream()
                .filter(event -> isForAReader(event::isSeenBy))
                .filter(event -> !(event.isRetelling() && isForAReader(Seat::isGameMaster)))
                .map(GameEvent::text);
        Stream<String> waiting = Streams.<Object>concat(
                        game.ending().map(ending -> "Over: " + ending).stream(),
                        game.pendingRoll().filter(dice -> isForAReader(dice.seat()::equals)).stream(),
                        game.choices().stream().filter(choice -> isForAReader(choice.seat()::equals)))
                .map(Object::toString);
        return Wording.fitted(Stream.concat(happened, waiting).collect(joining("\n")));
    }
}
