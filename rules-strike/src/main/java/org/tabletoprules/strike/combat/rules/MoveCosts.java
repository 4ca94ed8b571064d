package org.tabletoprules.strike.combat.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Heights;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Auras;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Traps;
import org.tabletoprules.strike.combat.state.Zone;

/** What each square within reach of one move costs a creature, and who threatens it. Squares are top left corners, and a rim that nobody can enter spares the search its bounds. */
public final class MoveCosts {
    private static final int MOST_THREATS = 48;
    private static final long THREATS = (1L << MOST_THREATS) - 1;
    private static final int MOST_HAZARDS = 14;
    /** A zone that costs so much to enter keeps out jumps too. */
    private static final int BARRED = 99;

    private static final long TRAP = 1L << 62;

    /** The danger of going over a cliff, which ends the move. */
    static final long FALL = 1L << 63;

    final int left;
    public final int top;
    public final int width;
    public final int height;

    /** The cost to enter, or 0 where the creature cannot pass. */
    public final int[] entry;

    private int @Nullable [] exit;
    /** For each zone that has a cost to come in to, that cost on its squares. */
    private final List<int[]> borders = new ArrayList<>();

    final boolean[] isStop;
    final boolean[] isWall;

    /** A bit for each of the {@link #threats} that reaches the square, and above those for each harmful zone. */
    private final long[] perils;

    final List<Fighter> threats = new ArrayList<>();
    /** The squares once round the map, or 0 where its edges are not joined. */
    private final int roundAcross;

    private final int roundDown;
    private final Arena arena;
    private final Fighter mover;
    private final Gait gait;

    /** In metres, or null where they make no difference to this move. */
    private final int @Nullable [] heights;

    /** It holds only the creatures that the decider knows of, so that no offer gives the Hidden away. */
    MoveCosts(Arena arena, Fighter mover, Fighter decider, Gait gait, int budget) {
        this.arena = arena;
        this.mover = mover;
        this.gait = gait;
        Footprint start = mover.place;
        boolean wraps = start.edges().wrapFrom(start.column(), start.row());
        roundAcross = wraps ? start.edges().roundAcross() : 0;
        roundDown = wraps ? start.edges().roundDown() : 0;
        left = roundAcross > 0 ? -1 : Math.max(0, start.column() - budget) - 1;
        top = roundDown > 0 ? -1 : Math.max(0, start.row() - budget) - 1;
        width = 2 + (roundAcross > 0 ? roundAcross : last(start.column(), budget, arena.map.width()) - left);
        height = 2 + (roundDown > 0 ? roundDown : last(start.row(), budget, arena.map.height()) - top);
        entry = new int[width * height];

        isStop = new boolean[entry.length];
        isWall = new boolean[entry.length];
        perils = new long[entry.length];
        heights = arena.map.heights().isFlat() || gait.isJump() || arena.is(mover, CombatStats.FLYING)
                ? null
                : IntStream.range(0, entry.length)
                        .map(index -> indexOf(squareAt(index)) < 0
                                ? 0
                                : arena.map.heights().of(placeAt(index)))
                        .toArray();
        readTerrain();
        if (heights != null && Falls.leaps(arena, mover, gait)) {
            int level = arena.map.heights().of(start);
            for (int index = 0; index < heights.length; index++) {
                isStop[index] &= level - heights[index] <= Heights.STEEPEST_SLOPE;
                heights[index] = Math.max(level, heights[index]);
            }
        }
        readZones(decider, budget);
        readCreatures(decider, budget);
    }

    /** What it costs now to step to a square beside the mover, or 0 if that cannot be done. */
    public static int ofStep(Arena arena, Fighter mover, Gait gait, Square to) {
        MoveCosts ground = new MoveCosts(arena, mover, mover, gait, 1);
        Square from = mover.place.corner();
        return ground.cost(
                ground.indexOf(from),
                ground.indexOf(to),
                arena.map.edges().seenFrom(from, to).column() - from.column());
    }

    /** Whether a zone there keeps the mover out, however it comes. */
    public static boolean isBarred(Arena arena, Fighter mover, Footprint place) {
        Incident move = Incident.of(mover.index, Scope.NOBODY, Tags.of(Gait.TELEPORT));
        return arena.zones.stream()
                .anyMatch(zone -> zone.overlaps(place)
                        && zone.appliesTo(arena, mover)
                        && zone.held().stat(arena, mover.index, CombatStats.ENTRY_COST, move, false) >= BARRED);
    }

    /** Whether an aura that the mover knows of keeps it from coming there of its own will. */
    public static boolean isRepelled(Arena arena, Fighter mover, Footprint place) {
        Incident move = Incident.of(mover.index, Scope.NOBODY, Tags.of(Gait.WALK));
        Fighter ghost = new Fighter(mover);
        ghost.place = place;
        return arena.auras().activeAuras.stream()
                .anyMatch(aura -> aura.held().stat(arena, mover.index, CombatStats.BORDER_COST, move, false) >= BARRED
                        && Sight.knows(arena, mover, arena.get(aura.owner()))
                        && aura.reaches(arena, ghost)
                        && !aura.reaches(arena, mover));
    }

    private int last(int start, int budget, int side) {
        return Math.max(start, Math.min(side - mover.size(), start + budget));
    }

    /** The index that a step leads to, which across a joined edge is on the far side. */
    int next(int index, int across, int down) {
        int to = index + down * width + across;
        if (roundAcross > 0 && (to % width == 0 || to % width == width - 1)) {
            to -= across * roundAcross;
        }
        return roundDown > 0 && (to < width || to / width == height - 1) ? to - down * roundDown * width : to;
    }

    public int indexOf(Square square) {
        int column = square.column() - left;
        int row = square.row() - top;
        return column < 1 || row < 1 || column >= width - 1 || row >= height - 1 ? -1 : row * width + column;
    }

    public Square squareAt(int index) {
        return new Square(left + index % width, top + index / width);
    }

    private Footprint placeAt(int index) {
        return mover.place.at(squareAt(index));
    }

    private boolean ignoresTerrain() {
        return gait.isJump() || arena.is(mover, CombatStats.IGNORES_TERRAIN) || arena.is(mover, CombatStats.FLYING);
    }

    private void readTerrain() {
        boolean passesWalls = (gait.isJump() && gait != Gait.THROW)
                || (!gait.isForced() && arena.is(mover, CombatStats.PASSES_WALLS));
        int rough = ignoresTerrain() ? 1 : gait == Gait.CHARGE ? 0 : 2;
        for (int row = 1; row < height - 1; row++) {
            for (int column = 1; column < width - 1; column++) {
                Terrain terrain = arena.map.worstUnder(left + column, top + row, mover.size());
                boolean isSolid = terrain == Terrain.FULL_COVER;
                int index = row * width + column;
                isWall[index] = isSolid && !passesWalls;
                entry[index] = terrain == Terrain.OPEN ? 1 : !isSolid ? rough : passesWalls ? 1 : 0;
                isStop[index] = !isSolid;
            }
        }
    }

    private void readZones(Fighter decider, int budget) {
        int count = 0;
        for (Zone zone : arena.zones) {
            if (!zone.isWithin(budget, mover.place)) {
                continue;
            }
            long bit = zone.harms(arena, mover) && !zone.overlaps(mover.place)
                    ? 1L << (MOST_THREATS + count++ % MOST_HAZARDS)
                    : 0;
            if (bit != 0 || (costs(zone.held()) && zone.appliesTo(arena, mover))) {
                BitSet covered = new BitSet();
                zone.squares().forEach(square -> near(arena.map.place(square, 1), 0, covered::set));
                impose(zone.held(), bit, covered::get);
            }
        }
        for (Auras.ActiveAura aura : arena.auras().activeAuras) {
            if (costs(aura.held()) && Sight.knows(arena, decider, arena.get(aura.owner()))) {
                Fighter ghost = new Fighter(mover);
                impose(aura.held(), 0, index -> {
                    ghost.place = placeAt(index);
                    return aura.reaches(arena, ghost);
                });
            }
        }
    }

    private boolean costs(HeldFeature held) {
        FeatureRules rules = held.rules();
        return rules.modifies(CombatStats.ENTRY_COST)
                || rules.modifies(CombatStats.EXIT_COST)
                || rules.modifies(CombatStats.BORDER_COST);
    }

    private void impose(HeldFeature held, long hazard, IntPredicate covers) {
        Incident move = Incident.of(mover.index, Scope.NOBODY, Tags.of(gait));
        boolean isFree = gait.isJump();
        int asked = toll(held, CombatStats.ENTRY_COST, move);
        // One square more is Difficult Terrain.
        int toEnter = isFree || (asked == 1 && arena.is(mover, CombatStats.IGNORES_TERRAIN)) ? 0 : asked;
        int toLeave = isFree ? 0 : toll(held, CombatStats.EXIT_COST, move);
        int toCross = isFree ? 0 : toll(held, CombatStats.BORDER_COST, move);
        if (exit == null) {
            exit = new int[entry.length];
        }
        int[] border = toCross > 0 ? new int[entry.length] : null;
        if (border != null) {
            borders.add(border);
        }
        for (int index = 0; index < entry.length; index++) {
            if (entry[index] > 0 && covers.test(index)) {
                entry[index] = toEnter > 0 && gait == Gait.CHARGE ? 0 : Math.max(entry[index], 1 + toEnter);
                exit[index] = Math.max(exit[index], toLeave);
                if (border != null) {
                    border[index] = toCross;
                }
                perils[index] |= hazard;
                isStop[index] &= asked < BARRED;
            }
        }
    }

    /** Only a zone that bars the way holds up the unstoppable. */
    private int toll(HeldFeature held, CombatStat cost, Incident move) {
        int squares = held.stat(arena, mover.index, cost, move, false);
        return squares <= 0 || (squares < BARRED && arena.is(mover, CombatStats.UNSTOPPABLE)) ? 0 : squares;
    }

    private void readCreatures(Fighter decider, int budget) {
        Incident move = Incident.of(mover.index, Scope.NOBODY, Tags.of(gait));
        boolean isSlippery =
                arena.mayHave(mover, CombatStats.PASSES_ENEMIES) && arena.mayHave(mover, CombatStats.DOES_NOT_PROVOKE);
        for (Fighter other : arena.creatures) {
            int distance = other.distanceTo(mover);
            if (!other.isInFight()
                    || other.index == mover.index
                    || (distance > budget
                            && !arena.mayHave(other, CombatStats.REACH)
                            && !arena.mayHave(other, CombatStats.NATURAL_REACH)
                            && !arena.mayHave(other, CombatStats.THREATENS_FROM_SPOT))
                    || !Sight.knows(arena, decider, other)) {
                continue;
            }
            if (distance <= budget && Traps.endangers(arena, other, mover)) {
                near(other.place, 0, index -> perils[index] |= TRAP);
            }
            if (distance <= budget && !Space.mayShare(arena, mover, other, move)) {
                boolean passes = passes(arena, mover, other, gait);
                boolean isSolid = !passes && isBuiltWall(other);
                near(other.place, 0, index -> {
                    isWall[index] |= isSolid;
                    isStop[index] = false;
                    entry[index] = passes ? entry[index] : 0;
                });
            }
            readThreat(other, budget, isSlippery);
            Opportunities.elsewhere(arena, other).forEach(ghost -> readThreat(ghost, budget, isSlippery));
        }
    }

    private void readThreat(Fighter other, int budget, boolean isSlippery) {
        int reach = Abilities.reach(arena, other);
        if (other.distanceTo(mover) < budget + reach
                && threats.size() < MOST_THREATS
                && (isSlippery
                        ? Opportunities.watchesBeside(arena, other, mover, gait)
                        : Opportunities.watches(arena, other, mover, gait))) {
            boolean isSafeWithin =
                    isSlippery && !Opportunities.watchesAt(arena, other, mover, other.place.corner(), gait);
            boolean vaults = gait.provokes() && arena.is(mover, CombatStats.VAULTS);
            long bit = 1L << threats.size();
            threats.add(other);
            near(
                    other.place,
                    reach,
                    index -> perils[index] |= (isSafeWithin && distance(other.place, index) == 0)
                                    || (vaults && index != indexOf(mover.place.corner()))
                                    || (heights != null
                                            && arena.map.heights().hasCliffBetween(other.place, placeAt(index)))
                            ? 0
                            : bit);
        }
    }

    public static boolean passes(Arena arena, Fighter mover, Fighter other, Gait gait) {
        if (gait.isJump() || !Abilities.areLevel(arena, mover, other)) {
            return true;
        }
        boolean isAllied = Sides.alliedWith(arena, mover) == Sides.countedOn(arena, other);
        if (gait.isForced()) {
            return isAllied && isBuiltWall(other) && !arena.is(other, CombatStats.BLOCKS_ALLIES);
        }
        if (!isAllied) {
            Incident move = Incident.of(mover.index, other.index, Tags.of(gait));
            return arena.is(mover, other.isObject() ? CombatStats.PASSES_WALLS : CombatStats.PASSES_ENEMIES, move);
        }
        return !arena.is(other, CombatStats.BLOCKS_ALLIES) || arena.is(mover, CombatStats.PASSES_WALLS);
    }

    private static boolean isBuiltWall(Fighter other) {
        return other.isObject() && other.profile.modifies(CombatStats.BLOCKS_SIGHT);
    }

    private void near(Footprint place, int distance, IntConsumer action) {
        if (roundAcross + roundDown > 0) {
            IntStream.range(0, entry.length)
                    .filter(index -> indexOf(squareAt(index)) >= 0 && distance(place, index) <= distance)
                    .forEach(action);
            return;
        }

        int firstColumn = Math.max(1, place.column() - distance - mover.size() + 1 - left);
        int lastColumn = Math.min(width - 2, place.column() + place.size() - 1 + distance - left);
        int lastRow = Math.min(height - 2, place.row() + place.size() - 1 + distance - top);
        for (int row = Math.max(1, place.row() - distance - mover.size() + 1 - top); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                action.accept(row * width + column);
            }
        }
    }

    /** The cost of a step between neighbours, or 0 if it cannot be taken. Nobody squeezes between two walls. */
    int cost(int from, int to, int across) {
        if (entry[to] == 0 || (isWall[next(from, across, 0)] && isWall[next(to, -across, 0)])) {
            return 0;
        }
        int level = entry[to] + (exit == null ? 0 : exit[from] + crossing(from, to));
        return heights == null || heights[to] <= heights[from] ? level : uphill(level, heights[to] - heights[from]);
    }

    private int crossing(int from, int to) {
        int cost = 0;
        for (int[] border : borders) {
            cost += Math.max(0, border[to] - border[from]);
        }
        return cost;
    }

    /** A slope is Difficult Terrain one way. */
    private int uphill(int cost, int rise) {
        if (rise > Heights.STEEPEST_SLOPE) {
            return Falls.climbs(arena, mover, gait) ? cost : 0;
        }
        return ignoresTerrain() ? cost : gait == Gait.CHARGE ? 0 : cost + rise;
    }

    /** The metres that a step between neighbours drops the mover. */
    public int fall(int from, int to) {
        return heights == null || heights[from] - heights[to] <= Heights.STEEPEST_SLOPE
                ? 0
                : Falls.metres(arena, mover, placeAt(from), placeAt(to), gait);
    }

    /** The threats and hazards that a step between neighbours runs into. */
    public long dangers(int from, int to) {
        long found = (perils[to] & ~THREATS) | (fall(from, to) > 0 ? FALL : 0);
        for (long rest = perils[from] & THREATS; rest != 0; rest &= rest - 1) {
            Footprint threat = threats.get(Long.numberOfTrailingZeros(rest)).place;
            found |= distance(threat, to) < distance(threat, from) ? 0 : Long.lowestOneBit(rest);
        }
        return found;
    }

    public int distance(Footprint other, int index) {
        return other.distanceTo(left + index % width, top + index / width, mover.size());
    }

    /** One who threatens from several squares comes once for each. */
    public List<Fighter> threatsIn(long dangers) {
        return IntStream.range(0, threats.size())
                .filter(bit -> (dangers >> bit & 1) != 0)
                .mapToObj(threats::get)
                .toList();
    }
}
