package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** A {@link SkillMove} with no Skill Roll, whose trigger has been declared. It ends as "done". */
@Value.Immutable
public abstract sealed class DeclaredMove extends SkillScene permits ImmutableDeclaredMove {
    DeclaredMove() {}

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

    public final DeclaredMove withOther(Standing other) {
        return ImmutableDeclaredMove.builder().from(this).addOthers(other).build();
    }

    @Override
    public final ImmutableList<Standing> people() {
        return sides().get(0).people();
    }

    @Override
    @Value.Lazy
    ImmutableList<SkillAttempt> sides() {
        return ImmutableList.of(ImmutableSkillAttempt.builder()
                .roller(person())
                .task(SkillTask.of(move().name()))
                .others(others())
                .build());
    }

    @Override
    final void begin(SkillTable table) {
        if (person().vitality() != Vitality.ACTIVE) {
            throw new RulesException(person().name() + " is " + person().vitality() + " and cannot act");
        }
        SkillTask task = table.attempt(0).task();
        move().checkOpenTo(person(), task, others());
        table.decide("done", true);
        new EffectSteps.Aim(move().id(), 0, person().name(), person().name(), task).then(table, move().effects());
    }

    @Override
    final SkillRoll dice(SkillTable table, int side) {
        throw new IllegalStateException("a declared move has no Skill Roll");
    }

    @Override
    final void read(SkillTable table, int side, SkillScore score) {
        throw new IllegalStateException("a declared move has no Skill Roll");
    }

    @Value.Check
    void check() {
        if (move().isRolled()) {
            throw new RulesException(move().name() + " is a roll, and needs a Skill");
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(person().name() + " declares " + move());
    }
}
