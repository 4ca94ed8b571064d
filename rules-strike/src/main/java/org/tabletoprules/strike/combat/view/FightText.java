package org.tabletoprules.strike.combat.view;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.grid.MapText;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Traps;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.text.Grammar;

/** A fight as text. */
public final class FightText {
    private FightText() {}

    /** Terrain and creatures, with * for an open square in a zone. */
    public static List<String> rows(Arena arena) {
        char[][] grid = new char[arena.map.height()][arena.map.width()];
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                grid[row][column] = arena.map.at(column, row).symbol();
            }
        }
        for (Zone zone : arena.zones) {
            zone.squares().stream()
                    .filter(square -> arena.map.terrainAt(square) == Terrain.OPEN)
                    .forEach(square -> grid[square.row()][square.column()] = '*');
        }
        for (Fighter creature : arena.creatures) {
            for (Square square : creature.isInFight() ? creature.place.squares() : List.<Square>of()) {
                if (arena.map.contains(square) && !(creature.isTrap() && isStoodOn(arena, square))) {
                    grid[square.row()][square.column()] = creature.symbol;
                }
            }
        }
        return Stream.of(grid).map(row -> MapText.spaced(new String(row))).toList();
    }

    private static boolean isStoodOn(Arena arena, Square square) {
        return arena.creatures.stream()
                .anyMatch(other -> other.isInFight() && !other.isTrap() && other.place.distanceTo(square) == 0);
    }

    public static String whole(Arena arena) {
        List<String> lines = new ArrayList<>();
        lines.add(arena.ending
                .map(Grammar::sentence)
                .orElse(
                        arena.round == 0
                                ? "Initiative"
                                : "Round " + arena.round
                                        + (arena.active == Scope.NOBODY
                                                        || arena.get(arena.active).presence == Presence.UNKNOWN
                                                ? ""
                                                : ", " + arena.get(arena.active).name() + "'s turn")));
        lines.add("   "
                + IntStream.range(0, arena.map.width())
                        .mapToObj(column -> Character.toString('a' + column % 26))
                        .collect(joining(" ")));
        List<String> rows = rows(arena);
        List<String> heights = arena.map.heights().rows();
        for (int row = 0; row < rows.size(); row++) {
            lines.add(Strings.padStart(String.valueOf(row + 1), 2, ' ') + " " + rows.get(row)
                    + (row < heights.size() ? "   heights " + heights.get(row) : ""));
        }
        if (!edges(arena).isEmpty()) {
            lines.add(edges(arena));
        }
        arena.creatures.stream()
                .filter(creature ->
                        creature.presence != Presence.UNKNOWN && (!creature.isObject() || creature.isTrap()))
                .forEach(creature -> lines.add(line(creature)));
        return String.join("\n", lines);
    }

    /** What a drawing of the map does not show, or nothing. */
    public static String edges(Arena arena) {
        return switch (arena.map.edges().joined()) {
            case NONE -> "";
            case SIDES -> "The left edge joins the right.";
            case TOP_AND_BOTTOM -> "The top edge joins the bottom.";
            case ALL -> "Each edge joins the opposite one.";
        };
    }

    public static String line(Fighter creature) {
        String head = creature.symbol + " " + creature.name();
        List<String> parts = new ArrayList<>();
        parts.add(
                creature.isInFight()
                        ? creature.place.corner() + " " + health(creature)
                        : switch (creature.presence) {
                            case TAKEN_OUT -> "Taken Out";
                            case WAITING -> "yet to come";
                            case AWAY -> "off the map";
                            default -> "out of the fight";
                        });
        if (!creature.isHero() && !creature.isTrap() && creature.sheet.rank() != CombatRank.STANDARD) {
            parts.add(creature.sheet.rank().toString());
        }
        if (creature.buffer > 0) {
            parts.add(creature.buffer + " Buffer");
        }
        if (creature.strikes() > 0) {
            parts.add(Wording.counted(creature.strikes(), "Strike"));
        }
        if (creature.missTokens() > 0) {
            parts.add(Wording.counted(creature.missTokens(), "Miss Token"));
        }
        if (creature.isInFight()) {
            creature.statuses().stream()
                    .filter(HeldFeature::isTold)
                    .map(status -> status.feature().name())
                    .distinct()
                    .forEach(parts::add);
        }
        return head + ": " + String.join(", ", parts);
    }

    private static String health(Fighter creature) {
        if (Traps.isUnbreakable(creature)) {
            return "trap";
        }
        if (!Secrets.hasGuessedHitPoints(creature)) {
            return creature.hitPoints + "/" + creature.maxHitPoints() + " HP";
        }
        int damage = Secrets.damageTaken(creature);
        return (damage == 0 ? "unhurt" : damage + " damage") + (creature.isBloodied() ? ", Bloodied" : "");
    }
}
