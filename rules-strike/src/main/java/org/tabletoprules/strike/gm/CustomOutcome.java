package org.tabletoprules.strike.gm;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCost;

/** One row of a {@link CustomRoll}: a line of text, and what it does to whoever rolled. */
@Value.Immutable
public abstract sealed class CustomOutcome permits ImmutableCustomOutcome {
    CustomOutcome() {}

    /** A row that gives no Cost and no cash yet. Blank text is refused. */
    public static CustomOutcome of(String text) {
        return ImmutableCustomOutcome.builder()
                .text(Names.checked("an outcome's text", text))
                .build();
    }

    public abstract String text();

    public abstract ImmutableList<StrikeCost> costs();

    /** The rank of each cash parcel that it gives. */
    public abstract ImmutableList<Integer> cash();

    /** Also giving this Condition, Flaw or Favor. */
    public final CustomOutcome plusCost(StrikeCost cost) {
        return ImmutableCustomOutcome.builder().from(this).addCosts(cost).build();
    }

    /** Also giving a cash parcel of this rank. */
    public final CustomOutcome plusCash(int rank) {
        Require.within("a cash parcel's rank", rank, 0, 4);
        return ImmutableCustomOutcome.builder().from(this).addCash(rank).build();
    }

    /** The roller after gaining its cash, and then its Costs. */
    public final Standing applyTo(Standing roller) {
        Standing after = roller.purse().plusCash(Ints.toArray(cash()));
        for (StrikeCost cost : costs()) {
            after = after.gain(cost);
        }
        return after;
    }

    @Override
    public final String toString() {
        List<Object> effects = new ArrayList<>(costs());
        cash().forEach(rank -> effects.add("cash of rank " + rank));
        return Wording.fitted(text() + (effects.isEmpty() ? "" : " (" + Wording.list(effects) + ")"));
    }
}
