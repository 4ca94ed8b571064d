package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.Statuses.*;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.monsters.BackerMonsters.*;
import static org.tabletoprules.strike.combat.monsters.Bouts.*;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where a backer's monster, a Titan or an unfair enemy meets a rule of the glossary. */
class NamedMonstersMeetCoreRulesTest {
    private static final Combatant LAST = DUMMY.actingOn(0);
    private static final Combatant WYRM = UnfairEnemies.dragon(1, 4);
    private static final Combatant VAMPIRE = UnfairEnemies.vampire(1, 4);

    private static int attacksLeft(Scene scene, String creature) {
        return scene.fight().creature(creature).actionsLeft(ActionKind.ATTACK);
    }

    @Test
    void aPlagueCaughtAgainAfterACureStartsAtOne() {
        monsterFirst(field("g . . A B", 6), PLAGUE_THROWER)
                .play("plague-toss A #4" + pass(3))
                .command(CombatCommands.end("A", status("Infected")))
                .play(pass(4))
                .expectHp("A", 40 - 2 - 1 - 1);
    }

    @Test
    void skeletonsOutlastAnAttackThatTakesOutWithNoDamage() {
        Scene start = heroFirst("A g . . h", MOB_OF_SKELETONS, LAST);
        CombatPower slay = CombatPower.of("Slay", ActionKind.ATTACK, Targeting.melee(), HealthEffects.takeOut(TARGET));
        start.command(CombatCommands.use("A", slay)).play("g").expectHp("g", 1);
        start.command(CombatCommands.use("A", slay.withTargeting(Targeting.burstAroundYou(1))))
                .expectTakenOut("g");
    }

    @Test
    void theSandRazorRagesInTheTurnThatBloodiesIt() {
        Scene start = heroFirst("g . A", SAND_RAZOR).withHp("g", 45).given("g", ongoing(2));
        assertThat(attacksLeft(start.play("end-turn"), "g")).isEqualTo(2);
        assertThat(attacksLeft(start.play(pass(2)), "g")).isEqualTo(2);
    }

    private static Scene atStageTwo() {
        return monsterFirst("g . A B", THE_WHISPERER)
                .play("reversion A #4 end-turn end-turn #1 end-turn reversion A #4 end-turn end-turn #1 end-turn")
                .expect("A", DAZED);
    }

    @Test
    void theWhispererCommandsOneAtStageTwo() {
        atStageTwo().play("command A melee-basic-attack B #4").expectHp("B", 38);
    }

    @Test
    void reversionStartsAtStageOneAfterACure() {
        atStageTwo()
                .command(CombatCommands.end("A", status("Reverting")))
                .expectNo("A", DAZED)
                .expectNotOffered("command")
                .play("reversion A #4")
                .expect("A", DISTRACTED);
    }

    @Test
    void theHiveWheelRollsOverEachOnceATurn() {
        monsterFirst(field("g A", 4), HIVE_WHEEL)
                .given("A", PRONE)
                .play("move b1+c1+b1+a2 #1")
                .expectHp("A", 37);
    }

    @Test
    void aRampageCanEndWhereItsVictimStood() {
        monsterFirst("g . . . . . A .", HIVE_WHEEL)
                .play("wheel-rampage g1 h1")
                .expect("A", PRONE)
                .expectMap(". . . . . . g A");
    }

    @Test
    void aRampagePassesUnderAFlier() {
        monsterFirst("g . A . .", HIVE_WHEEL)
                .given("A", FLYING)
                .play("wheel-rampage e1")
                .expectNo("A", PRONE)
                .expectMap(". . A . g");
    }

    @Test
    void oneWhomAParasiteDominatesCanRally() {
        monsterFirst("g A . B", withBrainParasite(DUMMY))
                .play("melee-basic-attack A #4" + pass(3) + "transfer-parasite A #4 #3 yes")
                .play(pass(4) + "#4" + pass(3) + "#3 rally")
                .expect("A", DOMINATED)
                .expectHp("A", 40);
    }

    @Test
    void aNewFormHasWholeParts() {
        Combatant form = TitanRules.withParts(TitanRules.titan("Giant", 1, 1), TitanPart.of("body", 8, 1, NOTHING));
        heroFirst("g A", TitanRules.inForms(form, form))
                .command(CombatCommands.hurt("g", 16))
                .expectHp("g", 16)
                .expectCount("g", "body-damage", 0);
    }

    private static Scene surfacedAngler() {
        return monsterFirst(field("g . . . . . . . . . . A B", 14), Titans.SAND_ANGLER)
                .play("b2" + pass(3))
                .command(CombatCommands.place("A", "e1"));
    }

    @Test
    void onlyMultipleGrabLeavesItsVictimSlowed() {
        surfacedAngler()
                .play(pass(2) + "move h1 yes yes")
                .expect("A", GRABBED)
                .play(pass(2))
                .expectNo("A", GRABBED)
                .expectNo("A", SLOWED);
    }

    @Test
    void oneEscapeGetsAwayFromTheAngler() {
        surfacedAngler()
                .command(doing("g", "A", FeatureEffects.grab(TARGET)))
                .play("multiple-grab A #4" + pass(2) + "escape #4")
                .expectNo("A", GRABBED);
    }

    @Test
    void aFallenAnglerSwallowsNobody() {
        monsterFirst(field("g . . . . . . . . . A . . . h", 15), Titans.SAND_ANGLER, LAST)
                .play("k1")
                .command(CombatCommands.hurt("g", 48))
                .play(pass(2))
                .expectHp("A", 40)
                .expectTurn("A");
    }

    @Test
    void theTailTestsEachWhoApproachesInATurn() {
        Scene start =
                heroFirst(field("g . . . . . A", 9).replaceFirst("\n(\\. ){6}\\.", "\n. . . . . . B"), Titans.DRAGON);
        var approach = TravelEffects.moveSpeed(TARGET, Course.anywhere());
        start.command(doing("A", "A", approach))
                .play("f1 #4")
                .command(doing("B", "B", approach))
                .play("f2 #3")
                .expect("B", PRONE);
    }

    private static Scene charmed() {
        return monsterFirst("g . A . . B . h", VAMPIRE, LAST).play("charm-spell A");
    }

    @Test
    void aCharmSpendsARealMoveAction() {
        charmed().given("A", STUNNED).play(pass(3)).expectTurn("A");
        charmed().play(pass(3) + "yes d1").expectTurn("A").expectNotOffered("delay");
        charmed().given("A", DAZED).play(pass(3) + "yes d1 #4").expectTurn("B");
    }

    @Test
    void aStakedVampireSteersNobody() {
        charmed().command(CombatCommands.hurt("g", 99)).play("yes").expectTurn("A");
    }

    @Test
    void dispersedBatsDoNotFlank() {
        Combatant bats = UnfairEnemies.SWARM_OF_BATS;
        heroFirst(field("h A g", 6), bats, DUMMY.actingOn(7))
                .play(SHOOT + "no no #2 yes end-turn melee-basic-attack A #4")
                .expectHp("A", 38);
    }

    @Test
    void breathSparesWhatCannotBeAttacked() {
        String rest = ("\n" + ". ".repeat(8)).repeat(3);
        monsterFirst("g . . . . A B ." + rest, WYRM)
                .given("B", CombatFeature.named("Gone").with(CombatStats.UNTARGETABLE.on()))
                .play("fiery-breath")
                .expectHp("A", 24)
                .expectHp("B", 40);
    }

    @Test
    void lowCoverIsFullCoverFromBreathForTheProne() {
        monsterFirst("g . . . . = A ." + ("\n" + ". ".repeat(8)).repeat(3), WYRM)
                .given("A", PRONE)
                .play("fiery-breath")
                .expectHp("A", 36);
    }

    private static Scene wyrm() {
        return monsterFirst(field("g . . . A . . . . . B", 11), WYRM);
    }

    @Test
    void flyingAwayFromTheGroundGrantsOpportunities() {
        assertThat(wyrm().play("land fly-away no").fight().choices().get(0).id())
                .startsWith("opportunity");
    }

    @Test
    void theDragonCannotFlyAwayWhileGrabbedAndImmobilizedOrSlowedAndDazed() {
        Scene held = wyrm().play("land").command(doing("A", "g", FeatureEffects.grab(TARGET)));
        held.expectOffered("fly-away").given("g", IMMOBILIZED).expectNotOffered("fly-away");
        wyrm().given("g", SLOWED).given("g", DAZED).play("#1").expectNotOffered("fly-away");
    }

    @Test
    void oneBittenInItsOwnTurnHasTheNextToEscape() {
        wyrm().play(pass(3))
                .command(doing("g", "A", WYRM.power("bite").effect()))
                .play("end-turn")
                .expectTurn("B")
                .play(pass(5))
                .expectTakenOut("A");
    }
}
