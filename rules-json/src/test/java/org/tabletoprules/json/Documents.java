package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;

/** Checks that hold for every document. */
final class Documents {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(RulesFormat.schema());

    private Documents() {}

    static List<String> faults(String json) {
        return SCHEMA.validate(json, InputFormat.JSON).stream()
                .map(Object::toString)
                .toList();
    }

    /** For megabytes. Of the items of lists that stand in the same place and differ only in digits, one is checked. */
    static List<String> faultsApartFromRepeats(String json) {
        JsonNode document = new JsonMapper().readTree(json);
        dropRepeats(document, "", new HashSet<>());
        return SCHEMA.validate(document).stream().map(Object::toString).toList();
    }

    private static void dropRepeats(JsonNode node, String place, Set<String> seen) {
        if (node instanceof ArrayNode items) {
            items.removeIf(
                    item -> !seen.add(place + CharMatcher.inRange('0', '9').replaceFrom(item.toString(), '0')));
            items.forEach(item -> dropRepeats(item, place, seen));
        }
        String owner = node.path(Form.KIND).isString()
                ? node.get(Form.KIND).asString()
                : place.substring(place.lastIndexOf('/') + 1);
        node.properties().forEach(member -> dropRepeats(member.getValue(), owner + "/" + member.getKey(), seen));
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
}
