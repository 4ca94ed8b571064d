package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.announce;
import static org.tabletoprules.pbta.MoveEffects.choose;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveEffects.option;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRules.on;
import static org.tabletoprules.pbta.MoveRules.state;
import static org.tabletoprules.pbta.motw.Hunters.GAME;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.BEATEN;
import static org.tabletoprules.pbta.motw.MotwNames.DEAD;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.testing.Scenario;

/** The dead, the beaten and the retired, and others whom a move cannot touch. */
class OutOfPlayTest {
    private static final MoveEffect RETIRE = give(SELF, state(PbtaSheet.OUT_OF_PLAY));
    private static final MoveEffect DIE = harm(SELF, 20);
    private static final MoveCall CALL = MoveCall.of("Vrykolakas", "Wasting Call");

    @Test
    void neitherVenomNorDiseaseFollowsAHunterIntoRetirement() {
        Scenario after = Scenario.at(
                        GAME, hunter("Ann"), MotwThreats.DEATH_WORM.sheet(), MotwThreats.VRYKOLAKAS.sheet())
                .play(MoveCall.of("Death Worm", "Attack").at("Ann").using("Venom"))
                .play(CALL.at("Ann"))
                .apply("Ann", RETIRE)
                .apply("Keeper", announce(MotwCustomMoves.FIVE_MINUTES_PASS, MoveMoment.END_OF_DAY));
        assertThat(after.marks("Ann", HARM)).isEqualTo(4);
        assertThat(after.marks("Ann", "Wasting")).isZero();
        assertThat(after.narration()).doesNotContain("Ann suffers");
    }

    @Test
    void noThreatCanAimAtARetiredHunter() {
        Scenario table = Scenario.at(
                        GAME, hunter("Ann"), MotwThreats.VAMPIRE.sheet(), MotwThreats.DE_IDENTIFIER.sheet())
                .apply("Ann", RETIRE);
        assertThat(table.refusal(MoveCall.of("Vampire", "Attack").at("Ann"))).contains("in play");
        assertThat(table.refusal(MoveCall.of("Vampire", "Mesmerise").at("Ann"))).contains("out of play");
        assertThat(table.refusal(
                        MoveCall.of("De-Identifier", "Take Away Individuality").at("Ann")))
                .contains("out of play");
    }

    @Test
    void aCorpseHasNoLifeToDrainButAWeaknessStillFinishesTheBeaten() {
        MoveCall attack = MoveCall.of("Ann", "Attack");
        Scenario beaten = annWith().apply("Ann", mark(SELF, HARM, 3)).apply("Beast", DIE);
        Scenario dead = beaten.play(attack.at("Beast").using("Knife (1-harm hand silver)"));
        assertThat(beaten.sheet("Beast").is(BEATEN)).isTrue();
        assertThat(dead.sheet("Beast").is(DEAD)).isTrue();
        assertThat(dead.play(attack.at("Beast").using("Kiss (2-harm hand life-drain)"))
                        .marks("Ann", HARM))
                .isEqualTo(3);
    }

    @Test
    void holdOnSomeoneIsNoUseOnceTheyAreDead() {
        Scenario jinxed = annWith(TheSpooky.JINX)
                .rolling(10)
                .play(MoveCall.of("Ann", "Jinx").at("Bob"));
        MoveCall accident = MoveCall.of("Ann", "Cause an accident");
        assertThat(jinxed.play(accident).marks("Bob", HARM)).isEqualTo(1);
        assertThat(jinxed.apply("Bob", DIE).refusal(accident)).contains("no longer in play");
    }

    @Test
    void theFallenCanBeNeitherJinxedNorTunedInTo() {
        Scenario table = annWith(TheSpooky.JINX, TheSpooky.TUNE_IN).apply("Beast", DIE);
        assertThat(table.refusal(MoveCall.of("Ann", "Jinx").at("Beast"))).contains("in play");
        assertThat(table.refusal(MoveCall.of("Ann", "Tune In").at("Beast"))).contains("in play");
    }

    @Test
    void aDeadHelperAddsNoWeapon() {
        Scenario helped =
                annWith().rolling(10).play(MoveCall.of("Bob", "Help Out").at("Ann"));
        MoveCall kick = MoveCall.of("Ann", "Kick Some Ass").at("Beast");
        assertThat(helped.offers(kick, "Add the helper's weapon")).isTrue();
        assertThat(helped.apply("Bob", DIE).offers(kick, "Add the helper's weapon"))
                .isFalse();
    }

    @Test
    void aBerserkerWastesAwayOnlyOnceTheFightIsOver() {
        Scenario fighting = Scenario.at(GAME, hunter("Ann", TheWronged.BERSERK), MotwThreats.VRYKOLAKAS.sheet())
                .play(CALL.at("Ann"))
                .apply("Ann", mark(SELF, "Wasting", 5))
                .play(MoveCall.of("Ann", "Attack").at("Vrykolakas"))
                .play(MoveCall.of("Vrykolakas", "Night Terrors").at("Ann"));
        assertThat(fighting.marks("Ann", "Wasting")).isEqualTo(7);
        assertThat(fighting.sheet("Ann").isInPlay()).isTrue();
        Scenario after = fighting.apply("Keeper", announce(MoveMoment.END_OF_FIGHT));
        assertThat(after.sheet("Ann").is(DEAD)).isTrue();
        assertThat(after.narration()).contains("A new vrykolakas will rise");
    }

    @Test
    void aBerserkerOutlastsHarmWhoseCallSaysThatAFightIsOn() {
        PbtaSheet ann = hunter("Ann", TheWronged.BERSERK).withMarks(HARM, 7);
        Scenario after = Scenario.at(GAME, ann, MotwThreats.VRYKOLAKAS.sheet())
                .play(MoveCall.of("Vrykolakas", "Night Terrors").at("Ann").given(MotwNames.IN_A_FIGHT));
        assertThat(after.marks("Ann", HARM)).isEqualTo(7 + 3);
        assertThat(after.sheet("Ann").isInPlay()).isTrue();
    }

    @Test
    void theDiseaseIsNoWayRoundAMonstersWeakness() {
        Scenario after = Scenario.at(GAME, beast(), MotwThreats.VRYKOLAKAS.sheet())
                .play(CALL.at("Beast"))
                .apply("Beast", mark(SELF, "Wasting", 6))
                .apply("Keeper", announce(MoveMoment.END_OF_DAY));
        assertThat(after.sheet("Beast").is(BEATEN)).isTrue();
        assertThat(after.play(MoveCall.of("Keeper", MotwKeeper.BRING_BACK)).marks("Beast", "Wasting"))
                .isZero();
    }

    @Test
    void aLocationNeitherBleedsNorFallsIll() {
        Scenario table = Scenario.at(GAME, MotwThreats.HOME.sheet(), MotwThreats.VRYKOLAKAS.sheet())
                .apply("Home", harm(SELF, 4));
        assertThat(table.sheet("Home").is(UNSTABLE)).isFalse();
        assertThat(table.refusal(CALL.at("Home"))).contains("location");
    }

    @Test
    void aTablePlayedAsAFightEndsABerserkersReprieve() {
        PbtaSheet ann = hunter("Ann", TheWronged.BERSERK).withMarks(HARM, 6);
        PbtaTable alone = GAME.table(ann, beast().withMarks(HARM, 9));
        MoveCall kick = MoveCall.of("Ann", "Kick Some Ass");

        Scenario after =
                Scenario.at(alone.plus(hunter("Bob")).asFight()).rolling(8).play(kick);
        assertThat(after.sheet("Ann").is(DEAD)).isTrue();
        assertThat(after.table().ending()).hasValue(PbtaTable.PLAYERS_WIN);
        assertThat(Playthrough.seeded(alone.asFight(), 1)
                        .playedBy(alone.asFight().defaultPolicy())
                        .game()
                        .ending())
                .hasValue(PbtaTable.PLAYERS_LOSE);
    }

    @Test
    void theEndOfAFightComesOnceEvenIfItAsksAQuestion() {
        PbtaSheet ann = hunter("Ann")
                .withRule(on(
                        MoveMoment.END_OF_FIGHT,
                        choose("Loot", 1, option("Take", mark(SELF, "Trophies", 1)), option("Leave"))));
        Scenario after = Scenario.at(GAME.table(ann, beast().withMarks(HARM, 9)).asFight())
                .play(MoveCall.of("Ann", "Attack"), "Take");
        assertThat(after.marks("Ann", "Trophies")).isEqualTo(1);
        assertThat(after.table().ending()).hasValue(PbtaTable.PLAYERS_WIN);
    }
}
