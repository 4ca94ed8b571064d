package org.tabletoprules.strike.skill.words;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.Verdict;

/** The edges that are always in force. {@link Situation} reads those that change no dice. */
public final class EdgesInForce {
    private EdgesInForce() {}

    @Word(id = "disadvantage", doc = "Gives Disadvantage.")
    @Reads(phrase = "Disadvantage", action = "have Disadvantage")
    public record Disadvantage() implements EdgeWord.InForce {}

    @Word(id = "ignoring", doc = "These sources of Disadvantage or Conditions do nothing.")
    public record Ignoring(
            @Key(value = "subjects", names = "hindrance") ImmutableSet<String> hindrances) implements EdgeWord.InForce {
        @Override
        public String phrase() {
            return "ignore " + Wording.list(hindrances);
        }

        @Override
        public String action() {
            return "are not hindered by "
                    + CardText.either(hindrances.stream().map(CardText::name).toList());
        }
    }

    @Word(id = "plus-one", doc = "Adds 1 to the die.")
    @Reads(phrase = "+1", action = "add 1 to your die")
    public record PlusOne() implements EdgeWord.InForce {
        @Override
        public SkillRoll change(SkillRoll roll) {
            return roll.withBonus(roll.bonus() + 1);
        }
    }

    @Word(id = "skill", doc = "The roller counts as Skilled.")
    @Reads(phrase = "Skilled", action = "count as Skilled")
    public record Skilled() implements EdgeWord.InForce {}

    @Word(id = "skilled-table", doc = "An Unskilled roll reads the Skilled table, and learns in place of its Bonus.")
    @Reads(
            phrase = "the Skilled table, with any Bonus spent on learning",
            action = "read an Unskilled roll on the Skilled table, and must learn the Skill in place of a Bonus")
    public record SkilledTable() implements EdgeWord.InForce, EdgeWord.AfterDice {
        @Override
        public SkillRoll changeInScene(SkillRoll roll, Standing roller, SkillDice dice) {
            return roll.tier().isUntrained()
                    ? roll.withBonus(roll.bonus() + dice.bonus(SkillTier.SKILLED) - dice.bonus(roll.tier()))
                    : roll;
        }
    }

    @Word(id = "access", doc = "A Restricted Skill can be tried Unskilled.")
    @Reads(phrase = "not Restricted", action = "can try it Unskilled, although it is Restricted")
    public record Access() implements EdgeWord.InForce {}

    @Word(id = "one-try", doc = "A Restricted Skill can be tried once, and again only after a Success.")
    @Reads(
            phrase = "one try at each Restricted Skill",
            action = "can try each Restricted Skill once; a Success opens it to you, and a Twist closes it")
    public record OneTry() implements EdgeWord.InForce {}

    @Word(id = "bar", doc = "The task cannot be tried.")
    @Reads(phrase = "cannot be tried", action = "cannot try it")
    public record Bar() implements EdgeWord.InForce {}

    @Word(id = "trait", doc = "Its holder has these traits, for guards to ask about.")
    public record Trait(
            @Key(value = "subjects", names = "trait") ImmutableSet<String> traits) implements EdgeWord.InForce {
        @Override
        public String phrase() {
            return Wording.list(traits);
        }

        @Override
        public String action() {
            return "have " + CardText.all(traits.stream().map(CardText::name).toList());
        }
    }

    @Word(
            id = "emotion",
            doc = "A Minor Condition like Angry, of the edge's name, for as long as its guard holds of the sheet.")
    @Reads(phrase = "a Minor emotional Condition", action = "have a Minor emotional Condition")
    public record Emotion() implements EdgeWord.InForce, HeldCosts.Imposing {}

    @Word(id = "help-die", doc = "One more helping die, at the roller's own tier in this Skill.")
    public record HelpDie(
            @Key(value = "subjects", names = "topic") ImmutableSet<String> skills) implements EdgeWord.InForce {
        public HelpDie {
            Require.that(skills.size() == 1, "a helping die has one Skill");
        }

        public SkillTask task() {
            return SkillTask.of(Wording.capitalised(skills.asList().get(0)));
        }

        @Override
        public String phrase() {
            return "a helping die in " + Wording.list(skills);
        }

        @Override
        public String action() {
            return "get a helping die in " + CardText.name(skills.asList().get(0));
        }

        @Override
        public SkillRoll changeInScene(SkillRoll roll, Standing roller, SkillDice dice) {
            Situation help = new Situation(roller, task());
            SkillRoll die = SkillRoll.of(help.tier()).withMajorConditions(help.majors());
            return roll.helpedBy(help.hindrances().isEmpty() ? die : die.withDisadvantage());
        }
    }

    @Word(id = "no-cost", doc = "Costs are not paid.")
    @Reads(phrase = "no Cost", action = "pay no Cost")
    public record NoCost() implements EdgeWord.InForce, EdgeWord.AfterDice {
        @Override
        public Verdict change(Verdict verdict) {
            return verdict.plus(0, -verdict.costs());
        }
    }

    @Word(id = "total-win", doc = "A narrow win is a total one.")
    @Reads(phrase = "any win is total", action = "count any win in an Opposed Roll as a total win")
    public record TotalWin() implements EdgeWord.InForce, EdgeWord.AfterDice {
        @Override
        public boolean worksIn(boolean opposedRoll) {
            return opposedRoll;
        }
    }
}
