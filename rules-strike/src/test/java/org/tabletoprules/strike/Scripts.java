package org.tabletoprules.strike;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.RolledFaces;

/** Plays any game from a line such as {@code "roll 3,3 winded"}: faces for dice, and option ids for choices. */
public final class Scripts {
    private Scripts() {}

    public static <G extends Game<G>> Playthrough<G> play(Playthrough<G> start, String script) {
        Playthrough<G> play = start;
        for (String input : Splitter.on(' ').omitEmptyStrings().split(script)) {
            play = Character.isDigit(input.charAt(0))
                    ? play.apply(new RolledFaces(
                            play.game().pendingRoll().orElseThrow().id(),
                            Splitter.on(',')
                                    .splitToStream(input)
                                    .map(Integer::valueOf)
                                    .collect(toImmutableList())))
                    : play.choose(input);
        }
        return play;
    }
}
