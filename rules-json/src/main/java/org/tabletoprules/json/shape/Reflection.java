package org.tabletoprules.json.shape;

import com.google.common.primitives.Primitives;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Reflective;

/** Finds and calls members. What they throw comes through as it is. */
public final class Reflection {
    private Reflection() {}

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The caller chose the method.
    public static <R> R invoke(Method method, Object owner, Object... arguments) {
        return (R) Reflective.call(() -> method.invoke(owner, arguments));
    }

    /** Calls a method that is no part of the API. */
    public static <T> T change(Class<T> type, T value, String method, Object... arguments) {
        return type.cast(
                invoke(methods(type, method, arguments.length).findFirst().orElseThrow(), value, arguments));
    }

    static <R> R newRecord(Class<R> type, Object[] components) {
        Class<?>[] types = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        return Reflective.call(() -> type.getConstructor(types).newInstance(components));
    }

    /** With those that are no part of the API, if their package is open to this module. */
    static Stream<Method> methods(Class<?> owner, String name, int parameters) {
        return Stream.concat(Stream.of(owner.getMethods()), Stream.of(owner.getDeclaredMethods()))
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == parameters)
                .filter(method -> !method.isBridge() && !Modifier.isStatic(method.getModifiers()))
                .filter(Method::trySetAccessible);
    }

    static Class<?> nested(Class<?> owner, String name) {
        return Reflective.call(() -> Class.forName(owner.getName() + "$" + name, false, owner.getClassLoader()));
    }

    /** With primitives boxed. A type variable stands for any object. */
    static Class<?> rawOf(Type type) {
        Type raw = type instanceof ParameterizedType generic ? generic.getRawType() : type;
        return raw instanceof Class<?> plain ? Primitives.wrap(plain) : Object.class;
    }

    /** What an optional, a collection or a map by name holds. */
    static Type itemOf(Type type) {
        if (type == OptionalInt.class) {
            return Integer.class;
        }
        Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
        return arguments[arguments.length - 1];
    }
}
