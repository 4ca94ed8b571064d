package org.tabletoprules.json.core;

import com.google.common.base.CaseFormat;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shapes;

/** The forms of a game's events, which are public records. Every component is written. */
public final class EventForms {
    /** An event that does not say whether it is secret is not, and its cause needs no name. */
    private static final Map<String, Object> UNSAID = Map.of("secret", false, "causeName", "");

    private EventForms() {}

    /** Each kind starts with the game's word and a dot. */
    public static List<Form<?, ?>> nestedIn(Class<?> holder, String game, Shapes parts) {
        return Stream.of(holder.getClasses())
                .filter(type -> type.isRecord() && GameEvent.class.isAssignableFrom(type))
                .sorted(Comparator.comparing(Class::getSimpleName))
                .<Form<?, ?>>map(type -> formOf(type.asSubclass(GameEvent.class), game, parts))
                .toList();
    }

    private static <E extends GameEvent> Form<E, E> formOf(Class<E> type, String game, Shapes parts) {
        List<Key<E, ?>> keys = parts.keysOf(type, key -> true);
        keys.replaceAll(EventForms::withDefault);
        String kind = game + "." + CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
        Form<E, E> form = parts.form(type, kind).fromComponents(keys);
        List<String> names = Lists.transform(keys, Key::name);
        form = names.contains("cause") ? form : form.showing("cause");
        return names.contains("text") ? form : form.showing("text");
    }

    @SuppressWarnings("unchecked") // The default is of the key's type.
    private static <E, V> Key<E, V> withDefault(Key<E, V> key) {
        Optional<V> unsaid = Optional.ofNullable((V) UNSAID.get(key.name()));
        return unsaid.isEmpty() ? key : new Key<>(key.name(), key.shape(), key.written(), Key.Use.OPTIONAL, unsaid);
    }
}
