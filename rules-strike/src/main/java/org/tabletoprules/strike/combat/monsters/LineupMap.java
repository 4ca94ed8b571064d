package org.tabletoprules.strike.combat.monsters;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tabletoprules.strike.combat.BattleMap;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatEncounter.Placement;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.engine.Innate;
import org.tabletoprules.strike.combat.grid.Edges;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Heights;
import org.tabletoprules.strike.combat.state.Profile;
import org.tabletoprules.strike.combat.state.Traps;

/** Puts a {@link Lineup} in place of an encounter's monsters, and finds squares for added ones. */
final class LineupMap {
    private final CombatEncounter encounter;
    private final BattleMap map;
    private final Set<Square> zones = new HashSet<>();

    LineupMap(CombatEncounter encounter) {
        this.encounter = encounter;
        this.map = encounter.map();
        encounter.scenery().forEach(zone -> zones.addAll(zone.squares()));
    }

    /** Heroes, traps, objects and bystanders stay as they are. */
    static boolean isTuned(Placement placement) {
        Profile profile = Innate.profileOf(placement.combatant());
        return placement.side() == CombatSide.MONSTERS
                && placement.combatant().rank() != CombatRank.OBJECT
                && !profile.modifies(Traps.TRAP)
                && !profile.modifies(CombatStats.BYSTANDER);
    }

    CombatEncounter with(Lineup lineup) {
        List<Placement> placements = placements(lineup);
        if (placements.size() == encounter.placements().size()) {
            return encounter.withPlacements(placements);
        }
        String symbols = placements.stream().map(Placement::symbol).collect(joining());
        return encounter
                .withPlacements(placements)
                .withMap(redrawn(placements))
                .withInitiative(CharMatcher.anyOf(symbols).retainFrom(encounter.initiative()));
    }

    /** In the encounter's own order, which numbers namesakes and breaks ties, and then those added. */
    private List<Placement> placements(Lineup lineup) {
        List<Lineup.Monster> left = new ArrayList<>(lineup.monsters());
        List<Placement> placements = new ArrayList<>();
        for (Placement placement : encounter.placements()) {
            if (!isTuned(placement)) {
                placements.add(placement);
            } else if (!left.isEmpty() && left.get(0).entry().equals(Lineup.Entry.of(placement))) {
                placements.add(left.remove(0).toPlacement());
            }
        }
        left.forEach(added -> placements.add(added.toPlacement()));
        return placements;
    }

    /** With a mark for each of these and for the zones, and no others. */
    private BattleMap redrawn(List<Placement> placements) {
        Map<Square, String> marks = new HashMap<>();
        placements.forEach(each -> marks.putIfAbsent(each.square(), each.symbol()));
        List<String> rows =
                map.toText().lines().map(row -> row.replace(" ", "")).toList();
        BattleMap flat = BattleMap.ofRows(IntStream.range(0, map.height())
                        .mapToObj(row -> IntStream.range(0, map.width())
                                .mapToObj(column -> new Square(column, row))
                                .map(square -> zones.contains(square) || map.terrainAt(square) != Terrain.OPEN
                                        ? String.valueOf(rows.get(row).charAt(square.column()))
                                        : marks.getOrDefault(square, "."))
                                .collect(joining(" ")))
                        .toList())
                .withJoinedEdges(map.joinedEdges());
        return map.heights().isEmpty() ? flat : flat.withHeights(String.join("\n", map.heights()));
    }

    /** A letter that stands for nothing yet. */
    String unusedSymbol() {
        String used = map.toText()
                + encounter.placements().stream().map(Placement::symbol).collect(joining());
        return (CharMatcher.anyOf(used).removeFrom("xyzwvutsrqponmlkjihgfedcba") + "?").substring(0, 1);
    }

    /**
     * The free open square that is the shortest walk from a companion, in no zone and no nearer to the heroes than the
     * companion is.
     */
    Optional<Square> squareBeside(Lineup.Monster companion, int size, Lineup lineup) {
        List<Placement> placements = placements(lineup);
        Set<Square> taken = new HashSet<>(zones);
        placements.forEach(each -> taken.addAll(footprint(each).squares()));
        int distance = distanceFromHeroes(footprint(companion.toPlacement()));
        return Streams.stream(Traverser.forGraph(this::steps)
                        .breadthFirst(companion.entry().square()))
                .filter(corner -> distanceFromHeroes(place(corner, size)) >= distance)
                .filter(corner -> place(corner, size).squares().stream()
                        .allMatch(square -> map.contains(square)
                                && map.terrainAt(square) == Terrain.OPEN
                                && !taken.contains(square)))
                .findFirst();
    }

    private List<Square> steps(Square from) {
        return List.of(from.plus(0, 1), from.plus(0, -1), from.plus(1, 0), from.plus(-1, 0)).stream()
                .filter(to -> map.contains(to)
                        && map.terrainAt(to) != Terrain.FULL_COVER
                        && Math.abs(map.heightAt(to) - map.heightAt(from)) <= Heights.STEEPEST_SLOPE)
                .toList();
    }

    private int distanceFromHeroes(Footprint place) {
        return encounter.placements().stream()
                .filter(each -> each.side() == CombatSide.HEROES)
                .mapToInt(hero -> footprint(hero).distanceTo(place))
                .min()
                .orElseThrow();
    }

    private Footprint footprint(Placement placement) {
        return place(placement.square(), placement.combatant().fullSize());
    }

    private Footprint place(Square corner, int size) {
        return new Footprint(
                corner.column(), corner.row(), size, Edges.of(map.joinedEdges(), map.width(), map.height()));
    }
}
