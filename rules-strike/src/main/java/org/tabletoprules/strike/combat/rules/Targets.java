package org.tabletoprules.strike.combat.rules;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.state.Tags;

/** Whom a power can be aimed at. */
public final class Targets {
    private static final Refusal WRONG =
            new Refusal(CombatRefusals.WRONG_TARGET, "it is not a target that the power allows");
    static final Refusal FAR = new Refusal(CombatRefusals.OUT_OF_RANGE, "it is out of range");
    private static final Refusal ALOFT = new Refusal(CombatRefusals.OUT_OF_RANGE, "only one of the two is Flying");
    private static final Refusal CLIFF = new Refusal(CombatRefusals.OUT_OF_RANGE, "a cliff lies between the two");
    static final Refusal NO_LINE = new Refusal(CombatRefusals.NO_LINE, "there is no line to it");
    private static final Refusal UNSEEN = new Refusal(CombatRefusals.UNSEEN, "it cannot be seen");
    private static final Refusal FORBIDDEN = new Refusal(CombatRefusals.FORBIDDEN, "a status forbids that target");

    private Targets() {}

    /** How a power is used on something at this place: in melee, at range or over an area. */
    static ImmutableSet<String> manner(Arena arena, Fighter user, Targeting targeting, Footprint at) {
        if (targeting.isSelf() || targeting.burst() > 0) {
            return targeting.isSelf() ? ImmutableSet.of() : Tags.OVER_AREA;
        }
        boolean isMelee = targeting.isMelee()
                && (targeting.range() == 0 || user.place.distanceTo(at) <= Abilities.reach(arena, user));
        return targeting.isArea()
                ? (isMelee ? Tags.OVER_AREA : Tags.OVER_FAR_AREA)
                : isMelee ? Tags.IN_MELEE : Tags.AT_RANGE;
    }

    /** The incident of a power on one target, as it would be. */
    public static Incident at(Arena arena, PowerOrder order, Fighter user, Fighter target, @Nullable Square centre) {
        Targeting targeting = order.power().targeting();
        ImmutableSet<String> manner =
                manner(arena, user, targeting, centre == null ? target.place : arena.map.place(centre, 1));
        boolean isOutOfMelee = manner.contains(Tags.MELEE)
                && targeting.range() > 0
                && (!Abilities.areLevel(arena, user, target) || Abilities.areParted(arena, user, target));
        return order.incident(
                user.index,
                target.index,
                ImmutableList.of(target.index),
                centre,
                isOutOfMelee ? Tags.AT_RANGE : manner);
    }

    public static int range(Arena arena, Fighter user, Targeting targeting, Incident incident) {
        int ranged = targeting.range() == 0 ? 0 : targeting.range() + arena.stat(user, CombatStats.RANGE, incident);
        return Math.max(ranged, targeting.isMelee() ? Abilities.reach(arena, user) : 0);
    }

    public static boolean isEligible(Arena arena, PowerOrder order, Fighter user, Fighter target) {
        Who who = order.power().targeting().who();
        boolean isBreaking = target.isObject() && PowerKeys.of(order.power()).breaksObjects;
        Selector.Among among = Selector.of(who).among();
        return (isBreaking ? among.withObjects() : among).admits(target)
                && (order.only().isEmpty()
                        || order.power().targeting().isArea()
                        || order.only().contains(target.index))
                && (arena.includes(who, order.scope(user.index), target)
                        // Anyone can break an object, whoever put it there.
                        || (isBreaking && who.equals(Who.ENEMIES)));
    }

    /** For a power with single targets. */
    public static @Nullable Refusal whyNot(Arena arena, PowerOrder order, Fighter user, Fighter target) {
        if (!target.isOnMap() || !Sight.knows(arena, user, target)) {
            return UNSEEN;
        }
        CombatPower power = order.power();
        int distance = user.distanceTo(target);
        if (distance > power.targeting().range()
                && distance > Abilities.reach(arena, user)
                && (power.targeting().range() == 0 || !arena.mayHave(user, CombatStats.RANGE))) {
            return FAR;
        }
        if (!isEligible(arena, order, user, target)) {
            return WRONG;
        }
        if (target.index == user.index) {
            return null;
        }
        Incident use = at(arena, order, user, target, null);
        if (user.distanceTo(target) > range(arena, user, power.targeting(), use)) {
            return FAR;
        }
        if (isAloft(arena, user, target, use)) {
            return ALOFT;
        }
        if (use.tags().contains(Tags.MELEE)
                && Abilities.areParted(arena, user, target)
                && !arena.is(user, CombatStats.NEEDS_NO_LINE, use)) {
            return CLIFF;
        }
        // A body neither takes cover nor keeps out of sight.
        boolean isFoe = target.isInFight() && arena.areEnemies(user, target);
        boolean isBlocked =
                Sight.line(arena, user, AttackDice.origin(arena, use), target.place, target) == Sightline.BLOCKED
                        || ((power.isRolled() || (PowerKeys.of(power).isAttack && isFoe))
                                && AttackDice.coverTaken(arena, use) == Sightline.BLOCKED);
        if (isBlocked && !isHelp(arena, power, user, target) && !arena.is(user, CombatStats.NEEDS_NO_LINE, use)) {
            return NO_LINE;
        }
        if (isFoe && Sight.isUnseen(arena, user, target, use)) {
            return UNSEEN;
        }
        if (isBarred(arena, user, target, use)) {
            return FORBIDDEN;
        }
        return power.isRolled()
                        || arena.isPossible(power.effect(), Scope.of(user.index, target.index, use, power.usesId()))
                ? null
                : WRONG;
    }

    /** Cover shelters from attacks, and not from what a friend does for you. */
    private static boolean isHelp(Arena arena, CombatPower power, Fighter user, Fighter target) {
        return !PowerKeys.of(power).isAttack && !target.isObject() && !arena.areEnemies(user, target);
    }

    public static boolean isCutOff(Arena arena, PowerOrder order, Fighter user, Fighter target) {
        Refusal refusal = whyNot(arena, order, user, target);
        return FAR.equals(refusal) || NO_LINE.equals(refusal);
    }

    /** Whether it is a melee attack between the ground and the air. */
    private static boolean isAloft(Arena arena, Fighter user, Fighter target, Incident use) {
        return use.tags().contains(Tags.MELEE)
                && (use.isTagged(Tags.ATTACK) || use.isTagged(Tags.ATTACKING))
                && !Abilities.areLevel(arena, user, target)
                && !(arena.is(user, CombatStats.FLYING) && arena.is(user, CombatStats.STRIKES_FROM_ABOVE));
    }

    /** Whether, range and sight aside, the power could have been aimed at this creature too. */
    public static boolean isOpenTo(Arena arena, CombatPower power, Fighter user, Fighter target) {
        Incident use = at(arena, PowerOrder.free(user.index, power), user, target, null);
        return !isAloft(arena, user, target, use) && !isBarred(arena, user, target, use);
    }

    /** Whether an attack must leave out this creature, which it does not name as a target. */
    public static boolean isSpared(Arena arena, Incident use, int victim) {
        CombatPower power = use.power();
        if (power == null || victim == use.actor() || !PowerKeys.of(power).isAttack) {
            return false;
        }
        Incident attack = use.withTarget(victim).tagged(Tags.ATTACK);
        boolean isOther = victim != use.target();
        return (isOther && arena.is(arena.get(victim), CombatStats.UNTARGETABLE, attack))
                || ((isOther || power.targeting().isSelf() || PowerKeys.has(power, Tags.AREA))
                        && arena.is(arena.get(use.actor()), CombatStats.CANNOT_TARGET, attack));
    }

    static boolean isBarred(Arena arena, Fighter user, Fighter target, Incident use) {
        return arena.is(target, CombatStats.UNTARGETABLE, use)
                || (use.isTagged(Tags.ATTACK)
                        && arena.is(user, CombatStats.CANNOT_TARGET, use)
                        && !use.isTagged(Tags.NO_ATTACK));
    }

    public static List<Fighter> targets(Arena arena, PowerOrder order, Fighter user) {
        List<Fighter> found = new ArrayList<>();
        for (Fighter target : arena.creatures) {
            if (whyNot(arena, order, user, target) == null) {
                found.add(target);
            }
        }
        return found;
    }

    static boolean exist(Arena arena, PowerOrder order, Fighter user) {
        for (Fighter target : arena.creatures) {
            if (whyNot(arena, order, user, target) == null) {
                return true;
            }
        }
        return false;
    }

    public static Comparator<Fighter> strongestFirst(Arena arena, Fighter user) {
        return Comparator.comparing((Fighter target) -> !arena.areEnemies(user, target))
                .thenComparing(target -> target.sheet.rank(), Comparator.reverseOrder());
    }
}
