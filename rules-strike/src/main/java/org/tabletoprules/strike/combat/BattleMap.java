package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.grid.Edges;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.grid.Heights;

/**
 * A grid of {@link Terrain}, typed as text: {@code .} is open, {@code ~} difficult, {@code =} Low Cover and {@code #} a
 * wall. Any other symbol marks an open square for a creature or a zone. Spaces and blank lines are ignored. A map may also be
 * pasted from a spreadsheet, CSV or a Markdown table, where an empty cell is an open square.
 */
public final class BattleMap {
    final Grid grid;

    BattleMap(Grid grid) {
        this.grid = grid;
    }

    /** Rows must be equally long, and a side is at most 64 squares. */
    public static BattleMap parse(String text) {
        return new BattleMap(Grid.parse(text));
    }

    /** As {@link #parse}, but in rows as {@link #toText} writes them, a comma or a bar is a symbol like any other. */
    public static BattleMap ofRows(List<String> rows) {
        return new BattleMap(Grid.ofRows(rows));
    }

    public int width() {
        return grid.width();
    }

    public int height() {
        return grid.height();
    }

    public boolean contains(Square square) {
        return grid.contains(square);
    }

    /** A square that is off the map is refused. */
    public Terrain terrainAt(Square square) {
        return grid.terrainAt(square);
    }

    /** The squares drawn with a symbol, in reading order. */
    public ImmutableList<Square> marked(char symbol) {
        return grid.marked(symbol);
    }

    /** With all these squares of one kind of terrain. */
    public BattleMap withTerrain(Collection<Square> squares, Terrain kind) {
        return new BattleMap(grid.withTerrain(squares, kind));
    }

    /**
     * With a second drawing, of how many metres high each square is: {@code "0 1 2 6"}. Each metre up costs a square more. A
     * difference of more than 3 is a cliff, which nobody walks up and anyone can fall from.
     */
    public BattleMap withHeights(String heights) {
        return new BattleMap(grid.withHeights(Heights.parse(heights, width(), height())));
    }

    /** In metres. */
    public int heightAt(Square square) {
        return grid.heights().of(grid.place(grid.checked(square), 1));
    }

    /** The rows that {@link #withHeights} reads, or none if the ground is flat. */
    public ImmutableList<String> heights() {
        return grid.heights().rows();
    }

    /** A map that wraps round. Joined edges need at least 3 squares between them. */
    public BattleMap withJoinedEdges(JoinedEdges joined) {
        return new BattleMap(grid.withEdges(Edges.of(joined, width(), height())));
    }

    public JoinedEdges joinedEdges() {
        return grid.edges().joined();
    }

    /** The terrain and symbols, as {@link #parse} reads them. */
    public String toText() {
        return grid.toText();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BattleMap that && grid.equals(that.grid);
    }

    @Override
    public int hashCode() {
        return grid.hashCode();
    }

    @Override
    public String toString() {
        return Wording.fitted(toText());
    }
}
