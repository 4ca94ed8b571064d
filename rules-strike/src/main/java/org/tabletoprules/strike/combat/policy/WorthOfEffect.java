package org.tabletoprules.strike.combat.policy;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Scope;

/** Lets one of the {@code WorthHints} build on what the default policy makes of another effect. */
@Word(id = "worth-of-effect", doc = "What the default policy takes an effect to be worth, in tenths of an HP.")
public record WorthOfEffect(@Key("effect") CombatEffect effect) implements Formula {

    public static Amount worthOf(CombatEffect effect) {
        return new WorthOfEffect(effect).toAmount();
    }

    @Override
    public int valueIn(Arena arena, Scope scope) {
        return (int) Math.round(10 * Worth.of(effect, arena, scope));
    }

    @Override
    public String text() {
        return "the worth of: " + effect.text();
    }
}
