package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.RollFacts.SUCCESS;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofTrigger;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** A Mini-Kit for living as someone else. */
public final class ImpostorKit {
    private static final KitListing LIST = new KitListing("Impostor");
    private static final String IDENTITY = "Identity";

    public static final KitAdvance IDENTITY_THIEF = LIST.open(
                    "Identity Thief",
                    "When you ask about the past of the one you impersonate, from someone close to them, roll a social Skill.")
            .rolled(
                    note("They tell you something useful", tokens(IDENTITY, 1)).on(SUCCESS, TWIST),
                    note("They grow suspicious").on(TWIST),
                    pick(
                                    1,
                                    note("Press them", favor("the informant")),
                                    note("Let it go", flaw("the information"), forSelf(tokens(IDENTITY, -1))))
                            .on(COST))
            .withMove(
                    ofTrigger(
                                    "Allay suspicion",
                                    pick(
                                            1,
                                            note("For now", tokens(IDENTITY, -1)),
                                            note("Before it spreads", tokens(IDENTITY, -2)),
                                            note("For good", tokens(IDENTITY, -3))))
                            .when(
                                    "When someone doubts who you are, and you quiet them for a while, before onlookers catch the doubt, or for ever:"));

    public static final KitAdvance PERFECT_IMPRESSION = LIST.open(
                    "Perfect Impression", "Fooling someone who knew the one you impersonate pays.")
            .withEdge(despiteDisadvantage("Perfect Impression", 2, "knew the target"));

    public static final KitAdvance SKINTHIEF = LIST.open(
                    "Skinthief", "When you have someone where you can steal their body, roll Skinthief.")
            .rolled(
                    note("The body is wholly yours").on(SUCCESS),
                    note("The body is yours, but part of them stays to fight you")
                            .on(TWIST),
                    note("You have their memories").on(BONUS),
                    gmPick(
                                    gain(EXHAUSTED),
                                    note("You inherit a habit", note("You must feed it to stay in control")),
                                    note(
                                            "A talent is missing",
                                            note("An ability that you wanted does not come with the body")))
                            .on(COST));

    public static final StrikeKit KIT = LIST.gathered(ImpostorKit.class);

    private ImpostorKit() {}
}
