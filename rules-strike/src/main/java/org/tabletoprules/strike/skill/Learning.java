package org.tabletoprules.strike.skill;

import java.util.Map;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/** When dice teach a Skill, and what that does to the sheet. */
final class Learning {
    private Learning() {}

    static boolean isOffered(Standing learner, SkillTask task, SkillDice dice, SkillScore score) {
        if (!isPossible(learner, task)) {
            return false;
        }
        if (dice == SkillDice.TWO && score.total() >= 12 && learner.follows(StrikeHouseRule.NO_LEARNING_ON_TWELVE)) {
            return false;
        }
        if (learner.follows(StrikeHouseRule.LEARNING_READS_THE_TOTAL)) {
            return score.total() >= (dice == SkillDice.ONE ? SkillDice.SIDES : TwoDiceOutcome.LEAST_FOR_SUCCESS);
        }
        return score.mayLearn();
    }

    static boolean isPossible(Standing learner, SkillTask task) {
        return task.teaches()
                && learner.tierIn(task.skill()).isUntrained()
                && !learner.follows(StrikeHouseRule.SIMPLER_LEARNING);
    }

    /** The slowest Aptitude that the task involves banks the 6, until there are enough. */
    static Standing byDice(Standing learner, SkillTask task) {
        if (!isPossible(learner, task)) {
            return learner;
        }
        return learner.aptitudes().entrySet().stream()
                .filter(aptitude -> task.involves(aptitude.getKey()))
                .max(Map.Entry.comparingByValue())
                .map(aptitude -> {
                    String points = aptitude.getKey() + " aptitude";
                    int needed = aptitude.getValue() - 1;
                    return learner.tokensOf(points) < needed
                            ? learner.plusTokens(points, 1)
                            : learner.spendTokens(points, needed).learn(task.skill());
                })
                .orElseGet(() -> learner.learn(task.skill()));
    }

    static Standing practised(Standing learner, String skill) {
        if (learner.follows(StrikeHouseRule.LEARNING_BY_LEVEL)) {
            throw new RulesException("under " + StrikeHouseRule.LEARNING_BY_LEVEL + " a Skill comes with each level");
        }
        if (Words.find(learner.practised(), skill).isEmpty()
                || !learner.tierIn(skill).isUntrained()) {
            throw new RulesException(Wording.fitted(learner.name() + " has not rolled " + Wording.oneLine(skill)
                    + " Unskilled this session under Simpler Learning"));
        }
        return learner.useOncePerSession("learning").learn(skill);
    }
}
