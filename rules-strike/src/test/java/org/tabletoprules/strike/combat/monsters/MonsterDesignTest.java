package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.monsters.MissTriggers.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.testing.FightLaws;
import org.tabletoprules.strike.combat.testing.Scene;

class MonsterDesignTest {
    private static final MonsterDesign STANDARD = MonsterDesign.named("Thing", CombatRank.STANDARD);

    private static MonsterDesign spider(CombatRank rank) {
        return MonsterDesign.named("Spider", rank)
                .with(MonsterTraits.EXTRA_DAMAGE, MonsterTraits.SLOW, MonsterTraits.effectOnASix(TieredEffect.PRONE))
                .withAtWill("Web", Targeting.ranged(5), TieredEffect.ofSaveEnds(Statuses.IMMOBILIZED))
                .withAtWill("Flail", Targeting.burstAroundYou(1), TieredEffect.NONE);
    }

    @Test
    void theCataloguesHaveTheBooksCounts() {
        // The book's 87 include Elite and Champion, which are ranks here.
        assertThat(List.of(
                        MonsterTraits.all().size(),
                        MissTriggers.all().size(),
                        MonsterRoleActions.all().size()))
                .containsExactly(85, 24, 10);
    }

    @Test
    void pointsAddUpToALevel() {
        // Traits 3 - 1 + 2; Web is tier 3, which is 2 for most and 4 for a Stooge.
        assertThat(spider(CombatRank.STANDARD).level()).isEqualTo(6);
        assertThat(spider(CombatRank.STOOGE).level()).isEqualTo(8);
        // A second Encounter Power is 2, and tier 5 is 1 more: 9 points, halved upward.
        MonsterDesign elite = spider(CombatRank.ELITE)
                .withEncounterPower("Spit", Targeting.ranged(5), TieredEffect.of(Statuses.BLINDED))
                .withEncounterPower(
                        "Stare",
                        Targeting.ranged(5),
                        TieredEffect.of(Statuses.DOMINATED).withSaveToAvoid());
        assertThat(List.of(elite.points(), elite.level(), elite.toCombatant().hitPoints()))
                .containsExactly(9, 5, 32);
        assertThat(Stream.of("Web", "Flail", "Spit")
                        .map(name -> elite.toCombatant().power(name).damage().getAsInt()))
                .containsExactly(3, 2, 4);
        assertThat(STANDARD.with(MonsterTraits.IMMOBILE).level()).isEqualTo(1);
    }

    @Test
    void anIllegalDesignIsNamed() {
        assertThatThrownBy(() -> spider(CombatRank.CHAMPION).with(MonsterTraits.HYDRA))
                .hasMessageContaining("cannot have Hydra");
        assertThatThrownBy(
                        () -> spider(CombatRank.GOON).withEncounterPower("Spit", Targeting.melee(), TieredEffect.NONE))
                .hasMessageContaining("Encounter Power Spit");
        assertThatThrownBy(() -> spider(CombatRank.STOOGE)
                        .withAtWill("Spit", Targeting.melee(), TieredEffect.of(Statuses.BLINDED)))
                .hasMessageContaining("above tier 4");
        assertThatThrownBy(() -> spider(CombatRank.STANDARD).with(MonsterTraits.SLOW))
                .hasMessage("Spider has Slow twice");
        assertThatThrownBy(() -> TieredEffect.of(Statuses.FLYING)).hasMessageContaining("no tier for Flying");
    }

    @Test
    void revivingAtHalf() {
        scene("A g h", HERO, DUMMY)
                .command(CombatCommands.hurt("h", 20))
                .command(CombatCommands.perform("g", "A", TieredEffect.REVIVE_AT_HALF.effect()))
                .expectHp("h", 10);
    }

    @Test
    void chuckedSceneryDamagesTheCoverThatItCameFrom() {
        Scene asked = missed("# A . g = # . #", CHUCK_SCENERY);
        assertThat(asked.play("yes").options()).containsExactly("e1", "f1");
        asked.play("yes e1").expectMap("= A . g ~ # . #").expectHp("A", 8);
        asked.play("yes f1").expectMap("= A . g = = . #");
        asked.play("no").expectMap("= A . g = # . #").expectHp("A", 8);
    }

    private static Scene missed(String map, CombatPower trigger) {
        return facing(map, trigger).play((map.contains("A g") ? "melee" : "ranged") + "-basic-attack g #2 yes");
    }

    private static Scene facing(String map, CombatPower trigger) {
        return scene(map, HERO, STANDARD.withMissTrigger(trigger).toCombatant(2), DUMMY);
    }

    @Test
    void missTriggersThatHelpTheMonsters() {
        String miss = "melee-basic-attack g #2 yes";
        facing("A g", RECOVER).withHp("g", 4).play(miss).expectHp("g", 6);
        facing("A g h", HEALING).withHp("h", 4).play(miss).expectHp("h", 8);
        facing("A g h", MASS_HEALING).withHp("h", 4).play(miss).expectHp("h", 6);
        assertThat(missed("A g", SHIELD).fight().creature("g").statuses())
                .extracting(status -> status.feature().name())
                .contains("Behind a shield");
        missed("A g", FADE_OUT).expect("g", Statuses.INVISIBLE);
        missed("A g .", REVIVE).play("c1").expectMap("A g s");
        missed("A g h .", TACTICS).play("h d1").expectMap("A g . h");
        missed(". A . g", READY_ACTION).play("move a1 yes #4").expectHp("A", 8);
        missed("A . g", TAKE_AIM).play("end-turn ranged-basic-attack A #1,4").expectHp("A", 8);
    }

    @Test
    void missTriggersThatHurtTheAttacker() {
        missed("A g", AREA_ATTACK)
                .play("end-turn")
                .expectHp("g", 9)
                .play("end-turn")
                .expectHp("A", 9);
        missed("A . g", areaEffect(TieredEffect.of(Statuses.SLOWED)))
                .play("end-turn end-turn")
                .expect("A", Statuses.SLOWED);
        missed("A g", effects(TieredEffect.of(Statuses.WEAKENED))).expect("A", Statuses.WEAKENED);
        missed("A g", KNOCKDOWN).expect("A", Statuses.PRONE);
        missed(". . A g", FORCED_MOVEMENT).play("a1").expectMap("A . . g");
        missed("A g", MARK).expect("A", Statuses.MARKED);
        missed("A . . g", GRAB).expect("A", Statuses.GRABBED).expectMap("A g . .");
        missed("= A . g", CHUCK_SCENERY).expectHp("A", 8).expectMap("~ A . g");
        facing("A g", INTIMIDATE).play("melee-basic-attack g #2 yes #3").expect("A", Statuses.PANICKED);
    }

    @Test
    void intimidateOnALastActionPanicsOnlyTheNextTurn() {
        CombatFeature mending =
                CombatFeature.named("Mending").on(Cues.ATTACK_ENDED.by(Who.YOU), HealthEffects.heal(Who.YOU, 3));
        facing("A g", INTIMIDATE)
                .given("A", mending)
                .play("end-turn")
                .withHp("A", 1)
                .given("A", Statuses.ongoing(1))
                .play("end-turn melee-basic-attack g #2 yes #3")
                .expectTurn("A")
                .play("end-turn end-turn pass #6")
                .expectTurn("A")
                .play("end-turn")
                .expectNo("A", Statuses.PANICKED);
    }

    @Test
    void aStatusFromAZoneLastsOnlyTheTurnThatStartsThere() {
        missed("A . g", areaEffect(TieredEffect.of(Statuses.SLOWED)))
                .play("end-turn end-turn")
                .expect("A", Statuses.SLOWED)
                .play("end-turn")
                .expectNo("A", Statuses.SLOWED);
        missed("A . g", areaEffect(TieredEffect.of(Statuses.WEAKENED).withSaveToAvoid()))
                .play("end-turn end-turn #1")
                .expect("A", Statuses.WEAKENED)
                .play("end-turn")
                .expectNo("A", Statuses.WEAKENED);
    }

    @Test
    void aZonesEffectIsTheMonstersDoing() {
        missed(
                        ". . A . g",
                        areaEffect(TieredEffect.ofForcedMovement(
                                Gait.SLIDE, 2, Course.awayFrom(Who.YOU).asFarAsPossible())))
                .play("end-turn end-turn")
                .expectMap("A * * * g");
    }

    @Test
    void takeAimCoversEveryShotOfTheNextTurn() {
        Combatant twice = STANDARD.withMissTrigger(TAKE_AIM)
                .toCombatant(2)
                .with(CombatFeature.named("Quick").with(CombatStats.EXTRA_ATTACKS.on()));
        scene("A . g", HERO, twice)
                .play("ranged-basic-attack g #2 yes end-turn ranged-basic-attack A #1,4"
                        + " ranged-basic-attack A #1,4")
                .expectHp("A", 6);
    }

    @Test
    void aChargeReachesOneSquareBeyondTheMonstersSpeed() {
        Combatant archer = HERO.with(CombatPower.attack("Bow", Targeting.ranged(10), 2));
        scene("A . . . . . . g", archer, STANDARD.withMissTrigger(CHARGE).toCombatant(2))
                .play("bow g #2 yes #4")
                .expectHp("A", 8)
                .expectMap("A g . . . . . .");
    }

    private static Scene using(String map, MonsterTrait action) {
        return scene(map, HERO, MonsterTraitsTest.having(action), DUMMY).play("end-turn");
    }

    @Test
    void roleActions() {
        using("A g .", MonsterRoleActions.SHIFTY).play("shifty c1").expectMap("A . g");
        using("A . g h .", MonsterRoleActions.TACTICS).play("tactics shift e1").expectMap("A . g . h");
        using("A h g", MonsterRoleActions.BLESS)
                .play("bless end-turn melee-basic-attack A #1,4")
                .expectHp("A", 8);
        using("A . g", MonsterRoleActions.CURSE).play("role-curse A").expect("A", Statuses.vulnerable(1));
        using("A . g", MonsterRoleActions.ENTANGLE).play("entangle A").expect("A", Statuses.SLOWED);
        using("A . . g", MonsterRoleActions.PULL).play("pull A").expectMap(". . A g");
        using("A . g", MonsterRoleActions.MARK).play("mark A").expect("A", Statuses.MARKED);
        using("A g h", MonsterRoleActions.inspiration(3))
                .withHp("h", 4)
                .play("inspiration")
                .expectHp("h", 7);
        using("A h g", MonsterRoleActions.SOUND_THE_ATTACK)
                .play("sound-the-attack h melee-basic-attack A #4")
                .expectHp("A", 8);
        using("A . g", MonsterRoleActions.MASS_CURSE).play("mass-curse").expect("A", Statuses.vulnerable(1));
    }

    @Test
    void alliesAnswerSoundTheAttackInTheOrderPicked() {
        scene(
                        "h A i g",
                        HERO,
                        MonsterTraitsTest.having(MonsterRoleActions.SOUND_THE_ATTACK),
                        DUMMY,
                        DUMMY.with(CombatPower.attack("Bite", Targeting.melee(), 3)))
                .play("end-turn sound-the-attack i+h bite A #4,4")
                .expectHp("A", 7)
                .expectNotOffered("bite")
                .expectOffered("melee-basic-attack");
    }

    @Test
    void everyPartKeepsTheLawsOfAFight() {
        List<MonsterTrait> parts = Stream.concat(MonsterTraits.all().stream(), MonsterRoleActions.all().stream())
                .toList();
        Iterator<CombatPower> triggers = Iterables.cycle(MissTriggers.all()).iterator();
        for (List<MonsterTrait> some : Lists.partition(parts, 4)) {
            Combatant monster = STANDARD.with(some.toArray(MonsterTrait[]::new))
                    .withMissTrigger(triggers.next())
                    .toCombatant(1);
            assertThat(FightLaws.of(encounter("A . = .\n. . g .\nB # . h", HERO, HERO, monster, DUMMY)
                                    .withRoundLimit(3))
                            .holdFor(1))
                    .allMatch(play -> play.game().isOver());
        }
    }

    @Test
    void aStoogeHasTheEffectThatItPaidFor() {
        Combatant wasp = MonsterDesign.named("Wasp", CombatRank.STOOGE)
                .withAtWill("Sting", Targeting.melee(), TieredEffect.of(Statuses.ongoing(2)))
                .withMissTrigger(MissTriggers.RIPOSTE)
                .toCombatant();

        scene("A g", HERO, wasp).play("end-turn sting A #4 end-turn").expectHp("A", 7);
        scene("A g", HERO, wasp).play("melee-basic-attack g #2 yes").expectHp("A", 8);
    }

    @Test
    void twoTraitsThatHalveHitPointsLeaveAQuarter() {
        assertThat(STANDARD.with(MonsterTraits.ALL_OR_NOTHING, MonsterTraits.SPLINTER)
                        .toCombatant(5)
                        .hitPoints())
                .isEqualTo(4);
    }

    @Test
    void inspirationMustHeal() {
        assertThatThrownBy(() -> MonsterRoleActions.inspiration(0)).hasMessageContaining("Inspiration");
    }

    @Test
    void aMonsterCanHaveBothCurses() {
        assertThat(STANDARD.with(MonsterTraits.CURSE, MonsterRoleActions.CURSE)
                        .toCombatant()
                        .features())
                .hasSize(2);
    }

    @Test
    void chuckedSceneryHurtsAThrowerWhoIsAdjacent() {
        missed("A g", CHUCK_SCENERY).expectHp("A", 8).expectHp("g", 8);
    }

    @Test
    void blessCoversEveryRollOfABurstAndNoMore() {
        Combatant bomber = DUMMY.with(CombatPower.attack("Boom", Targeting.burstAroundYou(1), 1));
        scene("A h B . g", HERO, HERO, DUMMY.with(MonsterRoleActions.BLESS.feature()), bomber)
                .play("end-turn end-turn bless end-turn boom #1,4 #1,4")
                .expectHp("A", 9)
                .expectHp("B", 9)
                .expectNo("h", CombatFeature.named("Blessed"));
    }

    @Test
    void anAreaAttackLastsThroughTheAttackersNextTurnAndSoCatchesItsBuddy() {
        scene("A . . . g\n. . . . .", withClass(CombatClasses.BUDDIES, 1), DUMMY.with(AREA_ATTACK))
                .play("a2 ranged-basic-attack g #2 yes" + " end-turn".repeat(4))
                .expectHp("A", 7)
                .expectHp("Buddy", 4);
    }

    @Test
    void anAreaAttackOnABuddyLastsThroughItsNextTurn() {
        scene("A . . . g\n. . . . .", withClass(CombatClasses.BUDDIES, 1), DUMMY)
                .play("a2 move-buddy move d2")
                .command(CombatCommands.perform("g", "Buddy", AREA_ATTACK.effect()))
                .play(" end-turn".repeat(4))
                .expectHp("Buddy", 4);
    }

    @Test
    void aReadyActionWaitsUntilThereIsAShot() {
        scene(
                        "A . . . . . . g",
                        HERO.with(CombatPower.attack("Snipe", Targeting.ranged(10), 2)),
                        DUMMY.with(READY_ACTION))
                .play("snipe g #2 yes move c1 yes #4")
                .expectHp("A", 8);
    }
}
