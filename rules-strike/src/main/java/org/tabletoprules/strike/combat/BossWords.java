package org.tabletoprules.strike.combat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;

/** Words for huge creatures, and for those who work by rules of their own. */
final class BossWords {

    private BossWords() {}

    record AfterDefenses() implements Amount.Gauge {
        @Override
        public int of(Arena arena, Scope scope) {
            Incident blow = arena.live(scope);
            return blow.target() == Scope.NOBODY ? 0 : Harm.afterDefences(arena, blow);
        }

        @Override
        public String text() {
            return "the damage that gets through";
        }
    }

    record OddRound() implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.round % 2 == 1;
        }

        @Override
        public String text() {
            return "the round is odd";
        }
    }

    record OnCount(int count) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.cursor >= 0
                    && arena.cursor < arena.order.size()
                    && arena.order.get(arena.cursor).count() == count;
        }

        @Override
        public String text() {
            return "the Initiative count is " + count;
        }
    }

    record BehindWall(Who who) implements Conditions.About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Creature self = arena.get(scope.self());
            return Sight.line(arena, self, self.place, creature.place, creature) != Sightline.CLEAR
                    || (Cover.ofTerrain(arena.map, self.place, creature.place) != Sightline.CLEAR
                            && arena.map.around(creature.place, 1).stream()
                                    .anyMatch(square -> arena.map.terrainAt(square) == Terrain.FULL_COVER
                                            && self.place.distanceTo(square) < self.distanceTo(creature)));
        }

        @Override
        public String quality() {
            return "behind Full Cover";
        }
    }

    record LoseTrait(String label) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Holding.removeIf(
                    arena, scope.self(), held -> held.feature().labels().contains(label));
            arena.then(new Durations.Sweep());
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return -2;
        }

        @Override
        public String text() {
            return "lose " + label.replace('-', ' ');
        }
    }

    record Demolish(int within) implements Asker {
        private List<Square> squares(Arena arena, Scope scope) {
            return arena.map.around(arena.get(scope.self()).place, within).stream()
                    .filter(square ->
                            isCover(arena, square) || objectOn(arena, square).isPresent())
                    .toList();
        }

        private static boolean isCover(Arena arena, Square square) {
            Terrain terrain = arena.map.terrainAt(square);
            return terrain == Terrain.LOW_COVER || terrain == Terrain.FULL_COVER;
        }

        private static Optional<Creature> objectOn(Arena arena, Square square) {
            return arena.creatures.stream()
                    .filter(each -> each.isObject()
                            && each.isInFight()
                            && each.place.distanceTo(square) == 0
                            && !arena.is(each, CombatStats.UNTARGETABLE))
                    .findFirst();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !squares(arena, scope).isEmpty();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<Square> squares = squares(arena, scope);
            return squares.isEmpty()
                    ? null
                    : arena.choice(
                            "square",
                            scope.chooser(arena),
                            "destroy what?",
                            Lists.transform(squares, arena.map::option));
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Square square = Square.parse(picks.get(0));
            objectOn(arena, square)
                    .ifPresentOrElse(
                            object -> arena.then(HealthEffects.takeOut(Who.TARGET), scope.aimedAt(object.index)),
                            () -> AreaEffects.change(arena, List.of(square), Terrain.OPEN, scope.cause()));
        }

        /** Best where it shelters an enemy. */
        @Override
        public double worth(Arena arena, Scope scope, String option) {
            Square square = Square.parse(option);
            return Who.ENEMIES.all(arena, scope).stream()
                    .filter(enemy ->
                            enemy.place.distanceTo(square) <= 1 && Sight.knows(arena, arena.get(scope.self()), enemy))
                    .count();
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return isPossible(arena, scope) ? 0.5 : 0;
        }

        @Override
        public String text() {
            return "destroy one piece of cover or one object within " + within;
        }
    }

    record EndFight() implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.stack.clear();
            arena.open.clear();
            arena.then(new Victory.Finish());
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "the fight ends";
        }
    }
}
