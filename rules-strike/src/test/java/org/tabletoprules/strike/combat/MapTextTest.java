package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapTextTest {
    private static Fight start(String map) {
        return CombatEncounter.on(map)
                .withHero('A', HERO)
                .withMonster('g', DUMMY)
                .start();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\t\t#\t\r\n\t\t\t\r\n\t=\t\tg\r\n",
                "A,.,#,.\n.,.,.,.\n.,=,.,g",
                "\uFEFFA;;#;\n;;;\n;=;;g\n\n",
                "\"A\",\"\",\"#\",\"\"\n\"\",\"\",\"\",\"\"\n\"\",\"=\",\"\",\"g\"",
                ",,,,,\n,A,.,#,.,\n,.,.,.,.,\n,.,=,.,g,\n,,,,,",
                "\tA . # .\n\t. . . .\n\t. = . g\t",
                "| A | | # | |\n|---|:-:|---|---|\n| | | | |\n| | = | | g |",
                "| | | | |\n|-|-|-|-|\n|A|.|\\#|.|\n|.|.|.|.|\n|.|=|.|g|",
                "A | . | # | .\n--|---|---|--\n. | . | . | .\n. | = | . | g",
                "```text\nA . # .\n. . . .\n. = . g\n```"
            })
    void aPastedMapIsTheSameMap(String pasted) {
        assertThat(BattleMap.parse(pasted).toText()).isEqualTo("A . # .\n. . . .\n. = . g");
    }

    @Test
    void emptyCellsKeepEnemiesApart() {
        assertThat(start("A\t\t\t\t\tg").drawMap()).isEqualTo("A . . . . g");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A\tg1\t.", "A,g1,.", "A;wall;g", "| A | g1 |"})
    void aCellHoldsOneSymbol(String map) {
        assertThatThrownBy(() -> BattleMap.parse(map)).hasMessageContainingAll("row 1", "in one cell");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u2588", "X", "T", "0", "*", "c"})
    void aSymbolNeedsAMeaning(String symbol) {
        assertThatThrownBy(() -> start("A . " + symbol + " . g"))
                .hasMessageStartingWith("the map has " + symbol + " at c1, which stands for no creature or zone");
    }

    @Test
    void letteredPlacesMayBeLeftEmpty() {
        assertThat(start("A B C g").drawMap()).isEqualTo("A . . g");
    }

    @Test
    void aCellThatWouldPrintAsASeparatorIsRefused() {
        assertThatThrownBy(() -> BattleMap.parse(".,;")).hasMessageContaining("separator");
    }
}
