package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.skill.Exact.parts;
import static org.tabletoprules.strike.skill.Exact.rolled;
import static org.tabletoprules.strike.skill.Script.optionsAfter;
import static org.tabletoprules.strike.skill.Script.partly;
import static org.tabletoprules.strike.skill.Script.played;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.FRESH;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.TERRIFIED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;
import static org.tabletoprules.strike.skill.StrikeHouseRule.LETHALITY;
import static org.tabletoprules.strike.skill.StrikeHouseRule.OPENINGS;
import static org.tabletoprules.strike.skill.StrikeHouseRule.TWO_DICE;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;

class VariantsTest {
    private static final Standing ZENOBIA =
            Standing.of("Zenobia").withSkills("Preaching").withActionPoints(0);
    private static final Standing BOB = Standing.of("Bob").withSkills("Law").withActionPoints(0);
    private static final SkillRoll SKILLED = SkillRoll.skilled();

    private static SkillAttempt rolling(String skill, StrikeHouseRule... rules) {
        return SkillAttempt.of(ZENOBIA.withHouseRules(rules), skill);
    }

    private static List<Integer> in216thsBestFirst(SkillRoll roll) {
        return parts(TwoDiceRoll.of(roll).outcomes(), 216, Lists.reverse(List.of(TwoDiceOutcome.values())));
    }

    @Test
    void skillTiersAreClimbedOneAtATimeAndNeverToHeroic() {
        SkillAttempt raw = rolling("Law", StrikeHouseRule.SKILL_TIERS);
        assertThat(played(raw, "1").ending()).hasValue("Something Awful");
        assertThat(played(raw, "4 story").ending()).hasValue("Twist with a Silver Lining");
        Standing novice = played(raw, "6 learn").standing();
        assertThat(novice.tierIn("Law")).isEqualTo(SkillTier.UNSKILLED);
        assertThat(novice.learn("Law").learn("Law").tierIn("Law")).isEqualTo(SkillTier.SKILLED);
        assertThat(played(SkillAttempt.of(ZENOBIA.withSkill("Law", SkillTier.HEROIC), "Law"), "6 story story")
                        .notes())
                .hasSize(2);
    }

    @Test
    void anOpeningIsASkilledFive() {
        SkillPlay opened = played(rolling("Preaching", OPENINGS), "5 opening story angry");
        assertThat(opened.ending()).hasValue("Success with a Bonus and a Cost");
        assertThat(opened.standing().has(StrikeConditions.ANGRY)).isTrue();
        assertThat(played(rolling("Preaching", OPENINGS), "4").ending()).hasValue("Success");
        assertThat(played(rolling("Law", OPENINGS), "5").ending()).hasValue("Success");
        assertThat(optionsAfter(rolling("Preaching", OPENINGS, TWO_DICE), "4,5"))
                .contains("opening");
    }

    @Test
    void helpTokensAndHinderingEqualTheLiteralRule() {
        SkillRoll roll = SKILLED.helpedWithTokenBy(SKILLED)
                .helpedBy(SKILLED)
                .hinderedBy(SKILLED)
                .hinderedBy(SKILLED);
        for (List<Integer> faces : Lists.cartesianProduct(Collections.nCopies(5, List.of(1, 2, 3, 4, 5, 6)))) {
            int total = faces.get(0);
            for (int helper : faces.get(1) < faces.get(2) ? List.of(1, 2) : List.of(2, 1)) {
                total += faces.get(helper) <= total ? 0 : helper == 1 ? 2 : 1;
            }
            total -= Math.max(faces.get(3), faces.get(4)) > total ? 1 : 0;
            total -= Math.min(faces.get(3), faces.get(4)) > total ? 1 : 0;
            assertThat(roll.roll(Roller.typed(faces)).total()).isEqualTo(Math.max(1, Math.min(6, total)));
        }
        assertThat(played(rolling("Preaching").hinderedBy(BOB, SkillTask.of("Law")), "3,4")
                        .ending())
                .hasValue("Twist");
    }

    @Test
    void helpingEarnsOneTeamworkTokenThatEitherWayMakesHelpAddTwo() {
        SkillAttempt helped =
                rolling("Preaching", StrikeHouseRule.TEAMWORK_TOKENS).helpedBy(BOB, "Law");
        Standing bob = played(helped, "4,1").standingOf("Bob");
        assertThat(bob).isEqualTo(BOB.withTeamworkTokenFrom("Zenobia"));
        SkillAttempt again = SkillAttempt.of(helped.roller(), "Preaching").helpedBy(bob, "Law");
        assertThat(played(again, "keep 4,1").standingOf("Bob")).isEqualTo(bob);
        assertThat(played(again, "spend 2,3").standingOf("Bob")).isEqualTo(BOB);
        assertThat(played(SkillAttempt.of(bob, "Law").helpedBy(helped.roller(), "Preaching"), "spend 2,3")
                        .scores()
                        .get(0)
                        .total())
                .isEqualTo(4);
    }

    @Test
    void aBadRecoveryLeavesAComplication() {
        Roll<StandingResult> steel =
                RecoveryRoll.of(ZENOBIA.gain(TERRIFIED), TERRIFIED, "Paranoia").played();
        assertThat(rolled(steel, 3)).isEqualTo(new StandingResult(false, ZENOBIA.withComplication("Paranoia")));
        assertThat(rolled(steel, 4)).isEqualTo(new StandingResult(true, ZENOBIA));
        assertThat(rolled(steel, 6).standing()).isEqualTo(ZENOBIA.withSkills("Steel"));
        assertThatThrownBy(() -> RecoveryRoll.of(ZENOBIA, SICK, "Cough"))
                .hasMessageContaining("no Major Condition Sick");
    }

    @Test
    void grittierWoundsHealOneByOneAndCanLast() {
        Standing hurt = ZENOBIA.gain(INJURED.about("Chest")).gain(INJURED.about("Knee"));
        assertThat(hurt.recoverBy(ConditionRemedy.TREATMENT)).isEqualTo(ZENOBIA);
        assertThat(hurt.withHouseRules(StrikeHouseRule.REPEATED_MAJORS_STACK).majorConditions())
                .isEqualTo(2);
        Standing gritty = hurt.withHouseRules(StrikeHouseRule.GRITTIER_INJURIES);
        assertThat(gritty.majorConditions()).isEqualTo(1);
        assertThat(gritty.recoverBy(ConditionRemedy.TREATMENT).conditions()).containsExactly(INJURED.about("Knee"));
        Standing lame = rolled(
                        RecoveryRoll.of(gritty, INJURED.about("Knee"), "Sprained Knee")
                                .played(),
                        4)
                .standing();
        assertThat(lame.lastingWounds()).containsExactly(LastingWound.SLOWED);
        assertThat(lame.complications()).containsExactly("Sprained Knee");
    }

    @Test
    void aOneKillsTheInjuredAndFellsTheSickOnceTheyAreWarned() {
        SkillTask leap = SkillTask.of("Preaching").withLifeOnTheLine();
        Standing warned = ZENOBIA.withHouseRules(LETHALITY);
        assertThat(SkillAttempt.of(warned.gain(INJURED), leap)
                        .endings()
                        .exactly("dead")
                        .fraction())
                .isEqualTo(BigFraction.of(1, 3));
        assertThat(SkillAttempt.of(warned.gain(INJURED).withHouseRules(StrikeHouseRule.LETHAL_ON_A_NATURAL_ONE), leap)
                        .endings()
                        .exactly("dead")
                        .fraction())
                .isEqualTo(BigFraction.of(1, 6));
        assertThat(SkillAttempt.of(warned, leap).endings().results()).doesNotContain("dead");
        Standing felled =
                played(SkillAttempt.of(warned.gain(SICK), leap), "roll 1").standing();
        assertThatThrownBy(() -> felled.rollFor("Law")).hasMessage("Zenobia is incapacitated and cannot roll");
        assertThatThrownBy(() -> SkillAttempt.of(ZENOBIA, leap)).hasMessageContaining("Lethality");
    }

    @Test
    void twoDiceGiveTheirKnownOdds() {
        assertThat(in216thsBestFirst(SkillRoll.unskilled())).containsExactly(6, 30, 90, 90);
        assertThat(in216thsBestFirst(SKILLED)).containsExactly(36, 54, 90, 36);
        assertThat(in216thsBestFirst(SKILLED.withAdvantage())).containsExactly(77, 70, 58, 11);
        assertThat(in216thsBestFirst(SKILLED.withDisadvantage())).containsExactly(11, 31, 97, 77);
        assertThat(rolled(TwoDiceRoll.of(SKILLED.withMajorConditions(1).helpedBy(SkillRoll.unskilled())), 4, 4, 5, 5)
                        .total())
                .isEqualTo(10);
    }

    @Test
    void twoDiceChangeLinksAndLearningButNotContests() {
        SkillAttempt linked = rolling("Law", TWO_DICE).linkedTo(BOB, "Law");
        assertThat(played(linked, "3,3").standingOf("Bob")).isEqualTo(BOB.withDisadvantageOn("Law"));
        assertThat(played(linked, "3,4 twist").standingOf("Bob")).isEqualTo(BOB);
        assertThat(played(linked, "3,4 success-with-a-cost angry").standingOf("Bob"))
                .isEqualTo(BOB.withAdvantageOn("Law"));
        assertThat(played(linked, "5,5").standing().tierIn("Law")).isEqualTo(SkillTier.SKILLED);
        assertThat(optionsAfter(linked, "6,6")).contains("learn");
        assertThat(optionsAfter(rolling("Law", TWO_DICE, StrikeHouseRule.NO_LEARNING_ON_TWELVE), "6,6"))
                .doesNotContain("learn");
        assertThat(played(SkillContest.between(rolling("Preaching", TWO_DICE), SkillAttempt.of(BOB, "Law")), "5 2")
                        .isSuccess())
                .isTrue();
    }

    @Test
    void simplerLearningTeachesOneSkillThatWasUsed() {
        Standing tried = played(rolling("Law", StrikeHouseRule.SIMPLER_LEARNING), "6 story")
                .standing();
        Standing triedTwo = played(SkillAttempt.of(tried, "Chess"), "2").standing();
        assertThat(triedTwo.learnPractised("chess").tierIn("Chess")).isEqualTo(SkillTier.SKILLED);
        assertThatThrownBy(() -> triedTwo.learnPractised("Chess").learnPractised("Law"))
                .hasMessageContaining("already used learning");
        assertThatThrownBy(() -> triedTwo.startSession().learnPractised("Law"))
                .hasMessageContaining("has not rolled Law");
    }

    @Test
    void theOtherRulingsOnLearning() {
        assertThat(optionsAfter(
                        rolling("Law", StrikeHouseRule.LEARNING_READS_THE_TOTAL).helpedBy(BOB, "Law"), "5,6"))
                .contains("learn");
        Standing bob = BOB.withHouseRules(StrikeHouseRule.HELPERS_NEVER_LEARN);
        assertThat(played(rolling("Preaching").helpedBy(bob, "Chess"), "1,6,6").standingOf("Bob"))
                .isEqualTo(bob);
    }

    @Test
    void freeActionPointsComeOnceASessionOrNotAtAll() {
        ActionPointAward award = ZENOBIA.awardActionPointTo(BOB);
        assertThat(award.receiver().actionPoints()).isEqualTo(1);
        assertThatThrownBy(() -> award.giver().awardActionPointTo(BOB)).hasMessageContaining("already used");
        assertThatThrownBy(() -> BOB.awardActionPointTo(BOB)).hasMessageContaining("someone else");
        Standing strict = ZENOBIA.withHouseRules(StrikeHouseRule.named("no free action-points"));
        assertThat(strict.startSession().actionPoints()).isZero();
        assertThatThrownBy(() -> strict.awardActionPointTo(BOB)).isInstanceOf(RulesException.class);
    }

    @Test
    void anEmotionalPowerRerollsGrowsAndAtLastIsLetGo() {
        EmotionalPower faith = EmotionalPower.of("Faith", "Preaching");
        SkillAttempt sermon = SkillAttempt.of(ZENOBIA.withEmotionalPower(faith.withRating(4)), "Preaching")
                .risking(StrikeConditions.ANGRY);
        SkillPlay stuck = played(sermon, "3 faith 2");
        assertThat(stuck.scores().get(0).total()).isEqualTo(3);
        assertThat(stuck.standing().emotionalPowers()).containsExactly(faith.withRating(4));
        assertThat(played(sermon, "3 faith 5").standing().emotionalPowers().get(0))
                .hasToString("Faith 4 (1 check)");
        assertThat(played(sermon, "5").ending()).hasValue("Success");
        assertThat(played(sermon.helpedBy(BOB, "Law"), "1 faith 3 4").ending()).hasValue("Success");

        Roll<StandingResult> dawn =
                ZENOBIA.withEmotionalPower(faith.withRating(2).plusCheck()).resist("faith");
        assertThat(dawn.odds().probabilityOf(StandingResult::isSuccess).fraction())
                .isEqualTo(BigFraction.of(2, 3));
        assertThat(rolled(dawn, 2).standing().emotionalPowers()).containsExactly(faith.withRating(3));

        SkillPlay miracle =
                played(SkillAttempt.of(ZENOBIA.withEmotionalPower(faith.withRating(6)), "Magma"), "let-go-of-faith");
        assertThat(miracle.isSuccess()).isTrue();
        assertThat(miracle.standing()).isEqualTo(ZENOBIA);
    }

    @Test
    void withNoGameMasterTwoDiceNameTheTwists() {
        SkillAttempt climb = rolling("Preaching", StrikeHouseRule.NO_GAME_MASTER);
        assertThat(optionsAfter(climb, "2 2,3")).containsExactly("steal", "obstacle");
        assertThat(optionsAfter(climb, "2 5,6")).containsExactly("misdirect", "yes-but");
        assertThat(played(climb, "2 1,1").notes()).containsExactly("the Twist is Harm");
        assertThat(partly(climb, "3").game().choices().get(0).seat().isGameMaster())
                .isFalse();
    }

    @Test
    void anAptitudeBanksSixesAcrossSkills() {
        for (int aptitude = 2; aptitude <= 3; aptitude++) {
            Standing sprinted = played(
                            SkillAttempt.of(
                                    ZENOBIA.withAptitude("Physical", aptitude),
                                    SkillTask.of("Sprinting").physical()),
                            "6 learn")
                    .standing();
            Standing climbed = played(
                            SkillAttempt.of(
                                    sprinted.startSession(),
                                    SkillTask.of("Climbing").physical()),
                            "roll 6 learn")
                    .standing();
            assertThat(climbed.skills().keySet())
                    .isEqualTo(aptitude == 2 ? Set.of("Preaching", "Climbing") : Set.of("Preaching"));
            assertThat(climbed.tokensOf("physical aptitude")).isEqualTo(aptitude == 2 ? 0 : 2);
        }
    }

    @Test
    void inDangerousDelvesAnyThreeMinorConditionsButLostConfidenceExhaust() {
        Standing delver = ZENOBIA.withHouseRules(StrikeHouseRule.DANGEROUS_DELVES);
        Standing worn =
                delver.gain(FRESH).gain(LOST_CONFIDENCE).gain(SICK).gain(AFRAID).gain(AFRAID);
        assertThat(worn.conditions()).containsExactly(LOST_CONFIDENCE, SICK, AFRAID, AFRAID);
        assertThat(worn.gain(WINDED).conditions()).containsExactly(LOST_CONFIDENCE, SICK, EXHAUSTED);
        assertThat(delver.gain(FRESH).gain(EXHAUSTED).gain(AFRAID).gain(WINDED).conditions())
                .containsExactly(EXHAUSTED, AFRAID, WINDED);
        assertThat(delver.gain(FRESH).gain(FRESH).gain(AFRAID).conditions()).containsExactly(AFRAID);
        SkillAttempt helped = SkillAttempt.of(delver, "Law").helpedBy(BOB, "Law");
        assertThatThrownBy(() -> helped.helpedBy(Standing.of("Cy"), "Law")).hasMessageContaining("one helper at most");
    }
}
