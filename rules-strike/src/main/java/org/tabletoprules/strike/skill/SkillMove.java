package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.words.Blanks;
import org.tabletoprules.strike.skill.words.Cards;
import org.tabletoprules.strike.skill.words.DeadRules;
import org.tabletoprules.strike.skill.words.EffectWord;
import org.tabletoprules.strike.skill.words.NestedEffects;

/**
 * A named list of effects: a Skill Roll with outcomes of its own, or something that happens when its trigger is declared.
 *
 * <pre>
 * SkillMove.ofRoll("Pick a pocket", cash(0).on(SUCCESS), gain(AFRAID).on(COST))
 * SkillMove.ofTrigger("Keep a vow", oncePerSession("vow"), actionPoints(1))
 * </pre>
 *
 * <p>A roll that has no effect for a Bonus or for a Cost gives the usual one.
 */
@Value.Immutable
public abstract sealed class SkillMove permits ImmutableSkillMove {
    private static final String SUBJECT = "subject";

    SkillMove() {}

    /** For {@link SkillAttempt#following}. */
    public static SkillMove ofRoll(String name, SkillEffect... effects) {
        return DeadRules.refuseIn(new Builder()
                .name(Wording.oneLine(name))
                .isRolled(true)
                .addEffects(effects)
                .build());
    }

    /** For a {@link DeclaredMove}. */
    public static SkillMove ofTrigger(String name, SkillEffect... effects) {
        return DeadRules.refuseIn(new Builder()
                .name(Wording.oneLine(name))
                .isRolled(false)
                .addEffects(effects)
                .build());
    }

    public abstract String name();

    public final String id() {
        return Catalogue.idFor(name());
    }

    /** Whether it starts with a Skill Roll. */
    public abstract boolean isRolled();

    public abstract ImmutableList<SkillEffect> effects();

    /** What its roll involves besides the task's own topics, in lower case. */
    public abstract ImmutableSet<String> topics();

    /** When it is made, such as "When you accept a duel:", or empty text. */
    @Value.Default
    public String trigger() {
        return "";
    }

    /** What it does in an author's words, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** With these among its {@link #topics}. */
    public final SkillMove involving(String topic, String... others) {
        return new Builder()
                .from(this)
                .addAllTopics(SheetNames.lower("a topic", topic, others))
                .build();
    }

    /** With this {@link #trigger}. It can name the Skill for its card: "When you haggle, roll Trading." */
    public final SkillMove when(String trigger) {
        return new Builder().from(this).trigger(Wording.oneLine(trigger)).build();
    }

    /** With this {@link #summary}. */
    public final SkillMove describedAs(String summary) {
        return new Builder().from(this).summary(Wording.oneLine(summary)).build();
    }

    /** Its trigger, and then the {@link #summary} or else a line for each outcome. */
    public final String text() {
        return Cards.joined(trigger(), summary().isEmpty() ? Cards.of(this) : summary());
    }

    /** Whether it has to be told what or who it is {@link #about}. */
    @Value.Lazy
    public boolean needsSubject() {
        return !about("something").equals(this);
    }

    /** Whether it has to be aimed at someone. */
    public final boolean needsOther() {
        return effects().stream()
                .flatMap(EffectWord::within)
                .anyMatch(effect -> effect.kind() instanceof NestedEffects.ForOthers
                        || effect.kind() instanceof NestedEffects.ForOneOther);
    }

    /** With this in the blank <code>{subject}</code>: the item, person or topic that it concerns. */
    public final SkillMove about(String subject) {
        return Blanks.of(SUBJECT, Names.checked("a subject", subject)).fill(this);
    }

    @Value.Check
    void check() {
        Names.checked("a move's name", name());
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": " + text().replace("\n", "\n  "));
    }

    /** Sets the attributes one by one, as when loading a saved game. */
    public static final class Builder extends ImmutableSkillMove.Builder {
        public Builder() {}
    }
}
