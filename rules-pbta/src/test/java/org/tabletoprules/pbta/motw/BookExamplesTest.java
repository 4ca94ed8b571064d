package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveConditions.fact;
import static org.tabletoprules.pbta.MoveConditions.making;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRules.fixedTotal;
import static org.tabletoprules.pbta.MoveRules.forward;
import static org.tabletoprules.pbta.MoveRules.ongoing;
import static org.tabletoprules.pbta.MoveTier.WEAK_HIT;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.READ_A_BAD_SITUATION;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.GAME;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.ACTING_ON_THE_ANSWERS;
import static org.tabletoprules.pbta.motw.MotwNames.DEAD;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.OUT_OF_REACH;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Odds;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.testing.Scenario;

/** The examples of play in the book. Where its arithmetic slips, the rules win. */
class BookExamplesTest {
    @ParameterizedTest
    @CsvSource({"Protect Someone, Tough", "Manipulate Someone, Charm"})
    void twoAndFiveAndOneMakeAWeakHit(String move, String rating) {
        Scenario after =
                Scenario.at(GAME, hunter("Ann").withStat(rating, 1)).faces(2, 5).play(MoveCall.of("Ann", move));
        assertThat(after.total()).isEqualTo(8);
        assertThat(after.tier()).isEqualTo(WEAK_HIT);
    }

    @Test
    void forwardIsSpentByWhicheverRollComesNext() {
        Scenario first =
                annWith().apply("Ann", give(SELF, forward(1))).rolling(7).play("Ann", USE_MAGIC);
        assertThat(first.total()).isEqualTo(8);
        assertThat(first.rolling(7).play("Ann", ACT_UNDER_PRESSURE).total()).isEqualTo(7);
    }

    @Test
    void ongoingAppliesToEveryRollOnTheRouteOnly() {
        MoveCall escape = MoveCall.of("Ann", ACT_UNDER_PRESSURE);
        Scenario first = annWith()
                .apply("Ann", give(SELF, ongoing(1).when(fact("escape route"))))
                .rolling(7)
                .play(escape.given("Escape Route"));
        assertThat(List.of(first.total(), first.modifier(escape.given("escape route")), first.modifier(escape)))
                .containsExactly(8, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"3, -3", "-1, 1"})
    void returningToLifeRollsMinusWeird(int weird, int modifier) {
        assertThat(Scenario.at(GAME, hunter("Ann").withStat("Weird", weird)).modifier("Ann", MotwMagic.RETURN_TO_LIFE))
                .isEqualTo(modifier);
    }

    @Test
    void lifeDrainHealsWhatItInflicts() {
        MoveCall drain = MoveCall.of("Ann", MotwHarm.ATTACK).using("Kiss (2-harm intimate life-drain)");
        assertThat(annWith().apply("Ann", harm(SELF, 3)).play(drain).marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void aJacketTakesOneOffThreeHarm() {
        assertThat(annWith()
                        .apply("Ann", gain(SELF, "Jacket (1-armour)"), harm(SELF, 3))
                        .marks("Ann", HARM))
                .isEqualTo(2);
    }

    @Test
    void aWaterGunIsALegalWeapon() {
        assertThat(MotwWeapons.custom("water gun (0-harm close liquid)").harm()).hasValue(0);
    }

    @ParameterizedTest
    @CsvSource({"9, 1", "12, 2"})
    void investigatingGivesOneOrTwoQuestions(int total, int hold) {
        assertThat(annWith()
                        .rolling(total)
                        .play("Ann", INVESTIGATE_A_MYSTERY)
                        .sheet("Ann")
                        .hold("Investigate a Mystery"))
                .isEqualTo(hold);
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 2"})
    void aShotgunOutrangesABite(boolean isFar, int taken) {
        MoveCall kick = MoveCall.of("Ann", KICK_SOME_ASS);
        Scenario after = Scenario.at(
                        GAME, hunter("Ann").withGear("Shotgun (3-harm close)"), beast().withGear("Bite (2-harm hand)"))
                .rolling(8)
                .play(isFar ? kick.given("out of reach") : kick);
        assertThat(List.of(after.marks("Beast", HARM), after.marks("Ann", HARM)))
                .containsExactly(3, taken);
    }

    @Test
    void threeHelpersGiveOneInAll() {
        Scenario after = Scenario.at(GAME, hunter("Ann"), hunter("Bob"), hunter("Cy"), hunter("Di"))
                .rolling(5, 10, 10, 10)
                .play("Ann", ACT_UNDER_PRESSURE, "Bob: Help Out", "Cy: Help Out", "Di: Help Out");
        assertThat(after.total()).isEqualTo(6);
    }

    @Test
    void theFightWithLucius() {
        PbtaSheet lucius = MotwThreat.of("Lucius", MotwThreatType.QUEEN)
                .withCapacity(10)
                .armoured(1)
                .plusWeaknesses("wood")
                .plusAttacks("Talons (2-harm hand)", "Scratch (1-harm hand)")
                .sheet()
                .withMarks(HARM, 3);
        PbtaSheet mark = hunter("Mark")
                .withStat("Tough", 2)
                .withGear("Sawn-off (3-harm hand close)")
                .withGear("Stake (3-harm intimate wooden)");
        MoveCall kick = MoveCall.of("Mark", KICK_SOME_ASS).at("Lucius");

        Scenario read =
                Scenario.at(GAME, mark, hunter("Cray"), lucius).rolling(8).play("Cray", READ_A_BAD_SITUATION);
        assertThat(read.sheet("Cray").hold("Read a Bad Situation")).isEqualTo(1);

        // NEVER AGAIN makes Mark's protection a 10 with no dice.
        Scenario shielded = read.spend("Cray", "What danger have we missed?")
                .apply("Mark", give(SELF, fixedTotal(10).when(making("Protect Someone"))))
                .rolling(4)
                .play(
                        MoveCall.of("Cray", KICK_SOME_ASS).given(ACTING_ON_THE_ANSWERS),
                        "Talons",
                        "Protect Someone",
                        "Draw all the danger",
                        "Drop something");
        assertThat(shielded.total()).isEqualTo(5);
        assertThat(harmOf(shielded)).containsExactly(2, 0, 3);

        Scenario blasted = shielded.rolling(9).play(kick.using("Sawn-off"), "Terrible harm", "Talons");
        assertThat(blasted.total()).isEqualTo(11);
        assertThat(harmOf(blasted)).containsExactly(4, 0, 6);

        Scenario staked = blasted.rolling(9)
                .play(MoveCall.of("Cray", USE_MAGIC).at("Lucius"), "Trap someone", "Short duration")
                .rolling(7)
                .play(kick.using("Stake"), "Fall down", "Scratch", "-1 forward");
        assertThat(harmOf(staked)).containsExactly(5, 0, 8);

        // The book counts 12 harm, having left the armour off one blow.
        Scenario dust = staked.rolling(12).play(kick.using("Stake").given(OUT_OF_REACH), "Terrible harm");
        assertThat(dust.total()).isEqualTo(13);
        assertThat(harmOf(dust)).containsExactly(5, 0, 11);
        assertThat(dust.sheet("Lucius").is(DEAD)).isTrue();
        assertThat(dust.sheet("Mark").is(UNSTABLE)).isTrue();
    }

    private static List<Integer> harmOf(Scenario scene) {
        return Stream.of("Mark", "Cray", "Lucius")
                .map(name -> scene.marks(name, HARM))
                .toList();
    }

    @Test
    void eachHarmFellsThreeMonkeys() {
        PbtaSheet monkeys = MotwThreats.ROBO_MONKEYS.sheet();
        assertThat(IntStream.of(0, 1, 2, 5, 6)
                        .map(harm -> MotwThreats.ROBO_MONKEYS.membersLeft(monkeys.withMarks(HARM, harm))))
                .containsExactly(15, 12, 9, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "-3, 30, 6, 0, 0",
        "-2, 26, 9, 1, 0",
        "-1, 21, 12, 3, 0",
        "0, 15, 15, 5, 1",
        "1, 10, 16, 7, 3",
        "2, 6, 15, 9, 6",
        "3, 3, 12, 11, 10",
        "4, 1, 9, 11, 15",
        "5, 0, 6, 9, 21"
    })
    void theOddsOutOf36(int modifier, int miss, int weak, int strong, int advanced) {
        PbtaSheet ann = hunter("Ann").withRule(ongoing(modifier)).withTrait(PbtaSheet.ADVANCED_MOVES, "Kick Some Ass");
        Odds<MoveTier> odds = GAME.check(ann, KICK_SOME_ASS).outcomes();
        assertThat(Stream.of(MoveTier.values())
                        .map(tier -> odds.exactly(tier).fraction().multiply(36).intValue()))
                .containsExactly(miss, weak, strong, advanced);
    }
}
