package org.tabletoprules.strike.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseCommands;
import org.tabletoprules.strike.chase.ChaseRider;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;
import org.tabletoprules.strike.conflict.ConflictActions;
import org.tabletoprules.strike.conflict.ConflictCommands;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.ConflictTraits;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.kits.AirMasterKit;
import org.tabletoprules.strike.kits.BruteKit;
import org.tabletoprules.strike.kits.DriverKit;
import org.tabletoprules.strike.kits.ElementalAdvances;
import org.tabletoprules.strike.kits.ScholarKit;
import org.tabletoprules.strike.kits.SeerKit;
import org.tabletoprules.strike.kits.SpyKit;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.toolbox.Invasion;

class ScenesTest {
    private static final SkillTask RIDE = SkillTask.of("Riding");

    @Test
    void aStoredSceneLeavesTheSheetsOwnEdgesAndNoneOfAnAdvances() {
        SkillEdge own = SkillEdges.advantage("Asceticism").on("fasting");
        SkillEdge trait = SkillEdges.trait("Asceticism", "Asceticism");
        SkillEdge earlier = SkillEdges.advantage("Asceticism").on("Meditation");
        StrikeCharacter monk = hero(ElementalAdvances.MEDITATION, AirMasterKit.ASCETICISM);

        for (List<SkillEdge> mine : List.of(List.<SkillEdge>of(), List.of(own))) {
            StrikeCharacter ann = monk.change(
                    now -> new Standing.Builder().from(now).addAllEdges(mine).build());
            assertThat(ann.withStanding(ann.standing())).isEqualTo(ann);
            for (List<SkillEdge> stored : List.of(List.of(trait), List.of(trait, earlier), List.<SkillEdge>of())) {
                Standing scene = new Standing.Builder()
                        .from(ann.baseStanding())
                        .addAllEdges(stored)
                        .build();

                assertThat(ann.withStanding(scene).baseStanding().edges())
                        .as("%s", stored)
                        .isEqualTo(mine);
            }
        }
    }

    @Test
    void anEdgeThatAnAdvanceHasSinceRenamedDoesNotComeHome() {
        StrikeCharacter ann = hero(ScholarKit.EXPERIMENT);
        Standing scene = new Standing.Builder()
                .from(ann.baseStanding())
                .addEdges(
                        SkillEdges.trait("Experiment", "Experiment"),
                        SkillEdges.reward("Experiment").on("prediction"))
                .build();

        assertThat(ann.withStanding(scene)).isEqualTo(ann);
    }

    @Test
    void theEdgeThatOmensOnceHadDoesNotComeHome() {
        StrikeCharacter ann = hero(SeerKit.OMENS);
        Standing stored = ann.standing()
                .withEdges(List.of(SkillEdges.reward("Omen fulfilled").on("war")));

        assertThat(ann.after(Cast.played(SkillAttempt.of(stored, RIDE), "roll 5")))
                .isEqualTo(ann);
    }

    @Test
    void aConditionThatIsBrushedOffAndSetAsideOutlastsAMoveInAConflict() {
        StrikeCharacter ann =
                suffering(hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF), INJURED).declare("Brush It Off");
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(ann.toMember(RIDE).ignoring(INJURED)), ConflictSide.ofScores(1, 1));
        SkillMove boast = SkillMove.ofTrigger("Boast", SkillEffects.tokens("Fame", 1));

        Standing after = Playthrough.of(conflict)
                .apply(new ConflictCommands.Declare("Ann", boast))
                .game()
                .standingOf("Ann");

        assertThat(after.endScene().conditions()).containsExactly(INJURED);
    }

    @Test
    void aConflictsConditionsComeHomeBesideThoseThatWereIgnored() {
        StrikeCharacter ann =
                suffering(hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF), INJURED).declare("Brush It Off");
        TeamConflict conflict =
                TeamConflict.between(ConflictSide.ofMembers(ann.toMember(RIDE)), ConflictSide.ofScores(1, 1));
        assertThat(conflict.roundOdds(ConflictActions.PROGRESS))
                .isEqualTo(TeamConflict.between(ConflictSide.ofSkilled(1), ConflictSide.ofScores(1, 1))
                        .roundOdds(ConflictActions.PROGRESS));
        Playthrough<TeamConflict> play = Playthrough.of(conflict)
                .choose("Progress")
                .roll(6, 1, 6, 1)
                .choose("press-on")
                .choose("Progress")
                .roll(6, 1, 6, 1);
        TeamConflict won = play.choose("press-on")
                .choose("Progress")
                .roll(6, 6, 1, 1)
                .playedBy(Policy.firstOption())
                .game();
        assertThat(ann.after(won).baseStanding().conditions()).containsExactlyInAnyOrder(WINDED, INJURED);
        refused(() -> ann.after(conflict), "not over");
    }

    private static Chase chase(ChaseVehicle runner, ChaseVehicle chaser) {
        return Chase.between(List.of(runner), List.of(chaser), ChaseRules.standard());
    }

    private static double escape(ChaseRider runner, ChaseVehicle chaser) {
        return chase(ChaseVehicle.of(runner), chaser).solve().runnersChance();
    }

    @Test
    void advancesBearOnAChase() {
        ChaseVehicle patrol = ChaseVehicle.of("Patrol", SkillRoll.skilled());
        double even = escape(hero().toRider(RIDE), patrol);
        assertThat(escape(hero().toRider(RIDE), patrol.superior())).isLessThan(even - 0.01);
        assertThat(escape(hero(DriverKit.KING_OF_THE_CHASE).toRider(RIDE), patrol.superior()))
                .isCloseTo(even, within(1e-5));
        assertThat(escape(hero(DriverKit.SHOOT_AND_DRIVE).toRider(RIDE).withShooting(SkillRoll.skilled()), patrol))
                .isGreaterThan(escape(hero().toRider(RIDE).withShooting(SkillRoll.skilled()), patrol) + 0.01);
        assertThat(escape(
                        ChaseRider.of("Thief", SkillRoll.skilled()),
                        ChaseVehicle.of(hero(SpyKit.TAILING).toRider(RIDE))))
                .isLessThan(even - 0.001);
        Chase over = Playthrough.seeded(
                        chase(ChaseVehicle.of(hero().toRider(RIDE)), patrol)
                                .after(new ChaseCommands.UseRelatedSkill(Chase.RUNNERS, "Ann")),
                        1)
                .playedBy(Policy.firstOption())
                .game();
        assertThat(hero().after(over).baseStanding().actionPoints()).isZero();
    }

    @Test
    void aRelatedSkillGetsItsCheckInAChase() {
        StrikeCharacter ann = Cast.draft("Ann").finish();
        Chase chase = chase(ChaseVehicle.of(ann.toRider(RIDE)), ChaseVehicle.of("Patrol", SkillRoll.skilled()));
        Chase over = Playthrough.seeded(
                        chase.after(new ChaseCommands.UseRelatedSkill(Chase.RUNNERS, "Ann", "horses")), 1)
                .playedBy(Policy.firstOption())
                .game();

        assertThat(ann.after(over).baseStanding().tokensOf(StrikeTokens.skillChecks("Horses")))
                .isEqualTo(1);
        refused(
                () -> chase.after(new ChaseCommands.UseRelatedSkill(Chase.RUNNERS, "Ann", "Riding")),
                "Related Skill of Ann");
    }

    @Test
    void aRelatedSkillGetsItsCheckInAConflict() {
        StrikeCharacter ann = Cast.draft("Ann").finish().change(now -> now.withActionPoints(2));
        TeamConflict conflict =
                TeamConflict.between(ConflictSide.ofMembers(ann.toMember(RIDE)), ConflictSide.ofScores(1, 1));
        GameCommand use = new ConflictCommands.UseRelatedSkill("Ann", "Tactics", true);
        Playthrough<TeamConflict> asked = Playthrough.of(conflict).choose("Progress");
        TeamConflict spent = asked.game().after(use);

        assertThat(spent.playersStatus())
                .isEqualTo(asked.choose("action-point/ann/defense").game().playersStatus());
        refused(() -> conflict.after(use), "not offered");
        refused(() -> spent.after(use), "not offered");
        refused(
                () -> asked.game().after(new ConflictCommands.UseRelatedSkill("Ann", "Riding", true)),
                "Related Skill of Ann");
        Standing home = ann.after(Playthrough.seeded(spent, 1)
                        .playedBy(Policy.firstOption())
                        .game())
                .baseStanding();
        assertThat(home.tokensOf(StrikeTokens.skillChecks("Tactics"))).isEqualTo(1);
        assertThat(spent.standingOf("Ann").actionPoints()).isEqualTo(1);
    }

    @Test
    void anInvasionPaysItsBidsInTokens() {
        ConflictSide empire = ConflictSide.ofMembers(ConflictMember.skilled("Arci"), ConflictMember.skilled("Bel"))
                .renamed("Empire");
        ConflictSide isles = ConflictSide.ofMembers(hero().toMember(RIDE)).renamed("Isles");
        Invasion war = Invasion.between(empire, isles, ConflictTraits.FORTIFIED);
        ConflictSide smaller = war.conflict().opposition();
        assertThat(List.of(
                        smaller.advance(),
                        smaller.defense(),
                        smaller.traits().size(),
                        war.conflict().players().traits().size(),
                        war.scenesPerSide()))
                .containsExactly(1, 1, 3, 2, 2);
        assertThat(war.conflict().rules().refusalLimit()).hasValue(0);
        assertThat(List.of(
                        war.bidToGoFirst(2, 2).winner(), war.bidToGoSecond(2, 2).winner()))
                .containsExactly("Empire", "Isles");
        Playthrough<TeamConflict> play = Playthrough.of(war.conflict())
                .apply(war.bidToGoFirst(1, 0).payment().orElseThrow())
                .apply(war.bidToGoSecond(0, 1).payment().orElseThrow())
                .apply(war.extraSceneFor("empire"))
                .apply(war.extraSceneFor("isles"));
        List<String> asked = new ArrayList<>();
        while (play.game().round() == 1 && !play.game().isOver()) {
            Optional<Choice> choice = play.game().choices().stream().findFirst();
            choice.filter(open -> open.options().stream()
                            .anyMatch(option -> option.id().startsWith("token")))
                    .ifPresent(open -> asked.add(open.seat().toString()));
            play = choice.isPresent() ? play.answeredBy(Policy.firstOption(), choice.get()) : play.roll(3, 3, 3, 4);
        }
        assertThat(asked).as("Black, and then Gold").containsExactly("Isles", "Empire", "Empire", "Isles");
        assertThat(Invasion.between(ConflictSide.ofScores(1, 1), isles)
                        .conflict()
                        .opposition()
                        .isIntelligent())
                .isTrue();
        refused(() -> Invasion.between(empire, isles), "1 extra trait");
    }

    @Test
    void unstoppableIsOverForThoseWhomAConflictOrAChaseHandsOn() {
        StrikeCharacter ann = suffering(hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF, BruteKit.UNSTOPPABLE), INJURED)
                .declare("Unstoppable");
        TeamConflict conflict =
                TeamConflict.between(ConflictSide.ofMembers(ann.toMember(RIDE)), ConflictSide.ofScores(1, 1));
        Chase chase = chase(ChaseVehicle.of(ann.toRider(RIDE)), ChaseVehicle.of("Cop", SkillRoll.skilled()));

        assertThat(List.of(conflict.standingOf("Ann"), chase.standingOf("Ann")))
                .allMatch(now -> now.majorConditions() == 0);
        assertThat(List.of(
                        conflict.playedBy(Policy.firstOption())
                                .roll(Roller.seeded(1))
                                .standingOf("Ann"),
                        chase.playedBy(Policy.firstOption())
                                .roll(Roller.seeded(1))
                                .standingOf("Ann")))
                .allMatch(now -> now.majorConditions() == 1);
    }
}
