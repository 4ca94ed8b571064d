package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.HunterMoves.MANIPULATE_SOMEONE;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;
import static org.tabletoprules.pbta.motw.Trials.rated;
import static org.tabletoprules.pbta.motw.Trials.wounded;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheMonstrousTest {
    private static final PbtaDraft CLAWED =
            draft(TheMonstrous.PLAYBOOK).pick("Werewolf", "Vulnerability", "Silver", "Claws");

    private static PbtaSheet werewolf() {
        return CLAWED.pick("Teeth", "Claws of the Beast", "Flight", "Magnum").sheet();
    }

    @Test
    void naturalAttacksAreTwoBasesOrOneWithAnExtra() {
        assertThat(werewolf().gear("teeth").harm()).hasValue(3);
        assertThat(CLAWED.pick("+1 harm").soFar().gear("claws").harm()).hasValue(3);
        assertThat(CLAWED.pick("Ignore armour").soFar().gear("claws").tags()).contains("ignore-armour");
        assertThat(CLAWED.pick("Another range", "Close").soFar().gear("claws").tags())
                .contains("hand", "close");
        assertThat(levelled(werewolf(), "A natural attack pick", "+1 harm", "Teeth")
                        .gear("teeth")
                        .harm())
                .hasValue(4);
        assertThatThrownBy(() -> CLAWED.pick("Claws")).hasMessageContaining("Claws is legal only if");
        assertThatThrownBy(() -> CLAWED.pick("Another range", "Hand")).hasMessageContaining("Hand is legal only if");
    }

    @Test
    void aVulnerabilityAddsHarmUntilTheCurseIsLifted() {
        Scenario cursed = Scenario.at(Hunters.GAME, werewolf());
        PbtaSheet freed = levelled(werewolf(), "Lift your curse");
        assertThat(cursed.apply("Ann", harm(SELF, 2, "silver")).marks("Ann", HARM))
                .isEqualTo(3);
        assertThat(cursed.apply("Ann", harm(SELF, 2)).marks("Ann", HARM)).isEqualTo(2);
        assertThat(Scenario.at(Hunters.GAME, freed)
                        .apply("Ann", harm(SELF, 2, "silver"))
                        .marks("Ann", HARM))
                .isEqualTo(2);
        assertThat(freed.stat("Weird")).isEqualTo(2);
    }

    @Test
    void resistingACurseIsActingUnderPressure() {
        for (PbtaMove curse : List.of(TheMonstrous.FEED, TheMonstrous.PURE_DRIVE, TheMonstrous.VULNERABILITY)) {
            assertThat(rated("Cool", curse).rolling(5).play("Ann", curse).total())
                    .isEqualTo(7);
        }
    }

    @Test
    void turningEvilMakesAThreat() {
        PbtaSheet evil = levelled(werewolf(), "Turn evil");
        assertThat(evil.isPlayerCharacter()).isFalse();
        assertThat(evil.trait(PbtaSheet.KIND)).containsExactly("monster");
        assertThat(Scenario.at(Hunters.GAME, evil, hunter("Bob"))
                        .play(call(MotwHarm.ATTACK).using("Teeth"))
                        .marks("Bob", HARM))
                .isEqualTo(4);
    }

    @Test
    void clawsOfTheBeastAddToNaturalAttacksOnly() {
        Scenario ann = Scenario.at(Hunters.GAME, werewolf(), beast());
        assertThat(ann.play(call(MotwHarm.ATTACK).using("Teeth")).marks("Beast", HARM))
                .isEqualTo(4);
        assertThat(ann.play(call(MotwHarm.ATTACK).using("Magnum")).marks("Beast", HARM))
                .isEqualTo(3);
    }

    @Test
    void theImmortalSufferOneLessOfAnything() {
        assertThat(annWith(TheMonstrous.IMMORTAL)
                        .apply("Ann", harm(SELF, 3, "ignore-armour"))
                        .marks("Ann", HARM))
                .isEqualTo(2);
    }

    @Test
    void speedAndSensesGiveOneWhereTheyApply() {
        Scenario ann = annWith(TheMonstrous.PRETERNATURAL_SPEED, TheMonstrous.SHAPESHIFTER);
        assertThat(ann.modifier("Ann", ACT_UNDER_PRESSURE, "fleeing")).isEqualTo(1);
        assertThat(ann.modifier("Ann", INVESTIGATE_A_MYSTERY, "animal senses")).isEqualTo(1);
        assertThat(ann.modifier("Ann", ACT_UNDER_PRESSURE, "animal senses")).isZero();
    }

    @Test
    void aDominatedHunterEarnsExperienceByObeying() {
        Scenario ann = annWith(TheMonstrous.MENTAL_DOMINION)
                .rolling(10)
                .play(call(TheMonstrous.MENTAL_DOMINION).at("Bob"));
        Scenario obeyed = ann.spend("Ann", "Give an order", "Bob: Obey");
        assertThat(obeyed.marks("Bob", EXPERIENCE)).isEqualTo(1);
        assertThat(obeyed.sheet("Ann").hold("Mental Dominion")).isEqualTo(2);
        assertThat(ann.spend("Ann", "Give an order", "Refuse").marks("Bob", EXPERIENCE))
                .isZero();
    }

    @Test
    void vitalityHealsTwoOrOneOrWorsens() {
        PbtaMove move = TheMonstrous.UNQUENCHABLE_VITALITY;
        Scenario ann = wounded("Ann", move);
        assertThat(Stream.of(10, 7, 6)
                        .map(dice -> ann.rolling(dice).play("Ann", move).marks("Ann", HARM)))
                .containsExactly(3, 4, 6);
        assertThat(ann.rolling(7).play("Ann", move).sheet("Ann").is(UNSTABLE)).isFalse();
    }

    @Test
    void aMissedVitalityIsThatDaysWorsening() {
        PbtaMove move = TheMonstrous.UNQUENCHABLE_VITALITY;
        Scenario night = wounded("Ann", move).rolling(6).play("Ann", move).play(TableEdits.END_DAY);
        assertThat(night.marks("Ann", HARM)).isEqualTo(6);
        assertThat(night.play(TableEdits.END_DAY).marks("Ann", HARM)).isEqualTo(7);
    }

    @Test
    void aDarkNegotiatorManipulatesMonsters() {
        assertThat(annWith(TheMonstrous.DARK_NEGOTIATOR)
                        .refusal(call(MANIPULATE_SOMEONE).at("Beast")))
                .isEmpty();
        assertThat(annWith().refusal(call(MANIPULATE_SOMEONE).at("Beast"))).isNotEmpty();
    }

    @Test
    void somethingBorrowedComesFromAPlaybookNotInPlay() {
        PbtaSheet flake =
                MonsterOfTheWeek.create(TheFlake.PLAYBOOK, "Bob").withDefaults().sheet();
        PbtaDraft borrowing = Hunters.GAME
                .table(flake)
                .create(TheMonstrous.PLAYBOOK, "Ann")
                .pick("line 1", "Orc", "Dark Master", "Teeth", "Claws", "Flight", "Something Borrowed");
        assertThat(borrowing.pick("Hex").sheet().moves()).contains("hex");
        assertThatThrownBy(() -> borrowing.pick("Sneaky")).hasMessageContaining("is a move of The Flake");
    }

    @Test
    void aVulnerabilityCountsByEitherNameOfItsMaterial() {
        MoveCall cut = MoveCall.of("Bob", MotwHarm.ATTACK).at("Ann").using("Cold iron sword (2-harm hand messy iron)");
        assertThat(Stream.of("Cold iron", "Iron", "Wood")
                        .map(bane -> Scenario.at(
                                        Hunters.GAME,
                                        Hunters.hunter("Ann", TheMonstrous.VULNERABILITY)
                                                .withTrait("vulnerability", bane),
                                        Hunters.hunter("Bob"))
                                .play(cut)
                                .marks("Ann", HARM)))
                .containsExactly(3, 3, 2);
    }

    @Test
    void ordersGoOnlyToTheDominatedWhileTheyAreInPlay() {
        Scenario ann = Scenario.at(
                        Hunters.GAME, hunter("Ann", TheMonstrous.MENTAL_DOMINION), hunter("Bob"), hunter("Cy"))
                .rolling(10)
                .play(call(TheMonstrous.MENTAL_DOMINION).at("Bob"));
        MoveCall order = MoveCall.of("Ann", "Give an order");
        Scenario bobDead = ann.apply("Bob", harm(SELF, 8));

        assertThat(ann.refusal(order.at("Cy"))).contains("that person");
        assertThat(bobDead.refusal(order)).contains("in play");
        assertThat(bobDead.refusal(call(TheMonstrous.MENTAL_DOMINION).at("Bob")))
                .contains("in play");
        assertThat(ann.rolling(7)
                        .play(call(TheMonstrous.MENTAL_DOMINION).at("Cy"))
                        .play(order.at("Cy"), "Obey")
                        .marks("Cy", EXPERIENCE))
                .isEqualTo(1);
        assertThat(ann.rolling(7)
                        .play("Ann", TheMonstrous.MENTAL_DOMINION, "Someone with no sheet")
                        .apply("Bob", harm(SELF, 8))
                        .play(order)
                        .narration())
                .contains("They obey");
    }

    @Test
    void clawsOfTheBeastCountInAHelpersWeapon() {
        Scenario after = Scenario.at(Hunters.GAME, werewolf(), hunter("Bob"), beast())
                .rolling(7, 11)
                .play(
                        MoveCall.of("Bob", HunterMoves.KICK_SOME_ASS).at("Beast"),
                        "Ann: Help Out",
                        "Add the helper's weapon",
                        "Claws");

        assertThat(after.marks("Beast", HARM)).isEqualTo(2 + 3);
    }

    @Test
    void rockSaltCountsWithOrWithoutAHyphen() {
        Scenario ann = Scenario.at(
                Hunters.GAME,
                hunter("Ann", TheMonstrous.VULNERABILITY).withTrait("vulnerability", "Rock salt"),
                hunter("Bob"));
        MoveCall shot = MoveCall.of("Bob", MotwHarm.ATTACK).at("Ann");

        assertThat(Stream.of("rock salt", "rock-salt")
                        .map(tag -> ann.play(shot.using("Shell (2-harm close " + tag + ")"))
                                .marks("Ann", HARM)))
                .containsExactly(3, 3);
    }

    @Test
    void anOrderWithNoTargetGoesToSomeoneWithNoSheetFirst() {
        Scenario after = annWith(TheMonstrous.MENTAL_DOMINION)
                .rolling(10)
                .play(call(TheMonstrous.MENTAL_DOMINION).at("Bob"))
                .rolling(7)
                .play("Ann", TheMonstrous.MENTAL_DOMINION, "Someone with no sheet")
                .spend("Ann", "Give an order");

        assertThat(after.narration()).contains("They obey");
        assertThat(after.marks("Bob", EXPERIENCE)).isZero();
    }

    @Test
    void awayFromATableSomethingBorrowedHeedsTheGroupsPlaybooks() {
        List<Playbook> group = List.of(TheFlake.PLAYBOOK, TheMonstrous.PLAYBOOK);
        PbtaDraft orc = MonsterOfTheWeek.create(TheMonstrous.PLAYBOOK, "Ann", group)
                .pick("line 1", "Orc", "Dark Master", "Teeth", "Claws");
        PbtaDraft levelling = MonsterOfTheWeek.levelUp(
                        Trials.veteran(orc.withDefaults().sheet()), group)
                .pick("Another move", "Something Borrowed");
        for (PbtaDraft borrowing : List.of(orc.pick("Flight", "Something Borrowed"), levelling)) {
            assertThat(borrowing.pick("Hex").sheet().moves()).contains("hex");
            assertThatThrownBy(() -> borrowing.pick("Sneaky")).hasMessageContaining("is a move of The Flake");
        }
    }

    @Test
    void toolsMatterCanNameTheWeaponThatIsPickedAfterIt() {
        PbtaDraft armed = Trials.draft(TheMonstrous.PLAYBOOK)
                .pick(
                        "Orc",
                        "Dark Master",
                        "Teeth",
                        "Claws",
                        "Flight",
                        "Something Borrowed",
                        "Tools Matter",
                        "Claws",
                        "Sword");
        assertThat(armed.sheet().gear())
                .filteredOn(gear -> gear.hasTag("signature"))
                .map(PbtaGear::name)
                .containsExactly("Claws");
        assertThat(armed.pick("Sword").sheet().gear())
                .filteredOn(gear -> gear.hasTag("signature"))
                .map(PbtaGear::name)
                .containsExactly("Sword");
    }
}
