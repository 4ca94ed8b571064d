package org.tabletoprules.json.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tabletoprules.core.game.GameEvent;

/** The forms of a game's events, which are public records. Their components are their keys. */
public final class EventForms {
    private final String game;
    private final Map<Class<?>, Shape<?>> shapes = new HashMap<>(Map.of(
            String.class,
            Scalars.TEXT,
            int.class,
            Scalars.INT,
            Integer.class,
            Scalars.INT,
            boolean.class,
            Scalars.BOOLEAN));

    /** Each kind starts with the game's word and a dot. */
    public EventForms(String game, Form<?, ?>... parts) {
        this.game = game;
        Stream.of(parts).forEach(part -> shapes.put(part.type(), part));
    }

    public <T> EventForms and(Class<T> type, Shape<T> shape) {
        shapes.put(type, shape);
        return this;
    }

    /** A part called {@code isSecret} has the key {@code secret}. */
    public static String keyFor(String part) {
        return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_CAMEL, part.replaceFirst("^is(?=[A-Z])", ""));
    }

    public List<Form<?, ?>> nestedIn(Class<?> holder) {
        return Stream.of(holder.getClasses())
                .filter(type -> type.isRecord() && GameEvent.class.isAssignableFrom(type))
                .sorted(Comparator.comparing(Class::getSimpleName))
                .<Form<?, ?>>map(this::formOf)
                .toList();
    }

    private Form<GameEvent, GameEvent> formOf(Class<?> type) {
        List<Key<GameEvent, ?>> keys = Stream.of(type.getRecordComponents())
                .<Key<GameEvent, ?>>map(this::keyOf)
                .toList();
        Constructor<?> constructor = call(() -> type.getConstructor(Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new)));
        String kind = game + "." + CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
        Form<GameEvent, GameEvent> form = Forms.<GameEvent>generic(type, kind).from(keys, given -> {
            Object[] values = keys.stream().map(key -> key.from(given)).toArray();
            return (GameEvent) call(() -> constructor.newInstance(values));
        });
        List<String> names = Lists.transform(keys, Key::name);
        form = names.contains("cause") ? form : form.showing("cause", Scalars.TEXT, GameEvent::cause);
        return names.contains("text") ? form : form.showing("text", Scalars.TEXT, GameEvent::text);
    }

    /** An event that does not say whether it is secret is not, and its cause needs no name. */
    private Key<GameEvent, Object> keyOf(RecordComponent part) {
        String name = keyFor(part.getName());
        Optional<Object> unsaid = name.equals("secret")
                ? Optional.of(false)
                : name.equals("causeName") ? Optional.of("") : Optional.empty();
        return new Key<>(
                name,
                shapeOf(part.getGenericType()).untyped(),
                event -> Optional.of(call(() -> part.getAccessor().invoke(event))),
                unsaid.isPresent() ? Key.Use.OPTIONAL : Key.Use.REQUIRED,
                unsaid);
    }

    private Shape<?> shapeOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            Shape<?> item = shapeOf(generic.getActualTypeArguments()[0]);
            if (generic.getRawType() == ImmutableList.class || generic.getRawType() == ImmutableSet.class) {
                return generic.getRawType() == ImmutableList.class ? item.list() : item.set();
            }
        }
        return requireNonNull(shapes.get(type), () -> "an event holds a " + type + ", which has no shape");
    }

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
