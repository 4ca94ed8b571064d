package org.tabletoprules.core;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tabletoprules.core.text.Wording;

/** Odds on one line: every result if they fit, and else the likeliest. */
final class OddsLine {
    private static final int LONGEST_FRACTION = 15;
    private static final String BETWEEN = ", ";

    /** More entries than this never fit. */
    private static final int MOST_ENTRIES = Wording.LONGEST_VALUE / "1 1%, ".length();

    /** When some results must be left out, so are all that are this many times rarer than the likeliest. */
    private static final BigInteger RARE = BigInteger.valueOf(1_000);

    private OddsLine() {}

    static <T> String of(Odds<T> odds) {
        Set<T> results = odds.weights().asMap().keySet();
        if (results.size() <= MOST_ENTRIES) {
            String all = entries(results, odds);
            if (all.length() <= Wording.LONGEST_VALUE) {
                return all;
            }
        }
        if (results.stream().allMatch(CheckResult.class::isInstance)) {
            return Wording.fitted(
                    odds.map(result -> ((CheckResult<?>) result).outcome()) + "; print() shows each total");
        }
        List<T> shown =
                likeliest(odds, Wording.LONGEST_VALUE - rest(results.size()).length());
        NaturalOrder.of(shown).ifPresent(shown::sort);
        return entries(shown, odds) + rest(results.size() - shown.size());
    }

    private static <T> List<T> likeliest(Odds<T> odds, int room) {
        List<Map.Entry<T, BigInteger>> ranked = odds.weights().asMap().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_ENTRIES)
                .toList();
        BigInteger least = ranked.get(0).getValue().divide(RARE);
        List<T> shown = new ArrayList<>();
        int length = 0;
        for (Map.Entry<T, BigInteger> next : ranked) {
            length += entry(next.getKey(), odds).length() + BETWEEN.length();
            if (length > room || next.getValue().compareTo(least) < 0) {
                break;
            }
            shown.add(next.getKey());
        }
        return shown;
    }

    private static <T> String entries(Collection<T> results, Odds<T> odds) {
        return results.stream().map(result -> entry(result, odds)).collect(joining(BETWEEN));
    }

    private static <T> String entry(T result, Odds<T> odds) {
        Probability chance = odds.exactly(result);
        boolean readable = chance.shortFraction()
                .filter(fraction -> fraction.length() <= LONGEST_FRACTION)
                .isPresent();
        return Wording.brief(result) + " " + (readable ? chance.toString() : chance.rounded());
    }

    private static String rest(int count) {
        return ", ... and " + Wording.number(count) + " more, none likelier; print() lists them all";
    }
}
