package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.CounterEffects.STRIKES;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.WARLORD;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Trap;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.testing.Scene;

class WarlordTest {
    private static final String TOKENS = "support-tokens";
    private static final String SIDE_BY_SIDE = "A B .\n. g .";
    private static final String BLOW = "melee-basic-attack g ";

    private static Scene warlord(String map, int level, String... picks) {
        Combatant warlord = withClass(WARLORD, level, picks);
        return map.contains("C") ? scene(map, warlord, HERO, HERO, DUMMY) : scene(map, warlord, HERO, DUMMY);
    }

    /** With no tokens, so that none are offered. */
    private static Scene plain(int level, String... picks) {
        return warlord(SIDE_BY_SIDE, level, picks).command(CombatCommands.count("A", TOKENS, -3));
    }

    private static Scene withTokens(int tokens, int level, String feature) {
        return plain(level, feature).command(CombatCommands.count("A", TOKENS, tokens));
    }

    @ParameterizedTest
    @CsvSource({"4, 0", "5, 1", "9, 3"})
    void startingTokens(int level, int tokens) {
        warlord(SIDE_BY_SIDE, level).expectCount("A", TOKENS, tokens);
    }

    @ParameterizedTest
    @CsvSource({"'#2', 1", "'#3 damage', 1", "'#3 effect', 0", "'#4', 1", "'#6', 2"})
    void supportPowersEarnTokensInPlaceOfDamage(String roll, int tokens) {
        plain(1, "Morale-Boosting Punching Bag")
                .play("morale-boosting-punching-bag g " + roll)
                .expectCount("A", TOKENS, tokens)
                .expectHp("g", 20);
    }

    @Test
    void otherPowersEarnATokenOnlyOnAMiss() {
        plain(1).play(BLOW + "#2").expectCount("A", TOKENS, 1);
        plain(5).play(BLOW + "#4").expectCount("A", TOKENS, 0).expectHp("g", 18);
    }

    @Test
    void spareTokensLightenConditionsAndFromLevelNineTheTeamsStrikes() {
        String win = BLOW + "#4 ";
        CombatAftermath low = withTokens(2, 1, "Enabling")
                .command(CombatCommands.count("B", STRIKES, 2))
                .withHp("g", 1)
                .play(win + "B")
                .fight()
                .aftermath()
                .orElseThrow();
        assertThat(low.conditions()).isEmpty();
        assertThat(low.teamStrikes()).isEqualTo(2);
        CombatAftermath high = withTokens(2, 9, "Enabling")
                .command(CombatCommands.count("B", STRIKES, 3))
                .withHp("g", 1)
                .play(win + "2")
                .fight()
                .aftermath()
                .orElseThrow();
        assertThat(high.conditions()).hasSize(1);
        assertThat(high.teamStrikes()).isEqualTo(1);
    }

    @Test
    void rousing() {
        withTokens(2, 1, "Rousing")
                .play("end-turn yes end-turn melee-basic-attack B #6")
                .expectHp("B", 8)
                .expectCount("A", TOKENS, 1);
        plain(1, "Rousing")
                .command(CombatCommands.give("B", Statuses.SLOWED, saveEnds()))
                .play("end-turn " + BLOW + "#1")
                .expectCount("A", TOKENS, 1)
                .play("end-turn #3")
                .expectCount("A", TOKENS, 2);
        withTokens(1, 5, "Rousing")
                .play("end-turn no " + BLOW + "#1 yes #4")
                .expectHp("g", 18)
                .expectCount("B", STRIKES, 0);
    }

    @Test
    void enabling() {
        warlord("A B . . . g", 5, "Enabling")
                .given("B", Statuses.DAZED)
                .play("end-turn yes move-on e1 " + BLOW + "#4")
                .expectHp("g", 18);
        warlord("A g B", 1, "Enabling").play("end-turn " + BLOW + "#4,1").expectCount("A", TOKENS, 1);
        plain(1, "Enabling").play("end-turn " + BLOW + "#4").expectCount("A", TOKENS, 0);
        withTokens(2, 5, "Enabling")
                .play("end-turn no " + BLOW + "yes #1,4")
                .expectHp("g", 18)
                .expectCount("A", TOKENS, 0);
    }

    @Test
    void incisive() {
        plain(1, "Incisive")
                .play("assess #3 assess-move-action #1")
                .expectCount("A", TOKENS, 2)
                .play("end-turn yes " + BLOW + "#6")
                .expectHp("g", 14);
        Scene coaching = withTokens(1, 5, "Incisive");
        coaching.command(CombatCommands.give("B", Statuses.SLOWED, saveEnds()))
                .play("end-turn no end-turn yes #1,5")
                .expectNo("B", Statuses.SLOWED);
        coaching.command(CombatCommands.rollSkill("B", "Climbing", false))
                .play("yes #1,6")
                .expectCount("A", TOKENS, 0)
                .expectTurn("A");
    }

    @ParameterizedTest
    @CsvSource({"1, 18", "5, 17", "9, 16"})
    void grantedBasicAttacksImprove(int level, int left) {
        plain(level, "Hit This Guy").play("hit-this-guy " + BLOW + "#4").expectHp("g", left);
        plain(level, "Come Help Me With This Guy")
                .play("come-help-me-with-this-guy g B c2 #4")
                .expectHp("g", left)
                .expectMap("A . .\n. g B");
        scene(SIDE_BY_SIDE, withClass(WARLORD, level, "Alley-Oop"), Scene.withRole(CombatRoles.STRIKER, 1), DUMMY)
                .play("alley-oop g #4 c1 B #4")
                .expectHp("g", left);
    }

    @Test
    void punchingBagRewardsTheNextAllyToHit() {
        String script = "morale-boosting-punching-bag g #3 effect end-turn " + BLOW + "#4 ";
        IntFunction<Scene> hurt = level -> plain(level, "Morale-Boosting Punching Bag")
                .withHp("B", 6)
                .command(CombatCommands.give("B", Statuses.SLOWED, saveEnds()));
        hurt.apply(1).play(script).expectHp("B", 8).expectNo("g", CombatFeature.named("Punching Bag"));
        hurt.apply(5).play(script + "save #4").expectHp("B", 6).expectNo("B", Statuses.SLOWED);
        hurt.apply(9).play(script + "#4").expectHp("B", 8).expectNo("B", Statuses.SLOWED);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "9, true"})
    void enumeratedWeaknessesGiveAThirdDie(int level, boolean lasts) {
        Scene after = plain(level, "Enumerate its Weaknesses")
                .play("enumerate-its-weaknesses g #4 end-turn")
                .given("g", Statuses.PRONE)
                .play(BLOW + "#1,2,4")
                .expectHp("g", 16);
        assertThat(after.fight().has("g", CombatFeature.named("Weaknesses Enumerated")))
                .isEqualTo(lasts);
    }

    @ParameterizedTest
    @CsvSource({"1, 16", "9, 15"})
    void knockHimOffBalance(int level, int left) {
        plain(level)
                .play("knock-him-off-balance g #4 end-turn " + BLOW + "#1,4")
                .expectHp("g", left)
                .expectNo("g", CombatFeature.named("Knocked Off Balance"));
    }

    @Test
    void levelOnePowers() {
        plain(1).play("you-hit-like-my-grandmother g #4").expectHp("g", 17).expect("g", Statuses.WEAKENED);
        plain(1, "The Perfect Chance")
                .play("the-perfect-chance " + BLOW + "#1,6")
                .expectHp("g", 16);
        plain(1, "Defensive Tactics")
                .play("defensive-tactics end-turn end-turn melee-basic-attack B #6 end-turn")
                .expectHp("B", 8)
                .expect("B", Statuses.resist(2))
                .play("end-turn")
                .expectNo("B", Statuses.resist(2));
        plain(1, "Enabling", "Don't Give Up")
                .withHp("B", 2)
                .play("end-turn end-turn melee-basic-attack B #6 yes")
                .expectHp("B", 1);
    }

    @Test
    void levelThreePowers() {
        plain(3, "Never Surrender")
                .command(CombatCommands.hurt("B", 15))
                .play("never-surrender")
                .expectHp("B", 5)
                .expectNo("B", Statuses.INCAPACITATED);
        plain(3, "Chance to Recover")
                .command(CombatCommands.give("A", Statuses.SLOWED, saveEnds()))
                .command(CombatCommands.give("B", Statuses.SLOWED, saveEnds()))
                .play("chance-to-recover yes #3 yes #4")
                .expect("A", Statuses.SLOWED)
                .expectNo("B", Statuses.SLOWED);
        Scene exposed = plain(3).play("leave-him-exposed g #4 end-turn").expectHp("g", 17);
        exposed.play(BLOW + "#4").expectHp("g", 10);
        exposed.play(BLOW + "#2").expectNo("g", CombatFeature.named("Left Exposed"));
    }

    @Test
    void biggerPunchingBagServesEachAllyOnce() {
        warlord("A B C\n. g .", 7, "Bigger Punching Bag")
                .withHp("B", 6)
                .withHp("C", 6)
                .play("bigger-punching-bag g #4 end-turn no " + BLOW + "#2,2 end-turn no " + BLOW + "#2,4")
                .expectHp("B", 8)
                .expectHp("C", 8)
                .expectHp("g", 18)
                .expectNo("B", CombatFeature.named("Bigger Punching Bag"));
    }

    @Test
    void leadTheCharge() {
        warlord("A . #\nB . g\nC . #", 7, "Lead the Charge")
                .play("lead-the-charge charge g b1 #4 B+C charge g b2 #4 charge g #4")
                .expectHp("g", 14);
    }

    @Test
    void alwaysInPosition() {
        plain(7, "Always in Position")
                .play("always-in-position g #4 end-turn end-turn c1")
                .expectMap("A . B\n. g .")
                .expectHp("g", 16);
    }

    @Test
    void ultimatum() {
        Scene ready = warlord("A g h B", 7, "Ultimatum");
        ready.play("ultimatum g #3").expectTakenOut("g");
        ready.play("ultimatum g #4 yes melee-basic-attack #4").expectHp("g", 18);
    }

    @ParameterizedTest
    @CsvSource({"2, 12", "4, 10"})
    void anExposedTargetSuffersFromAlleyOopAndNotFromTheAttackThatItGrants(int allysRoll, int left) {
        plain(3, "Enabling", "Alley-Oop", "Leave Him Exposed")
                .play("leave-him-exposed g #4 end-turn end-turn end-turn alley-oop g #4 stay B #" + allysRoll)
                .expectHp("g", left);
    }

    @Test
    void alleyOopUsesUpAnotherWarlordsOpening() {
        scene("A B .\n. g C", withClass(WARLORD, 1), withClass(WARLORD, 1, "Alley-Oop"), HERO, DUMMY)
                .play("knock-him-off-balance g #4 end-turn alley-oop g #1,4 stay C #4")
                .expectHp("g", 16);
    }

    @Test
    void eachIncisiveWarlordAddsTheDamageLine() {
        Combatant incisive = withClass(WARLORD, 5, "Incisive");
        scene("A B C g", incisive, incisive, HERO, DUMMY)
                .play("no end-turn no end-turn yes yes " + BLOW + "#4")
                .expectHp("g", 14);
    }

    @Test
    void youMayLeadTheChargeFromBehind() {
        Scene passed =
                warlord("A . #\nB . g\nC . #", 7, "Lead the Charge").play("lead-the-charge pass B+C charge g b2 #4");
        passed.play("charge g #4 charge g #4").expectHp("g", 14).expectTurn("A");
        passed.play("pass charge g #4 charge g #4").expectHp("g", 14).expectTurn("A");
    }

    @ParameterizedTest
    @CsvSource({"Rousing, #2 #1 yes #6 #3", "Incisive, '#2 yes #1,6 #3'"})
    void battlecriesHelpWithInitiative(String feature, String script) {
        scene(CombatEncounter.on("A B g")
                        .withHero('A', withClass(WARLORD, 5, feature))
                        .withHero('B', HERO)
                        .withMonster('g', DUMMY))
                .play(script)
                .expectCount("A", TOKENS, 0)
                .expectTurn("B");
    }

    @ParameterizedTest
    @CsvSource({"Rousing, #1 yes #6 #3, #3 #1 yes #6", "Incisive, 'yes #1,6 #3', '#3 yes #1,6'"})
    void battlecriesHelpEitherSideOfADrag(String feature, String dragging, String resisting) {
        Scene start = warlord("A . B g . . . .", 5, feature);
        start.givenBy("B", "g", Statuses.GRABBED)
                .play("end-turn no drag " + dragging + " b1")
                .expectMap("A B g . . . . .");
        start.givenBy("g", "B", Statuses.GRABBED)
                .play("end-turn no end-turn drag " + resisting)
                .expectNo("B", Statuses.GRABBED);
    }

    @Test
    void rousingBattlecryAnswersEveryOne() {
        Scene start = withTokens(3, 5, "Rousing")
                .command(CombatCommands.give("B", Statuses.SLOWED, saveEnds()))
                .play("end-turn no");
        start.play(BLOW + "#1 yes #1 yes #1 yes #4").expectHp("g", 18);
        start.play("end-turn #1 yes #1 yes #1 yes #4").expectNo("B", Statuses.SLOWED);
    }

    @Test
    void aPunchingBagRewardsAHitThatTakesItOutOutright() {
        scene(
                        "A B h\n. g .",
                        withClass(WARLORD, 1, "Morale-Boosting Punching Bag"),
                        withClass(CombatClasses.MARTIAL_ARTIST, 3, "Decapitation"),
                        DUMMY)
                .withHp("B", 6)
                .play("scorpion-style morale-boosting-punching-bag g #3 effect end-turn decapitation g #4 #1")
                .expectTakenOut("g")
                .expectHp("B", 8);
    }

    @Test
    void aSecondPunchingBagReplacesTheFirst() {
        String bag = "morale-boosting-punching-bag g #3 effect end-turn ";
        plain(1, "Morale-Boosting Punching Bag")
                .withHp("B", 6)
                .play(bag + "end-turn end-turn " + bag + BLOW + "#4")
                .expectHp("B", 8);
    }

    @Test
    void alleyOopServesAnAllyWhoseStandInHasARange() {
        scene(
                        "A g . . B",
                        withClass(WARLORD, 1, "Alley-Oop"),
                        withClass(
                                CombatClasses.ARCHER, 1, "Sentinel", "Bread and Butter", "Bread and Butter: Pin Down"),
                        DUMMY)
                .play("alley-oop g #4 stay B #4")
                .expectHp("g", 18);
    }

    @Test
    void bonusesReachAnAttackThroughASummons() {
        Scene start = scene(
                "A B . . g",
                withClass(WARLORD, 5, "Incisive", "The Perfect Chance"),
                withClass(CombatClasses.SUMMONER, 1),
                DUMMY);
        start.play("the-perfect-chance summon-fire-elemental d1 #1,3 damage").expectHp("g", 17);
        start.play("end-turn yes summon-fire-elemental d1 #3 damage")
                .expectHp("g", 14)
                .expectNo("B", CombatFeature.named("Incisive Advice"));
    }

    @Test
    void aBuddyHasNoStrikesToExcuse() {
        Scene won = scene("A B g\n. . .", withClass(WARLORD, 5, "Enabling"), withClass(CombatClasses.BUDDIES, 1), DUMMY)
                .play("b2")
                .command(CombatCommands.count("B", STRIKES, 2))
                .withHp("g", 1)
                .play("ranged-basic-attack g #4");
        assertThat(won.options()).containsExactly("hero-2");
    }

    @Test
    void enablingsSquaresComeOnTopOfASlowedMove() {
        Scene start = warlord("A B . . . . . . . g", 5, "Enabling");
        start.given("B", Statuses.SLOWED)
                .play("end-turn yes move")
                .expectOffered("g1")
                .expectNotOffered("h1");
        start.play("end-turn yes")
                .given("B", Statuses.SLOWED)
                .play("move")
                .expectOffered("g1")
                .expectNotOffered("h1");
    }

    @Test
    void enablingsSquaresOutlastSpeedThatIsLostLater() {
        Scene start = scene(
                        "A g B . . . . .", withClass(WARLORD, 5, "Enabling"), HERO, DUMMY.with(MissTriggers.KNOCKDOWN))
                .play("end-turn yes");
        start.play(BLOW + "#2,2 yes stand move-on").expectOffered("f1").expectNotOffered("g1");
        start.play("move d1 no").given("B", Statuses.SLOWED).play("move-on").expectOffered("h1");
    }

    @Test
    void enablingEarnsNothingFromAcrossACliff() {
        scene(Scene.encounter("A g B", withClass(WARLORD, 1, "Enabling"), HERO, DUMMY)
                        .withHeights("9 0 0"))
                .play("end-turn " + BLOW + "#4")
                .expectCount("A", TOKENS, 0);
    }

    @Test
    void aWarlordWhoIsDominatedAsTheFightEndsStillSpendsTokens() {
        scene("A g\n. B", HERO, withClass(WARLORD, 5, "Enabling"), DUMMY)
                .command(CombatCommands.count("A", STRIKES, 2))
                .givenBy("g", "B", Statuses.DOMINATED)
                .withHp("g", 1)
                .play(BLOW + "#4")
                .expectOffered("hero");
    }

    @Test
    void incisiveComesBeforeAFrenziedAttack() {
        scene("A g\n. B", HERO, withClass(WARLORD, 5, "Incisive"), DUMMY)
                .play("no end-turn")
                .givenBy("g", "A", Statuses.FRENZIED)
                .play("end-turn end-turn yes #3 #4")
                .expectHp("g", 16);
    }

    @ParameterizedTest
    @CsvSource({
        "Incisive, end-turn yes melee-basic-attack g #2",
        "Hit This Guy, hit-this-guy melee-basic-attack g #2",
        "The Perfect Chance, 'the-perfect-chance melee-basic-attack g #2,2'"
    })
    void aBonusIsNotForStrikingBackAtAMissTrigger(String pick, String miss) {
        Combatant foe = DUMMY.with(CombatPower.reaction(
                "Jab",
                Cues.MISS.on(Who.YOU),
                ActionEffects.attackOn(Who.YOU, When.tagIs("melee-basic-attack"), Who.TARGET)));
        scene("A B g", withClass(WARLORD, 5, pick), Scene.withRole(CombatRoles.STRIKER, 1), foe)
                .play(miss + " yes #4 yes melee-basic-attack #4")
                .expectHp("g", 20 - 1 - 3);
    }

    @Test
    void aFreeAssessEarnsAToken() {
        plain(1, "Incisive")
                .command(CombatCommands.perform("A", "A", CommonPowers.ASSESS.effect()))
                .play("#3")
                .expectCount("A", TOKENS, 1);
    }

    @Test
    void aDominatedWarlordIsRousedByTeammatesAndNotByMonsters() {
        plain(1, "Rousing")
                .play("end-turn")
                .givenBy("g", "A", Statuses.DOMINATED)
                .command(CombatCommands.give("B", Statuses.SLOWED, saveEnds()))
                .command(CombatCommands.give("g", Statuses.SLOWED, saveEnds()))
                .play(BLOW + "#1 end-turn #1")
                .expectCount("A", TOKENS, 2)
                .play("no end-turn #1")
                .expectCount("A", TOKENS, 2);
    }

    @Test
    void aMissEarnsATokenThoughItsMissTriggerTakesYouOut() {
        Combatant foe =
                DUMMY.with(CombatPower.reaction("Jab", Cues.MISS.on(Who.YOU), HealthEffects.damage(Who.TARGET, 6)));
        scene(SIDE_BY_SIDE, withClass(WARLORD, 1), HERO, foe)
                .withHp("A", 1)
                .play(BLOW + "#2 yes")
                .expectTakenOut("A")
                .expectCount("A", TOKENS, 1);
    }

    @Test
    void comeHelpMeNeedsATargetThatYouCanAttack() {
        plain(1, "Come Help Me With This Guy")
                .given("g", Statuses.FLYING)
                .play("no no")
                .expectOffered("ranged-basic-attack")
                .expectNotOffered("come-help-me-with-this-guy");
    }

    @Test
    void biggerPunchingBagServesOneWhoIsRaisedLaterOnce() {
        Combatant risen = Combatant.of("Risen", CombatRank.STANDARD, 8);
        scene("A B h\n. g .", withClass(WARLORD, 7, "Enabling", "Bigger Punching Bag"), HERO, DUMMY)
                .play("bigger-punching-bag g #4")
                .command(CombatCommands.hurt("h", 20))
                .command(CombatCommands.perform("B", "h", SummonEffects.raise(Who.TARGET, risen)))
                .withHp("h", 2)
                .command(CombatCommands.count("A", TOKENS, -2))
                .play("end-turn end-turn end-turn " + BLOW + "#2,4")
                .expectHp("h", 4)
                .play("end-turn end-turn end-turn end-turn " + BLOW + "#4")
                .expectHp("h", 4)
                .expectHp("g", 16);
    }

    @Test
    void aTrapTakesNoUltimatum() {
        scene(CombatEncounter.on("A . t . . . . g")
                        .withHero('A', withClass(WARLORD, 7, "Ultimatum"))
                        .withTrap(
                                't',
                                Trap.named("Gun")
                                        .eachRound(HealthEffects.damage(Who.ENEMIES, 1))
                                        .withHitPoints(9))
                        .withMonster('g', DUMMY)
                        .withInitiative("Ag"))
                .expectOffered("ranged-basic-attack")
                .expectNotOffered("ultimatum");
    }

    @Test
    void oneAllyCanFollowUpOnEachTargetOfAlleyOop() {
        scene("A g\nh B", Scene.hero(WARLORD, CombatRoles.BLASTER, 1, "Alley-Oop"), HERO, DUMMY)
                .play("alley-oop g #5 B #4 effect h B #4")
                .expectHp("g", 18)
                .expectHp("h", 18);
    }

    @Test
    void aWarlordWhoJoinsLateHasTheStartingTokens() {
        scene("A . g", HERO, DUMMY)
                .command(CombatCommands.add(withClass(WARLORD, 9), CombatSide.HEROES, "b1"))
                .play("#2")
                .expectCount("Hero 2", TOKENS, 3);
    }

    @Test
    void enablingBattlecryGoesWithAnAttackThatIsLost() {
        Combatant striker = Scene.withRole(CombatRoles.STRIKER, 2, "Lightning strikes");
        Combatant guard = DUMMY.with(
                CombatPower.interrupt("Stop", Cues.OPPORTUNITY_TAKEN.by(Who.YOU), RewriteEffects.cancelAction()));
        scene("A B g", withClass(WARLORD, 5, "Enabling"), striker, guard)
                .command(CombatCommands.count("A", TOKENS, 1))
                .play("end-turn no ranged-basic-attack g yes yes yes lightning-strikes " + BLOW + "#4")
                .expectHp("g", 18);
    }

    @Test
    void aGlancingEffectGivesNoTokenThoughTheBoostComesFirst() {
        Scene start = scene(
                        "A g", Scene.hero(WARLORD, CombatRoles.CONTROLLER, 1, "Morale-Boosting Punching Bag"), DUMMY)
                .play("pick-order morale-boosting-punching-bag g #3");
        start.play("effect triggers neither").expectCount("A", "support-tokens", 0);
        start.play("damage neither").expectCount("A", "support-tokens", 1);
    }
}
