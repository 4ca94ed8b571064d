package org.tabletoprules.strike.combat.heroes.words;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.Placing;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;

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

    /** After you have grown: asks which squares you fill, of those placings that still cover the {@link Who#SPOT}. */
    @Word(id = "spread-over-spot", doc = "Asks which squares you fill after growing.")
    public record SpreadOverSpot() implements AskingEffect {
        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            Square spot = scope.square();
            List<ChoiceOption> options = spot == null || !self.isInFight()
                    ? List.of()
                    : placings(arena, self, spot, self.size())
                            .map(arena.map::option)
                            .toList();
            if (options.size() <= 1) {
                options.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return arena.choice("growth", scope.chooser(arena), "grow with which square at the top left?", options);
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
