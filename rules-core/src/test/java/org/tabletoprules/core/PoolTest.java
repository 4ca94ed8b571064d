package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.Expect.assertExactly;
import static org.tabletoprules.core.Expect.assertOddsMatchEveryFace;
import static org.tabletoprules.core.Expect.assertRefused;
import static org.tabletoprules.core.Expect.rolled;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PoolTest {
    private static Roll<String> blades(int dice) {
        return Pool.of(dice, 6)
                .fold(PoolFold.ofHighest()
                        .and(
                                PoolFold.ofCount(Faces.of(6)),
                                (best, sixes) -> sixes >= 2
                                        ? "critical"
                                        : best == 6 ? "success" : best >= 4 ? "partial" : "failure"));
    }

    @Test
    void aBladesRoll() {
        assertThat(rolled(blades(3), 6, 2, 6)).isEqualTo("critical");
        Odds<String> odds = blades(3).odds();
        assertExactly(odds.exactly("critical"), 16, 216);
        assertExactly(odds.exactly("success"), 75, 216);
        assertExactly(odds.exactly("partial"), 125 - 27, 216);
        assertExactly(odds.exactly("failure"), 27, 216);
    }

    @Test
    void anIronswornRoll() {
        IntRoll beaten = dice("d6+2").flatMapToInt(score -> Pool.of(2, 10).count(face -> score > face));
        assertThat(rolled(beaten, 4, 6, 5)).isEqualTo(1);
        assertExactly(beaten.odds().exactly(2), 4 + 9 + 16 + 25 + 36 + 49, 600);
        assertExactly(beaten.odds().exactly(0), 64 + 49 + 36 + 25 + 16 + 9, 600);
    }

    @Test
    void setsAndStraightsOfFiveDice() {
        Pool five = Pool.of(5, 6);
        assertExactly(five.fold(PoolFold.ofSets()).odds().exactly(ImmutableList.of(3, 2)), 300, 7776);
        assertExactly(five.largestSet().odds().exactly(5), 6, 7776);
        assertExactly(five.longestStraight().odds().exactly(5), 240, 7776);
        assertExactly(five.longestStraight().odds().atLeast(4), 1200, 7776);
        assertThat(rolled(five.longestStraight(), 6, 2, 3, 3, 4)).isEqualTo(3);
    }

    @Test
    void aFoldSeesEachFaceOnceInItsOrder() {
        PoolFold.Step<String> noting = (seen, face, count) -> seen + count + "x" + face + " ";
        PoolFold<String> down = PoolFold.ofHighestFirst("", noting);
        PoolFold<String> up = PoolFold.ofLowestFirst("", noting);
        Pool mixed = Pool.of(dice("2d4"), dice("2d3")).keepHighest(3);
        assertThat(rolled(mixed.fold(down), 2, 4, 1, 2)).isEqualTo("1x4 2x2 ");
        assertThat(rolled(mixed.fold(up), 2, 4, 1, 2)).isEqualTo("2x2 1x4 ");
        assertOddsMatchEveryFace(mixed.fold(down), 4);
        assertOddsMatchEveryFace(mixed.fold(up), 4);
        assertRefused(() -> down.and(up, String::concat), "cannot be joined");
    }

    @Test
    void aLargePoolIsNotListed() {
        assertThat(Pool.of(100, 6).count(face -> face % 2 == 0).odds())
                .isEqualTo(dice("100d2-100").odds());
    }

    @Test
    void anEmptyPoolReadsAsZero() {
        Pool none = Pool.of(0, 6);
        assertThat(List.of(none.sum(), none.highest(), none.lowest(), none.largestSet(), none.longestStraight()))
                .allSatisfy(reading -> {
                    assertThat(rolled(reading)).isZero();
                    assertExactly(reading.odds().exactly(0), 1, 1);
                });
    }

    @Test
    void aDetailIsReadFromDroppedDiceToo() {
        Roll<Score<Integer>> score = Pool.of(dice("4k2")).droppingBelow(6).sumWith(-1, PoolFold.ofCount(Faces.of(1)));
        assertThat(rolled(score, 1, 10, 5, 1, 4)).isEqualTo(new Score<>(13, 2));
    }

    @Test
    void aPoolTakesItsNumbersFromVariables() {
        Dice supplied = dice("(@skill)d6kh(@trait)").withValues(Map.of("skill", 3, "trait", 2));
        assertThat(rolled(Pool.of(supplied).largestSet(), 2, 5, 2)).isEqualTo(1);
        assertThat(Pool.of(supplied).sum().odds()).isEqualTo(dice("3d6kh2").odds());
    }

    @Test
    void refusesWhatIsNoPool() {
        assertRefused(() -> Pool.of(dice("2d6+1")), "fixed numbers of dice");
        assertRefused(() -> Pool.of(dice("2d6kh1"), dice("d8")), "fixed numbers of dice");
        assertRefused(() -> Pool.of(2, 6).keepHighest(-1), "negative");
        assertRefused(() -> Pool.of(2, 6).droppingBelow(0), "1 or more");
    }

    @Test
    void aFloorHidesLowDiceFromEveryReading() {
        Pool pool = Pool.of(3, 3).droppingBelow(2);
        assertThat(Stream.of(
                                pool.sum(),
                                pool.lowest(),
                                pool.count(Faces.ofAtMost(2)),
                                pool.keepHighest(0).sum())
                        .map(roll -> rolled(roll, 1, 3, 2)))
                .containsExactly(5, 2, 1, 0);
        assertOddsMatchEveryFace(pool.sum(), 3);
        assertOddsMatchEveryFace(pool.count(Faces.ofAtMost(2)), 3);
        assertOddsMatchEveryFace(pool.keepHighest(2).lowest(), 3);
        // An exploding d4 has the mean 10/3, and loses a 1 or a 2 a quarter of the time each.
        assertExactly(Pool.of(dice("d4!!")).droppingBelow(3).sum().odds().mean(), 31, 12);
    }

    @Test
    void straightsOfKeptDiceAndHandsAgreeWithEveryFace() {
        assertOddsMatchEveryFace(Pool.of(3, 4).keepLowest(2).longestStraight(), 3);
        assertOddsMatchEveryFace(Pool.of(3, 4).fold(PoolFold.ofLongestStraight().and(PoolFold.ofSum(), List::of)), 3);
        Pool hand = Deck.of(-1, 2, 2, 3).deal(2, card -> card);
        assertOddsMatchEveryFace(hand.sum(), 2);
        assertOddsMatchEveryFace(hand.count(Faces.of(2)), 2);
        assertOddsMatchEveryFace(hand.sumWith(1, PoolFold.ofHighest()), 2);
    }

    @Test
    void aScoreWithABonusAgreesWithEveryFace() {
        Roll<Score<Integer>> score = Pool.of(3, 3).keepHighest(2).sumWith(2, PoolFold.ofSum());
        assertOddsMatchEveryFace(score, 3);
        Check<Boolean, CheckResult<Boolean>> check = passing(score, 7);
        assertOddsMatchEveryFace(check.outcome(), 3);
        assertThat(rolled(check.total(), 1, 2, 3)).isEqualTo(7);
    }

    @Test
    void aDetailSeesAnExplodedDieAsItsHighestFace() {
        assertThat(rolled(Pool.of(dice("2d4!!")).sumWith(0, PoolFold.ofLargestSet()), 4, 4, 1, 2))
                .isEqualTo(new Score<>(11, 2));
        Pool mixed = Pool.of(dice("d{-3,4}!!"), dice("d{-3,4}"));
        // It reaches 2 with the second die at 4 unless the first is -3, and at -3 if the first explodes twice.
        assertExactly(passing(mixed.sumWith(0, PoolFold.ofSum()), 2).chance(), 2 + 1, 8);
    }

    private static Check<Boolean, CheckResult<Boolean>> passing(Roll<Score<Integer>> score, int target) {
        return Check.of(
                score,
                OutcomeTable.startingWith(false).from(target, true),
                (rolled, passed) -> new PlainResult<>(rolled.total(), passed, passed));
    }

    @Test
    void aFoldOfAllTheDiceOrBesideASumKeepsItsOrder() {
        PoolFold.Step<Integer> digits = (seen, face, count) -> 10 * seen + face;
        for (PoolFold<Integer> fold : List.of(PoolFold.ofHighestFirst(0, digits), PoolFold.ofLowestFirst(0, digits))) {
            assertOddsMatchEveryFace(Pool.of(2, 3).fold(fold), 2);
            assertOddsMatchEveryFace(Pool.of(3, 2).keepHighest(2).keepLowest(1).sumWith(0, fold), 3);
        }
    }
}
