package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.text.CardText;

/** An effect that a feature has when its cue comes. It never answers a moment that it brought about itself, unless that is another
 * creature being Taken Out. */
@Value.Immutable
public abstract sealed class CombatTrigger permits ImmutableCombatTrigger {
    /** How often the triggers of one feature may fire for one holder. */
    public enum Limit {
        NONE,
        ONCE_A_TURN,
        /** Until the holder's first turn of the next round starts. A zone's triggers always have this limit. */
        ONCE_A_ROUND,
        ONCE_A_FIGHT
    }

    CombatTrigger() {}

    /** One that fires every time, without asking. */
    public static CombatTrigger of(CombatCue cue, CombatEffect effect) {
        return ImmutableCombatTrigger.builder().cue(cue).effect(effect).build();
    }

    public abstract CombatCue cue();

    public abstract CombatEffect effect();

    /** Whether the holder is asked. The choice's trigger is the feature's id. */
    @Value.Default
    public boolean isOptional() {
        return false;
    }

    @Value.Default
    public Limit limit() {
        return Limit.NONE;
    }

    /** Whether it fires for a holder who is Taken Out. */
    @Value.Default
    public boolean outlastsHolder() {
        return false;
    }

    /** The holder is asked each time. */
    public final CombatTrigger optional() {
        return ImmutableCombatTrigger.builder().from(this).isOptional(true).build();
    }

    /** It fires for a holder who is Taken Out, too. */
    public final CombatTrigger evenWhenTakenOut() {
        return ImmutableCombatTrigger.builder().from(this).outlastsHolder(true).build();
    }

    public abstract CombatTrigger withLimit(Limit limit);

    /** Its rules text, as part of a sentence. */
    public final String text() {
        return CardText.of(List.of(this)).collect(joining());
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }
}
