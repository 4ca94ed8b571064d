package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;

/** Effects that read a character's playbook. */
final class PlaybookSteps {
    private PlaybookSteps() {}

    private static Optional<Playbook> bookOf(Board board, Scope scope) {
        return board.game().playbookOf(board.sheet(scope.self()));
    }

    /** A new character's picks. */
    static List<MoveEffect> creation(PbtaGame game, Playbook book) {
        List<MoveEffect> steps = new ArrayList<>();
        if (!book.statLines().isEmpty()) {
            steps.add(new PickStatLine());
        }
        steps.add(new FollowPlaybook());
        steps.addAll(game.creation());
        return steps;
    }

    record PickStatLine() implements AskingStep {
        private static List<ImmutableList<Integer>> lines(Board board, Scope scope) {
            return bookOf(board, scope).map(Playbook::statLines).orElse(ImmutableList.of());
        }

        @Override
        public Question ask(Board board, Scope scope) {
            List<ChoiceOption> options = new ArrayList<>();
            for (List<Integer> line : lines(board, scope)) {
                String label =
                        board.game().rated(board.sheet(scope.self()), line).statsText();
                options.add(ChoiceOption.of("line-" + (options.size() + 1), label));
            }
            return Question.of(Topic.STAT_LINE, scope.self(), "Stats", options, 1, 1);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            int index = Lists.transform(ask(run.board(), scope).options(), ChoiceOption::id)
                    .indexOf(picks.get(0));
            run.next(List.of(new StatSteps.SetStats(lines(run.board(), scope).get(index))), scope);
        }

        @Override
        public String text() {
            return "pick a line of stats";
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record FollowPlaybook() implements Step {
        @Override
        public void run(Run run, Scope scope) {
            bookOf(run.board(), scope).ifPresent(book -> {
                run.next(book.creation(), scope.withSource(book.id()));
                LearningSteps.learn(run, scope, book.startingMoves());
            });
        }

        @Override
        public String text() {
            return "make your playbook's starting picks";
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    /** With no playbook named, the player picks. Improvement boxes start afresh. */
    record ChangePlaybook(Optional<String> playbook) implements AskingStep {
        ChangePlaybook {
            playbook = playbook.map(Names::key);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return Question.among(
                    Topic.PLAYBOOK,
                    scope.self(),
                    "New playbook",
                    playbook.isPresent()
                            ? List.<Playbook>of()
                            : board.game().playbooks().toList(),
                    book -> ChoiceOption.of(book.id(), book.name()),
                    book -> board.characters()
                            .filter(sheet ->
                                    sheet.isInPlay() && sheet.playbook().equals(book.id()))
                            .filter(sheet -> board.game().hasUniquePlaybooks()
                                    || sheet.name().equals(scope.self()))
                            .findFirst()
                            .map(sheet -> "is played by " + sheet.name()),
                    1,
                    1);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            Playbook book = run.board().game().playbooks().get(picks.get(0));
            PbtaSheet sheet = run.sheet(scope.self()).following(book.id());
            run.change(sheet.withTrait(PbtaSheet.IMPROVEMENTS_TAKEN, List.of()), scope, () -> "becomes " + book.name());
        }

        @Override
        public void run(Run run, Scope scope) {
            playbook.ifPresent(id -> answered(run, scope, List.of(id)));
        }

        @Override
        public String text() {
            return "change to " + playbook.map(Phrases::title).orElse("another playbook");
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record Improve(MoveCondition advancedIf) implements AskingStep {
        private List<Option> boxes(Board board, Scope scope) {
            return bookOf(board, scope).stream()
                    .flatMap(book -> Stream.concat(
                            book.improvements().stream(),
                            book.advancedImprovements().stream().map(box -> box.when(advancedIf))))
                    .map(Option::of)
                    .toList();
        }

        @Override
        public Question ask(Board board, Scope scope) {
            List<Option> boxes = boxes(board, scope);
            List<String> ticked = new ArrayList<>(board.sheet(scope.self()).trait(PbtaSheet.IMPROVEMENTS_TAKEN));
            return Question.among(
                    Topic.IMPROVEMENT,
                    scope.self(),
                    "Improvement",
                    boxes,
                    Option::listed,
                    box -> ticked.remove(box.label()) ? Optional.of("is already taken") : box.whyBarred(board, scope),
                    1,
                    1);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            Option box = boxes(run.board(), scope).stream()
                    .filter(each -> each.id().equals(picks.get(0)))
                    .findFirst()
                    .orElseThrow();
            PbtaSheet sheet = run.sheet(scope.self());
            List<String> ticked = new ArrayList<>(sheet.trait(PbtaSheet.IMPROVEMENTS_TAKEN));
            ticked.add(box.label());
            run.put(sheet.withTrait(PbtaSheet.IMPROVEMENTS_TAKEN, ticked));
            box.take(run, scope);
        }

        @Override
        public String text() {
            return "take an improvement from your playbook, or an advanced one if " + advancedIf.text();
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    /** One pick toward each character of another player, where there is none yet. */
    record PickHistory() implements Step {
        @Override
        public void run(Run run, Scope scope) {
            PbtaSheet self = run.sheet(scope.self());
            ImmutableList<String> lines =
                    bookOf(run.board(), scope).map(Playbook::history).orElse(ImmutableList.of());
            for (PbtaSheet other : Lists.reverse(MoveRole.OTHER_PLAYERS.sheets(run.board(), scope))) {
                String trait = "history with " + Names.id(other.name());
                if (!lines.isEmpty()
                        && !other.player().equals(self.player())
                        && self.trait(trait).isEmpty()) {
                    run.next(List.of(new TraitSteps.Describe(trait, 1, 1, lines, false)), scope);
                }
            }
        }

        @Override
        public String text() {
            return "pick your history with each other player's character";
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
