package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;
import static org.tabletoprules.pbta.motw.Trials.wounded;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.PbtaEvents.OptionPicked;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheExpertTest {
    @Test
    void aHavenHasThreeOptionsAndCanGrow() {
        PbtaSheet ann = draft(TheExpert.PLAYBOOK)
                .pick(
                        "Often Right",
                        "Dark Past",
                        "Armory",
                        "Workshop",
                        "Oubliette",
                        "Magnum",
                        "Juju bag",
                        "Silver sword")
                .sheet();
        assertThat(levelled(ann, "A haven option", "Infirmary").trait("haven"))
                .containsExactly("Armory", "Workshop", "Oubliette", "Infirmary");
        assertThatThrownBy(() -> levelled(ann, "A haven option", "Armory"))
                .hasMessageContaining("Armory is legal only if");
    }

    @Test
    void librariesPrepareOneMoveEach() {
        Scenario ann = annWith(MotwHaven.LORE_LIBRARY, MotwHaven.MYSTICAL_LIBRARY);
        Scenario lore = ann.play("Ann", MotwHaven.LORE_LIBRARY);
        assertThat(lore.modifier("Ann", INVESTIGATE_A_MYSTERY)).isEqualTo(1);
        assertThat(lore.modifier("Ann", USE_MAGIC)).isZero();
        assertThat(ann.play("Ann", MotwHaven.MYSTICAL_LIBRARY).modifier("Ann", USE_MAGIC))
                .isEqualTo(1);
    }

    @Test
    void theInfirmaryGivesProperTreatment() {
        Scenario after = wounded("Bob", MotwHaven.INFIRMARY).play("Ann", MotwHaven.INFIRMARY);
        assertThat(after.marks("Bob", HARM)).isEqualTo(4);
        assertThat(after.sheet("Bob").is(UNSTABLE)).isFalse();
    }

    @Test
    void adviceThatIsTakenRewardsBoth() {
        Scenario ann = annWith(TheExpert.OFTEN_RIGHT);
        Scenario taken = ann.play("Ann", TheExpert.OFTEN_RIGHT, "Take the advice");
        assertThat(taken.marks("Ann", EXPERIENCE)).isEqualTo(1);
        assertThat(taken.modifier("Bob", USE_MAGIC, "following advice")).isEqualTo(1);
        assertThat(taken.modifier("Bob", USE_MAGIC)).isZero();
        assertThat(ann.play("Ann", TheExpert.OFTEN_RIGHT, "Ignore the advice").marks("Ann", EXPERIENCE))
                .isZero();
    }

    @Test
    void aWoundCanBeShruggedOffOnceAMystery() {
        PbtaMove move = TheExpert.IT_WASNT_AS_BAD_AS_IT_LOOKED;
        Scenario strong = wounded("Ann", move).rolling(10).play("Ann", move);
        Scenario weak = wounded("Ann", move).rolling(7).play("Ann", move, "Heal");
        Scenario scratched = annWith(move).apply("Ann", harm(SELF, 1)).rolling(2);
        assertThat(strong.marks("Ann", HARM)).isEqualTo(3);
        assertThat(strong.sheet("Ann").is(UNSTABLE)).isFalse();
        assertThat(strong.refusal(call(move))).contains("used up");
        assertThat(weak.marks("Ann", HARM)).isEqualTo(4);
        assertThat(weak.sheet("Ann").is(UNSTABLE)).isTrue();
        assertThat(scratched.play("Ann", move, "Unstable").sheet("Ann").is(UNSTABLE))
                .isTrue();
        assertThat(scratched.offers(call(move), "A harm move", "Fall down")).isTrue();
    }

    @Test
    void aPreciseStrikeAddsTwoOrOneOrDrawsABlow() {
        Scenario ann = annWith(TheExpert.PRECISE_STRIKE);
        assertThat(ann.rolling(10)
                        .play("Ann", MotwHarm.ATTACK, "Precise Strike")
                        .marks("Beast", HARM))
                .isEqualTo(4);
        assertThat(ann.rolling(7).play("Ann", MotwHarm.ATTACK, "Precise Strike").marks("Beast", HARM))
                .isEqualTo(3);
        Scenario missed = ann.rolling(6).play("Ann", MotwHarm.ATTACK, "Precise Strike");
        assertThat(List.of(missed.marks("Beast", HARM), missed.marks("Ann", HARM)))
                .containsExactly(2, 3);
    }

    @Test
    void thePlanGivesHoldToYouOrTheKeeper() {
        PbtaMove move = TheExpert.THE_WOMAN_OR_MAN_WITH_THE_PLAN;
        assertThat(annWith(move)
                        .rolling(10)
                        .play(TableEdits.START_MYSTERY)
                        .sheet("Ann")
                        .hold(move.id()))
                .isEqualTo(2);
        assertThat(annWith(move)
                        .rolling(7)
                        .play(TableEdits.START_MYSTERY)
                        .sheet("Ann")
                        .hold(move.id()))
                .isEqualTo(1);
        assertThat(annWith(move)
                        .rolling(6)
                        .play(TableEdits.START_MYSTERY)
                        .sheet("Keeper")
                        .hold(move.id()))
                .isEqualTo(1);
    }

    @Test
    void aDarkPastAnswersEvenOnAMissAtAPrice() {
        Scenario ann = annWith(TheExpert.DARK_PAST);
        assertThat(ann.rolling(10).play("Ann", TheExpert.DARK_PAST).events(OptionPicked.class))
                .hasSize(2);
        assertThat(ann.rolling(7).play("Ann", TheExpert.DARK_PAST).events(OptionPicked.class))
                .hasSize(1);
        assertThat(ann.rolling(6)
                        .play("Ann", TheExpert.DARK_PAST, "Whom do I suspect?")
                        .narration())
                .contains("your doing");
        assertThat(ann.rolling(6).play("Ann", TheExpert.DARK_PAST).narration()).doesNotContain("your doing");
    }

    @Test
    void theWorstMissStillAllowsEveryHarmMove() {
        Scenario ann = Scenario.at(
                Hunters.GAME,
                Hunters.hunter("Ann", TheExpert.IT_WASNT_AS_BAD_AS_IT_LOOKED)
                        .withStat("Cool", -2)
                        .withMarks(HARM, 3));
        assertThat(ann.rolling(2).offers(call(TheExpert.IT_WASNT_AS_BAD_AS_IT_LOOKED), "A harm move", "Pass out"))
                .isTrue();
    }

    @Test
    void theKeeperMayLetAMissedShrugPassAndResilienceSoftensIt() {
        PbtaMove move = TheExpert.IT_WASNT_AS_BAD_AS_IT_LOOKED;
        Scenario scratched = annWith(move, TheChosen.RESILIENCE).apply("Ann", harm(SELF, 1));
        assertThat(scratched.rolling(6).offers(call(move), "Neither")).isTrue();
        assertThat(scratched.rolling(6).offers(call(move), "A harm move", "Pass out"))
                .isFalse();
        assertThat(scratched.apply("Ann", harm(SELF, 1)).rolling(6).offers(call(move), "A harm move", "Pass out"))
                .isTrue();
    }

    @Test
    void theDeadTakeNoAdvice() {
        Scenario ann = annWith(TheExpert.OFTEN_RIGHT).apply("Bob", harm(SELF, 8));
        assertThat(ann.refusal(call(TheExpert.OFTEN_RIGHT).at("Bob"))).contains("out of play");
    }

    @Test
    void aMissedPreciseStrikeDrawsTheMonstersBlowAndNotItsMinions() {
        PbtaSheet imp = MotwThreat.of("Imp", MotwThreatType.BRUTE)
                .plusAttacks("Nip (1-harm hand)")
                .sheet();
        Scenario after = Scenario.at(
                        Hunters.GAME,
                        Hunters.hunter("Ann", TheExpert.PRECISE_STRIKE).withGear("Whip (2-harm hand area)"),
                        imp,
                        Hunters.beast())
                .rolling(6)
                .play(call(MotwHarm.ATTACK).at("Imp", "Beast").using("Whip"), "Precise Strike");
        assertThat(after.marks("Ann", HARM)).isEqualTo(3);
    }
}
