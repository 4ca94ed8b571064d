package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.toolbox.DelveAssault;

class MagicianTest {
    private static final String MOTES = "radiant-motes-of-the-overworld";
    private static final String PARVEL = "parvels-total-constriction";
    private static final String DECREE = "soporific-decree";
    private static final String THANATIN = "thanatins-malediction";
    private static final String DOME = "the-dome-of-many-colors";
    private static final String SHOT = "ranged-basic-attack";
    /** Of the seven that the default Chaos Adept does not know, all but the first, Furz's Command. */
    private static final String SIX = "huras-hasty-ripening+momentary-encystment+word-of-instant-friendship"
            + "+the-cant-of-inexplicable-lust+hozruls-efficacious-caltrop+horwells-offensive-amalgam";

    private static Combatant magician(int level, String... picks) {
        return withClass(CombatClasses.MAGICIAN, level, picks);
    }

    private static Playthrough<Fight> started(Combatant hero) {
        return Playthrough.of(Scene.encounter("A . g", hero, DUMMY).start());
    }

    private static Combatant afterWinning(Scene scene) {
        return scene.command(CombatCommands.setHitPoints("g", 0))
                .fight()
                .aftermath()
                .orElseThrow()
                .hero("Hero");
    }

    @ParameterizedTest
    @CsvSource({
        "Star, 1, 3, 0", "Star, 3, 6, 0", "Star, 5, 6, 1", "Star, 7, 7, 2", "Star, 9, 7, 3",
        "Chaos, 1, 3, 0", "Chaos, 3, 6, 0", "Chaos, 5, 6, 1", "Chaos, 7, 6, 2", "Chaos, 9, 6, 3",
        "Blood, 1, 1, 0", "Blood, 3, 2, 0", "Blood, 5, 2, 1", "Blood, 7, 2, 2", "Blood, 9, 2, 2"
    })
    void eachSourceLearnsWhatTheBookSays(String source, int level, int encounter, int major) {
        List<CombatPower> known = magician(level, source).powers().stream()
                .filter(power -> power.isTagged("spell") && power.uses() > 0 && !power.isTagged("reserve-spell"))
                .toList();
        assertThat(known).hasSize(encounter + major);
        assertThat(known).filteredOn(power -> power.isTagged("major-spell")).hasSize(major);
    }

    @Test
    void aStarSpellRestsForTwoFights() {
        Combatant hero = afterWinning(scene("A . g", magician(1), DUMMY).play(MOTES + " g #2"));
        for (int fight = 0; fight < 2; fight++) {
            Scene scene = scene("A . g", hero, DUMMY);
            assertThat(scene.options()).contains(PARVEL).doesNotContain(MOTES);
            hero = afterWinning(scene);
        }
        assertThat(scene("A . g", hero, DUMMY).options()).contains(MOTES);
    }

    @Test
    void starMagiciansCastTwoSpellsAFightAndLaterThree() {
        String two = MOTES + " g #4 end-turn end-turn " + PARVEL + " g #4 end-turn end-turn";
        assertThat(scene("A . g", magician(6), DUMMY).play(two).options()).doesNotContain(DECREE, THANATIN);
        assertThat(scene("A . g", magician(7), DUMMY).play(two).options()).contains(DECREE, THANATIN);
    }

    @Test
    void rallyGivesTheReserveSpellAndNothingElse() {
        Scene scene =
                scene("A . g", magician(1, "Reserve: Soporific Decree"), DUMMY).play(MOTES + " g #4 end-turn end-turn");
        assertThat(scene.options()).doesNotContain("reserve-" + DECREE);
        assertThat(scene.withHp("A", 6).play("rally").expectHp("A", 10).options())
                .contains("reserve-" + DECREE)
                .doesNotContain(MOTES);
        assertThat(magician(9).power("reserve-" + THANATIN).damage()).hasValue(5);
    }

    @Test
    void chaosDrawsItsSpellsAndARepeatIsAFreeChoice() {
        assertThat(started(magician(1, "Chaos")).roll(4).game().choices().get(0).options())
                .extracting(ChoiceOption::id)
                .contains(PARVEL)
                .doesNotContain(MOTES, DECREE);
        assertThat(started(magician(3, "Chaos"))
                        .roll(1)
                        .roll(1)
                        .choose(DECREE)
                        .game()
                        .choices()
                        .get(0)
                        .options())
                .extracting(ChoiceOption::id)
                .contains(MOTES, DECREE)
                .doesNotContain(PARVEL);
    }

    private static Scene withWarlord(int level, String feature, Combatant mage) {
        return scene("A B . g", mage, withClass(CombatClasses.WARLORD, level, feature), DUMMY);
    }

    @ParameterizedTest
    @CsvSource({"Rousing, #1 yes #4", "Rousing, #4 no", "Incisive, 'yes #1,4'", "Incisive, no #4 no"})
    void battlecriesAnswerTheChaosDraw(String feature, String script) {
        withWarlord(5, feature, magician(1, "Chaos"))
                .play(script)
                .expectCount("B", "support-tokens", script.contains("yes") ? 0 : 1)
                .expectOffered(PARVEL)
                .expectNotOffered(MOTES);
    }

    /** Of three Major Spells, a 1 or 2 is the first. */
    @ParameterizedTest
    @CsvSource({"Rousing, #2", "Rousing, #1 yes #2", "Incisive, 'yes #1,2'"})
    void battlecriesAnswerAChaosSurge(String feature, String script) {
        withWarlord(5, feature, magician(9, "Chaos").without("flows-of-chaos"))
                .play("no " + SHOT + " g #6 " + script)
                .expectCount("B", "support-tokens", script.contains("yes") ? 0 : 1)
                .expect("g", CombatFeature.named("Laid open"));
    }

    /** Numbers the first six spells, and draws the first few. */
    private static Playthrough<Fight> chaos(int level) {
        Playthrough<Fight> play = started(magician(level, "Chaos"));
        if (level >= 5) {
            play = play.choose(play.game().choices().get(0).options().stream()
                    .limit(6)
                    .map(ChoiceOption::id)
                    .toArray(String[]::new));
        }
        for (int face = 1; face <= (level < 3 ? 1 : level < 7 ? 2 : 3); face++) {
            play = play.roll(face);
        }
        return play.choose(SHOT).choose("dummy").roll(6);
    }

    @Test
    void aChaosSurgeBorrowsFromASpellYouDoNotKnow() {
        Fight early =
                chaos(1).choose("yes").choose(SIX.split("\\+", -1)).roll(1).game();
        assertThat(early.creature("g").hitPoints()).isEqualTo(18);
        assertThat(early.creature("g").statuses()).singleElement().asString().startsWith("Ripened");
        Fight later = chaos(5).roll(1).game();
        assertThat(later.creature("g").hitPoints()).isEqualTo(14);
        assertThat(later.creature("g").statuses()).singleElement().asString().startsWith("Befriended");
        assertThat(chaos(9).roll(1).game().creature("g").statuses())
                .singleElement()
                .asString()
                .startsWith("Laid open");
    }

    @ParameterizedTest
    @CsvSource({"1, 16, 17", "5, 13, 15", "9, 11, 14"})
    void potencyTradesBloodForDamage(int level, int afterShot, int afterSpray) {
        Scene scene = scene("A . g", magician(level, "Blood").with(Statuses.resist(2)), DUMMY);
        scene.play(SHOT + " g yes #4").expectHp("A", 8).expectHp("g", afterShot);
        scene.play("the-excellent-prismatic-spray g yes").expectHp("g", afterSpray);
    }

    @Test
    void vulnerableAddsToPotencysPrice() {
        scene("A . g", magician(1, "Blood"), DUMMY)
                .given("A", Statuses.vulnerable(1))
                .play(SHOT + " g yes #4")
                .expectHp("A", 7)
                .expectHp("g", 16);
    }

    @Test
    void potencyFallsOnOneVictimOfAnArea() {
        scene("A . . . . g h", magician(1, "Blood", "Mudge's Localized Inferno"), DUMMY)
                .command(CombatCommands.hurt("A", 1))
                .play("mudges-localized-inferno f1 yes yes")
                .expectHp("g", 16)
                .expectHp("h", 17);
    }

    @Test
    void bloodSpellsWaitForDamageAndMajorSpellsForMore() {
        Scene scene = scene("A . g", magician(7, "Blood"), DUMMY);
        assertThat(scene.options()).doesNotContain(MOTES);
        Scene second = scene.play(SHOT + " g yes #3 end-turn end-turn");
        assertThat(second.options()).contains(MOTES).doesNotContain(THANATIN);
        assertThat(second.play("end-turn end-turn").options()).contains(THANATIN);
    }

    @Test
    void theBloodCurseIgnoresStatuses() {
        scene("A g B", magician(5, "Blood", "Blood Curse: Fay Zu's Lesser Subjugation"), HERO, DUMMY)
                .given("A", Statuses.BLINDED)
                .given("A", Statuses.WEAKENED)
                .withHp("A", -5)
                .play("yes g #4")
                .expectHp("g", 15)
                .expect("g", Statuses.DOMINATED);
    }

    @Test
    void aStarSpellThatReliableKeepsNeitherRestsNorCounts() {
        Scene missed = scene("A . g", magician(1, "Reliable"), DUMMY)
                .play(MOTES + " g #2 end-turn end-turn " + PARVEL + " g #2 0 end-turn end-turn");
        missed.expectOffered(DECREE);
        scene("A . g", afterWinning(missed), DUMMY).expectOffered(MOTES, PARVEL);
    }

    @Test
    void aSurgeCostsTheExtraDamageOfAReserveAmalgamToo() {
        String reserve = "Reserve: Horwell's Offensive Amalgam";
        scene("A . g", magician(1, "Chaos", reserve).without("flows-of-chaos"), DUMMY)
                .play("rally reserve-horwells-offensive-amalgam g #6 immobilized+ongoing+panicked yes " + SIX + " #1")
                .expectHp("g", 20);
    }

    @Test
    void theBloodCurseHasItsRoleBoostsButNoPotency() {
        Combatant controller = Scene.hero(
                CombatClasses.MAGICIAN,
                CombatRoles.CONTROLLER,
                5,
                "Blood",
                "Blood Curse: Incantation of Vulnerability");
        scene("A B . g .", controller, HERO, DUMMY)
                .withHp("A", -5)
                .play("yes g #4")
                .expectOffered("slide");
    }

    @Test
    void aSurgeGivesUpAllTheExtraDamageToAMob() {
        Combatant blaster = Scene.hero(CombatClasses.MAGICIAN, CombatRoles.BLASTER, 1, "Chaos");
        scene("A . . g", blaster.without("flows-of-chaos"), DUMMY.with(MonsterTraits.MOB.feature()))
                .play(SHOT + "-3x3 d1 #6 yes " + SIX + " #1")
                .expectHp("g", 20 - 2 * 2);
    }

    private static Scene joinedBy(Combatant magician) {
        return scene("A . . g", HERO.withName("Ash"), DUMMY)
                .command(CombatCommands.add(magician, CombatSide.HEROES, "b1"));
    }

    @Test
    void aFightThatYouJoinLateCountsForTheStarsAndForChaos() {
        Combatant star = afterWinning(scene("A . g", magician(1), DUMMY).play(MOTES + " g #2"));
        joinedBy(star).play("#1").expectCount("Hero", "resting-" + MOTES, 2);
        joinedBy(magician(1, "Chaos")).play("#1 #1").expectCount("Hero", "drawn-" + MOTES, 1);
    }

    @Test
    void aBlastersBloodCurseMayBeABurst() {
        Combatant blaster = Scene.hero(
                CombatClasses.MAGICIAN, CombatRoles.BLASTER, 5, "Blood", "Blood Curse: Incantation of Vulnerability");
        scene("A . . g h\nB . . . .", blaster, HERO, DUMMY)
                .withHp("A", -5)
                .play("no yes d1 #4 #4")
                .expectHp("g", 15)
                .expectHp("h", 15)
                .expectTurn("B");
    }

    @Test
    void aBeamBlastersBloodCurseMayBeABeam() {
        Combatant blaster = Scene.hero(
                CombatClasses.MAGICIAN,
                CombatRoles.BLASTER,
                5,
                "Blood",
                "Blood Curse: Incantation of Vulnerability",
                "Beam Blaster",
                "Beams Only");
        scene("A . g . . h\nB . . . . .", blaster, HERO, DUMMY)
                .withHp("A", -5)
                .play("no yes c1 no-wider #4 #4")
                .expectHp("g", 15)
                .expectHp("h", 15)
                .expectTurn("B");
    }

    @Test
    void encystmentEndsThoughYourDelayedTurnIsNeverTaken() {
        Scene delaying = scene("A . g h", magician(1, "Star", "Reserve: Momentary Encystment"), DUMMY)
                .play("rally reserve-momentary-encystment g #4 end-turn end-turn delay")
                .expectMap("A . . h");
        delaying.play("end-turn no").expectMap("A . g h").expectTurn("A");
    }

    @Test
    void slowMomentAsABloodCurseCountsNoTurnOfYours() {
        Combatant mage = magician(5, "Blood", "Momentary Encystment", "Blood Curse: Renalai's Slow Moment");
        Scene scene = scene("A . g h\nB . . .", mage, HERO, DUMMY)
                .withHp("A", 9)
                .play("momentary-encystment h no #4,4 end-turn")
                .withHp("A", -5)
                .play("yes g #4");
        assertThat(scene.fight().creature("h").presence()).isEqualTo(Presence.AWAY);
    }

    @Test
    void aBloodCurseComesFromInsideItsOwnDome() {
        scene("A g . B", magician(5, "Blood", "Blood Curse: The Dome of Many Colors"), HERO, DUMMY)
                .withHp("A", -5)
                .play("yes g #4")
                .expectHp("g", 15)
                .expectCount("A", "dome-hit-points", 7);
    }

    @Test
    void aBlowThatTheDomeTakesAllOfCallsNoDaemon() {
        Combatant summoner = withClass(CombatClasses.SUMMONER, 3, "Daemons", "Summon Daemon of Wrath");
        scene("A g . B", magician(5, "Blood", "Blood Curse: The Dome of Many Colors"), summoner, DUMMY)
                .withHp("A", -5)
                .play("yes g #3 effect " + SHOT + " g #6")
                .expectTurn("B")
                .expectCount("A", "dome-hit-points", 3)
                .play("end-turn end-turn " + SHOT + " g #6")
                .expectOffered("yes");
    }

    @Test
    void aBlowThatTheDomeTakesAllOfLeavesNoMarkOfDeath() {
        scene(
                        "A g . B",
                        magician(5, "Blood", "Blood Curse: The Dome of Many Colors"),
                        withClass(CombatClasses.NECROMANCER, 1),
                        DUMMY)
                .withHp("A", -5)
                .play("yes g #3 effect " + SHOT + " g #4")
                .expectCount("A", "dome-hit-points", 5)
                .expectNo("g", CombatFeature.named("Mark of Death"));
    }

    @Test
    void potencyIsLostWithItsAttack() {
        scene("A . g", Scene.hero(CombatClasses.MAGICIAN, CombatRoles.STRIKER, 2, "Blood", "Lightning strikes"), DUMMY)
                .withHp("A", 2)
                .play(SHOT + " g yes rally stand lightning-strikes " + SHOT + " g no #4")
                .expectHp("g", 18);
    }

    @Test
    void aPowerThiefCastsASpellWhateverItsSource() {
        Combatant thief = DUMMY.with(MonsterTraits.POWER_THIEF.feature());
        scene("A . g", magician(1, "Chaos"), thief)
                .play("#1 " + MOTES + " g #2 end-turn")
                .expectTurn("g")
                .expectOffered(MOTES);
        scene("A . g", magician(7, "Blood"), thief)
                .withHp("A", 9)
                .command(CombatCommands.count("A", "blood-spilled", 4))
                .play(THANATIN + " g no #2 end-turn")
                .expectTurn("g")
                .expectOffered(THANATIN);
        scene("A . g", magician(1), thief)
                .play("rally reserve-" + MOTES + " g #2 end-turn")
                .expectTurn("g")
                .expectOffered("reserve-" + MOTES);
    }

    @Test
    void theSectionsOfATownAssaultAreOneFightForTheStarsAndForChaos() {
        Fight star = scene("A . g", magician(1), DUMMY)
                .play(MOTES + " g #2")
                .withHp("g", 0)
                .fight();
        assertThat(secondSection(star, magician(1)).counters()).containsEntry("resting-" + MOTES, 3);

        Combatant mage = magician(1, "Chaos");
        Fight chaos = scene("A . g", mage, DUMMY).play("#1").withHp("g", 0).fight();
        assertThat(secondSection(chaos, mage).counters())
                .containsKey("drawn-" + MOTES)
                .doesNotContainKey("drawn-" + DECREE);
        assertThat(Playthrough.of(DelveAssault.nextSection(chaos, Scene.encounter("A . g", mage, DUMMY)))
                        .roll(6)
                        .game()
                        .creature("A")
                        .counters())
                .containsKey("drawn-" + MOTES)
                .doesNotContainKey("drawn-" + DECREE);
    }

    @Test
    void aBurrowerThatLubricationTripsNeverDigsIn() {
        scene(
                        "A . . g . .",
                        magician(1, "Liscato's Bountiful Lubrication"),
                        DUMMY.with(MonsterTraits.BURROWER.feature()))
                .play("liscatos-bountiful-lubrication g #4 end-turn burrow f1 #2")
                .expect("g", Statuses.PRONE)
                .expectTurn("g");
    }

    @Test
    void theDomeProtectsOneWhoIsSummonedInside() {
        Combatant summoner = withClass(CombatClasses.SUMMONER, 1).withName("Su");
        scene(". A B . . g", magician(5, "The Dome of Many Colors"), summoner, DUMMY)
                .play(DOME + " g #4 end-turn summon-fire-elemental a1 end-turn " + SHOT + " fire-elemental #4,4")
                .expectCount("A", "dome-hit-points", 5);
    }

    @Test
    void theDomeProtectsOneWhoIsRaisedInside() {
        Combatant necromancer =
                withClass(CombatClasses.NECROMANCER, 3, "Raise Ally").withName("Ne");
        scene("B A C . . g", magician(5, "The Dome of Many Colors"), necromancer, HERO.withName("Cy"), DUMMY)
                .withHp("C", -5)
                .play(DOME + " g #4 end-turn raise-ally C end-turn end-turn " + SHOT + " C #4")
                .expectHp("C", 1);
    }

    @Test
    void nobodySummonsIntoTheDomeFromOutside() {
        scene("A . g .", magician(5, "The Dome of Many Colors"), SampleMonsters.PACKMASTER.at(4))
                .play(DOME + " g #3 effect end-turn")
                .expectOffered("d1")
                .expectNotOffered("b1");
    }

    @Test
    void aBlastersExtraTargetMayBeOneWhomRepulsionPushes() {
        Combatant blaster = Scene.hero(CombatClasses.MAGICIAN, CombatRoles.BLASTER, 1, "The Instant Repulsion");
        scene(". . . h A g . . .", blaster, DUMMY)
                .play("the-instant-repulsion g #4 i1 a1 h")
                .expectMap("h . . . A . . . g")
                .expectHp("h", 18);
    }

    /** The hero once Initiative has been rolled, when no more dice are wanted. */
    private static Creature secondSection(Fight won, Combatant hero) {
        CombatEncounter next = CombatEncounter.on("A . g").withHero('A', hero).withMonster('g', DUMMY);
        Fight fight = Playthrough.of(DelveAssault.nextSection(won, next))
                .roll(6)
                .roll(1)
                .game();
        assertThat(fight.pendingRoll()).isEmpty();
        return fight.creature("A");
    }

    @Test
    void aStarSpellThatIsLostToAnOpportunityRests() {
        Combatant shover = DUMMY.with(
                CombatFeature.named("Shove").on(Cues.OPPORTUNITY_TAKEN.by(Who.YOU), RewriteEffects.cancelAction()));
        scene("A g", magician(1), shover)
                .play(MOTES + " g yes")
                .expectHp("g", 20)
                .expectCount("A", "resting-" + MOTES, 3)
                .expectCount("A", "spells-cast", 1);
    }
}
