package org.tabletoprules.strike.chase;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;

/** Between the start of a round and its {@link ChaseProgress}. */
final class Checkpoints {
    private Checkpoints() {}

    static ChaseProgress progressOf(ChaseState at) {
        Party chasers = at.chasers();
        return new ChaseProgress(
                at.range(),
                at.round(),
                at.danger(),
                at.flees(),
                at.dangerousRounds(),
                at.narrowRounds(),
                at.runners().hasAdvantage(),
                chasers.hasAdvantage(),
                at.riders().stream()
                        .filter(rider -> !at.isIn(rider))
                        .map(ChaseRider::name)
                        .collect(toImmutableList()),
                at.runners().picks().values().stream().findFirst().map(ChaseAction::named),
                chasers.picks().keySet().stream()
                        .sorted()
                        .collect(ImmutableMap.toImmutableMap(
                                place -> chasers.vehicles().get(place).driver().name(),
                                place -> chasers.picks().get(place).get(0))));
    }

    /** Refuses what play could not go on from. */
    static ChaseState restored(ChaseState start, ChaseProgress progress) {
        List<ChaseRider> out =
                progress.ridersOut().stream().map(start.riders()::get).toList();
        ChaseState at = start.withRange(progress.range())
                .withRound(Require.within("the counted round", progress.countedRound(), 1, start.lastRoundRead()))
                .withDanger(Require.within(
                        "the Danger Level",
                        progress.dangerLevel(),
                        0,
                        start.rules().dangerLevel().isPresent() ? ChaseRules.MOST_DANGER : 0))
                .withFlees(Require.within(
                        "the Flees made",
                        progress.flees(),
                        0,
                        start.rules().fleesToSafety().orElse(1) - 1))
                .withDangerousRounds(
                        Require.within("the dangerous rounds", progress.dangerousRounds(), 0, ChaseRules.LARGEST))
                .withNarrowRounds(Require.within("the narrow rounds", progress.narrowRounds(), 0, ChaseRules.LARGEST))
                .withRunners(start.runners()
                        .withHasAdvantage(progress.runnersHaveAdvantage())
                        .withPicks(progress.plannedAction()
                                .map(action -> ImmutableListMultimap.of(0, action.id()))
                                .orElse(ImmutableListMultimap.of())))
                .withChasers(start.chasers()
                        .withHasAdvantage(progress.chasersHaveAdvantage())
                        .withPicks(predictions(start, progress)))
                .changingBoth(party -> party.withOut(
                        party.riders().filter(out::contains).map(ChaseRider::id).toList()));
        Require.that(!at.isGone(true) && !at.isGone(false), "each side needs a vehicle that is still in the chase");
        Require.that(Picks.areAwaited(at), "actions are planned only at high speed, and only one round ahead");
        return at;
    }

    private static ImmutableListMultimap<Integer, String> predictions(ChaseState start, ChaseProgress progress) {
        List<ChaseRider> drivers = Lists.transform(start.chasers().vehicles(), ChaseVehicle::driver);
        ImmutableListMultimap.Builder<Integer, String> picks = ImmutableListMultimap.builder();
        progress.plannedPredictions().forEach((name, pick) -> {
            ChaseRider driver = Catalogue.of("driver of the Chasers", drivers, ChaseRider::id, ChaseRider::name)
                    .get(name);
            boolean peeks = Catalogue.idFor(pick).equals(Party.PEEK);
            Require.that(!peeks || driver.peeks() > 0, driver.name() + " has no peek left");
            picks.put(
                    drivers.indexOf(driver),
                    peeks ? Party.PEEK : ChaseAction.named(pick).id());
        });
        return picks.build();
    }
}
