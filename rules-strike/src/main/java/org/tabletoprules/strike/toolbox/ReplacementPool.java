package org.tabletoprules.strike.toolbox;

import com.google.common.collect.ImmutableSet;
import java.util.Set;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SheetNames;

/** What one player of Dangerous Delves has taught the young folk of the town, for their next character to start with. */
@Value.Immutable
public abstract sealed class ReplacementPool permits ImmutableReplacementPool {

    ReplacementPool() {}

    /** With no experience and no Skills. */
    public static ReplacementPool empty() {
        return of(0, ImmutableSet.of());
    }

    /** As it was noted down. Refused if the experience is negative. */
    public static ReplacementPool of(int experience, Set<String> skills) {
        return ImmutableReplacementPool.of(experience, ImmutableSet.copyOf(skills));
    }

    /** What the next character starts with. */
    @Value.Parameter
    public abstract int experience();

    /** Those that the next character may pick from. */
    @Value.Parameter
    public abstract ImmutableSet<String> skills();

    /** The pool and the teacher after a unit of downtime. */
    @Value.Immutable
    public abstract static sealed class Training permits ImmutableTraining {

        Training() {}

        @Value.Parameter
        public abstract ReplacementPool pool();

        @Value.Parameter
        public abstract StrikeCharacter teacher();

        @Override
        public final String toString() {
            return Wording.fitted(teacher().name() + " has trained replacements to " + pool());
        }
    }

    @Value.Check
    void check() {
        Require.within("experience", experience(), 0, Integer.MAX_VALUE);
    }

    /** Adds the Skill and the teacher's level, up to the teacher's own experience. */
    public final Training trainedBy(StrikeCharacter teacher, String skill) {
        Standing own = teacher.baseStanding();
        Require.that(
                !own.tierIn(skill).isUntrained(),
                teacher.name() + " is not Skilled in " + Names.checked("a Skill", skill));
        int banked = Math.min(
                experience() + teacher.level(), Math.max(experience(), own.tokensOf(DangerousDelves.EXPERIENCE)));
        return ImmutableTraining.of(
                ImmutableReplacementPool.of(banked, SheetNames.plus(skills(), Wording.oneLine(skill))),
                teacher.change(now -> now.spendTokens(DelveMoves.DOWNTIME, 1)));
    }

    /** A new character with the pool's experience, and up to one of its Skills for each level beyond the first. */
    public final StrikeCharacter start(StrikeCharacter recruit, String... picks) {
        Require.within(
                "the number of Skills from the pool", picks.length, 0, DangerousDelves.levelFor(experience()) - 1);
        String[] taught = Stream.of(picks)
                .map(pick -> SheetNames.lookUp("Skill in the pool", skills(), pick))
                .toArray(String[]::new);
        return DangerousDelves.earn(DangerousDelves.join(recruit), experience()).change(now -> now.withSkills(taught));
    }

    @Override
    public final String toString() {
        return Wording.fitted(experience() + " XP and " + (skills().isEmpty() ? "no Skills" : Wording.list(skills())));
    }
}
