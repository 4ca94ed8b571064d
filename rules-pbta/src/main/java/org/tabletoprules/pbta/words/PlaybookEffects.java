package org.tabletoprules.pbta.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.engine.AskingEffect;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Roles;

/** Effects that read a character's playbook. */
public final class PlaybookEffects {
    private PlaybookEffects() {}

    private static Optional<Playbook> bookOf(Board board, Scope scope) {
        return board.rulebook().playbookOf(board.sheet(scope.self()));
    }

    @Word(id = "pick-stat-line", doc = "You pick one of your playbook's lines of stats.")
    public record PickStatLine() implements AskingEffect {
        private static List<ImmutableList<Integer>> lines(Board board, Scope scope) {
            return bookOf(board, scope).map(Playbook::statLines).orElse(ImmutableList.of());
        }

        @Override
        public Question ask(Board board, Scope scope) {
            List<ChoiceOption> options = new ArrayList<>();
            for (List<Integer> line : lines(board, scope)) {
                String label = Sheets.statsText(board.rulebook().stats().rated(board.sheet(scope.self()), line));
                options.add(ChoiceOption.of("line-" + (options.size() + 1), label));
            }
            return Question.of(Topic.STAT_LINE, scope.self(), "Stats", options, 1, 1);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            int index = Lists.transform(ask(run.board(), scope).options(), ChoiceOption::id)
                    .indexOf(picks.get(0));
            run.next(List.of(new StatEffects.SetStats(lines(run.board(), scope).get(index))), scope);
        }

        @Override
        public String toString() {
            return "pick a line of stats";
        }
    }

    @Word(id = "follow-playbook", doc = "You take your playbook's starting moves and make its picks.")
    public record FollowPlaybook() implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            bookOf(run.board(), scope).ifPresent(book -> {
                run.next(book.creation(), scope.withSource(book.id()));
                LearningEffects.learn(run, scope, book.startingMoves());
            });
        }

        @Override
        public String toString() {
            return "make your playbook's starting picks";
        }
    }

    @Word(
            id = "change-playbook",
            doc = "You change to a playbook, or to one that you pick; improvement boxes start afresh.")
    public record ChangePlaybook(
            @Key(value = "playbook", names = "playbook") Optional<String> playbook) implements AskingEffect {
        public ChangePlaybook {
            playbook = playbook.map(MoveNames::id);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return Question.among(
                    Topic.PLAYBOOK,
                    scope.self(),
                    "New playbook",
                    playbook.isPresent()
                            ? List.<Playbook>of()
                            : board.rulebook().playbooks().toList(),
                    book -> ChoiceOption.of(book.id(), book.name()),
                    book -> board.characters()
                            .filter(sheet ->
                                    sheet.isInPlay() && sheet.playbook().equals(book.id()))
                            .filter(sheet -> board.rulebook().hasUniquePlaybooks()
                                    || sheet.name().equals(scope.self()))
                            .findFirst()
                            .map(sheet -> "is played by " + sheet.name()),
                    1,
                    1);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            Playbook book = run.board().rulebook().playbooks().get(picks.get(0));
            PbtaSheet sheet = run.sheet(scope.self()).following(book.id());
            run.change(sheet.withTrait(PbtaSheet.IMPROVEMENTS_TAKEN, List.of()), scope, () -> "becomes " + book.name());
        }

        @Override
        public void run(Run run, Scope scope) {
            playbook.ifPresent(id -> answered(run, scope, List.of(id)));
        }

        @Override
        public String toString() {
            return "change to " + playbook.map(MoveNames::named).orElse("another playbook");
        }
    }

    @Word(id = "improve", doc = "You tick one of your playbook's improvement boxes.")
    public record Improve(@Key("advancedIf") MoveCondition advancedIf) implements AskingEffect {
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
            List<String> ticked =
                    new ArrayList<>(Sheets.trait(board.sheet(scope.self()), PbtaSheet.IMPROVEMENTS_TAKEN));
            return Question.among(
                    Topic.IMPROVEMENT,
                    scope.self(),
                    "Improvement",
                    boxes,
                    Option::listed,
                    box -> ticked.remove(box.label()) ? Optional.of("is already taken") : board.whyBarred(box, scope),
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
            List<String> ticked = new ArrayList<>(Sheets.trait(sheet, PbtaSheet.IMPROVEMENTS_TAKEN));
            ticked.add(box.label());
            run.put(sheet.withTrait(PbtaSheet.IMPROVEMENTS_TAKEN, ticked));
            run.take(box, scope);
        }

        @Override
        public String toString() {
            return "take an improvement from your playbook, or an advanced one if " + advancedIf.text();
        }
    }

    @Word(
            id = "pick-history",
            doc = "You pick a line of history with each other player's character that you have none with.")
    public record PickHistory() implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            PbtaSheet self = run.sheet(scope.self());
            ImmutableList<String> lines =
                    bookOf(run.board(), scope).map(Playbook::history).orElse(ImmutableList.of());
            for (PbtaSheet other : Lists.reverse(run.sheetsOf(MoveRole.OTHER_PLAYERS, scope))) {
                String trait = MoveNames.id("history with " + Names.id(other.name()));
                if (!lines.isEmpty()
                        && !other.player().equals(self.player())
                        && Sheets.trait(self, trait).isEmpty()) {
                    run.next(List.of(new TraitEffects.Describe(trait, 1, 1, lines, false)), scope);
                }
            }
        }

        @Override
        public String toString() {
            return "pick your history with each other player's character";
        }
    }

    @Word(id = "hand-to-game-master", doc = "A player's character becomes one of the game master's.")
    public record HandToGameMaster(
            @Key(value = "who", orElse = "self") MoveRole who) implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            run.sheetsOf(who, scope)
                    .forEach(sheet -> run.change(sheet.withoutPlayer(), scope, () -> "passes to the game master"));
        }

        @Override
        public String toString() {
            return Roles.does(who, "become") + " the game master's to play";
        }
    }
}
