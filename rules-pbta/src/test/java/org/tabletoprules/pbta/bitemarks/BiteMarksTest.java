package org.tabletoprules.pbta.bitemarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveAmounts.stat;
import static org.tabletoprules.pbta.MoveRules.state;
import static org.tabletoprules.pbta.bitemarks.BiteMarks.GAME;
import static org.tabletoprules.pbta.bitemarks.BiteMarks.npcAlpha;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMc.HARD_MOVES;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMc.INFLICT_HARM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMc.PRINCIPLES;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMc.SOFT_MOVES;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.BASIC;
import static org.tabletoprules.pbta.bitemarks.BiteMarksMoves.DOMINATE;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.CANNOT_BE_DOMINATED;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.FERAL;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.GUTS;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.HARM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.HEART;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.QUESTION;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.TEETH;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.CULTURE_ITEMS;
import static org.tabletoprules.pbta.bitemarks.BiteMarksPack.found;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.CUB;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.CUSTOM;
import static org.tabletoprules.pbta.bitemarks.BiteMarksSkins.skin;
import static org.tabletoprules.pbta.bitemarks.Wolves.ANN;
import static org.tabletoprules.pbta.bitemarks.Wolves.REX;
import static org.tabletoprules.pbta.bitemarks.Wolves.pack;
import static org.tabletoprules.pbta.bitemarks.Wolves.withPool;
import static org.tabletoprules.pbta.bitemarks.Wolves.wolf;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.testing.ContentLaws;
import org.tabletoprules.pbta.testing.Scenario;

class BiteMarksTest {
    @Test
    void hasTheSheetsMoves() {
        assertThat(BASIC).hasSize(9);
        assertThat(BASIC.stream().flatMap(move -> move.roll().stream()))
                .containsExactly(
                        stat(TEETH),
                        stat(GUTS),
                        stat(GUTS),
                        stat(TEETH),
                        stat(FERAL),
                        stat(HEART),
                        stat(FERAL),
                        stat(HEART));
        assertThat(List.of(BiteMarksPack.MOVES.size(), PRINCIPLES.size(), SOFT_MOVES.size(), HARD_MOVES.size()))
                .containsExactly(3, 8, 5, 8);
    }

    @Test
    void sevenSkinsHaveFiveMovesEachThatAreOnlyNames() {
        assertThat(BiteMarksSkins.all())
                .hasSize(7)
                .allSatisfy(skin -> assertThat(skin.moves()).hasSize(5));
        assertThat(BiteMarksSkins.all().stream().flatMap(skin -> skin.moves().stream()))
                .hasSize(35)
                .doesNotHaveDuplicates()
                .allMatch(move -> move.equals(PbtaMove.named(move.name())));
        assertThat(GAME.playbooks().toList()).hasSize(8);
    }

    @Test
    void aCharacterPicksTwoMovesAndTheAlphaStartsWithAThird() {
        PbtaSheet cub = BiteMarks.create(CUB, "Kit", 2, 1, 0, -1)
                .pick("Scrapping", "Free Pass")
                .sheet();
        assertThat(cub.moves()).containsExactlyInAnyOrder("scrapping", "free-pass");
        assertThat(cub.stats().values()).containsExactly(2, 1, 0, -1);
        assertThat(cub.trait(QUESTION)).hasSize(1);
        assertThat(REX.moves()).hasSize(3).contains("state-of-the-pack");
        assertThat(wolf(CUSTOM, "Kit").moves()).isEmpty();
        assertThatThrownBy(() -> BiteMarks.create(CUB, "Kit", 0, 0, 0, 0).pick("Geas", "Scrapping"))
                .hasMessageContaining("The Howl");
        assertThatThrownBy(() -> BiteMarks.create(CUB, "Kit", 4, 0, 0, 0)).hasMessageContaining("Teeth");
    }

    @Test
    void aSkinMoveCanBeGivenEffects() {
        assertThat(pack().play("Ann", GAME.move("Borrow Trouble")).table()).isEqualTo(pack().table());
        PbtaGame game = GAME.withMove(GAME.move("Borrow Trouble").granting(state(CANNOT_BE_DOMINATED)));
        assertThat(pack().refusal(MoveCall.of("Bob", DOMINATE).at("Ann"))).isEmpty();
        assertThat(pack(game, ANN).refusal(MoveCall.of("Bob", DOMINATE).at("Ann")))
                .contains("immune");
    }

    @Test
    void aSkinOfYourOwnIsMadeLikeTheOthers() {
        Playbook stray = skin("The Stray", "Who took you in?", "Scavenge", "Slip Away", "Beg");
        PbtaSheet kit = BiteMarks.create(GAME.withPlaybook(stray), stray, "Kit", 0, 0, 0, 0)
                .pick("Beg", "Scavenge")
                .sheet();
        assertThat(kit.moves()).hasSize(2);
        assertThat(kit.trait(QUESTION)).containsExactly("Who took you in?");
    }

    @Test
    void tracksAndClawsCanBeChanged() {
        assertThat(GAME.character("Kit").tracks().values())
                .extracting(PbtaTrack::size)
                .containsExactly(9, 3, 3);
        PbtaSheet kit = BiteMarksVariants.naturalHarm(BiteMarksVariants.trackSizes(GAME, 5, 6), 2)
                .character("Kit");
        assertThat(kit.tracks().values()).extracting(PbtaTrack::size).containsExactly(6, 5, 5);
        assertThat(kit.gear("Bite and claws").harm()).hasValue(2);
    }

    @Test
    void fullHarmIsOnlyReported() {
        Scenario after = pack().play(MoveCall.of("MC", INFLICT_HARM).at("Ann"), "9 harm");
        assertThat(after.narration()).contains("Harm is full");
        assertThat(after.sheet("Ann")).isEqualTo(ANN.withMarks(HARM, 9));
    }

    @Test
    void theMcsMovesAgainstTheAlphaDependOnWhoPlaysIt() {
        Function<Scenario, List<Boolean>> legal = now -> HARD_MOVES.stream()
                .limit(2)
                .map(move -> now.refusal(MoveCall.of("MC", move)).isEmpty())
                .toList();
        assertThat(legal.apply(pack())).containsExactly(false, true);
        assertThat(legal.apply(Scenario.at(GAME, ANN, npcAlpha("Rex")))).containsExactly(true, false);
    }

    @Test
    void theContentIsSoundData() {
        ContentLaws.isSoundData(GAME);
        ContentLaws.isSoundData(BiteMarksVariants.limitedTiesAndPool(BiteMarksVariants.healingOnlyAfterGivingIn(GAME)));
    }

    @Test
    void aTableKeepsTheLawsOfGames() {
        PbtaTable table =
                found(withPool(20).table().plus(wolf(CUB, "Kit")), CULTURE_ITEMS, List.of("Hide", "Share", "Obey"));
        assertThat(ContentLaws.playsAtRandom(table, 2, 80).stream()
                        .flatMap(play -> play.events(PbtaEvents.MoveSettled.class).stream()))
                .isNotEmpty();
    }
}
