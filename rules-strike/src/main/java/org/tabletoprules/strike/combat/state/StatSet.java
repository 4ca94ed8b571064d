package org.tabletoprules.strike.combat.state;

import org.tabletoprules.strike.combat.CombatStat;

/** Some stats, as bits. It may also seem to hold others that share the last slot. */
record StatSet(long low, long middle, long high) {
    static final StatSet NONE = new StatSet(0, 0, 0);
    static final int SHARED = 191;
    static final Slots SLOTS = new Slots(SHARED);

    private static int slotOf(CombatStat stat) {
        return ((CombatWord<?, ?>) stat).number;
    }

    static StatSet of(CombatStat stat) {
        int slot = slotOf(stat);
        long bit = 1L << slot;
        return new StatSet(slot < 64 ? bit : 0, slot / 64 == 1 ? bit : 0, slot >= 128 ? bit : 0);
    }

    /** Stats are the same if their ids are. */
    static boolean areSame(CombatStat one, CombatStat other) {
        return slotOf(one) == slotOf(other) && (hasOwnSlot(one) || one.id().equals(other.id()));
    }

    static boolean hasOwnSlot(CombatStat stat) {
        return slotOf(stat) < SHARED;
    }

    boolean mayHold(CombatStat stat) {
        int slot = slotOf(stat);
        return ((slot < 64 ? low : slot < 128 ? middle : high) & (1L << slot)) != 0;
    }

    StatSet and(StatSet other) {
        return new StatSet(low | other.low, middle | other.middle, high | other.high);
    }
}
