package org.tabletoprules.strike.skill;

import com.google.common.collect.Iterables;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.skill.engine.Side;

/** A search of a Skill Roll plays for the seat's side, at a price for Action Points and Conditions. The game master has none. */
record SkillGuide(Seat seat) implements SearchGuide<SkillPlay> {
    private static final double PRICE = 0.15;

    @Override
    public double score(SkillPlay play) {
        if (seat.isGameMaster()) {
            return 0;
        }
        Standing own = play.standingOf(seat.name());
        Side first = play.scene().rules().sides().get(0);
        boolean opposes = Iterables.any(first.hinderers(), this::isSeat)
                || play.scene().rules().sides().stream()
                        .skip(1)
                        .anyMatch(side -> side.roller().name().equals(seat.name())
                                || Iterables.any(side.helpers(), this::isSeat));
        return (play.isSuccess() != opposes ? 1 : 0)
                + PRICE * (own.actionPoints() - own.conditions().size());
    }

    private boolean isSeat(SkillHelper helper) {
        return helper.person().name().equals(seat.name());
    }

    @Override
    public int effort() {
        return 5_000;
    }
}
