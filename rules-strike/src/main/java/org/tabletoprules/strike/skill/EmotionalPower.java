package org.tabletoprules.strike.skill;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * An Emotional Power, such as Faith. It rerolls low dice on the tasks that it touches, is hard to resist, and grows
 * with both until, at 6, it gives one last Success and is gone.
 *
 * @param topics the Skills or other topics of the tasks that it makes more reliable, in lower case
 * @param checks marks towards the next rating
 */
public record EmotionalPower(String name, ImmutableSet<String> topics, int rating, int checks) {
    private static final int HIGHEST = 6;

    public EmotionalPower {
        name = Names.checked("an Emotional Power's name", name);
        topics = topics.stream().map(SheetNames::lower).collect(toImmutableSet());
        Require.within("an Emotional Power's rating", rating, 1, HIGHEST);
        Require.within("the number of checks at rating " + rating, checks, 0, rating - 1);
    }

    /** At rating 1. */
    public static EmotionalPower of(String name, String topic, String... others) {
        return new EmotionalPower(name, SheetNames.lower("a topic", topic, others), 1, 0);
    }

    /** With no checks. */
    public EmotionalPower withRating(int rating) {
        return new EmotionalPower(name, topics, rating, 0);
    }

    /** With one more check. As many checks as the rating raise it by 1. */
    public EmotionalPower plusCheck() {
        if (isOverwhelming()) {
            return this;
        }
        return checks + 1 == rating ? withRating(rating + 1) : new EmotionalPower(name, topics, rating, checks + 1);
    }

    /** Whether it has reached 6, and must soon be let go. */
    public boolean isOverwhelming() {
        return rating == HIGHEST;
    }

    Roll<StandingResult> resistedBy(Standing holder) {
        SkillRoll roll = SkillRoll.skilled().withMajorConditions(holder.majorConditions());
        boolean isStrained = new Recovery(holder)
                .withoutIgnored().conditions().stream()
                        .anyMatch(held -> held.remedy().equals(ConditionRemedy.LETTING_GO));
        return (isStrained ? roll.withDisadvantage() : roll)
                .score()
                .map(score -> score.total() > rating
                        ? new StandingResult(true, holder)
                        : new StandingResult(false, holder.withEmotionalPower(plusCheck())));
    }

    @Override
    public String toString() {
        return name + " " + rating + (checks == 0 ? "" : " (" + Wording.counted(checks, "check") + ")");
    }
}
