package org.tabletoprules.strike.skill;

import org.tabletoprules.strike.text.Words;

/**
 * Every kind of {@link SkillEdge}. Narrow one with {@link SkillEdge#on} and {@link
 * SkillEdge#unless}. Those that are always in force take no price.
 */
public final class SkillEdges {
    private SkillEdges() {}

    private static SkillEdge of(String name, String effect) {
        return SkillEdge.named(name, effect).build();
    }

    private static SkillEdge of(String name, String effect, String subject, String... others) {
        return SkillEdge.named(name, effect)
                .subjects(Words.keys("a subject", subject, others))
                .build();
    }

    /** Before the dice: Advantage. */
    public static SkillEdge advantage(String name) {
        return SkillEdge.named(name, SkillEdge.ADVANTAGE).build();
    }

    /** Before the dice: Advantage that takes the best of three. */
    public static SkillEdge bestOfThree(String name) {
        return SkillEdge.named(name, SkillEdge.BEST_OF_THREE).build();
    }

    /** In place of the dice: this outcome. Not in an Opposed Roll. */
    public static SkillEdge automatic(String name, SkillOutcome outcome) {
        return SkillEdge.named(name, SkillEdge.AUTOMATIC).outcome(outcome).build();
    }

    /** When the roller's own dice would be a Twist: roll again, and keep the second. Not in an Opposed Roll. */
    public static SkillEdge twistReroll(String name) {
        return SkillEdge.named(name, SkillEdge.TWIST_REROLL).build();
    }

    /** When the roller's own die comes to this or less (twice this, with two dice): roll again, and keep the better. */
    public static SkillEdge lowReroll(String name, int highest) {
        return SkillEdge.named(name, SkillEdge.LOW_REROLL).face(highest).build();
    }

    /** After a Twist: it becomes a Success, and keeps any Cost. Not in an Opposed Roll. */
    public static SkillEdge rescue(String name) {
        return SkillEdge.named(name, SkillEdge.RESCUE).build();
    }

    /** When the result is this or more (twice this, with two dice) and has no Bonus: it gains one. Not in an Opposed Roll. */
    public static SkillEdge extraBonus(String name, int lowest) {
        return SkillEdge.named(name, SkillEdge.EXTRA_BONUS).face(lowest).build();
    }

    /** In place of a Bonus: whatever the edge earns. */
    public static SkillEdge bonusTrade(String name) {
        return SkillEdge.named(name, SkillEdge.BONUS_TRADE).build();
    }

    /** Always in force: Disadvantage. */
    public static SkillEdge disadvantage(String name) {
        return of(name, EdgeKinds.DISADVANTAGE);
    }

    /** Always in force: these sources of Disadvantage, Conditions, or groups of them from {@link RollFacts} do nothing. */
    public static SkillEdge ignoring(String name, String what, String... others) {
        return of(name, EdgeKinds.IGNORING, what, others);
    }

    /** Always in force: 1 more on the die. */
    public static SkillEdge plusOne(String name) {
        return of(name, EdgeKinds.PLUS_ONE);
    }

    /** Always in force: the roller counts as Skilled. */
    public static SkillEdge skill(String name) {
        return of(name, EdgeKinds.SKILL);
    }

    /** Always in force: an Unskilled roll reads the Skilled table, and has to learn in place of its Bonus. */
    public static SkillEdge skilledTable(String name) {
        return of(name, EdgeKinds.SKILLED_TABLE);
    }

    /** Always in force: a task that is {@link SkillTask#onlyIfSkilled} can be tried Unskilled. */
    public static SkillEdge access(String name) {
        return of(name, EdgeKinds.ACCESS);
    }

    /** As {@link #access}, but a Twist on the first try closes that Skill again. */
    public static SkillEdge oneTry(String name) {
        return of(name, EdgeKinds.ONE_TRY);
    }

    /** Always in force: the task cannot be tried. */
    public static SkillEdge bar(String name) {
        return of(name, EdgeKinds.BAR);
    }

    /** Always in force: {@link RollFacts#having} holds for each of these. */
    public static SkillEdge trait(String name, String trait, String... others) {
        return of(name, EdgeKinds.TRAIT, trait, others);
    }

    /** Before the dice: a coin, on which 2 is heads and gives Advantage. */
    public static SkillEdge coin(String name) {
        return of(name, EdgeKinds.COIN);
    }

    /** Before the dice: no Disadvantage, if it had only one source. */
    public static SkillEdge cancel(String name) {
        return of(name, EdgeKinds.CANCEL);
    }

    /** Before an Opposed Roll: the opponent has Advantage. */
    public static SkillEdge dare(String name) {
        return of(name, EdgeKinds.DARE);
    }

    /** In place of the dice: a 6, which can teach. Not in an Opposed Roll. */
    public static SkillEdge six(String name) {
        return of(name, EdgeKinds.SIX);
    }

    /** In place of the dice: any Trick that fits the task, for this edge's price. */
    public static SkillEdge trickFuel(String name) {
        return of(name, EdgeKinds.TRICK_FUEL);
    }

    /** Always in force: one more helping die, rolled with the roller's own tier in this Skill. */
    public static SkillEdge helpDie(String name, String skill) {
        return of(name, EdgeKinds.HELP_DIE, skill);
    }

    /** Before anyone's roll that has no opponent: see its outcome, and then keep it or abandon it. */
    public static SkillEdge foresight(String name) {
        return of(name, EdgeKinds.FORESIGHT);
    }

    /** Always in force: Costs are not paid. */
    public static SkillEdge noCost(String name) {
        return of(name, EdgeKinds.NO_COST);
    }

    /** After a Cost: a helper or one of {@link SkillAttempt#others} bears it. */
    public static SkillEdge costShift(String name) {
        return of(name, EdgeKinds.COST_SHIFT);
    }

    /** Always in force: a narrow win is a total one. */
    public static SkillEdge totalWin(String name) {
        return of(name, EdgeKinds.TOTAL_WIN);
    }

    /** Once the outcome is known, unasked: whatever the edge earns and does. A helper's needs {@link RollFacts#HELPING}. */
    public static SkillEdge reward(String name) {
        return of(name, EdgeKinds.REWARD);
    }
}
