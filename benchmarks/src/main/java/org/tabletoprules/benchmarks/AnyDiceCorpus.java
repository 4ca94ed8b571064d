package org.tabletoprules.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.anydice.AnyDice;
import org.tabletoprules.anydice.AnyDiceOutput;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.RulesException;

/**
 * Runs the programs that people have saved on AnyDice, and prints the figures of docs/reference/performance.md. Each program that
 * differs from its peer, or is slower, gets a line on standard error.
 */
public final class AnyDiceCorpus {
    private static final double SLOW_MILLIS = 100;

    private enum Verdict {
        SAME,
        DIFFERENT,
        /** The peer has no answer to compare with. */
        FINISHED,
        MISTAKE,
        PAST_LIMIT,
        CRASHED
    }

    private record Trial(Verdict verdict, double millis, boolean peerIsDone, double peerMillis) {
        /** A program without the same answer counts as infinitely slow. */
        double speedUp() {
            return verdict == Verdict.SAME ? peerMillis / millis : 0;
        }
    }

    private AnyDiceCorpus() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1 || !Files.exists(Path.of(args[0], "anydyce.tsv"))) {
            System.err.println("Give the corpus's folder, after running anydice_answers.py on it.");
            System.exit(2);
        }
        List<Trial> curated = trials(Path.of(args[0], "anydice.tsv"));
        List<Trial> sample = trials(Path.of(args[0], "anydyce.tsv"));
        List<Trial> finished = sample.stream().filter(Trial::peerIsDone).toList();
        List<Trial> slow = finished.stream()
                .filter(trial -> trial.peerMillis > SLOW_MILLIS)
                .toList();
        List<Trial> tooSlow = sample.stream()
                .filter(trial -> !trial.peerIsDone && trial.peerMillis >= 5_000)
                .toList();
        double[] speedUps = slow.stream().mapToDouble(Trial::speedUp).sorted().toArray();

        MarkdownTable table = new MarkdownTable("Programs", "Question", "Result");
        table.add("Curated", "Same answer as AnyDice", share(curated, is(Verdict.SAME)));
        table.add("Random sample", "Crashed", share(sample, is(Verdict.CRASHED)));
        table.add("Random sample", "Longest run or refusal", format("%,.0f ms", longest(sample)));
        table.add("anydyce finishes in 5 s", "Same answer", share(finished, is(Verdict.SAME)));
        table.add("anydyce finishes in 5 s", "Another answer", share(finished, is(Verdict.DIFFERENT)));
        table.add("anydyce finishes in 5 s", "Refused at a limit", share(finished, is(Verdict.PAST_LIMIT)));
        table.add("anydyce finishes in 5 s", "Refused as a mistake", share(finished, is(Verdict.MISTAKE)));
        table.add("anydyce takes over 5 s", "Finished here", share(tooSlow, is(Verdict.FINISHED)));
        if (!slow.isEmpty()) {
            String which = "anydyce takes 0.1 to 5 s";
            table.add(which, "Times faster, at the median", format("%,.0f", speedUps[speedUps.length / 2]));
            table.add(which, "Slower", share(slow, trial -> trial.millis > trial.peerMillis));
            table.add(which, "Slower, refused or different", share(slow, trial -> trial.speedUp() < 1));
        }
        System.out.print(table);
    }

    private static List<Trial> trials(Path answers) throws IOException {
        try (Stream<String> lines = Files.lines(answers)) {
            return lines.map(AnyDiceAnswer::parse).map(AnyDiceCorpus::trial).toList();
        }
    }

    private static Trial trial(AnyDiceAnswer peer) {
        long start = cpuNanos();
        long end;
        Verdict verdict;
        Optional<String> remark;
        try {
            List<AnyDiceOutput> outputs = AnyDice.run(peer.program()).outputs();
            end = cpuNanos();
            remark = peer.isDone() ? peer.differenceFrom(outputs) : Optional.empty();
            verdict = !peer.isDone() ? Verdict.FINISHED : remark.isEmpty() ? Verdict.SAME : Verdict.DIFFERENT;
        } catch (RulesException refusal) {
            end = cpuNanos();
            verdict = refusal instanceof LimitException ? Verdict.PAST_LIMIT : Verdict.MISTAKE;
            remark = Optional.ofNullable(refusal.getMessage()).filter(message -> peer.isDone());
        } catch (RuntimeException | VirtualMachineError crash) {
            end = cpuNanos();
            verdict = Verdict.CRASHED;
            remark = Optional.of(crash.toString());
        }
        double millis = (end - start) / 1e6;
        if (remark.isPresent() || (peer.isDone() && peer.millis() > SLOW_MILLIS && millis > peer.millis())) {
            System.err.println(format(
                    "%s: %s, %.0f ms against %.0f: %s", peer.id(), verdict, millis, peer.millis(), remark.orElse("")));
        }
        return new Trial(verdict, millis, peer.isDone(), peer.millis());
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static Predicate<Trial> is(Verdict verdict) {
        return trial -> trial.verdict == verdict;
    }

    private static double longest(List<Trial> trials) {
        return trials.stream().mapToDouble(Trial::millis).max().orElse(0);
    }

    private static String share(List<Trial> trials, Predicate<Trial> test) {
        long passed = trials.stream().filter(test).count();
        return format("%,d of %,d (%.2f%%)", passed, trials.size(), 100.0 * passed / Math.max(1, trials.size()));
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
