package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.character.AdvanceQuestion.Use.AS_BEFORE;
import static org.tabletoprules.strike.character.AdvanceQuestion.Use.FOLLOWER_FLAW;
import static org.tabletoprules.strike.character.AdvanceQuestion.Use.FOLLOWER_SKILL;
import static org.tabletoprules.strike.character.AdvanceQuestion.Use.FOLLOWER_TRICK;
import static org.tabletoprules.strike.character.AdvanceQuestion.Use.KNOWN_SKILL;
import static org.tabletoprules.strike.character.AdvanceQuestion.Use.WORD;
import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEdges.trait;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Boss Kit and its Advances. */
public final class BossKit {
    private static final KitListing LIST = new KitListing("Boss");
    private static final int SKIM = 1;

    /** The gang has Disadvantage on everything until it makes a Profit. */
    public static final StrikeCondition DISSENT =
            StrikeCondition.minor("Dissent").withRemedy(ConditionRemedy.GETTING_IT);

    private static final String GANG = "gang";
    private static final String UNREST = "unrest";
    private static final String FAVORING = "Favoring your gang";
    private static final String[] SHIP_FEATURES = {"Huge", "Well-armed", "Fast", "Tough", "Easily repaired", "Stealthy"
    };
    private static final String[] PLACE_FEATURES = {
        "Defensible", FAVORING, "Honest", "Self-sufficient", "United", "Productive"
    };
    private static final SkillEffect QUARREL = forOthers(gain(DISSENT).unless(having(DISSENT)));
    private static final SkillEffect DISSENT_AFTERWARDS =
            forGang(all(nextRoll(ignoring("Orders", "Dissent")), gain(DISSENT)).unless(having(DISSENT)));
    private static final SkillEffect PROFIT =
            note("Profit", forOthers(forSelf(advantageOn("Orders")).unless(having(DISSENT)), lose(DISSENT)));
    private static final SkillEffect[] FORTUNES = {
        note("Twist", QUARREL), note("Twist"), note("Twist"), all(PROFIT, QUARREL), PROFIT, all(PROFIT, usualBonus())
    };

    public static final KitAdvance A_GROWING_CONCERN = LIST.of(
                    "A Growing Concern", "Your gang grows larger and better.")
            .upTo(3)
            .leading(
                    GANG,
                    trickFuel("Free Trick")
                            .on("{own trick}")
                            .then(oncePerSession("free {trick and its skill}"))
                            .describedAs(
                                    "Once a session, they may use that Trick without an Action Point. If its Skill has two, name it in the task."))
            .asking("trick and its skill", 2, FOLLOWER_TRICK)
            .asking("new skill", 2, FOLLOWER_SKILL)
            .withMove(paying("Pay for the gang"));

    public static final KitAdvance LIEUTENANT = LIST.of("Lieutenant", "You have an able second-in-command.")
            .leading("lieutenant")
            .asking("lieutenant skill", 2, FOLLOWER_SKILL)
            .asking("lieutenant flaw", 1, FOLLOWER_FLAW);

    public static final KitAdvance CAPTAIN = LIST.of(
                    "Captain",
                    "You command a ship or a fleet, and make its rolls: Unskilled, unless one of its features applies, which you then roll as its Skill.")
            .upTo(2)
            .leading("{vessel}")
            .asking("vessel", 1, WORD, "ship", "fleet")
            .asking("feature", 2, FOLLOWER_SKILL, SHIP_FEATURES)
            .asking("vessel flaw", 1, FOLLOWER_FLAW);

    public static final KitAdvance UPGRADED_SHIP = LIST.of(
                    "Upgraded Ship", "Your ship or fleet gains features, and one that it had becomes a Trick.")
            .requiring(CAPTAIN)
            .leading(
                    "{vessel}",
                    trickFuel("Free Trick")
                            .oncePerSession()
                            .describedAs("Once a session, it may use that Trick without an Action Point."))
            .asking("vessel", 1, AS_BEFORE, "ship", "fleet")
            .asking("trick and its feature", 2, FOLLOWER_TRICK)
            .asking("feature", 2, FOLLOWER_SKILL, SHIP_FEATURES)
            .withMove(paying("Pay for the vessel"));

    public static final KitAdvance PERFECT_LOYALTY = LIST.of(
                    "Perfect Loyalty",
                    "Your gang never cracks or betrays you, and would die for you. It can still balk at Orders, but when it splits, some only refuse and may leave. When you risk yourself for one of them:")
            .declared(actionPoints(1));

    public static final KitAdvance TERRITORY = LIST.of(
                    "Territory",
                    "A place and its people are in your care. When an adventure starts, before you make the Gang move:")
            .asking("territory", 2, WORD, PLACE_FEATURES)
            .withEdge(advantage("Defensible")
                    .describedAs(
                            "If it is Defensible, you have Advantage on \"defending the territory\", and the GM gives it to its other defenders.")
                    .on("defending the territory")
                    .on(having("Defensible")))
            .declared(
                    "Roll a die. 6: you skim a cash parcel of rank " + SKIM + ", or " + (SKIM + 1)
                            + " if it is Productive. 5: political strife, which stays peaceful if it is United. 4: it needs a purchase of rank 2, or 1 if it is Self-sufficient, or a Skill Roll. 3: a bad sort arrives, and you hear in time if it is Honest. 2: your gang falls out with the locals, so that the Gang move gives Dissent with no roll, or is rolled with Disadvantage if the place is Favoring your gang. 1: it is attacked.",
                    remember(UNREST, 0),
                    die(
                            note("It is attacked"),
                            note("The gang and the locals fall out", remember(UNREST, 1)),
                            note(
                                    "A bad sort arrives",
                                    note("You hear of it in time").on(having("Honest"))),
                            all(
                                    note("It needs a purchase of rank 2").unless(having("Self-sufficient")),
                                    note("It needs a purchase of rank 1").on(having("Self-sufficient"))),
                            note(
                                    "There is political strife",
                                    note("It stays peaceful").on(having("United"))),
                            note(
                                    "All is well",
                                    cash(SKIM).unless(having("Productive")),
                                    cash(SKIM + 1).on(having("Productive")))));

    public static final KitAdvance HOME_IMPROVEMENTS = LIST.of(
                    "Home Improvements", "Your Territory gains more features.")
            .requiring(TERRITORY)
            .asking("territory", 2, WORD, PLACE_FEATURES);

    public static final KitAdvance HOME_FIELD_ADVANTAGE = LIST.of(
                    "Home Field Advantage", "Visitors are easier to handle at home.")
            .requiring(TERRITORY)
            .withEdge(advantage("Home Field Advantage")
                    .on("social")
                    .on("own turf")
                    .on("outsiders")
                    .describedAs("You have Advantage on social rolls with \"outsiders\" on your \"own turf\"."));

    public static final KitAdvance YOU_CANT_HIDE = LIST.of(
            "You Can't Hide",
            "If you learn that something or someone hides in your gang or Territory, you need only ask, and it is brought to you.");

    public static final KitAdvance INFORMANTS = LIST.of(
                    "Informants", "When one of your crew comes back from a dangerous spying job:")
            .rolled(
                    note("They have found out what you wanted").on(SUCCESS),
                    note("They found more: you say what, and the GM adds to it").on(BONUS),
                    gmPick(
                                    note("It misleads", note("What they report is wrong or stale")),
                                    note(
                                            "Their cover is blown",
                                            note("The report is true, but they will be caught if they go back")),
                                    note("They play both sides", note("The report is true, but they leak your secrets"))
                                            .unless(having("Perfect Loyalty")))
                            .on(TWIST),
                    note("Say what trouble they ran into").on(COST),
                    pick(
                                    1,
                                    note("Owe them", favor("the informant")),
                                    note("Pay them back", gain(SHORT)),
                                    note("They quit", note("They will not spy again")),
                                    note("Part is missing", flaw("the information")))
                            .on(COST))
            .leading(GANG)
            .withMove(ofTrigger(
                            "Fail an informant",
                            refuse("no Favor is owed to the informant")
                                    .unless(having(Liability.favor("the informant"))),
                            lose(Liability.favor("the informant")),
                            QUARREL)
                    .when("When you leave that Favor unpaid:")
                    .describedAs("It lapses, and your gang has Dissent."));

    public static final KitAdvance SPECIALIZED_HELP = LIST.of(
                    "Specialized Help", "The gang is good at helping with one of your Skills.")
            .asking("specialty", 1, KNOWN_SKILL)
            .leading(
                    GANG,
                    advantage("Specialized Help")
                            .on(HELPING)
                            .on(helpingWith("{specialty}"))
                            .on(RollFacts.forSakeOf("{holder}"))
                            .describedAs("They have Advantage when they help you with that Skill."));

    public static final KitAdvance SUGAR_MAMA_DADDY = LIST.of(
                    "Sugar Mama/Daddy", "When you spend your own money on your people:")
            .declared(actionPoints(1));

    public static final KitAdvance BASE = LIST.base(
                    "You lead a small gang, who try any safe and sensible order without a roll. Say what a Profit is for them.")
            .leading(GANG, trait("Gang", GANG))
            .asking("gang skill", 2, FOLLOWER_SKILL)
            .asking("gang flaw", 1, FOLLOWER_FLAW)
            .withMove(
                    ofTrigger(
                                    "Gang",
                                    die(FORTUNES).unless(having(UNREST)),
                                    all(worseDie(FORTUNES).on(having(FAVORING)), QUARREL.unless(having(FAVORING)))
                                            .on(having(UNREST)),
                                    remember(UNREST, 0))
                            .when("When an adventure starts:")
                            .describedAs(
                                    "Roll a die. 6: Profit and a Bonus. 5: Profit. 4: Profit and Dissent. 2-3: a Twist for the gang. 1: a Twist and Dissent. Dissent gives the gang Disadvantage on everything until a Profit. A Profit made while there is no Dissent gives you Advantage on your next Orders."))
            .withMove(
                    ofRoll(
                                    "Orders",
                                    withBonus(note("They try it keenly", forGang(nextRoll(advantage("Orders"))))),
                                    plain(note("They try it")),
                                    favor("the gang").on(SUCCESS).on(COST),
                                    pick(
                                                    1,
                                                    note("Ease up", note("They back down")),
                                                    note("Crack down", DISSENT_AFTERWARDS))
                                            .on(TWIST)
                                            .unless(COST),
                                    note(
                                                    "They split",
                                                    forSelf(
                                                            note("Some turn on you")
                                                                    .unless(having("Perfect Loyalty")),
                                                            note("Some refuse, and may leave")
                                                                    .on(having("Perfect Loyalty"))),
                                                    forGang(nextRoll(disadvantage("Split"))),
                                                    DISSENT_AFTERWARDS)
                                            .on(TWIST)
                                            .on(COST))
                            .involving("the gang", SkillTask.HOSTILE)
                            .when("When you order something risky, foolish or needless:")
                            .describedAs(
                                    "Roll a leadership Skill. On a Success they try it, with Advantage for a Bonus; for a Cost you owe them a Favor. On a Twist, ease up and they back down, or crack down and they do it, with Dissent afterwards. On a Twist with a Cost, some try it with Disadvantage, the rest turn on you, and there is Dissent."));

    public static final StrikeKit KIT = LIST.gathered(BossKit.class);

    private BossKit() {}

    /** A seer, or an ally who may bear the Cost, can be among a roll's others too. */
    private static SkillEffect forGang(SkillEffect effect) {
        return forOthers(effect.on(having(GANG)));
    }

    private static SkillMove paying(String name) {
        return ofTrigger(name, actionPoints(-1), forOneOther(actionPoints(1)))
                .when("When you want the Trick again:")
                .describedAs("You hand over 1 Action Point to pay for it.");
    }
}
