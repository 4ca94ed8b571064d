package org.tabletoprules.strike.skill.rules;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.strike.skill.SkillScore;

/**
 * What one character's own dice came to, with all that any rule reads from them.
 *
 * @param total after Major Conditions
 * @param natural the kept dice before any modifier
 */
public record OwnDice(int total, int natural, boolean mayLearn, boolean showsSix) {
    /** For dice of which only the score was kept. */
    public static OwnDice of(SkillScore score) {
        return new OwnDice(score.total(), score.total(), score.mayLearn(), score.mayLearn());
    }

    public OwnDice withTotal(int changed) {
        return new OwnDice(changed, natural, mayLearn, showsSix);
    }

    @Override
    public String toString() {
        return score().toString();
    }

    public SkillScore score() {
        return SkillScore.of(total, mayLearn, ImmutableSet.of());
    }
}
