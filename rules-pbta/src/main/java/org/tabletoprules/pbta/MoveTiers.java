package org.tabletoprules.pbta;

import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.IntFunction;
import org.immutables.value.Value;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.RulesException;

/** The lowest total of each kind of hit. */
@Value.Immutable
public abstract sealed class MoveTiers permits ImmutableMoveTiers {
    MoveTiers() {}

    /** 7, 10 and 12. */
    public static MoveTiers standard() {
        return of(7, 10);
    }

    /** Advanced moves reach their top tier 2 above a strong hit. */
    public static MoveTiers of(int weakHit, int strongHit) {
        return ImmutableMoveTiers.builder()
                .weakHit(weakHit)
                .strongHit(strongHit)
                .advancedHit(strongHit + 2)
                .build();
    }

    public abstract int weakHit();

    public abstract int strongHit();

    public abstract int advancedHit();

    /** Whether every roll has the top tier, not just those of {@link PbtaSheet#ADVANCED_MOVES}. */
    @Value.Default
    public boolean isAlwaysAdvanced() {
        return false;
    }

    public abstract MoveTiers withAdvancedHit(int lowest);

    /** With the top tier on every roll. */
    public final MoveTiers alwaysAdvanced() {
        return withIsAlwaysAdvanced(true);
    }

    abstract MoveTiers withIsAlwaysAdvanced(boolean isAlwaysAdvanced);

    @Value.Check
    void check() {
        if (weakHit() >= strongHit() || strongHit() >= advancedHit()) {
            throw new RulesException("each tier must start above the last, got " + weakHit() + ", " + strongHit()
                    + " and " + advancedHit());
        }
    }

    /** A shift moves results between a miss and a strong hit; it never makes an advanced hit. */
    final OutcomeTable<MoveTier> table(boolean isAdvanced, int shift) {
        List<MoveTier> ladder = List.of(MoveTier.MISS, MoveTier.WEAK_HIT, MoveTier.STRONG_HIT);
        IntFunction<MoveTier> shifted = rank -> ladder.get(Ints.constrainToRange(rank + shift, 0, ladder.size() - 1));
        OutcomeTable<MoveTier> table = OutcomeTable.startingWith(shifted.apply(0))
                .from(weakHit(), shifted.apply(1))
                .from(strongHit(), shifted.apply(2));
        if (isAdvanced) {
            table = table.from(advancedHit(), shift < 0 ? shifted.apply(3) : MoveTier.ADVANCED_HIT);
        }
        return table.succeedingOn(Sets.filter(table.outcomes(), MoveTier::isHit));
    }

    @Override
    public final String toString() {
        return "weak hit from " + weakHit() + ", strong hit from " + strongHit()
                + (isAlwaysAdvanced() ? ", advanced hit from " + advancedHit() : "");
    }
}
