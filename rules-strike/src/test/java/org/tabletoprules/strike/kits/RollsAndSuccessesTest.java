package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.kits.EveryAdvanceTest.holder;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

/** Advances in rolls that are opposed, need no dice, or only involve their Skill. Ann is Skilled in Riding. */
class RollsAndSuccessesTest {
    private static final SkillTask RIDE = SkillTask.of("Riding");

    @ParameterizedTest
    @CsvSource({"wait talisman, 1", "wait saw-that-one-coming roll 5, 1", "'wait roll 5,5', 0"})
    void lostConfidenceEndsOnlyByASuccessDespiteItsDisadvantage(String script, int left) {
        StrikeCharacter ann = hero(SeerKit.BASE, ProtagonistKit.TALISMAN, SeerKit.SAW_THAT_ONE_COMING)
                .change(now -> now.gain(LOST_CONFIDENCE.about("Riding")));

        assertThat(played(ann.attempt(RIDE), script).standing().conditions()).hasSize(left);
    }

    @Test
    void aPurchaseThatNeedsNoRollRestoresNoConfidence() {
        Standing rich = Standing.of("Bo").withWealth(3).gain(LOST_CONFIDENCE.about("Wealth"));

        assertThat(Purchase.of(rich, "bun", 0).start().standing().conditions()).hasSize(1);
    }

    @Test
    void aEurekaIsASixRolledDespiteItsDisadvantage() {
        StrikeCharacter ann = hero(ScholarKit.BASE, InvestigatorKit.ELEMENTARY_MY_DEAR)
                .change(now -> now.withTokens("Insight", 3).withActionPoints(0).gain(LOST_CONFIDENCE.about("Lore")));
        SkillTask puzzle = SkillTask.of("Lore").involving("knowledge").withDisadvantage("missing information");

        Standing after = played(ann.attempt(puzzle), "eureka story").standing();

        assertThat(after.actionPoints()).isEqualTo(2);
        assertThat(after.conditions()).isEmpty();
    }

    @Test
    void mindControlThatIsResistedFallsOnTheOpponent() {
        SkillContest contest = SkillContest.between(
                holder("Mind Control").attempt("Mind Control", RIDE),
                SkillAttempt.of(Standing.of("Bo").withSkills("Riding"), RIDE));

        assertThat(played(contest, "roll 6 1 they-fight-every-order")
                        .standingOf("Bo")
                        .conditions())
                .extracting(held -> held.name())
                .containsExactly("Struggling");
    }

    @Test
    void emotionalControlTakesARollOfFireControlItself() {
        StrikeCharacter ann = holder("Emotional Control").change(now -> now.gain(ANGRY));

        assertThat(played(ann.attempt(RIDE.involving("Fire Control")), "roll 6 story")
                        .standing()
                        .has(ANGRY))
                .isTrue();
    }

    @Test
    void onlyARollOfTrendReadingFindsATrend() {
        Standing after = played(holder("Ride the Current").attempt(RIDE.involving("Trend Reading")), "roll 5")
                .standing();

        assertThat(after.rollFor(RIDE.involving("the trend")).hasAdvantage()).isFalse();
    }
}
