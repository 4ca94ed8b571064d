package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;

/** Ids for the names that content uses. A name may hold blanks, such as {@code {target}}, filled in during play. */
final class Names {
    static final Pattern BLANK = Pattern.compile("\\{([^{}]+)}");
    private static final CharMatcher PLAIN = CharMatcher.inRange('a', 'z')
            .or(CharMatcher.inRange('0', '9'))
            .or(CharMatcher.anyOf(" -"))
            .or(CharMatcher.inRange('A', 'Z'))
            .precomputed();

    private static final int LONGEST_KEPT = 100;
    /** Labels with punctuation come up in every menu. */
    private static final LoadingCache<String, String> IDS =
            CacheBuilder.newBuilder().maximumSize(4_000).build(CacheLoader.from(Catalogue::idFor));

    private Names() {}

    static String id(String name) {
        if (isPlain(name)) {
            return Ascii.toLowerCase(name).replace(' ', '-');
        }
        return name.length() <= LONGEST_KEPT ? IDS.getUnchecked(name) : Catalogue.idFor(name);
    }

    /** Plain words with single breaks between them, which play looks up far too often to normalise in full. */
    private static boolean isPlain(String name) {
        boolean afterBreak = true;
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            boolean isBreak = letter == ' ' || letter == '-';
            if (!PLAIN.matches(letter) || (isBreak && afterBreak)) {
                return false;
            }
            afterBreak = isBreak;
        }
        return !afterBreak;
    }

    /** As {@link #id}, but it keeps blanks and refuses empty text. */
    static String key(String name) {
        if (isPlain(name)) {
            return id(name);
        }
        List<String> parts = new ArrayList<>();
        Matcher blank = BLANK.matcher(name);
        int end = 0;
        while (blank.find()) {
            parts.add(CharMatcher.is('-').trimFrom(id(name.substring(end, blank.start()))));
            parts.add("{" + id(blank.group(1)) + "}");
            end = blank.end();
        }
        parts.add(CharMatcher.is('-').trimFrom(id(name.substring(end))));
        return required(parts.stream().filter(part -> !part.isEmpty()).collect(joining("-")), "a name");
    }

    /** Each way of filling the blanks of a key with the values for them. */
    static List<String> filled(String key, Function<String, List<String>> values) {
        Matcher blank = BLANK.matcher(key);
        if (!blank.find()) {
            return List.of(key);
        }
        String before = key.substring(0, blank.start());
        List<String> endings = filled(key.substring(blank.end()), values);
        return values.apply(blank.group(1)).stream()
                .flatMap(value -> endings.stream().map(ending -> before + id(value) + ending))
                .toList();
    }

    static ImmutableList<String> keys(List<String> names) {
        return names.stream().map(Names::key).collect(toImmutableList());
    }

    static String required(String text, String what) {
        String line = Phrases.oneLine(text);
        if (line.isEmpty()) {
            throw new RulesException(what + " cannot be blank");
        }
        return line;
    }
}
