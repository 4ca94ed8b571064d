package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;

class SteadyHandsTest {
    private static Combatant suffering(StrikeCondition condition, String... feats) {
        return withRole(LEADER, 1, feats).withStanding(Standing.of("Hero").gain(condition));
    }

    private static Scene beforeInitiative(Combatant hero) {
        return scene(CombatEncounter.on("A . g").withHero('A', hero).withMonster('g', DUMMY));
    }

    @Test
    void attacksAreNotHindered() {
        scene("A . g", suffering(WINDED), DUMMY)
                .play("ranged-basic-attack g #4,2")
                .expectHp("g", 20);
        scene("A . g", suffering(INJURED), DUMMY)
                .play("ranged-basic-attack g #3")
                .expectHp("g", 20);
        for (StrikeCondition condition : new StrikeCondition[] {WINDED, EXHAUSTED, INJURED}) {
            scene("A . g", suffering(condition, "Steady Hands"), DUMMY)
                    .play("ranged-basic-attack g #3")
                    .expectHp("g", 18);
        }
    }

    @Test
    void aMajorConditionLowersInitiativeWithOrWithoutIt() {
        // A monster wins a tie.
        beforeInitiative(suffering(INJURED)).play("#4 #3").expectTurn("g");
        beforeInitiative(suffering(INJURED, "Steady Hands")).play("#4 #3").expectTurn("g");
        beforeInitiative(suffering(INJURED, "Steady Hands")).play("#5 #3").expectTurn("A");
    }

    @Test
    void exhaustionHindersInitiativeOnlyWithoutIt() {
        beforeInitiative(suffering(EXHAUSTED)).play("#6,2 #3").expectTurn("g");
        beforeInitiative(suffering(EXHAUSTED, "Steady Hands")).play("#6 #3").expectTurn("A");
    }
}
