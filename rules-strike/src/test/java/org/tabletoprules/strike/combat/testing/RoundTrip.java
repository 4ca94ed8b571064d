package org.tabletoprules.strike.combat.testing;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.strike.combat.BattleMap;
import org.tabletoprules.strike.combat.CombatLayout;
import org.tabletoprules.strike.combat.CombatWord;
import org.tabletoprules.strike.combat.Fight;

/** Takes a value of combat apart all the way down and builds it again, as a file format would. */
public final class RoundTrip {
    private static final ClassValue<Map<String, CombatLayout>> LAYOUTS = new ClassValue<>() {
        @Override
        protected Map<String, CombatLayout> computeValue(Class<?> type) {
            return Maps.uniqueIndex(
                    CombatLayout.allOf(type), layout -> CombatWord.class.isAssignableFrom(type) ? layout.kind() : "");
        }
    };

    private RoundTrip() {}

    public static Object of(Object value) {
        Class<?> type = value.getClass();
        if (value instanceof Collection<?> items) {
            return items.stream().map(RoundTrip::of).toList();
        } else if (value instanceof Map<?, ?> entries) {
            return ImmutableMap.copyOf(Maps.transformValues(entries, RoundTrip::of));
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElseThrow());
        } else if (value instanceof BattleMap
                || value instanceof Enum
                || !type.getPackageName().startsWith(Fight.class.getPackageName())) {
            return value;
        }
        CombatLayout layout = LAYOUTS.get(type.getSuperclass().isSealed() ? type.getSuperclass() : type)
                .get(value instanceof CombatWord word ? word.kind() : "");
        Map<String, Object> parts = new HashMap<>();
        for (String name : layout.parts().keySet()) {
            Object part = layout.partOf(value, name);
            if (!part.equals(Optional.empty())) {
                parts.put(name, of(part));
            }
        }
        return layout.build(parts);
    }
}
