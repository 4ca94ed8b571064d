package org.tabletoprules.json.core;

import com.google.common.base.Splitter;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Forms;
import org.tabletoprules.json.shape.Records;
import org.tabletoprules.json.shape.Shapes;

/** Forms that are only shown. Their keys are the names of the value's public accessors, which never change. */
public final class ShownForms {
    private static final List<Object> EMPTY = List.of("", Optional.empty(), OptionalInt.empty(), List.of(), Set.of());

    private ShownForms() {}

    static <T> Form<T, T> ofSnapshot(Class<T> type, String part) {
        return Forms.form(type, part).within("snapshot").shownOnly("save the Playthrough");
    }

    /** Adds keys, which spaces separate. One that ends in a question mark is left out when it is empty. */
    public static <T> Form<T, T> showing(Form<T, T> form, Shapes parts, String keys) {
        return showing(form, parts, form.type(), value -> value, keys);
    }

    /** The keys are those of a part of the value, of this type. */
    static <T> Form<T, T> showing(
            Form<T, T> start, Shapes parts, Class<?> type, Function<T, Object> part, String keys) {
        Form<T, T> form = start;
        for (String key : Splitter.on(' ').split(keys)) {
            String name = key.replace("?", "");
            boolean isAlwaysShown = name.equals(key);
            Method accessor = Records.call(() -> type.getMethod(name));
            form = form.showingAny(
                    name,
                    parts.get(accessor.getGenericReturnType(), name),
                    value -> Optional.of(Records.get(accessor, part.apply(value)))
                            .filter(own -> isAlwaysShown || !EMPTY.contains(own)));
        }
        return form;
    }
}
