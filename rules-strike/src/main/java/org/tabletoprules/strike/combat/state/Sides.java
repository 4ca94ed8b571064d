package org.tabletoprules.strike.combat.state;

import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;

/**
 * Whose side a creature is on. The three answers differ only while another controls it:
 *
 * <ul>
 *   <li>One that is made to attack its friend {@link #actsFor} the other side, and no more.
 *   <li>A Dominated creature is also {@link #alliedWith} its dominator, but others still treat it as they did.
 *   <li>A thrall is also {@link #countedOn} its new side by everyone.
 * </ul>
 */
public final class Sides {
    private Sides() {}

    /** The side whose enemies it attacks. */
    public static CombatSide actsFor(Arena arena, Fighter creature) {
        int controller = creature.profile.controller;
        if (controller == creature.profile.dominator || controller == Scope.NOBODY) {
            return alliedWith(arena, creature);
        }
        Fighter director = arena.get(controller);
        return director.side == creature.side ? alliedWith(arena, director) : director.side;
    }

    /** The side that its allies are on. */
    public static CombatSide alliedWith(Arena arena, Fighter creature) {
        int dominator = creature.profile.dominator;
        if (dominator == Scope.NOBODY) {
            return creature.side;
        }
        return isHeldByMonster(arena, creature, dominator) ? CombatSide.MONSTERS : arena.get(dominator).side;
    }

    /** The side that others take it to be on. */
    public static CombatSide countedOn(Arena arena, Fighter creature) {
        return creature.profile.dominator != Scope.NOBODY && creature.profile.modifies(CombatStats.CHANGES_SIDES)
                ? alliedWith(arena, creature)
                : creature.side;
    }

    /** A monster's hold on a hero does not change sides when the heroes raise that monster. */
    static boolean isHeldByMonster(Arena arena, Fighter creature, int holder) {
        return creature.isHero()
                && creature.side == CombatSide.HEROES
                && !arena.get(holder).isHero();
    }

    static boolean hasDominatedMaster(Arena arena, Fighter creature) {
        return creature.sharesTurn
                && creature.master != Scope.NOBODY
                && arena.get(creature.master).profile.controller != Scope.NOBODY;
    }

    /** Whose enemies are its own in a moment: those of a Dominated master, if it carries out that master's power. */
    public static Fighter actingFor(Arena arena, Fighter creature, Incident moment) {
        CombatPower power = moment.power();
        return hasDominatedMaster(arena, creature)
                        && moment.actor() == creature.index
                        && power != null
                        && power.origin().isPresent()
                ? arena.get(creature.master)
                : creature;
    }

    /** Whether the other is an enemy of a scope's own creature. One that is only directed turns on its side in that power alone. */
    public static boolean isEnemy(Arena arena, Scope scope, Fighter other) {
        Fighter self = actingFor(arena, arena.get(scope.self()), scope.incident());
        boolean isLoyal = self.profile.controller == self.profile.dominator || !isInPower(scope);
        return other.index != self.index
                && (isLoyal ? alliedWith(arena, self) : actsFor(arena, self)) != countedOn(arena, other);
    }

    private static boolean isInPower(Scope scope) {
        CombatPower power = scope.incident().power();
        return scope.held() == null && scope.cause().equals(power == null ? Tags.MISS_TRIGGER : power.usesId());
    }
}
