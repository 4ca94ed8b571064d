package org.tabletoprules.json.shape;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.json.text.Node;

/** The keys that belong to the application. A value that {@link HasExtras} carries its own, and a document the rest. */
public final class Extras {
    public static final String PREFIX = "x-";

    private static final Pattern NUMBER =
            Pattern.compile("-?(0|[1-9][0-9]{0,99})(\\.[0-9]{1,99})?([eE][-+]?[0-9]{1,3})?");

    /** Filled while the document is read. Equal values may have different keys. */
    private final IdentityHashMap<Object, Map<String, Object>> byValue = new IdentityHashMap<>();

    public static boolean isExtra(String key) {
        return key.startsWith(PREFIX);
    }

    /** The value that was read from this object, with the object's extras. */
    @SuppressWarnings("unchecked") // A type has extras as itself.
    public <T> T keep(T value, Node object) {
        Map<String, Node> given = object.isObject() ? Maps.filterKeys(object.members(), Extras::isExtra) : Map.of();
        if (given.isEmpty()) {
            return value;
        }
        ImmutableMap<String, Object> extras = ImmutableMap.<String, Object>builder()
                .putAll(of(value))
                .putAll(Maps.transformValues(given, Extras::plain))
                .buildKeepingLast();
        if (value instanceof HasExtras<?> carrier) {
            return (T) carrier.withExtras(extras);
        }
        byValue.put(value, extras);
        return value;
    }

    public void addAll(Extras others) {
        byValue.putAll(others.byValue);
    }

    public Map<String, Object> of(Object value) {
        if (!(value instanceof HasExtras<?> carrier)) {
            return byValue.getOrDefault(value, Map.of());
        }
        for (String key : carrier.extras().keySet()) {
            Require.that(isExtra(key), "the key of an extra starts with " + PREFIX + ", unlike " + Node.quoted(key));
        }
        return carrier.extras();
    }

    private static Object plain(Node node) {
        if (node.isList()) {
            return node.items().stream().map(Extras::plain).collect(toImmutableList());
        }
        if (node.isObject()) {
            return ImmutableMap.copyOf(Maps.transformValues(node.members(), Extras::plain));
        }
        if (node.isNull()) {
            return Optional.empty();
        }
        String text = node.text();
        if (node.isQuoted() || !NUMBER.matcher(text).matches()) {
            return !node.isQuoted() && text.matches("true|false") ? Boolean.valueOf(text) : text;
        }
        Integer whole = Ints.tryParse(text);
        return whole != null ? whole : new BigDecimal(text);
    }
}
