package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.favor;
import static org.tabletoprules.strike.kits.SharedRules.picks;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.StrikeCondition;

/** The Fountain Kit and its Advances. */
public final class FountainKit {
    private static final KitListing LIST = new KitListing("Fountain");
    private static final String CHARITY = "Charity";

    public static final KitAdvance ONE_UNIQUE_ITEM = LIST.of(
                    "One Unique Item", "When you share the matchless thing that is yours:")
            .rolled(
                    note("They are in your debt, so note their name", tokens(CHARITY, 1))
                            .on(SUCCESS),
                    pick(
                                    1,
                                    note("They tell a secret"),
                                    note("They keep quiet", note("They tell nobody of the thing")),
                                    note("They spread the word"))
                            .on(BONUS),
                    note("They will try to take it from you").on(TWIST),
                    note(
                                    "Until they get over their envy, it hinders asking or giving them help",
                                    gain(StrikeCondition.minor("Envied")
                                            .withRemedy(ConditionRemedy.GETTING_IT)
                                            .limitedTo(
                                                    "{subject}",
                                                    RollFacts.forSakeOf("{subject}")
                                                            .toString())
                                            .about("{subject}")))
                            .on(COST));

    public static final KitAdvance UNIVERSAL_CURRENCY = LIST.of("Universal Currency", "When you repay a Favor:")
            .declared(
                    "You gain 1 Charity Token.",
                    refuse("no such Favor is owed")
                            .unless(having(Liability.favor("{subject}")), having(Liability.badReputation("{subject}"))),
                    lose(Liability.favor("{subject}")),
                    tokens(CHARITY, 1));

    public static final KitAdvance DOUBLY_DRIVEN =
            LIST.of("Doubly Driven", "You have a second group to protect.").asking("drive");

    public static final KitAdvance SOOTHING = LIST.of("Soothing", "When you talk someone out of something rash:")
            .rolled(
                    note("They think again, and find a better way").on(SUCCESS),
                    pick(1, note("They turn on you"), note("They go on, with care"))
                            .on(TWIST),
                    favor("the one you calmed").on(COST));

    public static final KitAdvance POPULAR_CHARITY = LIST.of(
                    "Popular Charity", "The rich help you gladly, and keep count.")
            .withEdge(advantage("Popular Charity").on("asking the upper class"))
            .withEdge(reward("Strings attached")
                    .on("asking the upper class")
                    .costing(Liability.favor("the one you asked")));

    public static final KitAdvance SEE_THE_BEST_IN_EVERYONE = LIST.of(
                    "See the Best in Everyone",
                    "When you make a connection with someone, and ask questions about the best in them:")
            .rolled(
                    picks(
                            3,
                            2,
                            1,
                            note("What they love in themselves"),
                            note("What they would change for"),
                            note("What they hope"),
                            note("What they love in another"),
                            note("What they long to share", note("It is something that they hide"))),
                    note("They ask you two from the list, and you answer truly").on(COST));

    public static final KitAdvance PITY_THE_ENEMY = LIST.of(
                    "Pity the Enemy", "When you help someone who despises you, and gain nothing by it:")
            .declared(actionPoints(1));

    public static final KitAdvance WHAT_GOES_AROUND = LIST.of(
                    "What Goes Around", "When a gift that nobody asked you for is accepted:")
            .declared("You gain 1 Charity Token, and note who took the gift.", tokens(CHARITY, 1));

    public static final KitAdvance RIGHTEOUS_POWER = LIST.of(
                    "Righteous Power", "Your good works fuel one kind of roll, though never an attack in a fight.")
            .repeatable()
            .asking("kind of roll")
            .withEdge(advantage("Righteous Power").on("{kind of roll}").costingTokens(CHARITY, 2))
            .withEdge(automatic("Righteous Power Success", SkillOutcome.SUCCESS)
                    .on("{kind of roll}")
                    .costingTokens(CHARITY, 4));

    public static final KitAdvance EASY_MARK = LIST.of(
                    "Easy Mark", "When you see through a deceit, and let it work out of kindness or innocence:")
            .declared(actionPoints(1));

    public static final KitAdvance GOOD_RELATIONS =
            LIST.of("Good Relations", "When you make an ally of an enemy:").declared(actionPoints(1));

    public static final KitAdvance HIGH_ROAD = LIST.of("High Road", "When you talk a teammate out of violence:")
            .declared(
                    "They gain 1 Action Point, each at most once a session.",
                    forOneOther(oncePerSession("High Road"), actionPoints(1)));

    public static final KitAdvance BASE = LIST.base(
                    "You protect one group of people at your own expense. Note the names of those for whom you earn Charity Tokens, since they remember.")
            .asking("drive")
            .withEdge(reward("Drive").on(despite("drive")).on(DISADVANTAGE).earningTokens(CHARITY, 1))
            .withMove(ofTrigger("Suffer for your drive", tokens(CHARITY, 1))
                    .when("When your drive brings you any other harm or hindrance:"))
            .withMove(ofTrigger(
                            "Call in a kindness",
                            tokens(CHARITY, -3),
                            note("Someone you helped, here or just arriving, helps you in turn"))
                    .when("When you are in trouble, and choose to call on them:"));

    public static final StrikeKit KIT = LIST.gathered(FountainKit.class);

    private FountainKit() {}
}
