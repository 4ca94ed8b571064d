package org.tabletoprules.strike.skill.rules;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** How a sheet keeps names. Topics, sources and kinds of token are in lower case, and the rest as first spelled. */
public final class SheetNames {
    private SheetNames() {}

    public static String lower(String text) {
        return Wording.oneLine(text).toLowerCase(Locale.ROOT);
    }

    /** Each is checked as a name; {@code what} is such as "a topic". */
    public static ImmutableSet<String> lower(String what, String first, String... others) {
        return Lists.asList(first, others).stream()
                .map(text -> lower(Names.checked(what, text)))
                .collect(toImmutableSet());
    }

    /** With this name too, unless another spelling of it is there. */
    public static ImmutableSet<String> plus(ImmutableSet<String> names, String name) {
        return Names.find(names, name).isPresent()
                ? names
                : Sets.union(names, Set.of(name)).immutableCopy();
    }

    /** The one of this name, or a refusal that suggests another. */
    public static <T> T lookUp(String what, Iterable<T> all, Function<T, String> nameOf, String name) {
        return Catalogue.of(what, all, nameOf, nameOf).get(name);
    }

    /** The name as it is spelled among these. */
    public static String lookUp(String what, Iterable<String> names, String name) {
        return lookUp(what, names, known -> known, name);
    }
}
