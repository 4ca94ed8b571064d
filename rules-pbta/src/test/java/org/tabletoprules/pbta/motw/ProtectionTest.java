package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.PROTECT_SOMEONE;
import static org.tabletoprules.pbta.motw.Hunters.GAME;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.Trials.BITE_BOB;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveConditions;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

/** Protect Someone against the moves that touch it, and moves that meet someone with no sheet. */
class ProtectionTest {
    private static final String NO_SHEET = "Someone with no sheet";
    private static final MoveCall PROTECT_BOB =
            MoveCall.of("Ann", PROTECT_SOMEONE).at("Bob");

    @ParameterizedTest
    @CsvSource({"4 harm, 4", "A threat's attack, 3"})
    void whatLessensAProtectorsHarmWorksForAWardWithNoSheet(String blow, int harm) {
        assertThat(annsHarm(annWith().rolling(7).play("Ann", PROTECT_SOMEONE, NO_SHEET, blow)))
                .isEqualTo(harm);
        assertThat(annsHarm(annWith().rolling(10).play("Ann", PROTECT_SOMEONE, NO_SHEET, "Suffer little harm", blow)))
                .isEqualTo(harm - 1);
        Scenario shielded = annWith(TheSpellSlinger.SHIELD_SPELL);
        assertThat(annsHarm(shielded.rolling(7).play("Ann", PROTECT_SOMEONE, NO_SHEET, blow)))
                .isEqualTo(harm - 2);
        assertThat(annsHarm(shielded.rolling(10).play("Ann", PROTECT_SOMEONE, NO_SHEET, "Suffer little harm", blow)))
                .isEqualTo(harm - 3);
        Scenario walled = Scenario.at(
                GAME,
                hunter("Ann", TheSpellSlinger.COMBAT_MAGIC).withGear("Wall (1-harm 1-armour barrier close spell)"),
                beast());
        assertThat(annsHarm(walled.rolling(7).play("Ann", PROTECT_SOMEONE, NO_SHEET, "Raise a wall", blow)))
                .isEqualTo(harm - 1);
    }

    @Test
    void aThreatsAttackOnAWardWithNoSheetKeepsItsTagsAndItsAttacker() {
        Scenario after = Scenario.at(MotwThreats.VAMPIRE.addTo(GAME.table(hunter("Ann"))))
                .rolling(10)
                .play("Ann", PROTECT_SOMEONE, NO_SHEET, "Harm the enemy", "A threat's attack", "Bite");
        assertThat(after.marks("Ann", "Vampire bites")).isEqualTo(1);
        assertThat(after.marks("Vampire", HARM)).isEqualTo(1);
    }

    @Test
    void harmForTheEnemyIsNotForcedOnWhoeverHasASheet() {
        Scenario table = Scenario.at(GAME, hunter("Ann"), MotwThreats.HARVEY.sheet());
        assertThat(table.rolling(10)
                        .play("Ann", PROTECT_SOMEONE, NO_SHEET, "Harm the enemy", "2 harm")
                        .marks("Harvey Jones", HARM))
                .isZero();
        assertThat(annWith()
                        .rolling(10)
                        .play("Ann", PROTECT_SOMEONE, NO_SHEET, "Harm the enemy", "An enemy with no sheet")
                        .marks("Beast", HARM))
                .isZero();
    }

    @Test
    void anEnemyWithNoSheetIsDealtTheWeaponsHarmAndItsBonuses() {
        Scenario ann = annWith(TheChosen.DEVASTATING).rolling(10);
        String enemy = "An enemy with no sheet";
        Scenario forBob = ann.play(
                TableEdits.apply("Bob", harm(SELF, 3)), "Protect Someone", "Harm the enemy", enemy, "Devastating");
        assertThat(forBob.narration()).contains("is dealt " + (2 + 1) + " harm");
        assertThat(forBob.marks("Bob", HARM)).isZero();
        assertThat(annsHarm(forBob)).isEqualTo(3);
        assertThat(ann.play("Ann", PROTECT_SOMEONE, NO_SHEET, "Harm the enemy", enemy)
                        .narration())
                .contains("is dealt 2 harm");
    }

    @Test
    void shieldSpellOutlastsABlowThatHittingBackProvokes() {
        Scenario after = annWith(TheSpellSlinger.SHIELD_SPELL, TheExpert.PRECISE_STRIKE)
                .rolling(10, 2)
                .play(BITE_BOB, "Protect Someone", "Harm the enemy", "Precise Strike");
        assertThat(annsHarm(after)).isEqualTo(3 + 1);
    }

    @Test
    void aCallByHandCannotTakeHarmThatNoOfferCould() {
        Scenario hurt = annWith(TheDivine.LAY_ON_HANDS).apply("Bob", harm(SELF, 4));
        Playthrough<PbtaTable> play = Playthrough.of(hurt.table());
        Playthrough<PbtaTable> worsening =
                play.apply(MoveCall.of("Keeper", MotwHarm.WORSEN_A_WOUND).at("Bob"));
        Playthrough<PbtaTable> touched = play.apply(
                        MoveCall.of("Ann", TheDivine.LAY_ON_HANDS).at("Bob"))
                .roll(1, 1)
                .chooseFor("Ann", "Accept");
        PbtaTable poisoned = Scenario.at(MotwThreats.DEATH_WORM.addTo(annWith().table()))
                .play(MoveCall.of("Death Worm", "Attack").at("Bob").using("Venom"))
                .table()
                .after(TableEdits.announce(MotwCustomMoves.FIVE_MINUTES_PASS));
        assertThat(new PbtaTable[] {worsening.game(), touched.game(), poisoned})
                .allSatisfy(table ->
                        assertThat(Scenario.at(table).refusal(PROTECT_BOB)).contains("can still take any harm"));
        assertThat(Scenario.at(play.apply(BITE_BOB).game()).refusal(PROTECT_BOB))
                .isEmpty();
    }

    @Test
    void protectionFromTheMenuMeetsTheBlowThatIsComing() {
        MoveCall protect = MoveCall.of("Ann", PROTECT_SOMEONE);
        Playthrough<PbtaTable> after = Playthrough.of(annWith().table())
                .apply(BITE_BOB)
                .apply(protect)
                .chooseFor("Ann", "Bob")
                .roll(5, 5)
                .chooseFor("Ann", "Accept")
                .chooseFor("Ann", "Harm the enemy")
                .chooseFor("Ann", "Pistol");
        assertThat(after.game().sheet("Beast").marks(HARM)).isEqualTo(2);
        Playthrough<PbtaTable> taken = Playthrough.of(
                        Scenario.at(annWith().table().after(BITE_BOB))
                                .rolling(7)
                                .play(protect, "Bob")
                                .table())
                .chooseFor("Ann", "Accept");
        assertThat(taken.game().sheet("Ann").marks(HARM)).isEqualTo(3);
        assertThat(taken.game().sheet("Bob").marks(HARM)).isZero();
    }

    @Test
    void protectionFromTheMenuCannotTakeAWoundThatWorsens() {
        PbtaTable worsening = annWith()
                .apply("Bob", harm(SELF, 4))
                .table()
                .after(MoveCall.of("Keeper", MotwHarm.WORSEN_A_WOUND).at("Bob"));
        Scenario guarded = Scenario.at(worsening).rolling(7).play("Ann", PROTECT_SOMEONE, "Bob");
        PbtaTable after =
                Playthrough.of(guarded.table()).chooseFor("Bob", "Accept").game();
        assertThat(after.sheet("Bob").marks(HARM)).isEqualTo(5);
    }

    @Test
    void anAttackersFactsDoNotCountForARollThatTheHarmForces() {
        PbtaMove flinch = PbtaMove.named("Flinch")
                .granting(
                        MoveRules.ongoing(1).when(MoveConditions.fact(MotwNames.ACTING_ON_THE_ANSWERS)),
                        MoveRules.on(MoveMoment.YOU_WERE_HARMED, MoveEffects.make(SELF, "Act Under Pressure")));
        Scenario after = Scenario.at(GAME.withMove(flinch), hunter("Ann"), hunter("Bob", flinch))
                .rolling(7)
                .play(MoveCall.of("Ann", "Attack").at("Bob").given(MotwNames.ACTING_ON_THE_ANSWERS));
        assertThat(after.total()).isEqualTo(7);
    }

    @Test
    void aFoeWithNoSheetTradesHarm() {
        assertThat(annsHarm(annWith().rolling(7).play("Ann", KICK_SOME_ASS, NO_SHEET, "3 harm")))
                .isEqualTo(3);
        assertThat(annsHarm(annWith().rolling(10).play("Ann", KICK_SOME_ASS, NO_SHEET, "Less harm", "3 harm")))
                .isEqualTo(2);
        assertThat(annWith()
                        .rolling(10, 7)
                        .play("Ann", KICK_SOME_ASS, NO_SHEET, "Less harm", "3 harm", "Protect Someone")
                        .marks("Bob", HARM))
                .isEqualTo(2);
        Scenario missed = annWith().rolling(2).play("Ann", KICK_SOME_ASS, NO_SHEET, "3 harm");
        assertThat(annsHarm(missed)).isEqualTo(3);
        assertThat(missed.marks("Ann", EXPERIENCE)).isEqualTo(1);
        assertThat(annWith()
                        .offers(MoveCall.of("Ann", KICK_SOME_ASS).given(MotwNames.OUT_OF_REACH), NO_SHEET, "3 harm"))
                .isFalse();
    }

    @Test
    void harmToAFoeWithNoSheetIsToldAndDrainsLife() {
        Scenario after = annWith()
                .apply("Ann", harm(SELF, 3))
                .rolling(10)
                .play(
                        MoveCall.of("Ann", KICK_SOME_ASS).using("Touch (1-harm hand life-drain)"),
                        NO_SHEET,
                        "Terrible harm");
        assertThat(after.narration()).contains("is dealt 2 harm");
        assertThat(annsHarm(after)).isEqualTo(1);
    }

    @Test
    void anEnemyWithNoSheetHurtsOneWhoLeavesNoOneBehind() {
        Scenario table = annWith(TheProfessional.LEAVE_NO_ONE_BEHIND).rolling(7);
        assertThat(annsHarm(table.play("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, "Get them out", "2 harm")))
                .isEqualTo(2);
    }

    @Test
    void aSpellForSomeoneWithNoSheetDoesNotHealItsCaster() {
        MoveCall spell = MoveCall.of("Ann", HunterMoves.USE_MAGIC).given("for someone with no sheet");
        assertThat(annsHarm(annWith().apply("Ann", harm(SELF, 2)).rolling(10).play(spell, NO_SHEET, "Heal or cure")))
                .isEqualTo(2);
    }

    @Test
    void aPerfectDefenceWinsOverAWardWithNoSheet() {
        PbtaSheet ann = hunter("Ann").withTrait(PbtaSheet.ADVANCED_MOVES, "Protect Someone");
        assertThat(Scenario.at(GAME, ann)
                        .rolling(12)
                        .play("Ann", PROTECT_SOMEONE)
                        .narration())
                .contains("they become your ally")
                .doesNotContain("harm");
    }

    @Test
    void aPerfectDefenceSparesTheProtectorTheirShareOfAnAreaAttack() {
        PbtaSheet ann = hunter("Ann").withTrait(PbtaSheet.ADVANCED_MOVES, "Protect Someone");
        MoveCall breath = MoveCall.of("Beast", "Attack").at("Bob", "Ann", "Cy").using("Breath (3-harm close area)");
        Scenario after = Scenario.at(GAME, ann, hunter("Bob"), hunter("Cy"), beast())
                .rolling(12)
                .play(breath, "Bob", "Ann", "Cy", "Ann: Protect Someone");
        assertThat(after.marks("Bob", HARM)).isZero();
        assertThat(annsHarm(after)).isZero();
        assertThat(after.marks("Cy", HARM)).isEqualTo(1);
        assertThat(annsHarm(after.play(MoveCall.of("Beast", "Attack").at("Ann").using("Breath (3-harm close area)"))))
                .isEqualTo(3);
    }

    @Test
    void theKeeperLetsAProtectorOffOnlyHarmThatWasMeantForAnother() {
        String part = "Only part of the harm";
        MoveCall breath = MoveCall.of("Beast", "Attack").using("Breath (4-harm close area)");
        Scenario table = Scenario.at(GAME, hunter("Ann"), hunter("Bob"), hunter("Cy"), beast())
                .rolling(10)
                .play(PROTECT_BOB, "Draw all the danger");
        assertThat(table.offers(breath.at("Bob", "Ann"), "Bob", "Ann", "Ann", "Ann", part))
                .isFalse();
        assertThat(annsHarm(table.play(breath.at("Bob", "Cy"), "Bob", "Bob", "Cy", "Cy", part, part)))
                .isEqualTo(1 + 1);
    }

    @Test
    void aWaitingProtectorTakesMagicFromAnEnemyWithNoSheet() {
        Scenario cursed = annWith().rolling(7).play(PROTECT_BOB).apply("Bob", harm(SELF, 2, "magic"));
        assertThat(annsHarm(cursed)).isEqualTo(2);
        assertThat(cursed.marks("Bob", HARM)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"Draw all the danger, 3, 0", "Hold the enemy back, 1, 1"})
    void drawingAllTheDangerTakesTheRestOfAnAreaAttack(String extra, int protector, int others) {
        String harvey = MotwThreats.HARVEY.name();
        MoveCall breath = MoveCall.of("Beast", "Attack").at("Bob", "Cy", harvey).using("Breath (3-harm close area)");
        Scenario table =
                Scenario.at(GAME, hunter("Ann"), hunter("Bob"), hunter("Cy"), MotwThreats.HARVEY.sheet(), beast());
        Scenario inTheMoment = table.rolling(10).play(breath, "Bob", "Cy", harvey, "Ann: Protect Someone", extra);
        Scenario beforehand = table.rolling(10).play(PROTECT_BOB, extra).play(breath, "Bob", "Cy", harvey);
        for (Scenario after : new Scenario[] {inTheMoment, beforehand}) {
            assertThat(annsHarm(after)).isEqualTo(protector);
            assertThat(after.marks("Bob", HARM)).isZero();
            assertThat(after.marks("Cy", HARM)).isEqualTo(others);
            assertThat(after.marks(harvey, HARM)).isEqualTo(others);
            assertThat(after.play(breath.at("Cy")).marks("Cy", HARM)).isEqualTo(others + 3);
        }
    }

    @ParameterizedTest
    @CsvSource({"sneaky, from behind", "assassin, surprise first shot"})
    void aProtectorsFactsCountForABlowThatComesLater(String move, String fact) {
        Scenario table = Scenario.at(GAME, hunter("Ann").withMove(move), hunter("Bob"), beast());
        Scenario guarded = table.rolling(10).play(PROTECT_BOB.given(fact), "Harm the enemy");
        assertThat(guarded.play(BITE_BOB).marks("Beast", HARM)).isEqualTo(2 + 2);
        MoveCall unaimed = MoveCall.of("Ann", PROTECT_SOMEONE).given(fact);
        assertThat(table.rolling(10)
                        .play(unaimed, NO_SHEET, "Harm the enemy", "A threat's attack")
                        .marks("Beast", HARM))
                .isEqualTo(2 + 2);
        Scenario guardedAgain = guarded.rolling(10).play(PROTECT_BOB, "Harm the enemy");
        assertThat(guardedAgain.play(BITE_BOB).marks("Beast", HARM)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"An enemy with a sheet, true", "An enemy with no sheet, false"})
    void harmingTheEnemyStartsAFightBeforeTheProtectorIsHurt(String enemy, boolean isMonster) {
        Scenario after = annWith(TheWronged.BERSERK)
                .rolling(10)
                .play("Ann", PROTECT_SOMEONE, NO_SHEET, "Harm the enemy", "8 harm", enemy);
        assertThat(annsHarm(after)).isEqualTo(8);
        assertThat(after.table().sheet("Ann").isInPlay()).isTrue();
        assertThat(after.narration().contains("fighting a monster")).isEqualTo(isMonster);
    }

    @Test
    void aHelpersFactsCountForTheWeaponThatTheyAdd() {
        PbtaSheet bob = hunter("Bob", TheWronged.SPECIALIST_WEAPON).withGear("Specialist weapon (1-harm hand)");
        Scenario table = Scenario.at(GAME, hunter("Ann"), bob, beast()).rolling(10);
        MoveCall help = MoveCall.of("Bob", HunterMoves.HELP_OUT).at("Ann");
        assertThat(new MoveCall[] {help, help.given("hunting my prey")})
                .extracting(call -> table.play(call)
                        .rolling(7)
                        .play("Ann", KICK_SOME_ASS, "Beast", "Add the helper's weapon", "Specialist weapon")
                        .marks("Beast", HARM))
                .containsExactly(2 + 1, 2 + 4);
    }

    @Test
    void aFightStartsOnce() {
        Scenario started = annWith().play(BITE_BOB);
        assertThat(started.narration()).containsOnlyOnce("in a fight");
        assertThat(started.rolling(7).play("Ann", KICK_SOME_ASS).narration())
                .doesNotContain("in a fight", "fighting a monster");
    }

    @ParameterizedTest
    @CsvSource({"4, false", "5, true"})
    void resilienceKeepsOffExtraHarmUntilFive(int harm, boolean worsens) {
        Scenario ann = annWith(TheChosen.RESILIENCE);
        assertThat(ann.offers(TableEdits.apply("Ann", harm(SELF, harm)), "+1 harm"))
                .isEqualTo(worsens);
        assertThat(ann.apply("Ann", harm(SELF, harm))
                        .refusal(MoveCall.of("Keeper", MotwHarm.WORSEN_A_WOUND).at("Ann"))
                        .isEmpty())
                .isEqualTo(worsens);
    }

    private static int annsHarm(Scenario table) {
        return table.marks("Ann", HARM);
    }
}
