package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BUDDIES;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.DUELIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.CONTROLLER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** A dominator chooses and targets its victim's one action, and nothing else. */
class DominatedTest {
    private static Scene asksGameMaster(Scene scene) {
        assertThat(scene.fight().choices().get(0).seat().isGameMaster())
                .as("%s", scene)
                .isTrue();
        return scene;
    }

    private static Scene asksPlayer(Scene scene) {
        assertThat(scene.fight().choices().get(0).seat().isGameMaster())
                .as("%s", scene)
                .isFalse();
        return scene;
    }

    private static Scene dominatedSummoner() {
        return scene("A B . . . g", withClass(SUMMONER, 1, "Summon Fire Elemental"), HERO, DUMMY)
                .play("summon-fire-elemental c1 end-turn end-turn")
                .givenBy("g", "A", DOMINATED)
                .play("end-turn pass");
    }

    @Test
    void theDominatorAimsAnAttackThroughASummons() {
        asksGameMaster(dominatedSummoner().play("flare")).play("B #4,4").expectHp("B", 10 - 2 - 1);
    }

    @Test
    void theDominatorMovesCommandedSummons() {
        asksGameMaster(
                asksGameMaster(dominatedSummoner().play("command-summons")).play("move"));
    }

    @Test
    void aBuddyMovesForItsPlayerAndAttacksForTheDominator() {
        Scene moving = scene("A . B . g", withClass(BUDDIES, 1, "Command Buddy"), HERO, DUMMY)
                .play("b1 end-turn end-turn")
                .givenBy("g", "A", DOMINATED)
                .play("end-turn");
        asksGameMaster(asksPlayer(moving).play("pass command-buddy B #4")).expectOffered("pushy");
    }

    @Test
    void feeglesStayUnderfoot() {
        Scene called = scene("A . g", withClass(SUMMONER, 1, "Fey Creatures", "Summon Feegles"), DUMMY)
                .play("summon-feegles b1 #2")
                .givenBy("g", "A", DOMINATED);
        assertThat(asksPlayer(called).options()).contains("dummy");
    }

    @Test
    void aDuelistFollowsAtWill() {
        asksPlayer(scene("A g . . .", withClass(DUELIST, 7, "Where You Go, I Follow"), DUMMY)
                        .play("where-you-go-i-follow g #4 end-turn")
                        .givenBy("g", "A", DOMINATED)
                        .play("move e1"))
                .play("d1")
                .expectMap(". . . A g");
    }

    @Test
    void aWarlordKeepsTheSupportTokens() {
        asksPlayer(scene("A . g", withClass(WARLORD, 5, "Rousing"), DUMMY)
                        .givenBy("g", "A", DOMINATED)
                        .play("end-turn"))
                .expectOffered("yes", "no");
    }

    @Test
    void missTokensAreTheHerosToSpend() {
        asksPlayer(scene("A B g", HERO, HERO, DUMMY)
                        .play("ranged-basic-attack g #2 end-turn end-turn")
                        .givenBy("g", "A", DOMINATED)
                        .play("end-turn melee-basic-attack B #2,2"))
                .expectOffered("0", "1");
    }

    @Test
    void theControlBoostIsPartOfTheAction() {
        asksGameMaster(scene("A B g", withRole(CONTROLLER, 1), HERO, DUMMY)
                        .givenBy("g", "A", DOMINATED)
                        .play("melee-basic-attack B #4,4"))
                .expectOffered("slide");
    }

    @Test
    void aChanceToRecoverIsTheAllysToTake() {
        Scene offered = scene("A B g", withClass(WARLORD, 3, "Chance to Recover"), HERO, DUMMY)
                .command(CombatCommands.perform(
                        "g", "B", FeatureEffects.give(Who.TARGET, DOMINATED, Lasting.saveEnds())))
                .play("chance-to-recover");
        asksPlayer(offered).play("yes #4").expectNo("B", DOMINATED);
    }

    @Test
    void aDominatedPackmastersStoogesArePlacedByTheGameMaster() {
        asksGameMaster(scene("A . g . .", HERO, SampleMonsters.PACKMASTER.at(2))
                        .givenBy("A", "g", DOMINATED)
                        .play("end-turn"))
                .expectOffered("e1");
    }

    @Test
    void friendsWithBenefitsGoesByTheBlastersFriends() {
        scene("A . B g", withRole(BLASTER, 10, "The Friend Zone", "The Friends With Benefits Zone"), HERO, DUMMY)
                .givenBy("A", "g", DOMINATED)
                .play("the-friends-with-benefits-zone d1 end-turn melee-basic-attack g #4")
                .expectHp("g", 20 - 3 - 1);
    }

    @Test
    void theDomeStopsADominatedAllysEffect() {
        CombatPower hex = CombatPower.attack("Hex", Targeting.ranged(5), 2)
                .withEffect(FeatureEffects.give(Who.TARGET, Statuses.SLOWED, Lasting.encounter()));
        scene("A . B . g", withClass(MAGICIAN, 5, "Star", "The Dome of Many Colors"), HERO.with(hex), DUMMY)
                .givenBy("g", "B", DOMINATED)
                .play("the-dome-of-many-colors g #4 end-turn hex A #4")
                .expectHp("A", 10)
                .expectNo("A", Statuses.SLOWED);
    }
}
