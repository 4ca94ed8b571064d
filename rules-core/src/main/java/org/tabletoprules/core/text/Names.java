package org.tabletoprules.core.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;

/** Names as people type them: kept as written, and compared without regard to case, accents, spaces or punctuation. */
public final class Names {
    public static final int LONGEST = 1_000;

    private static final Pattern SILENT = Pattern.compile("[\\p{InCombiningDiacriticalMarks}'\u2018\u2019]");
    private static final Pattern MINUS_SIGN = Pattern.compile("(?<![\\p{L}\\p{N}])[\\p{Pd}\u2212](?=\\d)");
    private static final Pattern FINAL_SIGNS = Pattern.compile("(?<=\\p{L})[+#]++(?![\\p{L}\\p{N}])");
    private static final Pattern BREAK = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final int LETTERS_PER_SLIP = 3;
    private static final int LONGEST_CACHED = 100;

    /** Labels with punctuation come up in every menu. */
    private static final LoadingCache<String, String> IDS =
            CacheBuilder.newBuilder().maximumSize(4_000).build(CacheLoader.from(Names::normalised));

    private Names() {}

    /** The name on one line, or a refusal if it is blank or too long. {@code what} is such as "a Skill's name". */
    public static String checked(String what, String typed) {
        String name = Wording.oneLine(typed);
        if (name.isEmpty()) {
            throw new RulesException(what + " cannot be blank");
        }
        if (name.length() > LONGEST) {
            throw new RulesException(what + " has at most " + Wording.number(LONGEST) + " characters, got "
                    + Wording.number(name.length()));
        }
        return name;
    }

    /** "Kick Some Ass!" gives {@code kick-some-ass}. */
    public static String id(String name) {
        if (isPlain(name)) {
            return Ascii.toLowerCase(name).replace(' ', '-');
        }
        return name.length() <= LONGEST_CACHED ? IDS.getUnchecked(name) : normalised(name);
    }

    /** Equal for two spellings of one name. Signs that end a word count, so that C# and C++ are two. */
    public static String key(String name) {
        String key = id(name).replace("-", "");
        return name.indexOf('+') < 0 && name.indexOf('#') < 0
                ? key
                : key
                        + FINAL_SIGNS
                                .matcher(name)
                                .results()
                                .map(MatchResult::group)
                                .collect(joining());
    }

    public static boolean same(String one, String other) {
        return one.equals(other) || key(one).equals(key(other));
    }

    /** The spelling that is already among these. */
    public static Optional<String> find(Collection<String> names, String wanted) {
        if (names.contains(wanted)) {
            return Optional.of(wanted);
        }
        String key = key(wanted);
        return names.stream().filter(name -> key(name).equals(key)).findFirst();
    }

    /** As {@link #find}, or a refusal with near misses. {@code what} is such as "ending". */
    public static String get(String what, Collection<String> names, String wanted) {
        return Catalogue.of(what, names, name -> name, name -> name).get(wanted);
    }

    /** The known name that this one is one slip from, unless it is known itself. */
    public static Optional<String> slipFor(String name, Collection<String> known) {
        if (find(known, name).isPresent()) {
            return Optional.empty();
        }
        String key = key(name);
        return known.stream().filter(each -> Spelling.isOneSlip(key, key(each))).findFirst();
    }

    /**
     * For names that a designer may invent: refuses one that is a {@linkplain #slipFor slip} for a known one. A name
     * from a closed set is looked up in a {@code Catalogue} instead.
     *
     * @param what such as "track"
     * @param howToDeclare such as "declare it with withTrack"
     */
    public static void refuseSlip(String what, String name, Collection<String> known, String howToDeclare) {
        slipFor(name, known).ifPresent(meant -> {
            throw new RulesException("there is no " + what + " called " + Wording.quoted(name) + "; did you mean "
                    + Wording.brief(meant) + "? If it is a new one, " + howToDeclare);
        });
    }

    /** What to suggest for a name that is not known, the likeliest first. */
    public static <T> List<T> nearest(String asked, List<T> items, Function<? super T, String> name, int most) {
        String key = key(Wording.brief(asked));
        ToIntFunction<T> slips = item -> Spelling.slips(key, key(name.apply(item)));
        return items.stream()
                .filter(item -> slips.applyAsInt(item) <= (key.length() + 1) / LETTERS_PER_SLIP)
                .sorted(Comparator.comparingInt(slips))
                .limit(most)
                .toList();
    }

    /** ASCII words with single breaks between them, which play looks up far too often to normalise in full. */
    private static boolean isPlain(String name) {
        boolean afterBreak = true;
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            boolean isBreak = letter == ' ' || letter == '-';
            if (isBreak ? afterBreak : letter > Ascii.MAX || !Character.isLetterOrDigit(letter)) {
                return false;
            }
            afterBreak = isBreak;
        }
        return !afterBreak;
    }

    private static String normalised(String name) {
        String lower = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        String words = MINUS_SIGN.matcher(SILENT.matcher(lower).replaceAll("")).replaceAll("minus ");
        String id = CharMatcher.is('-').trimFrom(BREAK.matcher(words).replaceAll("-"));
        // A name of symbols alone is its own id.
        return id.isEmpty() ? Wording.oneLine(name) : Normalizer.normalize(id, Normalizer.Form.NFC);
    }
}
