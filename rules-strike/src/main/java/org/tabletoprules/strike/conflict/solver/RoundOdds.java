package org.tabletoprules.strike.conflict.solver;

import java.util.List;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.engine.Acting;
import org.tabletoprules.strike.conflict.engine.Flow;
import org.tabletoprules.strike.conflict.engine.Judge;
import org.tabletoprules.strike.conflict.engine.Place;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Roster;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.engine.Step;
import org.tabletoprules.strike.conflict.engine.Totals;

/** The exact odds of one round. */
public final class RoundOdds {
    private RoundOdds() {}

    public static Odds<ConflictResult> of(Position position, List<ConflictAction> plan) {
        Require.that(
                position.result().isEmpty() && position.stage().isBefore(Stage.JUDGE), "the round is already judged");
        Position at = position;
        while (at.stage().isBefore(Stage.ACT)) {
            at = skipping(at);
        }
        if (at.stage() == Stage.ACT) {
            at = Acting.revealed(planned(at, plan), EventSink.unread());
        } else {
            Require.that(plan.isEmpty(), "this round's actions are already chosen");
        }
        Judge judge = Judge.of(at);
        return Totals.of(at)
                .roll()
                .map(rolled -> judge.verdict(rolled).result())
                .odds();
    }

    /** Scouting does not change the odds of a plan that is already made. */
    private static Position skipping(Position at) {
        if (at.stage() == Stage.SCOUT) {
            return Flow.settled(at.at(Stage.HINDER));
        }
        if (Flow.step(at) instanceof Step.Ask ask) {
            return ask.questions().get(0).moves().get(0).settled();
        }
        throw new RulesException("roll the preparations before asking for the odds of a round");
    }

    private static Position planned(Position position, List<ConflictAction> plan) {
        List<Place> places = position.undecided();
        Require.that(
                places.size() == plan.size(),
                "the plan needs an action for each of " + places.size() + " members, got " + plan.size());
        Position at = position;
        for (int i = 0; i < plan.size(); i++) {
            Place place = places.get(i);
            Roster roster = at.roster(place.side());
            int pick = roster.actions().indexOf(plan.get(i));
            Require.that(
                    Acting.legal(at, place.side(), place.member()).contains(pick),
                    roster.nameOf(place.member()) + " cannot take "
                            + plan.get(i).name() + " in this plan");
            at = Acting.picking(at, place.side(), place.member(), pick);
        }
        return at;
    }
}
