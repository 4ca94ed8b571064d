package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.AreaEffects.demolish;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.TravelEffects.slide;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.field;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.numberOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.pass;
import static org.tabletoprules.strike.combat.monsters.Bouts.squareOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.status;
import static org.tabletoprules.strike.combat.monsters.Titans.COMBINOTRON;
import static org.tabletoprules.strike.combat.monsters.Titans.DRAGON;
import static org.tabletoprules.strike.combat.monsters.Titans.SAND_ANGLER;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.EnterSeclusion;
import org.tabletoprules.strike.combat.testing.Scene;

class TitansTest {
    private static final Combatant GIANT = TitanRules.titan("Giant", 1, 1);

    private static CombatPower encystment() {
        return Scene.withClass(CombatClasses.MAGICIAN, 1, "Star", "Momentary Encystment")
                .power("momentary-encystment");
    }

    private static Combatant robot(String name) {
        return Titans.companions().get(name);
    }

    @Test
    void nothingHindersATitanThatIsNotEnormous() {
        monsterFirst("g A", GIANT)
                .expectHp("g", 32)
                .given("g", Statuses.SLOWED)
                .given("g", Statuses.PRONE)
                .expectNo("g", Statuses.SLOWED)
                .expectNo("g", Statuses.PRONE);
        Scene huge = monsterFirst(field("g . . . . . . . . . . A", 12), robot("Combinotron, Phase 3"));
        assertThat(huge.given("g", Statuses.SLOWED).play("move").options())
                .contains("a6")
                .doesNotContain("a7");
        assertThat(huge.given("g", Statuses.IMMOBILIZED).play("move").options())
                .contains("a4")
                .doesNotContain("a5");
        assertThatThrownBy(() -> huge.command(doing("A", "g", slide(TARGET, 9))))
                .hasMessageContaining("would do nothing");
    }

    @Test
    void aTitanThatIsIncapacitatedStaysOnItsFeet() {
        heroFirst("g A", GIANT)
                .givenBy("A", "g", Statuses.INCAPACITATED)
                .expect("g", Statuses.INCAPACITATED)
                .expectNo("g", Statuses.PRONE);
    }

    @Test
    void onlyAZoneThatBarsTheWayHoldsUpATitan() {
        Scene start = monsterFirst("g . . . . . . . A", GIANT);
        CombatFeature slime = status("Slime").with(CombatStats.EXIT_COST.by(2), CombatStats.BORDER_COST.by(2));
        start.command(CombatCommands.addZone(slime, "b1", "c1")).play("move").expectOffered("g1");
        start.command(CombatCommands.addZone(status("Dome").with(CombatStats.BORDER_COST.by(99)), "c1"))
                .play("move")
                .expectNotOffered("c1");
    }

    @Test
    void aGrabLeavesAnEnormousTitanItsSpeed() {
        monsterFirst(field("g . . . A", 12), DRAGON)
                .command(doing("A", "g", FeatureEffects.grab(TARGET)))
                .expectNo("g", Statuses.IMMOBILIZED)
                .expectNotOffered("escape");
    }

    @Test
    void theFreeRallyIsTheHerosOwn() {
        Combatant magician = Scene.withClass(CombatClasses.MAGICIAN, 1, "Star").actingOn(9);
        Scene.scene(CombatEncounter.on("g . A")
                        .withHero('A', magician)
                        .withMonster('g', TitanRules.inForms(GIANT, GIANT, GIANT)))
                .command(CombatCommands.hurt("g", 16))
                .command(CombatCommands.hurt("g", 16))
                .expectNotOffered("reserve-radiant-motes-of-the-overworld")
                .play("free-rally")
                .expectOffered("reserve-radiant-motes-of-the-overworld", "rally")
                .expectNotOffered("free-rally");
    }

    @Test
    void aTitanKeepsItsCountsUnderTeamInitiative() {
        Scene third = Scene.scene(CombatEncounter.on(field("g . . . . . A", 13))
                        .withHero('A', Scene.HERO.actingOn(1))
                        .withMonster('g', robot("Combinotron, Phase 3"))
                        .withHouseRule(CombatVariants.TEAM_INITIATIVE)
                        .withInitiative("gA"))
                .expectOffered("sword-arm")
                .play("end-turn")
                .expectOffered("cannon-leg")
                .play("end-turn")
                .expectOffered("flamespiral-leg");
        assertThat(numberOf(third, "Swarmbot")).isEqualTo(2);
    }

    @Test
    void anAnglerThatMissedTheStartOfTheRoundStillChangesForm() {
        heroFirst(field("g . . . . . . . . . . . . A", 14), SAND_ANGLER)
                .play("end-turn b2")
                .command(CombatCommands.place("A", "j1"))
                .command(CombatCommands.use("A", encystment()))
                .play("g #4 end-turn end-turn")
                .expect("g", status("Lurking"));
    }

    @Test
    void anAnglerWithNobodyToBlindKeepsItsAttack() {
        monsterFirst("g . . . . . # A\n. . . . . . # .\n. . . . . . # .", SAND_ANGLER)
                .play("b2 end-turn")
                .expectOffered("prepare");
    }

    @Test
    void theTailTestsEachActionButNoCrawler() {
        Scene start = heroFirst(field("g . . . . . A", 12), DRAGON);
        start.play("move f1 #4 shift e1 #3").expect("A", Statuses.PRONE);
        start.play("move f1 #4 move-on e1").expectTurn("A");
        assertThat(squareOf(start.given("A", Statuses.PRONE).play("move e1"), "A"))
                .isEqualTo("e1");
    }

    @Test
    void theTailTestsARoleActionAfterAMove() {
        Combatant striker = Scene.withRole(CombatRoles.STRIKER, 2).actingOn(9);
        Scene.scene(CombatEncounter.on(field("g . . . . . A", 12))
                        .withHero('A', striker)
                        .withMonster('g', DRAGON))
                .play("move f1 #4 quick-shift e1 #3")
                .expect("A", Statuses.PRONE);
    }

    @Test
    void sceneryLandsBesideTheAttacker() {
        heroFirst(field("g . . . A", 12), DRAGON)
                .play(SHOOT + "no body #2 yes")
                .expectOffered("f1")
                .expectNotOffered("e1")
                .expectNotOffered("d1");
    }

    @Test
    void aHeldCannonLegCannotEvade() {
        piece("Cannon Leg")
                .play("land")
                .given("g", Statuses.IMMOBILIZED)
                .play("evade A #4")
                .expectNo("g", Statuses.FLYING);
    }

    @Test
    void aSwarmThatSplitsInARoomApartStaysThere() {
        Scene splitting = swarm().command(doing("A", "g", new EnterSeclusion(TARGET).toEffect()))
                .command(CombatCommands.hurt("g", 32))
                .expectNotOffered("a18");
        Scene last = leavingTheSwordArm(splitting.play(" a20 #1 d20 #1 g20 #1 a24 #1 g24 #1" + " #1".repeat(6)))
                .command(CombatCommands.hurt("sword-arm", 6));
        assertThat(Square.parse(squareOf(last, "g")).row()).isGreaterThan(18);
    }

    @Test
    void aWeakPointCountsDouble() {
        Combatant giant = TitanRules.withParts(
                GIANT,
                TitanPart.of("hide", 8, 0, NOTHING),
                TitanPart.of("eye", 2, 2, give(YOU, Statuses.BLINDED, encounter())));
        Scene aiming = heroFirst("g A", giant).play("melee-basic-attack g");
        aiming.play("eye yes #4").expectHp("g", 28).expect("g", Statuses.BLINDED);
        aiming.play("eye no #4").expectHp("g", 32).expectCount("g", "hide-damage", 2);
        assertThatThrownBy(() -> TitanPart.of("eye", 0, 1, NOTHING)).hasMessageContaining("threshold");
    }

    @Test
    void onlyTheLastFormIsBloodiedAndTheSecondChangeGivesARally() {
        Scene first = heroFirst("g A", TitanRules.inForms(GIANT, GIANT, GIANT))
                .withHp("A", 30)
                .expectHp("g", 16)
                .command(CombatCommands.hurt("g", 15));
        assertThat(first.fight().creature("g").isBloodied()).isFalse();
        Scene second = first.command(CombatCommands.hurt("g", 5)).expectHp("g", 16);
        assertThat(second.options()).doesNotContain("free-rally");
        Scene last = second.command(CombatCommands.hurt("g", 16))
                .play("free-rally")
                .expectHp("A", 34)
                .command(CombatCommands.hurt("g", 8));
        assertThat(last.options()).doesNotContain("free-rally").contains("rally");
        assertThat(last.fight().creature("g").isBloodied()).isTrue();
    }

    @Test
    void terrainIsAlteredOnceARound() {
        Scene used = monsterFirst(
                        "g # # A",
                        TitanRules.alteringTerrain(GIANT, CombatPower.of("Smash", ActionKind.FREE, demolish(2))))
                .play("smash b1 end-turn");
        assertThat(used.options()).doesNotContain("smash");
        used.play(pass(3) + "smash c1").expectMap("g . . A");
    }

    @Test
    void anglerSwallowsThoseLeftInTheFunnel() {
        Scene pulled = monsterFirst(
                        "g . . . . . . . . . A B . . . . . . . .\n" + ". ".repeat(20) + "\n" + ". ".repeat(20),
                        SAND_ANGLER)
                .expectHp("g", 48)
                .play("g1");
        while (!pulled.options().contains("end-turn")) {
            pulled = pulled.play(pulled.options().get(0));
        }
        assertThat(squareOf(pulled, "A")).isEqualTo("g1");
        assertThat(pulled.options()).doesNotContain("ranged-basic-attack");
        Scene out = pulled.play(pass(2) + "#4")
                .expectTakenOut("A")
                .expect("B", Statuses.BLINDED)
                .expectHp("B", 38);
        assertThat(squareOf(out, "g")).isEqualTo("f1");
        assertThat(out.play(pass(1)).options()).doesNotContain("sand-burst");
    }

    @Test
    void theFunnelPullsTheNearestFirst() {
        Scene pulled = monsterFirst(field("g . . . . . . . . . . A B", 14), SAND_ANGLER)
                .command(CombatCommands.place("A", "k11"))
                .command(CombatCommands.place("B", "j10"))
                .play("g7");
        assertThat(squareOf(pulled, "B")).isEqualTo("g7");
        assertThat(squareOf(pulled, "A")).isEqualTo("h8");
    }

    @Test
    void theFunnelOutlastsBeingIncapacitated() {
        monsterFirst(field("g . . . . . A . . . . . . B", 14), SAND_ANGLER)
                .givenBy("A", "g", Statuses.INCAPACITATED)
                .play("g1" + pass(2))
                .expectTakenOut("A");
    }

    @Test
    void theFunnelIsDifficultTerrainForAnAllysSlide() {
        Scene sliding = monsterFirst(field("g . . . . . . . . . . A B", 18), SAND_ANGLER)
                .play("l2")
                .command(doing("B", "A", slide(TARGET, 2)));
        assertThat(squareOf(sliding, "A")).isEqualTo("l2");
        assertThat(sliding.options()).contains("l3").doesNotContain("l4");
    }

    @Test
    void anglerGrabsSwallowsAndGrows() {
        Scene up = monsterFirst(field("g . . . . . . . . . . A B", 14), SAND_ANGLER)
                .play("b2" + pass(3))
                .command(CombatCommands.place("A", "e1"))
                .command(CombatCommands.place("B", "f3"));
        up.play("lashing-flagella A #4").expectHp("A", 35);
        up.play(pass(2) + SHOOT + "#2 yes").expect("A", Statuses.PRONE);
        up.play(pass(2) + "move h1 yes yes").expect("A", Statuses.GRABBED).expectHp("A", 40);
        Scene held = up.play("multiple-grab A+B #4 #4 end-turn").expect("B", Statuses.RESTRAINED);
        held.withHp("A", 1).play("swallow").expectTakenOut("A").expectHp("B", 36);
        Scene under = held.play(pass(3)).expectNo("A", Statuses.GRABBED).expect("A", Statuses.SLOWED);
        under.play("l12" + pass(3))
                .command(CombatCommands.place("A", "j12"))
                .play("lashing-flagella A #4")
                .expectHp("A", 32);
    }

    @Test
    void theSwarmTracksBlindsAndDeploys() {
        Scene start =
                monsterFirst(field("g . . . . . . . A #", 14), COMBINOTRON).expectHp("g", 32);
        start.play("sensor-bots A #4 end-turn blinding-swarm A #1,4")
                .expect("A", Statuses.BLINDED)
                .expectNo("A", status("Tracked"));
        assertThat(start.options()).doesNotContain("tear-down");
        Scene deployed =
                start.play("deploy-swarmbots A #4 end-turn").expectTurn("g").play("tear-down j1 end-turn");
        assertThat(deployed.fight().map().terrainAt(Square.parse("j1"))).isEqualTo(Terrain.OPEN);
        Scene tangled = deployed.play("entangle A #4 ".repeat(3))
                .expectNo("A", Statuses.RESTRAINED)
                .play("entangle A #4")
                .expect("A", Statuses.RESTRAINED);
        // An Entangling Bolt is no cluster of Swarmbots.
        deployed.given("A", status("Entangled"))
                .play("entangle A #4 ".repeat(4))
                .expect("A", Statuses.RESTRAINED);
        tangled.play("end-turn end-entangled").expectNo("A", Statuses.RESTRAINED);
        assertThat(numberOf(start.play(pass(3) + SHOOT + "#2 yes"), "Swarmbot")).isEqualTo(4);
    }

    @Test
    void combinotronSplitsAndCombines() {
        Scene split = split(swarm());
        assertThat(numberOf(split, "Swarmbot")).isEqualTo(6);
        assertThat(numberOf(split.play(pass(1)), "Swarmbot")).isEqualTo(8);
        for (String piece : List.of("sword-arm", "shield-arm", "cannon-leg", "flamespiral-leg", "command-module")) {
            assertThat(numberOf(split, "Combinotron, Phase 3")).isZero();
            split = split.command(CombatCommands.hurt(piece, 6));
        }
        assertThat(split.expectHp("g", 32).fight().creature("g").size()).isEqualTo(5);
        assertThat(split.options()).contains("free-rally");
    }

    private static final String PLACE_PIECES = " a1 #1 e1 #1 a5 #1 e5 #1 a9 #1" + " #1".repeat(6);

    private static Scene swarm() {
        return heroFirst(field("g . . . . . . . . . . . . . . . . A", 18), COMBINOTRON);
    }

    private static Scene split(Scene swarm) {
        return swarm.command(CombatCommands.hurt("g", 32)).play(PLACE_PIECES);
    }

    private static Scene leavingTheSwordArm(Scene split) {
        Scene scene = split;
        for (String piece : List.of("shield-arm", "cannon-leg", "flamespiral-leg", "command-module")) {
            scene = scene.command(CombatCommands.hurt(piece, 6));
        }
        return scene;
    }

    @Test
    void aPieceThatServesTheHeroesIsNotWaitedFor() {
        Scene raised = split(swarm()).command(doing("A", "sword-arm", SummonEffects.enthrall(TARGET)));
        assertThat(numberOf(leavingTheSwordArm(raised), "Combinotron, Phase 3")).isOne();
    }

    @Test
    void piecesBeyondTheHeroesStillCombine() {
        Scene swarm = Scene.scene(Bouts.bout(field("g . . . . . . . . . . . . . . . . A", 18), 9, COMBINOTRON)
                .withHouseRule(CombatVariants.BEYOND_YOUR_ABILITIES));
        Scene last = leavingTheSwordArm(split(swarm)).command(CombatCommands.hurt("sword-arm", 6));
        assertThat(numberOf(last, "Combinotron, Phase 3")).isOne();
        assertThat(last.command(CombatCommands.hurt("g", 32))
                        .fight()
                        .creature("g")
                        .presence())
                .isEqualTo(Presence.GONE);
    }

    @Test
    void theFreeRallyCrossesTheWallOfARoomApart() {
        leavingTheSwordArm(split(heroFirst(field("g . . . . . . . . . . . . . . . A B", 18), COMBINOTRON)))
                .command(doing("A", "sword-arm", new EnterSeclusion(TARGET).toEffect()))
                .command(CombatCommands.hurt("sword-arm", 6))
                .play("end-turn")
                .expectTurn("B")
                .expectOffered("free-rally");
    }

    @Test
    void theShieldArmResistsAnAttacksLaterDamageToo() {
        CombatPower burn =
                CombatPower.attack("Burn", ranged(9), 2).withEffect(give(TARGET, Statuses.ongoing(3), encounter()));
        Scene.scene(CombatEncounter.on(field("g . . . A", 9))
                        .withHero('A', Scene.HERO.with(burn).actingOn(1))
                        .withMonster('g', robot("Shield Arm").actingOn(6)))
                .play("shield-arm end-turn burn g #4 end-turn")
                .expect("g", Statuses.ongoing(3))
                .expectHp("g", 6);
    }

    @Test
    void theShieldArmResistsOnlyOneHerosOngoingDamage() {
        Combatant shield = robot("Shield Arm")
                .withRank(CombatRank.STANDARD)
                .withHitPoints(20)
                .actingOn(6);
        Scene both = Scene.scene(CombatEncounter.on(field("g . . . . A B", 9))
                .withHero('A', burning("Burn", 1).actingOn(2))
                .withHero('B', burning("Scald", 4).actingOn(1))
                .withMonster('g', shield));
        String turns = " end-turn burn g #3 effect end-turn scald g #3 effect end-turn";
        both.play("shield-arm A" + turns).expectHp("g", 20 - 4);
        both.play("shield-arm B" + turns).expectHp("g", 20 - 1 - (4 - 3));
    }

    private static Combatant burning(String power, int damage) {
        return Scene.HERO.with(CombatPower.attack(power, ranged(9), 2)
                .withEffect(give(TARGET, Statuses.ongoing(damage), encounter())));
    }

    @Test
    void theLastFormHasNoneOfTheSwarmsStatuses() {
        CombatFeature exposed = status("Laid open").with(CombatStats.EXPOSED.on());
        Scene split = split(swarm().given("g", Statuses.STUNNED).given("g", exposed));
        leavingTheSwordArm(split)
                .command(CombatCommands.hurt("sword-arm", 6))
                .expectHp("g", 32)
                .expectNo("g", Statuses.STUNNED)
                .expectNo("g", exposed);
    }

    @Test
    void aSwarmThatEncystmentBreaksDoesNotComeBack() {
        Scene split = swarm().withHp("g", 1)
                .command(CombatCommands.place("A", "h1"))
                .command(CombatCommands.use("A", encystment()))
                .play("g no #4" + PLACE_PIECES);
        while (split.fight().round() < 3) {
            split = split.play(pass(1));
        }
        assertThat(numberOf(split, "Combinotron")).isZero();
    }

    @Test
    void combinotronWaitsForAPieceThatIsElsewhere() {
        Scene banished =
                leavingTheSwordArm(split(swarm()).command(doing("A", "sword-arm", SummonEffects.banish(TARGET))));
        assertThat(numberOf(banished, "Combinotron, Phase 3")).isZero();
        Scene duelled = split(swarm())
                .command(doing("A", "sword-arm", new EnterSeclusion(TARGET).toEffect()))
                .command(CombatCommands.hurt("sword-arm", 6));
        assertThat(numberOf(duelled, "Combinotron, Phase 3")).isZero();
        assertThat(numberOf(leavingTheSwordArm(duelled), "Combinotron, Phase 3"))
                .isOne();
    }

    @Test
    void theSwarmMovesOverEnemiesWithoutProvoking() {
        monsterFirst(field("g . . . . . . A", 14), COMBINOTRON).play("move d1").expectTurn("g");
    }

    private static Scene piece(String name) {
        return monsterFirst(
                field("g . . . A . h", 9), robot(name), robot("Sword Arm").actingOn(0));
    }

    @Test
    void eachPieceFightsInItsOwnWay() {
        piece("Sword Arm").play("striking-strike A #4").expectHp("A", 36);
        piece("Sword Arm").play("knockdown A #4").expect("A", Statuses.PRONE);
        assertThat(numberOf(piece("Sword Arm").play("end-turn" + SHOOT + "#2 yes"), "Swarmbot"))
                .isOne();
        piece("Shield Arm")
                .play("shield-arm watcher A #4")
                .expect("A", Statuses.MARKED)
                .play("end-turn" + SHOOT + "#4")
                .expectHp("g", 6);
        piece("Cannon Leg").play("shoot A #4").expectHp("A", 35);
        piece("Cannon Leg").play("land evade A #4 a5").expect("g", Statuses.FLYING);
        piece("Flamespiral Leg").play("flamespiral #4").expect("A", Statuses.ongoing(2));
        piece("Flamespiral Leg")
                .play("flame-shot A #4")
                .expect("A", Statuses.ongoing(2))
                .command(CombatCommands.hurt("g", 6))
                .expectHp("A", 40 - 2 - 4 - 2);
        piece("Command Module")
                .command(CombatCommands.hurt("h", 1))
                .play("inspiring-attack A #4")
                .expectHp("h", 6);
        piece("Command Module")
                .command(CombatCommands.hurt("h", 6))
                .play("inspiring-attack A #4")
                .expectHp("h", 1);
        piece("Command Module").play("command striking-strike A #4").expectHp("A", 36);
    }

    @Test
    void aSwarmbotThatADomeKeepsFromClingingIsNotTakenOut() {
        Combatant mage = Scene.withClass(CombatClasses.MAGICIAN, 9, "Star", "The Dome of Many Colors");
        Scene.scene("A B g", mage, Scene.HERO, Titans.companions().get("swarmbot"))
                .play("the-dome-of-many-colors g #3 effect end-turn end-turn entangle B #4")
                .expectCount("B", "swarmbots", 0)
                .expectHp("g", 1);
        Scene.scene("A g", mage, Titans.companions().get("swarmbot"))
                .play("the-dome-of-many-colors g no #3 effect end-turn entangle A #4")
                .expectCount("A", "swarmbots", 1)
                .expectTakenOut("g");
    }

    @Test
    void aDomeKeepsOutTheSwarmbotsAndThePieces() {
        Combatant mage = Scene.withClass(CombatClasses.MAGICIAN, 9, "Star", "The Dome of Many Colors");
        Scene sheltered = Scene.scene(field("g . . . . . . . . A", 16), mage, COMBINOTRON)
                .play("the-dome-of-many-colors g #3 effect");
        assertThat(numberOf(sheltered.play("end-turn deploy-swarmbots A #4"), "Swarmbot"))
                .isZero();
        // The dome covers i1 to k2, so the nearest room for a 3x3 piece is two squares from the Magician.
        Square piece = sheltered
                .withHp("g", 0)
                .playthrough()
                .choose("j1")
                .game()
                .creature("Sword Arm")
                .square()
                .orElseThrow();
        assertThat(piece.column() <= 5 || piece.column() >= 11 || piece.row() >= 2)
                .as("%s", piece)
                .isTrue();
    }

    @Test
    void theOneTurnOfAFixedOrderStandsForEachCount() {
        Scene split = split(Scene.scene(field("g . . . . . . . . . . . . . . . . A", 18), Scene.HERO, COMBINOTRON));
        while (split.fight().round() < 2) {
            split = split.play(pass(1));
        }
        assertThat(numberOf(split, "Swarmbot")).isEqualTo(6 + 2);
    }

    @Test
    void aCommandModuleAloneOrRaisedCallsTwoSwarmbotsARound() {
        Scene alone = piece("Command Module");
        assertThat(numberOf(alone, "Swarmbot")).isZero();
        assertThat(numberOf(alone.play(pass(2)), "Swarmbot")).isEqualTo(2);
        assertThat(numberOf(alone.play(pass(7)), "Swarmbot")).isEqualTo(4);

        Scene raised = split(swarm()).command(doing("A", "command-module", SummonEffects.enthrall(TARGET)));
        while (raised.fight().round() < 2) {
            raised = raised.play(pass(1));
        }
        assertThat(numberOf(raised, "Swarmbot")).isEqualTo(6 + 2);
    }

    @Test
    void aPillarSheltersFromOnlyOneRowOfTheCannonLeg() {
        monsterFirst(field("g . . . . # A", 9), robot("Cannon Leg"))
                .play("shoot A #4,6")
                .expectHp("A", 35);
        monsterFirst("g . . . . # A\n. . . . . # .\n. . . . . # .", robot("Cannon Leg"))
                .expectNotOffered("shoot");
    }

    @Test
    void rocketPunchIsAnEncounterPowerAgainstFiveHeroes() {
        Scene.scene(Bouts.bout(field("g . . . . A B B B B", 13), 9, robot("Combinotron, Phase 3"))
                        .scaledToParty())
                .play(Bouts.HIT + "yes stay")
                .expectHp("A", 40 - (3 + 1));
    }

    @Test
    void theLastFormUsesOneLimbOnEachCount() {
        Scene start = monsterFirst(field("g . . . . . A", 13), robot("Combinotron, Phase 3"));
        assertThat(start.options()).contains("shield-arm").doesNotContain("cannon-leg", "flamespiral-leg");
        start.play("sword-arm A #4").expect("A", Statuses.PRONE);
        Scene third = start.play("end-turn cannon-leg A #4 end-turn").expectHp("A", 34);
        assertThat(numberOf(third, "Swarmbot")).isEqualTo(2);
        third.play("flamespiral-leg #4 #2 #2").expect("A", Statuses.ongoing(2));
        heroFirst(field("g . . . . . A", 13), robot("Combinotron, Phase 3"))
                .play(SHOOT + "#4 yes l1")
                .expectHp("g", 30)
                .expectHp("A", 37)
                .expect("A", Statuses.PRONE);
    }

    private static Scene striking(Scene scene, String part) {
        CombatPower volley = CombatPower.attack("Volley", ranged(9), 27).withAction(ActionKind.FREE);
        return scene.command(CombatCommands.use("A", volley))
                .play("g " + part + (part.equals("body") ? "" : " yes") + " #4");
    }

    @Test
    void dragonLosesWhatEachPartGaveIt() {
        Scene start = heroFirst(field("g . . . . . A", 12), DRAGON).expectHp("g", 80);
        striking(start, "wings")
                .expectHp("g", 80)
                .expectCount("g", "wings-damage", 26)
                .expectNo("g", Statuses.FLYING);
        striking(start, "tail").expectHp("g", 80).expectNo("g", status("Lashing Tail"));
        assertThat(striking(start, "head")
                        .expectHp("g", 56)
                        .expectNo("g", status("Strong Willed"))
                        .play(pass(1))
                        .options())
                .doesNotContain("fiery-breath");
        striking(striking(start, "body").expectHp("g", 55), "body").expectHp("g", 28);
        Scene oneClaw = striking(start, "left-claw");
        assertThat(oneClaw.play(pass(1)).options()).contains("claw-swipe");
        assertThat(striking(oneClaw, "right-claw").play(pass(1)).options()).doesNotContain("claw-swipe");
    }

    @Test
    void wingsAndTailResistOneAttackOnce() {
        CombatEffect jab = HealthEffects.damage(TARGET, 3);
        Scene aiming = heroFirst(field("g . . . . . A", 12), DRAGON)
                .command(CombatCommands.use("A", CombatPower.of("Jabs", ActionKind.ATTACK, ranged(9), jab.then(jab))))
                .play("g");
        aiming.play("wings yes").expectCount("g", "wings-damage", 3 + 3 - 1).expectHp("g", 80);
        aiming.play("tail yes").expectCount("g", "tail-damage", 3 + 3 - 2).expectHp("g", 80);
    }

    private static Scene leadingAtTheWings(CombatEffect effect) {
        return heroFirst(field("g . . . . . A B", 12), DRAGON)
                .command(CombatCommands.use(
                        "A", CombatPower.attack("Lead", ranged(9), 5).withEffect(effect)))
                .play("g wings yes #4");
    }

    @Test
    void anAttackInsideAnotherHitsItsOwnPart() {
        Scene led = leadingAtTheWings(ActionEffects.act(Who.ALLIES, ActionKind.ATTACK, When.BASIC));
        led.play(SHOOT + "body #6").expectCount("g", "wings-damage", 5 - 1).expectHp("g", 80 - (4 - 2));
        led.play(SHOOT + "head yes #6").expectCount("g", "wings-damage", 5 - 1).expectCount("g", "head-damage", 4 - 3);
    }

    @Test
    void anOpportunityInsideAnAttackHitsTheBody() {
        leadingAtTheWings(ActionEffects.provoke(TARGET, Who.ALLIES))
                .play("yes")
                .expectCount("g", "wings-damage", 5 - 1);
    }

    @Test
    void aZoneThatPunishesTheMissTriggerHurtsTheBody() {
        Scene.scene(CombatEncounter.on(field("g . . . . . . A B", 12))
                        .withHero('A', Scene.withClass(CombatClasses.ARCHER, 1).actingOn(9))
                        .withHero('B', Scene.withRole(CombatRoles.STRIKER, 4).actingOn(8))
                        .withMonster('g', DRAGON))
                .play("area-denial g body #4 end-turn ranged-basic-attack g wings yes #2 yes i2")
                .expectCount("g", "wings-damage", 2 - 1)
                .expectHp("g", 80 - (3 - 2));
    }

    @Test
    void anImmobilizedDragonCanStillTakeOff() {
        monsterFirst(field("g . . . . . . . A", 12), DRAGON)
                .play("land")
                .given("g", Statuses.IMMOBILIZED)
                .play("move yes a4")
                .expect("g", Statuses.FLYING);
    }

    @Test
    void aFlyingDragonChargesAndLands() {
        Scene start = monsterFirst(field("g . . . . . A", 12), DRAGON).expectNotOffered("melee-basic-attack", "bite");
        start.play("charge A c1 #4").expectHp("A", 37).expectNo("g", Statuses.FLYING);
    }

    @Test
    void theSwarmsFreeAttackMayBeItsEncounterPower() {
        monsterFirst(field("g . . . . . . . A", 14), COMBINOTRON)
                .play("move c1" + pass(3) + "blinding-swarm #4")
                .expect("A", Statuses.BLINDED)
                .expectCount("g", "spent-blinding-swarm", 1);
    }

    @Test
    void dragonAttacks() {
        Scene start = monsterFirst(field("g . . . . . A . . . B", 12), DRAGON);
        assertThat(start.options()).doesNotContain("bite");
        start.play("claw-swipe A #4").expectHp("A", 35).expect("g", Statuses.FLYING);
        Scene aiming = start.play("fiery-breath");
        aiming.play("e1-k1 #4 #6")
                .expectHp("A", 37)
                .expect("B", Statuses.ongoing(3))
                .expectCount("g", "spent-fiery-breath", 0);
        Scene bitten = start.command(CombatCommands.place("A", "e1"))
                .play("bite A #4 end-turn")
                .expect("A", Statuses.GRABBED)
                .expectNo("g", Statuses.FLYING);
        bitten.withHp("A", 2).play("swallow").expectTakenOut("A");
        Scene landed = start.play("land" + pass(3));
        landed.play("move f1 #3").expect("A", Statuses.PRONE);
        landed.play("move h1 yes yes").expect("A", Statuses.PRONE).expectHp("A", 36);
        Scene chucked = landed.play(SHOOT + "body #2 yes g2").expectHp("A", 37).expect("A", Statuses.PRONE);
        assertThat(chucked.fight().map().terrainAt(Square.parse("g2"))).isEqualTo(Terrain.LOW_COVER);
    }

    @Test
    void theFunnelWaitsForThePlayersTurnUnderTeamInitiative() {
        Scene caught = Scene.scene(CombatEncounter.on(field("g . . . . . . . . . . A B", 18))
                        .withHero('A', Scene.HERO.actingOn(1))
                        .withHero('B', Scene.HERO.actingOn(1))
                        .withMonster('g', SAND_ANGLER)
                        .withHouseRule(CombatVariants.TEAM_INITIATIVE)
                        .withInitiative("gAB"))
                .command(CombatCommands.place("B", "a18"))
                .play("l1 A")
                .expectTurn("A")
                .expect("g", status("Lurking"));
        Scene stayed = caught.play("end-turn end-turn").expectTakenOut("A").expect("g", status("Surfaced"));
        assertThat(squareOf(stayed, "g")).isEqualTo("k1");
        caught.command(CombatCommands.place("A", "b18"))
                .play("end-turn end-turn")
                .expectHp("A", 10)
                .expectTurn("g");
    }

    @Test
    void theHeroesWinIfEveryPieceSurrenders() {
        Scene scene = split(swarm());
        for (Creature each : scene.fight().creatures()) {
            if (each.isInFight() && !each.name().equals("Hero")) {
                assertThat(scene.fight().isOver()).isFalse();
                scene = scene.command(CombatCommands.withdraw(each.id()));
            }
        }
        assertThat(scene.fight().ending()).contains(Fight.HEROES_WIN);
    }

    @Test
    void theShieldArmResistsNoOngoingDamageFromATrait() {
        Combatant shield = robot("Shield Arm")
                .withRank(CombatRank.STANDARD)
                .withHitPoints(20)
                .actingOn(6);
        Scene.scene(CombatEncounter.on(field("g . . . . A", 9))
                        .withHero('A', burning("Burn", 1).actingOn(2))
                        .withMonster('g', shield))
                .play("shield-arm end-turn burn g #3 effect")
                .givenBy("A", "g", Statuses.ongoing(2))
                .play("end-turn")
                .expectHp("g", 20 - 2);
    }
}
