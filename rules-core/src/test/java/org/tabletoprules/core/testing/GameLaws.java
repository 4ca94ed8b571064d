package org.tabletoprules.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.Deck;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.GameStep;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.core.game.Seat;

/** Plays any game at random, and checks what every game must hold to. A failure names its seed and inputs. */
public final class GameLaws<G extends Game<G>> {
    private static final int MOST_STEPS = 20_000;
    private static final int OPTIONS_TRIED = 6;
    private static final int STEPS_PER_COMMAND = 8;

    private static final int STEPS_ASKED = 10;

    private final G start;
    private int stepsOfEndlessGame;
    private int playoutsAdvised = Integer.MAX_VALUE;
    private Policy<G> policy = Policy.random();
    private Consumer<G> invariant = game -> {};
    private Function<G, List<? extends GameCommand>> commands = game -> List.of();

    private GameLaws(G start) {
        this.start = start;
    }

    public static <G extends Game<G>> GameLaws<G> of(G start) {
        return new GameLaws<>(start);
    }

    /** For a game that need not end, such as an open table. */
    public GameLaws<G> stoppingAfter(int steps) {
        stepsOfEndlessGame = steps;
        return this;
    }

    /** For a game that pure chance would take too long to finish. */
    public GameLaws<G> playedBy(Policy<G> other) {
        policy = other;
        return this;
    }

    /** For a game whose default policy is slow to give a first answer: it is asked in so many playouts only. */
    public GameLaws<G> advisedIn(int playouts) {
        playoutsAdvised = playouts;
        return this;
    }

    /** Assertions about every state. */
    public GameLaws<G> always(Consumer<G> assertions) {
        invariant = invariant.andThen(assertions);
        return this;
    }

    /** Commands to try now and then. They may be refused. */
    public GameLaws<G> commanding(Function<G, List<? extends GameCommand>> candidates) {
        commands = candidates;
        return this;
    }

    /** Plays once for each seed below this number, and gives the playthroughs for further checks. */
    public List<Playthrough<G>> holdFor(int playouts) {
        return IntStream.range(0, playouts).mapToObj(this::playOut).toList();
    }

    private Playthrough<G> playOut(int seed) {
        Roller roller = Roller.seeded(seed);
        Playthrough<G> play = Playthrough.of(start);
        List<Snapshot<G>> seen = new ArrayList<>();
        try {
            while (true) {
                seen.add(new Snapshot<>(play));
                checkPosition(play.game(), roller);
                if (play.game().isOver() || (stepsOfEndlessGame > 0 && play.step() >= stepsOfEndlessGame)) {
                    break;
                }
                assertThat(play.step()).as("steps of a game that should end").isLessThan(MOST_STEPS);
                play = next(play, roller);
            }
            checkReplay(play, seen);
            Playthrough<G> earlier = anyOf(seen, roller).play();
            checkSave(earlier);
            checkSave(Playthrough.of(earlier.game()));
            checkCaches(play, earlier.step(), seed);
            return play;
        } catch (AssertionError | RuntimeException broken) {
            List<GameInput> inputs = play.history();
            throw new AssertionError(
                    "seed " + seed + ", step " + play.step() + ": " + broken + "\nlast inputs: "
                            + inputs.subList(Math.max(0, inputs.size() - 8), inputs.size()) + "\n" + play.game(),
                    broken);
        }
    }

    private record Snapshot<G extends Game<G>>(Playthrough<G> play, int hash, String text) {
        Snapshot(Playthrough<G> play) {
            this(play, play.game().hashCode(), play.game().toString());
        }
    }

    private Playthrough<G> next(Playthrough<G> play, Roller roller) {
        G game = play.game();
        if (Dice.of(1, STEPS_PER_COMMAND).roll(roller) == 1) {
            List<? extends GameCommand> candidates = commands.apply(game);
            if (!candidates.isEmpty()) {
                GameCommand command = anyOf(candidates, roller);
                return game.whyNot(command).isEmpty() ? play.apply(command) : play;
            }
        }
        if (game.pendingRoll().isPresent()
                && (game.choices().isEmpty() || Dice.of(1, 4).roll(roller) > 1)) {
            return play.roll(roller);
        }
        Choice choice = anyOf(game.choices(), roller);
        return play.apply(policy.choose(game.viewFor(choice.seat()), choice).roll(roller));
    }

    private void checkPosition(G game, Roller roller) {
        boolean waits = game.pendingRoll().isPresent() || !game.choices().isEmpty();
        assertThat(waits).as("a game waits for something until it is over").isEqualTo(!game.isOver());
        assertThat(Lists.transform(game.choices(), Choice::id)).doesNotHaveDuplicates();
        assertThat(game.toString().length()).as("printed length").isLessThan(1_000);
        if (!game.endings().isEmpty()) {
            game.ending().ifPresent(ending -> assertThat(game.endings()).contains(ending));
        }
        game.triggers()
                .ifPresent(triggers -> assertThat(triggers)
                        .containsAll(game.choices().stream()
                                .flatMap(choice -> choice.trigger().stream())
                                .toList()));
        invariant.accept(game);
        if (!game.choices().isEmpty()) {
            checkChoice(game, anyOf(game.choices(), roller), roller);
        }
    }

    private void checkChoice(G game, Choice choice, Roller roller) {
        assertThat(game.seats()).contains(choice.seat());
        List<ChoiceOption> tried = Deck.of(choice.options())
                .deal(Math.min(OPTIONS_TRIED, choice.options().size()))
                .roll(roller)
                .cards();
        List<GameStep<G>> steps = tried.stream()
                .map(option -> game.apply(answerWith(option, choice)))
                .toList();
        Answer stolen = new Answer(
                Seat.of("not " + choice.seat()),
                choice.id(),
                ImmutableList.of(tried.get(0).id()));
        assertThat(game.whyNot(stolen).map(Refusal::code)).contains(Refusal.WRONG_SEAT);
        if (choice.isSecret()) {
            checkSecrecy(game, choice, steps);
        }
    }

    private static Answer answerWith(ChoiceOption option, Choice choice) {
        Stream<ChoiceOption> others = choice.allowsRepeats()
                ? Stream.generate(() -> option)
                : choice.options().stream().filter(other -> !other.equals(option));
        return choice.answer(Stream.concat(Stream.of(option), others)
                .limit(Math.max(1, choice.fewest()))
                .map(ChoiceOption::id)
                .toList());
    }

    /** A seat that still has its own secret choice to make learns nothing from this one. */
    private void checkSecrecy(G game, Choice answered, List<GameStep<G>> steps) {
        for (Choice other : game.choices()) {
            Seat seat = other.seat();
            if (other.isSecret() && !seat.equals(answered.seat())) {
                Function<GameStep<G>, List<?>> known = step -> List.of(
                        step.game().viewFor(seat),
                        step.events().stream()
                                .filter(event -> event.isSeenBy(seat))
                                .toList());
                assertThat(steps.stream().map(known).distinct())
                        .as("what %s can tell", seat)
                        .hasSize(1);
            }
        }
    }

    private void checkReplay(Playthrough<G> play, List<Snapshot<G>> seen) {
        List<G> replayed = new ArrayList<>(List.of(start));
        play.history().forEach(input -> replayed.add(Iterables.getLast(replayed).after(input)));
        for (Snapshot<G> earlier : seen) {
            assertThat(replayed.get(earlier.play().step()))
                    .as("replayed state")
                    .isEqualTo(earlier.play().game());
            assertThat(new Snapshot<>(earlier.play())).as("an earlier state").isEqualTo(earlier);
        }
        assertThat(play.events())
                .allSatisfy(event -> assertThat(event.text()).isNotBlank().doesNotContain("\n"));
    }

    /** A state that has been asked much, and one that was only played to, are equal and so must answer alike. */
    private void checkCaches(Playthrough<G> play, int step, int seed) {
        List<GameInput> inputs = play.history().subList(0, step);
        G unasked = start;
        for (GameInput input : inputs) {
            unasked = unasked.after(input);
        }
        G asked = start;
        for (int i = 0; i < step; i++) {
            if (step - i <= STEPS_ASKED) {
                answersIn(asked, seed);
            }
            asked = asked.after(inputs.get(i));
        }
        assertThat(answersIn(asked, seed)).as("with caches filled").isEqualTo(answersIn(unasked, seed));
    }

    private List<Object> answersIn(G game, int seed) {
        List<Object> answers = new ArrayList<>(game.choices());
        game.choices().stream()
                .limit(seed < playoutsAdvised ? 1 : 0)
                .map(choice -> game.defaultPolicy().choose(game.viewFor(choice.seat()), choice))
                .forEach(answer -> answers.add(answer.roll(Roller.seeded(seed))));
        return answers;
    }

    private void checkSave(Playthrough<G> play) {
        // A history is played again in full, which is too slow for every step.
        boolean keepsHistory = play.step() % 64 == 8;
        ResumedGame<G> resumed = play.save(keepsHistory ? Integer.MAX_VALUE : 0).resume();
        if (keepsHistory) {
            assertThat(resumed.playthrough().narration()).as("resumed log").isEqualTo(play.narration());
        }
        assertThat(resumed.dropped()).isEmpty();
        assertThat(resumed.playthrough().game()).as("resumed state").isEqualTo(play.game());
    }

    private static <T> T anyOf(List<? extends T> items, Roller roller) {
        return items.get(Dice.of(1, items.size()).roll(roller) - 1);
    }
}
