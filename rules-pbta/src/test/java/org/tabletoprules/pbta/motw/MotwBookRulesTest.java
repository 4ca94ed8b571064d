package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRules.extraArmour;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.motw.Hunters.GAME;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.AT_FAR_RANGE;
import static org.tabletoprules.pbta.motw.MotwNames.DEAD;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.LUCK;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;
import static org.tabletoprules.pbta.motw.MotwNames.UNTREATED_INJURIES;
import static org.tabletoprules.pbta.motw.Trials.BITE_ANN;
import static org.tabletoprules.pbta.motw.Trials.BITE_BOB;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.wounded;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.SheetEffects;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

/** Where a move meets the book's rules of targets, harm, healing and range. */
class MotwBookRulesTest {
    private static final Scenario TABLE = annWith();
    private static final MoveCall PROTECT_BOB =
            MoveCall.of("Ann", "Protect Someone").at("Bob");
    private static final MoveCall KICK = MoveCall.of("Ann", "Kick Some Ass").at("Beast");

    private static List<Integer> harm(Scenario table) {
        return Stream.of("Ann", "Bob", "Beast")
                .map(name -> table.marks(name, HARM))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Help Out",
                "Manipulate Someone",
                "Protect Someone",
                "Use Magic",
                "First Aid",
                "Medic",
                "DIY Surgery",
                "Lay On Hands",
                "Cast Out Evil",
                "Often Right",
                "Mental Dominion",
                "Tune In",
                "Jinx"
            })
    void aMoveForOneRefusesTwoTargets(String move) {
        Scenario three = Scenario.at(GAME, hunter("Ann", GAME.move(move)), hunter("Bob"), hunter("Cy"));
        assertThat(three.refusal(MoveCall.of("Ann", move).at("Bob", "Cy"))).contains("at most 1 target");
    }

    @Test
    void luckMeetsTheHarmOfAMissedMedic() {
        Scenario dying = annWith(TheProfessional.MEDIC)
                .apply("Bob", MoveEffects.harm(SELF, 7))
                .rolling(2);
        MoveCall medic = MoveCall.of("Ann", "Medic").at("Bob");
        Scenario lucky = dying.play(medic, "Luck for no harm");
        assertThat(List.of(lucky.marks("Bob", HARM), lucky.marks("Bob", LUCK))).containsExactly(7, 1);
        assertThat(dying.play(medic).sheet("Bob").is(DEAD)).isTrue();
    }

    @Test
    void luckMeetsAWoundThatWorsensAndADisease() {
        Scenario hurt =
                wounded("Ann", TheMonstrous.UNQUENCHABLE_VITALITY).apply("Ann", gain(SELF, "Ward (2-armour magic)"));
        for (GameCommand worse : List.of(
                TableEdits.END_DAY,
                MoveCall.of("Keeper", MotwHarm.WORSEN_A_WOUND).at("Ann"))) {
            assertThat(hurt.play(worse, "Luck for no harm").marks("Ann", HARM)).isEqualTo(5);
            assertThat(hurt.play(worse).marks("Ann", HARM)).isEqualTo(6);
            assertThat(hurt.play(worse).marks("Ann", UNTREATED_INJURIES)).isEqualTo(1);
            assertThat(hurt.offers(worse, "Protect Someone")).isFalse();
        }
        assertThat(hurt.rolling(2)
                        .play("Ann", TheMonstrous.UNQUENCHABLE_VITALITY, "Luck for no harm")
                        .marks("Ann", HARM))
                .isEqualTo(5);
        assertThat(wasting().play(TableEdits.END_DAY, "Luck for no harm").marks("Bob", "Wasting"))
                .isZero();
    }

    private static Scenario wasting() {
        return TABLE.play(TableEdits.put(MotwThreats.VRYKOLAKAS.sheet()))
                .play(MoveCall.of("Vrykolakas", "Wasting Call").at("Bob"));
    }

    @Test
    void aSpellTreatsAWoundOrCuresADisease() {
        MoveCall spell = MoveCall.of("Ann", "Use Magic").at("Bob");
        Scenario treated =
                TABLE.apply("Bob", MoveEffects.harm(SELF, 5)).rolling(10).play(spell, "Heal or cure");
        assertThat(treated.marks("Bob", HARM)).isEqualTo(4);
        assertThat(treated.sheet("Bob").is(UNSTABLE)).isFalse();
        Scenario sick = wasting().play(TableEdits.END_DAY);
        assertThat(sick.marks("Bob", "Wasting")).isEqualTo(1);
        assertThat(sick.rolling(10)
                        .play(spell, "Heal or cure", "A disease")
                        .play(TableEdits.END_DAY)
                        .marks("Bob", "Wasting"))
                .isZero();
    }

    @Test
    void stabilisingEndsVenom() {
        Scenario stung = annWith(TheProfessional.MEDIC)
                .play(TableEdits.put(MotwThreats.DEATH_WORM.sheet()))
                .play(MoveCall.of("Death Worm", "Attack").at("Bob"));
        GameCommand later = TableEdits.announce(MotwCustomMoves.FIVE_MINUTES_PASS);
        assertThat(stung.play(later).marks("Bob", HARM)).isEqualTo(5);
        assertThat(stung.rolling(7)
                        .play(MoveCall.of("Ann", "Medic").at("Bob"), "Stabilise")
                        .play(later)
                        .marks("Bob", HARM))
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({
        "6, Accept, 0, 3, 0",
        "7, Accept, 3, 0, 0",
        "10, Suffer little harm, 2, 0, 0",
        "10, Harm the enemy, 3, 0, 2"
    })
    void protectionThatIsDeclaredFirstMeetsTheNextBlow(int dice, String pick, int ann, int bob, int beast) {
        Scenario after = TABLE.rolling(dice).play(PROTECT_BOB, pick).play(BITE_BOB);
        assertThat(harm(after)).containsExactly(ann, bob, beast);
        assertThat(after.play(BITE_BOB).marks("Bob", HARM)).isEqualTo(bob + 3);
    }

    @Test
    void declaredProtectionKeepsItsShieldAndEndsWithTheScene() {
        Scenario guarded = annWith(TheSpellSlinger.SHIELD_SPELL).rolling(7).play(PROTECT_BOB);
        assertThat(harm(guarded.play(BITE_BOB))).containsExactly(1, 0, 0);
        assertThat(harm(guarded.play(TableEdits.END_SCENE).play(BITE_BOB))).containsExactly(0, 3, 0);
    }

    @Test
    void aWallRaisedForDeclaredProtectionMeetsTheBlow() {
        PbtaSheet mage = draft(TheSpellSlinger.PLAYBOOK)
                .pick("Foci", "Wall", "Frost", "Fire")
                .withDefaults()
                .sheet();
        Scenario guarded = Scenario.at(GAME, mage, hunter("Bob"), MotwThreats.VAMPIRE.sheet())
                .rolling(8)
                .play(PROTECT_BOB, "Raise a wall", "Frost wall");
        // The punch is 4-harm, and a frost wall has 1 + 2 armour.
        Scenario after = guarded.play(MoveCall.of("Vampire", "Attack").at("Bob"));
        assertThat(List.of(after.marks("Ann", HARM), after.marks("Bob", HARM))).containsExactly(1, 0);
    }

    @Test
    void anImmortalDoesNotSicken() {
        Scenario called = annWith(TheMonstrous.IMMORTAL)
                .play(TableEdits.put(MotwThreats.VRYKOLAKAS.sheet()))
                .play(MoveCall.of("Vrykolakas", "Wasting Call").at("Ann"));
        assertThat(called.sheet("Ann").is("wasting")).isFalse();
    }

    @Test
    void theKeeperMayLetAProtectorTakePartOfTheHarm() {
        String part = "Only part of the harm";
        assertThat(harm(TABLE.rolling(7).play(BITE_BOB, "Protect Someone", part)))
                .containsExactly(2, 0, 0);
        assertThat(harm(TABLE.rolling(7).play(BITE_BOB, "Protect Someone", part, part)))
                .containsExactly(1, 0, 0);
        assertThat(TABLE.rolling(7).offers(BITE_BOB, "Protect Someone", part, part, part))
                .isFalse();
    }

    @Test
    void lessHarmFromTheFoeIsLessForAProtectorToo() {
        assertThat(harm(TABLE.rolling(10, 7).play(KICK, "Less harm", "Protect Someone")))
                .containsExactly(0, 3 - 1, 2);
    }

    @Test
    void lessHarmIsNotSpentOnTheBlowAfterAMissedPreciseStrike() {
        Scenario after = annWith(TheExpert.PRECISE_STRIKE)
                .rolling(10, 2, 7)
                .play(KICK, "Less harm", "Precise Strike", "It strikes", "Protect Someone");

        // Bob takes the first blow whole, and Ann the one in return.
        assertThat(harm(after).subList(0, 2)).containsExactly(3 - 1, 3);
    }

    @Test
    void noHarmAtAllLeavesNoBlowToStepInto() {
        Scenario advanced = TABLE.apply(
                        "Ann", SheetEffects.write(MoveRole.SELF, PbtaSheet.ADVANCED_MOVES, "Kick Some Ass"))
                .rolling(12);
        assertThat(harm(advanced.play(KICK, "No harm at all"))).containsExactly(0, 0, 2);
        assertThat(advanced.offers(KICK, "No harm at all", "Protect Someone")).isFalse();
    }

    @Test
    void theKeeperMayAddAHelpersWeapon() {
        assertThat(harm(TABLE.rolling(7, 10).play(KICK, "Help Out", "Add the helper's weapon")))
                .containsExactly(3, 0, 4);
        assertThat(harm(TABLE.rolling(7, 10).play(KICK, "Help Out"))).containsExactly(3, 0, 2);
        assertThat(TABLE.rolling(7, 2).offers(KICK, "Help Out", "Add the helper's weapon"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "at close range, Accept, 0, 2",
        "at hand range, It works as usual, 3, 2",
        "at far range, It does less harm, 0, 1",
        "at far range, It does no harm, 0, 0"
    })
    void aPistolMeetsABiteAtEachRange(String range, String pick, int ann, int beast) {
        assertThat(harm(TABLE.rolling(7).play(KICK.given(range), pick))).containsExactly(ann, 0, beast);
    }

    @Test
    void aShotOutOfRangeMayHangOnActingUnderPressure() {
        MoveCall shot = MoveCall.of("Ann", "Attack").at("Beast").given(AT_FAR_RANGE);
        assertThat(TABLE.rolling(7).play(shot, "Act under pressure first").marks("Beast", HARM))
                .isEqualTo(2);
        assertThat(TABLE.rolling(6).play(shot, "Act under pressure first").marks("Beast", HARM))
                .isZero();
    }

    @Test
    void nothingAddsToInvincible() {
        assertThat(annWith(TheChosen.INVINCIBLE)
                        .apply("Ann", give(SELF, extraArmour(1)))
                        .play(BITE_ANN)
                        .marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void aBerserkersWoundsDoNotWorsenInTheFight() {
        Scenario fighting = wounded("Ann", TheWronged.BERSERK).play(BITE_BOB);
        assertThat(fighting.refusal(
                        MoveCall.of("Keeper", MotwHarm.WORSEN_A_WOUND).at("Ann")))
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Vampire, feed immortal mental-dominion, Teeth (4-harm intimate natural)",
        "Werewolf, vulnerability shapeshifter claws-of-the-beast, Teeth (3-harm intimate natural)",
        "Ghost, vulnerability incorporeal immortal, Magical force (1-harm magic close natural hand)",
        "Faerie, pure-drive flight preternatural-speed, Magical force (1-harm magic close natural ignore-armour)",
        "Demon, pure-drive dark-negotiator unquenchable-vitality, Claws (3-harm hand natural)",
        "Orc, dark-master unholy-strength dark-negotiator, Teeth (3-harm intimate natural ignore-armour)",
        "Zombie, pure-drive immortal unquenchable-vitality, Teeth (4-harm intimate natural)"
    })
    void aBreedGivesTheBooksPicksByDefault(String breed, String moves, String attack) {
        PbtaSheet sheet =
                draft(TheMonstrous.PLAYBOOK).pick(breed).withDefaults().sheet();
        assertThat(sheet.moves()).containsExactlyInAnyOrder(moves.split(" "));
        assertThat(sheet.gear()).contains(PbtaGear.parse(attack));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Kick Some Ass", "Lay On Hands"})
    void theDeadNeitherFightNorHeal(String move) {
        Scenario dead = annWith(TheDivine.LAY_ON_HANDS).apply("Bob", MoveEffects.harm(SELF, 8));
        assertThat(dead.refusal(MoveCall.of("Ann", move).at("Bob"))).contains("still in play");
        assertThat(dead.rolling(10).offers(MoveCall.of("Ann", "Use Magic").at("Bob"), "Heal or cure"))
                .isFalse();
    }

    @Test
    void aSpellEnchantsTheWeaponOfTheBystanderAtWhomItIsAimed() {
        PbtaSheet guard = MotwThreat.of("Guard", MotwThreatType.HELPER)
                .plusAttacks("Stick (1-harm hand)")
                .sheet();
        Scenario after = Scenario.at(TABLE.table().plus(guard))
                .rolling(10)
                .play(MoveCall.of("Ann", "Use Magic").at("Guard"), "Enchant a weapon")
                .play(MoveCall.of("Guard", "Attack").at("Beast"));
        assertThat(after.marks("Beast", HARM)).isEqualTo(2);
    }

    @Test
    void anArmedHumanCountsAsTheEnemyInARescueButNotAsAMonsterWhoCaptures() {
        PbtaSheet thug = MotwThreat.of("Thug", MotwThreatType.OFFICIAL)
                .plusAttacks("Gun (2-harm close)")
                .sheet();
        Scenario held = Scenario.at(
                GAME, hunter("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, TheMundane.ALWAYS_THE_VICTIM), thug);
        assertThat(held.rolling(8)
                        .play("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, "Get them out")
                        .marks("Ann", HARM))
                .isEqualTo(2);
        assertThat(held.rolling(4)
                        .play(MoveCall.of("Ann", "Kick Some Ass").at("Thug"), "Captured")
                        .marks("Ann", MotwNames.EXPERIENCE))
                .as("for the miss alone")
                .isEqualTo(1);
    }

    @Test
    void surgeryIsOneHealingForResilience() {
        Scenario hurt = Scenario.at(GAME, hunter("Ann", TheWronged.DIY_SURGERY), hunter("Bob", TheChosen.RESILIENCE))
                .apply("Bob", MoveEffects.harm(SELF, 6));
        assertThat(hurt.rolling(10)
                        .play(MoveCall.of("Ann", "DIY Surgery").at("Bob"))
                        .marks("Bob", HARM))
                .isEqualTo(3);
    }

    @Test
    void knowingYourPreyHelpsAgainstItsBlowButNotToAidATeammateOfItsBreed() {
        Scenario table = Scenario.at(
                GAME,
                hunter("Ann", TheWronged.I_KNOW_MY_PREY).withTrait("prey", "Vampire"),
                hunter("Bob").withTrait("breed", "Vampire"),
                Hunters.beast().withTrait("breed", "Vampire"));
        assertThat(table.modifier(MoveCall.of("Ann", "Help Out").at("Bob"))).isZero();
        assertThat(table.modifier(PROTECT_BOB)).isZero();
        assertThat(table.rolling(6).play(BITE_BOB, "Protect Someone").total()).isEqualTo(7);
    }

    @Test
    void aSpecialistWeaponHasARange() {
        Scenario armed = Trials.annTaking(TheWronged.SPECIALIST_WEAPON);
        MoveCall stab = MoveCall.of("Ann", "Attack")
                .at("Beast")
                .using("Specialist weapon")
                .given(MotwNames.AT_HAND_RANGE, "hunting my prey");
        assertThat(armed.play(stab).marks("Beast", HARM)).isEqualTo(4);
    }

    @Test
    void clawsAreABodyThatSmites() {
        Scenario clawed = annWith(TheDivine.SMITE).apply("Ann", gain(SELF, "Claws (2-harm hand natural)"));
        assertThat(clawed.play(MoveCall.of("Ann", "Attack").at("Beast").using("Claws"))
                        .sheet("Beast")
                        .is(MotwNames.WEAKNESS_USED))
                .isTrue();
    }

    @Test
    void aMissedMedicBringsAHarmMove() {
        Scenario hurt = annWith(TheProfessional.MEDIC)
                .apply("Bob", MoveEffects.harm(SELF, 2))
                .rolling(2);
        Scenario botched = hurt.play(MoveCall.of("Ann", "Medic").at("Bob"), "-1 ongoing");
        assertThat(botched.marks("Bob", HARM)).isEqualTo(3);
        assertThat(botched.modifier("Bob", HunterMoves.USE_MAGIC)).isEqualTo(-1);
    }
}
