package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.report.Tuning;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Concession;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Trap;

/** Few and tiny fights keep this quick, so its margins are wide. The search's own accuracy is tested in the core. */
class EncounterTunerTest {
    private static final CombatEncounter CORRIDOR = CombatEncounter.on("A g").withHero('A', Combatant.hero("Ash"));
    private static final CombatEncounter DUEL =
            CORRIDOR.withMonster('g', Combatant.of("Goblin", CombatRank.STANDARD, 8));

    @Test
    void anIndependentRunLandsNearTheWinRate() {
        List<Long> progress = new ArrayList<>();
        Tuning<CombatEncounter> tuned = EncounterTuner.of(DUEL)
                .withFights(900)
                .withProgress((done, all) -> progress.add(done))
                .toWinRate(0.5);

        assertThat(tuned.best().simulate(300).rateOf(Fight.HEROES_WIN).value()).isCloseTo(0.5, within(0.12));
        assertThat(progress).isSorted().endsWith(900L);
        assertThat(tuned.toString())
                .startsWith("The heroes win 50.00% of fights, under the default combat policy")
                .contains("The map has no room for another monster.");
        assertThat(tuned.table().toText()).contains("Goblin", "chance", "Strikes", "rounds");
    }

    @Test
    void aConcessionBecomesTheMiddleResult() {
        CombatEncounter tuned = EncounterTuner.of(DUEL)
                .withFights(500)
                .toConcession(Concession.MAJOR)
                .best();
        Map<String, Estimate> outcomes = tuned.simulate(200).estimates("outcome");

        assertThat(share(outcomes, "total victory", "Minor Concession")).isLessThan(0.6);
        assertThat(share(outcomes, "Pyrrhic victory", "defeat")).isLessThan(0.6);
    }

    private static double share(Map<String, Estimate> outcomes, String... names) {
        return outcomes.entrySet().stream()
                .filter(each -> List.of(names).contains(each.getKey()))
                .mapToDouble(each -> each.getValue().value())
                .sum();
    }

    @Test
    void aTargetOutOfReachIsSaidToBeSoUnderThePolicyGiven() {
        Policy<Fight> idle = Policy.<Fight>firstOption().preferring("end-turn").labelled("idle play");
        Tuning<CombatEncounter> tuned = EncounterTuner.of(DUEL.withRoundLimit(1))
                .withPolicy(idle)
                .withFights(200)
                .toWinRate(0.75);

        assertThat(tuned.isWithinReach()).isFalse();
        assertThat(tuned.candidates()).singleElement().matches(nearest -> nearest.chance() == 0);
        assertThat(tuned.toString()).contains("under idle play: out of reach", "off target");
    }

    @Test
    void badInputIsRefused() {
        assertThatThrownBy(() -> EncounterTuner.of(DUEL).toWinRate(75)).hasMessageContaining("such as 0.75, got 75");
        assertThatThrownBy(() -> EncounterTuner.of(DUEL).withFights(0)).hasMessageContaining("fights of a tuning");
        assertThatThrownBy(() -> EncounterTuner.of(CORRIDOR.withTrap('g', Trap.hiddenPit(2)))
                        .toWinRate(0.5))
                .hasMessageContaining("no monsters to tune");
    }
}
