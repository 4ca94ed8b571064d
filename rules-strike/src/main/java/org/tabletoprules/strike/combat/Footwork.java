package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Moves that leave the mover no choice of route. */
final class Footwork {
    private Footwork() {}

    record SlideStraight(Who who, int columns, int rows, int squares) implements OnEach {
        @Override
        public void affect(Arena arena, Scope scope, Creature mover) {
            int budget = new Destination(
                            mover.index,
                            scope.self(),
                            Gait.SLIDE,
                            squares,
                            Destination.ANYWHERE,
                            null,
                            false,
                            scope.cause())
                    .budget(arena);
            ImmutableList<Square> path = IntStream.rangeClosed(1, budget)
                    .mapToObj(step -> mover.place.corner().plus(step * columns, step * rows))
                    .takeWhile(square -> Room.fits(arena, mover, Footprint.of(square, mover.size())))
                    .collect(toImmutableList());
            if (!path.isEmpty()) {
                arena.then(new Walk.Begin(mover.index, scope.self(), Gait.SLIDE, path, scope.cause()));
            }
        }

        @Override
        public double benefit(Arena arena, Scope scope, Creature mover) {
            return 0;
        }

        @Override
        public String text() {
            return "slide " + who.text() + " " + squares + " straight on";
        }
    }

    record Ripple(Who starters, int columns, int rows, CombatEffect move, Who catchers, CombatEffect caught)
            implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            ImmutableList<Integer> movers = starters.all(arena, scope).stream()
                    .sorted(Comparator.comparingInt(each -> -columns * each.place.column() - rows * each.place.row()))
                    .map(each -> each.index)
                    .collect(toImmutableList());
            arena.then(new Rippling(this, scope, movers, movers, 0));
        }

        /** One for each who is already beside a starter. */
        @Override
        public double worth(Arena arena, Scope scope) {
            List<Creature> first = starters.all(arena, scope);
            return catchers.all(arena, scope).stream()
                    .filter(each -> Iterables.any(first, starter -> starter.distanceTo(each) <= 1))
                    .count();
        }

        @Override
        public String text() {
            return "for " + starters.text() + ", " + move.text() + "; for " + catchers.text() + " then adjacent, "
                    + caught.text() + " and do the same";
        }
    }

    /** Catches those beside the last mover, and moves the next. Each mover's origin is the starter that it stems from. */
    record Rippling(
            Ripple ripple, Scope scope, ImmutableList<Integer> movers, ImmutableList<Integer> origins, int moved)
            implements Frame {
        @Override
        public void run(Arena arena) {
            List<Integer> all = new ArrayList<>(movers);
            List<Integer> from = new ArrayList<>(origins);
            for (Creature other : moved == 0 ? List.<Creature>of() : ripple.catchers.all(arena, scope)) {
                if (!all.contains(other.index) && other.distanceTo(arena.get(movers.get(moved - 1))) <= 1) {
                    all.add(other.index);
                    from.add(origins.get(moved - 1));
                    arena.then(ripple.caught, scope.aimedAt(other.index));
                }
            }
            if (moved < all.size()) {
                arena.then(ripple.move, scope.aimedAt(from.get(moved)).aimedAt(all.get(moved)));
                arena.then(
                        new Rippling(ripple, scope, ImmutableList.copyOf(all), ImmutableList.copyOf(from), moved + 1));
            }
        }
    }

    record CentreOnSpot() implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Square spot = scope.square();
            int half = (arena.get(scope.self()).size() - 1) / 2;
            if (spot != null) {
                Room.placeNear(
                        arena,
                        scope.self(),
                        new Square(Math.max(0, spot.column() - half), Math.max(0, spot.row() - half)));
            }
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "centre yourself on that square";
        }
    }

    record UndoStep() implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Incident move = arena.live(scope);
            Square left = move.square();
            if (left != null && move.actor() != Scope.NOBODY) {
                int length = left.distanceTo(arena.get(move.actor()).place.corner());
                arena.rewrite(
                        move.withAmount(Math.max(0, move.amount() - length)).cancelled(true));
                Room.placeNear(arena, move.actor(), left);
            }
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "the move ends before that step";
        }
    }

    record SteppedFromWithin(int squares, Who of) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Incident move = arena.live(scope);
            Square left = move.square();
            Footprint centre = of.place(arena, scope);
            return left != null
                    && centre != null
                    && move.actor() != Scope.NOBODY
                    && Footprint.of(left, arena.get(move.actor()).size()).distanceTo(centre) <= squares;
        }

        @Override
        public String text() {
            return "the step began within " + squares + " of " + of.one();
        }
    }
}
