package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BOMBARDIER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BUDDIES;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.DUELIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.NECROMANCER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where an entry of a Class meets a core rule. */
class ClassesMeetCoreRulesTest {
    private static Scene inForm(String animal, int level, String map) {
        return scene(map, withClass(SHAPECHANGER, level, "One-Form Shifter", "Form of the " + animal), DUMMY)
                .command(CombatCommands.count("A", "Form of the " + animal, 1))
                .play("become-the-" + Names.id(animal));
    }

    @Test
    void commandUndeadFindsTheBooksUndead() {
        for (Combatant undead : List.of(
                BackerMonsters.MOB_OF_SKELETONS,
                BackerMonsters.ZOHAR_THE_RED,
                UnfairEnemies.vampire(1, 4),
                DUMMY.with(MonsterTraits.ZOMBIE.feature()))) {
            scene("A . . g", withClass(NECROMANCER, 1), undead.actingOn()).expectOffered("command-undead");
        }
    }

    @Test
    void aSpecterBuysNoExtraAction() {
        scene("A g h", withClass(NECROMANCER, 1, "Gift of Undeath"), DUMMY)
                .withHp("g", 1)
                .play("melee-basic-attack g #4 end-turn")
                .expectOffered("fright")
                .expectNotOffered("extra-action");
    }

    @Test
    void aChampionRisesWithOneTurnARound() {
        Combatant boss = Combatant.of("Boss", CombatRank.CHAMPION, 2).actingOn(7, 5, 3);
        Scene risen = scene(encounter("A g . . h", withClass(NECROMANCER, 5, "Gift of Undeath"), boss, DUMMY)
                        .withInitiative("A"))
                .play("#1 melee-basic-attack g #4 end-turn");
        assertThat(risen.fight().order()).extracting(Creature::symbol).containsExactly('A', 'g', 'h');
    }

    @Test
    void theGiftOfTerrorChains() {
        scene("A g . . . . h . i", withClass(NECROMANCER, 1, "Gift of Terror"), DUMMY)
                .play("melee-basic-attack g #4 end-turn end-turn end-turn end-turn")
                .command(CombatCommands.place("A", "f1"))
                .play("melee-basic-attack h #4")
                .withHp("h", 1)
                .command(CombatCommands.hurt("g", 30))
                .play("#4")
                .expectTakenOut("h")
                .expectHp("i", 19);
    }

    @Test
    void vampirismComesBeforeTheComebackRoll() {
        scene("A g . . h\nB . . . .", withClass(NECROMANCER, 1, "Gift of Vampirism"), HERO, DUMMY)
                .withHp("g", 1)
                .play("melee-basic-attack g #4 end-turn")
                .withHp("A", -3)
                .play("end-turn end-turn")
                .expectHp("A", 1)
                .expectTurn("A");
    }

    @Test
    void rousingComesBeforeOngoingDamage() {
        scene("A B . g", withClass(WARLORD, 5, "Rousing"), HERO, DUMMY)
                .given("B", Statuses.ongoing(2))
                .play("end-turn yes")
                .expectHp("B", 10);
    }

    @Test
    void rousingTakesOneTokenATurn() {
        scene("A B . g\n. . . .", withClass(WARLORD, 9, "Rousing"), withClass(BUDDIES, 1), DUMMY)
                .play("a2 end-turn yes")
                .expectTurn("B")
                .expectCount("A", "support-tokens", 2);
    }

    @Test
    void shoveAndFollowAttacksATargetThatStaysAdjacent() {
        inForm("Bull", 3, "A g #")
                .play("shove-and-follow g melee-basic-attack #4,4")
                .expectHp("g", 18);
    }

    @Test
    void theMammothsArrivalCanBeABurst() {
        scene(
                        ". . . . .\n. A g . .\n. . . . .\n. . . . .",
                        hero(SHAPECHANGER, BLASTER, 1, "One-Form Shifter", "Form of the Mammoth"),
                        DUMMY)
                .play("mammoths-transformation d2 b2")
                .expectOffered("mammoths-arrival-3x3");
    }

    @Test
    void aDuelMovesOnFromOneWhoFled() {
        scene("A g\nh .", withClass(DUELIST, 1), DUMMY)
                .play("duel g")
                .command(CombatCommands.withdraw("g"))
                .expectOffered("change-target");
    }

    @Test
    void delayingOrRallyingIsNoActionInAZone() {
        scene("A . . g . h", withClass(ARCHER, 1, "Sentinel"), DUMMY)
                .play("area-denial g #4 end-turn delay")
                .expectHp("g", 18);
        scene("A . . g B\n. . . . .", withClass(BOMBARDIER, 1, "Hot Bomb", "Squares", "Slow Burn"), HERO, DUMMY)
                .withHp("B", 2)
                .play("grenade-hot-bomb g #4 square-3 d1 end-turn rally")
                .expectHp("B", 6);
    }

    @Test
    void anAttackOfYourOwnOutOfTurnCanBeAnOrder() {
        scene("A . . . g\nB . . . .", withClass(WARLORD, 1, "Hit This Guy"), HERO, DUMMY)
                .play("prepare attack an-enemy-attacks")
                .expectOffered("hit-this-guy");
    }

    @Test
    void oneForcedIntoAnAuraMayRollToSafety() {
        scene("A . . g", withClass(MARTIAL_ARTIST, 5, "Tempest Style"), DUMMY)
                .play("tempest-style")
                .command(CombatCommands.perform("A", "g", TravelEffects.pull(TARGET, 2)))
                .play("b1 yes #4")
                .expectMap("A . g .")
                .expectHp("g", 20);
    }

    @Test
    void aBigBuddyIsCoverToTake() {
        String map = ". . . . g . .\n" + ". . . . . . .\n".repeat(3) + ". . . A . . .\n. . . . . . .";
        scene(map, withClass(BUDDIES, 1, "Big Buddy"), DUMMY)
                .play("e5 end-turn ranged-basic-attack A #6,2")
                .expectHp("A", 8);
    }

    @Test
    void aFallenBuddyLetsGo() {
        scene("A . g\n. . .", withClass(BUDDIES, 7, "Handsy Buddy"), DUMMY)
                .play("b1 super-buddy g #4 handsy")
                .expect("g", Statuses.RESTRAINED)
                .command(CombatCommands.hurt("Buddy", 30))
                .expectNo("g", Statuses.RESTRAINED);
    }

    @Test
    void aMarkReachesOnlyAsFarAsAUsableAttack() {
        inForm("Kraken", 1, "A . . . . . . g")
                .givenBy("A", "g", Statuses.MARKED)
                .command(CombatCommands.add(HERO.renamed("Other"), CombatSide.HEROES, "g1"))
                .play("#1 end-turn melee-basic-attack other #4")
                .expectHp("g", 20);
    }

    @Test
    void theVoiceGoesWithItsSummoner() {
        scene("A . . g h\nB . . . .", withClass(SUMMONER, 7, "Summon The Voice"), HERO, DUMMY)
                .play("summon-the-voice g #2")
                .withHp("A", -5)
                .withHp("A", 5)
                .play("end-turn end-turn end-turn")
                .expectTurn("A")
                .expectNotOffered("confusion", "summon-the-voice");
    }

    @Test
    void anAngelCannotStopWhatNothingReduces() {
        scene("A B . g\n. . . .", withClass(SUMMONER, 3, "Angels", "Summon Angel of Protection"), HERO, DUMMY)
                .withHp("B", -1)
                .play("end-turn pass #1")
                .expectHp("B", -3);
    }

    @Test
    void theEncystedTakeNoTurnForDurations() {
        scene("A . . g", withClass(MAGICIAN, 1, "Star", "Momentary Encystment"), DUMMY)
                .command(CombatCommands.give("g", Statuses.WEAKENED, Lasting.endOfItsNextTurn()))
                .play("momentary-encystment g #4 end-turn end-turn")
                .expectTurn("g")
                .expect("g", Statuses.WEAKENED);
    }

    @Test
    void scorpionsPassiveDoesNotStackWithItself() {
        scene("A g . . .\n. . . . .", withClass(MARTIAL_ARTIST, 5, "Scorpion Style"), DUMMY)
                .play(
                        "scorpion-style end-turn ranged-basic-attack A yes #2 end-turn #1 change-stance tempest-style end-turn end-turn #1")
                .play("change-stance scorpion-style end-turn ranged-basic-attack A yes #2")
                .withHp("g", 20)
                .play("end-turn #1 end-turn")
                .expectHp("g", 19);
    }

    @Test
    void theVipersTwoTraitsStack() {
        inForm("Viper", 9, "A . . g\n. . . .")
                .play("end-turn move c1+b1+c2 yes end-turn #1 #1 end-turn")
                .expectHp("g", 14);
    }

    @Test
    void aimLastsThroughABurst() {
        scene("A . . g h\n. . . . .", hero(ARCHER, BLASTER, 1, "Sentinel"), DUMMY)
                .play("aim h end-turn end-turn end-turn ranged-basic-attack-3x3 d1 #2 no #2,4")
                .expectHp("h", 18);
    }

    @Test
    void aScareByTheSecondEffectWaitsForTheNextHit() {
        scene("A . g\n. . h", hero(BUDDIES, BLASTER, 1, "Scary Buddy"), DUMMY)
                .play(
                        "b1 boosted-buddy g #5 scary effect h scary end-turn end-turn end-turn ranged-basic-attack h #4 -")
                .expect("h", Statuses.PANICKED);
    }

    @Test
    void aNewcomerCanWakeASleeper() {
        scene("A . . g", withClass(MAGICIAN, 1, "Star", "Soporific Decree"), DUMMY)
                .play("soporific-decree g #4 #1")
                .command(CombatCommands.add(DUMMY.renamed("Late"), CombatSide.MONSTERS, "c1"))
                .play("#1 end-turn")
                .expectOffered("wake");
    }

    @Test
    void aChaosSurgeReplacesTheAmalgamsDamage() {
        CombatPower amalgam =
                withClass(MAGICIAN, 1, "Star", "Horwell's Offensive Amalgam").power("Horwell's Offensive Amalgam");
        scene(
                        "A . . g",
                        withClass(
                                        MAGICIAN,
                                        1,
                                        "Chaos",
                                        "Horwell's Offensive Amalgam",
                                        "Soporific Decree",
                                        "Parvel's Total Constriction")
                                .without("flows-of-chaos"),
                        DUMMY)
                .command(CombatCommands.use("A", amalgam))
                .play("g #6 immobilized+ongoing+panicked yes")
                .play(
                        "radiant-motes-of-the-overworld+furzs-undeniable-command+huras-hasty-ripening+momentary-encystment"
                                + "+word-of-instant-friendship+the-cant-of-inexplicable-lust #1")
                .expectHp("g", 20);
    }

    @Test
    void lichPactFollowsTheComebackRoll() {
        scene("A . g\nB . .", withClass(NECROMANCER, 3, "Lich Pact"), HERO, DUMMY)
                .play("end-turn")
                .withHp("A", 0)
                .play("end-turn end-turn pass #6 yes")
                .expectHp("A", 5)
                .expectNo("A", Statuses.PRONE);
    }

    @Test
    void theMarkOfDeathNeedsDamage() {
        scene("A g", withClass(NECROMANCER, 1), DUMMY)
                .given("g", Statuses.resist(5))
                .play("melee-basic-attack g #4")
                .expectNo("g", CombatFeature.named("Mark of Death"));
    }

    @Test
    void theSlowedCannotFlicker() {
        scene("A . . . . g", withClass(MARTIAL_ARTIST, 5, "Flickering Flame Style"), DUMMY)
                .play("flickering-flame-style")
                .expectOffered("flicker")
                .given("A", Statuses.SLOWED)
                .expectNotOffered("flicker");
    }

    @Test
    void anIncapacitatedSummonsDoesNothing() {
        scene("A . . g h\n. . . . .", withClass(SUMMONER, 1, "Fey Creatures", "Summon Red Cap"), DUMMY)
                .play("summon-red-cap a2")
                .given("Red Cap", Statuses.INCAPACITATED)
                .play("end-turn")
                .expectTurn("g");
    }

    @Test
    void lustLeadsAroundAWall() {
        Combatant mage = withClass(MAGICIAN, 1, "Star", "The Cant of Inexplicable Lust");
        scene("A . . .\n. . # .\n. g # B", mage, HERO, DUMMY)
                .play("the-cant-of-inexplicable-lust g #4 B end-turn end-turn no")
                .expectMap("A . . .\n. . # g\n. . # B");
    }

    @Test
    void aMammothWithNoRoomToGrowStaysWhereItIs() {
        for (String corridor : List.of("A . g", "# # # . .\nA . g . .")) {
            Scene cramped = inForm("Mammoth", 1, corridor).expectMap(corridor).expectOffered("resume-normal-form");
            assertThat(cramped.fight().creature("A").size()).isOne();
        }
    }

    @Test
    void aLargerFormWithNoRoomToGrowStaysWhereItIs() {
        scene("A g", withClass(SHAPECHANGER, 1, "One-Form Shifter", "Form of the Viper"), DUMMY)
                .command(CombatCommands.count("A", "times-transformed", 1))
                .play("vipers-transformation g larger #2")
                .expectMap("A g");
    }

    @Test
    void thePanickedTakeCoverBehindAHugeAlly() {
        Scene start = scene(
                ". . . . . . . . .\n. . . B . . . . g\n. . . . . . . . .\n. . . . . . . . .\n. . . . . . A . .",
                HERO,
                hero(ARCHER, CombatRoles.STRIKER, 1, "Huge"),
                DUMMY);
        start.givenBy("g", "A", Statuses.PANICKED)
                .play("end-turn end-turn end-turn #3")
                .expectOffered("c2")
                .expectNotOffered("f2");
        start.command(CombatCommands.place("A", "c2"))
                .command(CombatCommands.perform(
                        "g", "A", CounterEffects.count(Who.YOU, "covered", 1).onlyIf(Who.TARGET.hasCoverFrom(Who.YOU))))
                .expectCount("g", "covered", 1);
    }
}
