package org.tabletoprules.strike.toolbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.core.testing.SecretLaw;
import org.tabletoprules.strike.conflict.ConflictSide;

class InvasionBiddingTest {
    private static final Invasion WAR = Invasion.between(
            ConflictSide.ofScores(2, 2).renamed("Empire"),
            ConflictSide.ofSkilled(2).renamed("Isles"));

    private static InvasionBidding bid(InvasionBidding bidding, String empire, String isles) {
        return Playthrough.of(bidding)
                .chooseFor("Isles", isles)
                .chooseFor("GM", empire)
                .game();
    }

    @Test
    void theInvadersWinATieToGoFirstAndTheDefendersToGoSecond() {
        assertThat(bid(WAR.biddingToGoFirst(), "2", "2").ending()).contains("Empire");
        assertThat(bid(WAR.biddingToGoSecond(), "2", "2").ending()).contains("Isles");
    }

    @Test
    void aSearchBidsWhatItSupposesTheSceneIsWorth() {
        InvasionBidding shown = Playthrough.seeded(WAR.biddingToGoFirst(), 1)
                .playedBy(Policy.searching())
                .game();

        assertThat(shown.result().orElseThrow().payment())
                .isIn(WAR.bidToGoFirst(2, 0).payment(), WAR.bidToGoFirst(0, 2).payment());
    }

    @Test
    void theWinnersBidGoesToTheOtherSide() {
        Invasion.Bid won = bid(WAR.biddingToGoFirst(), "1", "3").result().orElseThrow();

        assertThat(won.winner()).isEqualTo("Isles");
        assertThat(WAR.conflict()
                        .after(won.payment().orElseThrow())
                        .oppositionStatus()
                        .earlyTokens())
                .isEqualTo(3);
    }

    @Test
    void aBidIsSecretUntilBothAreIn() {
        Playthrough<InvasionBidding> start = Playthrough.of(WAR.biddingToGoFirst());

        assertThat(SecretLaw.between(
                                start.chooseFor("Isles", "0").game(),
                                start.chooseFor("Isles", "5").game(),
                                Seat.GAME_MASTER)
                        .until(step -> step.game().isOver())
                        .holdsFor(5))
                .isEqualTo(5);
        assertThat(SecretLaw.between(
                                start.chooseFor("GM", "0").game(),
                                start.chooseFor("GM", "5").game(),
                                Seat.of("Isles"))
                        .until(step -> step.game().isOver())
                        .holdsFor(5))
                .isEqualTo(5);
    }

    @Test
    void itKeepsTheLawsOfAGame() {
        assertThat(GameLaws.of(WAR.biddingToGoSecond()).holdFor(10)).hasSize(10);
    }
}
