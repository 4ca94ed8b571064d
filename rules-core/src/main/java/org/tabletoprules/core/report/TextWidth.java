package org.tabletoprules.core.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Wording;

/** How much room text takes. The reader's font is not known, so widths in pixels are on the generous side of Arial's. */
final class TextWidth {
    private static final Pattern DOUBLE_WIDTH =
            Pattern.compile("[\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\uFF00-\\uFF60"
                    + "\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");
    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Cf}]");
    private static final double BOLD = 1.06;
    private static final String CUT = "\u2026";

    private TextWidth() {}

    /** In a terminal. */
    static int columns(String text) {
        return text.codePoints().map(TextWidth::columns).sum();
    }

    private static int columns(int character) {
        String text = Character.toString(character);
        return NO_WIDTH.matcher(text).matches() ? 0 : DOUBLE_WIDTH.matcher(text).matches() ? 2 : 1;
    }

    static double pixels(String text) {
        return Wording.shown(text).codePoints().map(TextWidth::hundredths).sum() * Canvas.FONT_SIZE / 100.0;
    }

    static double boldPixels(String text, int size) {
        return pixels(text) * BOLD * size / Canvas.FONT_SIZE;
    }

    static double widest(List<String> texts) {
        return texts.stream().mapToDouble(TextWidth::pixels).max().orElse(0);
    }

    private static int hundredths(int character) {
        if (" .,:;!|'()[]/-fijlrtI".indexOf(character) >= 0) {
            return 32;
        }
        if ("mwMW%@\u2026".indexOf(character) >= 0) {
            return 95;
        }
        return Character.isUpperCase(character) ? 74 : 57 * columns(character);
    }

    /** Ends in an ellipsis if it had to be cut. */
    static String cut(String text, double room) {
        String clean = Wording.shown(text);
        return pixels(clean) <= room
                ? clean
                : clean.substring(0, fitting(clean, 0, room - pixels(CUT))).stripTrailing() + CUT;
    }

    /** A bold heading on up to two lines. */
    static List<String> wrapped(String text, int size, double room) {
        List<String> lines = lines(text, size, room);
        return lines.size() <= 2
                ? lines
                : List.of(lines.get(0), cut(text.substring(lines.get(0).length()), plainRoom(size, room)));
    }

    /** On as many lines as it needs, with room for bold type. */
    static List<String> lines(String text, int size, double room) {
        String clean = Wording.shown(text);
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < clean.length(); ) {
            String line = clean.substring(start, fitting(clean, start, plainRoom(size, room)));
            int end = start + line.length();
            if (end < clean.length() && clean.charAt(end) != ' ' && line.indexOf(' ') > 0) {
                line = line.substring(0, line.lastIndexOf(' '));
            }
            lines.add(line);
            start += line.length() + (clean.startsWith(" ", start + line.length()) ? 1 : 0);
        }
        return lines;
    }

    private static double plainRoom(int size, double room) {
        return room * Canvas.FONT_SIZE / size / BOLD;
    }

    /** Where the longest stretch that fits ends. */
    private static int fitting(String text, int start, double room) {
        int end = start;
        int used = 0;
        while (end < text.length()) {
            used += hundredths(text.codePointAt(end));
            if (used * Canvas.FONT_SIZE / 100.0 > room) {
                break;
            }
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }
}
