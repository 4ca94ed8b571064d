package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.pbta.PbtaEvents.OptionPicked;

/** Effects that put a list to someone. */
final class PickingSteps {
    private PickingSteps() {}

    static String listed(List<MoveOption> options) {
        List<MoveEffect> first = options.get(0).effects();
        boolean areAlike = options.size() > 1
                && !first.isEmpty()
                && options.stream()
                        .allMatch(option ->
                                option.equals(MoveEffects.option(option.label(), first.toArray(MoveEffect[]::new))));
        return options.stream()
                        .map(option -> areAlike ? option.label() : option.text())
                        .collect(joining(" | ", "{", "}"))
                + (areAlike ? " [" + Phrases.series(first) + "]" : "");
    }

    static Question someone(
            Board board,
            String decider,
            String title,
            Function<String, Optional<String>> whyNot,
            int fewest,
            int most) {
        return Question.among(
                Topic.CHARACTER,
                decider,
                title,
                board.characters().toList(),
                PbtaSheet::listed,
                sheet -> sheet.isInPlay() ? whyNot.apply(sheet.name()) : Optional.of("is out of play"),
                fewest,
                most);
    }

    /** The game master stands in for a role that nobody fills. */
    private static String decider(MoveRole chooser, Board board, Scope scope) {
        return chooser.first(board, scope).orElse(board.shared()).name();
    }

    record Choose(MoveRole chooser, String title, int fewest, int most, ImmutableList<MoveOption> options)
            implements AskingStep {
        Choose {
            title = Names.required(title, "a list's title");
            Phrases.checkCount(title, fewest, most);
            if (Catalogue.of("option", options, MoveOption::id, MoveOption::label)
                            .size()
                    < Math.max(1, fewest)) {
                throw new RulesException(Phrases.quoted(title) + " has too few options: " + options.size());
            }
        }

        private List<Option> all(Board board, Scope scope) {
            String id = Names.id(title);
            Stream<MoveOption> added =
                    board
                            .rules(
                                    ReactionRules.MoreOptions.class,
                                    rule -> rule.list().equals(id),
                                    scope)
                            .stream()
                            .flatMap(active -> active.rule().options().stream());
            return Stream.concat(options.stream(), added).map(Option::of).toList();
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return Question.among(
                    Topic.OPTION,
                    decider(chooser, board, scope),
                    title,
                    all(board, scope),
                    Option::listed,
                    option -> option.whyBarred(board, scope),
                    fewest,
                    most);
        }

        /** They happen in the list's order, however the answer was written. */
        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            Set<String> left = new HashSet<>(picks);
            List<Option> picked = all(run.board(), scope).stream()
                    .filter(option -> option.whyBarred(run.board(), scope).isEmpty() && left.remove(option.id()))
                    .toList();
            String actor = decider(chooser, run.board(), scope);
            for (Option option : picked) {
                run.tell(
                        OptionPicked.class, () -> new OptionPicked(actor, option.id(), option.label(), scope.source()));
            }
            Lists.reverse(picked).forEach(option -> run.next(option.effects(), scope));
        }

        @Override
        public String text() {
            return chooser.does("pick") + " " + Phrases.count(fewest, most) + " of " + listed(options);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record PickSomeone(
            MoveRole chooser,
            String title,
            int fewest,
            int most,
            MoveCondition among,
            ImmutableList<MoveEffect> effects)
            implements AskingStep {
        PickSomeone {
            title = Names.required(title, "a list's title");
            Phrases.checkCount(title, fewest, most);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return someone(
                    board,
                    decider(chooser, board, scope),
                    title,
                    name -> board.unmet(among, scope.withPicked(List.of(name))),
                    fewest,
                    most);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            if (!picks.isEmpty()) {
                run.next(
                        effects,
                        scope.withPicked(
                                Lists.transform(picks, pick -> run.sheet(pick).name())));
            }
        }

        @Override
        public String text() {
            return chooser.does("pick") + (most == 1 ? " someone" : " characters")
                    + (among.equals(MoveConditions.all()) ? "" : " (" + among.text() + ")") + ": "
                    + Phrases.clause(effects);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
