package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.despiteDisadvantage;
import static org.tabletoprules.strike.kits.SharedRules.flaw;
import static org.tabletoprules.strike.kits.SharedRules.withBonus;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;

import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;

/** A Mini-Kit for fast talkers. */
public final class FaceKit {
    private static final KitListing LIST = new KitListing("Face");
    private static final SkillEffect DISTRUST = SkillEffects.disposition("{subject}", -1);

    public static final KitAdvance SMOOTH_PATTER = LIST.open(
                    "Smooth Patter", "Talking round someone who dislikes you pays.")
            .withEdge(despiteDisadvantage("Smooth Patter", 2, "disposition"));

    public static final KitAdvance FAMOUS = LIST.open(
                    "Famous", "You gain one more Reputation, a new one in a single community.")
            .granting(AdvancementPick.REPUTATION);

    public static final KitAdvance OUTRAGEOUS_LIAR = LIST.open("Outrageous Liar", "Selling an absurd lie pays.")
            .withEdge(despiteDisadvantage("Outrageous Liar", 2, "unbelievable"));

    public static final KitAdvance COLD_READING = LIST.open("Cold Reading", "You read people.")
            .withMove(
                    ofRoll(
                                    "Cold Reading",
                                    advantageOn("{subject}").on(SUCCESS).unless(COST),
                                    forSelf(nextRoll(SkillEdges.advantage("Flawed reading")
                                                    .on("{subject}")
                                                    .then(note("It stirs a memory that you would rather it did not"))))
                                            .on(SUCCESS)
                                            .on(COST),
                                    withBonus(SkillEffects.disposition("{subject}", 1)),
                                    flaw("the reading").on(SUCCESS).on(COST),
                                    pick(
                                                    1,
                                                    note(
                                                            "Use it once",
                                                            advantageOn("{subject}"),
                                                            nextRoll(SkillEdges.reward("They realize")
                                                                    .on("{subject}")
                                                                    .then(DISTRUST))),
                                                    note("Too little to use"))
                                            .on(TWIST)
                                            .unless(COST),
                                    note("They catch on", DISTRUST).on(TWIST).on(COST))
                            .when("When you size someone up, so as to persuade them later:")
                            .describedAs(
                                    "Roll Cold Reading or another fitting Skill. A Success gives Advantage on persuading them; a Bonus improves their disposition a step for good, and a Cost leaves a Flaw in the reading: you may still take the Advantage, but it stirs a memory that you would rather it did not. On a Twist, either learn too little, or take the Advantage, and their disposition worsens a step once you have used it. A Twist with a Cost only worsens it."));

    public static final StrikeKit KIT = LIST.gathered(FaceKit.class);

    private FaceKit() {}
}
