package org.tabletoprules.core.report;

import java.util.List;
import java.util.function.Function;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.Quantity;
import org.tabletoprules.core.RulesException;

/** The few figures that tell rolls apart. */
final class Summary {
    private Summary() {}

    static Grid of(Grid rolls, List<Contender> contenders) {
        Grid grid = rolls;
        if (contenders.stream().anyMatch(Contender::isNumeric)) {
            grid = grid.plusColumn(Cell.label("mean"), figures(contenders, odds -> Cell.of(odds.mean())))
                    .plusColumn(Cell.label("deviation"), figures(contenders, Summary::deviation))
                    .plusColumn(Cell.label("5%"), figures(contenders, odds -> Cell.of(odds.quantile(0.05))))
                    .plusColumn(Cell.label("median"), figures(contenders, odds -> Cell.of(odds.median())))
                    .plusColumn(Cell.label("95%"), figures(contenders, odds -> Cell.of(odds.quantile(0.95))));
        }
        grid = Outcomes.plusColumns(grid, contenders, contender -> !contender.isNumeric());
        List<Cell> chances = contenders.stream()
                .map(contender -> contender.chance().map(Cell::of).orElse(Cell.BLANK))
                .toList();
        return chances.stream().anyMatch(Cell::isNumber) ? grid.plusColumn(Cell.label("succeeds"), chances) : grid;
    }

    private static Cell deviation(IntOdds odds) {
        Quantity variance = odds.variance();
        Cell deviation = Cell.of(Math.sqrt(Math.max(0, variance.doubleValue())));
        return variance.isExact() ? deviation : new Cell(deviation.value(), "~" + deviation.text());
    }

    private static List<Cell> figures(List<Contender> contenders, Function<IntOdds, Cell> figure) {
        return contenders.stream().map(contender -> figure(contender, figure)).toList();
    }

    private static Cell figure(Contender contender, Function<IntOdds, Cell> figure) {
        try {
            return contender.isNumeric() ? figure.apply(contender.totals()) : Cell.BLANK;
        } catch (RulesException refusal) {
            // One figure that cannot be bounded must not cost the rest; the odds themselves give the reason.
            return Cell.of("not known");
        }
    }
}
