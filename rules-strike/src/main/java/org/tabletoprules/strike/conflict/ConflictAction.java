package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.conflict.words.Timing;

/** What a member does in a round: one of {@link ConflictActions}, or your own, which a trait grants. */
@Value.Immutable
public abstract sealed class ConflictAction permits ImmutableConflictAction {
    /** Which score an action belongs to, and so which an odd Major Condition lowers. */
    public enum Type {
        ADVANCING,
        DEFENSIVE;

        @Override
        public String toString() {
            return Wording.capitalised(Wording.words(this));
        }
    }

    ConflictAction() {}

    /** A blank name is refused, and so is an effect that belongs in a trait. */
    public static ConflictAction of(String name, Type type, ConflictEffect... effects) {
        return ImmutableConflictAction.builder()
                .name(Names.checked("the name of an action", name))
                .type(type)
                .addEffects(effects)
                .build();
    }

    public abstract String name();

    @Value.Lazy
    public String id() {
        return Catalogue.idFor(name());
    }

    public abstract Type type();

    public abstract ImmutableList<ConflictEffect> effects();

    /** A Basic action needs no Skill, and any number of members may take it. */
    @Value.Default
    public boolean isBasic() {
        return false;
    }

    @Value.Default
    public boolean isOncePerMember() {
        return false;
    }

    @Value.Default
    public int actionPointCost() {
        return 0;
    }

    /** The id under which it counts towards the limit of two members on an action. */
    @Value.Default
    public String countsAs() {
        return Catalogue.idFor(name());
    }

    /** See {@link #isBasic}. */
    public final ConflictAction basic() {
        return changed().isBasic(true).build();
    }

    /** Each member may take it once in a conflict. */
    public final ConflictAction oncePerMember() {
        return changed().isOncePerMember(true).build();
    }

    /** From 0 to 1,000. */
    public abstract ConflictAction withActionPointCost(int points);

    /** This action under another name and with more effects. The two share the limit of two members. */
    public final ConflictAction improved(String name, ConflictEffect... effects) {
        return changed()
                .name(Names.checked("the name of an action", name))
                .addEffects(effects)
                .summary("")
                .build();
    }

    /** Its rules in an author's words, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** With this {@link #summary}. */
    public final ConflictAction describedAs(String summary) {
        return changed().summary(Wording.oneLine(summary)).build();
    }

    /** Its reference card: the {@link #summary}, or else sentences made from its effects. */
    public final String text() {
        return summary().isEmpty() ? ConflictText.of(this) : summary();
    }

    private String brief() {
        return Wording.fitted(Wording.list(effects())
                + (isOncePerMember() ? ", once per member" : "")
                + (actionPointCost() > 0 ? ", for " + actionPointCost() + " AP" : ""));
    }

    private ImmutableConflictAction.Builder changed() {
        return ImmutableConflictAction.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within("an action's cost in Action Points", actionPointCost(), 0, ConflictRules.LARGEST);
        for (ConflictEffect effect : effects()) {
            Require.that(
                    effect.timing() != Timing.STANDING && effect.actionType().isEmpty(),
                    "\"" + effect + "\" belongs in a trait, not in an action");
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + (effects().isEmpty() ? "" : " (" + brief() + ")"));
    }
}
