package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.despiteDisadvantage;
import static org.tabletoprules.strike.skill.RollFacts.DISADVANTAGE;
import static org.tabletoprules.strike.skill.SkillEdges.totalWin;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** A Mini-Kit for being overlooked. */
public final class WhoKit {
    private static final KitListing LIST = new KitListing("Who?");

    public static final KitAdvance UNDERESTIMATED = LIST.open(
                    "Underestimated", "Winning as the underdog is winning outright.")
            .withEdge(totalWin("Underestimated").on(DISADVANTAGE));

    public static final KitAdvance OVERLOOKED = LIST.open(
                    "Overlooked", "You can try to be sneaky in full view, and it pays when it works.")
            .withEdge(despiteDisadvantage("Overlooked", 1, "plain sight"));

    public static final KitAdvance FORGOTTEN = LIST.open(
            "Forgotten",
            "When enemies make the whole party suffer for a Twist, a Concession or a loss, you may slip away from that fate.");

    public static final StrikeKit KIT = LIST.gathered(WhoKit.class);

    private WhoKit() {}
}
