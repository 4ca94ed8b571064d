package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The quick ways to roll and to rank dice, against sorting their faces. */
class PlainSumTest {
    @ParameterizedTest
    @ValueSource(strings = {"d6", "dF", "d{-40000000,7,7,40000000}"})
    void everyKeepAgreesWithSortingTheFaces(String die) {
        for (int count = 1; count <= 15; count++) {
            for (int high = 0; high < Math.min(count, 4); high++) {
                for (int low = 0; high + low < Math.min(count, 6); low++) {
                    assertAgrees(dice("3-" + count + die + "dh" + high + "dl" + low + "[x]-1"), high, low);
                }
            }
        }
    }

    private static void assertAgrees(Dice dice, int high, int low) {
        long seed = dice.toString().hashCode();
        Explanation<Integer> explained = dice.explain(Roller.seeded(seed));
        List<Integer> faces = explained.faces();
        List<Integer> kept = IntStream.range(0, faces.size())
                .boxed()
                .sorted(Comparator.comparing(faces::get, Comparator.reverseOrder()))
                .toList()
                .subList(high, faces.size() - low);
        int total = 2 - kept.stream().mapToInt(faces::get).sum();

        assertThat(explained.value()).as("%s", dice).isEqualTo(total);
        assertThat(dice.roll(Roller.seeded(seed))).as("%s", dice).isEqualTo(total);
        assertThat(dice.roll(Roller.typed(faces))).as("%s", dice).isEqualTo(total);
        assertThat(IntStream.range(0, faces.size())
                        .filter(i -> !explained.dice().get(i).dropped()))
                .containsExactlyInAnyOrderElementsOf(kept);
    }

    @Test
    void theLimitOnFacesHoldsAloneAndInALoop() {
        Limits five = Limits.standard().withFaces(5);
        SeededRoller roller = Roller.seeded(1);
        Expect.assertRefused(() -> dice("3d6+3d4").roll(roller, five), "Limits.withFaces");
        Expect.assertRefused(() -> dice("2d6").repeat(3).roll(roller, five), "Limits.withFaces");
        assertThat(roller.position()).isZero();
    }

    @Test
    void explanationsCompareByAllThatTheyShow() {
        Explanation<Integer> rolled = Expect.explained(dice("2d6!!kh1+1"), 6, 2, 3);
        assertThat(rolled)
                .isEqualTo(Expect.explained(dice("2d6!!kh1+1"), 6, 2, 3))
                .hasSameHashCodeAs(Expect.explained(dice("2d6!!kh1+1"), 6, 2, 3));
        assertThat(rolled.parts())
                .isNotEqualTo(Expect.explained(dice("2d6!!kh1+1"), 6, 1, 3).parts())
                .isNotEqualTo(Expect.explained(dice("2d6!!kh1+1[x]"), 6, 2, 3).parts())
                .isNotEqualTo(Expect.explained(dice("2d6!!dl1+1"), 6, 2, 3).parts());
    }

    @Test
    void onlyFixedPoolsOfUpToAThousandPlainDiceTakeTheQuickWay() {
        assertThat(Stream.of("999d6kh3+d4-1", "2d6[x]")
                        .map(notation -> PlainSum.of(dice(notation).term()).dice()))
                .containsExactly(1_000, 2);
        assertThat(Stream.of("1001d6", "(d2)d6", "d6!", "2d6>=3", "2d6kh(d2)", "d6*2")
                        .map(notation -> PlainSum.of(dice(notation).term())))
                .containsOnlyNulls();
    }
}
