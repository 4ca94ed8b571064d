package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** Small helpers for rules text and messages. */
final class Prose {

    private Prose() {}

    static String name(String what, String text) {
        String name = Wording.oneLine(text);
        if (name.isEmpty()) {
            throw new RulesException(what + " needs a name");
        }
        return name;
    }

    static String quoted(String text) {
        return '"' + Wording.brief(Wording.oneLine(text)) + '"';
    }

    static String sentence(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1) + ".";
    }

    /** An enum constant as words. */
    static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String spaced(CharSequence row) {
        return row.chars().mapToObj(Character::toString).collect(joining(" "));
    }

    /** One of 64 bits, so that a mask can rule out most ids without a search. */
    static long bitOf(String id) {
        return 1L << ((id.hashCode() * 0x9E3779B9) >>> 26);
    }
}
