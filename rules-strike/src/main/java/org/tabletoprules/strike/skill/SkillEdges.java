package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;
import org.tabletoprules.strike.skill.words.EdgesInForce;

/**
 * Every kind of {@link SkillEdge}. Narrow one with {@link SkillEdge#on} and {@link
 * SkillEdge#unless}. Those that are always in force take no price.
 */
public final class SkillEdges {
    /** For {@link #ignoring}: Angry, Enraged and the like. */
    public static final String EMOTIONAL_CONDITIONS = "emotional conditions";

    /** For {@link #ignoring}: Angry and the like. */
    public static final String MINOR_EMOTIONAL_CONDITIONS = "minor emotional conditions";

    /** For {@link #ignoring}. */
    public static final String MAJOR_CONDITIONS = "major conditions";

    private SkillEdges() {}

    private static SkillEdge of(String name, EdgeWord word) {
        return new SkillEdge.Builder().name(Wording.oneLine(name)).kind(word).build();
    }

    /** Before the dice: Advantage. */
    public static SkillEdge advantage(String name) {
        return of(name, new EdgesBeforeDice.Advantage());
    }

    /** Before the dice: Advantage that takes the best of three. */
    public static SkillEdge bestOfThree(String name) {
        return of(name, new EdgesBeforeDice.BestOfThree());
    }

    /** In place of the dice: this outcome. A Twist that costs and earns nothing is compulsory. Not in an Opposed Roll. */
    public static SkillEdge automatic(String name, SkillOutcome outcome) {
        return of(name, new EdgesBeforeDice.Automatic(outcome, ImmutableSet.of()));
    }

    /** When the roller's own dice would be a Twist: roll again, and keep the second. Not in an Opposed Roll. */
    public static SkillEdge twistReroll(String name) {
        return of(name, new EdgesAfterDice.TwistReroll());
    }

    @Word(
            doc =
                    "When the roller's own die comes to this or less (twice this, with two dice): roll again, and keep the better.")
    public static SkillEdge lowReroll(@Key("name") String name, @Key("highest") int highest) {
        return of(name, new EdgesAfterDice.LowReroll(highest, 1));
    }

    /** After a Twist: it becomes a Success, and keeps any Cost. Not in an Opposed Roll. */
    public static SkillEdge rescue(String name) {
        return of(name, new EdgesAfterDice.Rescue());
    }

    @Word(
            doc =
                    "When the result is this or more (twice this, with two dice) and has no Bonus: it gains one. Not in an Opposed Roll.")
    public static SkillEdge extraBonus(@Key("name") String name, @Key("lowest") int lowest) {
        return of(name, new EdgesAfterDice.ExtraBonus(lowest, 1));
    }

    /** In place of a Bonus: whatever the edge earns. */
    public static SkillEdge bonusTrade(String name) {
        return of(name, new EdgesAfterDice.BonusTrade());
    }

    /** Always in force: Disadvantage. */
    public static SkillEdge disadvantage(String name) {
        return of(name, new EdgesInForce.Disadvantage());
    }

    /** Always in force: these sources of Disadvantage or Conditions do nothing. {@code "Flaw in rope"} stands for one Flaw in the rope. */
    @Word(doc = "Always in force: these sources of Disadvantage, Conditions, or groups of Conditions do nothing.")
    public static SkillEdge ignoring(@Key("name") String name, @Key("what") String what, String... others) {
        return of(name, new EdgesInForce.Ignoring(SheetNames.lower("a subject", what, others)));
    }

    /** Always in force: 1 more on the die. */
    public static SkillEdge plusOne(String name) {
        return of(name, new EdgesInForce.PlusOne());
    }

    /** Always in force: the roller counts as Skilled. */
    public static SkillEdge skill(String name) {
        return of(name, new EdgesInForce.Skilled());
    }

    /** Always in force: an Unskilled roll reads the Skilled table, and has to learn in place of its Bonus. */
    public static SkillEdge skilledTable(String name) {
        return of(name, new EdgesInForce.SkilledTable());
    }

    /** Always in force: a task that is {@link SkillTask#onlyIfSkilled} can be tried Unskilled. */
    public static SkillEdge access(String name) {
        return of(name, new EdgesInForce.Access());
    }

    /** As {@link #access}, but a Twist on the first try closes that Skill again. */
    public static SkillEdge oneTry(String name) {
        return of(name, new EdgesInForce.OneTry());
    }

    /** Always in force: the task cannot be tried. */
    public static SkillEdge bar(String name) {
        return of(name, new EdgesInForce.Bar());
    }

    /** Always in force: {@link RollFacts#having} holds for each of these. */
    @Word(doc = "Always in force: the roller counts as having each of these traits.")
    public static SkillEdge trait(@Key("name") String name, @Key("traits") String trait, String... others) {
        return of(name, new EdgesInForce.Trait(SheetNames.lower("a trait", trait, others)));
    }

    /** Always in force: a Minor Condition like Angry, of this name, that no cure ends. Its guard may ask only about the sheet. */
    public static SkillEdge emotion(String name) {
        return of(name, new EdgesInForce.Emotion());
    }

    /** Before the dice: a coin, on which 2 is heads and gives Advantage. */
    public static SkillEdge coin(String name) {
        return of(name, new EdgesBeforeDice.Coin());
    }

    /** Before the dice: no Disadvantage, if it had only one source. */
    public static SkillEdge cancel(String name) {
        return of(name, new EdgesBeforeDice.Cancel());
    }

    /** Before an Opposed Roll: the opponent has Advantage. */
    public static SkillEdge dare(String name) {
        return of(name, new EdgesBeforeDice.Dare());
    }

    /** In place of the dice: a 6, which can teach. Not in an Opposed Roll. */
    public static SkillEdge six(String name) {
        return of(name, new EdgesBeforeDice.Six());
    }

    /** In place of the dice: any Trick that fits the task, for this edge's price. */
    public static SkillEdge trickFuel(String name) {
        return of(name, new EdgesBeforeDice.TrickFuel());
    }

    @Word(doc = "Always in force: one more helping die, rolled with the roller's own tier in this Skill.")
    public static SkillEdge helpDie(@Key("name") String name, @Key("skill") String skill) {
        return of(name, new EdgesInForce.HelpDie(SheetNames.lower("a Skill", skill)));
    }

    /** Before anyone's roll: see its outcome, and then keep it or abandon it. */
    public static SkillEdge foresight(String name) {
        return of(name, new EdgesBeforeDice.Foresight());
    }

    /** Always in force: Costs are not paid. */
    public static SkillEdge noCost(String name) {
        return of(name, new EdgesInForce.NoCost());
    }

    /** After a Cost: a helper or one of {@link SkillAttempt#others} bears it. */
    public static SkillEdge costShift(String name) {
        return of(name, new EdgesAfterDice.CostShift());
    }

    /** Always in force: a narrow win is a total one. */
    public static SkillEdge totalWin(String name) {
        return of(name, new EdgesInForce.TotalWin());
    }

    /** Once the outcome is known, unasked: whatever the edge earns and does. A helper's needs a fact about helping. */
    public static SkillEdge reward(String name) {
        return of(name, new EdgesAfterDice.Reward());
    }
}
