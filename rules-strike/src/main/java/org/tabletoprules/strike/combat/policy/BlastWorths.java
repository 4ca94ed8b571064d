package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.BlastEffects;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.heroes.words.BombingRun;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Auras;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.BlastWords;
import org.tabletoprules.strike.combat.words.MineWords;

/** What bombs and mines are worth. */
final class BlastWorths {
    private BlastWorths() {}

    static void addTo(Valuations table) {
        table.effect(BlastWords.FixedBlast.class, (blast, arena, scope) -> {
            Footprint place = arena.placeOf(blast.centre(), scope);
            return place == null ? 0 : gain(arena, scope, blast.payload(), blast.shape(), place.corner());
        });
        table.effect(BlastWords.ShapeBlast.class, BlastWorths::ofAnyShape);
        table.option(BlastWords.ShapeBlast.class, (blast, arena, scope, id) -> {
            AreaShape shape = blast.shape(id);
            return Worth.best(
                    blast.centres(arena, scope, shape), centre -> gain(arena, scope, blast.payload(), shape, centre));
        });
        table.answer(
                BlastWords.Centring.class,
                (asked, arena, centre) ->
                        gain(arena, asked.scope(), asked.blast().payload(), asked.shape(), Square.parse(centre)));
        table.answer(
                BlastWords.Combining.class,
                (asked, arena, shape) ->
                        gain(arena, asked.scope(), asked.blast().payload(), asked.with(shape), asked.centre()));
        table.effect(MineWords.PlantMine.class, BlastWorths::ofPlanting);
        table.effect(
                MineWords.SetOffMines.class,
                (mines, arena, scope) ->
                        Worth.best(mines.ready(arena, scope).values(), mine -> ofMine(arena, scope, mine)));
        table.option(
                MineWords.SetOffMines.class,
                (mines, arena, scope, id) -> ofMine(
                        arena, scope, requireNonNull(mines.ready(arena, scope).get(id))));
        table.effect(BombingRun.MoveAndDrop.class, BlastWorths::ofDrops);
        table.answer(BombingRun.Run.class, BlastWorths::ofRun);
        table.answer(
                BombingRun.Drop.class,
                (asked, arena, square) ->
                        Worth.of(asked.drop().effect(), arena, asked.scope().at(Square.parse(square))));
    }

    /** What the maker's side gains if the zone covers a creature. */
    private static double gain(Arena arena, Scope scope, BlastEffects.Payload payload, Fighter creature) {
        if (!creature.isInFight() || creature.isObject() || !Sight.knows(arena, arena.get(scope.self()), creature)) {
            return 0;
        }
        double fresh = !arena.zones.isEmpty()
                        && Auras.has(arena, creature, payload.feature().id(), null)
                ? 0.2
                : 1;
        int regard = Worth.regard(arena, scope.self(), creature);
        double care = regard < 0 || payload.tenthsWorth() > 0 ? 1 : Worth.isInDanger(creature) ? 4 : 1.5;
        return fresh * care * regard * payload.tenthsWorth() / 10.0;
    }

    private static double gain(Arena arena, Scope scope, BlastEffects.Payload payload, AreaShape shape, Square centre) {
        double total = 0;
        for (Fighter creature : arena.creatures) {
            total += Areas.covers(shape, centre, creature.place) ? gain(arena, scope, payload, creature) : 0;
        }
        return total;
    }

    /** A guess from distances alone, since it is asked often: placing catches most foes and spares most friends. */
    private static double ofAnyShape(BlastWords.ShapeBlast blast, Arena arena, Scope scope) {
        Footprint place = arena.placeOf(blast.including(), scope);
        if (place == null) {
            return 0;
        }
        double total = 0;
        for (Fighter creature : arena.creatures) {
            int distance = place.distanceTo(creature.place);
            double gain = distance <= 2 ? gain(arena, scope, blast.payload(), creature) : 0;
            total += gain * (distance == 0 ? 1 : gain > 0 ? 0.9 - 0.1 * distance : distance == 1 ? 0.2 : 0);
        }
        return total;
    }

    /** Its victims may have moved on, and mines side by side catch the same ones. */
    private static double ofPlanting(MineWords.PlantMine plant, Arena arena, Scope scope) {
        Square square = scope.square();
        return square == null
                ? 0
                : Worth.of(plant.mine().expiry(), arena, scope)
                        * (MineWords.isNear(arena, scope, arena.map.place(square, 1), 2) ? 0.2 : 0.6);
    }

    private static double ofMine(Arena arena, Scope scope, HeldFeature mine) {
        return Worth.of(mine.feature().expiry(), arena, mine.scope(scope.self(), Incident.NONE)) - 0.3;
    }

    /** As if the drops fell beside the enemies that the move could pass. */
    private static double ofDrops(BombingRun.MoveAndDrop drop, Arena arena, Scope scope) {
        Fighter self = arena.get(scope.self());
        int farthest = 2 + (Abilities.canMove(arena, self) ? Abilities.speed(arena, self) : 0);
        return arena.creatures.stream()
                .filter(other -> other.isUp() && other.distanceTo(self) <= farthest)
                .map(other -> Math.max(0, Worth.of(drop.effect(), arena, scope.at(other.place.corner()))))
                .sorted(Comparator.reverseOrder())
                .limit(drop.squares())
                .reduce(0.0, Double::sum);
    }

    private static double ofRun(BombingRun.Run run, Arena arena, String option) {
        Square end = option.equals(Destination.STAY.id())
                ? arena.get(run.scope().self()).place.corner()
                : Square.parse(option);
        return Valuations.ALL.of(run.move(), arena, option)
                + run.drop().squares()
                        * Worth.of(run.drop().effect(), arena, run.scope().at(end));
    }
}
