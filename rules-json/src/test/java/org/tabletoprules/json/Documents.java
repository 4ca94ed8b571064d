package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.text.JsonText;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** Checks that hold for every document. */
final class Documents {
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Schema SCHEMA = REGISTRY.getSchema(RulesFormat.schema());
    private static final Map<Shape<?>, Schema> PARTS = new ConcurrentHashMap<>();

    private static final Set<String> FREE_TEXT =
            Set.of("name", "id", "ref", "text", "label", "line", "summary", "offsets");

    private Documents() {}

    /** An item of a list is passed over if all that it holds has already been met in the same place. */
    static List<String> faults(String json) {
        JsonNode document = new JsonMapper().readTree(json);
        holdsAnythingNew(document, "", new HashSet<>());
        return SCHEMA.validate(document).stream().map(Object::toString).toList();
    }

    /** Removes the items that hold nothing new. */
    private static boolean holdsAnythingNew(JsonNode node, String place, Set<List<Object>> seen) {
        boolean isFree = FREE_TEXT.contains(keyOf(place));
        boolean isNew = seen.add(List.of(
                place, node.getNodeType(), List.copyOf(node.propertyNames()), node.isString() && !isFree ? node : ""));
        if (node instanceof ArrayNode items) {
            items.removeIf(item -> !holdsAnythingNew(item, place, seen));
            return isNew || !items.isEmpty();
        }
        boolean hasKind = node.path(Form.KIND).isString();
        String owner = hasKind ? node.get(Form.KIND).asString() : keyOf(place);
        isNew |= seen.add(List.of(place, owner));
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            isNew |= holdsAnythingNew(member.getValue(), owner + "/" + member.getKey(), seen);
        }
        return isNew;
    }

    private static String keyOf(String place) {
        return place.substring(place.lastIndexOf('/') + 1);
    }

    /** The JSON of a value, which must fit the schema. */
    static String written(Object value) {
        String json = RulesDocument.of(value).toJson();
        assertThat(faults(json)).as(json).isEmpty();
        return json;
    }

    static void survives(Object value) {
        RulesDocument document = RulesDocument.of(value);
        assertThat(RulesDocument.parse(written(value)).value()).isEqualTo(document.value());
        assertThat(RulesDocument.parse(document.toYaml()).value()).isEqualTo(document.value());
    }

    static Path sample(String name) {
        return Path.of("src/test/resources/format-1", name);
    }

    static List<String> faultsOfYaml(String yaml) {
        return SCHEMA.validate(tree(yaml)).stream().map(Object::toString).toList();
    }

    /** Against the schema of one shape. */
    static List<String> faultsOfPart(Shape<?> shape, String yaml) {
        return PARTS.computeIfAbsent(shape, Documents::schemaOf).validate(tree(yaml)).stream()
                .map(Object::toString)
                .toList();
    }

    private static Schema schemaOf(Shape<?> shape) {
        Definitions definitions = new Definitions(Set.of());
        return REGISTRY.getSchema(
                JsonText.writeLine(Map.of("allOf", List.of(shape.schema(definitions)), "$defs", definitions.all())));
    }

    /** As an editor reads it, by YAML 1.2. */
    private static JsonNode tree(String yaml) {
        return new JsonMapper()
                .valueToTree(new Load(LoadSettings.builder()
                                .setSchema(new CoreSchema())
                                .build())
                        .loadFromString(yaml));
    }
}
