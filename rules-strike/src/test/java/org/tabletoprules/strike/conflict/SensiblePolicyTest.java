package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.conflict.ConflictTraits.INVULNERABILITY;
import static org.tabletoprules.strike.conflict.ConflictTraits.RECOVERY;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.strike.skill.SkillTask;

class SensiblePolicyTest {
    private static ConflictSide rivals(int size) {
        return ConflictSide.ofMembers(IntStream.rangeClosed(1, size)
                        .mapToObj(number -> ConflictMember.skilled("Rival " + number))
                        .toList())
                .renamed("Rivals");
    }

    private static TeamConflict played(TeamConflict conflict, int seed) {
        return Playthrough.seeded(conflict, seed)
                .playedBy(conflict.defaultPolicy(), now -> now.round() > 300)
                .game();
    }

    static Stream<TeamConflict> evenConflicts() {
        return IntStream.of(1, 2, 3, 5, 6, 12)
                .boxed()
                .flatMap(size -> Stream.of(
                                rivals(size),
                                ConflictSide.ofScores(size, size),
                                ConflictSide.ofScores(size, size).intelligent())
                        .map(opposition -> TeamConflict.between(ConflictSide.ofSkilled(size), opposition)));
    }

    @ParameterizedTest
    @MethodSource("evenConflicts")
    void anEvenConflictIsDecidedByTheDice(TeamConflict conflict) {
        for (int seed = 0; seed < 4; seed++) {
            assertThat(played(conflict, seed).ending().orElseThrow()).isIn("win", "loss", "Double Tie");
        }
    }

    static Stream<TeamConflict> deadlocks() {
        ConflictSide team = ConflictSide.ofSkilled(2);
        return Stream.of(
                TeamConflict.between(team.withScores(20, 0), rivals(2).withScores(20, 0)),
                TeamConflict.between(team.withScores(0, 20), rivals(2).withScores(0, 20)),
                TeamConflict.between(
                        team.withScores(0, 20).plusTraits(RECOVERY.irremovable()), ConflictSide.ofScores(0, 40)),
                TeamConflict.between(
                        team.withScores(20, 20),
                        ConflictSide.ofScores(1, 1).plusTraits(INVULNERABILITY.irremovable())));
    }

    @ParameterizedTest
    @MethodSource("deadlocks")
    void aConflictThatNoDiceCanDecideIsConceded(TeamConflict conflict) {
        TeamConflict end = played(conflict, 1);

        assertThat(end.isOver()).isTrue();
        assertThat(end.outcome().orElseThrow().conceded()
                        || end.oppositionOutcome().orElseThrow().conceded())
                .isTrue();
    }

    @Test
    void playThatCannotEndIsRefused() {
        Playthrough<TeamConflict> play =
                Playthrough.seeded(TeamConflict.between(ConflictSide.ofSkilled(3), rivals(3)), 1);

        assertThatThrownBy(() -> play.playedBy(Policy.firstOption())).isInstanceOf(RulesException.class);
    }

    @Test
    void aMisspeltEndingIsRefused() {
        TeamConflict conflict = TeamConflict.between(ConflictSide.ofSkilled(1), rivals(1));

        assertThatThrownBy(() ->
                        Simulation.of(conflict, conflict.defaultPolicy()).run(2).rateOf("won"))
                .hasMessageContaining("win");
    }

    private static Estimate cleanWins(TeamConflict conflict, Policy<TeamConflict> policy, int runs) {
        return Simulation.of(conflict, policy)
                .counting("clean", last -> last.outcome().orElseThrow().isCleanWin())
                .run(runs)
                .estimate("clean");
    }

    static Stream<ConflictSide> oppositions() {
        return Stream.of(
                ConflictSide.ofScores(2, 2),
                ConflictSide.ofScores(1, 3).plusTraits(INVULNERABILITY),
                ConflictSide.ofScores(3, 2).plusTraits(ConflictTraits.VERSATILITY));
    }

    @ParameterizedTest
    @MethodSource("oppositions")
    void itComesNearBestPlay(ConflictSide opposition) {
        TeamConflict conflict = TeamConflict.between(ConflictSide.ofSkilled(2), opposition);
        ConflictSolution best = conflict.solve();

        assertThat(cleanWins(conflict, conflict.defaultPolicy(), 600).value()).isCloseTo(best.chance(), within(0.07));
        assertThat(best.error()).isBetween(0.0, 1e-3);
    }

    @Test
    void aTeamBeatsOneThatRepeatsItselfFromEitherSide() {
        TeamConflict conflict = TeamConflict.between(ConflictSide.ofSkilled(2), rivals(2));
        Policy<TeamConflict> even = ConflictPolicies.repeating(ConflictActions.PROGRESS, ConflictActions.BLOCK);

        assertThat(Simulation.of(conflict, even.withSeat(conflict.seat("Players"), conflict.defaultPolicy()))
                        .run(200)
                        .rateOf("win")
                        .low())
                .isGreaterThan(0.6);
        assertThat(Simulation.of(conflict, even.withSeat(conflict.seat("Rivals"), conflict.defaultPolicy()))
                        .run(200)
                        .rateOf("loss")
                        .low())
                .isGreaterThan(0.6);
    }

    @Test
    void whatWasWorkedOutEarlierChangesNoAnswer() {
        Supplier<TeamConflict> fresh = () -> TeamConflict.between(
                ConflictSide.ofSkilled(2), ConflictSide.ofScores(2, 2).plusTraits(RECOVERY, INVULNERABILITY));
        TeamConflict used = fresh.get();
        cleanWins(used, used.defaultPolicy(), 30);

        assertThat(played(used, 40)).isEqualTo(played(fresh.get(), 40));
    }

    @Test
    void aSearchReachesBestPlayWhereTheRoundLimitDecides() {
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofSkilled(2),
                ConflictSide.ofScores(2, 2).plusTraits(ConflictTraits.DEFENSIVE, ConflictTraits.INCREASING_DEFENSE),
                ConflictRules.standard().withRoundLimit(3));

        assertThat(cleanWins(conflict, Policy.searching(100), 1_500).value())
                .isCloseTo(conflict.solve().chance(), within(0.03));
    }

    @Test
    void aSearchFindsTheGoalThatTheDefaultNeverTries() {
        ConflictSide team = ConflictSide.ofSkilled(1)
                .plusGoal(SecondaryGoal.of("Steal the key", SkillTask.of("Theft"))
                        .withOnSuccess(ConflictEffects.victory()))
                .withoutWinByDice();
        TeamConflict conflict = TeamConflict.between(team, ConflictSide.ofScores(1, 1));

        assertThat(cleanWins(conflict, conflict.defaultPolicy(), 10).value()).isZero();
        assertThat(cleanWins(conflict, Policy.searching(1_000), 20).value()).isGreaterThan(0.5);
    }

    @Test
    void aSearchIsBlindToSecretActions() {
        for (ConflictSide opposition :
                List.of(rivals(2), ConflictSide.ofScores(2, 2).intelligent())) {
            TeamConflict conflict = TeamConflict.between(ConflictSide.ofSkilled(2), opposition);
            Choice secret = conflict.choicesFor(opposition.isPlayers() ? conflict.seat("Rivals") : Seat.GAME_MASTER)
                    .get(0);
            assertThat(Stream.of("progress", "block")
                            .map(pick -> {
                                TeamConflict picked = conflict.after(secret.answer(pick));
                                Choice asked = picked.choices().get(0);
                                return Policy.<TeamConflict>searching(500)
                                        .choose(picked.viewFor(asked.seat()), asked)
                                        .odds();
                            })
                            .distinct())
                    .hasSize(1);
            assertThat(Playthrough.seeded(conflict, 1)
                            .playedBy(Policy.searching(200), now -> now.round() > 1)
                            .game()
                            .round())
                    .isEqualTo(2);
        }
    }
}
