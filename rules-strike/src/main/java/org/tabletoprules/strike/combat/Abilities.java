package org.tabletoprules.strike.combat;

/** What a creature can do in general, given its stats. */
final class Abilities {
    private static final int CRAWL = 2;

    private Abilities() {}

    static int speed(Arena arena, Creature creature) {
        return wholeSpeed(arena, creature) / (arena.is(creature, CombatStats.SPEED_HALVED) ? 2 : 1);
    }

    private static int wholeSpeed(Arena arena, Creature creature) {
        int speed = Math.max(0, creature.sheet.speed() + arena.stat(creature, CombatStats.SPEED));
        if (arena.is(creature, CombatStats.PRONE)) {
            return Math.min(speed, CRAWL);
        }
        if (arena.is(creature, CombatStats.IMMOBILE) && !dragsGrabber(arena, creature)) {
            return Math.min(speed, CRAWL + arena.stat(creature, CombatStats.IMMOBILE_SPEED));
        }
        return arena.is(creature, CombatStats.SLOWED)
                ? Math.min(speed, CRAWL + arena.stat(creature, CombatStats.SLOWED_SPEED))
                : speed;
    }

    static boolean canMove(Arena arena, Creature creature) {
        return creature.isUp()
                && (!arena.is(creature, CombatStats.IMMOBILE)
                        || arena.is(creature, CombatStats.NEVER_IMMOBILE)
                        || dragsGrabber(arena, creature));
    }

    static boolean dragsGrabber(Arena arena, Creature creature) {
        return arena.is(creature, CombatStats.DRAGS_GRABBER) && arena.is(creature, CombatStats.GRABBED);
    }

    static int reach(Arena arena, Creature creature) {
        return Math.max(1, 1 + arena.stat(creature, CombatStats.REACH));
    }

    /** How far its longest attack goes, which is how far its Marks bite. */
    static int longestRange(Arena arena, Creature creature) {
        int longest = reach(arena, creature);
        for (CombatPower power : creature.profile.powers) {
            if (power.action() == ActionKind.ATTACK && power.isRolled()) {
                longest = Math.max(longest, power.targeting().range());
            }
        }
        return longest;
    }

    static boolean canAct(Arena arena, Creature creature) {
        return creature.isInFight() && !arena.is(creature, CombatStats.NO_ACTIONS);
    }

    /** Whether the two are both on the ground or both in the air. */
    static boolean areLevel(Arena arena, Creature one, Creature other) {
        return arena.is(one, CombatStats.FLYING) == arena.is(other, CombatStats.FLYING);
    }

    /** Whether an attacker standing at a place has an ally on the far side of the target. */
    static boolean flanks(Arena arena, Creature attacker, Footprint place, Creature target) {
        if (place.distanceTo(target.place) != 1) {
            return false;
        }
        for (Creature ally : arena.creatures) {
            if (ally.isInFight()
                    && ally.distanceTo(target) == 1
                    && target.place.sideAcross(ally.place) == -target.place.sideAcross(place)
                    && target.place.sideDown(ally.place) == -target.place.sideDown(place)
                    && arena.areAllies(attacker, ally)
                    && canAct(arena, ally)) {
                return true;
            }
        }
        return false;
    }
}
