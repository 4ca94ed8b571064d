package org.tabletoprules.pbta.bitemarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.TARGET;
import static org.tabletoprules.pbta.SheetEffects.changePlaybook;
import static org.tabletoprules.pbta.bitemarks.BiteMarks.GAME;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMc.CONFRONT_THEM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMc.INFLICT_HARM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.ACT_ON_INSTINCT;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.HAVE_SEX;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.MAKE_A_CHALLENGE;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.MAULING;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.SPILL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.TURN_BACK;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.HUMAN_PATH;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.THE_ALPHA;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.WOLF_FORM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.ALPHA;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.CUB;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.CUSTOM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.ENFORCER;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.GREYPELT;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.HOWL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.PRODIGAL;
import static org.tabletoprules.pbta.bitemarks.Wolves.HUNTER;
import static org.tabletoprules.pbta.bitemarks.Wolves.OLD_MEG;
import static org.tabletoprules.pbta.bitemarks.Wolves.ann;
import static org.tabletoprules.pbta.bitemarks.Wolves.pack;
import static org.tabletoprules.pbta.bitemarks.Wolves.tiesOf;
import static org.tabletoprules.pbta.bitemarks.Wolves.wolf;

import com.google.common.collect.Lists;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.testing.Scenario;

class SexMovesTest {
    private static final MoveCall WITH_BOB = ann(HAVE_SEX, "Bob");

    private static Scenario lovers(Playbook skin, String... picks) {
        return lovers(GAME, skin, picks);
    }

    private static Scenario lovers(PbtaGame game, Playbook skin, String... picks) {
        return Scenario.at(game, wolf(skin, "Ann"), wolf(CUSTOM, "Bob"), GAME.character("Cal"), HUNTER, OLD_MEG)
                .play(WITH_BOB, Lists.asList("Bob: Agree", picks).toArray(String[]::new));
    }

    private static MoveCall threatening(String name) {
        return MoveCall.of("MC", CONFRONT_THEM).at(name);
    }

    @Test
    void bothMovesHappenButOnlyWithConsentAndBetweenPlayers() {
        assertThat(pack().play(WITH_BOB).table()).isEqualTo(pack().table());
        assertThat(pack().play(ann(HAVE_SEX, "Old Meg"), "Agree").table()).isEqualTo(pack().table());
        Scenario after = pack().play(WITH_BOB, "Bob: Agree");
        assertThat(after.sheet("Bob").is("owes Ann a grand gesture")).isTrue();
        assertThat(after.modifier("Ann", MAULING, "defending Bob")).isEqualTo(1);
    }

    @Test
    void theAlphasLoverUsesHeartsAndMindsOnlyOnThem() {
        PbtaMove move = GAME.move("Hearts and Minds").doing(mark(TARGET, HUMAN_PATH, 1));
        Scenario after = lovers(GAME.withMove(move), ALPHA);
        MoveCall call = MoveCall.of("Bob", move);
        assertThat(after.play(call.at("Ann")).marks("Ann", HUMAN_PATH)).isEqualTo(1);
        assertThat(after.spend("Bob", "Hearts and Minds on your lover").marks("Ann", HUMAN_PATH))
                .isEqualTo(1);
        assertThat(after.refusal(call.at("Cal"))).contains("ruled out");
        assertThat(after.refusal(call.at("Ann", "Cal"))).contains("ruled out");
        assertThat(after.refusal(call)).contains("ruled out");
    }

    @Test
    void theCubGainsFromShieldingTheirLoverOnce() {
        Scenario shielding = lovers(CUB).play(WITH_BOB, "Agree").play(threatening("Bob"), "Ann: Step into harm's way");
        assertThat(shielding.rolling(7).play("Ann", ACT_ON_INSTINCT).modifier("Ann", MAULING))
                .isEqualTo(1);
        Scenario safe = shielding.spend("Ann", "Both are safe");
        assertThat(safe.modifier("Ann", MAULING)).isZero();
        assertThat(safe.offers(threatening("Bob"), "Step into harm's way")).isFalse();
        assertThat(lovers(CUB).play(threatening("Bob"), "Stay back").modifier("Ann", MAULING))
                .isZero();
    }

    @Test
    void aFormerCubShieldsUntilBothAreSafe() {
        Scenario changed =
                lovers(CUB).play(threatening("Bob"), "Step into harm's way").apply("Ann", changePlaybook(THE_ALPHA));
        assertThat(changed.modifier("Ann", MAULING)).isEqualTo(1);
        assertThat(changed.spend("Ann", "Both are safe").modifier("Ann", MAULING))
                .isZero();
    }

    @Test
    void aLoverWhoLostHeartsAndMindsWithTheAlphasSkinGainsItAgain() {
        Scenario deposed = lovers(ALPHA)
                .rolling(10)
                .play(MoveCall.of("Bob", MAKE_A_CHALLENGE).at("Ann"))
                .rolling(10)
                .play(ann(MAKE_A_CHALLENGE, "Bob"));
        MoveCall call = MoveCall.of("Bob", "Hearts and Minds");
        assertThat(deposed.refusal(call.at("Ann"))).isNotEmpty();
        Scenario again = deposed.play(WITH_BOB, "Agree");
        assertThat(again.refusal(call.at("Ann"))).isEmpty();
        assertThat(again.refusal(call.at("Cal"))).contains("ruled out");
    }

    @Test
    void theProdigalSpendsNoTieOnTheAttackerToGiveIn() {
        Scenario tied =
                lovers(PRODIGAL).play(MoveCall.of("Bob", SPILL).at("Ann")).rolling(7, 7);
        MoveCall maul = MoveCall.of("Bob", MAULING).at("Ann");
        assertThat(tied.offers(maul, "Ann: Spend a Tie")).isFalse();
        Scenario mauled = tied.play(maul);
        assertThat(mauled.sheet("Ann").is(WOLF_FORM)).isTrue();
        assertThat(tiesOf(mauled, "Ann", "Bob")).isEqualTo(1);
    }

    @Test
    void theEnforcerDefendsBetterIfRejected() {
        Scenario rejected = lovers(ENFORCER, "Bob: Reject them");
        assertThat(rejected.modifier("Ann", MAULING, "defending Cal")).isZero();
        Scenario after = rejected.rolling(7).play(ann(ACT_ON_INSTINCT).given("defending Bob"));
        assertThat(after.total()).isEqualTo(9);
        assertThat(after.modifier("Ann", MAULING, "defending Bob")).isZero();
    }

    @Test
    void theFactsThatNameALoverAreListed() {
        assertThat(lovers(ENFORCER).table().factsFor("Ann"))
                .contains("defending-bob")
                .doesNotContain("defending-cal");
        assertThat(lovers(HOWL).table().factsFor("Ann")).contains("risking-bob-for-the-pack");
    }

    @Test
    void discoveryAndTheirOwnNatureAreThreats() {
        for (String move : new String[] {"Threaten Discovery", "Turn Their Nature on Them"}) {
            MoveCall threat = MoveCall.of("MC", move);
            assertThat(lovers(CUB).offers(threat.at("Bob"), "Step into harm's way"))
                    .isTrue();
            assertThat(lovers(PRODIGAL)
                            .rolling(7)
                            .play(threat.at("Ann"))
                            .sheet("Ann")
                            .is(WOLF_FORM))
                    .isTrue();
            assertThat(lovers(PRODIGAL).play(threat).sheet("Ann").is(WOLF_FORM)).isFalse();
        }
    }

    @Test
    void theGreypeltStatesAFact() {
        assertThat(lovers(GREYPELT).narration()).contains("Ann: An old mistake");
    }

    @Test
    void theHowlsBonusFollowsTheLatestLover() {
        Scenario first = lovers(HOWL).rolling(7).play(ann(ACT_ON_INSTINCT).given("risking Bob for the Pack"));
        assertThat(first.modifier("Ann", MAULING, "risking Bob for the Pack")).isEqualTo(1);
        Scenario second = first.play(ann(HAVE_SEX, "Cal"), "Agree");
        assertThat(second.modifier("Ann", MAULING, "risking Bob for the Pack")).isZero();
        assertThat(second.modifier("Ann", MAULING, "risking Cal for the Pack")).isEqualTo(1);
        assertThat(first.play(ann(HAVE_SEX, "Old Meg"), "Agree").modifier("Ann", MAULING, "risking Bob for the Pack"))
                .isZero();
    }

    @Test
    void aFormerHowlsBonusEndsWithAnotherPartner() {
        Scenario changed =
                lovers(HOWL).apply("Ann", changePlaybook("The Fixer")).play(WITH_BOB, "Agree");
        assertThat(changed.modifier("Ann", MAULING, "risking Bob for the Pack")).isEqualTo(1);
        assertThat(changed.play(ann(HAVE_SEX, "Cal"), "Agree").modifier("Ann", MAULING, "risking Bob for the Pack"))
                .isZero();
    }

    @Test
    void theProdigalGivesInAtTheNextThreat() {
        assertThat(lovers(PRODIGAL)
                        .rolling(7)
                        .play(MoveCall.of("MC", INFLICT_HARM).at("Ann"))
                        .sheet("Ann")
                        .is(WOLF_FORM))
                .isTrue();
        Scenario once = lovers(PRODIGAL)
                .play(WITH_BOB, "Agree")
                .rolling(7)
                .play(threatening("Ann"))
                .play("Ann", TURN_BACK);
        assertThat(once.play(threatening("Ann")).sheet("Ann").is(WOLF_FORM)).isFalse();
    }
}
