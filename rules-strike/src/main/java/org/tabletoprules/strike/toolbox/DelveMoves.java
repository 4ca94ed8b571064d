package org.tabletoprules.strike.toolbox;

import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;

/**
 * The Intervention Rolls and downtime of Dangerous Delves. Roll one with {@link SkillAttempt#following}, or play it as a {@link
 * DeclaredMove}. Whoever is helped goes among the scene's others.
 */
public final class DelveMoves {
    /** The kind of token that counts the units left. Each use of downtime costs one. */
    public static final String DOWNTIME = "downtime";

    static final String DEVASTATED = "devastated town";
    static final SkillEffect MINOR = gmPick(gain(WINDED), gain(AFRAID), gain(ANGRY));

    private static final SkillEffect UNIT = tokens(DOWNTIME, -1);
    private static final SkillEffect HELPERS_PAY = forHelpers(MINOR).on(COST);

    private DelveMoves() {}

    /** A roll to save someone who is about to take this Major Condition. */
    public static SkillMove intervention(StrikeCondition major) {
        return intervention(gain(major));
    }

    /** A roll to save someone who is about to die. */
    public static SkillMove interventionAgainstDeath() {
        return intervention(death());
    }

    private static SkillMove intervention(SkillEffect fate) {
        return ofRoll(
                        "Intervention",
                        narrowEscape(),
                        fate.on(COST),
                        forOneOther(fate).on(TWIST),
                        HELPERS_PAY)
                .when(
                        "A Success saves them, and a Bonus leaves nobody shaken. When you try to save a teammate from a Major Condition or death:");
    }

    /** A roll to undo a Major Condition just after it was taken. In a safe place, a Cost is Exhausted. */
    public static SkillMove medicalIntervention(StrikeCondition major, boolean isSafe) {
        return ofRoll(
                        "Medical Intervention",
                        forOneOther(lose(major)).on(SUCCESS),
                        narrowEscape(),
                        gain(isSafe ? EXHAUSTED : major).on(COST),
                        HELPERS_PAY)
                .when(
                        "When you treat a teammate who has just become " + major.name() + ", roll a medical Skill. "
                                + (isSafe
                                        ? "You are in a safe place, so a Cost only tires you. Anywhere else, it would leave you "
                                                + major.name() + "."
                                        : "You are not in a safe place, so a Cost puts you in the same harm. In one, it would leave you Exhausted."));
    }

    private static SkillEffect narrowEscape() {
        return pick(1, note("The one saved is shaken", forOneOther(MINOR)), note("The rescuer is shaken", MINOR))
                .on(SUCCESS)
                .unless(BONUS, COST);
    }

    /** A Connections or repair roll that always ends this Condition or Flaw. */
    public static SkillMove recovery(StrikeCost trouble) {
        return ofRoll("Recovery and Repair", UNIT, lose(trouble), townCost())
                .when(
                        scopeOfRecovery(trouble)
                                + "Whatever the result, the care or repair works. When you seek it in town, roll Connections, or a repair Skill for your own gear.");
    }

    /** As {@link #recovery}, for a teammate. */
    public static SkillMove treatment(StrikeCost trouble) {
        return ofRoll("Recovery and Repair", UNIT, forOthers(lose(trouble)), townCost())
                .when(
                        scopeOfRecovery(trouble)
                                + "Whatever the result, it works. When you treat a teammate or mend their gear in town, roll a medical or repair Skill.");
    }

    /** As {@link #recovery}, declared beside a {@link Purchase} of the care. */
    public static SkillMove paidRecovery(StrikeCost trouble) {
        return ofTrigger("Recovery and Repair", UNIT, lose(trouble))
                .when(scopeOfRecovery(trouble) + "When you pay for care or repairs in town:");
    }

    private static String scopeOfRecovery(StrikeCost trouble) {
        return "Each use ends any one Major Condition or one item's Flaw, and this use is for " + trouble + ". ";
    }

    private static SkillEffect townCost() {
        return gmPick(note("A Favor", gain(Liability.favor("a townsperson"))), gain(SHORT), gain(WINDED), gain(ANGRY))
                .on(COST);
    }

    /** Declared: a 6 learns the Skill, and if it is dangerous a 1 brings a Condition. A lesson gives Advantage. */
    public static SkillMove practice(String skill, boolean isDangerous) {
        SkillEffect nothing = all();
        SkillEffect[] rows = {isDangerous ? MINOR : nothing, nothing, nothing, nothing, nothing, learn(skill)};
        RollFact taught = having(lesson(skill));
        RollFact devastated = having(DEVASTATED);
        return ofTrigger(
                        "Practice",
                        UNIT,
                        betterDie(rows).on(taught).unless(devastated),
                        worseDie(rows).on(devastated).unless(taught),
                        die(rows).on(taught).on(devastated),
                        die(rows).unless(taught, devastated),
                        remember(lesson(skill), 0))
                .when("When you practice a Skill in town:")
                .describedAs(
                        "Spend a unit of downtime and roll a die, with Advantage after a lesson and Disadvantage in a devastated town. On a 6 you learn "
                                + skill + "." + (isDangerous ? " On a 1, the GM picks a Minor Condition." : ""));
    }

    /** A Teaching roll, whose Success is a lesson for the pupil's {@link #practice}. */
    public static SkillMove teaching(String skill) {
        return ofRoll(
                        "Teaching",
                        UNIT,
                        note("They have Advantage on their next Practice of it", forOthers(remember(lesson(skill), 1)))
                                .on(SUCCESS),
                        gain(LOST_CONFIDENCE.about(skill)).on(COST))
                .when("When you teach a friend one of your Skills in town, roll Teaching.");
    }

    private static String lesson(String skill) {
        return "lesson in " + skill;
    }

    /** A Connections roll. */
    public static SkillMove gatheringRumors() {
        return ofRoll(
                        "Rumors",
                        UNIT,
                        note("You hear a rumor, and know it to be true").on(SUCCESS),
                        note("You hear a rumor, and only the GM knows if it is true")
                                .on(TWIST),
                        gain(Liability.favor("Rumors")).on(COST))
                .when("When you ask around about the next dungeon:")
                .describedAs(
                        "Spend a unit of downtime and roll Connections. You hear a useful rumor: on a Success you know it to be true, and on a Twist only the GM knows. With a Cost you owe your source a Favor, for Disadvantage on later rumors until you repay it.");
    }

    /** Declared. The Favor that {@link #gatheringRumors} costs is owed to "Rumors", so that it hinders the next try. */
    public static SkillMove repayingFavor(String party) {
        Liability favor = Liability.favor(party);
        return ofTrigger(
                        "Repaying Favors",
                        refuse("no such Favor is owed").unless(having(favor)),
                        UNIT,
                        lose(favor),
                        tokens("Charity", 1).on(having("Universal Currency")))
                .when("When you repay a Favor in town:")
                .describedAs("You spend 1 Downtime Token, and no longer owe " + party + ".");
    }

    /** Declared: shopping, finding a teacher, or anything else that takes a unit. */
    public static SkillMove otherPreparations() {
        return ofTrigger("Other Preparations", UNIT)
                .when("When you shop, find a teacher or get ready in any other way:");
    }
}
