package org.tabletoprules.strike.combat.state;

import java.util.Optional;
import java.util.OptionalInt;
import org.tabletoprules.strike.combat.Amount;

/** What an {@link Amount} reads. */
public interface Formula extends Phrased {
    int VARIES = Integer.MIN_VALUE;

    int valueIn(Arena arena, Scope scope);

    /** Its value, if nothing in a fight can change that. */
    default OptionalInt fixed() {
        return OptionalInt.empty();
    }

    /** What it is the opposite of, if it is written as a loss. */
    default Optional<Amount> loss() {
        return Optional.empty();
    }

    static Formula of(Amount wrapped) {
        return ((CombatWord<Formula, Amount>) wrapped).word;
    }

    default Amount toAmount() {
        return CombatWord.wrapLike(Amount.NUMBER, this);
    }
}
