package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.core.Dice.dice;

import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.testing.EveryFace;

/** A small roll for each way that the solver has, against listing its faces. */
class SmallRollsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "4d3kh2",
                "4d3kl2",
                "3d{1,1,3}kh2",
                "3d{1,1,3}kl2",
                "4d3dh1dl1",
                "{2d2,d3,d3,d4}kh2",
                "{d2,d2,d2,d4}kh3",
                "{d3,d3,dF}kl2",
                "4d3kh2>=2",
                "3d3kl2=2",
                "2d3ro1",
                "2d4ro<=2",
                "3d{0,1,200}",
                "3d{-2,0,4}",
                "d4*dF",
                "(d6-3)/-d2",
                "(d3)d2",
                "(d3-1)d{0,2}",
                "(d2)dF",
                "(d{1,5})d2",
                "(d3)d2kh2",
                "3d3kh(d2)",
                "{d3,d4}dl(d2-1)"
            })
    void finiteOddsAreThoseOfEveryFaceWholeAndCutAtBothEnds(String notation) {
        Map<Integer, BigFraction> listed = EveryFace.chances(dice(notation), 6);
        assertThat(Maps.transformValues(dice(notation).odds().toMap(), Quantity::fraction))
                .isEqualTo(listed);
        int low = Collections.min(listed.keySet()) + 1;
        Map<Integer, BigFraction> cut = new HashMap<>();
        listed.forEach(
                (total, chance) -> cut.merge(Ints.constrainToRange(total, low, low + 2), chance, BigFraction::add));
        assertThat(Maps.transformValues(
                        dice(notation).flooredAt(low).cappedAt(low + 2).odds().toMap(), Quantity::fraction))
                .isEqualTo(cut);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "d3ro1!!",
                "d3ro1!",
                "d3ro3rr1!!",
                "2d2!!>=2kh1",
                "2d3>=3!!",
                "2d3!kh1",
                "2d2!kh3",
                "2d2!kl3",
                "3d2!kl2kh1",
                "2d3!kh3kl2",
                "2d2!dl1",
                "2d2!dh1",
                "2d{-1,2}!dl1",
                "2d3dl1=2!",
                "2d3dh1<=2!",
                "2d3dl1>=2!",
                "2d3kh2>=2!",
                "(d2!)d1",
                "(d2)d2!",
                "d2!*d2",
                "d2!/d2",
                "d3-d2!"
            })
    void explodingOddsLieWithinWhatTheShorterSequencesLeaveOpen(String notation) {
        Map<Integer, BigFraction> listed = EveryFace.chances(dice(notation), 10);
        double rest = 1 - Expect.sum(listed.values()).doubleValue();
        IntOdds odds = dice(notation).odds();
        for (int total = 8; total >= -2; total--) {
            double least = listed.getOrDefault(total, BigFraction.ZERO).doubleValue();
            assertThat(odds.exactly(total).fraction().doubleValue())
                    .as("%s", total)
                    .isBetween(least, least + rest + 1e-12);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2d4!!kh1",
                "3d4!!kl1",
                "4d4!!kl1",
                "{d4!,d6!,d3}kh2",
                "{d4!+1,d8!}kl1",
                "max(d6!,d4)",
                "d6!dl0",
                "2d6dl1>=5!",
                "(d2)d6!kh1",
                "d6!*d2",
                "(d2)d6!"
            })
    void anExactMeanAgreesWithAddingUpTheTable(String notation) {
        IntOdds odds = dice(notation).odds();
        IntOdds capped = dice(notation).cappedAt(80).odds();
        double sum = capped.results().stream()
                .mapToDouble(total -> total * capped.exactly(total).doubleValue())
                .sum();
        assertThat(odds.mean().fraction().doubleValue()).isCloseTo(sum, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d6ro1          | 7/6   | 1..6
            d6rr<=2        | 3/2   | 3..6
            d9rr>=7rr1     | 9/5   | 2..6
            2d6!           | 12/5  | 2+
            d6ro<=2!>=5    | 12/5  | 1+
            d4ro4!         | 4/3   | 1+
            d6rr1ro2!!>=5  | 54/25 | 2+
            d{-3,0,1}rr=-3!! | 9/4 | -2+
            2d6!kh3        | 12/5  | 2..18
            0d6!           | 0     | 0
            3d6>=5         | 3     | 0..3
            2d{-1,4}       | 2     | -2..8
            d6-d4          | 2     | -3..5
            -d6/2          | 1     | -3..-1
            {d4,d6,d8}>=3  | 3     | 0..3
            {d4,d6}kl1     | 2     | 1..4
            {d4,d6}kh(d2)  | 3     | 1..12
            """)
    void theMeanDrawsAndTheRangeAreKnownBeforeRolling(String notation, String draws, String range) {
        Extent extent = dice(notation).extent();
        assertThat(extent.faces()).isCloseTo(BigFraction.parse(draws).doubleValue(), within(1e-12));
        assertThat(OddsText.name(extent.possible())).isEqualTo(range);
    }
}
