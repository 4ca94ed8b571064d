package org.tabletoprules.strike.chase;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.engine.ScenePlay;

/** The whole state of a chase. */
@Value.Immutable(lazyhash = true)
abstract class ChaseState implements WithChaseState {
    /** What a chase waits for. */
    enum Wait {
        PICKS,
        /** The trap's roll begins once the last round's interludes are over. */
        TRAP,
        RUNNERS_ROLL,
        DARE,
        CHASERS_ROLL,
        FORESEEN,
        CASUALTY,
        RUNNERS_SET_DANGER,
        CHASERS_SET_DANGER,
        OBSTACLE,
        RUNNERS_YIELD,
        CHASERS_YIELD,
        CONSOLATION,
        NOTHING
    }

    abstract ChaseRules rules();

    abstract Party runners();

    abstract Party chasers();

    abstract ChaseRange range();

    abstract int danger();

    @Value.Default
    Wait waits() {
        return Wait.PICKS;
    }

    /** It stops counting once no rule reads it, so that a chase has finitely many states and exact odds. */
    @Value.Default.Int(1)
    abstract int round();

    /** Empty between rounds, and at the trap. */
    abstract Optional<ChaseAction> action();

    /** Counted only towards a haven. */
    @Value.Default.Int(0)
    abstract int flees();

    @Value.Default.Int(0)
    abstract int dangerousRounds();

    @Value.Default.Int(0)
    abstract int narrowRounds();

    abstract Optional<ChaseEnding> ending();

    /** The Runners' result in the Hide or the trap that ended the chase. */
    abstract Optional<OpposedOutcome> lastRoll();

    abstract Optional<String> consolation();

    /** Edges that are being played, the next first. All else waits for them. */
    abstract ImmutableList<ScenePlay> interludes();

    final Party party(boolean isRunners) {
        return isRunners ? runners() : chasers();
    }

    final ChaseState changing(boolean isRunners, UnaryOperator<Party> change) {
        return isRunners ? withRunners(change.apply(runners())) : withChasers(change.apply(chasers()));
    }

    final ChaseState changingBoth(UnaryOperator<Party> change) {
        return changing(true, change).changing(false, change);
    }

    /** With this in place of the rider of the same name. */
    final ChaseState with(ChaseRider changed) {
        return changingBoth(party -> party.with(changed));
    }

    /** Those of both sides. */
    final List<ChaseVehicle> vehicles() {
        return Stream.concat(runners().vehicles().stream(), chasers().vehicles().stream())
                .toList();
    }

    final boolean isIn(ChaseRider rider) {
        return runners().isIn(rider) && chasers().isIn(rider);
    }

    /** Whether a side has no vehicle left in the chase. */
    final boolean isGone(boolean isRunners) {
        return party(isRunners).present(round()).isEmpty();
    }

    final int dangerNow() {
        return dangerousRounds() > 0 ? ChaseRules.MOST_DANGER : danger();
    }

    final boolean allows(ChaseAction action) {
        return action == ChaseAction.HIDE
                ? range() != ChaseRange.CLOSE
                : action != ChaseAction.DOUBLE_BACK || (range() != ChaseRange.FAR && narrowRounds() == 0);
    }

    final int lastRoundRead() {
        int arrival =
                vehicles().stream().mapToInt(ChaseVehicle::firstRound).max().orElseThrow();
        return Ints.max(
                arrival,
                rules().roundsToTrap().orElse(1),
                rules().roundsToFollow().orElse(1));
    }

    final Catalogue<ChaseRider> riders() {
        return Catalogue.of(
                "rider",
                Stream.concat(runners().riders(), chasers().riders()).toList(),
                ChaseRider::id,
                ChaseRider::name);
    }
}
