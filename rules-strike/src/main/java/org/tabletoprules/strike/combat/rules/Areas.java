package org.tabletoprules.strike.combat.rules;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.state.Derived;

/** The squares that a shape covers. */
public final class Areas {
    private static final class Drawn {
        final boolean[] squares;

        Drawn(boolean[] squares) {
            this.squares = squares;
        }
    }

    private Areas() {}

    public static ImmutableSet<Square> squaresOf(AreaShape shape, Grid map, Square centre) {
        ImmutableSet.Builder<Square> squares =
                ImmutableSet.builderWithExpectedSize(shape.offsets().size());
        for (Square offset : shape.offsets()) {
            Square square = map.edges().step(centre, offset.column(), offset.row());
            if (map.contains(square)) {
                squares.add(square);
            }
        }
        return squares.build();
    }

    /** The side of a shape's middle. A square with an even side has four middle squares, and any of them may be the one in range. */
    static int middleOf(AreaShape shape) {
        int radius = shape.radius();
        return shape.offsets().size() == 4 * radius * radius && shape.offsets().contains(new Square(radius, radius))
                ? 2
                : 1;
    }

    public static boolean covers(AreaShape shape, Square centre, Footprint place) {
        return covers(shape, centre.column(), centre.row(), place);
    }

    public static boolean covers(AreaShape shape, int centreColumn, int centreRow, Footprint place) {
        if (place.edges().wrapFrom(centreColumn, centreRow)) {
            Square centre = new Square(centreColumn, centreRow);
            return Iterables.any(
                    shape.offsets(),
                    offset -> place.distanceTo(place.edges().step(centre, offset.column(), offset.row())) == 0);
        }
        int radius = shape.radius();
        int firstColumn = Math.max(-radius, place.column() - centreColumn);
        int lastColumn = Math.min(radius, place.column() + place.size() - 1 - centreColumn);
        int lastRow = Math.min(radius, place.row() + place.size() - 1 - centreRow);
        for (int row = Math.max(-radius, place.row() - centreRow); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                if (Derived.from(shape, Drawn.class, Areas::drawn).squares[indexOf(radius, column, row)]) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Drawn drawn(AreaShape shape) {
        boolean[] drawn = new boolean[indexOf(shape.radius(), shape.radius(), shape.radius()) + 1];
        shape.offsets().forEach(offset -> drawn[indexOf(shape.radius(), offset.column(), offset.row())] = true);
        return new Drawn(drawn);
    }

    private static int indexOf(int radius, int column, int row) {
        return (row + radius) * (2 * radius + 1) + column + radius;
    }
}
