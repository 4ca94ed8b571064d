package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Vocabulary;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Forms;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.YamlText;
import org.tabletoprules.json.words.WordShapes;

/** A vocabulary of its own shows what follows from declarations alone. */
class WordShapesTest {
    interface Chore {}

    @Word(id = "scrub", doc = "Cleans a room.")
    record Clean(
            @Key(value = "times", orElse = "1") int repeats,
            @Key(value = "room", names = "room") String where,
            @Key("minutes") OptionalInt limit,
            @Key("with") ImmutableSet<String> tools)
            implements Chore {}

    @Word(id = "all", doc = "Does each in turn.")
    record InOrder(@Key("chores") ImmutableList<Chore> parts) implements Chore {}

    private static final Vocabulary<Chore> CHORES =
            Vocabulary.of("home.chore", Chore.class, List.of(WordShapesTest.class));
    private static final WordShapes SHAPES =
            new WordShapes(Shapes.later(() -> Shapes.of().and(Chore.class, WordShapesTest.CHORE)));
    private static final Shape<Chore> CHORE = SHAPES.of(CHORES);
    private static final Chore HALL = new Clean(1, "hall", OptionalInt.empty(), ImmutableSet.of());
    private static final Chore ATTIC = new Clean(2, "attic", OptionalInt.of(5), ImmutableSet.of("mop"));

    @Test
    void filesUseTheDeclaredNamesAndDefaults() {
        assertThat(CHORE.read(yaml("{kind: all, chores: [{kind: scrub, room: hall},"
                        + " {kind: scrub, room: attic, times: 2, minutes: 5, with: [mop]}]}")))
                .isEqualTo(new InOrder(ImmutableList.of(HALL, ATTIC)));
        assertThat(CHORE.write(HALL)).isEqualTo(Map.of("kind", "scrub", "times", 1, "room", "hall"));
        assertThatThrownBy(() -> CHORE.read(yaml("{kind: scrub}"))).hasMessageContaining("\"room\"");
    }

    @Test
    void theSchemaDescribesEachWord() {
        Definitions definitions = new Definitions(Set.of());
        CHORE.schema(definitions);
        assertThat(definitions.all().get("home.chore.scrub"))
                .containsEntry("description", "Cleans a room.")
                .containsEntry("required", List.of("room"));
    }

    @Test
    void theMainParameterIsTheFirstThatMustBeGiven() {
        assertThat(WordType.of(Clean.class).main().orElseThrow().key()).isEqualTo("room");
    }

    @Test
    void namesAreFoundAtAnyDepth() {
        Chore nested = new InOrder(ImmutableList.of(HALL, new InOrder(ImmutableList.of(ATTIC))));
        assertThat(WordType.within(nested, value -> value).flatMap(word -> WordType.namesIn(word, "room")))
                .containsExactly("hall", "attic");
    }

    @Test
    void aHeldWordTakesOnlyItsOwnKeysAndFillers() {
        Shape<Chore> held = SHAPES.holding(
                Forms.form(Chore.class, "home.job"), CHORES, job -> job, Map.of("times", 1), job -> job, job -> job);
        assertThat(held.write(HALL)).isEqualTo(Map.of("type", "scrub", "times", 1, "room", "hall"));
        assertThat(held.read(yaml("{type: all, times: 1}"))).isEqualTo(new InOrder(ImmutableList.of()));
        assertThatThrownBy(() -> held.read(yaml("{type: all, times: 2}")))
                .hasMessageContaining("no argument of all called \"times\"");
    }

    private static Node yaml(String text) {
        return YamlText.read(text, new Loading().startOf(""));
    }
}
