package org.tabletoprules.strike.combat.rules;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Shadows;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.state.Zone;

/** Who can see whom, and what stands between them. */
public final class Sight {
    private Sight() {}

    /** Whether the viewer's side knows where the other is. */
    public static boolean knows(Arena arena, Fighter viewer, Fighter other) {
        return (!arena.is(other, CombatStats.HIDDEN)
                        || isOnItsSide(arena, viewer, other)
                        || other.presence == Presence.TAKEN_OUT)
                && !Seclusion.parts(arena, viewer, other);
    }

    /** A Dominated hero shares the monsters' secrets only while the game master chooses for it. */
    private static boolean isOnItsSide(Arena arena, Fighter viewer, Fighter other) {
        return Sides.actsFor(arena, viewer) == Sides.countedOn(arena, other)
                && (other.side == CombatSide.HEROES
                        || viewer.side == other.side
                        || Seats.of(arena, viewer).isGameMaster());
    }

    public static boolean sees(Arena arena, Fighter viewer, Fighter other) {
        Incident look = Incident.of(viewer.index, other.index, ImmutableSet.of());
        Footprint from = vantage(arena, viewer, other.place, other);
        return line(arena, viewer, from, other.place, other) != Sightline.BLOCKED
                && !isUnseen(arena, viewer, other, look);
    }

    public static boolean isOutOfSight(Arena arena, Fighter creature) {
        for (Fighter other : arena.creatures) {
            if (watches(arena, other, creature)) {
                return false;
            }
        }
        return true;
    }

    /** Whether some enemy sees it with no cover or concealment in the way, which gives away a hiding place. */
    public static boolean isInTheOpen(Arena arena, Fighter creature) {
        for (Fighter other : arena.creatures) {
            Incident look = Incident.of(other.index, creature.index, ImmutableSet.of());
            if (watches(arena, other, creature)
                    && !isCoveredAt(arena, other, creature, creature.place)
                    && !isConcealed(arena, other, creature, look)) {
                return true;
            }
        }
        return false;
    }

    private static boolean watches(Arena arena, Fighter viewer, Fighter creature) {
        Incident look = Incident.of(viewer.index, creature.index, ImmutableSet.of());
        return viewer.isUp()
                && !viewer.isObject()
                && Sides.countedOn(arena, viewer) != Sides.countedOn(arena, creature)
                && ((sees(arena, viewer, creature)
                                && !(arena.is(creature, CombatStats.PRONE)
                                        && AttackDice.coverTaken(arena, look) == Sightline.BLOCKED))
                        || arena.is(viewer, CombatStats.NEEDS_NO_LINE, look));
    }

    /** Whether a creature would have cover in a place, from terrain or from creatures that count as Full Cover. */
    public static boolean isCoveredAt(Arena arena, Fighter viewer, Fighter creature, Footprint place) {
        if (arena.is(creature, CombatStats.FLYING)) {
            return line(arena, viewer, viewer.place, place, creature) != Sightline.CLEAR;
        }
        return view(arena, viewer, viewer.place, place, creature) != Sightline.CLEAR
                || arena.creatures.stream()
                        .anyMatch(wall -> wall.isInFight()
                                && wall.index != creature.index
                                && blocksSight(arena, viewer, wall)
                                && isBehind(arena, place, wall.place, viewer.place));
    }

    private static boolean blocksSight(Arena arena, Fighter viewer, Fighter other) {
        return other.index != viewer.index
                && arena.is(other, CombatStats.BLOCKS_SIGHT, Incident.of(viewer.index, other.index, ImmutableSet.of()));
    }

    /** Whether a place is beside a wall, on the side away from a shot. */
    public static boolean isBehind(Arena arena, Footprint place, Footprint wall, Footprint from) {
        int across = place.sideAcross(wall);
        int down = place.sideDown(wall);
        // A large creature needs a whole side covered.
        int beside = place.size() == 1
                ? 1
                : (int) place.squares().stream()
                        .filter(square -> wall.distanceTo(arena.map.place(square.plus(across, down), 1)) == 0)
                        .count();
        return place.distanceTo(wall) == 1
                && beside == place.size()
                && (across == 0 || across == place.sideAcross(from))
                && (down == 0 || down == place.sideDown(from));
    }

    public static boolean isUnseen(Arena arena, Fighter viewer, Fighter other, Incident incident) {
        return (arena.is(other, CombatStats.UNSEEN, incident)
                        || isObscured(arena, viewer, other, CombatStats.TOTALLY_OBSCURED))
                && !arena.is(viewer, CombatStats.SEES_UNSEEN, incident);
    }

    public static boolean isConcealed(Arena arena, Fighter viewer, Fighter other, Incident incident) {
        return (arena.is(other, CombatStats.CONCEALED, incident)
                        || isObscured(arena, viewer, other, CombatStats.OBSCURED))
                && !arena.is(viewer, CombatStats.IGNORES_CONCEALMENT, incident);
    }

    private static boolean isObscured(Arena arena, Fighter viewer, Fighter other, CombatStat how) {
        if (arena.zones.isEmpty() || viewer.index == other.index) {
            return false;
        }
        for (Zone zone : arena.zones) {
            FeatureRules rules = zone.held().rules();
            if (rules.modifies(how)
                    && zone.appliesTo(arena, viewer)
                    && !(rules.modifies(CombatStats.DARK)
                            && (arena.is(viewer, CombatStats.SEES_IN_DARK) || arena.is(other, CombatStats.LIT)))) {
                if (zone.squares().contains(viewer.place.nearestTo(other.place))
                        || zone.squares().contains(other.place.nearestTo(viewer.place))
                        || best(viewer.place, other.place, (eye, mark) -> through(arena, zone, eye, mark))
                                == Sightline.BLOCKED) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Sightline through(Arena arena, Zone zone, Square eye, Square mark) {
        if (zone.squares().contains(eye) || zone.squares().contains(mark)) {
            return Sightline.BLOCKED;
        }
        Square seen = arena.map.edges().seenFrom(eye, mark);
        List<Square> fog = new ArrayList<>();
        addBetween(arena, eye, seen, zone.squares(), fog);
        return Shadows.between(eye, seen, fog);
    }

    /** Of the viewer's own place and the squares that it also sees from, the one with the best view of a place. */
    static Footprint vantage(Arena arena, Fighter viewer, Footprint to, @Nullable Fighter target) {
        Footprint best = viewer.place;
        for (HeldFeature held : arena.sources(viewer, CombatStats.SEES_FROM_SPOT, Incident.NONE)) {
            Footprint post =
                    held.square().map(square -> arena.map.place(square, 1)).orElse(best);
            if (view(arena, viewer, post, to, target).compareTo(view(arena, viewer, best, to, target)) < 0) {
                best = post;
            }
        }
        return best;
    }

    private static Sightline view(Arena arena, Fighter viewer, Footprint from, Footprint to, @Nullable Fighter target) {
        return line(arena, viewer, from, to, target).orWorse(Cover.ofTerrain(arena.map, from, to));
    }

    /** The line past walls, and past creatures that count as walls. */
    public static Sightline line(Arena arena, Fighter viewer, Footprint from, Footprint to, @Nullable Fighter target) {
        Sightline line = Cover.intervening(arena.map, from, to);
        if (line == Sightline.BLOCKED || !arena.anyoneMayHave(CombatStats.BLOCKS_SIGHT)) {
            return line;
        }
        Predicate<Fighter> isWall =
                other -> (target == null || other.index != target.index) && blocksSight(arena, viewer, other);
        return best(from, to, (eye, mark) -> past(arena, eye, mark, isWall));
    }

    /** Whether the target's allies give it Intervening Cover, where no wall does. They never block a shot outright. */
    static boolean isScreened(Arena arena, Footprint from, Fighter target) {
        Predicate<Fighter> screens = other -> other.isUp()
                && arena.areAllies(target, other)
                && !arena.is(
                        other, CombatStats.UNTARGETABLE, Incident.of(target.index, other.index, ImmutableSet.of()));
        return best(from, target.place, (eye, mark) -> past(arena, eye, mark, screens)) != Sightline.CLEAR;
    }

    /** The best line between any squares of two places. */
    private static Sightline best(Footprint from, Footprint to, BiFunction<Square, Square, Sightline> line) {
        Sightline best = Sightline.BLOCKED;
        for (Square eye : from.squares()) {
            for (Square mark : to.squares()) {
                best = best.orBetter(line.apply(eye, mark));
                if (best == Sightline.CLEAR) {
                    return best;
                }
            }
        }
        return best;
    }

    /** The line past walls, and past the creatures that pass a test and are not Hidden. */
    private static Sightline past(Arena arena, Square eye, Square mark, Predicate<Fighter> test) {
        Square seen = arena.map.edges().seenFrom(eye, mark);
        int span = eye.distanceTo(seen);
        List<Square> found = new ArrayList<>();
        for (Fighter other : arena.creatures) {
            if (other.isInFight()
                    && other.place.distanceTo(eye) <= span
                    && other.place.distanceTo(mark) <= span
                    && test.test(other)
                    && !arena.is(other, CombatStats.HIDDEN)) {
                addBetween(arena, eye, seen, other.place.squares(), found);
            }
        }
        if (found.isEmpty() && arena.map.contains(eye) && arena.map.contains(mark)) {
            return arena.map.walls().line(eye, mark);
        }
        found.addAll(arena.map.walls().between(eye, seen));
        return Shadows.between(eye, seen, found);
    }

    private static void addBetween(
            Arena arena, Square eye, Square mark, Collection<Square> squares, List<Square> found) {
        for (Square each : squares) {
            Square square = arena.map.edges().seenFrom(eye, each);
            if ((square.column() - eye.column()) * (square.column() - mark.column()) <= 0
                    && (square.row() - eye.row()) * (square.row() - mark.row()) <= 0
                    && !square.equals(eye)
                    && !square.equals(mark)) {
                found.add(square);
            }
        }
    }
}
