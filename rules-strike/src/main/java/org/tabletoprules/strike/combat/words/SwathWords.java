package org.tabletoprules.strike.combat.words;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AreaTrim;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.Voice;

/** Rectangular areas that lie against their maker, such as a dragon's breath. */
public final class SwathWords {
    private SwathWords() {}

    @Word(id = "swath", doc = "Uses a power on everyone in a rectangle adjacent to you.")
    public record Swath(
            @Key("width") int width,
            @Key("length") int length,
            @Key("power") CombatPower power) implements AskingEffect {
        /** The corners may be off the map. */
        public record Placing(Square first, Square last, List<Fighter> caught) {
            Stream<Square> squaresOf(Arena arena, Fighter user, Fighter creature) {
                return creature.place.squares().stream()
                        .filter(square -> overlaps(first, last, user.place.seen(arena.map.place(square, 1))));
            }

            /** Those who would take double if it covered more of them. */
            List<Fighter> clipped(Arena arena, Fighter user) {
                return caught.stream()
                        .filter(each -> arena.mayHave(each, CombatStats.TAKES_DOUBLE)
                                && squaresOf(arena, user, each).count() == 1)
                        .toList();
            }
        }

        /** By the corners of the rectangle. Of rectangles that catch the same known creatures in the same way, one is enough. */
        public Map<String, Placing> placings(Arena arena, Scope scope) {
            Fighter user = arena.get(scope.self());
            List<Fighter> near = power.isRolled()
                    ? AreaTargets.caught(arena, PowerOrder.free(user.index, power), user, null)
                    : Selector.of(Who.OTHERS).allWithObjects(arena, scope).stream()
                            .filter(each -> Targets.isOpenTo(arena, power, user, each))
                            .toList();
            Map<String, Placing> found = new LinkedHashMap<>();
            Set<List<List<Fighter>>> results = new HashSet<>();
            for (Square span : List.of(new Square(length, width), new Square(width, length))) {
                for (int row = user.place.row() - span.row(); row <= user.place.row() + user.size(); row++) {
                    for (int column = user.place.column() - span.column();
                            column <= user.place.column() + user.size();
                            column++) {
                        Square first = new Square(column, row);
                        Square last = first.plus(span.column() - 1, span.row() - 1);
                        List<Fighter> caught = near.stream()
                                .filter(each -> overlaps(first, last, user.place.seen(each.place)))
                                .toList();
                        Placing known = new Placing(first, last, known(arena, user, caught));
                        if (!overlaps(first, last, user.place)
                                && known.caught.stream().anyMatch(each -> arena.areEnemies(user, each))
                                && results.add(List.of(known.caught, known.clipped(arena, user)))) {
                            found.put(
                                    onMap(arena, user, first) + "-" + onMap(arena, user, last),
                                    new Placing(first, last, caught));
                        }
                    }
                }
            }
            return found;
        }

        /** A corner as players name it: round a joined edge, or else cut off by the edge. */
        private static Square onMap(Arena arena, Fighter user, Square corner) {
            Square square = user.place.square(corner.column() - user.place.column(), corner.row() - user.place.row());
            return new Square(
                    Ints.constrainToRange(square.column(), 0, arena.map.width() - 1),
                    Ints.constrainToRange(square.row(), 0, arena.map.height() - 1));
        }

        private static List<Fighter> known(Arena arena, Fighter user, List<Fighter> caught) {
            return caught.stream()
                    .filter(each -> Sight.knows(arena, user, each))
                    .toList();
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
        public boolean leadsToAttack() {
            return true;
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
            return Seats.choice(arena, "swath", scope.chooser(arena), "aim " + power.name() + " where?", options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Placing placing = requireNonNull(placings(arena, scope).get(picks.get(0)));
            Fighter user = arena.get(scope.self());
            PowerOrder order = PowerOrder.free(user.index, power);
            List<Square> corners = Destination.parse(List.of(picks.get(0).replace('-', ' ')));
            List<Fighter> beside = arena.all(Who.OTHERS, scope).stream()
                    .filter(each ->
                            overlaps(corners.get(0).plus(-1, -1), corners.get(1).plus(1, 1), each.place)
                                    && AreaTargets.isReached(arena, order, user, each, null))
                    .toList();
            ImmutableSet<Square> covered = placing.caught.stream()
                    .flatMap(each -> placing.squaresOf(arena, user, each))
                    .collect(toImmutableSet());
            PowerUse.Begin use = new PowerUse.Begin(order, user.index, Roster.indexesOf(placing.caught), null, covered);
            arena.then(PowerKeys.of(power).isAttack ? new AreaTrim(use, true, Roster.indexesOf(beside)) : use);
        }

        @Override
        public String text() {
            String area = " each creature in a " + width + "x" + length + " area adjacent to you";
            return (power.isRolled()
                            ? "attack" + area + ", for " + power.damage().getAsInt() + " damage. Effect: "
                            : "for" + area + ": ")
                    + (power.isRolled() ? power.effect().text() : Grammar.aimedAt(Voice.IT, power.effect()));
        }
    }
}
