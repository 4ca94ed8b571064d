package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.engine.DeclaredScene;
import org.tabletoprules.strike.skill.engine.Scene;

/** A {@link SkillMove} with no Skill Roll, whose trigger has been declared. It ends as "done". */
@Value.Immutable
public abstract sealed class DeclaredMove extends SkillScene permits ImmutableDeclaredMove {
    DeclaredMove() {}

    /** A move that needs a Skill Roll is refused: give that to {@link SkillAttempt#following}. */
    public static DeclaredMove of(Standing person, SkillMove move) {
        return ImmutableDeclaredMove.builder().person(person).move(move).build();
    }

    public abstract Standing person();

    public abstract SkillMove move();

    /** Those it is aimed at. */
    public abstract ImmutableList<Standing> others();

    /** See {@link SkillMove#about}. */
    public final DeclaredMove about(String subject) {
        return ImmutableDeclaredMove.builder()
                .from(this)
                .move(move().about(subject))
                .build();
    }

    /** Aimed at this person as well. */
    public final DeclaredMove withOther(Standing other) {
        return ImmutableDeclaredMove.builder().from(this).addOthers(other).build();
    }

    @Override
    @Value.Lazy
    Scene rules() {
        return new DeclaredScene(
                ImmutableSkillAttempt.builder()
                        .roller(person())
                        .task(SkillTask.of(move().name()))
                        .others(others())
                        .build()
                        .side(),
                move());
    }

    @Value.Check
    void check() {
        Require.that(!move().isRolled(), move().name() + " is a roll, and needs a Skill");
    }

    @Override
    public final String toString() {
        return Wording.fitted(person().name() + " declares " + move().name());
    }
}
