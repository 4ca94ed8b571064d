package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.cue;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.HELP_OUT;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.PROTECT_SOMEONE;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.LUCK;
import static org.tabletoprules.pbta.motw.MotwNames.YOU_WERE_CAPTURED;
import static org.tabletoprules.pbta.motw.Trials.BITE_ANN;
import static org.tabletoprules.pbta.motw.Trials.BITE_BOB;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;
import static org.tabletoprules.pbta.motw.Trials.rated;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.testing.Scenario;

class TheMundaneTest {
    @Test
    void luckComesBackOnlyIfSpent() {
        PbtaSheet ann = draft(TheMundane.PLAYBOOK).withDefaults().sheet();
        assertThat(levelled(ann.withMarks(LUCK, 3), "Regain a point of Luck").marks(LUCK))
                .isEqualTo(2);
        assertThatThrownBy(() -> levelled(ann, "Regain a point of Luck")).hasMessageContaining("legal only if");
    }

    @Test
    void theVictimTeachesHerProtectorAndLearnsFromCapture() {
        Scenario ann = annWith(TheMundane.ALWAYS_THE_VICTIM);
        Scenario guarded = ann.rolling(7).play(BITE_ANN, "Bob: Protect Someone");
        assertThat(List.of(guarded.marks("Bob", EXPERIENCE), guarded.marks("Ann", EXPERIENCE)))
                .containsExactly(1, 0);
        assertThat(ann.apply("Ann", cue(SELF, YOU_WERE_CAPTURED)).marks("Ann", EXPERIENCE))
                .isEqualTo(1);
    }

    @Test
    void leadingSomeoneOutRollsCharm() {
        Scenario ann = rated("Charm", TheMundane.LETS_GET_OUT_OF_HERE);
        assertThat(ann.modifier("Ann", PROTECT_SOMEONE, "leading them to safety"))
                .isEqualTo(2);
        assertThat(ann.modifier("Ann", PROTECT_SOMEONE)).isZero();
        assertThat(ann.rolling(5)
                        .play(BITE_BOB, "Ann: Protect Someone", "Lead them to safety")
                        .total())
                .isEqualTo(7);
    }

    @Test
    void heartHelpsWithoutDiceInAFight() {
        Scenario ann = annWith(TheMundane.THE_POWER_OF_HEART);
        assertThat(ann.rolling(6)
                        .play(MoveCall.of("Bob", KICK_SOME_ASS), "Ann: Help Out")
                        .marks("Beast", HARM))
                .isEqualTo(2);
        assertThat(ann.rolling(3).play("Ann", HELP_OUT).total()).isEqualTo(3);
        Scenario brawl = ann.play(MoveCall.of("Bob", MotwHarm.ATTACK).at("Ann"));
        assertThat(brawl.rolling(3).play("Ann", HELP_OUT).total()).isEqualTo(3);
    }

    @Test
    void heartHelpsInAFightThatASpellOpened() {
        Scenario opened = annWith(TheMundane.THE_POWER_OF_HEART)
                .rolling(10)
                .play(MoveCall.of("Bob", "Use Magic").at("Beast"), "Inflict harm");
        assertThat(opened.play("Ann", HELP_OUT).total()).isEqualTo(10);
    }

    @Test
    void recklessnessHoldsTwo() {
        Scenario ann = annWith(TheMundane.WHAT_COULD_GO_WRONG).play("Ann", TheMundane.WHAT_COULD_GO_WRONG);
        assertThat(ann.play("Ann", MotwHarm.ATTACK, "Hit harder", "Hit harder").marks("Beast", HARM))
                .isEqualTo(4);
        assertThat(ann.offers(call(MotwHarm.ATTACK), "Hit harder", "Hit harder", "Hit harder"))
                .isFalse();
        assertThat(ann.play(BITE_ANN, "Soften the blow").marks("Ann", HARM)).isEqualTo(2);
        assertThat(ann.play(BITE_BOB, "Soften the blow").marks("Bob", HARM)).isEqualTo(2);
        assertThat(ann.spend("Ann", "Keep your nerve").modifier("Ann", ACT_UNDER_PRESSURE))
                .isEqualTo(2);
    }

    @Test
    void recklessnessCanBeSpentOnSomeoneWithNoSheet() {
        Scenario spent = annWith(TheMundane.WHAT_COULD_GO_WRONG)
                .play("Ann", TheMundane.WHAT_COULD_GO_WRONG)
                .spend("Ann", "Add or cut 1 harm to someone with no sheet");
        assertThat(spent.sheet("Ann").hold(TheMundane.WHAT_COULD_GO_WRONG.id())).isEqualTo(1);
    }

    @Test
    void goingOffAloneEarnsExperience() {
        assertThat(annWith(TheMundane.DONT_WORRY_ILL_CHECK_IT_OUT)
                        .play("Ann", TheMundane.DONT_WORRY_ILL_CHECK_IT_OUT)
                        .marks("Ann", EXPERIENCE))
                .isEqualTo(1);
    }

    @Test
    void theKeeperPicksWhatTrustCosts() {
        assertThat(annWith(TheMundane.TRUST_ME).rolling(7).offers(call(TheMundane.TRUST_ME), "Keeper: Delay"))
                .isTrue();
    }

    @Test
    void onlyAMonstersCaptureTeaches() {
        Scenario ann = annWith(TheMundane.ALWAYS_THE_VICTIM).rolling(2);
        assertThat(ann.play(call(KICK_SOME_ASS).at("Beast"), "Captured").marks("Ann", EXPERIENCE))
                .as("the miss and the capture")
                .isEqualTo(2);
        assertThat(ann.play(call(KICK_SOME_ASS).at("Bob"), "Captured").marks("Ann", EXPERIENCE))
                .isEqualTo(1);
    }
}
