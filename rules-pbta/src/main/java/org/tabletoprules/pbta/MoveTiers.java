package org.tabletoprules.pbta;

import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;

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

    /** With the top tier from this total, which must be above a strong hit's. */
    public abstract MoveTiers withAdvancedHit(int lowest);

    /** With the top tier on every roll. */
    public final MoveTiers alwaysAdvanced() {
        return withIsAlwaysAdvanced(true);
    }

    abstract MoveTiers withIsAlwaysAdvanced(boolean isAlwaysAdvanced);

    @Value.Check
    void check() {
        Require.that(
                weakHit() < strongHit() && strongHit() < advancedHit(),
                "each tier must start above the last, got " + weakHit() + ", " + strongHit() + " and " + advancedHit());
    }

    @Override
    public final String toString() {
        return "weak hit from " + weakHit() + ", strong hit from " + strongHit()
                + (isAlwaysAdvanced() ? ", advanced hit from " + advancedHit() : "");
    }
}
