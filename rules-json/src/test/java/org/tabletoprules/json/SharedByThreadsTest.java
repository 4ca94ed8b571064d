package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.Dice.dice;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;

/** Values fill in what they derive on first use, so threads meet each here before anything else has touched it. */
class SharedByThreadsTest {
    private static final int THREADS = 8;
    private static final int STEPS = 30;

    @ParameterizedTest
    @ValueSource(strings = {"4d6kh3+1", "10k5", "{d8!,d6!}kh1"})
    void oneParsedRollServesEightThreads(String notation) throws Exception {
        assertThreadsAgree(
                dice(notation),
                dice(notation),
                THREADS,
                (roll, seed) -> List.of(
                        roll.repeat(200).roll(Roller.seeded(seed)),
                        roll.explain(Roller.seeded(seed)),
                        roll.odds().atLeast(seed),
                        roll.odds().mean()));
    }

    @Test
    void oneStateOfEachGameServesEightThreads() throws Exception {
        List<SampleGames.Sample<?>> shared = SampleGames.all();
        List<SampleGames.Sample<?>> own = SampleGames.all();
        for (int game = 0; game < shared.size(); game++) {
            assertThreadsAgree(shared.get(game), own.get(game), 2, (sample, seed) -> played(sample, seed));
        }
    }

    private static <G extends Game<G>> List<Object> played(SampleGames.Sample<G> sample, int seed) {
        int[] steps = {0};
        Playthrough<G> play = Playthrough.seeded(sample.start(), seed)
                .playedBy(seed == 0 ? sample.start().defaultPolicy() : Policy.random(), game -> steps[0]++ == STEPS);
        return List.of(play.game(), play.narration(), RulesDocument.of(play).toCompactJson());
    }

    private static <T> void assertThreadsAgree(T shared, T own, int seeds, BiFunction<T, Integer, Object> use)
            throws Exception {
        CyclicBarrier start = new CyclicBarrier(THREADS);
        List<Callable<Object>> tasks = IntStream.range(0, THREADS)
                .<Callable<Object>>mapToObj(thread -> () -> {
                    start.await();
                    return use.apply(shared, thread % seeds);
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<Future<Object>> results = threads.invokeAll(tasks);
            List<Object> alone = IntStream.range(0, seeds)
                    .mapToObj(seed -> use.apply(own, seed))
                    .toList();
            for (int thread = 0; thread < THREADS; thread++) {
                assertThat(results.get(thread).get()).isEqualTo(alone.get(thread % seeds));
            }
        } finally {
            threads.shutdown();
        }
    }
}
