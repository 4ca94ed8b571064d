package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Loop;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.TypedRoller;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/**
 * One position in a game: an immutable value that waits for dice or choices, or is over. It never blocks or calls back,
 * and holds no log, so that equal positions merge.
 *
 * <p>To write a game, extend this with a type that compares by value. Work still to be resolved, such as an interrupted
 * attack, is data in the state. Every step goes on until it needs dice or a choice.
 *
 * @param <G> the type of the game itself
 */
public abstract class Game<G extends Game<G>> {
    /** It plays no part in the value. Threads that race to set it each know a true way here. */
    private @Nullable Origin<G> origin;

    protected Game() {}

    /** Everyone who can be asked. */
    public abstract ImmutableList<Seat> seats();

    /** The open choices, which may be answered in any order. A game that plays itself answers the first. */
    public abstract ImmutableList<Choice> choices();

    /** The first of the {@link #choices}. Override it if listing the others slows simulations down. */
    protected Optional<Choice> leadingChoice() {
        return Optional.ofNullable(Iterables.getFirst(choices(), null));
    }

    /** The dice that the game waits for. Choices may stay open beside them; a game that plays itself rolls first. */
    public abstract Optional<PendingRoll<G>> pendingRoll();

    /** How the game ended, in a few words such as "hunters win", or empty while it goes on. */
    public abstract Optional<String> ending();

    /** Every {@link #ending} that it can have, so that a misspelt one is refused. Empty if the game does not say. */
    public ImmutableSet<String> endings() {
        return ImmutableSet.of();
    }

    /** Every {@link Choice#trigger} that may come up, so that a misspelt one is refused. Empty if it does not say. */
    public Optional<ImmutableSet<String>> triggers() {
        return Optional.empty();
    }

    /** Whether nothing is half resolved, so that the public API describes the whole state and a save can start here. */
    public abstract boolean isCheckpoint();

    /**
     * Applies an answer that fits the choice, with options under their exact ids. An answer to a choice with a
     * {@link Choice#freeForm} is not yet checked: refuse a bad one with a {@link RulesException}.
     */
    protected abstract G resolve(Choice choice, Answer answer, EventSink events);

    /** Applies a command, or refuses it with a {@link RulesException}. By default a game takes none. */
    protected G obey(GameCommand command, EventSink events) {
        throw new RefusalException(
                Refusal.ILLEGAL, "this game has no such command: " + Wording.brief(command.toString()));
    }

    /**
     * The inputs to try in place of a saved one that is refused, for saves from a release that named it otherwise or did not ask
     * what now comes before it. The game must accept all but the last.
     */
    protected List<GameInput> migrated(GameInput saved) {
        return List.of(saved);
    }

    /** This checkpoint with the options that an earlier release played by, to try for a save whose inputs do not all replay. */
    protected Optional<G> underEarlierRules() {
        return Optional.empty();
    }

    /** This position without what the seat may not know. It is for reading, not for playing on. */
    public G viewFor(Seat seat) {
        return self();
    }

    /** How the seat's {@link Snapshot} is drawn. By default it has the seat's view as that prints, and no commands. */
    protected Presenter presenterFor(Seat seat) {
        String name = getClass().getSimpleName().replaceFirst("^Immutable", "");
        return () -> Display.of(CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, name), name)
                .withText(viewFor(seat).toString());
    }

    /** A sensible way to play every seat, or a random one if the game has none. */
    public Policy<G> defaultPolicy() {
        return Policy.random();
    }

    /**
     * How {@link Policy#searching} goes about a choice that is open in this view. By default it plays to win, which needs
     * endings such as "Red wins" for the seat Red, and "draw".
     */
    protected SearchGuide<G> guideFor(Choice choice) {
        return position ->
                position.ending().map(ending -> scoreOf(ending, choice.seat())).orElse(0.5);
    }

    private double scoreOf(String ending, Seat seat) {
        String id = Names.id(ending);
        for (Seat winner : seats()) {
            if (id.replaceFirst("-(wins?|won)$", "").equals(Names.id(winner.name()))) {
                return winner.equals(seat) ? 1 : 0;
            }
        }
        if (!List.of("draw", "tie", "stalemate").contains(id)) {
            throw new RulesException(
                    "a search cannot tell whom the ending " + Wording.quoted(ending)
                            + " favours: give it a score, by Policy.searching((game, seat) -> ..) or by overriding Game.guideFor");
        }
        return 0.5;
    }

    /**
     * A shortcut for simulations and searches, for a game that can play a policy of its own without making a state for each step. It gives the very state that
     * single steps would. By default it takes none.
     *
     * @param dice gives the roller for the roll with an id
     * @param goesOn is asked before each step, and must not keep the state that it is shown
     */
    protected G playedOn(
            Policy<? super G> policy, Function<String, Roller> dice, Predicate<G> goesOn, EventSink events) {
        return self();
    }

    /** Whether it has an {@link #ending}. */
    public final boolean isOver() {
        return ending().isPresent();
    }

    /** The seat of this name, as people type it. An unknown one is refused, with near misses. */
    public final Seat seat(String name) {
        return Seat.named(name, seats());
    }

    /** The open {@link #choices} that are this seat's to answer. */
    public final ImmutableList<Choice> choicesFor(Seat seat) {
        return choices().stream().filter(choice -> choice.seat().equals(seat)).collect(toImmutableList());
    }

    /** The next state and its events. An input that is not legal throws a {@link RulesException}. */
    public final GameStep<G> apply(GameInput input) {
        return GameStep.recording(events -> after(input, events));
    }

    /** As {@link #apply}, without building events. */
    public final G after(GameInput input) {
        return after(input, EventSink.unread());
    }

    /** Rolls the dice that the game waits for. Refused if it waits for none. */
    public final GameStep<G> roll(Roller roller) {
        PendingRoll<G> dice = pendingRoll().orElseThrow(() -> Referee.stale("there is nothing to roll", this));
        GameStep<G> step = GameStep.recording(events -> dice.resolve(roller, events));
        reached(step.game(), step.faces());
        return step;
    }

    /** Why the input would be refused, or empty if it is legal. */
    public final Optional<Refusal> whyNot(GameInput input) {
        try {
            after(input);
            return Optional.empty();
        } catch (RefusalException refused) {
            return Optional.of(refused.refusal());
        } catch (RulesException refused) {
            return Optional.of(new Refusal(Refusal.ILLEGAL, requireNonNull(refused.getMessage())));
        }
    }

    /** The rest of the game as a roll of its last state. Its odds are exact if the game is small enough. */
    public final Loop<G> playedBy(Policy<? super G> policy) {
        return playedBy(policy, state -> false);
    }

    /** As {@link #playedBy(Policy)}, but stopping at the first state that passes, such as the end of a round. */
    public final Loop<G> playedBy(Policy<? super G> policy, Predicate<? super G> until) {
        return Roll.<G>iterate(self(), (Game<G> state) -> state.nextState(policy))
                .until(state -> state.isOver() || until.test(state));
    }

    /**
     * The odds of each {@link #ending} when the policy makes every choice.
     *
     * @throws org.tabletoprules.core.LimitException if the game is too large to solve; a {@link Simulation} can then
     *     estimate them
     */
    public final Odds<String> oddsUnder(Policy<? super G> policy) {
        return playedBy(policy).map(last -> last.ending().orElseThrow()).odds().among(endings());
    }

    private Roll<G> nextState(Policy<? super G> policy) {
        return pendingRoll().map(PendingRoll::nextState).orElseGet(() -> {
            Choice choice = firstChoice();
            return ask(policy, choice).map(answer -> answered(choice, answer, EventSink.unread()));
        });
    }

    final Choice firstChoice() {
        return leadingChoice().orElseThrow(() -> Referee.stale("no choice is open", this));
    }

    final Roll<Answer> ask(Policy<? super G> policy, Choice choice) {
        return policy.choose(viewFor(choice.seat()), choice);
    }

    final G answered(Choice choice, Answer answer, EventSink events) {
        return resolve(choice, Referee.checked(answer, choice), events);
    }

    private G after(GameInput input, EventSink events) {
        if (input instanceof CommandCall call) {
            Game<G> state = this;
            for (GameCommand command : new SeatAtGame<>(this, call.seat()).commandsFor(call)) {
                state = state.after(command, events);
            }
            return state.self();
        }
        if (input instanceof Answer answer) {
            return reached(answered(Referee.choiceFor(answer, this), answer, events), input);
        }
        return reached(
                input instanceof RolledFaces rolled ? after(rolled, events) : obey((GameCommand) input, events), input);
    }

    private G reached(G next, GameInput input) {
        Game<G> state = next;
        if (state.origin == null && !state.isCheckpoint()) {
            Origin<G> own = origin;
            if (isCheckpoint()) {
                state.origin = new Origin<>(self(), null, input);
            } else if (own != null) {
                state.origin = new Origin<>(own.checkpoint(), own, input);
            }
        }
        return next;
    }

    final boolean canBeSaved() {
        return origin != null || isCheckpoint();
    }

    final Origin<G> origin() {
        if (origin == null) {
            throw new RulesException("this playthrough began in a half-resolved state that no inputs led to;"
                    + " begin it at a checkpoint, or save when it reaches one");
        }
        return origin;
    }

    private G after(RolledFaces rolled, EventSink events) {
        PendingRoll<G> dice = pendingRoll()
                .filter(pending -> pending.id().equals(rolled.rollId()))
                .orElseThrow(() -> Referee.stale("the roll " + Wording.brief(rolled.rollId()) + " is not open", this));
        TypedRoller roller = Roller.typed(rolled.faces());
        G next = dice.resolve(roller, events);
        if (!roller.leftOver().isEmpty()) {
            throw new RefusalException(
                    Refusal.WRONG_COUNT, Wording.fitted("too many faces: the roll does not use " + roller.leftOver()));
        }
        return next;
    }

    // A game's type argument is the game's own type.
    @SuppressWarnings("unchecked")
    private G self() {
        return (G) this;
    }
}
