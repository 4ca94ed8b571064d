package org.tabletoprules.json.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.base.Throwables;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.json.text.Node;

/** Takes records apart and builds them, by reflection. */
public final class Records {
    private Records() {}

    /**
     * A component's declared key. In an exported record, whose names never change, it may be its name, which for
     * {@code isSecret} gives {@code secret}.
     */
    public static String keyOf(RecordComponent part) {
        var declared = part.getAnnotation(org.tabletoprules.core.words.Key.class);
        return declared != null ? declared.value() : keyFor(part.getName());
    }

    public static String keyFor(String name) {
        return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_CAMEL, name.replaceFirst("^is(?=[A-Z])", ""));
    }

    public static Object get(Method accessor, Object value) {
        return call(() -> accessor.invoke(value));
    }

    /** Reads the keys, which are in the order of the components. */
    public static <R> Function<Map<String, Node>, R> builder(Class<R> type, List<? extends Key<?, ?>> keys) {
        Constructor<R> constructor = call(() -> type.getConstructor(Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new)));
        return given -> {
            Object[] values = keys.stream().map(key -> key.from(given)).toArray();
            return call(() -> constructor.newInstance(values));
        };
    }

    /** Lets through what the record's own code throws. */
    public static <T> T call(Callable<T> reflection) {
        try {
            return reflection.call();
        } catch (InvocationTargetException thrown) {
            Throwables.throwIfUnchecked(requireNonNull(thrown.getCause()));
            throw new IllegalStateException(thrown);
        } catch (Exception impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
