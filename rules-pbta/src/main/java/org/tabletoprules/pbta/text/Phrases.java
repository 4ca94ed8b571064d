package org.tabletoprules.pbta.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.MoveWord;

/** The pieces that the rules text of moves is made of. */
public final class Phrases {
    /** How the id of a moment starts when a track is marked. */
    public static final String MARKING = "you-mark-";

    /** More than any list holds. */
    private static final int ANY_NUMBER = 99;

    private static final Pattern OPENER = Pattern.compile(
            "(A|An|The|You|Your|It|Its|They|Their|There|One|Some\\w*|Every\\w*|No\\w*|What|If|This|Each|All)\\b.*");
    private static final Pattern PERSON = Pattern.compile("\\b(you|your|the target's|the target)\\b");
    private static final ImmutableMap<MoveMoment, String> WHEN = ImmutableMap.of(
            MoveMoment.YOU_WILL_ROLL, "before you roll",
            MoveMoment.YOU_ROLLED, "once your dice are down",
            MoveMoment.ANOTHER_ROLLED, "once another's dice are down",
            MoveMoment.YOU_MADE_A_MOVE, "after you roll",
            MoveMoment.YOU_WERE_THE_TARGET, "when you are the target of a roll",
            MoveMoment.YOU_FACE_HARM, "when you are about to suffer harm",
            MoveMoment.ANOTHER_FACES_HARM, "when another is about to suffer harm",
            MoveMoment.YOU_WERE_HARMED, "after you suffer harm",
            MoveMoment.YOU_DEALT_HARM, "after you deal harm",
            MoveMoment.YOU_WERE_HEALED, "after you are healed");

    private Phrases() {}

    public static String signed(MoveAmount amount) {
        return (amount.text().startsWith("-") ? "" : "+") + amount.text();
    }

    /** Prose on one line. Unlike a name, it may be of any length. */
    public static String line(String what, String typed) {
        String line = Wording.oneLine(typed);
        Require.that(!line.isEmpty(), what + " cannot be blank");
        return line;
    }

    public static String either(List<String> ids) {
        return ids.stream().map(MoveNames::words).collect(joining(" or "));
    }

    public static String moves(List<?> ids) {
        return joined(ids.stream().map(id -> MoveNames.named(id.toString())).toList(), "or");
    }

    /** The words that have any text, as one part of a sentence. */
    public static String series(List<? extends MoveWord> words) {
        List<String> parts = texts(words).map(Phrases::inSentence).toList();
        return parts.isEmpty() ? "nothing happens" : joined(parts, "and");
    }

    /** The words that have any text, a sentence each. */
    public static String sentences(List<? extends MoveWord> words) {
        return texts(words).map(Phrases::sentence).collect(joining(" "));
    }

    public static String sentence(String text) {
        return text.isEmpty() || text.matches(".*[.?!]\"?")
                ? Wording.capitalised(text)
                : Wording.capitalised(text) + ".";
    }

    public static Stream<String> texts(List<? extends MoveWord> words) {
        return words.stream().map(MoveWord::text).filter(text -> !text.isEmpty());
    }

    /** A line of story loses its capital, unless it may start with a name. */
    public static String inSentence(String text) {
        String bare = text.length() > 1 && text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
        return OPENER.matcher(bare).matches() ? Ascii.toLowerCase(bare.charAt(0)) + bare.substring(1) : bare;
    }

    /** "a, b and c". Parts that have commas of their own are kept apart by semicolons. */
    public static String joined(List<String> parts, String conjunction) {
        if (parts.size() < 2) {
            return String.join("", parts);
        }
        boolean areLong = parts.stream().anyMatch(part -> part.contains(",") || part.contains(" and "));
        return String.join(areLong ? "; " : ", ", parts.subList(0, parts.size() - 1)) + (areLong ? "; " : " ")
                + conjunction + " " + parts.get(parts.size() - 1);
    }

    /** Text that was written for "you" and "the target", said of someone else and you. */
    public static String saidOf(MoveRole who, String text) {
        if (who.equals(MoveRole.SELF) || text.isEmpty()) {
            return text;
        }
        return "as for " + Roles.text(who) + ", "
                + PERSON.matcher(text).replaceAll(word -> switch (word.group()) {
                    case "you" ->
                        text.substring(0, word.start()).matches(".*\\b(to|for|on|by|of|at) ") ? "them" : "they";
                    case "your" -> "their";
                    case "the target's" -> "your";
                    default -> "you";
                });
    }

    /** The items after their heading, or nothing if there are none. */
    public static String listed(String heading, Iterable<?> items) {
        return Iterables.isEmpty(items) ? "" : heading + Wording.list(items);
    }

    public static String tagged(String text, List<String> tags) {
        return tags.isEmpty() ? text : text + " (" + String.join(" ", tags) + ")";
    }

    public static String count(int fewest, int most) {
        if (most >= ANY_NUMBER && fewest < most) {
            return fewest == 0 ? "any number" : fewest + " or more";
        }
        return fewest == most ? String.valueOf(most) : (fewest == 0 ? "up" : fewest) + " to " + most;
    }

    public static void checkCount(String title, int fewest, int most) {
        if (fewest < 0 || most < Math.max(1, fewest)) {
            throw new RulesException(Wording.quoted(title) + " cannot ask for " + fewest + " to " + most + " picks");
        }
    }

    public static String tiers(Collection<MoveTier> tiers) {
        Set<MoveTier> set = Set.copyOf(tiers);
        if (set.size() == MoveTier.values().length) {
            return "any result";
        }
        if (set.equals(Set.of(MoveTier.WEAK_HIT, MoveTier.STRONG_HIT, MoveTier.ADVANCED_HIT))) {
            return "a hit";
        }
        if (set.equals(Set.of(MoveTier.STRONG_HIT, MoveTier.ADVANCED_HIT))) {
            return "a strong hit or better";
        }
        return tiers.stream()
                .map(tier -> (tier == MoveTier.ADVANCED_HIT ? "an " : "a ") + tier)
                .collect(joining(" or "));
    }

    public static String moment(MoveMoment moment) {
        String words = MoveNames.words(moment.id());
        if (moment.id().startsWith(MARKING)) {
            return "you mark " + MoveNames.title(moment.id().substring(MARKING.length()));
        }
        return isPeriod(moment)
                ? "the " + words.replaceFirst(" of (the )?", " of the ").replaceFirst("(?<=the move) \\d+$", "")
                : words;
    }

    public static String when(MoveMoment moment) {
        return WHEN.getOrDefault(moment, (isPeriod(moment) ? "at " : "when ") + moment(moment));
    }

    /** Says what "the amount" is at this moment. */
    public static String at(MoveMoment moment, String text) {
        return text.replace(
                "the amount",
                moment.id().contains("harm")
                        ? "the harm"
                        : moment.id().contains("roll") || moment.equals(MoveMoment.YOU_MADE_A_MOVE)
                                ? "the total"
                                : "the amount");
    }

    public static boolean isPeriod(MoveMoment moment) {
        return moment.id().startsWith("end-of-") || moment.id().startsWith("start-of-");
    }
}
