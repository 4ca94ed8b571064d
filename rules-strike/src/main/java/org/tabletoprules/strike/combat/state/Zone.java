package org.tabletoprules.strike.combat.state;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;

/** Squares whose feature the creatures in them have. {@code affects} is seen from whoever made the zone. */
public record Zone(
        @Key("squares") ImmutableSet<Square> squares,
        @Key("held") HeldFeature held,
        @Key("affects") Who affects) {
    public boolean isWithin(int distance, Footprint place) {
        for (Square square : squares) {
            if (place.distanceTo(square) <= distance) {
                return true;
            }
        }
        return false;
    }

    public boolean overlaps(Footprint place) {
        if (place.size() == 1) {
            return squares.contains(place.corner());
        }
        for (Square square : place.squares()) {
            if (squares.contains(square)) {
                return true;
            }
        }
        return false;
    }

    public boolean appliesTo(Arena arena, Fighter creature) {
        boolean isHazard = held.giver() == Scope.NOBODY && held.rules().triggers.length > 0;
        if (isHazard && creature.profile.modifies(CombatStats.IGNORES_HAZARDS)) {
            return false;
        }
        int maker = held.giver() == Scope.NOBODY ? creature.index : held.giver();
        return arena.includes(affects, held.scope(maker, Incident.NONE), creature);
    }

    /** Whether it does worse to a creature than slow it or hide things from it. */
    public boolean harms(Arena arena, Fighter creature) {
        FeatureRules rules = held.rules();
        return held.harms(arena, creature)
                && !(rules.harmfulness.helpsAll() && appliesToMaker(arena))
                && (rules.triggers.length > 0
                        || held.stat(arena, creature.index, CombatStats.VULNERABLE, Incident.NONE, false) > 0)
                && appliesTo(arena, creature);
    }

    /** A zone that helps its maker helps whoever else it applies to, enemies too. */
    public boolean appliesToMaker(Arena arena) {
        return held.giver() != Scope.NOBODY && appliesTo(arena, arena.get(held.giver()));
    }
}
