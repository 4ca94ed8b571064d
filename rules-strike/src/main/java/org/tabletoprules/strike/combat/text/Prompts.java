package org.tabletoprules.strike.combat.text;

import com.google.common.cache.CacheBuilder;
import java.util.Map;
import java.util.function.Supplier;
import org.tabletoprules.strike.combat.state.Arena;

/** The rules text within choices. Each is worded once, and not at all when no one will read it. */
public final class Prompts {
    private static final Map<Object, String> BY_RULE =
            CacheBuilder.newBuilder().weakKeys().<Object, String>build().asMap();

    private Prompts() {}

    public static String sentence(Arena arena, Object rule, Supplier<String> text) {
        if (arena.autoplay != null) {
            return "";
        }
        String known = BY_RULE.get(rule);
        return known != null ? known : BY_RULE.computeIfAbsent(rule, first -> Grammar.sentence(text.get()));
    }
}
