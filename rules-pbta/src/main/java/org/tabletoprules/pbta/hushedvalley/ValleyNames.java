package org.tabletoprules.pbta.hushedvalley;

import org.tabletoprules.pbta.MoveMoment;

/** The stats, gauges, states and facts of Hushed Valley, for reading sheets and writing moves. */
public final class ValleyNames {
    public static final String FOCUS = "Focus";
    public static final String FIGHT = "Fight";
    public static final String FLIGHT = "Flight";
    public static final String FREAKISHNESS = "Freakishness";

    /** A gauge. Like {@link #MENTAL} and {@link #FATIGUE}, it fills with harm. */
    public static final String PHYSICAL = "Physical";

    public static final String MENTAL = "Mental";
    public static final String FATIGUE = "Fatigue";

    /** A counter of a character's misses at looking for signs. */
    public static final String MISSED_SIGNS = "Missed signs";

    /** A character's state. */
    public static final String IN_THE_FOG = "in the Fog";
    /** The group's state while it is out of the real world. */
    public static final String ON_ANOTHER_LEVEL = "on another Level";
    /** The group's state after a partial change of Level. */
    public static final String LEVELS_MELDED = "Levels melded";
    /** The group's state for the rest of the scene in which it changes the Level. */
    public static final String MONSTERS_ALERTED = "monsters alerted";
    /** The group's trait that names the Level, empty in the real world. */
    public static final String LEVEL = "Level";

    public static final String DEMON_PRESENT = "demon present";
    public static final String SEPARATED = "separated";
    /** It gives -1 ongoing until the character rests or slows down. */
    public static final String EXHAUSTED = "exhausted";

    /** While it lasts, the character's choices and dice are the MC's. */
    public static final String RUN_BY_THE_MC = "run by the MC";

    public static final String NO_LONGER_HUMAN = "no longer human";
    public static final String BOUND_TO_THE_TOWN = "bound to the town";

    /** The kind of whatever is not human, however it looks. */
    public static final String MONSTER = "monster";

    /** The fact that a call states to use every +1 forward from asking questions. "acting on Look for Signs" uses only that move's. */
    public static final String ACTING_ON_ANSWERS = "acting on answers";

    public static final MoveMoment YOU_LEAVE_THE_FOG = new MoveMoment("you leave the Fog");

    private ValleyNames() {}
}
