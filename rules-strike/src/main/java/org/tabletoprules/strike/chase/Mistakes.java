package org.tabletoprules.strike.chase;

import com.google.common.collect.Iterables;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Situation;
import org.tabletoprules.strike.skill.words.Slips;

/** Refuses what would silently do nothing: a misspelt Skill, or a rule that the chase ends too soon for. */
final class Mistakes {
    private Mistakes() {}

    static void refuseIn(ChaseState start) {
        ChaseRules rules = start.rules();
        int follow = rules.roundsToFollow().orElse(Integer.MAX_VALUE);
        int lastRound = Math.min(follow, rules.roundsToTrap().orElse(follow));
        Require.that(
                rules.trapRoll().isEmpty() || rules.roundsToTrap().isPresent(),
                "a roll for the trap needs a trap; add withTrap()");
        Require.that(
                rules.roundsToTrap().orElse(0) < follow,
                "the trap can never spring, since the Chasers win by following after round " + follow);
        Require.that(
                rules.fleesToSafety().orElse(0) <= lastRound,
                "the Runners can never be home free, since the chase ends after round " + lastRound);
        for (ChaseVehicle vehicle : start.vehicles()) {
            Require.that(
                    vehicle.firstRound() <= lastRound,
                    vehicle.driver().name() + " can never arrive, since the chase ends after round " + lastRound);
        }
        for (ChaseVehicle runner : start.runners().vehicles()) {
            for (ChaseVehicle chaser : start.chasers().vehicles()) {
                runner.driver()
                        .roll()
                        .tables()
                        .marginsAgainst(chaser.driver().roll().tables());
            }
        }
        for (ChaseRider rider : start.riders()) {
            rider.task().ifPresent(task -> refuseSlips(rider, task, start));
            refuseShotOf(rider, start);
        }
    }

    static void refuseShotOf(ChaseRider rider, ChaseState at) {
        rider.shootingTask().ifPresent(task -> refuseSlips(rider, task, at));
        rider.aim().flatMap(Situation::whyNot).ifPresent(reason -> {
            throw new RulesException(rider.name() + " " + reason);
        });
    }

    private static void refuseSlips(ChaseRider rider, SkillTask task, ChaseState at) {
        new Slips(rider.standing())
                .inRoll(task, new Mentions().plusSkillsOf(Iterables.transform(at.riders(), ChaseRider::standing)));
    }
}
