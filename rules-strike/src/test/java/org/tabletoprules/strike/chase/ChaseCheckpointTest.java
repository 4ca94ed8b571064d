package org.tabletoprules.strike.chase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.Scripts.play;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.skill.SkillRoll;

class ChaseCheckpointTest {
    private static final List<ChaseVehicle> RUNNERS = List.of(ChaseVehicle.of("Ann", SkillRoll.skilled()));
    private static final List<ChaseVehicle> CHASERS = List.of(
            ChaseVehicle.of(ChaseRider.of("Cop", SkillRoll.skilled()).withPeeks(1)),
            ChaseVehicle.of("Van", SkillRoll.skilled()).withFirstRound(3));
    private static final ChaseRules RULES =
            ChaseRules.standard().atHighSpeed().withDangerLevel(0).withFleesToSafety(2);

    private static ImmutableChaseProgress.Builder far() {
        return new ChaseProgress.Builder().range(ChaseRange.FAR);
    }

    @Test
    void aSaveStartsFromTheLatestRoundAndKeepsWhatWasPlanned() {
        Playthrough<Chase> start = Playthrough.of(Chase.between(RUNNERS, CHASERS, RULES));
        assertThat(start.game().progress()).isEmpty();
        Playthrough<Chase> second = play(start, "flee hide risk peek 4 3 raise")
                .apply(new ChaseCommands.GiveAdvantage(Chase.CHASERS))
                .apply(new ChaseCommands.Obstruct(
                        ChaseObstacle.of("Parade").withDangerousRounds(2).withNarrowRounds(1)));
        ChaseProgress progress = far().countedRound(2)
                .dangerLevel(1)
                .flees(1)
                .dangerousRounds(2)
                .narrowRounds(1)
                .chasersHaveAdvantage(true)
                .plannedAction(ChaseAction.HIDE)
                .putPlannedPredictions("Cop", "peek")
                .build();

        assertThat(second.game().progress()).contains(progress);
        assertThat(Chase.ofCheckpoint(RUNNERS, CHASERS, RULES, progress)).isEqualTo(second.game());
        assertThat(play(second, "flee flee 3").save().checkpoint()).isEqualTo(second.game());
        assertThat(play(second, "flee").game().progress()).isEmpty();
        assertThat(second.game().viewFor(Chase.CHASERS).progress())
                .as("a view gives no secret away")
                .isEmpty();
    }

    @Test
    void progressThatNoPlayCouldReachIsRefused() {
        Map.of(
                        "counted round",
                        far().countedRound(4),
                        "Danger Level",
                        far().dangerLevel(3),
                        "Flees made",
                        far().flees(2),
                        "still in the chase",
                        far().addRidersOut("cop"),
                        "no rider called",
                        far().addRidersOut("Zed"),
                        "no driver of the Chasers",
                        far().putPlannedPredictions("Ann", "flee"),
                        "no chase action",
                        far().putPlannedPredictions("Cop", "fly"),
                        "no peek left",
                        far().putPlannedPredictions("Van", "Peek"))
                .forEach((cause, progress) -> assertThatThrownBy(
                                () -> Chase.ofCheckpoint(RUNNERS, CHASERS, RULES, progress.build()))
                        .isInstanceOf(RulesException.class)
                        .hasMessageContaining(cause));
        Map.of(
                        "only at high speed",
                        far().plannedAction(ChaseAction.FLEE),
                        "Danger Level",
                        far().dangerLevel(1),
                        "still in the chase",
                        far().addRidersOut("Ann"))
                .forEach((cause, progress) -> assertThatThrownBy(
                                () -> Chase.ofCheckpoint(RUNNERS, CHASERS, ChaseRules.standard(), progress.build()))
                        .hasMessageContaining(cause));
    }
}
