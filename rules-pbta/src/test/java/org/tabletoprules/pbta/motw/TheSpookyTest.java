package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.SheetEffects.adjustStat;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.Trials.BITE_ANN;
import static org.tabletoprules.pbta.motw.Trials.annTaking;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;

import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheSpookyTest {
    private static final MoveCall WHAMMY = call(KICK_SOME_ASS).at("Beast").using("Whammy");

    /** Weird +2 and Tough -1. */
    private static PbtaSheet spooky() {
        return draft(TheSpooky.PLAYBOOK)
                .pick("Hex", "Jinx", "The Big Whammy", "Guilt", "Pain", "Rage", "9mm", "Shotgun")
                .sheet();
    }

    private static Scenario ann() {
        return Scenario.at(Hunters.GAME, spooky(), hunter("Bob"), beast().withGear("Hide (1-armour)"));
    }

    @Test
    void theDarkSideChangesWithImprovementsAndLuck() {
        assertThat(levelled(spooky(), "Change your dark side", "Pain", "Secrets")
                        .trait("dark side"))
                .containsExactly("Guilt", "Rage", "Secrets");
        assertThat(levelled(spooky(), "Lose a dark side tag", "Rage").trait("dark side"))
                .containsExactly("Guilt", "Pain");
        assertThat(levelled(spooky(), "Mystical Library").moves()).contains("mystical-library");
        assertThat(ann().play(BITE_ANN, "Luck for no harm").narration()).contains("ask for worse");
    }

    @Test
    void refusingTheDarkSideCostsYourPowers() {
        Scenario refused = ann().play("Ann", TheSpooky.THE_DARK_SIDE, "Refuse");
        Scenario caved = refused.play("Ann", TheSpooky.THE_DARK_SIDE, "Give in");
        assertThat(refused.refusal(call(TheSpooky.JINX))).contains("powers are not withheld");
        assertThat(refused.offers(call(USE_MAGIC), "Hex with harm")).isFalse();
        assertThat(refused.rolling(8).play(WHAMMY).marks("Beast", HARM)).isZero();
        assertThat(refused.play(TableEdits.END_MYSTERY).refusal(call(TheSpooky.JINX)))
                .isEmpty();
        assertThat(caved.refusal(call(TheSpooky.JINX))).isEmpty();
        assertThat(caved.marks("Ann", EXPERIENCE)).isEqualTo(1);
    }

    @Test
    void hexAndWhammyDealTwoThroughArmour() {
        assertThat(ann().rolling(8)
                        .play(call(USE_MAGIC).at("Beast"), "Hex with harm")
                        .marks("Beast", HARM))
                .isEqualTo(2);
        assertThat(ann().rolling(5).play(WHAMMY).marks("Beast", HARM)).isEqualTo(2);
        assertThat(ann().rolling(4).play(WHAMMY).narration()).contains("lashes back");
    }

    @Test
    void aPremonitionRewardsStoppingItOrArmsTheKeeper() {
        Scenario ann = annWith(TheSpooky.PREMONITIONS);
        Scenario dim = ann.rolling(7).play(TableEdits.START_MYSTERY);
        Scenario doomed = ann.rolling(6).play(TableEdits.START_MYSTERY);
        assertThat(ann.rolling(10).play(TableEdits.START_MYSTERY).modifier("Ann", USE_MAGIC, "averting the vision"))
                .isEqualTo(1);
        assertThat(dim.modifier("Ann", USE_MAGIC, "averting the vision")).isZero();
        assertThat(dim.spend("Ann", "Avert the vision").marks("Ann", EXPERIENCE))
                .isEqualTo(1);
        assertThat(doomed.sheet("Keeper").hold("Premonitions")).isEqualTo(3);
        assertThat(doomed.rolling(7).play("Ann", ACT_UNDER_PRESSURE, "Ill omen").total())
                .isEqualTo(6);
    }

    @Test
    void tuningInGivesQuestionsAndABonus() {
        Scenario asked = annWith(TheSpooky.TUNE_IN)
                .rolling(10)
                .play("Ann", TheSpooky.TUNE_IN)
                .spend("Ann", "Where is it now?")
                .spend("Ann", "What is its next step?");
        assertThat(asked.sheet("Ann").hold("Tune In")).isEqualTo(1);
        assertThat(asked.modifier("Ann", KICK_SOME_ASS, "acting on the attunement"))
                .isEqualTo(1);
    }

    @Test
    void aJinxWorksForYouOrAgainstYou() {
        MoveCall jinx = call(TheSpooky.JINX).at("Beast");
        Scenario held = annWith(TheSpooky.JINX).rolling(10).play(jinx);
        Scenario missed = annWith(TheSpooky.JINX).rolling(6).play(jinx);
        assertThat(held.sheet("Ann").hold("Jinx")).isEqualTo(2);
        assertThat(held.spend("Ann", "Cause an accident").marks("Beast", HARM)).isEqualTo(1);
        assertThat(held.spend("Ann", "Favour a hunter", "Bob").modifier("Bob", USE_MAGIC))
                .isEqualTo(1);
        assertThat(held.spend("Ann", "Hinder a hunter", "Bob").modifier("Bob", USE_MAGIC))
                .isEqualTo(-1);
        assertThat(missed.sheet("Keeper").hold("Jinx")).isEqualTo(2);
        assertThat(missed.spend("Keeper", "Cause an accident").marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void anAccidentHarmsSomeoneWithNoSheet() {
        Scenario held = annWith(TheSpooky.JINX).rolling(7).play("Ann", TheSpooky.JINX, "Someone with no sheet");

        assertThat(held.spend("Ann", "Cause an accident").narration()).contains("no sheet is dealt 1 harm");
    }

    @Test
    void theWhammyRollsWeirdEvenIfToughIsBetter() {
        Scenario ann = annTaking(TheSpooky.THE_BIG_WHAMMY).apply("Ann", adjustStat(SELF, "Tough", 2));
        assertThat(ann.modifier(call(HunterMoves.KICK_SOME_ASS).using("Whammy")))
                .isZero();
    }

    @Test
    void anAttunementOutlastsTheScene() {
        Scenario later = annWith(TheSpooky.TUNE_IN)
                .rolling(7)
                .play("Ann", TheSpooky.TUNE_IN)
                .spend("Ann", "Where is it now?")
                .play(TableEdits.END_SCENE);
        assertThat(later.modifier("Ann", HunterMoves.ACT_UNDER_PRESSURE, "acting on the attunement"))
                .isEqualTo(1);
    }

    @Test
    void aWithheldWhammyNeitherHelpsNorLashesBack() {
        Scenario refused = ann().play("Ann", TheSpooky.THE_DARK_SIDE, "Refuse");
        MoveCall shot = MoveCall.of("Bob", KICK_SOME_ASS).at("Beast");
        String[] help = {"Ann: Help Out", "Add the helper's weapon", "Whammy"};

        assertThat(ann().rolling(7, 10).play(shot, help).marks("Beast", HARM)).isEqualTo(2 + 2 - 1);
        assertThat(refused.rolling(7, 10).play(shot, help).marks("Beast", HARM)).isEqualTo(2 - 1);
        assertThat(refused.rolling(4).play(WHAMMY).narration()).doesNotContain("lashes back");
    }

    @Test
    void aFavourGoesToTheHunterThatItIsAimedAt() {
        Scenario favoured = annWith(TheSpooky.JINX)
                .rolling(10)
                .play(call(TheSpooky.JINX).at("Beast"))
                .play(MoveCall.of("Ann", "Favour a hunter").at("Bob"));
        assertThat(favoured.modifier("Bob", USE_MAGIC)).isEqualTo(1);
        assertThat(favoured.modifier("Ann", USE_MAGIC)).isZero();
    }
}
