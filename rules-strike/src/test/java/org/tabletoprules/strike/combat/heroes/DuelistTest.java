package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Cues.WOULD_HIT;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.Targeting.burstAroundYou;
import static org.tabletoprules.strike.combat.TravelEffects.teleport;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.Who.YOU_AND_ALLIES;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.DUELIST;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Trap;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterRoleActions;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.stored.Checkpoints;
import org.tabletoprules.strike.combat.testing.Scene;

class DuelistTest {
    private static final CombatFeature DUELED = CombatFeature.named("Dueled");
    private static final String FOCUS = "focus";

    /** The Duelist's second turn, with one point of Focus on g and this status picked. */
    private static Scene pressing(String status, String map, Combatant... cast) {
        Scene scene = scene(map, cast).play("duel g");
        return scene.play("end-turn ".repeat(scene.fight().creatures().size()) + status)
                .expectCount("A", FOCUS, 1);
    }

    private static Combatant duelist(int level, String... picks) {
        return withClass(DUELIST, level, picks);
    }

    @ParameterizedTest
    @CsvSource({"1, 18", "4, 18", "5, 14", "9, 13"})
    void twosHitOnlyTheOpponent(int level, int left) {
        scene("g A h", duelist(level), DUMMY)
                .play("duel g melee-basic-attack g #2")
                .expectHp("g", left);
        scene("g A h", duelist(level), DUMMY)
                .play("duel g melee-basic-attack h #2")
                .expectHp("h", 20);
    }

    @Test
    void duelRechargesWhenTheOpponentFalls() {
        pressing("harried", "g A h", duelist(1), DUMMY)
                .withHp("g", 2)
                .play("melee-basic-attack g 0 #4")
                .expectCount("A", FOCUS, 0)
                .play("duel h")
                .expect("h", DUELED);
    }

    @Test
    void eachPointOfFocusBuysAStatusUntilTheEndOfItsTurn() {
        pressing("harried", "A g", duelist(1), DUMMY)
                .expect("g", Statuses.HARRIED)
                .play("end-turn end-turn")
                .expectNo("g", Statuses.HARRIED)
                .play("harried+no-reactions")
                .expectCount("A", FOCUS, 2)
                .play("melee-basic-attack g 1 harried #4")
                .expectHp("g", 17)
                .expectNo("g", Statuses.HARRIED)
                .expect("g", CombatFeature.named("No Reactions"));
    }

    @Test
    void focusIsLostOnDropping() {
        pressing("harried", "A g", duelist(1), DUMMY)
                .command(CombatCommands.hurt("A", 10))
                .expectCount("A", FOCUS, 0)
                .expectNo("g", Statuses.HARRIED);
    }

    @Test
    void changeTargetMovesTheDuelWithoutItsFocus() {
        pressing("harried", "g A h", duelist(1), DUMMY)
                .play("change-target h melee-basic-attack #4")
                .expectHp("h", 18)
                .expect("h", DUELED)
                .expectNo("g", DUELED)
                .expectNo("g", Statuses.HARRIED)
                .expectCount("A", FOCUS, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 18", "5, 17", "9, 16"})
    void defyingACannotGrantsAnOpportunity(int level, int left) {
        Scene asked =
                pressing("no-opportunities", ". A g", duelist(level), DUMMY).play("move a1 yes");
        asked.play("comply").expectHp("A", 10).expectHp("g", 20);
        asked.play("defy yes").expectHp("A", 8).expectHp("g", left);
    }

    @Test
    void benefitsFromItsOwnAndItsAlliesPowersAreBarredSeparately() {
        Combatant healer = DUMMY.with(CombatPower.of("Mend", ActionKind.ROLE, heal(YOU_AND_ALLIES, 3)));
        Scene own = pressing("no-own-benefits", "A g h", duelist(1), healer)
                .withHp("g", 10)
                .withHp("h", 10)
                .play("end-turn mend");
        own.play("comply")
                .expectHp("g", 10)
                .expectHp("h", 13)
                .play("end-turn mend")
                .expectHp("g", 13);
        own.play("defy yes").expectHp("g", 11);
        pressing("no-own-benefits", "A g .", duelist(1), healer)
                .play("end-turn shift c1")
                .expectMap("A . g");
        pressing("no-allied-benefits", "A g h", duelist(1), healer)
                .withHp("g", 10)
                .play("end-turn mend")
                .expectHp("g", 13);
        Scene allied = scene("A h g", duelist(1), healer)
                .withHp("h", 10)
                .play("duel h end-turn end-turn end-turn no-allied-benefits end-turn mend");
        allied.play("comply").expectHp("h", 10);
        allied.play("defy yes").expectHp("h", 11);
    }

    @Test
    void reactionsAreBarredAndSoAreMissTriggers() {
        Combatant parrier = DUMMY.with(
                CombatPower.interrupt("Parry", WOULD_HIT.on(YOU), cancel()),
                CombatPower.missTrigger(damage(TARGET, 1)));
        Scene asked = pressing("no-reactions", "A g", duelist(1), parrier).play("melee-basic-attack g 0 #5 yes");
        asked.play("comply").expectHp("g", 18).expectHp("A", 10);
        Scene missed = asked.play("defy yes yes");
        missed.play("comply").expectHp("g", 18).expectHp("A", 10);
        missed.play("defy").expectHp("A", 9).expectTurn("A");
    }

    @Test
    void atLevelNineTwoPointsBuyFour() {
        String twoPoints = "end-turn end-turn harried+no-reactions ";
        pressing("harried", "A g", duelist(9), DUMMY)
                .play(twoPoints + "melee-basic-attack g 2 #4")
                .expectHp("g", 20 - 3 - 1 - 4);
        scene("A g . . . .", duelist(9, "Force Their Position"), DUMMY)
                .play("duel g")
                .command(CombatCommands.count("A", FOCUS, 2))
                .play("end-turn end-turn 2 f1")
                .expectMap("A . . . . g");
    }

    @Test
    void focusSpentOnAMissIsGone() {
        pressing("harried", "A g", duelist(1), DUMMY)
                .play("melee-basic-attack g 1 #1")
                .expectHp("g", 20)
                .expectCount("A", FOCUS, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 7", "9, 8"})
    void throwOffTheirAim(int level, int left) {
        pressing("harried", "A g B", duelist(level, "Throw Off Their Aim"), HERO, DUMMY)
                .play("end-turn end-turn melee-basic-attack B #6 1")
                .expectHp("B", left);
    }

    @Test
    void atWills() {
        scene("A . . g", duelist(1, "Get Over Here"), DUMMY)
                .play("get-over-here g #4 b1")
                .expectMap("A g . .")
                .expectHp("g", 18);
        scene("A g", duelist(5, "No Escape"), DUMMY)
                .play("no-escape g #4")
                .expect("g", Statuses.SLOWED)
                .expectHp("g", 17);
        Scene demanding = scene("A . g", duelist(1, "Demand Attention"), DUMMY);
        demanding.play("duel g demand-attention g #4").expectCount("A", FOCUS, 1);
        demanding.play("demand-attention g #4").expectCount("A", FOCUS, 0);
    }

    @Test
    void exploitWeaknessHelpsOnlyYouAndOnlyOnce() {
        scene("A B\ng .", duelist(1, "Exploit Weakness"), HERO, DUMMY)
                .play("exploit-weakness g #4")
                .expectHp("g", 17)
                .play("end-turn melee-basic-attack g #4")
                .expectHp("g", 15)
                .play("end-turn end-turn exploit-weakness g #4")
                .expectHp("g", 12);
    }

    @Test
    void guessingGameIsASecretMarkOrASecretGuard() {
        Scene hit = scene("A B\ng .", duelist(1, "Guessing Game"), HERO, DUMMY).play("guessing-game g #4");
        Scene marked = hit.play("mark end-turn end-turn");
        assertThat(marked.fight().viewFor(Seat.GAME_MASTER).creature("g").statuses())
                .isEmpty();
        marked.play("melee-basic-attack B yes #2").expectHp("g", 16);
        marked.play("melee-basic-attack A #6").expectHp("A", 6);
        Scene guarded = hit.play("guard end-turn end-turn");
        guarded.play("melee-basic-attack A yes #6").expectHp("g", 16).expectHp("A", 8);
        guarded.play("melee-basic-attack B #6").expectHp("g", 18).expectHp("B", 6);
    }

    @ParameterizedTest
    @CsvSource({". A g . h, 14", ". A g h ., 17", "h A g . ., 17"})
    void aintNoOneElseAround(String map, int left) {
        scene(map, duelist(1), DUMMY).play("aint-no-one-else-around g #4").expectHp("g", left);
    }

    @Test
    void perfectDefenseAllowsASaveOnlyAfterAHit() {
        CombatFeature status = CombatFeature.named("Perfect Defense");
        Scene foiled = scene("A g", duelist(1, "Perfect Defense"), DUMMY)
                .play("perfect-defense g #4 end-turn melee-basic-attack");
        foiled.play("A #6,2 end-turn").expect("g", status).expectHp("A", 10);
        foiled.play("A #6,5 #4").expectNo("g", status).expectHp("A", 8);
    }

    @Test
    void levelThreePowers() {
        pressing("harried", "A g", duelist(3, "Take the Opening"), DUMMY)
                .play("take-the-opening g 0 #4")
                .expectHp("g", 16);
        Scene stalking = scene(". A g", duelist(3, "Stalker"), DUMMY).play("duel g stalker g #4");
        stalking.play("end-turn").expectCount("A", FOCUS, 1);
        stalking.play("shift a1 end-turn").expectCount("A", FOCUS, 0);
    }

    @Test
    void youCantIgnoreMeAllowsOnlyAttacksThatIncludeYou() {
        Combatant sweeper = DUMMY.with(CombatPower.attack("Sweep", burstAroundYou(1), 1));
        Scene fixated = scene("A B\ng .", duelist(7, "You Can't Ignore Me"), HERO, sweeper)
                .play("you-cant-ignore-me g #4 end-turn end-turn");
        assertThat(fixated.fight().outlookOf("g").targets("melee-basic-attack"))
                .extracting(Creature::symbol)
                .containsExactly('A');
        fixated.play("sweep #4 #4").expectHp("A", 9).expectHp("B", 9);
    }

    @Test
    void outsideIsARoomApartUntilOneFalls() {
        Combatant rallier = HERO.with(
                CombatPower.of("Cheer", ActionKind.ROLE, heal(YOU_AND_ALLIES, 3)),
                CombatPower.of("Blink", ActionKind.MOVE, teleport(YOU, 20)));
        Scene outside = scene("A g . B h", duelist(7, "Let's Take This Outside"), rallier, DUMMY)
                .play("lets-take-this-outside g #4");
        assertThat(outside.fight().creature("A").square()).contains(Square.parse("e7"));
        assertThat(outside.fight().creature("g").square()).contains(Square.parse("f7"));
        outside.withHp("A", 5).play("end-turn cheer").expectHp("A", 5);
        assertThat(outside.play("end-turn blink").options()).containsExactlyInAnyOrder("a1", "b1", "c1", "stay");
        assertThat(Checkpoints.restore(Checkpoints.of(outside.fight()))).isEqualTo(outside.fight());
        Scene later = outside.play("end-turn end-turn");
        later.withHp("g", 1).play("end-turn end-turn melee-basic-attack g #4").expectMap("A . . B h");
        later.command(CombatCommands.hurt("A", 15)).play("end-turn").expectMap(". g . B h");
    }

    @Test
    void whereYouGoIFollow() {
        scene("A g . . . . . .", duelist(7, "Where You Go, I Follow"), DUMMY)
                .play("where-you-go-i-follow g #4 end-turn move h1 no g1")
                .expectMap(". . . . . . A g");
    }

    @Test
    void changingTargetOutsideEndsTheDuelLeftBehind() {
        scene("g A h", duelist(7, "Let's Take This Outside"), DUMMY)
                .play(
                        "duel g lets-take-this-outside h #4 end-turn end-turn end-turn change-target h melee-basic-attack #4")
                .expect("h", DUELED)
                .expectNo("g", DUELED);
    }

    @Test
    void onlyTheDuelistWhoWasLeftFollows() {
        String blow = "where-you-go-i-follow g #4 end-turn ";
        Combatant follower = duelist(7, "Where You Go, I Follow");
        scene("A g . . . . . .\nB . . . . . . .", follower, follower, DUMMY)
                .play(blow + blow + "move e1 no no stay d2 end-turn end-turn end-turn move h1 no g2")
                .expectMap("A . . . . . . g\n. . . . . . B .")
                .expectTurn("g");
    }

    @Test
    void throwOffTheirAimTakesAWholePointFromTheWeakened() {
        pressing("harried", "A g B", duelist(1, "Throw Off Their Aim"), HERO, DUMMY)
                .given("g", Statuses.WEAKENED)
                .command(CombatCommands.count("A", FOCUS, 1))
                .play("end-turn end-turn melee-basic-attack B #6 2")
                .expectHp("B", 10);
    }

    @Test
    void focusSpentOnASlideNoLongerHarries() {
        scene(encounter("A g ^", duelist(1, "Force Their Position"), DUMMY).withZone('^', Hazards.damaging("Fire", 2)))
                .play("duel g end-turn end-turn harried end-turn end-turn 1 c1 yes #4")
                .expectHp("g", 20);
    }

    @Test
    void aTrapIsNoOne() {
        Scene beside = scene(encounter("+ A g", duelist(1), DUMMY)
                .withTrap('+', Trap.named("Gun").withHitPoints(4)));
        beside.play("aint-no-one-else-around g #4").expectHp("g", 14);
        beside.play("duel").expectNotOffered("gun");
    }

    @Test
    void theRoomHoldsAGuestAsLargeAsCombinotron() {
        Scene outside = scene(
                        "A g . . . . . ." + "\n. . . . . . . .".repeat(6),
                        duelist(7, "Let's Take This Outside"),
                        DUMMY.withSize(7))
                .play("lets-take-this-outside g #4");
        assertThat(outside.fight().creature("A").square()).contains(Square.parse("a9"));
        assertThat(outside.fight().creature("g").square()).contains(Square.parse("b9"));
    }

    @Test
    void aPowerThiefsDuelCountsItsTwosAsFours() {
        scene("A g", withClass(CombatClasses.DUELIST, 1), DUMMY.with(MonsterTraits.POWER_THIEF.feature()))
                .play("duel g end-turn duel A melee-basic-attack A #2")
                .expectHp("A", 8);
    }

    @Test
    void noRulingOnAMobGivesGuessingGameAway() {
        scene("A g", withClass(CombatClasses.DUELIST, 1, "Guessing Game"), DUMMY.with(MonsterTraits.MOB.feature()))
                .play("guessing-game g #4 mark")
                .expectTurn("A")
                .expect("g", Statuses.MARKED);
    }

    @Test
    void youCantIgnoreMeForbidsAnAttackWithNoTargets() {
        scene("A g . .\n. . . .", withClass(CombatClasses.DUELIST, 7, "You Can't Ignore Me"), BackerMonsters.HIVE_WHEEL)
                .play("you-cant-ignore-me g #3 effect end-turn")
                .expectOffered("push-over", "move")
                .expectNotOffered("wheel-rampage");
    }

    @Test
    void changeTargetReachesOneWhomOnlyABurstCan() {
        String map = "A g . . . . h";
        scene(map, Scene.hero(CombatClasses.DUELIST, CombatRoles.BLASTER, 1), DUMMY)
                .play("duel g change-target h f1 no #4")
                .expect("h", DUELED);
        scene(map, withClass(CombatClasses.DUELIST, 1), DUMMY).play("duel g").expectNotOffered("change-target");
    }

    @Test
    void goingOutsideCutsOffTheRestOfAnAttack() {
        Combatant striker = Scene.hero(DUELIST, CombatRoles.STRIKER, 7, "Let's Take This Outside");
        scene("A B\ng .", striker, HERO, DUMMY.with(CombatPower.attack("Sweep", burstAroundYou(1), 1)))
                .play("end-turn end-turn sweep #4 yes lets-take-this-outside #4")
                .expectHp("B", 10)
                .expectTurn("g");
    }

    @Test
    void aJumpIsFollowedToo() {
        scene(encounter("A g . . . . . .", duelist(7, "Where You Go, I Follow"), DUMMY)
                        .withEnvironment(Environments.LOW_GRAVITY))
                .play("where-you-go-i-follow g #4 end-turn jump no h1 g1")
                .expectMap(". . . . . . A g");
    }

    @Test
    void aMassiveMonsterCannotBeTakenOutside() {
        scene("A g", duelist(7, "Let's Take This Outside"), DUMMY.with(MonsterTraits.MASSIVE.feature()))
                .play("lets-take-this-outside g #4")
                .expectHp("g", 16)
                .expectMap("A g");
    }

    @Test
    void anOrderToAnAllyIgnoresYou() {
        Combatant leader = SampleMonsters.LEADER.at(7);
        Scene start = scene("h A g", duelist(7, "You Can't Ignore Me"), leader, DUMMY);
        start.play("end-turn").expectOffered("command");
        start.play("you-cant-ignore-me g #4 end-turn")
                .expectOffered("melee-basic-attack")
                .expectNotOffered("command");
    }

    @Test
    void focusSpentOnAnAttackThatIsTurnedAsideIsGone() {
        Combatant shield =
                DUMMY.with(CombatPower.interrupt("Shield", WOULD_HIT.by(Who.ENEMIES), RewriteEffects.redirect(Who.YOU))
                        .encounter());
        pressing("harried", "h A g", duelist(1), DUMMY, shield)
                .command(CombatCommands.perform("A", "A", ActionEffects.gainActions(Who.YOU, ActionKind.ATTACK, 1)))
                .play("melee-basic-attack g 1 #4 yes melee-basic-attack g #4")
                .expectHp("g", 18);
    }

    @Test
    void aBlasterMayKeepAnOpponentWhomChangeTargetCaught() {
        pressing("harried", "A . g h\n. . . .", Scene.hero(DUELIST, CombatRoles.BLASTER, 1), DUMMY)
                .play("change-target h ranged-basic-attack-3x3 d2 0 #4 #4 g")
                .expect("g", DUELED)
                .expectCount("A", FOCUS, 1);
    }

    @Test
    void aDominatorHasNoSayInFocus() {
        Scene dominated = scene("A g", duelist(1), DUMMY)
                .play("duel g end-turn")
                .givenBy("g", "A", Statuses.DOMINATED)
                .play("end-turn pass")
                .expectOffered("harried");
        assertThat(dominated.fight().choices().get(0).seat()).isEqualTo(Seat.of("Hero"));
    }

    @Test
    void aBeamChangesTargetToTheOneThatYouPick() {
        Combatant blaster = HeroBuild.of("Hero", DUELIST, CombatRoles.BLASTER)
                .taking(CombatFeats.BEAM_BLASTER)
                .toCombatant();
        scene("A . g h i", blaster, DUMMY)
                .play("duel i change-target g ranged-basic-attack-beam c1 #4 #4 #4 h")
                .expect("h", DUELED)
                .expectNo("g", DUELED);
    }

    @Test
    void anAttackThatAnEnemyCommandsIsNoAlliedBenefit() {
        Combatant magician = Scene.withClass(CombatClasses.MAGICIAN, 1, "Furz's Undeniable Command");
        scene("A . g h\nB . . .", duelist(1), magician, DUMMY)
                .play("duel g end-turn end-turn end-turn end-turn no-allied-benefits end-turn")
                .play("furzs-undeniable-command g #4 melee-basic-attack h #4")
                .expectHp("h", 18);
    }

    @Test
    void aLeapIsATraitButARoleActionIsAPower() {
        Combatant nimble = DUMMY.with(MonsterTraits.LEAPER.feature(), MonsterRoleActions.SHIFTY.feature());
        Scene pressed =
                pressing("no-own-benefits", "A . g . .", duelist(1), nimble).play("end-turn");
        pressed.play("leap e1").expectMap("A . . . g");
        pressed.play("shifty").expectOffered("comply", "defy");
    }

    @Test
    void pullingOffAFlareIsNoPowerOfItsOwn() {
        pressing("no-own-benefits", "A . g . B", duelist(1), withClass(CombatClasses.ARCHER, 1, "Sentinel"), DUMMY)
                .play("end-turn flare g #4 end-turn end-flare")
                .expectNo("g", CombatFeature.named("Flare"))
                .expectTurn("g");
    }

    @Test
    void aWallStaysOnItsBuildersSideOfTheRoom() {
        Combatant builder =
                Scene.hero(DUELIST, CombatRoles.BLASTER, 7, "Let's Take This Outside", "That wasn't there before");
        Scene outside = scene("A g . B . h", builder, builder, DUMMY).play("lets-take-this-outside g #4");
        assertThat(outside.play("end-turn that-wasnt-there-before").options())
                .containsExactlyInAnyOrder("stop", "a1", "b1", "c1", "e1");
        outside.play("that-wasnt-there-before")
                .expectNotOffered("c1")
                .play("a3 stop")
                .withHp("g", 0)
                .play("end-turn")
                .expectMap("A . . B . h");
    }

    /** A stored fight may hold only the opponent's status. */
    @Test
    void aTwoHitsAnOpponentWhoIsAlreadyDueled() {
        Scene dueling = scene("A g", duelist(1), DUMMY).givenBy("A", "g", DUELED);
        int afterAFour =
                dueling.play("melee-basic-attack g #4").fight().creature("g").hitPoints();

        assertThat(afterAFour).isLessThan(20);
        dueling.play("melee-basic-attack g #2").expectHp("g", afterAFour);
    }
}
