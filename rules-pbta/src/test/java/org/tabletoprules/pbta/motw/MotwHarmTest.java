package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.motw.Hunters.GAME;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.BEATEN;
import static org.tabletoprules.pbta.motw.MotwNames.DEAD;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.LUCK;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class MotwHarmTest {
    private static final Scenario TABLE = annWith();
    private static final MoveCall SHOOT = MoveCall.of("Ann", MotwHarm.ATTACK).at("Beast");

    private static Scenario hurt(int harm) {
        return TABLE.apply("Ann", harm(SELF, harm));
    }

    private static MoveCall keeper(PbtaMove move) {
        return MoveCall.of("Keeper", move);
    }

    @ParameterizedTest
    @CsvSource({"3, false, false", "4, true, false", "7, true, false", "8, true, true"})
    void fourHarmIsUnstableAndEightKills(int harm, boolean isUnstable, boolean isDead) {
        PbtaSheet ann = hurt(harm).sheet("Ann");
        assertThat(List.of(ann.is(UNSTABLE), ann.is(DEAD))).containsExactly(isUnstable, isDead);
    }

    @ParameterizedTest
    @CsvSource({
        "2-armour, hand, 1",
        "2-armour, ignore-armour, 3",
        "2-armour magic, ignore-armour, 1",
        "2-armour magic, ignores-armour magical, 3"
    })
    void magicArmourStopsAllButMagicThatIgnoresArmour(String armour, String tags, int marked) {
        Scenario after = TABLE.apply("Beast", gain(SELF, "Hide (" + armour + ")"), gain(SELF, "Scales (1-armour)"))
                .play(SHOOT.using("Bolt (3-harm " + tags + ")"));
        assertThat(after.marks("Beast", HARM)).isEqualTo(marked);
    }

    @Test
    void areaHarmIsSplitBeforeArmour() {
        Scenario crowd = TABLE.play(TableEdits.put(MotwThreats.GHOUL.sheet()));
        Scenario after = crowd.play(
                SHOOT.at("Beast", "Ghoul").using("Grenade (4-harm close area)"), "Ghoul", "Ghoul", "Ghoul", "Beast");
        assertThat(List.of(after.marks("Beast", HARM), after.marks("Ghoul", HARM)))
                .containsExactly(1, 2);
        assertThat(crowd.refusal(SHOOT.at("Beast", "Ghoul").using("Pistol"))).contains("area");
    }

    @Test
    void luckCancelsAWoundUntilItRunsOut() {
        GameCommand blow = TableEdits.apply("Ann", harm(SELF, 9));
        Scenario last = TABLE.apply("Ann", mark(SELF, LUCK, 6)).play(blow, "Luck for no harm");
        assertThat(last.marks("Ann", HARM)).isZero();
        assertThat(last.narration()).contains("Doomed");
        assertThat(last.offers(blow, "Luck for no harm")).isFalse();
    }

    @Test
    void harmMovesDependOnTheWound() {
        assertThat(TABLE.play(TableEdits.apply("Ann", harm(SELF, 0)), "-1 forward")
                        .modifier("Ann", HunterMoves.USE_MAGIC))
                .isEqualTo(-1);
        assertThat(TABLE.offers(TableEdits.apply("Ann", harm(SELF, 0)), "-1 ongoing"))
                .isFalse();
        assertThat(TABLE.offers(TableEdits.apply("Ann", harm(SELF, 3)), "+1 harm"))
                .isFalse();
        assertThat(TABLE.play(TableEdits.apply("Ann", harm(SELF, 7)), "+1 harm")
                        .sheet("Ann")
                        .is(DEAD))
                .isTrue();
    }

    @Test
    void firstAidHealsOnceForEachInjuryAndDoesNotStabilise() {
        MoveCall aid = MoveCall.of("Bob", MotwHarm.FIRST_AID).at("Ann");
        Scenario after = hurt(4).play(aid);
        assertThat(after.marks("Ann", HARM)).isEqualTo(3);
        assertThat(after.sheet("Ann").is(UNSTABLE)).isTrue();
        assertThat(after.refusal(aid)).contains("has had no first aid");
    }

    @Test
    void treatmentStabilisesUntilTheNextWound() {
        Scenario treated = hurt(5).play(keeper(MotwHarm.TREATMENT));
        assertThat(treated.marks("Ann", HARM)).isEqualTo(4);
        assertThat(treated.sheet("Ann").is(UNSTABLE)).isFalse();
        assertThat(treated.apply("Ann", harm(SELF, 1)).sheet("Ann").is(UNSTABLE))
                .isTrue();
    }

    @Test
    void aDayHealsAStableWoundAndWorsensAnUnstableOneOnce() {
        assertThat(hurt(3).play(TableEdits.END_DAY).marks("Ann", HARM)).isEqualTo(2);
        assertThat(hurt(4).play(TableEdits.END_DAY).marks("Ann", HARM)).isEqualTo(5);
        Scenario worse = hurt(4).play(keeper(MotwHarm.WORSEN_A_WOUND)).play(TableEdits.END_DAY);
        assertThat(worse.marks("Ann", HARM)).isEqualTo(5);
        assertThat(worse.play(TableEdits.END_DAY).marks("Ann", HARM)).isEqualTo(6);
    }

    @Test
    void betweenMysteriesAllHarmHealsOrJustOne() {
        PbtaSheet rested = hurt(5).play(TableEdits.END_MYSTERY, "Time to rest").sheet("Ann");
        assertThat(rested.marks(HARM)).isZero();
        assertThat(rested.is(UNSTABLE)).isFalse();
        assertThat(hurt(5).play(TableEdits.END_MYSTERY, "No time to rest").marks("Ann", HARM))
                .isEqualTo(4);
    }

    @Test
    void aMonsterDiesOnlyIfItsWeaknessWasUsed() {
        Scenario beaten = TABLE.play(SHOOT.using("Cannon (10-harm far)"));
        assertThat(List.of(
                        beaten.sheet("Beast").is(BEATEN), beaten.sheet("Beast").is(DEAD)))
                .containsExactly(true, false);
        assertThat(beaten.play(SHOOT.using("Fork (0-harm hand silver)"))
                        .sheet("Beast")
                        .is(DEAD))
                .isTrue();
        assertThat(beaten.play(keeper(MotwKeeper.USE_A_WEAKNESS)).sheet("Beast").is(DEAD))
                .isTrue();
        assertThat(beaten.play(keeper(MotwKeeper.BRING_BACK)).sheet("Beast")).isEqualTo(beast());
        assertThat(TABLE.play(SHOOT.using("Cannon (9-harm far silver)"))
                        .sheet("Beast")
                        .isInPlay())
                .isTrue();
    }

    @Test
    void theDeadCannotActAndComeBackChanged() {
        Scenario dead = hurt(8);
        assertThat(dead.refusal(MoveCall.of("Ann", HunterMoves.USE_MAGIC))).isEqualTo("Ann is out of play");
        PbtaSheet back = dead.rolling(10)
                .play(keeper(MotwMagic.RESURRECT), "A little different", "Weird", "Cool")
                .sheet("Ann");
        assertThat(back.isInPlay()).isTrue();
        assertThat(List.of(back.marks(HARM), back.marks(EXPERIENCE), back.stat("Weird"), back.stat("Cool")))
                .containsExactly(0, 1, 1, -1);
        assertThat(dead.rolling(6).offers(keeper(MotwMagic.RESURRECT), "A little different"))
                .isFalse();
        assertThat(dead.rolling(6)
                        .play(keeper(MotwMagic.RESURRECT), "Disabled", "Tough")
                        .sheet("Ann")
                        .stat("Tough"))
                .isEqualTo(-1);
    }

    @Test
    void aResurrectedMonsterNeedsItsWeaknessUsedAgain() {
        PbtaSheet beast = annWith()
                .apply("Beast", harm(SELF, 10, "silver"))
                .play(MoveCall.of("Keeper", MotwMagic.RESURRECT).at("Beast"))
                .apply("Beast", harm(SELF, 10))
                .sheet("Beast");
        assertThat(beast.is(MotwNames.BEATEN)).isTrue();
        assertThat(beast.is(MotwNames.DEAD)).isFalse();
    }

    @Test
    void houseRulesChangeDeathStabilityAndPrompts() {
        PbtaGame game = MotwVariants.noHarmMoves(MotwVariants.healingStabilises(MotwVariants.capacityCanBeBorne(GAME)));
        Scenario table = Scenario.at(game, hunter("Ann"), beast());
        assertThat(table.apply("Beast", harm(SELF, 10)).sheet("Beast").isInPlay())
                .isTrue();
        assertThat(table.apply("Beast", harm(SELF, 11)).sheet("Beast").isInPlay())
                .isFalse();
        assertThat(table.apply("Ann", harm(SELF, 4), heal(SELF, 1)).sheet("Ann").is(UNSTABLE))
                .isFalse();
        assertThat(table.offers(TableEdits.apply("Ann", harm(SELF, 1)), "Fall down"))
                .isFalse();
    }

    @Test
    void anAdvancedKickCanAddToTheStrongResult() {
        PbtaSheet ann = hunter("Ann").withTrait(PbtaSheet.ADVANCED_MOVES, "Kick Some Ass");
        Scenario after = Scenario.at(MotwVariants.advancedKickAdds(GAME), ann, beast())
                .rolling(12)
                .play("Ann", HunterMoves.KICK_SOME_ASS, "Terrible harm", "Double harm");
        assertThat(after.marks("Beast", HARM)).isEqualTo(6);
    }

    @Test
    void aWeaponNeedsHarmAndRange() {
        assertThatThrownBy(() -> MotwWeapons.custom("Drill (hand)")).hasMessageContaining("needs a harm rating");
        assertThatThrownBy(() -> MotwWeapons.custom("Drill (2-harm loud)")).hasMessageContaining("needs a range");
        assertThat(MotwWeapons.improvised("Stool", 2, true)).hasToString("Stool (2-harm hand heavy close)");
        assertThat(MotwWeapons.TAGS).hasSize(23);
    }

    @Test
    void aGrazeAllowsTheLightHarmMovesDespiteResilience() {
        assertThat(Hunters.annWith(TheChosen.RESILIENCE)
                        .offers(TableEdits.apply("Ann", harm(SELF, 0)), "Drop something"))
                .isTrue();
    }

    @Test
    void aCreatureThatHealsLikeAPersonGetsFirstAidAgainOnlyForANewInjury() {
        MoveCall plain = MoveCall.of("Ann", MotwHarm.FIRST_AID).at("Beast");
        MoveCall aid = plain.given("heals like a person");
        assertThat(annWith().refusal(aid)).contains("has an injury");
        Scenario hurt = annWith().apply("Beast", harm(SELF, 3));
        assertThat(hurt.refusal(plain)).contains("heals like a person");
        Scenario patched = hurt.play(aid);
        assertThat(patched.marks("Beast", HARM)).isEqualTo(2);
        assertThat(patched.apply("Beast", harm(SELF, 0)).refusal(aid)).contains("no first aid");
        assertThat(patched.apply("Beast", harm(SELF, 2)).play(aid).marks("Beast", HARM))
                .isEqualTo(3);
    }
}
