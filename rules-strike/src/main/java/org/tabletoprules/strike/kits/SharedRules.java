package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.RollFacts.rolling;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;

import java.util.stream.Stream;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.StrikeCondition;

/** Shapes that several Advances share. */
final class SharedRules {
    private static final String ADVISED = "craving advice";

    private SharedRules() {}

    /** On a Success with a Bonus, and so not on a Twist that Master adds one to. */
    static SkillEffect withBonus(SkillEffect effect) {
        return effect.on(BONUS).on(SUCCESS);
    }

    /** On a Success with no Bonus. */
    static SkillEffect plain(SkillEffect effect) {
        return effect.on(SUCCESS).unless(BONUS);
    }

    /** So many of one list with a Bonus, on a Success without one, and on a Twist. */
    static SkillEffect picks(int onBonus, int onSuccess, int onTwist, SkillEffect... options) {
        SkillEffect won = onBonus == onSuccess
                ? pick(onSuccess, options).on(SUCCESS)
                : all(withBonus(pick(onBonus, options)), plain(pick(onSuccess, options)));
        return onTwist == 0 ? won : all(won, pick(onTwist, options).on(TWIST));
    }

    static SkillEffect favor(String owedTo) {
        return gain(Liability.favor(owedTo));
    }

    static SkillEffect flaw(String thing) {
        return gain(Liability.flaw(thing));
    }

    /** Action Points for rolling a Success with Disadvantage from one of these sources, even if Advantage cancelled it. */
    static SkillEdge despiteDisadvantage(String name, int points, String source, String... others) {
        return reward(name)
                .on(despite(source), Stream.of(others).map(RollFacts::despite).toArray(RollFact[]::new))
                .on(DISADVANTAGE)
                .on(SUCCESS)
                .earningActionPoints(points);
    }

    static SkillEdge unlocking(String name, String skill) {
        return access(name)
                .on(rolling(skill))
                .describedAs("You may roll the Restricted Skill " + skill + ", Unskilled until you learn it.");
    }

    static SkillEdge threeDiceAfterLink(String name, String topic) {
        // An edge is used once a roll, by name, and this roll may have had the three dice itself.
        return reward(name + " set-up")
                .on(topic)
                .on(LINKED)
                .on(SUCCESS)
                .then(forLinked(nextRoll(bestOfThree(name).on("{link}"))))
                .describedAs("When you use the \"" + topic
                        + "\" in a Linked Roll and succeed, the roll that it sets up is the best of three dice.");
    }

    static SkillEdge followingCravingAdvice() {
        return advantage("I Must Have It")
                .on("the way to get it")
                .on(having(ADVISED))
                .describedAs("After a Success, you have Advantage for as long as you follow \"the way to get it\".");
    }

    static SkillEffect craving() {
        return all(
                note("You keep calm, and the GM tells you how best to get it", remember(ADVISED, 1))
                        .on(SUCCESS),
                note("You grab for it in plain view").on(TWIST),
                note(
                                "Until it is yours, you think of nothing else while it is near",
                                gain(StrikeCondition.minor("Obsessed")
                                        .limitedTo("anything else")
                                        .withRemedy(ConditionRemedy.POSSESSION)))
                        .on(COST),
                pick(
                                1,
                                note("Who would help", note("The GM names someone who asks nothing for it")),
                                note("How to keep it", note("The GM says how to hide and guard it")),
                                note("Who to frame", note("The GM names a rival for it, and how to blame them")))
                        .on(BONUS));
    }
}
