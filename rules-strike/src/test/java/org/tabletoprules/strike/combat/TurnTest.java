package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

class TurnTest {
    private static final String NEXT_ROUND = "end-turn end-turn";

    private static Scene under(CombatFeature status, Lasting lasting, String map) {
        return scene(map, HERO, DUMMY).command(CombatCommands.perform("g", "A", give(TARGET, status, lasting)));
    }

    @Test
    void monstersWinTiesAndChampionsActThrice() {
        Scene start = scene(encounter("A g h", HERO, DUMMY, SampleMonsters.STRIKER.champion(1, 4))
                        .withInitiative(""))
                .play("#5 #5");
        assertThat(start.fight().order()).map(Creature::symbol).containsExactly('h', 'g', 'h', 'A', 'h');
    }

    @Test
    void theAttackActionTradesForAMoveAndTheDazedGetOneAction() {
        assertThat(scene("A . . . g", HERO, DUMMY).play("shift b1 shift c1").options())
                .doesNotContain("shift", "ranged-basic-attack");
        assertThat(scene("A . . . g", HERO, DUMMY)
                        .given("A", Statuses.DAZED)
                        .play("shift b1")
                        .options())
                .doesNotContain("move", "assess");
    }

    @Test
    void durations() {
        under(Statuses.SLOWED, Lasting.endOfItsNextTurn(), "A g")
                .play(NEXT_ROUND)
                .expect("A", Statuses.SLOWED)
                .play("end-turn")
                .expectNo("A", Statuses.SLOWED);
        under(Statuses.SLOWED, Lasting.saveEnds(), "A g")
                .play("end-turn #3")
                .expect("A", Statuses.SLOWED)
                .play(NEXT_ROUND + " #4")
                .expectNo("A", Statuses.SLOWED);
        under(Statuses.HARRIED, Lasting.saveEnds(), "A g").play("end-turn #6,3").expect("A", Statuses.HARRIED);
    }

    @Test
    void ongoingDamageAllowsALastActionAndDoesNotStackWithItself() {
        Scene burning =
                scene("A g", HERO, DUMMY).given("g", Statuses.ongoing(2)).given("g", Statuses.ongoing(2));
        burning.play("end-turn").expectHp("g", 18);
        burning.withHp("g", 2)
                .play("end-turn melee-basic-attack A #4")
                .expectHp("A", 8)
                .expectTakenOut("g");
    }

    @Test
    void fromFullHealthToTakenOutIsFourStrikes() {
        Scene down = scene("A g", HERO, DUMMY)
                .withHp("A", 5)
                .expectCount("A", "strikes", 1)
                .withHp("A", 0)
                .expectCount("A", "strikes", 3);
        down.expect("A", Statuses.INCAPACITATED)
                .withHp("A", -5)
                .expectTakenOut("A")
                .expectCount("A", "strikes", 4);
        down.play("rally")
                .expectHp("A", 4)
                .expectNo("A", Statuses.INCAPACITATED)
                .expect("A", Statuses.PRONE)
                .expectCount("A", "action-points", 0);
        down.play(NEXT_ROUND + " pass #2").expectHp("A", -2);
        down.play(NEXT_ROUND + " pass #5").expectHp("A", 1).withHp("A", 0).expectCount("A", "strikes", 4);
    }

    @Test
    void strikesBecomeConditionsAndConcessions() {
        Scene end = scene("A B C g", HERO, HERO, HERO, DUMMY)
                .command(CombatCommands.count("A", "strikes", 6))
                .command(CombatCommands.count("B", "strikes", 4))
                .command(CombatCommands.count("C", "strikes", 1))
                .play("rally")
                .command(CombatCommands.withdraw("g"));
        CombatAftermath after = end.fight().aftermath().orElseThrow();
        assertThat(after.concession()).contains(Concession.PYRRHIC);
        assertThat(after.conditions())
                .containsOnly(entry("Hero", StrikeConditions.INJURED), entry("Hero 2", StrikeConditions.EXHAUSTED));
        assertThat(after.standingOf("hero"))
                .isEqualTo(Standing.of("Hero").gain(StrikeConditions.INJURED).spendActionPoint());
        assertThat(IntStream.of(2, 3, 5, 6, 8, 9).mapToObj(strikes -> Concession.of(strikes, 3)))
                .containsExactly(
                        Concession.NONE,
                        Concession.MINOR,
                        Concession.MINOR,
                        Concession.MAJOR,
                        Concession.MAJOR,
                        Concession.PYRRHIC);
    }

    @Test
    void delayingMovesInitiativeForGood() {
        Scene later = scene("A g h", HERO, DUMMY)
                .play("delay end-turn yes")
                .expectTurn("A")
                .play("end-turn end-turn")
                .expectTurn("g");
        assertThat(later.fight().order()).map(Creature::symbol).containsExactly('g', 'A', 'h');
    }

    @Test
    void aPreparedAttackInterruptsOnce() {
        scene("A . . g", HERO, DUMMY)
                .play("prepare attack an-enemy-comes-adjacent melee-basic-attack end-turn move b1 yes g #4")
                .expectHp("g", 18)
                .expectTurn("g");
    }

    @Test
    void eachOfTwoAttackActionsPreparesItsOwn() {
        Scene ready = scene(
                        "A . . g", HERO.with(CombatFeature.named("Quick").with(CombatStats.EXTRA_ATTACKS.on())), DUMMY)
                .play("prepare attack an-enemy-comes-adjacent melee-basic-attack")
                .play("prepare attack an-enemy-attacks ranged-basic-attack end-turn");
        ready.play("move b1 yes g #4").expectHp("g", 18);
        ready.play("ranged-basic-attack A yes g #4 #4 move b1 yes g #4")
                .expectHp("g", 16)
                .expectTurn("g");
    }

    @Test
    void aMonsterReadiesAnActionAgainstEachWhoMissesIt() {
        scene("A . . g . . B", HERO, HERO, DUMMY.with(MissTriggers.READY_ACTION))
                .play("ranged-basic-attack g #2 yes end-turn ranged-basic-attack g #2 yes")
                .command(CombatCommands.perform("A", "A", TravelEffects.shift(Who.YOU, 1)))
                .play("b1 yes #4")
                .expectHp("A", 8);
    }

    @Test
    void panicFrenzyAndDomination() {
        Scene panicked = under(Statuses.PANICKED, Lasting.endOfItsNextTurn(), ". . A . g")
                .play("end-turn");
        panicked.play("end-turn #2 #6,4")
                .expectMap("A . . . g")
                .expectHp("g", 18)
                .expectTurn("g");
        assertThat(panicked.play("end-turn #1").fight().choices().get(0).seat()).isEqualTo(Seat.GAME_MASTER);
        under(Statuses.FRENZIED, Lasting.endOfItsNextTurn(), "A . . g")
                .play(NEXT_ROUND + " #3 #4")
                .expectMap(". . A g")
                .expectHp("g", 18)
                .expectTurn("g");
        Scene turned = scene("A B . g", HERO, HERO, DUMMY)
                .command(CombatCommands.perform("g", "A", give(TARGET, Statuses.DOMINATED, Lasting.encounter())));
        turned.play("melee-basic-attack B #4").expectHp("B", 8);
    }

    @Test
    void playersDoNotSeeWhatIsHiddenOrStillToCome() {
        Scene start = scene(CombatEncounter.on("A . . = g . h")
                        .withHero('A', HERO)
                        .withMonster('g', DUMMY)
                        .withReinforcement(2, 'h', DUMMY)
                        .withInitiative("Ag"))
                .given("g", Statuses.HIDDEN);
        Seat player = Seat.of("Hero");
        assertThat(start.fight().viewFor(player).drawMap()).isEqualTo("A . . = . . .");
        assertThat(start.fight().viewFor(player).creatures()).hasSize(1);
        assertThat(start.options()).doesNotContain("ranged-basic-attack");
        assertThat(start.play("end-turn shift f1")
                        .playthrough()
                        .events(FightEvents.TurnStarted.class)
                        .get(0)
                        .isSeenBy(player))
                .isFalse();
        Scene revealed = start.play("end-turn ranged-basic-attack A #1,4")
                .expectHp("A", 8)
                .expectNo("g", Statuses.HIDDEN);
        revealed.play("end-turn #3").expectMap("A . . = g . h");
    }

    @Test
    void hidingTakesARoundOutOfSightAndARuling() {
        Scene start = scene("A # . g", HERO, DUMMY);
        assertThat(start.options()).doesNotContain("hide");
        start.play(NEXT_ROUND + " hide yes").expect("A", Statuses.HIDDEN);
    }

    @Test
    void theGameMasterIsChecked() {
        Scene start = scene("A . # g", HERO, DUMMY);
        start.command(CombatCommands.place("dummy", "B1")).expectMap("A g # .");
        assertThat(start.fight().whyNot(CombatCommands.place("g", "c1")).map(Refusal::code))
                .contains(CombatRefusals.OCCUPIED);
        assertThat(start.fight()
                        .whyNot(CombatCommands.hurt("Dumy", 1))
                        .orElseThrow()
                        .text())
                .contains("did you mean Dummy");
        start.command(CombatCommands.add(DUMMY, CombatSide.MONSTERS, "b1"))
                .play("#2")
                .expectMap("A d # g")
                .expectTurn("A");
        start.command(CombatCommands.rollSkill("A", "Leaping", false))
                .play("#1")
                .expectCount("A", "strikes", 1);
    }

    @Test
    void aSmallFightHasExactOdds() {
        Fight fight =
                encounter("A g", HERO, DUMMY.withHitPoints(2)).withRoundLimit(1).start();
        assertThat(fight.oddsUnder(CombatPolicy.standard())
                        .exactly(Fight.HEROES_WIN)
                        .fraction())
                .isEqualTo(BigFraction.of(2, 3));
    }

    @Test
    void aPreparedActionIsThePowerThatWasNamed() {
        scene("A . . g", HERO, DUMMY)
                .play("prepare attack an-enemy-attacks melee-basic-attack end-turn ranged-basic-attack A yes #4")
                .expectHp("g", 20)
                .expectOffered("end-turn");
    }

    @Test
    void theDominatedAndThePanickedMayRallyOnceTheirTurnHasHurtThem() {
        Scene seized = scene("g A . B", HERO, HERO.renamed("Friend"), DUMMY).play("end-turn end-turn");
        seized.givenBy("g", "A", Statuses.DOMINATED)
                .givenBy("g", "A", Statuses.ongoing(2))
                .play("end-turn")
                .expectHp("A", 8)
                .play("rally")
                .expectHp("A", 10);
        scene(encounter("g . A ^", HERO, DUMMY).withZone('^', Hazards.damaging("Fire", 2)))
                .play("end-turn")
                .givenBy("g", "A", Statuses.DOMINATED)
                .play("end-turn move d1")
                .expectHp("A", 8)
                .play("rally")
                .expectHp("A", 10);
        scene("g A . . . . . . . .", HERO, DUMMY)
                .play("end-turn")
                .givenBy("g", "A", Statuses.PANICKED)
                .play("end-turn #2 yes")
                .expectHp("A", 8)
                .play("rally")
                .expectHp("A", 10);
    }
}
