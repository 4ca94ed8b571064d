package org.tabletoprules.pbta.bitemarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.GROUP;
import static org.tabletoprules.pbta.MoveTier.MISS;
import static org.tabletoprules.pbta.MoveTier.STRONG_HIT;
import static org.tabletoprules.pbta.MoveTier.WEAK_HIT;
import static org.tabletoprules.pbta.bitemarks.BiteMarks.GAME;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMc.UNITE_THE_PACK;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.ACT_ON_INSTINCT;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.DOMINATE;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.GIVE_IN_TO_THE_WOLF;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.MAULING;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.TAKE_WOLF_FORM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.ACTING_AS_A_PACK;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.CULTURE;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.HUMAN_PATH;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.PACK_POOL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.TRADITIONS;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.WOLF_PATH;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.CULTURE_ITEMS;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.DEFEND_TERRITORY;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.IN_YOUR_NATURE;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.OVERWHELM_THEM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.SHARED_SLANG;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.SHOW_CULTURE;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.found;
import static org.tabletoprules.pbta.bitemarks.Wolves.ANN;
import static org.tabletoprules.pbta.bitemarks.Wolves.HUNTER;
import static org.tabletoprules.pbta.bitemarks.Wolves.ann;
import static org.tabletoprules.pbta.bitemarks.Wolves.pack;
import static org.tabletoprules.pbta.bitemarks.Wolves.poolOf;
import static org.tabletoprules.pbta.bitemarks.Wolves.withPool;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class BiteMarksPackTest {
    private static final List<String> LAWS = List.of("Secrecy", "Never hunt alone", "Bury our own");

    private static Scenario defending() {
        return withPool(8).play("MC", UNITE_THE_PACK).play("Ann", DEFEND_TERRITORY);
    }

    private static Scenario founded(String... culture) {
        return Scenario.at(found(pack().table(), List.of(culture), LAWS));
    }

    @ParameterizedTest
    @CsvSource({"Overwhelm Them,12", "Defend Territory,8", "In Your Nature,10"})
    void aPackMoveNeedsItsWholeCostAndAPack(String name, int cost) {
        MoveCall call = MoveCall.of("Ann", name).given(ACTING_AS_A_PACK);
        assertThat(poolOf(withPool(cost + 1).play(call))).isEqualTo(1);
        assertThat(withPool(cost - 1).refusal(call)).isNotEmpty();
        assertThat(withPool(cost).refusal(MoveCall.of("Ann", name))).contains("acting as a Pack");
        assertThat(Scenario.at(GAME, ANN, HUNTER)
                        .apply("MC", mark(GROUP, PACK_POOL, cost))
                        .refusal(call))
                .contains("no legal target");
    }

    @Test
    void separatingThePackStopsItsMoves() {
        Scenario united = withPool(10).play("MC", UNITE_THE_PACK);
        assertThat(united.refusal(ann(IN_YOUR_NATURE))).isEmpty();
        assertThat(united.play(MoveCall.of("MC", "Separate the Pack")).refusal(ann(IN_YOUR_NATURE)))
                .isNotEmpty();
    }

    @Test
    void overwhelmingBeatsTheFoes() {
        assertThat(withPool(12)
                        .play(ann(OVERWHELM_THEM).given(ACTING_AS_A_PACK), "MC: Hunter")
                        .sheet("Hunter")
                        .isInPlay())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dominate", "Mauling", "Give in to the Wolf"})
    void defendingTerritoryRaisesOneResultForEachPackmate(String name) {
        assertThat(poolOf(defending())).isZero();
        Scenario raised = defending().rolling(6).play(MoveCall.of("Ann", name));
        assertThat(raised.tier()).isEqualTo(WEAK_HIT);
        assertThat(raised.rolling(2).play(MoveCall.of("Ann", name)).tier()).isEqualTo(MISS);
        assertThat(raised.rolling(9).play(MoveCall.of("Bob", name)).tier()).isEqualTo(STRONG_HIT);
    }

    @Test
    void theRaiseIsForTheNextRollOfOneMoveWithinTheScene() {
        Scenario other = defending().rolling(6).play("Ann", ACT_ON_INSTINCT);
        assertThat(other.tier()).isEqualTo(MISS);
        Scenario mauled = other.rolling(10).play("Ann", MAULING);
        assertThat(mauled.rolling(6).play("Ann", MAULING).tier()).isEqualTo(MISS);
        assertThat(mauled.rolling(6).play("Ann", DOMINATE).tier()).isEqualTo(WEAK_HIT);
        assertThat(mauled.apply("MC", mark(GROUP, PACK_POOL, 8))
                        .play("Bob", DEFEND_TERRITORY)
                        .rolling(6)
                        .play("Ann", MAULING)
                        .tier())
                .isEqualTo(WEAK_HIT);
        assertThat(other.play(TableEdits.END_SCENE)
                        .rolling(6)
                        .play("Ann", MAULING)
                        .tier())
                .isEqualTo(MISS);
    }

    @Test
    void theRaiseCanBeKeptForTheChangeThatAMaulingForces() {
        Scenario mauled = pack(GAME, Wolves.wolf(BiteMarksSkins.PRODIGAL, "Ann"))
                .apply("MC", mark(GROUP, PACK_POOL, 8))
                .play(ann(BiteMarksMoves.HAVE_SEX, "Bob"), "Agree")
                .play(ann(DEFEND_TERRITORY).given(ACTING_AS_A_PACK))
                .rolling(7, 6)
                .play(ann(MAULING, "Hunter"), "Keep the result as rolled", "Keep the wolf calm", "2 to the Pack Pool");
        assertThat(mauled.tier()).isEqualTo(WEAK_HIT);
        assertThat(poolOf(mauled)).isEqualTo(2);
    }

    @Test
    void theRaiseCanBeKeptForAnotherMove() {
        String keep = "Keep the result as rolled";
        Scenario kept = defending().rolling(9).play("Ann", MAULING, keep);
        assertThat(kept.tier()).isEqualTo(WEAK_HIT);
        assertThat(kept.rolling(6).play("Ann", MAULING).tier()).isEqualTo(MISS);
        assertThat(kept.rolling(10).offers(ann(DOMINATE), keep)).isFalse();
        Scenario spent = kept.rolling(6).play("Ann", DOMINATE);
        assertThat(spent.tier()).isEqualTo(WEAK_HIT);
        assertThat(spent.rolling(6).offers(ann(GIVE_IN_TO_THE_WOLF), keep)).isFalse();
    }

    @Test
    void aPackHasSlangThreeMoreItemsAndThreeTraditions() {
        PbtaSheet shared =
                founded("  dress CODE", "Taboos", "Howling at trains").sheet("MC");
        assertThat(shared.trait(CULTURE)).containsExactly(SHARED_SLANG, "Dress code", "Taboos", "Howling at trains");
        assertThat(shared.trait(TRADITIONS)).isEqualTo(LAWS);
        assertThatThrownBy(() -> founded("Taboos", "taboos", "shared slang", "Dress code"))
                .hasMessageContaining("got 2");
        assertThatThrownBy(() -> found(pack().table(), CULTURE_ITEMS, List.of("Secrecy")))
                .hasMessageContaining("3 different Traditions");
    }

    @Test
    void showingCultureMarksThePathOfYourForm() {
        assertThat(pack().refusal(ann(SHOW_CULTURE))).contains("culture");
        Scenario after = founded("Dress code", "Taboos", "Howling at trains")
                .play("Ann", SHOW_CULTURE, "Taboos")
                .play("Ann", TAKE_WOLF_FORM)
                .play("Ann", SHOW_CULTURE, "One of the Pack's own")
                .play("Ann", SHOW_CULTURE)
                .play("Ann", SHOW_CULTURE);
        assertThat(List.of(after.marks("Ann", HUMAN_PATH), after.marks("Ann", WOLF_PATH)))
                .containsExactly(1, 3);
        assertThat(after.narration()).contains("Wolf Path is full");
        assertThat(after.offers(ann(SHOW_CULTURE), "Food rituals")).isFalse();
    }

    @Test
    void slangCountsOnceASession() {
        Scenario spoken = founded("Dress code", "Taboos", "Food rituals").play("Ann", SHOW_CULTURE, SHARED_SLANG);
        assertThat(spoken.marks("Ann", HUMAN_PATH)).isEqualTo(1);
        assertThat(spoken.offers(ann(SHOW_CULTURE), SHARED_SLANG)).isFalse();
        assertThat(spoken.play(TableEdits.END_SESSION).offers(ann(SHOW_CULTURE), SHARED_SLANG))
                .isTrue();
    }
}
