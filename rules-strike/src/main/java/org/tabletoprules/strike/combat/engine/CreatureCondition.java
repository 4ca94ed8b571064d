package org.tabletoprules.strike.combat.engine;

import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;

/** A test of the first creature that a selector gives. */
public interface CreatureCondition extends Condition {
    Who who();

    boolean fits(Arena arena, Scope scope, Fighter creature);

    String quality();

    @Override
    default boolean holds(Arena arena, Scope scope) {
        Fighter creature = arena.first(who(), scope);
        return creature != null && fits(arena, scope, creature);
    }

    @Override
    default String text() {
        return Grammar.doing(who(), "are ", "is ") + quality();
    }
}
