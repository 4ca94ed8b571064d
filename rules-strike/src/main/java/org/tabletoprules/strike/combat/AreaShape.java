package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.CombatWord;
import org.tabletoprules.strike.combat.state.Offsets;

/** The squares of an area, as offsets from the square that is aimed at. */
public final class AreaShape extends CombatWord<Offsets, AreaShape> {

    private final Offsets shape;
    private final int radius;

    AreaShape(Offsets shape) {
        super(shape, AreaShape::new);
        this.shape = shape;
        this.radius = shape.offsets().stream()
                .mapToInt(new Square(0, 0)::distanceTo)
                .max()
                .orElse(0);
    }

    @Word(doc = "With an even side, the extra row and column lie below and to the right.")
    public static AreaShape square(@Key("side") int side) {
        int first = -(Require.within("the side of an area", side, 1, Offsets.WIDEST) - 1) / 2;
        return where(side + "x" + side, side / 2, at -> at.column() >= first && at.row() >= first);
    }

    @Word(doc = "The squares at exactly this distance from the one aimed at.")
    public static AreaShape ring(@Key("radius") int radius) {
        return where("ring " + radius, radius, at -> at.distanceTo(new Square(0, 0)) == radius);
    }

    @Word(doc = "The square aimed at, and arms of this length along its row and column.")
    public static AreaShape cross(@Key("arm") int arm) {
        return where("cross " + arm, arm, at -> at.column() == 0 || at.row() == 0);
    }

    /** As {@link #cross}, along the diagonals. */
    @Word(doc = "As cross, along the diagonals.")
    public static AreaShape diagonalCross(@Key("arm") int arm) {
        return where("X " + arm, arm, at -> Math.abs(at.column()) == Math.abs(at.row()));
    }

    /** Rows of 1, 3, 5 and so on, opening to the east. See {@link #turned}. */
    @Word(doc = "Rows of 1, 3, 5 and so on, opening to the east.")
    public static AreaShape cone(@Key("rows") int rows) {
        return where("cone " + rows, rows - 1, at -> Math.abs(at.row()) <= at.column());
    }

    @Word(doc = "Any shape, drawn as a map: x is in it, X is in it and aimed at, o only aimed at.")
    public static AreaShape drawn(@Key("name") String name, @Key("drawing") String drawing) {
        BattleMap map = BattleMap.parse(drawing);
        Square centre = Stream.concat(map.marked('X').stream(), map.marked('o').stream())
                .findFirst()
                .orElseThrow(() -> new RulesException("a shape needs an X or an o for the square that is aimed at"));
        return of(
                Names.checked("a shape's name", name),
                Stream.concat(map.marked('x').stream(), map.marked('X').stream())
                        .map(at -> at.plus(-centre.column(), -centre.row())));
    }

    private static AreaShape where(String name, int radius, Predicate<Square> test) {
        int side = 2 * Require.within("the radius of an area", radius, 0, Offsets.WIDEST / 2) + 1;
        return of(
                name,
                IntStream.range(0, side * side)
                        .mapToObj(index -> new Square(index % side - radius, index / side - radius))
                        .filter(test));
    }

    private static AreaShape of(String name, Stream<Square> offsets) {
        return new AreaShape(new Offsets(name, offsets.collect(toImmutableSet())));
    }

    /** A quarter turn clockwise. */
    public AreaShape turned() {
        return of(text() + " turned", offsets().stream().map(at -> new Square(-at.row(), at.column())));
    }

    @Word(doc = "Both shapes, aimed at one square.")
    public AreaShape and(@Key("other") AreaShape other) {
        return of(text() + " and " + other.text(), Stream.concat(offsets().stream(), other.offsets().stream()));
    }

    /** Each of its squares, in columns and rows from the one aimed at. */
    public ImmutableSet<Square> offsets() {
        return shape.offsets();
    }

    /** How far its farthest square is from the one aimed at. */
    public int radius() {
        return radius;
    }
}
