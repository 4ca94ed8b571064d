package org.tabletoprules.json;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.strike.combat.Fight;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What users have saved must go on opening. {@link Pins} says how to add to the pinned files. */
class PinnedFormatTest {
    private static final String HOW_TO_KEEP_A_NAME =
            "A kind, a key or an id that was released must stay in its form or its @Word";
    private static final Set<String> ONLY_FOR_SHOWING = Set.of(
            "pending-roll.json",
            "combat.creature.json",
            "snapshot.json",
            "preview.json",
            "combat.attack-preview.json",
            "combat.route-preview.json");
    private static final JsonMapper JSON = new JsonMapper();

    @BeforeAll
    static void pin() throws IOException {
        if (Pins.ADDS) {
            Pins.addFixtures();
        }
    }

    @Test
    void everyKindAndEveryGameHasAFixture() throws IOException {
        assertThat(RulesFormat.kinds().stream().filter(kind -> !Files.exists(Pins.ofKind(kind))))
                .as("kinds with no fixture. Add a value of each to SampleValues; " + Pins.HOW_TO_ADD)
                .isEmpty();
        Set<String> saved = new HashSet<>();
        for (Path file : saves()) {
            saved.add(JSON.readTree(file).at("/checkpoint/kind").asString());
        }
        assertThat(saved)
                .as("games with a save. Add a new one to SampleGames; " + Pins.HOW_TO_ADD)
                .containsAll(Lists.transform(Family.formsOf(Game.class).toList(), Form::kind));
    }

    static List<Path> kinds() throws IOException {
        return Pins.in(Pins.KINDS);
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aFileOfEachKindOpensWholeAndFitsTheSchema(Path file) throws IOException {
        String text = Files.readString(file);
        assertThat(file).isEqualTo(Pins.ofKind(JSON.readTree(text).path("kind").asString()));
        assertThat(Documents.faults(text)).as(HOW_TO_KEEP_A_NAME).isEmpty();
        if (ONLY_FOR_SHOWING.contains(file.getFileName().toString())) {
            assertThatThrownBy(() -> RulesDocument.load(file)).hasMessageContaining("only for showing");
        } else {
            RulesDocument document = openedWhole(file);
            assertThat(RulesDocument.parse(document.toYaml())).isEqualTo(document);
        }
    }

    static List<Path> saves() throws IOException {
        return Pins.in(Pins.SAVES);
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aSaveOfEachGameResumesWithNothingDropped(Path file) throws IOException {
        SavedGame<?> save = openedWhole(file).as(SavedGame.class);
        ResumedGame<?> resumed = save.resume();

        assertThat(resumed.reason()).as("why an input no longer fits").isEmpty();
        // A question that the release did not ask takes a step of its own, and one that is no longer asked takes none.
        assertThat(resumed.playthrough().step() - save.checkpointStep())
                .isBetween(save.inputs().size() - 1, save.inputs().size() + 3);
    }

    @Test
    void aFightSavedAtAnInterruptOffersItAgainAndPlaysOut() throws IOException {
        Playthrough<Fight> play =
                RulesDocument.load(Pins.INTERRUPTED).resume(Fight.class).playthrough();

        assertThat(play.game()).matches(SampleGames::offersAnInterrupt).matches(fight -> !fight.isCheckpoint());
        assertThat(play.playedBy(play.game().defaultPolicy()).game().isOver()).isTrue();
    }

    /** Written again, it says all that the file says, apart from the wording of what is only shown. */
    private static RulesDocument openedWhole(Path file) throws IOException {
        RulesDocument document = RulesDocument.load(file);
        Set<String> kept = facts(JSON.readTree(file));
        // A stored copy of built-in content stays as it was, so it has no ref once the library's own is reworded.
        kept.removeIf(fact -> fact.contains("/text=") || fact.startsWith("/ref="));
        assertThat(Sets.difference(kept, facts(JSON.readTree(Documents.written(document.value())))))
                .as("what opening %s loses", file)
                .isEmpty();
        return document;
    }

    @Test
    void theShippedSchemaLosesNoNameAndIsCurrent() throws IOException {
        JsonNode current = JSON.readTree(RulesFormat.schema());
        JsonNode shipped = JSON.readTree(Pins.SCHEMA);

        assertThat(Sets.difference(names(shipped), names(current)))
                .as("names and defaults that saved files may use. " + HOW_TO_KEEP_A_NAME)
                .isEmpty();
        assertThat(Sets.difference(required(current, shipped), required(shipped, shipped)))
                .as(
                        "keys that saved files lack. A new part must be an Optional, a boolean or a collection, or have a default")
                .isEmpty();
        if (Pins.ADDS) {
            Files.writeString(Pins.SCHEMA, aLineToEachDefinition(current));
        }
        assertThat(JSON.readTree(Pins.SCHEMA).equals(current))
                .as(Pins.HOW_TO_ADD)
                .isTrue();
    }

    @Test
    void noBuiltInIdIsLost() throws IOException {
        Set<String> current = new TreeSet<>();
        RulesFormat.builtIns().forEach((name, builtIn) -> builtIn.ids().forEach(id -> current.add(name + " " + id)));

        assertThat(Sets.difference(Set.copyOf(Files.readAllLines(Pins.IDS)), current))
                .as("ids that saved files may use. Content that is renamed must keep its id")
                .isEmpty();
        if (Pins.ADDS) {
            Files.writeString(Pins.IDS, String.join("\n", current) + "\n");
        }
    }

    /** Each scalar with its path. */
    private static Set<String> facts(JsonNode node) {
        Set<String> facts = new HashSet<>();
        if (node.isValueNode()) {
            facts.add("=" + node);
        }
        node.properties()
                .forEach(member -> facts(member.getValue()).forEach(fact -> facts.add("/" + member.getKey() + fact)));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            for (String fact : facts(node.get(i))) {
                facts.add("/" + i + fact);
            }
        }
        return facts;
    }

    /** Every kind, key, default and constant, whatever other ways there are to say it. */
    private static Set<String> names(JsonNode schema) {
        return facts(schema.path("$defs")).stream()
                .filter(fact -> !fact.matches("(?s)[^=]*/(required/|examples/|if/).*"))
                .map(fact -> fact.replaceAll("/(anyOf/)?\\d+|/(then|else|items)(?=[/=])", ""))
                .map(fact -> fact.replaceFirst("(?s)/(type|\\$ref|description|not)=.*|=(true|false)$", ""))
                .collect(toImmutableSet());
    }

    private static Set<String> required(JsonNode schema, JsonNode shipped) {
        Set<String> keys = new HashSet<>();
        for (String name : shipped.path("$defs").propertyNames()) {
            schema.path("$defs").path(name).path("required").forEach(key -> keys.add(name + " " + key));
        }
        return keys;
    }

    private static String aLineToEachDefinition(JsonNode schema) {
        Function<Map.Entry<String, JsonNode>, String> line =
                member -> "\"" + member.getKey() + "\":" + member.getValue();
        return schema.properties().stream()
                .map(member -> member.getKey().equals("$defs")
                        ? member.getValue().properties().stream()
                                .map(line)
                                .collect(joining(",\n", "\"$defs\":{\n", "\n}"))
                        : line.apply(member))
                .collect(joining(",\n", "{\n", "\n}\n"));
    }
}
