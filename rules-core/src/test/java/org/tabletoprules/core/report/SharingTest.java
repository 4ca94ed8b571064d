package org.tabletoprules.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.Dice.dice;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Simulation;

/** Pages and pictures. */
class SharingTest {
    private static final String HOSTILE = "<script>alert(1)</script> & <img src=x>";
    private static final Comparison DICE = Comparison.of(dice("2d6"), dice("d12"));

    @TempDir
    Path folder;

    private static BufferedImage picture(Report report) throws IOException {
        try {
            return ImageIO.read(new ByteArrayInputStream(report.toPng()));
        } catch (RulesException refused) {
            Assumptions.assumeFalse(String.valueOf(refused.getMessage()).startsWith("a PNG needs a font"));
            throw refused;
        }
    }

    @Test
    void aPageHoldsEachPartAndUsersTextStaysText() throws IOException {
        Report all = Report.of(
                HOSTILE,
                DICE.withLabels(HOSTILE, "b"),
                Sweep.of(HOSTILE, HOSTILE).column(HOSTILE, text -> text).withTitle(HOSTILE),
                Handout.titled(HOSTILE).plus(HOSTILE, List.of(new Handout.Card(HOSTILE, HOSTILE))));

        assertThat(Files.readString(all.save(folder.resolve("all.HTML"))))
                .contains("<td class=\"number\">7.00</td>", "<svg ", "<p>&lt;script&gt;alert(1)&lt;/script&gt; &amp; ")
                .doesNotContain("<script", "<img", "<link", "href=", "url(");
    }

    @Test
    void aSimulationSavesItsEstimates() throws IOException {
        Path page =
                Simulation.of(dice("d1")).averaging("total", n -> n).run(1_000).save(folder + "/runs.html");

        assertThat(Files.readString(page))
                .contains("<h3>1,000 runs, with 95% confidence intervals</h3>", "<th>total</th>");
    }

    @Test
    void aChartsPictureHasTheShapesOfItsSvgAtTwiceTheSize() throws IOException {
        Chart chart = Comparison.of(dice("d2")).outcomeChart();
        BufferedImage image = picture(chart);
        List<MatchResult> bars = Pattern.compile(
                        "<rect x=\"([\\d.]+)\" y=\"([\\d.]+)\" width=\"[^\"]+\" height=\"[^\"]+\" fill=\"(#\\w+)\"/>")
                .matcher(chart.toSvg())
                .results()
                .toList();

        assertThat(image.getWidth()).isEqualTo(1_440);
        assertThat(bars).hasSize(4).allSatisfy(bar -> {
            int x = 2 * (int) Double.parseDouble(bar.group(1)) + 8;
            int y = 2 * (int) Double.parseDouble(bar.group(2)) + 8;
            assertThat(image.getRGB(x, y) & 0xffffff).isEqualTo(Integer.decode(bar.group(3)));
        });
    }

    @Test
    void longTextRunsOverLinesAndNoneIsLost() throws IOException {
        String text = "Wolves howl at the gate. ".repeat(20) + "W".repeat(100);
        List<String> lines = TextWidth.lines(text, 13, 200);

        assertThat(lines).allMatch(line -> TextWidth.pixels(line) <= 200);
        assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replace(" ", ""));
        assertThat(picture(Sweep.of("n", 1).column("text", n -> text)).getHeight())
                .isGreaterThan(2
                        * picture(Sweep.of("n", 1).column("text", n -> "short")).getHeight());
    }

    @Test
    void aPictureThatWouldBeWrongOrHugeIsRefusedAndTheOldFileStays() throws IOException {
        picture(DICE);
        Path file = Files.writeString(folder.resolve("old.png"), "old");

        // No font has a letter for this unassigned code point.
        assertThatThrownBy(() -> DICE.chart().withTitle("a\u0378").save(file))
                .hasMessageContaining("no installed font");
        assertThatThrownBy(() -> Sweep.ofRange("n", 1, 5_000)
                        .column("text", n -> "word ".repeat(10))
                        .save(file))
                .isInstanceOf(LimitException.class);
        assertThat(file).hasContent("old");
    }

    @Test
    void withoutJavaDesktopAPageIsSavedAndAPictureSaysWhatIsMissing() throws IOException {
        assertThat(savedWith("--limit-modules=java.base"))
                .contains("7/12", "a PNG needs the JDK's module java.desktop");
        assertThat(folder.resolve("dice.html")).exists();
    }

    private String savedWith(String option) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        option,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Saver.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    static final class Saver {
        public static void main(String[] args) {
            System.out.println(dice("2d6").odds().atLeast(7));
            Comparison.of(dice("2d6")).save(args[0] + "/dice.html");
            Comparison.of(dice("2d6")).save(args[0] + "/dice.png");
        }
    }
}
