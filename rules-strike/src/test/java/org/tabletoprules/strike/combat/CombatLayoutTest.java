package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CombatLayoutTest {
    private static final CombatLayout SQUARE = CombatLayout.allOf(Square.class).get(0);

    @Test
    void aValueIsBuiltFromTheSamePartsThatItGives() {
        assertThat(SQUARE.parts().keySet()).containsExactly("column", "row");
        assertThat(SQUARE.partOf(Square.parse("c4"), "row")).isEqualTo(3);
        assertThat(SQUARE.build(Map.of("column", 2, "row", 3))).isEqualTo(Square.parse("c4"));
    }

    @Test
    void aMissingUnknownOrMistypedPartIsNamed() {
        assertThatThrownBy(() -> SQUARE.build(Map.of("column", 2))).hasMessageContaining("lacks row");
        assertThatThrownBy(() -> SQUARE.build(Map.of("rank", 2)))
                .hasMessageContaining("no part rank, only column, row");
        assertThatThrownBy(() -> SQUARE.build(Map.of("column", 2, "row", "four")))
                .hasMessageContainingAll("square.row", "expected Integer", "four");
        assertThatThrownBy(() -> SQUARE.partOf(new Square(0, 0), "rank")).hasMessageContaining("no part rank");
    }

    @Test
    void aTypeWithoutPartsHasNoLayout() {
        for (Class<?> type : List.of(String.class, Terrain.class)) {
            assertThatThrownBy(() -> CombatLayout.allOf(type)).hasMessage(type.getSimpleName() + " has no layout");
        }
    }
}
