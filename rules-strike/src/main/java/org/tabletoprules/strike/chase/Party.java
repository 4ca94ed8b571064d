package org.tabletoprules.strike.chase;

import static com.google.common.collect.ImmutableListMultimap.flatteningToImmutableListMultimap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.engine.BorrowedRoll;

/** One side of a chase as it stands. */
@Value.Immutable(lazyhash = true)
abstract class Party implements WithParty {
    /** A pick that sees the Runners' action first, and so is always right. */
    static final String PEEK = "peek";

    /**
     * A side's roll, with the driver's own die and the total after help and shooting.
     *
     * @param score before shooting, if any rider's sheet can gain by it; helpers are numbered among those with a task
     * @param shots those made at it by riders with a shooting task
     */
    record Throw(int own, int total, Optional<SkillScore> score, List<Shot> shots) {
        static final Throw NONE = new Throw(0, 0, Optional.empty(), List.of());
    }

    /** As much of a shot as its shooter's sheet can gain by. */
    record Shot(String shooter, boolean hits, boolean mayLearn) {}

    abstract ImmutableList<ChaseVehicle> vehicles();

    /** The ids of riders who have left the chase. A vehicle leaves with its driver. */
    abstract ImmutableSet<String> out();

    /** The ids picked and not yet shown, by vehicle. The Runners' are under 0. */
    abstract ImmutableListMultimap<Integer, String> picks();

    /** The vehicles that take part in this round's roll, the roller first. */
    abstract ImmutableList<Integer> rolling();

    @Value.Default.Boolean(false)
    abstract boolean hasAdvantage();

    /** Advantage from this round's prediction. It goes if the round is abandoned, and any other stays. */
    @Value.Default.Boolean(false)
    abstract boolean predictedWell();

    @Value.Default.Boolean(false)
    abstract boolean hasDisadvantage();

    @Value.Default
    Throw thrown() {
        return Throw.NONE;
    }

    /** What the driver has paid for in this round. */
    abstract ImmutableList<SkillEdge> edgesUsed();

    /** The driver's own dice, if they were thrown first so that they could be rerolled. */
    abstract Optional<SkillScore> kept();

    /** The riders that it has yet to give up to shots. */
    @Value.Default.Int(0)
    abstract int casualties();

    final boolean rollsWithAdvantage() {
        return hasAdvantage() || predictedWell();
    }

    /** The places of the vehicles in the chase. */
    final List<Integer> present(int round) {
        return IntStream.range(0, vehicles().size())
                .filter(place -> vehicles().get(place).firstRound() <= round
                        && isIn(vehicles().get(place).driver()))
                .boxed()
                .toList();
    }

    final boolean isIn(ChaseRider rider) {
        return !out().contains(rider.id());
    }

    final List<ChaseRider> ridersIn(int round) {
        return present(round).stream()
                .flatMap(place -> vehicles().get(place).riders().stream())
                .filter(this::isIn)
                .toList();
    }

    final Stream<ChaseRider> riders() {
        return vehicles().stream().flatMap(vehicle -> vehicle.riders().stream());
    }

    final boolean drives(ChaseRider rider) {
        return vehicles().stream().anyMatch(vehicle -> vehicle.driver().id().equals(rider.id()));
    }

    /** The roll of a shot, as the shooter's seat in the vehicle leaves it. */
    final SkillRoll fromSeat(ChaseRider shooter, SkillRoll roll) {
        return drives(shooter) ? shooter.atTheWheel(roll) : roll;
    }

    final ChaseVehicle roller() {
        return vehicles().get(rolling().get(0));
    }

    /** Of the {@link #roller}. */
    final ChaseRider driver() {
        return roller().driver();
    }

    final Party with(ChaseRider changed) {
        return withVehicles(Lists.transform(
                vehicles(),
                vehicle -> vehicle.withRiders(Lists.transform(
                        vehicle.riders(), rider -> rider.id().equals(changed.id()) ? changed : rider))));
    }

    /** With each vehicle's picks changed. */
    final Party changingPicks(UnaryOperator<Stream<String>> change) {
        return withPicks(picks().keySet().stream()
                .collect(flatteningToImmutableListMultimap(
                        place -> place, place -> change.apply(picks().get(place).stream()))));
    }

    final Party without(ChaseRider rider) {
        return withOut(Sets.union(out(), Set.of(rider.id())));
    }

    /** Whether a rider has foreseen this round, and the side has yet to go through with it. */
    final boolean foresees() {
        return edgesUsed().stream().anyMatch(BorrowedRoll::foresees);
    }

    final Party goingThrough() {
        return withEdgesUsed(Iterables.filter(edgesUsed(), edge -> !BorrowedRoll.foresees(edge)));
    }

    /** With nothing left of the round just played. */
    final Party rested() {
        return withRolling()
                .withHasAdvantage(false)
                .withPredictedWell(false)
                .withHasDisadvantage(false)
                .withThrown(Throw.NONE)
                .withEdgesUsed()
                .withKept(Optional.empty())
                .withCasualties(0);
    }
}
