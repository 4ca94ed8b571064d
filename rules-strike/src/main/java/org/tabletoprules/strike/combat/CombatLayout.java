package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Map;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.text.Wording;

/**
 * Takes one form of value apart and builds it again, a level at a time: a word, a command, any content, or a fight at a
 * {@link Fight#isCheckpoint checkpoint}. It is what {@code rules-json} stands on. The names and types of parts follow the
 * engine and may differ in a later release, so store documents and not these.
 */
public final class CombatLayout {
    private final Class<?> sort;
    private final Class<?> form;

    private CombatLayout(Class<?> sort, Class<?> form) {
        this.sort = sort;
        this.form = form;
    }

    /** One for each kind of a sort of word, or of {@link GameCommand}; for any other type, its only one. */
    public static ImmutableList<CombatLayout> allOf(Class<?> type) {
        if (!hasKinds(type)) {
            if (type != Fight.class && !type.isRecord() && (!type.isSealed() || type.isEnum())) {
                throw new RulesException(type.getSimpleName() + " has no layout");
            }
            return ImmutableList.of(new CombatLayout(type, type == Fight.class ? Checkpoint.class : type));
        }
        Class<?> meaning =
                type.isInterface() ? type : type.getDeclaredConstructors()[0].getParameterTypes()[0];
        return WordIndex.byKind().values().stream()
                .filter(meaning::isAssignableFrom)
                .map(form -> new CombatLayout(type, form))
                .collect(toImmutableList());
    }

    private static boolean hasKinds(Class<?> type) {
        return CombatWord.class.isAssignableFrom(type) || type == GameCommand.class;
    }

    /** The kind of a word or command, and otherwise the name of the type in the same style. */
    public String kind() {
        return CombatWord.kindOf(hasKinds(sort) ? form : sort);
    }

    /** The class of the values that have this layout. */
    public Class<?> type() {
        return sort == GameCommand.class ? form : sort;
    }

    public ImmutableMap<String, Type> parts() {
        return DataShapes.accessorsOf(form).stream()
                .collect(toImmutableMap(Method::getName, Method::getGenericReturnType));
    }

    /** The parts that {@link #build} fills in by itself. */
    public ImmutableSet<String> partsWithDefaults() {
        return DataShapes.accessorsOf(form).stream()
                .filter(accessor -> !form.isRecord() && !Modifier.isAbstract(accessor.getModifiers()))
                .map(Method::getName)
                .collect(toImmutableSet());
    }

    /** One of the {@link #parts} of a value with this layout, of its declared type. */
    public Object partOf(Object value, String name) {
        Object whole = value instanceof CombatWord word
                ? word.meaning()
                : value instanceof Fight fight ? Checkpoint.of(fight) : value;
        for (Method accessor : DataShapes.accessorsOf(form)) {
            if (accessor.getName().equals(name)) {
                return DataShapes.call(accessor, whole);
            }
        }
        throw new RulesException(kind() + " has no part " + Wording.brief(name));
    }

    /** Give an optional part as its content or not at all, any collection as a list, and a fight's map as itself or as text. */
    public Object build(Map<String, ?> parts) {
        return DataReader.build(sort, form, parts, kind());
    }

    @Override
    public String toString() {
        return Wording.fitted(kind() + parts().keySet());
    }
}
