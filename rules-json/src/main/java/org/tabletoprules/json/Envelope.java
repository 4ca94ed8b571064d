package org.tabletoprules.json;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.text.Node;

/** What every document has around its value: a kind and the version of the format. */
final class Envelope {
    static final int VERSION = 1;

    private static final String VERSION_KEY = "version";

    private Envelope() {}

    static Map<String, Object> write(Object value, Writing writing) {
        Map<String, Object> body = Family.ANY.write(value, writing);
        if (writing.isShort() && !writing.readsBack(Family.ANY, body, value)) {
            body = Family.ANY.write(value, writing.inFull());
        }
        Map<String, Object> document = new LinkedHashMap<>();
        document.put(Form.KIND, requireNonNull(body.get(Form.KIND)));
        document.put(VERSION_KEY, VERSION);
        document.putAll(body);
        return document;
    }

    static Object read(Node root) {
        Node body = opened(root);
        return Names.same(body.get(Form.KIND).text(), PackFiles.KIND) ? PackFiles.read(body) : Family.ANY.read(body);
    }

    /** What is within, if this release can read it. */
    static Node opened(Node root) {
        if (!root.isObject()) {
            throw root.expected("an object with a kind and a version");
        }
        Node given = root.find(VERSION_KEY)
                .orElseThrow(
                        () -> root.error("the key \"version\" is missing; add the line \"version: " + VERSION + "\""));
        int version = Scalars.INT.read(given);
        if (version > VERSION) {
            throw given.error("this document has format version " + version + ", and this release reads up to "
                    + VERSION + "; use a newer one");
        }
        if (version < 1) {
            throw given.expected("a format version from 1");
        }
        checkGameIsPresent(root);
        root.find("checkpoint").ifPresent(Envelope::checkGameIsPresent);
        return root.without(Definitions.DOCUMENT_KEYS.toArray(String[]::new));
    }

    private static void checkGameIsPresent(Node node) {
        Node kind = node.get(Form.KIND);
        Games.absentFor(kind.text()).ifPresent(module -> {
            throw kind.error("reading " + Node.quoted(kind.text()) + " needs the module " + module);
        });
    }

    static Map<String, Object> schema() {
        Definitions definitions =
                new Definitions(Family.formsOf(Object.class).map(Form::kind).collect(toImmutableSet()));
        Map<String, Object> keys = Maps.toMap(
                Definitions.DOCUMENT_KEYS,
                key -> Definitions.described("", key, key.equals(VERSION_KEY) ? Map.of("const", VERSION) : Map.of()));
        return ImmutableMap.<String, Object>builder()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", "Tabletop Rules document, format version " + VERSION)
                .put("required", List.of(VERSION_KEY))
                .put("properties", keys)
                .put("allOf", List.of(Family.ANY.schema(definitions)))
                .put("$defs", definitions.all())
                .buildOrThrow();
    }
}
