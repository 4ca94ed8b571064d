package org.tabletoprules.json;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The named parts of a JSON Schema that is being written. */
final class Definitions {
    private final Map<String, Map<String, Object>> named = new TreeMap<>();
    private final Map<String, Form<?, ?>> forms = new TreeMap<>();
    private final Set<String> documentKinds;

    Definitions(Set<String> documentKinds) {
        this.documentKinds = documentKinds;
    }

    /** Defines the name on its first use. */
    Map<String, Object> reference(String name, Supplier<Map<String, Object>> schema) {
        if (named.putIfAbsent(name, Map.of()) == null) {
            named.put(name, schema.get());
        }
        return Map.of("$ref", "#/$defs/" + name);
    }

    void note(String name, Form<?, ?> form) {
        forms.putIfAbsent(name, form);
    }

    /** Every form met so far, by the name of its definition. */
    Map<String, Form<?, ?>> forms() {
        return forms;
    }

    boolean isDocument(String name) {
        return documentKinds.contains(name);
    }

    Map<String, Map<String, Object>> all() {
        return named;
    }
}
