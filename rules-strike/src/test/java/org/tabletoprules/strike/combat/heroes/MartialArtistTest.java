package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MARTIAL_ARTIST;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.martialartist.MartialStyle;
import org.tabletoprules.strike.combat.heroes.martialartist.MartialStyles;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;

class MartialArtistTest {
    private static final String BLOW = "melee-basic-attack g ";

    /** In a stance at the tier given: basic at level 1, Greater at level 5, and Supreme with Focused Attack. */
    private static Scene in(String style, int tier, String map) {
        Scene scene = scene(map, withClass(MARTIAL_ARTIST, tier == 0 ? 1 : 5, style + " Style"), others(map));
        return scene.play(
                style.toLowerCase(Locale.ROOT).replace(' ', '-') + "-style" + (tier == 2 ? " focused-attack" : ""));
    }

    private static Scene scene(String map, Combatant artist, List<Combatant> others) {
        return Scene.scene(
                map, Stream.concat(Stream.of(artist), others.stream()).toArray(Combatant[]::new));
    }

    private static List<Combatant> others(String map) {
        return map.contains("B") ? List.of(HERO, DUMMY) : List.of(DUMMY);
    }

    private static Scene artist(String map, int level, String... picks) {
        return scene(map, withClass(MARTIAL_ARTIST, level, picks), others(map));
    }

    @Test
    void oneOfThreeStancesChangesOnceATurnAndAffectsOnlyMelee() {
        Scene start = artist("A g . h", 1, "Python Style", "Mandala Style", "Scorpion Style");
        assertThat(start.options()).containsExactlyInAnyOrder("python-style", "mandala-style", "scorpion-style");
        Scene changed = start.play("python-style change-stance mandala-style");
        assertThat(changed.options()).doesNotContain("change-stance");
        changed.play(BLOW + "#4").expect("g", Statuses.DISTRACTED).expectNo("g", Statuses.GRABBED);
        changed.play("ranged-basic-attack g no #3").expectHp("g", 18).expectNo("g", Statuses.DISTRACTED);
    }

    @Test
    void twoFocusedAttacksMakeABasicStanceSupremeForOneAttack() {
        artist("A g", 3, "Mandala Style", "Second Focused Attack")
                .play("mandala-style focused-attack focused-attack " + BLOW + "#4")
                .expectHp("g", 16)
                .expect("g", Statuses.DAZED)
                .play("end-turn end-turn #6 " + BLOW + "#4")
                .expectHp("g", 14)
                .expectNo("g", Statuses.DAZED);
    }

    @Test
    void stoneWallHindersThenStopsMeleeAttacks() {
        String next = BLOW + "#4 end-turn end-turn melee-basic-attack ";
        in("Stone Wall", 0, "A B\ng .").play(next + "A #6,2").expectHp("A", 10);
        in("Stone Wall", 1, "A B\ng .").play(next + "A #6").expectHp("A", 10);
        in("Stone Wall", 1, "A B\ng .").play(next + "B #6").expectHp("B", 6);
        in("Stone Wall", 2, "A B\ng .").play(next + "B #6").expectHp("B", 10);
    }

    @ParameterizedTest
    @CsvSource({"0, face-a-direction east, 7", "0, face-a-direction west, 6", "1, face-a-direction north, 8", "2, '', 8"
    })
    void stoneWallResistsShotsFromAHalfPlane(int tier, String facing, int left) {
        in("Stone Wall", tier, ". g\n. .\n. .\nA .")
                .play(facing + " end-turn ranged-basic-attack A #6")
                .expectHp("A", left);
    }

    @Test
    void stoneWallResistsTheSplashOfAShot() {
        CombatPower bomb = CombatPower.attack("Bomb", Targeting.ranged(5), 2)
                .withEffect(damage(Who.OTHERS.except(TARGET).within(1, TARGET), 3));
        in("Stone Wall", 0, "A B . g")
                .play("face-a-direction east end-turn end-turn")
                .command(CombatCommands.use("g", bomb))
                .play("B #4")
                .expectHp("A", 8);
    }

    @ParameterizedTest
    @CsvSource({"0, A . g . . . . ., e1", "1, A . . g . . . . ., h1", "2, A . . . g . . . . ., i1"})
    void weepingWillowReachesAndSlides(int tier, String map, String farthest) {
        Scene sliding = in("Weeping Willow", tier, map).play(BLOW + "#4");
        assertThat(sliding.options()).contains(farthest).doesNotContain((char) (farthest.charAt(0) + 1) + "1");
        assertThat(sliding.play(farthest).fight().has("g", Statuses.PRONE)).isEqualTo(tier == 2);
    }

    @Test
    void tempestSpreadsDamage() {
        String map = "j A g h\n. . . i";
        in("Tempest", 0, map)
                .play(BLOW + "#4 i")
                .expectHp("i", 18)
                .expectHp("h", 20)
                .play("end-turn")
                .expectHp("g", 18)
                .play("end-turn")
                .expectHp("g", 17);
        in("Tempest", 1, map)
                .play(BLOW + "#4")
                .expectHp("h", 18)
                .expectHp("i", 18)
                .expectHp("j", 20)
                .play("end-turn")
                .expectHp("g", 16);
        in("Tempest", 2, map)
                .play(BLOW + "#4")
                .expectHp("h", 17)
                .expectHp("j", 17)
                .expectHp("g", 16)
                .play("end-turn")
                .expectHp("g", 14);
        in("Tempest", 1, "A . g").play("end-turn move b1").expectHp("g", 19);
    }

    @Test
    void passivesLapseWhileIncapacitated() {
        in("Weeping Willow", 0, "A . g B")
                .given("A", Statuses.INCAPACITATED)
                .command(CombatCommands.perform("A", "g", damage(TARGET, Amount.reachOf(YOU))))
                .expectHp("g", 19);
    }

    @ParameterizedTest
    @CsvSource({"0, 16", "1, 14", "2, 10"})
    void pythonTurnsMissesOnTheGrabbed(int tier, int left) {
        Combatant brute = DUMMY.with(CommonPowers.RANGED_BASIC_ATTACK.withDamage(3));
        Scene holding = Scene.scene("g A . h", withClass(MARTIAL_ARTIST, tier == 0 ? 1 : 5), DUMMY, brute)
                .play("python-style " + (tier == 2 ? "focused-attack " : "") + BLOW + "#4")
                .expect("g", Statuses.GRABBED);
        assertThat(holding.fight().has("g", Statuses.RESTRAINED)).isEqualTo(tier == 2);
        holding.play("end-turn end-turn ranged-basic-attack A #2")
                .expectHp("g", left)
                .expectHp("A", 10);
    }

    @Test
    void greaterPythonHindersAttacksOnOthers() {
        Scene held = in("Python", 1, "A B\ng .").play(BLOW + "#4 end-turn end-turn melee-basic-attack");
        held.play("B #6,2").expectHp("B", 10);
        held.play("A #4").expectHp("A", 8);
    }

    @Test
    void scorpionStingsAndSharpensOpportunities() {
        String flee = "end-turn move c1 yes";
        in("Scorpion", 0, "A g")
                .play(BLOW + "#4 end-turn")
                .expectHp("g", 17)
                .play("end-turn #4")
                .expectNo("g", Statuses.ongoing(1));
        in("Scorpion", 1, "A g").play(BLOW + "#4 end-turn").expectHp("g", 15);
        in("Scorpion", 2, "A g")
                .play(BLOW + "#4 end-turn end-turn " + BLOW + "#4 end-turn")
                .expectHp("g", 20 - 4 - 2 - 3 - 2);
        in("Scorpion", 0, "A g .").play(flee).expectHp("g", 17);
        in("Scorpion", 1, "A g .").play(flee).expectHp("g", 18).expect("g", Statuses.ongoing(1));
        in("Scorpion", 2, "A g .").play(flee).expect("g", Statuses.ongoing(2));
    }

    @Test
    void flickeringFlameMovesAfterAHitAndAsAMoveAction() {
        String map = "g A . # . . . . .";
        assertThat(in("Flickering Flame", 0, "g A . . .").play(BLOW + "#4").options())
                .containsExactlyInAnyOrder("c1", "d1", "stay");
        in("Flickering Flame", 0, "g A . . .").play("flicker d1").expectMap("g . . A .");
        assertThat(in("Flickering Flame", 1, map).play(BLOW + "#4").options())
                .containsExactlyInAnyOrder("c1", "e1", "stay");
        assertThat(in("Flickering Flame", 1, map).play("flicker").options())
                .containsExactlyInAnyOrder("c1", "e1", "stay");
        Scene supreme = in("Flickering Flame", 2, map);
        supreme.play(BLOW + "#4 g1").expect("A", Statuses.HIDDEN);
        supreme.play(BLOW + "#4 c1").expectNo("A", Statuses.HIDDEN);
        assertThat(supreme.play("flicker").options()).contains("h1").doesNotContain("i1");
    }

    @ParameterizedTest
    @CsvSource({
        "0, A g B ., true",
        "0, A . g B ., false",
        "1, A . . g B ., true",
        "1, A . . . g B ., false",
        "2, A . . . g B ., true"
    })
    void mandalaShieldsAlliesFromOpportunities(int tier, String map, boolean isSafe) {
        String last = (char) ('a' + map.length() / 2) + "1";
        assertThat(in("Mandala", tier, map)
                        .play("end-turn move " + last)
                        .options()
                        .contains("yes"))
                .isEqualTo(!isSafe);
    }

    @Test
    void greaterMandalaSlowsWithOneSave() {
        in("Mandala", 1, "A g")
                .play(BLOW + "#4")
                .expect("g", Statuses.SLOWED)
                .expect("g", Statuses.DISTRACTED)
                .play("end-turn end-turn #4")
                .expectNo("g", Statuses.SLOWED);
    }

    @Test
    void decapitationTakesOutOneTarget() {
        Scene ready = artist("g A h", 3, "Decapitation").play("scorpion-style");
        ready.play("decapitation g #4 #3").expectTakenOut("g");
        ready.play("decapitation g #4 #4").expectHp("g", 17).expect("g", Statuses.ongoing(1));
        Scene.scene("A g h", hero(MARTIAL_ARTIST, CombatRoles.BLASTER, 3, "Decapitation"), DUMMY)
                .play("scorpion-style decapitation-3x3 b1 #4 decapitate #1 #4")
                .expectTakenOut("g")
                .expectHp("h", 14)
                .expect("h", Statuses.ongoing(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 15})
    void theFalseDeath(int damage) {
        artist("A B g", 3, "The False Death")
                .play("scorpion-style end-turn")
                .command(CombatCommands.hurt("A", damage))
                .play("end-turn end-turn yes")
                .expectHp("A", 1)
                .expectNo("A", Statuses.PRONE)
                .expectTurn("A");
    }

    @Test
    void martialFrenzyTradesStancesForASecondAttack() {
        Scene frenzied = artist("A g", 7, "Martial Frenzy")
                .play("scorpion-style")
                .given("A", Statuses.HARRIED)
                .play("martial-frenzy");
        assertThat(frenzied.options()).doesNotContain("change-stance", "focused-attack");
        String twice = BLOW + "#4 " + BLOW + "#4 end-turn ";
        Scene calm =
                frenzied.play(twice + "#3 end-turn " + twice + "#4 end-turn").expectHp("g", 8);
        assertThat(calm.options()).contains("change-stance");
        assertThat(calm.fight().creature("A").actionsLeft(ActionKind.ATTACK)).isEqualTo(1);
    }

    @Test
    void levelNineAddsABasicSecondaryStance() {
        Scene both = artist("A g", 9).play("python-style scorpion-style");
        both.play(BLOW + "#4").expect("g", CombatFeature.named("Entwined")).expect("g", Statuses.ongoing(1));
        both.play("change-stance scorpion-style python-style " + BLOW + "#4")
                .expect("g", Statuses.GRABBED)
                .expectNo("g", CombatFeature.named("Entwined"))
                .expect("g", Statuses.ongoing(2));
    }

    @Test
    void theBooksTwentyOneStancesAreSevenStylesWithAnEffectAtEachOfThreeTiers() {
        assertThat(MartialStyles.ALL)
                .extracting(style -> style.name().replace(" Style", ""))
                .containsExactlyInAnyOrder(
                        "Stone Wall", "Weeping Willow", "Tempest", "Python", "Scorpion", "Flickering Flame", "Mandala");
        assertThat(MartialStyles.ALL)
                .flatExtracting(MartialStyle::effects)
                .hasSize(21)
                .doesNotHaveDuplicates();
        assertThat(MartialStyles.ALL).flatExtracting(MartialStyle::passives).hasSize(21);
    }

    @ParameterizedTest
    @ValueSource(strings = {"weeping-willow-style tempest-style ", "tempest-style weeping-willow-style "})
    void tempestSplashesBeforeOrAfterWeepingWillowSlides(String stances) {
        Scene hit = artist("A g . . i\n. h . . .", 9, "Weeping Willow Style", "Tempest Style")
                .play(stances + BLOW + "#4");
        hit.play("tempest-style-first d1").expectHp("h", 18).expectHp("i", 20).expectTurn("A");
        hit.play("weeping-willow-style-first d1")
                .expectHp("h", 20)
                .expectHp("i", 18)
                .expectTurn("A");
    }

    @Test
    void pythonGrabsBeforeOrAfterWeepingWillowSlides() {
        Scene hit = artist("A g . . .", 9, "Weeping Willow Style", "Python Style")
                .play("python-style weeping-willow-style " + BLOW + "#4");
        hit.play("python-style-first d1 #3").expectMap("A . g . .").expect("g", Statuses.GRABBED);
        hit.play("weeping-willow-style-first d1").expectMap("A . . g .").expectNo("g", Statuses.GRABBED);
    }

    @Test
    void tempestHurtsOnceARoundThoughItsTierChanges() {
        Scene.scene("A g\n. .", hero(MARTIAL_ARTIST, CombatRoles.CONTROLLER, 5, "Tempest Style"), DUMMY)
                .play("tempest-style end-turn end-turn focused-attack " + BLOW + "#4 slide b2")
                .expectHp("g", 20 - 1 - 4);
    }

    @Test
    void aWeakerStingFromAnOpportunityLeavesAStrongerOne() {
        in("Scorpion", 2, "A g . .")
                .play("end-turn move c1 yes end-turn #1 move b1 end-turn move d1 yes end-turn #1 end-turn")
                .expectHp("g", 20 - 2 - 2 - 2 - 2);
    }

    @Test
    void aStingFromAnOpportunityDoesNotAddToOneFromAnAttack() {
        in("Scorpion", 1, "A g . .")
                .play(BLOW + "#4 end-turn move c1 yes end-turn #1 end-turn")
                .expectHp("g", 20 - 3 - 2 - 2 - 2);
    }

    @Test
    void aStrikeBackInsideAnAttackFlickersOfItsOwn() {
        Combatant answering = DUMMY.with(CombatFeature.named("Answer")
                .on(
                        Cues.ATTACK_ENDED.on(Who.YOU),
                        ActionEffects.attackOn(Who.YOU, When.tagIs("melee-basic-attack"), Who.ACTOR)));
        Scene.scene(
                        "A g\n. .\n. .",
                        Scene.hero(CombatClasses.MARTIAL_ARTIST, CombatRoles.STRIKER, 1, "Flickering Flame Style"),
                        answering)
                .play("flickering-flame-style melee-basic-attack g #4 #4 yes melee-basic-attack #4 a2 a3")
                .expectMap(". g\n. .\nA .");
    }

    @Test
    void oneTargetOfADecapitatingBurstGetsNoExtraDamage() {
        Combatant blaster = hero(MARTIAL_ARTIST, CombatRoles.BLASTER, 3, "Decapitation");
        String burst = "scorpion-style decapitation-3x3 b1 #4 ";
        Scene.scene("A g", blaster, DUMMY).play(burst + "#4").expectHp("g", 17);
        Scene.scene("A g h", blaster, DUMMY)
                .play(burst + "damage #4 #4")
                .expectHp("g", 14)
                .expectHp("h", 17);
    }

    @Test
    void pythonTakesThePlaceOfAWrestlersGrab() {
        artist("A g . .", 1, "Python Style", "Wrestler")
                .play("python-style end-turn move c1 yes yes end-turn " + BLOW + "#4 end-turn escape #4,4")
                .expectNo("g", Statuses.GRABBED);
    }

    @Test
    void pythonsBurstGrabsBeyondReachButNoMoreThanTwo() {
        Scene start = Scene.scene("A g i\n. h .", hero(MARTIAL_ARTIST, CombatRoles.BLASTER, 1, "Python Style"), DUMMY)
                .play("python-style");
        Scene held = start.play("melee-basic-attack-3x3 b1 #4 #4 #4");
        assertThat(Stream.of("g", "h", "i")
                        .filter(name -> held.fight().creature(name).has(Statuses.GRABBED)))
                .hasSize(2)
                .contains("i");
        Scene far = start.play("melee-basic-attack-3x3 b1 #2 no #2 no #4 end-turn end-turn end-turn")
                .expectNotOffered("move");
        far.play("ranged-basic-attack A #2").expectHp("i", 20 - 2 - 2);
        far.play("escape #4").expectNo("i", Statuses.GRABBED);
    }

    @Test
    void pythonsHigherTiersHoldFromAfarToo() {
        Scene start = Scene.scene("A . g\n. . .", hero(MARTIAL_ARTIST, CombatRoles.BLASTER, 5, "Python Style"), DUMMY)
                .play("python-style");
        start.play("melee-basic-attack-3x3 b1 #4").expect("g", CombatFeature.named("Entwined"));
        start.play("focused-attack melee-basic-attack-3x3 b1 #4").expect("g", Statuses.RESTRAINED);
    }

    @Test
    void stoneWallFacesOneWayAtATime() {
        in("Stone Wall", 0, "A . g")
                .play("face-a-direction east")
                .expectNotOffered("face-a-direction")
                .play("end-turn end-turn face-a-direction west")
                .expectNo("A", CombatFeature.named("Facing East"));
    }

    @Test
    void oneWhoJoinsLateTakesAStanceToo() {
        Scene.scene("A . . g", Scene.HERO, DUMMY)
                .command(CombatCommands.add(
                        Scene.withClass(CombatClasses.MARTIAL_ARTIST, 1, "Python Style"), CombatSide.HEROES, "b1"))
                .expectOffered("python-style");
    }

    @Test
    void anAttackThatPythonTurnsOnTheGuardedCountsAsOneLess() {
        Scene.scene("g A . h", withClass(MARTIAL_ARTIST, 5), DUMMY)
                .play("python-style focused-attack " + BLOW + "#4")
                .given("g", Statuses.GUARDED)
                .play("end-turn end-turn ranged-basic-attack A #2")
                .expectHp("g", 20 - 4 - 2);
    }

    @Test
    void anEnemyThatEscapesPythonOnAnOpportunityIsNeverGrabbed() {
        Combatant artist = withClass(MARTIAL_ARTIST, 1, "Opportunistic Martial Artist");
        Scene struck = Scene.scene("A g . .", artist, DUMMY.with(MonsterTraits.PAINFUL_TOUCH.feature()))
                .play("python-style end-turn move d1");
        struck.play("yes #4").expectHp("A", 10).expectMap("A . . g");
        struck.play("yes #3").expectHp("A", 8).expect("g", Statuses.GRABBED);
        Scene.scene("g A i . .\n. h . . .", artist, DUMMY)
                .play("python-style " + BLOW + "#4 " + "end-turn ".repeat(4) + "melee-basic-attack h #4")
                .play("end-turn end-turn end-turn move e1 yes #4")
                .expect("g", Statuses.GRABBED)
                .expect("h", Statuses.GRABBED);
    }

    @Test
    void aStanceAddsItsEffectToAnImprovisedMeleeAttack() {
        CombatPower chair = CommonPowers.improvised("Chair", Targeting.melee(), damage(TARGET, 1), false);
        in("Python", 0, "A g")
                .command(CombatCommands.use("A", chair))
                .play("g #4")
                .expectHp("g", 16)
                .expect("g", Statuses.GRABBED);
    }

    @Test
    void theNextTurnOfOneWhoIsDelayingIsTheDelayedOne() {
        in("Stone Wall", 1, "A g")
                .play("end-turn delay " + BLOW + "#4 end-turn yes melee-basic-attack A #4")
                .expectHp("A", 10)
                .play("end-turn end-turn melee-basic-attack A #4")
                .expectHp("A", 8);
    }
}
