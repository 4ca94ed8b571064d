package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.TriggerHabit;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;

/** A creature takes what starts its turn in the order that suits it. */
class TurnStartTest {
    private static final String ROUND = "end-turn end-turn";
    private static final Combatant AURA = DUMMY.with(MonsterTraits.DAMAGING_AURA.feature());

    private static Scene burning(CombatFeature trait, int damage) {
        return scene("A g", HERO, DUMMY.with(trait)).given("g", Statuses.ongoing(damage));
    }

    @Test
    void healingThatWouldBeWastedComesAfterTheDamage() {
        burning(Statuses.regenerate(3), 2).play("end-turn").expectTurn("g").expectHp("g", 20);
        burning(Statuses.regenerate(3), 4).withHp("g", 19).play("end-turn").expectHp("g", 18);
        scene("A g", HERO, AURA)
                .withHp("A", 10)
                .given("A", Statuses.regenerate(1))
                .play(ROUND)
                .expectHp("A", 9);
    }

    @Test
    void healingThatSavesComesFirst() {
        burning(MonsterTraits.ALL_OR_NOTHING.feature(), 3)
                .withHp("g", 3)
                .play("end-turn")
                .expectTurn("g")
                .expectHp("g", 17);
    }

    @Test
    void aSuperRegeneratorIsAskedOnlyIfWaitingWouldCostItTheTrait() {
        CombatFeature twoAtATime = MonsterTraits.superRegenerator(1).feature();
        burning(twoAtATime, 2).play("end-turn").expectTurn("g").expectHp("g", 20);
        Scene asked = burning(twoAtATime, 3).play("end-turn");
        asked.play("no").expectHp("g", 17).play(ROUND).expectHp("g", 16);
        asked.play("yes").expectHp("g", 19).play(ROUND).expectHp("g", 16);
    }

    @Test
    void aHeroIsAskedIfWaitingWouldCostAStrike() {
        Scene asked = scene("A g", HERO, DUMMY)
                .withHp("A", 8)
                .given("A", Statuses.regenerate(3))
                .given("A", Statuses.ongoing(3))
                .play(ROUND);
        asked.play("no").expectHp("A", 7).expectCount("A", "strikes", 0);
        asked.play("yes").expectHp("A", 8).expectCount("A", "strikes", 1);
    }

    @Test
    void theComebackRollComesAfterDamageThatDoesNotTakeYouOut() {
        Scene down = scene("A g", HERO, DUMMY).given("A", Statuses.ongoing(2)).command(CombatCommands.hurt("A", 10));
        assertThat(down.fight().creature("A").hitPoints()).isZero();
        down.play(ROUND + " pass #5").expectTurn("A").expectHp("A", 1);
    }

    @Test
    void ongoingDamageIsTheBlowThatDropsYouIfItCanBe() {
        scene("A g", HERO, AURA)
                .withHp("A", 3)
                .given("A", Statuses.ongoing(2))
                .play(ROUND)
                .expectHp("A", 1)
                .expectOffered("melee-basic-attack", "pass");
    }

    @Test
    void aDefenceThatEndsAsTheTurnStartsMeetsTheDamage() {
        scene("A g", HERO, DUMMY)
                .given("A", Statuses.ongoing(3))
                .command(CombatCommands.perform("A", "g", give(YOU, Statuses.resist(2), Lasting.startOfYourNextTurn())))
                .play(ROUND)
                .expectHp("A", 9)
                .expectNo("A", Statuses.resist(2));
    }

    @Test
    void oneWhoSavesEarlySavesAgainstWhatTheTurnsStartBrings() {
        CombatFeature chill = CombatFeature.named("Chill")
                .on(Cues.TURN_STARTS.by(ENEMIES), give(ACTOR, Statuses.SLOWED, Lasting.saveEnds()));
        scene("A g", HERO.with(chill), DUMMY.with(MonsterTraits.RESILIENT.feature()))
                .play("end-turn #4")
                .expectTurn("g")
                .expectNo("g", Statuses.SLOWED);
    }

    @Test
    void aSummonerCallsItsStoogesBeforeOngoingDamageTakesItOut() {
        Scene calling = scene(
                        "A g .", HERO, DUMMY.with(MonsterTraits.summoner(1).feature()))
                .given("g", Statuses.ongoing(20))
                .play("end-turn c1");
        assertThat(calling.fight().creatures()).hasSize(3);
        calling.play("pass").expectTakenOut("g");
    }

    private static Scene feasting() {
        return scene("A g", withClass(CombatClasses.NECROMANCER, 1, "Gift of Vampirism"), DUMMY)
                .command(CombatCommands.count("A", "feasts", 2))
                .given("A", Statuses.ongoing(2));
    }

    @Test
    void aNecromancerChoosesBetweenVitalityAndHealing() {
        Scene asked = feasting().play(ROUND);
        asked.play("no").expectHp("A", 8).expectCount("A", "vitality", 1);
        asked.play("yes").expectHp("A", 10).expectCount("A", "vitality", 0);
    }

    @Test
    void aHabitSettlesWhetherToHealLater() {
        Fight fight = feasting()
                .playthrough()
                .withHabit(Seat.of("Hero"), "heal-later", TriggerHabit.ALWAYS)
                .choose("end-turn")
                .choose("end-turn")
                .game();
        assertThat(fight.choices().get(0).id()).isEqualTo("turn:hero");
        assertThat(fight.creature("A").hitPoints()).isEqualTo(10);
    }

    @Test
    void weighingACureTellsNothingAndRollsNothing() {
        Scene asked = feasting().play(ROUND);
        assertThat(asked.playthrough().narration()).doesNotContain("regains", "Vitality");
        asked.expectHp("A", 10).expectCount("A", "vitality", 0);
        CombatFeature lucky = CombatFeature.named("Lucky")
                .on(Cues.TURN_OPENS.by(YOU), BranchEffects.save(YOU, CombatEffect.NOTHING, HealthEffects.heal(YOU, 2)));
        burning(lucky, 1).withHp("g", 10).play("end-turn #5").expectTurn("g").expectHp("g", 11);
    }

    @Test
    void bufferPointsThatWouldBeWastedComeAfterTheDamage() {
        CombatFeature tended = CombatFeature.named("Tended").on(Cues.TURN_OPENS.by(YOU), HealthEffects.buffer(YOU, 2));
        Scene first = burning(tended, 1).play("end-turn").expectHp("g", 20);
        assertThat(first.fight().creature("g").bufferPoints()).isEqualTo(1);
        Scene second = first.play(ROUND).expectHp("g", 20);
        assertThat(second.fight().creature("g").bufferPoints()).isEqualTo(2);
    }

    private static Scene mobbed(int hitPoints) {
        return scene("A g", HERO, DUMMY.with(MonsterTraits.MOB.feature()))
                .withHp("A", hitPoints)
                .given("A", Statuses.regenerate(3))
                .play("end-turn move a1 end-turn");
    }

    @Test
    void aMobAttacksOnceAndBeforeHealingThatWouldBeWasted() {
        mobbed(10)
                .play("melee-basic-attack #4")
                .expectHp("A", 10)
                .play("delay end-turn yes")
                .expectTurn("A");
    }

    @Test
    void healingComesBeforeAMobIfAnyOfItsHitsCouldDropYou() {
        mobbed(1).play("melee-basic-attack #4").expectHp("A", 1 + 3 - 2).expectCount("A", "strikes", 1);
    }

    @Test
    void anExplosiveArrowGoesOffThoughOngoingDamageTakesOutItsBearer() {
        scene("A . g h", withClass(CombatClasses.ARCHER, 1, "Trick Arrow"), DUMMY)
                .given("g", Statuses.ongoing(2))
                .play("trick-arrow g #4 explosive-arrow")
                .withHp("g", 2)
                .play("end-turn pass")
                .expectTakenOut("g")
                .expectHp("h", 18);
    }

    @Test
    void anExplosiveArrowGoesOffOnceAndBeforeHealingThatWouldBeWasted() {
        scene("A . g h", withClass(CombatClasses.ARCHER, 1, "Trick Arrow"), DUMMY)
                .given("g", Statuses.regenerate(5))
                .play("trick-arrow g #4 explosive-arrow end-turn")
                .expectHp("g", 20)
                .expectHp("h", 18)
                .play(ROUND + " end-turn")
                .expectHp("h", 18);
    }

    @Test
    void whatIsSavedAgainstEarlyDealsNoDamage() {
        CombatFeature venom = CombatFeature.named("Venom").on(Cues.TURN_STARTS.by(YOU), HealthEffects.damage(YOU, 2));
        Scene poisoned = scene("A g", HERO, DUMMY.with(MonsterTraits.RESILIENT.feature()))
                .command(CombatCommands.perform("A", "g", give(TARGET, venom, Lasting.saveEnds())));
        poisoned.play("end-turn #5").expectTurn("g").expectHp("g", 20);
        poisoned.play("end-turn #1").expectTurn("g").expectHp("g", 18);
    }

    @Test
    void aTriggerOnAnothersTurnFiresOnce() {
        CombatFeature restless = CombatFeature.named("Restless")
                .on(Cues.TURN_OPENS.by(ENEMIES), HealthEffects.heal(YOU, 2))
                .on(Cues.TURN_STARTS.by(ENEMIES), HealthEffects.damage(YOU, 1));
        scene("A g", HERO.with(restless), DUMMY).withHp("A", 6).play(ROUND).expectHp("A", 7);
    }

    @Test
    void stoogesWaitForASummonerWhoDelays() {
        scene("A . g . h", HERO, DUMMY.with(MonsterTraits.summoner(1).feature()), DUMMY)
                .play("end-turn d1 end-turn " + ROUND + " b1 delay")
                .expectTurn("h")
                .play("end-turn yes")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("stooge")
                .play("end-turn")
                .expectTurn("A");
    }
}
