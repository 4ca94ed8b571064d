package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;

/** Effects that add moves to a sheet and take them off. */
final class LearningSteps {
    private LearningSteps() {}

    static ChoiceOption listed(PbtaMove move) {
        return ChoiceOption.of(move.id(), move.name());
    }

    private static Question ask(Board board, Scope scope, String title, int count, Predicate<Playbook> from) {
        PbtaSheet sheet = board.sheet(scope.self());
        Map<PbtaMove, Optional<String>> whyNot = new LinkedHashMap<>();
        for (Playbook book : board.game().playbooks()) {
            for (PbtaMove move : book.moves()) {
                if (sheet.moves().contains(move.id())) {
                    whyNot.put(move, Optional.of("is already taken"));
                } else if (from.test(book)) {
                    whyNot.put(move, Optional.empty());
                } else {
                    whyNot.putIfAbsent(
                            move, Optional.of("is a move of " + book.name() + ", which this pick cannot use"));
                }
            }
        }
        return Question.among(
                Topic.LEARN_MOVE,
                scope.self(),
                title,
                whyNot.keySet(),
                LearningSteps::listed,
                move -> requireNonNull(whyNot.get(move)),
                count,
                count);
    }

    static void learn(Run run, Scope scope, List<String> moves) {
        run.next(Lists.transform(moves, move -> new Learn(MoveRole.SELF, move)), scope);
    }

    record Learn(MoveRole who, String move) implements Step {
        Learn {
            move = Names.key(move);
        }

        @Override
        public void run(Run run, Scope scope) {
            PbtaMove learnt = run.board().game().move(move);
            for (PbtaSheet sheet : who.sheets(run.board(), scope)) {
                if (!sheet.moves().contains(learnt.id())) {
                    run.change(sheet.withMove(learnt.id()), scope, () -> "gains the move " + learnt.name());
                    run.next(learnt.whenTaken(), scope.seenBy(sheet.name()).withSource(learnt.id()));
                }
            }
        }

        @Override
        public String text() {
            return who.does("gain") + " the move " + Phrases.words(move);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record Forget(MoveRole who, String move) implements Step {
        Forget {
            move = Names.key(move);
        }

        @Override
        public void run(Run run, Scope scope) {
            PbtaMove lost = run.board().game().move(move);
            who.sheets(run.board(), scope)
                    .forEach(sheet ->
                            run.change(sheet.withoutMove(lost.id()), scope, () -> "loses the move " + lost.name()));
        }

        @Override
        public String text() {
            return who.does("lose") + " the move " + Phrases.words(move);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record PickMoves(int count) implements AskingStep {
        PickMoves {
            Phrases.checkCount("Moves", count, count);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            String own = board.sheet(scope.self()).playbook();
            return LearningSteps.ask(
                    board, scope, "Moves", count, book -> book.id().equals(own));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            learn(run, scope, picks);
        }

        @Override
        public String text() {
            return "take " + count + " of your playbook's moves";
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record BorrowMove(boolean onlyUnplayed) implements AskingStep {
        @Override
        public Question ask(Board board, Scope scope) {
            Set<String> barred = (onlyUnplayed
                            ? board.characters().filter(PbtaSheet::isInPlay)
                            : Stream.of(board.sheet(scope.self())))
                    .map(PbtaSheet::playbook)
                    .collect(toImmutableSet());
            return LearningSteps.ask(
                    board, scope, "Move from another playbook", 1, book -> !barred.contains(book.id()));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            learn(run, scope, picks);
        }

        @Override
        public String text() {
            return "take a move from " + (onlyUnplayed ? "a playbook that is not in play" : "another playbook");
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record PickToKeep() implements AskingStep {
        private static List<PbtaMove> candidates(Board board, Scope scope) {
            return Lists.transform(board.sheet(scope.self()).moves().asList(), board.game()::move);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            List<ChoiceOption> moves = Lists.transform(candidates(board, scope), LearningSteps::listed);
            return Question.of(Topic.KEEP_MOVE, scope.self(), "Moves to keep", moves, 0, moves.size());
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            run.next(
                    candidates(run.board(), scope).stream()
                            .filter(move -> !picks.contains(move.id()))
                            .map(move -> new Forget(MoveRole.SELF, move.id()))
                            .toList(),
                    scope);
        }

        @Override
        public String text() {
            return "pick which of your moves to keep";
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
