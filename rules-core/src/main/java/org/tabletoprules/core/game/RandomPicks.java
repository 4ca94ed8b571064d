package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.Deck;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roll;

/** A legal answer at random. */
record RandomPicks<G>() implements Policy<G> {
    @Override
    public Roll<Answer> choose(G view, Choice choice) {
        int most = choice.allowsRepeats()
                ? choice.most()
                : Math.min(choice.most(), choice.options().size());
        List<String> ids = Lists.transform(choice.options(), ChoiceOption::id);
        return below(most - choice.fewest() + 1)
                .flatMap(extra -> picks(ids, choice.fewest() + extra, choice.allowsRepeats()))
                .map(choice::answer);
    }

    private static Roll<ImmutableList<String>> picks(List<String> ids, int count, boolean repeats) {
        return repeats || count <= 1
                ? below(ids.size()).map(ids::get).repeat(count)
                : Deck.of(ids).deal(count).map(Deck::cards);
    }

    private static Roll<Integer> below(int bound) {
        return bound == 1 ? Roll.constant(0) : Dice.of(1, bound).map(face -> face - 1);
    }

    @Override
    public String toString() {
        return "random options";
    }
}
