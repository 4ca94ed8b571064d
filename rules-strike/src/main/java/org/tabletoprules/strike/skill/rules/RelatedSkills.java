package org.tabletoprules.strike.skill.rules;

import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;

/** The Skills that a person can use as Related ones: all that they are trained in, but that of their task. */
public record RelatedSkills(Standing person, Optional<SkillTask> task) {
    public List<String> names() {
        return person.skills().keySet().stream()
                .filter(skill -> !Learning.tier(person, skill).isUntrained()
                        && task.stream().noneMatch(own -> Names.same(skill, own.skill())))
                .toList();
    }

    /** With the check that a use of this one marks under natural advancement. Any other name is refused. */
    public Standing afterUsing(String skill) {
        String known = SheetNames.lookUp("Related Skill of " + person.name(), names(), skill);
        return person.follows(StrikeHouseRule.NATURAL_ADVANCEMENT)
                ? Tokens.plus(person, StrikeTokens.skillChecks(known), 1)
                : person;
    }
}
