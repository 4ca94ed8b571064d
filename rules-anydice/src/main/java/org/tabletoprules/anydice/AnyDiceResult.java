package org.tabletoprules.anydice;

import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.report.Chart;
import org.tabletoprules.core.report.Comparison;
import org.tabletoprules.core.report.ReportTable;

/** The outputs of a program. It prints and charts as its {@link #comparison}. */
public final class AnyDiceResult {
    private static final int MOST_NOTES = 3;

    private final ImmutableList<AnyDiceOutput> outputs;
    private final Limits limits;

    AnyDiceResult(ImmutableList<AnyDiceOutput> outputs, Limits limits) {
        this.outputs = outputs;
        this.limits = limits;
    }

    /** In the order that the program gave them. */
    public ImmutableList<AnyDiceOutput> outputs() {
        return outputs;
    }

    /** The outputs that have odds, side by side; add other rolls with {@code plus}. Refused if there is none. */
    public Comparison comparison() {
        checkWork();
        List<IntOdds> odds = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int i = 0; i < outputs.size(); i++) {
            AnyDiceOutput output = outputs.get(i);
            if (output.table().hasOdds()) {
                odds.add(output.odds());
                labels.add(taken.add(output.label()) ? output.label() : output.label() + " #" + (i + 1));
            }
        }
        if (odds.isEmpty()) {
            throw new RulesException("there is nothing to compare: " + notes(1).get(0));
        }
        return Comparison.of(odds.get(0), odds.stream().skip(1).toArray(IntOdds[]::new))
                .withLabels(labels.toArray(String[]::new));
    }

    /** Each figure of a comparison has a budget of its own, which a program's many outputs would multiply. */
    private void checkWork() {
        // Reducing a fraction takes time in the square of its length.
        double steps = outputs.stream()
                .mapToDouble(output -> Math.pow(output.table().totalWeight().bitLength(), 2) / 24)
                .sum();
        if (steps > (double) limits.oddsWork()) {
            throw new LimitException("the fractions of these outputs are too long to compare within the work budget;"
                    + " ask each output for its odds(), or raise the budget with Limits.withOddsWork");
        }
    }

    /** See {@link Comparison#summary}. */
    public ReportTable<String> summary() {
        return comparison().summary();
    }

    /** See {@link Comparison#distribution}. */
    public ReportTable<Integer> distribution() {
        return comparison().distribution();
    }

    /** See {@link Comparison#atLeast}. */
    public ReportTable<Integer> atLeast() {
        return comparison().atLeast();
    }

    /** See {@link Comparison#distributionChart}. */
    public Chart distributionChart() {
        return comparison().distributionChart();
    }

    /** See {@link Comparison#atLeastChart}. */
    public Chart atLeastChart() {
        return comparison().atLeastChart();
    }

    /** See {@link Comparison#outcomeChart}. */
    public Chart outcomeChart() {
        return comparison().outcomeChart();
    }

    /** Saves the {@link #comparison} as .html, .png, .csv, .md or .txt, and gives the full path. */
    public Path save(String file) {
        return comparison().save(file);
    }

    /** As {@link #save(String)}. */
    public Path save(Path file) {
        return comparison().save(file);
    }

    /** The whole summary, however long, and a line for each output that has no odds. */
    public String toText() {
        return text(hasOdds() ? summary().toText() : "", outputs.size());
    }

    /** Prints {@link #toText} to standard output. */
    public void print() {
        System.out.println(toText());
    }

    private boolean hasOdds() {
        return outputs.stream().anyMatch(output -> output.table().hasOdds());
    }

    private String text(String table, int mostNotes) {
        return (table.stripTrailing() + "\n" + String.join("\n", notes(mostNotes))).replaceAll("^\n|\n$", "");
    }

    private List<String> notes(int most) {
        List<String> notes = outputs.stream()
                .filter(output -> !output.table().hasOdds())
                .map(AnyDiceOutput::whyNoOdds)
                .toList();
        if (notes.size() <= most) {
            return outputs.isEmpty() ? List.of("the program has no output") : notes;
        }
        return ImmutableList.<String>builder()
                .addAll(notes.subList(0, most))
                .add((notes.size() - most) + " more without odds")
                .build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AnyDiceResult that && outputs.equals(that.outputs);
    }

    @Override
    public int hashCode() {
        return outputs.hashCode();
    }

    @Override
    public String toString() {
        try {
            return text(hasOdds() ? summary().toString() : "", MOST_NOTES);
        } catch (LimitException tooLong) {
            return text(String.valueOf(tooLong.getMessage()), MOST_NOTES);
        }
    }
}
