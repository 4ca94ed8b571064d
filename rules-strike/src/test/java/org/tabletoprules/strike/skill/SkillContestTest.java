package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.skill.Exact.fractions;
import static org.tabletoprules.strike.skill.Script.optionsAfter;
import static org.tabletoprules.strike.skill.Script.partly;
import static org.tabletoprules.strike.skill.Script.played;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Seat;

class SkillContestTest {
    private static final Standing NAZ = Standing.of("Naz").withSkills("Chess").withActionPoints(0);
    private static final Standing LILA =
            Standing.of("Lila").withSkills("Strategy games").withActionPoints(0);
    private static final SkillTask CHESS = SkillTask.of("Chess");
    private static final SkillTask STRATEGY = SkillTask.of("Strategy games");
    private static final SkillContest EVEN = match(NAZ, CHESS, LILA, STRATEGY).forStake(ANGRY);

    private static SkillContest match(Standing first, SkillTask firstTask, Standing second, SkillTask secondTask) {
        return SkillContest.between(SkillAttempt.of(first, firstTask), SkillAttempt.of(second, secondTask));
    }

    @Test
    void aTotalWinLeavesTheLoserNoPick() {
        assertThat(played(EVEN, "6 3").standings()).containsExactly(NAZ, LILA.gain(ANGRY));
    }

    @Test
    void theNarrowLoserPicksOneOfFour() {
        assertThat(partly(EVEN, "2 4").game().choices().get(0).seat()).isEqualTo(Seat.of("Naz"));
        assertThat(optionsAfter(EVEN, "2 4")).containsExactly("insecure", "winner-pays", "pay-less", "bonus");
        assertThat(played(EVEN, "2 4 insecure").notes()).containsExactly("Lila's hold is insecure");
        assertThat(played(EVEN, "2 4 winner-pays winded").standings())
                .containsExactly(NAZ.gain(ANGRY), LILA.gain(WINDED));
        assertThat(played(EVEN, "2 4 winner-pays twist").notes()).containsExactly("Lila has a Twist");
        assertThat(played(EVEN, "2 4 pay-less").standings()).containsExactly(NAZ, LILA);
        assertThat(played(EVEN, "2 4 bonus advantage chess").standing())
                .isEqualTo(NAZ.gain(ANGRY).withAdvantageOn("Chess"));
    }

    @Test
    void aTieCanBeGivenAwayForAnActionPoint() {
        SkillContest proud = match(NAZ, CHESS, LILA.withComplication("Vain"), STRATEGY);
        SkillPlay yielded = played(proud, "3 3 play-up-vain");
        assertThat(yielded.isSuccess()).isTrue();
        assertThat(yielded.standingOf("Lila").actionPoints()).isEqualTo(1);

        SkillPlay held = played(proud, "3 3 hold cost angry twist");
        assertThat(held.ending()).hasValue("tie");
        assertThat(held.standing()).isEqualTo(NAZ.gain(ANGRY));
    }

    @Test
    void aGeneralistIsUnskilledAgainstASpecialistAndMayLearnFromThem() {
        SkillContest contest = match(NAZ, CHESS, LILA, STRATEGY.againstSpecialistIn("Chess"));
        assertThat(contest.chance().fraction()).isEqualTo(BigFraction.of(125, 216));
        assertThat(played(contest, "2 6,5").standingOf("Lila").tierIn("Chess")).isEqualTo(SkillTier.SKILLED);
        assertThat(fractions(contest.endings()))
                .isEqualTo(fractions(OpposedRoll.between(SkillRoll.skilled(), SkillRoll.unskilled())
                        .outcomes()
                        .map(Object::toString)));
    }

    @Test
    void theOtherRulingLetsAnySixTeachWithAWinOrTie() {
        SkillContest contest =
                match(NAZ, CHESS, LILA.withHouseRules(StrikeHouseRule.OPPOSED_LEARNING_ON_ANY_SIX), CHESS);
        // 6-6 does not lose to six faces, and each 6 with an n, either way round, to n faces: 36 of 216.
        assertThat(contest.played()
                        .odds()
                        .probabilityOf(end -> end.standingOf("Lila").skills().containsKey("Chess"))
                        .fraction())
                .isEqualTo(BigFraction.of(1, 6));
    }

    @Test
    void anEdgeThatBothHaveFromOneSourceIsDropped() {
        SkillTask wet = CHESS.withDisadvantage("rain");
        assertThat(played(match(NAZ, wet, LILA, STRATEGY.withDisadvantage("Rain")), "5 1")
                        .ending())
                .hasValue("total win");
        assertThat(played(match(NAZ, wet, LILA, STRATEGY.withDisadvantage("noise")), "5,6 1,6")
                        .ending())
                .hasValue("total win");
    }

    @Test
    void bothSidesSpendBeforeEitherRollsAndNeitherSkipsTheDice() {
        Standing naz = NAZ.withSkills("Bluff").withActionPoints(1).withTrick(SkillTrick.of("Gambit", "Chess"));
        SkillContest contest = match(naz, CHESS, LILA.withSkills("Math").withActionPoints(1), STRATEGY);
        assertThat(optionsAfter(contest, "")).containsExactly("roll", "related-bluff");
        assertThat(played(contest, "roll related-math 2 1,5").ending()).hasValue("total loss");
    }

    @Test
    void isNeverLinked() {
        assertThatThrownBy(() -> SkillContest.between(EVEN.first().linkedTo(NAZ, "Go"), EVEN.second()))
                .hasMessageContaining("never an Opposed Roll");
    }
}
