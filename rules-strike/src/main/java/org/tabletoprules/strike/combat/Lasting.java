package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.text.CardText;

/** How long a feature or zone lasts. Durations combine with {@link #or}, and the first to run out ends it. */
@Value.Immutable
public abstract sealed class Lasting permits ImmutableLasting {
    /** The turn boundary that a duration counts. "Your" turn is the giver's, and "its" the holder's, or for a zone its target's. */
    public enum Clock {
        NONE,
        END_OF_THIS_TURN,
        START_OF_ITS_TURN,
        END_OF_ITS_TURN,
        START_OF_YOUR_TURN,
        END_OF_YOUR_TURN
    }

    Lasting() {}

    @Word(doc = "Until the end of the encounter.")
    public static Lasting encounter() {
        return ImmutableLasting.builder().build();
    }

    @Word(doc = "Until the end of this turn.")
    public static Lasting thisTurn() {
        return ofTurns(0, Clock.END_OF_THIS_TURN);
    }

    @Word(
            doc =
                    "Until the end of the holder's next turn. Given during the holder's turn, it lasts through the following one.")
    public static Lasting endOfItsNextTurn() {
        return ofTurns(1, Clock.END_OF_ITS_TURN);
    }

    @Word(doc = "Until the start of the holder's next turn.")
    public static Lasting startOfItsNextTurn() {
        return ofTurns(1, Clock.START_OF_ITS_TURN);
    }

    @Word(doc = "Until the end of the giver's next turn.")
    public static Lasting endOfYourNextTurn() {
        return ofTurns(1, Clock.END_OF_YOUR_TURN);
    }

    @Word(doc = "Until the start of the giver's next turn.")
    public static Lasting startOfYourNextTurn() {
        return ofTurns(1, Clock.START_OF_YOUR_TURN);
    }

    @Word(doc = "Until the boundary of the nth turn from now.")
    public static Lasting ofTurns(@Key("turns") int turns, @Key("clock") Clock clock) {
        return ImmutableLasting.builder().clock(clock).turns(turns).build();
    }

    @Word(doc = "Until the holder passes a Saving Throw.")
    public static Lasting saveEnds() {
        return ImmutableLasting.builder().endsOnSave(true).build();
    }

    @Word(doc = "Until the holder escapes.")
    public static Lasting escapeEnds() {
        return ImmutableLasting.builder().endsOnEscape(true).build();
    }

    @Word(doc = "Until the giver is Incapacitated or Taken Out.")
    public static Lasting maintained() {
        return ImmutableLasting.builder().isMaintained(true).build();
    }

    @Word(doc = "Until the triggers of this moment have been resolved. In the cue, \"you\" are the holder.")
    public static Lasting cueEnds(@Key("cue") CombatCue cue) {
        return ImmutableLasting.builder().addEndingCues(cue).build();
    }

    @Word(
            doc =
                    "For as long as this holds, which is checked after every move and action. In it, \"you\" are the holder.")
    public static Lasting ofCondition(@Key("condition") When condition) {
        return ImmutableLasting.builder().condition(condition).build();
    }

    @Word(doc = "Until the holder spends such an action to end it.")
    public static Lasting actionEnds(@Key("action") ActionKind action) {
        return ImmutableLasting.builder().endingAction(action).build();
    }

    @Value.Default
    public Clock clock() {
        return Clock.NONE;
    }

    /** How many boundaries of the {@link #clock} it counts. */
    @Value.Default
    public int turns() {
        return 0;
    }

    @Value.Default
    public boolean endsOnSave() {
        return false;
    }

    @Value.Default
    public boolean endsOnEscape() {
        return false;
    }

    @Value.Default
    public boolean isMaintained() {
        return false;
    }

    /** See {@link #cueEnds}. */
    public abstract ImmutableList<CombatCue> endingCues();

    /** See {@link #ofCondition}. */
    @Value.Default
    public When condition() {
        return When.ALWAYS;
    }

    /** See {@link #actionEnds}. */
    public abstract Optional<ActionKind> endingAction();

    @Word(doc = "Whichever ends first. Only one of the two may count turns.")
    public final Lasting or(@Key("other") Lasting other) {
        if (clock() != Clock.NONE && other.clock() != Clock.NONE) {
            throw new RulesException("a duration can count only one kind of turn: " + this + ", or " + other);
        }
        Lasting timed = clock() == Clock.NONE ? other : this;
        return ImmutableLasting.builder()
                .clock(timed.clock())
                .turns(timed.turns())
                .endsOnSave(endsOnSave() || other.endsOnSave())
                .endsOnEscape(endsOnEscape() || other.endsOnEscape())
                .isMaintained(isMaintained() || other.isMaintained())
                .addAllEndingCues(endingCues())
                .addAllEndingCues(other.endingCues())
                .condition(
                        other.condition().isAlways() ? condition() : condition().and(other.condition()))
                .endingAction(endingAction().or(other::endingAction))
                .build();
    }

    @Value.Check
    void check() {
        Require.within("the turns of a duration", turns(), 0, 1_000);
    }

    /** In words, such as "save ends". */
    public final String text() {
        return CardText.of(this, false);
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }
}
