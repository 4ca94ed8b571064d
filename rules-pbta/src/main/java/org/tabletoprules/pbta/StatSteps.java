package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;

/** Effects that change stats for good. They keep within the game's range. */
final class StatSteps {
    private StatSteps() {}

    private static int changed(Board board, PbtaSheet sheet, String stat, int change) {
        int now = sheet.stats().getOrDefault(stat, 0);
        return Ints.constrainToRange(
                now + change,
                Math.min(now, board.game().lowestStat()),
                Math.max(now, board.game().highestStat()));
    }

    private static void change(Run run, Scope scope, PbtaSheet sheet, String stat, int change) {
        int value = changed(run.board(), sheet, stat, change);
        run.change(
                sheet.withStat(stat, value),
                scope,
                () -> "now has " + Phrases.title(stat) + " " + Phrases.signed(value));
    }

    record AdjustStat(MoveRole who, String stat, int change) implements Step {
        AdjustStat {
            stat = Names.key(stat);
        }

        @Override
        public void run(Run run, Scope scope) {
            String id = run.board().game().statId(stat);
            who.sheets(run.board(), scope).forEach(sheet -> StatSteps.change(run, scope, sheet, id, change));
        }

        @Override
        public String text() {
            return who.does("get") + " " + Phrases.signed(change) + " " + Phrases.title(stat);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    /** Each change goes to a different stat; {@code except} holds those already picked. */
    record PickStats(ImmutableList<Integer> changes, ImmutableList<String> except) implements AskingStep {
        PickStats {
            except = Names.keys(except);
            if (changes.isEmpty() || changes.contains(0)) {
                throw new RulesException("stats need at least one change, and none of 0");
            }
        }

        @Override
        public Question ask(Board board, Scope scope) {
            PbtaSheet sheet = board.sheet(scope.self());
            return Question.among(
                    Topic.STAT,
                    scope.self(),
                    "Stat to get " + Phrases.signed(changes.get(0)),
                    board.game().stats(),
                    ChoiceOption::of,
                    stat -> whyNot(board, sheet, Names.id(stat)),
                    1,
                    1);
        }

        private Optional<String> whyNot(Board board, PbtaSheet sheet, String stat) {
            if (except.contains(stat)) {
                return Optional.of("cannot be picked here");
            }
            boolean isStuck =
                    changed(board, sheet, stat, changes.get(0)) == sheet.stats().getOrDefault(stat, 0);
            return isStuck ? Optional.of("is at its limit") : Optional.empty();
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            change(run, scope, run.sheet(scope.self()), picks.get(0), changes.get(0));
            if (changes.size() > 1) {
                ImmutableList<String> used = ImmutableList.copyOf(Iterables.concat(except, picks));
                run.next(List.of(new PickStats(changes.subList(1, changes.size()), used)), scope);
            }
        }

        @Override
        public String text() {
            return changes.stream().map(Phrases::signed).collect(joining(" to one stat and "))
                    + (changes.size() > 1 ? " to another" : " to a stat of your choice");
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    /** The values are in the order of the game's stats. */
    record SetStats(ImmutableList<Integer> values) implements Step {
        @Override
        public void run(Run run, Scope scope) {
            PbtaSheet sheet = run.board().game().rated(run.sheet(scope.self()), values);
            run.change(sheet, scope, () -> "now has " + sheet.statsText());
        }

        @Override
        public String text() {
            return "your stats become " + values.stream().map(Phrases::signed).collect(joining(" "));
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
