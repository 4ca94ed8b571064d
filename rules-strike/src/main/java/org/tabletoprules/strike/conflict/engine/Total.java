package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.Maps;
import java.util.Map;
import java.util.OptionalInt;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.IntRoll;
import org.tabletoprules.core.Roll;

/**
 * One of a side's two totals, as it builds up in a round.
 *
 * @param die 0 until it is rolled
 * @param isHindered whether the die has Disadvantage
 */
public record Total(int bonus, int die, boolean isHindered) {
    static final Total EMPTY = new Total(0, 0, false);

    private static final IntRoll PLAIN = Dice.of(1, 6);
    private static final IntRoll HINDERED = Dice.of(2, 6).keepLowest(1);

    private static final Map<Total, double[]> CHANCES = Maps.newConcurrentMap();

    public Total plus(int amount) {
        return new Total(bonus + amount, die, isHindered);
    }

    Total plus(Total other) {
        return new Total(bonus + other.bonus, die + other.die, isHindered || other.isHindered);
    }

    public Total showing(int face) {
        return new Total(bonus, face, isHindered);
    }

    Total hindered() {
        return new Total(bonus, die, true);
    }

    Roll<Integer> roll() {
        return die > 0 ? Roll.constant(die) : isHindered ? HINDERED : PLAIN;
    }

    Roll<Integer> roll(String label) {
        return die > 0 ? roll() : roll().labelled(label);
    }

    /** The chance of each face of {@link #roll}, by face. */
    double[] chances() {
        return CHANCES.computeIfAbsent(new Total(0, die, isHindered), total -> {
            double[] chances = new double[7];
            total.roll().odds().toMap().forEach((face, chance) -> chances[face] = chance.doubleValue());
            return chances;
        });
    }

    int total() {
        return die + bonus;
    }

    public OptionalInt shownDie() {
        return die > 0 ? OptionalInt.of(die) : OptionalInt.empty();
    }
}
