package org.tabletoprules.pbta.words;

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
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.engine.AskingEffect;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.rules.AllOf;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;

/** Effects that put a list to someone. */
public final class ChoiceEffects {
    private ChoiceEffects() {}

    static Question someone(
            Board board,
            String decider,
            String title,
            Function<String, Optional<String>> whyNot,
            int fewest,
            int most) {
        boolean isMaster = decider.equals(board.shared().name());
        return Question.among(
                Topic.CHARACTER,
                decider,
                title,
                board.characters()
                        .filter(sheet -> Secrets.mayList(board, decider, sheet.name()))
                        .toList(),
                Question::listed,
                sheet -> sheet.isInPlay() || (isMaster && !board.isFinished(sheet.name()))
                        ? whyNot.apply(sheet.name())
                        : Optional.of("is out of play"),
                fewest,
                most);
    }

    /** The game master stands in for a role that nobody fills. */
    private static String decider(MoveRole chooser, Board board, Scope scope) {
        return board.firstOf(chooser, scope).orElse(board.shared()).name();
    }

    @Word(id = "choose", doc = "Someone picks from a list of options.")
    public record Choose(
            @Key(value = "chooser", orElse = "self") MoveRole chooser,
            @Key(value = "title", names = "title") String title,
            @Key(value = "fewest", orElse = "0") int fewest,
            @Key(value = "most", orElse = "0") int most,
            @Key("options") ImmutableList<MoveOption> options)
            implements AskingEffect {
        public Choose {
            title = Phrases.line("a list's title", title);
            Phrases.checkCount(title, fewest, most);
            if (Catalogue.of("option", options, MoveOption::id, MoveOption::label)
                            .size()
                    < Math.max(1, fewest)) {
                throw new RulesException(Wording.quoted(title) + " has too few options: " + options.size());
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
                    option -> board.whyBarred(option, scope),
                    fewest,
                    most);
        }

        /** They happen in the list's order, however the answer was written. */
        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            Set<String> left = new HashSet<>(picks);
            List<Option> picked = all(run.board(), scope).stream()
                    .filter(option -> run.board().whyBarred(option, scope).isEmpty() && left.remove(option.id()))
                    .toList();
            String actor = decider(chooser, run.board(), scope);
            picked.forEach(option -> run.tell().optionPicked(actor, option, scope));
            Lists.reverse(picked).forEach(option -> run.next(option.effects(), scope));
        }

        @Override
        public String toString() {
            return Roles.does(chooser, "pick") + " " + Phrases.count(fewest, most) + " of " + Option.THESE
                    + Option.textOf(options);
        }
    }

    @Word(id = "pick-someone", doc = "Someone names characters, who are the ones picked in the effects.")
    public record PickSomeone(
            @Key(value = "chooser", orElse = "self") MoveRole chooser,
            @Key("title") String title,
            @Key(value = "fewest", orElse = "0") int fewest,
            @Key(value = "most", orElse = "0") int most,
            @Key("among") MoveCondition among,
            @Key("effects") ImmutableList<MoveEffect> effects)
            implements AskingEffect {
        public PickSomeone {
            title = Phrases.line("a list's title", title);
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
        public String toString() {
            String who = among.equals(AllOf.ALWAYS) || among.text().isEmpty() ? "" : " (only if " + among.text() + ")";
            return Roles.does(chooser, "pick")
                    + (most == 1 ? " someone" : " " + Phrases.count(fewest, most) + " of the characters") + who
                    + ", and " + Phrases.series(effects);
        }
    }
}
