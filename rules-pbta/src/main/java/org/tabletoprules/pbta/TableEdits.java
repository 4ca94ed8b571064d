package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.words.FlowEffects;

/** What the game master can do to a {@link PbtaTable} at any time, whatever is open. */
public final class TableEdits {
    /** The moments come, in order, for every sheet. */
    public static final GameCommand END_FIGHT = announce(MoveMoment.END_OF_FIGHT);
    /** It ends any fight too. So do the longer periods, which also end the scene. */
    public static final GameCommand END_SCENE = announce(MoveMoment.END_OF_FIGHT, MoveMoment.END_OF_SCENE);

    public static final GameCommand END_DAY = endOfSceneAnd(MoveMoment.END_OF_DAY);
    public static final GameCommand END_SESSION = endOfSceneAnd(MoveMoment.END_OF_SESSION);
    public static final GameCommand START_MYSTERY = announce(MoveMoment.START_OF_MYSTERY);
    public static final GameCommand END_MYSTERY = endOfSceneAnd(MoveMoment.END_OF_MYSTERY);

    private TableEdits() {}

    /** Seats a character, or replaces the sheet with the same name, which may be the shared one. */
    public record PutSheet(PbtaSheet sheet) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted("put " + sheet);
        }
    }

    /** Takes a character away, and cancels the open moves that involve it. */
    public record RemoveSheet(String name) implements GameCommand {}

    /** Runs effects with this character as {@link MoveRole#SELF}, or with the shared sheet if there is none. */
    public record ApplyEffects(Optional<String> subject, ImmutableList<MoveEffect> effects) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(subject.map(name -> "as " + name + ", ").orElse("") + Phrases.series(effects));
        }
    }

    /** Drops what is left of one of the {@link PbtaTable#openMoves}. What it has done so far stands. */
    public record CancelMove(int number) implements GameCommand {}

    /** Changes the rules, for instance to add a custom move. No move may be open. */
    public record ChangeGame(PbtaGame game) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted("change the rules to " + game);
        }
    }

    /** Seats a character, or replaces the sheet with the same name, which may be the shared one. */
    public static GameCommand put(PbtaSheet sheet) {
        return new PutSheet(sheet);
    }

    /** Takes a character away, and cancels the open moves that involve it. */
    public static GameCommand remove(String name) {
        return new RemoveSheet(name);
    }

    /** Harm, healing, marks, a forced move or anything else that a move can do, with this character as self. */
    public static GameCommand apply(String subject, MoveEffect... effects) {
        return new ApplyEffects(Optional.of(subject), ImmutableList.copyOf(effects));
    }

    /** With the shared sheet as self. */
    public static GameCommand apply(MoveEffect... effects) {
        return new ApplyEffects(Optional.empty(), ImmutableList.copyOf(effects));
    }

    /** Drops what is left of one of the {@link PbtaTable#openMoves}. */
    public static GameCommand cancel(int number) {
        return new CancelMove(number);
    }

    /** Changes the rules. No move may be open. Threats keep their own moves, and sheets gain the tracks that are new. */
    public static GameCommand changeGame(PbtaGame game) {
        return new ChangeGame(game);
    }

    /** The moments come, in order, for every sheet. */
    public static GameCommand announce(MoveMoment... moments) {
        return apply(new FlowEffects.Announce(ImmutableList.copyOf(moments)));
    }

    private static GameCommand endOfSceneAnd(MoveMoment moment) {
        return announce(MoveMoment.END_OF_FIGHT, MoveMoment.END_OF_SCENE, moment);
    }
}
