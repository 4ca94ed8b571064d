package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillTask;

/**
 * Something that a member can try with a Skill Roll in place of an action, still giving +1A or +1D. With effects, it is
 * a win condition or a way to remove a trait.
 *
 * <pre>
 * SecondaryGoal.of("Hack the Vault", SkillTask.of("Hacking")).oneShot()
 *         .withOnSuccess(ConflictEffects.victory()).withOnTwist(ConflictEffects.defense(2).onOpponent())
 * </pre>
 */
@Value.Immutable
public abstract sealed class SecondaryGoal permits ImmutableSecondaryGoal {
    SecondaryGoal() {}

    /** One that is tried by rolling for the task, and has no effects yet. A blank name is refused. */
    public static SecondaryGoal of(String name, SkillTask task) {
        return ImmutableSecondaryGoal.builder()
                .name(Names.checked("the name of a secondary goal", name))
                .task(task)
                .build();
    }

    public abstract String name();

    public final String id() {
        return Catalogue.idFor(name());
    }

    public abstract SkillTask task();

    /** They last for the rest of the conflict, unless they are narrowed to some rounds. */
    public abstract ImmutableList<ConflictEffect> onSuccess();

    public abstract ImmutableList<ConflictEffect> onTwist();

    /** Whether a Twist closes it too. A Success always does. */
    @Value.Default
    public boolean isOneShot() {
        return false;
    }

    /**
     * With these in place of any earlier ones. They last for the rest of the conflict, unless they are narrowed to some
     * rounds.
     */
    public abstract SecondaryGoal withOnSuccess(ConflictEffect... effects);

    public abstract SecondaryGoal withOnTwist(ConflictEffect... effects);

    public final SecondaryGoal oneShot() {
        return ImmutableSecondaryGoal.builder().from(this).isOneShot(true).build();
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + " (" + task()
                + (onSuccess().isEmpty() ? "" : "; Success: " + Wording.list(onSuccess()))
                + (onTwist().isEmpty() ? "" : "; Twist: " + Wording.list(onTwist()))
                + (isOneShot() ? "; one shot)" : ")"));
    }
}
