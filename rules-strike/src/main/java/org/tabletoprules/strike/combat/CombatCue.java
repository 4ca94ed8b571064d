package org.tabletoprules.strike.combat;

import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.Cached;
import org.tabletoprules.strike.combat.text.CardText;

/**
 * A moment that a trigger, a duration or a prepared action waits for: one of the {@link Cues}, narrowed. {@code
 * HIT.by(ENEMIES).on(YOU).when(MELEE)} is an enemy's melee hit on you.
 */
@Value.Immutable
public abstract sealed class CombatCue extends Cached permits ImmutableCombatCue {
    CombatCue() {}

    /** A moment of your own, such as "War Cry", which {@link ActionEffects#announce} brings about. */
    @Word(doc = "A moment of your own, such as \"War Cry\", which announce brings about.")
    public static CombatCue named(@Key("name") String name) {
        return of(Catalogue.idFor(name), "{} set/sets off \"" + Wording.oneLine(name) + "\"");
    }

    /** See {@link #moment} and {@link #phrase}. */
    public static CombatCue of(String moment, String phrase) {
        return ImmutableCombatCue.builder().moment(moment).phrase(phrase).build();
    }

    /** The stable id of the moment. */
    public abstract String moment();

    /** Its wording, in which {} stands for the actor, [] for the subject, and "hit/hits" agrees with the former. */
    public abstract String phrase();

    /** See {@link #by}. */
    public abstract Optional<Who> actor();

    /** See {@link #on}. */
    public abstract Optional<Who> subject();

    /** See {@link #when}. */
    @Value.Default
    public When condition() {
        return When.ALWAYS;
    }

    @Word(doc = "Only when one of these does it.")
    public final CombatCue by(@Key("actor") Who actor) {
        return ImmutableCombatCue.builder().from(this).actor(actor).build();
    }

    @Word(doc = "Only when it is done to one of these.")
    public final CombatCue on(@Key("subject") Who subject) {
        return ImmutableCombatCue.builder().from(this).subject(subject).build();
    }

    @Word(doc = "Only when this holds.")
    public final CombatCue when(@Key("test") When test) {
        return ImmutableCombatCue.builder()
                .from(this)
                .condition(condition().and(test))
                .build();
    }

    /** The moment in words, as part of a sentence. */
    public final String text() {
        return CardText.of(this);
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }
}
