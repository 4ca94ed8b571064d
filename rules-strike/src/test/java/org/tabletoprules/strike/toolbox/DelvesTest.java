package org.tabletoprules.strike.toolbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.draft;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import com.google.common.collect.ImmutableList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.gm.PacingRoll;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.Vitality;

class DelvesTest {
    private static final DelveDungeon HIVE =
            DelveDungeon.of("The Hive", 4, 3, 4).dangerous();
    private static final DelveCampaign CAMPAIGN = DelveCampaign.ofTargetLevel(3);
    private static final StrikeCharacter ANN = DangerousDelves.join(hero());
    private static final StrikeCharacter IDLE = CAMPAIGN.giveDowntime(ANN);
    private static final Standing TANYA = Standing.of("Tanya");

    @Test
    void theBooksExperienceAndCash() {
        assertThat(HIVE).hasToString("The Hive: Short, Dangerous, level 4, 4 XP");
        assertThat(DangerousDelves.earn(DangerousDelves.earn(ANN, 11), HIVE.experience())
                        .level())
                .isEqualTo(3);
        assertThat(DangerousDelves.earn(
                                ANN,
                                DelveDungeon.of("Pit", 6, 6, 6, 6, 6, 6)
                                                .dangerous()
                                                .unhealthy()
                                                .experience()
                                        + 1)
                        .level())
                .isEqualTo(4);
        assertThat(DelveDungeon.of("Ark", 3, 4).deadly().exotic().experience())
                .as("3 x 3.5, rounded up")
                .isEqualTo(11);
        assertThat(DelveDungeon.of("Vault", 9, 9).cash()).isEqualTo(4);
        assertThat(DelveDungeon.of("Vault", 9, 9).cashShare()).hasValue(3);
        assertThat(DangerousDelves.isEnoughChoice(Collections.nCopies(6, HIVE), 1))
                .isTrue();
        assertThat(DangerousDelves.isEnoughChoice(Collections.nCopies(6, HIVE), 8))
                .isFalse();
        assertThat(DelveHazard.monstersLeft(4, 1, DelveHazard.BASIC_TRAP, DelveHazard.DANGEROUS_TRAP))
                .isEqualTo(1.5);
        assertThat(DelveHazard.monstersLeft(1, 4, DelveHazard.HIDDEN_PIT)).isEqualTo(0.8);
        refused(() -> DelveDungeon.of("Odd", 1, 4), "spread");
    }

    @Test
    void limits() {
        assertThat(ANN.baseStanding()
                        .gain(WINDED)
                        .gain(AFRAID)
                        .gain(LOST_CONFIDENCE.about("Riding"))
                        .has(EXHAUSTED))
                .isFalse();
        assertThat(ANN.baseStanding().gain(WINDED).gain(AFRAID).gain(WINDED).conditions())
                .containsExactly(EXHAUSTED);
        refused(() -> ANN.attempt("Riding").helpedBy(TANYA, "A").helpedBy(Standing.of("Case"), "B"), "one helper");
        assertThat(options(HIVE.rolling(ANN.attempt("Riding")), "roll 3"))
                .doesNotContain("injured", "sick", "exhausted");
        assertThat(options(HIVE.rolling(ANN.attempt("Riding")), "roll 1"))
                .contains("injured")
                .doesNotContain("sick", "death");
        assertThat(options(HIVE.rolling(ANN.attempt("Riding"), SICK), "roll 3")).contains("sick");
        assertThat(options(HIVE.riskingDeath(ANN.attempt("Riding")), "roll 3")).contains("death");
        assertThat(DelveDungeon.of("Abyss", 12, 12).cashShare()).hasValue(4);
        StrikeCharacter hurt = suffering(ANN, INJURED);
        assertThat(DangerousDelves.afterFight(ANN, hurt)).isEqualTo(hurt);
        assertThat(DangerousDelves.afterFight(hurt, suffering(hurt, INJURED))
                        .baseStanding()
                        .vitality())
                .isEqualTo(Vitality.DEAD);
    }

    @Test
    void brockSavesTanya() {
        SkillAttempt rescue = SkillAttempt.of(Standing.of("Brock").withSkills("Sprinting"), "Sprinting")
                .following(DelveMoves.interventionAgainstDeath())
                .withOther(TANYA);
        SkillPlay play = played(rescue.helpedBy(Standing.of("Case"), "Sprinting"), "2,3,6 afraid");
        assertThat(play.standing().vitality()).isEqualTo(Vitality.DEAD);
        assertThat(play.standingOf("Tanya")).isEqualTo(TANYA);
        assertThat(play.standingOf("Case").conditions()).containsExactly(AFRAID);
        assertThat(Stream.of("1", "2", "4 the-rescuer-is-shaken winded", "6")
                        .map(script -> played(rescue, script).standings().stream()
                                .filter(person -> person.vitality() == Vitality.DEAD)
                                .count()))
                .containsExactly(2L, 1L, 0L, 0L);
        SkillPlay treated = played(
                ANN.attempt("Riding")
                        .following(DelveMoves.medicalIntervention(INJURED, true))
                        .withOther(TANYA.gain(INJURED)),
                "roll 3");
        assertThat(treated.standings()).flatExtracting(Standing::conditions).containsExactly(EXHAUSTED);
    }

    @Test
    void resting() {
        assertThat(IntStream.of(0, 1, 2).mapToObj(HIVE::pacing))
                .containsExactly(PacingRoll.of(3, 1), PacingRoll.of(2, 1), PacingRoll.of(1, 1));
        List<StrikeCharacter> party = List.of(suffering(suffering(ANN, WINDED), ANGRY));
        assertThat(HIVE.rest(party, 1, false)
                        .odds()
                        .probabilityOf(List.of(ANN)::equals)
                        .fraction())
                .isEqualTo(BigFraction.of(1, 2));
        assertThat(HIVE.rest(party, 1, true)
                        .odds()
                        .probabilityOf(List.of(ANN)::equals)
                        .fraction())
                .isEqualTo(BigFraction.of(3, 4));
        assertThat(HIVE.deadly()
                        .camp(List.of(suffering(ANN, EXHAUSTED)), 0)
                        .odds()
                        .probabilityOf(List.of(ANN)::equals)
                        .fraction())
                .isEqualTo(BigFraction.of(1, 6));
        assertThat(HIVE.reinforced(3, true)).isEqualTo(1);
    }

    private static BigFraction learns(Standing pupil) {
        return DeclaredMove.of(pupil, DelveMoves.practice("Chess", false))
                .played()
                .odds()
                .probabilityOf(play -> !play.standing().tierIn("Chess").isUntrained())
                .fraction();
    }

    @Test
    void downtime() {
        Standing teacher = Standing.of("Bo").withSkills("Teaching").withTokens(DelveMoves.DOWNTIME, 1);
        Standing taught = played(
                        SkillAttempt.of(teacher, "Teaching")
                                .following(DelveMoves.teaching("Chess"))
                                .withOther(IDLE.standing()),
                        "4")
                .standingOf("Ann");
        assertThat(List.of(learns(IDLE.standing()), learns(taught)))
                .containsExactly(BigFraction.of(1, 6), BigFraction.of(11, 36));
        assertThat(played(suffering(IDLE, SICK).attempt("Riding").following(DelveMoves.recovery(SICK)), "roll 3")
                        .standing()
                        .has(SICK))
                .isFalse();
        Standing owing = played(IDLE.attempt("Riding").following(DelveMoves.gatheringRumors()), "roll 3")
                .standing();
        assertThat(SkillAttempt.of(owing, "Riding")
                        .following(DelveMoves.gatheringRumors())
                        .chance()
                        .fraction())
                .isEqualTo(BigFraction.of(4, 9));
        Standing spent = played(DeclaredMove.of(owing, DelveMoves.repayingFavor("rumors")), "")
                .standing();
        assertThat(spent).isEqualTo(ANN.standing());
        refused(() -> DeclaredMove.of(spent, DelveMoves.otherPreparations()).start(), "downtime token");
    }

    @Test
    void replacements() {
        ReplacementPool.Training first = ReplacementPool.empty().trainedBy(DangerousDelves.earn(IDLE, 5), "Magic");
        ReplacementPool.Training second = first.pool().trainedBy(first.teacher(), "Riding");
        assertThat(second.pool()
                        .trainedBy(CAMPAIGN.giveDowntime(second.teacher()), "Riding")
                        .pool()
                        .experience())
                .isEqualTo(5);
        StrikeCharacter next =
                second.pool().start(draft("Bo").withSkill("Chess").finish(), "magic");
        assertThat(next.level()).isEqualTo(2);
        assertThat(next.baseStanding().tierIn("Magic")).isEqualTo(SkillTier.SKILLED);
        refused(() -> second.pool().trainedBy(second.teacher(), "Riding"), "downtime");
    }

    @Test
    void assaults() {
        Roll<DelveCampaign> twice = CAMPAIGN.returnToTown().flatMap(DelveCampaign::returnToTown);
        assertThat(twice.odds().probabilityOf(DelveCampaign::isAssaultDue).fraction())
                .isEqualTo(BigFraction.of(1, 6));
        DelveCampaign due = twice.roll(Roller.typed(6, 5));
        assertThat(List.of(
                        due.afterAssault(true).assaultLevels(),
                        due.afterAssault(false).assaultLevels()))
                .containsExactly(ImmutableList.of(3, 4, 5), ImmutableList.of(1, 2, 3));
        assertThat(due.carryingClockOver().afterAssault(true).clock()).isEqualTo(1);
        assertThat(due.defenderAfter(suffering(ANN, INJURED), true, true, 6)).isEqualTo(DangerousDelves.earn(ANN, 3));
        assertThat(due.defenderAfter(ANN, true, true, 7).baseStanding().vitality())
                .isEqualTo(Vitality.DEAD);
        DelveCampaign next = due.afterAssault(false).returnToTown().roll(Roller.typed(1));
        assertThat(learns(next.giveDowntime(ANN).standing())).isEqualTo(BigFraction.of(1, 36));
        assertThat(next.giveDowntime(ANN).standing().rollFor("Riding").hasDisadvantage())
                .isTrue();
        assertThat(next.returnToTown().roll(Roller.typed(1)).giveDowntime(ANN)).isEqualTo(IDLE);
        assertThat(CAMPAIGN.plusKill().plusKill().plusKill().ending()).isEmpty();
        assertThat(CAMPAIGN.plusKill().plusKill().plusKill().plusKill().ending())
                .contains("the game master wins");
        assertThat(CAMPAIGN.afterCompleting(
                                DelveDungeon.of("End", 3, 3, 3, 3, 3, 3, 3, 3).deadly())
                        .ending())
                .contains("the players win");
    }

    @Test
    void treasure() {
        DelveTreasure flamer = DelveTreasure.of(StrikeItem.of("flamethrower"), DelveTreasure.Grade.ARTIFACT, "Allison");
        DelveTreasure rope = DelveTreasure.of(StrikeItem.of("rope"), DelveTreasure.Grade.MASTERWORK, "Allison");
        DelveTreasure radar = DelveTreasure.of(StrikeItem.of("radar"), DelveTreasure.Grade.KNICK_KNACK, "Allison");
        List<DelveTreasure> list = List.of(flamer, rope, rope.cursed(), radar, radar);
        assertThat(DelveTreasure.problemsWith(list, List.of("allison"))).isEmpty();
        assertThat(DelveTreasure.problemsWith(list.subList(0, 2), List.of("Allison")))
                .hasSize(2);
        assertThat(DelveTreasure.problemsWithStock(list, Map.of(HIVE, List.of(flamer))))
                .isEmpty();
        assertThat(DelveTreasure.problemsWithStock(list, Map.of(HIVE, List.of(radar))))
                .hasSize(2);
        assertThat(rope.restocked()
                        .odds()
                        .probabilityOf(DelveTreasure::isCursed)
                        .fraction())
                .isEqualTo(BigFraction.of(1, 6));
        assertThat(List.of(DelveTreasure.isRestockDue(7, 4), DelveTreasure.isRestockDue(8, 4)))
                .containsExactly(false, true);
        refused(flamer::cursed, "cannot be cursed");
    }
}
