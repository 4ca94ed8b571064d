package org.tabletoprules.strike.combat;

import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.words.AreaWords;
import org.tabletoprules.strike.combat.words.SwathWords;

/** Effects on squares: zones and terrain. */
public final class AreaEffects {
    private AreaEffects() {}

    @Word(doc = "A zone whose feature those inside have. Its triggers fire once a round for each.")
    public static CombatEffect zone(
            @Key("shape") AreaShape shape,
            @Key(value = "centre", orElse = "target") Who centre,
            @Key(value = "affects", orElse = "everyone") Who affects,
            @Key(value = "feature", also = "status", main = true) CombatFeature feature,
            @Key(value = "lasting", also = "until") Lasting lasting) {
        return new CombatEffect(new AreaWords.MakeZone(shape, centre, affects, feature, lasting));
    }

    @Word(doc = "Turns squares of one terrain into another. No wall rises under a creature.")
    public static CombatEffect terrain(
            @Key("shape") AreaShape shape,
            @Key(value = "centre", orElse = "target") Who centre,
            @Key("from") Terrain from,
            @Key(value = "to", main = true) Terrain to) {
        return new CombatEffect(new AreaWords.ChangeTerrain(shape, centre, from, to));
    }

    /** A square that is no wall, within so many of a creature or the spot. It is then the {@link Who#SPOT}. */
    @Word(doc = "A square that is no wall, within so many of a creature or the spot. It is then the spot.")
    public static CombatEffect chooseSquare(
            @Key("within") int within, @Key(value = "of", orElse = "you") Who of, @Key("effect") CombatEffect effect) {
        return new CombatEffect(new AreaWords.PickSquare(Require.within("a range", within, 0, 99), of, effect, false));
    }

    /** Destroys one square of cover, or one object, within so many squares of you. */
    public static CombatEffect demolish(int within) {
        return new CombatEffect(new AreaWords.Demolish(Require.within("a range", within, 1, 99)));
    }

    /**
     * Asks for a rectangle adjacent to you, and uses a power on everyone in it, for no action. Its own targeting is
     * ignored. Walls stop a rolled power, but not one that is unrolled.
     */
    public static CombatEffect swath(int width, int length, CombatPower power) {
        Require.within("the width of a swath", width, 1, Require.within("the length of a swath", length, 1, 20));
        return new CombatEffect(
                new SwathWords.Swath(width, length, power.withTargeting(Targeting.burstAroundYou(length))));
    }
}
