package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.StrikeTokens;

/** The Flame Kit and its Advances. */
public final class FlameKit {
    private static final KitListing LIST = new KitListing("Flame");
    private static final int TIMES_A_RUNG = 3;

    private static final String BROKEN = "Broken";
    private static final String RACE = "Race to the Bottom";
    private static final String DEPTH = "depth";
    private static final List<String> RUNGS = List.of(
            "Deceit",
            "Lying",
            "Theft",
            "Allowing harm",
            "Selling out",
            "Ruining another",
            "Violence",
            "Allowing a death",
            "Murder");

    public static final KitAdvance MOTHS_TO_THE_FLAME = LIST.of(
                    "Moths to the Flame",
                    "When you drag someone into your weakness to their harm, and have not since they last recovered:")
            .declared("You gain 1 Action Point.", limit("drew in {subject}", 1), actionPoints(1))
            .withMove(ofTrigger("A moth recovers", remember("drew in {subject}", 0))
                    .when("When one of them gets free of it:")
                    .describedAs("You can draw them in again."));

    public static final KitAdvance DYSFUNCTIONAL = LIST.of(
                    "Dysfunctional", "When indulging your weakness lets the whole team down:")
            .declared(oncePerSession("Dysfunctional"), actionPoints(1));

    public static final KitAdvance DOUBLE_DYSFUNCTION =
            LIST.of("Double Dysfunction", "You have a second weakness.").asking("weakness");

    public static final KitAdvance ON_THE_WAGON = LIST.of(
                    "On the Wagon",
                    "Abstaining lets you become someone else. Spend " + KitTurns.PRICE
                            + " Strength Tokens to trade a Flame Advance for another Kit's and gain 1 Action Point, or, with none left to trade, to change Kits. Indulging gains 1 Action Point, undoes every trade and loses the tokens.")
            .withEdge(reward("On the Wagon")
                    .on(despite("abstaining"))
                    .on(DISADVANTAGE)
                    .earningTokens(KitTurns.STRENGTH, 1))
            .withMove(ofTrigger("Go without", tokens(KitTurns.STRENGTH, 1))
                    .when("When abstaining gives you any other Disadvantage, as on an attack:"));

    public static final KitAdvance SUPERPOWER = LIST.of(
                    "Superpower", "Your weakness fuels one kind of roll, though never an attack in a fight.")
            .repeatable()
            .asking("kind of roll")
            .withEdge(advantage("Superpower").on("{kind of roll}").costingTokens(BROKEN, 2))
            .withEdge(automatic("Superpower Success", SkillOutcome.SUCCESS)
                    .on("{kind of roll}")
                    .costingTokens(BROKEN, 4));

    public static final KitAdvance WITHDRAWAL = LIST.of(
                    "Withdrawal", "When you have had to go too long without, everything pulls you towards your fix.")
            .withEdge(advantage("Withdrawal")
                    .describedAs("You then have Advantage on whatever takes you \"towards the fix\".")
                    .on("towards the fix"))
            .withEdge(disadvantage("Withdrawal")
                    .describedAs("You have Disadvantage on whatever takes you \"away from the fix\".")
                    .on("away from the fix"))
            .withEdge(brokenBy(RollFacts.of("away from the fix"))
                    .describedAs("As a Flame, you gain 1 Broken Token for such a roll."));

    public static final KitAdvance KINDRED_SPIRIT = LIST.of(
                    "Kindred Spirit",
                    "When you make a connection with someone, and ask questions about the worst in them:")
            .rolled(
                    picks(
                            3,
                            2,
                            1,
                            note("What they hate in themselves"),
                            note("What they would betray for", note("It would turn them against their friends")),
                            note("What they fear"),
                            note("What they hate in another"),
                            note("What they hide", note("It is something that you would want"))),
                    note("They ask you two from the list, and you answer truly").on(COST));

    public static final KitAdvance I_MUST_HAVE_IT = LIST.of(
                    "I Must Have It", "When your weakness craves something that you cannot have:")
            .rolled(craving())
            .withEdge(followingCravingAdvice())
            .withEdge(brokenBy(despite("Obsessed"))
                    .describedAs("As a Flame, you gain 1 Broken Token for each roll that being Obsessed hinders."));

    public static final KitAdvance SIXTH_SENSE_FOR_TROUBLE =
            LIST.of("Sixth Sense for Trouble", "The GM tells you whenever your weakness is at hand, even hidden.");

    public static final KitAdvance STRANGE_ATTRACTEES = LIST.of(
                    "Strange Attractees", "Those on society's fringes want to help you.")
            .withEdge(advantage("Strange Attractees")
                    .describedAs("You have Advantage on \"asking outcasts\" for help.")
                    .on("asking outcasts"));

    public static final KitAdvance BAD_RELATIONS =
            LIST.of("Bad Relations", "When you make an enemy of an ally:").declared(actionPoints(1));

    public static final KitAdvance PAYBACK = LIST.of("Payback", "You want revenge on those who made you this way.")
            .asking("culprits")
            .withEdge(advantage("Payback").on("revenge").on("{culprits}"));

    public static final KitAdvance RACE_TO_THE_BOTTOM = race(
            LIST.of(
                    RACE,
                    raceSummary(
                            RUNGS,
                            "Silence can be Deceit, a broken oath is Lying, ruin is of a livelihood, and Murder is in cold blood. ")),
            RUNGS);

    public static final KitAdvance BASE = LIST.base("A weakness wrecks you, and draws your friends closer.")
            .asking("weakness")
            .withEdge(
                    reward("Weakness").on(despite("weakness")).on(DISADVANTAGE).earningTokens(BROKEN, 1))
            .withMove(ofTrigger("Suffer for your weakness", tokens(BROKEN, 1))
                    .when("When your weakness brings you any other harm or hindrance:"))
            .withMove(ofTrigger("Be helped", tokens(BROKEN, -3), forOneOther(actionPoints(1)))
                    .when("When a teammate helps you with your problem, and you choose to repay them:"));

    public static final StrikeKit KIT = LIST.gathered(FlameKit.class);

    private FlameKit() {}

    /** It has the name of the base's reward, so that one roll earns one token. */
    private static SkillEdge brokenBy(RollFact hindrance) {
        return reward("Weakness")
                .on(hindrance)
                .on(having("Flame"))
                .on(DISADVANTAGE)
                .earningTokens(BROKEN, 1);
    }

    /** Race to the Bottom with nine wrongs of the player's own choice and order, from the least to the worst. */
    public static KitAdvance raceToTheBottom(String... wrongs) {
        Require.that(
                wrongs.length == RUNGS.size()
                        && Stream.of(wrongs).map(Catalogue::idFor).distinct().count() == wrongs.length,
                RACE + " takes " + RUNGS.size() + " different wrongs");
        return race(KitAdvance.of(KIT.name(), RACE, raceSummary(List.of(wrongs), "")), List.of(wrongs));
    }

    private static String raceSummary(List<String> wrongs, String meanings) {
        return "From the top, the wrongs are " + Wording.list(wrongs) + ". " + meanings
                + "When you commit one for your weakness:";
    }

    private static KitAdvance race(KitAdvance advance, List<String> wrongs) {
        return advance.declared(
                "You gain 1 Broken Token for matching your lowest so far, and 1 more for each step below it. Each counts "
                        + TIMES_A_RUNG + " times at most. After " + Iterables.getLast(wrongs)
                        + ", you must swap this Advance for another. You may reorder or replace the wrongs only as you take it.",
                refuse("it has to be swapped").on(having(StrikeTokens.outgrown(RACE))),
                pick(
                        1,
                        IntStream.rangeClosed(1, wrongs.size())
                                .mapToObj(rung -> rung(rung, wrongs.get(rung - 1)))
                                .toArray(SkillEffect[]::new)));
    }

    /** A token for matching the lowest rung so far, and one more for each rung below it. */
    private static SkillEffect rung(int rung, String wrong) {
        List<SkillEffect> effects = new ArrayList<>(
                List.of(limit("rung " + rung, TIMES_A_RUNG), tokens(BROKEN, 1).unless(atLeast(rung + 1, DEPTH))));
        IntStream.rangeClosed(2, rung)
                .forEach(passed -> effects.add(tokens(BROKEN, 1).unless(atLeast(passed, DEPTH))));
        effects.add(remember(DEPTH, rung).unless(atLeast(rung, DEPTH)));
        if (rung == RUNGS.size()) {
            effects.add(remember(StrikeTokens.outgrown(RACE), 1));
        }
        return note(wrong, effects.toArray(SkillEffect[]::new));
    }
}
