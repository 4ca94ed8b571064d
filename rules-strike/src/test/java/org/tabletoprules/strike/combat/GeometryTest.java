package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Probe.expectRefusal;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Edges;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.grid.Shadows;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.rules.Areas;

/** Squares, maps, shapes, cover and lines of sight. */
class GeometryTest {
    /** A drawing in all four quarter turns, and their mirror images. */
    private static List<Grid> everyWayRound(String drawing) {
        List<Grid> maps = new ArrayList<>();
        List<String> rows = drawing.replace(" ", "").lines().toList();
        for (int flip = 0; flip < 8; flip++) {
            maps.add(Grid.parse(String.join("\n", rows)));
            List<String> before = rows;
            rows = flip % 2 == 0
                    ? Lists.reverse(before)
                    : IntStream.range(0, before.get(0).length())
                            .mapToObj(column -> before.stream()
                                    .map(row -> row.substring(column, column + 1))
                                    .collect(joining()))
                            .toList();
        }
        return maps;
    }

    /** T is the target. A shot from a dot is clear, one from c meets cover, and one from x is blocked. */
    private static void expectShots(String drawing, Function<Grid, BiFunction<Footprint, Footprint, Sightline>> rule) {
        for (Grid map : everyWayRound(drawing)) {
            Footprint target = map.place(map.marked('T').get(0), map.marked('T').size() == 1 ? 1 : 2);
            Map.of('.', Sightline.CLEAR, 'c', Sightline.COVER, 'x', Sightline.BLOCKED)
                    .forEach((symbol, shot) -> assertThat(map.marked(symbol))
                            .as("%s in%n%s", shot, map)
                            .allMatch(from -> rule.apply(map).apply(map.place(from, 1), target) == shot));
        }
    }

    private static void expectCoverTaken(String drawing) {
        expectShots(drawing, map -> (from, to) -> Cover.taken(map, from, to, Terrain.LOW_COVER));
    }

    private static String drawn(AreaShape shape) {
        Grid blank = Grid.parse(".....\n".repeat(5));
        return blank.withTerrain(Areas.squaresOf(shape, blank, Square.parse("c3")), Terrain.FULL_COVER)
                .toText()
                .replace(" ", "")
                .replace('\n', '/');
    }

    @Test
    void coverAtOnesSideShieldsHalfTheMapAndAWallBlocksItsRow() {
        expectCoverTaken("""
                . . . c c c
                . . . . c c
                . . T = c c
                . . . . c c
                """);
        expectCoverTaken("""
                . . . c c c
                . . . . c c
                . . T # x x
                . . . . c c
                """);
    }

    @Test
    void coverAtACornerShieldsAQuarterAndWallsBlockADiagonalOrAWedge() {
        expectCoverTaken("""
                . . . . .
                . T . . .
                . . # c c
                . . c x c
                . . c c x
                """);
        expectCoverTaken("""
                . . . c c
                . T # x x
                . . # x x
                . . c x x
                . . c c x
                """);
    }

    @Test
    void aLargeCreatureNeedsCoverAlongAWholeSide() {
        expectCoverTaken("""
                . . . . c
                . T T = c
                . T T # c
                . = . # c
                . . . c c
                """);
        for (String drawing : List.of("T = \n. .", "T . \n. #", "T T =\nT T #", "T T .\nT T =\n= . #", "T ~\n. .")) {
            for (Grid map : everyWayRound(drawing)) {
                Footprint place =
                        map.place(map.marked('T').get(0), map.marked('T').size() == 1 ? 1 : 2);
                assertThat(Cover.isBeside(map, place))
                        .as("%s", map)
                        .isEqualTo(map.height() + map.width() < 6 && !drawing.contains("~"));
            }
        }
        assertThat(Cover.isBeside(Grid.parse("="), new Footprint(0, 0, 1, Edges.NONE)))
                .isFalse();
    }

    @Test
    void aLargeCreatureSeesAndIsSeenFromItsBestSquare() {
        Grid map = Grid.parse(". . # . . .\n. . . . . .");
        Footprint small = new Footprint(0, 0, 1, Edges.NONE);
        Footprint large = new Footprint(0, 0, 2, Edges.NONE);
        Footprint far = new Footprint(5, 0, 1, Edges.NONE);
        assertThat(List.of(Cover.ofTerrain(map, small, far), Cover.ofTerrain(map, far, small)))
                .containsOnly(Sightline.BLOCKED);
        assertThat(List.of(Cover.ofTerrain(map, large, far), Cover.ofTerrain(map, far, large)))
                .containsOnly(Sightline.CLEAR);
    }

    @Test
    void aPillarShadowsWhatLiesBehindIt() {
        // The edge of the shadow cast from the middle of T rises one square in three.
        expectShots("""
                . . . . . . . .
                . . . . . c c c
                T . # x x x x x
                """, map -> (from, to) -> Cover.intervening(map, from, to));
    }

    @Test
    void rememberedShotsAreThoseWorkedOutAfresh() {
        String drawing = ". . = .\n. # . .\n. . . #";
        Grid map = Grid.parse(drawing);
        List<Square> squares = map.marked('.');
        for (Square from : squares) {
            for (Square to : squares) {
                Sightline fresh = Shadows.between(
                                from,
                                to,
                                map.marked('#').stream()
                                        .filter(wall ->
                                                (wall.column() - from.column()) * (wall.column() - to.column()) <= 0
                                                        && (wall.row() - from.row()) * (wall.row() - to.row()) <= 0)
                                        .toList())
                        .orWorse(Cover.taken(map, map.place(from, 1), map.place(to, 1), Terrain.LOW_COVER));
                assertThat(Cover.ofTerrain(map, map.place(from, 1), map.place(to, 1)))
                        .as("%s to %s", from, to)
                        .isEqualTo(fresh);
            }
        }
    }

    @Test
    void stepsGoRoundWallsAndNeverBetweenTwoThatTouch() {
        // Each digit is its distance from the 0.
        for (Grid map : everyWayRound("""
                2 2 2 3 4
                1 1 # 3 4
                1 0 # 4 4
                1 # 5 5 5
                # 6 6 # 6
                """)) {
            for (int steps = 0; steps <= 6; steps++) {
                for (Square square : map.marked((char) ('0' + steps))) {
                    assertThat(map.walls().steps(square, map.marked('0').get(0)))
                            .as("%s in%n%s", square, map)
                            .isEqualTo(steps);
                }
            }
        }
        assertThat(Grid.parse("....\n....").walls().steps(new Square(0, 1), new Square(3, 0)))
                .isEqualTo(3);
    }

    @Test
    void changedTerrainChangesSight() {
        Square middle = Square.parse("b1");
        Function<Grid, Sightline> across =
                map -> Cover.intervening(map, new Footprint(0, 0, 1, Edges.NONE), new Footprint(2, 0, 1, Edges.NONE));
        Grid walled = Grid.parse("...").withTerrain(List.of(middle), Terrain.FULL_COVER);
        assertThat(walled)
                .isEqualTo(Grid.parse(".#."))
                .hasSameHashCodeAs(Grid.parse(".#."))
                .isNotEqualTo(Grid.parse("..."))
                .returns(". # .", Grid::toText);
        assertThat(across.apply(walled)).isEqualTo(Sightline.BLOCKED);
        assertThat(across.apply(walled.withTerrain(List.of(middle), Terrain.LOW_COVER)))
                .isEqualTo(Sightline.CLEAR);
    }

    @Test
    void mapsHaveLimits() {
        assertThat(Grid.parse(".".repeat(64)).width()).isEqualTo(64);
        assertThat(Grid.parse(".\n".repeat(64)).height()).isEqualTo(64);
        for (String map : List.of("", ".".repeat(65), ".\n".repeat(65))) {
            expectRefusal(() -> Grid.parse(map), "1 to 64 rows and columns");
        }
        expectRefusal(() -> Grid.parse("..\n\uD83D\uDC09"), "row 2 of the map has an emoji");
        expectRefusal(
                () -> Grid.parse("...\n...").terrainAt(Square.parse("d1")), "d1 is off the map, which ends at c2");
        assertThat(Grid.parse("..\n..\n..").around(new Footprint(1, 2, 1, Edges.NONE), 1))
                .map(Square::toString)
                .containsExactly("a2", "b2", "a3", "b3");
    }

    @Test
    void squaresAreNamedAsOnASpreadsheet() {
        Map.of("a1", new Square(0, 0), "z10", new Square(25, 9), "aa1", new Square(26, 0), "bl64", new Square(63, 63))
                .forEach((name, square) ->
                        assertThat(Square.parse(name)).isEqualTo(square).hasToString(name));
        assertThat(new Square(-1, 2)).hasToString("(-1, 2)");
        assertThat(new Square(2, -1)).hasToString("(2, -1)");
        expectRefusal(() -> Square.parse("4c"), "such as c4, not \"4c\"");
    }

    @Test
    void largeCreaturesMeasureBetweenNearestSquares() {
        Footprint ogre = new Footprint(3, 4, 2, Edges.NONE);
        for (int column = 0; column < 8; column++) {
            for (int row = 0; row < 9; row++) {
                Footprint other = new Footprint(column, row, 3, Edges.NONE);
                int nearest = other.squares().stream()
                        .flatMapToInt(theirs -> ogre.squares().stream().mapToInt(theirs::distanceTo))
                        .min()
                        .orElseThrow();
                assertThat(List.of(ogre.distanceTo(other), other.distanceTo(ogre.nearestTo(other))))
                        .containsOnly(nearest);
                assertThat(ogre.sideAcross(other)).isEqualTo(column == 0 ? -1 : column >= 5 ? 1 : 0);
                assertThat(ogre.sideDown(other)).isEqualTo(row <= 1 ? -1 : row >= 6 ? 1 : 0);
            }
        }
    }

    @Test
    void shapes() {
        assertThat(drawn(AreaShape.square(2))).isEqualTo("...../...../..##./..##./.....");
        assertThat(drawn(AreaShape.square(3))).isEqualTo("...../.###./.###./.###./.....");
        assertThat(drawn(AreaShape.ring(1))).isEqualTo("...../.###./.#.#./.###./.....");
        assertThat(drawn(AreaShape.cross(2))).isEqualTo("..#../..#../#####/..#../..#..");
        assertThat(drawn(AreaShape.diagonalCross(1))).isEqualTo("...../.#.#./..#../.#.#./.....");
        assertThat(drawn(AreaShape.cone(2))).isEqualTo("...../...#./..##./...#./.....");
        assertThat(drawn(AreaShape.drawn("Hook", ". x\no x").turned())).isEqualTo("...../...../...../..##./.....");
        assertThat(drawn(AreaShape.drawn("Tail", "x .\n. X").and(AreaShape.cone(2))))
                .isEqualTo("...../.#.#./..##./...#./.....");
        assertThat(drawn(AreaShape.ring(3))).doesNotContain("#");
        expectRefusal(() -> AreaShape.drawn("Blot", "x x"), "needs an X or an o");
        expectRefusal(() -> AreaShape.ring(21), "from 0 to 20");
    }
}
