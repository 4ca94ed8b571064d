package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;

/** Rectangular areas that lie against their maker, such as a dragon's breath. */
final class Swaths {
    private Swaths() {}

    record Swath(int width, int length, CombatPower power) implements Asker {
        /** Those caught, by the corners of the rectangle. Of rectangles that catch the same creatures, one is enough. */
        private Map<String, List<Creature>> placings(Arena arena, Scope scope) {
            Creature user = arena.get(scope.self());
            List<Creature> near = power.isRolled()
                    ? Aims.caught(arena, Order.free(user.index, power), user, null)
                    : Who.OTHERS.all(arena, scope);
            Map<String, List<Creature>> found = new LinkedHashMap<>();
            for (Square span : List.of(new Square(length, width), new Square(width, length))) {
                for (int row = user.place.row() - span.row(); row <= user.place.row() + user.size(); row++) {
                    for (int column = user.place.column() - span.column();
                            column <= user.place.column() + user.size();
                            column++) {
                        Square first = new Square(Math.max(0, column), Math.max(0, row));
                        Square last = new Square(
                                Math.min(arena.map.width(), column + span.column()) - 1,
                                Math.min(arena.map.height(), row + span.row()) - 1);
                        List<Creature> caught = near.stream()
                                .filter(each -> overlaps(first, last, each.place))
                                .toList();
                        if (!overlaps(first, last, user.place)
                                && known(arena, user, caught).anyMatch(each -> arena.areEnemies(user, each))
                                && !found.containsValue(caught)) {
                            found.put(first + "-" + last, caught);
                        }
                    }
                }
            }
            return found;
        }

        private static Stream<Creature> known(Arena arena, Creature user, List<Creature> caught) {
            return caught.stream().filter(each -> Sight.knows(arena, user, each));
        }

        private static boolean overlaps(Square first, Square last, Footprint place) {
            return place.column() <= last.column()
                    && place.column() + place.size() > first.column()
                    && place.row() <= last.row()
                    && place.row() + place.size() > first.row();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !placings(arena, scope).isEmpty();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<ChoiceOption> options = placings(arena, scope).keySet().stream()
                    .map(corners -> ChoiceOption.of(corners, corners.replace("-", " to ")))
                    .toList();
            if (options.size() <= 1) {
                options.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return arena.choice("swath", scope.chooser(arena), "aim " + power.name() + " where?", options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            List<Creature> caught = requireNonNull(placings(arena, scope).get(picks.get(0)));
            arena.then(new PowerUse.Begin(
                    Order.free(scope.self(), power),
                    scope.self(),
                    ImmutableList.copyOf(Lists.transform(caught, each -> each.index)),
                    null));
        }

        private double worthOf(Arena arena, Scope scope, List<Creature> caught) {
            Creature user = arena.get(scope.self());
            return known(arena, user, caught)
                    .mapToDouble(
                            target -> Appraisal.ofUse(arena, Order.free(user.index, power), user, target, null, false))
                    .sum();
        }

        @Override
        public double worth(Arena arena, Scope scope, String option) {
            return worthOf(arena, scope, requireNonNull(placings(arena, scope).get(option)));
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return placings(arena, scope).values().stream()
                    .mapToDouble(caught -> worthOf(arena, scope, caught))
                    .max()
                    .orElse(0);
        }

        @Override
        public String text() {
            return "on everyone in a " + width + "x" + length + " area adjacent to you, "
                    + (power.isRolled() ? "attack for " + power.damage().getAsInt() + " damage, with the Effect: " : "")
                    + power.effect().text();
        }
    }
}
