package org.tabletoprules.strike.combat.rules;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Terrain;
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

/** Whom a power can be aimed at, and whom an area catches. */
public final class Targets {
    private static final Refusal WRONG =
            new Refusal(CombatRefusals.WRONG_TARGET, "it is not a target that the power allows");
    private static final Refusal FAR = new Refusal(CombatRefusals.OUT_OF_RANGE, "it is out of range");
    private static final Refusal ALOFT = new Refusal(CombatRefusals.OUT_OF_RANGE, "only one of the two is Flying");
    private static final Refusal CLIFF = new Refusal(CombatRefusals.OUT_OF_RANGE, "a cliff lies between the two");
    private static final Refusal NO_LINE = new Refusal(CombatRefusals.NO_LINE, "there is no line to it");
    private static final Refusal UNSEEN = new Refusal(CombatRefusals.UNSEEN, "it cannot be seen");
    private static final Refusal FORBIDDEN = new Refusal(CombatRefusals.FORBIDDEN, "a status forbids that target");

    private record Centres(PowerOrder order) {}

    private record Found(List<Square> squares) {}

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
        return Selector.of(who).among().admits(target)
                && (order.only().isEmpty()
                        || order.power().targeting().isArea()
                        || order.only().contains(target.index))
                && (arena.includes(who, order.scope(user.index), target)
                        // Anyone can break an object, whoever put it there.
                        || (target.isObject() && order.power().isRolled() && who.equals(Who.ENEMIES)));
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
        if (use.tags().contains(Tags.MELEE) && Abilities.areParted(arena, user, target)) {
            return CLIFF;
        }
        boolean isBlocked =
                Sight.line(arena, user, AttackDice.origin(arena, use), target.place, target) == Sightline.BLOCKED
                        || ((power.isRolled() || (PowerKeys.of(power).isAttack && arena.areEnemies(user, target)))
                                && AttackDice.coverTaken(arena, use) == Sightline.BLOCKED);
        if (isBlocked && !arena.is(user, CombatStats.NEEDS_NO_LINE, use)) {
            return NO_LINE;
        }
        if (arena.areEnemies(user, target) && Sight.isUnseen(arena, user, target, use)) {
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

    /** Whether an attack that names no target must leave this creature out. */
    public static boolean isSpared(Arena arena, Incident use, int victim) {
        CombatPower power = use.power();
        return power != null
                && victim != use.actor()
                && power.targeting().isSelf()
                && PowerKeys.of(power).isAttack
                && arena.is(
                        arena.get(use.actor()),
                        CombatStats.CANNOT_TARGET,
                        use.withTarget(victim).tagged(Tags.ATTACK));
    }

    private static boolean isBarred(Arena arena, Fighter user, Fighter target, Incident use) {
        return arena.is(target, CombatStats.UNTARGETABLE, use)
                || (use.isTagged(Tags.ATTACK) && arena.is(user, CombatStats.CANNOT_TARGET, use));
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

    public static boolean exist(Arena arena, PowerOrder order, Fighter user) {
        Targeting targeting = order.power().targeting();
        if (targeting.burst() > 0) {
            List<Fighter> caught = caught(arena, order, user, null);
            return (Iterables.any(caught, target -> Sight.knows(arena, user, target)) && meetsOrder(order, caught))
                    || (mayAdd(arena, order, user)
                            && Iterables.any(
                                    arena.creatures,
                                    other -> other.isInFight()
                                            && Sight.knows(arena, user, other)
                                            && arena.areEnemies(user, other)
                                            && isBesideArea(arena, order, user, other, null)));
        }
        if (targeting.isArea()) {
            return !centres(arena, order, user, true).isEmpty();
        }
        for (Fighter target : arena.creatures) {
            if (whyNot(arena, order, user, target) == null) {
                return true;
            }
        }
        return false;
    }

    /** Whether an area is of use with nobody in it, since an enemy can be added from beside it. */
    private static boolean mayAdd(Arena arena, PowerOrder order, Fighter user) {
        return arena.mayHave(user, CombatStats.ADDED_TO_AREAS)
                && order.only().isEmpty()
                && PowerKeys.of(order.power()).isAttack
                && arena.is(
                        user,
                        CombatStats.ADDED_TO_AREAS,
                        order.scope(user.index).incident());
    }

    /** Whether it is at the edge of a burst or area. */
    public static boolean isBesideArea(
            Arena arena, PowerOrder order, Fighter user, Fighter other, @Nullable Square centre) {
        Targeting targeting = order.power().targeting();
        return isReached(arena, order, user, other, centre)
                && (centre == null
                        ? user.distanceTo(other) == targeting.burst() + 1
                        : Areas.covers(
                                targeting.area().orElseThrow(),
                                centre,
                                arena.map.place(other.place.square(-1, -1), other.size() + 2)));
    }

    public static boolean meetsOrder(PowerOrder order, List<Fighter> caught) {
        return order.only().isEmpty()
                || Iterables.any(caught, target -> order.only().contains(target.index));
    }

    public static @Nullable Refusal whyNot(Arena arena, PowerOrder order, Fighter user, Square centre) {
        Incident use = order.incident(user.index, Scope.NOBODY, ImmutableList.of(), centre, Tags.OVER_FAR_AREA);
        Targeting targeting = order.power().targeting();
        if (user.place.distanceTo(arena.map.place(
                        centre, targeting.area().map(Areas::middleOf).orElse(1)))
                > range(arena, user, targeting, use)) {
            return FAR;
        }
        Footprint spot = arena.map.place(centre, 1);
        return !arena.map.contains(centre)
                        || arena.map.terrainAt(centre) == Terrain.FULL_COVER
                        || Sight.line(arena, user, Sight.vantage(arena, user, spot, null), spot, null)
                                == Sightline.BLOCKED
                ? NO_LINE
                : null;
    }

    /** The squares to aim an area at that catch someone worth catching: for an attack, a known enemy. */
    public static List<Square> centres(Arena arena, PowerOrder order, Fighter user) {
        return arena.remembered(new Centres(order), Found.class, key -> new Found(centres(arena, order, user, false)))
                .squares;
    }

    private static List<Square> centres(Arena arena, PowerOrder order, Fighter user, boolean isOneEnough) {
        List<Square> direct = centres(arena, order, user, isOneEnough, 0);
        return direct.isEmpty() && mayAdd(arena, order, user) ? centres(arena, order, user, isOneEnough, 1) : direct;
    }

    private static List<Square> centres(Arena arena, PowerOrder order, Fighter user, boolean isOneEnough, int margin) {
        Targeting targeting = order.power().targeting();
        AreaShape shape = targeting.area().orElseThrow();
        Incident use = order.scope(user.index).incident();
        BitSet found = new BitSet();
        for (Fighter target : arena.creatures) {
            if (!target.isOnMap()
                    || target.distanceTo(user)
                            > range(arena, user, targeting, use.withTarget(target.index)) + shape.radius() + margin
                    || (order.power().isRolled() && !arena.areEnemies(user, target))
                    || !Sight.knows(arena, user, target)
                    || !meetsOrder(order, List.of(target))
                    || !isEligible(arena, order, user, target)) {
                continue;
            }
            for (Square centre : arena.map.around(target.place, shape.radius() + margin)) {
                if (!found.get(arena.map.indexOf(centre))
                        && (margin == 0
                                ? Areas.covers(shape, centre, target.place)
                                : arena.areEnemies(user, target) && isBesideArea(arena, order, user, target, centre))
                        && whyNot(arena, order, user, centre) == null
                        && isReached(arena, order, user, target, centre)) {
                    if (isOneEnough) {
                        return List.of(centre);
                    }
                    found.set(arena.map.indexOf(centre));
                }
            }
        }
        return found.stream().mapToObj(arena.map::squareAt).toList();
    }

    /** Those in a burst or area, strongest first. */
    public static List<Fighter> caught(Arena arena, PowerOrder order, Fighter user, @Nullable Square centre) {
        Targeting targeting = order.power().targeting();
        int radius = centre == null
                ? targeting.burst()
                : targeting.area().orElseThrow().radius();
        Footprint middle = centre == null ? user.place : arena.map.place(centre, 1);
        List<Fighter> caught = new ArrayList<>();
        for (Fighter target : arena.creatures) {
            if (target.isOnMap()
                    && (target.index != order.payer()
                            || target.index == user.index
                            || !PowerKeys.of(order.power()).isAttack)
                    && middle.distanceTo(target.place) <= radius
                    && (centre == null || Areas.covers(targeting.area().orElseThrow(), centre, target.place))
                    && isEligible(arena, order, user, target)
                    && isReached(arena, order, user, target, centre)) {
                caught.add(target);
            }
        }
        if (PowerKeys.of(order.power()).pushes()) {
            // So that none is pushed into another.
            caught.sort(Comparator.comparingInt(target -> -user.distanceTo(target)));
        }
        caught.sort(strongestFirst(arena, user));
        return caught;
    }

    public static Comparator<Fighter> strongestFirst(Arena arena, Fighter user) {
        return Comparator.comparing((Fighter target) -> !arena.areEnemies(user, target))
                .thenComparing(target -> target.sheet.rank(), Comparator.reverseOrder());
    }

    public static boolean isReached(
            Arena arena, PowerOrder order, Fighter user, Fighter target, @Nullable Square centre) {
        Footprint middle = centre == null ? user.place : arena.map.place(centre, 1);
        return Sight.line(arena, user, middle, target.place, target) != Sightline.BLOCKED
                && !isBarred(arena, user, target, at(arena, order, user, target, centre));
    }
}
