package org.tabletoprules.pbta.bitemarks;

import org.tabletoprules.pbta.MoveMoment;

/** The stats, tracks, states and facts of Bite Marks, for reading sheets and writing moves. */
public final class BiteMarksNames {
    public static final String TEETH = "Teeth";
    public static final String HEART = "Heart";
    public static final String GUTS = "Guts";
    public static final String FERAL = "Feral";

    public static final String HARM = "Harm";
    public static final String WOLF_PATH = "Wolf Path";
    public static final String HUMAN_PATH = "Human Path";
    public static final String PHYSICAL_SCARS = "Physical scars";
    public static final String MENTAL_SCARS = "Mental scars";

    /** A counter on the shared sheet. */
    public static final String PACK_POOL = "Pack Pool";
    /** A trait of the shared sheet, like {@link #TRADITIONS}. */
    public static final String CULTURE = "Culture";

    public static final String TRADITIONS = "Traditions";
    /** The trait that holds a character's relationship question. */
    public static final String QUESTION = "Question";

    /** The kind of every member of the Pack, whoever plays them. */
    public static final String PACKMATE = "Packmate";
    /** The Alpha's skin, and the kind of an Alpha whom the MC plays. */
    public static final String THE_ALPHA = "The Alpha";
    /** The tag of bite and claws. */
    public static final String NATURAL = "natural";

    public static final String WOLF_FORM = "in wolf form";

    /** While it lasts, the character's choices and dice are the MC's. */
    public static final String RUN_BY_THE_MC = "run by the MC";
    /** The state of a challenger who leads without being the Alpha yet. */
    public static final String ACTING_LEADER = "acting leader";
    /** The state for a skin move to grant if it protects from Dominate. */
    public static final String CANNOT_BE_DOMINATED = "immune to Dominate";

    /** The fact that Pack moves need: the Alpha has given the order, and the Traditions are kept. */
    public static final String ACTING_AS_A_PACK = "acting as a Pack";
    /** The fact that a call states to use the +1 forward from Harness the Wolf. */
    public static final String ACTING_ON_THE_ANSWER = "acting on the answer";
    /** A fact that bars Dominate for all but the Alpha, since it calls for a challenge. */
    public static final String DEFYING_THE_ALPHA = "defying the Alpha";
    /** A fact that bars Dominate for everyone. */
    public static final String SUICIDE_OR_SEXUAL_CONSENT = "a matter of suicide or sexual consent";

    /** It comes with any harm, and with the MC's moves that threaten someone. */
    public static final MoveMoment YOU_ARE_THREATENED = new MoveMoment("you are threatened");
    /** The target is the partner. */
    public static final MoveMoment YOU_HAD_SEX = new MoveMoment("you had sex");

    public static final MoveMoment YOU_TURN_BACK = new MoveMoment("you turn back");

    private BiteMarksNames() {}
}
