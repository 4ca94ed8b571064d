package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.words.Situation;

/** A player character as they enter a conflict. {@link TeamConflict#standings} hands them back. */
@Value.Immutable
public abstract sealed class ConflictMember permits ImmutableConflictMember {
    ConflictMember() {}

    /** Someone who always finds a fitting Skill, and all of whose Conditions are relevant. */
    public static ConflictMember of(Standing standing) {
        return ImmutableConflictMember.builder().standing(standing).build();
    }

    /** Someone whose task says whether they are Skilled, and which Minor Conditions and Flaws are relevant. */
    public static ConflictMember of(Standing standing, SkillTask task) {
        return of(standing).withTask(task);
    }

    /** Someone with a fitting Skill, no Conditions and no Action Points. */
    public static ConflictMember skilled(String name) {
        return of(Standing.of(name).withActionPoints(0));
    }

    /** Someone with no Skills, no Conditions and no Action Points. */
    public static ConflictMember unskilled(String name) {
        return ImmutableConflictMember.builder()
                .from(skilled(name))
                .findsSkill(false)
                .build();
    }

    public abstract Standing standing();

    /** What they do, until {@link ConflictCommands.UseSkill} changes it. */
    public abstract Optional<SkillTask> task();

    /** Whether they count as Skilled while they have no task. */
    @Value.Default
    public boolean findsSkill() {
        return true;
    }

    /** Whether they have a Related Skill, and so can spend an Action Point for +2. */
    @Value.Default
    public boolean hasRelatedSkill() {
        return true;
    }

    /** The Conditions and Flaws that do not count in this conflict. */
    public abstract ImmutableList<StrikeCost> ignored();

    public abstract ConflictMember withStanding(Standing standing);

    /** The task then says whether they are Skilled, and which Conditions and Flaws are relevant. */
    public abstract ConflictMember withTask(SkillTask task);

    public final ConflictMember withoutRelatedSkill() {
        return ImmutableConflictMember.builder()
                .from(this)
                .hasRelatedSkill(false)
                .build();
    }

    /** For one that is not relevant here, or that an Advance sets aside. It is still held afterwards. */
    public final ConflictMember ignoring(StrikeCost cost) {
        return ImmutableConflictMember.builder().from(this).addIgnored(cost).build();
    }

    public final String name() {
        return standing().name();
    }

    public final boolean isSkilled() {
        return task().map(task -> !new Situation(standing(), task).tier().isUntrained())
                .orElse(findsSkill());
    }

    /** As the conflict sees them, without what is {@link #ignored}. */
    public final Standing counted() {
        Standing counted = standing();
        for (StrikeCost cost : ignored()) {
            counted = new HeldCosts(counted).minus(cost);
        }
        return counted;
    }

    /** Those that count in this conflict. */
    public final int minorConditions() {
        return task().map(task -> new Situation(counted(), task).lastingHindrances())
                .orElseGet(() -> (int) counted().minorConditions().stream()
                        .filter(held -> !new Situation(counted(), SkillTask.of("Team Conflict")).ignores(held))
                        .count());
    }

    /** Those that count in this conflict. */
    public final int majorConditions() {
        return task().map(task -> new Situation(counted(), task).majors())
                .orElseGet(() -> counted().majorConditions());
    }

    /** What they roll to prepare, or for a secondary goal. */
    public final SkillRoll roll() {
        return task().map(task -> new Situation(counted(), task).roll()).orElseGet(() -> {
            SkillRoll roll = (findsSkill() ? SkillRoll.skilled() : SkillRoll.unskilled())
                    .withTables(standing().tables())
                    .withMajorConditions(majorConditions());
            return minorConditions() > 0 ? roll.withDisadvantage() : roll;
        });
    }

    @Override
    public final String toString() {
        return name() + (isSkilled() ? "" : " (Unskilled)");
    }
}
