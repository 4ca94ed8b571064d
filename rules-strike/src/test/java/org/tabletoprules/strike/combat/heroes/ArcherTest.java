package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.BLINDED;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.Statuses.IMMOBILIZED;
import static org.tabletoprules.strike.combat.Statuses.INVISIBLE;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.Statuses.PANICKED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.STUNNED;
import static org.tabletoprules.strike.combat.Statuses.ongoing;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.*;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SIMPLIFIED;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** The Archer's Class Features and arrows as they improve. Its plain powers are in {@link ClassesTest}. */
class ArcherTest {
    private static Scene archer(String map, int level, String... picks) {
        return scene(map, withClass(ARCHER, level, picks), DUMMY);
    }

    @Test
    void aSniperReachesTwiceAsFarAndMustKeepStill() {
        Scene start = archer("A" + " .".repeat(19) + " g", 1, "Sniper");
        start.play("ranged-basic-attack g #5").expectHp("g", 16);
        start.play("shift b1 ranged-basic-attack g #5").expectHp("g", 18);
    }

    @Test
    void sharpshootingMakesAnyHitASix() {
        archer("A . g", 9, "Sniper")
                .play("sharpshooting ranged-basic-attack g #3")
                .expectHp("g", 20 - 2 * 3 - 1);
    }

    @Test
    void aBlitzerMovesAndShootsOnOneAction() {
        archer("A" + " .".repeat(12) + " g", 5, "Blitzer")
                .play("move g1 blitz k1 ranged-basic-attack g #5")
                .expectHp("g", 20 - 2 * 3 - 1);
    }

    @Test
    void lightningBlitzIsAPlainShotForAMoveAction() {
        archer("A . g", 9, "Blitzer")
                .play("lightning-blitz g #5")
                .expectHp("g", 17)
                .play("ranged-basic-attack g #4")
                .expectHp("g", 13);
    }

    @Test
    void aSharpSentinelShootsEveryoneWhoComes() {
        archer(". A . . g\n. . . . h", 5, "Sentinel")
                .play("sentinel a-character A end-turn move c1 end-turn move c2")
                .expectHp("g", 17)
                .expectHp("h", 17);
        archer(". A . . g\n. . . . h", 1, "Sentinel")
                .play("sentinel a-character A end-turn move c1 end-turn move c2")
                .expectHp("g", 18)
                .expectHp("h", 20);
    }

    @Test
    void twoSharpSentinelsEachShootAnEnemyOnce() {
        Combatant sentinel = withClass(ARCHER, 5, "Sentinel");
        scene("A B . . . . . g\n. . . . . . . .", sentinel, sentinel, DUMMY)
                .play("sentinel a-patch-of-ground e2 end-turn sentinel a-patch-of-ground e2 end-turn move g1+f1+e1+d1")
                .expectHp("g", 20 - 3 - 3);
    }

    @Test
    void aBurstOfPinDownEndsTheMarksOfEachTarget() {
        scene("A . . g\n. . . h", Scene.hero(ARCHER, CombatRoles.BLASTER, 1), DUMMY)
                .givenBy("g", "A", MARKED)
                .givenBy("h", "A", MARKED)
                .play("pin-down-3x3 d1 #4 #4")
                .expectNo("A", MARKED);
    }

    @Test
    void aPanicThatAllowsOnlyBasicAttacksAllowsABlitz() {
        archer("A . . . g", 1, "Blitzer")
                .givenBy("g", "A", PANICKED)
                .play("end-turn end-turn #5")
                .expectNotOffered("pin-down", "aim")
                .play("blitz b1 ranged-basic-attack g #3")
                .expectHp("g", 18);
    }

    @Test
    void aPanicThatAllowsOnlyBasicAttacksLetsAnEntanglingBoltBeRemoved() {
        archer("A . . . g", 1, "Sentinel")
                .givenBy("A", "g", PANICKED)
                .play("trick-arrow g #4 entangling-bolt end-turn #5 end-entangled")
                .expectNo("g", IMMOBILIZED);
    }

    @Test
    void aTetherPullsATargetThatCannotBeSeen() {
        archer("A . . . g", 1, "Sentinel")
                .play("trick-arrow g #4 tether-shot")
                .given("g", INVISIBLE)
                .play("pull-tether g b1")
                .expectMap("A g . . .");
    }

    @Test
    void aSentinelCanGuardAnObject() {
        scene(Scene.encounter("A" + " .".repeat(11) + " + . . g", withClass(ARCHER, 1, "Sentinel"), DUMMY)
                        .withMonster('+', Combatant.of("Door", CombatRank.OBJECT, 5)))
                .play("sentinel an-object end-turn move n1")
                .expectHp("g", 18);
        archer("A . g", 1, "Sentinel").play("sentinel").expectNotOffered("an-object");
    }

    @Test
    void snapshotShootsTheFirstToMove() {
        archer("A . . . g", 9, "Sentinel").play("snapshot end-turn move d1 #4").expectHp("g", 17);
    }

    @Test
    void pinDownAndAreaDenialImprove() {
        archer("A . . . g .", 9, "Sentinel")
                .play("pin-down g #4 end-turn shift f1")
                .expectHp("g", 20 - 3 - 5);
        archer("A . . . g . .", 5, "Sentinel")
                .play("area-denial g #4 end-turn move g1 end-turn")
                .expectHp("g", 20 - 3 - 3);
    }

    @Test
    void pinDownEndsTheTargetsMarks() {
        archer("A . g", 1, "Sentinel")
                .command(CombatCommands.perform("g", "A", FeatureEffects.give(Who.TARGET, MARKED, Lasting.encounter())))
                .play("pin-down g #4")
                .expectNo("A", MARKED);
    }

    @Test
    void aFlareRevealsUntilItIsPulledOut() {
        Scene lit = archer("A . g", 1, "Sentinel").play("flare g #4 end-turn");
        lit.expect("g", CombatFeature.named("Flare"));
        assertThat(lit.options()).contains("end-flare");
        lit.given("g", HIDDEN).expectNo("g", HIDDEN);
    }

    @Test
    void aimLiftsTheLimitOfRange() {
        archer("A" + " .".repeat(14) + " g", 1, "Sentinel")
                .play("aim g end-turn end-turn ranged-basic-attack g #1,4")
                .expectHp("g", 18);
    }

    @Test
    void youCantHideIgnoresCover() {
        archer("A . = g", 7, "Sentinel", "You Can't Hide")
                .play("you-cant-hide g ranged-basic-attack #1,4")
                .expectHp("g", 17);
    }

    @Test
    void aSecondTrickArrowCanLaySmoke() {
        Scene again = archer("A . . . g", 3, "Sentinel", "Second Trick Arrow")
                .play("trick-arrow g #4 entangling-bolt end-turn end-turn trick-arrow g #4 smokescreen end-turn");
        assertThat(again.options()).doesNotContain("ranged-basic-attack");
    }

    @Test
    void superTrickArrows() {
        Scene start = archer("A . . . g . h", 7, "Sentinel");
        String shot = "super-trick-arrow g #4 ";
        start.play(shot + "flash-arrow").expect("g", BLINDED).expectHp("g", 16);
        start.play(shot + "gas-arrow").expect("h", ongoing(2)).expectNo("A", ongoing(2));
        start.play(shot + "glue-arrow").expect("g", IMMOBILIZED).expect("h", IMMOBILIZED);
        start.play(shot + "boxing-glove-arrow").expect("g", STUNNED);
    }

    @Test
    void theSimplifiedClassShootsTenOrTwenty() {
        scene("A" + " .".repeat(9) + " g", withClass(SIMPLIFIED, 1, "All-Rounder"), DUMMY)
                .play("ranged-basic-attack g #4")
                .expectHp("g", 17);
        scene("A" + " .".repeat(19) + " g", withClass(SIMPLIFIED, 1, "Ranged Specialist"), DUMMY)
                .play("ranged-basic-attack g #4")
                .expectHp("g", 17);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flash-arrow", "gas-arrow", "glue-arrow", "boxing-glove-arrow", "slow-poison-arrow"})
    void aSuperTrickArrowHitsOnATwoAndRunsOut(String arrow) {
        archer("A . . . g", 7, "Sentinel")
                .expectCount("A", arrow, 1)
                .play("super-trick-arrow g #2 " + arrow)
                .expectHp("g", 16)
                .expectCount("A", arrow, 0);
    }

    @Test
    void aKindOfTrickArrowThatRanOutIsGoneForTheNextShotAndTheNextFight() {
        Scene start = archer("A . . . g", 3, "Sentinel", "Second Trick Arrow");
        start.play("trick-arrow g #4 tether-shot").expectCount("A", "tether-shot", 1);
        Scene out = start.play("trick-arrow g #2 tether-shot")
                .expect("g", IMMOBILIZED)
                .expectHp("g", 17);
        List<String> left = List.of("explosive-arrow", "alchemists-fire", "smokescreen", "entangling-bolt");
        assertThat(out.play("end-turn end-turn trick-arrow g #4").options()).isEqualTo(left);
        Combatant later = out.command(CombatCommands.withdraw("g"))
                .fight()
                .aftermath()
                .orElseThrow()
                .hero("Hero");
        assertThat(scene("A . . . g", later, DUMMY).play("trick-arrow g #4").options())
                .isEqualTo(left);
    }

    @Test
    void aGrantedBlitzMovesBeforeAndAfterTheShot() {
        Scene shot = scene(
                        "A B ~ . . . . . . . g",
                        withClass(WARLORD, 1, "The Perfect Chance"),
                        withClass(ARCHER, 1, "Blitzer"),
                        DUMMY)
                .play("the-perfect-chance blitz d1 #1,4")
                .expectHp("g", 18);
        shot.expectNotOffered("h1")
                .play("g1")
                .expectMap("A . ~ . . . B . . . g")
                .expectTurn("A");
    }

    @Test
    void theExplosiveArrowsOfOneBurstHurtOnceAcrossTheArchersTurn() {
        Combatant archer = Scene.hero(CombatClasses.ARCHER, CombatRoles.BLASTER, 1, "Sentinel");
        scene(encounter("B A . g h", archer, withClass(CombatClasses.WARLORD, 1, "The Perfect Chance"), DUMMY)
                        .withInitiative("BgAh"))
                .play("the-perfect-chance trick-arrow-3x3 d1 #4,4 explosive-arrow #4,4 explosive-arrow")
                .play("end-turn end-turn end-turn")
                .expectTurn("h")
                .expectHp("g", 20 - 3 - 2)
                .expectHp("h", 20 - 3 - 2);
    }

    @Test
    void twoMoveActionsPrepareTwoSnapshots() {
        archer("A . . . g", 9, "Sentinel")
                .play("snapshot snapshot end-turn move d1 #4 #4")
                .expectHp("g", 14);
    }

    @Test
    void theExplosiveArrowsOfSeparateAttacksBothGoOff() {
        Combatant archer = withClass(ARCHER, 3, "Sentinel", "Second Trick Arrow");
        scene("A . g\nB . h", archer, withClass(WARLORD, 1, "The Perfect Chance"), DUMMY)
                .play(
                        "trick-arrow g #4 explosive-arrow end-turn the-perfect-chance trick-arrow g #4,4 explosive-arrow end-turn")
                .expectHp("g", 20 - 3 - 3 - 2 - 2)
                .expectHp("h", 16);
    }

    @Test
    void bullseyeNeedsATargetThatCanBeShot() {
        archer("A . . = g", 1, "Sentinel", "Bullseye").given("g", PRONE).expectNotOffered("aim", "bullseye");
    }

    @Test
    void bullseyesAttackMayBeABlitz() {
        Scene start = archer("A . . . . . . g", 1, "Blitzer", "Bullseye").expectNotOffered("aimed-blitz");
        start.play("bullseye g")
                .expectOffered("charge")
                .expectNotOffered("aim")
                .play("aimed-blitz e1 #1,5 move-on c1")
                .expectHp("g", 16)
                .expectMap(". . A . . . . g");
    }

    @Test
    void aTetherEndsWhenItsArcherFalls() {
        archer("A . g", 1, "Sentinel")
                .play("trick-arrow g #4 tether-shot")
                .command(CombatCommands.hurt("A", 10))
                .expectNo("g", IMMOBILIZED);
    }

    @Test
    void aTwoThatIsTurnedIntoAMissStillUsesUpAnArrow() {
        Scene start = archer("A . g", 1, "Sentinel")
                .given("A", CombatFeature.named("Cursed").with(CombatStats.ALWAYS_MISSES.on()));
        start.play("trick-arrow g #2 smokescreen")
                .expectCount("A", "smokescreen", 0)
                .expectHp("g", 20);
        start.play("trick-arrow g #4").expectTurn("A");
    }

    @Test
    void aJumpOrASwapIsAMove() {
        Scene light = scene(Scene.encounter("A . . g . . .", withClass(ARCHER, 1, "Sniper"), DUMMY)
                .withEnvironment(Environments.LOW_GRAVITY));
        light.play("jump b1 ranged-basic-attack g #5").expectHp("g", 18);
        light.play("pin-down g #4 end-turn jump g1").expectHp("g", 20 - 2 - 3);
        scene("A B . g", withClass(ARCHER, 1, "Sniper", "Superhuman", "Swap Places"), Scene.HERO, DUMMY)
                .play("swap-places B ranged-basic-attack g #5")
                .expectHp("g", 18);
    }

    @Test
    void areaDenialStrikesAReaction() {
        scene(
                        "A . . g\nB . . .",
                        Scene.withClass(CombatClasses.ARCHER, 1),
                        Scene.HERO,
                        DUMMY.with(MissTriggers.MISFORTUNE))
                .play("area-denial g #4 end-turn ranged-basic-attack g #2 yes")
                .expectHp("g", 15);
    }

    @Test
    void areaDenialSparesAnActionThatAttacksAndThenLeaves() {
        Combatant dancer = DUMMY.with(CombatPower.of(
                "Dance",
                ActionKind.ATTACK,
                ActionEffects.act(Who.YOU, ActionKind.ATTACK, When.BASIC).then(TravelEffects.shift(Who.YOU, 2))));
        Scene danced = scene("A . g . .", withClass(ARCHER, 1), dancer)
                .play("area-denial g #4 end-turn dance ranged-basic-attack A #2");
        danced.play("e1").expectHp("g", 18);
        danced.play("d1").expectHp("g", 15);
    }

    @Test
    void aTwoThatIsRerolledIntoPlainDamageStillUsesUpAnArrow() {
        CombatFeature jinx = CombatFeature.named("Jinx").on(Cues.ATTACK_ROLLED.on(Who.YOU), RewriteEffects.reroll());
        archer("A . g", 1, "Sentinel")
                .given("g", jinx)
                .play("trick-arrow g #2 #3 damage smokescreen")
                .expectCount("A", "smokescreen", 0)
                .expectHp("g", 17);
    }

    @Test
    void aBlitzOutOfTurnCannotKeepTheMoveAndPassTheShot() {
        scene("A B . . . . g", Scene.HERO, withClass(ARCHER, 1, "Blitzer"), DUMMY)
                .command(
                        CombatCommands.perform("A", "B", ActionEffects.act(Who.TARGET, ActionKind.ATTACK, When.ALWAYS)))
                .play("blitz c1 #4 stay")
                .expectHp("g", 18);
    }

    @Test
    void breadAndButterIsABasicAttackInAPanic() {
        scene("A . . . g", withClass(CombatClasses.ARCHER, 1, "Bread and Butter", "Bread and Butter: Flare"), DUMMY)
                .givenBy("g", "A", Statuses.PANICKED)
                .play("end-turn end-turn #6 charge g")
                .expectOffered("flare-as-basic");
    }

    @Test
    void aSentinelShootsOneWhoseMoveGrantsItNoOpportunity() {
        for (Combatant monster : List.of(SampleMonsters.SNEAK.at(2), BackerMonsters.SAND_RAZOR)) {
            String above = monster.equals(BackerMonsters.SAND_RAZOR) ? " no" : "";
            scene("A . . . g", withClass(ARCHER, 1, "Sentinel"), monster)
                    .play("sentinel a-character A ranged-basic-attack g #2 yes b1" + above)
                    .expectTurn("A")
                    .expectHp("g", monster.hitPoints() - 2);
        }
    }

    @Test
    void oneTwoUsesUpOneKindOfArrowThoughABlasterRepeatsTheEffect() {
        scene("A . . g . h", Scene.hero(ARCHER, CombatRoles.BLASTER, 1, "Trick Arrow"), DUMMY)
                .play("trick-arrow g #2 tether-shot effect h entangling-bolt")
                .expectCount("A", "tether-shot", 0)
                .expectCount("A", "entangling-bolt", 1);
    }

    @Test
    void aControlBoostsSlideSetsUpSurprisingShot() {
        Combatant archer = Scene.hero(ARCHER, CombatRoles.CONTROLLER, 3, "Surprising Shot");
        Scene start = scene("A . g . . B", archer, Scene.HERO, DUMMY);
        start.play("surprising-shot g #4 slide e1").expectHp("g", 20 - 3);
        start.play("pick-order surprising-shot g #4 triggers slide e1 yes")
                .expectHp("g", 20 - 3 - 2)
                .expectNotOffered("pick-order")
                .play("end-turn end-turn end-turn")
                .expectOffered("pick-order");
    }

    @Test
    void aMinorControllersSlideSetsUpSurprisingShot() {
        Combatant archer = Scene.hero(ARCHER, CombatRoles.LEADER, 3, "Surprising Shot", "Minor Controller");
        scene("A . g . . B", archer, Scene.HERO, DUMMY)
                .play("pick-order surprising-shot g #4 yes triggers e1 yes")
                .expectHp("g", 20 - 3 - 2);
    }

    @Test
    void anAttackerFelledByASplittingShotThatMissesDoesNotHit() {
        Combatant archer = Scene.hero(ARCHER, CombatRoles.STRIKER, 3, "Split Their Arrow");
        scene("A . g\n# # h", archer, DUMMY, DUMMY)
                .withHp("g", 1)
                .play("end-turn ranged-basic-attack A #4 yes #2")
                .expectTakenOut("g")
                .expectHp("A", archer.hitPoints());
    }
}
