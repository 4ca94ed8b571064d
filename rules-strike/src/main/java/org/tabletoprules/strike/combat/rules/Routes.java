package org.tabletoprules.strike.combat.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Edges;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Refusals;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seclusion;

/** The squares that one move can reach, each by the way that runs the fewest dangers, and then costs least. */
public final class Routes {
    private static final int[] ACROSS = {1, -1, 0, 0, 1, 1, -1, -1};
    private static final int[] DOWN = {0, 0, 1, -1, 1, -1, 1, -1};

    public record Search(
            int mover,
            int decider,
            Gait gait,
            int budget,
            Course.Heading heading,
            @Nullable Footprint anchor) {}

    /** A way to a square. {@code dangers} has the bits of {@link MoveCosts#dangers}. */
    public record Way(
            int index,
            int column,
            int row,
            int cost,
            long dangers,
            @Nullable Way before) {
        public int danger() {
            return Long.bitCount(dangers);
        }

        public Square square() {
            return new Square(column, row);
        }
    }

    public final MoveCosts ground;

    /** The best way to each square where the move can end, cheapest first. */
    public final List<Way> ends = new ArrayList<>();

    private final Search search;
    private final @Nullable Way[] best;
    private final Way start;

    /** Where those stand whom the mover may not move away from. */
    private final List<Footprint> tethers = new ArrayList<>();

    private Routes(Arena arena, Search search) {
        Fighter mover = arena.get(search.mover);
        this.search = search;
        int span = search.heading == Course.Heading.TOWARD && search.anchor != null
                ? Math.min(search.budget, search.anchor.distanceTo(mover.place))
                : search.budget;
        this.ground = new MoveCosts(arena, mover, arena.get(search.decider), search.gait, span);
        this.best = new Way[ground.entry.length];
        this.start = new Way(ground.indexOf(mover.place.corner()), mover.place.column(), mover.place.row(), 0, 0, null);
        for (HeldFeature held : arena.sources(mover, CombatStats.NO_RETREAT, Incident.NONE)) {
            if (!search.gait.isForced()
                    && !arena.is(mover, CombatStats.UNSTOPPABLE)
                    && held.giver() != Scope.NOBODY
                    && arena.get(held.giver()).isInFight()) {
                tethers.add(arena.get(held.giver()).place);
            }
        }
        new Flood().spread();
    }

    public static Routes of(Arena arena, Search search) {
        return arena.remembered(search, Routes.class, key -> new Routes(arena, key));
    }

    /** Ways come up in order of cost, so a later one is worth keeping only if it is safer. */
    private final class Flood {
        private static final int DANGER_BITS = 8;
        private static final int UNOFFERED = Integer.MAX_VALUE;

        /** The cost, and below it the danger, of the last way offered to each square. */
        private final int[] rivals = new int[best.length];

        /** Every way offered. Each links to the next of its cost, counting from 1. */
        private final List<Way> ways = new ArrayList<>(best.length);

        private int[] next = new int[best.length + 1];
        private final int[] first = new int[search.budget + 1];
        private final int[] last = new int[search.budget + 1];

        void spread() {
            for (int index = 0; index < rivals.length; index++) {
                rivals[index] = ground.entry[index] == 0 ? 0 : UNOFFERED;
            }
            offer(start);
            boolean anyBettered = false;
            for (int cost = 0; cost <= search.budget; cost++) {
                for (int link = first[cost]; link != 0; link = next[link]) {
                    Way way = ways.get(link - 1);
                    Way known = best[way.index];
                    if (known != null && known.danger() <= way.danger()) {
                        continue;
                    }
                    if (known == null && cost > 0 && ground.isStop[way.index]) {
                        ends.add(way);
                    }
                    anyBettered |= known != null;
                    best[way.index] = way;
                    if (cost < search.budget && (way.dangers & MoveCosts.FALL) == 0) {
                        extend(way);
                    }
                }
            }
            if (anyBettered) {
                ends.replaceAll(way -> requireNonNull(best[way.index]));
            }
        }

        private void extend(Way way) {
            int danger = way.danger();
            for (int direction = 0; direction < ACROSS.length; direction++) {
                int to = ground.next(way.index, ACROSS[direction], DOWN[direction]);
                int rivalCost = rivals[to] >> DANGER_BITS;
                int rivalDanger = rivals[to] & 0xFF;
                if (rivalCost <= way.cost + 1 && rivalDanger <= danger) {
                    continue;
                }
                int cost = way.cost + stepCost(way.index, to, ACROSS[direction]);
                if (cost > way.cost && cost <= search.budget) {
                    long dangers = way.dangers | ground.dangers(way.index, to);
                    if (cost < rivalCost || Long.bitCount(dangers) < rivalDanger) {
                        offer(new Way(
                                to,
                                ground.left + to % ground.width,
                                ground.top + to / ground.width,
                                cost,
                                dangers,
                                way));
                    }
                }
            }
        }

        private void offer(Way way) {
            rivals[way.index] = (way.cost << DANGER_BITS) | way.danger();
            ways.add(way);
            next = Ints.ensureCapacity(next, ways.size() + 1, next.length);
            if (first[way.cost] == 0) {
                first[way.cost] = ways.size();
            } else {
                next[last[way.cost]] = ways.size();
            }
            last[way.cost] = ways.size();
        }
    }

    private int stepCost(int from, int to, int across) {
        for (int index = 0; index < tethers.size(); index++) {
            if (ground.distance(tethers.get(index), to) > ground.distance(tethers.get(index), from)) {
                return 0;
            }
        }
        Footprint anchor = search.anchor;
        if (anchor == null || search.heading == Course.Heading.ANY) {
            return ground.cost(from, to, across);
        }
        int gain = ground.distance(anchor, to) - ground.distance(anchor, from);
        // One who runs away may step sideways, so as to get along a wall.
        int least = search.gait == Gait.WALK && search.heading == Course.Heading.AWAY ? 0 : 1;
        return (search.heading == Course.Heading.TOWARD ? gain < 0 : gain >= least || surrounds(from, anchor))
                ? ground.cost(from, to, across)
                : 0;
    }

    /** No one step takes a large creature away from what lies under its middle. */
    private boolean surrounds(int from, Footprint anchor) {
        return ground.distance(anchor, from) == 0
                && ground.distance(anchor, ground.next(from, 1, 1)) == 0
                && ground.distance(anchor, ground.next(from, -1, -1)) == 0;
    }

    @Nullable
    public Way to(Square square) {
        int index = ground.indexOf(square);
        return index < 0 || index == start.index || !ground.isStop[index] ? null : best[index];
    }

    /** The way along exactly these squares, or a refusal that says where it fails. */
    public Way along(List<Square> route, Edges edges) {
        Way way = start;
        for (Square square : route) {
            int index = ground.indexOf(square);
            Square ahead = edges.seenFrom(way.square(), square);
            if (ahead.distanceTo(way.square()) != 1) {
                throw Refusals.of(CombatRefusals.NO_WAY, square + " is not next to " + way.square());
            }
            if ((way.dangers & MoveCosts.FALL) != 0) {
                throw Refusals.of(CombatRefusals.NO_WAY, "the move ends with a fall to " + way.square());
            }
            int cost = index < 0 ? 1 : stepCost(way.index, index, ahead.column() - way.column);
            if (way.cost + cost > search.budget) {
                throw Refusals.of(
                        CombatRefusals.TOO_FAR,
                        "the move runs out before " + square + ": it has " + Wording.counted(search.budget, "square"));
            }
            if (index < 0 || cost == 0) {
                throw Refusals.of(CombatRefusals.NO_WAY, "this move cannot enter " + square);
            }
            way = new Way(
                    index,
                    square.column(),
                    square.row(),
                    way.cost + cost,
                    way.dangers | ground.dangers(way.index, index),
                    way);
        }
        return way;
    }

    /** Without the starting square. */
    public ImmutableList<Square> path(Way end) {
        List<Square> path = new ArrayList<>();
        for (Way way = end; way.before != null; way = way.before) {
            path.add(way.square());
        }
        return ImmutableList.copyOf(Lists.reverse(path));
    }

    /** The ends of a move that are on the mover's side of any room's wall. */
    public List<Way> endsInRoom(Arena arena, Fighter mover) {
        if (!Seclusion.isInUse(arena)) {
            return ends;
        }
        int room = Seclusion.roomAt(arena, mover.place.row());
        return ends.stream()
                .filter(way -> Seclusion.roomAt(arena, way.square().row()) == room)
                .toList();
    }
}
