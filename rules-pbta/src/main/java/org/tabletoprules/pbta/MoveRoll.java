package org.tabletoprules.pbta;

import com.google.common.collect.Sets;
import org.immutables.value.Value;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.text.Require;

/** The roll of a move: 2d6 and a modifier. Any hit is a success. */
@Value.Immutable
public abstract sealed class MoveRoll extends Check<MoveTier, CheckResult<MoveTier>> permits ImmutableMoveRoll {
    private static final OutcomeTable<MoveTier> TIERS =
            OutcomeTable.startingWith(MoveTier.MISS).from(7, MoveTier.WEAK_HIT).from(10, MoveTier.STRONG_HIT);

    MoveRoll() {}

    /** 2d6 and this modifier, against 7 and 10. */
    public static MoveRoll of(int modifier) {
        return ImmutableMoveRoll.builder()
                .modifier(modifier)
                .hasAdvantage(false)
                .hasDisadvantage(false)
                .hasAdvancedTier(false)
                .build();
    }

    public abstract int modifier();

    public abstract boolean hasAdvantage();

    public abstract boolean hasDisadvantage();

    /** Whether 12 or more is a tier of its own. */
    public abstract boolean hasAdvancedTier();

    /** With this modifier in place of the old one. */
    public abstract MoveRoll withModifier(int modifier);

    /** The best two of three dice. It does not stack, and it cancels disadvantage. */
    public final MoveRoll withAdvantage() {
        return ImmutableMoveRoll.builder().from(this).hasAdvantage(true).build();
    }

    /** The worst two of three dice. It does not stack, and it cancels advantage. */
    public final MoveRoll withDisadvantage() {
        return ImmutableMoveRoll.builder().from(this).hasDisadvantage(true).build();
    }

    /** With 12 or more as a tier of its own. */
    public final MoveRoll withAdvancedTier() {
        return ImmutableMoveRoll.builder().from(this).hasAdvancedTier(true).build();
    }

    @Override
    @Value.Lazy
    protected Check<MoveTier, CheckResult<MoveTier>> definition() {
        Dice dice = hasAdvantage() == hasDisadvantage()
                ? Dice.of(2, 6)
                : hasAdvantage() ? Dice.of(3, 6).keepHighest(2) : Dice.of(3, 6).keepLowest(2);
        OutcomeTable<MoveTier> tiers = hasAdvancedTier() ? TIERS.from(12, MoveTier.ADVANCED_HIT) : TIERS;
        return Check.of(
                modifier() == 0 ? dice : dice.plus(modifier()),
                tiers.succeedingOn(Sets.filter(tiers.outcomes(), MoveTier::isHit)));
    }

    @Value.Check
    void check() {
        Require.that(
                Math.abs((long) modifier()) <= Integer.MAX_VALUE - 12,
                "a modifier of " + modifier() + " takes the total past an int");
    }

    @Override
    public final String toString() {
        return definition().toString();
    }
}
