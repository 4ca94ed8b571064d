package org.tabletoprules.pbta.words;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.engine.AskingEffect;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;

/** Effects on the lists of words that describe a character. */
public final class TraitEffects {
    private TraitEffects() {}

    private static void write(Run run, Scope scope, String name, String trait, List<String> values) {
        PbtaSheet sheet = run.sheet(name);
        List<String> fresh = values.stream()
                .filter(value -> !Sheets.hasTrait(sheet, trait, value))
                .toList();
        run.change(
                sheet.withTrait(trait, ImmutableList.copyOf(Iterables.concat(Sheets.trait(sheet, trait), fresh))),
                scope,
                () -> "notes " + MoveNames.words(trait) + ": " + String.join(", ", fresh));
    }

    private static void erase(Run run, Scope scope, String name, String trait, Predicate<String> goes) {
        PbtaSheet sheet = run.sheet(name);
        List<String> gone = Sheets.trait(sheet, trait).stream().filter(goes).toList();
        run.change(
                sheet.withTrait(
                        trait,
                        Sheets.trait(sheet, trait).stream()
                                .filter(goes.negate())
                                .toList()),
                scope,
                () -> "erases " + MoveNames.words(trait) + ": " + String.join(", ", gone));
    }

    @Word(id = "describe", doc = "You pick values for a trait.")
    public record Describe(
            @Key(value = "trait", names = "trait") String trait,
            @Key(value = "fewest", orElse = "0") int fewest,
            @Key(value = "most", orElse = "0") int most,
            @Key(value = "values", names = "written") ImmutableList<String> values,
            @Key("takesOwnWords") boolean takesOwnWords)
            implements AskingEffect {
        public Describe {
            trait = MoveNames.id(trait);
            Phrases.checkCount(trait, fewest, most);
            values =
                    values.stream().map(value -> Phrases.line("a value", value)).collect(toImmutableList());
            if (values.isEmpty()) {
                throw new RulesException(Wording.quoted(trait) + " needs at least one value to suggest");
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
                    MoveNames.title(id, board.sheets().keySet()),
                    values,
                    ChoiceOption::of,
                    value -> !takesOwnWords && Sheets.hasTrait(sheet, id, value)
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
        public String toString() {
            return MoveNames.title(trait) + " (pick " + Phrases.count(fewest, most) + "): " + Wording.list(values)
                    + (takesOwnWords ? ", or your own words" : "");
        }
    }

    @Word(id = "write", doc = "Adds values to a trait.")
    public record Write(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "trait", names = "trait") String trait,
            @Key(value = "values", names = "written") ImmutableList<String> values)
            implements Effect {
        public Write {
            trait = MoveNames.id(trait);
        }

        @Override
        public void run(Run run, Scope scope) {
            for (String name : run.namesOf(who, scope)) {
                run.board().filled(trait, scope).forEach(id -> write(run, scope, name, id, values));
            }
        }

        @Override
        public String toString() {
            return Roles.does(who, "write") + " under " + MoveNames.title(trait) + ": " + Wording.list(values);
        }
    }

    @Word(id = "erase", doc = "Erases values from a trait, or all of them if none are given.")
    public record Erase(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "trait", names = "trait") String trait,
            @Key(value = "values", names = "value") ImmutableList<String> values)
            implements Effect {
        public Erase {
            trait = MoveNames.id(trait);
            values = MoveNames.ids(values);
        }

        @Override
        public void run(Run run, Scope scope) {
            Predicate<String> goes = value -> values.isEmpty() || values.contains(Names.id(value));
            for (String name : run.namesOf(who, scope)) {
                run.board().filled(trait, scope).forEach(id -> erase(run, scope, name, id, goes));
            }
        }

        @Override
        public String toString() {
            return Roles.does(who, "erase") + " " + MoveNames.words(trait)
                    + (values.isEmpty() ? "" : ": " + Phrases.either(values));
        }
    }

    @Word(id = "pick-to-erase", doc = "You pick values to erase from a trait, and the effects run once for each.")
    public record PickToErase(
            @Key(value = "trait", names = "trait") String trait,
            @Key(value = "fewest", orElse = "0") int fewest,
            @Key(value = "most", orElse = "0") int most,
            @Key("forEach") ImmutableList<MoveEffect> forEach)
            implements AskingEffect {
        public PickToErase {
            trait = MoveNames.id(trait);
            Phrases.checkCount(trait, fewest, most);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            List<ChoiceOption> values =
                    Lists.transform(Sheets.trait(board.sheet(scope.self()), trait), ChoiceOption::of);
            return Question.of(
                    Topic.ERASE_TRAIT, scope.self(), "Erase from " + MoveNames.words(trait), values, fewest, most);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            erase(run, scope, scope.self(), trait, value -> picks.contains(Names.id(value)));
            picks.forEach(pick -> run.next(forEach, scope));
        }

        @Override
        public String toString() {
            return "erase " + Phrases.count(fewest, most) + " of your entries under " + MoveNames.title(trait)
                    + (forEach.isEmpty() ? "" : "; for each, " + Phrases.series(forEach));
        }
    }
}
