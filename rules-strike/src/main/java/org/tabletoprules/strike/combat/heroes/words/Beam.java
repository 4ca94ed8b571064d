package org.tabletoprules.strike.combat.heroes.words;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.grid.Edges;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Refusals;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;

/** Asks for the squares of a beam, and then makes an attack on all who stand in them. */
@Word(id = "beam", doc = "Asks for the squares of a beam, and attacks all who stand in them.")
public record Beam(
        @Key("attack") CombatPower attack,
        @Key("length") int length,
        @Key("widenings") int widenings) implements AskingEffect {
    /** The tag of an attack that is made as a beam. */
    public static final String TAG = "made-as-a-beam";

    private static final ChoiceOption NO_WIDER = ChoiceOption.of("no-wider", "No wider");
    private static final ImmutableMap<String, Square> SIDES = ImmutableMap.of(
            "north", new Square(0, -1), "east", new Square(1, 0), "south", new Square(0, 1), "west", new Square(-1, 0));

    public PowerOrder order(Scope scope) {
        int decider = scope.decider() == Scope.NOBODY ? scope.self() : scope.decider();
        return new PowerOrder(scope.self(), decider, attack, scope.incident().targets(), true);
    }

    @Override
    public Optional<CombatPower> aims() {
        return Optional.of(attack);
    }

    public Fighter user(Arena arena, Scope scope) {
        return requireNonNull(order(scope).user(arena));
    }

    /** The straight beam through a square. */
    public ImmutableSet<Square> through(Fighter user, Square square) {
        Edges edges = user.place.edges();
        Square from = user.place.nearestTo(new Footprint(square.column(), square.row(), 1, edges));
        Square mark = edges.seenFrom(from, square);
        double span = from.distanceTo(mark);
        return IntStream.rangeClosed(1, length)
                .mapToObj(step ->
                        edges.step(from, (int) Math.round((mark.column() - from.column()) * step / span), (int)
                                Math.round((mark.row() - from.row()) * step / span)))
                .collect(toImmutableSet());
    }

    public List<Fighter> caught(Arena arena, Scope scope, Set<Square> squares) {
        List<Fighter> caught = AreaTargets.caught(arena, order(scope), user(arena, scope), null);
        caught.removeIf(target -> Collections.disjoint(squares, target.place.squares()));
        return caught;
    }

    /** The squares of the known enemies that it could catch. */
    public List<Square> marks(Arena arena, Scope scope) {
        Refusal refusal = attack.cue().isPresent()
                ? Usability.whyNotTriggered(arena, arena.get(scope.self()), attack, scope)
                : Usability.whyNot(arena, order(scope));
        if (refusal != null) {
            return List.of();
        }
        Fighter user = user(arena, scope);
        List<Integer> named = order(scope).only();
        return AreaTargets.caught(arena, order(scope), user, null).stream()
                .filter(target -> arena.areEnemies(user, target) && Sight.knows(arena, user, target))
                .filter(target -> named.isEmpty() || named.contains(target.index))
                // A Mob that engulfs the user is marked on its squares all around.
                .flatMap(target -> user.distanceTo(target) > 0
                        ? Stream.of(target.place.nearestTo(user.place))
                        : target.place.squares().stream().filter(square -> user.place.distanceTo(square) == 1))
                .filter(mark -> user.place.distanceTo(mark) <= length)
                .distinct()
                .toList();
    }

    @Override
    public @Nullable Choice ask(Arena arena, Scope scope) {
        List<Square> marks = marks(arena, scope);
        return marks.isEmpty()
                ? null
                : Seats.choice(
                                arena,
                                "beam",
                                scope.chooser(arena),
                                "aim " + attack.name() + " through which square?",
                                Lists.transform(marks, arena.map::option))
                        .withFreeForm("any square, or up to " + length + " squares that lead away from you");
    }

    @Override
    public void answer(Arena arena, Scope scope, List<String> picks) {
        Fighter user = user(arena, scope);
        List<Square> path =
                picks.stream().map(Square::parse).map(arena.map::checked).toList();
        boolean isMark = path.size() == 1 && user.place.distanceTo(path.get(0)) > 0;
        if (!isMark && !leadsAway(user, path)) {
            throw Refusals.of(
                    Refusal.ILLEGAL,
                    "a beam is up to " + length + " squares in a row, each a step farther from " + user.name());
        }
        arena.then(new Widen(this, scope, isMark ? through(user, path.get(0)) : ImmutableSet.copyOf(path), widenings));
    }

    private boolean leadsAway(Fighter user, List<Square> path) {
        return !path.isEmpty()
                && path.size() <= length
                && IntStream.range(0, path.size())
                        .allMatch(step -> user.place.distanceTo(path.get(step)) == step + 1
                                && (step == 0 || user.place.edges().distance(path.get(step), path.get(step - 1)) == 1));
    }

    @Override
    public boolean isPossible(Arena arena, Scope scope) {
        return !marks(arena, scope).isEmpty();
    }

    @Override
    public boolean leadsToAttack() {
        return true;
    }

    @Override
    public String text() {
        return "use " + attack.name() + " on everyone in a beam " + length + " long";
    }

    public record Widen(Beam beam, Scope scope, ImmutableSet<Square> squares, int times) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            if (times > 0) {
                List<ChoiceOption> options = Lists.newArrayList(NO_WIDER);
                SIDES.keySet().forEach(side -> options.add(ChoiceOption.of(side, "To the " + side)));
                return Seats.choice(arena, "widen", scope.chooser(arena), "widen the beam?", options);
            }
            List<Integer> targets = Lists.transform(beam.caught(arena, scope, squares), target -> target.index);
            arena.then(new PowerUse.Begin(
                    beam.order(scope), beam.user(arena, scope).index, ImmutableList.copyOf(targets), null, squares));
            return null;
        }

        public ImmutableSet<Square> widened(Arena arena, String side) {
            Square step = SIDES.getOrDefault(side, new Square(0, 0));
            return Stream.concat(
                            squares.stream(),
                            squares.stream().map(at -> arena.map.edges().step(at, step.column(), step.row())))
                    .collect(toImmutableSet());
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            String side = picks.get(0);
            arena.then(new Widen(beam, scope, widened(arena, side), side.equals(NO_WIDER.id()) ? 0 : times - 1));
        }
    }
}
