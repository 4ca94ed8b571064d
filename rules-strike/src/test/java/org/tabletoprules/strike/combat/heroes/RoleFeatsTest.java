package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.*;
import static org.tabletoprules.strike.combat.heroes.GeneralFeatsTest.withFeat;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.ImmutableList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.testing.Scene;

class RoleFeatsTest {
    @Test
    void aBuddyThatFightsAloneHasItsBlastersAreasAndSparesItsHero() {
        scene("A . g", hero(CombatClasses.BUDDIES, BLASTER, 1, "Beam Blaster", "Beams Only"), DUMMY)
                .play("b1")
                .given("A", Statuses.STUNNED)
                .play("buddy-fights-on")
                .expectNotOffered("lone-attack-3x3")
                .play("lone-attack-beam c1 #4 damage")
                .expectHp("g", 19);
        scene("A . g", hero(CombatClasses.BUDDIES, BLASTER, 1), DUMMY)
                .play("b1")
                .given("A", Statuses.STUNNED)
                .play("buddy-fights-on lone-attack-3x3 b1 #4 damage")
                .expectHp("g", 19)
                .expectTurn("A");
    }

    @Test
    void theVoicesBeamGrantsNoOpportunityAsItsOtherAttacksGrantNone() {
        scene("A g", hero(SUMMONER, BLASTER, 7, "Beam Blaster", "Summon The Voice"), DUMMY)
                .play("summon-the-voice-beam b1 no-wider #3 damage")
                .expectHp("A", 10)
                .expectHp("g", 16);
    }

    @Test
    void aBlasterWhoseEffectMovesItStillReachesThoseItStoodBeside() {
        scene(". . A g\n. . . h", hero(SHAPECHANGER, BLASTER, 1), DUMMY)
                .play("blurred-form g #4 a1 h")
                .expectHp("h", 18);
    }

    @ParameterizedTest
    @CsvSource({"1, 16", "4, 15", "8, 14"})
    void minorStrikerAddsDamageInPlaceOfBoosts(int level, int left) {
        Scene start = scene(". A g", withRole(DEFENDER, level, "Minor Striker"), DUMMY)
                .withHp("A", 7);
        Scene hit =
                start.play("melee-basic-attack g #4 yes").expectHp("g", left).expectHp("A", 7);
        hit.play("end-turn end-turn melee-basic-attack g #4")
                .expectHp("g", left - 2)
                .expectHp("A", level < 8 ? 8 : 9);
        assertThat(start.play("quick-shift a1 end-turn end-turn").options()).doesNotContain("quick-shift");
    }

    @Test
    void minorLeaderSlidesAndHealsOnce() {
        Scene used = scene("A B . . . . g", withFeat(4, "Minor Leader"), HERO, DUMMY)
                .withHp("B", 6)
                .play("slide-an-ally e1 minor-heal B")
                .expectMap("A . . . B . g")
                .expectHp("B", 9);
        assertThat(used.play("end-turn end-turn end-turn").options()).doesNotContain("slide-an-ally", "minor-heal");
    }

    @Test
    void minorDefenderMarksOnceAndPunishesHarder() {
        Scene marked = scene("A g .", withFeat(1, "Minor Defender"), DUMMY)
                .play("mark g end-turn shift c1 yes")
                .expectHp("g", 17);
        assertThat(marked.play("end-turn").options()).doesNotContain("mark");
    }

    @Test
    void minorBlasterBurstsOnceWithoutBoosts() {
        Combatant striker = withRole(STRIKER, 1, "Minor Blaster");
        Scene burst = scene("g A h", striker, DUMMY)
                .play("melee-basic-attack-burst #4 #4")
                .expectHp("g", 18)
                .expectHp("h", 18)
                .play("end-turn end-turn end-turn");
        assertThat(burst.options()).contains("terrain").noneMatch(id -> id.endsWith("-burst"));
        burst.play("melee-basic-attack g #4").expectHp("g", 15);
        scene("A . . g . h", striker, DUMMY)
                .play("ranged-basic-attack-burst e1 #4 #4")
                .expectHp("h", 18);
    }

    @Test
    void aMinorBurstIsAroundYouOrElseGrantsOpportunities() {
        Scene start = scene("A g h", hero(NECROMANCER, STRIKER, 1, "Deadly Poison", "Minor Blaster"), DUMMY);
        start.play("deadly-poison-burst b1 yes #4 #4").expectHp("A", 8).expectHp("h", 19);
        start.play("deadly-poison-melee-burst #4")
                .expectHp("A", 10)
                .expectHp("h", 20)
                .play("end-turn end-turn #4 end-turn")
                .expectNotOffered("deadly-poison-burst", "deadly-poison-melee-burst");
    }

    @Test
    void aMinorBurstHasTheRangeThatAFormHasGained() {
        Combatant shifter = hero(SHAPECHANGER, STRIKER, 3, "One-Form Shifter", "Form of the Tortoise", "Minor Blaster");
        scene("A g . . . . h", shifter, DUMMY)
                .play("tortoises-transformation g #4 end-turn end-turn end-turn sacrifice-a-power")
                .play("tortoises-transformation g ranged-attacks #4 end-turn end-turn end-turn")
                .expectOffered("melee-basic-attack-melee-burst")
                .play("melee-basic-attack-burst f1 no #4")
                .expectHp("h", 18);
    }

    @Test
    void minorControllerSlidesAndSlowsOnce() {
        scene("A g . . .", withRole(STRIKER, 1, "Minor Controller"), DUMMY)
                .play("melee-basic-attack g #4 yes e1 sap-strength g")
                .expectHp("g", 18)
                .expect("g", Statuses.SLOWED)
                .expect("g", Statuses.WEAKENED)
                .play("end-turn end-turn ranged-basic-attack g #4")
                .expectHp("g", 15);
    }

    @Test
    void versatileMinorBorrowsOnePowerOfEachRole() {
        Scene start = scene(". A B . g", withRole(CONTROLLER, 1, "Versatile Minor"), HERO, DUMMY);
        Scene later = start.play("versatile-mark g")
                .expect("g", Statuses.MARKED)
                .play("end-turn end-turn end-turn versatile-quick-shift a1 end-turn end-turn end-turn");
        assertThat(later.options())
                .filteredOn(id -> id.startsWith("versatile"))
                .containsExactly("versatile-precision", "versatile-terrain", "versatile-slide-an-ally");
    }

    @Test
    void fastArcherShootsAgainAfterAKillWithoutBoosts() {
        Combatant archer = hero(CombatClasses.ARCHER, STRIKER, 1, "Blitzer", "Fast Archer");
        Scene start = scene("g . . . A . . . h", archer, DUMMY).withHp("g", 3);
        start.play("ranged-basic-attack g #4 ranged-basic-attack h #4").expectHp("h", 18);
        assertThat(start.play("blitz stay ranged-basic-attack g #4")
                        .expectTakenOut("g")
                        .options())
                .doesNotContain("ranged-basic-attack");
    }

    @Test
    void opportunisticMartialArtistAddsTheStanceToOpportunities() {
        Combatant artist = withClass(
                CombatClasses.MARTIAL_ARTIST,
                1,
                "Opportunistic Martial Artist",
                "Python Style",
                "Mandala Style",
                "Flickering Flame Style");
        Scene start = scene(". A g . .", artist, DUMMY);
        start.play("mandala-style end-turn move e1 yes").expectHp("g", 18).expect("g", Statuses.DISTRACTED);
        start.play("python-style end-turn move e1 yes #3").expectMap(". A g . .");
        start.play("python-style end-turn move e1 yes #4").expectMap(". A . . g");
        start.play("flickering-flame-style end-turn move e1 yes a1").expectMap("A . . . g");
    }

    @Test
    void beamBlasterHitsAllInALine() {
        Scene start = scene("A . g . . h i\n. . . j . . .", withRole(BLASTER, 1, "Beam Blaster"), DUMMY);
        start.play("ranged-basic-attack-beam c1 #4 #4")
                .expectHp("h", 18)
                .expectHp("i", 20)
                .expectTurn("A");
        start.play("ranged-basic-attack-beam b1+c1+d2 #4 #4").expectHp("j", 18).expectHp("h", 20);
        assertThatThrownBy(() -> start.play("ranged-basic-attack-beam b1+d1")).hasMessageContaining("a step farther");
    }

    @Test
    void aWidenedBeamIsTwoByFive() {
        scene("A . g . . .\n. h . . . i\n. . j . . .", withRole(BLASTER, 4, "Beam Blaster"), DUMMY)
                .play("melee-basic-attack-beam c1 south #4 #4 #4")
                .expectHp("i", 18)
                .expectHp("j", 20)
                .expectTurn("A");
    }

    @Test
    void beamsInPlaceOfBurstsCostNoFeat() {
        Scene start = scene("A . g", withRole(BLASTER, 1, "Beam Blaster", "Beams Only", "Toughness"), DUMMY);
        assertThat(start.expectHp("A", 13).options())
                .contains("ranged-basic-attack-beam")
                .doesNotContain("ranged-basic-attack-3x3");
    }

    @Test
    void boostedBlasterHasBothPowers() {
        assertThat(scene("A . g", withRole(BLASTER, 1, "Boosted Blaster"), DUMMY)
                        .options())
                .contains("precision", "terrain");
    }

    @Test
    void distantDefenderReachesFartherAndCanSlow() {
        Combatant defender = withRole(DEFENDER, 2, "Come and get it!", "Distant Defender");
        scene("A . . . . . . . g", defender, DUMMY).play("mark g").expect("g", Statuses.MARKED);
        scene("A . . . . g", defender, DUMMY).play("come-and-get-it b1 -").expectMap("A g . . . .");
        scene("A g .", defender, DUMMY)
                .play("end-turn move c1 yes yes")
                .expectHp("g", 20)
                .expect("g", Statuses.SLOWED);
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "3, 3"})
    void savageStrikerFinishesTheWeak(int level, int threshold) {
        Combatant striker = withRole(STRIKER, level, "Savage Striker");
        Scene start = scene("A g h", striker, DUMMY);
        start.withHp("g", threshold + 3).play("melee-basic-attack g #4").expectTakenOut("g");
        start.withHp("g", threshold + 4).play("melee-basic-attack g #4").expectHp("g", threshold + 1);
        scene("A g", striker, Combatant.of("Goon", CombatRank.GOON, 5))
                .play("melee-basic-attack g #4")
                .expectHp("g", 1);
    }

    @Test
    void craftyControllerForcesARerollAndSlidesOnASecondPass() {
        Scene saving = scene("A . g . .", withRole(CONTROLLER, 4, "Crafty Controller"), DUMMY)
                .play("sap-strength g end-turn end-turn #5");
        saving.play("yes #2")
                .expect("g", Statuses.WEAKENED)
                .play("end-turn end-turn #5")
                .expectTurn("A");
        saving.play("yes #4 e1").expectNo("g", Statuses.WEAKENED).expectMap("A . . . g");
    }

    @Test
    void craftyControllerSlidesOneWhoPassesWithoutRollingOnce() {
        Combatant champion = Combatant.of("Boss", CombatRank.CHAMPION, 40);
        scene("A . g . .", withRole(CONTROLLER, 4, "Crafty Controller", "Flash"), champion)
                .play("flash g yes e1")
                .expectMap("A . . . g")
                .play("end-turn end-turn sap-strength g end-turn end-turn")
                .expectNo("g", Statuses.WEAKENED)
                .expectTurn("A");
    }

    @Test
    void limberLeaderMovesWithTactics() {
        scene(". A B . . g", withRole(LEADER, 1, "Limber Leader"), HERO, DUMMY)
                .play("tactics no shift d1 shift a1 shift b1")
                .expectMap(". A . B . g");
    }

    @Test
    void wideningDoesNotLengthenABeam() {
        scene("A . . . . g h i", withRole(BLASTER, 8, "Beam Blaster"), DUMMY)
                .play("ranged-basic-attack-beam f1 east east #4")
                .expectHp("g", 18)
                .expectHp("h", 20);
    }

    @Test
    void aSaveThatOneCraftyControllerHasSpoiltIsNotRerolledAgain() {
        scene(
                        "A B g",
                        withRole(CONTROLLER, 2, "Crafty Controller", "Flash"),
                        withRole(CONTROLLER, 1, "Crafty Controller"),
                        DUMMY)
                .play("flash g #4 yes #1")
                .expect("g", Statuses.BLINDED);
    }

    @Test
    void aMinorBurstThroughASummonsIsTheOnlyOneAndHasNoBoosts() {
        scene("A . . g", hero(SUMMONER, DEFENDER, 1, "Minor Blaster"), DUMMY)
                .withHp("A", 7)
                .play("summon-fire-elemental c1 fire-elementals-arrival-burst #3 damage")
                .expectHp("A", 7)
                .play("end-turn end-turn")
                .expectNotOffered("ranged-basic-attack-burst", "flare-burst")
                .play("ranged-basic-attack g #4")
                .expectHp("A", 8);
    }

    @Test
    void anAttackThroughASummonsIsYoursForYourFeats() {
        scene("A . . g", hero(SUMMONER, CONTROLLER, 1, "Minor Striker"), DUMMY)
                .play("summon-fire-elemental c1 #3 yes damage")
                .expectHp("g", 15)
                .expectTurn("A");
        scene("A . . g h", hero(SUMMONER, STRIKER, 1, "Savage Striker"), DUMMY)
                .withHp("g", 6)
                .play("summon-fire-elemental c1 g #3 damage")
                .expectTakenOut("g");
    }

    @Test
    void aMinorBoostIsNotSpentOnAHitThatIsTurnedIntoAMiss() {
        Combatant ducker = DUMMY.with(CombatPower.interrupt("Duck", Cues.WOULD_HIT.on(Who.YOU), RewriteEffects.cancel())
                .encounter());
        scene("A g", withRole(LEADER, 1, "Minor Striker"), ducker)
                .play("melee-basic-attack g #4 yes end-turn end-turn melee-basic-attack g #6 yes")
                .expectHp("g", 14);
    }

    @Test
    void craftyControllerSlidesOneWhoHasEscapedWithNoMoreRolls() {
        scene("A g . .", withRole(CONTROLLER, 1, "Crafty Controller"), DUMMY)
                .command(CombatCommands.perform("A", "g", FeatureEffects.grab(Who.TARGET)))
                .play("end-turn escape #5 yes #5 d1")
                .expectMap("A . . g");
    }

    @Test
    void aBeamCanBeMadeWhereverABurstCan() {
        scene("A . g h", withRole(BLASTER, 1, "Beam Blaster"), DUMMY)
                .play("charge g melee-basic-attack-beam c1 #4 #4")
                .expectHp("h", 18);
        scene("A . g h", hero(ARCHER, BLASTER, 1, "Blitzer", "Beam Blaster"), DUMMY)
                .play("blitz stay")
                .expectOffered("ranged-basic-attack-beam");
        scene("A . g h", hero(SUMMONER, BLASTER, 1, "Beam Blaster", "Fey Creatures", "Summon Red Cap"), DUMMY)
                .play("summon-red-cap b1 red-caps-arrival-beam c1 #4 #4")
                .expectHp("h", 17);
    }

    @Test
    void beamsOnlyLeavesBreadAndButterNoBurst() {
        Combatant archer =
                hero(ARCHER, BLASTER, 1, "Bread and Butter", "Bread and Butter: Flare", "Beam Blaster", "Beams Only");
        assertThat(scene("A . g", archer, DUMMY).play("charge g").options())
                .containsExactlyInAnyOrder(
                        "melee-basic-attack", "melee-basic-attack-beam", "flare-as-basic", "flare-as-basic-beam");
    }

    @Test
    void fastArcherIsRefundedForABeam() {
        scene("A . g h", hero(ARCHER, BLASTER, 3, "Fast Archer", "Beam Blaster"), DUMMY)
                .withHp("g", 1)
                .play("ranged-basic-attack-beam c1 #4 #4")
                .expectOffered("flare")
                .expectNotOffered("flare-beam");
    }

    @Test
    void anOpportunisticMartialArtistOrdersTwoStances() {
        Combatant artist =
                withClass(MARTIAL_ARTIST, 9, "Opportunistic Martial Artist", "Tempest Style", "Weeping Willow Style");
        Scene struck = scene("A g . . . h\n. . . . . .", artist, DUMMY)
                .play("weeping-willow-style tempest-style end-turn move c1 yes");
        struck.play("weeping-willow-style-first e1").expectHp("h", 18);
        struck.play("tempest-style-first e1").expectHp("h", 20);
    }

    @Test
    void theFreeEscapeFromPythonIsFromThatGrabOnly() {
        Scene escaped = scene(
                        "A g B",
                        withClass(MARTIAL_ARTIST, 1, "Opportunistic Martial Artist", "Python Style"),
                        HERO,
                        DUMMY)
                .play("python-style")
                .command(CombatCommands.perform("B", "g", FeatureEffects.grab(Who.TARGET)))
                .play("end-turn end-turn ranged-basic-attack A yes #5 no #2 end-turn");
        escaped.expectNotOffered("drag").play("end-turn").expectOffered("drag");
    }

    @Test
    void aBloodCurseThatIsAMinorBurstHasNoBoosts() {
        Combatant mage = hero(
                CombatClasses.MAGICIAN,
                STRIKER,
                5,
                "Blood",
                "Blood Curse: Incantation of Vulnerability",
                "Minor Blaster");
        scene("A . . g h\nB . . . .", mage, HERO, DUMMY)
                .withHp("A", -5)
                .play("no yes d1 #4 #4")
                .expectHp("g", 15)
                .expectHp("h", 15);
    }

    @Test
    void aLimberLeaderMayMakeRoomForTheAlly() {
        scene(". A B . . g", withRole(LEADER, 1, "Limber Leader"), HERO, DUMMY)
                .play("tactics yes shift a1 shift b1")
                .expectMap("A B . . . g")
                .expectTurn("A");
    }

    @Test
    void aLimberLeaderMovesEvenIfNoAllyCan() {
        scene(". A B . . g", withRole(LEADER, 1, "Limber Leader"), HERO, DUMMY)
                .given("B", Statuses.STUNNED)
                .play("tactics no shift a1")
                .expectMap("A . B . . g");
    }

    @Test
    void aDominatorCannotSpendTheMinorFeats() {
        Scene start = scene("A B . g", withFeat(3, "Minor Striker", "Minor Blaster"), HERO, DUMMY)
                .givenBy("g", "A", Statuses.DOMINATED)
                .expectNotOffered("melee-basic-attack-burst");
        assertThat(start.play("melee-basic-attack B #4")
                        .fight()
                        .choices()
                        .get(0)
                        .seat()
                        .isGameMaster())
                .isFalse();
    }

    @Test
    void anAttackerWhomAnOpportunitySlidesOutOfReachLosesTheAttack() {
        Combatant artist = hero(MARTIAL_ARTIST, DEFENDER, 1, "Opportunistic Martial Artist", "Weeping Willow Style");
        Scene slid = scene(". . A . .\n. B g . .", artist, HERO, DUMMY)
                .play("weeping-willow-style mark g end-turn end-turn melee-basic-attack B yes");
        slid.play("e2").expectHp("B", 10).expectTurn("g");
        slid.play("b1 #4").expectHp("B", 8);
    }

    @Test
    void aZombieSavesOnceAgainstASavageStrikersBlow() {
        Scene start = scene(
                "A g h", withRole(STRIKER, 1, "Savage Striker"), DUMMY.with(MonsterTraits.ZOMBIE.feature()), DUMMY);
        start.withHp("g", 3).play("melee-basic-attack g #4 #5").expectHp("g", 1).expectTurn("A");
        start.withHp("g", 5).play("melee-basic-attack g #4 #5").expectHp("g", 1).expectTurn("A");
        start.withHp("g", 5).play("melee-basic-attack g #4 #3").expectTakenOut("g");
    }

    @Test
    void theStakeIsRuledOnOnceForASavageStrikersBlow() {
        scene("A . g", withRole(STRIKER, 1, "Savage Striker"), UnfairEnemies.vampire(1, 4))
                .withHp("g", 2)
                .play("ranged-basic-attack g #4,4 no")
                .expectHp("g", 1)
                .expectTurn("A");
    }

    @Test
    void aSavedShiftOfAnAllyWithNoRoomReplaysAsAPass() {
        Fight start = scene(". A B g . .", withRole(LEADER, 1, "Limber Leader"), HERO, DUMMY)
                .fight();
        Answer tactics = start.choices().get(0).answer("tactics");
        Fight asked = start.after(tactics);
        Choice ally = asked.after(asked.choices().get(0).answer("no")).choices().get(0);
        SavedGame<Fight> old = new SavedGame.Builder<Fight>()
                .checkpoint(start)
                .addInputs(tactics, new Answer(ally.seat(), ally.id(), ImmutableList.of("shift")))
                .build();

        assertThat(old.resume().dropped()).isEmpty();
        assertThat(old.resume().playthrough().game().choices().get(0).id())
                .isEqualTo("granted:" + start.creature("A").id());
    }
}
