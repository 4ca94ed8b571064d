package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.*;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.*;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** Entries that meet a second copy of themselves, a latecomer, or an unusual body. */
class RareMeetingsTest {
    @Test
    void twoDuelistsEachKeepTheirPerfectDefense() {
        scene("A g\nB .", withClass(DUELIST, 1, "Perfect Defense"), withClass(DUELIST, 1, "Perfect Defense"), DUMMY)
                .play("perfect-defense g #4 end-turn perfect-defense g #4 end-turn melee-basic-attack A #6,2")
                .expectHp("A", 10);
    }

    @Test
    void theFirstSeedOfFearOutlivesASecond() {
        Combatant necromancer = withClass(NECROMANCER, 1, "Seed of Fear");
        scene("A . . . . g . . . . B", necromancer, necromancer, DUMMY)
                .play("seed-of-fear g #4 end-turn seed-of-fear g #4 end-turn move d1 end-turn")
                .expect("g", Statuses.HARRIED);
    }

    @Test
    void aBiggerPunchingBagServesALaterSummon() {
        Scene scene = scene(
                        "A . . g\nB . . .",
                        withClass(WARLORD, 7, "Incisive", "Bigger Punching Bag"),
                        withClass(SUMMONER, 1),
                        DUMMY)
                .play("bigger-punching-bag g #4 end-turn no summon-fire-elemental c1 #2,4");
        assertThat(scene.fight().creature("Dummy").hitPoints()).isLessThan(17);
    }

    @Test
    void aSnapshotCatchesAStepOutOfRange() {
        Combatant archer = withClass(ARCHER, 9, "Sentinel");
        int range = archer.powers().stream()
                .filter(power -> power.id().equals("ranged-basic-attack"))
                .findFirst()
                .orElseThrow()
                .targeting()
                .range();
        scene("A" + " .".repeat(range - 1) + " g .", archer, DUMMY)
                .play("snapshot end-turn move " + new Square(range + 1, 0) + " #4")
                .expectHp("g", 17);
    }

    @Test
    void aSavageStrikerMustReduceHitPoints() {
        Combatant padded =
                DUMMY.with(CombatFeature.named("Padded").on(Cues.FIGHT_STARTS, HealthEffects.buffer(Who.YOU, 9)));
        scene("A g", withRole(STRIKER, 1, "Savage Striker"), padded)
                .withHp("g", 2)
                .play("melee-basic-attack g #4")
                .expectHp("g", 2);
    }

    @Test
    void aHugeBombardierPicksTheMiddleOfItsGetaway() {
        Scene scene = scene(
                        ". . . . A . . g . .\n. . . . . . . . . .",
                        withClass(BOMBARDIER, 3, "Getaway Bomb", "Huge"),
                        DUMMY)
                .play("end-turn move g1 yes")
                .expectOffered("e1", "f1", "e2", "f2");
        scene.play("f1").expectHp("g", 18).expectHp("A", 13);
    }

    @Test
    void friendshipHoldsAgainstAnAttackThatNamesNoTarget() {
        Combatant stomper =
                DUMMY.with(CombatPower.of("Stomp", ActionKind.ATTACK, HealthEffects.damage(Who.ENEMIES.within(3), 2)));
        scene("A . g\nB . C", withClass(MAGICIAN, 1, "Word of Instant Friendship"), HERO, HERO, stomper)
                .play("word-of-instant-friendship g #4 B end-turn end-turn end-turn stomp")
                .expectHp("A", 10)
                .expectHp("B", 10)
                .expectHp("C", 8);
    }

    @Test
    void aBruteThatIsGrabbedAndImmobilizedMovesTwoSquares() {
        Scene grabbed = scene("A g . . . . . .\n. . . . . . . .", HERO, SampleMonsters.BRUTE.at(1))
                .givenBy("A", "g", Statuses.GRABBED);
        grabbed.play("end-turn move no").expectOffered("f1");
        grabbed.given("g", Statuses.IMMOBILIZED)
                .play("end-turn move no")
                .expectOffered("d1")
                .expectNotOffered("e1");
    }

    @Test
    void onlyTheLongerOfTwoReachTraitsCounts() {
        Combatant lanky = DUMMY.with(MonsterTraits.REACH.feature(), MonsterTraits.SUPER_REACH.feature());
        scene("A . . g", HERO, lanky).play("end-turn").expectOffered("melee-basic-attack");
        scene("A . . . g", HERO, lanky).play("end-turn").expectNotOffered("melee-basic-attack");
    }

    @Test
    void theSuperMultitargetBoostDealsOneBlow() {
        Combatant blaster = withRole(BLASTER, 8)
                .with(CombatPower.attack("Zap", Targeting.ranged(5), 3)
                        .withEffect(HealthEffects.damage(Who.TARGET, 2)));
        Scene zapped = scene("A . g h i", blaster, DUMMY)
                .given("h", Statuses.resist(1))
                .play("zap g #5 h");
        zapped.play("h+i").expectHp("h", 17).expectHp("i", 18);
        zapped.play("i").expectHp("h", 19).expectHp("i", 18);
    }
}
