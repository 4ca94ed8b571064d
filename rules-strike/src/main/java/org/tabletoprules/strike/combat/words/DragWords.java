package org.tabletoprules.strike.combat.words;

import java.util.List;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.engine.OpposedRoll;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Grabs;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;

/** The word for dragging those whom you have Grabbed. */
public final class DragWords {
    private DragWords() {}

    /** The number that the effect sees is your margin. */
    @Word(id = "dragging", doc = "Makes the Opposed Roll to drag, whose margin is then the number at hand.")
    public record DragRoll(@Key("effect") CombatEffect effect) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            List<Fighter> victims = Grabs.victimsOf(arena, arena.get(scope.self()));
            if (!victims.isEmpty()) {
                arena.then(new OpposedRoll("drag", Roster.indexesOf(victims), effect, scope));
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            return !Grabs.victimsOf(arena, self).isEmpty() && Abilities.canMove(arena, self);
        }

        @Override
        public String text() {
            return "make an Opposed Roll against those you hold: "
                    + effect.text().replace("that number", "your margin");
        }
    }
}
