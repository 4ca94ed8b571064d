package org.tabletoprules.strike.conflict;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Secrets;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;

/**
 * A search of a conflict takes the solver's answer where there is one. Otherwise it plays two rounds on, and scores the
 * position as the default policy would.
 */
record TeamConflictGuide(int side, int round) implements SearchGuide<TeamConflict> {
    private static final Cache<TeamConflict, Optional<ConflictSolution>> SOLVED =
            CacheBuilder.newBuilder().maximumSize(4).softValues().build();

    private static Optional<ConflictSolution> solved(TeamConflict start) {
        try {
            return Optional.of(start.solve());
        } catch (RulesException refused) {
            return Optional.empty();
        }
    }

    /** Best play, while its goal is within reach. */
    private static Optional<Policy<TeamConflict>> bestPlay(TeamConflict view) {
        // Valuing a plan that is half picked would try every way to finish it.
        TeamConflict unpicked =
                view.position.waitsAt(Stage.ACT) ? view.at(view.position.changing(0, Side::withoutPicks)) : view;
        return SOLVED.asMap()
                .computeIfAbsent(view.atStart(), TeamConflictGuide::solved)
                .filter(solution -> solution.chanceFrom(unpicked).orElse(0) > 0)
                .map(ConflictSolution::policy);
    }

    @Override
    public Policy<TeamConflict> quickPolicy(TeamConflict view) {
        return bestPlay(view).orElseGet(view::defaultPolicy);
    }

    @Override
    public List<Answer> candidates(TeamConflict view, Choice choice) {
        return bestPlay(view).isPresent() ? List.of() : SearchGuide.super.candidates(view, choice);
    }

    @Override
    public double score(TeamConflict conflict) {
        return conflict.advice.worthTo(side, conflict.position);
    }

    @Override
    public boolean isFarEnough(TeamConflict conflict) {
        Position at = conflict.position;
        return at.isDecided() || (at.round() > round + 1 && at.stage().isFrom(Stage.CONCEDE, Stage.ACT));
    }

    @Override
    public Roll<TeamConflict> guess(TeamConflict view) {
        return Roll.constant(view.at(Secrets.takenBack(view.position, 1 - side)));
    }

    @Override
    public TeamConflict withoutOwnPicks(TeamConflict guess) {
        return guess.at(Secrets.takenBack(guess.position, side));
    }

    @Override
    public int effort() {
        return 5_000;
    }

    /** The default policy is near best play, so most leads over it are luck. */
    @Override
    public double margin() {
        return 3;
    }
}
