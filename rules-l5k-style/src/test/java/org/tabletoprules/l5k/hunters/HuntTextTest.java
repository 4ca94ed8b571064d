package org.tabletoprules.l5k.hunters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.l5k.hunters.Party.ANN;
import static org.tabletoprules.l5k.hunters.Party.COUNT;
import static org.tabletoprules.l5k.hunters.Party.JOE;

import org.junit.jupiter.api.Test;
import org.tabletoprules.l5k.FumbleRule;

/** What a designer reads in JShell. */
class HuntTextTest {
    @Test
    void gearAndCharts() {
        assertThat(HuntGear.KEVLAR_VEST).hasToString("Kevlar vest (+7)");
        assertThat(HuntGear.PISTOL).hasToString("Pistol (DR 3, firearms)");
        assertThat(HuntWeapon.handToHand("Fire Axe", 3, "Melee"))
                .hasToString("Fire Axe (DR 3, hand to hand, melee)")
                .returns("fire-axe", HuntWeapon::id);
        assertThat(HuntDifficulty.HEROIC).hasToString("heroic (TN 30)");
        assertThat(WoundLadder.ofPenalties(0, -2).withWoundsPerBody(3))
                .hasToString("-0, -2, Down, Out, Dead, each 3 x Body wide");
        assertThat(COUNT).hasToString("Count: rank 7 vampire, Agility 2, Mind 4, Punch");
    }

    @Test
    void rulesNameEveryRuling() {
        assertThat(HuntRules.standard())
                .hasToString(
                        "Body soaks for vampires; fumbles fail; Willpower beats Full Dodge; highest declares first; stalemate after 100 rounds");
        assertThat(HuntRules.standard()
                        .withSoak(BodySoak.NO_ONE)
                        .withFumbleRule(FumbleRule.IGNORED)
                        .withWillpowerBeatsDodge(false)
                        .withLowestDeclaresFirst(true)
                        .withRoundLimit(1))
                .hasToString(
                        "Body soaks for no one; fumbles are ignored; Willpower does not beat Full Dodge; lowest declares first; stalemate after 1 round");
    }

    @Test
    void aRollSaysWhereItsDiceComeFrom() {
        assertThat(JOE.rolling(HuntTrait.MIND, "Occult").against(15))
                .hasToString("Joe rolls Mind + occult (Unskilled): 2k2 against TN 25");
        assertThat(JOE.withWillpower(1)
                        .rolling(HuntTrait.AGILITY, "Firearms")
                        .against(10)
                        .withRaises(2)
                        .withWillpower())
                .hasToString("Joe rolls Agility + firearms, 2 raises, with Willpower: 7k4 against TN 20");
    }

    @Test
    void anAttackMentionsSoakOnlyWhereThereIsAny() {
        assertThat(JOE.attacking(ANN)).hasToString("Joe attacks Ann with Shotgun: 6k3 against TN 10; damage 4k4");
        assertThat(JOE.attacking(COUNT).toString()).endsWith("damage 4k4, dice below 7 count as 1");
    }
}
