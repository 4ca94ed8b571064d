package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Refusal;

/** Whom a power can be aimed at, and whom an area catches. */
final class Aims {
    private static final Refusal WRONG =
            new Refusal(CombatRefusals.WRONG_TARGET, "it is not a target that the power allows");
    private static final Refusal FAR = new Refusal(CombatRefusals.OUT_OF_RANGE, "it is out of range");
    private static final Refusal ALOFT = new Refusal(CombatRefusals.OUT_OF_RANGE, "only one of the two is Flying");
    private static final Refusal NO_LINE = new Refusal(CombatRefusals.NO_LINE, "there is no line to it");
    private static final Refusal UNSEEN = new Refusal(CombatRefusals.UNSEEN, "it cannot be seen");
    private static final Refusal FORBIDDEN = new Refusal(CombatRefusals.FORBIDDEN, "a status forbids that target");
    private static final ImmutableSet<String> MELEE = ImmutableSet.of(Tags.MELEE);
    private static final ImmutableSet<String> RANGED = ImmutableSet.of(Tags.RANGED);
    private static final ImmutableSet<String> AREA = ImmutableSet.of(Tags.AREA);
    private static final ImmutableSet<String> RANGED_AREA = ImmutableSet.of(Tags.AREA, Tags.RANGED);

    private record Centres(Order order) {}

    private record Found(List<Square> squares) {}

    private Aims() {}

    /** How a power is used on something at this place: in melee, at range or over an area. */
    static ImmutableSet<String> manner(Arena arena, Creature user, Targeting targeting, Footprint at) {
        if (targeting.isSelf() || targeting.burst() > 0) {
            return targeting.isSelf() ? ImmutableSet.of() : AREA;
        }
        boolean isMelee = targeting.isMelee()
                && (targeting.range() == 0 || user.place.distanceTo(at) <= Abilities.reach(arena, user));
        return targeting.isArea() ? (isMelee ? AREA : RANGED_AREA) : isMelee ? MELEE : RANGED;
    }

    /** The incident of a power on one target, as it would be. */
    static Incident at(Arena arena, Order order, Creature user, Creature target, @Nullable Square centre) {
        Targeting targeting = order.power().targeting();
        ImmutableSet<String> manner =
                manner(arena, user, targeting, centre == null ? target.place : Footprint.of(centre, 1));
        boolean isOutOfMelee =
                manner.contains(Tags.MELEE) && targeting.range() > 0 && !Abilities.areLevel(arena, user, target);
        return order.incident(
                user.index, target.index, ImmutableList.of(target.index), centre, isOutOfMelee ? RANGED : manner);
    }

    static int range(Arena arena, Creature user, Targeting targeting, Incident incident) {
        int ranged = targeting.range() == 0 ? 0 : targeting.range() + arena.stat(user, CombatStats.RANGE, incident);
        return Math.max(ranged, targeting.isMelee() ? Abilities.reach(arena, user) : 0);
    }

    static boolean isEligible(Arena arena, Order order, Creature user, Creature target) {
        Who who = order.power().targeting().who();
        return who.selector().admits(target)
                && (order.only().isEmpty()
                        || order.power().targeting().isArea()
                        || order.only().contains(target.index))
                && who.includes(arena, order.scope(user.index), target);
    }

    /** For a power with single targets. */
    static @Nullable Refusal whyNot(Arena arena, Order order, Creature user, Creature target) {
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
        if (use.tags().contains(Tags.MELEE)
                && power.isRolled()
                && !Abilities.areLevel(arena, user, target)
                && !(arena.is(user, CombatStats.FLYING) && arena.is(user, CombatStats.STRIKES_FROM_ABOVE))) {
            return ALOFT;
        }
        if (Sight.line(arena, user, AttackDice.origin(arena, use), target.place, target) == Sightline.BLOCKED
                || (power.isRolled() && AttackDice.coverTaken(arena, use) == Sightline.BLOCKED)) {
            return NO_LINE;
        }
        if (arena.areEnemies(user, target) && Sight.isUnseen(arena, user, target, use)) {
            return UNSEEN;
        }
        if (isBarred(arena, user, target, use)) {
            return FORBIDDEN;
        }
        return power.isRolled()
                        || power.effect().isPossible(arena, Scope.of(user.index, target.index, use, power.usesId()))
                ? null
                : WRONG;
    }

    private static boolean isBarred(Arena arena, Creature user, Creature target, Incident use) {
        return arena.is(target, CombatStats.UNTARGETABLE, use)
                || (use.isTagged(Tags.ATTACK) && arena.is(user, CombatStats.CANNOT_TARGET, use));
    }

    static List<Creature> targets(Arena arena, Order order, Creature user) {
        List<Creature> found = new ArrayList<>();
        for (Creature target : arena.creatures) {
            if (whyNot(arena, order, user, target) == null) {
                found.add(target);
            }
        }
        return found;
    }

    static boolean exist(Arena arena, Order order, Creature user) {
        Targeting targeting = order.power().targeting();
        if (targeting.burst() > 0) {
            List<Creature> caught = caught(arena, order, user, null);
            return Iterables.any(caught, target -> Sight.knows(arena, user, target)) && meetsOrder(order, caught);
        }
        if (targeting.isArea()) {
            return !centres(arena, order, user, true).isEmpty();
        }
        for (Creature target : arena.creatures) {
            if (whyNot(arena, order, user, target) == null) {
                return true;
            }
        }
        return false;
    }

    private static boolean meetsOrder(Order order, List<Creature> caught) {
        return order.only().isEmpty()
                || Iterables.any(caught, target -> order.only().contains(target.index));
    }

    static @Nullable Refusal whyNot(Arena arena, Order order, Creature user, Square centre) {
        Incident use = order.incident(user.index, Scope.NOBODY, ImmutableList.of(), centre, RANGED_AREA);
        if (user.place.distanceTo(centre) > range(arena, user, order.power().targeting(), use)) {
            return FAR;
        }
        Footprint spot = Footprint.of(centre, 1);
        return !arena.map.contains(centre)
                        || arena.map.terrainAt(centre) == Terrain.FULL_COVER
                        || Sight.line(arena, user, Sight.vantage(arena, user, spot, null), spot, null)
                                == Sightline.BLOCKED
                ? NO_LINE
                : null;
    }

    /** The squares to aim an area at that catch someone worth catching: for an attack, a known enemy. */
    static List<Square> centres(Arena arena, Order order, Creature user) {
        return arena.remembered(new Centres(order), Found.class, key -> new Found(centres(arena, order, user, false)))
                .squares;
    }

    private static List<Square> centres(Arena arena, Order order, Creature user, boolean isOneEnough) {
        Targeting targeting = order.power().targeting();
        AreaShape shape = targeting.area().orElseThrow();
        int farthest = range(arena, user, targeting, order.scope(user.index).incident()) + shape.radius();
        BitSet found = new BitSet();
        for (Creature target : arena.creatures) {
            if (!target.isOnMap()
                    || target.distanceTo(user) > farthest
                    || (order.power().isRolled() && !arena.areEnemies(user, target))
                    || !Sight.knows(arena, user, target)
                    || !meetsOrder(order, List.of(target))
                    || !isEligible(arena, order, user, target)) {
                continue;
            }
            for (Square centre : arena.map.around(target.place, shape.radius())) {
                if (!found.get(arena.map.indexOf(centre))
                        && shape.covers(centre, target.place)
                        && whyNot(arena, order, user, centre) == null
                        && isReached(arena, order, user, target, centre)) {
                    if (isOneEnough) {
                        return List.of(centre);
                    }
                    found.set(arena.map.indexOf(centre));
                }
            }
        }
        int width = arena.map.width();
        return found.stream()
                .mapToObj(index -> new Square(index % width, index / width))
                .toList();
    }

    /** Those in a burst or area, strongest first. */
    static List<Creature> caught(Arena arena, Order order, Creature user, @Nullable Square centre) {
        Targeting targeting = order.power().targeting();
        int radius = centre == null
                ? targeting.burst()
                : targeting.area().orElseThrow().radius();
        Footprint middle = centre == null ? user.place : Footprint.of(centre, 1);
        List<Creature> caught = new ArrayList<>();
        for (Creature target : arena.creatures) {
            if (target.isOnMap()
                    && middle.distanceTo(target.place) <= radius
                    && (centre == null || targeting.area().orElseThrow().covers(centre, target.place))
                    && isEligible(arena, order, user, target)
                    && isReached(arena, order, user, target, centre)) {
                caught.add(target);
            }
        }
        caught.sort(strongestFirst(arena, user));
        return caught;
    }

    static Comparator<Creature> strongestFirst(Arena arena, Creature user) {
        return Comparator.comparing((Creature target) -> !arena.areEnemies(user, target))
                .thenComparing(target -> target.sheet.rank(), Comparator.reverseOrder());
    }

    private static boolean isReached(
            Arena arena, Order order, Creature user, Creature target, @Nullable Square centre) {
        Footprint middle = centre == null ? user.place : Footprint.of(centre, 1);
        return Sight.line(arena, user, middle, target.place, target) != Sightline.BLOCKED
                && !isBarred(arena, user, target, at(arena, order, user, target, centre));
    }
}
