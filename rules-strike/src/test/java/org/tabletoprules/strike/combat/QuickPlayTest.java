package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;

class QuickPlayTest {
    private static final String MAP = """
            A . . = . . # . a .
            . B . . . . # . . .
            . . . ~ . . . b . .
            C . # # . = . . . c
            """;

    @Property(tries = 25)
    void aSimulatedFightEndsAsOnePlayedStepByStep(@ForAll long seed, @ForAll @IntRange(min = 1, max = 10) int level) {
        Random random = new Random(seed);
        CombatEncounter encounter = CombatEncounter.on(MAP)
                .withHouseRule(CombatVariants.OPEN_STAT_BLOCKS)
                .withMonster('c', SampleMonsters.SNEAK.at(level));
        for (char symbol : List.of('A', 'B', 'C')) {
            HeroBuild build = HeroBuild.of(
                    "Hero " + symbol,
                    any(CombatClasses.all().toList(), random),
                    any(CombatRoles.all().toList(), random));
            encounter = encounter.withHero(symbol, build.withLevel(level).toCombatant());
        }
        for (char symbol : List.of('a', 'b')) {
            encounter = encounter.withMonster(
                    symbol, any(SampleMonsters.all().toList(), random).at(level));
        }
        List<Fight> simulated = new ArrayList<>();
        encounter
                .start()
                .simulation(CombatPolicy.standard())
                .counting("ended", simulated::add)
                .withFirstSeed(seed / 2)
                .run(1);

        assertThat(simulated)
                .containsExactly(Playthrough.seeded(encounter.start(), seed / 2)
                        .playedBy(CombatPolicy.standard())
                        .game());
    }

    private static <T> T any(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
