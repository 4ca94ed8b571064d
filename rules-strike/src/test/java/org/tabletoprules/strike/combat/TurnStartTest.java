package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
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
}
