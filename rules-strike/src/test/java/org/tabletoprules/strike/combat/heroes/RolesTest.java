package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.testing.Scene;

class RolesTest {
    private static final String SWING = "melee-basic-attack g ";

    @Test
    void blaster() {
        Combatant blaster = withRole(BLASTER, 2);
        scene("A . g h", blaster, DUMMY)
                .play("ranged-basic-attack g #4 h")
                .expectHp("g", 18)
                .expectHp("h", 18);
        scene("A . g h", blaster, DUMMY)
                .play("ranged-basic-attack-3x3 c1 #4 #6")
                .expectHp("g", 18)
                .expectHp("h", 16);
        scene("A . g . h", blaster, DUMMY)
                .play("precision ranged-basic-attack-3x3 c1 h #4 #4")
                .expectHp("h", 18);
        scene("A . g h", blaster, DUMMY)
                .play("ranged-basic-attack g #2 yes")
                .expectHp("h", 18)
                .expectCount("A", "action-points", 0);
        scene("A . . . g", blaster, DUMMY)
                .play("the-not-so-friendly-zone e1 end-turn")
                .expectHp("g", 19);
        scene("A . . . g", withRole(BLASTER, 4, "Terrain"), DUMMY)
                .play("terrain cover c1")
                .expectMap("A . # . g");
        scene("A . . g", withRole(BLASTER, 2, "The Friend Zone"), DUMMY)
                .play("the-friend-zone d1 ranged-basic-attack g #4")
                .expectHp("g", 17);
        scene(
                        "A . . g",
                        withRole(BLASTER, 10, "Like moving through maple syrup", "Like moving through concrete"),
                        DUMMY)
                .play("like-moving-through-concrete")
                .expect("g", Statuses.IMMOBILIZED);
    }

    @Test
    void aWallBlocksUntilItIsBroken() {
        Scene walled = scene("A . . g", withRole(BLASTER, 2, "That wasn't there before"), DUMMY)
                .play("that-wasnt-there-before c1 stop end-turn")
                .expectMap("A . + g");
        assertThat(walled.fight()
                        .outlookOf("g")
                        .whyNot("Ranged Basic Attack", "A")
                        .map(Refusal::code))
                .contains(CombatRefusals.NO_LINE);
        walled.play("melee-basic-attack wall end-turn end-turn melee-basic-attack wall")
                .expectMap("A . . g");
    }

    @Test
    void controller() {
        scene("A g", withRole(CONTROLLER, 1), DUMMY).play(SWING + "#4 slow").expect("g", Statuses.SLOWED);
        assertThat(scene("A g", withRole(CONTROLLER, 8), DUMMY)
                        .play(SWING + "#4 prone end-turn")
                        .options())
                .doesNotContain("stand");
        scene("A . . . g", withRole(CONTROLLER, 1), DUMMY)
                .play("end-turn move b1 yes")
                .expectMap("A . . . g");
        scene("A . g", withRole(CONTROLLER, 2), DUMMY).play("save-or-suck g #3").expect("g", Statuses.STUNNED);
        scene("A . g", withRole(CONTROLLER, 10), DUMMY).play("save-or-die g #3").expectTakenOut("g");
        scene("A g", withRole(CONTROLLER, 2, "Stand still"), DUMMY)
                .play("stand-still g " + SWING + "#4 neither")
                .expectHp("g", 17)
                .expect("g", Statuses.IMMOBILIZED);
        scene("A g . .", withRole(CONTROLLER, 2, "Battlefield repositioning"), DUMMY)
                .play("battlefield-repositioning d1")
                .expectMap("A . . g");
    }

    @Test
    void defender() {
        Scene marked =
                scene("A g B\n. . .\n. . .", withRole(DEFENDER, 1), HERO, DUMMY).play("mark g end-turn end-turn");
        marked.play("melee-basic-attack B yes #4").expectHp("g", 17);
        marked.play("shift b2 yes").expectHp("g", 17);
        marked.play("melee-basic-attack A #4 no").expectHp("A", 8);
        marked.play("melee-basic-attack A #6 no").expectHp("A", 7);
        marked.play("melee-basic-attack A #6 yes").expectHp("A", 10);
        scene("A g", withRole(DEFENDER, 1), DUMMY)
                .withHp("A", 7)
                .play(SWING + "#3")
                .expectHp("A", 8);
        scene("A g . .", withRole(DEFENDER, 2), DUMMY)
                .play("end-turn move d1 yes yes")
                .expectMap("A g . .")
                .expectHp("g", 17);
        scene("A . g", withRole(DEFENDER, 2, "Come and get it!"), DUMMY)
                .play("come-and-get-it b1 g")
                .expectMap("A g .")
                .expect("g", Statuses.MARKED);
        scene(". A . .\n. . . g", withRole(DEFENDER, 4), DUMMY)
                .play("end-turn move c2+b2+a2")
                .expectMap(". A . .\n. . g .");
        scene("A g B", withRole(DEFENDER, 2, "You're mine!"), HERO, DUMMY)
                .play("youre-mine g end-turn end-turn melee-basic-attack B #6,2")
                .expectHp("B", 10);
        scene("A B g", withRole(DEFENDER, 2, "I'll Cover You!"), HERO, DUMMY)
                .play("ill-cover-you end-turn end-turn melee-basic-attack B #6,2")
                .expectHp("B", 10);
    }

    @Test
    void leader() {
        Scene start = scene("A B g\n. . .", withRole(LEADER, 2), HERO, DUMMY);
        start.withHp("B", -2).play("heal B stand").expectHp("B", 5).expectNo("B", Statuses.PRONE);
        start.play("tactics shift b2").expectMap("A . g\n. B .");
        start.play("hit-him melee-basic-attack g #2 yes #6").expectHp("g", 16);
        scene("A B g", withRole(LEADER, 6), HERO, DUMMY)
                .play("end-turn " + SWING + "#1 yes")
                .expectHp("g", 16)
                .expectCount("B", "strikes", 0);
        scene("A B . . g", withRole(LEADER, 2, "Mass Heal"), HERO, DUMMY)
                .withHp("A", 7)
                .withHp("B", 9)
                .play("mass-heal a1")
                .expectHp("A", 9)
                .expectHp("B", 10);
        scene("A g", withRole(LEADER, 2, "Keep walking!"), DUMMY)
                .command(CombatCommands.give("A", Statuses.SLOWED, Lasting.saveEnds()))
                .play("end-turn #1 yes #4")
                .expectNo("A", Statuses.SLOWED);
        scene("A g", withRole(LEADER, 2, "Walk it off!"), DUMMY)
                .given("A", Statuses.SLOWED)
                .play("walk-it-off #4")
                .expectNo("A", Statuses.SLOWED);
        scene("A g", withRole(LEADER, 2, "Walk it off!"), DUMMY)
                .given("A", Statuses.DEAFENED)
                .play("walk-it-off #4")
                .expectNo("A", Statuses.DEAFENED);
        scene("A g", withRole(LEADER, 2, "Reveal Weakness"), DUMMY)
                .play("reveal-weakness g " + SWING + "#1,4")
                .expectHp("g", 18);
    }

    @Test
    void striker() {
        Scene start = scene("A g", withRole(STRIKER, 2), DUMMY);
        start.play(SWING + "#2").expectHp("g", 19).expectCount("A", "miss-tokens", 1);
        start.play(SWING + "#6").expectHp("g", 14);
        start.play("lightning-strikes " + SWING + "#4").expectHp("g", 18);
        start.play("end-turn melee-basic-attack A #4 yes melee-basic-attack #4")
                .expectHp("A", 8)
                .expectHp("g", 17);
        scene("A g", withRole(STRIKER, 8), DUMMY)
                .play("end-turn melee-basic-attack A #4 yes melee-basic-attack #6")
                .expectHp("A", 10)
                .expectHp("g", 10);
        scene("A g", withRole(STRIKER, 4, "Wind up strike"), DUMMY)
                .play("wind-up-strike " + SWING + "#4")
                .expectHp("g", 20 - 2 - 2 - 5);
        scene(". A g", withRole(STRIKER, 2, "Strike and dodge"), DUMMY)
                .play("strike-and-dodge a1")
                .expectHp("g", 18)
                .expectMap("A . g");
        scene("A g", withRole(STRIKER, 2, "Momentary Weakness"), DUMMY)
                .play("momentary-weakness g " + SWING + "#1,4")
                .expectHp("g", 17);
        scene("A . = g", withRole(STRIKER, 1, "Draw a Bead"), DUMMY)
                .play("draw-a-bead ranged-basic-attack g #4")
                .expectHp("g", 17);
    }

    @Test
    void buildsAreChecked() {
        assertThatThrownBy(() -> withRole(STRIKER, 1, "Wind up strike")).hasMessageContaining("it needs level 2");
        assertThatThrownBy(() -> withRole(STRIKER, 2, "Wind up strike", "Lightning strikes"))
                .hasMessageContaining("cannot also have");
        assertThatThrownBy(() -> withRole(STRIKER, 11)).hasMessage("a level is from 1 to 10, got 11");
    }

    @Test
    void aMeleeBlasterMayUseItsLeftoverSquaresToReachAnotherTarget() {
        Scene hit = scene("A . g . h\n. . . . .", withRole(BLASTER, 1), DUMMY).play("move b1 melee-basic-attack g #4");
        hit.play("no").expectTurn("A").expectHp("g", 18).expectHp("h", 20);
        Scene moved =
                hit.play("yes c2+d2 yes h").expectHp("g", 18).expectHp("h", 18).expectHp("A", 8);
        assertThat(moved.fight().creature("A").movementLeft()).isEqualTo(6 - 1 - 2);
        scene("A g . h", withRole(BLASTER, 1), DUMMY)
                .play("melee-basic-attack g #4")
                .expectTurn("A");
        scene("A . . g h", withRole(BLASTER, 1), DUMMY)
                .play("move b1 ranged-basic-attack g #4 h")
                .expectHp("h", 18);
    }

    @Test
    void aMeleeBlasterFellsItsTargetBeforeItMovesOn() {
        scene("A . g . h\n. . . . .", withRole(BLASTER, 1), DUMMY)
                .withHp("g", 2)
                .play("move b1 " + SWING + "#4 yes c2+d2 h")
                .expectTakenOut("g")
                .expectHp("h", 18)
                .expectHp("A", 10);
    }

    @Test
    void aMeleeBlasterWhoFallsOnTheWayDealsNoMore() {
        scene("A . g . h\n. . . . B", withRole(BLASTER, 1), HERO, DUMMY)
                .withHp("A", 2)
                .play("move b1 " + SWING + "#4 yes c2 yes")
                .expectHp("g", 18)
                .expectHp("h", 20);
    }

    @Test
    void precisionAddsOrSparesAnyCreature() {
        scene("A . g . B", withRole(BLASTER, 1), HERO, DUMMY)
                .play("precision ranged-basic-attack-3x3 c1 B #4 #4")
                .expectHp("B", 8);
        scene("A . g h", withRole(BLASTER, 4), DUMMY)
                .play("precision spare-one ranged-basic-attack-3x3 c1 g #4")
                .expectHp("g", 20)
                .expectHp("h", 18);
    }

    @Test
    void aChargesBurstMustCatchItsTarget() {
        Scene arrived = scene("A . . g\n. . . .\n. . . .\n. h . .", withRole(BLASTER, 1), DUMMY)
                .play("charge g c2 melee-basic-attack-3x3");
        assertThatThrownBy(() -> arrived.play("b3")).hasMessageContaining("it must catch");
        arrived.play("c1 #4").expectHp("g", 18);
    }

    @Test
    void twoFriendZonesAreOneSource() {
        scene("A B . g", withRole(BLASTER, 2, "The Friend Zone"), withRole(BLASTER, 2, "The Friend Zone"), DUMMY)
                .play("the-friend-zone d1 end-turn the-friend-zone d1 ranged-basic-attack g #4")
                .expectHp("g", 17);
    }

    @Test
    void nobodySqueezesBetweenABlastersWallAndAnother() {
        scene("A . # .\n. . . g", withRole(BLASTER, 2, "That wasn't there before"), DUMMY)
                .play("that-wasnt-there-before b2 stop end-turn move")
                .expectOffered("c2")
                .expectNotOffered("b1");
    }

    @Test
    void aLeaderNeitherRerollsAgainstAWallNorHealsIt() {
        scene("A . B . g", withRole(BLASTER, 2, "That wasn't there before"), withRole(LEADER, 2, "Mass Heal"), DUMMY)
                .play("that-wasnt-there-before b1 melee-basic-attack wall end-turn mass-heal b1")
                .expectHp("wall", 1);
    }

    @Test
    void theDefenseBoostHealsBeforeTheHitIsAnswered() {
        Combatant thorny = DUMMY.with(
                CombatFeature.named("Thorns").on(Cues.DAMAGED.on(Who.YOU), HealthEffects.damage(Who.TARGET, 2)));
        scene("A g", withRole(DEFENDER, 1), thorny).play(SWING + "#4").expectHp("A", 8);
        scene("A g", withRole(DEFENDER, 1), thorny)
                .withHp("A", 1)
                .play(SWING + "#4")
                .expectHp("A", 0);
    }

    @Test
    void iDontThinkSoKeepsAFlierOnTheGround() {
        scene("A g . .", withRole(DEFENDER, 2), DUMMY.with(MonsterTraits.FLYER.feature()))
                .play("end-turn land move yes yes yes")
                .expectHp("g", 17)
                .expectNo("g", Statuses.FLYING)
                .expectTurn("g")
                .expectNotOffered("move-on");
    }

    @Test
    void iDontThinkSoTakesTheAttackThatAShiftLedTo() {
        scene("A g B\n. . .", withRole(DEFENDER, 2), HERO, SampleMonsters.STRIKER.at(2))
                .play("mark g end-turn end-turn mobile-strike-shift-first B c2 yes yes")
                .expectMap("A g B\n. . .")
                .expectTurn("g")
                .expectNotOffered("mobile-strike");
    }

    @Test
    void iDontThinkSoLeavesAnAllysAttackAlone() {
        scene("A . g B", hero(CombatClasses.ARCHER, STRIKER, 7, "Surprising Shot"), withRole(DEFENDER, 2), DUMMY)
                .play("surprising-shot g #4 yes")
                .expectTurn("A");
    }

    @Test
    void youreMineEndsThoughLichPactRaisesYou() {
        CombatFeature taunted = CombatFeature.named("You're mine!");
        scene(
                        "A . . g\nB . . .",
                        hero(CombatClasses.NECROMANCER, DEFENDER, 3, "Lich Pact", "You're mine!"),
                        HERO,
                        DUMMY)
                .play("youre-mine g")
                .withHp("A", 0)
                .expect("g", taunted)
                .withHp("A", -5)
                .play("yes")
                .expectHp("A", 4)
                .expectNo("g", taunted);
    }

    @Test
    void theIncapacitatedCannotWalkOffBeingProne() {
        scene("A B . g", withRole(LEADER, 2, "Walk it off!"), HERO, DUMMY)
                .withHp("B", 0)
                .expectNotOffered("walk-it-off");
    }

    @Test
    void aBeadNeedsAnEnemyThatYouCanAttack() {
        Combatant striker = withRole(STRIKER, 1, "Draw a Bead");
        scene("A # g", striker, DUMMY).expectNotOffered("draw-a-bead");
        scene("A . g", striker, DUMMY).given("g", Statuses.INVISIBLE).expectNotOffered("draw-a-bead");
    }

    @Test
    void aBeadDoesNotFindOneWhoLiesBehindLowCover() {
        scene("A . . = g", withRole(STRIKER, 1, "Draw a Bead"), DUMMY)
                .given("g", Statuses.PRONE)
                .play("draw-a-bead")
                .expectNotOffered("ranged-basic-attack");
    }

    @Test
    void aBeadIgnoresTheResistOfCoverFiddling() {
        scene(encounter("A . = g", withRole(STRIKER, 1, "Draw a Bead"), DUMMY)
                        .withHouseRule(CombatVariants.COVER_FIDDLING))
                .play("draw-a-bead ranged-basic-attack g #4")
                .expectHp("g", 17);
    }

    @Test
    void allInAMeleeBurstAreInRangeOfConsistentAttack() {
        scene("A g h", withRole(BLASTER, 1), DUMMY)
                .play("melee-basic-attack-3x3 b1 #2 yes #4")
                .expectHp("g", 20)
                .expectHp("h", 16);
    }

    @Test
    void tryAgainRerollsASixOnlyAgainstAFriend() {
        scene("A . g\nB . C", withRole(LEADER, 1), withRole(BLASTER, 1), HERO, DUMMY)
                .play("end-turn ranged-basic-attack-3x3 c1 #6 #6 yes #2")
                .expectHp("g", 16)
                .expectHp("C", 10);
    }

    @Test
    void strikeBackAnswersAHitFromHiding() {
        scene("A . = g", withRole(STRIKER, 1), DUMMY)
                .given("g", Statuses.HIDDEN)
                .play("end-turn ranged-basic-attack A #4,4 yes #4,4")
                .expectHp("g", 17);
    }

    @Test
    void aDominatedAllyPicksItsOwnOptionOfHeal() {
        Scene healed = scene("A B . g", withRole(LEADER, 1), HERO, DUMMY)
                .givenBy("g", "B", Statuses.DOMINATED)
                .play("heal B");
        assertThat(healed.fight().choices().get(0).seat()).isEqualTo(Seat.of("Hero 2"));
    }

    @Test
    void stickinessTakesOnlyTheSquaresOfTheActionThatItStops() {
        Scene begun =
                scene("A . . . . g\n. . . . . .", withRole(DEFENDER, 4), DUMMY).play("end-turn move e1");
        begun.play("charge A b1 #2").expectOffered("move-on");
        begun.play("move-on b1").expectNotOffered("move-on");
    }

    @Test
    void stickinessTakesTheSecondMoveOfABouncingCharge() {
        Combatant defender = withRole(DEFENDER, 4);
        String bounce = "end-turn end-turn bouncing-charge A c1 #2";
        scene("g . . A . . B\n. . . . . . .", defender, HERO, SampleMonsters.CHARGER.at(4))
                .play(bounce)
                .expectTurn("g")
                .expectMap(". . g A . . B\n. . . . . . .");
        scene("g . . A\n. . . B", defender, HERO, SampleMonsters.CHARGER.at(4))
                .play(bounce + " #2")
                .expectTurn("g");
    }

    @Test
    void stickinessTakesTheLaterShiftsOfABladeDanceButNotItsAttacks() {
        Combatant medusa = UnfairEnemies.medusa(3, 4);
        scene(". . .\ng A .", withRole(DEFENDER, 4), DUMMY.with(medusa.power("sword"), medusa.power("blade-dance")))
                .play("end-turn blade-dance #2 a1 #2 #2 #2")
                .expectTurn("g")
                .expectOffered("shift");
    }

    @Test
    void tryAgainAnswersTheRerollOfAWarlordWhoWasPlacedLater() {
        scene("A B C g", withRole(LEADER, 1), withClass(CombatClasses.WARLORD, 5, "Rousing"), HERO, DUMMY)
                .play("no end-turn end-turn no melee-basic-attack g #1 yes #2 yes #4")
                .expectHp("g", 18);
    }

    @Test
    void tryHarderDoesNotSaveATrickArrowThatRolledATwo() {
        Combatant archer = withClass(CombatClasses.ARCHER, 1, "Trick Arrow");
        Scene shot = scene("A B . g", withRole(LEADER, 6), archer, DUMMY).play("end-turn trick-arrow g #2 yes");
        String kind = shot.options().get(0);
        shot.expectCount("B", kind, 1).play(kind).expectCount("B", kind, 0);
    }

    @Test
    void freezePutsBackThoseWhoWereDragged() {
        String map = "B g . . .\nC . . . A";
        scene(map, withRole(CONTROLLER, 1), HERO, HERO, DUMMY.with(MonsterTraits.ABDUCTOR.feature()))
                .givenBy("g", "B", Statuses.GRABBED)
                .givenBy("g", "C", Statuses.GRABBED)
                .play("end-turn end-turn end-turn move c1 yes")
                .expectMap(map)
                .expect("B", Statuses.GRABBED)
                .expect("C", Statuses.GRABBED);
    }

    @Test
    void freezingAShiftLeavesTheSquaresOfAnEarlierMove() {
        scene("A . . g . . .", withRole(CONTROLLER, 1), DUMMY)
                .play("end-turn move e1 no shift f1 yes")
                .expectOffered("move-on");
    }

    @Test
    void freezeUndoesAJump() {
        scene(encounter("A . . . g", withRole(CONTROLLER, 1), DUMMY).withHouseRule(Environments.LOW_GRAVITY))
                .play("end-turn jump b1 yes")
                .expectMap("A . . . g");
    }

    @Test
    void theMultitargetBoostSparesOneWhoLiesBehindLowCover() {
        scene("A . . = h\n. . g . .", withRole(BLASTER, 1), DUMMY)
                .given("h", Statuses.PRONE)
                .play("ranged-basic-attack g #4")
                .expectTurn("A");
    }

    @Test
    void healsSavingThrowTakesARevertingAllyBackOneStage() {
        scene("A B . . g", Scene.withRole(CombatRoles.LEADER, 1), Scene.HERO, BackerMonsters.THE_WHISPERER)
                .play("end-turn end-turn reversion B #4 end-turn heal B save #4")
                .expectCount("B", "reversion", 0)
                .expectNo("B", Statuses.DISTRACTED);
    }
}
