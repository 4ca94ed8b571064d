package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;

/** Effects on the lists of words that describe a character. */
final class TraitSteps {
    private TraitSteps() {}

    private static void write(Run run, Scope scope, String name, String trait, List<String> values) {
        PbtaSheet sheet = run.sheet(name);
        List<String> fresh =
                values.stream().filter(value -> !sheet.hasTrait(trait, value)).toList();
        run.change(
                sheet.withTrait(trait, ImmutableList.copyOf(Iterables.concat(sheet.trait(trait), fresh))),
                scope,
                PlayersView.hidesTrait(trait),
                () -> "notes " + Phrases.words(trait) + ": " + String.join(", ", fresh));
    }

    private static void erase(Run run, Scope scope, String name, String trait, Predicate<String> goes) {
        PbtaSheet sheet = run.sheet(name);
        List<String> gone = sheet.trait(trait).stream().filter(goes).toList();
        run.change(
                sheet.withTrait(
                        trait, sheet.trait(trait).stream().filter(goes.negate()).toList()),
                scope,
                PlayersView.hidesTrait(trait),
                () -> "erases " + Phrases.words(trait) + ": " + String.join(", ", gone));
    }

    record Describe(String trait, int fewest, int most, ImmutableList<String> values, boolean takesOwnWords)
            implements AskingStep {
        Describe {
            trait = Names.key(trait);
            Phrases.checkCount(trait, fewest, most);
            values = values.stream()
                    .map(value -> Names.required(value, "a value"))
                    .collect(toImmutableList());
            if (values.isEmpty()) {
                throw new RulesException(Phrases.quoted(trait) + " needs at least one value to suggest");
            }
        }

        private String id(Board board, Scope scope) {
            return requireNonNull(Iterables.getFirst(board.filled(trait, scope), Names.id(trait)));
        }

        @Override
        public Question ask(Board board, Scope scope) {
            String id = id(board, scope);
            PbtaSheet sheet = board.sheet(scope.self());
            Question question = Question.among(
                    Topic.WRITE_TRAIT,
                    scope.self(),
                    Phrases.title(id),
                    values,
                    ChoiceOption::of,
                    value -> !takesOwnWords && sheet.hasTrait(id, value)
                            ? Optional.of("is already taken")
                            : Optional.empty(),
                    fewest,
                    most);
            return takesOwnWords ? question.takingOwnWords(question.fewest(), most) : question;
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            Function<String, String> label = pick -> values.stream()
                    .filter(value -> Names.id(value).equals(pick))
                    .findFirst()
                    .orElse(pick);
            write(
                    run,
                    scope,
                    scope.self(),
                    id(run.board(), scope),
                    picks.stream().map(label).toList());
        }

        @Override
        public String text() {
            return Phrases.words(trait) + ": pick " + Phrases.count(fewest, most) + " of {" + String.join(" | ", values)
                    + (takesOwnWords ? " | your own}" : "}");
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record Write(MoveRole who, String trait, ImmutableList<String> values) implements Step {
        Write {
            trait = Names.key(trait);
        }

        @Override
        public void run(Run run, Scope scope) {
            for (String name : who.names(run.board(), scope)) {
                run.board().filled(trait, scope).forEach(id -> write(run, scope, name, id, values));
            }
        }

        @Override
        public String text() {
            return who.does("note") + " " + Phrases.words(trait) + ": " + String.join(", ", values);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    /** With no values, it erases them all. */
    record Erase(MoveRole who, String trait, ImmutableList<String> values) implements Step {
        Erase {
            trait = Names.key(trait);
            values = Names.keys(values);
        }

        @Override
        public void run(Run run, Scope scope) {
            Predicate<String> goes = value -> values.isEmpty() || values.contains(Names.id(value));
            for (String name : who.names(run.board(), scope)) {
                run.board().filled(trait, scope).forEach(id -> erase(run, scope, name, id, goes));
            }
        }

        @Override
        public String text() {
            return who.does("erase") + " " + Phrases.words(trait)
                    + (values.isEmpty() ? "" : ": " + Phrases.either(values));
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record PickToErase(String trait, int fewest, int most, ImmutableList<MoveEffect> forEach) implements AskingStep {
        PickToErase {
            trait = Names.key(trait);
            Phrases.checkCount(trait, fewest, most);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return Question.among(
                    Topic.ERASE_TRAIT,
                    scope.self(),
                    "Erase from " + Phrases.words(trait),
                    board.sheet(scope.self()).trait(trait),
                    ChoiceOption::of,
                    value -> Optional.empty(),
                    fewest,
                    most);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            erase(run, scope, scope.self(), trait, value -> picks.contains(Names.id(value)));
            picks.forEach(pick -> run.next(forEach, scope));
        }

        @Override
        public String text() {
            return "erase " + Phrases.count(fewest, most) + " of your " + Phrases.words(trait)
                    + (forEach.isEmpty() ? "" : ", and for each " + Phrases.clause(forEach));
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
