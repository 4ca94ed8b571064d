package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;

/**
 * One thing that a {@link SkillMove} or a {@link SkillEdge} does to someone, made with {@link SkillEffects}. Its words
 * may hold blanks such as <code>{subject}</code>.
 */
@Value.Immutable
public abstract sealed class SkillEffect permits ImmutableSkillEffect {
    SkillEffect() {}

    /** The stable id of what it does, such as {@code tokens}. */
    public abstract String kind();

    /** Its line of text, kind of token or topic. */
    @Value.Default
    public String text() {
        return "";
    }

    /** A second kind of token. */
    @Value.Default
    public String source() {
        return "";
    }

    /** Its count, change or rank. */
    @Value.Default
    public int number() {
        return 0;
    }

    /** What it gives or takes away. */
    public abstract Optional<StrikeCost> cost();

    /** What it sets up for the next roll. */
    public abstract Optional<SkillEdge> edge();

    /** What it groups, its options, or the rows of its die from 1 up. */
    public abstract ImmutableList<SkillEffect> parts();

    /** When it applies; see {@link #on} and {@link #unless}. */
    @Value.Default
    public RollGuard guard() {
        return RollGuard.ALWAYS;
    }

    /** Only when one of these holds as well; see {@link RollGuard}. */
    public final SkillEffect on(String fact, String... alternatives) {
        return new Builder()
                .from(this)
                .guard(guard().needing(fact, alternatives))
                .build();
    }

    /** Not when any of these holds. */
    public final SkillEffect unless(String fact, String... others) {
        return new Builder().from(this).guard(guard().barring(fact, others)).build();
    }

    final boolean is(String... kinds) {
        return List.of(kinds).contains(kind());
    }

    /** It, and all inside it. */
    final Stream<SkillEffect> flattened() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(SkillEffect::flattened));
    }

    final SkillEffect filled(Blanks blanks) {
        return new Builder()
                .from(this)
                .text(blanks.fill(text()))
                .source(blanks.fill(source()))
                .cost(cost().map(blanks::fill))
                .edge(edge().map(edge -> edge.filled(blanks)))
                .parts(Lists.transform(parts(), part -> part.filled(blanks)))
                .guard(guard().filled(blanks))
                .build();
    }

    @Value.Check
    void check() {
        EffectKinds.check(this);
    }

    @Override
    public final String toString() {
        String when = guard().toString();
        return Wording.fitted((when.isEmpty() ? "" : when + ": ") + EffectKinds.describe(this));
    }

    /** Sets the attributes one by one, as when loading a saved game. */
    public static final class Builder extends ImmutableSkillEffect.Builder {
        public Builder() {}
    }
}
