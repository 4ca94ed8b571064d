package org.tabletoprules.pbta.text;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveWord;

/**
 * An author's text for some words, in place of the generated one. It takes its numbers from those words: {@code {heal}}
 * is the size of the first number of the first {@code heal} among them, {@code {heal 2}} that of the second,
 * {@code {+bonus}} has its sign, and {@code {extra-armour.cap}} names the argument.
 */
public final class OwnWords {
    private static final Pattern NUMBER = Pattern.compile("\\{(\\+?)([a-z-]+)(?:\\.(\\w+))?(?: ([1-9]\\d?))?}");

    private OwnWords() {}

    /** Braces that name no number stay as they are. */
    public static String filled(String text, List<? extends MoveWord> words) {
        return NUMBER.matcher(text)
                .replaceAll(blank -> words.stream()
                        .flatMap(MoveParts::within)
                        .filter(word -> word.kind().equals(blank.group(2)))
                        .skip(blank.group(4) == null ? 0 : Integer.parseInt(blank.group(4)) - 1)
                        .limit(1)
                        .flatMap(word -> word.arguments().entrySet().stream())
                        .filter(argument ->
                                blank.group(3) == null || argument.getKey().equals(blank.group(3)))
                        .map(Map.Entry::getValue)
                        .filter(Integer.class::isInstance)
                        .map(Integer.class::cast)
                        .findFirst()
                        .map(number -> blank.group(1).isEmpty()
                                ? String.valueOf(Math.abs((long) number))
                                : Wording.signed(number))
                        .orElse(blank.group()));
    }
}
