package org.tabletoprules.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Dice;

/** What a front end reads so that it need not parse ids or filter secrets itself. */
class FrontEndCallsTest {
    private static final Seat ANN = Seat.of("Ann");
    private static final List<ChoiceOption> OPTIONS =
            List.of(ChoiceOption.of("Set Up"), ChoiceOption.of("flee", "Run!"));
    private static final Choice CHOICE = Choice.of("action:ann/2", ANN, "What now?", OPTIONS);

    @Test
    void aChoiceHasATopicASubjectAndMayBeOptional() {
        assertThat(CHOICE.topic()).isEqualTo("action");
        assertThat(Choice.of("approach", ANN, "How?", OPTIONS).topic()).isEqualTo("approach");
        assertThat(Choice.of("table/ann:1", ANN, "How?", OPTIONS).topic()).isEqualTo("table");
        assertThat(CHOICE.withTopic("menu").topic()).isEqualTo("menu");
        assertThat(CHOICE.withTopic("action")).isEqualTo(CHOICE);
        assertThat(CHOICE.subject()).isEmpty();
        assertThat(CHOICE.about("Ghoul").subject()).contains("Ghoul");
        assertThat(CHOICE.isOptional()).isFalse();
        assertThat(CHOICE.optional().isOptional()).isTrue();
    }

    @Test
    void aPendingRollKeepsItsSubjectInSecret() {
        PendingRoll<Integer> roll = PendingRoll.of("save:ghoul", ANN, "Save", Dice.of(1, 6), (face, events) -> face);
        assertThat(roll.topic()).isEqualTo("save");
        assertThat(roll.withTopic("luck").about("Ghoul").inSecret().topic()).isEqualTo("luck");
        assertThat(roll.subject()).isEmpty();
        assertThat(roll.about("Ghoul").inSecret().subject()).contains("Ghoul");
    }

    @Test
    void aSeatIsFoundAsTypedAndSeesOnlyItsOwnSecrets() {
        Playthrough<Pennies> play = Playthrough.of(Pennies.to(1)).chooseFor("even", "heads");
        assertThat(play.game().seat(" ODD ")).isEqualTo(Pennies.ODD);
        assertThat(play.eventsFor(Pennies.EVEN, 0)).map(GameEvent::text).containsExactly("Even hides heads");
        assertThat(play.eventsFor(Pennies.ODD, 0)).isEmpty();
        assertThat(play.eventsFor(Pennies.EVEN, 1)).isEmpty();
        assertThatThrownBy(() -> play.withHabit(ANN, "any", TriggerHabit.NEVER))
                .hasMessageContaining("no seat for Ann");
    }

    @Test
    void aPolicyPrefersByIdOrLabelAndSaysWhatItIs() {
        Policy<Object> policy = Policy.firstOption().preferring("hide", "RUN");
        assertThat(policy.choose("", CHOICE).roll().picks()).containsExactly("flee");
        assertThat(policy.withSeat(ANN, Policy.random()))
                .hasToString("hide or RUN, or else the first option; for Ann, random options");
        assertThat(policy.labelled("coward")).hasToString("coward");
    }

    @Test
    void eachSeatHasItsOwnChoicesWhichStayOpenWhileOthersAnswer() {
        Playthrough<Pennies> start = Playthrough.of(Pennies.to(1));
        assertThat(start.game().choicesFor(Pennies.ODD)).map(Choice::id).containsExactly("coin/Odd");
        Answer odd = start.game().choices().get(1).answer("heads");
        assertThat(start.choose("tails").answer(odd, 0).game().ending()).contains("Odd wins");
    }

    @Test
    void aPendingRollSaysWhatItIsForAndWhoMaySeeIt() {
        PendingRoll<Integer> roll = PendingRoll.of("save", ANN, "Save", Dice.of(1, 6), (face, events) -> face);
        assertThat(roll.reason()).isEqualTo("Save");
        assertThat(List.of(roll.isSecret(), roll.inSecret().isSecret())).containsExactly(false, true);
        assertThat(new Duel.Wounded(ANN, "swing").isSeenBy(Pennies.ODD)).isTrue();
    }
}
