package org.tabletoprules.shell.notebook;

import java.util.Optional;
import java.util.stream.Stream;
import org.dflib.jjava.jupyter.Extension;
import org.dflib.jjava.jupyter.kernel.BaseKernel;
import org.dflib.jjava.jupyter.kernel.display.RenderContext;
import org.dflib.jjava.jupyter.kernel.display.mime.MIMEType;
import org.tabletoprules.anydice.AnyDiceOutput;
import org.tabletoprules.anydice.AnyDiceResult;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.SimulationResult;
import org.tabletoprules.core.report.Comparison;
import org.tabletoprules.core.report.Report;
import org.tabletoprules.core.report.Tuning;
import org.tabletoprules.shell.script.Library;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.Fight;

/** Gives a notebook the shell's imports, and shows values as pictures and tables. */
public final class NotebookExtension implements Extension {
    /** For the kernel's service loader. */
    public NotebookExtension() {}

    @Override
    public void install(BaseKernel kernel) {
        Stream.of(
                        Report.class,
                        Odds.class,
                        SimulationResult.class,
                        Tuning.class,
                        AnyDiceResult.class,
                        Fight.class,
                        CombatEncounter.class,
                        Playthrough.class)
                .forEach(type -> kernel.getRenderer()
                        .createRegistration(type)
                        .preferring(MIMEType.TEXT_HTML)
                        .register(NotebookExtension::render));
        kernel.evalRaw(Library.startup().text());
    }

    private static void render(Object value, RenderContext context) {
        try {
            reportOf(value).ifPresent(report -> context.renderIfRequested(MIMEType.TEXT_HTML, report::toHtml));
        } catch (RulesException cannotBeDrawn) {
            // The kernel shows the value's text, as it does for any other.
        }
    }

    private static Optional<Report> reportOf(Object value) {
        if (value instanceof Odds<?> odds) {
            Comparison alone = Comparison.of(odds).withLabels("");
            return Optional.of(Report.of("", alone.summary(), alone.chart().withTitle("")));
        } else if (value instanceof SimulationResult result) {
            return Optional.of(result.table());
        } else if (value instanceof Tuning<?> tuning) {
            return Optional.of(tuning.report());
        } else if (value instanceof AnyDiceResult result
                && result.outputs().stream().noneMatch(AnyDiceOutput::isEmpty)) {
            return Optional.of(result.comparison());
        } else if (value instanceof Fight fight) {
            return Optional.of(fight.chart());
        } else if (value instanceof CombatEncounter encounter) {
            return reportOf(encounter.start());
        } else if (value instanceof Playthrough<?> playing) {
            return reportOf(playing.game());
        }
        return value instanceof Report report ? Optional.of(report) : Optional.empty();
    }
}
