package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaSheet;

/** Each skin's sex move, as rules of the skin. */
final class SexMoves {
    static final String BORROWER = "borrowing Hearts and Minds";
    static final String UNDER_THEIR_SKIN = "under the skin of {target}";

    private static final String SHIELDING = "shielding a lover";
    private static final String DREAD = "dread";
    private static final String AFTER_SEX = "after sex with another player's character, ";

    private SexMoves() {}

    private static MoveRule withAPlayer(String text, MoveEffect... effects) {
        return on(YOU_HAD_SEX, effects).when(isPlayer(TARGET)).wordedAs(AFTER_SEX + text);
    }

    static MoveRule alpha() {
        String move = Relationships.HEARTS_AND_MINDS;
        // A menu names no target, so the confined move needs an entry of its own there.
        MoveRule onTheMenu = offer(option(move + " on your lover", toward(BOUND, make(SELF, move)))
                        .when(knows(SELF, move)))
                .wordedAs("may use Hearts and Minds on the other party");
        return withAPlayer(
                "they gain Hearts and Minds, to use only on you",
                as(
                        TARGET,
                        when(not(knows(SELF, move)), learn(SELF, move), take(state(BORROWER))),
                        when(not(is(SELF, UNDER_THEIR_SKIN)), take(state(UNDER_THEIR_SKIN)), take(onTheMenu))));
    }

    static MoveRule[] cub() {

        MoveEffect decide = chooseOne(
                "Your lover is threatened",
                option("Step into harm's way", take(state(SHIELDING))),
                option("Stay back"));
        MoveRule watch = on(
                        YOU_ARE_THREATENED,
                        lift(SELF, "watched by {bound}"),
                        as(BOUND, when(not(is(SELF, PbtaSheet.OUT_OF_PLAY)), decide)))
                .once()
                .wordedAs("");
        return new MoveRule[] {
            withAPlayer(
                    "you may step into harm's way the next time that they are threatened",
                    when(
                            not(is(TARGET, "watched by {self}")),
                            give(TARGET, state("watched by {self}")),
                            give(TARGET, watch))),
            shielding().wordedAs("if you do, you take {+bonus} ongoing until you are both safe")
        };
    }

    private static MoveRule shielding() {
        return ongoing(1).when(is(SELF, SHIELDING));
    }

    static MoveRule enforcer() {
        return withAPlayer(
                "you confess your guilt. Your next roll to defend them gets {+bonus}, or {+bonus 2} if they reject you",
                story("You confess your guilt"),
                targetChooses(
                        "The confession", option("Stand by them", defending(1)), option("Reject them", defending(2))));
    }

    private static MoveEffect defending(int bonus) {
        return take(forward(bonus)
                .when(fact("defending {bound}"))
                .wordedAs("{+bonus} forward when defending the other party"));
    }

    static MoveRule fixer() {
        return withAPlayer("you owe them a grand romantic gesture", take(state("owes {target} a grand gesture")));
    }

    static MoveRule greypelt() {
        return withAPlayer(
                "an old mistake comes to mind: state a new fact about what the Pack faces",
                story("An old mistake comes to mind: state a new fact about what the Pack faces"));
    }

    /** Any other Packmate ends the bonus, but only a player character starts one. */
    static MoveRule howl() {
        return on(
                        YOU_HAD_SEX,
                        lift(SELF, DREAD),
                        when(
                                isPlayer(TARGET),
                                story("You foresee something terrible for them"),
                                take(state(DREAD).when(same(TARGET, BOUND)).wordedAs("")),
                                take(ongoing(1, DREAD)
                                        .when(fact("risking {bound} for the Pack"))
                                        .wordedAs("{+bonus} ongoing when risking the other party for the Pack"))))
                .wordedAs(
                        AFTER_SEX
                                + "you foresee something terrible for them. You take {+bonus} on rolls that risk them for the good of the Pack, until you have sex with another Packmate");
    }

    /** For every character, since the Cub's and the Howl's bonuses outlast a change of skin. */
    static MoveRule[] afterAnySkin() {
        return new MoveRule[] {
            shielding().when(not(is(SELF, "The Cub"))).wordedAs(""),
            offer(option("Both are safe", lift(SELF, SHIELDING)).when(is(SELF, SHIELDING)))
                    .wordedAs(""),
            on(YOU_HAD_SEX, lift(SELF, DREAD))
                    .when(not(any(is(SELF, "The Howl"), is(SELF, DREAD))))
                    .wordedAs("")
        };
    }

    static MoveRule prodigal() {
        String frayed = "control frayed";
        // The roll is against nobody, so no Tie on the attacker can be spent on it.
        MoveRule snap = on(YOU_ARE_THREATENED, lift(SELF, frayed), toward(GAME_MASTER, make(SELF, WolfMoves.GIVE_IN)))
                .once()
                .wordedAs("");
        return withAPlayer(
                "you must Give In to the Wolf the next time that you are threatened",
                when(not(is(SELF, frayed)), take(state(frayed)), take(snap)));
    }
}
