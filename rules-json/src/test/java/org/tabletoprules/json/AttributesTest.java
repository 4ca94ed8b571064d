package org.tabletoprules.json;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shapes;

/** A form that is described by hand does not grow with its Java type, so this test notices when the type has grown. */
class AttributesTest {
    /** The fields that have no key of their own name: another key carries each, or it follows from the rest. */
    private static final Map<String, String> CARRIED_OTHERWISE = ImmutableMap.<String, String>builder()
            .put("answer", "choiceId")
            .put("character-maker", "answered step")
            .put("chase.position", "state")
            .put("chase.rider", "fixedRoll")
            .put("chase.vehicle", "riders")
            .put("choice", "allowsRepeats statedTopic")
            .put("combat.feature", "words")
            .put("strike.invasion-bidding", "bids")
            .put("strike.kit-advance", "knownPrerequisites")
            .put("strike.tables", "rows")
            .put("combat.fight", "arena")
            .put("combat.hero-build", "heroClass")
            .put("conflict.action", "actionPointCost")
            .put("conflict.effect", "actionType trigger word")
            .put("conflict.position", "advice opening position setup step")
            .put("conflict.rules", "hasTimeToPrepare")
            .put("conflict.side", "secondaryGoals")
            .put("dice", "comment")
            .put("faces", "rollId")
            .put("hunt.character", "baseWillpower id")
            .put("hunt.contest", "firstResult firstSpending secondSpending verdict")
            .put("hunt.contestant", "baseTargetNumber resistance spendsWillpower")
            .put("hunt.fight", "everyone progress")
            .put("hunt.rules", "fumbleRule")
            .put("outcome-table", "successes")
            .put("pack", "content")
            .put("pbta.track", "whenFull")
            .put("pbta.call", "what")
            .put("pbta.deck", "dice")
            .put("pbta.game", "books declaredNames everyMiss hasUniquePlaybooks")
            .put("pbta.move", "bands needsTarget oncePer style")
            .put("pbta.playbook", "statLabels style")
            .put("pbta.sheet", "knownNames")
            .put("pbta.table", "board viewedChoices")
            .put("quantity", "bounds")
            .put("roll", "drawn value")
            .put("roll-part", "role source")
            .put("rolled-die", "history")
            .put("saved-game", "checkpointStep")
            .put("strike.character", "baseStanding heroBuild")
            .put("strike.helping-roll", "hasToken")
            .put("strike.purchase", "allowsBarter itemRank")
            .put("strike.skill-play", "checkpoint state")
            .put("strike.skill-roll", "hasAdvantage hasDisadvantage helpersWithTokens")
            .put("strike.task", "hasTools teaches")
            .buildOrThrow();

    /** These are only shown, go by id, or are worked out from one key. */
    private static final Set<String> NOT_BY_FIELD =
            Set.of("combat.creature", "combat.feat", "combat.map", "int-odds", "odds", "pending-roll");

    @Test
    void everyFieldOfAStoredTypeHasAKey() {
        Definitions definitions = new Definitions(Set.of());
        Family.ANY.schema(definitions);
        Map<String, String> unkeyed = new TreeMap<>();
        definitions.forms().forEach((name, form) -> {
            Set<String> keys = form.keys().stream().map(Key::name).collect(toImmutableSet());
            String fields = fieldsOf(form.type())
                    .map(Shapes::keyFor)
                    .filter(field -> !keys.contains(field) && !field.equals("extras"))
                    .sorted()
                    .collect(joining(" "));
            if (!fields.isEmpty()
                    && !NOT_BY_FIELD.contains(name)
                    && !name.startsWith("result.")
                    && !name.startsWith("snapshot")
                    && !WordType.isWord(form.type())) {
                unkeyed.put(name, fields);
            }
        });
        Map<String, String> unexplained =
                Maps.filterEntries(unkeyed, entry -> !entry.getValue().equals(CARRIED_OTHERWISE.get(entry.getKey())));

        assertThat(unexplained)
                .as(
                        "fields that saving may lose. Give a new one an optional key in its form, or if another key carries it,"
                                + " list it in CARRIED_OTHERWISE")
                .isEmpty();
        assertThat(CARRIED_OTHERWISE.keySet()).as("lines that are still needed").isSubsetOf(unkeyed.keySet());
    }

    /** For an Immutables type, those of its generated class. Caches are transient. */
    private static Stream<String> fieldsOf(Class<?> type) {
        Class<?> holder = type.isSealed() && !type.isInterface() && Modifier.isAbstract(type.getModifiers())
                ? type.getPermittedSubclasses()[0]
                : type;
        return Stream.of(holder.getDeclaredFields())
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .map(Field::getName)
                .filter(name -> !name.matches("hash|hashCode"));
    }
}
