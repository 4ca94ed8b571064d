package org.tabletoprules.json.text;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import java.util.Optional;
import java.util.regex.Pattern;

/** Text and numbers as people type them, with a plus sign, a typographic minus or spaces around. */
public final class Typed {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,20}(\\.0+)?");
    private static final CharMatcher DASHES = CharMatcher.anyOf("\u2010\u2011\u2012\u2013\u2014\u2212");

    private Typed() {}

    public static String tidy(String text) {
        return DASHES.replaceFrom(CharMatcher.whitespace().trimFrom(text), '-');
    }

    public static boolean isWhole(String text) {
        return WHOLE.matcher(tidy(text)).matches();
    }

    public static Optional<Integer> asInt(String text) {
        String tidy = tidy(text);
        int point = tidy.indexOf('.');
        String whole = point > 0 && WHOLE.matcher(tidy).matches() ? tidy.substring(0, point) : tidy;
        return Optional.ofNullable(Ints.tryParse(whole.startsWith("+") ? whole.substring(1) : whole));
    }
}
