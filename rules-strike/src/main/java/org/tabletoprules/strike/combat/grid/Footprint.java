package org.tabletoprules.strike.combat.grid;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.Square;

/** The squares that a creature fills, from the top left one. Distances go between nearest squares. */
public record Footprint(int column, int row, int size, Edges edges) {
    public Square corner() {
        return new Square(column, row);
    }

    /** The central square, or the top left one of the central four. */
    public Square middle() {
        return square((size - 1) / 2, (size - 1) / 2);
    }

    /** One as large, elsewhere on the same map. */
    public Footprint at(Square corner) {
        return new Footprint(corner.column(), corner.row(), size, edges);
    }

    /** Where another seems to lie from here, by the shorter way. That may be past a joined edge. */
    public Footprint seen(Footprint other) {
        return edges.wrapFrom(column, row) && edges.wrapFrom(other.column, other.row)
                ? other.at(other.corner()
                        .plus(
                                Edges.shortCut(2 * (other.column - column) + other.size - size, edges.roundAcross()),
                                Edges.shortCut(2 * (other.row - row) + other.size - size, edges.roundDown())))
                : other;
    }

    public int distanceTo(Footprint other) {
        return distanceTo(other.column, other.row, other.size);
    }

    public int distanceTo(Square square) {
        return distanceTo(square.column(), square.row(), 1);
    }

    public int distanceTo(int otherColumn, int otherRow, int otherSize) {
        if (edges.wrapFrom(column, row)) {
            Footprint other = seen(new Footprint(otherColumn, otherRow, otherSize, edges));
            return straightTo(other.column, other.row, otherSize);
        }
        return straightTo(otherColumn, otherRow, otherSize);
    }

    private int straightTo(int otherColumn, int otherRow, int otherSize) {
        int across = Math.max(otherColumn - (column + size - 1), column - (otherColumn + otherSize - 1));
        int down = Math.max(otherRow - (row + size - 1), row - (otherRow + otherSize - 1));
        return Math.max(0, Math.max(across, down));
    }

    /** -1 if the other lies wholly to the left, 1 if wholly to the right, else 0. */
    public int sideAcross(Footprint other) {
        int its = seen(other).column;
        return its + other.size <= column ? -1 : its >= column + size ? 1 : 0;
    }

    public int sideDown(Footprint other) {
        int its = seen(other).row;
        return its + other.size <= row ? -1 : its >= row + size ? 1 : 0;
    }

    public Square nearestTo(Footprint other) {
        Footprint its = seen(other);
        return square(
                Ints.constrainToRange(its.column - column, 0, size - 1),
                Ints.constrainToRange(its.row - row, 0, size - 1));
    }

    /** So many columns to the right of its corner, and rows down. */
    public Square square(int columns, int rows) {
        return edges.step(corner(), columns, rows);
    }

    public List<Square> squares() {
        if (size == 1) {
            return List.of(corner());
        }
        List<Square> squares = new ArrayList<>(size * size);
        for (int index = 0; index < size * size; index++) {
            squares.add(square(index % size, index / size));
        }
        return squares;
    }
}
