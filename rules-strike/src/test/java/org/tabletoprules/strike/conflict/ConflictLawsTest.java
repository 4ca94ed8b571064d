package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.conflict.ConflictTraits.INVULNERABILITY;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

class ConflictLawsTest {
    private static final ConflictSide PARTY = ConflictSide.ofMembers(
            ConflictMember.of(Standing.of("Ann")
                    .withActionPoints(2)
                    .withComplication("Proud")
                    .gain(StrikeConditions.FRESH)),
            ConflictMember.of(
                    Standing.of("Bo").gain(StrikeConditions.WINDED).gain(StrikeConditions.INJURED),
                    SkillTask.of("Sailing").physical()),
            ConflictMember.skilled("Cy"));

    private static final SecondaryGoal GOAL = SecondaryGoal.of("Signal", SkillTask.of("Flags"))
            .withOnSuccess(ConflictEffects.hit().onOpponent());

    private static final List<GameCommand> COMMANDS = List.of(
            new ConflictCommands.Withdraw("Cy"),
            new ConflictCommands.UseSkill("Ann", SkillTask.of("Rowing")),
            new ConflictCommands.Grant("Players", ConflictEffects.hit()),
            new ConflictCommands.Grant("Players", ConflictEffects.lateTokens(1)),
            new ConflictCommands.Grant("Players", ConflictEffects.scouting(1)),
            new ConflictCommands.OpenGoal("Players", GOAL));

    @Test
    void everyTraitKeepsTheLawsAgainstEveryKindOfOpponent() {
        List<ConflictSide> opponents = List.of(
                ConflictSide.ofScores(3, 3),
                ConflictSide.ofScores(3, 3).intelligent(),
                ConflictSide.ofSkilled(2).renamed("Rivals"));
        List<ConflictTrait> traits =
                ImmutableList.copyOf(Iterables.concat(ConflictTraits.all(), ConflictTraits.samples()));
        for (int i = 0; i < traits.size(); i++) {
            // Some of these traits do nothing for their side, which only a stored conflict may have.
            TeamConflict conflict = TeamConflict.ofCheckpoint(
                    PARTY.plusTraits(traits.get((i + 11) % traits.size())),
                    opponents.get(i % 3).plusTraits(traits.get(i), INVULNERABILITY),
                    i % 2 == 0
                            ? ConflictRules.standard().withTimeToPrepare()
                            : ConflictRules.standard().withRoundLimit(4));
            GameLaws.of(conflict)
                    .playedBy(
                            i % 4 == 0
                                    ? Policy.random()
                                    : Policy.<TeamConflict>random().preferring("press-on"))
                    .advisedIn(i % 10 == 0 ? 1 : 0)
                    .commanding(game -> COMMANDS)
                    .always(game -> assertThat(game.playersStatus().strikes())
                            .isGreaterThanOrEqualTo(game.playersStatus().lastingStrikes()))
                    .always(ConflictLawsTest::survivesItsCheckpoint)
                    .holdFor(3)
                    .forEach(ConflictLawsTest::hasACheckpointInEachRound);
        }
    }

    private static void survivesItsCheckpoint(TeamConflict game) {
        game.progress()
                .ifPresent(progress -> assertThat(
                                TeamConflict.ofCheckpoint(game.players(), game.opposition(), game.rules(), progress))
                        .isEqualTo(game));
    }

    private static void hasACheckpointInEachRound(Playthrough<TeamConflict> play) {
        assertThat(play.save().checkpoint().round()).isEqualTo(play.game().round());
    }
}
