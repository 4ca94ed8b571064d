package org.tabletoprules.core.game;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** {@link Policy#searching}. Its answer depends on nothing but the view and the choice, so it has odds and can be kept. */
final class SearchingPolicy<G extends Game<?>> implements Policy<G> {
    private final OptionalInt effort;
    private final @Nullable ToDoubleBiFunction<? super G, Seat> score;
    private final Cache<List<Object>, Roll<Answer>> answers =
            CacheBuilder.newBuilder().maximumSize(2_000).build();

    SearchingPolicy(OptionalInt effort, @Nullable ToDoubleBiFunction<? super G, Seat> score) {
        effort.ifPresent(steps -> Require.within("the effort of a search", steps, 1, 100_000_000));
        this.effort = effort;
        this.score = score;
    }

    @Override
    public Roll<Answer> choose(G view, Choice choice) {
        List<Object> key = List.of(view, choice);
        Roll<Answer> answer = answers.getIfPresent(key);
        if (answer == null) {
            answer = search((Game<?>) view, choice);
            answers.put(key, answer);
        }
        return answer;
    }

    // H is G, since a game's type argument is its own type.
    @SuppressWarnings("unchecked")
    private <H extends Game<H>> Roll<Answer> search(Game<H> view, Choice choice) {
        Trials<H> trials = new Trials<>((H) view, choice, effort, (ToDoubleBiFunction<H, Seat>) score);
        return MixedSearch.of(trials).orElseGet(() -> Halving.of(trials));
    }

    @Override
    public String toString() {
        return "searching" + (effort.isPresent() ? ", " + Wording.number(effort.getAsInt()) + " steps a choice" : "");
    }
}
