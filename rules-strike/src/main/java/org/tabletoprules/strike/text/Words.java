package org.tabletoprules.strike.text;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** Names as people type them: kept as written, and compared without regard to case, spacing or typography. */
public final class Words {
    private static final int LONGEST_NAME = 200;
    private static final CharMatcher APOSTROPHE = CharMatcher.anyOf("‘’");
    private static final CharMatcher QUOTE = CharMatcher.anyOf("“”");
    private static final CharMatcher DASH = CharMatcher.inRange('‐', '―').or(CharMatcher.is('−'));

    private Words() {}

    /** Tidied, and refused if it is blank or too long for a name. */
    public static String name(String what, String text) {
        String name = Wording.oneLine(text);
        if (name.isEmpty()) {
            throw new RulesException(what + " cannot be blank");
        }
        if (name.length() > LONGEST_NAME) {
            throw new RulesException(what + " has at most " + LONGEST_NAME + " characters, got " + name.length());
        }
        return name;
    }

    /** Equal for two spellings of one name. */
    public static String key(String text) {
        String plain =
                DASH.replaceFrom(QUOTE.replaceFrom(APOSTROPHE.replaceFrom(Wording.oneLine(text), '\''), '"'), '-');
        return plain.toLowerCase(Locale.ROOT);
    }

    public static ImmutableSet<String> keys(String what, String first, String... others) {
        return Lists.asList(first, others).stream()
                .map(text -> key(name(what, text)))
                .collect(toImmutableSet());
    }

    public static boolean same(String one, String other) {
        return one.equals(other) || key(one).equals(key(other));
    }

    /** The spelling that is already there. */
    public static Optional<String> find(Collection<String> names, String wanted) {
        return names.stream().filter(name -> same(name, wanted)).findFirst();
    }

    /** With this name too, unless another spelling of it is there. */
    public static ImmutableSet<String> plus(ImmutableSet<String> names, String name) {
        return find(names, name).isPresent()
                ? names
                : ImmutableSet.<String>builder().addAll(names).add(name).build();
    }

    public static ImmutableSet<String> minus(ImmutableSet<String> names, String name) {
        return names.stream().filter(held -> !same(held, name)).collect(toImmutableSet());
    }

    public static <T> T lookUp(String what, List<T> all, Function<T, String> nameOf, String name) {
        return Catalogue.of(what, all, nameOf, nameOf).get(name);
    }

    public static String list(Collection<?> items) {
        return Joiner.on(", ").join(items);
    }
}
