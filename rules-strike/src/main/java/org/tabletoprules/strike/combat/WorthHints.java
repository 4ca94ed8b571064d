package org.tabletoprules.strike.combat;

import org.tabletoprules.strike.combat.words.AmountWords;
import org.tabletoprules.strike.combat.words.HintWords;

/**
 * Advice to the default policy, for effects whose point lies further ahead than it looks. Hints change no rule, and are
 * left out of the rules text. Worths are in tenths of an HP.
 */
public final class WorthHints {
    private WorthHints() {}

    /** The same effect, which the policy takes to be worth so much to your side. */
    public static CombatEffect valued(Amount tenths, CombatEffect effect) {
        return new CombatEffect(new HintWords.ValuedAt(tenths, effect));
    }

    /** The same effect, which the policy takes to be worth so many tenths of an HP to your side. */
    public static CombatEffect valued(int tenths, CombatEffect effect) {
        return valued(Amount.of(tenths), effect);
    }

    /** The same effect, taken to be worth so much more than it seems. In an Effect line this counts only before the roll. */
    public static CombatEffect favoured(Amount tenths, CombatEffect effect) {
        return new CombatEffect(new HintWords.FavouredEffect(tenths, effect));
    }

    /** The same effect, taken to be worth so many tenths of an HP more than it seems. */
    public static CombatEffect favoured(int tenths, CombatEffect effect) {
        return favoured(Amount.of(tenths), effect);
    }

    /** As {@link #favoured}, while a condition holds. */
    public static CombatEffect favouredIf(When condition, int tenths, CombatEffect effect) {
        return favoured(provided(condition, tenths), effect);
    }

    /** An option that the policy takes just when the condition holds. */
    public static CombatEffect advisedIf(When condition, CombatEffect effect) {
        return valued(provided(condition, 40).plus(-20), effect);
    }

    /** So much while a condition holds, and otherwise 0. */
    public static Amount provided(When condition, Amount amount) {
        return new Amount(new AmountWords.AmountProvided(condition, amount));
    }

    /** So much while a condition holds, and otherwise 0. */
    public static Amount provided(When condition, int amount) {
        return provided(condition, Amount.of(amount));
    }
}
