package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.content.Shorthand.feature;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import com.google.common.collect.Lists;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.AreaEffects;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

class SpellsTest {
    private static final String LUST = "the-cant-of-inexplicable-lust";
    private static final String MBA = "melee-basic-attack";

    /** A Star Magician who knows the spell has just picked it from the menu. */
    private static Scene casting(String spell, int level, String map, Combatant... others) {
        Combatant[] all = Lists.asList(withClass(CombatClasses.MAGICIAN, level, spell), others)
                .toArray(Combatant[]::new);
        return scene(map, all).play(Catalogue.idFor(spell));
    }

    @Test
    void instantRepulsionPushesEveryoneAdjacent() {
        casting("The Instant Repulsion", 1, ". . . B A g . . .", HERO, DUMMY)
                .play("g #4 a1 i1")
                .expectMap("B . . . A . . . g")
                .expectHp("g", 18)
                .expectHp("B", 10);
    }

    @Test
    void lubricationTripsAMover() {
        Scene moving = casting("Liscato's Bountiful Lubrication", 1, "A . g . .", DUMMY)
                .play("g #4 end-turn move");
        moving.play("e1 #3").expect("g", Statuses.PRONE).expectMap("A . g . .");
        moving.play("e1 #4").expectMap("A . . . g");
    }

    @Test
    void toxicMissileCutsResistanceAndLaterLeavesAWeakness() {
        Combatant tough = DUMMY.with(Statuses.resist(1));
        casting("Margul's Toxic Missile", 1, "A . g", tough)
                .play("g #3 effect end-turn")
                .expectHp("g", 19)
                .play("end-turn #1")
                .expectNo("g", Statuses.vulnerable(1));
        casting("Margul's Toxic Missile", 5, "A . g", DUMMY)
                .play("g #4 end-turn end-turn #1")
                .expectHp("g", 16)
                .expect("g", Statuses.vulnerable(1));
    }

    @Test
    void aBlastersSprayMayBeABurstOrABeam() {
        String spray = "the-excellent-prismatic-spray";
        Combatant blaster =
                Scene.hero(CombatClasses.MAGICIAN, CombatRoles.BLASTER, 1, "Blood", "Precision", "Beam Blaster");
        Scene start = scene("A . g h i j", blaster, DUMMY);
        start.play(spray + "-3x3 d1 yes no yes")
                .expectHp("g", 18)
                .expectHp("h", 17)
                .expectHp("i", 18)
                .expectHp("j", 20);
        start.play("precision " + spray + "-3x3 d1 j no").expectHp("j", 18);
        start.play(spray + "-beam c1 no").expectHp("g", 18).expectHp("j", 18);
    }

    @Test
    void prismaticSprayNeedsNoRollAndTakesBoostsAsAFive() {
        String spray = "the-excellent-prismatic-spray g";
        scene("A . g", withClass(CombatClasses.MAGICIAN, 5), DUMMY).play(spray).expectHp("g", 17);
        scene("A . g", Scene.hero(CombatClasses.MAGICIAN, CombatRoles.STRIKER, 1), DUMMY)
                .play(spray)
                .expectHp("g", 17);
        scene("A . g h", Scene.hero(CombatClasses.MAGICIAN, CombatRoles.BLASTER, 1), DUMMY)
                .play(spray + " h")
                .expectHp("g", 18)
                .expectHp("h", 18);
    }

    @Test
    void friendshipProtectsYouAndOneOther() {
        Scene scene = casting("Word of Instant Friendship", 1, "A . g\nB . .\n. . C", HERO, HERO, DUMMY)
                .play("g #4 B end-turn end-turn end-turn ranged-basic-attack");
        assertThat(scene.options()).containsExactly(scene.fight().creature("C").id());
    }

    @Test
    void encystmentRemovesTheTargetAfterTheDamage() {
        Scene scene =
                casting("Momentary Encystment", 1, "A . g", DUMMY).play("g #4").expectHp("Dummy", 17);
        assertThat(scene.fight().creature("Dummy").presence()).isEqualTo(Presence.AWAY);
        scene.play("end-turn").expectTurn("A").play("end-turn").expectTurn("g").expectMap("A . g");
    }

    @Test
    void commandTurnsAnAtWillOnTheTargetsFriends() {
        Combatant brute = DUMMY.with(CombatPower.attack("Smash", melee(), 9).encounter());
        Scene scene = casting("Furz's Undeniable Command", 1, "A . g h", brute).play("g #4");
        assertThat(scene.options()).doesNotContain("smash");
        assertThat(scene.fight().choices().get(0).seat()).isEqualTo(Seat.of("Hero"));
        scene.play(MBA + " h #4").expectHp("h", 18).expectHp("g", 17).expectTurn("A");
    }

    @Test
    void soporificDecreeLastsUntilDamageOrAWaking() {
        Scene asleep = casting("Soporific Decree", 1, "A . g h", DUMMY)
                .play("g #4 #3")
                .expectHp("g", 17)
                .expect("g", Statuses.INCAPACITATED);
        asleep.command(CombatCommands.hurt("g", 1)).expectNo("g", Statuses.INCAPACITATED);
        asleep.play("end-turn").expectTurn("h").play("wake g").expectNo("g", Statuses.INCAPACITATED);
        casting("Soporific Decree", 1, "A . g", DUMMY).play("g #4 #4").expectNo("g", Statuses.INCAPACITATED);
    }

    @Test
    void constrictionRestrainsUntilAnEscape() {
        casting("Parvel's Total Constriction", 1, "A . g", DUMMY)
                .play("g #4 end-turn")
                .expect("g", Statuses.RESTRAINED)
                .play("escape #4")
                .expectNo("g", Statuses.RESTRAINED);
    }

    @Test
    void motesBlindForATurn() {
        casting("Radiant Motes of the Overworld", 1, "A . g", DUMMY)
                .play("g #4 end-turn")
                .expect("g", Statuses.BLINDED)
                .play("end-turn")
                .expectNo("g", Statuses.BLINDED);
    }

    @Test
    void ripeningTakesTwoOffEachAttack() {
        casting("Hura's Hasty Ripening", 1, "A . g", DUMMY)
                .play("g #4 end-turn ranged-basic-attack A #6")
                .expectHp("A", 8);
    }

    @Test
    void caltropHurtsAllAroundTheSquareLeft() {
        casting("Hozrul's Efficacious Caltrop", 1, ". . A g\n. . . h", DUMMY)
                .play("g #4 a1 end-turn shift c1")
                .expectHp("g", 13)
                .expectHp("h", 16)
                .expectHp("A", 10);
    }

    @Test
    void lustSpendsTheTargetsMove() {
        Scene scene = casting("The Cant of Inexplicable Lust", 1, "A . g . . . h", DUMMY)
                .play("g #4 h end-turn")
                .expectMap("A . . . . g h");
        assertThat(scene.fight().creature("g").actionsLeft(ActionKind.MOVE)).isZero();
    }

    @Test
    void practicalDomeTurnsAHitIntoAMiss() {
        scene("A g", withClass(CombatClasses.MAGICIAN, 1, "Practical Dome of Preservation"), DUMMY)
                .play("end-turn " + MBA + " A #6 yes")
                .expectHp("A", 10)
                .expectCount("A", "spells-cast", 1);
    }

    @Test
    void infernoBurnsEveryoneInSevenSquares() {
        casting("Mudge's Localized Inferno", 1, "A . g . . . h i", DUMMY)
                .play("d1")
                .expectHp("A", 7)
                .expectHp("g", 17)
                .expectHp("h", 17)
                .expectHp("i", 20);
    }

    @Test
    void amalgamGivesMoreLinesOnHigherRolls() {
        Scene scene = casting("Horwell's Offensive Amalgam", 1, "A . g", DUMMY);
        scene.play("g #3 effect panicked").expectHp("g", 20).expect("g", Statuses.PANICKED);
        scene.play("g #4 damage+ongoing").expectHp("g", 17).expect("g", Statuses.ongoing(2));
        scene.play("g #5 damage+ongoing+immobilized").expectHp("g", 17).expect("g", Statuses.IMMOBILIZED);
        scene.play("g #6 damage+ongoing+immobilized").expectHp("g", 14);
    }

    @Test
    void encasementRestrainsAndThenCrushes() {
        casting("The Otherworldly Encasement", 5, "A . g", DUMMY)
                .play("g #4 end-turn #1")
                .expectHp("g", 15)
                .expect("g", Statuses.PRONE)
                .expect("g", Statuses.RESTRAINED)
                .play("end-turn end-turn #1")
                .expectHp("g", 11);
    }

    @Test
    void maledictionTakesOutOrDazes() {
        Scene scene = casting("Thanatin's Malediction", 5, "A . g h", DUMMY);
        scene.play("g #4 #3").expectTakenOut("g");
        scene.play("g #4 #4").expect("g", Statuses.DAZED).expectHp("g", 15);
    }

    @Test
    void subjugationDominates() {
        casting("Fay Zu's Lesser Subjugation", 5, "A . g", DUMMY).play("g #4").expect("g", Statuses.DOMINATED);
    }

    @Test
    void domeAbsorbsSevenAndBarsEntry() {
        Combatant archer = DUMMY.with(CombatPower.attack("Bolt", ranged(10), 5).withEffect(knockProne(TARGET)));
        Scene scene = casting("The Dome of Many Colors", 5, ". A . . g\nB . . . h", HERO, archer)
                .play("g #4 end-turn end-turn");
        assertThat(scene.play("move").options()).contains("d1").doesNotContain("c1", "c2");
        scene.play("bolt A #4")
                .expectHp("A", 10)
                .expectNo("A", Statuses.PRONE)
                .play("end-turn bolt A #4")
                .expectHp("A", 7)
                .play("end-turn end-turn end-turn move c1")
                .expectTurn("g");
    }

    @Test
    void theDomeTakesTheBlastOfAnExplosiveArrow() {
        scene(
                        "A C g . . B",
                        withClass(CombatClasses.MAGICIAN, 5, "Star", "The Dome of Many Colors"),
                        withClass(CombatClasses.ARCHER, 1, "Sentinel", "Trick Arrow"),
                        HERO,
                        DUMMY)
                .play("the-dome-of-many-colors g #4 end-turn trick-arrow g #4 explosive-arrow end-turn end-turn")
                .expectHp("g", 20 - 5 - 3 - 2)
                .expectHp("C", 10)
                .expectCount("A", "dome-hit-points", 7 - 2);
    }

    @Test
    void aZoneFromOutsideStopsAtTheDome() {
        CombatEffect fire = AreaEffects.zone(
                AreaShape.square(5), TARGET, Who.EVERYONE, Hazards.damaging("Fire", 1), Lasting.encounter());
        Combatant burner = DUMMY.with(CombatPower.attack("Burn", ranged(10), 2).withEffect(fire));
        casting("The Dome of Many Colors", 5, "A . g . .\n. . . . h", burner)
                .play("g #3 effect end-turn burn A #4 end-turn end-turn end-turn")
                .expectHp("A", 10)
                .expectHp("g", 19);
    }

    @Test
    void onlyAGrenadeFromInsideCoversTheDome() {
        Combatant magician = withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors");
        Combatant bomber = withClass(CombatClasses.BOMBARDIER, 1);
        String script = "the-dome-of-many-colors h no #4 end-turn grenade-kaboom g 0 ";
        scene("A . . B . h\ng . . . . .", magician, bomber, DUMMY)
                .play(script + "#3 effect square-3 a1 end-turn end-turn")
                .expectHp("g", 20);
        scene("A B . . . h\ng . . . . .", magician, bomber, DUMMY)
                .play(script + "no #3 effect square-3 a1 end-turn end-turn")
                .expectHp("g", 19);
    }

    @Test
    void aFriendlyBombStillCoversTheDome() {
        scene(
                        "A . . B . h\ng . . . . .",
                        withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors"),
                        withClass(CombatClasses.BOMBARDIER, 3, "Healing Bomb"),
                        DUMMY)
                .play("the-dome-of-many-colors h no #4 end-turn grenade-healing-bomb A 0 square-3 a1")
                .expect("A", feature("Healing Bomb"));
    }

    @Test
    void theDomeLetsInHelpFromAnAllysAttack() {
        Combatant warlord = withClass(CombatClasses.WARLORD, 1, "Alley-Oop");
        casting("The Dome of Many Colors", 5, "A B . .\n. . g C", HERO, warlord, DUMMY)
                .play("g #4 end-turn end-turn alley-oop g #4 stay B #4")
                .expectHp("g", 13);
        casting("The Dome of Many Colors", 5, "A g . h B", HERO, DUMMY, SampleMonsters.LEADER.at(1))
                .play("g no #4 end-turn end-turn end-turn")
                .expectHp("g", 16)
                .play("inspiring-attack B #4")
                .expectHp("g", 18);
    }

    @Test
    void leavingTheDomeIsForGood() {
        Scene scene =
                casting("The Dome of Many Colors", 5, ". . A . . g", DUMMY).play("g #4 move a1");
        assertThat(scene.options()).contains("end-turn");
        scene.play("end-turn ranged-basic-attack A #4").expectHp("A", 8);
    }

    @Test
    void incantationGivesEveryoneAdvantage() {
        casting("Incantation of Vulnerability", 5, "A . g\n. . .\n. . B", HERO, DUMMY)
                .play("g #4 end-turn ranged-basic-attack g #1,4")
                .expectHp("g", 13);
    }

    @Test
    void slowMomentIsOneMoreTurnAmongTheStunned() {
        casting("Renalai's Slow Moment", 5, "A . g", DUMMY)
                .play("g #4")
                .expect("g", Statuses.STUNNED)
                .play("ranged-basic-attack g #4 end-turn")
                .expectHp("g", 12)
                .expectNo("g", Statuses.STUNNED)
                .expectTurn("A")
                .play("end-turn")
                .expectTurn("g");
    }

    @Test
    void aHugeMagiciansDomeHoldsAllWhoAreBesideIt() {
        scene(
                        "A . B . . g\n. . . . . .",
                        withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors", "Huge"),
                        HERO,
                        DUMMY)
                .play("the-dome-of-many-colors g #4 end-turn shift c2 end-turn ranged-basic-attack B #4")
                .expectHp("B", 10);
    }

    @Test
    void aSlowMomentInsideAnotherGivesItsTurnToo() {
        String spell = "Renalai's Slow Moment";
        scene("A . g", withClass(CombatClasses.MAGICIAN, 9, spell, "Reserve: " + spell), DUMMY)
                .play("rally renalais-slow-moment g #4 reserve-renalais-slow-moment g #4 end-turn end-turn")
                .expectTurn("A")
                .expectNo("g", Statuses.STUNNED);
    }

    @Test
    void whatLastedForSlowMomentsAttackIsOverInTheNewTurn() {
        scene(
                        "A . g",
                        Scene.hero(
                                CombatClasses.MAGICIAN,
                                CombatRoles.DEFENDER,
                                5,
                                "Renalai's Slow Moment",
                                "Minor Striker"),
                        DUMMY)
                .withHp("A", 6)
                .play("renalais-slow-moment g #4 yes ranged-basic-attack g #4")
                .expectHp("A", 7);
    }

    private static Scene smittenTwice(Combatant victim, String map) {
        Combatant mage = withClass(CombatClasses.MAGICIAN, 1, "The Cant of Inexplicable Lust");
        return scene(map, mage, mage, victim).play(LUST + " g #4 A end-turn " + LUST + " g #4 B end-turn");
    }

    @Test
    void eachCastersLustIsObeyedWhileActionsLast() {
        Scene near = smittenTwice(DUMMY, "A . g . . B").play("no").expectMap("A . . . g B");
        near.expectOffered(MBA);
        Scene far = smittenTwice(DUMMY, "A . . . . g . . B").play("no").expectMap("A . . . . . . g B");
        far.expectNotOffered(MBA);
        smittenTwice(DUMMY.with(Statuses.DAZED), "A . . . . . . g . B").expectMap("A g . . . . . . . B");
    }

    @Test
    void lustLeavesTheRestOfTheMoveAction() {
        casting("The Cant of Inexplicable Lust", 1, "A . . g . . . .", DUMMY)
                .play("g #4 end-turn " + MBA + " A #2 move-on")
                .expectOffered("f1")
                .expectNotOffered("g1");
    }

    @Test
    void lustMovesNobodyWhoseTurnIsOverOrWhoseGoalIsAway() {
        scene("A . . g . . . . . . .", withClass(CombatClasses.MAGICIAN, 1, "The Cant of Inexplicable Lust"), DUMMY)
                .givenBy("A", "g", Statuses.PANICKED)
                .play(LUST + " g #4 end-turn #2")
                .expectMap("A . . . . . . . . g .");
        casting(
                        "The Cant of Inexplicable Lust",
                        1,
                        "A . . g . . . h\nB . . . . . . .",
                        withClass(CombatClasses.MAGICIAN, 1, "Momentary Encystment"),
                        DUMMY)
                .play("g #4 h end-turn momentary-encystment h #4 end-turn")
                .expectTurn("g");
    }

    @Test
    void friendshipProtectsYouWhenEveryoneElseIsHidden() {
        scene("A . g # h", withClass(CombatClasses.MAGICIAN, 1, "Word of Instant Friendship"), DUMMY)
                .given("h", Statuses.HIDDEN)
                .play("word-of-instant-friendship g #4 end-turn")
                .expectNotOffered("ranged-basic-attack");
    }

    @Test
    void aBefriendedBruteThrowsNobodyAtThoseItCannotAttack() {
        Combatant friend = withClass(CombatClasses.MAGICIAN, 1, "Word of Instant Friendship");
        scene("A . . B . .\n. . C . . .\n. . g . . .\n. . . . . .", friend, HERO, HERO, SampleMonsters.BRUTE.at(6))
                .play("word-of-instant-friendship g #3 effect B end-turn end-turn end-turn living-missile C #4")
                .expectNotOffered("hero", "hero-2")
                .expectOffered("end-turn");
    }

    @Test
    void anAmalgamIsOneBlowToABlastersSecondTarget() {
        String lines = " damage+ongoing+panicked";
        scene(
                        "A . g h",
                        Scene.hero(CombatClasses.MAGICIAN, CombatRoles.BLASTER, 1, "Horwell's Offensive Amalgam"),
                        DUMMY.with(Statuses.resist(1)))
                .play("horwells-offensive-amalgam g #6" + lines + " effect h" + lines)
                .expectHp("h", 20 - (6 - 1));
    }

    /** The spell has hit g, and then its Reserve has. It is g's turn. */
    private static Scene castTwice(String spell, int level, String roll, String between) {
        String cast = Catalogue.idFor(spell) + " g " + roll;
        return scene("A . g", withClass(CombatClasses.MAGICIAN, level, spell, "Reserve: " + spell), DUMMY)
                .play(cast + " end-turn " + between + " rally reserve-" + cast + " end-turn"
                        + (level < 9 ? "" : " #4"));
    }

    @Test
    void aSpellDoesNotStackWithItsReserve() {
        castTwice("Horwell's Offensive Amalgam", 1, "#3 effect ongoing", "end-turn #1")
                .expectHp("g", 20 - 2 - 2);
        castTwice("Hura's Hasty Ripening", 1, "#4", "end-turn #1")
                .play("ranged-basic-attack A #6")
                .expectHp("A", 8);
        castTwice("The Otherworldly Encasement", 9, "#4", "#4 end-turn").expectTurn("g");
    }

    @Test
    void aHugeMagicianPicksTheCaltropsSquare() {
        scene(
                        ". . A . g\n. . . . .",
                        withClass(CombatClasses.MAGICIAN, 1, "Huge", "Hozrul's Efficacious Caltrop"),
                        DUMMY)
                .play("hozruls-efficacious-caltrop g #4 d1 a1 end-turn shift d1")
                .expectHp("g", 20 - 3 - 4);
    }

    @Test
    void oneDomeIsOutsideAnother() {
        Combatant mage = withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors");
        scene("A g . . B", mage, mage, DUMMY)
                .play("the-dome-of-many-colors g no #4 end-turn the-dome-of-many-colors g #4 end-turn")
                .play("ranged-basic-attack B no #4")
                .expectHp("B", 10);
    }

    @Test
    void yourNewDomeReplacesYourOld() {
        String dome = "The Dome of Many Colors";
        scene("B A . . . . . . g", withClass(CombatClasses.MAGICIAN, 9, dome, "Reserve: " + dome), HERO, DUMMY)
                .play("the-dome-of-many-colors g #4 move e1 end-turn end-turn end-turn")
                .play("rally reserve-the-dome-of-many-colors g #4")
                .expectMap("B . . * A * . . g");
    }

    @Test
    void ignoringDifficultTerrainIsNoWayIntoTheDome() {
        casting("The Dome of Many Colors", 5, "A . . . g", DUMMY.with(MonsterTraits.UNHINDERED.feature()))
                .play("g #4 end-turn move")
                .expectOffered("c1")
                .expectNotOffered("b1");
    }

    @Test
    void nobodyTeleportsIntoTheDome() {
        CombatPower blink = CombatPower.of("Blink", ActionKind.MOVE, TravelEffects.teleport(Who.YOU, 5));
        casting("The Dome of Many Colors", 5, "A . . . g", DUMMY.with(blink))
                .play("g #4 end-turn blink")
                .expectOffered("c1")
                .expectNotOffered("b1");
    }

    @Test
    void nobodyLeavesTheDomeAndComesBackInOneMove() {
        Scene moving = casting("The Dome of Many Colors", 5, ". A . . . g\n. . . . . .", DUMMY)
                .play("g #4 move");
        assertThatThrownBy(() -> moving.play("c1+d1+c2")).hasMessageContaining("before c2");
        moving.play("c1+c2+d1").expectMap("* * * A . g\n* * * . . .");
    }

    @Test
    void theCaltropIsAHazardToYourOwnSideToo() {
        Scene laid = casting("Hozrul's Efficacious Caltrop", 1, ". A g .\n. . . .", DUMMY)
                .play("g #4 a1");
        laid.play("move d1 no").expectHp("A", 10);
        laid.command(CombatCommands.perform("g", "A", TravelEffects.slide(TARGET, 1)))
                .play("b1 yes #4")
                .expect("A", Statuses.PRONE)
                .expectHp("A", 10);
    }

    @Test
    void lubricationDoesNotStopACrawl() {
        casting("Liscato's Bountiful Lubrication", 1, "A . g . .", DUMMY)
                .play("g #4")
                .given("g", Statuses.PRONE)
                .play("end-turn move e1")
                .expectMap("A . . . g");
    }

    @Test
    void theDomeStopsEffectsThatAreNoStatuses() {
        casting("The Dome of Many Colors", 5, "A . . . g", SampleMonsters.HECKLER.at(4))
                .play("g #4 end-turn enrage A #4")
                .expectMap("A * . . g")
                .expectHp("A", 10);
    }

    @Test
    void theDomeStopsAnAllysBurstToo() {
        Combatant blaster = Scene.hero(CombatClasses.MAGICIAN, CombatRoles.BLASTER, 1);
        casting("The Dome of Many Colors", 5, "A . g . . B", blaster, DUMMY)
                .play("g #4 end-turn radiant-motes-of-the-overworld-3x3 b1 #4 #4")
                .expect("g", Statuses.BLINDED)
                .expectNo("A", Statuses.BLINDED)
                .expectHp("A", 10);
    }

    @Test
    void theDomeTakesOnlyWhatRipeningLeaves() {
        Combatant archer = DUMMY.with(CombatPower.attack("Bolt", ranged(10), 5));
        scene(
                        "A . . g",
                        withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors", "Hura's Hasty Ripening"),
                        archer)
                .play("huras-hasty-ripening g #4 end-turn end-turn #1 the-dome-of-many-colors g #4 end-turn bolt A #4")
                .expectCount("A", "dome-hit-points", 7 - (5 - 2));
    }

    @Test
    void theDomeStopsOnlyWhatComesWithAnAttack() {
        CombatEffect shove = knockProne(TARGET).then(TravelEffects.slide(TARGET, 1));
        Combatant bully = DUMMY.with(CombatFeature.named("Bully").on(Cues.HIT.by(Who.YOU), shove))
                .with(CombatPower.of("Shove", ActionKind.ROLE, ranged(5), shove));
        Scene domed = casting("The Dome of Many Colors", 5, ". A . . g", bully).play("g #4 end-turn");
        domed.play("ranged-basic-attack A #4").expectNo("A", Statuses.PRONE).expectTurn("g");
        domed.play("shove A a1").expect("A", Statuses.PRONE);
    }

    @Test
    void theDomeDoesNotCalmOneWhoWasPanicked() {
        scene("A . . g", withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors"), DUMMY)
                .givenBy("g", "A", Statuses.PANICKED)
                .play("the-dome-of-many-colors g #4 end-turn end-turn pass #1")
                .expect("A", Statuses.DOMINATED);
    }

    @Test
    void slowMomentsTurnHasTheBoostsThatItsGrantedAttackLacked() {
        scene(
                        "A . g",
                        Scene.hero(
                                CombatClasses.MAGICIAN,
                                CombatRoles.STRIKER,
                                5,
                                "Renalai's Slow Moment",
                                "Lightning strikes"),
                        DUMMY)
                .play("lightning-strikes renalais-slow-moment g #4 ranged-basic-attack g #4")
                .expectHp("g", 20 - 5 - (3 + 2));
    }

    @Test
    void slowMomentLeavesYouADelayedTurn() {
        scene(
                        "A B . g",
                        withClass(CombatClasses.MAGICIAN, 5, "Renalai's Slow Moment"),
                        Scene.withRole(CombatRoles.LEADER, 2, "Hit him!"),
                        DUMMY)
                .play("delay hit-him renalais-slow-moment g #4 no end-turn end-turn yes")
                .expectTurn("A");
    }

    @Test
    void slowMomentStartsNoTurnOnceTheFightIsWon() {
        casting("Renalai's Slow Moment", 5, "A . g", DUMMY.withHitPoints(5))
                .given("A", Statuses.ongoing(2))
                .play("g #4")
                .expectHp("A", 10);
    }

    @Test
    void twoCaltropsBothGoOffInOneMove() {
        String spell = "Hozrul's Efficacious Caltrop";
        String cast = Catalogue.idFor(spell) + " g #4 ";
        scene(". . . A g\n. . . . .", withClass(CombatClasses.MAGICIAN, 1, spell, "Reserve: " + spell), DUMMY)
                .play(cast + "d2 end-turn end-turn rally reserve-" + cast + "b2 end-turn move d1+d2")
                .expectHp("g", 20 - 3 - 3 - 4 - 4);
    }

    @Test
    void oneWhoCannotAttackInMeleeCanStillWakeASleeper() {
        casting("Soporific Decree", 1, "A . g h", DUMMY, DUMMY.with(MonsterTraits.RANGED_ONLY.feature()))
                .play("g #4 #1 end-turn wake g")
                .expectNo("g", Statuses.INCAPACITATED);
    }

    @Test
    void theDomeDoesNotGoWithOneWhoIsTakenOutside() {
        Combatant duelist = withClass(CombatClasses.DUELIST, 7, "Let's Take This Outside");
        casting("The Dome of Many Colors", 5, "A B g", duelist, DUMMY)
                .play("g #4 end-turn lets-take-this-outside g #4 end-turn " + MBA + " B #4")
                .expectHp("B", 8);
    }

    @Test
    void lustDrawsNobodyToAnotherRoom() {
        Combatant duelist = withClass(CombatClasses.DUELIST, 7, "Let's Take This Outside");
        Scene scene = casting("The Cant of Inexplicable Lust", 1, "A . B g", duelist, DUMMY)
                .play("g #4 A end-turn lets-take-this-outside g #4 end-turn")
                .expectTurn("g");
        assertThat(scene.fight().creature("g").actionsLeft(ActionKind.MOVE)).isOne();
    }

    @Test
    void ripeningTakesTwoOffAnAttackThatHurtsTwice() {
        CombatEffect blow = HealthEffects.damage(TARGET, 3);
        Combatant mauler = DUMMY.with(CombatPower.of("Maul", ActionKind.ATTACK, ranged(5), blow.then(blow)));
        casting("Hura's Hasty Ripening", 1, "A . g", mauler)
                .play("g #4 end-turn maul A")
                .expectHp("A", 10 - (3 + 3 - 2));
    }

    @Test
    void aFlierCanWakeASleeperAndGrantsNoOpportunity() {
        casting("Soporific Decree", 1, "A h g", DUMMY, DUMMY.with(MonsterTraits.FLYER.feature()))
                .play("g no #4,4 #1 end-turn wake g")
                .expectTurn("h")
                .expectNo("g", Statuses.INCAPACITATED);
    }

    /** A Blaster's burst has missed g and hit the Buddy on e1, whose hero's turn it is. */
    private static Scene catchingABuddy(String spell, String picks) {
        return scene(
                        "A . . g . . . .\n. . . . . B . .",
                        Scene.hero(CombatClasses.MAGICIAN, CombatRoles.BLASTER, 1, spell),
                        withClass(CombatClasses.BUDDIES, 1),
                        DUMMY.with(Statuses.DAZED))
                .play("e1 " + Catalogue.idFor(spell) + "-3x3 d1 #2 #4 " + picks + " end-turn");
    }

    @Test
    void lubricationTripsABuddy() {
        catchingABuddy("Liscato's Bountiful Lubrication", "")
                .play("move-buddy move h1 #3")
                .expect("Buddy", Statuses.PRONE);
    }

    @Test
    void lustSpendsABuddysMove() {
        catchingABuddy("The Cant of Inexplicable Lust", "A")
                .play("b1")
                .expectTurn("B")
                .expectNotOffered("move-buddy");
        catchingABuddy("The Cant of Inexplicable Lust", "B").expectOffered("move-buddy");
    }

    @Test
    void lustsMoveIsAnActionForAZoneThatPunishesThem() {
        CombatFeature hot =
                CombatFeature.named("Hot").on(Cues.POWER_RESOLVED.by(Who.YOU), HealthEffects.damage(Who.YOU, 3));
        Combatant mage = withClass(CombatClasses.MAGICIAN, 1, "The Cant of Inexplicable Lust");
        scene(Scene.encounter("A ^ . . g", mage, DUMMY).withZone('^', hot))
                .play(LUST + " g #4 end-turn")
                .expectHp("g", 20 - 3 - 3);
    }

    @Test
    void aWeakenedMagiciansInfernoIsHalvedForAllInIt() {
        scene("A . g", withClass(CombatClasses.MAGICIAN, 1, "Mudge's Localized Inferno"), DUMMY)
                .given("A", Statuses.WEAKENED)
                .play("mudges-localized-inferno c1")
                .expectHp("g", 19)
                .expectHp("A", 9);
    }

    @Test
    void aLairsNextGroupWaitsForAnEncystedMonster() {
        Combatant mage = withClass(CombatClasses.MAGICIAN, 1, "Momentary Encystment");
        scene(Scene.encounter("A . g . 2", mage, DUMMY).withGroup(2, '2', DUMMY))
                .withHp("A", 6)
                .play("momentary-encystment g #4 end-turn")
                .expectHp("A", 6)
                .expectMap("A . . . .");
    }
}
