package org.tabletoprules.strike.skill.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** When dice teach a Skill, and what that does to the sheet. */
public final class Learning {
    private Learning() {}

    public static SkillTier tier(Standing person, String skill) {
        return Names.find(person.skills().keySet(), skill)
                .map(person.skills()::get)
                .orElse(person.follows(StrikeHouseRule.SKILL_TIERS) ? SkillTier.NO_SKILL : SkillTier.UNSKILLED);
    }

    public static Standing atTier(Standing person, String skill, SkillTier tier) {
        Map<String, SkillTier> skills = new LinkedHashMap<>(person.skills());
        skills.put(Names.find(skills.keySet(), skill).orElse(Names.checked("a Skill", skill)), tier);
        return new Standing.Builder().from(person).skills(skills).build();
    }

    public static Standing oneTier(Standing learner, String skill) {
        SkillTier tier = tier(learner, skill);
        return tier.isUntrained()
                ? atTier(learner, skill, tier == SkillTier.NO_SKILL ? SkillTier.UNSKILLED : SkillTier.SKILLED)
                : learner;
    }

    static boolean isPractice(Standing learner, SkillTask task) {
        return learner.follows(StrikeHouseRule.SIMPLER_LEARNING)
                && task.teaches()
                && tier(learner, task.skill()).isUntrained();
    }

    public static boolean isOffered(Standing learner, SkillTask task, SkillDice dice, SkillScore score) {
        if (!isPossible(learner, task)) {
            return false;
        }
        if (dice == SkillDice.TWO && score.total() >= 12 && learner.follows(StrikeHouseRule.NO_LEARNING_ON_TWELVE)) {
            return false;
        }
        if (learner.follows(StrikeHouseRule.LEARNING_READS_THE_TOTAL)) {
            return score.total() >= (dice == SkillDice.ONE ? SkillDice.SIDES : SkillDice.LEAST_FOR_SUCCESS);
        }
        return score.mayLearn();
    }

    public static boolean isPossible(Standing learner, SkillTask task) {
        return task.teaches()
                && tier(learner, task.skill()).isUntrained()
                && !learner.follows(StrikeHouseRule.SIMPLER_LEARNING);
    }

    /** The slowest Aptitude that the task involves banks the 6, until there are enough. */
    public static Standing byDice(Standing learner, SkillTask task) {
        if (!isPossible(learner, task)) {
            return learner;
        }
        return learner.aptitudes().entrySet().stream()
                .filter(aptitude -> task.involves(aptitude.getKey()))
                .max(Map.Entry.comparingByValue())
                .map(aptitude -> {
                    String points = aptitude.getKey() + " aptitude";
                    int needed = aptitude.getValue() - 1;
                    return Tokens.count(learner, points) < needed
                            ? Tokens.plus(learner, points, 1)
                            : oneTier(Tokens.plus(learner, points, -needed), task.skill());
                })
                .orElseGet(() -> oneTier(learner, task.skill()));
    }

    public static Standing practised(Standing learner, String skill) {
        Require.that(
                !learner.follows(StrikeHouseRule.LEARNING_BY_LEVEL),
                "under " + StrikeHouseRule.LEARNING_BY_LEVEL + " a Skill comes with each level");
        Require.that(
                Names.find(learner.practised(), skill).isPresent()
                        && tier(learner, skill).isUntrained(),
                learner.name() + " has not rolled " + Wording.oneLine(skill)
                        + " Unskilled this session under Simpler Learning");
        return oneTier(Sessions.using(learner, "learning"), skill);
    }
}
