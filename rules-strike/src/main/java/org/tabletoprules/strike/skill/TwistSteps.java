package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;

/** Finding a Twist at a table with no game master. */
final class TwistSteps {
    static final Seat NEIGHBOUR = Seat.of("Player on the left");

    private TwistSteps() {}

    record RollKinds() implements SkillStep.Throw {
        @Override
        public PendingRoll<SkillPlay> dice(SkillTable table) {
            return table.awaiting(
                    "twist",
                    NEIGHBOUR,
                    "The kinds of Twist",
                    TwistKind.twoDice(),
                    (kinds, next) -> next.then(new PickKind(kinds)));
        }
    }

    record PickKind(ImmutableSet<TwistKind> kinds) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("twist", NEIGHBOUR, "Which Twist is it? Put it to the roller if you can.")
                    .about(table.roller(0).name());
            for (TwistKind kind : kinds) {
                String id = Catalogue.idFor(kind.toString());
                menu.add(id, kind.toString(), () -> table.note(id, "the Twist is " + kind));
            }
            return menu;
        }
    }
}
