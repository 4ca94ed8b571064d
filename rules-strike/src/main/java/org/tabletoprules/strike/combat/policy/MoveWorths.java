package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords;
import org.tabletoprules.strike.combat.heroes.words.FeatWords;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords;
import org.tabletoprules.strike.combat.heroes.words.NecromancerWords;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.CompanionWords;
import org.tabletoprules.strike.combat.words.DragWords;
import org.tabletoprules.strike.combat.words.JumpWords;
import org.tabletoprules.strike.combat.words.TravelWords;

/** What moves are worth. {@link Positioning} scores the squares. */
final class MoveWorths {
    /** A companion's move also puts its master's attacks in reach, which its own weighing leaves out. */
    private static final double FOR_THE_MASTER = 2;

    /** Out of its turn, a creature holds its place unless another is clearly better. */
    private static final double RESTLESSNESS = 1;

    private MoveWorths() {}

    static void addTo(Valuations table) {
        table.answer(
                Destination.class,
                (move, arena, square) -> square.equals(Destination.STAY.id())
                        ? 0
                        : Positioning.worth(
                                arena, move, requireNonNull(move.routes(arena).to(Square.parse(square)))));
        table.each(TravelWords.Travel.class, MoveWorths::ofTravel);
        table.each(
                TravelWords.GainMovement.class,
                (gain, arena, scope, mover) -> isTheWholeMove(scope, mover)
                        ? Positioning.ofMove(arena, gain.question(arena, scope, mover))
                        : 0.5);
        table.each(
                TravelWords.PutBack.class,
                (word, arena, scope, mover) -> Positioning.ofSetback(arena, mover, requireNonNull(scope.square())));
        table.each(CompanionWords.CommandToMove.class, MoveWorths::ofCommand);
        table.effect(
                FeatWords.SpendSavedMovement.class,
                (spend, arena, scope) ->
                        Positioning.ofMove(arena, spend.question(arena, arena.get(scope.self()))) - RESTLESSNESS);
        table.effect(
                JumpWords.Jump.class,
                (jump, arena, scope) -> Worth.of(jump.takeOff(), arena, scope)
                        + Worth.best(
                                jump.landings(arena, scope),
                                square -> Positioning.ofJump(arena, arena.get(scope.self()), square)));
        table.option(
                JumpWords.Jump.class,
                (jump, arena, scope, square) ->
                        Positioning.ofJump(arena, arena.get(scope.self()), Square.parse(square)));
        table.fixed(TravelWords.CrossCliff.class, 0);
        table.option(
                TravelWords.CrossCliff.class,
                (climb, arena, scope, square) ->
                        Positioning.ofJump(arena, arena.get(scope.self()), Square.parse(square)));
        table.effect(MonsterWords.Ripple.class, MoveWorths::ofRipple);
        table.fixed(ShapechangerWords.SpreadOverSpot.class, 0);
        table.option(ShapechangerWords.SpreadOverSpot.class, (word, arena, scope, corner) -> {
            Footprint target = arena.placeOf(Who.TARGET, scope);
            return target == null
                    ? 0
                    : -target.distanceTo(arena.map.place(
                            Square.parse(corner), arena.get(scope.self()).size()));
        });
        table.fixed(TravelWords.SwapPlaces.class, 0);
        table.fixed(BlasterWords.MoveOn.class, 0);
        table.fixed(MagicianWords.MoveAdjacent.class, 0);
        table.fixed(DragWords.DragRoll.class, 0);
        table.fixed(FeatWords.SaveMovement.class, 0);
        table.fixed(FeatWords.GainInstead.class, 0);
        table.fixed(MonsterWords.SlideStraight.class, 0);
        table.fixed(MonsterWords.CentreOnSpot.class, 0);
        table.fixed(MonsterWords.ShrugOff.class, 0);
        table.fixed(MonsterWords.DivertDamage.class, 0);
        table.fixed(DuelistWords.EnterSeclusion.class, 0);
        table.fixed(DuelistWords.LeaveSeclusion.class, 0);
        table.fixed(NecromancerWords.KeepToCourse.class, 0);
    }

    private static double ofTravel(TravelWords.Travel travel, Arena arena, Scope scope, Fighter mover) {
        if (isTheWholeMove(scope, mover) && !travel.gait().isForced()) {
            return Positioning.ofMove(arena, travel.question(arena, scope, mover));
        }
        if (travel.gait() == Gait.CHARGE) {
            return Positioning.ofCharge(arena, travel.question(arena, scope, mover));
        }
        boolean isImposed = Worth.regard(arena, scope.self(), mover) < 0;
        return (isImposed ? -1.35 : 0.5) * Math.min(1.2, 0.25 * arena.valueOf(travel.squares(), scope));
    }

    /** Whether moving is the point of the power at hand, so that it pays to look for the best square. */
    private static boolean isTheWholeMove(Scope scope, Fighter mover) {
        CombatPower power = scope.incident().power();
        return power != null
                && power.targeting().isSelf()
                && power.action() != ActionKind.ATTACK
                && mover.index == scope.self();
    }

    private static double ofCommand(CompanionWords.CommandToMove word, Arena arena, Scope scope, Fighter mover) {
        List<PowerOrder> moves = CompanionWords.CommandToMove.grant(mover).orders(arena);
        return FOR_THE_MASTER * Math.max(0, Worth.best(moves, order -> Worth.ofBestUse(arena, order)));
    }

    /** One for each who is already beside a starter. */
    private static double ofRipple(MonsterWords.Ripple ripple, Arena arena, Scope scope) {
        List<Fighter> first = arena.all(ripple.starters(), scope);
        return arena.all(ripple.catchers(), scope).stream()
                .filter(each -> Iterables.any(first, starter -> starter.distanceTo(each) <= 1))
                .count();
    }
}
