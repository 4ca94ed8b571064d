package org.tabletoprules.strike.combat.heroes.words;

import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.words.FeatureWords.PickStatus;
import org.tabletoprules.strike.combat.words.FeatureWords.Remedy;
import org.tabletoprules.strike.combat.words.FeatureWords.Which;

/** What only the Necromancer's Gifts need. */
public final class NecromancerWords {
    public static final When HAS_SAVE_ENDS_STATUS =
            When.possible(new PickStatus(Who.YOU, Which.THAT_A_SAVE_ENDS, Remedy.SAVE_AGAINST).toEffect());

    private NecromancerWords() {}
}
