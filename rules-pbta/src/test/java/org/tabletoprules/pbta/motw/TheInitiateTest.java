package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.HELP_OUT;
import static org.tabletoprules.pbta.motw.HunterMoves.PROTECT_SOMEONE;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.Trials.BITE_BOB;
import static org.tabletoprules.pbta.motw.Trials.annTaking;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaEvents.MoveSettled;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheInitiateTest {
    private static final PbtaDraft SECT =
            draft(TheInitiate.PLAYBOOK).pick("Ancient Fighting Arts", "Mystic", "Fortunes");

    @Test
    void traditionsDecideTheWeapons() {
        PbtaDraft plain = SECT.pick("Rich", "Ancient lore", "Poor");
        assertThatThrownBy(() -> plain.pick("Sword", "Axe", "Mace")).hasMessage("Old-fashioned weapons: pick 2, not 3");
        assertThatThrownBy(() -> plain.pick("Sword", "Axe").choose("9mm", "Magnum"))
                .hasMessageContaining("pick 1");
        PbtaSheet armed = SECT.pick("Fighting arts", "Modernised", "Poor", "Sword", "Axe", "Mace", "9mm", "Magnum")
                .sheet();
        assertThat(armed.gear().stream().map(PbtaGear::name)).contains("Mace", "9mm", "Magnum", "Old-fashioned armour");
        assertThat(levelled(armed, "Lead the Sect").trait("sect rank")).containsExactly("Leader");
    }

    @Test
    void theSectIsSilentUntilYouAtone() {
        Scenario failed = annWith(TheInitiate.SECT_STANDING).spend("Ann", "Fail the Sect");
        assertThat(failed.play(TableEdits.START_MYSTERY).events(MoveSettled.class))
                .isEmpty();
        assertThat(failed.spend("Ann", "Atone to the Sect")
                        .rolling(10)
                        .play(TableEdits.START_MYSTERY)
                        .narration())
                .contains("word or aid");
    }

    @Test
    void ancientArtsNeedAnOldHandWeapon() {
        Scenario ann = Scenario.at(
                Hunters.GAME,
                SECT.pick("Rich", "Ancient lore", "Poor", "Sword", "Crossbow", "9mm")
                        .sheet()
                        .withStat("Tough", 0),
                beast());
        assertThat(Stream.of("Sword", "Crossbow", "9mm")
                        .map(weapon ->
                                ann.play(call(MotwHarm.ATTACK).using(weapon)).marks("Beast", HARM)))
                .containsExactly(3, 2, 2);
        assertThat(ann.modifier("Ann", PROTECT_SOMEONE)).isEqualTo(1);
        assertThat(annWith(TheInitiate.ANCIENT_FIGHTING_ARTS).modifier("Ann", PROTECT_SOMEONE))
                .isZero();
    }

    @Test
    void aMysticGainsForwardFromAHit() {
        Scenario ann = annWith(TheInitiate.MYSTIC);
        assertThat(ann.rolling(7).play("Ann", USE_MAGIC, "Bar a place").modifier("Ann", ACT_UNDER_PRESSURE))
                .isEqualTo(1);
        assertThat(ann.rolling(6).play("Ann", USE_MAGIC).modifier("Ann", ACT_UNDER_PRESSURE))
                .isZero();
    }

    @Test
    void fortunesGiveForwardOrStopAnAttack() {
        Scenario ann = annWith(TheInitiate.FORTUNES).rolling(10).play("Ann", TheInitiate.FORTUNES);
        Scenario warned = ann.play(BITE_BOB, "Warn them");
        assertThat(ann.spend("Ann", "Give +1 forward", "Bob").modifier("Bob", USE_MAGIC))
                .isEqualTo(1);
        assertThat(warned.marks("Bob", HARM)).isZero();
        assertThat(warned.sheet("Ann").hold("Fortunes")).isEqualTo(2);
        assertThat(ann.refusal(call(TheInitiate.FORTUNES))).contains("used up");
    }

    @Test
    void anOathPaysWhileKeptAndCostsWhenBroken() {
        Scenario sworn =
                annWith(TheInitiate.SACRED_OATH).play("Ann", TheInitiate.SACRED_OATH, "Oath: Slay the Beast", "Lying");
        Scenario broken = sworn.spend("Ann", "Break the oath");
        assertThat(sworn.modifier("Ann", USE_MAGIC, "serving the oath")).isEqualTo(1);
        assertThat(sworn.play(TableEdits.END_SESSION, "Worked towards it").marks("Ann", EXPERIENCE))
                .isEqualTo(1);
        assertThat(sworn.play(TableEdits.END_SESSION, "Left it aside").marks("Ann", EXPERIENCE))
                .isZero();
        assertThat(sworn.spend("Ann", "Fulfil the oath").modifier("Ann", USE_MAGIC, "serving the oath"))
                .isZero();
        assertThat(broken.modifier("Ann", USE_MAGIC, "serving the oath")).isEqualTo(-1);
        assertThat(broken.play(TableEdits.END_SESSION).marks("Ann", EXPERIENCE)).isZero();
        assertThat(broken.spend("Ann", "Atone for the oath").modifier("Ann", USE_MAGIC))
                .isZero();
    }

    @Test
    void anApprenticeIsASubordinate() {
        assertThat(annTaking(TheInitiate.APPRENTICE, "Subordinate allies: Kit")
                        .sheet("Ann")
                        .trait("subordinate allies"))
                .containsExactly("Kit");
    }

    @Test
    void aHelpingHandGivesTwo() {
        assertThat(annWith(TheInitiate.HELPING_HAND)
                        .rolling(10)
                        .play("Ann", HELP_OUT)
                        .modifier("Bob", USE_MAGIC))
                .isEqualTo(2);
    }

    @Test
    void blackMagicAsksAQuestion() {
        assertThat(annWith(TheInitiate.THAT_OLD_BLACK_MAGIC)
                        .rolling(10)
                        .offers(call(USE_MAGIC), "Divine an answer", "What can hurt it?"))
                .isTrue();
        assertThat(annWith().rolling(10).offers(call(USE_MAGIC), "Divine an answer"))
                .isFalse();
    }

    @Test
    void aCrossbowIsNoHelpInProtecting() {
        PbtaSheet ann = SECT.pick("Rich", "Ancient lore", "Poor", "Sword", "Crossbow", "9mm")
                .sheet()
                .withStat("Tough", 0);
        assertThat(Stream.of(ann, ann.withoutGear("Sword"))
                        .map(sheet -> Scenario.at(Hunters.GAME, sheet).modifier("Ann", HunterMoves.PROTECT_SOMEONE)))
                .containsExactly(1, 0);
    }

    @Test
    void theDeadEarnNothingFromAnOath() {
        Scenario dead = annWith(TheInitiate.SACRED_OATH)
                .play("Ann", TheInitiate.SACRED_OATH)
                .apply("Ann", harm(SELF, 8));

        assertThat(dead.play(TableEdits.END_SESSION).marks("Ann", EXPERIENCE)).isZero();
    }

    @Test
    void aWarningStopsAMagicAttackButNotABacklash() {
        Scenario ann = annWith(TheInitiate.FORTUNES).rolling(10).play("Ann", TheInitiate.FORTUNES);
        MoveCall spell = MoveCall.of("Bob", USE_MAGIC).at("Beast");
        assertThat(ann.rolling(10).offers(spell, "Inflict harm", "Warn them")).isTrue();
        assertThat(ann.offers(TableEdits.apply("Bob", harm(SELF, 2)), "Warn them"))
                .isTrue();
        assertThat(ann.rolling(7).offers(spell, "Trap someone", "Backlash")).isTrue();
        assertThat(ann.rolling(7).offers(spell, "Trap someone", "Backlash", "Warn them"))
                .isFalse();
    }

    @Test
    void anUndoneAttackTakesItsHarmAndItsDeathWithIt() {
        Scenario ann = annWith(TheInitiate.FORTUNES)
                .rolling(10)
                .play("Ann", TheInitiate.FORTUNES)
                .play(BITE_BOB)
                .play(BITE_BOB);
        Scenario both = ann.apply("Ann", harm(SELF, 2))
                .spend("Ann", "Undo an attack", "Ann", "Bob", "Ann: 2 harm", "Bob: 3 harm");
        assertThat(both.marks("Ann", HARM)).isZero();
        assertThat(both.marks("Bob", HARM)).isEqualTo(3);
        assertThat(both.marks("Bob", MotwNames.UNTREATED_INJURIES)).isEqualTo(1);
        assertThat(both.sheet("Bob").is(MotwNames.UNSTABLE)).isFalse();

        Scenario killed = ann.play(BITE_BOB);
        MoveCall undo = MoveCall.of("Ann", "Undo an attack").at("Bob");
        PbtaSheet bob = killed.play(undo, "3 harm").sheet("Bob");
        assertThat(bob.marks(HARM)).isEqualTo(6);
        assertThat(bob.isInPlay() && bob.is(MotwNames.UNSTABLE)).isTrue();
        assertThat(killed.play(undo, "1 harm").sheet("Bob").is(MotwNames.DEAD)).isTrue();
    }

    @Test
    void undoneNightTerrorsTakeTheirWastingHarmWithThem() {
        Scenario sick = Scenario.at(MotwThreats.VRYKOLAKAS.addTo(
                        annWith(TheInitiate.FORTUNES).table()))
                .rolling(10)
                .play("Ann", TheInitiate.FORTUNES)
                .play(MoveCall.of("Vrykolakas", "Wasting Call").at("Bob"));
        MoveCall smother = MoveCall.of("Vrykolakas", "Night Terrors").at("Bob");
        assertThat(sick.play(smother)
                        .spend("Ann", "Undo an attack", "Bob", "2 wasting harm")
                        .marks("Bob", "Wasting"))
                .isZero();

        Scenario killed =
                sick.play(BITE_BOB).apply("Bob", mark(SELF, "Wasting", 5)).play(smother);
        assertThat(killed.sheet("Bob").is(MotwNames.DEAD)).isTrue();
        PbtaSheet bob = killed.play(MoveCall.of("Ann", "Undo an attack").at("Bob"), "2 wasting harm")
                .sheet("Bob");
        assertThat(bob.isInPlay()).isTrue();
        assertThat(bob.marks("Wasting")).isEqualTo(5);
        assertThat(bob.marks(MotwNames.UNTREATED_INJURIES)).isEqualTo(1);
    }
}
