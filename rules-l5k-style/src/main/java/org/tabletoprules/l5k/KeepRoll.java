package org.tabletoprules.l5k;

import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.immutables.value.Value;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Faces;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Pool;
import org.tabletoprules.core.PoolFold;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.Score;

/**
 * Roll so many d10 and add the highest few, against a target number. As made, it is a hunter's roll: tens explode, and
 * it fumbles when more than half of the dice show 1.
 */
@Value.Immutable
public abstract sealed class KeepRoll extends Check<KeepOutcome, KeepResult> permits ImmutableKeepRoll {
    private static final int SIDES = 10;
    private static final int MOST_DICE = 1_000;

    KeepRoll() {}

    /** With fewer rolled than kept, all count. With none rolled, the total is 0 and there is no fumble. */
    public static KeepRoll of(int rolled, int kept) {
        return ImmutableKeepRoll.builder()
                .rolled(rolled)
                .kept(kept)
                .dropsBelow(1)
                .fumbleRule(FumbleRule.FAILS)
                .bonus(0)
                .explodesFrom(SIDES)
                .emphasis(false)
                .keepsLowest(false)
                .tenDiceRule(false)
                .build();
    }

    /** The X of XkY, before the Ten Dice Rule. */
    public abstract int rolled();

    /** The Y of XkY, before the Ten Dice Rule. */
    public abstract int kept();

    /** With no target number, anything but a fumble succeeds. */
    public abstract OptionalInt targetNumber();

    /** The least value that a die needs so as not to be dropped. */
    public abstract int dropsBelow();

    public abstract FumbleRule fumbleRule();

    /** Added to the total. */
    public abstract int bonus();

    /** The lowest face that explodes; one more than the die has if none does. */
    abstract int explodesFrom();

    abstract boolean emphasis();

    abstract boolean keepsLowest();

    abstract boolean tenDiceRule();

    /** Succeeds at this total or more. */
    public final KeepRoll against(int targetNumber) {
        return copy().targetNumber(targetNumber).build();
    }

    /** Drops the dice below this value, as in a contest. An exploded die goes by its total. */
    public final KeepRoll droppingBelow(int least) {
        return copy().dropsBelow(least).build();
    }

    /** With this rule for when more than half of the dice show 1. */
    public abstract KeepRoll withFumbleRule(FumbleRule rule);

    /** As {@link FumbleRule#IGNORED}. */
    public final KeepRoll withoutFumbles() {
        return withFumbleRule(FumbleRule.IGNORED);
    }

    /** A ten counts as 10, as for a vampire. */
    public final KeepRoll withoutExplosions() {
        return copy().explodesFrom(SIDES + 1).build();
    }

    /** Explodes on this face and those above it. */
    public final KeepRoll explodingFrom(int face) {
        if (face < 2 || face > SIDES) {
            throw new RulesException("a d10 can explode from a face of 2 to 10, got " + face);
        }
        return copy().explodesFrom(face).build();
    }

    /** Rerolls each 1 once. A fumble then counts the 1s that stand. */
    public final KeepRoll withEmphasis() {
        return copy().emphasis(true).build();
    }

    /** With this flat bonus in place of the old one. */
    public abstract KeepRoll withBonus(int bonus);

    /** Keeps the lowest dice in place of the highest. */
    public final KeepRoll keepingLowest() {
        return copy().keepsLowest(true).build();
    }

    /** Rolls at most ten dice: 12k4 is 10k5, and 13k9 is 10k10+2. */
    public final KeepRoll withTenDiceRule() {
        return copy().tenDiceRule(true).build();
    }

    /** The dice that are really thrown and kept, with what the Ten Dice Rule makes of the rest as a bonus. */
    public final KeepRoll asThrown() {
        TenDice size = size();
        return copy().rolled(size.rolled())
                .kept(size.kept())
                .bonus(flatBonus())
                .tenDiceRule(false)
                .build();
    }

    /**
     * This roll with every total above {@code most} read as {@code most}. It has finitely many results, so whatever is
     * built on it has exact odds, such as a comparison with a roll that cannot reach the cap.
     */
    public final Roll<KeepResult> cappedAt(int most) {
        int least = Math.min(most, flatBonus());
        if (most < targetNumber().orElse(most) || (long) most - least > MOST_DICE * SIDES) {
            throw new RulesException("a cap is at least the target number, and within " + MOST_DICE * SIDES
                    + " of the bonus, got " + most + " for " + this);
        }
        // A check is exact in its outcomes, so each total up to the cap is made an outcome.
        OutcomeTable.Builder<KeepResult> rows = OutcomeTable.builder();
        IntFunction<KeepResult> unfumbled = total -> result(total, table().outcomeOf(total), false);
        for (int total = least; total < most; total++) {
            rows.exactly(total, unfumbled.apply(total));
        }
        return Check.of(
                        score(),
                        rows.atLeast(most, unfumbled.apply(most)).build(),
                        (score, row) -> new Capped(result(row.total(), row.outcome(), score.detail())))
                .outcome();
    }

    private record Capped(KeepResult outcome) implements CheckResult<KeepResult> {
        @Override
        public int total() {
            return outcome.total();
        }

        @Override
        public boolean isSuccess() {
            return outcome.isSuccess();
        }
    }

    @Override
    @Value.Lazy
    protected Check<KeepOutcome, KeepResult> definition() {
        OutcomeTable<KeepOutcome> table = targetNumber().isPresent()
                ? OutcomeTable.startingWith(KeepOutcome.FAILURE)
                        .from(targetNumber().getAsInt(), KeepOutcome.SUCCESS)
                : OutcomeTable.startingWith(KeepOutcome.SUCCESS);
        return Check.of(
                score(),
                table.succeedingOn(KeepOutcome.SUCCESS),
                (score, outcome) -> result(score.total(), outcome, score.detail()));
    }

    private KeepResult result(int total, KeepOutcome byTotal, boolean isFumble) {

        return ImmutableKeepResult.of(
                total, isFumble && fumbleRule() == FumbleRule.FAILS ? KeepOutcome.FUMBLE : byTotal, isFumble);
    }

    /** The total, and whether the dice fumbled. */
    private Roll<Score<Boolean>> score() {
        TenDice size = size();
        PoolFold<Boolean> fumbles = fumbleRule() == FumbleRule.IGNORED
                ? PoolFold.ofHighestFirst(false, (never, face, count) -> never)
                : PoolFold.ofCount(Faces.of(1)).map(ones -> 2 * ones > size.rolled());
        return pool(size).sumWith(flatBonus(), fumbles);
    }

    private int flatBonus() {
        return bonus() + size().bonus();
    }

    private TenDice size() {
        return tenDiceRule() ? TenDice.of(rolled(), kept()) : new TenDice(rolled(), kept(), 0);
    }

    private Pool pool(TenDice size) {
        Dice dice = Dice.of(size.rolled(), SIDES);
        if (emphasis()) {
            dice = dice.rerollingOnce(Faces.of(1));
        }
        if (explodesFrom() <= SIDES) {
            dice = explodesFrom() == SIDES ? dice.compounding() : dice.compounding(Faces.ofAtLeast(explodesFrom()));
        }
        Pool pool = keepsLowest()
                ? Pool.of(dice).keepLowest(size.kept())
                : Pool.of(dice).keepHighest(size.kept());
        return dropsBelow() > 1 ? pool.droppingBelow(dropsBelow()) : pool;
    }

    private ImmutableKeepRoll.Builder copy() {
        return ImmutableKeepRoll.builder().from(this);
    }

    @Value.Check
    void check() {
        if (rolled() < 0 || rolled() > MOST_DICE || kept() < Math.min(1, rolled()) || kept() > MOST_DICE) {
            throw new RulesException(
                    "roll 0 to " + MOST_DICE + " dice and keep 1 to " + MOST_DICE + ", got " + rolled() + "k" + kept());
        }
        if (dropsBelow() < 0) {
            throw new RulesException("dice cannot be dropped below a negative value, got " + dropsBelow());
        }
        if (Math.abs((long) bonus()) > Integer.MAX_VALUE / 2) {
            throw new RulesException("a bonus of " + bonus() + " takes the total past an int");
        }
    }

    @Override
    public final String toString() {
        int flat = flatBonus();
        return pool(size())
                + (flat == 0 ? "" : (flat > 0 ? " + " : " - ") + Math.abs(flat))
                + (targetNumber().isPresent() ? " against TN " + targetNumber().getAsInt() : "")
                + switch (fumbleRule()) {
                    case FAILS -> "";
                    case REPORTED -> ", fumbles only reported";
                    case IGNORED -> ", no fumbles";
                };
    }
}
