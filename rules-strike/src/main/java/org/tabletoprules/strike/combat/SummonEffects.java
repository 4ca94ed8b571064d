package org.tabletoprules.strike.combat;

import java.util.Optional;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.words.SummonWords;

/** Effects that bring creatures in, change them and send them away. */
public final class SummonEffects {
    /** When a summoned creature acts. */
    public enum Timing {
        /** It takes no turn, and counts its master's as its own. The master's powers make it act. */
        WITH_MASTER,
        /** Straight after its master, starting with this turn. */
        AFTER_THIS_TURN,
        /** Straight after its master, starting with the master's next turn. */
        AFTER_NEXT_TURN
    }

    /** When a newcomer first acts. It keeps that place in the order. */
    public enum FirstTurn {
        ON_ITS_OWN_INITIATIVE,
        AFTER_THIS_TURN,
        AFTER_YOUR_NEXT_TURN,
        ON_THIS_COUNT_NEXT_ROUND
    }

    private SummonEffects() {}

    /** Puts a new creature of yours on the {@link Who#SPOT}, and runs an effect with it as the target. */
    @Word(doc = "Puts a new creature of yours on the spot, and runs an effect with it as the target.")
    public static CombatEffect summon(
            @Key("sheet") Combatant sheet,
            @Key("timing") Timing timing,
            @Key(value = "then", orElse = "nothing") CombatEffect then) {
        return new CombatEffect(new SummonWords.Summon(sheet, timing, then));
    }

    @Word(doc = "A wall of squares joined side to side, each an object with this stat block, within range of you.")
    public static CombatEffect wall(
            @Key("block") Combatant block, @Key("squares") int squares, @Key("range") int range) {
        return new CombatEffect(
                new SummonWords.BuildWall(block, Require.within("the length of a wall", squares, 1, 99), range, 0));
    }

    @Word(
            doc =
                    "Stands up those Taken Out as your creatures, with this stat block but the size, speed and traits tagged `movement` that they had.")
    public static CombatEffect raise(@Key(value = "who", orElse = "target") Who who, @Key("sheet") Combatant sheet) {
        return new CombatEffect(new SummonWords.Raise(who, Optional.of(sheet)));
    }

    /** As {@link #raise}, as copies of you that serve your master. */
    @Word(doc = "As raise, as copies of you that serve your master.")
    public static CombatEffect raiseLikeYou(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new SummonWords.Raise(who, Optional.empty()));
    }

    @Word(doc = "Joins your side as your creature, for good. A hero does not.")
    public static CombatEffect enthrall(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new SummonWords.Enthrall(who));
    }

    @Word(doc = "Takes on another stat block, keeping its place, statuses and counters, and with that block's full HP.")
    public static CombatEffect transform(@Key(value = "who", orElse = "you") Who who, @Key("sheet") Combatant sheet) {
        return new CombatEffect(new SummonWords.Transform(who, sheet));
    }

    @Word(doc = "Out of the fight without being Taken Out.")
    public static CombatEffect dismiss(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new SummonWords.SetPresence(who, Presence.GONE));
    }

    /** Off the map, until {@link #bringBack}. A feature's {@link CombatFeature#expiry} still runs there. */
    @Word(doc = "Off the map, until bringBack. A feature's expiry still runs there.")
    public static CombatEffect banish(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new SummonWords.SetPresence(who, Presence.AWAY));
    }

    /** Returns those whom {@link #banish} sent away. */
    @Word(doc = "Returns those whom banish sent away.")
    public static CombatEffect bringBack(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new SummonWords.SetPresence(who, Presence.IN_FIGHT));
    }

    /**
     * A new creature of yours, as near a creature or the {@link Who#SPOT} as there is room, and then an effect with it
     * as the target. It works even if you are Taken Out.
     */
    @Word(
            doc =
                    "A new creature of yours, as near a creature or the spot as there is room, and then an effect with it as the target. It works even if you are Taken Out.")
    public static CombatEffect appear(
            @Key("sheet") Combatant sheet,
            @Key(value = "near", orElse = "you") Who near,
            @Key("first") FirstTurn first,
            @Key(value = "then", orElse = "nothing") CombatEffect then) {
        return new CombatEffect(new SummonWords.Appear(sheet, near, first, then));
    }
}
