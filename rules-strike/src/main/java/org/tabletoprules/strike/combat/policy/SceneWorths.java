package org.tabletoprules.strike.combat.policy;

import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.AssessWords;
import org.tabletoprules.strike.combat.words.SceneWords;

/** What the words of a scene are worth, and what it is worth to learn something. */
final class SceneWorths {
    private SceneWorths() {}

    static void addTo(Valuations table) {
        table.effect(
                SceneWords.SkillAttempt.class,
                (roll, arena, scope) ->
                        (Worth.of(roll.ifSuccess(), arena, scope) + Worth.of(roll.ifTwist(), arena, scope)) / 2);
        table.effect(
                SceneWords.RandomCreature.class,
                (draw, arena, scope) -> draw.open(arena, scope).stream()
                        .mapToDouble(each -> Worth.of(draw.effect(), arena, scope.aimedAt(each.index)))
                        .average()
                        .orElse(0));
        table.effect(AssessWords.Learn.class, SceneWorths::ofLearning);
        table.effect(
                AssessWords.AskOfTraps.class,
                (ask, arena, scope) -> arena.creatures.stream().anyMatch(Fighter::isTrap) ? 1.2 : 0.3);
        table.fixed(AssessWords.GainQuestions.class, 0);
        table.fixed(AssessWords.AskOfHiddenEnemies.class, 0);
        table.fixed(AssessWords.SearchForTraps.class, 0);
    }

    /** Hit Points matter most, and the nearest enemy's before the others'. */
    private static double ofLearning(AssessWords.Learn learn, Arena arena, Scope scope) {
        if (scope.target() == Scope.NOBODY) {
            return 0;
        }
        double nearness = 0.1 / (1 + arena.get(scope.self()).distanceTo(arena.get(scope.target())));
        return nearness + (learn.fact() == Secrets.Fact.HIT_POINTS ? 1 : 0.5);
    }
}
