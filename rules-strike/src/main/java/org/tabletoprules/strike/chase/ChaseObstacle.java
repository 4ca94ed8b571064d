package org.tabletoprules.strike.chase;

import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;

/** What comes of an obstacle, once the table has settled how it was met: {@code ChaseObstacle.of("Parade").withRangeChange(-1)}. */
@Value.Immutable
public abstract sealed class ChaseObstacle permits ImmutableChaseObstacle {
    public static final ChaseObstacle NO_CHANGE = of("No change");
    public static final ChaseObstacle LOSE_GROUND = of("Lose ground").withRangeChange(-1);
    public static final ChaseObstacle GAIN_GROUND = of("Gain ground").withRangeChange(1);
    public static final ChaseObstacle CONSTRUCTION_SITE =
            of("Construction site").withDangerousRounds(3);
    public static final ChaseObstacle DETOUR = of("Detour").withNarrowRounds(3);
    public static final ChaseObstacle GET_CLEAR = of("Get clear").withRangeChange(3);
    public static final ChaseObstacle BROUGHT_TO_A_STOP =
            of("Brought to a stop").withRangeChange(-3);

    ChaseObstacle() {}

    /** One that changes nothing yet. */
    public static ChaseObstacle of(String name) {
        return ImmutableChaseObstacle.of(Names.checked("the name of an obstacle", name), 0, 0, 0);
    }

    @Value.Parameter
    public abstract String name();

    /** Steps further, or closer if negative; 3 either way ends the chase. */
    @Value.Parameter
    public abstract int rangeChange();

    /** For so many rounds the Danger Level is 2. */
    @Value.Parameter
    public abstract int dangerousRounds();

    /** For so many rounds the Runners cannot Double Back. */
    @Value.Parameter
    public abstract int narrowRounds();

    /** From -3 to 3 steps: further, or closer if negative. 3 either way ends the chase. */
    public abstract ChaseObstacle withRangeChange(int steps);

    /** The Danger Level is 2 for so many rounds, from 0 to 1,000. */
    public abstract ChaseObstacle withDangerousRounds(int rounds);

    /** The Runners cannot Double Back for so many rounds, from 0 to 1,000. */
    public abstract ChaseObstacle withNarrowRounds(int rounds);

    @Value.Check
    void check() {
        Require.within("an obstacle's change of range", rangeChange(), -3, 3);
        Require.within("an obstacle's dangerous rounds", dangerousRounds(), 0, ChaseRules.LARGEST);
        Require.within("an obstacle's narrow rounds", narrowRounds(), 0, ChaseRules.LARGEST);
    }

    @Override
    public final String toString() {
        return name();
    }
}
