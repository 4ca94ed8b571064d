package org.tabletoprules.l5k.hunters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.l5k.hunters.Party.ANN;
import static org.tabletoprules.l5k.hunters.Party.BRUTE;
import static org.tabletoprules.l5k.hunters.Party.COUNT;
import static org.tabletoprules.l5k.hunters.Party.JOE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.DiceRolled;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;

/** What a front end is told, and what it is asked. */
class HuntEventsTest {
    /** Each event as it prints, with any cause. */
    private static List<String> told(Playthrough<?> play) {
        assertThat(play.events()).allMatch(event -> event.toString().equals(event.text()));
        return play.events().stream()
                .filter(event -> !(event instanceof DiceRolled))
                .map(event -> event + (event.cause().isEmpty() ? "" : " [" + event.cause() + "]"))
                .toList();
    }

    private static String asked(Game<?> game) {
        return game.pendingRoll()
                .map(dice -> dice.subject().orElseThrow() + " rolls " + dice.topic() + ": " + dice.reason())
                .orElseGet(() -> game.choices().get(0).subject().orElseThrow() + " picks "
                        + game.choices().get(0).topic() + ": "
                        + game.choices().get(0).reason());
    }

    @Test
    void aRoundOfAFight() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(JOE.withWillpower(1), COUNT.withActionsPerTurn(2)));
        assertThat(asked(play.game())).isEqualTo("Joe picks maneuver: Joe's maneuver?");
        play = play.choose("Full Attack").choose("Normal Attack");
        assertThat(asked(play.game())).startsWith("Joe picks willpower");
        play = play.choose("yes").roll(6, 6, 6, 6);
        assertThat(asked(play.game())).isEqualTo("Count rolls initiative: Count's initiative");
        play = play.roll(2, 2);
        assertThat(asked(play.game())).isEqualTo("Joe picks target: Joe's target?");
        play = play.choose("Count").choose("1").choose("Joe");
        assertThat(asked(play.game())).isEqualTo("Count picks target: Count's target for action 2?");
        play = play.choose("other").roll(1, 1, 1, 1, 1, 9, 9, 9);
        assertThat(play.game().declared()).map(HuntAction::attacker).containsExactly("Count");
        assertThat(told(play.roll(3, 2).roll(9, 1, 1, 1, 1, 1, 1, 1)))
                .containsExactly(
                        "Joe chooses Full Attack [full-attack]",
                        "Count chooses Normal Attack [normal-attack]",
                        "Joe spends Willpower, and has 0 left",
                        "Initiative: Joe, Count",
                        "Declared: Joe attacks Count with Shotgun, 1 raise [shotgun]",
                        "Declared: Count attacks Joe with Punch [punch]",
                        "Count does something other than attack",
                        "Joe misses Count: 27 against TN 15, a fumble [shotgun]",
                        "Count hits Joe: 5 against TN 5 [punch]",
                        "Joe takes 9 wounds, and is at -1 [punch]",
                        "Round 2");
    }

    @Test
    void theGameMastersChangesAndTheEnd() {
        Playthrough<HuntFight> play = Playthrough.of(
                        HuntFight.of(JOE.withWillpower(1), ANN.withWillpower(2).spendingWillpower(), COUNT.wounded(3)))
                .apply(new HuntCommands.RefillWillpower())
                .apply(new HuntCommands.Heal("count", 5))
                .apply(new HuntCommands.Join(BRUTE))
                .apply(new HuntCommands.Leave("Count"))
                .apply(new HuntCommands.Wound("Brute", 60));
        assertThat(told(play))
                .containsExactly(
                        "Now " + ANN.withWillpower(2),
                        "Now " + COUNT,
                        "Brute joins the fight",
                        "Count leaves the fight",
                        "Brute takes 60 wounds, and is Down",
                        "The end: hunters win");
        assertThat(play.game()).hasToString("hunters win: Joe, Ann against Brute (60 wounds, Down)");
    }

    @Test
    void anAttackOnOneWhoHasLeftIsLost() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(JOE, COUNT, BRUTE)
                        .withRules(HuntRules.standard().withRoundLimit(1)))
                .apply(new HuntCommands.CloseManeuvers())
                .roll(6, 6, 6)
                .roll(2, 2)
                .roll(1, 1, 1)
                .choose("Count")
                .choose("0")
                .apply(new HuntCommands.Leave("Count"));
        assertThat(play.game().initiative()).containsOnlyKeys("Joe", "Brute");
        assertThat(told(play.choose("other")))
                .endsWith("Joe loses the attack on Count [shotgun]", "The end: stalemate");
        assertThat(play.apply(new HuntCommands.Leave("Brute")).game()).hasToString("hunters win: Joe against nobody");
    }

    @Test
    void oneWhoIsDownHasNoPlaceInTheInitiative() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(JOE, ANN.wounded(30), COUNT))
                .apply(new HuntCommands.CloseManeuvers())
                .roll(1, 1, 1)
                .roll(2, 2);
        assertThat(told(play)).endsWith("Initiative: Count, Joe");
    }

    @Test
    void aContestOfTwoRounds() {
        HuntContest contest = HuntContest.between(JOE, BRUTE, HuntTrait.BODY);
        assertThat(asked(contest)).isEqualTo("Joe rolls contest: Joe's Body");
        assertThat(asked(HuntContest.between(BRUTE, JOE.withWillpower(1), HuntTrait.BODY)))
                .startsWith("Joe picks willpower");
        Playthrough<HuntContest> play = Playthrough.of(contest)
                .roll(6, 7, 8, 9)
                .roll(5, 5, 5, 5, 5, 5)
                .roll(6, 7, 8, 9)
                .roll(1, 1, 1, 4, 4, 4);
        assertThat(told(play))
                .containsExactly(
                        "Joe succeeds: 30 against TN 30",
                        "Brute succeeds: 30 against TN 20",
                        "The contest goes on",
                        "Joe succeeds: 30 against TN 30",
                        "Brute fails: 12 against TN 20",
                        "The end: Joe wins");
        assertThat(play.game())
                .hasToString("Joe: " + contest.firstRoll() + "; Brute: " + contest.secondRoll() + "; Joe wins");
    }
}
