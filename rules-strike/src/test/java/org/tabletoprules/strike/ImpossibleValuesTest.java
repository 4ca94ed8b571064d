package org.tabletoprules.strike;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.DisplayMap;
import org.tabletoprules.strike.combat.CombatEncounter.Placement;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.skill.SkillScore;

class ImpossibleValuesTest {
    private static void refused(String cause, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(RulesException.class).hasMessageContaining(cause);
    }

    @Test
    void aValueThatCannotBePlayedIsRefusedWhenItIsMade() {
        Combatant ash = Combatant.hero("Ash");
        Square corner = Square.parse("a1");
        refused("negative", () -> Targeting.melee().withRange(-5));
        refused("blank", () -> ash.withName(" "));
        refused("blank", () -> CombatFeature.named("Swift").withId(" "));
        refused("negative", () -> Placement.of(ash, CombatSide.HEROES, "A", corner, -4));
        refused("one character", () -> Placement.of(ash, CombatSide.HEROES, "long", corner, 0));
        refused("negative", () -> SkillScore.of(4, false, List.of(-3)));
        refused("lowest", () -> CommandParameter.ofNumber("Damage", 5, 1));
        refused("negative", () -> CommandParameter.ofText("Steps").withMost(-1));
        refused("one square", () -> DisplayMap.of(-1, 0));
    }
}
