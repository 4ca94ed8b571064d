package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.text.JsonText;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.YamlText;
import org.tabletoprules.json.text.YamlWriter;
import org.tabletoprules.pbta.PbtaSheet;
import org.yaml.snakeyaml.Yaml;

/** SnakeYAML, unlike its Engine, reads YAML 1.1. */
class YamlTest {
    private static final String SHEET = "kind: pbta.sheet\nversion: 1\nname: A\n";
    private static final List<String> PIECES = List.of(
            "no",
            "Yes",
            "ON",
            "off",
            "y",
            "N",
            "~",
            "null",
            "true",
            "=",
            "<<",
            "0",
            "1",
            "017",
            "0b1",
            "0x_F",
            "0o7",
            "1_000",
            "1:30",
            "e3",
            ".inf",
            ".NaN",
            "2027-01-01",
            " 10:00:00",
            "T",
            "+",
            "-",
            ".",
            "_",
            ":",
            "?",
            ",",
            "#",
            "!",
            "&",
            "*",
            "'",
            "\"",
            " ",
            "\t",
            "\n",
            "\r",
            "\u0085",
            "\u00A0",
            "\u2028",
            "\u2029",
            "\uFEFF",
            "\u001B",
            "\uD83C\uDFB2");

    /** Each piece, and seeded runs of two or three. */
    private static List<String> texts() {
        List<String> texts = new ArrayList<>(PIECES);
        texts.add("2027-01-01 10:00:00");
        Random random = new Random(1);
        for (int i = 0; i < 1_500; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(2 + i % 2, 0, PIECES.size()).forEach(piece -> text.append(PIECES.get(piece)));
            texts.add(text.toString());
        }
        return texts;
    }

    @Test
    void textIsTheSameInBothVersionsAsAKeyAndAsAValue() {
        for (String text : texts()) {
            Object plain = Map.of(text, text);
            // The innermost object stands on one line, where other rules of quoting hold.
            for (int depth = 0; depth <= JsonText.DEEPEST_INDENTED; depth++) {
                plain = depth < JsonText.DEEPEST_INDENTED ? Map.of("in", plain) : List.of(Map.of(text, text), plain);
            }
            String yaml = YamlWriter.write(plain);

            assertThat(new Yaml().<Object>load(yaml)).as(yaml).isEqualTo(plain);
            assertThat(plainOf(YamlText.read(yaml, new Loading().startOf(""))))
                    .as(yaml)
                    .isEqualTo(plain);
        }
    }

    private static Object plainOf(Node node) {
        if (node.isScalar()) {
            return node.text();
        }
        return node.isList()
                ? node.items().stream().map(YamlTest::plainOf).toList()
                : Maps.transformValues(node.members(), YamlTest::plainOf);
    }

    /** SnakeYAML lets these pass, but the specification of 1.1 does not. */
    @Test
    void singleLettersAreQuotedAndExponentsHaveASign() {
        assertThat(YamlWriter.write(List.of("y", "N", 1e10, 1e-5, "2d6")))
                .isEqualTo("- 'y'\n- 'N'\n- 1.0E+10\n- 1.0E-5\n- 2d6\n");
        assertThat(RulesDocument.of(PbtaSheet.named("no")).toYaml()).contains("name: 'no'\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{<<: *low, Cool: 3}",
                "{cool: 3, <<: *low}",
                "{<<: [*high, *low]}",
                "{!!merge <<: *high}",
                "{<<: {<<: *low, COOL: 3}}"
            })
    void ownKeysWinOverMergedOnesAndEarlierSourcesOverLater(String stats) {
        String anchors = "anchors: [&low {cool: 1}, &high {Cool: 3}]\n";

        assertThat(RulesDocument.parse(SHEET + anchors + "stats: " + stats).value())
                .isEqualTo(PbtaSheet.named("A").withStat("Cool", 3));
    }

    @Test
    void aQuotedMergeKeyIsAnOrdinaryKey() {
        assertThat(YamlText.read("'<<': {a: 1}", new Loading().startOf("")).members())
                .containsOnlyKeys("<<");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{<<: 3}", "{<<: [3]}", "{<<: {a: 1}, <<: {b: 1}}", "{<<: {cool: 1, Cool: 2}}"})
    void aMergeThatIsUnclearIsRefused(String stats) {
        assertThatThrownBy(() -> RulesDocument.parse(SHEET + "stats: " + stats)).isInstanceOf(DocumentException.class);
    }
}
