package org.tabletoprules.strike.chase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.skill.SkillRoll;

class ChasePolicyTest {
    private static Chase chase(int chasers, ChaseRules rules) {
        return Chase.between(
                List.of(ChaseVehicle.of("Runner", SkillRoll.skilled())),
                Stream.of("Ann", "Bob", "Cal", "Dee")
                        .limit(chasers)
                        .map(name -> ChaseVehicle.of(name, SkillRoll.skilled()))
                        .toList(),
                rules);
    }

    @Test
    void theDefaultAndASearchHoldTheirOwnAgainstBestPlay() {
        Chase chase = chase(2, ChaseRules.standard());
        ChaseSolution best = chase.solve();

        for (Policy<Chase> policy : List.of(chase.defaultPolicy(), Policy.<Chase>searching(3_000))) {
            for (Seat seat : List.of(Chase.RUNNERS, Chase.CHASERS)) {
                assertThat(chase.playedBy(best.policy().withSeat(seat, policy))
                                .odds()
                                .probabilityOf(Chase::runnersGotAway)
                                .doubleValue())
                        .isCloseTo(best.runnersChance(), within(0.03));
            }
        }
        assertThat(best.error()).isBetween(0.0, 1e-6);
    }

    @Test
    void bothPlayChasesThatTheSolverRefuses() {
        Chase chase = chase(4, ChaseRules.standard().atHighSpeed().withUsualObstacles());

        for (int seed = 0; seed < 2; seed++) {
            for (Policy<Chase> policy : List.of(chase.defaultPolicy(), Policy.<Chase>searching(100))) {
                assertThat(Playthrough.seeded(chase, seed)
                                .playedBy(policy)
                                .game()
                                .outcome())
                        .isPresent();
            }
        }
    }
}
