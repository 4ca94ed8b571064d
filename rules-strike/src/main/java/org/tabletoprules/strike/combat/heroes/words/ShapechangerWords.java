package org.tabletoprules.strike.combat.heroes.words;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Arena;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.Fighter;
import org.tabletoprules.strike.combat.engine.Scope;
import org.tabletoprules.strike.combat.engine.Space;
import org.tabletoprules.strike.combat.grid.Footprint;

/** What only the Shapechanger's forms need. */
public final class ShapechangerWords {
    private ShapechangerWords() {}

    /** After you have grown: asks which squares you fill, of those placings that still cover the {@link Who#SPOT}. */
    @Word(id = "spread-over-spot", doc = "Asks which squares you fill after growing.")
    public record SpreadOverSpot() implements AskingEffect {
        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            Square spot = scope.square();
            List<ChoiceOption> options = new ArrayList<>();
            for (int index = 0; spot != null && self.isInFight() && index < self.size() * self.size(); index++) {
                Square corner = spot.plus(-(index % self.size()), -(index / self.size()));
                if (Space.fits(arena, self, Footprint.of(corner, self.size()))) {
                    options.add(arena.map.option(corner));
                }
            }
            if (options.size() <= 1) {
                options.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return arena.choice("growth", scope.chooser(arena), "grow with which square at the top left?", options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Space.placeNear(arena, scope.self(), Square.parse(picks.get(0)));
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
            Square corner =
                    creature.place.corner().plus(from.sideAcross(creature.place), from.sideDown(creature.place));
            Footprint behind = Footprint.of(corner, creature.size());
            Fighter blocker = Space.blocker(arena, creature, behind);
            return !Space.isOpen(arena.map, behind) || (blocker != null && blocker.isObject());
        }

        @Override
        public String quality() {
            return "up against an obstacle";
        }
    }
}
