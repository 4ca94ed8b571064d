package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.any;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The ordinary person among the hunters. */
public final class TheMundane {
    public static final PbtaMove ALWAYS_THE_VICTIM = PbtaMove.named("Always The Victim")
            .granting(
                    on(YOU_WERE_THE_TARGET, mark(TARGET, EXPERIENCE, 1))
                            .when(all(PROTECTING, isPlayer(TARGET)))
                            .wordedAs("a hunter who uses Protect Someone on you marks {mark} experience"),
                    on(YOU_WERE_CAPTURED, MARK_EXPERIENCE)
                            .when(not(any(is(TARGET, "bystander"), isPlayer(TARGET))))
                            .wordedAs("when a monster or minion captures you, you mark {mark} experience"));

    public static final PbtaMove OOPS = narrative(
                    "Oops!", "You find something important and useful, though perhaps not for the problem at hand")
            .triggeredBy("When you tell the Keeper that you want to stumble on something");

    public static final PbtaMove LETS_GET_OUT_OF_HERE = PbtaMove.named("Let's Get Out Of Here!")
            .granting(
                    replaceStat("Charm")
                            .when(all(PROTECTING, fact("leading them to safety")))
                            .wordedAs(
                                    "when you protect someone by directing them or leading them to safety, you roll +Charm instead of +Tough"),
                    offer(option("Lead them to safety", useStat("Charm")).at(YOU_WILL_ROLL))
                            .when(all(PROTECTING, not(fact("leading them to safety"))))
                            .wordedAs(""));

    public static final PbtaMove PANIC_BUTTON = PbtaMove.named("Panic Button")
            .triggeredBy("When you need to escape, and name your way out")
            .rolling("Sharp")
            .onStrongHit(story("You get clear"))
            .onWeakHit(chooseOne(
                    "Go or stay",
                    option("Go, but leave something behind or bring something along")
                            .identifiedBy("go-at-a-cost"),
                    option("Stay")))
            .onMiss(story("You are stopped on the way"));

    public static final PbtaMove THE_POWER_OF_HEART = PbtaMove.named("The Power of Heart")
            .granting(
                    fixedTotal(10)
                            .when(all(making("Help Out"), fact(FIGHTING_A_MONSTER)))
                            .wordedAs(
                                    "when you help out in a fight with a monster, you do not roll: it counts as a {fixed-total}"));

    public static final PbtaMove TRUST_ME = PbtaMove.named("Trust Me")
            .triggeredBy("When you tell an ordinary person the truth, to keep them safe")
            .rolling("Charm")
            .onHit(story("They do as you say"))
            .onWeakHit(worded(
                    "the Keeper picks: they ask an awkward question first, they dither first, or they have a plan of their own",
                    masterChooses(
                            "But first",
                            option("They ask an awkward question first").identifiedBy("an-awkward-question"),
                            option("They dither first").identifiedBy("delay"),
                            option("They have a plan of their own").identifiedBy("a-plan-of-their-own"))))
            .onMiss(story("They take you for a lunatic, and perhaps a dangerous one"));

    public static final PbtaMove WHAT_COULD_GO_WRONG = PbtaMove.named("What Could Go Wrong?")
            .triggeredBy("When you rush straight into danger with no precautions")
            .doing(worded(
                    "you hold {qualified} for the mystery. Spend one to deal {+adjust-harm} harm, to cut anyone's harm by {adjust-harm 2}, or to take {+bonus} forward on Act Under Pressure",
                    holdForMystery(
                            SELF,
                            2,
                            option("Hit harder", adjustHarm(1)).at(YOU_DEAL_HARM),
                            option("Soften the blow", adjustHarm(-1))
                                    .at(YOU_FACE_HARM)
                                    .when(atLeast(theAmount(), 1)),
                            option("Soften the blow", adjustHarm(-1))
                                    .at(ANOTHER_FACES_HARM)
                                    .when(atLeast(theAmount(), 1)),
                            option("Keep your nerve", take(forward(2).when(UNDER_PRESSURE))),
                            option("Add or cut 1 harm to someone with no sheet"))));

    public static final PbtaMove DONT_WORRY_ILL_CHECK_IT_OUT = PbtaMove.named("Don't Worry, I'll Check It Out")
            .triggeredBy("When you go off alone to look at something frightening")
            .doing(MARK_EXPERIENCE);

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Mundane")
            .describedAs("An ordinary person, along for the ride")
            .plusStatLine(2, 1, 0, 1, -1)
            .plusStatLine(2, -1, 1, 1, 0)
            .plusStatLine(2, 0, -1, 1, 1)
            .plusStatLine(2, 0, 1, 1, -1)
            .plusStatLine(2, 1, 1, 0, -1)
            .plusMoves(
                    ALWAYS_THE_VICTIM,
                    OOPS,
                    LETS_GET_OUT_OF_HERE,
                    PANIC_BUTTON,
                    THE_POWER_OF_HEART,
                    TRUST_ME,
                    WHAT_COULD_GO_WRONG,
                    DONT_WORRY_ILL_CHECK_IT_OUT)
            .onCreation(
                    pickMoves(3),
                    pickGear(
                            "Weapons",
                            2,
                            2,
                            "Bat or club (2-harm hand innocuous messy)",
                            "Pocket knife (1-harm hand useful small)",
                            "Small handgun (2-harm close loud reload)",
                            "Hunting rifle (3-harm far loud reload)",
                            "Sledgehammer or axe (3-harm hand messy)",
                            "Nunchuks (2-harm hand area)"),
                    pickGear(
                            "Transport",
                            1,
                            1,
                            "Bicycle",
                            "Decent car",
                            "Motorcycle",
                            "Run-down classic car",
                            "Skateboard",
                            "Van"),
                    look("look", "Androgynous", "Boy", "Concealed", "Girl", "Man", "Woman"),
                    look("face", "Alluring", "Average", "Friendly", "Laughing", "Sensual", "Serious", "Trustworthy"),
                    look("clothes", "Casual", "Goth", "Nerdy", "Normal", "Sporty", "Street", "Work"))
            .plusImprovements(
                    rating("Charm", 3),
                    rating("Cool", 2),
                    rating("Sharp", 2),
                    rating("Tough", 2),
                    MotwImprovements.REGAIN_LUCK,
                    MotwImprovements.REGAIN_LUCK)
            .plusAdvancedImprovements(MotwImprovements.REGAIN_LUCK, MotwImprovements.REGAIN_LUCK)
            .plusHistory(
                    "Close kin",
                    "Once a rival",
                    "A romance or a crush",
                    "Your idol",
                    "A good friend",
                    "You distrust them",
                    "Opened your eyes",
                    "You saved them by a fluke");

    private TheMundane() {}
}
