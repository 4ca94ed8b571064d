package org.tabletoprules.strike.combat.state;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatModifier;

/** Fills the blanks of text that was written by hand from the rules that it describes: see {@link CombatWord#wordedAs}. */
public final class OwnWords {
    private static final Pattern BLANK = Pattern.compile("\\{([a-z-]+)(?: ([1-9]\\d?))?}");

    private final ListMultimap<String, String> figures = ArrayListMultimap.create();

    private OwnWords() {}

    public static Supplier<String> whenRead(Supplier<String> words) {
        return Suppliers.memoize(() -> Wording.oneLine(words.get()));
    }

    /** A blank that the rules have no figure for stays as it was typed. */
    public static String filled(String wording, Object rules) {
        if (!BLANK.matcher(wording).find()) {
            return wording;
        }
        OwnWords found = new OwnWords();
        found.collect(rules);
        return BLANK.matcher(wording).replaceAll(blank -> {
            List<String> figures = found.figures.get(blank.group(1));
            int index = blank.group(2) == null ? 0 : Integer.parseInt(blank.group(2)) - 1;
            return Matcher.quoteReplacement(index < figures.size() ? figures.get(index) : blank.group());
        });
    }

    private void collect(Object part) {
        if (part instanceof AreaShape shape) {
            figures.put("area", shape.text());
        } else if (part instanceof CombatModifier modifier) {
            add(modifier.stat().id(), modifier.amount());
        } else if (WordType.isWord(part.getClass())) {
            WordType type = WordType.of(part.getClass());
            type.argumentsOf(part).values().forEach(argument -> add(type.id(), argument));
        }
        ContentParts.of(part).forEach(this::collect);
    }

    private void add(String name, Object argument) {
        OptionalInt figure = argument instanceof Integer number
                ? OptionalInt.of(number)
                : argument instanceof Amount amount ? Formula.of(amount).fixed() : OptionalInt.empty();
        figure.ifPresent(number -> figures.put(name, String.valueOf(Math.abs(number))));
    }
}
