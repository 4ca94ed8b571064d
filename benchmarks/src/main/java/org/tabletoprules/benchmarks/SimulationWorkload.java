package org.tabletoprules.benchmarks;

import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.game.SimulationResult;
import org.tabletoprules.l5k.hunters.HuntCharacter;
import org.tabletoprules.l5k.hunters.HuntFight;
import org.tabletoprules.l5k.hunters.HuntGear;
import org.tabletoprules.l5k.hunters.HuntPolicies;
import org.tabletoprules.strike.combat.CombatPolicy;

/** Something to simulate, with a number of runs that takes a fraction of a second. */
public enum SimulationWorkload {
    DUEL("Duel, 30 HP each", 100_000),
    HUNT("Hunters, Inc. fight", 4_000),
    STRIKE("Strike! fight, 4 against 4", 200);

    final String title;
    final int runs;

    SimulationWorkload(String title, int runs) {
        this.title = title;
        this.runs = runs;
    }

    SimulationResult run(long times, int threads) {
        Simulation<?> simulation = switch (this) {
            case DUEL -> Simulation.of(Duel.of(30)).counting("first wins", Duel::firstWon);
            case STRIKE -> Simulation.of(Skirmish.of(8, 12).start(), CombatPolicy.standard());
            case HUNT -> Simulation.of(hunt(), HuntPolicies.plain());
        };
        return simulation.withThreads(threads).run(times);
    }

    private static HuntFight hunt() {
        return HuntFight.of(
                HuntCharacter.hunter("Joe", 4, 3, 2).withSkill("Firearms", 3).armedWith(HuntGear.SHOTGUN),
                HuntCharacter.vampire("Count", 7, 2, 4).withActionsPerTurn(3));
    }
}
