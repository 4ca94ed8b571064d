package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatPolicy;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.FightLaws;

class MartialClassesPolicyTest {
    /** Four of a class, whose Roles, picks and enemies change with the number. */
    private static CombatEncounter encounter(Progression heroClass, int level, int number) {
        CombatEncounter encounter = CombatEncounter.on(FightLaws.FIELD).withRoundLimit(6);
        for (int index = 0; index < 4; index++) {
            int turn = 4 * number + index;
            HeroBuild build = HeroBuild.of(
                            "Hero", heroClass, CombatRoles.all().toList().get(turn % 5))
                    .withLevel(level);
            for (PerkPick pick : heroClass.at(level)) {
                String name = pick.options().get(turn % pick.options().size()).name();
                build = pick.options().size() > 1 && !build.picks().contains(name) ? build.picking(name) : build;
            }
            encounter = encounter
                    .withHero((char) ('A' + index), build.toCombatant())
                    .withMonster(
                            (char) ('a' + index),
                            SampleMonsters.all().toList().get(turn % 16).at(level + 2));
        }
        return encounter;
    }

    @ParameterizedTest
    @CsvSource({"Duelist, focus", "Warlord, support-tokens"})
    void thePolicyGainsAndSpendsTheClassCounter(String heroClass, String counter) {
        assertThat(played(CombatClasses.all().get(heroClass)).events(FightEvents.CounterChanged.class))
                .filteredOn(event -> event.counter().equals(counter))
                .anyMatch(event -> event.change() > 0)
                .anyMatch(event -> event.change() < 0 && !event.cause().equals(counter));
    }

    @Test
    void thePolicyChangesStanceAndFocuses() {
        assertThat(played(MARTIAL_ARTIST).events(FightEvents.PowerUsed.class))
                .extracting(FightEvents.PowerUsed::power)
                .contains("Change Stance", "Focused Attack");
    }

    private static Playthrough<Fight> played(Progression heroClass) {
        return Playthrough.seeded(encounter(heroClass, 5, 0).start(), 0).playedBy(CombatPolicy.standard());
    }
}
