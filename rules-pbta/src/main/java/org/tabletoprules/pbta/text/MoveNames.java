package org.tabletoprules.pbta.text;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** The ids of the names that moves use. A name may hold blanks, such as {@code {target}}, filled in during play. */
public final class MoveNames {
    /** The source of rules that no move gave. */
    public static final String BY_HAND = "game-master";

    private static final Pattern BLANK = Pattern.compile("\\{([^{}]+)}");

    private static final ImmutableSet<String> SMALL_WORDS = ImmutableSet.of(
            "a", "an", "and", "for", "from", "in", "into", "of", "on", "onto", "or", "the", "to", "with");

    private MoveNames() {}

    /** As {@link Names#id}, but it keeps blanks and refuses empty text. */
    public static String id(String name) {
        List<String> parts = new ArrayList<>();
        Matcher blank = BLANK.matcher(name);
        int end = 0;
        while (blank.find()) {
            parts.add(CharMatcher.is('-').trimFrom(Names.id(name.substring(end, blank.start()))));
            parts.add("{" + Names.id(blank.group(1)) + "}");
            end = blank.end();
        }
        parts.add(CharMatcher.is('-').trimFrom(Names.id(name.substring(end))));
        parts.removeIf(String::isEmpty);
        Require.that(!parts.isEmpty(), "a name cannot be blank");
        return String.join("-", parts);
    }

    public static ImmutableList<String> ids(List<String> names) {
        return names.stream().map(MoveNames::id).collect(toImmutableList());
    }

    /** Each way of filling the blanks of an id with the values for them. */
    public static List<String> filled(String id, Function<String, List<String>> values) {
        Matcher blank = BLANK.matcher(id);
        if (!blank.find()) {
            return List.of(id);
        }
        String before = id.substring(0, blank.start());
        List<String> endings = filled(id.substring(blank.end()), values);
        return values.apply(blank.group(1)).stream()
                .flatMap(value -> endings.stream().map(ending -> before + Names.id(value) + ending))
                .toList();
    }

    /** An id as words, with a blank that names a character read as that role. */
    public static String words(String id) {
        return BLANK.matcher(id)
                .replaceAll(blank -> Matcher.quoteReplacement(
                        Roles.find(blank.group(1)).map(Roles::text).orElse("your " + blank.group(1))))
                .replace('-', ' ');
    }

    public static String title(String id) {
        return Wording.capitalised(words(id));
    }

    /** The id of a move or playbook, capitalised as its name would be. */
    public static String named(String id) {
        return Wording.capitalised(Splitter.on(' ')
                .splitToStream(words(id))
                .map(word -> SMALL_WORDS.contains(word) ? word : Wording.capitalised(word))
                .collect(joining(" ")));
    }

    /** As {@link #title}, with the names of these people as they are spelt. */
    public static String title(String id, Collection<String> people) {
        String title = title(id);
        for (String person : people) {
            title = title.replaceAll(
                    "(?<= )" + Pattern.quote(words(Names.id(person))) + "(?= |$)", Matcher.quoteReplacement(person));
        }
        return title;
    }

    /** What stands in each of its blanks. */
    public static Stream<String> blanksOf(String id) {
        return BLANK.matcher(id).results().map(blank -> blank.group(1));
    }
}
