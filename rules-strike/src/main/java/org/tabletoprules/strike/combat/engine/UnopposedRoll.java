package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.FightScene;
import org.tabletoprules.strike.skill.engine.Scene;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.engine.Side;

/**
 * A Skill Roll by the creature whose scope it is.
 *
 * @param others those whom the move is aimed at
 */
public record UnopposedRoll(
        SkillTask task,
        Optional<SkillMove> move,
        ImmutableList<Integer> others,
        CombatEffect ifSuccess,
        CombatEffect ifTwist,
        Scope scope)
        implements SkillRolls.Played {
    public UnopposedRoll(SkillTask task, CombatEffect ifSuccess, CombatEffect ifTwist, Scope scope) {
        this(task, Optional.empty(), ImmutableList.of(), ifSuccess, ifTwist, scope);
    }

    @Override
    public void run(Arena arena) {
        FightScene scene = scene(arena);
        scene.refuseMistakes();
        goOn(arena, ScenePlay.start(scene, telling(arena)));
    }

    private FightScene scene(Arena arena) {
        Fighter roller = arena.get(scope.self());
        boolean hasSheet = roller.sheet.standing().stream()
                .anyMatch(own -> !own.skills().isEmpty() || !own.edges().isEmpty());
        Side side = new Side(
                Standings.of(roller).orElseGet(() -> Standing.of(roller.name()).withSkills(task.skill())),
                SkillRolls.swayed(
                        arena, hasSheet ? task : task.withoutLearning(), SkillRolls.incident(roller, task.skill())),
                List.of(),
                List.of(),
                SkillRolls.edgesOf(arena, roller),
                Optional.empty(),
                move,
                Standings.of(arena, others),
                SkillRolls.seersOf(arena, roller, others),
                List.of());
        return new FightScene(side, hasSheet, arena.notes.contains(Arena.Note.EARLIER_RULES));
    }

    @Override
    public Scene withSides(Scene scene, List<Side> sides) {
        FightScene old = (FightScene) scene;
        return new FightScene(sides.get(0), old.hasSheet(), old.skipsApproach());
    }

    @Override
    public void tell(Arena arena, GameEvent event) {
        if (event instanceof SkillEvents.Decided decided && !ScenePlay.isAbandoned(decided.outcome())) {
            String name = arena.get(scope.self()).name();
            arena.tell(
                    FightEvents.SkillRolled.class,
                    () -> new FightEvents.SkillRolled(
                            name, task.skill(), ScenePlay.outcome(decided.outcome()), scope.cause()));
        } else {
            SkillRolls.Played.super.tell(arena, event);
        }
    }

    @Override
    public void finish(Arena arena, ScenePlay play) {
        CounterChanges.add(arena, scope.self(), Counter.STRIKES, FightScene.strikes(play), scope.cause());
        arena.then(play.state().isSuccess() ? ifSuccess : ifTwist, scope);
    }
}
