package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.Iterables;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;

/** Two shifts of one square enter Difficult Terrain together. The first goes nowhere, and the second has both squares. */
public final class DoubleShift {
    private DoubleShift() {}

    private static Arena.Note begun(int mover) {
        return new Arena.Note("first-shift", mover, Scope.NOBODY, false);
    }

    static boolean isBegun(Arena arena, int mover) {
        return arena.notes.contains(begun(mover));
    }

    static void forget(Arena arena, int mover) {
        arena.notes.remove(begun(mover));
    }

    /** Whether a second shift would take the mover somewhere that this one does not. */
    private static boolean wouldHelp(Arena arena, Destination shift) {
        if (shift.gait() != Gait.SHIFT || arena.active != shift.mover() || shift.budget(arena) != 1) {
            return false;
        }
        Arena later = new Arena(arena);
        later.notes.add(begun(shift.mover()));
        return shift.ends(later).size() > shift.ends(arena).size();
    }

    /** For a shift that went nowhere. */
    static void begin(Arena arena, Destination shift) {
        if (wouldHelp(arena, shift)) {
            arena.notes.add(begun(shift.mover()));
            arena.tell(
                    FightEvents.Noted.class,
                    () -> new FightEvents.Noted(
                            arena.get(shift.mover()).name(),
                            "can enter Difficult Terrain with a second shift",
                            shift.cause()));
        }
    }

    /** Whether a power's shift is worth paying for as the first of two. */
    public static boolean canBegin(Arena arena, Destination shift, @Nullable CombatPower first) {
        Fighter mover = arena.get(shift.mover());
        Budget left = first == null ? mover.budget : mover.budget.paying(first.action());
        CombatEffect step = TravelEffects.shift(Who.YOU, 1);
        return !arena.is(mover, CombatStats.ONE_ACTION)
                && Iterables.any(
                        mover.profile.powers,
                        second ->
                                second.effect().equals(step) && second.cue().isEmpty() && left.affords(second.action()))
                && wouldHelp(arena, shift);
    }
}
