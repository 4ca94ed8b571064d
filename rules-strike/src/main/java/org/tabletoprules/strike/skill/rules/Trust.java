package org.tabletoprules.strike.skill.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeTokens;

/**
 * The lasting steps in how one person sees another. Their order matters at the ends of the chart, so each change of
 * direction starts a new kind of token.
 */
public record Trust(Standing holder, String person) {
    /** The steps in each direction in turn, with those down negative. */
    public List<Integer> runs() {
        return IntStream.iterate(0, run -> run + 1)
                .map(run -> holder.tokensOf(kind(run, 1)) - holder.tokensOf(kind(run, -1)))
                .takeWhile(steps -> steps != 0)
                .boxed()
                .toList();
    }

    public Standing plus(int step) {
        List<Integer> runs = runs();
        boolean goesOn = !runs.isEmpty() && runs.get(runs.size() - 1) * step > 0;
        return Tokens.plus(holder, kind(runs.size() - (goesOn ? 1 : 0), step), 1);
    }

    private String kind(int run, int step) {
        return (step > 0 ? StrikeTokens.trustOf(person) : StrikeTokens.distrustOf(person))
                + (run == 0 ? "" : " (change " + (run + 1) + ")");
    }
}
