package org.tabletoprules.strike.gm;

import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

/** What it takes to get someone to do something, hardest first; see {@link NpcDisposition#askedFor}. */
public enum Persuasion {
    IMPOSSIBLE,
    DISADVANTAGE,
    PLAIN,
    ADVANTAGE,
    AUTOMATIC;

    private static final String SOURCE = "disposition";

    /** False if the request is impossible or automatic. */
    public boolean needsRoll() {
        return this != IMPOSSIBLE && this != AUTOMATIC;
    }

    /** The task as a social one, with this edge. Refused if there is nothing to roll. */
    public SkillTask applyTo(SkillTask task) {
        return switch (this) {
            case DISADVANTAGE -> task.social().withDisadvantage(SOURCE);
            case PLAIN -> task.social();
            case ADVANTAGE -> task.social().withAdvantage(SOURCE);
            case IMPOSSIBLE, AUTOMATIC -> throw new RulesException("there is nothing to roll: this request is " + this);
        };
    }

    /** Whether they agree when this person asks. It draws no dice unless it {@link #needsRoll}. */
    public Roll<Boolean> succeeds(Standing asker, SkillTask task) {
        return needsRoll()
                ? SkillAttempt.of(asker, applyTo(task)).played().map(SkillPlay::isSuccess)
                : Roll.constant(this == AUTOMATIC);
    }

    @Override
    public String toString() {
        return Wording.words(this);
    }
}
