package org.tabletoprules.strike.combat.rules;

import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Heights;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;

/** Going over a cliff. */
public final class Falls {
    /** Switches from the book's simple system to its complex one. */
    public static final CombatStat HARD = CombatStat.of(
            "hard-falls", "a fall deals the square of its tens of feet, doubled on a failed Saving Throw", 0);

    private Falls() {}

    /** Those who move through walls also climb cliffs, either way. */
    static boolean climbs(Arena arena, Fighter mover, Gait gait) {
        return !gait.isForced() && arena.is(mover, CombatStats.PASSES_WALLS);
    }

    /** A leap passes over low ground, and does not end at the foot of a cliff. */
    static boolean leaps(Arena arena, Fighter mover, Gait gait) {
        return gait.provokes() && arena.is(mover, CombatStats.VAULTS) && !climbs(arena, mover, gait);
    }

    /** The metres that a step or a throw makes a creature fall, which is 0 on a slope. */
    public static int metres(Arena arena, Fighter mover, Footprint from, Footprint to, Gait gait) {
        int drop = arena.map.heights().of(from) - arena.map.heights().of(to);
        return drop <= Heights.STEEPEST_SLOPE
                        || (gait.isJump() && gait != Gait.THROW)
                        || arena.is(mover, CombatStats.FLYING)
                        || arena.is(mover, CombatStats.IGNORES_HAZARDS)
                        || climbs(arena, mover, gait)
                        || leaps(arena, mover, gait)
                ? 0
                : drop;
    }

    /** Before any Saving Throw. */
    public static int damage(Arena arena, Fighter faller, int metres) {
        int tensOfFeet = metres * 328 / 1000;
        return arena.is(faller, HARD) ? tensOfFeet * tensOfFeet : Math.max(0, metres - Heights.STEEPEST_SLOPE);
    }
}
