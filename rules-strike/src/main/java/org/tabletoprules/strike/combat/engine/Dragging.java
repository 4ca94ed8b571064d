package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Falls;
import org.tabletoprules.strike.combat.rules.Grabs;
import org.tabletoprules.strike.combat.rules.MoveCosts;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Tags;

/** What a move does to those who hold or are held. */
public final class Dragging {
    private Dragging() {}

    /** Lies under a move, and knows where one who is swapped with, or may be dragged along, stood as it began. */
    record Start(int mover, int other, Square square, boolean isSwap) implements Frame {
        @Override
        public void run(Arena arena) {}
    }

    static void noteStarts(Arena arena, Fighter mover) {
        for (Fighter other : arena.anyoneMayHave(CombatStats.GRABBED) ? arena.creatures : List.<Fighter>of()) {
            if (areJoined(mover, other)) {
                arena.then(new Start(mover.index, other.index, other.place.corner(), false));
            }
        }
    }

    private static boolean areJoined(Fighter one, Fighter other) {
        return other.isInFight() && (Grabs.holds(one, other) || Grabs.holds(other, one));
    }

    /** Puts a creature on a square. If that undoes a move, those whom it swapped with or still drags go back too. */
    public static void putBack(Arena arena, int mover, Square square) {
        Map<Integer, Square> squares = new LinkedHashMap<>(Map.of(mover, square));
        for (Frame frame : Lists.reverse(arena.stack)) {
            if (frame instanceof Start start
                    && start.mover == mover
                    && (start.isSwap
                            ? arena.get(start.other).isInFight()
                            : areJoined(arena.get(mover), arena.get(start.other)))) {
                squares.putIfAbsent(start.other, start.square);
            }
        }
        // One may stand where another began.
        squares.keySet().forEach(index -> arena.edit(index).presence = Presence.AWAY);
        squares.forEach((index, corner) -> {
            arena.edit(index).presence = Presence.IN_FIGHT;
            Placing.placeNear(arena, index, corner);
        });
    }

    /** Queues a free escape for everyone whom a forced move to this place would part from a grabber. */
    static void offerEscapes(Arena arena, Fighter mover, Footprint end) {
        for (HeldFeature held : mover.profile.held) {
            if (Grabs.wouldPart(arena, mover, held, end)) {
                arena.then(Saves.against(mover.index, held));
            }
        }
        for (Fighter victim : Grabs.victimsOf(arena, mover)) {
            for (HeldFeature held : victim.profile.held) {
                if (held.isGrab()
                        && held.giver() == mover.index
                        && !Grabs.reaches(arena, mover, end, victim, victim.place)) {
                    arena.then(Saves.against(victim.index, held));
                }
            }
        }
    }

    /** After a step from a square, brings along those whom the mover drags. */
    static void dragAlong(Arena arena, Fighter mover, Square left, List<Square> ahead, Gait gait) {
        if (!arena.anyoneMayHave(CombatStats.GRABBED)) {
            return;
        }
        if (gait.isForced() || arena.is(mover, CombatStats.DRAGS)) {
            for (Fighter victim : Grabs.victimsOf(arena, mover)) {
                arena.then(new Drag(victim.index, mover.index, false, left, ImmutableList.copyOf(ahead), gait));
            }
        }
        for (HeldFeature held : !gait.isForced() && Abilities.dragsGrabber(arena, mover)
                ? mover.profile.held
                : List.<HeldFeature>of()) {
            if (Grabs.wouldPart(arena, mover, held, mover.place)) {
                arena.then(new Drag(held.giver(), mover.index, true, left, ImmutableList.copyOf(ahead), gait));
            }
        }
    }

    /** To the square nearest the one just left that keeps the hold and is not in the way. With none, it catches up later. */
    record Drag(int other, int dragger, boolean isGrabber, Square left, ImmutableList<Square> ahead, Gait gait)
            implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter dragged = arena.get(other);
            Fighter mover = arena.get(dragger);
            Predicate<Footprint> keepsHold = place -> isGrabber
                    ? Grabs.reaches(arena, dragged, place, mover, mover.place)
                    : Grabs.reaches(arena, mover, mover.place, dragged, place);
            if (!areJoined(mover, dragged)
                    || keepsHold.test(dragged.place)
                    || Abilities.isImmovable(arena, dragged, mover)) {
                return;
            }
            Footprint start = dragged.place;
            Predicate<Square> isFree = square -> Space.fits(arena, dragged, start.at(square))
                    && !MoveCosts.isBarred(arena, dragged, start.at(square));
            Square behind = inWake(mover.place.at(left), start);
            Square near = Space.nearest(
                    arena,
                    behind,
                    square -> isFree.test(square)
                            && keepsHold.test(dragged.place.at(square))
                            && ahead.stream()
                                    .allMatch(step -> mover.place.at(step).distanceTo(dragged.place.at(square)) > 0));
            if (near == null && !ahead.isEmpty()) {
                return;
            }
            near = near == null ? Space.nearest(arena, behind, isFree) : near;
            Square to = near == null ? left : near;
            Incident move = Incident.of(other, dragger, Tags.of(Gait.SLIDE)).withSquare(start.corner());
            arena.then(new StepInterrupts.Approach(move, ImmutableMap.of(other, to)));
            arena.then(new Follow(move, to, gait));
        }
    }

    /** The corner of a follower whose leading square is on the nearest one of the place just left. */
    private static Square inWake(Footprint left, Footprint follower) {
        Square lead = left.edges().seenFrom(follower.corner(), follower.nearestTo(left));
        return left.edges()
                .step(left.nearestTo(follower), follower.column() - lead.column(), follower.row() - lead.row());
    }

    record Follow(Incident move, Square to, Gait gait) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter dragged = arena.get(move.actor());
            if (!dragged.isInFight()) {
                return;
            }
            Footprint start = dragged.place;
            Placing.placeNear(arena, dragged.index, to);
            Triggers.announce(arena, Cues.ENTERED, move);
            // One who flies or climbs down carries the other.
            int fall = Falls.metres(arena, arena.get(move.target()), start, arena.get(dragged.index).place, gait);
            if (fall > 0 && !arena.is(dragged, CombatStats.FLYING)) {
                Landing.land(arena, dragged.index, move.target(), fall);
            }
        }
    }
}
