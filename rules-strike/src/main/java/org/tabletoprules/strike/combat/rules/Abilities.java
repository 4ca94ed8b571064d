package org.tabletoprules.strike.combat.rules;

import com.google.common.collect.Iterables;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Tags;

/** What a creature can do in general, given its stats. */
public final class Abilities {
    private static final int CRAWL = 2;

    private Abilities() {}

    public static int speed(Arena arena, Fighter creature) {
        return speed(arena, creature, arena.is(creature, CombatStats.PRONE));
    }

    /** Being Prone slows only a crawl, and not a slide or a teleport that goes by speed. */
    public static int speed(Arena arena, Fighter creature, boolean isCrawling) {
        boolean isHalved = arena.is(creature, CombatStats.SPEED_HALVED) && !arena.is(creature, CombatStats.UNSTOPPABLE);
        return wholeSpeed(arena, creature, isCrawling) / (isHalved ? 2 : 1);
    }

    private static int wholeSpeed(Arena arena, Fighter creature, boolean isCrawling) {
        int change = arena.stat(creature, CombatStats.SPEED);
        int speed = Math.max(
                0, creature.sheet.speed() + (change < 0 && arena.is(creature, CombatStats.UNSTOPPABLE) ? 0 : change));
        if (isCrawling || arena.is(creature, CombatStats.SLOWED)) {
            speed = Math.min(speed, CRAWL + arena.stat(creature, CombatStats.SLOWED_SPEED));
        }
        // One who cannot move at all keeps its speed, which a teleport may go by.
        boolean struggles = arena.is(creature, CombatStats.IMMOBILE)
                && arena.is(creature, CombatStats.NEVER_IMMOBILE)
                && !(arena.is(creature, CombatStats.DRAGS_GRABBER)
                        && !creature.holds(Statuses.RESTRAINED)
                        && Iterables.all(
                                arena.sources(creature, CombatStats.IMMOBILE, Incident.NONE), HeldFeature::takesAHand));
        return struggles ? Math.min(speed, CRAWL + arena.stat(creature, CombatStats.IMMOBILE_SPEED)) : speed;
    }

    public static boolean canMove(Arena arena, Fighter creature) {
        return creature.isUp()
                && (!arena.is(creature, CombatStats.IMMOBILE)
                        || arena.is(creature, CombatStats.NEVER_IMMOBILE)
                        || dragsGrabber(arena, creature));
    }

    public static boolean dragsGrabber(Arena arena, Fighter creature) {
        return arena.is(creature, CombatStats.DRAGS_GRABBER) && arena.is(creature, CombatStats.GRABBED);
    }

    public static int reach(Arena arena, Fighter creature) {
        return Math.max(
                1,
                1
                        + arena.highest(creature, CombatStats.NATURAL_REACH, Incident.NONE)
                        + arena.stat(creature, CombatStats.REACH));
    }

    public static boolean canAct(Arena arena, Fighter creature) {
        return creature.isInFight() && !arena.is(creature, CombatStats.NO_ACTIONS);
    }

    /** Whether the two are both on the ground or both in the air. */
    public static boolean areLevel(Arena arena, Fighter one, Fighter other) {
        return arena.is(one, CombatStats.FLYING) == arena.is(other, CombatStats.FLYING);
    }

    /** Whether a cliff keeps two creatures from melee, neither of whom is in the air. */
    public static boolean areParted(Arena arena, Fighter one, Fighter other) {
        return areParted(arena, one, one.place, other, other.place);
    }

    /** The same, were they at these places. */
    static boolean areParted(Arena arena, Fighter one, Footprint from, Fighter other, Footprint to) {
        return arena.map.heights().hasCliffBetween(from, to)
                && !arena.is(one, CombatStats.FLYING)
                && !arena.is(other, CombatStats.FLYING);
    }

    /** Whether it is immune to Forced Movement by this creature. */
    public static boolean isImmovable(Arena arena, Fighter creature, Fighter forcer) {
        return arena.stat(
                        creature,
                        CombatStats.STEADINESS,
                        Incident.of(creature.index, forcer.index, Tags.of(Gait.SLIDE)))
                >= CombatStats.IMMOVABLE;
    }

    /** Whether an attacker standing at a place has an ally on the far side of the target. */
    public static boolean flanks(Arena arena, Fighter attacker, Footprint place, Fighter target) {
        if (place.distanceTo(target.place) != 1) {
            return false;
        }
        for (Fighter ally : arena.creatures) {
            if (ally.isInFight()
                    && ally.distanceTo(target) == 1
                    && target.place.sideAcross(ally.place) == -target.place.sideAcross(place)
                    && target.place.sideDown(ally.place) == -target.place.sideDown(place)
                    && arena.areAllies(attacker, ally)
                    && !areParted(arena, ally, target)
                    && canAct(arena, ally)
                    && !arena.is(
                            ally, CombatStats.UNTARGETABLE, Incident.of(target.index, ally.index, Tags.IN_MELEE))) {
                return true;
            }
        }
        return false;
    }
}
