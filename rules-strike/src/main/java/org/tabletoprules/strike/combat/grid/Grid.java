package org.tabletoprules.strike.combat.grid;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;

/** The squares of a map, with what has been worked out about them. */
public final class Grid {
    /** A fight may draw rooms beneath its map, and the tallest map has space for three at once. */
    public static final int MOST_ROWS_IN_PLAY = 99;

    private static final int LONGEST_SIDE = 64;
    private static final CharMatcher MARK = CharMatcher.noneOf(Stream.of(Terrain.values())
            .map(kind -> String.valueOf(kind.symbol()))
            .collect(joining()));

    private final ImmutableList<String> rows;
    private final int width;
    private final int height;
    private final Terrain[] terrain;
    private final ChoiceOption[] options;
    private final Walls walls;
    private final boolean hasMarks;
    private final byte[] @Nullable [] shots;

    private Grid(ImmutableList<String> rows, Terrain[] terrain, ChoiceOption[] options, Walls walls) {
        this.rows = rows;
        this.width = rows.get(0).length();
        this.height = rows.size();
        this.terrain = terrain;
        this.options = options;
        this.walls = walls;
        this.hasMarks = rows.stream().anyMatch(MARK::matchesAnyOf);
        this.shots = new byte[terrain.length][];
    }

    public static Grid parse(String text) {
        return of(MapText.rowsOf(text), LONGEST_SIDE);
    }

    public static Grid ofRows(List<String> rows) {
        ImmutableList<String> drawn = MapText.drawnRows(rows);
        return Lists.transform(drawn, MapText::spaced).equals(rows)
                ? of(drawn, LONGEST_SIDE)
                : parse(String.join("\n", rows));
    }

    /** The map of a fight under way, with any rooms beneath it. */
    public static Grid parseInPlay(String text) {
        return of(MapText.drawnRows(text.lines().toList()), MOST_ROWS_IN_PLAY);
    }

    private static Grid of(ImmutableList<String> rows, int mostRows) {
        checkShape(rows, mostRows);
        int width = rows.get(0).length();
        Terrain[] terrain = String.join("", rows)
                .chars()
                .mapToObj(symbol -> terrainDrawnAs((char) symbol).orElse(Terrain.OPEN))
                .toArray(Terrain[]::new);
        ChoiceOption[] options = IntStream.range(0, terrain.length)
                .mapToObj(index -> new Square(index % width, index / width).toString())
                .map(name -> ChoiceOption.of(name, name))
                .toArray(ChoiceOption[]::new);
        return new Grid(rows, terrain, options, new Walls(terrain, width, Heights.FLAT, Edges.NONE));
    }

    private static void checkShape(List<String> rows, int mostRows) {
        if (rows.isEmpty() || rows.size() > mostRows || rows.get(0).length() > LONGEST_SIDE) {
            throw new RulesException("a map has 1 to " + LONGEST_SIDE + " rows and columns");
        }
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).chars().anyMatch(symbol -> Character.isSurrogate((char) symbol))) {
                throw new RulesException("row " + (row + 1) + " of the map has an emoji; use letters and punctuation");
            }
            if (rows.get(row).length() != rows.get(0).length()) {
                throw new RulesException(
                        "row " + (row + 1) + " of the map has " + rows.get(row).length()
                                + " squares, but the first has " + rows.get(0).length());
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(Square square) {
        return contains(square.column(), square.row());
    }

    public Terrain terrainAt(Square square) {
        return terrain[indexOf(checked(square))];
    }

    public ImmutableList<Square> marked(char symbol) {
        return IntStream.range(0, terrain.length)
                .filter(index -> rows.get(index / width).charAt(index % width) == symbol)
                .mapToObj(this::squareAt)
                .collect(toImmutableList());
    }

    public Grid withTerrain(Collection<Square> squares, Terrain kind) {
        Terrain[] changed = terrain.clone();
        List<StringBuilder> drawn = rows.stream().map(StringBuilder::new).toList();
        boolean wallsChange = false;
        for (Square square : squares) {
            wallsChange |= (terrainAt(square) == Terrain.FULL_COVER) != (kind == Terrain.FULL_COVER);
            changed[indexOf(square)] = kind;
            drawn.get(square.row()).setCharAt(square.column(), kind.symbol());
        }
        return new Grid(
                drawn.stream().map(StringBuilder::toString).collect(toImmutableList()),
                changed,
                options,
                wallsChange ? new Walls(changed, width, heights(), edges()) : walls);
    }

    public String toText() {
        return rows.stream().map(MapText::spaced).collect(joining("\n"));
    }

    public boolean hasMarks() {
        return hasMarks;
    }

    /** The terrain alone, which does not tell where anyone starts. */
    public Grid withoutMarks() {
        return new Grid(
                rows.stream()
                        .map(row -> MARK.replaceFrom(row, Terrain.OPEN.symbol()))
                        .collect(toImmutableList()),
                terrain,
                options,
                walls);
    }

    /** The symbols that are not terrain, in reading order. */
    public String marks() {
        return MARK.retainFrom(String.join("", rows));
    }

    public Square checked(Square square) {
        if (!contains(square)) {
            throw new RulesException(square + " is off the map, which ends at " + new Square(width - 1, height() - 1));
        }
        return square;
    }

    public boolean contains(int column, int row) {
        return column >= 0 && row >= 0 && column < width && row < height;
    }

    /** Off the map is open, so that its edge gives no cover. */
    public Terrain at(int column, int row) {
        return contains(column, row) ? terrain[row * width + column] : Terrain.OPEN;
    }

    public Terrain at(Square square) {
        return at(square.column(), square.row());
    }

    /** Of the squares that a creature would fill, a wall if there is one, or else anything that is not open. */
    public Terrain worstUnder(int column, int row, int size) {
        Terrain worst = at(column, row);
        for (int part = 1; part < size * size && worst != Terrain.FULL_COVER; part++) {
            Terrain other = at(place(column, row, size).square(part % size, part / size));
            worst = other == Terrain.OPEN ? worst : other;
        }
        return worst;
    }

    /** The on-map squares within a distance, in reading order. */
    public List<Square> around(Footprint centre, int distance) {
        if (edges().wrapFrom(centre.column(), centre.row())) {
            return IntStream.range(0, edges().width() * edges().height())
                    .mapToObj(index -> new Square(index % edges().width(), index / edges().width()))
                    .filter(square -> centre.distanceTo(square) <= distance)
                    .toList();
        }
        List<Square> squares = new ArrayList<>();
        int lastRow = Math.min(height() - 1, centre.row() + centre.size() - 1 + distance);
        int lastColumn = Math.min(width - 1, centre.column() + centre.size() - 1 + distance);
        for (int row = Math.max(0, centre.row() - distance); row <= lastRow; row++) {
            for (int column = Math.max(0, centre.column() - distance); column <= lastColumn; column++) {
                squares.add(new Square(column, row));
            }
        }
        return squares;
    }

    public Square squareAt(int index) {
        return new Square(index % width, index / width);
    }

    public int indexOf(Square square) {
        return indexOf(square.column(), square.row());
    }

    public int indexOf(int column, int row) {
        return row * width + column;
    }

    public ChoiceOption option(Square square) {
        return options[indexOf(square)];
    }

    /** What terrain does to a shot between the squares of these indexes. Threads may race to fill an entry, but with the same value. */
    public Sightline shot(int from, int to) {
        byte[] known = shots[to];
        return known != null && known[from] != 0 ? Sightline.ofCode(known[from]) : newShot(from, to);
    }

    private Sightline newShot(int from, int to) {
        byte[] known = Objects.requireNonNullElseGet(shots[to], () -> new byte[terrain.length]);
        Sightline shot = Cover.workedOut(this, place(from % width, from / width, 1), place(to % width, to / width, 1));
        known[from] = shot.code;
        shots[to] = known;
        return shot;
    }

    public Heights heights() {
        return walls.heights;
    }

    public Grid withHeights(Heights heights) {
        return new Grid(rows, terrain, options, new Walls(terrain, width, heights, edges()));
    }

    public Edges edges() {
        return walls.edges;
    }

    public Grid withEdges(Edges edges) {
        return new Grid(rows, terrain, options, new Walls(terrain, width, heights(), edges));
    }

    /** The squares that a creature of this size would fill, from this corner. */
    public Footprint place(Square corner, int size) {
        return place(corner.column(), corner.row(), size);
    }

    public Footprint place(int column, int row, int size) {
        return new Footprint(column, row, size, walls.edges);
    }

    /** Another drawing of the same ground, as when a room is added beneath it. */
    public Grid redrawn(String text) {
        return parseInPlay(text).withHeights(heights()).withEdges(edges());
    }

    public Walls walls() {
        return walls;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that
                && rows.equals(that.rows)
                && heights().equals(that.heights())
                && edges().equals(that.edges());
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    public static Optional<Terrain> terrainDrawnAs(char symbol) {
        return Stream.of(Terrain.values())
                .filter(terrain -> terrain.symbol() == symbol)
                .findFirst();
    }
}
