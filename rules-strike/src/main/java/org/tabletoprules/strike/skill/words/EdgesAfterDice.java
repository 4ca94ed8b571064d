package org.tabletoprules.strike.skill.words;

import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.rules.SkillDice;

/** The edges that are used once the dice are in. */
public final class EdgesAfterDice {
    private EdgesAfterDice() {}

    @Word(id = "twist-reroll", doc = "Rerolls a Twist, and keeps the second roll.")
    @Reads(phrase = "reroll a Twist", action = "reroll a Twist, and keep the second roll")
    public record TwistReroll() implements EdgeWord.Reroll, EdgeWord.Unopposed {
        @Override
        public boolean covers(int total, SkillDice dice, boolean isTwist) {
            return isTwist;
        }

        @Override
        public boolean keepsSecond(int first, int second) {
            return true;
        }
    }

    @Word(id = "low-reroll", doc = "Rerolls a result between two faces, and keeps the better.")
    public record LowReroll(
            @Key(value = "face", orElse = "1") int highest,
            @Key(value = "lowestFace", orElse = "1") int lowest) implements EdgeWord.Reroll {
        public LowReroll {
            Require.within("an edge's face", highest, 1, SkillDice.SIDES);
            Require.within("an edge's lowest face", lowest, 1, highest);
        }

        @Override
        public String phrase() {
            return "reroll " + (lowest > 1 ? lowest + " to " + highest : highest + " or less") + " and keep the better";
        }

        @Override
        public String action() {
            return "reroll a result of "
                    + (lowest > 1 ? lowest + " to " + highest : highest + (highest == 1 ? "" : " or less"))
                    + ", and keep the better";
        }

        @Override
        public boolean covers(int total, SkillDice dice, boolean isTwist) {
            return total <= highest * dice.kept() && (lowest == 1 || total >= lowest * dice.kept());
        }

        @Override
        public boolean keepsSecond(int first, int second) {
            return second > first;
        }
    }

    /** Files may give it a {@code lowestFace}, which does nothing. */
    @Word(id = "extra-bonus", doc = "A result of this face or more gains a Bonus, if it has none.")
    @Reads(phrase = "a Bonus on %d or more")
    public record ExtraBonus(
            @Key(value = "face", orElse = "1") int lowest,
            @Key(value = "lowestFace", orElse = "1") int unread) implements EdgeWord.Unopposed, EdgeWord.AfterDice {
        public ExtraBonus {
            Require.within("an edge's face", lowest, 1, SkillDice.SIDES);
        }

        @Override
        public String action() {
            return "gain a Bonus on " + (lowest == 1 ? "any result" : "a result of " + lowest + " or more")
                    + " that has none";
        }

        public boolean covers(int total, SkillDice dice) {
            return lowest == 1 || total >= lowest * dice.kept();
        }
    }

    @Word(id = "rescue", doc = "A Twist becomes a Success, and keeps any Cost.")
    @Reads(phrase = "a Twist becomes a Success", action = "turn a Twist into a Success, keeping any Cost")
    public record Rescue() implements EdgeWord.Unopposed, EdgeWord.AfterDice {}

    @Word(id = "reward", doc = "Is used unasked once the outcome is known.")
    @Reads(phrase = "after the roll")
    public record Reward() implements EdgeWord {
        @Override
        public Moment moment() {
            return Moment.AFTER_THE_OUTCOME;
        }
    }

    @Word(id = "bonus-trade", doc = "Is offered in place of a Bonus.")
    @Reads(phrase = "in place of a Bonus", action = "give up a Bonus")
    public record BonusTrade() implements EdgeWord {
        @Override
        public Moment moment() {
            return Moment.WITH_BONUSES_AND_COSTS;
        }
    }

    @Word(id = "cost-shift", doc = "A helper or a bystander bears the Cost.")
    @Reads(phrase = "an ally bears the Cost", action = "have an ally bear your Cost")
    public record CostShift() implements EdgeWord {
        @Override
        public Moment moment() {
            return Moment.WITH_BONUSES_AND_COSTS;
        }
    }
}
