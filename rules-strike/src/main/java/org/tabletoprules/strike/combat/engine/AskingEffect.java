package org.tabletoprules.strike.combat.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Scope;

/** An effect that puts a question. */
public interface AskingEffect extends Effect {
    /** See {@link Frame.Question#ask}. */
    @Nullable
    Choice ask(Arena arena, Scope scope);

    void answer(Arena arena, Scope scope, List<String> picks);

    @Override
    default void run(Arena arena, Scope scope) {
        arena.then(new Asking(this, scope));
    }

    /** An asker that is waiting for its answer. */
    record Asking(AskingEffect effect, Scope scope) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            return effect.ask(arena, scope);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            effect.answer(arena, scope, picks);
        }
    }
}
