package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.text.MoveNames;

/** A point in play at which rules react or end. Any name makes one, for a game's own moves to announce. */
public record MoveMoment(String id) {
    /** Before your dice. Offers can still change the modifier or replace the roll. */
    public static final MoveMoment YOU_WILL_ROLL = new MoveMoment("you will roll");
    /** Your dice are down but not settled. The amount is the total. */
    public static final MoveMoment YOU_ROLLED = new MoveMoment("you rolled");
    /** For offers only. The target is who rolled. */
    public static final MoveMoment ANOTHER_ROLLED = new MoveMoment("another rolled");
    /** After a move's own effects. Only for moves that have a roll. */
    public static final MoveMoment YOU_MADE_A_MOVE = new MoveMoment("you made a move");
    /** As {@link #YOU_MADE_A_MOVE}, for the move's targets. Their target is who made it. */
    public static final MoveMoment YOU_WERE_THE_TARGET = new MoveMoment("you were the target");
    /** Before your harm is split or meets armour. */
    public static final MoveMoment YOU_DEAL_HARM = new MoveMoment("you deal harm");
    /** Before harm is marked. The amount is what would get through, and the foe is who deals it. */
    public static final MoveMoment YOU_FACE_HARM = new MoveMoment("you face harm");
    /** For offers only. The target is who faces it. */
    public static final MoveMoment ANOTHER_FACES_HARM = new MoveMoment("another faces harm");
    /** The amount is what was marked, which may be 0. */
    public static final MoveMoment YOU_WERE_HARMED = new MoveMoment("you were harmed");

    public static final MoveMoment YOU_DEALT_HARM = new MoveMoment("you dealt harm");
    public static final MoveMoment YOU_WERE_HEALED = new MoveMoment("you were healed");
    /** As an end only: when the open move, with all that it set off, is done. */
    public static final MoveMoment END_OF_MOVE = new MoveMoment("end of move");

    public static final MoveMoment END_OF_FIGHT = new MoveMoment("end of fight");
    public static final MoveMoment END_OF_SCENE = new MoveMoment("end of scene");
    public static final MoveMoment END_OF_DAY = new MoveMoment("end of day");
    public static final MoveMoment END_OF_SESSION = new MoveMoment("end of session");
    public static final MoveMoment START_OF_MYSTERY = new MoveMoment("start of mystery");
    public static final MoveMoment END_OF_MYSTERY = new MoveMoment("end of mystery");

    static final ImmutableList<MoveMoment> BUILT_IN = ImmutableList.of(
            YOU_WILL_ROLL,
            YOU_ROLLED,
            ANOTHER_ROLLED,
            YOU_MADE_A_MOVE,
            YOU_WERE_THE_TARGET,
            YOU_DEAL_HARM,
            YOU_FACE_HARM,
            ANOTHER_FACES_HARM,
            YOU_WERE_HARMED,
            YOU_DEALT_HARM,
            YOU_WERE_HEALED,
            END_OF_MOVE,
            END_OF_FIGHT,
            END_OF_SCENE,
            END_OF_DAY,
            END_OF_SESSION,
            START_OF_MYSTERY,
            END_OF_MYSTERY);

    public MoveMoment {
        id = MoveNames.id(id);
    }

    /** Just after this track of yours goes up. The amount is by how much. */
    public static MoveMoment ofMarking(String track) {
        return new MoveMoment("you mark " + track);
    }

    @Override
    public String toString() {
        return Wording.fitted(MoveNames.words(id));
    }
}
