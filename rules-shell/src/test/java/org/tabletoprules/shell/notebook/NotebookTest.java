package org.tabletoprules.shell.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;

import java.util.ArrayList;
import java.util.List;
import org.dflib.jjava.jupyter.kernel.BaseKernel;
import org.dflib.jjava.jupyter.kernel.JupyterIO;
import org.dflib.jjava.jupyter.kernel.ReplacementOptions;
import org.dflib.jjava.jupyter.kernel.comm.CommManager;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.kernel.display.Renderer;
import org.dflib.jjava.jupyter.kernel.display.mime.MIMEType;
import org.dflib.jjava.jupyter.kernel.util.StringStyler;
import org.junit.jupiter.api.Test;
import org.tabletoprules.anydice.AnyDice;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.report.Comparison;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.report.Sweep;
import org.tabletoprules.pbta.MoveRoll;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.shell.script.Library;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;

/** JJava's own loader and renderer, in a kernel that notes the code that it is given. */
class NotebookTest {
    private final Kernel kernel = new Kernel();

    @Test
    void theKernelFindsTheExtensionAndGetsTheShellsImports() {
        assertThat(kernel.evaluated).containsExactly(Library.startup().text());
    }

    @Test
    void valuesShowAsPicturesAndTables() {
        CombatEncounter encounter = CombatEncounter.on("A . b")
                .withHero('A', Combatant.hero("<b>Ash"))
                .withMonster('b', Combatant.of("Brute", CombatRank.STANDARD, 9));

        assertThat(html(dice("2d6").odds())).contains("<svg", ">7.00<");
        assertThat(html(MoveRoll.of(0).outcomes())).contains("<svg", ">41.67%<");
        assertThat(html(Comparison.of(dice("2d6"), dice("d12")))).contains("<svg", ">6.50<");
        assertThat(html(AnyDice.run("output 3d6"))).contains("<svg", ">10.50<");
        assertThat(html(Sweep.of("n", 3).column("twice", n -> 2 * n))).contains("<table", ">6<");
        assertThat(html(Simulation.of(dice("d1")).averaging("total", n -> n).run(9)))
                .contains("<table", "9 runs");
        assertThat(html(Handout.titled("Salt"))).contains("<h1>Salt</h1>");
        for (Object fight : List.of(encounter, encounter.start(), Playthrough.of(encounter.start()))) {
            assertThat(html(fight)).contains("<svg", "&lt;b&gt;Ash");
        }
    }

    @Test
    void whatCannotBeDrawnShowsAsText() {
        for (Object value :
                List.of(Playthrough.of(PbtaGame.named("Salt", "Grit").table()), AnyDice.run(""))) {
            DisplayData shown = kernel.getRenderer().render(value);

            assertThat(shown.hasDataForType(MIMEType.TEXT_HTML)).isFalse();
            assertThat(shown.getData(MIMEType.TEXT_PLAIN)).isEqualTo(value.toString());
        }
    }

    private String html(Object value) {
        return (String) kernel.getRenderer().render(value).getData(MIMEType.TEXT_HTML);
    }

    private static final class Kernel extends BaseKernel {
        final List<String> evaluated = new ArrayList<>();

        Kernel() {
            super(
                    "",
                    "",
                    null,
                    List.of(),
                    null,
                    new JupyterIO(UTF_8),
                    new CommManager(),
                    new Renderer(),
                    null,
                    null,
                    true,
                    new StringStyler.Builder().build());
            installExtensions(getClass().getClassLoader());
        }

        @Override
        public Object evalRaw(String source) {
            evaluated.add(source);
            return null;
        }

        @Override
        public DisplayData inspect(String code, int at, boolean extraDetail) {
            return null;
        }

        @Override
        public ReplacementOptions complete(String code, int at) {
            return null;
        }

        @Override
        public String isComplete(String code) {
            return IS_COMPLETE_YES;
        }
    }
}
