package org.tabletoprules.strike.combat.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tabletoprules.strike.combat.Square;

/** The geometry of Intervening Cover. Obstacles block their own edges and corners. */
public final class Shadows {
    private static final double INSET = 1.0 / 1024;
    private static final double[] OFFSETS = {INSET, 0.5, 1 - INSET};
    private static final double HAIR = 1e-9;

    private Shadows() {}

    /** The obstacles must lie within the rectangle that the two squares span. */
    public static Sightline between(Square from, Square to, List<Square> obstacles) {
        if (seesCentre(from, to, obstacles)) {
            return Sightline.CLEAR;
        }
        for (double across : OFFSETS) {
            for (double down : OFFSETS) {
                if (isVisible(from, to.column() + across, to.row() + down, obstacles)
                        || isVisible(to, from.column() + across, from.row() + down, obstacles)) {
                    return Sightline.COVER;
                }
            }
        }
        return Sightline.BLOCKED;
    }

    private static boolean seesCentre(Square from, Square to, List<Square> obstacles) {
        return obstacles.isEmpty() || isVisible(from, to.column() + 0.5, to.row() + 0.5, obstacles);
    }

    /** Whether the shadows that the obstacles cast from a point leave any of a square lit. */
    private static boolean isVisible(Square square, double x, double y, List<Square> obstacles) {
        double aheadX = square.column() + 0.5 - x;
        double aheadY = square.row() + 0.5 - y;
        double[] span = span(square, x, y, aheadX, aheadY);
        List<double[]> shadows = new ArrayList<>(obstacles.size());
        for (Square obstacle : obstacles) {
            shadows.add(span(obstacle, x, y, aheadX, aheadY));
        }
        shadows.sort(Comparator.comparingDouble(shadow -> shadow[0]));
        double darkUpTo = span[0];
        for (double[] shadow : shadows) {
            if (shadow[0] > darkUpTo + HAIR) {
                break;
            }
            darkUpTo = Math.max(darkUpTo, shadow[1]);
        }
        return darkUpTo < span[1] - HAIR;
    }

    /** The bearings of a square's outermost corners from straight ahead, on a scale that grows with the angle. */
    private static double[] span(Square square, double x, double y, double aheadX, double aheadY) {
        double[] span = {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (int corner = 0; corner < 4; corner++) {
            double towardX = square.column() + (corner & 1) - x;
            double towardY = square.row() + (corner >> 1) - y;
            double along = aheadX * towardX + aheadY * towardY;
            double aside = aheadX * towardY - aheadY * towardX;
            double bearing = Math.copySign(1 - along / (Math.abs(along) + Math.abs(aside)), aside);
            span[0] = Math.min(span[0], bearing);
            span[1] = Math.max(span[1], bearing);
        }
        return span;
    }
}
