package org.tabletoprules.l5k.hunters;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Playthrough;

class HuntPoliciesTest {
    private static final HuntCharacter HAL =
            HuntCharacter.hunter("Hal", 2, 2, 1).withSkill("Brawling", 1);
    private static final HuntCharacter VIC = HuntCharacter.vampire("Vic", 2, 2, 1);
    private static final HuntCharacter SAPPER = HAL.withSkill("Explosives", 1)
            .armedWith(HuntGear.PUNCH, HuntGear.EXPLOSIVES)
            .withWillpower(2);

    private static String pick(HuntFight fight, String topic) {
        Choice choice = fight.choices().get(0);
        assertThat(choice.topic()).isEqualTo(topic);
        return HuntPolicies.sensible().choose(fight, choice).roll().pick();
    }

    /** The sapper has declared a target, and is first in initiative. */
    private static Playthrough<HuntFight> aiming(int agility) {
        HuntCharacter target = HuntCharacter.vampire("Vic", 1, agility, 1);
        return Playthrough.of(HuntFight.of(SAPPER, target, VIC.renamed("Val")))
                .apply(new HuntCommands.CloseManeuvers())
                .choose("no")
                .roll(9, 9)
                .roll(1, IntStream.generate(() -> 1).limit(agility - 1).toArray())
                .roll(1, 1)
                .choose("Vic");
    }

    private static Playthrough<HuntFight> attacking(int agility) {
        return aiming(agility).choose("Explosives").choose("0").choose("other").choose("other");
    }

    // A Full Attack lifts Vic's chance from 64% to 94%, for 2.4 more wounds. It lifts Hal's from 84% to 97%, for about
    // 1.3 more. Each goes Down at 20.
    @Test
    void aFullAttackIsMadeWhenItGainsMoreThanItRisks() {
        HuntCharacter fast = HAL.withActionsPerTurn(3);
        assertThat(pick(HuntFight.of(VIC, HAL), "maneuver")).isEqualTo("full-attack");
        assertThat(pick(HuntFight.of(VIC, fast), "maneuver")).isEqualTo("normal-attack");
        assertThat(pick(HuntFight.of(VIC.withActionsPerTurn(2), fast), "maneuver"))
                .isEqualTo("full-attack");
        assertThat(pick(HuntFight.of(VIC, VIC.renamed("Val"), fast), "maneuver"))
                .isEqualTo("full-attack");
    }

    @Test
    void theWeaponIsTheOneThatWoundsMost() {
        assertThat(pick(aiming(1).game(), "weapon")).isEqualTo("explosives");
    }

    // On damage a point adds one die, worth 55/9. To hit it is worth nothing at TN 5, and at TN 20 over a third of 5k5.
    @Test
    void willpowerGoesOnTheRollThatGainsMore() {
        assertThat(pick(attacking(1).game(), "willpower")).isEqualTo("no");
        assertThat(pick(attacking(1).choose("no").roll(9, 9, 9).game(), "willpower"))
                .isEqualTo("yes");
        assertThat(pick(attacking(4).game(), "willpower")).isEqualTo("yes");
        assertThat(pick(attacking(4).choose("no").roll(10, 9, 9, 5).game(), "willpower"))
                .isEqualTo("no");
    }

    @Test
    void noWillpowerGoesOnATargetWhoIsDownAlready() {
        assertThat(pick(attacking(4).apply(new HuntCommands.Wound("Vic", 10)).game(), "willpower"))
                .isEqualTo("no");
    }
}
