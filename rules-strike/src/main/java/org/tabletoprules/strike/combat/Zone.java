package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableSet;

/** Squares whose feature the creatures in them have. {@code affects} is seen from whoever made the zone. */
record Zone(ImmutableSet<Square> squares, Held held, Who affects) {
    boolean isWithin(int distance, Footprint place) {
        for (Square square : squares) {
            if (place.distanceTo(square) <= distance) {
                return true;
            }
        }
        return false;
    }

    boolean overlaps(Footprint place) {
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

    boolean appliesTo(Arena arena, Creature creature) {
        int maker = held.giver() == Scope.NOBODY ? creature.index : held.giver();
        return affects.includes(arena, held.scope(maker, Incident.NONE), creature);
    }

    /** A zone that helps its maker helps whoever else it applies to, enemies too. */
    double worthTo(Arena arena, Creature creature) {
        double toMaker = held.feature().worthFromFriend();
        return toMaker > 0 && held.giver() != Scope.NOBODY && appliesTo(arena, arena.get(held.giver()))
                ? toMaker
                : held.worth(arena, creature);
    }

    /** Whether it does worse to a creature than slow it or hide things from it. */
    boolean harms(Arena arena, Creature creature) {
        Rulebook rules = held.feature().rules();
        return worthTo(arena, creature) < 0
                && (rules.triggers.length > 0 || rules.modifies(CombatStats.VULNERABLE))
                && appliesTo(arena, creature);
    }
}
