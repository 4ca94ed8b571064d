package org.tabletoprules.json.shape;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The named parts of a JSON Schema that is being written. */
public final class Definitions {
    public static final String DESCRIPTION = "description";

    /** What a document has besides its kind. An editor reads {@code $schema}, and {@code anchors} is a place for YAML anchors. */
    public static final ImmutableList<String> DOCUMENT_KEYS = ImmutableList.of("version", "$schema", "anchors");

    private final Map<String, Map<String, Object>> named = new TreeMap<>();
    private final Map<String, Form<?, ?>> forms = new TreeMap<>();
    private final Map<String, Shape<?>> vocabularies = new TreeMap<>();
    private final Set<String> documentKinds;

    public Definitions(Set<String> documentKinds) {
        this.documentKinds = documentKinds;
    }

    public static Map<String, Object> anyOf(List<Map<String, Object>> ways) {
        return ways.size() == 1 ? ways.get(0) : Map.of("anyOf", ways);
    }

    /** With if and then, not anyOf, under which validators report on every way that was not meant. */
    public static Map<String, Object> ifElse(Map<String, Object> test, Object then, Object otherwise) {
        return ImmutableMap.of("if", test, "then", then, "else", otherwise);
    }

    public static Map<String, Object> having(String key) {
        return ImmutableMap.of("type", "object", "required", List.of(key));
    }

    /** An object whose kind passes this test. */
    public static Map<String, Object> ofKind(Map<String, Object> test) {
        return ImmutableMap.of("required", List.of(Form.KIND), "properties", Map.of(Form.KIND, test));
    }

    /** Defines the name on its first use. */
    public Map<String, Object> reference(String name, Supplier<Map<String, Object>> schema) {
        if (named.putIfAbsent(name, Map.of()) == null) {
            named.put(name, schema.get());
        }
        return Map.of("$ref", "#/$defs/" + name);
    }

    Map<String, Object> reference(Form<?, ?> form) {
        forms.putIfAbsent(form.definition(), form);
        return reference(form.definition(), () -> {
            Map<String, Object> own = new LinkedHashMap<>();
            own.put(Form.KIND, described(form.definition(), Form.KIND, Map.of("const", form.kind())));
            if (documentKinds.contains(form.definition())) {
                DOCUMENT_KEYS.forEach(key -> own.put(key, true));
            }
            Map<String, Object> schema = new LinkedHashMap<>();
            if (!form.description().isEmpty()) {
                schema.put(DESCRIPTION, form.description());
            }
            schema.putAll(object(form.definition(), form.keys(), own, form.required()));
            return schema;
        });
    }

    /** An object with these keys, those others, and the application's own. */
    public Map<String, Object> object(
            String owner, List<? extends Key<?, ?>> keys, Map<String, Object> others, List<String> required) {
        Map<String, Object> properties = new LinkedHashMap<>(others);
        for (Key<?, ?> key : keys) {
            Map<String, Object> own = described(owner, key.name(), key.shape().schema(this));
            if (key.isShown()) {
                own.put("readOnly", true);
            }
            key.usual().ifPresent(usual -> own.put("default", usual));
            properties.putIfAbsent(key.name(), own);
            if (!key.also().isEmpty()) {
                properties.put(key.also(), own);
            }
        }
        return ImmutableMap.<String, Object>builder()
                .put("type", "object")
                .put("properties", properties)
                .put("required", required)
                .put("patternProperties", Map.of("^" + Extras.PREFIX, true))
                .put("additionalProperties", false)
                .buildOrThrow();
    }

    public static Map<String, Object> described(String owner, String key, Map<String, Object> schema) {
        Map<String, Object> own = new LinkedHashMap<>();
        KeyDescriptions.of(owner, key).ifPresent(text -> own.put(DESCRIPTION, text));
        own.putAll(schema);
        return own;
    }

    public void noteVocabulary(String id, Shape<?> words) {
        vocabularies.putIfAbsent(id, words);
    }

    /** Every form met so far, by the name of its definition. */
    public Map<String, Form<?, ?>> forms() {
        return forms;
    }

    public Map<String, Shape<?>> vocabularies() {
        return vocabularies;
    }

    public Map<String, Map<String, Object>> all() {
        return named;
    }
}
