package org.tabletoprules.strike.combat.state;

import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;

/** What the engine knows of a trap: a creature of any rank that is otherwise an object. */
public final class Traps {
    public static final CombatStat TRAP = CombatStat.of("trap", "you are a trap", 0);
    public static final CombatStat UNDERFOOT = CombatStat.of("underfoot", "you go off when stepped on", 0);
    public static final CombatStat DISARMABLE = CombatStat.of("disarmable", "you can be disarmed", 0);

    private Traps() {}

    /** Whether a creature is a trap that the mover would set off by stepping on it. */
    public static boolean endangers(Arena arena, Fighter trap, Fighter mover) {
        return trap.isTrap()
                && trap.isInFight()
                && trap.distanceTo(mover) > 0
                && arena.is(trap, UNDERFOOT)
                && !arena.is(mover, CombatStats.FLYING);
    }

    public static boolean isUnbreakable(Fighter creature) {
        return creature.isTrap() && creature.profile.modifies(CombatStats.IMMUNE);
    }

    public static boolean isHidden(Fighter creature) {
        return creature.isTrap() && creature.isInFight() && creature.profile.modifies(CombatStats.HIDDEN);
    }
}
