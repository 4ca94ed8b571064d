package org.tabletoprules.json;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.KeyDescriptions;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.words.WordForm;
import org.tabletoprules.json.words.Words;
import org.tabletoprules.pbta.MoveRole;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The schema and the pages of {@code docs/reference} tell of every key and word. {@code -Dpin} writes the pages. */
class ReferenceTest {
    private static final Definitions DEFINITIONS = new Definitions(Set.of());
    private static final JsonNode SCHEMA =
            new JsonMapper().readTree(RulesFormat.schema()).path("$defs");

    private static final String ROLES = """

            ## Roles, for `who`

            | Role | Who it is |
            |---|---|
            | `self` or `you` | Whoever makes the move, or has the rule |
            | `target` | The move's target |
            | `picked` | Whoever was named in `pickSomeone` |
            | `foe` | Whoever deals the harm in hand. If you step into another's roll with a weapon, its target |
            | `bound` | In a rule that was given: its giver, or the giver's target if they gave it to themselves |
            | `group` | The shared sheet |
            | `game-master` or `gm` | The shared sheet, with the game master deciding |
            | `players` or `everyone` | Every player character |
            | `other-players` | Every player character but you |
            | `no-sheet` | Someone with no sheet, whose harm is told but marked nowhere |
            """;

    static {
        Family.ANY.schema(DEFINITIONS);
    }

    @Test
    void everyRoleIsListed() {
        assertThat(BuiltIn.constants(MoveRole.class, MoveRole.class).values())
                .isNotEmpty()
                .allSatisfy(role -> assertThat(ROLES).contains("| `" + role.id() + "`"));
    }

    @Test
    void theSchemaDescribesEveryKey() {
        Set<String> bare = new TreeSet<>();
        for (JsonNode definition : SCHEMA) {
            definition.path("properties").properties().stream()
                    .filter(key -> definition.has("additionalProperties")
                            && key.getValue().isObject())
                    .filter(key -> !key.getValue().has(Definitions.DESCRIPTION)
                            && !key.getValue().path("$ref").asString("").endsWith(".qualifier"))
                    .forEach(key -> bare.add(key.getKey()));
        }
        assertThat(bare).as("keys that need a line in keys.properties").isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pbta     | PbtA moves       | pbta     | game playbook move track tiers deck sheet
            skill    | Skill rolls      | strike   | kit kit-advance item move guard background origin
            conflict | Team Conflicts   | conflict | trait action preparation goal
            combat   | Tactical Combat  | combat   | combatant power feature trigger modifier aura progression perk-pick perk alternative
            """)
    void aPageIsCurrent(String name, String title, String prefix, String kinds) throws IOException {
        StringBuilder page = new StringBuilder("""
                # Reference: %s

                This page is generated from the declarations. [Writing homebrew](../guides/homebrew.md) says how to use it. In a list of
                arguments, the main one is in bold, `= x` gives a default, and `?` marks another that may be left out.
                """.formatted(title));
        DEFINITIONS.vocabularies().values().stream()
                .map(shape -> (Words<?>) shape)
                .filter(words -> words.id().startsWith(prefix + "."))
                .sorted(Comparator.comparing(words -> !words.what().equals("effect")))
                .forEach(words -> page.append(section(words)));
        page.append(prefix.equals("pbta") ? ROLES : "");
        Stream.of(kinds.split(" "))
                .forEach(kind -> page.append(section(DEFINITIONS.forms().get(prefix + "." + kind))));
        Path file = Path.of("../docs/reference", name + ".md");
        if (Pins.ADDS) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, page);
        }
        assertThat(Files.readString(file).replace("\r\n", "\n").contentEquals(page))
                .as(Pins.HOW_TO_ADD)
                .isTrue();
    }

    private static String section(Words<?> words) {
        StringBuilder text = new StringBuilder("\n## Words of `" + words.id() + "`\n");
        words.constants()
                .ifPresent(constants -> text.append("\nConstants: " + codes(constants.ids().stream()) + ".\n"));
        List<? extends Key<?, ?>> shared = words.stored().form().stream()
                .<Key<?, ?>>flatMap(form -> form.keys().stream())
                .filter(key -> key.use() == Key.Use.OPTIONAL
                        && words.all().stream().filter(WordForm::isStored).allMatch(word -> word.takes(key.name())))
                .toList();
        text.append(table("Word", words.all(), shared)).append(table("Beside any word", words.qualifiers(), List.of()));
        if (!shared.isEmpty()) {
            text.append(
                            words.all().stream().anyMatch(WordForm::isStored)
                                    ? "\nThese keys may stand beside a word too:\n"
                                    : "\nOr give its keys:\n")
                    .append(keys(words.id(), shared));
        }
        return text.toString();
    }

    private static String table(String heading, List<? extends WordForm<?>> words, List<? extends Key<?, ?>> shared) {
        List<String> rows = new ArrayList<>();
        for (WordForm<?> word : words) {
            String arguments = word.keys().stream()
                    .filter(key -> !shared.contains(key))
                    .map(key -> argument(word, key))
                    .collect(joining(", "));
            boolean hasShorter = word.isStored()
                    && words.stream()
                            .anyMatch(other -> other.factory().isPresent()
                                    && other.isCalled(word.id())
                                    && word.keys().stream()
                                            .allMatch(key -> shared.contains(key) || other.takes(key.name())));
            if (!word.doc().isEmpty() && !hasShorter) {
                rows.add("| `" + word.name() + "` | " + arguments + " | "
                        + word.doc().replace("|", "\\|") + " |\n");
            }
        }
        return rows.isEmpty()
                ? ""
                : "\n| " + heading + " | Arguments | Meaning |\n|---|---|---|\n"
                        + rows.stream().sorted().collect(joining());
    }

    private static String argument(WordForm<?> word, Key<?, ?> key) {
        String name = word.main().filter(main -> main.key().equals(key.name())).isPresent()
                ? "**" + key.name() + "**"
                : key.name();
        String usual = key.fallback().isEmpty()
                ? ""
                : key.usual().map(plain -> usual(key)).orElse("");
        return name + (key.use() == Key.Use.REQUIRED || !usual.isEmpty() ? "" : "?") + ": " + type(key) + usual;
    }

    private static <V> String usual(Key<?, V> key) {
        return " = " + key.shape().write(key.fallback().orElseThrow(), new Writing(true, new Extras()));
    }

    private static String section(Form<?, ?> form) {
        return "\n## Keys of `" + form.kind() + "`\n" + keys(form.kind(), form.keys());
    }

    private static String keys(String owner, List<? extends Key<?, ?>> keys) {
        return keys.stream()
                .filter(key -> key.use() != Key.Use.SHOWN)
                .map(key -> "| `" + key.name() + "`" + (key.also().isEmpty() ? "" : " or `" + key.also() + "`")
                        + (key.use() == Key.Use.REQUIRED ? ", needed" : "") + " | " + type(key)
                        + key.usual().map(plain -> usual(key)).orElse("")
                        + " | " + KeyDescriptions.of(owner, key.name()).orElseThrow() + " |\n")
                .collect(joining("", "\n| Key | Value | Meaning |\n|---|---|---|\n", ""));
    }

    private static String type(Key<?, ?> key) {
        return type(new JsonMapper().valueToTree(key.shape().schema(DEFINITIONS)));
    }

    private static String type(JsonNode schema) {
        if (schema.has("$ref")) {
            return schema.get("$ref").asString().replaceAll(".*/\\w+\\.|.*/|\\.any-form$", "");
        }
        if (schema.has("enum")) {
            return "one of "
                    + schema.get("enum")
                            .valueStream()
                            .map(value -> "`" + value.asString() + "`")
                            .collect(joining(" "));
        }
        if (schema.has("anyOf")) {
            List<JsonNode> ways = schema.get("anyOf").valueStream().toList();
            return type(
                    ways.stream().filter(way -> !way.has("type")).findFirst().orElse(ways.get(0)));
        }
        if (schema.has("then")) {
            return "list of " + type(schema.at("/then/items"));
        }
        if (schema.has("additionalProperties")) {
            return type(schema.get("additionalProperties")) + " by name";
        }
        return Map.of("integer", "number", "boolean", "true or false")
                .getOrDefault(schema.path("type").asString(""), "text");
    }

    private static String codes(Stream<String> names) {
        return names.map(name -> "`" + name + "`").collect(joining(", "));
    }
}
