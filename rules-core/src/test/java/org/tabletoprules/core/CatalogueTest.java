package org.tabletoprules.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.testing.Equality.assertDistinctValues;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    private record Move(String id, String name) {}

    private static final Catalogue<Move> MOVES = Catalogue.of(
            "move",
            List.of(
                    new Move("kick", "Kick Some Ass"),
                    new Move("here", "I'm Here for a Reason"),
                    new Move("deja-vu", "D\u00e9j\u00e0 Vu"),
                    new Move("plus", "+1 Cool"),
                    new Move("a/tough", "Resilience"),
                    new Move("b/tough", "Resilience")),
            Move::id,
            Move::name);

    @ParameterizedTest
    @CsvSource({
        "KICK,kick",
        "' kick_some\u00a0ASS! ',kick",
        "I\u2019M HERE FOR A REASON,here",
        "deja vu,deja-vu",
        "b/tough,b/tough"
    })
    void findsNamesAsPeopleTypeThem(String typed, String id) {
        assertThat(MOVES.get(typed).id()).isEqualTo(id);
    }

    @Test
    void aMinusSignIsNotPunctuation() {
        assertThat(MOVES.find("-1 cool")).isEmpty();
        assertThat(Catalogue.idFor("\u22121 Cool")).isEqualTo("minus-1-cool");
        assertThat(Catalogue.idFor("Keep walking, 2-3!")).isEqualTo("keep-walking-2-3");
    }

    @Test
    void aMissSaysWhatMightBeMeant() {
        assertThatThrownBy(() -> MOVES.get("kick sum ass")).hasMessageEndingWith("did you mean Kick Some Ass?");
        assertThatThrownBy(() -> MOVES.get("reason")).hasMessageEndingWith("did you mean I'm Here for a Reason?");
        assertThatThrownBy(() -> MOVES.get("zzzzzz")).hasMessageContaining("; try Kick Some Ass, ");
        assertThatThrownBy(() -> MOVES.get("resilience")).hasMessageEndingWith("use an id: a/tough, b/tough");
    }

    @Test
    void idsMustDiffer() {
        assertThatThrownBy(() -> Catalogue.of("move", List.of("a", "a"), id -> id, id -> id))
                .hasMessage("more than one move has the id a");
    }

    private static Catalogue<Integer> upTo(int last) {
        return Catalogue.of("level", IntStream.rangeClosed(1, last).boxed().toList(), String::valueOf, String::valueOf);
    }

    @Test
    void isAValueThatListsItsFirstEightNamesOnAMiss() {
        assertThat(upTo(3)).hasToString("level (3): 1, 2, 3");
        assertDistinctValues(List.of(() -> upTo(1), () -> upTo(2)));
        assertThatThrownBy(() -> upTo(8).get("none")).hasMessageEndingWith("7, 8");
        assertThatThrownBy(() -> upTo(9).get("none")).hasMessageEndingWith("7, 8, ...");
    }
}
