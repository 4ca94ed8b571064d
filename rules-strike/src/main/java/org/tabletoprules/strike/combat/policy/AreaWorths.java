package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.heroes.words.Beam;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Auras;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.AreaWords;
import org.tabletoprules.strike.combat.words.SummonWords;
import org.tabletoprules.strike.combat.words.SwathWords;

/** What zones, terrain and attacks over an area are worth. */
final class AreaWorths {
    private AreaWorths() {}

    static void addTo(Valuations table) {
        table.effect(AreaWords.MakeZone.class, AreaWorths::ofZone);
        table.fixed(AreaWords.ChangeTerrain.class, 0);
        table.effect(AreaWords.PickSquare.class, AreaWorths::ofBestSquare);
        table.option(
                AreaWords.PickSquare.class,
                (pick, arena, scope, square) -> Worth.of(pick.effect(), arena, scope.at(Square.parse(square))));
        table.effect(AreaWords.Demolish.class, (word, arena, scope) -> word.isPossible(arena, scope) ? 0.5 : 0);
        table.option(
                AreaWords.Demolish.class,
                (word, arena, scope, square) ->
                        enemiesBeside(arena, scope, Square.parse(square)).count());
        table.effect(
                SummonWords.BuildWall.class,
                (wall, arena, scope) -> arena.get(scope.self()).isBloodied() ? 1.5 : 0);
        table.option(SummonWords.BuildWall.class, AreaWorths::ofWall);
        table.effect(
                SwathWords.Swath.class,
                (swath, arena, scope) -> Worth.best(
                        swath.placings(arena, scope).values(),
                        placing -> ofSwath(swath, arena, scope, placing.caught())));
        table.option(
                SwathWords.Swath.class,
                (swath, arena, scope, corners) -> ofSwath(
                        swath,
                        arena,
                        scope,
                        requireNonNull(swath.placings(arena, scope).get(corners))
                                .caught()));
        table.effect(
                Beam.class,
                (beam, arena, scope) -> Worth.best(beam.marks(arena, scope), mark -> ofBeam(beam, arena, scope, mark)));
        table.option(Beam.class, (beam, arena, scope, mark) -> ofBeam(beam, arena, scope, Square.parse(mark)));
        table.answer(
                Beam.Widen.class,
                (widen, arena, side) -> ofBeam(widen.beam(), arena, widen.scope(), widen.widened(arena, side)));
    }

    private static double ofZone(AreaWords.MakeZone zone, Arena arena, Scope scope) {
        Footprint place = arena.placeOf(zone.centre(), scope);
        if (place == null) {
            return 0;
        }
        double turns = Math.min(1.5, FeatureWorth.likelyTurns(zone.lasting()));
        double total = 0;
        for (Fighter creature : arena.all(zone.affects(), scope)) {
            if (Sight.knows(arena, arena.get(scope.self()), creature)
                    && Areas.covers(zone.shape(), place.corner(), creature.place)
                    && !Auras.has(arena, creature, zone.feature().id(), null)) {
                double benefit =
                        FeatureWorth.of(HeldFeature.given(zone.feature(), zone.lasting(), scope), arena, creature);
                total += Worth.regard(arena, scope.self(), creature) * benefit * turns * 0.7;
            }
        }
        return total;
    }

    /** A guess, from the nearest square to each creature. */
    private static double ofBestSquare(AreaWords.PickSquare pick, Arena arena, Scope scope) {
        Footprint centre = arena.placeOf(pick.of(), scope);
        double best = 0;
        for (Fighter creature : arena.creatures) {
            if (centre != null && creature.isInFight() && centre.distanceTo(creature.place) <= pick.within()) {
                best = Math.max(best, Worth.of(pick.effect(), arena, scope.at(creature.place.nearestTo(centre))));
            }
        }
        return best;
    }

    private static Stream<Fighter> enemiesBeside(Arena arena, Scope scope, Square square) {
        return arena.all(Who.ENEMIES, scope).stream()
                .filter(enemy ->
                        enemy.place.distanceTo(square) <= 1 && Sight.knows(arena, arena.get(scope.self()), enemy));
    }

    /** Best beside the enemy, on the side that faces you. */
    private static double ofWall(SummonWords.BuildWall wall, Arena arena, Scope scope, String option) {
        if (option.equals(SummonWords.BuildWall.STOP.id())) {
            return 0;
        }
        Square square = Square.parse(option);
        Fighter self = arena.get(scope.self());
        return enemiesBeside(arena, scope, square)
                .filter(enemy -> self.place.distanceTo(square) < self.distanceTo(enemy))
                .count();
    }

    private static double ofSwath(SwathWords.Swath swath, Arena arena, Scope scope, List<Fighter> caught) {
        return Worth.onKnown(arena, PowerOrder.free(scope.self(), swath.power()), arena.get(scope.self()), caught);
    }

    private static double ofBeam(Beam beam, Arena arena, Scope scope, Square mark) {
        return ofBeam(beam, arena, scope, beam.through(beam.user(arena, scope), mark));
    }

    private static double ofBeam(Beam beam, Arena arena, Scope scope, Set<Square> squares) {
        return Worth.onKnown(arena, beam.order(scope), beam.user(arena, scope), beam.caught(arena, scope, squares));
    }
}
