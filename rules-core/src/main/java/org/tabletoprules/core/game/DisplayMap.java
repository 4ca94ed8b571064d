package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** A grid of squares, named as in options: {@code a1} is the top left, and {@code c4} is in column 3 and row 4. */
@Value.Immutable
public abstract sealed class DisplayMap permits ImmutableDisplayMap {
    /** Squares that have something in common, which the entry describes. */
    public record Area(DisplayEntry entry, ImmutableList<String> squares) {}

    /** Where the sheet with this id stands: its top left square, and how many squares it takes along each side. */
    public record Token(String sheet, String symbol, String square, int size) {}

    DisplayMap() {}

    /** Open ground with no tokens, so many squares wide and high. */
    public static DisplayMap of(int width, int height) {
        return ImmutableDisplayMap.builder().width(width).height(height).build();
    }

    public abstract int width();

    public abstract int height();

    /** A square in none of these is open ground. */
    public abstract ImmutableList<Area> terrain();

    /** Raised ground, lowest first. The value of an entry is its height. */
    public abstract ImmutableList<Area> heights();

    /** What lies on top of the terrain, oldest first. */
    public abstract ImmutableList<Area> zones();

    public abstract ImmutableList<Token> tokens();

    public abstract DisplayMap withTerrain(Iterable<? extends Area> terrain);

    public abstract DisplayMap withHeights(Iterable<? extends Area> heights);

    public abstract DisplayMap withZones(Iterable<? extends Area> zones);

    public abstract DisplayMap withTokens(Iterable<? extends Token> tokens);

    @Override
    public final String toString() {
        return "A map of " + width() + " by " + height() + " squares, with "
                + Wording.counted(tokens().size(), "token");
    }

    @Value.Check
    void check() {
        Require.that(width() >= 1 && height() >= 1, "a map is at least one square wide and high");
    }
}
