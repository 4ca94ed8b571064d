package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.Expect.assertBounds;
import static org.tabletoprules.core.Expect.assertRefused;
import static org.tabletoprules.core.Expect.explained;
import static org.tabletoprules.core.Expect.rolled;
import static org.tabletoprules.core.testing.Equality.assertDistinctValues;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class StoredRollsTest {
    private static final BigFraction TINY = BigFraction.of(1, 10).pow(13);

    private static Quantity exact(BigFraction value) {
        return StoredRolls.quantity(value, value);
    }

    private static RollPart rebuilt(RollPart part) {
        List<RolledDie> dice = Lists.transform(
                part.dice(),
                die -> StoredRolls.marked(
                        StoredRolls.die(die.die(), die.faces(), die.rerolled(), die.exploded(), die.extra()),
                        die.dropped(),
                        die.counted()));
        RollPart bare = StoredRolls.part(
                part.kind(),
                part.notation(),
                part.total(),
                dice,
                part.cards(),
                Lists.transform(part.parts(), StoredRollsTest::rebuilt));
        return StoredRolls.placed(bare, part.operator(), part.label(), part.dropped(), part.counted());
    }

    @Test
    void anExplanationIsRebuiltFromWhatItsAccessorsGive() {
        Explanation<Integer> rolled = explained(dice("3d6ro1kh2>=5!![a]+{d4,-d4}>=2+d2[b]"), 1, 6, 2, 3, 4, 3, 1, 2);
        assertThat(StoredRolls.explanation(
                        rolled.value(), Lists.transform(rolled.parts(), StoredRollsTest::rebuilt), rolled.faces()))
                .isEqualTo(rolled)
                .hasToString("3d6ro1kh2>=5!! [1->3, 6!+4*, (2)] [a] + {d4 [3]*, -d4 [1]}>=2 + d2 [2] [b] = 4");
        assertThat(StoredRolls.checkResult(5, CheckOutcome.SUCCESS, true))
                .isEqualTo(rolled(dice("d6").against(4), 5));
    }

    @Test
    void aPartKeepsItsMarksAfterAPlus() {
        RollPart part = explained(dice("d6"), 3).parts().get(0);
        assertThat(part).hasToString("d6 [3] = 3");
        assertThat(part.marked(true, false).after("+").dropped()).isTrue();
        assertThat(part.marked(false, true).after("+").counted()).isTrue();
    }

    @Test
    void whatNoRollCouldGiveIsRefused() {
        assertRefused(() -> StoredRolls.part("negation", "", 0, List.of(), List.of(), List.of()), "1 part, got 0");
        assertRefused(() -> StoredRolls.die("d6", List.of(), List.of(), false, false), "at least 1 face");
        assertRefused(
                () -> StoredRolls.die("d6", List.of(Integer.MAX_VALUE, 1), List.of(), true, false), "fits an int");
        assertRefused(() -> StoredRolls.quantity(TINY, BigFraction.ZERO), "low to high");
        assertRefused(() -> StoredRolls.quantity(BigFraction.ZERO, TINY.multiply(10)), "1e-12 apart");
        assertRefused(() -> StoredRolls.probability(TINY.negate(), TINY), "from 0 to 1");
        assertRefused(() -> StoredRolls.probability(BigFraction.ONE, TINY.add(1)), "from 0 to 1");
        assertRefused(() -> StoredRolls.odds(Map.of("a", BigFraction.ONE, "b", TINY.negate())), "none can be negative");
        assertRefused(() -> StoredRolls.odds(Map.of("a", BigFraction.ONE, "b", TINY)), "add up to 1");
        assertRefused(() -> StoredRolls.odds(Map.of("a", BigFraction.of(1, 2))), "add up to 1");
    }

    @Test
    void oddsKeepTheirOrderAndLeaveOutWhatCannotHappen() {
        BigFraction rare = TINY.multiply(10);
        assertThat(StoredRolls.odds(
                        ImmutableMap.of("z", rare, "none", BigFraction.ZERO, "a", BigFraction.ONE.subtract(rare))))
                .hasToString("z 1/1000000000000 (1.0e-10%), a >99.99%");
        assertBounds(
                StoredRolls.odds(Map.of("a", BigFraction.ONE.subtract(TINY))).exactly("a"), 1, 1);
    }

    @Test
    void aNumberPrintsItsFractionIfThatIsShortAndSaysMore() {
        assertThat(exact(BigFraction.of(7))).hasToString("7");
        assertThat(exact(BigFraction.of(-55, 9))).hasToString("-55/9 (-6.11111)");
        assertThat(exact(BigFraction.of(100_000, 3)).rounded()).isEqualTo("33333.33");
        assertThat(exact(BigFraction.of(1, 10).pow(57)).toString()).startsWith("1/1" + "0".repeat(57) + " (");
        assertThat(exact(BigFraction.of(1, 10).pow(58)).toString()).startsWith("0.00");
        assertThat(StoredRolls.quantity(TINY.negate(), TINY.multiply(2))).hasToString("~0");
        assertThat(StoredRolls.quantity(TINY.add(2).negate(), BigFraction.of(-2)))
                .hasToString("~-2");
        assertDistinctValues(List.of(
                () -> exact(TINY), () -> exact(BigFraction.ONE), () -> StoredRolls.quantity(TINY, TINY.multiply(2))));
    }

    @Test
    void aChanceIsRoundedWithoutBecomingImpossibleOrSure() {
        Map<BigFraction, String> texts = Map.of(
                BigFraction.ZERO,
                "0%",
                BigFraction.of(1, 10).pow(400),
                "<1e-300%",
                BigFraction.of(99, 1_000_000),
                "0.0099%",
                BigFraction.of(1, 10_000),
                "0.01%",
                BigFraction.of(99_994, 100_000),
                "99.99%",
                BigFraction.of(99_995, 100_000),
                ">99.99%",
                BigFraction.ONE,
                "100%");
        texts.forEach((chance, text) ->
                assertThat(StoredRolls.probability(chance, chance).rounded()).isEqualTo(text));
        Probability mayBeImpossible = StoredRolls.probability(BigFraction.ZERO, TINY);
        assertThat(mayBeImpossible).hasToString("~0%").isLessThan(mayBeImpossible.complement());
        assertThat(mayBeImpossible.complement()).hasToString("~100%");
    }
}
