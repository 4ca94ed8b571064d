package org.tabletoprules.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.testing.Equality.assertDistinctValues;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Odds;

class ChoiceTest {
    private static final Choice GEAR = Choice.of(
            "gear",
            Seat.of("Ann"),
            "What do you pack?",
            Stream.of("Rope", "Lamp", "Ten-foot Pole").map(ChoiceOption::of).toList());

    @Test
    void picksAreCheckedAndRespelled() {
        Choice two = GEAR.picking(2, 2);

        assertThat(Referee.checked(two.answer("ten foot pole", "ROPE"), two).picks())
                .containsExactly("ten-foot-pole", "rope");
        assertThatThrownBy(() -> Referee.checked(two.answer("rope"), two)).hasMessage("pick 2, not 1");
        assertThatThrownBy(() -> Referee.checked(two.answer("rope", "Rope"), two))
                .hasMessageContaining("only once");
    }

    @Test
    void repeatsCanBeAllowed() {
        Choice four = GEAR.pickingWithRepeats(4, 4);

        assertThat(Referee.checked(Policy.firstOption().choose("", four).roll(), four)
                        .picks())
                .containsExactly("rope", "lamp", "ten-foot-pole", "rope");
    }

    @Test
    void freeFormWordsAreLeftForTheGameToCheck() {
        Choice open = GEAR.withFreeForm("anything else");

        assertThat(Referee.checked(open.answer("LAMP", " a  goat "), open).picks())
                .containsExactly("lamp", "a goat");
    }

    @Test
    void randomPlayPicksACountAndThenOptions() {
        Odds<Answer> odds = Policy.random().choose("", GEAR.picking(0, 2)).odds();

        assertThat(odds.results()).hasSize(7);
        assertThat(odds.exactly(GEAR.answer()).fraction()).isEqualTo(BigFraction.of(1, 3));
        assertThat(odds.exactly(GEAR.answer("rope", "lamp")).fraction()).isEqualTo(BigFraction.of(1, 9));
    }

    @Test
    void aChoiceThatCannotBeAnsweredIsRefused() {
        assertThatThrownBy(() -> GEAR.picking(4, 4)).hasMessageContaining("cannot ask for 4 to 4 of 3");
        assertThatThrownBy(() -> Choice.of("x", GEAR.seat(), "?", List.of())).hasMessageContaining("no options");
        assertThatThrownBy(() -> Choice.of("x", GEAR.seat(), "?", List.of(ChoiceOption.NO, ChoiceOption.NO)))
                .hasMessageContaining("offers no twice");
    }

    @Test
    void printsItsSeatQuestionAndOptions() {
        assertThat(GEAR.picking(1, 2)).hasToString("Ann: What do you pack? (pick 1 to 2) [rope, lamp, ten-foot-pole]");
    }

    @Test
    void byDefaultOnePickIsNeededInTheOpen() {
        assertThat(List.of(GEAR.isOptional(), GEAR.allowsRepeats(), GEAR.isSecret(), GEAR.offers("Rope")))
                .containsOnly(false);
        assertThat(GEAR.offers("lamp")).isTrue();
        assertThat(GEAR).hasToString("Ann: What do you pack? [rope, lamp, ten-foot-pole]");
        assertThat(GEAR.picking(3, 3).toString()).contains("(pick 3)");
        assertThat(Choice.topicOf(":gear")).isEmpty();
        Answer exact = GEAR.answer("rope");
        assertThat(Referee.checked(exact, GEAR)).isSameAs(exact);
    }

    @Test
    void randomPlayMayRepeatAnOptionAndPickMoreThanThereAre() {
        assertThat(Policy.random().choose("", GEAR.picking(3, 5)).odds().results())
                .hasSize(1);
        assertThat(Policy.random()
                        .choose("", GEAR.pickingWithRepeats(2, 2))
                        .odds()
                        .results())
                .hasSize(9);
        assertThat(Policy.firstOption()
                        .preferring("lamp")
                        .choose("", GEAR.picking(2, 2))
                        .roll()
                        .picks())
                .containsExactly("rope", "lamp");
    }

    @Test
    void answersAndOptionsAreValuesThatPrint() {
        assertThat(GEAR.answer("rope", "lamp")).hasToString("Ann answers gear: rope, lamp");
        assertThat(GEAR.answer()).hasToString("Ann answers gear: nothing");
        assertThatThrownBy(GEAR.answer()::pick).hasMessage("this answer has 0 picks, not 1");
        assertThat(new RolledFaces("swing", ImmutableList.of(4))).hasToString("dice for swing: [4]");
        assertThat(ChoiceOption.of("a", "Axe")).hasToString("Axe").isNotEqualTo(ChoiceOption.of("a", "Adze"));
        assertDistinctValues(List.of(() -> ChoiceOption.of("a", "Axe"), () -> ChoiceOption.of("b", "Axe")));
    }
}
