package org.tabletoprules.strike.chase;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.solving.Shares;

/**
 * The default policy: best play in a sketch of the chase. That has the first few vehicles and riders, no edges that cost
 * anything, no obstacles and no high speed. It peeks when it can, and takes the first option of other choices.
 */
record ChasePolicy() implements Policy<Chase> {
    /** How many vehicles a side keeps, and how many riders each. */
    private record Size(int vehicles, int riders) {}

    /** It takes the first that is quick to solve. */
    private static final List<Size> SIZES = List.of(new Size(3, 2), new Size(3, 1), new Size(1, 1));

    private static final Limits QUICK =
            Limits.standard().withOddsWork(Limits.standard().oddsWork() / 4);

    private static final LoadingCache<ChaseState, Optional<ChaseSolution>> SOLVED =
            CacheBuilder.newBuilder().maximumSize(64).softValues().build(CacheLoader.from(ChasePolicy::solved));

    private static Optional<ChaseSolution> solved(ChaseState start) {
        try {
            return Optional.of(new Chase(start).solve(QUICK));
        } catch (LimitException tooLarge) {
            return Optional.empty();
        }
    }

    @Override
    public Roll<Answer> choose(Chase view, Choice choice) {
        Map<String, Double> shares = choice.offers(Party.PEEK)
                ? Map.of(Party.PEEK, 1.0)
                : Maps.filterKeys(shares(view.state, choice), choice::offers);
        return shares.isEmpty()
                ? Policy.firstOption().choose(view, choice)
                : Shares.drawn(shares).map(choice::answer);
    }

    private static Map<String, Double> shares(ChaseState at, Choice choice) {
        for (Size size : at.ending().isEmpty() && at.interludes().isEmpty() ? SIZES : List.<Size>of()) {
            Chase sketch = new Chase(sketch(at, size));
            Optional<ChaseSolution> best =
                    SOLVED.getUnchecked(startOf(sketch.state)).filter(whole -> whole.knows(sketch));
            // A command can lead where play from the start never does. Only the smallest sketch is worth solving anew.
            if (best.isEmpty() && choice.isSecret() && size.vehicles == 1) {
                best = SOLVED.getUnchecked(sketch.state);
            }
            if (best.isPresent()) {
                return choice.isSecret() && choice.seat().equals(Chase.CHASERS)
                        ? predictions(at, best.get().chasersStrategy(sketch))
                        : best.get().shares(sketch, choice);
            }
        }
        return Map.of();
    }

    /** The next vehicle's part in the strategy, given what the earlier ones predicted. Those past the sketch start again. */
    private static Map<String, Double> predictions(ChaseState at, Map<? extends List<String>, Double> strategy) {
        List<String> made = at.chasers().present(at.round()).stream()
                .takeWhile(place -> !Picks.nextToPredict(at).equals(Optional.of(place)))
                .map(place -> Iterables.getLast(at.chasers().picks().get(place)))
                .toList();
        Map<String, Double> shares = new LinkedHashMap<>();
        strategy.forEach((predictions, share) -> {
            boolean fits = IntStream.range(0, Math.min(made.size(), predictions.size()))
                    .allMatch(place -> made.get(place).equals(predictions.get(place)));
            shares.merge(predictions.get(made.size() % predictions.size()), fits ? share : share * 1e-12, Double::sum);
        });
        return shares;
    }

    private static ChaseState sketch(ChaseState at, Size size) {
        ChaseState sketch = withoutSharedEdges(at)
                .withRules(at.rules().simplified())
                .changingBoth(party -> sketch(party, at.round(), size))
                .withDangerousRounds(0)
                .withNarrowRounds(0);
        return sketch.withRound(Math.min(at.round(), sketch.lastRoundRead()));
    }

    /** Those of the first driver on each side. */
    private static ChaseState withoutSharedEdges(ChaseState at) {
        ChaseRider runner = at.runners().vehicles().get(0).driver();
        ChaseRider chaser = at.chasers().vehicles().get(0).driver();
        return at.rules().plainRolls() ? at : at.with(runner.opposedTo(chaser)).with(chaser.opposedTo(runner));
    }

    private static Party sketch(Party party, int round, Size size) {
        List<Integer> present = party.present(round);
        List<Integer> places = IntStream.concat(
                        present.stream().mapToInt(place -> place),
                        IntStream.range(0, party.vehicles().size())
                                .filter(place -> party.vehicles().get(place).firstRound() > round))
                .limit(size.vehicles)
                .boxed()
                .toList();
        return party.withVehicles(places.stream()
                        .map(party.vehicles()::get)
                        .map(vehicle -> vehicle.withRiders(vehicle.riders().stream()
                                        .filter(party::isIn)
                                        .limit(size.riders)
                                        .map(ChaseRider::simplified)
                                        .toList())
                                .withFirstRound(vehicle.firstRound() > round ? vehicle.firstRound() : 1))
                        .toList())
                .withOut()
                .withPicks(ImmutableListMultimap.of())
                .withRolling(party.rolling().stream()
                        .map(places::indexOf)
                        .filter(place -> place >= 0)
                        .toList())
                .withThrown(new Party.Throw(party.thrown().own(), party.thrown().total(), Optional.empty(), List.of()))
                .withEdgesUsed();
    }

    private static ChaseState startOf(ChaseState sketch) {
        return Chase.startOf(sketch.runners().rested(), sketch.chasers().rested(), sketch.rules());
    }

    @Override
    public String toString() {
        return "sensible play";
    }
}
