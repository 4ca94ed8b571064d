package org.tabletoprules.strike.combat.heroes.words;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Placing;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;

/** What only the Shapechanger's forms need. */
public final class ShapechangerWords {
    private ShapechangerWords() {}

    /** The top left squares from which a creature of this size could cover a square. */
    private static Stream<Square> placings(Arena arena, Fighter creature, Square covered, int size) {
        return Space.covering(arena.map, covered, size)
                .filter(place -> Space.fits(arena, creature, place))
                .map(Footprint::corner);
    }

    @Word(id = "has-room-to-grow", doc = "Whether a creature could grow by so many sizes, on or beside its place.")
    public record HasRoomToGrow(
            @Key("who") Who who, @Key("sizes") int sizes) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return arena.map.around(creature.place, 1).stream()
                    .flatMap(square -> placings(arena, creature, square, creature.size() + sizes))
                    .findAny()
                    .isPresent();
        }

        @Override
        public String quality() {
            return "free to grow";
        }
    }

    /**
     * After you have grown or shrunk: asks which squares you fill, of the placings that keep the most of your former
     * place. That had the {@link Who#SPOT} at its top left, and the number at hand as its side.
     */
    @Word(id = "spread-over-spot", doc = "Asks which squares you fill after growing or shrinking.")
    public record SpreadOverSpot() implements AskingEffect {
        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            Square spot = scope.square();
            List<ChoiceOption> options = spot == null || !self.isInFight()
                    ? List.of()
                    : Lists.transform(
                            nearest(arena, self, arena.map.place(spot, Math.max(1, scope.number()))),
                            arena.map::option);
            if (options.size() <= 1) {
                options.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return Seats.choice(arena, "growth", scope.chooser(arena), "which square is now your top left?", options);
        }

        private static List<Square> nearest(Arena arena, Fighter self, Footprint former) {
            Multiset<Square> kept = former.squares().stream()
                    .flatMap(square -> placings(arena, self, square, self.size()))
                    .collect(toImmutableMultiset());
            int most = kept.stream().mapToInt(kept::count).max().orElse(0);
            return kept.elementSet().stream()
                    .filter(corner -> kept.count(corner) == most)
                    .toList();
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Placing.placeNear(arena, scope.self(), Square.parse(picks.get(0)));
        }

        @Override
        public String text() {
            return "pick the squares that you now fill";
        }
    }

    @Word(id = "possible-after-shift", doc = "Whether an effect would be possible after some shift of 1 square.")
    public record PossibleAfterShift(@Key("effect") CombatEffect effect) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            Destination shift = new Destination(
                    self.index,
                    self.index,
                    self.index,
                    Gait.SHIFT,
                    1,
                    Destination.ANYWHERE,
                    null,
                    false,
                    scope.cause());
            return shift.ends(arena).stream().anyMatch(way -> {
                Arena later = new Arena(arena);
                later.edit(self.index).place = self.place.at(way.square());
                return later.isPossible(effect, scope);
            });
        }

        @Override
        public String text() {
            return "a shift would make this possible: " + effect.text();
        }
    }

    @Word(id = "backed-against-obstacle", doc = "Whether an obstacle is right behind a creature, as seen from you.")
    public record BackedAgainstObstacle(@Key("who") Who who) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Footprint from = arena.get(scope.self()).place;
            Square corner = creature.place.square(from.sideAcross(creature.place), from.sideDown(creature.place));
            Footprint behind = arena.map.place(corner, creature.size());
            Fighter blocker = Space.blocker(arena, creature, behind);
            return !Space.isOpen(arena.map, behind) || (blocker != null && blocker.isObject());
        }

        @Override
        public String quality() {
            return "up against an obstacle";
        }
    }
}
