package org.tabletoprules.strike.combat.engine;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Routes;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Refusals;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/**
 * Asks where a move goes. It offers squares, and also accepts a route, square by square.
 *
 * @param forcer who moves it, if the move is forced. That is the decider, unless the mover steers
 * @param isPaidFor whether it spends the squares that the mover bought with Move Actions
 */
public record Destination(
        int mover,
        int decider,
        int forcer,
        Gait gait,
        int distance,
        Course course,
        @Nullable Footprint anchor,
        boolean isPaidFor,
        String cause)
        implements Frame.Question {
    public static final ChoiceOption STAY = ChoiceOption.of("stay", "Stay");
    public static final Course ANYWHERE = Course.anywhere();
    /** The length of a pull that names only where it ends. */
    public static final int ALL_THE_WAY = 20;

    private static final int FARTHEST = 128;
    private static final ImmutableList<CombatStat> HINDRANCES = ImmutableList.of(
            CombatStats.ENTRY_COST, CombatStats.EXIT_COST, CombatStats.BORDER_COST, CombatStats.NO_RETREAT);

    public static Destination walk(int mover, int distance, boolean isPaidFor, String cause) {
        return new Destination(mover, mover, mover, Gait.WALK, distance, ANYWHERE, null, isPaidFor, cause);
    }

    /** The move as its power means it: a pull to an adjacent square is not cut short. */
    public Destination inFull() {
        return gait == Gait.SLIDE && distance == ALL_THE_WAY && course.heading() == Course.Heading.TOWARD
                ? new Destination(
                        mover, decider, forcer, gait, distance, course.asFarAsPossible(), anchor, isPaidFor, cause)
                : this;
    }

    /** How far it can really go, which is 0 if it cannot move this way. */
    public int budget(Arena arena) {
        return isSecondShift(arena) ? 2 : ownBudget(arena);
    }

    private boolean isSecondShift(Arena arena) {
        return gait == Gait.SHIFT && DoubleShift.isBegun(arena, mover) && ownBudget(arena) == 1;
    }

    /** Whether there is any square for it to end on. */
    public boolean goesAnywhere(Arena arena) {
        return budget(arena) > 0 && (hasPlainStep(arena) || !ends(arena).isEmpty());
    }

    /** Menus ask at every step, and this nearly always spares them a search. */
    private boolean hasPlainStep(Arena arena) {
        if (!course.equals(ANYWHERE)
                || !arena.map.heights().isFlat()
                || Iterables.any(HINDRANCES, arena::anyoneMayHave)) {
            return false;
        }
        Square from = arena.get(mover).place.corner();
        for (Square next : List.of(from.plus(1, 0), from.plus(-1, 0), from.plus(0, 1), from.plus(0, -1))) {
            if (arena.get(mover).size() == 1
                    && Space.isVacant(arena, arena.get(decider), arena.map.place(next, 1))
                    && arena.map.terrainAt(next) == Terrain.OPEN) {
                return true;
            }
        }
        return false;
    }

    private int ownBudget(Arena arena) {
        Fighter creature = arena.get(mover);
        if (!(gait.isForced() ? creature.isInFight() && distance > 0 : creature.isUp() && !Walk.isHalted(arena, mover))
                || creature.isObject()) {
            return 0;
        }
        int squares = distance;
        if (gait.isForced()) {
            squares -= arena.stat(creature, CombatStats.STEADINESS, Incident.of(mover, forcer, Tags.of(gait)));
        } else if ((gait == Gait.SHIFT || gait == Gait.TELEPORT)
                && arena.is(creature, CombatStats.NO_SHIFTING)
                && !arena.is(creature, CombatStats.UNSTOPPABLE)) {
            return 0;
        } else if (gait == Gait.TELEPORT) {
            squares += arena.stat(creature, CombatStats.SHIFT_LENGTH);
        } else if (!Abilities.canMove(arena, creature)
                || (gait == Gait.CHARGE
                        && arena.is(creature, CombatStats.PRONE)
                        && !arena.notes.contains(Arena.Note.EARLIER_RULES))) {
            return 0;
        } else if (gait == Gait.SHIFT) {
            squares = arena.is(creature, CombatStats.PRONE)
                    ? 0
                    : squares + arena.stat(creature, CombatStats.SHIFT_LENGTH);
        }
        return Ints.constrainToRange(squares, 0, FARTHEST);
    }

    public Routes routes(Arena arena) {
        return routes(arena, heading(arena));
    }

    /** One who walks toward something goes around what is in the way, if that ends nearer. */
    private Course.Heading heading(Arena arena) {
        Course.Heading heading = course.heading();
        return gait == Gait.WALK
                        && heading == Course.Heading.TOWARD
                        && course.leash().isEmpty()
                        && anchor != null
                        && nearest(arena, Course.Heading.ANY, anchor) < nearest(arena, heading, anchor)
                ? Course.Heading.ANY
                : heading;
    }

    private int nearest(Arena arena, Course.Heading heading, Footprint goal) {
        Routes routes = routes(arena, heading);
        return routes.endsInRoom(arena, arena.get(mover)).stream()
                .mapToInt(way -> routes.ground.distance(goal, way.index()))
                .reduce(goal.distanceTo(arena.get(mover).place), Math::min);
    }

    private Routes routes(Arena arena, Course.Heading heading) {
        return Routes.of(
                arena,
                new Routes.Search(
                        mover, decider, gait, budget(arena), heading, heading == Course.Heading.ANY ? null : anchor));
    }

    public List<Routes.Way> ends(Arena arena) {
        if (budget(arena) == 0 || isTooFarOff(arena)) {
            return List.of();
        }
        Routes routes = routes(arena);
        List<Routes.Way> open = routes.endsInRoom(arena, arena.get(mover));
        if (isSecondShift(arena)) {
            open = open.stream()
                    .filter(way -> arena.map
                                    .edges()
                                    .distance(
                                            way.square(), arena.get(mover).place.corner())
                            == 1)
                    .toList();
        }
        if (gait == Gait.SHIFT && course.isCompulsory()) {
            open = open.stream()
                    .filter(way -> !Walk.staysInCharge(arena, arena.get(mover), way.square()))
                    .toList();
        }
        if (anchor == null) {
            return open;
        }
        List<Routes.Way> ends = new ArrayList<>(open);
        int size = arena.get(mover).size();
        if (course.heading() == Course.Heading.STRAIGHT) {
            ends.removeIf(way ->
                    Cover.intervening(arena.map, anchor, arena.map.place(way.square(), size)) != Sightline.CLEAR);
        }
        if (course.heading() == Course.Heading.TOWARD) {
            ends.removeIf(
                    way -> routes.ground.distance(anchor, way.index()) >= anchor.distanceTo(arena.get(mover).place));
        }
        if (course.heading() == Course.Heading.AWAY) {
            ends.removeIf(
                    way -> routes.ground.distance(anchor, way.index()) <= anchor.distanceTo(arena.get(mover).place));
        }
        if (gait == Gait.THROW && course.leash().isPresent() && forcer != mover) {
            // A Throw is a Push even when it is aimed, so each square takes it farther from the thrower.
            Footprint thrower = arena.get(forcer).place;
            Footprint start = arena.get(mover).place;
            ends.removeIf(way -> thrower.distanceTo(start.at(way.square())) - thrower.distanceTo(start)
                    < arena.map.edges().distance(start.corner(), way.square()));
        }
        if (course.leash().isPresent()) {
            ends.removeIf(way ->
                    routes.ground.distance(anchor, way.index()) > course.leash().getAsInt()
                            || (endsInAttack(arena) && isCutOff(arena, anchor, arena.map.place(way.square(), size))));
        } else if (course.endsInCover()) {
            ends.removeIf(way -> !isInCover(arena, anchor, arena.map.place(way.square(), size)));
        }
        // A leash only bounds a slide, even for one who steers it.
        if (course.goesFarthest() && !(gait.isForced() && course.leash().isPresent())) {
            int sign = course.heading() == Course.Heading.TOWARD ? -1 : 1;
            ToIntFunction<Routes.Way> progress = way -> sign * routes.ground.distance(anchor, way.index());
            int most = ends.stream().mapToInt(progress).max().orElse(0);
            ends.removeIf(way -> progress.applyAsInt(way) < most);
        }
        return ends;
    }

    private boolean endsInAttack(Arena arena) {
        CombatPower power =
                gait == Gait.SHIFT ? arena.get(mover).profile.repertoire.byId.get(cause) : null;
        return gait == Gait.CHARGE || (power != null && PowerKeys.of(power).leadsToAttack);
    }

    /** A square may be adjacent, and yet across a cliff or behind two walls that touch at a corner. */
    private boolean isCutOff(Arena arena, Footprint victim, Footprint place) {
        return (arena.map.heights().hasCliffBetween(victim, place) && !arena.is(arena.get(mover), CombatStats.FLYING))
                || Cover.intervening(arena.map, place, victim) == Sightline.BLOCKED;
    }

    /** Spares a search for each distant enemy whom a Charge might be aimed at. */
    private boolean isTooFarOff(Arena arena) {
        return anchor != null
                && course.leash().isPresent()
                && anchor.distanceTo(arena.get(mover).place) - course.leash().getAsInt() > budget(arena);
    }

    /** The anchor may be a bare square, which no creature screens. */
    private boolean isInCover(Arena arena, Footprint from, Footprint place) {
        return Cover.ofTerrain(arena.map, from, place) != Sightline.CLEAR
                || arena.creatures.stream()
                        .anyMatch(viewer -> viewer.isOnMap()
                                && viewer.place.equals(from)
                                && Sight.isCoveredAt(arena, viewer, arena.get(mover), place));
    }

    @Override
    public @Nullable Choice ask(Arena arena) {
        if (!gait.isForced() && arena.isLost(mover)) {
            return null;
        }
        List<Routes.Way> ends = ends(arena);
        if (ends.isEmpty()) {
            DoubleShift.begin(arena, this);
            return null;
        }

        if (ends.size() == 1 && course.isCompulsory()) {
            set(arena, ends.get(0));
            return null;
        }
        List<ChoiceOption> options = new ArrayList<>(ends.size() + 1);
        ends.forEach(way -> options.add(arena.map.option(way.square())));
        if (!course.isCompulsory()) {
            options.add(STAY);
        }
        String who = mover == decider ? "" : " " + arena.get(mover).name();
        String verb = gait == Gait.WALK ? "move" : Wording.words(gait);
        return Secrets.choiceAbout(
                        arena, arena.get(mover), "destination", arena.get(decider), verb + who + " where?", options)
                .withFreeForm("a route, square by square");
    }

    @Override
    public void answer(Arena arena, List<String> picks) {
        set(arena, picks.equals(List.of(STAY.id())) && !course.isCompulsory() ? null : way(arena, parse(picks)));
    }

    public static List<Square> parse(List<String> picks) {
        List<Square> route = new ArrayList<>();
        for (String pick : picks) {
            Splitter.on(CharMatcher.anyOf(" ,"))
                    .omitEmptyStrings()
                    .split(pick)
                    .forEach(name -> route.add(Square.parse(name)));
        }
        return route;
    }

    /** One square is a destination, and several are a route. */
    public Routes.Way way(Arena arena, List<Square> route) {
        if (route.isEmpty()) {
            throw Refusals.of(Refusal.WRONG_COUNT, "pick a square");
        }
        route.forEach(arena.map::checked);
        Routes routes = routes(arena);
        Square end = route.get(route.size() - 1);
        Routes.Way way = route.size() == 1 ? routes.to(end) : routes.along(route, arena.map.edges());
        if (way == null || ends(arena).stream().noneMatch(other -> other.index() == way.index())) {
            throw whyNot(arena, end, way != null);
        }
        if (course.heading() == Course.Heading.STRAIGHT && bends(arena.get(mover).place, route)) {
            throw Refusals.of(CombatRefusals.NO_WAY, "this move goes in a straight line");
        }
        return way;
    }

    /** Whether a route strays a whole square from the line between its ends. */
    private static boolean bends(Footprint from, List<Square> squares) {
        Square start = from.corner();
        List<Square> route = Lists.transform(squares, square -> from.edges().seenFrom(start, square));
        Square end = route.get(route.size() - 1);
        int across = end.column() - start.column();
        int down = end.row() - start.row();
        return route.stream()
                .anyMatch(
                        step -> Math.abs((step.column() - start.column()) * down - (step.row() - start.row()) * across)
                                >= start.distanceTo(end));
    }

    private RefusalException whyNot(Arena arena, Square end, boolean isReachable) {
        Fighter creature = arena.get(mover);
        if (!Space.isVacant(arena, creature, arena.map.place(end, 1))) {
            return Refusals.of(CombatRefusals.OCCUPIED, end + " is not free");
        }
        Course.Heading heading = heading(arena);
        Routes.Way far = Routes.of(arena, new Routes.Search(mover, decider, gait, FARTHEST, heading, anchor))
                .to(end);
        if (isReachable || far == null) {
            return Refusals.of(CombatRefusals.NO_WAY, "this move cannot end at " + end + "; it goes " + course);
        }
        int needed = budget(arena) + 1;
        while (Routes.of(arena, new Routes.Search(mover, decider, gait, needed, heading, anchor))
                        .to(end)
                == null) {
            needed++;
        }
        return Refusals.of(
                CombatRefusals.TOO_FAR,
                end + " takes " + needed + " squares, and " + creature.name() + " has " + budget(arena));
    }

    /** Takes one of its {@link #ends}, or with null stays. */
    public void set(Arena arena, Routes.@Nullable Way way) {
        if (way == null) {
            DoubleShift.begin(arena, this);
            return;
        }
        ImmutableList<Square> path = routes(arena).path(way);
        Fare fare = Fare.of(way, budget(arena), isPaidFor);
        DoubleShift.forget(arena, mover);
        if (isPaidFor) {
            Fighter creature = arena.edit(mover);
            creature.budget = creature.budget.withMovement(creature.budget.movement() - way.cost());
        }
        arena.then(new Walk.Begin(mover, gait.isForced() ? forcer : Scope.NOBODY, gait, path, fare, cause));
        if (!course.equals(ANYWHERE)) {
            arena.then(new OnCourse(this, arena.open.size()));
        }
    }

    /** Lies under a move that may not go just anywhere, for what lengthens it. */
    public record OnCourse(Destination move, int depth) implements Frame {
        @Override
        public void run(Arena arena) {}

        public Destination onward(int squares) {
            return new Destination(
                    move.mover,
                    move.decider,
                    move.forcer,
                    move.gait,
                    squares,
                    move.course,
                    move.anchor,
                    false,
                    move.cause);
        }
    }
}
