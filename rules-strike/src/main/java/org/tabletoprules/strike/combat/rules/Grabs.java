package org.tabletoprules.strike.combat.rules;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;

/** Who holds whom. */
public final class Grabs {
    private Grabs() {}

    public static List<Fighter> victimsOf(Arena arena, Fighter grabber) {
        List<Fighter> victims = new ArrayList<>();
        for (Fighter other : arena.anyoneMayHave(CombatStats.GRABBED) ? arena.creatures : List.<Fighter>of()) {
            if (other.isInFight() && holds(grabber, other)) {
                victims.add(other);
            }
        }
        return victims;
    }

    public static boolean holds(Fighter grabber, Fighter victim) {
        return Iterables.any(victim.profile.held, held -> held.giver() == grabber.index && held.isGrab());
    }

    public static boolean wouldPart(Arena arena, Fighter victim, HeldFeature held, Footprint end) {
        return held.isGrab()
                && held.giver() != Scope.NOBODY
                && !reaches(arena, arena.get(held.giver()), arena.get(held.giver()).place, victim, end);
    }

    /** Whether a hold could last with the two at these places: within reach, and with no cliff between two on the ground. */
    public static boolean reaches(Arena arena, Fighter grabber, Footprint from, Fighter victim, Footprint to) {
        return from.distanceTo(to) <= Abilities.reach(arena, grabber)
                && !Abilities.areParted(arena, grabber, from, victim, to);
    }
}
