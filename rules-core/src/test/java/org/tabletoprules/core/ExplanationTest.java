package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.Expect.assertRefused;
import static org.tabletoprules.core.Expect.explained;
import static org.tabletoprules.core.Expect.numbers;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4d6kh3+1         | 3 6 2 4    | 4d6kh3 [3, 6, (2), 4] + 1 = 14
            2d6kh1           | 4 4        | 2d6kh1 [4, (4)] = 4
            2k1              | 10 2 3     | 2k1 [10!+3, (2)] = 13
            d6!              | 6 1        | d6! [6!, 1] = 7
            d6rr1            | 1 1 4      | d6rr1 [1->1->4] = 4
            3d10>=8          | 8 7 10     | 3d10>=8 [8*, 7, 10*] = 2
            d6-2[hurt]       | 5          | d6 [5] - 2 [hurt] = 3
            (d6+1)*2         | 5          | (d6 [5] + 1) * 2 = 12
            d6-(d4-1)        | 5 3        | d6 [5] - (d4 [3] - 1) = 3
            {d6,d8}kh1       | 5 2        | {d6 [5], (d8 [2])}kh1 = 5
            max(d6,3)        | 2          | max((d6 [2]), 3) = 3
            (d4)d6           | 2 6 5      | (d4)d6 [d4 [2]; 6, 5] = 11
            """)
    void showsEveryDieAndModifier(String notation, String faces, String chat) {
        assertThat(explained(dice(notation), Ints.toArray(numbers(faces)))).hasToString(chat);
    }

    @Test
    void isDataThatAFrontEndCanDraw() {
        Explanation<Integer> explanation = explained(dice("2d6ro1!kh2[fire]-1"), 1, 6, 2, 5);
        assertThat(explanation.dice())
                .extracting(
                        RolledDie::die,
                        RolledDie::value,
                        RolledDie::rerolled,
                        RolledDie::exploded,
                        RolledDie::extra,
                        RolledDie::dropped)
                .containsExactly(
                        tuple("d6", 2, List.of(1), false, false, true),
                        tuple("d6", 6, List.of(), true, false, false),
                        tuple("d6", 5, List.of(), false, true, false));
        assertThat(Iterables.getOnlyElement(explanation.parts()).parts())
                .extracting(RollPart::kind, RollPart::operator, RollPart::total, RollPart::label)
                .containsExactly(
                        tuple("dice", "", 11, Optional.of("fire")), tuple("modifier", "-", 1, Optional.empty()));
    }

    @Test
    void modifiersCarryTheirSignAndLeaveOutFactorsAndCaps() {
        assertThat(explained(dice("min(d6,5)*2+3-(1-d4+4[x])"), 2, 2).modifiers())
                .map(FlatModifier::toString)
                .containsExactly("+3", "-1", "-4 [x]");
    }

    @Test
    void aChainShowsEachRollAndThenItsResult() {
        Roll<String> attack = dice("d20+2").labelled("attack").map(total -> total >= 10 ? "hit" : "miss");
        assertThat(explained(attack, 9)).hasToString("(d20 [9] + 2) [attack] = 11 => hit");
        assertThat(explained(dice("d4").flatMap(count -> Dice.of(count, 6)), 2, 3, 4))
                .hasToString("d4 [2]; 2d6 [3, 4] = 7 => 7");
    }

    @Test
    void chatLeavesOutDiceAndThenWorkingButKeepsTheResult() {
        int[] fives = IntStream.range(0, 1_000).map(i -> 5).toArray();
        Explanation<Integer> explanation = explained(dice("1000d6+1"), fives);
        assertThat(explanation.toChat(40)).isEqualTo("1000d6 [5, 5, ... 998 more] + 1 = 5001");
        assertThat(explanation.toChat(10_000)).doesNotContain("...");
        assertThat(explanation.toString()).hasSizeBetween(900, 999);
        for (int room = 4; room < 100; room++) {
            assertThat(explanation.toChat(room)).hasSizeLessThanOrEqualTo(room).endsWith("5001");
        }
        assertRefused(() -> explanation.toChat(0), "at least 1 character");
    }

    @Test
    void aLabelCannotStartANewLineOrBeCutInsideACharacter() {
        Explanation<Integer> explanation = explained(dice("d6[a\nb" + "\ud83c\udfb2".repeat(9) + "]"), 1);
        for (int room = 1; room < 40; room++) {
            assertThat(explanation.toChat(room).codePoints())
                    .noneMatch(c -> c == '\n' || Character.getType(c) == Character.SURROGATE);
        }
    }

    @Test
    void groupsProductsAndComputedNumbersShowTheirWorking() {
        assertThat(explained(dice("{d6,d8}kh(d2)"), 5, 2, 1)).hasToString("{d6 [5], (d8 [2])}kh(d2) [d2 [1]] = 5");
        assertThat(explained(dice("1+2*(d4/2)"), 4)).hasToString("1 + 2 * (d4 [4] / 2) = 5");
        assertThat(explained(dice("d6").mapToInt(n -> 2 * n).plus(1), 3)).hasToString("(d6 [3] => 6) + 1 = 7");
        assertThat(explained(dice("d6").mapToInt(n -> n).plus(1), 3)).hasToString("d6 [3] + 1 = 4");
        assertThat(explained(Roll.constant(2).mapToInt(n -> n).plus(1))).hasToString("(2) + 1 = 3");
        assertThat(explained(Roll.constant("hit"))).hasToString("hit");
    }

    @Test
    void aLabelOnAChainGoesToThePartsThatHaveNone() {
        assertThat(explained(dice("d4[aim]").combine(dice("d6"), Integer::sum).labelled("shot"), 1, 2))
                .hasToString("d4 [1] [aim]; d6 [2] [shot] => 3");
    }

    @Test
    void aPoolShowsItsMarksAndItsBonus() {
        assertThat(explained(Pool.of(4, 6).keepHighest(3).count(Faces.ofAtLeast(5)), 4, 5, 6, 1))
                .hasToString("4d6kh3>=5 [4, 5*, 6*, (1)] = 2");
        assertThat(IntStream.of(-1, 0, 2)
                        .mapToObj(bonus -> explained(Pool.of(2, 6).sumWith(bonus, PoolFold.ofLowest()), 1, 4)
                                .toString()))
                .containsExactly(
                        "2d6 [1, 4] - 1 = 4 => 4 (1)", "2d6 [1, 4] = 5 => 5 (1)", "2d6 [1, 4] + 2 = 7 => 7 (1)");
    }

    @Test
    void chatUsesItsRoomToTheLastCharacter() {
        Explanation<Integer> ones = explained(dice("9d6"), 1, 1, 1, 1, 1, 1, 1, 1, 1);
        for (String line : List.of(
                "9d6 [1, 1, 1, 1, 1, 1, 1, 1, 1] = 9", "9d6 [1, 1, ... 7 more] = 9", "9d6 [...] = 9", "... = 9")) {
            assertThat(ones.toChat(line.length())).isEqualTo(line);
        }
        assertThat(ones.toChat(6)).isEqualTo("9");
        assertThat(explained(dice("d6").map(n -> "x"), 3).toChat(15)).isEqualTo("d6 [3] => x");
    }
}
