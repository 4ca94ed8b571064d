package org.tabletoprules.pbta.words;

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
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.engine.AskingEffect;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;

/** Effects that add moves to a sheet and take them off. */
public final class LearningEffects {
    private LearningEffects() {}

    private static Question ask(Board board, Scope scope, String title, int count, Predicate<Playbook> from) {
        PbtaSheet sheet = board.sheet(scope.self());
        Map<PbtaMove, Optional<String>> whyNot = new LinkedHashMap<>();
        for (Playbook book : board.rulebook().playbooks()) {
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
                Question::listed,
                move -> requireNonNull(whyNot.get(move)),
                count,
                count);
    }

    static void learn(Run run, Scope scope, List<String> moves) {
        run.next(Lists.transform(moves, move -> new Learn(MoveRole.SELF, move)), scope);
    }

    @Word(id = "learn", doc = "A character gains a move.")
    public record Learn(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "move", names = "move") String move) implements Effect {
        public Learn {
            move = MoveNames.id(move);
        }

        @Override
        public void run(Run run, Scope scope) {
            PbtaMove learnt = run.board().move(move);
            for (PbtaSheet sheet : run.sheetsOf(who, scope)) {
                if (!sheet.moves().contains(learnt.id())) {
                    run.change(sheet.withMove(learnt.id()), scope, () -> "gains the move " + learnt.name());
                    run.next(learnt.whenTaken(), scope.seenBy(sheet.name()).withSource(learnt.id()));
                }
            }
        }

        @Override
        public String toString() {
            return Roles.does(who, "gain") + " the move " + MoveNames.named(move);
        }
    }

    @Word(id = "forget", doc = "A character loses a move.")
    public record Forget(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "move", names = "move") String move) implements Effect {
        public Forget {
            move = MoveNames.id(move);
        }

        @Override
        public void run(Run run, Scope scope) {
            PbtaMove lost = run.board().move(move);
            run.sheetsOf(who, scope).stream()
                    .filter(sheet -> sheet.moves().contains(lost.id()))
                    .forEach(sheet ->
                            run.change(sheet.withoutMove(lost.id()), scope, () -> "loses the move " + lost.name()));
        }

        @Override
        public String toString() {
            return Roles.does(who, "lose") + " the move " + MoveNames.named(move);
        }
    }

    @Word(id = "pick-moves", doc = "You take moves from your playbook.")
    public record PickMoves(
            @Key(value = "count", orElse = "0") int count) implements AskingEffect {
        public PickMoves {
            Phrases.checkCount("Moves", count, count);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            String own = board.sheet(scope.self()).playbook();
            return LearningEffects.ask(
                    board, scope, "Moves", count, book -> book.id().equals(own));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            learn(run, scope, picks);
        }

        @Override
        public String toString() {
            return "take " + count + " of your playbook's moves";
        }
    }

    @Word(id = "borrow-move", doc = "You take a move from another playbook.")
    public record BorrowMove(@Key("onlyUnplayed") boolean onlyUnplayed) implements AskingEffect {
        @Override
        public Question ask(Board board, Scope scope) {
            Set<String> barred = (onlyUnplayed
                            ? board.characters().filter(PbtaSheet::isInPlay)
                            : Stream.of(board.sheet(scope.self())))
                    .map(PbtaSheet::playbook)
                    .collect(toImmutableSet());
            return LearningEffects.ask(
                    board, scope, "Move from another playbook", 1, book -> !barred.contains(book.id()));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            learn(run, scope, picks);
        }

        @Override
        public String toString() {
            return "take a move from " + (onlyUnplayed ? "a playbook that is not in play" : "another playbook");
        }
    }

    @Word(id = "pick-to-keep", doc = "You pick which of your moves to keep, and lose the rest.")
    public record PickToKeep() implements AskingEffect {
        private static List<PbtaMove> candidates(Board board, Scope scope) {
            return Lists.transform(
                    board.sheet(scope.self()).moves().asList(), board.rulebook().moves()::get);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            List<ChoiceOption> moves = Lists.transform(candidates(board, scope), Question::listed);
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
        public String toString() {
            return "pick which of your moves to keep";
        }
    }
}
