package org.tabletoprules.strike.conflict.engine;

import org.tabletoprules.core.game.Seat;

/**
 * What a seat may not know: the actions that an intelligent opposition or another team has chosen, until all are shown.
 * Nothing else is secret, since a die that is not scouted is not yet rolled.
 */
public final class Secrets {
    private Secrets() {}

    static boolean choosesInSecret(Position at, int side) {
        return side == 1 || at.isPlayerAgainstPlayer();
    }

    /** With a side's secret actions still to be chosen. */
    public static Position takenBack(Position at, int side) {
        return at.stage() == Stage.ACT && choosesInSecret(at, side)
                ? at.changing(side, team -> team.withEachMember(member -> member.withPick(Member.NONE)))
                : at;
    }

    public static Position viewFor(Position at, Seat seat) {
        Position view = at;
        for (int side = 0; side < 2 && at.stage() == Stage.ACT; side++) {
            Roster roster = at.roster(side);
            if (choosesInSecret(at, side)
                    && !roster.seat().equals(seat)
                    && !roster.memberSeats().contains(seat)) {
                view = view.changing(
                        side,
                        team -> team.withEachMember(
                                member -> member.pick() >= 0 ? member.withPick(Member.BLANK) : member));
            }
        }
        return view;
    }
}
