package org.tabletoprules.strike.skill;

import org.tabletoprules.core.text.Wording;

/** Someone who helps or hinders a roll, and how. */
public record SkillHelper(Standing person, SkillTask task) {
    @Override
    public String toString() {
        return Wording.fitted(person.name() + " with " + task);
    }
}
