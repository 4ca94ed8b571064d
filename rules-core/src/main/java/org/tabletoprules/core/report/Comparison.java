package org.tabletoprules.core.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/**
 * Rolls, checks or odds side by side. It prints as its {@link #summary}, and saves as that with its {@link #chart}.
 *
 * <pre>
 * Comparison.of(dice("2d6"), dice("d12")).atLeastChart().save("damage.svg")
 * </pre>
 *
 * <p>Where totals are shown, a check gives its totals, whatever its outcome. To solve a roll under other limits, give
 * its odds.
 */
public final class Comparison extends Report {
    private static final int MOST_ROWS = 200;
    private static final int MOST_POINTS = 120;
    private static final int MOST_SEGMENTS = 12;

    private final String name;
    private final ImmutableList<Contender> contenders;

    Comparison(String name, List<Contender> contenders) {
        this.name = name;
        this.contenders = ImmutableList.copyOf(contenders);
    }

    /** Each is labelled by its text. */
    public static Comparison of(Roll<?> first, Roll<?>... others) {
        return empty().plusAll(Lists.asList(first, others), Comparison::plus);
    }

    /** Each is labelled by its place, from {@code #1}. */
    public static Comparison of(Odds<?> first, Odds<?>... others) {
        return empty().plusAll(Lists.asList(first, others), Comparison::plus);
    }

    private static Comparison empty() {
        return new Comparison("", List.of());
    }

    private <T> Comparison plusAll(List<T> sources, BiFunction<Comparison, T, Comparison> plus) {
        Comparison all = this;
        for (T source : sources) {
            all = plus.apply(all, source);
        }
        return all;
    }

    /** With one more roll or check, labelled by its text. */
    public Comparison plus(Roll<?> roll) {
        String label = Cell.label(roll).text();
        return plus(Contender.of(Cell.label(labelTexts().contains(label) ? label + " " + nextPlace() : label), roll));
    }

    /** With these odds too, labelled by their place. */
    public Comparison plus(Odds<?> odds) {
        return plus(Contender.of(Cell.label(nextPlace()), odds));
    }

    private Comparison plus(Contender added) {
        return new Comparison(
                name, Stream.concat(contenders.stream(), Stream.of(added)).toList());
    }

    private String nextPlace() {
        return "#" + (contenders.size() + 1);
    }

    /** With these labels in place of the old. Refused unless there is one for each roll. */
    public Comparison withLabels(String... labels) {
        if (labels.length != contenders.size()) {
            throw new RulesException("a comparison of " + Wording.counted(contenders.size(), "roll")
                    + " needs a label for each, got " + labels.length);
        }
        return new Comparison(
                name,
                IntStream.range(0, labels.length)
                        .mapToObj(i -> contenders.get(i).withLabel(Cell.label(labels[i])))
                        .toList());
    }

    /**
     * A row for each roll. A number has its mean, standard deviation, median, and the quantiles at 5% and 95%. Anything
     * else has the chance of each result, and a check also its chance of success.
     */
    public ReportTable<String> summary() {
        return new ReportTable<>(labelTexts(), Summary.of(rollsDown(), contenders));
    }

    /**
     * The chance of each total, with a column for each roll. Rare tails are gathered in the first and last rows, and
     * more than 200 totals are grouped. A row's value is the total that its label starts with.
     */
    public ReportTable<Integer> distribution() {
        Totals totals = totals(MOST_ROWS);
        return new ReportTable<>(totals.rows(), totals.gathered());
    }

    /** The chance of each total or more, with a column for each roll. */
    public ReportTable<Integer> atLeast() {
        Totals totals = totals(MOST_ROWS);
        return new ReportTable<>(totals.starts(), totals.atLeast());
    }

    /** The chance of each total: bars for one roll, and lines for several. */
    public Chart distributionChart() {
        Totals totals = evenTotals();
        Plot plot = LinePlot.ofDistribution(totals.centred(), totals.omissions());
        return new Chart(plot, "Distribution " + subject(), totals.caption(), "chance");
    }

    /** A curve for each roll, of its chance of each total or more. */
    public Chart atLeastChart() {
        Plot plot = LinePlot.ofLines(evenTotals().atLeast());
        return new Chart(plot, "At-least chances " + subject(), "total", "chance of this total or more");
    }

    /**
     * A bar for each roll, divided among its outcomes or its totals. Colours run from bad to good for totals, and where
     * failures lead up to successes. Other results get colours that only tell them apart.
     */
    public Chart outcomeChart() {
        boolean isNumeric = contenders.stream().allMatch(Contender::isNumeric);
        Grid grid = isNumeric
                ? totals(MOST_SEGMENTS).gathered().transposed()
                : Outcomes.plusColumns(rollsDown(), contenders, contender -> true);
        boolean isRanked = isNumeric || Outcomes.runFromWorstToBest(Labels.texts(grid.headings()), contenders);
        return new Chart(new StackedPlot(grid, isRanked), "Outcomes " + subject(), "chance", name);
    }

    /** The {@link #distributionChart} of numbers, and the {@link #outcomeChart} of anything else. */
    public Chart chart() {
        return contenders.stream().allMatch(Contender::isNumeric) ? distributionChart() : outcomeChart();
    }

    @Override
    String title() {
        return "Odds " + subject();
    }

    @Override
    String body() {
        return summary().body() + chart().body();
    }

    @Override
    Canvas.Point draw(Canvas canvas, double top) {
        return Report.of("", summary(), chart()).draw(canvas, top);
    }

    @Override
    ImmutableMap<String, Supplier<String>> texts() {
        return summary().texts();
    }

    private Totals totals(int most) {
        return totals(rolls -> Bands.ofPossible(rolls, most));
    }

    /** A line must not pass over impossible totals as if they had a chance. */
    private Totals evenTotals() {
        return totals(rolls -> Bands.ofEven(rolls, MOST_POINTS));
    }

    private Totals totals(Function<List<IntOdds>, Bands> bands) {
        List<IntOdds> rolls = contenders.stream().map(Contender::totals).toList();
        return new Totals(name, labels(), rolls, bands.apply(rolls));
    }

    private String subject() {
        if (!name.isEmpty()) {
            return "by " + name;
        }
        return "of " + (contenders.size() == 1 ? labelTexts().get(0) : contenders.size() + " rolls");
    }

    private Grid rollsDown() {
        return Grid.of(name, labels());
    }

    private List<Cell> labels() {
        return contenders.stream().map(Contender::label).toList();
    }

    private List<String> labelTexts() {
        return Labels.texts(labels());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Comparison that
                && name.equals(that.name)
                && labels().equals(that.labels())
                && sources().equals(that.sources());
    }

    private List<Object> sources() {
        return contenders.stream().map(Contender::source).toList();
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, labels(), sources());
    }

    @Override
    public String toString() {
        return summary().toString();
    }
}
