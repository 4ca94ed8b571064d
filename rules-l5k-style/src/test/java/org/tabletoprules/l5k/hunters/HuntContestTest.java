package org.tabletoprules.l5k.hunters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.l5k.hunters.Party.ANN;
import static org.tabletoprules.l5k.hunters.Party.BRUTE;
import static org.tabletoprules.l5k.hunters.Party.COUNT;
import static org.tabletoprules.l5k.hunters.Party.JOE;
import static org.tabletoprules.l5k.hunters.Party.assertRefused;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.l5k.KeepRoll;

class HuntContestTest {
    private static final HuntContest STRENGTH = HuntContest.between(JOE, BRUTE, HuntTrait.BODY);
    private static final HuntContest WILLED = HuntContest.between(JOE.withWillpower(2), BRUTE, HuntTrait.BODY);
    private static final BigFraction JOE_WINS = BigFraction.of(55_926_589_432_373L, 439_584_853_563_032L);

    @Test
    void theBooksTestOfStrength() {
        Playthrough<HuntContest> play =
                Playthrough.of(STRENGTH).roll(4, 8, 3, 9).roll(7, 8, 5, 3, 4, 5);
        assertThat(play.events(HuntEvents.ContestRolled.class))
                .map(GameEvent::text)
                .containsExactly("Joe fails: 17 against TN 30", "Brute succeeds: 29 against TN 20");
        assertThat(play.game().winner()).contains(BRUTE);
        assertThat(play.game().ending()).contains("Brute wins");
    }

    @Test
    void ofTwoSuccessesTheHigherWins() {
        Playthrough<HuntContest> thirty = Playthrough.of(STRENGTH).roll(6, 7, 8, 9);
        assertThat(thirty.roll(7, 8, 5, 3, 4, 5).game().winner()).contains(JOE);
        assertThat(thirty.roll(7, 8, 5, 3, 4, 7).game().winner()).contains(BRUTE);
    }

    @Test
    void aTieOrTwoFailuresMeanAnotherRound() {
        assertThat(Playthrough.of(STRENGTH)
                        .roll(6, 7, 8, 9)
                        .roll(5, 5, 5, 5, 5, 5)
                        .game())
                .isEqualTo(STRENGTH);
        assertThat(Playthrough.of(STRENGTH)
                        .roll(6, 7, 8, 8)
                        .roll(1, 2, 3, 4, 5, 6)
                        .game())
                .isEqualTo(STRENGTH);
    }

    @Test
    void willpowerAddsADieAndDropsNoneForOneRound() {
        Playthrough<HuntContest> play = Playthrough.of(WILLED).choose("yes");
        assertThat(play.game().firstRoll()).isEqualTo(KeepRoll.of(5, 5).against(30));
        assertThat(play.game().secondRoll()).isEqualTo(STRENGTH.secondRoll());
        HuntContest next =
                play.roll(2, 2, 2, 2, 2).roll(1, 1, 1, 1, 1, 1).choose("no").game();
        assertThat(next.firstRoll()).isEqualTo(KeepRoll.of(4, 4).against(30).droppingBelow(6));
        assertThat(next.first().character().willpowerLeft()).isEqualTo(1);
    }

    @Test
    void eachSideCanHaveItsOwnTraitSkillAndRaises() {
        HuntContest contest = HuntContest.between(
                JOE.rolling(HuntTrait.AGILITY, "Firearms").withRaises(1), ANN.rolling(HuntTrait.AGILITY, "Stealth"));
        assertThat(contest.firstRoll()).isEqualTo(KeepRoll.of(6, 3).against(15).droppingBelow(2));
        assertThat(contest.secondRoll()).isEqualTo(KeepRoll.of(2, 2).against(25).droppingBelow(3));
        assertRefused(
                "sets the TN",
                () -> HuntContest.between(JOE.rolling(HuntTrait.BODY).against(5), ANN.rolling(HuntTrait.BODY)));
        assertRefused("more than one character", () -> HuntContest.between(JOE, JOE.renamed("JOE"), HuntTrait.BODY));
    }

    @Test
    void itIsAStalemateWhenNeitherRollCanSucceed() {
        HuntContest titans = HuntContest.between(
                BRUTE.withTrait(HuntTrait.BODY, 11), COUNT.withTrait(HuntTrait.BODY, 11), HuntTrait.BODY);
        assertThat(titans.odds().results()).containsExactly(HuntContest.STALEMATE);
        HuntContest spent = HuntContest.between(
                JOE.withWillpower(1).wounded(16).rolling(HuntTrait.MIND),
                BRUTE.wounded(12).rolling(HuntTrait.MIND));
        assertThat(Playthrough.of(spent).choose("no").game().ending()).contains(HuntContest.STALEMATE);
        // One die against TN 5, which a 1 fumbles.
        assertThat(spent.odds(Policy.firstOption()).exactly("Joe wins").fraction())
                .isEqualTo(BigFraction.of(3, 5));
    }

    @Test
    void aRollThatCanJustSucceedIsNoStalemate() {
        // A vampire of rank 10 keeps only its tens against another, and one die reaches TN 10 only on a ten.
        HuntCharacter elder = BRUTE.withTrait(HuntTrait.BODY, 10);
        assertThat(HuntContest.between(elder, elder.renamed("Twin"), HuntTrait.BODY)
                        .isOver())
                .isFalse();
        HuntCharacter weak = BRUTE.withTrait(HuntTrait.MIND, 2).wounded(12);
        assertThat(HuntContest.between(weak, weak.renamed("Twin"), HuntTrait.MIND)
                        .isOver())
                .isFalse();
    }

    @Test
    void twinsWhoSpendAlikeAreEvenlyMatched() {
        HuntCharacter willed = JOE.withWillpower(3);
        Probability wins = HuntContest.between(willed, willed.renamed("Jim"), HuntTrait.MIND)
                .odds(Policy.firstOption())
                .exactly("Joe wins");
        assertThat(wins.doubleValue()).isCloseTo(0.5, within(1e-11));
    }

    // The expected values in the next three tests come from listing every pool in a separate program.
    @Test
    void againstAVampireTheOddsAreExactWhoeverRollsFirst() {
        assertThat(STRENGTH.odds().exactly("Joe wins").fraction()).isEqualTo(JOE_WINS);
        assertThat(HuntContest.between(BRUTE, JOE, HuntTrait.BODY)
                        .odds()
                        .exactly("Joe wins")
                        .fraction())
                .isEqualTo(JOE_WINS);
    }

    @Test
    void theWorthOfWillpowerIsExact() {
        WillpowerWorth worth = WILLED.willpowerWorth("joe");
        assertThat(worth.without().fraction()).isEqualTo(JOE_WINS);
        assertThat(worth.with().fraction())
                .isEqualTo(BigFraction.parse("837259329077119289380223953589/2197924267815160000000000000000"));
    }

    @Test
    void betweenHuntersTheOddsAreBounded() {
        Probability wins =
                HuntContest.between(JOE, ANN, HuntTrait.AGILITY).odds().exactly("Joe wins");
        assertThat(wins.isExact()).isFalse();
        assertThat(wins.doubleValue()).isCloseTo(0.8244261842989844, within(1e-11));
    }

    @Test
    void theOddsAreThoseOfTheGameAsItIsPlayed() {
        HuntContest small =
                HuntContest.between(JOE.withWillpower(1).rolling(HuntTrait.MIND), COUNT.rolling(HuntTrait.AGILITY));
        for (Playthrough<HuntContest> play : List.of(
                Playthrough.of(small), Playthrough.of(small).choose("no").roll(6, 7))) {
            Probability played = play.game().oddsUnder(Policy.firstOption()).exactly("Joe wins");
            assertThat(play.game()
                            .odds(Policy.firstOption())
                            .exactly("Joe wins")
                            .fraction())
                    .isBetween(played.lowerBound(), played.upperBound());
        }
    }

    @Test
    void theDefaultPolicyKeepsWillpowerThatWouldOnlyBringFumbles() {
        // Against TN 5, six dice fail only by a fumble, and a seventh makes one likelier.
        HuntContest easy = HuntContest.between(
                BRUTE.rolling(HuntTrait.MIND),
                JOE.withWillpower(1).withTrait(HuntTrait.BODY, 6).rolling(HuntTrait.BODY));
        assertThat(List.of(WILLED, easy))
                .map(contest -> contest.defaultPolicy()
                        .choose(contest, contest.choices().get(0))
                        .roll()
                        .pick())
                .containsExactly("yes", "no");
    }

    @Test
    void aSideThatTheGameMasterPutsDownLoses() {
        HuntContest over = STRENGTH.after(new HuntCommands.Wound("brute", 60));
        assertThat(over.ending()).contains("Joe wins");
        assertRefused("is over", () -> over.after(new HuntCommands.Heal("Brute", 1)));
        assertRefused("no such command", () -> STRENGTH.after(new HuntCommands.Leave("Joe")));
    }

    @Test
    void contestsKeepTheLawsOfGames() {
        for (HuntContest contest :
                List.of(WILLED, HuntContest.between(JOE.withWillpower(1), ANN.withWillpower(3), HuntTrait.MIND))) {
            GameLaws.of(contest)
                    .commanding(game -> List.of(
                            new HuntCommands.Wound("Joe", 14),
                            new HuntCommands.Heal("Joe", 3),
                            new HuntCommands.RefillWillpower(),
                            new HuntCommands.Edit(JOE)))
                    .always(game -> assertThat(!game.isCheckpoint()
                                    || HuntContest.between(game.first(), game.second())
                                            .equals(game))
                            .isTrue())
                    .holdFor(40);
        }
    }
}
