package org.tabletoprules.strike.combat.words;

import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;

/** An effect that is always a benefit to those whom it affects. */
public interface HelpfulEffect extends CreatureEffect {
    @Override
    default boolean helps(Arena arena, Scope scope, Fighter creature) {
        return true;
    }
}
