package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.BRAWLER;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.SNIPER;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatEncounter.Placement;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Trap;

class LaddersTest {
    private static final List<MonsterKind> KINDS = SampleMonsters.all().toList();
    private static final Combatant GOBLIN = Combatant.of("Goblin", CombatRank.STANDARD, 4);

    private static CombatEncounter on(String map) {
        return CombatEncounter.on(map).withHero('A', Combatant.hero("Ash"));
    }

    private static List<Placement> monsters(CombatEncounter encounter) {
        return encounter.placements().stream()
                .filter(each -> each.side() == CombatSide.MONSTERS)
                .toList();
    }

    @Test
    void aSampleMonsterIsRebuiltAsItsKindWouldMakeIt() {
        for (MonsterKind kind : KINDS) {
            MonsterScale scale = new MonsterScale(kind.goon(3), KINDS, 4);

            assertThat(scale.at(7, CombatRank.STANDARD)).isEqualTo(kind.at(7));
            assertThat(scale.at(4, CombatRank.ELITE)).isEqualTo(kind.elite(4));
            assertThat(new MonsterScale(kind.champion(2, 4), KINDS, 4).at(6, CombatRank.STOOGE))
                    .isEqualTo(kind.stooge(6));
        }
    }

    @Test
    void aReskinKeepsItsNameItsAdditionsAndItsShareOfHitPoints() {
        CombatFeature lurking = CombatFeature.named("Lurking").with(CombatStats.HIDDEN.on());
        Combatant bandit = SNIPER.at(2).renamed("Bandit").with(lurking).withSpeed(8);

        assertThat(new MonsterScale(bandit.withHitPoints(5), KINDS, 4).at(6, CombatRank.STANDARD))
                .isEqualTo(SNIPER.at(6)
                        .renamed("Bandit")
                        .with(lurking)
                        .withSpeed(8)
                        .withHitPoints(9));
    }

    @Test
    void anyOtherMonsterKeepsItsPowersAndSaysSo() {
        Combatant zohar = BackerMonsters.ZOHAR_THE_RED;
        Ladders ladders = new Ladders(
                on("A . . g . z . . . .\n" + ". . . . . . . . . .\n".repeat(3))
                        .withMonster('g', GOBLIN)
                        .withMonster('z', zohar),
                KINDS);

        assertThat(new MonsterScale(zohar, KINDS, 4).at(5, CombatRank.ELITE))
                .isEqualTo(zohar.withLevel(5).withHitPoints(32));
        assertThat(ladders.notes())
                .containsExactly(
                        "Another level changes only the HP of: Goblin.",
                        "The rank is kept, and another level changes only the HP of: Zohar the Red.");
        assertThat(ladders.byRank(ladders.start).get(0))
                .hasToString("level 1 Stooge Goblin, level 4 Elite Zohar the Red");
    }

    @Test
    void levelsChangeOneMonsterAtATime() {
        Ladders ladders = new Ladders(on("A . b b").withMonster('b', BRAWLER.at(2)), KINDS);

        assertThat(ladders.byLevel(ladders.start).stream().map(Lineup::toString))
                .startsWith(
                        "2 x level 1 Brawler",
                        "level 1 Brawler, level 2 Brawler",
                        "2 x level 2 Brawler",
                        "level 3 Brawler, level 2 Brawler")
                .endsWith("2 x level 7 Brawler");
        assertThat(ladders.notes()).containsExactly("The map has no room for another monster.");
    }

    @Test
    void addedMonstersStandWithTheirKindAndNotBehindWallsOnCliffsOrInZones() {
        CombatEncounter room = on("""
                        A . . g . # .
                        . . . z . # .
                        """)
                .withHeights("0 0 0 0 0 0 0\n0 0 0 0 9 0 0")
                .withMonster('g', GOBLIN)
                .withZone('z', CombatFeature.named("Fog"));
        Ladders ladders = new Ladders(room, KINDS);
        CombatEncounter fullest = ladders.map.with(Iterables.getLast(ladders.byNumber(ladders.start)));

        assertThat(fullest.map().toText()).isEqualTo("A . . g g # .\n. . . z . # .");
        assertThat(fullest.map().heightAt(Square.parse("e2"))).isEqualTo(9);
        assertThat(monsters(fullest)).hasSize(2);
    }

    @Test
    void trapsStayAndEachWaveKeepsAMonster() {
        CombatEncounter lair = on("A t . a b . r r . l c\n. . . . . . . . . . .")
                .withTrap('t', Trap.hiddenPit(2))
                .withMonster('a', GOBLIN)
                .withMonster('b', SNIPER.at(2))
                .withReinforcement(3, 'r', BRAWLER.at(2))
                .withGroup(2, 'l', GOBLIN)
                .withInitiative("Aab");
        Ladders ladders = new Ladders(lair, KINDS);
        Lineup fewest = ladders.byNumber(ladders.start).get(0);

        assertThat(fewest).hasToString("level 2 Sniper, level 2 Brawler from round 3, level 1 Goblin in group 2");
        assertThat(ladders.map.with(fewest).map().toText()).startsWith("A t . . b . r . . l .");
        assertThat(ladders.map.with(fewest).initiative()).isEqualTo("Ab");
        assertThat(ladders.map.with(ladders.start)).isEqualTo(lair);
    }

    @Test
    void everyNamedMonsterCanBeTakenToBothEndsOfEveryLadder() {
        Stream.of(BackerMonsters.all(), Titans.all(), UnfairEnemies.all(4, 4))
                .flatMap(monsters -> monsters.toList().stream())
                .filter(monster -> monster.rank() != CombatRank.OBJECT)
                .forEach(monster -> {
                    String map = "A . m . . . . . . . .\n" + ". . . . . . . . . . .\n".repeat(7);
                    Ladders ladders = new Ladders(on(map).withMonster('m', monster), KINDS);
                    Lineup start = ladders.start;

                    assertThat(ladders.byNumber(start)).as(monster.name()).hasSizeGreaterThan(4);
                    for (List<Lineup> ladder :
                            List.of(ladders.byLevel(start), ladders.byRank(start), ladders.byHitPoints(start))) {
                        for (Lineup end : List.of(ladder.get(0), Iterables.getLast(ladder))) {
                            assertThat(ladders.map.with(end).simulate(1).runs()).isOne();
                        }
                    }
                });
    }
}
