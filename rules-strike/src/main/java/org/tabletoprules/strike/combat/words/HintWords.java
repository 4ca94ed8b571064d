package org.tabletoprules.strike.combat.words;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Scope;

/** Effects that carry {@code WorthHints}. In play, an effect with a hint is just that effect. */
public final class HintWords {
    private HintWords() {}

    interface Hinted extends Effect {
        CombatEffect effect();

        @Override
        default void run(Arena arena, Scope scope) {
            arena.then(effect(), scope);
        }

        @Override
        default boolean isPossible(Arena arena, Scope scope) {
            return arena.isPossible(effect(), scope);
        }

        @Override
        default String text() {
            return effect().text();
        }
    }

    @Word(id = "valued-at", doc = "Runs an effect that a policy should take to be worth so many tenths of an HP.")
    public record ValuedAt(
            @Key("tenths") Amount tenths, @Key("effect") CombatEffect effect) implements Hinted {}

    @Word(id = "favoured-effect", doc = "Runs an effect that a policy should take to be worth so many tenths more.")
    public record FavouredEffect(
            @Key("tenths") Amount tenths, @Key("effect") CombatEffect effect) implements Hinted {}
}
