package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;

class SearchedFightTest {
    @Test
    void bothSidesSearchFromTheirViewsAndASeedRepeats() {
        Fight fight = CombatEncounter.on("H...b\n..#..\nH...s")
                .withHero('H', Combatant.hero("Hero"))
                .withMonster('b', SampleMonsters.BRAWLER.at(1))
                .withMonster('s', SampleMonsters.SNIPER.at(1))
                .withRoundLimit(3)
                .start();

        Fight end = Playthrough.seeded(fight, 1).playedBy(Policy.searching(200)).game();

        assertThat(end.creatures()).anyMatch(creature -> creature.hitPoints() < creature.maxHitPoints());
        assertThat(Playthrough.seeded(fight, 1).playedBy(Policy.searching(200)).game())
                .isEqualTo(end);
    }
}
