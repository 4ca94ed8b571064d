package org.tabletoprules.core.words;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Require;

/** A method that is declared as a {@link Word}. */
record Factory(Method method) {
    Word word() {
        return method.getAnnotation(Word.class);
    }

    boolean isQualifier() {
        return !Modifier.isStatic(method.getModifiers()) && !hasReceiver();
    }

    private boolean hasReceiver() {
        return !word().receiver().value().isEmpty();
    }

    /** In {@code (@Key("topics") String first, String... others)}, the two are one list that cannot be empty. */
    private boolean endsInOneOrMore() {
        return method.isVarArgs()
                && !method.getParameters()[method.getParameterCount() - 1].isAnnotationPresent(Key.class);
    }

    /** The receiver comes last, so that it is the main one only if there is no other. */
    ImmutableList<Parameter> parameters() {
        ImmutableList.Builder<Parameter> parameters = ImmutableList.builder();
        int count = method.getParameterCount() - (endsInOneOrMore() ? 1 : 0);
        for (int i = 0; i < count; i++) {
            Key key =
                    requireNonNull(method.getParameters()[i].getAnnotation(Key.class), () -> method + " lacks a @Key");
            int typed = i == count - 1 ? method.getParameterCount() - 1 : i;
            parameters.add(
                    Parameter.of(key, method.getParameterTypes()[typed], method.getGenericParameterTypes()[typed]));
        }
        if (hasReceiver()) {
            parameters.add(Parameter.of(word().receiver(), method.getDeclaringClass(), method.getDeclaringClass()));
        }
        return parameters.build();
    }

    /** @param values one for each of the {@link #parameters} */
    Object call(@Nullable Object qualified, List<Object> values) {
        List<Object> arguments = new ArrayList<>(values);
        Object receiver = hasReceiver() ? arguments.remove(arguments.size() - 1) : qualified;
        if (method.isVarArgs()) {
            List<?> items = (List<?>) arguments.remove(arguments.size() - 1);
            if (endsInOneOrMore()) {
                Require.that(!items.isEmpty(), method.getName() + " needs at least one value");
                arguments.add(items.get(0));
                items = items.subList(1, items.size());
            }
            Object array =
                    Array.newInstance(method.getParameterTypes()[arguments.size()].getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            arguments.add(array);
        }
        return Reflective.call(() -> method.invoke(receiver, arguments.toArray()));
    }
}
