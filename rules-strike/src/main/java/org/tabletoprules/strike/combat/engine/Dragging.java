package org.tabletoprules.strike.combat.engine;

import java.util.List;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Grabs;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Tags;

/** What a move does to those who hold or are held. */
public final class Dragging {
    private Dragging() {}

    /** Queues a free escape for everyone whom a forced move to this place would part from a grabber. */
    static void offerEscapes(Arena arena, Fighter mover, Footprint end) {
        for (HeldFeature held : mover.profile.held) {
            if (Grabs.wouldPart(arena, held, end)) {
                arena.then(Saves.against(mover.index, held));
            }
        }
        for (Fighter victim : Grabs.victimsOf(arena, mover)) {
            for (HeldFeature held : victim.profile.held) {
                if (held.isGrab()
                        && held.giver() == mover.index
                        && end.distanceTo(victim.place) > Abilities.reach(arena, mover)) {
                    arena.then(Saves.against(victim.index, held));
                }
            }
        }
    }

    /** After a step from a square, brings along those whom the mover drags. */
    static void dragAlong(Arena arena, Fighter mover, Square left, List<Square> ahead, boolean isForced) {
        if (!arena.anyoneMayHave(CombatStats.GRABBED)) {
            return;
        }
        if (isForced || arena.is(mover, CombatStats.DRAGS)) {
            for (Fighter victim : Grabs.victimsOf(arena, mover)) {
                if (victim.distanceTo(mover) > Abilities.reach(arena, mover) && !isImmovable(arena, victim, mover)) {
                    drag(arena, victim, mover, left, ahead, Abilities.reach(arena, mover));
                }
            }
        }
        for (HeldFeature held :
                !isForced && Abilities.dragsGrabber(arena, mover) ? mover.profile.held : List.<HeldFeature>of()) {
            if (Grabs.wouldPart(arena, held, mover.place)) {
                Fighter grabber = arena.get(held.giver());
                drag(arena, grabber, mover, left, ahead, Abilities.reach(arena, grabber));
            }
        }
    }

    private static boolean isImmovable(Arena arena, Fighter victim, Fighter mover) {
        Incident pull = Incident.of(victim.index, mover.index, Tags.of(Gait.SLIDE));
        return arena.stat(victim, CombatStats.STEADINESS, pull) >= Destination.ALL_THE_WAY;
    }

    /** To the square nearest the one just left that keeps the hold and is not in the way. With none, it catches up later. */
    private static void drag(Arena arena, Fighter dragged, Fighter mover, Square left, List<Square> ahead, int reach) {
        Square near = Space.nearest(
                arena,
                left,
                square -> Space.fits(arena, dragged, dragged.place.at(square))
                        && mover.place.distanceTo(dragged.place.at(square)) <= reach
                        && ahead.stream()
                                .allMatch(step -> mover.place.at(step).distanceTo(dragged.place.at(square)) > 0));
        if (near == null && !ahead.isEmpty()) {
            return;
        }
        Placing.placeNear(arena, dragged.index, near == null ? left : near);
        Triggers.announce(
                arena,
                Cues.ENTERED,
                Incident.of(dragged.index, mover.index, Tags.of(Gait.SLIDE)).withSquare(dragged.place.corner()));
    }
}
