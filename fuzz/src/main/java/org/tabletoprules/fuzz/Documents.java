package org.tabletoprules.fuzz;

import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.json.RulesDocument;

/** What the targets for files demand of a document. */
final class Documents {
    private static final int STEPS = 6;

    private Documents() {}

    /** Lists the built-in content, which is too slow to do within the time of one input. */
    static void warmUp() {
        Seeds.fixtures().forEach(Documents::read);
    }

    /** It is refused, or it prints, is written, reads back the same, and if it is a game plays on. */
    static void read(String text) {
        Law.unlessRefused(() -> RulesDocument.parse(text)).ifPresent(document -> {
            Law.require(!document.toString().isEmpty(), "a document prints", document.kind());
            Law.unlessRefused(document::toCompactJson)
                    .ifPresent(json -> Law.require(
                            RulesDocument.parse(json).toCompactJson().equals(json),
                            "what is written reads back the same",
                            json));
            if (document.value() instanceof SavedGame<?> save) {
                Law.unlessRefused(save::resume)
                        .ifPresent(resumed -> playOn(resumed.playthrough().game()));
            } else if (document.value() instanceof Game<?> game) {
                playOn(game);
            }
        });
    }

    @SuppressWarnings("unchecked") // A game is of its own type argument.
    static <G extends Game<G>> void playOn(Game<G> game) {
        int[] steps = {0};
        Law.unlessRefused(() -> Playthrough.seeded((G) game, 1)
                .playedBy(Policy.random(), position -> steps[0]++ == STEPS)
                .events()
                .toString());
    }
}
