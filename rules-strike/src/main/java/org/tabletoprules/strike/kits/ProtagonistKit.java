package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.despiteDisadvantage;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEdges.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.StrikeTokens;

/** The Protagonist Kit and its Advances. */
public final class ProtagonistKit {
    private static final KitListing LIST = new KitListing("Protagonist");
    private static final String HOME = "step Returning home";

    public static final KitAdvance HEROS_JOURNEY = LIST.of(
                    "Hero's Journey", "When you take a step of the old story, in any order:")
            .declared(
                    "You gain 1 Action Point, once for each: refusing the call and then heeding it; meeting the mentor; leaving comfort with no way back; three trials; finding love; temptation; facing or making peace with the one whose respect you want; self-sacrifice; winning the reward; escaping with it; rescue by friends made on the way; and returning home or refusing to. You may skip steps. After that last one, you have to swap this Advance for another to go on adventuring.",
                    refuse("the journey is over").on(having(StrikeTokens.outgrown("Hero's Journey"))),
                    pick(
                            1,
                            step("Refusing the call"),
                            step("The mentor"),
                            step("Leaving comfort"),
                            step("First trial"),
                            step("Second trial"),
                            step("Third trial"),
                            step("Love"),
                            step("Temptation"),
                            step("Confrontation"),
                            step("Self-sacrifice"),
                            step("The reward"),
                            step("Escape"),
                            step("Rescue"),
                            note(
                                    "Returning home",
                                    limit(StrikeTokens.outgrown("Hero's Journey"), 1),
                                    actionPoints(1).unless(having(HOME)),
                                    remember(HOME, 1))));

    public static final KitAdvance BUMBLING = LIST.of(
                    "Bumbling",
                    "The blunders that you roll add up to luck. To use it, tell how you got it just wrong enough.")
            .withEdge(reward("Oaf").on(UNSKILLED).on(ROLLED).on(TWIST).earningTokens("Oaf", 1))
            .withEdge(automatic("Bumbling", SkillOutcome.SUCCESS).on(UNSKILLED).costingTokens("Oaf", 3));

    public static final KitAdvance MY_HERO = LIST.of(
                    "My Hero", "When an ally saves you from danger although your bumbling gives them Disadvantage:")
            .requiring(BUMBLING)
            .declared(forOneOther(actionPoints(1)));

    public static final KitAdvance ADVENTUROUS = LIST.of("Adventurous", "Having a go against the odds pays.")
            .withEdge(reward("Adventurous")
                    .on(UNSKILLED)
                    .on(DISADVANTAGE)
                    .on(SUCCESS)
                    .earningActionPoints(2));

    public static final KitAdvance WHY_ME = LIST.of("Why Me?", "Someone else pays for your Cost.")
            .withEdge(costShift("Why Me?").oncePerSession());

    public static final KitAdvance DESTINED_FOR_GREATNESS = LIST.of(
                    "Destined for Greatness", "Any Restricted Skill might turn out to be yours.")
            .withEdge(oneTry("Destined for Greatness"));

    public static final KitAdvance FISH_OUT_OF_WATER = LIST.of(
                    "Fish out of Water", "When you ask a non-player character how some part of the world works:")
            .declared(tokens("Learning", 1))
            .withEdge(automatic("Fish out of Water", SkillOutcome.SUCCESS)
                    .on("knowledge")
                    .costingTokens("Learning", 3));

    public static final KitAdvance DO_THE_RIGHT_THING = LIST.of(
                    "Do the Right Thing", "Succeeding although your scruples hamper you pays.")
            .withEdge(despiteDisadvantage("Do the Right Thing", 2, "morals"));

    public static final KitAdvance TALISMAN = LIST.of(
                    "Talisman", "A wise figure's gift helps on any roll that it fits. Each adventure brings a new one.")
            .withEdge(automatic("Talisman", SkillOutcome.SUCCESS).then(oncePerAdventure("Talisman")));

    public static final KitAdvance DEATH_WISH = LIST.of(
                    "Death Wish", "You survive this only if there is no Cost. When you face certain death for a goal:")
            .rolled(
                    "Roll a fitting Skill. On a Success you achieve it, and on a Twist you fail, as the GM describes. With a Cost you die, and your next character starts with an extra Advance or Trick. If you live and have a Bonus, you are unscathed, too.",
                    note("You achieve it").on(SUCCESS),
                    note("You fail, as the GM describes").on(TWIST),
                    note("You are unscathed, too").on(BONUS).unless(COST),
                    note("You are unscathed, too").on(BONUS).on(using("Why Me?")),
                    all(death(), note("Your next character starts with an extra Advance or Trick"))
                            .on(COST));

    public static final KitAdvance HEART_OF_THE_TEAM = LIST.of(
                    "Heart of the Team",
                    "When you talk a friend out of giving up, or one gives way in a quarrel that you settle:")
            .declared(
                    "They gain 1 Action Point, each at most once a session.",
                    forOthers(oncePerSession("Heart of the Team"), actionPoints(1)));

    public static final KitAdvance UNDERESTIMATED =
            LIST.of("Underestimated", "When the party is captured, you in particular are badly guarded.");

    public static final KitAdvance BLUSTER = LIST.of(
                    "Bluster", "When you convince a non-player character of merits that you lack:")
            .declared(actionPoints(1));

    public static final KitAdvance BASE =
            LIST.base("You are an ordinary person among marvels.").offering(HEROS_JOURNEY, BUMBLING);

    public static final StrikeKit KIT = LIST.gathered(ProtagonistKit.class);

    private ProtagonistKit() {}

    private static SkillEffect step(String step) {
        return note(step, limit("step " + step, 1), actionPoints(1));
    }
}
