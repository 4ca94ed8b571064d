package org.tabletoprules.pbta.bitemarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.GROUP;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveTier.WEAK_HIT;
import static org.tabletoprules.pbta.bitemarks.BiteMarks.GAME;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.ANSWER_YOUR_QUESTION;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.PROVOKE_SPILL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.RESOLVE_A_TENSION;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.SPILL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.PACK_POOL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.QUESTION;
import static org.tabletoprules.pbta.bitemarks.Wolves.ANN;
import static org.tabletoprules.pbta.bitemarks.Wolves.ann;
import static org.tabletoprules.pbta.bitemarks.Wolves.pack;
import static org.tabletoprules.pbta.bitemarks.Wolves.poolOf;
import static org.tabletoprules.pbta.bitemarks.Wolves.tiesOf;

import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.testing.Scenario;

class TiesTest {
    private static final String SPEND = "Spend a Tie";
    private static final MoveCall PROVOKE_BOB = ann(PROVOKE_SPILL, "Bob");

    private static Scenario spilledTo(PbtaGame game, String listener, int times) {
        Scenario now = pack(game, ANN);
        for (int i = 0; i < times; i++) {
            now = now.play(MoveCall.of("Bob", SPILL).at(listener));
        }
        return now;
    }

    @Test
    void eachTieAddsOneAgainstThatCharacter() {
        Scenario tied = spilledTo(GAME, "Ann", 3);
        Scenario after = tied.rolling(4).play(PROVOKE_BOB, SPEND, SPEND);
        assertThat(after.total()).isEqualTo(6);
        assertThat(tiesOf(after, "Ann", "Bob")).isEqualTo(1);
        assertThat(tied.modifier(PROVOKE_BOB, SPEND)).isEqualTo(1);
        assertThat(after.offers(PROVOKE_BOB, SPEND, SPEND)).isFalse();
        assertThat(tied.offers(ann(PROVOKE_SPILL, "Rex"), SPEND)).isFalse();
    }

    @Test
    void tiesOnAnyOfThoseOrderedCanBeSpent() {
        MoveCall order = MoveCall.of("Rex", "Dominate").at("Ann", "Bob");
        assertThat(pack().offers(order, SPEND)).isFalse();
        Scenario tied = spilledTo(GAME, "Rex", 1);
        assertThat(tied.rolling(9).play(order, SPEND).total()).isEqualTo(10);
        Scenario both = tied.play(ann(SPILL, "Rex")).rolling(9).play(order, SPEND, "Bob");
        assertThat(tiesOf(both, "Rex", "Ann")).isEqualTo(1);
        assertThat(tiesOf(both, "Rex", "Bob")).isZero();
    }

    @Test
    void aTieOnTheMcsCharacterIsNotOfferedInAMixedOrder() {
        Scenario tied = pack().apply("Rex", mark(SELF, "Ties on Old Meg", 1));
        assertThat(tied.offers(MoveCall.of("Rex", "Dominate").at("Ann", "Old Meg"), SPEND))
                .isFalse();
        assertThat(tied.offers(MoveCall.of("Rex", "Dominate").at("Old Meg", "Ann"), SPEND))
                .isFalse();
    }

    @Test
    void theBonusAndItsTimingCanBeChanged() {
        assertThatThrownBy(() -> BiteMarksVariants.tiesBeforeTheDice(GAME, 0)).hasMessageContaining("got 0");
        assertThat(spilledTo(BiteMarksVariants.tiesBeforeTheDice(GAME, 2), "Ann", 1)
                        .modifier(PROVOKE_BOB, SPEND))
                .isEqualTo(2);
        Scenario late = spilledTo(BiteMarksVariants.tiesAfterTheDice(GAME, 1), "Ann", 1);
        assertThatThrownBy(() -> late.modifier(PROVOKE_BOB, SPEND)).hasMessageContaining("not on offer before");
        assertThat(late.rolling(6).play(PROVOKE_BOB, SPEND).tier()).isEqualTo(WEAK_HIT);
    }

    @Test
    void limitsAreAVariant() {
        PbtaGame limited = BiteMarksVariants.limitedTiesAndPool(GAME);
        assertThat(tiesOf(spilledTo(GAME, "Ann", 4), "Ann", "Bob")).isEqualTo(4);
        assertThat(tiesOf(spilledTo(limited, "Ann", 4), "Ann", "Bob")).isEqualTo(3);
        assertThat(tiesOf(spilledTo(limited, "Rex", 11), "Rex", "Bob")).isEqualTo(10);
        assertThat(poolOf(pack(limited, ANN).apply("MC", mark(GROUP, PACK_POOL, 41))))
                .isEqualTo(40);
    }

    @Test
    void yourQuestionGivesOneTieAndItsResolutionFeedsThePool() {
        assertThat(pack().refusal(ann(RESOLVE_A_TENSION))).contains("unanswered");
        Scenario answered = pack().play(ann(ANSWER_YOUR_QUESTION, "Bob"));
        assertThat(tiesOf(answered, "Bob", "Ann")).isEqualTo(1);
        assertThat(answered.refusal(ann(ANSWER_YOUR_QUESTION, "Rex"))).isNotEmpty();
        Scenario resolved = answered.play("Ann", RESOLVE_A_TENSION, "Question: Will Bob tell?");
        assertThat(poolOf(resolved)).isEqualTo(1);
        assertThat(resolved.sheet("Ann").trait(QUESTION)).containsExactly("Will Bob tell?");
    }
}
