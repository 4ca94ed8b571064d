package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Falls;
import org.tabletoprules.strike.combat.rules.Grabs;
import org.tabletoprules.strike.combat.rules.MoveCosts;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Auras;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Traps;
import org.tabletoprules.strike.combat.state.Zone;

/** A move along a chosen path, a step at a time. Its incident's square is the one just left. */
public final class Walk {
    private static final CombatEffect FALL = FeatureEffects.give(Who.YOU, Statuses.PRONE, Lasting.encounter());
    private static final CombatEffect ROLL_TO_SAFETY =
            ChooserEffects.may("Roll to safety", BranchEffects.save(Who.YOU, FALL, FALL.then(RewriteEffects.cancel())));

    /** Above this damage from one step, the Dominated may hold back. */
    private static final int MOST_DAMAGE_ON_COMMAND = 3;

    private static final CombatEffect HOLD_BACK =
            BranchEffects.save(Who.YOU, CombatEffect.NOTHING, FALL.then(RewriteEffects.cancel()));

    /** How the mover was as the move began. */
    private static final String CRAWLING = "begun-prone";

    /** The mover has lost speed on the way. */
    private static final String SLOW = "slowed-on-the-way";

    private Walk() {}

    /** Whether a creature that is being Charged through would still be in the way on that square. */
    static boolean staysInCharge(Arena arena, Fighter creature, Square square) {
        Footprint to = arena.map.place(square, creature.size());
        for (Frame frame : arena.stack) {
            if (frame instanceof End end && end.move.gait == Gait.CHARGE && end.move.mover != creature.index) {
                Fighter charger = arena.get(end.move.mover);
                if (charger.place.distanceTo(creature.place) == 0
                        && end.move.path.stream()
                                .dropWhile(step -> !step.equals(charger.place.corner()))
                                .anyMatch(step ->
                                        arena.map.place(step, charger.size()).distanceTo(to) == 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** For a mover who has been put back on another's square: the last square on its way that has room for it. */
    public static Square lastWithRoom(Arena arena, Fighter mover, Square left) {
        for (Frame frame : Lists.reverse(arena.stack)) {
            if (frame instanceof End end && end.move.mover == mover.index) {
                return end.lastWithRoom(arena, mover, left);
            }
        }
        return left;
    }

    /** Whether a creature was stopped earlier in the action at hand, and so has no squares left for it. */
    static boolean isHalted(Arena arena, int mover) {
        Incident action = arena.open.isEmpty() ? Incident.NONE : arena.top();
        return action.actor() == mover
                && action.power() != null
                && action.tags().contains(Cues.HALTED.moment())
                && !arena.notes.contains(Arena.Note.EARLIER_RULES);
    }

    /** For the forced move at hand, which a Saving Throw cancels. */
    static void offerSafety(Arena arena, Fighter mover, Footprint to, Gait gait, String cause) {
        if (!arena.is(mover, CombatStats.PRONE)
                && (Falls.metres(arena, mover, mover.place, to, gait) > 0 || Step.entersHarm(arena, mover, to))) {
            arena.then(ROLL_TO_SAFETY, Scope.of(mover.index, arena.top().target(), arena.top(), cause));
        }
    }

    public record Begin(int mover, int forcer, Gait gait, ImmutableList<Square> path, Fare fare, String cause)
            implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.get(mover);
            Square start = creature.place.corner();
            Incident move = Incident.of(mover, forcer, Tags.of(gait)).withSquare(start);
            arena.begin(arena.is(creature, CombatStats.PRONE) ? move.tagged(CRAWLING) : move);
            if (gait == Gait.SLIDE || gait == Gait.THROW) {
                Dragging.offerEscapes(arena, creature, arena.map.place(path.get(path.size() - 1), creature.size()));
            }
            arena.then(new Step(
                    this,
                    start,
                    gait.isJump() ? path.size() - 1 : 0,
                    fare,
                    Abilities.speed(arena, creature),
                    Stage.LEAVING));
            arena.then(new End(this, start));
            Dragging.noteStarts(arena, creature);
            arena.then(new Frame.Close());
            arena.then(new Durations.Sweep());
        }
    }

    /** What comes before a step, in order. */
    enum Stage {
        LEAVING,
        OPPORTUNITIES,
        SAFETY,
        INTERRUPTS,
        TAKING;

        private static final ImmutableList<Stage> ALL = ImmutableList.copyOf(values());

        Stage next() {
            return ALL.get(ALL.indexOf(this) + 1);
        }
    }

    /**
     * Goes through the stages of a step, and looks again at whether it can be taken after each that is answered. {@code
     * speed} is the lowest that the mover has had in this move.
     */
    record Step(Begin move, Square from, int index, Fare fare, int speed, Stage stage) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter mover = arena.get(move.mover);
            Footprint to = arena.map.place(move.path.get(index), mover.size());
            if (!canGoOn(arena, mover, to)) {
                return;
            }
            int surcharge = fare.surcharge(arena, mover, move.gait, to.corner());
            boolean isJustBegun = index == 0 && stage == Stage.LEAVING;
            int lowest = move.gait.provokes() && !isJustBegun ? Math.min(speed, Abilities.speed(arena, mover)) : speed;
            if (lowest < speed) {
                arena.rewrite(arena.top().tagged(SLOW));
            }
            if (isCutShort(arena, mover, lowest) || !fare.affords(surcharge)) {
                arena.rewrite(arena.top().cancelled(true));
                return;
            }
            boolean isMidVault = index > 0 && stage == Stage.LEAVING && isVault(arena, mover);
            for (Stage next = isMidVault ? Stage.INTERRUPTS : stage; next != Stage.TAKING; next = next.next()) {
                offer(arena, next, mover, to);
                if (arena.hasQueued()) {
                    arena.then(new Step(move, from, index, fare, lowest, next.next()));
                    return;
                }
            }
            take(arena, mover, to, surcharge, lowest);
        }

        private void offer(Arena arena, Stage now, Fighter mover, Footprint to) {
            if (now == Stage.LEAVING) {
                arena.rewrite(arena.top().withSquare(from));
                new Triggers.Fire(Cues.LEAVING, Triggers.Among.ALL).run(arena);
            } else if (now == Stage.OPPORTUNITIES) {
                OpportunityOffers.forStep(arena, mover, to, move.gait);
            } else if (now == Stage.INTERRUPTS) {
                if (StepInterrupts.areAwaited(arena) && enters(arena, mover) && blocker(arena, mover, to) == null) {
                    StepInterrupts.offer(arena, ImmutableMap.of(mover.index, to.corner()));
                }
            } else if (move.gait.isForced()) {
                offerSafety(arena, mover, to, move.gait, move.cause);
            } else if (Sides.actsFor(arena, mover) != mover.side
                    && Falls.damage(arena, mover, Falls.metres(arena, mover, mover.place, to, move.gait))
                                    + damageOnEntering(arena, mover, to)
                            > MOST_DAMAGE_ON_COMMAND) {
                arena.then(HOLD_BACK, Scope.of(mover.index, move.forcer, arena.top(), move.cause));
            }
        }

        private boolean isLast() {
            return index == move.path.size() - 1;
        }

        /** A vault enters only the square where it lands. */
        private boolean enters(Arena arena, Fighter mover) {
            return isLast() || !isVault(arena, mover);
        }

        private @Nullable Fighter blocker(Arena arena, Fighter mover, Footprint to) {
            Fighter there = Space.blocker(arena, mover, to);
            return there != null && (isLast() || !MoveCosts.passes(arena, mover, there, move.gait)) ? there : null;
        }

        private boolean isVault(Arena arena, Fighter mover) {
            return move.gait.provokes() && arena.is(mover, CombatStats.VAULTS);
        }

        /** Falling ends a move, and speed lost on the way leaves it no longer than the new speed. */
        private boolean isCutShort(Arena arena, Fighter mover, int lowest) {
            if (move.gait.isForced() || move.gait.isJump()) {
                return false;
            }
            return (arena.is(mover, CombatStats.PRONE) && !arena.top().tags().contains(CRAWLING))
                    || (arena.top().tags().contains(SLOW) && arena.top().amount() >= lowest);
        }

        private boolean canGoOn(Arena arena, Fighter mover, Footprint to) {
            if (arena.top().isCancelled()
                    || !mover.isInFight()
                    || !mover.place.corner().equals(from)) {
                return false;
            }
            if (move.gait == Gait.SLIDE || move.gait == Gait.THROW) {
                return !Iterables.any(mover.profile.held, held -> Grabs.wouldPart(arena, mover, held, to));
            }
            return move.gait.isJump() || Abilities.canMove(arena, mover);
        }

        /** From zones and from the traps that everyone knows of. */
        private static int damageOnEntering(Arena arena, Fighter mover, Footprint to) {
            return Stream.concat(
                            arena.zones.stream()
                                    .filter(zone -> zone.overlaps(to)
                                            && !zone.overlaps(mover.place)
                                            && zone.harms(arena, mover))
                                    .map(Zone::held),
                            arena.creatures.stream()
                                    .filter(trap -> isKnownTrapAt(arena, trap, mover, to))
                                    .flatMap(trap -> trap.profile.held.stream()))
                    .flatMap(held -> Stream.of(held.rules().triggers))
                    .filter(trigger -> trigger.cue().moment().equals(Cues.ENTERED.moment()))
                    .flatMap(trigger -> Effect.partsOf(trigger.effect()))
                    .mapToInt(Effect::fixedDamage)
                    .sum();
        }

        private static boolean isKnownTrapAt(Arena arena, Fighter trap, Fighter mover, Footprint to) {
            return Traps.endangers(arena, trap, mover)
                    && trap.place.distanceTo(to) == 0
                    && !Secrets.isSecret(arena, trap);
        }

        private static boolean entersHarm(Arena arena, Fighter mover, Footprint to) {
            return Iterables.any(
                            arena.zones,
                            zone -> zone.overlaps(to) && !zone.overlaps(mover.place) && zone.harms(arena, mover))
                    || Iterables.any(arena.auras().activeAuras, aura -> harmsOnEntering(arena, aura, mover, to))
                    || Iterables.any(arena.creatures, trap -> isKnownTrapAt(arena, trap, mover, to));
        }

        /** Whether a step would bring a creature into an aura, to its harm. */
        private static boolean harmsOnEntering(Arena arena, Auras.ActiveAura aura, Fighter mover, Footprint to) {
            Fighter ghost = new Fighter(mover);
            ghost.place = to;
            return aura.held().harms(arena, mover)
                    && Sight.knows(arena, mover, arena.get(aura.owner()))
                    && !aura.reaches(arena, mover)
                    && aura.reaches(arena, ghost)
                    && Stream.of(aura.held().rules().triggers)
                            .anyMatch(trigger -> arena.holds(
                                    trigger.cue().condition(), aura.held().scope(mover.index, arena.top())));
        }

        private void take(Arena arena, Fighter before, Footprint to, int surcharge, int lowest) {
            Fighter blocker = blocker(arena, before, to);
            if (blocker != null) {
                Features.reveal(arena, blocker);
                return;
            }
            Fare rest = fare.paying(arena, before.index, surcharge);
            Fighter mover = arena.edit(before.index);
            int squares = arena.map.edges().distance(from, to.corner());
            mover.place = to;
            mover.moved += move.gait.isForced() ? 0 : squares;
            arena.rewrite(arena.top().withAmount(arena.top().amount() + squares));
            if (move.gait == Gait.TELEPORT || move.gait == Gait.PLACE) {
                Features.removeIf(arena, mover.index, HeldFeature::isGrab);
            } else {
                Dragging.dragAlong(arena, mover, from, move.path.subList(index + 1, move.path.size()), move.gait);
            }
            if (enters(arena, mover)) {
                Triggers.fire(arena, Cues.ENTERED);
            }
            if (!isLast() && Falls.metres(arena, mover, before.place, to, move.gait) == 0) {
                arena.then(new Step(move, to.corner(), index + 1, rest, lowest, Stage.LEAVING));
            }
        }
    }

    public record End(Begin move, Square start) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident incident = arena.top();
            int squares = incident.amount();
            Fighter mover = arena.edit(move.mover);
            mover.lastMove = squares;
            // A Charge or a shift that is stopped takes nothing from the squares of an earlier move, unless so tagged.
            if (incident.isCancelled() && (move.fare.isPaidFor() || incident.isTagged(Cues.HALTED.moment()))) {
                mover.budget = mover.budget.withMovement(0);
                Triggers.announce(arena, Cues.HALTED, Incident.of(mover.index, Scope.NOBODY, ImmutableSet.of()));
            }
            Incident action = incident.depth() == 0 ? Incident.NONE : arena.open.get(incident.depth() - 1);
            if (incident.isCancelled() && !move.gait.isForced() && action.actor() == mover.index) {
                arena.rewrite(action.tagged(Cues.HALTED.moment()));
            }
            if (squares > 0) {
                arena.tell(
                        FightEvents.Moved.class,
                        () -> new FightEvents.Moved(
                                mover.name(), move.gait, trail(squares), move.cause, Secrets.isSecret(arena, mover)));
                Incident moved = incident.isCancelled() ? incident.tagged(Cues.HALTED.moment()) : incident;
                arena.rewrite(moved.cancelled(false).withSquare(start));
                Square last = move.gait.isJump() || squares == 1 ? start : move.path.get(squares - 2);
                int fall = Falls.metres(arena, mover, arena.map.place(last, mover.size()), mover.place, move.gait);
                if (fall > 0) {
                    Landing.land(arena, mover.index, move.forcer, fall);
                } else if (squares < move.path.size() && mover.isInFight() && !Space.fits(arena, mover, mover.place)) {
                    Placing.placeNear(arena, mover.index, lastWithRoom(arena, mover, mover.place.corner()));
                }
                Placing.settle(arena, mover.index);
                Triggers.fire(arena, Cues.MOVED);
            }
        }

        private Square lastWithRoom(Arena arena, Fighter mover, Square from) {
            return Lists.reverse(Lists.asList(start, move.path.toArray(Square[]::new))).stream()
                    .dropWhile(square -> !square.equals(from))
                    .filter(square -> Space.fits(arena, mover, mover.place.at(square)))
                    .findFirst()
                    .orElse(from);
        }

        private ImmutableList<Square> trail(int squares) {
            List<Square> steps =
                    move.gait.isJump() ? List.of(move.path.get(move.path.size() - 1)) : move.path.subList(0, squares);
            return ImmutableList.<Square>builder().add(start).addAll(steps).build();
        }
    }
}
