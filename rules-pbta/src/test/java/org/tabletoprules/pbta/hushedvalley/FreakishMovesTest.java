package org.tabletoprules.pbta.hushedvalley;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.clear;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.SheetEffects.resize;
import static org.tabletoprules.pbta.hushedvalley.HushedValley.GAME;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.ACT_VIOLENTLY;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.AVOID_TEMPTATION;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.HIDE_AND_HOPE;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.IGNORE_HORROR;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.INVOKE_A_POWER;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.KEEP_A_CLEAR_HEAD;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.LOOK_FOR_SIGNS;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.MANIPULATE_SOMEONE;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.PASS_TORMENT_ONTO_ANOTHER;
import static org.tabletoprules.pbta.hushedvalley.ValleyMoves.TEND_WOUNDS;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.DEMON_PRESENT;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.FATIGUE;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MENTAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MISSED_SIGNS;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.MONSTER;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.PHYSICAL;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.RUN_BY_THE_MC;
import static org.tabletoprules.pbta.hushedvalley.ValleyPowers.BOOK_OF_AGONY;
import static org.tabletoprules.pbta.hushedvalley.ValleyPowers.CHERUBS;
import static org.tabletoprules.pbta.hushedvalley.ValleyPowers.LITTLE_BONES;
import static org.tabletoprules.pbta.hushedvalley.ValleyPowers.RING_OF_ALIZER;
import static org.tabletoprules.pbta.hushedvalley.ValleyPowers.SEAL_OF_MAHALAT;
import static org.tabletoprules.pbta.hushedvalley.ValleyPowers.SKELETON_KEY;
import static org.tabletoprules.pbta.hushedvalley.ValleyTown.REVEAL_A_POWER;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ANN;
import static org.tabletoprules.pbta.hushedvalley.Visitors.ann;
import static org.tabletoprules.pbta.hushedvalley.Visitors.town;

import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class FreakishMovesTest {
    private static Scenario invoked(ValleyPower power, PbtaSheet ann, int total, String... picks) {
        return town(ann.withGear(power.gear())).rolling(total).play("Ann", INVOKE_A_POWER, picks);
    }

    @Test
    void failedManipulationCostsTrust() {
        assertThat(town().rolling(6)
                        .play(ann(MANIPULATE_SOMEONE, "Clerk"))
                        .sheet("Clerk")
                        .is("distrusts Ann"))
                .isTrue();
    }

    @Test
    void missedSignsAreCountedAndPaidFor() {
        Scenario after = town().rolling(6)
                .play("Ann", LOOK_FOR_SIGNS, "MC: Mental harm")
                .rolling(6)
                .play("Ann", LOOK_FOR_SIGNS, "MC: A true answer", "MC: Your fear");
        assertThat(after.marks("Ann", MISSED_SIGNS)).isEqualTo(2);
        assertThat(after.marks("Ann", MENTAL)).isEqualTo(1);
    }

    @Test
    void aPowerMustBeFoundFirst() {
        assertThat(town().refusal(ann(INVOKE_A_POWER))).contains("power");
        Scenario found = town().play(MoveCall.of("MC", REVEAL_A_POWER).at("Ann"), "Skeleton Key");
        assertThat(found.refusal(ann(INVOKE_A_POWER))).isEmpty();
        assertThat(found.sheet("Ann").stats()).isEqualTo(ANN.stats());
    }

    @Test
    void theSealLosesOneWhoseMentalGaugeItFills() {
        assertThat(invoked(SEAL_OF_MAHALAT, ANN.withMarks(MENTAL, 5), 10)
                        .sheet("Ann")
                        .isInPlay())
                .isFalse();
    }

    @Test
    void aMissPaysThePriceAndForfeitsTheNight() {
        Scenario miss = invoked(BOOK_OF_AGONY, ANN, 6);
        assertThat(miss.sheet("Ann").moves()).containsExactly("book-of-agony");
        assertThat(miss.sheet("Ann").gear("Book of Agony").isWeapon()).isFalse();
        assertThat(miss.sheet("Ann").is(RUN_BY_THE_MC)).isTrue();
        assertThat(miss.play(TableEdits.END_DAY).sheet("Ann").is(RUN_BY_THE_MC)).isFalse();
    }

    @Test
    void anInvokedObjectCannotBeDropped() {
        assertThat(town(ANN.withGear(LITTLE_BONES.gear()))
                        .rolling(7)
                        .offers(ann(KEEP_A_CLEAR_HEAD), "Drop an item", "Little Bones"))
                .isTrue();
        Scenario bound = invoked(LITTLE_BONES, ANN, 10);
        assertThat(bound.rolling(7).offers(ann(KEEP_A_CLEAR_HEAD), "Drop an item", "Little Bones"))
                .isFalse();
    }

    @Test
    void anObjectCanBeQuestionedBeforeItIsInvoked() {
        assertThat(town(ANN.withGear(LITTLE_BONES.gear()))
                        .spend("Ann", "Question Little Bones")
                        .narration())
                .contains("true or not");
    }

    @Test
    void theSealShrinksTheMentalGaugeOnce() {
        Scenario twice = invoked(SEAL_OF_MAHALAT, ANN, 10).rolling(7).play("Ann", INVOKE_A_POWER);
        assertThat(twice.sheet("Ann").track(MENTAL).size()).isEqualTo(5);
        assertThat(twice.narration()).contains("fires flare", "complications");
    }

    @Test
    void theBookIsAWeaponThatStopsHealing() {
        Scenario book = invoked(BOOK_OF_AGONY, ANN.withMarks(PHYSICAL, 2).withMarks(MENTAL, 1), 7);
        assertThat(book.sheet("Ann").gear("Book of Agony").hasTag("near")).isTrue();
        assertThat(book.rolling(10)
                        .play(ann(ACT_VIOLENTLY, "Nurse").using("Book of Agony"))
                        .marks("Nurse", PHYSICAL))
                .isEqualTo(5);
        Scenario tended = book.rolling(7).play(MoveCall.of("Bob", TEND_WOUNDS).at("Ann"));
        assertThat(tended.marks("Ann", PHYSICAL)).isEqualTo(2);
        assertThat(tended.sheet("MC").lasting()).isEmpty();
        assertThat(book.rolling(10).play(ann(PASS_TORMENT_ONTO_ANOTHER, "Bob")).marks("Ann", PHYSICAL))
                .isEqualTo(2);
        assertThat(book.rolling(10).play("Ann", IGNORE_HORROR).marks("Ann", MENTAL))
                .isZero();
    }

    @Test
    void theCherubsTradeRestraintForCharm() {
        Scenario cherubs = invoked(CHERUBS, ANN, 10).rolling(10).play("Ann", INVOKE_A_POWER);
        assertThat(cherubs.modifier("Ann", MANIPULATE_SOMEONE)).isEqualTo(2);
        assertThat(cherubs.modifier("Ann", LOOK_FOR_SIGNS)).isZero();
        assertThat(cherubs.refusal(ann(AVOID_TEMPTATION))).contains("Cherubs");
    }

    @Test
    void theKeyMovesAPointFromTheLowestStat() {
        Scenario key = invoked(SKELETON_KEY, GAME.character("Ann", 2, -1, 1, 0), 7);
        assertThat(key.sheet("Ann").stats().values()).containsExactly(2, -2, 1, 1);
        assertThat(key.total()).isEqualTo(8);
        assertThat(invoked(SKELETON_KEY, GAME.character("Ann", 0, 1, 0, 3), 7, "Flight")
                        .sheet("Ann")
                        .stats()
                        .values())
                .containsExactly(0, 1, -1, 3);
    }

    @Test
    void theRingMakesAMonsterInAWeek() {
        Scenario days = invoked(RING_OF_ALIZER, ANN, 10, "Clerk");
        for (int day = 0; day < 7; day++) {
            assertThat(days.sheet("Clerk").is(MONSTER)).isFalse();
            days = days.play(TableEdits.END_DAY);
        }
        assertThat(days.sheet("Clerk").is(MONSTER)).isTrue();
    }

    @Test
    void theRingsBearerMissesWhenForcedToIgnoreHorror() {
        Scenario ring = invoked(RING_OF_ALIZER, ANN, 10);
        assertThat(ring.refusal(ann(IGNORE_HORROR))).contains("Ring of Alizer");
        assertThat(ring.rolling(7)
                        .play("Ann", HIDE_AND_HOPE, "Be terrified")
                        .sheet("Ann")
                        .is(DEMON_PRESENT))
                .isTrue();
    }

    @Test
    void littleBonesHurtsHerBearerWhenTheMcSays() {
        assertThat(invoked(LITTLE_BONES, ANN, 10)
                        .spend("MC", "Little Bones lashes out")
                        .spend("MC", "Little Bones lashes out")
                        .marks("Ann", PHYSICAL))
                .isEqualTo(2);
    }

    @Test
    void onlyThePowerInvokedIsUsedAndItMayBeYourOwn() {
        ValleyPower bell = ValleyPower.of("Drowned Bell", "A wet handbell", "silence")
                .withAbility(clear(SELF, MENTAL))
                .withPrice(resize(SELF, FATIGUE, -2));
        Scenario rung = town(bell.addTo(GAME), ANN.withMarks(MENTAL, 3).withGear(LITTLE_BONES.gear()))
                .play(MoveCall.of("MC", REVEAL_A_POWER).at("Ann"), "Drowned Bell")
                .rolling(10)
                .play("Ann", INVOKE_A_POWER, "Drowned Bell");
        assertThat(rung.marks("Ann", MENTAL)).isZero();
        assertThat(rung.sheet("Ann").track(FATIGUE).size()).isEqualTo(4);
        assertThat(rung.apply("Ann", mark(SELF, MENTAL, 1))
                        .rolling(10)
                        .play("Ann", INVOKE_A_POWER, "Little Bones")
                        .marks("Ann", MENTAL))
                .isEqualTo(1);
    }
}
