package org.tabletoprules.strike.combat.grid;

import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.strike.combat.JoinedEdges;
import org.tabletoprules.strike.combat.Square;

/** How a map of this size wraps round. Rooms that are drawn beneath it in play lie outside, and do not. */
public record Edges(
        @Key("joined") JoinedEdges joined,
        @Key("width") int width,
        @Key("height") int height) {
    public static final Edges NONE = new Edges(JoinedEdges.NONE, 0, 0);

    /** With fewer, a square would be its own neighbour or have the same one on both sides. */
    private static final int FEWEST_SQUARES = 3;

    public Edges {
        Require.that(
                (!joinsSides(joined) || width >= FEWEST_SQUARES) && (!joinsEnds(joined) || height >= FEWEST_SQUARES),
                "joined edges need at least " + FEWEST_SQUARES + " squares between them");
    }

    public static Edges of(JoinedEdges joined, int width, int height) {
        return joined == JoinedEdges.NONE ? NONE : new Edges(joined, width, height);
    }

    private static boolean joinsSides(JoinedEdges joined) {
        return joined == JoinedEdges.SIDES || joined == JoinedEdges.ALL;
    }

    private static boolean joinsEnds(JoinedEdges joined) {
        return joined == JoinedEdges.TOP_AND_BOTTOM || joined == JoinedEdges.ALL;
    }

    /** Whether any way leads round from this square. */
    public boolean wrapFrom(int column, int row) {
        return row < height && column < width;
    }

    /** The columns once round the map, or 0 if its sides are not joined. */
    public int roundAcross() {
        return joinsSides(joined) ? width : 0;
    }

    public int roundDown() {
        return joinsEnds(joined) ? height : 0;
    }

    /** The square so many columns to the right and rows down. Past an edge that is not joined, it is off the map. */
    public Square step(Square from, int columns, int rows) {
        Square to = from.plus(columns, rows);
        return wrapFrom(from.column(), from.row())
                ? new Square(wrapped(to.column(), roundAcross()), wrapped(to.row(), roundDown()))
                : to;
    }

    private static int wrapped(int position, int round) {
        return round == 0 ? position : Math.floorMod(position, round);
    }

    /** Where a square seems to lie from another, by the shorter way. That may be past an edge. */
    public Square seenFrom(Square eye, Square mark) {
        return wrapFrom(eye.column(), eye.row()) && wrapFrom(mark.column(), mark.row())
                ? mark.plus(
                        shortCut(2 * (mark.column() - eye.column()), roundAcross()),
                        shortCut(2 * (mark.row() - eye.row()), roundDown()))
                : mark;
    }

    /** What to add to an offset, given in half squares, to go the shorter way. A tie does not cross the edge. */
    static int shortCut(int halves, int round) {
        return halves > round ? -round : halves < -round ? round : 0;
    }

    public int distance(Square from, Square to) {
        return from.distanceTo(seenFrom(from, to));
    }
}
