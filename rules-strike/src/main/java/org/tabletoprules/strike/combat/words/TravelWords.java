package org.tabletoprules.strike.combat.words;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.Departure;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.DoubleShift;
import org.tabletoprules.strike.combat.engine.Dragging;
import org.tabletoprules.strike.combat.engine.Swap;
import org.tabletoprules.strike.combat.engine.TurnOrder;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;

/** The effects that move creatures. {@code TravelEffects} makes them. */
public final class TravelWords {
    private TravelWords() {}

    /** A Slowed creature cannot spend a Move Action to shift, and a teleport counts as a shift. */
    private static boolean isTooSlowToShift(Arena arena, Scope scope, Fighter mover) {
        CombatPower power = scope.incident().power();
        return power != null
                && power.action() == ActionKind.MOVE
                && scope.held() == null
                && mover.index == scope.self()
                && arena.is(mover, CombatStats.SLOWED);
    }

    @Word(id = "travel", doc = "Moves creatures, willingly or by force.")
    public record Travel(
            @Key("gait") Gait gait,
            @Key("who") Who who,
            @Key("squares") Amount squares,
            @Key("course") Course course) implements CreatureEffect {
        public Destination question(Arena arena, Scope scope, Fighter mover) {
            boolean isSteered = gait.isForced()
                    ? !arena.is(mover, CombatStats.STEERS_FORCED_MOVEMENT)
                    : scope.decider() != Scope.NOBODY;
            int decider = isSteered ? scope.chooser(arena).index : mover.index;
            boolean isUnhindered = (gait.isForced() || gait.isJump()) && squares.equals(Amount.speedOf(who));
            return new Destination(
                    mover.index,
                    decider,
                    scope.chooser(arena).index,
                    gait,
                    isUnhindered ? Abilities.speed(arena, mover, false) : arena.valueOf(squares, scope),
                    gait.isForced() && !isSteered ? course.asFarAsPossible() : course,
                    arena.placeOf(course.anchor(), scope),
                    false,
                    scope.cause());
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter mover) {
            if ((gait == Gait.SHIFT || gait == Gait.TELEPORT) && isTooSlowToShift(arena, scope, mover)) {
                return false;
            }
            Destination question = question(arena, scope, mover);
            int budget = question.budget(arena);
            Footprint anchor = question.anchor();
            if (budget == 0 || anchor == null || (course.leash().isEmpty() && !course.endsInCover())) {
                return budget > 0;
            }
            return (course.endsInCover()
                            || anchor.distanceTo(mover.place)
                                    <= budget + course.leash().orElse(0))
                    && !question.ends(arena).isEmpty();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            for (Fighter mover : arena.all(who, scope)) {
                if (canAffect(arena, scope, mover)) {
                    Destination move = question(arena, scope, mover);
                    boolean isSearched =
                            move.anchor() != null && (course.leash().isPresent() || course.endsInCover());
                    // A push that is part of something under way may be picked even if it comes to nothing.
                    if (isSearched
                            || (gait.isForced() && scope.incident().depth() >= 0)
                            || move.goesAnywhere(arena)
                            || DoubleShift.canBegin(
                                    arena, move, scope.incident().power())) {
                        return true;
                    }
                }
            }
            return false;
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter mover) {
            arena.then(question(arena, scope, mover));
            Seats.leaveTo(arena, mover, scope);
        }

        @Override
        public String text() {
            String far = squares.equals(Amount.speedOf(who)) && !who.equals(Who.YOU)
                    ? "its speed"
                    : Grammar.distance(squares);
            String upTo = course.isCompulsory()
                            || far.startsWith("any ")
                            || far.startsWith("squares")
                            || far.equals("1 square")
                    ? far
                    : "up to " + far;
            if (gait == Gait.SLIDE && course.anchor().equals(Who.YOU) && course.heading() == Course.Heading.TOWARD) {
                return "pull " + who.text() + (course.isCompulsory() ? " adjacent to you" : " " + far);
            }
            if (gait == Gait.SLIDE && course.anchor().equals(Who.YOU) && course.heading() == Course.Heading.AWAY) {
                return "push " + who.text() + " " + far;
            }
            String verb = gait == Gait.WALK ? "move" : Wording.words(gait);
            return (gait.isForced() ? verb + " " + who.text() + " " + far : Grammar.all(who, verb) + " " + upTo)
                    + Grammar.clause(course);
        }

        @Override
        public boolean helps(Arena arena, Scope scope, Fighter creature) {
            return !gait.isForced();
        }

        @Override
        public boolean forces() {
            return gait.isForced();
        }

        @Override
        public boolean pushes() {
            return gait.isForced() && course.heading() == Course.Heading.AWAY;
        }
    }

    @Word(id = "gain-movement", doc = "Gives squares of movement.")
    public record GainMovement(
            @Key("who") Who who,
            @Key("squares") Amount squares,
            @Key(value = "course", orElse = "anywhere") Course course)
            implements HelpfulEffect {
        public Destination question(Arena arena, Scope scope, Fighter mover) {
            boolean isOwnTurn = arena.active == TurnOrder.ownerOfTurn(arena, mover);
            return new Destination(
                    mover.index,
                    mover.index,
                    mover.index,
                    Gait.WALK,
                    arena.valueOf(squares, scope) + (isOwnTurn ? mover.budget.movement() : 0),
                    course,
                    course.equals(Destination.ANYWHERE) ? null : arena.placeOf(course.anchor(), scope),
                    isOwnTurn,
                    scope.cause());
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter mover) {
            boolean canWait = mover.index != scope.self() && mover.index == arena.active && mover.isUp();
            return (canWait || Abilities.canMove(arena, mover))
                    && question(arena, scope, mover).distance() > 0;
        }

        /** Squares that another creature is given can wait until it has room, or is free to move. */
        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return Iterables.any(
                    arena.all(who, scope),
                    mover -> canAffect(arena, scope, mover)
                            && (mover.index != scope.self() || isOfUse(arena, question(arena, scope, mover), mover)));
        }

        /** Squares that are too few for one step can wait for those of a second Move Action. */
        private static boolean isOfUse(Arena arena, Destination move, Fighter mover) {
            return move.goesAnywhere(arena)
                    || (move.isPaidFor()
                            && move.course().equals(Destination.ANYWHERE)
                            && mover.budget.paying(ActionKind.MOVE).affords(ActionKind.MOVE)
                            && !arena.is(mover, CombatStats.ONE_ACTION)
                            && Destination.walk(
                                            mover.index,
                                            move.distance() + Abilities.speed(arena, mover),
                                            true,
                                            move.cause())
                                    .goesAnywhere(arena));
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter mover) {
            Destination question = question(arena, scope, mover);
            if (question.isPaidFor()) {
                arena.edit(mover.index).budget = mover.index == scope.self()
                        ? mover.budget.withMovement(question.distance())
                        : mover.budget.plusGiven(Math.max(0, arena.valueOf(squares, scope)));
            }
            if (mover.index != arena.active || mover.index == scope.self()) {
                arena.then(question);
            }
        }

        @Override
        public String text() {
            return who.text() + " may move up to " + Grammar.distance(squares) + Grammar.clause(course);
        }
    }

    @Word(id = "put-back", doc = "Puts creatures on the spot, or as near as there is room.")
    public record PutBack(@Key("who") Who who) implements CreatureEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter mover) {
            return scope.square() != null && mover.isInFight();
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter mover) {
            Incident move = arena.live(scope);
            if (move.actor() == mover.index && move.tags().containsAll(Tags.of(Gait.WALK))) {
                arena.edit(mover.index).budget = mover.budget.withMovement(0);
            }
            if (move.actor() == mover.index) {
                arena.rewrite(move.tagged(Tags.UNDONE));
            }
            if (move.actor() == mover.index && scope.self() != mover.index) {
                Departure.undo(arena, move);
            }
            Dragging.putBack(arena, mover.index, requireNonNull(scope.square()));
        }

        @Override
        public String text() {
            return Grammar.all(who, "go") + " back to that square";
        }
    }

    @Word(id = "swap-places", doc = "Makes you and a creature change squares.")
    public record SwapPlaces(@Key("who") Who who) implements CreatureEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter other) {
            Fighter self = arena.get(scope.self());
            return !other.isObject()
                    && !isTooSlowToShift(arena, scope, self)
                    && !(arena.areEnemies(self, other) && Abilities.isImmovable(arena, other, self))
                    && !Space.swapped(arena, self, other).isEmpty();
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter other) {
            arena.then(new Swap(scope.self(), other.index, scope.cause()));
        }

        @Override
        public String text() {
            return "you swap places with " + Grammar.one(who);
        }
    }

    @Word(id = "cross-cliff", doc = "Asks for a square that is one step away across a cliff, and moves you there.")
    public record CrossCliff() implements AskingEffect {
        private static Destination step(Scope scope) {
            return Destination.walk(scope.self(), 1, false, scope.cause());
        }

        private static List<Square> ends(Arena arena, Scope scope) {
            Footprint from = arena.get(scope.self()).place;
            return step(scope).ends(arena).stream()
                    .map(way -> way.square())
                    .filter(square -> arena.map.heights().hasCliffBetween(from, from.at(square)))
                    .toList();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !ends(arena, scope).isEmpty();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<Square> ends = ends(arena, scope);
            return ends.isEmpty()
                    ? null
                    : Seats.choice(
                            arena,
                            "square",
                            scope.chooser(arena),
                            "climb where?",
                            Lists.transform(ends, arena.map::option));
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            step(scope).answer(arena, picks);
        }

        @Override
        public String text() {
            return "you move 1 square, up or down a cliff";
        }
    }
}
