package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.character.AdvanceQuestion.Use.WORD;
import static org.tabletoprules.strike.kits.SharedRules.favor;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.RollFacts.rolling;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The General Advances of the Four Elements setting. */
public final class ElementalAdvances {
    private static final KitListing LIST = new KitListing("Four Elements");
    private static final StrikeCondition OUT_OF_BALANCE =
            StrikeCondition.minor("Out of Balance").limitedTo("Meditation").withRemedy(ConditionRemedy.GETTING_IT);
    private static final String ALLEGIANCE_TOKEN = "Allegiance";
    private static final String ARREARS = "Allegiance debt";

    public static final KitAdvance MEDITATION = LIST.open(
                    "Meditation", "When you meditate to ask the spirits about a task:")
            .rolled(
                    "Roll Meditation. On a Success, say what they advise: following it gives Advantage on the task, and with a Cost you owe a spirit a Favor. A Bonus wins you a guide, on topics that the GM picks. On a Twist, pick advice that you cannot or will not follow, or that gives no Advantage, though either may be of use. On a Twist with a Cost, the GM picks: insight comes only after you lose crucial time, you have Disadvantage on the task, or you are Out of Balance, for Disadvantage on Meditation until you restore it.",
                    advantageOn("{subject}").on(SUCCESS),
                    favor("a spirit").on(SUCCESS).on(COST),
                    note("A spirit will guide you, on topics that the GM picks", remember("spirit guide", 1))
                            .on(BONUS),
                    pick(1, note("Advice you cannot follow"), note("Advice that does not help"))
                            .on(TWIST)
                            .unless(COST),
                    gmPick(
                                    note("You lose time"),
                                    note("You misread them", disadvantageOn("{subject}")),
                                    note("They are hostile", gain(OUT_OF_BALANCE)))
                            .on(TWIST)
                            .on(COST),
                    nextRoll(helpDie("Asceticism", "Meditation").on("{subject}").unless(having("Unbalanced")))
                            .on(having("Asceticism"))
                            .unless(having("Unbalanced")))
            .withEdge(advantage("Spirit guide")
                    .on("Meditation")
                    .on("the guide's topics")
                    .on(having("spirit guide"))
                    .describedAs(
                            "With a guide, you have Advantage on Meditation that involves \"the guide's topics\"."));

    public static final KitAdvance PET = LIST.open(
                    "Pet",
                    "You have a loyal and useful creature, machine or spirit. A big one carries you and your friends, and a small one slips in and out of danger.")
            .asking("size", 1, WORD, "Big", "Small")
            .asking("talent", 1, WORD, "Flies", "Burrows", "Swims", "Keen senses", "Talks", "Thieving hands");

    public static final KitAdvance ALLEGIANCE = LIST.open(
                    "Allegiance",
                    "An organization helps you if you can pay in tokens, and may ask a task about once a session. Deep in debt, think of swapping this Advance.")
            .withMove(
                    ofTrigger(
                                    "Call on your organization",
                                    refuse("there is no Allegiance Token to pay with")
                                            .unless(atLeast(1, ALLEGIANCE_TOKEN)),
                                    gmPick(
                                            note("It costs them little", tokens(ALLEGIANCE_TOKEN, -1)),
                                            note("It is a risk", tokens(ALLEGIANCE_TOKEN, -2)),
                                            note("It costs them dear", tokens(ALLEGIANCE_TOKEN, -3)),
                                            note("You cannot pay", note("They do not help"))
                                                    .unless(atLeast(3, ALLEGIANCE_TOKEN))))
                            .when("When you ask them for help:")
                            .describedAs(
                                    "The GM names the price: 1 Allegiance Token if it costs them little, 2 if it is a real risk, and 3 if it costs them dear."))
            .withMove(
                    ofTrigger(
                                    "Answer your organization",
                                    pick(
                                            1,
                                            owing("Done", ALLEGIANCE_TOKEN, 1),
                                            owing("Great task done", ALLEGIANCE_TOKEN, 2),
                                            owing("Beyond duty", ALLEGIANCE_TOKEN, 1),
                                            owing("Refused", ARREARS, 1),
                                            owing("Great task refused", ARREARS, 2),
                                            note("Tried and failed")))
                            .when("When they ask something of you:")
                            .describedAs(
                                    "Doing it gains 1 Allegiance Token and refusing loses 1, or 2 either way for a great task. Trying and failing changes nothing. Going beyond your duty, asked or not, gains 1 more, and is declared by itself. You can fall into debt."));

    public static final KitAdvance MULTI_ELEMENT_MASTER = LIST.open(
                    "Multi-Element Master",
                    "Every element is open to you. You take any elemental Kit's Advances without poaching, if you have the Skills that they use.")
            .opening("Water Master", "Air Master", "Earth Master", "Fire Master")
            .withEdge(access("Multi-Element Master")
                    .describedAs(
                            "You may roll Water, Ice, Earth, Fire and Air Control, Unskilled until you learn them.")
                    .on(
                            rolling("Water Control"),
                            rolling("Ice Control"),
                            rolling("Earth Control"),
                            rolling("Fire Control"),
                            rolling("Air Control")));

    public static final StrikeKit KIT = LIST.gathered(ElementalAdvances.class);

    private ElementalAdvances() {}

    private static SkillEffect owing(String label, String kind, int count) {
        return note(label, tokens(kind, count), offset(ALLEGIANCE_TOKEN, ARREARS));
    }
}
