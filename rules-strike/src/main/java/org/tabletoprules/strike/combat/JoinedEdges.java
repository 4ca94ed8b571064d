package org.tabletoprules.strike.combat;

/** Which edges of a map lead round to the opposite one. Range, sight and moves then go the shorter way. */
public enum JoinedEdges {
    NONE,
    /** Left and right, as on the floor of a spinning station. */
    SIDES,
    TOP_AND_BOTTOM,
    /** The book's Donut. */
    ALL
}
