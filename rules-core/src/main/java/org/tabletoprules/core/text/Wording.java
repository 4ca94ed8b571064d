package org.tabletoprules.core.text;

import com.google.common.base.CharMatcher;
import java.util.Locale;
import org.tabletoprules.core.RulesException;

/** Text for people to read. */
public final class Wording {
    /** JShell cuts a value at 1,000 characters. */
    public static final int LONGEST_VALUE = 990;

    private static final int LONGEST_MENTION = 80;
    private static final String CUT = "...";
    private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

    private Wording() {}

    /** A user's words on one line, so that they cannot pass for another line of output. */
    public static String oneLine(String text) {
        return BLANK.trimAndCollapseFrom(text, ' ');
    }

    /** At most {@code length} characters, ending in dots if some were cut. */
    public static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int kept = Math.max(0, length - CUT.length());
        return text.substring(0, wholeCharacter(text, kept)) + CUT.substring(0, length - kept);
    }

    /** Short enough for JShell to show whole. */
    public static String fitted(String text) {
        return cut(text, LONGEST_VALUE);
    }

    /** A value named in a message. */
    public static String brief(Object value) {
        return cut(oneLine(value.toString()), LONGEST_MENTION);
    }

    public static String around(String text, int index, int context) {
        int start = wholeCharacter(text, Math.max(0, index - context));
        return (start > 0 ? CUT : "") + BLANK.replaceFrom(cut(text.substring(start), 2 * context), ' ');
    }

    /** The same in every locale. */
    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** The value, or a refusal that names it and its range. */
    public static int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new RulesException(what + " must be from " + least + " to " + most + ", got " + value);
        }
        return value;
    }

    private static int wholeCharacter(String text, int index) {
        return index > 0 && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }
}
