package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.core.Expect.assertRefused;
import static org.tabletoprules.core.Expect.explained;
import static org.tabletoprules.core.Expect.numbers;
import static org.tabletoprules.core.Expect.rolled;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The golden values come from a separate SplitMix64 with Lemire's bounding, written in Python. */
class RollerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0                    | 6          | 8  | 6 3 1 6 1 2 2 5
            7                    | 6          | 8  | 3 1 6 4 3 2 3 2
            7                    | 20         | 8  | 8 1 19 12 10 5 10 7
            42                   | 100        | 8  | 75 16 28 35 4 87 22 81
            -1                   | 10         | 8  | 9 10 3 5 8 9 10 3
            -9223372036854775808 | 8          | 8  | 3 7 4 3 1 3 5 4
            9223372036854775807  | 12         | 8  | 2 12 12 2 4 2 3 7
            5                    | 1          | 8  | 1 1 1 1 1 1 1 1
            7 | 1500000000 | 12 | 584744623 25182442 1351141021 874395440 678662843 492115109 619712096 1439811115
            1 | 2147483647 | 8 | 1216681718 1601554128 2085212535 954254152 954051180 1638303231 1884091958 1123278215
            """)
    void seededFacesArePinned(long seed, int sides, long position, String faces) {
        SeededRoller roller = Roller.seeded(seed);
        assertThat(Dice.of(1, sides).repeat(8).roll(roller)).isEqualTo(numbers(faces));
        assertThat(roller.position()).isEqualTo(position);
    }

    @Test
    void seededPoolsAndDealsArePinned() {
        assertThat(dice("100000d6").roll(Roller.seeded(7))).isEqualTo(349_886);
        assertThat(Deck.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
                        .deal(4)
                        .explain(Roller.seeded(7))
                        .faces())
                .containsExactly(4, 1, 8, 5);
    }

    @Test
    void aSeededRollerResumesFromItsPosition() {
        SeededRoller roller = Roller.seeded(7);
        assertThat(dice("3d6").roll(roller)).isEqualTo(3 + 1 + 6);
        assertThat(roller).hasToString("Roller.seeded(7, 3)");
        assertThat(dice("3d6").roll(Roller.seeded(roller.seed(), roller.position())))
                .isEqualTo(4 + 3 + 2);
        assertRefused(() -> Roller.seeded(7, -1), "negative");
    }

    @Test
    void termsDrawLeftToRightAndAPoolBeforeItsRerollsAndExplosions() {
        assertThat(explained(dice("d4+3d6ro1!!-d8"), 4, 1, 6, 2, 6, 3, 6, 5, 7).dice())
                .map(RolledDie::toString)
                .containsExactly("4", "1->6!+3", "6!+6!+5", "2", "7");
        assertThat(explained(dice("2d6!"), 6, 6, 6, 1, 2).dice())
                .map(RolledDie::toString)
                .containsExactly("6!", "6!", "1", "6!", "2");
    }

    @Test
    void aTypedRollerGoesOnAcrossRollsAndReportsWhatIsLeft() {
        TypedRoller roller = Roller.typed(List.of(1, 2, 3, 4));
        assertThat(dice("2d6").roll(roller)).isEqualTo(3);
        assertThat(dice("d6").roll(roller)).isEqualTo(3);
        assertThat(roller.leftOver()).containsExactly(4);
    }

    @Test
    void aTypedZeroIsTheTopFaceOnlyOnDiceThatPrintItSo() {
        assertThat(rolled(dice("1k1"), 0, 3)).isEqualTo(13);
        assertThat(rolled(dice("dF"), 0)).isZero();
        assertRefused(() -> dice("d20").roll(Roller.typed(0)), "is 0", "d20");
        assertThat(rolled(dice("d%"), 0)).isEqualTo(100);
    }

    @Test
    void aFrontEndCanTellAMissingFaceFromAnImpossibleOne() {
        assertThatExceptionOfType(TypedFacesException.class)
                .isThrownBy(() -> dice("d6+d8").roll(Roller.typed(6)))
                .extracting(TypedFacesException::die, TypedFacesException::ranOut)
                .containsExactly("d8", true);
        assertThatExceptionOfType(TypedFacesException.class)
                .isThrownBy(() -> dice("d{2,4}").roll(Roller.typed(3)))
                .extracting(TypedFacesException::die, TypedFacesException::ranOut)
                .containsExactly("d{2,4}", false);
    }

    @Test
    void aRefusedRollRewindsItsRoller() {
        TypedRoller typed = Roller.typed(1, 7);
        assertRefused(() -> dice("2d6").explain(typed), "face 2 is 7");
        assertThat(typed.leftOver()).containsExactly(1, 7);
        SeededRoller seeded = Roller.seeded(7, 2);
        assertRefused(() -> dice("d6").repeat(5).roll(seeded, Limits.standard().withFaces(4)), "too many dice");
        assertThat(seeded.position()).isEqualTo(2);
    }

    @Test
    void aWrappedGeneratorIsAskedOnceForEachFace() {
        Random same = new Random(3);
        assertThat(dice("d6+d20").explain(Roller.of(new Random(3))).faces())
                .containsExactly(same.nextInt(6) + 1, same.nextInt(20) + 1);
    }

    @Test
    void theFreshRollerShowsEveryFaceFromManyThreads() {
        Dice die = dice("d6");
        assertThat(IntStream.range(0, 2_000).parallel().map(i -> die.roll()).distinct())
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aTypedRollerNamesTheFaceItLacksAndKeepsItsPlace() {
        TypedRoller roller = Roller.typed(1, 2);
        assertThat(dice("d6").roll(roller)).isOne();
        assertRefused(() -> Deck.of(2, 4, 6).deal(2).roll(roller), "face 3 is needed, for a card from the 2 left");
        assertThat(roller.leftOver()).containsExactly(2);
    }
}
