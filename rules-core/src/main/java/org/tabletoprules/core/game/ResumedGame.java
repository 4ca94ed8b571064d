package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.tabletoprules.core.text.Wording;

/**
 * A save opened again.
 *
 * @param dropped the saved inputs that no longer fit the rules
 * @param reason why the first dropped input does not fit
 */
public record ResumedGame<G extends Game<G>>(
        Playthrough<G> playthrough, ImmutableList<GameInput> dropped, Optional<Refusal> reason) {

    @Override
    public String toString() {
        return Wording.fitted(reason.map(why -> "Dropped " + dropped.size() + " of the saved inputs: " + why + "\n")
                        .orElse("")
                + playthrough);
    }
}
