package org.tabletoprules.strike.combat.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;

/** What a map's walls do to sight and to walking distance, worked out once for each square that is asked about. */
public final class Walls {
    /** The steps to a square that no walk reaches. */
    public static final short UNREACHED = 999;

    final Heights heights;
    final Edges edges;

    private final Terrain[] terrain;
    private final int width;
    private final boolean isBare;
    private final AtomicReferenceArray<byte[]> lines;
    private final AtomicReferenceArray<short[]> steps;

    Walls(Terrain[] terrain, int width, Heights heights, Edges edges) {
        this.heights = heights;
        this.edges = edges;
        this.terrain = terrain;
        this.width = width;
        this.isBare = !Arrays.asList(terrain).contains(Terrain.FULL_COVER);
        this.lines = new AtomicReferenceArray<>(terrain.length);
        this.steps = new AtomicReferenceArray<>(terrain.length);
    }

    public Sightline line(Square from, Square to) {
        if (isBare) {
            return Sightline.CLEAR;
        }
        byte[] known = lines.get(index(to));
        if (known == null) {
            known = new byte[terrain.length];
            lines.set(index(to), known);
        }
        // Threads may race to fill an entry, but with the same value.
        if (known[index(from)] == 0) {
            Square mark = edges.seenFrom(from, to);
            known[index(from)] = Shadows.between(from, mark, between(from, mark)).code;
        }
        return Sightline.ofCode(known[index(from)]);
    }

    /** The walls in the rectangle that two squares span, other than those two. The second and the walls are as {@link Edges#seenFrom} the first. */
    public List<Square> between(Square from, Square to) {
        List<Square> found = new ArrayList<>();
        for (int row = Math.min(from.row(), to.row()); !isBare && row <= Math.max(from.row(), to.row()); row++) {
            int last = Math.max(from.column(), to.column());
            for (int column = Math.min(from.column(), to.column()); column <= last; column++) {
                if (isWall(edges.step(from, column - from.column(), row - from.row()))) {
                    found.add(new Square(column, row));
                }
            }
        }
        found.remove(from);
        found.remove(to);
        return found;
    }

    /** Steps round the walls and cliffs, with other terrain and creatures ignored. */
    public int steps(Square from, Square to) {
        return steps(index(from), index(to), edges.distance(from, to));
    }

    /** The same for the squares of these indexes, which are so far apart. */
    public int steps(int from, int to, int distance) {
        if (isBare && heights.isFlat()) {
            return distance;
        }
        short[] known = steps.get(to);
        if (known == null) {
            known = flood(to);
            steps.set(to, known);
        }
        // Where no slope leads up, the foot of the cliff is as near as one can come.
        return known[from] == UNREACHED && !heights.isFlat() ? distance : known[from];
    }

    private short[] flood(int start) {
        short[] found = new short[terrain.length];
        Arrays.fill(found, UNREACHED);
        found[start] = 0;
        int[] queue = new int[terrain.length];
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            Square from = new Square(queue[head] % width, queue[head] / width);
            for (int way = 0; way < 9; way++) {
                Square to = edges.step(from, way % 3 - 1, way / 3 - 1);
                int next = index(to);
                boolean onMap = to.column() >= 0 && to.column() < width && to.row() >= 0 && next < terrain.length;
                if (onMap
                        && found[next] == UNREACHED
                        && !isWall(to)
                        && Math.abs(heights.at(from) - heights.at(to)) <= Heights.STEEPEST_SLOPE
                        && !(isWall(new Square(from.column(), to.row()))
                                && isWall(new Square(to.column(), from.row())))) {
                    found[next] = (short) Math.min(UNREACHED - 1, found[queue[head]] + 1);
                    queue[tail++] = next;
                }
            }
        }
        return found;
    }

    private boolean isWall(Square square) {
        return terrain[index(square)] == Terrain.FULL_COVER;
    }

    private int index(Square square) {
        return square.row() * width + square.column();
    }
}
