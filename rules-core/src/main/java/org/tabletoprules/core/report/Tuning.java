package org.tabletoprules.core.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * What a game's tuner found: a few ways to meet a target, or the nearest miss.
 *
 * @param aim the target, and the play under which the figures hold
 * @param candidates the best first
 * @param notes what the tuner could not change or solve
 * @param <T> what was tuned
 */
public record Tuning<T>(String aim, ImmutableList<Candidate<T>> candidates, ImmutableList<String> notes) {
    /**
     * One version of what was tuned, ready to play. Its figures come from other seeds than those that chose it.
     *
     * @param estimate the chance with its interval, unless it was solved
     * @param figures other measures, by name
     * @param isOnTarget whether it is within 3 points of the target, as far as the runs can tell
     */
    public record Candidate<T>(
            T value,
            String description,
            double chance,
            Optional<Estimate> estimate,
            ImmutableMap<String, Estimate> figures,
            boolean isOnTarget) {
        private Cell chanceCell() {
            return estimate.map(Cell::of).orElse(new Cell(chance, Wording.percent(chance)));
        }

        @Override
        public String toString() {
            return Wording.fitted(chanceCell().text() + (isOnTarget ? "" : ", off target") + ": " + description);
        }
    }

    public Tuning {
        Require.that(!candidates.isEmpty(), "a tuning needs a candidate");
    }

    /** The first candidate's value. */
    public T best() {
        return candidates.get(0).value;
    }

    /** False if no candidate is on target. */
    public boolean isWithinReach() {
        return candidates.stream().anyMatch(Candidate::isOnTarget);
    }

    /** A row for each candidate, with all its figures. */
    public ReportTable<Candidate<T>> table() {
        Grid chances = Grid.of("candidate", Lists.transform(candidates, each -> Cell.label(each.description)))
                .plusColumn(Cell.label("chance"), Lists.transform(candidates, Candidate::chanceCell));
        ReportTable<Candidate<T>> table = new ReportTable<>(candidates, chances);
        for (String name : candidates.get(0).figures.keySet()) {
            table = table.column(name, each -> requireNonNull(each.figures.get(name)));
        }
        return table;
    }

    /** The aim, the notes and the {@link #table}. */
    public Report report() {
        Handout.Card target =
                new Handout.Card("", Wording.capitalised(aim) + (isWithinReach() ? "" : ": out of reach"));
        Handout words = Handout.titled("Tuning")
                .plus("Aim", List.of(target))
                .plus("Notes", Lists.transform(notes, note -> new Handout.Card("", note)));
        return Report.of("", words, table());
    }

    /** Saves the {@link #report} as .html or .png, and gives the full path. */
    public Path save(String file) {
        return report().save(file);
    }

    /** As {@link #save(String)}. */
    public Path save(Path file) {
        return report().save(file);
    }

    /** The aim, a line for each candidate, and the notes. */
    public String toText() {
        StringBuilder text = new StringBuilder(Wording.capitalised(aim));
        text.append(isWithinReach() ? "" : ": out of reach");
        candidates.forEach(candidate -> text.append("\n  ").append(candidate));
        notes.forEach(note -> text.append("\n").append(note));
        return text.toString();
    }

    /** Prints {@link #toText} to standard output. */
    public void print() {
        System.out.println(toText());
    }

    @Override
    public String toString() {
        return Wording.fitted(toText());
    }
}
