package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Falls;
import org.tabletoprules.strike.combat.rules.MoveCosts;
import org.tabletoprules.strike.combat.rules.Routes;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;

/** Where a move should end, and what that gains. {@link SquareWorth} scores the squares. */
final class Positioning {
    private static final double PER_SQUARE = 0.01;
    private static final double PER_JUMP = 0.2;

    /** The best end of a move, if there is any, and what it gains. */
    record Pick(Routes.@Nullable Way way, double worth) {}

    private Positioning() {}

    static Pick best(Arena arena, Destination move) {
        List<Routes.Way> ends = move.ends(arena);
        if (ends.isEmpty()) {
            return new Pick(null, 0);
        }
        ToDoubleFunction<Routes.Way> gain = gain(arena, move, move.routes(arena).ground);
        Routes.Way best = ends.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < ends.size(); index++) {
            double worth = gain.applyAsDouble(ends.get(index));
            if (worth > most) {
                best = ends.get(index);
                most = worth;
            }
        }
        return new Pick(best, most);
    }

    /** What a move of a creature's own choosing gains, without a search if no square could be much better. */
    static double ofMove(Arena arena, Destination offered) {
        Destination move = offered.inFull();
        Fighter mover = arena.get(move.mover());
        SquareWorth squares = SquareWorth.of(arena, mover);
        boolean isSettled = move.mover() == move.decider()
                && !move.course().isCompulsory()
                && squares.ceiling() - squares.here() <= TurnPlan.WORTH_DOING;
        return isSettled ? 0 : best(arena, move).worth();
    }

    /** Whether a walk looks like gaining more than so much. It goes by the walls alone and stops at the first square that will do, as the walk itself will search. */
    static boolean promises(Arena arena, Fighter mover, int distance, double gain) {
        SquareWorth squares = SquareWorth.of(arena, mover);
        double wanted = squares.here() + gain + SquareWorth.ofDangers(mover, squares.watchers());
        if (squares.ceiling() <= wanted) {
            return false;
        }
        Grid map = arena.map;
        Footprint from = mover.place;
        if (map.edges().wrapFrom(from.column(), from.row())) {
            return true;
        }

        int start = map.indexOf(from.column(), from.row());
        boolean passesWalls = arena.is(mover, CombatStats.PASSES_WALLS);
        for (int ring = 1; ring <= Math.min(distance, Math.max(map.width(), map.height())); ring++) {
            for (int row = Math.max(0, from.row() - ring);
                    row <= Math.min(map.height() - from.size(), from.row() + ring);
                    row++) {
                int stride = Math.abs(row - from.row()) == ring ? 1 : 2 * ring;
                for (int column = from.column() - ring; column <= from.column() + ring; column += stride) {
                    if (column >= 0
                            && column <= map.width() - from.size()
                            && map.worstUnder(column, row, from.size()) != Terrain.FULL_COVER
                            && (passesWalls || map.walls().steps(map.indexOf(column, row), start, ring) <= distance)
                            && squares.at(column, row) - PER_SQUARE * ring > wanted
                            && isFree(arena, mover, map.place(column, row, from.size()))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean isFree(Arena arena, Fighter mover, Footprint place) {
        Fighter blocker = Space.blocker(arena, mover, place);
        return blocker == null || !Sight.knows(arena, mover, blocker);
    }

    static double worth(Arena arena, Destination move, Routes.Way way) {
        return gain(arena, move, move.routes(arena).ground).applyAsDouble(way);
    }

    private static ToDoubleFunction<Routes.Way> gain(Arena arena, Destination move, MoveCosts ground) {
        Fighter mover = arena.get(move.mover());
        Fighter decider = arena.get(move.decider());
        if (Worth.sign(arena, decider, mover) < 0) {
            double now = plight(arena, decider, mover, mover.place);
            return way -> plight(arena, decider, mover, arena.map.place(way.square(), mover.size()))
                    - now
                    + SquareWorth.PER_DANGER * way.danger()
                    + fallDamage(arena, mover, ground, way);
        }
        SquareWorth squares = SquareWorth.of(arena, mover);
        double here = squares.here();
        return way -> squares.at(way.column(), way.row())
                - here
                - PER_SQUARE * way.cost()
                - (way.dangers() == 0
                        ? 0
                        : SquareWorth.ofDangers(mover, way.danger()) + fallDamage(arena, mover, ground, way));
    }

    private static int fallDamage(Arena arena, Fighter mover, MoveCosts ground, Routes.Way way) {
        int metres = way.before() == null ? 0 : ground.fall(way.before().index(), way.index());
        return metres == 0 ? 0 : Falls.damage(arena, mover, metres);
    }

    /** What the run of a Charge gains: closing in if it wants to, less the dangers of the safest way and of arriving alone. */
    static double ofCharge(Arena arena, Destination run) {
        Fighter mover = arena.get(run.mover());
        int dangers =
                run.ends(arena).stream().mapToInt(Routes.Way::danger).min().orElse(0);
        Footprint target = run.anchor();
        boolean closesIn = target != null && target.distanceTo(mover.place) > 1;
        double risk = closesIn
                        && SquareWorth.isWary(arena, mover)
                        && !SquareWorth.hasFriendBeside(arena, mover, requireNonNull(target))
                ? SquareWorth.ALONE
                : 0;
        return (closesIn && Arsenal.of(mover).prefersMelee() ? 0.5 : -0.5)
                - SquareWorth.ofDangers(mover, dangers)
                - risk;
    }

    /** A jump may leave the jumper open, so a walk is better where it will do. */
    static double ofJump(Arena arena, Fighter mover, Square landing) {
        SquareWorth squares = SquareWorth.of(arena, mover);
        return squares.at(landing.column(), landing.row()) - squares.here() - PER_JUMP;
    }

    /** What being put back on a square gains a creature. It hurts most if it can then neither shoot nor Charge. */
    static double ofSetback(Arena arena, Fighter mover, Square square) {
        int gap = Integer.MAX_VALUE;
        for (Fighter other : arena.creatures) {
            gap = other.isUp() && arena.areEnemies(mover, other) ? Math.min(gap, other.place.distanceTo(square)) : gap;
        }
        boolean losesAttack = mover.budget.attacks() > 0
                && gap > Abilities.speed(arena, mover) + 1
                && gap > Usability.longestRange(arena, mover);
        return -Math.min(losesAttack ? 3.5 : 1.5, 0.7 * mover.place.distanceTo(square));
    }

    /** A rough worth of a free move, without a search. */
    static double urgeToMove(Arena arena, Fighter creature) {
        return arena.is(creature, CombatStats.PRONE) ? 1.5 : 0.7;
    }

    /** How badly placed an enemy would be: out of cover, within reach of the healthy and away from the wounded. */
    private static double plight(Arena arena, Fighter decider, Fighter victim, Footprint place) {
        double plight = Cover.isBeside(arena.map, place) ? -0.5 : 0;
        for (Fighter friend : arena.creatures) {
            if (friend.isUp() && friend.side == decider.side && friend.place.distanceTo(place) == 1) {
                plight += friend.isBloodied() || friend.index == decider.index ? -0.3 : 0.4;
            }
        }
        return plight + 0.02 * decider.place.distanceTo(place) + (victim.isUp() ? 0 : -1);
    }
}
