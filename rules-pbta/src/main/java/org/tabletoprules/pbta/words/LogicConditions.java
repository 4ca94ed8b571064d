package org.tabletoprules.pbta.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Condition;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.rules.AllOf;
import org.tabletoprules.pbta.text.OwnWords;

/** Conditions that combine others, or compare amounts. */
public final class LogicConditions {
    private LogicConditions() {}

    private static String negated(MoveCondition condition) {
        return condition instanceof Condition own
                ? own.negatedText()
                : either(AllOf.partsOf(condition).map(LogicConditions::negated));
    }

    private static String either(Stream<String> texts) {
        List<String> parts = texts.filter(text -> !text.isEmpty()).toList();
        return (parts.size() > 1 ? "either " : "") + String.join(" or ", parts);
    }

    @Word(id = "meaning", doc = "A condition with your own words as its text. Empty text keeps it off cards.")
    public record Meaning(
            @Key("text") String wording, @Key("condition") MoveCondition condition) implements Condition {
        public Meaning {
            wording = Wording.oneLine(wording);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return board.test(condition, scope);
        }

        @Override
        public String needed() {
            return wording.isEmpty()
                    ? AllOf.partsOf(condition)
                            .map(part -> ((Condition) part).needed())
                            .collect(joining(" and "))
                    : text();
        }

        @Override
        public String negatedText() {
            return wording.isEmpty() ? "" : Condition.super.negatedText();
        }

        @Override
        public String toString() {
            return OwnWords.filled(wording, List.of(condition));
        }
    }

    @Word(id = "not", doc = "The condition does not hold.")
    public record Not(@Key("condition") MoveCondition condition) implements Condition {
        @Override
        public boolean test(Board board, Scope scope) {
            return !board.test(condition, scope);
        }

        @Override
        public String toString() {
            return negated(condition);
        }

        @Override
        public String negatedText() {
            return condition.text();
        }
    }

    @Word(id = "any", doc = "At least one of the conditions holds.")
    public record Any(@Key("conditions") ImmutableList<MoveCondition> conditions) implements Condition {
        @Override
        public boolean test(Board board, Scope scope) {
            return conditions.stream().anyMatch(condition -> board.test(condition, scope));
        }

        @Override
        public String negatedText() {
            return conditions.stream().map(LogicConditions::negated).collect(joining(" and "));
        }

        @Override
        public String toString() {
            return conditions.isEmpty() ? "never" : either(conditions.stream().map(MoveWord::text));
        }
    }

    @Word(id = "at-least", doc = "One amount is at least another.")
    public record AtLeast(
            @Key("amount") MoveAmount amount, @Key("least") MoveAmount least) implements Condition {
        @Override
        public boolean test(Board board, Scope scope) {
            return board.value(amount, scope) >= board.value(least, scope);
        }

        @Override
        public String negatedText() {
            return inWords(" is not full", "there is no ").orElse(amount.text() + " is below " + least.text());
        }

        /** Two comparisons are common enough to have words of their own. */
        private Optional<String> inWords(String ifFull, String ifCounted) {
            if (amount instanceof Amounts.Marks marks && least.equals(new Amounts.Size(marks.who(), marks.track()))) {
                return Optional.of(amount.text() + " track" + ifFull);
            }
            return amount instanceof Amounts.Headcount count && least.equals(new Amounts.Constant(1))
                    ? Optional.of(ifCounted + count.noun().replaceFirst("s$", ""))
                    : Optional.empty();
        }

        @Override
        public String toString() {
            return inWords(" is full", "there is a ").orElse(amount.text() + " is at least " + least.text());
        }
    }
}
