package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import com.google.common.collect.Lists;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

class BombardierTest {
    private static final String ROW = "A . . . g . . . .";
    private static final String FIELD = ". . . . . . . . . . . . .\n".repeat(6) + "A . . . . . g . . . . . .\n"
            + ". . . . . . . . . . . . .\n".repeat(6);

    private static Combatant bombardier(int level, String... picks) {
        return withClass(CombatClasses.BOMBARDIER, level, picks);
    }

    /** A Grenade has hit g, and its 3x3 zone is centred there. */
    private static Scene thrown(String ammo, int level) {
        return scene(ROW, bombardier(level, ammo, "Slow Burn"), DUMMY)
                .play("grenade-" + Catalogue.idFor(ammo) + " g #4 square-3 e1");
    }

    /** Friendly Ammo lies around B, whose turn it is. */
    private static Scene aided(String ammo, int level) {
        return scene("A . . B . . g", bombardier(level, ammo, "Slow Burn"), HERO, DUMMY)
                .play("grenade-" + Catalogue.idFor(ammo) + " B square-3 d1 end-turn");
    }

    private static List<Integer> zoneSizes(Scene scene) {
        return Lists.transform(
                scene.playthrough().events(FightEvents.ZoneMade.class),
                zone -> zone.squares().size());
    }

    @Test
    void kaboomHurtsOnceAndIsGoneByYourNextTurn() {
        thrown("Kaboom", 1)
                .expectHp("g", 18)
                .play("end-turn")
                .expectHp("g", 17)
                .play("end-turn end-turn")
                .expectHp("g", 17);
    }

    @Test
    void sonicPushesFromTheBombAndCostsTwoToEnter() {
        Scene scene = thrown("Sonic Bomb", 1).play("g1").expectMap("A . . * * * g . .");
        assertThat(scene.play("end-turn move").options()).contains("c1").doesNotContain("b1");
    }

    @Test
    void toxicCallsForASave() {
        thrown("Toxic Bomb", 1).play("end-turn #3").expect("g", Statuses.ongoing(2));
        thrown("Toxic Bomb", 1).play("end-turn #4").expectNo("g", Statuses.ongoing(2));
    }

    @Test
    void slimeCostsThreeASquare() {
        assertThat(thrown("Slime Bomb", 1).play("end-turn move").options())
                .contains("g1")
                .doesNotContain("h1");
    }

    @Test
    void hotBurnsThoseWhoStay() {
        Scene scene = thrown("Hot Bomb", 1).play("end-turn");
        scene.play("move h1 end-turn").expectHp("g", 18);
        scene.play("ranged-basic-attack A #2").expectHp("g", 15);
        scene.play("end-turn").expectHp("g", 15);
    }

    @Test
    void hotSparesTheThrowThatMadeTheZoneAndNoOther() {
        Combatant thrower = bombardier(1, "Hot Bomb", "Slow Burn");
        Scene scene = scene("A . g B", thrower, thrower, DUMMY)
                .play("grenade-hot-bomb g #4 square-3 d1 end-turn")
                .expectHp("B", 10);
        scene.play("grenade-hot-bomb g no #4 square-3 b1").expectHp("B", 7);
        scene("A . g", thrower, DUMMY).play("grenade-hot-bomb g #4 square-3 b1").expectHp("A", 10);
    }

    @Test
    void encounterAmmoAddsDamageAndIsSpentForEveryDelivery() {
        Scene scene =
                thrown("Sticky Bomb", 1).expectHp("g", 17).play("end-turn").expect("g", Statuses.SLOWED);
        assertThat(scene.play("end-turn #1").options())
                .contains("delayed-fuse-kaboom")
                .doesNotContain("grenade-sticky-bomb", "delayed-fuse-sticky-bomb", "bombing-run-kaboom");
    }

    @Test
    void smokeBlindsThoseInside() {
        assertThat(thrown("Smoke Bomb", 1).play("end-turn").options()).doesNotContain("ranged-basic-attack");
    }

    @Test
    void friendlyAmmoIsNotRolled() {
        assertThat(aided("Energizing Bomb", 1).fight().creature("B").actionsLeft(ActionKind.MOVE))
                .isEqualTo(2);
        assertThat(aided("Healing Bomb", 3).fight().creature("B").bufferPoints())
                .isEqualTo(2);
        Scene invigorated =
                aided("Invigorating Bomb", 7).play("ranged-basic-attack g #4").expectHp("g", 18);
        assertThat(invigorated.fight().creature("B").actionsLeft(ActionKind.ATTACK))
                .isEqualTo(1);
    }

    @Test
    void levelThreeAmmo() {
        thrown("Icky Sticky Bomb", 3).play("end-turn #3").expect("g", Statuses.IMMOBILIZED);
        thrown("Icky Sticky Bomb", 3).play("end-turn #4").expect("g", Statuses.SLOWED);
        thrown("Weakening Bomb", 3).play("end-turn").expect("g", Statuses.vulnerable(1));
        thrown("Concussive Bomb", 3).play("end-turn #3").expect("g", Statuses.DAZED);
    }

    @Test
    void levelSevenAmmo() {
        thrown("Big Kaboom", 7).expectHp("g", 15).play("end-turn").expectHp("g", 12);
        thrown("Flattening Bomb", 7).play("end-turn").expect("g", Statuses.PRONE);
        thrown("Flash Bomb", 7).play("end-turn ranged-basic-attack A #2,6").expectHp("A", 10);
    }

    @Test
    void getawayLeavesABlastBehind() {
        scene(". . . A . g", bombardier(3, "Getaway Bomb"), DUMMY)
                .play("end-turn move e1 yes")
                .expectMap("A . . . g .")
                .expectHp("g", 18)
                .expectHp("A", 10);
    }

    @ParameterizedTest
    @CsvSource({
        "1, Squares, square-3 g7, 9", "1, Rings, ring-1 f7, 8", "1, Rings, ring-2 e7, 16", "1, Crosses, cross-2 g7, 9",
        "1, Crosses, x-2 g7, 9", "1, Cones, cone-3-north g7, 9", "5, Squares, square-5 g7, 25",
                "5, Rings, ring-3 d7, 24",
        "5, Crosses, x-5 g7, 21", "5, Cones, cone-5-west g7, 25", "5, Squares, square-3 g7, 9"
    })
    void shapesHaveTheirSizes(int level, String shape, String placing, int squares) {
        assertThat(zoneSizes(scene(FIELD, bombardier(level, shape, "Slow Burn"), DUMMY)
                        .play("grenade-kaboom g #4 " + placing)))
                .containsExactly(squares);
    }

    @Test
    void aZoneMustIncludeItsTarget() {
        Scene scene = scene(ROW, bombardier(1, "Rings", "Squares", "Slow Burn"), DUMMY)
                .play("grenade-kaboom g #4");
        assertThat(scene.options()).containsExactly("square-3", "ring-1", "ring-2");
        assertThat(scene.play("ring-2").options()).containsExactly("c1", "g1");
    }

    @Test
    void blastersCombineTwoShapesButMakeOneZone() {
        Combatant blaster = Scene.hero(CombatClasses.BOMBARDIER, CombatRoles.BLASTER, 1, "Slow Burn");
        Scene scene = scene(FIELD.replace("g .", "g h"), blaster, DUMMY)
                .play("grenade-kaboom-3x3 g7 #4 square-3 g7 ring-2 #4")
                .expectHp("h", 18)
                .expectTurn("A");
        assertThat(zoneSizes(scene)).containsExactly(25);
    }

    @Test
    void aMisfireIsNoStrikeButBlowsUpInYourHands() {
        Scene scene = scene(FIELD.replace("A . . .", ". . . A"), bombardier(1, "Rings", "Cones", "Slow Burn"), DUMMY);
        Scene misfired = scene.play("grenade-kaboom g #1").expectHp("A", 8).expectCount("A", "strikes", 0);
        assertThat(zoneSizes(misfired)).containsExactly(9);
        scene.command(CombatCommands.count("A", "miss-tokens", 2))
                .play("grenade-kaboom g #1 2")
                .expectHp("A", 8)
                .expectHp("g", 18)
                .expectTurn("A");
        assertThat(zoneSizes(scene.play("ranged-basic-attack g #1").expectHp("A", 8)))
                .isEmpty();
    }

    @Test
    void lastingBlastingAddsARoundAndLaterAnyNumber() {
        Scene scene = scene(ROW, bombardier(1), DUMMY).play("grenade-kaboom g");
        assertThat(scene.options()).containsExactly("0", "1");
        scene.play("1 #3 effect square-3 e1" + " end-turn".repeat(7)).expectHp("g", 18);
        scene(ROW, bombardier(9), DUMMY)
                .play("grenade-kaboom g 3 #3 effect square-3 e1" + " end-turn".repeat(11))
                .expectHp("g", 16);
    }

    @Test
    void minesArmAtYourNextTurnAndGoOffWhenYouSay() {
        Scene armed = scene(ROW, bombardier(1, "Slow Burn"), DUMMY)
                .play("delayed-fuse-kaboom g #4 f1 i1 end-turn")
                .expectTurn("g")
                .play("end-turn");
        assertThat(armed.options()).contains("detonate");
        armed.play("end-turn yes f1 square-3 e1").expectHp("g", 17);
        armed.play("end-turn no move h1 no no yes i1 square-3 i1").expectHp("g", 17);
        Scene three = scene(ROW, bombardier(9, "Slow Burn"), DUMMY).play("delayed-fuse-kaboom g #4 f1 g1 h1");
        assertThat(zoneSizes(three.expectTurn("A"))).containsExactly(1, 1, 1);
    }

    @Test
    void aBombingRunDropsAlongTheWayAndGoesOffAtTheEndOfTheTurn() {
        Scene running =
                scene("A . . . . . g h", bombardier(1, "Bomberman"), DUMMY).play("bombing-run-kaboom g #4 d1");
        assertThat(running.options()).containsExactly("a1", "b1", "c1", "d1", "e1");
        running.play("a1 e1")
                .expectTurn("A")
                .play("end-turn square-3 a1 square-3 f1")
                .expectHp("g", 17)
                .expectTurn("g");
        Scene three = scene(ROW, bombardier(9, "Bomberman"), DUMMY).play("bombing-run-kaboom g #4 stay a1 b1 b1");
        assertThat(zoneSizes(three.expectTurn("A"))).containsExactly(1, 1, 1);
    }

    @Test
    void twoZonesOfSlimeCostNoMoreThanOne() {
        scene(ROW, bombardier(1, "Slime Bomb", "Bomberman"), DUMMY)
                .play("bombing-run-slime-bomb g #4 c1 d1 d1 end-turn square-3 e1 square-3 e1 move")
                .expectOffered("g1")
                .expectNotOffered("h1");
    }

    @Test
    void aThrowThatIsStoppedLendsItsExtraRoundToNoOther() {
        scene("A g . . h", bombardier(1), DUMMY)
                .withHp("A", 2)
                .play("grenade-kaboom h 1 yes end-turn end-turn end-turn rally stand")
                .play("grenade-kaboom h 0 no #3,3 effect square-3 e1" + " end-turn".repeat(5))
                .expectHp("h", 19);
    }

    @Test
    void aMisfiredAmmoDoesNotStackWithItself() {
        scene("A . g", bombardier(1, "Toxic Bomb", "Slow Burn"), DUMMY)
                .play("grenade-toxic-bomb g #4 square-3 c1 end-turn #1 shift b1 end-turn #1")
                .play("grenade-toxic-bomb g no #1 end-turn #1 end-turn #1 end-turn")
                .expectHp("g", 20 - 2 - 2 - 2);
    }

    @Test
    void aMineThatPushesAnAttackerOutOfReachStopsTheAttack() {
        Scene pushing = scene("A . g . .", bombardier(1, "Sonic Bomb", "Slow Burn"), DUMMY)
                .play("delayed-fuse-sonic-bomb g #4 b1 e1 end-turn shift b1 end-turn end-turn no")
                .play("melee-basic-attack A yes b1 square-3 b1");
        pushing.play("d1 no no").expectTurn("g").expectHp("A", 10);
        pushing.play("stay #4").expectHp("A", 8);
    }

    @Test
    void aMineCanGoOffBetweenAnElitesTwoTurns() {
        scene("A . . g", bombardier(1, "Slow Burn"), Combatant.of("Elite", CombatRank.ELITE, 20))
                .withHp("g", 9)
                .play("delayed-fuse-kaboom g #4 d1 b1 end-turn end-turn end-turn end-turn no")
                .play("end-turn yes d1 square-3 d1")
                .expectHp("g", 9 - 2 - 1);
    }

    @Test
    void friendlyAmmoIsRangedHoweverItIsDelivered() {
        scene("A g", bombardier(3, "Healing Bomb", "Slow Burn"), DUMMY)
                .play("delayed-fuse-healing-bomb yes")
                .expectHp("A", 8);
        scene("A g", bombardier(3, "Healing Bomb", "Slow Burn", "Melee Shooter"), DUMMY)
                .play("delayed-fuse-healing-bomb a1 a1")
                .expectTurn("A");
    }

    @Test
    void slimeIsNotDifficultTerrain() {
        scene(ROW, bombardier(1, "Slime Bomb", "Slow Burn"), DUMMY.with(MonsterTraits.UNHINDERED.feature()))
                .play("grenade-slime-bomb g #4 square-3 e1 end-turn move")
                .expectOffered("g1")
                .expectNotOffered("h1");
    }

    @Test
    void sonicPushesTheFarthestFirstSoThatNoneIsInTheWay() {
        scene("A . . . g h . . .", bombardier(5, "Sonic Bomb", "Slow Burn"), DUMMY)
                .play("grenade-sonic-bomb g #4 square-5 d1 h1 g1")
                .expectMap("A * * * * * g h .");
    }

    /** A mine lies armed on the square, and it is g's turn. */
    private static Scene mined(String ammo, int level, String square) {
        return scene(ROW + " . . .", bombardier(level, ammo, "Slow Burn", "Squares", "Crosses"), DUMMY)
                .play("delayed-fuse-" + Catalogue.idFor(ammo) + " g #4 " + square
                        + " a1 end-turn end-turn end-turn no");
    }

    @Test
    void slimeThatGoesOffUnderfootSlowsTheMoveUnderWay() {
        Scene slimed = mined("Slime Bomb", 1, "f1");
        slimed.play("move k1 yes f1 square-3 f1 no")
                .expectMap("A . . . * * g . . . . .")
                .expectTurn("g");
        slimed.play("move f1 yes f1 square-3 f1 move-on").expectOffered("g1").expectNotOffered("h1");
    }

    @Test
    void sonicPushesALargeCreatureThatStandsOverIt() {
        scene(
                        "A . . . . . .\n. . g . . . .\n. . . . . . .\n. . . . . . .",
                        withClass(CombatClasses.BOMBARDIER, 1, "Slow Burn", "Sonic Bomb", "Squares"),
                        DUMMY.with(CombatFeature.named("Large").with(CombatStats.SIZE.by(2))))
                .play("grenade-sonic-bomb g #4 square-3 d3")
                .expectOffered("e2")
                .expectNotOffered("d2");
    }

    @Test
    void aSonicBombThatGoesOffAheadCostsTwoToEnter() {
        mined("Sonic Bomb", 1, "g1").play("move k1 yes g1 square-3 g1 no").expectMap("A . . . . * * * g . . .");
    }

    @Test
    void aMineIsOfferedForAnyStepThatItsBlastCouldTouch() {
        mined("Kaboom", 1, "j1").play("move f1 yes j1 cross-2 h1").expectHp("g", 20 - 2 - 1);
        mined("Kaboom", 5, "b1")
                .play("move k1" + " no".repeat(5) + " yes b1 cross-5 g1")
                .expectTurn("g");
    }

    @Test
    void aMineIsOfferedBeforeARoleAction() {
        scene("A B . g", bombardier(1, "Hot Bomb", "Slow Burn"), HERO, DUMMY)
                .play("delayed-fuse-hot-bomb g #4 c1 d1 end-turn end-turn end-turn end-turn no")
                .play("assess yes c1 square-3 c1 #1")
                .expectHp("B", 7);
    }

    @Test
    void hotBurnsAReactionThatStaysInTheZone() {
        Combatant foe = DUMMY.with(CombatPower.reaction(
                "Sidestep",
                Cues.MISS.on(Who.YOU),
                HealthEffects.heal(Who.YOU, 1).then(TravelEffects.shift(Who.YOU, 2))));
        Scene reacting = scene("A . . . . g B", bombardier(1, "Hot Bomb", "Slow Burn"), HERO, foe)
                .play("grenade-hot-bomb g #4 square-3 f1 end-turn melee-basic-attack g #2 yes");
        reacting.play("stay").expectHp("g", 20 - 2 + 1 - 3);
        reacting.play("d1").expectHp("g", 20 - 2 + 1);
    }

    @Test
    void flatteningDoesNotStopOneWhoCrawls() {
        scene("A . . B . . g .", bombardier(7, "Flattening Bomb", "Slow Burn"), HERO, DUMMY)
                .given("B", Statuses.PRONE)
                .play("grenade-flattening-bomb g #4 square-3 f1 end-turn move f1")
                .expectMap("A . . . * B g .");
    }

    @Test
    void aSaveIsNamedForItsBomb() {
        Scene stuck = scene("A . . . g h .", bombardier(3, "Icky Sticky Bomb", "Slow Burn"), DUMMY)
                .play("grenade-icky-sticky-bomb g #4 square-3 e1 end-turn #4 end-turn #1 #1");
        assertThat(stuck.playthrough().narration()).contains("Dummy 2 fails to save against Icky Sticky Bomb");
    }

    private static Combatant shovingOn(CombatCue cue) {
        return DUMMY.with(CombatPower.reaction("Shove", cue, TravelEffects.slide(Who.TARGET, 3)));
    }

    @Test
    void aMisfireComesBeforeAMissTrigger() {
        scene(". . . A . g", bombardier(1, "Slow Burn"), shovingOn(Cues.MISS.on(Who.YOU)))
                .play("grenade-kaboom g #1 yes a1")
                .expectMap("A . * * * g");
    }

    @Test
    void aHotMisfireThatTokensMakeAHitDoesNotBurnTheThrow() {
        scene(ROW, bombardier(1, "Bomberman", "Hot Bomb"), DUMMY)
                .command(CombatCommands.count("A", "miss-tokens", 1))
                .play("bombing-run-hot-bomb g #1 1 damage")
                .expectHp("A", 8);
    }

    @Test
    void aSonicBombPushesNobodyInADuelistsRoom() {
        scene(
                        "A g . . . . h\nB . . . . . .",
                        withClass(CombatClasses.DUELIST, 7, "Let's Take This Outside"),
                        withClass(CombatClasses.BOMBARDIER, 5, "Sonic Bomb", "Crosses", "Squares"),
                        DUMMY)
                .play("lets-take-this-outside g #4 move e4 yes end-turn grenade-sonic-bomb h 0 #4 cross-5 e1")
                .expectTurn("B");
    }

    @Test
    void oneTakenOutInMidRunHasDroppedItsBombs() {
        Combatant brutal = DUMMY.with(CombatFeature.named("Brutal").with(CombatStats.OPPORTUNITY_DAMAGE.by(4)));
        scene("A . . . g . .\nB . . . . . .", bombardier(1, "Bomberman"), HERO, brutal)
                .withHp("A", 1)
                .play("bombing-run-kaboom g #4 b1+c1+d1+e2+f2+g2 yes")
                .expectTakenOut("A")
                .expectNotOffered("f2")
                .play("d1 a1 square-3 d1 square-3 a1")
                .expectHp("B", 9);
    }

    @Test
    void aBombingRunThatEndsBadlyHasStillPassedItsSquares() {
        scene("A . . g . .\n. . . . . .", bombardier(1, "Bomberman"), DUMMY)
                .withHp("A", 2)
                .play("bombing-run-kaboom g #4 f1 yes")
                .expectOffered("a1", "d1")
                .expectNotOffered("e1");
        scene("A . . . . g\n. . . . . .", bombardier(1, "Bomberman"), shovingOn(Cues.ENTERED.by(Who.ENEMIES.within(1))))
                .play("bombing-run-kaboom g #4 e1 yes d2")
                .expectOffered("a1", "f1");
    }

    @Test
    void aStickyBombardierCanStillGetAway() {
        Combatant sticky = HeroBuild.of("Hero", CombatClasses.BOMBARDIER, CombatRoles.DEFENDER)
                .withLevel(4)
                .picking("Getaway Bomb")
                .toCombatant();
        scene(". . . A . . g", sticky, DUMMY)
                .play("end-turn move e1 yes")
                .expectMap("A . . . g . .")
                .expectHp("g", 18);
    }

    @Test
    void getawayStopsAnEnemyThatItTakesOutShortOfTheSquare() {
        Scene offered = scene(". . . A . . g", bombardier(3, "Getaway Bomb"), DUMMY)
                .withHp("g", 2)
                .play("end-turn move e1")
                .expectMap(". . . A . g .");
        assertThat(offered.play("yes").expectTakenOut("g").toString())
                .contains("to f1")
                .doesNotContain("to e1");
    }

    @Test
    void getawayComesBeforeAJumpLands() {
        scene(Scene.encounter(". . . A . . g", bombardier(3, "Getaway Bomb"), DUMMY)
                        .withEnvironment(Environments.LOW_GRAVITY))
                .play("end-turn jump e1 yes")
                .expectMap("A . . . g . .")
                .expectHp("g", 20);
    }

    @Test
    void getawayComesBeforeADraggedEnemyArrives() {
        scene(". . . A . . .\n. . . . B g .", bombardier(3, "Getaway Bomb"), Scene.HERO, DUMMY)
                .givenBy("B", "g", Statuses.GRABBED)
                .play("end-turn drag #6,1 d2")
                .expectMap(". . . A . . .\n. . . B . g .")
                .play("yes a1")
                .expectMap("A . . . . . .\n. . . B g . .")
                .expectHp("g", 18);
    }

    @Test
    void getawayComesBeforeASwap() {
        scene(
                        ". . . A B . . g",
                        bombardier(3, "Getaway Bomb"),
                        Scene.withRole(CombatRoles.LEADER, 1, "Superhuman", "Swap Places"),
                        DUMMY)
                .play("end-turn force-a-swap g yes a1")
                .expectMap("A . . . g . . B")
                .expectHp("B", 8)
                .expectHp("g", 20);
    }

    @Test
    void oneWhoStandsUpOrEscapesInAHotBombMayPickTheNextSquare() {
        Scene hot = scene("A . . . g . .", bombardier(1, "Hot Bomb", "Squares"), DUMMY)
                .play("grenade-hot-bomb g 0 #4 square-3 d1");
        Scene risen = hot.given("g", Statuses.PRONE).play("end-turn stand");
        risen.play("f1").expectHp("g", 18);
        risen.play("d1").expectHp("g", 15);
        risen.play("stay").expectHp("g", 15);
        Scene held = hot.command(CombatCommands.perform(
                        "A", "g", FeatureEffects.give(Who.TARGET, Statuses.IMMOBILIZED, Lasting.escapeEnds())))
                .play("end-turn");
        held.play("escape #4 f1").expectHp("g", 18);
        held.play("escape #3").expectHp("g", 15);
    }

    @Test
    void getawayComesBeforeTheEnemyCanHinderIt() {
        scene(". . . A . . g", bombardier(3, "Getaway Bomb"), SampleMonsters.DEFENDER.at(3))
                .play("end-turn move e1 yes")
                .expectMap("A . . . g . .")
                .expectHp("A", 10);
    }

    @Test
    void getawayGoesOffBeforeATeleportFromAfarLands() {
        Combatant blinker = DUMMY.with(CombatPower.of("Blink", ActionKind.MOVE, TravelEffects.teleport(Who.YOU, 9)));
        scene(". . . A . . g", bombardier(3, "Getaway Bomb"), blinker)
                .play("end-turn blink e1 yes")
                .expectMap("A . . . g . .")
                .expectHp("g", 20);
    }

    @Test
    void breadAndButterOffersOnlyTheDeliveriesThatYouHave() {
        HeroBuild build = HeroBuild.of("Pia", CombatClasses.BOMBARDIER, CombatRoles.STRIKER)
                .picking("Bomberman", "Kaboom", "Hot Bomb", "Bread and Butter");
        assertThat(build.picking("Bread and Butter: Bombing Run").problems()).isEmpty();
        assertThat(build.picking("Bread and Butter: Delayed Fuse").problems()).hasSize(1);
    }

    @Test
    void aBlastersBreadAndButterCanBeABurst() {
        Combatant blaster = Scene.hero(
                CombatClasses.BOMBARDIER,
                CombatRoles.BLASTER,
                1,
                "Kaboom",
                "Bread and Butter",
                "Bread and Butter: Grenade");
        scene("A . . g h", blaster, DUMMY)
                .command(CombatCommands.perform("A", "A", ActionEffects.act(Who.YOU, ActionKind.ATTACK, When.BASIC)))
                .expectOffered("grenade-kaboom-as-basic", "grenade-kaboom-3x3-as-basic");
    }

    @Test
    void aBlasterWithoutBoostsHasOneOfItsOwnShapes() {
        Combatant leader = Scene.withRole(CombatRoles.LEADER, 2, "Hit him!");
        Combatant blaster =
                Scene.hero(CombatClasses.BOMBARDIER, CombatRoles.BLASTER, 1, "Bomberman", "Squares", "Rings");
        Scene ordered = scene("A B . . g . . . .", leader, blaster, DUMMY).play("hit-him");
        Scene thrown = ordered.play("grenade-kaboom g #4 no");
        assertThat(thrown.options()).containsExactly("square-3", "ring-1", "ring-2");
        thrown.play("square-3 e1").expectOffered("end-turn");
        Scene dropped = ordered.play("bombing-run-kaboom g #4 no stay c1 c1 end-turn end-turn");
        assertThat(dropped.options()).containsExactly("square-3", "ring-1", "ring-2");
        dropped.play("square-3 d1").expectNotOffered("none");
        scene("A . . g .", blaster, DUMMY)
                .play("bombing-run-kaboom g #4 stay b1 b1 end-turn cross-2 b1")
                .expectOffered("none", "x-2");
    }

    @Test
    void hotSparesAnAttackWhoseActionGoesOnToLeave() {
        CombatPower hitAndRun = CombatPower.of(
                "Hit and Run",
                ActionKind.ATTACK,
                ActionEffects.attackOn(Who.YOU, When.BASIC, Who.ENEMIES).then(TravelEffects.shift(Who.YOU, 2)));
        Scene scene = scene(ROW, bombardier(1, "Hot Bomb"), DUMMY.with(hitAndRun))
                .play("grenade-hot-bomb g 0 #4 square-3 e1 end-turn hit-and-run #4");
        scene.play("g1").expectHp("g", 18);
        scene.play("f1").expectHp("g", 15);
    }

    @Test
    void hotSparesTheBeamThatMisfiredIt() {
        Combatant blaster = Scene.hero(
                CombatClasses.BOMBARDIER, CombatRoles.BLASTER, 1, "Slow Burn", "Hot Bomb", "Kaboom", "Beam Blaster");
        Scene scene =
                scene(ROW, blaster, DUMMY).play("grenade-hot-bomb-beam e1 #1").expectHp("A", 8);
        scene.play("end-turn").expectHp("A", 5);
    }

    @Test
    void aMineDoesNotGiveAwayAHiddenEnemysSteps() {
        scene("A . . g . # h .", bombardier(1, "Slow Burn"), DUMMY)
                .given("h", Statuses.HIDDEN)
                .play("delayed-fuse-kaboom g #4 e1 e1 end-turn end-turn end-turn end-turn no end-turn move h1")
                .expectOffered("end-turn");
    }

    @Test
    void hotSparesTheActionsThatLedToTheThrow() {
        Combatant striker = Scene.hero(
                CombatClasses.BOMBARDIER, CombatRoles.STRIKER, 2, "Slow Burn", "Hot Bomb", "Lightning strikes");
        scene("A . g", striker, DUMMY)
                .play("lightning-strikes grenade-hot-bomb g #4 square-3 b1")
                .expectHp("A", 10)
                .play("ranged-basic-attack g #4")
                .expectHp("A", 7);
        scene("A g .", striker, DUMMY)
                .play("end-turn melee-basic-attack A #4 yes grenade-hot-bomb no #4 square-3 b1")
                .expectHp("A", 8)
                .expectHp("g", 17);
        scene("B . A g", withClass(CombatClasses.WARLORD, 1, "The Perfect Chance"), striker, DUMMY)
                .play("the-perfect-chance grenade-hot-bomb g #4,4 square-3 d1")
                .expectHp("A", 10);
    }

    @Test
    void hotBurnsAnActionThatItInterrupts() {
        Scene scene = scene(ROW, bombardier(1, "Slow Burn", "Hot Bomb"), DUMMY);
        scene.play(
                        "prepare attack an-enemy-attacks grenade-hot-bomb end-turn ranged-basic-attack A yes g #4 square-3 e1 #2")
                .expectHp("g", 20 - 2 - 3);
        scene.play(
                        "prepare attack an-enemy-comes-adjacent grenade-hot-bomb end-turn charge A yes g no #4 square-3 c1 #2")
                .expectHp("g", 20 - 2 - 3);
    }

    @Test
    void hotBurnsASecondThrowFromWithinTheFirst() {
        Combatant striker = Scene.hero(
                CombatClasses.BOMBARDIER, CombatRoles.STRIKER, 2, "Slow Burn", "Hot Bomb", "Lightning strikes");
        scene("A . g", striker, DUMMY)
                .play("grenade-hot-bomb g #4 square-3 b1 lightning-strikes grenade-hot-bomb g #4 square-3 b1")
                .expectHp("A", 7);
    }

    @Test
    void twoMoveActionsGetOneWhoIsSlowedOutOfSlime() {
        Scene stuck = thrown("Slime Bomb", 1).given("g", Statuses.SLOWED).play("end-turn");
        stuck.play("move move f1").expectMap("A . . * * g . . .").expectNotOffered("move", "move-on");
        stuck.play("ranged-basic-attack A #2").expectNotOffered("move");
        stuck.given("g", Statuses.DAZED).expectNotOffered("move");
    }

    @Test
    void oneWhoIsForcedOntoAMineThatGoesOffMayRollToSafety() {
        scene(ROW, Scene.hero(CombatClasses.BOMBARDIER, CombatRoles.CONTROLLER, 1, "Slow Burn"), DUMMY)
                .play("delayed-fuse-kaboom g #4 f1 a1 neither end-turn end-turn")
                .play("ranged-basic-attack g #4 slide g1 yes f1 square-3 g1 yes #4")
                .expectMap("A . . . g * * * .")
                .expect("g", Statuses.PRONE)
                .expectHp("g", 20 - 2 - 2);
    }

    @Test
    void aMineCanMeetATeleportFromAfar() {
        Combatant blinker = DUMMY.with(CombatPower.of("Blink", ActionKind.MOVE, TravelEffects.teleport(Who.YOU, 9)));
        scene("A . . . . . . . . . g", bombardier(1, "Slow Burn"), blinker)
                .play("delayed-fuse-kaboom g #4 c1 a1 end-turn end-turn end-turn no blink c1 yes c1 square-3 c1")
                .expectHp("g", 20 - 2 - 1);
    }

    @Test
    void aDroppedSonicBombPushesFromWhereItLies() {
        Scene blast = scene(ROW, bombardier(1, "Bomberman", "Sonic Bomb"), DUMMY)
                .play("bombing-run-sonic-bomb g #4 c1 d1 d1 shift b1 end-turn square-3 e1");
        assertThat(blast.options()).containsExactly("f1", "g1", "stay");
    }

    @Test
    void droppedBombsGoOffThoughTheBombardierIsTakenOut() {
        scene("A . . . . . g\nB . . . . . .", bombardier(1, "Bomberman"), HERO, DUMMY)
                .play("bombing-run-kaboom g #4 d1 a1 e1")
                .withHp("A", -5)
                .play("square-3 a1 square-3 f1 end-turn")
                .expectHp("g", 17);
    }

    @Test
    void aPowerThiefsBombsGoOff() {
        Combatant thief = DUMMY.with(MonsterTraits.POWER_THIEF.feature());
        Scene slow = scene(ROW, bombardier(1, "Kaboom", "Slow Burn"), thief);
        slow.play("grenade-kaboom g #3 damage end-turn grenade-kaboom A #3 effect square-3 a1 end-turn")
                .expectHp("A", 9);
        slow.play("delayed-fuse-kaboom g #3 damage end-turn delayed-fuse-kaboom A #3 effect a1 i1")
                .play("end-turn end-turn end-turn yes a1 square-3 a1")
                .expectHp("A", 9);
        scene(ROW, bombardier(1, "Kaboom", "Bomberman"), thief)
                .play("bombing-run-kaboom g #3 damage end-turn bombing-run-kaboom A #3 effect c1 b1 d1")
                .play("end-turn square-3 a1 square-3 e1")
                .expectHp("A", 9);
    }

    @Test
    void aGangsMisfireIsCentredOnItsMiddle() {
        String map = ". . . . . g\n. A . . . .\n. . . . . .\n. . . . . .\n. . . . . .";
        scene(map, withClass(CombatClasses.BOMBARDIER, 1, "Gang", "Slow Burn", "Kaboom"), DUMMY)
                .play("grenade-kaboom g #1")
                .expectMap(". . . . . g\n. A A A . .\n. A A A . .\n. A A A . .\n. . . . . .");
    }
}
