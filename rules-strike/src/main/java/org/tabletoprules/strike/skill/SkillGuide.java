package org.tabletoprules.strike.skill;

import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;

/** A search of a Skill Roll plays for the seat's side, at a price for Action Points and Conditions. The game master has none. */
record SkillGuide(Seat seat) implements SearchGuide<SkillPlay> {
    private static final double PRICE = 0.15;

    @Override
    public double score(SkillPlay play) {
        if (seat.isGameMaster()) {
            return 0;
        }
        Standing own = play.standingOf(seat.name());
        boolean opposes = play.scene().rules().isAgainstRoller(seat.name());
        return (play.isSuccess() != opposes ? 1 : 0)
                + PRICE * (own.actionPoints() - own.conditions().size());
    }

    @Override
    public int effort() {
        return 5_000;
    }
}
