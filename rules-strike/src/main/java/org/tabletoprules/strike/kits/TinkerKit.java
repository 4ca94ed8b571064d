package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.character.AdvanceQuestion.Use.WORD;
import static org.tabletoprules.strike.kits.SharedRules.despiteDisadvantage;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.advantage;
import static org.tabletoprules.strike.skill.SkillEdges.reward;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillEffects.mend;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.RollFacts;

/** The Tinker Kit and its Advances. */
public final class TinkerKit {
    private static final int MAKING_DO = 2;
    private static final KitListing LIST = new KitListing("Tinker");

    public static final KitAdvance WORKSHOP = LIST.of(
                    "Workshop",
                    "One place at a time, once you have set it up, saves you 1 Supply Token on each item made there. Enemies may spoil it, but time is all that it takes to restore it or set up another. Well-stocked saves 1 on each property instead, Secret is hidden and safe from tampering, and Portable goes with you.")
            .asking("workshop", 1, WORD, Tinkering.WELL_STOCKED, "Secret", "Portable");

    public static final KitAdvance ASSISTANTS = LIST.of(
                    "Assistants", "Others build what you design while you are away. You still make the roll.")
            .requiring(WORKSHOP);

    public static final KitAdvance MR_OR_MS_FIX_IT = LIST.of(
                    "Mr. or Ms. Fix-it",
                    "When you take the time to mend an ordinary item or your own work, for any damage but a Flaw that was built in:")
            .declared(
                    "You spend 2 Supply Tokens, and it is whole again, without the Flaws that it has picked up. It may be someone else's.",
                    tokens(Tinkering.SUPPLY, -2),
                    note("It is as good as new"),
                    forOtherOrSelf(remember("broken {subject}", 0), mend("{subject}")));

    public static final KitAdvance SPECIALIST = LIST.of(
                    "Specialist",
                    "You excel at making one kind of item with one Skill. The kind has to be narrower than the Skill.")
            .repeatable()
            .asking("craft")
            .asking("kind of item")
            .withEdge(advantage("Specialist").on(RollFacts.rolling("{craft}")).on("{kind of item}"));

    public static final KitAdvance SUFFICIENTLY_ADVANCED = LIST.of(
                    "Sufficiently Advanced",
                    "Your specialist Skill can give items powers that are beyond it for anyone else.")
            .requiring(SPECIALIST);

    public static final KitAdvance REVERSE_ENGINEER = LIST.of(
                    "Reverse Engineer", "When you study a find that you do not understand:")
            .declared(tokens(Tinkering.SUPPLY, -2), note("You understand it"));

    public static final KitAdvance MONSTROUS_FABRICATION = LIST.of(
                    "Monstrous Fabrication",
                    "When you make gear from a monster, and name the properties that it should have:")
            .rolled(
                    note("It has those properties").on(SUCCESS),
                    pick(
                                    1,
                                    note("It is ordinary", note("It is sound, with none of those properties")),
                                    note(
                                            "It is secretly cursed",
                                            note("It has those properties, and a fault that the GM may keep from you")),
                                    note(
                                            "You are contaminated",
                                            note("You take on those of the monster's properties that the GM picks")))
                            .on(TWIST),
                    note("It also has an unwanted one, which the GM picks").on(COST));

    public static final KitAdvance COCONUT_RADIO = LIST.of(
                    "Coconut Radio", "Building without the right materials pays.")
            .withEdge(reward("Coconut Radio")
                    .on(RollFacts.of("lacking materials"), despite("lacking materials"))
                    .on(SUCCESS)
                    .earningActionPoints(MAKING_DO)
                    .describedAs("When you succeed despite \"lacking materials\", you gain " + MAKING_DO
                            + " Action Points."));

    public static final KitAdvance MINIATURIZATION = LIST.of(
                    "Miniaturization", "Building things impossibly small, hidden or many-sided pays.")
            .withEdge(despiteDisadvantage("Miniaturization", 2, "miniature"));

    public static final KitAdvance MACRO_CONSTRUCTION = LIST.of(
                    "Macro-construction", "Building things impossibly large or grand pays.")
            .withEdge(despiteDisadvantage("Macro-construction", 2, "enormous"));

    public static final KitAdvance RECYCLING = LIST.of(
                    "Recycling",
                    "Scrapping an item that you made with Supply Tokens, even a broken one, gives " + Tinkering.PRICE
                            + " of them in place of 1.")
            .withMove(ofTrigger("Recycling", tokens(Tinkering.SUPPLY, Tinkering.PRICE - 1))
                    .when("When you have scrapped one that you spent them on only to mend or study:"));

    public static final KitAdvance BASE = LIST.base(
                    "When you succeed in making an item, " + Tinkering.PRICE
                            + " Supply Tokens buy one property: it gives Advantage; it negates the first Twist that would take or break it; anyone is Skilled with it, and may spend an Action Point for a Success with a Bonus; or it has a detail, as from a Bonus.")
            .withMove(
                    ofTrigger("Gather supplies", tokens(Tinkering.SUPPLY, 1))
                            .when(
                                    "When you scrap an item, talk shop with an expert, prepare supplies or find a new tool or ingredient:"));

    public static final StrikeKit KIT = LIST.gathered(TinkerKit.class);

    private TinkerKit() {}
}
