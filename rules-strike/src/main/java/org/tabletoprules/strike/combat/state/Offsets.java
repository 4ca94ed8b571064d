package org.tabletoprules.strike.combat.state;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.Square;

/** What an {@link AreaShape} is. */
@Word(id = "offsets", doc = "The squares of an area, as offsets from the one aimed at.")
public record Offsets(
        @Key("name") String name, @Key("offsets") ImmutableSet<Square> offsets) implements Phrased {
    public static final int WIDEST = 41;

    public Offsets {
        Require.within("the squares of a shape", offsets.size(), 1, WIDEST * WIDEST);
    }

    @Override
    public String text() {
        return name;
    }

    public static Offsets of(AreaShape wrapped) {
        return ((CombatWord<Offsets, AreaShape>) wrapped).word;
    }

    public AreaShape toShape() {
        return CombatWord.wrapLike(AreaShape.square(1), this);
    }
}
