package org.tabletoprules.core.game;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Roll;

/** A way of playing. It sees only the seat's view, keeps nothing between calls, and may be called from many threads. */
@FunctionalInterface
public interface Policy<G> {
    /** The answer, as a roll so that a mixed strategy has odds. {@link Roll#constant} makes a sure one. */
    Roll<Answer> choose(G view, Choice choice);

    /** Picks at random: first how many options, and then which. */
    static <G> Policy<G> random() {
        return new RandomPicks<>();
    }

    /**
     * Plays any game by trying its answers out, from the seat's view alone, and mixes its secret picks. It starts from
     * the game's default policy, and plays for the score that {@link Game#guideFor} gives.
     */
    static <G extends Game<?>> Policy<G> searching() {
        return new SearchingPolicy<>(OptionalInt.empty(), null);
    }

    /** With about this many steps of play for each choice. It counts steps, not time, so a seed repeats. */
    static <G extends Game<?>> Policy<G> searching(int effort) {
        return new SearchingPolicy<>(OptionalInt.of(effort), null);
    }

    /** For your own score of how a game ended for a seat. A trial that has not ended is scored after 1,000 steps. */
    static <G extends Game<?>> Policy<G> searching(ToDoubleBiFunction<? super G, Seat> score) {
        return new SearchingPolicy<>(OptionalInt.empty(), requireNonNull(score));
    }

    /**
     * With about {@code effort} steps of play for each choice, from 1 to 100,000,000, and your own score of how a game
     * ended for a seat. Higher scores are better.
     */
    static <G extends Game<?>> Policy<G> searching(int effort, ToDoubleBiFunction<? super G, Seat> score) {
        return new SearchingPolicy<>(OptionalInt.of(effort), requireNonNull(score));
    }

    /** Picks the first option, or the first few if it must. */
    static <G> Policy<G> firstOption() {
        return new LabelledPolicy<>(
                (view, choice) -> Roll.constant(choice.answer(IntStream.range(0, Math.max(1, choice.fewest()))
                        .mapToObj(index -> choice.options()
                                .get(index % choice.options().size())
                                .id())
                        .toList())),
                "the first option");
    }

    /** Picks the option whose id or label the function gives. */
    static <G> Policy<G> of(BiFunction<? super G, Choice, String> pick) {
        return new LabelledPolicy<>(
                (view, choice) -> Roll.constant(choice.answer(pick.apply(view, choice))), "a policy of your own");
    }

    /** Picks the first of these options that is offered, by id or label, and otherwise plays as this policy does. */
    default Policy<G> preferring(String... options) {
        List<String> wanted = List.of(options);
        return new LabelledPolicy<>(
                (view, choice) -> {
                    Supplier<Catalogue<ChoiceOption>> offered = Suppliers.memoize(choice::catalogue);
                    return wanted.stream()
                            .filter(option -> choice.fewest() <= 1)
                            .flatMap(option -> choice.offers(option)
                                    ? Stream.of(option)
                                    : offered.get().find(option).map(ChoiceOption::id).stream())
                            .findFirst()
                            .map(option -> Roll.constant(choice.answer(option)))
                            .orElseGet(() -> choose(view, choice));
                },
                String.join(" or ", wanted) + ", or else " + this);
    }

    /** Lets another policy play one seat. */
    default <H extends G> Policy<H> withSeat(Seat seat, Policy<? super H> other) {
        return new LabelledPolicy<>(
                (view, choice) -> choice.seat().equals(seat) ? other.choose(view, choice) : choose(view, choice),
                this + "; for " + seat + ", " + other);
    }

    /** The same policy, printing as this text. */
    default Policy<G> labelled(String label) {
        return new LabelledPolicy<>(this, label);
    }
}
