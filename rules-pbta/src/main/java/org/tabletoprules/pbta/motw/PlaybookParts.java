package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;

/** Words and gear that several playbooks share. */
final class PlaybookParts {
    static final String REVOLVER = ".38 revolver (2-harm close reload loud)";
    static final String NINE_MM = "9mm (2-harm close loud)";
    static final String MAGNUM = "Magnum (3-harm close reload loud)";
    static final String HUNTING_RIFLE = "Hunting rifle (2-harm far loud)";
    static final String SHOTGUN = "Shotgun (3-harm close messy)";
    static final String LOUD_SHOTGUN = "Shotgun (3-harm close messy loud)";
    static final String BIG_KNIFE = "Big knife (1-harm hand)";

    static final MoveCondition KICKING = making("Kick Some Ass");
    static final MoveCondition MANIPULATING = making("Manipulate Someone");
    static final MoveCondition PROTECTING = making("Protect Someone");
    static final MoveCondition INVESTIGATING = making("Investigate a Mystery");
    static final MoveCondition UNDER_PRESSURE = making("Act Under Pressure");
    static final MoveCondition USING_MAGIC = making("Use Magic");

    static final MoveEffect ACT_UNDER_PRESSURE =
            worded("you must act under pressure", make(SELF, "Act Under Pressure"));
    static final MoveEffect MARK_EXPERIENCE = mark(SELF, EXPERIENCE, 1);

    /** For the misses that the book leaves open. */
    static final MoveEffect KEEPERS_MOVE = story("The Keeper makes a move");

    private PlaybookParts() {}

    static MoveCondition anotherHunter() {
        return meaning("the target is another hunter", all(isPlayer(TARGET), not(same(TARGET, SELF))));
    }

    static MoveEffect forwardToAHunter(int bonus) {
        return worded(
                "a hunter of your choice takes {+bonus} forward",
                pickSomeone(
                        "Who takes " + Wording.signed(bonus) + " forward",
                        isPlayer(PICKED),
                        give(PICKED, forward(bonus))));
    }

    /** A move with no mechanics, which tells the table one line. */
    static PbtaMove narrative(String name, String line) {
        return PbtaMove.named(name).doing(story(line));
    }

    /** A move that is rolled as each mystery starts, if the condition holds. */
    static PbtaMove atMysteryStart(String name, MoveCondition condition) {
        return PbtaMove.named(name)
                .automatic()
                .triggeredBy("As each mystery starts, if " + condition.text())
                .granting(on(START_OF_MYSTERY, make(SELF, name)).when(condition).wordedAs(""));
    }

    static PbtaMove atMysteryStart(String name) {
        return PbtaMove.named(name)
                .automatic()
                .triggeredBy("As each mystery starts")
                .granting(on(START_OF_MYSTERY, make(SELF, name)).wordedAs(""));
    }

    /** Two options, one to enter a state and one to leave it, for what only the story can decide. */
    static MoveRule toggle(String state, String enter, String leave) {
        return offer(
                option(enter, take(state(state))).when(not(is(SELF, state))),
                option(leave, lift(SELF, state)).when(is(SELF, state)));
    }

    static MoveEffect holdForMystery(MoveRole who, int points, List<MoveOption> options) {
        return hold(who, points, offer(options).until(END_OF_MYSTERY));
    }

    static MoveEffect holdForMystery(MoveRole who, int points, MoveOption... options) {
        return holdForMystery(who, points, List.of(options));
    }

    /** For the Keeper's hold: -1 on a roll of the hunter who gave it. */
    static MoveOption keepersPenalty(String label) {
        return wordedOption(label, "that hunter's roll gets {+adjust-roll}", adjustRoll(TARGET, -1))
                .at(ANOTHER_ROLLED)
                .when(meaning("", same(TARGET, BOUND)));
    }

    /** +1 forward on one move. Preparing twice gives no more. */
    static MoveEffect prepare(MoveCondition move, String source) {
        return take(ongoing(1, source).once().when(move));
    }

    /** For the next roll or harm of the move in hand. */
    static MoveEffect forThisMove(MoveRule rule) {
        return duringThisMove(rule.once());
    }

    /** It has no attacker, so nobody's bonus to harm applies. */
    static MoveEffect mishap(MoveRole who, int amount, String... tags) {
        return worded(harm(who, amount, tags).text(), as(who, harm(SELF, amount, tags)));
    }

    static MoveEffect raise(String rating) {
        return worded("you get {+adjust-stat} " + rating + ", to at most +3", adjustStat(SELF, rating, 1));
    }

    static MoveEffect askName(String trait) {
        return worded("name them", describeFreely(trait, 1, 1, "Not yet named"));
    }

    /** One part of a hunter's look, which may be left open. */
    static MoveEffect look(String part, String... values) {
        return describe(part, 0, 1, values);
    }

    /** A bonus that counts when a call states the fact, which reads on from "while". */
    static MoveRule onlyWhile(MoveRule bonus, String fact, MoveMoment end) {
        return bonus.when(fact(fact)).until(end).wordedAs("{+bonus} ongoing while " + fact);
    }

    /** You pick any number of hunters, who get the rule. */
    static MoveEffect toHunters(String title, int fewest, MoveRule rule) {
        return pickSome(SELF, title, fewest, Integer.MAX_VALUE, isPlayer(PICKED), give(PICKED, rule));
    }

    /** The two things that a point of Luck buys, for this price. */
    static MoveRule asLuck(String name, MoveEffect price) {
        return offer(
                option(name + " for a 12", price, setTotal(SELF, 12))
                        .at(YOU_ROLLED)
                        .when(below(theAmount(), 12)),
                option(name + " for no harm", price, scaleHarm(0, 1), Protection.TOO_LATE)
                        .at(YOU_FACE_HARM)
                        .when(atLeast(theAmount(), 1)));
    }
}
