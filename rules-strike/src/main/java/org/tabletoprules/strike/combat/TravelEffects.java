package org.tabletoprules.strike.combat;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.words.TravelWords;

/** Effects that move creatures. Willing movers choose their own way; the user chooses for Forced Movement. */
public final class TravelEffects {
    private TravelEffects() {}

    @Word(doc = "Any move of up to so many squares.")
    public static CombatEffect travel(
            @Key("gait") Gait gait,
            @Key(value = "who", orElse = "you") Who who,
            @Key(value = "squares", main = true) Amount squares,
            @Key(value = "course", orElse = "anywhere") Course course) {
        return new CombatEffect(new TravelWords.Travel(gait, who, squares, course));
    }

    @Word(doc = "Forced Movement of up to so many squares, away from you.")
    public static CombatEffect push(@Key(value = "who", orElse = "target") Who who, @Key("squares") int squares) {
        return travel(Gait.SLIDE, who, Amount.of(squares), Course.awayFrom(Who.YOU));
    }

    @Word(doc = "Forced Movement of up to so many squares, toward you.")
    public static CombatEffect pull(@Key(value = "who", orElse = "target") Who who, @Key("squares") int squares) {
        return travel(Gait.SLIDE, who, Amount.of(squares), Course.toward(Who.YOU));
    }

    @Word(doc = "A pull of up to 20 squares, which can end beside you.")
    public static CombatEffect pullAdjacent(@Key(value = "who", orElse = "target") Who who) {
        return travel(Gait.SLIDE, who, Amount.of(Destination.ALL_THE_WAY), Course.toward(Who.YOU))
                .wordedAs(() -> "pull " + who.text() + " adjacent to you");
    }

    @Word(doc = "Forced Movement of up to so many squares, any way.")
    public static CombatEffect slide(@Key(value = "who", orElse = "target") Who who, @Key("squares") int squares) {
        return travel(Gait.SLIDE, who, Amount.of(squares), Course.anywhere());
    }

    @Word(doc = "A Throw of up to so many squares.")
    public static CombatEffect hurl(@Key(value = "who", orElse = "target") Who who, @Key("squares") int squares) {
        return travel(Gait.THROW, who, Amount.of(squares), Course.awayFrom(Who.YOU));
    }

    @Word(doc = "A Shift of up to so many squares, which grants no Opportunities.")
    public static CombatEffect shift(@Key(value = "who", orElse = "you") Who who, @Key("squares") int squares) {
        return travel(Gait.SHIFT, who, Amount.of(squares), Course.anywhere());
    }

    @Word(doc = "A Teleport of up to so many squares.")
    public static CombatEffect teleport(@Key(value = "who", orElse = "you") Who who, @Key("squares") int squares) {
        return travel(Gait.TELEPORT, who, Amount.of(squares), Course.anywhere());
    }

    @Word(doc = "A move of up to its speed.")
    public static CombatEffect moveSpeed(
            @Key(value = "who", orElse = "you") Who who, @Key(value = "course", orElse = "anywhere") Course course) {
        return travel(Gait.WALK, who, Amount.speedOf(who), course);
    }

    @Word(doc = "Squares that it can spend between its other actions. Outside its turn it must spend them at once.")
    public static CombatEffect gainMovement(
            @Key(value = "who", orElse = "you") Who who, @Key("squares") Amount squares) {
        return new CombatEffect(new TravelWords.GainMovement(who, squares, Course.anywhere()));
    }

    /** Puts a creature on the {@link Who#SPOT}, or as near as there is room. After a move, that is where it began. */
    @Word(doc = "Puts a creature on the spot, or as near as there is room. After a move, that is where it began.")
    public static CombatEffect putBack(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new TravelWords.PutBack(who));
    }

    @Word(doc = "You and it change squares.")
    public static CombatEffect swapPlaces(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new TravelWords.SwapPlaces(who));
    }
}
