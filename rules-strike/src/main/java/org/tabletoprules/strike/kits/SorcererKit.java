package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.character.AdvanceQuestion.Use.KNOWN_SKILL;
import static org.tabletoprules.strike.character.AdvanceQuestion.Use.NEW_SKILL;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;
import static org.tabletoprules.strike.skill.StrikeConditions.CURSED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;

/** The Sorcerer Kit and its Advances. */
public final class SorcererKit {
    private static final KitListing LIST = new KitListing("Sorcerer");
    private static final int USUAL_POWER = 2;
    private static final int EXERTIONS = 2;

    private static final String POWER = "Power";
    private static final String DEBT = "Power debt";
    private static final String BORROWED = "borrowed Power";
    private static final String BACKED = "backing";
    private static final String EXERTED = "exertion";
    private static final String AUGMENTED = "augmented success";
    private static final RollFact SORCEROUS = rolling("{sorcerous}");

    private static final Liability LOAN = Liability.favor("your backer");
    private static final SkillEffect WHEN_EMPTY =
            refuse("there is still Power to spend").on(having(POWER));

    public static final KitAdvance WIDENED_EXPERTISE = LIST.of(
                    "Widened Expertise",
                    "Your new magical Skills are Sorcerous too. When you Replenish, you may change which of your magical Skills are.")
            .asking("sorcerous", 2, NEW_SKILL);

    public static final KitAdvance SORCEROUS_SANCTUM = LIST.of(
                    "Sorcerous Sanctum", "You have a workspace. Replenishing there gives 1 more Power Token.")
            .withEdge(trickFuel("Sanctum Trick")
                    .on(SORCEROUS)
                    .on("sanctum")
                    .describedAs("In your \"sanctum\", the Tricks of your Sorcerous Skills cost no Action Point."));

    public static final KitAdvance PUISSANCE = LIST.of(
                    "Puissance", "When you widen a spell's scope or force by a step, as from one person to a roomful:")
            .declared("You spend 1 Power Token. More tokens buy more steps.", tokens(POWER, -1), note("Greater scope"));

    public static final KitAdvance CELERITY = LIST.of(
                    "Celerity",
                    "When you work a spell much faster, as in seconds for minutes, and make it last longer:")
            .declared("You spend 1 Power Token.", tokens(POWER, -1), note("Greater speed"));

    public static final KitAdvance REACH = LIST.of("Reach", "When you work a spell from ten times as far or more:")
            .declared("You spend 1 Power Token.", tokens(POWER, -1), note("Greater range"))
            .withMove(
                    ofTrigger(
                                    "Reach past a Flaw",
                                    tokens(POWER, -1),
                                    note("Greater range"),
                                    nextRoll(ignoring("Reach", "Flaw in {subject}")
                                            .on(SORCEROUS)
                                            .on("{subject}")))
                            .when("When you aim such a spell by an object or information that has a Flaw:")
                            .describedAs(
                                    "You spend the token on this instead, and the spell's roll ignores one Flaw in that thing."));

    public static final KitAdvance SORCEROUS_BACKING = inPlaceOfPower(
                    "Sorcerous Backing",
                    "When you advance or defend the cause, patron or institution that you name on taking this:",
                    "borrow",
                    edge -> edge.unless(having(POWER), having(LOAN)).costing(LOAN))
            .declared("You gain 1 Power Token, once until you Replenish.", limit(BACKED, 1), tokens(POWER, 1))
            .withMove(ofTrigger(
                            "Borrow from your backer",
                            WHEN_EMPTY,
                            refuse("the last loan is not repaid").on(having(LOAN)),
                            tokens(POWER, 1),
                            gain(LOAN))
                    .when("When you have no Power Token, and owe your backer nothing:")
                    .describedAs("You gain 1 Power Token, and owe them a Favor that the GM names."));

    public static final KitAdvance SURGE = LIST.of("Surge", "Your best magic feeds itself.")
            .withEdge(reward("Surge")
                    .on(SORCEROUS)
                    .on(SIX)
                    .earningTokens(POWER, 1)
                    .describedAs("When a roll of a Sorcerous Skill comes to 6, you gain 1 Power Token."));

    public static final KitAdvance AUGMENTATION = LIST.of(
                    "Augmentation", "A mundane Skill counts as Sorcerous, and feeds your magic.")
            .asking("sorcerous", 1, KNOWN_SKILL)
            .withEdge(reward("Augmentation")
                    .on(rolling("{own sorcerous}"))
                    .on(SUCCESS)
                    .unless(having(AUGMENTED))
                    .earningTokens(POWER, 1)
                    .earningTokens(AUGMENTED, 1)
                    .describedAs(
                            "The first time that you succeed with it after you Replenish, you gain 1 Power Token."));

    public static final KitAdvance EXERTION = inPlaceOfPower(
                    "Exertion",
                    "When you put your own breath into a spell, in place of Power:",
                    "do so",
                    edge -> edge.costing(WINDED).then(limit(EXERTED, EXERTIONS)))
            .declared(
                    "You become Winded and gain 1 Power Token to spend on it, up to " + EXERTIONS
                            + " times until you Replenish.",
                    limit(EXERTED, EXERTIONS),
                    gain(WINDED),
                    tokens(POWER, 1));

    public static final KitAdvance BLOOD_SORCERY = LIST.of("Blood Sorcery", "When you become Injured:")
            .withEdge(ignoring("Blood Sorcery", "Injured")
                    .on(SORCEROUS)
                    .describedAs("Being Injured takes nothing off your Sorcerous Skills."))
            .withEdge(plusOne("Blood Sorcery")
                    .on(SORCEROUS)
                    .on(having(INJURED))
                    .describedAs("While you are Injured, you add 1 to their die."))
            .declared(
                    "You gain 1 Power Token.",
                    refuse("it takes being Injured").unless(having(INJURED)),
                    tokens(POWER, 1));

    public static final KitAdvance SORCEROUS_PATRON = inPlaceOfPower(
                    "Sorcerous Patron",
                    "When you borrow from your patron, with no Power Token left:",
                    "borrow",
                    edge -> edge.unless(having(POWER)).then(tokensPer(DEBT, BORROWED), tokens(BORROWED, 1)))
            .declared(
                    "You gain 1 Power Token. The first after you Replenish is free, the second adds 1 to your debt, the third 2 more, and so on. Replenishing pays the debt from your new tokens, and you become Cursed if they fall short, or if you put it off too long.",
                    WHEN_EMPTY,
                    tokensPer(DEBT, BORROWED),
                    tokens(BORROWED, 1),
                    tokens(POWER, 1));

    public static final KitAdvance KIT_EXPANSION = LIST.of(
                    "Kit Expansion", "You gain the base of another Kit, as an outgrowth of your magic.")
            .granting(AdvancementPick.KIT)
            .withMove(ofTrigger("Channel Power", tokens(POWER, -1), tokens("{subject}", 1))
                    .when("When that Kit calls for one of its tokens:")
                    .describedAs("You may spend 1 Power Token in its place."))
            .withMove(ofTrigger("Take Power instead", actionPoints(-1), tokens(POWER, 1))
                    .when("When that Kit gives you an Action Point:")
                    .describedAs("You may take 1 Power Token in its place."));

    public static final KitAdvance BASE = LIST.base(
                    "The Skills that you choose are Sorcerous, and Power Tokens strengthen them. If you wish, nothing mundane can undo what you spend Power on.")
            .asking("sorcerous", 3, KNOWN_SKILL)
            .startingWith(setTokens(POWER, USUAL_POWER))
            .withEdge(advantage("Power")
                    .on(SORCEROUS)
                    .costingTokens(POWER, 1)
                    .describedAs("You may spend 1 Power Token to have Advantage with a Sorcerous Skill."))
            .withEdge(
                    trickFuel("Powered Trick")
                            .on(SORCEROUS)
                            .costingTokens(POWER, 1)
                            .describedAs(
                                    "You may spend 1 Power Token in place of the Action Point for a Trick of a Sorcerous Skill."))
            .withMove(ofTrigger(
                            "Replenish",
                            pick(
                                    1,
                                    note("As usual", setTokens(POWER, USUAL_POWER)),
                                    note("At a place of power", setTokens(POWER, USUAL_POWER + 1))),
                            pick(1, note("Elsewhere"), note("In the sanctum", tokens(POWER, 1)))
                                    .on(having("Sorcerous Sanctum")),
                            offset(DEBT, POWER),
                            gain(CURSED).on(having(DEBT)),
                            all(Stream.of(DEBT, BORROWED, BACKED, EXERTED, AUGMENTED)
                                    .map(kind -> remember(kind, 0))
                                    .toArray(SkillEffect[]::new)))
                    .when("When you renew your sorcery, in the way that you set on taking this Kit:")
                    .describedAs("You have " + USUAL_POWER + " Power Tokens, or " + (USUAL_POWER + 1)
                            + " at a place of power. Doing it in a Sorcerous Sanctum adds 1."));

    public static final StrikeKit KIT = LIST.gathered(SorcererKit.class);

    private SorcererKit() {}

    /** No move can be made in the middle of a chase's round, so the roll itself offers these ways to pay. */
    private static KitAdvance inPlaceOfPower(String name, String trigger, String verb, UnaryOperator<SkillEdge> price) {
        String text =
                "You may " + verb + " as you roll a Sorcerous Skill, spending that token on Advantage or a Trick.";
        return LIST.of(name, trigger)
                .withEdge(price.apply(advantage(name).on(SORCEROUS)).describedAs(text))
                .withEdge(price.apply(trickFuel(name + " Trick").on(SORCEROUS)).describedAs(text));
    }
}
