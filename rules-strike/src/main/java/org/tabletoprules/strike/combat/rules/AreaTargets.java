package org.tabletoprules.strike.combat.rules;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.state.Tags;

/** Where a burst or an area can be aimed, and whom it catches. */
public final class AreaTargets {
    private record Centres(PowerOrder order) {}

    private record Found(List<Square> squares) {}

    private AreaTargets() {}

    static boolean exist(Arena arena, PowerOrder order, Fighter user) {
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
        return !centres(arena, order, user, true).isEmpty();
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
                > Targets.range(arena, user, targeting, use)) {
            return Targets.FAR;
        }
        Footprint spot = arena.map.place(centre, 1);
        return !arena.map.contains(centre)
                        || arena.map.terrainAt(centre) == Terrain.FULL_COVER
                        || (Sight.line(arena, user, Sight.vantage(arena, user, spot, null), spot, null)
                                        == Sightline.BLOCKED
                                && !arena.is(user, CombatStats.NEEDS_NO_LINE, use))
                ? Targets.NO_LINE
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
                            > Targets.range(arena, user, targeting, use.withTarget(target.index))
                                    + shape.radius()
                                    + margin
                    || (order.power().isRolled() && !arena.areEnemies(Sides.actingFor(arena, user, use), target))
                    || !Sight.knows(arena, user, target)
                    || !meetsOrder(order, List.of(target))
                    || !Targets.isEligible(arena, order, user, target)) {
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
        int maker = order.maker(arena).index;
        List<Fighter> caught = new ArrayList<>();
        for (Fighter target : arena.creatures) {
            if (target.isOnMap()
                    && (target.index != maker || target.index == user.index || !PowerKeys.of(order.power()).isAttack)
                    && middle.distanceTo(target.place) <= radius
                    && (centre == null || Areas.covers(targeting.area().orElseThrow(), centre, target.place))
                    && Targets.isEligible(arena, order, user, target)
                    && isReached(arena, order, user, target, centre)) {
                caught.add(target);
            }
        }
        sort(arena, order, user, caught);
        return caught;
    }

    /** Puts them in the order of their rolls. */
    public static void sort(Arena arena, PowerOrder order, Fighter user, List<Fighter> caught) {
        if (PowerKeys.of(order.power()).pushes()) {
            // So that none is pushed into another.
            caught.sort(Comparator.comparingInt(target -> -user.distanceTo(target)));
        }
        caught.sort(Targets.strongestFirst(arena, user));
    }

    public static boolean isReached(
            Arena arena, PowerOrder order, Fighter user, Fighter target, @Nullable Square centre) {
        Footprint middle = centre == null ? user.place : arena.map.place(centre, 1);
        if (Sight.line(arena, user, middle, target.place, target) == Sightline.BLOCKED) {
            return false;
        }
        Incident use = Targets.at(arena, order, user, target, centre);
        return !Targets.isBarred(arena, user, target, use)
                && !(target.isInFight()
                        && PowerKeys.of(order.power()).isAttack
                        && AttackDice.coverTaken(arena, use) == Sightline.BLOCKED);
    }
}
