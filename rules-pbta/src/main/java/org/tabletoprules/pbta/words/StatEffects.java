package org.tabletoprules.pbta.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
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
import org.tabletoprules.pbta.text.Roles;

/** Effects that change stats for good. They keep within the game's range. */
public final class StatEffects {
    private StatEffects() {}

    private static int changed(Board board, PbtaSheet sheet, String stat, int change) {
        int now = sheet.stats().getOrDefault(stat, 0);
        return Ints.constrainToRange(
                now + change,
                Math.min(now, board.rulebook().stats().lowest()),
                Math.max(now, board.rulebook().stats().highest()));
    }

    private static void change(Run run, Scope scope, PbtaSheet sheet, String stat, int change) {
        int value = changed(run.board(), sheet, stat, change);
        run.change(
                sheet.withStat(stat, value),
                scope,
                () -> "now has " + MoveNames.title(stat) + " " + Wording.signed(value));
    }

    @Word(id = "adjust-stat", doc = "Changes a stat for good, within the game's range.")
    public record AdjustStat(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "stat", names = "stat") String stat,
            @Key(value = "change", orElse = "0") int change)
            implements Effect {
        public AdjustStat {
            stat = MoveNames.id(stat);
        }

        @Override
        public void run(Run run, Scope scope) {
            String id = run.board().rulebook().stats().id(stat);
            run.sheetsOf(who, scope).forEach(sheet -> StatEffects.change(run, scope, sheet, id, change));
        }

        @Override
        public String toString() {
            return Roles.does(who, "get") + " " + Wording.signed(change) + " " + MoveNames.title(stat);
        }
    }

    @Word(id = "pick-stats", doc = "You pick a different stat for each change, leaving out any that are excepted.")
    public record PickStats(
            @Key("changes") ImmutableList<Integer> changes,
            @Key(value = "except", names = "stat") ImmutableList<String> except)
            implements AskingEffect {
        public PickStats {
            except = MoveNames.ids(except);
            Require.that(!changes.isEmpty() && !changes.contains(0), "stats need at least one change, and none of 0");
        }

        @Override
        public Question ask(Board board, Scope scope) {
            PbtaSheet sheet = board.sheet(scope.self());
            return Question.among(
                    Topic.STAT,
                    scope.self(),
                    "Stat to get " + Wording.signed(changes.get(0)),
                    board.rulebook().stats().names(),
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
        public String toString() {
            return "you get " + changes.stream().map(Wording::signed).collect(joining(", "))
                    + (changes.size() > 1 ? ", each to a different stat" : " to a stat of your choice");
        }
    }

    @Word(id = "set-stats", doc = "Sets all your stats, in the game's order.")
    record SetStats(@Key("values") ImmutableList<Integer> values) implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            PbtaSheet sheet = run.board().rulebook().stats().rated(run.sheet(scope.self()), values);
            run.change(sheet, scope, () -> "now has " + Sheets.statsText(sheet));
        }

        @Override
        public String toString() {
            return "your stats become " + values.stream().map(Wording::signed).collect(joining(" "));
        }
    }
}
