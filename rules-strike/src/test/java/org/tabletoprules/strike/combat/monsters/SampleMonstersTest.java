package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.Lists;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.testing.Scene;

class SampleMonstersTest {
    private static final String MISS = "melee-basic-attack g #2 yes ";

    private static Scene against(String map, Combatant... monsters) {
        return scene(map, Lists.asList(HERO, monsters).toArray(Combatant[]::new));
    }

    @Test
    void ranksFollowTheFormulas() {
        assertThat(all().size()).isEqualTo(16);
        assertThat(Stream.of(
                        SNIPER.stooge(4),
                        SNIPER.goon(4),
                        SNIPER.goon(5),
                        SNIPER.at(4),
                        SNIPER.elite(4),
                        SNIPER.champion(4, 4),
                        SNIPER.champion(4, 3)))
                .map(Combatant::hitPoints)
                .containsExactly(1, 5, 6, 14, 28, 56, 42);
        assertThatThrownBy(() -> SNIPER.champion(4, 0)).hasMessageContaining("at least 1 player");
        assertThat(SNIPER.elite(2).power("Reflex Shot").uses()).isEqualTo(1);
        against("A . g", SNIPER.stooge(2)).play("end-turn shoot A #4").expectHp("A", 8);
        against("A . g", SNIPER.at(10)).play("end-turn shoot A #4").expectHp("A", 4);
        assertThat(against("A g g h h h h i", SNIPER.goon(2), SNIPER.stooge(2), SNIPER.at(2))
                        .fight()
                        .creatures())
                .hasSize(8);
        assertThat(encounter("A g g h h h h i", HERO, SNIPER.goon(2), SNIPER.stooge(2), SNIPER.at(2))
                        .monsterWorth())
                .isEqualTo(BigFraction.of(3));
    }

    @Test
    void goonsFallToTwoHitsAndBloodiedElitesActTwice() {
        Scene goon = against("A g h", STRIKER.goon(2), DUMMY);
        goon.command(CombatCommands.hurt("g", 4))
                .expectHp("g", 1)
                .command(CombatCommands.hurt("g", 1))
                .expectTakenOut("g");
        goon.command(CombatCommands.hurt("g", 5)).expectTakenOut("g");
        Scene elite = against("A g", STRIKER.elite(1));
        elite.command(CombatCommands.give("g", Statuses.SLOWED, Lasting.saveEnds()))
                .play("end-turn end-turn")
                .expectNo("g", Statuses.SLOWED)
                .expectTurn("A");
        elite.withHp("g", 8)
                .play("end-turn end-turn")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("A");
    }

    @Test
    void aLargePartyGivesTheGameMasterMore() {
        CombatEncounter six =
                encounter("A A A A A A . g", HERO, DUMMY).withInitiative("gA").scaledToParty();
        scene(six)
                .play("ranged-basic-attack hero-6 #4 extra-action attack ranged-basic-attack hero-6 #4")
                .expectHp("Hero 6", 4);
    }

    @Test
    void sixHeroesStrengthenSummonedStoogesToo() {
        scene(encounter("A A A A A A . . g", HERO, SampleMonsters.PACKMASTER.at(6))
                        .withInitiative("gA")
                        .scaledToParty())
                .play("h1 g1 end-turn melee-basic-attack hero-6 #4")
                .expectHp("Hero 6", 10 - (1 + 1));
    }

    @Test
    void underTeamInitiativeStoogesStillActAfterThisTurnOrTheNext() {
        IntFunction<Scene> summoned = level -> scene(CombatEncounter.on("A . . g . .")
                        .withHero('A', HERO)
                        .withMonster('g', SampleMonsters.PACKMASTER.at(level))
                        .withHouseRule(CombatVariants.TEAM_INITIATIVE))
                .play("#1 #6 e1 f1 - end-turn");
        summoned.apply(4).expectTurn("A");
        summoned.apply(6).play("pack-stooge end-turn end-turn").expectTurn("A");
    }

    @Test
    void generalists() {
        against("A . . g", BLASTER.at(2)).play("end-turn blast a1 #2").expectHp("A", 9);
        against("A g .", STRIKER.at(2)).play(MISS + "c1").expectMap("A . g");
        against("A g", STRIKER.at(2))
                .play("end-turn knockdown A #4 end-turn stand yes")
                .expectHp("A", 5);
        against(". A g .", STRIKER.at(4)).play("end-turn move d1 yes #4").expectHp("g", 14);
        against("A = . . g\n. . . . .", SNIPER.at(4)).play("move c2 yes #4").expectHp("A", 6);
        against("A . . g", CROWD_CONTROL.at(4)).play("end-turn slowdown a1 #2").expect("A", Statuses.IMMOBILIZED);
        against(". A g", DEFENDER.at(2))
                .expect("A", Statuses.MARKED)
                .play("shift a1 no yes")
                .expectHp("A", 7);
        against(". A g", DEFENDER.at(2)).play("move a1 yes").expectMap(". A g");
        against("A g", BRAWLER.at(2)).play(MISS).expectHp("A", 8);
        against("A h g", LEADER.at(2), DUMMY)
                .withHp("h", 9)
                .play("end-turn command melee-basic-attack A #4 end-turn")
                .expectHp("A", 8)
                .expectHp("h", 10);
        against("A g . .", GRAPPLER.at(2))
                .play("end-turn grab A #4 move d1")
                .expectMap(". . A g")
                .play("end-turn end-turn crush")
                .expectHp("A", 5);
        scene("A g B", HERO, HERO, GRAPPLER.at(2))
                .play("end-turn end-turn grab B #4 end-turn melee-basic-attack g #4,4 yes")
                .expectHp("B", 6)
                .expectHp("g", 10);
    }

    @Test
    void specialists() {
        against("A g", DRAINER.at(2))
                .withHp("g", 5)
                .play("end-turn enervate A #4")
                .expectHp("g", 7);
        against("A g", DRAINER.at(2)).play(MISS).expectCount("A", "strikes", 1);
        against("A . g", CONTROLLER.at(2)).play("end-turn stupefy A #4 #4").expect("A", Statuses.DAZED);
        against(". . . A g g\n. . . . g g", BRUTE.at(6))
                .play("end-turn bodyslam A #4 a1")
                .expect("A", Statuses.PRONE)
                .expectMap("A . . . g g\n. . . . g g");
        against("A . # g .", SNEAK.at(2)).play("end-turn move e1").expect("g", Statuses.HIDDEN);
        against("A . = g", SNEAK.at(2))
                .given("g", Statuses.HIDDEN)
                .play("end-turn sneak-attack A #4,1")
                .expectHp("A", 5);
        against("A . . . . g", CHARGER.at(2)).play("end-turn charge A rush #4").expectHp("A", 10 - 2 - 2);
        against("A . . g", HECKLER.at(2)).play("end-turn enrage A #4").expectMap(". . A g");
        against("A . g", HORROR.at(2)).play("move b1 #3").expectTurn("g");
        against("A g", HORROR.at(2))
                .play(MISS + "end-turn end-turn melee-basic-attack g #3")
                .expectHp("g", 10)
                .expectTurn("A");
        against("A . . . g . .", PACKMASTER.at(2))
                .play("end-turn f1 g1 end-turn")
                .expectMap("A . . . g p p")
                .expectTurn("A");
        against("A . . . g . .", PACKMASTER.at(6))
                .play("end-turn f1 g1 - end-turn")
                .expectTurn("Pack Stooge 2");
    }
}
