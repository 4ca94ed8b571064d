package org.tabletoprules.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Prints the tables of docs/reference/performance.md, or those named. With {@code --write} it also puts them in the page. */
public final class Report {
    private static final Path PAGE = Path.of("docs", "reference", "performance.md");
    private static final String WRITE = "--write";
    private static final ImmutableMap<String, Supplier<String>> SECTIONS = ImmutableMap.of(
            "odds", OddsSection::measure,
            "pools", PoolsSection::measure,
            "rolls", RollSections::totals,
            "explained", RollSections::explained,
            "simulation", SimulationSection::measure,
            "growth", GrowthSection::measure);

    private Report() {}

    public static void main(String[] arguments) throws IOException {
        List<String> names = new ArrayList<>(List.of(arguments));
        boolean writes = names.remove(WRITE);
        if (!SECTIONS.keySet().containsAll(names)) {
            System.err.println(
                    "usage: benchmarks/run [" + WRITE + "] [" + String.join("|", SECTIONS.keySet()) + "]...");
            System.exit(2);
        }
        if (names.isEmpty()) {
            names.addAll(SECTIONS.keySet());
        }
        if (names.contains("odds") || names.contains("pools")) {
            // A missing peer should be reported before any time is spent.
            System.err.println("Found " + OddsSection.icepoolVersion());
        }
        show("machine", machine(), writes);
        for (String name : names) {
            show(name, requireNonNull(SECTIONS.get(name)).get(), writes);
        }
    }

    private static void show(String name, String text, boolean writes) throws IOException {
        String opening = "<!-- " + name + " -->\n";
        String closing = "<!-- /" + name + " -->\n";
        String block = opening + "\n" + text + "\n" + closing;
        System.out.println(block);
        if (writes) {
            String page = Files.readString(PAGE);
            int start = page.indexOf(opening);
            int end = page.indexOf(closing);
            checkState(0 <= start && start < end, "%s has no place for %s", PAGE, name);
            Files.writeString(PAGE, page.substring(0, start) + block + page.substring(end + closing.length()));
        }
    }

    private static String machine() throws IOException {
        Path processors = Path.of("/proc/cpuinfo");
        String processor = (Files.exists(processors) ? Files.readAllLines(processors) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst()
                        .orElse(System.getProperty("os.arch"));
        return String.format(
                Locale.ROOT,
                "Measured on %d cores of %s, under %s, with %s %s.\n",
                Runtime.getRuntime().availableProcessors(),
                processor,
                System.getProperty("os.name"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.version"));
    }
}
