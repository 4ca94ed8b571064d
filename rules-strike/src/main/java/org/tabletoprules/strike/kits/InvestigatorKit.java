package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.kits.SharedRules.despiteDisadvantage;
import static org.tabletoprules.strike.skill.RollFacts.atLeast;
import static org.tabletoprules.strike.skill.SkillEffects.*;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** A Mini-Kit for solving cases. */
public final class InvestigatorKit {
    private static final KitListing LIST = new KitListing("Investigator");

    public static final KitAdvance A_CLUE = LIST.open(
                    "A Clue!",
                    "When you ask the GM, once in each scene, for a small clue that everyone else missed, which may be a red herring:")
            .declared(tokens("clue", 1));

    public static final KitAdvance ELEMENTARY_MY_DEAR = LIST.open(
                    "Elementary, My Dear",
                    "Deducing or investigating from too few facts pays. It solves one puzzle or scene, never the whole case.")
            .withEdge(despiteDisadvantage("Elementary, My Dear", 2, "missing information"));

    public static final KitAdvance SLEEP_ON_IT = LIST.open(
                    "Sleep On It", "When you go to bed with the case on your mind:")
            .requiring(A_CLUE)
            .declared(
                    refuse("it takes three clues").unless(atLeast(3, "clue")),
                    die(
                            note("You are attacked"),
                            note("Bad news breaks"),
                            note("A message waits"),
                            note("A visitor calls", note("They come to confess or to threaten")),
                            note("Two clues connect", note("The GM tells you how")),
                            note("You see the crux", note("The GM tells you what it is"))));

    public static final StrikeKit KIT = LIST.gathered(InvestigatorKit.class);

    private InvestigatorKit() {}
}
