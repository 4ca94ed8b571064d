package org.tabletoprules.json.core;

import com.google.common.base.CaseFormat;
import com.google.common.collect.Lists;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Forms;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Records;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.shape.Shape;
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
        List<Key<E, ?>> keys = new ArrayList<>();
        for (RecordComponent part : type.getRecordComponents()) {
            String name = Records.keyOf(part);
            Shape<Object> shape = parts.get(part.getGenericType(), name);
            Function<E, Object> getter = event -> Records.get(part.getAccessor(), event);
            Object unsaid = UNSAID.get(name);
            keys.add(unsaid == null ? Key.key(name, shape, getter) : Key.always(name, shape, getter, unsaid));
        }
        String kind = game + "." + CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
        Form<E, E> form = Forms.form(type, kind).from(keys, Records.builder(type, keys));
        List<String> names = Lists.transform(keys, Key::name);
        form = names.contains("cause") ? form : form.showing("cause", Scalars.TEXT, GameEvent::cause);
        return names.contains("text") ? form : form.showing("text", Scalars.TEXT, GameEvent::text);
    }
}
