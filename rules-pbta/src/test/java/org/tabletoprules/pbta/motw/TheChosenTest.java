package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.announce;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.SheetEffects.adjustStat;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.MotwNames.DEAD;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.IMPROVEMENTS_DUE;
import static org.tabletoprules.pbta.motw.MotwNames.LEVEL_UPS;
import static org.tabletoprules.pbta.motw.MotwNames.LUCK;

import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheChosenTest {
    private static final PbtaDraft START = MonsterOfTheWeek.create(TheChosen.PLAYBOOK, "Ann");

    private static PbtaSheet chosen() {
        return START.pick("line 2", "Invincible", "Nightmares", "Visions", "True love", "Doubt", "Death")
                .pick("handle", "blade", "long", "artifact", "Meteor iron", "Protective gear")
                .sheet();
    }

    @Test
    void picksMakeTheSheetAndTheBooksMagicSword() {
        PbtaSheet ann = chosen();
        assertThat(ann.stats().values()).containsExactly(-1, 2, 1, 2, -1);
        assertThat(ann.moves()).containsExactly("destinys-plaything", "im-here-for-a-reason", "invincible");
        assertThat(ann.trait("doom")).containsExactly("Doubt", "Death");
        assertThat(ann.gear("special weapon"))
                .isEqualTo(PbtaGear.parse("Special weapon (2-harm hand close balanced magic meteor-iron)"));
        assertThat(ann.gear("protective gear").armour()).isEqualTo(1);
    }

    @Test
    void anIllegalPickIsNamed() {
        PbtaDraft moves = START.pick("line 1");
        PbtaDraft heroic = moves.pick("Dutiful", "Nightmares");
        assertThatThrownBy(() -> moves.pick("Destiny's Plaything")).hasMessage("Destiny's Plaything is already taken");
        assertThatThrownBy(() -> moves.pick("Devastatin")).hasMessageContaining("did you mean Devastating?");
        assertThatThrownBy(() -> heroic.pick("Visions")).hasMessage("Heroic: pick 2, not 1");
        assertThatThrownBy(() -> heroic.pick("Visions", "Sacrifice", "Champion"))
                .hasMessage("Heroic: pick 2, not 3");
        assertThatThrownBy(heroic::sheet).hasMessageContaining("not finished").hasMessageContaining("Heroic");
    }

    @Test
    void spendingLuckInvokesFate() {
        Scenario after = Scenario.at(Hunters.GAME, chosen())
                .rolling(2)
                .play("Ann", HunterMoves.ACT_UNDER_PRESSURE, "Luck for a 12");
        assertThat(after.narration()).contains("brings your fate into play");
    }

    @Test
    void destinysPlaythingIsRolledAsAMysteryStarts() {
        Scenario after = annWith(TheChosen.DESTINYS_PLAYTHING).rolling(8).play(TableEdits.START_MYSTERY);
        assertThat(after.narration()).contains("vague hint");
    }

    @Test
    void dyingCostsLuckUntilThereIsNone() {
        Scenario saved = annWith(TheChosen.IM_HERE_FOR_A_REASON).apply("Ann", mark(SELF, LUCK, 6), harm(SELF, 9));
        assertThat(saved.sheet("Ann").isInPlay()).isTrue();
        assertThat(saved.marks("Ann", LUCK)).isEqualTo(7);
        assertThat(saved.marks("Ann", HARM)).isEqualTo(7);
        assertThat(saved.apply("Ann", harm(SELF, 1)).sheet("Ann").is(DEAD)).isTrue();
    }

    @Test
    void theBigEntranceRollsCool() {
        Scenario after = annWith(TheChosen.THE_BIG_ENTRANCE)
                .apply("Ann", adjustStat(SELF, "Cool", 2))
                .rolling(8)
                .play("Ann", TheChosen.THE_BIG_ENTRANCE);
        assertThat(after.narration()).contains("Everyone stops to hear you out");
    }

    @Test
    void devastatingMayAddOneHarm() {
        Scenario ann = annWith(TheChosen.DEVASTATING).rolling(7);
        assertThat(ann.play("Ann", HunterMoves.KICK_SOME_ASS, "Devastating").marks("Beast", HARM))
                .isEqualTo(3);
        assertThat(ann.play("Ann", HunterMoves.KICK_SOME_ASS).marks("Beast", HARM))
                .isEqualTo(2);
    }

    @Test
    void dutifulGivesExperienceAndForwardIfHeroic() {
        Scenario after = annWith(TheChosen.DUTIFUL).play("Ann", TheChosen.DUTIFUL, "A heroic tag");
        assertThat(after.marks("Ann", EXPERIENCE)).isEqualTo(1);
        assertThat(after.modifier("Ann", HunterMoves.USE_MAGIC)).isEqualTo(1);
    }

    @Test
    void invincibleDoesNotStackWithWornArmour() {
        assertThat(Scenario.at(Hunters.GAME, chosen())
                        .apply("Ann", harm(SELF, 3))
                        .marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void resilienceHealsMoreAndSoftensHarmMoves() {
        Scenario ann = annWith(TheChosen.RESILIENCE);
        assertThat(ann.apply("Ann", harm(SELF, 3), heal(SELF, 1)).marks("Ann", HARM))
                .isEqualTo(1);
        assertThat(ann.offers(TableEdits.apply("Ann", harm(SELF, 1)), "Fall down"))
                .isFalse();
        assertThat(ann.offers(TableEdits.apply("Ann", harm(SELF, 2)), "Fall down"))
                .isTrue();
    }

    @Test
    void escapingADoomIsAnAdvancedImprovement() {
        PbtaSheet due = chosen().withTrack(PbtaTrack.ofCounter(IMPROVEMENTS_DUE).plus(1));
        PbtaSheet veteran = due.withTrack(PbtaTrack.ofCounter(LEVEL_UPS).plus(5));
        assertThat(MonsterOfTheWeek.levelUp(veteran)
                        .pick("Escape a doom", "Death")
                        .sheet()
                        .trait("doom"))
                .containsExactly("Doubt");
        assertThatThrownBy(() -> MonsterOfTheWeek.levelUp(due).pick("Escape a doom"))
                .hasMessage("Escape a doom is legal only if you have levelled up 5 times");
    }

    @Test
    void comingBackEndsThePoisonOrDiseaseThatKilledYou() {
        Scenario ann = Scenario.at(
                Hunters.GAME,
                Hunters.hunter("Ann", TheChosen.IM_HERE_FOR_A_REASON),
                Hunters.beast().withMove(MotwCustomMoves.VENOM.id()).withMove(MotwCustomMoves.WASTING_CALL.id()));
        Scenario ill = ann.play(
                        MoveCall.of("Beast", MotwCustomMoves.WASTING_CALL).at("Ann"))
                .apply("Ann", mark(SELF, "Wasting", 6));
        assertThat(ill.play(TableEdits.END_DAY).play(TableEdits.END_DAY).marks("Ann", LUCK))
                .isEqualTo(1);
        Scenario poisoned = ann.apply("Beast", harm(MoveRole.PLAYERS, 7, "poison"));
        MoveEffect wait = announce(MotwCustomMoves.FIVE_MINUTES_PASS);
        assertThat(poisoned.apply("Ann", wait).apply("Ann", wait).marks("Ann", LUCK))
                .isEqualTo(1);
    }

    @Test
    void aFulfilledDestinyLetsYouDie() {
        Scenario done = annWith(TheChosen.IM_HERE_FOR_A_REASON)
                .apply("Ann", harm(SELF, 6))
                .spend("Ann", "Fulfil your destiny");
        Scenario after = done.rolling(7).play("Ann", HunterMoves.KICK_SOME_ASS);
        assertThat(after.sheet("Ann").is(DEAD)).isTrue();
        assertThat(after.marks("Ann", LUCK)).isZero();
    }

    @Test
    void aLuckyCharmCanPayForComingBack() {
        Scenario ann =
                annWith(TheChosen.IM_HERE_FOR_A_REASON, TheCrooked.ARTIFACT).apply("Ann", gain(SELF, "Lucky charm"));
        Scenario charmed = ann.play(TableEdits.apply("Ann", harm(SELF, 8)), "The lucky charm");
        Scenario doomed = ann.apply("Ann", mark(SELF, LUCK, 7)).apply("Ann", harm(SELF, 8));
        assertThat(charmed.sheet("Ann").is(DEAD)).isFalse();
        assertThat(charmed.marks("Ann", LUCK)).isZero();
        assertThat(ann.apply("Ann", harm(SELF, 8)).marks("Ann", LUCK)).isEqualTo(1);
        assertThat(doomed.sheet("Ann").is(DEAD)).isFalse();
        assertThat(doomed.apply("Ann", harm(SELF, 1)).sheet("Ann").is(DEAD)).isTrue();
    }

    @Test
    void comingBackLeavesNothingOfTheWastingDisease() {
        Scenario ill = Scenario.at(
                        Hunters.GAME,
                        Hunters.hunter("Ann", TheChosen.IM_HERE_FOR_A_REASON),
                        Hunters.beast().withMove(MotwCustomMoves.WASTING_CALL.id()))
                .play(MoveCall.of("Beast", MotwCustomMoves.WASTING_CALL).at("Ann"));
        Scenario wasted = ill.apply("Ann", mark(SELF, "Wasting", 6)).play(TableEdits.END_DAY);
        Scenario bled = ill.apply("Ann", harm(SELF, 7)).play(TableEdits.END_DAY);
        assertThat(wasted.marks("Ann", LUCK)).isEqualTo(1);
        assertThat(wasted.narration()).doesNotContain("will rise");
        assertThat(bled.marks("Ann", LUCK)).isEqualTo(1);
        assertThat(bled.marks("Ann", "Wasting")).isZero();
    }

    @Test
    void devastatingAddsToTheHarmThatAJinxInflicts() {
        Scenario after = annWith(TheChosen.DEVASTATING, TheSpooky.JINX)
                .rolling(7)
                .play(MoveCall.of("Ann", TheSpooky.JINX).at("Beast"))
                .spend("Ann", "Cause an accident", "Devastating");
        assertThat(after.marks("Beast", HARM)).isEqualTo(2);
    }

    @Test
    void bonusesAddToHarmAgainstSomeoneWithNoSheet() {
        Scenario ann = annWith(TheChosen.DEVASTATING);
        assertThat(ann.rolling(7, 10)
                        .play(
                                "Ann",
                                HunterMoves.KICK_SOME_ASS,
                                "Someone with no sheet",
                                "Help Out",
                                "Add the helper's weapon",
                                "Devastating")
                        .narration())
                .contains("is dealt " + (2 + 2 + 1) + " harm");
        assertThat(ann.rolling(10)
                        .play("Ann", HunterMoves.USE_MAGIC, "Someone with no sheet", "Inflict harm", "Devastating")
                        .narration())
                .contains("is dealt " + (1 + 1) + " harm");
    }

    @Test
    void theBlowThatKilledYouLeavesNoVenomOrDisease() {
        MoveCall bite = MoveCall.of("Beast", MotwHarm.ATTACK).at("Ann").using("Bite (4-harm hand poison contagious)");
        Scenario back = Scenario.at(
                        Hunters.GAME.withMove(MotwCustomMoves.VENOM).withMove(MotwCustomMoves.WASTING_CALL),
                        Hunters.hunter("Ann", TheChosen.IM_HERE_FOR_A_REASON),
                        Hunters.beast()
                                .withMove(MotwCustomMoves.VENOM.id())
                                .withMove(MotwCustomMoves.WASTING_CALL.id()))
                .play(bite)
                .play(bite);
        MoveEffect wait = announce(MotwCustomMoves.FIVE_MINUTES_PASS);

        assertThat(back.apply("Ann", wait).marks("Ann", LUCK)).isEqualTo(1);
        assertThat(back.play(TableEdits.END_DAY).marks("Ann", "Wasting")).isZero();
        assertThat(back.apply("Ann", heal(SELF, 7))
                        .play(bite)
                        .apply("Ann", wait)
                        .marks("Ann", HARM))
                .isEqualTo(4 + 1);
    }
}
