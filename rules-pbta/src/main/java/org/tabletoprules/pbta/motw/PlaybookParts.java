package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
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
                option(enter, give(SELF, state(state))).when(not(is(SELF, state))),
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
        return option(label, worded("that hunter's roll gets {+adjust-roll}", adjustRoll(TARGET, -1)))
                .at(ANOTHER_ROLLED)
                .when(meaning("", same(TARGET, BOUND)));
    }

    /** +1 forward on one move. Preparing twice gives no more. */
    static MoveEffect prepare(MoveCondition move, String source) {
        return give(SELF, ongoing(1, source).once().when(move));
    }

    /** For the next roll or harm of the move in hand. */
    static MoveEffect forThisMove(MoveRule rule) {
        return give(SELF, rule.once().until(END_OF_MOVE));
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

    static MoveEffect chooseOne(String title, String... labels) {
        return choose(title, 1, 1, options(labels));
    }

    static MoveEffect keeperChooses(String title, MoveOption... options) {
        return chooseBy(GAME_MASTER, title, 1, 1, List.of(options));
    }
}
