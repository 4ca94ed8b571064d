package org.tabletoprules.strike.skill.words;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollGuard;

/** When a rule applies, as a card says it. */
final class GuardText {
    private static final Pattern NAMED = Pattern.compile(
            "(the roll involves|the roll is|you have Disadvantage from|you have|you are|you help someone with|[a-z ]+ become) ((?!an |at least |helping|used ).*)");

    private GuardText() {}

    /** As it follows "when" or "if". It is empty for a guard that always holds. */
    static String when(RollGuard guard) {
        List<String> needs = guard.needs().stream()
                .filter(any -> !isImplied(any, guard))
                .map(GuardText::anyOf)
                .toList();
        String bars = guard.bars().isEmpty() ? "" : anyOf(guard.bars());
        if (needs.isEmpty()) {
            return bars.isEmpty()
                    ? ""
                    : CardText.all(guard.bars().stream()
                            .map(fact -> denied(((Fact) fact).clause()))
                            .toList());
        }
        return merged(needs, CardText::all) + (bars.isEmpty() ? "" : ", unless " + bars);
    }

    private static String denied(String clause) {
        String denied = clause.replaceFirst("^(it is|the roll is|the result is|you are) ", "$1 not ")
                .replaceFirst("^the roll involves ", "the roll does not involve ")
                .replaceFirst("^you (?!are )", "you do not ");
        return denied.equals(clause) ? "it is not so that " + clause : denied;
    }

    private static boolean isImplied(Set<RollFact> any, RollGuard guard) {
        return (any.equals(Set.of(Fact.OfTheRoll.ROLLED)) && guard.needs().size() > 1)
                || (any.equals(Set.of(Fact.OfTheRoll.DISADVANTAGE))
                        && guard.facts().anyMatch(Fact.Despite.class::isInstance))
                || (any.equals(Set.of(Fact.OfTheRoll.HELPING))
                        && guard.facts()
                                .anyMatch(fact -> fact instanceof Fact.HelpingWith
                                        || fact == Fact.OfTheRoll.HELPING_THE_UNSKILLED));
    }

    private static String anyOf(Set<RollFact> facts) {
        return merged(facts.stream().map(fact -> ((Fact) fact).clause()).toList(), CardText::either);
    }

    /** Clauses that differ only in a name share their opening words. */
    static String merged(List<String> clauses, Function<List<String>, String> list) {
        Multimap<String, String> byOpening = LinkedHashMultimap.create();
        for (String clause : clauses) {
            Matcher named = NAMED.matcher(clause);
            boolean merges = named.matches() && !clause.contains(" or ");
            byOpening.put(merges ? named.group(1) + " " : clause, merges ? named.group(2) : "");
        }
        return list.apply(byOpening.keySet().stream()
                .map(opening -> opening + list.apply(List.copyOf(byOpening.get(opening))))
                .toList());
    }
}
