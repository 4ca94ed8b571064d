package org.tabletoprules.strike.conflict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.conflict.ConflictActions.BLOCK;
import static org.tabletoprules.strike.conflict.ConflictActions.PASS;
import static org.tabletoprules.strike.conflict.ConflictTraits.ARMOR_OF_THE_MASTER_SMITH;
import static org.tabletoprules.strike.conflict.ConflictTraits.ATTRITION;
import static org.tabletoprules.strike.conflict.ConflictTraits.INCREASING_POWER;
import static org.tabletoprules.strike.conflict.Scene.ANN;
import static org.tabletoprules.strike.conflict.Scene.NOBODY;
import static org.tabletoprules.strike.conflict.Scene.PUSHING;
import static org.tabletoprules.strike.conflict.Scene.WINNING;

import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;

class ConflictCheckpointTest {
    private static final ConflictSideProgress FRESH = new ConflictSideProgress.Builder().build();
    private static final SkillTask ROWING = SkillTask.of("Rowing");

    private static TeamConflict reopened(TeamConflict game) {
        return TeamConflict.ofCheckpoint(
                game.players(), game.opposition(), game.rules(), game.progress().orElseThrow());
    }

    @Test
    void aSaveStartsFromTheLatestRound() {
        Scene scene = Scene.against();
        assertThat(scene.game().isCheckpoint()).isTrue();
        assertThat(scene.game().progress()).isEmpty();
        assertThat(scene.act(PASS).game().isCheckpoint()).isFalse();

        TeamConflict second = scene.roll(PUSHING).game();
        assertThat(second.viewFor(Seat.of("Ann")).isCheckpoint()).isTrue();
        SavedGame<TeamConflict> save = scene.act(BLOCK).play.save();
        assertThat(save.checkpoint()).isEqualTo(second);
        assertThat(save.inputs()).hasSize(2);
        assertThat(second.progress().orElseThrow())
                .hasToString("Round 2: 1 Strike, Ann (0 Action Points); opposition 1 Strike");
    }

    @Test
    void progressHoldsWhatTheRoundsHaveChanged() {
        SecondaryGoal loot = SecondaryGoal.of("Loot", SkillTask.of("Theft")).oneShot();
        ConflictEffect later = ConflictEffects.advance(1).fromRound(3);
        Scene scene = new Scene(
                        ConflictSide.ofMembers(
                                ConflictMember.skilled("Ann"),
                                ConflictMember.skilled("Bo"),
                                ConflictMember.skilled("Cy"),
                                ConflictMember.skilled("Di")),
                        NOBODY.plusTraits(ARMOR_OF_THE_MASTER_SMITH, INCREASING_POWER),
                        ConflictRules.standard().plusEnvironment(ConflictTrait.of("Fog")))
                .apply(new ConflictCommands.SetTrait("Opposition", "Fog", false))
                .apply(new ConflictCommands.SetTrait("Opposition", "Armor of the Master Smith", false))
                .apply(new ConflictCommands.OpenGoal("Players", loot))
                .apply(new ConflictCommands.Grant("Players", later))
                .apply(new ConflictCommands.UseSkill("Ann", ROWING))
                .apply(new ConflictCommands.Withdraw("Di"))
                .choose("take-one-for-the-team", "prepare", "loot-for-advance")
                .roll(1)
                .roll(2, 6, 1, 6);
        ConflictProgress progress = scene.game().progress().orElseThrow();

        assertThat(progress.opposition())
                .isEqualTo(new ConflictSideProgress.Builder()
                        .putHitsLeft("armor-of-the-master-smith", 0)
                        .advanceGrowth(1)
                        .build());
        assertThat(progress.players())
                .isEqualTo(new ConflictSideProgress.Builder()
                        .putHitsLeft("fog", 0)
                        .advanceBonus(1)
                        .addBoons(new ConflictBoon(later, "game-master"))
                        .addOpenedGoals(loot)
                        .addClosedGoals("loot")
                        .addMembers(
                                member("Ann")
                                        .task(ROWING)
                                        .addPractice(ROWING)
                                        .addSpentActions("take-one-for-the-team")
                                        .concessions(1)
                                        .build(),
                                member("Bo").build(),
                                member("Cy").build(),
                                member("Di").withdrewAt(0).build())
                        .build());
        assertThat(progress.players().boons()).hasToString("[+1A from round 3 (game-master)]");
        assertThat(progress.players().members().get(3)).hasToString("Di (withdrawn)");
        assertThat(reopened(scene.game())).isEqualTo(scene.game()).hasSameHashCodeAs(scene.game());
    }

    private static ImmutableConflictMemberProgress.Builder member(String name) {
        return new ConflictMemberProgress.Builder().name(name);
    }

    @Test
    void simplerLearningKeepsItsPracticeOverACheckpoint() {
        Scene scene = Scene.of(ConflictMember.of(
                        Standing.of("Ann").withActionPoints(0).withHouseRules(StrikeHouseRule.SIMPLER_LEARNING),
                        ROWING))
                .act(BLOCK)
                .roll(1, 6, 1, 6);
        scene.play = Playthrough.of(reopened(scene.game()));
        assertThat(scene.round(WINNING).game().isOver()).isTrue();
        assertThat(scene.game().standingOf("ann").practised()).containsExactly("Rowing");
    }

    @Test
    void progressThatNoPlayCouldReachIsRefused() {
        Map<String, Function<ImmutableConflictSideProgress.Builder, ImmutableConflictSideProgress.Builder>> faults =
                Map.of(
                        "each count of a side", side -> side.strikes(-1),
                        "each bonus of a side", side -> side.advanceBonus(Integer.MIN_VALUE),
                        "lasting Strikes", side -> side.lastingStrikes(1),
                        "dice scouted", side -> side.scouting(3),
                        "Hits left", side -> side.putHitsLeft("attrition", 2),
                        "no trait called",
                                side -> side.addBoons(new ConflictBoon(
                                        ConflictEffects.disabling("Wings").fromRound(2), "wish")),
                        "no secondary goal called", side -> side.addClosedGoals("loot"),
                        "no member called",
                                side -> side.addMembers(member("Zed").build()),
                        "each count of a member",
                                side -> side.addMembers(
                                        member("Opposition").concessions(-1).build()),
                        "only players",
                                side -> side.addMembers(
                                        member("Opposition").task(ROWING).build()));
        faults.forEach((cause, fault) -> assertThatThrownBy(() -> opened(
                        2, fault.apply(new ConflictSideProgress.Builder()).build()))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining(cause));
        assertThatThrownBy(() -> opened(4, FRESH)).hasMessage("the round must be from 1 to 3, got 4");
        assertThat(opened(3, FRESH).round()).isEqualTo(3);
    }

    private static TeamConflict opened(int round, ConflictSideProgress opposition) {
        return TeamConflict.ofCheckpoint(
                ANN,
                NOBODY.intelligent().plusTraits(ATTRITION),
                ConflictRules.standard().withRoundLimit(3),
                new ConflictProgress.Builder()
                        .round(round)
                        .players(FRESH)
                        .opposition(opposition)
                        .build());
    }
}
