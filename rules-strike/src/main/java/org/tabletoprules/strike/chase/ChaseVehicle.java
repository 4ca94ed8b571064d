package org.tabletoprules.strike.chase;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillRoll;

/** A driver with any passengers, or a party on foot. It goes by its driver's name. */
@Value.Immutable
public abstract sealed class ChaseVehicle permits ImmutableChaseVehicle {
    private static final int MOST_RIDERS = 12;

    ChaseVehicle() {}

    /** More than 12 riders, counting the driver, are refused. */
    public static ChaseVehicle of(ChaseRider driver, ChaseRider... passengers) {
        return ImmutableChaseVehicle.builder()
                .addRiders(driver)
                .addRiders(passengers)
                .build();
    }

    /** With only a driver, who makes this roll. */
    public static ChaseVehicle of(String name, SkillRoll roll) {
        return of(ChaseRider.of(name, roll));
    }

    /** The driver comes first. */
    public abstract ImmutableList<ChaseRider> riders();

    /** A superior vehicle has Advantage against one that is not. */
    @Value.Default
    public boolean isSuperior() {
        return false;
    }

    /** Later than 1 for backup. */
    @Value.Default
    public int firstRound() {
        return 1;
    }

    /** See {@link #isSuperior}. */
    public final ChaseVehicle superior() {
        return ImmutableChaseVehicle.builder().from(this).isSuperior(true).build();
    }

    /** As backup, which joins the chase in this round. */
    public abstract ChaseVehicle withFirstRound(int round);

    abstract ChaseVehicle withRiders(Iterable<? extends ChaseRider> riders);

    public final ChaseRider driver() {
        return riders().get(0);
    }

    @Value.Check
    void check() {
        Require.within("the riders of a vehicle", riders().size(), 1, MOST_RIDERS);
        Require.within("a vehicle's first round", firstRound(), 1, ChaseRules.LARGEST);
    }

    @Override
    public final String toString() {
        return Wording.fitted(Wording.list(riders())
                + (isSuperior() ? " in a superior vehicle" : "")
                + (firstRound() > 1 ? " from round " + firstRound() : ""));
    }
}
