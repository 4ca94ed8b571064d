package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEdges.disadvantage;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.BROKE;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.strike.character.ChaseTraits;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The Spy Kit and its Advances. */
public final class SpyKit {
    private static final KitListing LIST = new KitListing("Spy");

    public static final KitAdvance ALWAYS_ON =
            LIST.of("Always On", "You always carry a hidden recorder, however many have been taken from you.");

    public static final KitAdvance CHARMING = LIST.of("Charming", "Your looks loosen tongues.")
            .withEdge(advantage("Charming")
                    .describedAs("You have Advantage on \"seducing for information\".")
                    .on("seducing for information"));

    public static final KitAdvance CHARMED = LIST.of("Charmed", "When someone's looks make you fall for their ploy:")
            .declared(actionPoints(1));

    public static final KitAdvance FEARLESS = LIST.of("Fearless", "Going into violence against the odds pays.")
            .withEdge(reward("Fearless")
                    .on("violence")
                    .on(DISADVANTAGE)
                    .on(SUCCESS)
                    .earningActionPoints(1));

    public static final KitAdvance EXPENSIVE_TASTES = LIST.of(
                    "Expensive Tastes", "When a luxury leaves you Short or Broke:")
            .declared(
                    "You gain 1 Action Point.",
                    refuse("it takes being Short or Broke").unless(having(SHORT), having(BROKE)),
                    actionPoints(1));

    public static final KitAdvance TAILING = LIST.of(
                    "Tailing",
                    "You follow people well, anywhere. Once in each chase, as a Chaser, you may see the Runners' action before you predict it.")
            .withEdge(SkillEdges.trait("Tailing", ChaseTraits.PEEKS))
            .withEdge(advantage("Tailing")
                    .describedAs("You have Advantage on \"tailing\" someone on your \"own turf\".")
                    .on("tailing")
                    .on("own turf"))
            .withEdge(ignoring("Tailing", "their turf")
                    .describedAs("Being on \"their turf\" gives you no Disadvantage at it.")
                    .on("tailing"));

    public static final KitAdvance TAILED = LIST.of("Tailed", "When you try to lose someone who is following you:")
            .rolled(
                    withBonus(note("You lose them cleanly")),
                    plain(note("You get away")),
                    plain(pick(
                            2,
                            note("Not a scratch", note("Your vehicle, or on foot your outfit, is unharmed")),
                            note("No collateral damage"),
                            note("You pick where", note("Say where you end up")))),
                    gmPick(gain(WINDED), gain(ANGRY)).on(SUCCESS).on(COST),
                    note("You get away, with nothing from the list").on(TWIST).unless(COST),
                    note("You are cornered, with your vehicle wrecked and your outfit ruined", gain(WINDED))
                            .on(TWIST)
                            .on(COST));

    public static final KitAdvance ESCAPE_ARTIST = LIST.of(
                    "Escape Artist", "When you describe your way out of a tight place:")
            .rolled(
                    "Roll a fitting Skill. On a Success you are out, and with a Bonus you also change, take or leave something. With a Cost, pick one for the GM to fill in: you owe a Favor to a helper, you hurried and have a Minor Condition, or you left something. On a Twist you stay, or pay the GM's price to get out. With a Cost you instead pick one: you are cornered and Winded, you surrender and are Angry, or you are lost and Afraid.",
                    note("You are out").on(SUCCESS),
                    withBonus(note("You also change, take or leave something, as you like")),
                    pick(
                                    1,
                                    note("You had help", note("The GM says whose"), favor("a helper")),
                                    note("You hurried", anyCondition("Escape Artist", StrikeCondition::isMinor)),
                                    note("You left something", note("The GM picks what")))
                            .on(SUCCESS)
                            .on(COST),
                    pick(1, note("Pay the price", note("The GM names it, and you get out")), note("Stay"))
                            .on(TWIST)
                            .unless(COST),
                    pick(1, note("Cornered", gain(WINDED)), note("Surrender", gain(ANGRY)), note("Lost", gain(AFRAID)))
                            .on(TWIST)
                            .on(COST));

    public static final KitAdvance TURN = LIST.of(
                    "Turn", "When you confront an enemy's underling with their part in the plot:")
            .rolled(
                    "Roll a fitting Skill. With a Bonus, they will betray their master utterly, at the right moment. On any other Success, pick what you work on: their morals, and they show mercy; their pride, and they demand more of their master; their suspicion, and they secretly find a hold over their master; or their greed, for a purchase of rank 3, and they leave. With a Cost, the GM has you Winded or owing them a Favor. On a Twist they refuse, though showing them \"evidence\" earns a second try, which has Advantage. A Cost on top means that they attack, and the GM gives you any Condition.",
                    withBonus(note("They will betray their master utterly, at the right moment")),
                    plain(pick(
                            1,
                            note("Morals", note("They show mercy")),
                            note("Pride", note("They demand more of their master")),
                            note("Suspicion", note("They secretly find a hold over their master")),
                            note("Greed, for a purchase of rank 3", note("They leave their master")))),
                    gmPick(note("They rough you up", gain(WINDED)), note("You owe them", favor("the turncoat")))
                            .on(SUCCESS)
                            .on(COST),
                    note(
                                    "They refuse, but you can try again once they have seen proof",
                                    nextRoll(advantage("Doubt").on("Turn").on("evidence")))
                            .on(TWIST),
                    note(
                                    "They get violent",
                                    anyCondition("Turn", condition -> condition.isMinor() || condition.isMajor()))
                            .on(TWIST)
                            .on(COST));

    public static final KitAdvance THE_BUREAU = LIST.of("The Bureau", "When you call on your agency:")
            .declared(oncePerSession("The Bureau"), note("A vehicle, a weapon, a tool or an ally is waiting for you"));

    public static final KitAdvance GADGETS = LIST.of(
                    "Gadgets",
                    "At each adventure's start, or on a visit to your handlers, you get a new gadget. You say what it does, and the GM gives it rules.")
            .requiring(THE_BUREAU);

    public static final KitAdvance LICENSE_TO_KILL = LIST.of(
                    "License to Kill",
                    "Outside enemy territory, the law overlooks crimes that you and your accomplices commit on duty.")
            .requiring(THE_BUREAU);

    public static final KitAdvance BASE = LIST.base("You gather information unnoticed.")
            .withMove(ofRoll(
                            "Ask around",
                            picks(
                                    2,
                                    2,
                                    2,
                                    note("A weakness"),
                                    note("What their plan needs"),
                                    note("Who works for them"),
                                    note("Their headquarters")),
                            note("One of the answers is a lie").on(TWIST),
                            note("You meet someone who will give material help against them")
                                    .on(BONUS),
                            pick(
                                            1,
                                            note(
                                                    "Word gets out",
                                                    nextRoll(disadvantage("Word gets out")
                                                            .on("the enemy"))),
                                            note("You promised too much", favor("a contact")),
                                            note("Half the story", flaw("the information")))
                                    .on(COST))
                    .when("When you make inquiries about your enemies, to learn about them:"));

    public static final StrikeKit KIT = LIST.gathered(SpyKit.class);

    private SpyKit() {}

    /** The game master picks among the book's Conditions, with the likeliest first. */
    private static SkillEffect anyCondition(String move, Predicate<StrikeCondition> isAllowed) {
        return gmPick(
                Stream.concat(Stream.of(WINDED, ANGRY, AFRAID, EXHAUSTED, INJURED), StrikeConditions.all().stream())
                        .distinct()
                        .filter(isAllowed)
                        .map(condition -> gain(condition.equals(LOST_CONFIDENCE) ? condition.about(move) : condition))
                        .toArray(SkillEffect[]::new));
    }
}
