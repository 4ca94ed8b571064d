package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.text.Phrases;

/** What a move does on some of its results. */
public record MoveBand(ImmutableSet<MoveTier> tiers, ImmutableList<MoveEffect> effects) {
    public MoveBand {
        Require.that(!tiers.isEmpty(), "a band needs at least one tier");
        tiers = Sets.immutableEnumSet(tiers);
    }

    @Override
    public String toString() {
        return Wording.fitted("On " + Phrases.tiers(tiers) + ": " + Phrases.series(effects));
    }
}
