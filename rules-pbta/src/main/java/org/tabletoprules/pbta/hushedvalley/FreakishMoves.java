package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.PbtaMove;

/** The moves that roll Freakishness, but for changing the Level. */
final class FreakishMoves {
    private FreakishMoves() {}

    static PbtaMove manipulate() {
        return PbtaMove.named("Manipulate Someone")
                .triggeredBy("When you bribe or coax someone into something")
                .withMostTargets(1)
                .mayTarget(ANOTHER_IN_PLAY)
                .rolling(FREAKISHNESS)
                .onStrongHit(story("Words are enough"))
                .onWeakHit(story("They want a solid reason, and something in return"))
                .onMiss(
                        story("They see through you"),
                        worded("they no longer trust you", give(TARGET, state("distrusts {self}"))));
    }

    static PbtaMove followTheRules() {
        return PbtaMove.named("Follow the Rules")
                .triggeredBy("When you trust a Level's dark logic to see you through")
                .requiring(OUT_OF_REALITY)
                .rolling(FREAKISHNESS)
                .onStrongHit(story("The town sees you through"))
                .onWeakHit(story("It nearly works, and there is danger"))
                .onMiss(story("It goes as it would in reality, or worse"));
    }

    static PbtaMove lookForSigns(boolean isForwardPerAnswer) {
        MoveEffect townAsks = chooseBy(
                GAME_MASTER,
                "The town asks about",
                1,
                1,
                options(
                        "Your shame",
                        "Your regrets",
                        "Your secret",
                        "Your fear",
                        "Whom you hate",
                        "Your strength",
                        "Who is good",
                        "Where you are",
                        "Whom you would sacrifice",
                        "Whom you trust",
                        "Where you are bound",
                        "Something else"));
        return asking(
                        PbtaMove.named("Look for Signs")
                                .triggeredBy("When you read the town's omens, to ask the MC about them")
                                .rolling(FREAKISHNESS),
                        isForwardPerAnswer,
                        "What just happened",
                        "What comes next",
                        "What I can use",
                        "What is disguised",
                        "Whether it belongs here",
                        "How to hurt it",
                        "Whether it comes from my mind",
                        "What it stands for",
                        "Whether the Level has changed",
                        "When the Fog comes",
                        "Where to go",
                        "Whom to distrust")
                .onMiss(worded(
                        "the MC counts your miss, since too many turn the town on you, and picks: you suffer {harm} mental harm, or you truthfully answer a question from the town, such as what you fear or whom you would sacrifice",
                        mark(SELF, MISSED_SIGNS, 1),
                        masterChooses(
                                "The town's due",
                                option("Mental harm", MENTAL_HARM),
                                option("A true answer", townAsks))));
    }

    /** Each Power's own move pays its price and, on a hit, uses its ability. */
    static PbtaMove invoke(List<ValleyPower> powers) {
        return PbtaMove.named(ValleyPower.INVOKE)
                .describedAs("The MC says when an object feels infernal")
                .triggeredBy(
                        "When you call on the being in an object of power that you have studied or otherwise prepared")
                .requiring(meaning("you carry an object of power", carries(SELF, ValleyPower.TAG)))
                .doing(worded(
                        "the first time, you pay its price",
                        chooseOne(ValleyPower.LIST, Lists.transform(powers, ValleyPower::invoking))))
                .granting(
                        offer(Lists.transform(powers, ValleyPower::questioning))
                                .wordedAs(
                                        "invoked or not, once you have kept it a while you may question it when you are alone and at leisure, though it need not tell the truth"))
                .rolling(FREAKISHNESS)
                .onStrongHit(worded("you use its ability"))
                .onWeakHit(worded("you use its ability"), story("There are complications"))
                .onMiss(
                        story("Something else wields it"),
                        worded(
                                "the MC runs your character until daybreak",
                                take(state(RUN_BY_THE_MC).until(END_OF_DAY))));
    }
}
