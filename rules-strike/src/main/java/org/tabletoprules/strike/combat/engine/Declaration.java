package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.DeclaredScene;
import org.tabletoprules.strike.skill.engine.ScenePlay;

/**
 * A move with no roll, by the creature whose scope it is.
 *
 * @param others those whom it is aimed at
 */
record Declaration(SkillMove move, ImmutableList<Integer> others, Scope scope) implements SkillRolls.Played {
    @Override
    public void run(Arena arena) {
        Fighter creature = arena.get(scope.self());
        Standing mover = Standings.of(creature)
                .orElseThrow(() -> new RulesException(creature.name() + " needs a standing to make a move"));
        goOn(arena, ScenePlay.start(DeclaredScene.of(mover, move, Standings.of(arena, others)), telling(arena)));
    }

    @Override
    public void tell(Arena arena, GameEvent event) {
        if (event instanceof SkillEvents.Decided) {
            String name = arena.get(scope.self()).name();
            arena.tell(
                    FightEvents.Noted.class,
                    () -> new FightEvents.Noted(name, "declares " + move.name(), scope.cause()));
        } else {
            SkillRolls.Played.super.tell(arena, event);
        }
    }
}
