package org.tabletoprules.strike.combat.heroes.words;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;

/** The Bombardier's move that drops bombs on the way. */
public final class BombingRun {
    private BombingRun() {}

    @Word(id = "move-and-drop", doc = "Moves you, and runs an effect on squares along the way.")
    public record MoveAndDrop(
            @Key("squares") int squares, @Key("effect") CombatEffect effect) implements Effect {
        public MoveAndDrop {
            Require.within("the squares to pick", squares, 1, 99);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            Destination move = Destination.walk(self.index, Abilities.speed(arena, self), false, scope.cause());
            arena.then(new Run(this, move, scope));
        }

        @Override
        public String text() {
            return "move up to your speed, and choose " + Wording.counted(squares, "square")
                    + " in reach along the way. for each, " + effect.text();
        }
    }

    /** The question of a move, which remembers the route taken. */
    public record Run(MoveAndDrop drop, Destination move, Scope scope) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Choice choice = move.ask(arena);
            if (choice == null) {
                answer(arena, List.of(Destination.STAY.id()));
            }
            return choice;
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            ImmutableList.Builder<Square> trail = ImmutableList.builder();
            trail.add(arena.get(scope.self()).place.corner());
            if (!picks.equals(List.of(Destination.STAY.id()))) {
                trail.addAll(move.routes(arena).path(move.way(arena, Destination.parse(picks))));
                move.answer(arena, picks);
            }
            arena.then(new Drop(drop, trail.build(), arena.get(scope.self()).moved, drop.squares, scope));
        }
    }

    public record Drop(MoveAndDrop drop, ImmutableList<Square> trail, int movedBefore, int left, Scope scope)
            implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Fighter self = arena.get(scope.self());
            // A move that was cut short passed only some of its squares.
            List<ChoiceOption> options = trail.stream()
                    .limit(1L + Math.max(0, self.moved - movedBefore))
                    .flatMap(square ->
                            arena
                                    .map
                                    .around(arena.map.place(square, self.size()), Abilities.reach(arena, self))
                                    .stream())
                    .distinct()
                    .filter(square -> arena.map.terrainAt(square) != Terrain.FULL_COVER)
                    .map(arena.map::option)
                    .toList();
            return self.isOnMap()
                    ? Seats.choice(arena, "square", scope.chooser(arena), "drop one where?", options)
                    : null;
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            arena.then(drop.effect, scope.at(Square.parse(picks.get(0))));
            if (left > 1) {
                arena.then(new Drop(drop, trail, movedBefore, left - 1, scope));
            }
        }
    }
}
