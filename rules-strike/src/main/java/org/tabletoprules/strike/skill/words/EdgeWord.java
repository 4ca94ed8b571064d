package org.tabletoprules.strike.skill.words;

import static java.util.Objects.requireNonNull;

import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.Verdict;

/** What a {@link SkillEdge} does. Each interface here is a point at which the engine turns to edges. */
public interface EdgeWord extends SkillEdge.Kind {
    static EdgeWord of(SkillEdge edge) {
        return (EdgeWord) edge.kind();
    }

    @Override
    default String phrase() {
        return requireNonNull(getClass().getAnnotation(Reads.class)).phrase();
    }

    /** What its user does, as it follows "you" on a card. */
    default String action() {
        return requireNonNull(getClass().getAnnotation(Reads.class)).action();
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

        /** Options with a lower place are listed first. */
        int place();

        default boolean helps(Approach approach) {
            return true;
        }

        default void take(Approach approach) {
            approach.askAgain();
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
        default int place() {
            return 0;
        }

        @Override
        default boolean helps(Approach approach) {
            return !change(approach.roll()).equals(approach.roll());
        }

        @Override
        default void take(Approach approach) {
            approach.goAhead();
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

    /** The roller's choice of how to go about a roll, as the engine lends it to an {@link Offered} word. */
    interface Approach {
        SkillRoll roll();

        long sourcesOfDisadvantage();

        void goAhead();

        void askAgain();

        void skipDice(SkillOutcome outcome);

        void takeHighestFaces();
    }
}
