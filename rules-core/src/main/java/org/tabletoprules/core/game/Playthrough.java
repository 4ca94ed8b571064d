package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/**
 * A game in play, with its history, undo and saves. It is immutable: each input gives a new playthrough, and one that
 * is not legal throws a {@link RulesException}.
 */
public final class Playthrough<G extends Game<G>> {
    private final Moment<G> now;
    private final ImmutableTable<Seat, String, TriggerHabit> habits;

    Playthrough(Moment<G> now, ImmutableTable<Seat, String, TriggerHabit> habits) {
        this.now = now;
        this.habits = habits;
    }

    /** A playthrough that stops at each roll for you to give the dice. */
    public static <G extends Game<G>> Playthrough<G> of(G game) {
        return new Playthrough<>(new Moment<>(game, 0, Optional.empty(), null), ImmutableTable.of());
    }

    /** A playthrough that rolls its own dice. After an undo, the same input meets the same dice. */
    public static <G extends Game<G>> Playthrough<G> seeded(G game, long seed) {
        Moment<G> start = new Moment<>(game, 0, Optional.of(new RollerPosition(seed, 0)), null);
        return new Playthrough<>(start, ImmutableTable.of()).at(start);
    }

    public G game() {
        return now.game;
    }

    /** The number of inputs so far, counting those from before a save. */
    public int step() {
        return now.step;
    }

    public Playthrough<G> apply(GameInput input) {
        return at(now.after(input, false));
    }

    /**
     * Gives an answer to a question that was shown at an earlier {@link #step}. It is stale if the choice has closed
     * since, even if one like it is open now, so an old button cannot answer a new question.
     */
    public Playthrough<G> answer(Answer answer, int shownAtStep) {
        Moment<G> opened = now.latest(moment -> moment.opens(answer.choiceId()));
        if (shownAtStep < opened.step || shownAtStep > now.step) {
            throw Referee.stale("the question shown at step " + shownAtStep + " is no longer open", now.game);
        }
        return apply(answer);
    }

    /** Answers the first open choice, with options by id or label. */
    public Playthrough<G> choose(String... picks) {
        return apply(now.game.firstChoice().answer(picks));
    }

    /** Answers the seat's open choice: the first that offers these picks, if it has several. */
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

    /** Rolls the dice that the game waits for. */
    public Playthrough<G> roll(Roller roller) {
        return at(now.rolledWith(roller));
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
            Playout.checkGoesOn(play.step() - step(), Limits.standard());
            play = play.game().pendingRoll().isPresent()
                    ? play.roll(Roller.fresh())
                    : play.answeredBy(policy, play.game().firstChoice());
        }
        return play;
    }

    /** Lets a policy answer one open choice. */
    public Playthrough<G> answeredBy(Policy<? super G> policy, Choice choice) {
        Roller own = now.roller
                .map(dice -> RollerPosition.policyRoller(dice.seed(), now.step))
                .orElse(Roller.fresh());
        return apply(now.game.ask(policy, choice).roll(own));
    }

    /** Settles how a seat answers the choices with this {@link Choice#trigger}, starting with any that is open. */
    public Playthrough<G> withHabit(Seat seat, String trigger, TriggerHabit habit) {
        if (!now.game.seats().contains(seat)) {
            throw new RefusalException(
                    Refusal.WRONG_SEAT, Wording.fitted("there is no seat for " + seat + " among " + now.game.seats()));
        }
        ImmutableTable.Builder<Seat, String, TriggerHabit> changed = ImmutableTable.builder();
        String id = Catalogue.idFor(trigger);
        habits.cellSet().stream()
                .filter(cell -> !(seat.equals(cell.getRowKey()) && id.equals(cell.getColumnKey())))
                .forEach(changed::put);
        if (habit != TriggerHabit.ASK) {
            changed.put(seat, id, habit);
        }
        return new Playthrough<>(now, changed.buildOrThrow()).at(now);
    }

    public TriggerHabit habit(Seat seat, String trigger) {
        return Objects.requireNonNullElse(habits.get(seat, Catalogue.idFor(trigger)), TriggerHabit.ASK);
    }

    public boolean canUndo() {
        return lastDeliberate().arrival != null;
    }

    /** Takes back the last input that you gave, with the seeded dice and habits that followed it. */
    public Playthrough<G> undo() {
        Moment.Arrival<G> last = lastDeliberate().arrival;
        if (last == null) {
            throw new RulesException("there is nothing to undo");
        }
        return new Playthrough<>(last.from(), habits);
    }

    /** Every input, oldest first. It includes secret answers. */
    public ImmutableList<GameInput> history() {
        return inputsSince(0);
    }

    /** Every event, oldest first. It includes secret ones: see {@link #eventsFor}. */
    public ImmutableList<GameEvent> events() {
        return eventsSince(0);
    }

    public ImmutableList<GameEvent> eventsSince(int step) {
        return now.arrivalsSince(step).stream()
                .flatMap(arrival -> arrival.events().stream())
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
        return events().stream().map(GameEvent::text).collect(joining("\n"));
    }

    /** The latest checkpoint and the inputs since. Earlier history is left out. */
    public SavedGame<G> save() {
        Moment<G> checkpoint = now.latest(moment -> moment.game.isCheckpoint());
        return new SavedGame.Builder<G>()
                .checkpoint(checkpoint.game)
                .checkpointStep(checkpoint.step)
                .inputs(inputsSince(checkpoint.step))
                .roller(now.roller)
                .habits(habits)
                .build();
    }

    private ImmutableList<GameInput> inputsSince(int step) {
        return now.arrivalsSince(step).stream().map(Moment.Arrival::input).collect(toImmutableList());
    }

    private Moment<G> lastDeliberate() {
        return now.latest(moment -> moment.arrival != null && !moment.arrival.isAutomatic());
    }

    /** Goes on from a moment for as long as seeded dice and habits have the input. */
    Playthrough<G> at(Moment<G> reached) {
        Moment<G> moment = reached;
        while (true) {
            Playout.checkGoesOn(moment.step - reached.step, Limits.standard());
            if (moment.roller.isPresent() && moment.game.pendingRoll().isPresent()) {
                moment = moment.rolledFromSeed();
                continue;
            }
            Optional<Answer> habitual = habitualAnswer(moment.game);
            if (habitual.isEmpty()) {
                return new Playthrough<>(moment, habits);
            }
            moment = moment.after(habitual.get(), true);
        }
    }

    private Optional<Answer> habitualAnswer(G game) {
        for (Choice choice : habits.isEmpty() ? List.<Choice>of() : game.choices()) {
            TriggerHabit habit =
                    choice.trigger().map(id -> habit(choice.seat(), id)).orElse(TriggerHabit.ASK);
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
                && now.step == that.now.step
                && now.game.equals(that.now.game)
                && now.roller.equals(that.now.roller)
                && habits.equals(that.habits)
                && history().equals(that.history());
    }

    @Override
    public int hashCode() {
        return Objects.hash(now.step, now.game);
    }

    /** What happened since your last input, and what the game waits for. */
    @Override
    public String toString() {
        G game = now.game;
        Stream<String> happened =
                eventsSince(lastDeliberate().step - 1).stream().map(GameEvent::text);
        Stream<String> waiting = Streams.<Object>concat(
                        game.ending().map(ending -> "Over: " + ending).stream(),
                        game.pendingRoll().stream(),
                        game.choices().stream())
                .map(Object::toString);
        return Wording.fitted(Stream.concat(happened, waiting).collect(joining("\n")));
    }
}
