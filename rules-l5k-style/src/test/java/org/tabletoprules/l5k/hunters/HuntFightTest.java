package org.tabletoprules.l5k.hunters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tabletoprules.l5k.hunters.Party.ANN;
import static org.tabletoprules.l5k.hunters.Party.BRUTE;
import static org.tabletoprules.l5k.hunters.Party.COUNT;
import static org.tabletoprules.l5k.hunters.Party.JOE;
import static org.tabletoprules.l5k.hunters.Party.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.TriggerHabit;

class HuntFightTest {
    private static final HuntCommands.CloseManeuvers ALL_NORMAL = new HuntCommands.CloseManeuvers();
    private static final HuntFight DUEL = HuntFight.of(JOE, COUNT);

    /** Joe has initiative 18 and the Count 4. */
    private static Playthrough<HuntFight> joeFirst(HuntFight fight) {
        return Playthrough.of(fight).apply(ALL_NORMAL).roll(6, 6, 6).roll(2, 2);
    }

    private static String waitingFor(Playthrough<HuntFight> play) {
        return play.game()
                .pendingRoll()
                .map(PendingRoll::id)
                .orElseGet(() -> play.game().choices().get(0).id());
    }

    @Test
    void aRoundWithTheBooksShotgunBlast() {
        Playthrough<HuntFight> play = joeFirst(DUEL)
                .choose("Count")
                .choose("2")
                .choose("joe")
                .roll(9, 8, 3, 2, 2, 1)
                .roll(10, 8, 7, 5, 4, 2, 2);
        assertThat(play.events(HuntEvents.WoundsTaken.class))
                .containsExactly(new HuntEvents.WoundsTaken(
                        "Count", 28, new WoundLevel(2, 0, 2, HuntHealth.STANDING), "Joe", "shotgun"));
        // The wounds leave the Count no dice to attack with.
        HuntFight next = play.roll(Roller.typed()).game();
        assertThat(next).isEqualTo(HuntFight.ofCheckpoint(List.of(JOE, COUNT.wounded(28)), HuntRules.standard(), 2));
    }

    @Test
    void woundsCostInitiativeDiceAndAVampiresTensStand() {
        HuntFight fight = HuntFight.of(JOE.wounded(8), COUNT);
        assertThat(Playthrough.of(fight)
                        .apply(ALL_NORMAL)
                        .roll(1, 1)
                        .roll(10, 10)
                        .game()
                        .initiative())
                .containsExactly(entry("Count", 20), entry("Joe", 2));
    }

    @Test
    void initiativeTiesGoToAgilityThenHuntersThenTheOrderGiven() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(COUNT, ANN.renamed("Zed"), ANN, BRUTE))
                .apply(ALL_NORMAL)
                .roll(3, 3)
                .roll(3, 3)
                .roll(3, 3)
                .roll(2, 2, 2);
        assertThat(play.game().initiative().keySet()).containsExactly("Brute", "Zed", "Ann", "Count");
    }

    @Test
    void theLowestMayDeclareFirstButTheHighestStillActsFirst() {
        Playthrough<HuntFight> play =
                joeFirst(DUEL.withRules(HuntRules.standard().withLowestDeclaresFirst(true)));
        assertThat(waitingFor(play)).isEqualTo("target:1:count:1");
        assertThat(waitingFor(play.choose("Joe").choose("Count").choose("0"))).isEqualTo("attack:1:joe:1");
    }

    @Test
    void maneuversReachTheDiceAndADodgerDeclaresNothing() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(ANN, COUNT))
                .chooseFor("GM", "Full Attack")
                .chooseFor("ann", "full dodge")
                .roll(9, 9)
                .roll(2, 2)
                .choose("Ann")
                .roll(4, 4, 4, 9);
        assertThat(play.events(HuntEvents.AttackRolled.class))
                .map(GameEvent::text)
                .containsExactly("Count misses Ann: 9 against TN 10");
        assertThat(play.game().round()).isEqualTo(2);
    }

    @Test
    void aVampiresActionsComeTogetherAndTheFallenLoseTheirs() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(ANN.wounded(29), JOE, COUNT.withActionsPerTurn(4)))
                .apply(ALL_NORMAL)
                .roll(Roller.typed())
                .roll(2, 2, 2)
                .roll(9, 9)
                .choose("Ann")
                .choose("Ann")
                .choose("Ann")
                .choose("Joe")
                .choose("Something else")
                .choose("Count")
                .choose("0")
                .roll(5, 5)
                .roll(10, 1, 1, 1, 1, 1, 1, 1)
                .roll(5, 5)
                .roll(3, 1, 1, 1, 1, 1, 1, 1);
        assertThat(play.events(HuntEvents.WoundsTaken.class))
                .map(hit -> hit.level().toString())
                .containsExactly("Out", "Dead");
        assertThat(waitingFor(play)).isEqualTo("attack:1:count:4");
        Playthrough<HuntFight> next = play.roll(1, 1);
        assertThat(next.events(HuntEvents.AttackLost.class))
                .map(lost -> lost.action().attacker())
                .containsExactly("Count", "Ann");
        assertThat(next.game().choices())
                .map(choice -> choice.subject().orElseThrow())
                .containsExactly("Joe", "Count");
    }

    @Test
    void willpowerCanGoOnEveryRollUntilItRunsOut() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(JOE.withWillpower(3), COUNT.wounded(30)))
                .apply(ALL_NORMAL)
                .choose("yes")
                .roll(2, 2, 2, 2)
                .roll(Roller.typed())
                .choose("Count")
                .choose("0")
                .choose("other")
                .choose("yes")
                .roll(3, 3, 2, 2, 2, 2, 2)
                .choose("yes")
                .roll(8, 8, 8, 8, 8);
        assertThat(play.game().ending()).contains(HuntFight.HUNTERS_WIN);
        assertThat(play.game().characters())
                .containsExactly(JOE.withWillpower(3).withWillpowerLeft(0), COUNT.wounded(70));
    }

    @Test
    void aHabitSettlesWillpowerForOneKindOfRoll() {
        Playthrough<HuntFight> play = Playthrough.of(HuntFight.of(JOE.withWillpower(1), COUNT))
                .withHabit(JOE.seat(), "willpower-initiative", TriggerHabit.NEVER);
        assertThat(waitingFor(play.apply(ALL_NORMAL))).isEqualTo("initiative:1:joe:1");
    }

    @Test
    void aWeaponIsChosenIfThereAreSeveralAndRaisesCanBeTyped() {
        Playthrough<HuntFight> play = joeFirst(HuntFight.of(JOE.armedWith(HuntGear.SHOTGUN, HuntGear.STAKE), COUNT))
                .choose("Count")
                .choose("STAKE");
        assertThat(play.choose(" 9 raises").game().declared())
                .containsExactly(new HuntAction("Joe", "Count", HuntGear.STAKE, 9));
        assertRefused("0 to 20, got 21", () -> play.choose("21"));
        assertRefused("got -1", () -> play.choose("-1"));
        assertRefused("whole number", () -> play.choose("lots"));
    }

    @Test
    void aFightThatNobodyCanWinEndsAtTheRoundLimit() {
        HuntFight fight = HuntFight.of(ANN.withSkill("Dodge", 9), BRUTE)
                .withRules(HuntRules.standard().withRoundLimit(3));
        Playthrough<HuntFight> play = Playthrough.seeded(fight, 1)
                .playedBy(HuntPolicies.plain()
                        .withSeat(ANN.seat(), HuntPolicies.plain().preferring("full-dodge")));
        assertThat(play.game().ending()).contains(HuntFight.STALEMATE);
        assertThat(play.events(HuntEvents.AttackRolled.class))
                .hasSize(3)
                .allMatch(attack -> attack.result().total() == 0);
    }

    @Test
    void theGameMasterEditsTheFightInMidRound() {
        Playthrough<HuntFight> play = joeFirst(DUEL)
                .choose("Count")
                .choose("0")
                .choose("Joe")
                .apply(new HuntCommands.Edit(COUNT.renamed("COUNT").withArmour(HuntGear.SWAT_ARMOUR)))
                .apply(new HuntCommands.Join(BRUTE));
        assertThat(play.game().currentAttack().orElseThrow().toHit().targetNumber())
                .hasValue(20);
        HuntFight fled = play.apply(new HuntCommands.Leave("count")).game();
        assertThat(fled).isEqualTo(HuntFight.ofCheckpoint(List.of(JOE, BRUTE), HuntRules.standard(), 2));
        assertThat(fled.after(new HuntCommands.Wound("Joe", 45)).ending()).contains(HuntFight.VAMPIRES_WIN);
        assertRefused("already chosen", () -> play.apply(ALL_NORMAL));
        assertRefused("did you mean Count", () -> play.apply(new HuntCommands.Heal("Cont", 1)));
        assertRefused("more than one character", () -> play.apply(new HuntCommands.Join(JOE)));
        assertRefused("whether Joe is a vampire", () -> play.apply(new HuntCommands.Edit(BRUTE.renamed("Joe"))));
    }

    @Test
    void aFightNeedsTwoSidesAndCanPutEveryoneOnOneLadder() {
        assertRefused("a hunter and a vampire", () -> HuntFight.of(JOE, ANN));
        assertThat(DUEL.withLadder(WoundLadder.ofPenalties(0)).characters())
                .map(HuntCharacter::woundsUntilDown)
                .containsExactly(8, 14);
    }
}
