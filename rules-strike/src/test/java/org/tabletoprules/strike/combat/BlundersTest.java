package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.BlastEffects.*;
import static org.tabletoprules.strike.combat.PowerChanges.withholding;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** What no player would do, and the default policy does not. */
class BlundersTest {
    private static final Combatant BRAWLER = HERO.with(CombatPower.attack("Smash", Targeting.melee(), 3))
            .with(CombatFeature.named("Unarmed").changing(withholding("ranged-basic-attack")));

    private static final Combatant HARMLESS = DUMMY.with(Statuses.STUNNED);

    private static Playthrough<Fight> playedTo(int round, Scene scene, long seed) {
        return Playthrough.seeded(scene.fight(), seed)
                .playedBy(CombatPolicy.standard(), fight -> fight.round() >= round);
    }

    private static Fight afterItsTurn(Scene scene) {
        return Playthrough.seeded(scene.fight(), 1)
                .playedBy(
                        CombatPolicy.standard(),
                        fight -> fight.active().orElseThrow().symbol() != 'A')
                .game();
    }

    @Test
    void aBurstThatPaysIsHeldBackIfItWouldDropAnAlly() {
        CombatPower nova = CombatPower.attack("Nova", Targeting.burstAroundYou(1), 3);
        Scene crowd = plain("g A h/i B j", HERO.with(nova)).given("A", Statuses.IMMOBILIZED);
        assertThat(advice(crowd)).isEqualTo("nova");
        assertThat(advice(crowd.withHp("B", 2))).isNotEqualTo("nova");
    }

    @Test
    void aBurstIsAimedPastAWoundedAlly() {
        CombatPower blast = CombatPower.attack("Blast", Targeting.burstWithin(5, 1), 3);
        Scene scene = plain("A . B g h . .", HERO.with(blast))
                .given("A", Statuses.IMMOBILIZED)
                .withHp("B", 2);
        assertThat(advice(scene.play("blast"))).isEqualTo("e1");
    }

    @Test
    void itGoesRoundAFireThatItsOwnSideLit() {
        CombatEffect fire = AreaEffects.zone(
                AreaShape.square(3), Who.TARGET, Who.EVERYONE, Hazards.damaging("Fire", 2), Lasting.encounter());
        Fight after = afterItsTurn(doing(plain("A . . g . ./. . . . . ./. . . . . ./. . . . h .", BRAWLER), fire));
        assertThat(after.creature("A").hitPoints()).isEqualTo(10);
        assertThat(after.creature("A").square()).contains(Square.parse("d3"));
    }

    @Test
    void aHealthyHeroKeepsTheLastActionPointThroughTheFirstTwoRounds() {
        Combatant eager =
                HERO.with(CombatPower.of("Surge", ActionKind.FREE, worthOnly(4)).withActionPoints(1));
        Scene scene = plain("A . . g", eager, HARMLESS);
        assertThat(playedTo(3, scene, 1).game().creature("A").actionPoints()).isEqualTo(1);
        assertThat(playedTo(5, scene, 1).game().creature("A").actionPoints()).isZero();
    }

    @Test
    void theWoundedDoNotChargeAloneWhileAFriendIsFresh() {
        Scene scene = plain("B A . . . . . . . . . . g", BRAWLER);
        assertThat(afterItsTurn(scene).creature("A").square()).contains(Square.parse("l1"));
        assertThat(afterItsTurn(scene.withHp("A", 5)).creature("A").square().orElseThrow())
                .isNotEqualTo(Square.parse("l1"));
    }

    @Test
    void aSneakHides() {
        Scene scene = scene(
                "A . . . . . . .\n. . . . # # . .\n. . . . # # . g\n. . . . . . . .",
                HARMLESS,
                SampleMonsters.SNEAK.at(2));
        Fight hiding = Playthrough.seeded(scene.fight(), 1)
                .playedBy(
                        CombatPolicy.standard(),
                        fight -> fight.round() > 3 || fight.creature("g").has(Statuses.HIDDEN))
                .game();
        assertThat(hiding.creature("g").has(Statuses.HIDDEN)).isTrue();
    }

    @Test
    void aPowerThatDoesMoreIsUsedBeforeABasicAttack() {
        CombatPower jab = CombatPower.attack("Jab", Targeting.melee(), 2)
                .withEffect(FeatureEffects.give(Who.TARGET, Statuses.SLOWED, Lasting.saveEnds()));
        for (CombatPower power : List.of(jab, jab.encounter())) {
            assertThat(advice(plain("A g", HERO.with(power)))).isEqualTo("jab");
        }
    }
}
