package org.tabletoprules.strike.combat.monsters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.Statuses.WEAKENED;
import static org.tabletoprules.strike.combat.monsters.Bouts.HIT;
import static org.tabletoprules.strike.combat.monsters.Bouts.MISS;
import static org.tabletoprules.strike.combat.monsters.Bouts.SHOOT;
import static org.tabletoprules.strike.combat.monsters.Bouts.doing;
import static org.tabletoprules.strike.combat.monsters.Bouts.field;
import static org.tabletoprules.strike.combat.monsters.Bouts.heroFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.monsterFirst;
import static org.tabletoprules.strike.combat.monsters.Bouts.numberOf;
import static org.tabletoprules.strike.combat.monsters.Bouts.pass;
import static org.tabletoprules.strike.combat.monsters.Bouts.squareOf;
import static org.tabletoprules.strike.combat.monsters.SampleMonsters.BRUTE;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.testing.Scene;

/** The finer rules of the named monsters. */
class BossDetailsTest {
    private static final Combatant WYRM = UnfairEnemies.dragon(1, 4);

    private static Scene wyrm() {
        return monsterFirst(field("g . . . A . . . . . B", 11), WYRM);
    }

    @Test
    void theSandRazorCannotBeFlanked() {
        heroFirst("A g B", BackerMonsters.SAND_RAZOR).play(HIT).expectHp("g", 86);
        heroFirst("A g B", DUMMY).play("melee-basic-attack g #1,4").expectHp("g", 18);
    }

    @Test
    void theShieldArmInterposes() {
        monsterFirst(
                        field("g . . A", 6).replaceFirst("\n\\. \\. \\. \\.", "\n. . . h"),
                        Titans.companions().get("Shield Arm"),
                        DUMMY.actingOn(1))
                .play("interposition A #4 end-turn melee-basic-attack h #6,2")
                .expectHp("h", 20);
    }

    @Test
    void aGrabberLetsGoOfTheDragonOrIsDragged() {
        Scene held = wyrm().play("land")
                .command(doing("A", "g", FeatureEffects.grab(Who.TARGET)))
                .expect("g", GRABBED);
        held.play("move yes no a5 no").expectNo("g", GRABBED);
        assertThat(squareOf(held.play("move no no a3 yes").expect("g", GRABBED), "A"))
                .isNotEqualTo("e1");
        Scene brute =
                monsterFirst(field("A g", 9), BRUTE.at(2)).command(doing("A", "g", FeatureEffects.grab(Who.TARGET)));
        brute.play("move yes").expectNo("g", GRABBED);
        assertThat(squareOf(brute.play("move no c1 yes").expect("g", GRABBED), "A"))
                .isEqualTo("b1");
    }

    @Test
    void theDragonsBreathRechargesOnAFive() {
        Scene spent = wyrm().play("fiery-breath end-turn");
        assertThat(spent.play("bite A #4 end-turn").options()).doesNotContain("fiery-breath");
        assertThat(spent.play("bite A #5 end-turn").options()).contains("fiery-breath");
    }

    @Test
    void coverFromAPowerSoftensTheDragonsBreath() {
        wyrm().given("A", CombatFeature.named("Total Defense").with(CombatStats.COVER.on()))
                .play("fiery-breath")
                .expectHp("A", 40 - 8);
    }

    @Test
    void aFlierGetsNoLowCoverFromTheDragonsBreath() {
        monsterFirst(field("g . . . . = A", 9), WYRM)
                .given("A", Statuses.FLYING)
                .play("fiery-breath")
                .expectHp("A", 40 - 16);
    }

    @Test
    void oneInTheJawsCanStrikeADragonThatIsFlyingHigh() {
        wyrm().play("bite A #4 fly-away no" + pass(3)).expectTurn("A").expectOffered("melee-basic-attack");
    }

    @Test
    void aGrabberMayLetGoOfAChargingDragon() {
        wyrm().play("land")
                .command(doing("A", "g", FeatureEffects.grab(Who.TARGET)))
                .command(CombatCommands.place("B", "b10"))
                .play("charge B")
                .expectOffered("yes", "no");
    }

    @Test
    void flyingAwayPutsTheDragonOutOfReachUntilItComesDown() {
        Scene high = wyrm().play("fly-away end-turn");
        assertThat(high.options()).doesNotContain("bite", "rampage", "fiery-breath");
        assertThat(high.play("end-flying-high").options()).contains("bite");
    }

    @Test
    void aSlowedDragonSpendsBothActionsToFlyAway() {
        Scene slowed = wyrm().given("g", SLOWED);
        assertThat(slowed.play("fly-away").fight().creature("g").actionsLeft(ActionKind.ATTACK))
                .isZero();
        assertThat(slowed.play("bite A #2").options()).doesNotContain("fly-away");
        assertThat(wyrm().given("g", RESTRAINED).options()).doesNotContain("fly-away");
    }

    @Test
    void theDragonsScalesResistThreeAndGiveCover() {
        heroFirst(field("g . . . . . . . A", 9), WYRM).play(SHOOT + "#6,6").expectHp("g", 31);
    }

    @Test
    void aLeapGoesInAStraightLine() {
        Combatant leaper = DUMMY.with(MonsterTraits.LEAPER.feature());
        Scene leaping = monsterFirst("g # . . A\n. # . . .\n. . . . .", leaper).play("leap");
        assertThat(leaping.options()).contains("a3").doesNotContain("c1", "c2");
        Scene open = monsterFirst(field("g . . . . . A", 7), leaper).play("leap");
        assertThat(squareOf(open.play("b1+c2+d2"), "g")).isEqualTo("d2");
        assertThatThrownBy(() -> open.play("b2+c3+d2+e1")).hasMessageContaining("straight line");
    }

    @Test
    void thePlagueThrowerSpreadsWhatItCannotCatch() {
        heroFirst("A g", BackerMonsters.PLAGUE_THROWER)
                .expect("A", WEAKENED)
                .play(pass(1))
                .expectNo("g", WEAKENED);
    }

    @Test
    void zoharsFireGoesOnBurning() {
        monsterFirst("g A", BackerMonsters.ZOHAR_THE_RED)
                .play("fiery-burst #4")
                .withHp("A", 30)
                .play(pass(1))
                .expectHp("A", 27);
    }

    @Test
    void atTheSecondStageOnlyTheWhispererCanBeSeen() {
        Scene second = monsterFirst("g . A . h", BackerMonsters.THE_WHISPERER, DUMMY.actingOn(1))
                .play("reversion A #4 end-turn end-turn #1 end-turn reversion A #4 end-turn");
        assertThat(second.play("ranged-basic-attack").options()).containsExactly("the-whisperer");
    }

    @Test
    void aWallOfBladesGivesMedusaCover() {
        Scene.scene(Bouts.bout("g A", 6, UnfairEnemies.medusa(1, 4)))
                .play("wall-of-blades #2 #2 end-turn #4 look no melee-basic-attack g #6,3")
                .expectHp("g", 30);
    }

    @ParameterizedTest
    @CsvSource({"Shield Arm, 1", "Cannon Leg, 1", "Flamespiral Leg, 1", "Command Module, 1", "'Combinotron, Phase 3', 2"
    })
    void missingAPartOfCombinotronBringsSwarmbots(String part, int swarmbots) {
        Combatant robot = Titans.companions().get(part);
        Scene missed = heroFirst(field("g" + " .".repeat(robot.size() + 1) + " A", 12), robot)
                .play(SHOOT + "#2 yes");
        assertThat(numberOf(missed, "Swarmbot")).isEqualTo(swarmbots);
    }

    @Test
    void theSampleMissTriggersWorkOnAnyMonster() {
        heroFirst("A g", DUMMY.with(MissTriggers.RIPOSTE)).play(MISS + "yes").expectHp("A", 38);
        heroFirst("A g", DUMMY.with(MissTriggers.MISFORTUNE)).play(MISS + "yes").expectCount("A", "strikes", 1);
        heroFirst("A g .", DUMMY.with(MissTriggers.SLIPPERY))
                .play(MISS + "yes c1")
                .expectMap("A . g");
    }
}
