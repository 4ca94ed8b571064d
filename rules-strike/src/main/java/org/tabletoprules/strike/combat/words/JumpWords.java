package org.tabletoprules.strike.combat.words;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Placing;
import org.tabletoprules.strike.combat.engine.StepInterrupts;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.MoveCosts;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.text.Grammar;

/** Leaps over whatever lies between, as in low gravity. */
public final class JumpWords {
    /** The tag of a zone whose squares are linked by jumps. */
    public static final String AREA = "jump-area";

    private JumpWords() {}

    @Word(id = "jump", doc = "Asks for a free square, anywhere or in the zone that you stand in, and lands you there.")
    public record Jump(
            @Key(value = "area", names = "label") Optional<String> area,
            @Key(value = "takeOff", orElse = "nothing") CombatEffect takeOff)
            implements AskingEffect {
        public List<Square> landings(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            if (!Abilities.canMove(arena, self)
                    || arena.is(self, CombatStats.PRONE)
                    || arena.is(self, CombatStats.GRABBED)
                    || !links(arena, self.place)) {
                return List.of();
            }
            int room = Seclusion.roomAt(arena, self.place.row());
            return arena.map.around(self.place, Targeting.ANY_DISTANCE).stream()
                    .filter(square -> Seclusion.roomAt(arena, square.row()) == room
                            && links(arena, self.place.at(square))
                            && !MoveCosts.isBarred(arena, self, self.place.at(square))
                            && !MoveCosts.isRepelled(arena, self, self.place.at(square))
                            && Space.isVacant(arena, self, self.place.at(square)))
                    .toList();
        }

        private boolean links(Arena arena, Footprint place) {
            return area.isEmpty() || arena.zones.stream().anyMatch(zone -> isArea(zone) && zone.overlaps(place));
        }

        private boolean isArea(Zone zone) {
            return area.equals(Optional.of(zone.held().feature().id()));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !landings(arena, scope).isEmpty();
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (isPossible(arena, scope)) {
                arena.begin(leaving(arena.get(scope.self())));
                Triggers.fire(arena, Cues.LEAVING);
                arena.then(new TakeOff(this, scope));
            }
        }

        private static Incident leaving(Fighter jumper) {
            return Incident.of(jumper.index, Scope.NOBODY, ImmutableSet.of(Tags.WILLING))
                    .withSquare(jumper.place.corner());
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<Square> landings = landings(arena, scope);
            return landings.isEmpty() || arena.isLost(scope.self())
                    ? null
                    : Seats.choice(
                            arena,
                            "square",
                            scope.chooser(arena),
                            "jump where?",
                            Lists.transform(landings, arena.map::option));
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Incident move = leaving(arena.get(scope.self()));
            Square to = Square.parse(picks.get(0));
            arena.then(new StepInterrupts.Approach(move, ImmutableMap.of(scope.self(), to)));
            arena.then(new Land(move, to));
        }

        @Override
        public String text() {
            return (takeOff.isNothing() ? "" : takeOff.text() + ", then ") + "you jump to any free square"
                    + area.map(id -> " of " + Grammar.title(id)).orElse("");
        }
    }

    record Land(Incident move, Square to) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter jumper = arena.get(move.actor());
            if (jumper.isInFight()) {
                int squares = arena.map.edges().distance(jumper.place.corner(), to);
                arena.edit(jumper.index).moved += squares;
                Placing.placeNear(arena, jumper.index, to);
                Triggers.announce(arena, Cues.ENTERED, move);
                Triggers.announce(arena, Cues.MOVED, move.withAmount(squares));
            }
        }
    }

    /** What answers a jump as it begins may stop it, before it grants any Opportunity. */
    record TakeOff(Jump jump, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident move = arena.top();
            if (!move.isCancelled() && arena.get(move.actor()).place.corner().equals(move.square())) {
                // The Opportunities are for moving, so they come while the move is open.
                arena.then(jump.takeOff(), Scope.of(scope.self(), scope.target(), move, scope.cause()));
                arena.then(new Frame.Close());
                arena.then(new AskingEffect.Asking(jump, scope));
            } else {
                arena.close();
            }
        }
    }
}
