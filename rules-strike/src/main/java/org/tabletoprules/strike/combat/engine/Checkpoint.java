package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.strike.combat.grid.Edges;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.grid.Heights;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Zone;

/** A fight in which nothing is half resolved, as data. Its stack of work follows from the rest. */
public record Checkpoint(
        @Key("terms") Arena.Terms terms,
        @Key("map") ImmutableList<String> rows,
        @Key("heights") ImmutableList<String> heights,
        @Key("edges") Optional<Edges> edges,
        @Key("creatures") ImmutableList<CreatureState> creatures,
        @Key("zones") ImmutableList<Zone> zones,
        @Key("order") ImmutableList<Arena.Slot> order,
        @Key("notes") ImmutableList<Arena.Note> notes,
        @Key("round") int round,
        @Key("cursor") int cursor,
        @Key("active") int active,
        @Key("turnsInARow") int turnsInARow,
        @Key("gameMasterPoints") int gameMasterPoints,
        @Key("ending") Optional<String> ending) {

    /** From the bottom up. */
    public static List<Frame> stackOf(Arena arena) {
        if (arena.ending.isPresent()) {
            return List.of();
        }
        return arena.round == 0
                ? List.of(new Initiative(true))
                : List.of(new TurnOrder.NextTurn(), new Turn.End(arena.active), new Menu(arena.active));
    }

    public static Checkpoint of(Arena now) {
        Arena arena = now.opening == null ? now : now.opening;
        return new Checkpoint(
                arena.terms,
                arena.map.toText().lines().collect(toImmutableList()),
                arena.map.heights().rows(),
                Optional.of(arena.map.edges()).filter(edges -> !edges.equals(Edges.NONE)),
                arena.creatures.stream().map(CreatureState::of).collect(toImmutableList()),
                arena.zones,
                arena.order,
                ImmutableList.copyOf(arena.notes),
                arena.round,
                arena.cursor,
                arena.active,
                arena.turnsInARow,
                arena.gameMasterPoints,
                arena.ending);
    }

    public Arena restored() {
        Grid map = Grid.parseInPlay(String.join("\n", rows))
                .withHeights(Heights.ofRows(heights))
                .withEdges(edges.orElse(Edges.NONE));
        checkReferences(map);
        Arena arena = new Arena(terms, map);
        creatures.forEach(state -> arena.add(state.restored(arena.creatures.size(), map)));
        arena.setZones(zones);
        arena.order = order;
        arena.notes.addAll(notes);
        arena.round = round;
        arena.cursor = cursor;
        arena.active = active;
        arena.turnsInARow = turnsInARow;
        arena.gameMasterPoints = gameMasterPoints;
        arena.ending = ending;
        arena.stack.addAll(stackOf(arena));
        open(arena);
        return arena;
    }

    private void checkReferences(Grid map) {
        Require.within("the width between joined edges", map.edges().width(), 0, map.width());
        Require.within("the height between joined edges", map.edges().height(), 0, map.height());
        int last = creatures.size() - 1;
        Require.within("the active creature", active, round > 0 && ending.isEmpty() ? 0 : Scope.NOBODY, last);
        Require.within("the place in the order", cursor, -1, order.size());
        order.forEach(slot -> Require.within("a creature in the order", slot.creature(), 0, last));
        notes.forEach(note -> Require.within("the owner of a note", note.owner(), 0, last));
        for (CreatureState creature : creatures) {
            map.checked(creature.square());
            Require.within("a master", creature.master(), Scope.NOBODY, last);
        }
        Stream.concat(
                        creatures.stream().flatMap(creature -> creature.held().stream()),
                        zones.stream().map(Zone::held))
                .forEach(held -> {
                    Require.within("a giver", held.giver(), Scope.NOBODY, last);
                    Require.within("a noted creature", held.noted(), Scope.NOBODY, last);
                });
    }

    /** Works from the outset to the first input. */
    public static void open(Arena arena) {
        Arena outset = new Arena(arena);
        if (arena.round == 0 && arena.ending.isEmpty()) {
            arena.stack.add(new Initiative.Before());
        }
        arena.proceed();
        arena.opening = arena.stack.equals(stackOf(arena)) ? null : outset;
    }
}
