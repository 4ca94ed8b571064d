package org.tabletoprules.strike.skill.words;

import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.Verdict;

/** What a {@link SkillEdge} does. Each interface here is a point at which the engine turns to edges. */
public interface EdgeWord extends SkillEdge.Kind, Phrased {
    static EdgeWord of(SkillEdge edge) {
        return (EdgeWord) edge.kind();
    }

    @Override
    default String phrase() {
        return Phrased.super.phrase();
    }

    /** When its guard is read. */
    default Moment moment() {
        return Moment.BEFORE_THE_DICE;
    }

    default boolean worksIn(boolean opposedRoll) {
        return true;
    }

    /** Applies whenever its guard holds, and takes no price. */
    interface InForce extends EdgeWord {
        /** The holder's own dice, wherever they are rolled. */
        default SkillRoll change(SkillRoll roll) {
            return roll;
        }

        /** The dice of a scene in which the holder is the roller. */
        default SkillRoll changeInScene(SkillRoll roll, Standing roller, SkillDice dice) {
            return roll;
        }

        default Verdict change(Verdict verdict) {
            return verdict;
        }
    }

    /** Offered to the roller before the dice. */
    interface Offered extends EdgeWord {
        default boolean helps(SkillRoll roll, long sourcesOfDisadvantage) {
            return true;
        }

        /** The roller's dice, once it has been used. */
        default SkillRoll change(SkillRoll roll) {
            return roll;
        }

        default SkillRoll changeOpposing(SkillRoll roll) {
            return roll;
        }
    }

    /** Taken unasked if it is free. */
    interface BetterDice extends Offered {
        @Override
        default boolean helps(SkillRoll roll, long sourcesOfDisadvantage) {
            return !change(roll).equals(roll);
        }
    }

    /** Its guard may ask what the dice came to. */
    interface AfterDice extends EdgeWord {
        @Override
        default Moment moment() {
            return Moment.AFTER_THE_DICE;
        }
    }

    /** Offered after the roller's own dice, and before the helpers'. */
    interface Reroll extends AfterDice {
        boolean covers(int total, SkillDice dice, boolean isTwist);

        boolean keepsSecond(int first, int second);
    }

    /** Has no part in an Opposed Roll. */
    interface Unopposed extends EdgeWord {
        @Override
        default boolean worksIn(boolean opposedRoll) {
            return !opposedRoll;
        }
    }
}
