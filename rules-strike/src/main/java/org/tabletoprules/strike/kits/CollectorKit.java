package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.*;
import static org.tabletoprules.strike.skill.RollFacts.*;
import static org.tabletoprules.strike.skill.SkillEffects.note;
import static org.tabletoprules.strike.skill.SkillEffects.pick;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** A Mini-Kit for a hoard of one kind of thing. */
public final class CollectorKit {
    private static final KitListing LIST = new KitListing("Collector");

    public static final KitAdvance I_HAVE_ONE_SOMEWHERE = LIST.open(
                    "I Have One Somewhere", "You have a vast collection of one sort of thing, which you name.")
            .withMove(ofRoll(
                            "I Have One Somewhere",
                            note("You have just the thing").on(SUCCESS),
                            pick(
                                            1,
                                            note("You know who has one"),
                                            note("A substitute", note("You have something that may do")),
                                            note(
                                                    "It needs work",
                                                    note("You have it, but another task comes before you can use it")))
                                    .on(TWIST),
                            note(
                                            "Later searches have Disadvantage, until you add the piece that the GM names",
                                            favor("your collection"))
                                    .on(COST))
                    .involving("your collection")
                    .when("When you search your hoard, roll your collecting Skill."));

    public static final KitAdvance I_MUST_HAVE_IT = LIST.open(
                    "I Must Have It", "When you crave something for your hoard that you cannot have:")
            .requiring(I_HAVE_ONE_SOMEWHERE)
            .rolled(craving())
            .withEdge(followingCravingAdvice());

    public static final KitAdvance SIXTH_SENSE = LIST.open(
            "Sixth Sense",
            "The GM tells you when something for your hoard is near, though not what or where. Name what you collect, if you have not.");

    public static final StrikeKit KIT = LIST.gathered(CollectorKit.class);

    private CollectorKit() {}
}
