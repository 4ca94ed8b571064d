package org.tabletoprules.strike.skill.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.rules.BookSpellings;

/** The pieces of a reference card that words share: names, numbers and lists. {@link Cards} puts them together. */
public final class CardText {
    private static final ImmutableList<String> NUMBERS = ImmutableList.of("one", "two", "three", "four", "five");
    private static final Pattern BLANK = Pattern.compile("\\{(?:own )?([^{}]+)}");

    private CardText() {}

    /** A topic or the like, in quotes, since a task has to use that very word. The book's Conditions need none. */
    static String name(String name) {
        if (BLANK.matcher(name).matches()) {
            return name;
        }
        return Names.find(BookSpellings.CONDITIONS, name)
                .or(() -> Names.find(
                        List.of("Major Conditions", "emotional Conditions", "Minor emotional Conditions"), name))
                .orElseGet(() -> '"' + Names.find(BookSpellings.SKILLS, name).orElse(name) + '"');
    }

    static String withBlanksNamed(String text) {
        return BLANK.matcher(text)
                .replaceAll(blank -> Matcher.quoteReplacement(
                        switch (blank.group(1)) {
                            case "subject" -> "the person or thing in question";
                            case "link" -> "the linked task";
                            default -> "your chosen " + blank.group(1);
                        }));
    }

    static String tokens(int count, String kind) {
        return Wording.counted(count, Wording.capitalised(kind) + " Token");
    }

    public static String number(int count) {
        return count <= NUMBERS.size() ? NUMBERS.get(count - 1) : String.valueOf(count);
    }

    public static String all(List<String> items) {
        return listed(items, " and ");
    }

    public static String either(List<String> items) {
        return listed(items, " or ");
    }

    private static String listed(List<String> items, String lastBreak) {
        return items.size() < 2
                ? String.join("", items)
                : Wording.list(items.subList(0, items.size() - 1)) + lastBreak + Iterables.getLast(items);
    }

    public static String sentence(String text) {
        return text.isEmpty() ? text : Wording.capitalised(text) + (text.matches(".*[.!?:]") ? "" : ".");
    }

    /** "gain a token" as it follows a name. */
    public static String thirdPerson(String action) {
        int end = (action + " ").indexOf(' ');
        String verb = action.substring(0, end);
        return (verb.equals("have") ? "has" : verb.equals("are") ? "is" : verb + "s") + action.substring(end);
    }

    static String held(StrikeCost cost) {
        return cost instanceof Liability ? "a " + cost : cost.toString();
    }

    static String noted(String note, String parts) {
        return note.isEmpty() || parts.isEmpty() ? note + parts : note + " (" + parts + ")";
    }

    /** Such as "for 1 Action Point", or "earning" it. */
    static String price(int change, String noun) {
        return (change < 0 ? "for " : "earning ") + Wording.counted(Math.abs(change), noun);
    }
}
