package org.tabletoprules.strike.skill;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;

/** What one character's dice came to, with any help. */
@Value.Immutable
public abstract sealed class SkillScore permits ImmutableSkillScore {
    SkillScore() {}

    /** Helpers go by their place in {@link SkillRoll#helpers}, from 0. */
    public static SkillScore of(int total, boolean mayLearn, Iterable<Integer> helpersWhoMayLearn) {
        return ImmutableSkillScore.of(total, mayLearn, helpersWhoMayLearn);
    }

    /** From 1 to 6, or up to 12 where two dice are rolled. */
    @Value.Parameter
    public abstract int total();

    /** Whether the natural faces let the character learn the Skill: a 6 on one die, or 6 and 5 or better on two. */
    @Value.Parameter
    public abstract boolean mayLearn();

    /** The helpers whose own faces let them learn, by their place in {@link SkillRoll#helpers}, from 0. */
    @Value.Parameter
    public abstract ImmutableSet<Integer> helpersWhoMayLearn();

    @Override
    public final String toString() {
        return total()
                + (mayLearn() ? ", may learn" : "")
                + helpersWhoMayLearn().stream()
                        .map(helper -> ", helper " + (helper + 1) + " may learn")
                        .collect(joining());
    }

    @Value.Check
    void check() {
        Require.that(Iterables.all(helpersWhoMayLearn(), place -> place >= 0), "a helper's place cannot be negative");
    }
}
