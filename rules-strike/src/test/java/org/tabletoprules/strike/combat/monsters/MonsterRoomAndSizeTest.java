package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.monsters.Bouts.HIT;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.numberOf;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.AreaEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.testing.Scene;

/** Monsters in a crowd, beside large creatures, and at the lowest ranks. */
class MonsterRoomAndSizeTest {
    private static final MonsterDesign OOZE =
            MonsterDesign.named("Ooze", CombatRank.STANDARD).with(MonsterTraits.SPLINTER);

    @Test
    void aSplinterInACorridorStillMakesFourStooges() {
        Scene split =
                heroFirst(". . . . A g .", OOZE.toCombatant(2)).withHp("g", 1).play(HIT + "d1 g1 f1 b1");
        assertThat(numberOf(split, "Ooze Splinter")).isEqualTo(4);
    }

    @Test
    void aCorneredPackmasterStillSummonsTwo() {
        Scene called =
                monsterFirst(". . B A g", SampleMonsters.PACKMASTER.at(2)).play("b1 a1");
        assertThat(numberOf(called, "Pack Stooge")).isEqualTo(2);
    }

    @Test
    void aSplinterLosesAnEncounterRoleAction() {
        Combatant ooze = OOZE.with(MonsterRoleActions.MASS_CURSE, MonsterRoleActions.MARK)
                .toCombatant(2);
        heroFirst(". . . .\nA g . .", ooze)
                .withHp("g", 1)
                .play(HIT + "a1 b1 c1 d1 end-turn")
                .expectOffered("mark")
                .expectNotOffered("mass-curse");
    }

    @Test
    void aGoonCannotHaveAnEncounterRoleAction() {
        assertThatThrownBy(() -> MonsterDesign.named("Imp", CombatRank.GOON).with(MonsterRoleActions.MASS_CURSE))
                .hasMessageContaining("cannot have the Encounter Power Mass Curse");
    }

    @Test
    void aGoonRevivedAtHalfIsNotWhole() {
        monsterFirst("A g h", DUMMY, SampleMonsters.STRIKER.goon(6).actingOn(5))
                .withHp("h", 0)
                .command(doing("g", "A", TieredEffect.REVIVE_AT_HALF.effect()))
                .expectHp("h", 1);
    }

    @Test
    void chuckedSceneryBreaksCoverOnEverySideOfALargeAttacker() {
        scene(
                        "= = = = . .\n= A . = . g\n= . . = . .\n= = = = . .",
                        HERO.withSize(2),
                        DUMMY.with(MissTriggers.CHUCK_SCENERY))
                .play(SHOOT + "#2 yes")
                .expectMap("~ ~ ~ ~ . .\n~ A A ~ . g\n~ A A ~ . .\n~ ~ ~ ~ . .");
    }

    @Test
    void aLargeMobTakesDoubleOnlyFromAnAreaOnSeveralOfItsSquares() {
        Combatant hero = HERO.with(
                CombatPower.attack("Boom", Targeting.burstWithin(10, 1), 2),
                CombatPower.attack("Whirl", Targeting.burstAroundYou(1), 2));
        Combatant mob = DUMMY.with(MonsterTraits.MOB.feature()).withSize(2);
        Scene apart = scene("A . . . . .\n. . . . g .\n. . . . . .", hero, mob);
        apart.play("boom d1 #4").expectHp("g", 18);
        apart.play("boom d2 #4").expectHp("g", 16);
        scene("A . .\n. g .\n. . .", hero, mob).play("whirl #4").expectHp("g", 18);
        scene("A g .\n. . .", hero, mob).play("whirl #4").expectHp("g", 16);
    }

    private static final Combatant LARGE_MOB =
            DUMMY.with(MonsterTraits.MOB.feature()).withSize(2);
    private static final Combatant BEAMER = Scene.withRole(CombatRoles.BLASTER, 1, "Beam Blaster");

    @Test
    void aBeamDoublesOnlyOverSeveralSquaresOfAMob() {
        String beam = "ranged-basic-attack-beam ";
        scene("A . . . . g .\n. . . . . . .", BEAMER, LARGE_MOB)
                .play(beam + "f1 #4")
                .expectHp("g", 18);
        Scene near = scene("A . g .\n. . . .", BEAMER, LARGE_MOB);
        near.play(beam + "c1 #4").expectHp("g", 16);
        near.play(beam + "b1+c1 #4").expectHp("g", 18);
    }

    @Test
    void aBeamCanBeAimedFromInsideAMob() {
        scene("A g . .\n. . . .\n. . . .", BEAMER, LARGE_MOB.withSize(3))
                .command(CombatCommands.place("A", "b1"))
                .play("melee-basic-attack-beam c1 #4")
                .expectHp("g", 16);
    }

    @Test
    void anAreaWithNoRollDoublesOnlyOverSeveralSquaresOfAMob() {
        CombatPower inferno = CombatPower.of(
                "Inferno", ActionKind.ATTACK, Targeting.burstWithin(10, 1), HealthEffects.damage(Who.TARGET, 3));
        Scene apart = scene("A . . . . .\n. . . . g .\n. . . . . .", HERO.with(inferno), LARGE_MOB);
        apart.play("inferno d1").expectHp("g", 17);
        apart.play("inferno d2").expectHp("g", 14);
    }

    @Test
    void corpseExplosionIsAnAreaAttackOnAMob() {
        Combatant necromancer = Scene.withClass(CombatClasses.NECROMANCER, 1, "Corpse Explosion");
        for (int squares = 1; squares <= 2; squares++) {
            scene(". A . . . .\n. . a b . .\n. . . . . .", necromancer, DUMMY, LARGE_MOB)
                    .command(CombatCommands.place("a", squares == 1 ? "c1" : "c2"))
                    .command(CombatCommands.perform("b", "a", HealthEffects.takeOut(Who.TARGET)))
                    .play("corpse-explosion a")
                    .expectHp("b", 20 - 4 * squares);
        }
    }

    @Test
    void aBreathMayCoverOneSquareOfAMobOrSeveral() {
        CombatPower breath = CombatPower.of(
                "Breath",
                ActionKind.ATTACK,
                AreaEffects.swath(2, 3, CombatPower.attack("Flames", Targeting.melee(), 2)));
        Scene aiming = scene(". . . . .\nA . . g .\n. . . . .", HERO.with(breath), LARGE_MOB)
                .play("breath");
        aiming.play("b1-d2 #4").expectHp("g", 18);
        aiming.play("b2-d3 #4").expectHp("g", 16);
    }
}
