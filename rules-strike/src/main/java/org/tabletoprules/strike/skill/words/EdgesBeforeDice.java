package org.tabletoprules.strike.skill.words;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.SheetNames;

/** The edges that are used before the dice, or in their place. */
public final class EdgesBeforeDice {
    private EdgesBeforeDice() {}

    @Word(id = "advantage", doc = "Gives Advantage.")
    @Reads(phrase = "Advantage", action = "have Advantage")
    public record Advantage() implements EdgeWord.BetterDice {
        @Override
        public SkillRoll change(SkillRoll roll) {
            return roll.withAdvantage();
        }
    }

    @Word(id = "best-of-three", doc = "Gives Advantage that takes the best of three dice.")
    @Reads(phrase = "the best of three dice", action = "roll three dice, keeping the best")
    public record BestOfThree() implements EdgeWord.BetterDice {
        @Override
        public SkillRoll change(SkillRoll roll) {
            return roll.withBestOfThree();
        }
    }

    @Word(
            id = "automatic",
            doc = "This outcome, without dice. Lost Confidence in any of its subjects bars it, as it does a Trick.")
    @Reads(phrase = "%s without rolling")
    public record Automatic(
            @Key("outcome") SkillOutcome outcome,
            @Key(value = "subjects", names = "topic") ImmutableSet<String> abilities)
            implements EdgeWord.Offered, EdgeWord.Unopposed {
        public static Automatic of(SkillTrick trick) {
            return new Automatic(
                    SkillOutcome.SUCCESS_WITH_BONUS, SheetNames.lower("an ability", trick.skill(), trick.name()));
        }

        public boolean isBarredFor(Standing roller) {
            return roller.conditions().stream()
                    .anyMatch(held -> held.remedy().equals(ConditionRemedy.SUCCESS)
                            && abilities.stream().map(SkillTask::of).anyMatch(held::hinders)
                            && !new Recovery(roller).isSuspended(held));
        }

        @Override
        public String action() {
            return "take " + (outcome == SkillOutcome.SOMETHING_AWFUL ? "" : "a ") + outcome + " without rolling";
        }
    }

    @Word(id = "six", doc = "A 6 without dice, which can teach.")
    @Reads(phrase = "a 6 without rolling", action = "take a 6 without rolling")
    public record Six() implements EdgeWord.Offered, EdgeWord.Unopposed {}

    @Word(id = "dare", doc = "The opponent has Advantage.")
    @Reads(phrase = "the opponent has Advantage", action = "give your opponent Advantage")
    public record Dare() implements EdgeWord.Offered {
        @Override
        public boolean worksIn(boolean opposedRoll) {
            return opposedRoll;
        }

        @Override
        public SkillRoll changeOpposing(SkillRoll roll) {
            return roll.withAdvantage();
        }
    }

    @Word(id = "cancel", doc = "Cancels a Disadvantage that has only one source.")
    @Reads(phrase = "cancel one Disadvantage", action = "cancel a Disadvantage that has only one source")
    public record Cancel() implements EdgeWord.Offered {
        @Override
        public boolean helps(SkillRoll roll, long sourcesOfDisadvantage) {
            return roll.hasDisadvantage() && sourcesOfDisadvantage <= 1;
        }

        @Override
        public SkillRoll change(SkillRoll roll) {
            return roll.withoutDisadvantage();
        }
    }

    @Word(id = "coin", doc = "A coin, on which 2 is heads and gives Advantage.")
    @Reads(phrase = "Advantage on heads", action = "flip a coin, and have Advantage on heads")
    public record Coin() implements EdgeWord {}

    @Word(id = "trick-fuel", doc = "Pays for any Trick that fits the task.")
    @Reads(phrase = "a Trick with no Action Point", action = "use a Trick without paying an Action Point")
    public record TrickFuel() implements EdgeWord.Unopposed {}

    @Word(id = "foresight", doc = "Shows the outcome of anyone's roll, which is then kept or abandoned.")
    @Reads(
            phrase = "see the outcome, then keep it or do something else",
            action = "see how a roll turns out, and say whether it stands or something else is tried")
    public record Foresight() implements EdgeWord {}
}
