package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.skill.Script.optionsAfter;
import static org.tabletoprules.strike.skill.Script.partly;
import static org.tabletoprules.strike.skill.Script.played;
import static org.tabletoprules.strike.skill.SkillEffects.gain;
import static org.tabletoprules.strike.skill.SkillEffects.note;
import static org.tabletoprules.strike.skill.SkillEffects.tokens;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.ENRAGED;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.Scripts;
import org.tabletoprules.strike.skill.words.Blanks;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.Situation;

/** What each kind of edge does to a roll. */
class SkillEdgesTest {
    private static final Standing ANN =
            Standing.of("Ann").withSkills("Climbing").withActionPoints(0);
    private static final Standing BO = Standing.of("Bo").withSkills("Lore").withActionPoints(0);
    private static final SkillTask CLIMBING = SkillTask.of("Climbing");
    private static final SkillTask SWIMMING = SkillTask.of("Swimming");
    private static final SkillAttempt CLIMB = SkillAttempt.of(ANN, CLIMBING).risking(WINDED);
    private static final SkillRoll SKILLED = SkillRoll.skilled();

    private static Standing with(Standing person, SkillEdge... edges) {
        return person.withEdges(List.of(edges));
    }

    private static int total(SkillScene scene, String script) {
        return partly(scene, script).game().scores().get(0).total();
    }

    @Test
    void edgesThatAreAlwaysInForceChangeTheRollWhereTheirGuardHolds() {
        Standing gifted = with(
                ANN,
                SkillEdges.plusOne("A"),
                SkillEdges.plusOne("B").on("Swimming"),
                SkillEdges.skill("C"),
                SkillEdges.disadvantage("D").unless("Swimming"),
                SkillEdges.advantage("E").on("Swimming"),
                SkillEdges.bestOfThree("F").on("Lore"),
                SkillEdges.advantage("G").oncePerSession());
        assertThat(gifted.rollFor(CLIMBING)).isEqualTo(SKILLED.withBonus(1).withDisadvantage());
        assertThat(gifted.rollFor(SWIMMING)).isEqualTo(SKILLED.withBonus(2).withAdvantage());
        assertThat(gifted.withSkill("Lore", SkillTier.HEROIC).rollFor("Lore"))
                .isEqualTo(SkillRoll.heroic().withBonus(1).withDisadvantage().withBestOfThree());
    }

    @Test
    void anEdgeWithAnyPriceWaitsToBeAsked() {
        SkillEdge edge = SkillEdges.advantage("E");
        Standing rich = ANN.withActionPoints(1).withTokens("Luck", 1);
        for (SkillEdge priced : List.of(
                edge.costingActionPoints(1),
                edge.costingTokens("Luck", 1),
                edge.costing(WINDED),
                edge.then(note("a")),
                edge.oncePerSession())) {
            assertThat(optionsAfter(SkillAttempt.of(rich, CLIMBING).withEdge(priced), ""))
                    .containsExactly("roll", "e");
        }
        assertThat(played(CLIMB.withEdge(edge.earningTokens("Luck", 0).earningActionPoints(2)), "1,4")
                        .standing()
                        .actionPoints())
                .isEqualTo(2);
        assertThat(played(CLIMB.withEdge(edge.then(tokens("Luck", -1))), "4").edgesUsed())
                .isEmpty();
        assertThat(played(CLIMB.withEdge(edge.then(tokens("Luck", 2))), "e 1,4").standing())
                .isEqualTo(ANN.withTokens("Luck", 2));
    }

    @Test
    void onlyAnEdgeThatWouldAddSomethingIsOffered() {
        SkillAttempt ahead = SkillAttempt.of(ANN, CLIMBING.withAdvantage("ladder"))
                .withEdge(SkillEdges.advantage("A").oncePerSession())
                .withEdge(SkillEdges.bestOfThree("B").oncePerSession());
        assertThat(optionsAfter(ahead, "")).containsExactly("roll", "b");
        assertThat(total(ahead, "b 1,2,5")).isEqualTo(5);
        assertThat(total(ahead.withEdge(SkillEdges.bestOfThree("C")), "1,2,5")).isEqualTo(5);
    }

    @Test
    void ignoringTakesASourceAConditionOrAGroupOfThem() {
        SkillTask task = CLIMBING.physical().social().withDisadvantage("Rain");
        Standing wreck = ANN.gain(WINDED).gain(ANGRY).gain(ENRAGED).gain(SICK);
        Map.of(
                        "rain",
                        "[Winded, Angry] 2",
                        "Winded",
                        "[Angry] 2",
                        "Sick",
                        "[Winded, Angry] 1",
                        SkillEdges.MAJOR_CONDITIONS,
                        "[Winded, Angry] 0",
                        SkillEdges.EMOTIONAL_CONDITIONS,
                        "[Winded] 1",
                        SkillEdges.MINOR_EMOTIONAL_CONDITIONS,
                        "[Winded] 2")
                .forEach((what, left) -> {
                    Standing stoic = with(wreck, SkillEdges.ignoring("E", what));
                    assertThat(stoic.hindrancesTo(task) + " "
                                    + stoic.rollFor(task).majorConditions())
                            .as(what)
                            .isEqualTo(left);
                });
        assertThat(with(ANN, SkillEdges.ignoring("E", "rain")).rollFor(task)).isEqualTo(SKILLED);
    }

    @Test
    void cancellingNeedsADisadvantageWithOneSource() {
        SkillEdge cancel = SkillEdges.cancel("E").oncePerSession();
        SkillTask wet = CLIMBING.withDisadvantage("rain");
        assertThat(total(SkillAttempt.of(ANN, wet).withEdge(cancel), "e 5")).isEqualTo(5);
        assertThat(total(CLIMB.withEdge(cancel), "5")).isEqualTo(5);
        for (Standing twice : List.of(
                ANN.withDisadvantageOn("Climbing"),
                ANN.gain(Liability.favor("Climbing")),
                with(ANN, SkillEdges.disadvantage("D")))) {
            assertThat(total(SkillAttempt.of(twice, wet).withEdge(cancel), "5,4"))
                    .isEqualTo(4);
        }
    }

    @Test
    void aCoinGivesAdvantageOnHeads() {
        assertThat(total(CLIMB.withEdge(SkillEdges.coin("E")), "2 1,5")).isEqualTo(5);
        assertThat(total(CLIMB.withEdge(SkillEdges.coin("E")), "1 4")).isEqualTo(4);
    }

    @Test
    void aSixWithoutRollingTeachesAndIsTwelveOnTwoDice() {
        SkillEdge six = SkillEdges.six("E");
        assertThat(played(SkillAttempt.of(ANN, SWIMMING).withEdge(six), "e learn")
                        .standing())
                .isEqualTo(ANN.withSkills("Swimming"));
        assertThat(total(
                        SkillAttempt.of(ANN.withHouseRules(StrikeHouseRule.TWO_DICE), CLIMBING)
                                .withEdge(six),
                        "e"))
                .isEqualTo(12);
    }

    @Test
    void aLowRerollCoversItsFacesOrTwiceThemOnTwoDice() {
        SkillEdge reroll = SkillEdges.lowReroll("E", 3).from(2);
        SkillAttempt two = SkillAttempt.of(ANN.withHouseRules(StrikeHouseRule.TWO_DICE), SWIMMING)
                .withEdge(reroll);
        assertThat(Stream.of("1", "2", "3", "4")
                        .filter(face -> partly(CLIMB.withEdge(reroll), face)
                                .game()
                                .scores()
                                .isEmpty()))
                .containsExactly("2", "3");
        assertThat(Stream.of("1,2", "2,2", "3,3", "3,4")
                        .filter(faces -> partly(two, faces).game().scores().isEmpty()))
                .containsExactly("2,2", "3,3");
        assertThat(total(CLIMB.withEdge(reroll), "2 keep")).isEqualTo(2);
        assertThat(total(CLIMB.withEdge(SkillEdges.twistReroll("E")), "4")).isEqualTo(4);
    }

    @Test
    void aHelpingDieRollsOnTheRollersOwnTier() {
        assertThat(total(CLIMB.withEdge(SkillEdges.helpDie("E", "Climbing")), "3,4"))
                .isEqualTo(4);
        assertThat(total(CLIMB.withEdge(SkillEdges.helpDie("E", "Lore")), "3,4,1"))
                .isEqualTo(3);
    }

    @Test
    void theSkilledTableSpendsItsBonusOnLearning() {
        SkillEdge table = SkillEdges.skilledTable("E");
        SkillAttempt swim = SkillAttempt.of(ANN, SWIMMING).withEdge(table);
        assertThat(played(swim, "4").ending()).hasValue("Success");
        assertThat(played(swim, "6").standing()).isEqualTo(ANN.withSkills("Swimming"));
        Standing raw = ANN.withHouseRules(StrikeHouseRule.TWO_DICE, StrikeHouseRule.SKILL_TIERS);
        assertThat(total(SkillAttempt.of(raw, SWIMMING).withEdge(table).withEdge(SkillEdges.plusOne("F")), "1,2"))
                .isEqualTo(3 + 2 + 1);
        assertThat(total(SkillAttempt.of(raw, SWIMMING), "1,2")).isEqualTo(3 - 2);
        assertThat(total(
                        SkillAttempt.of(raw.withSkill("Swimming", SkillTier.HEROIC), SWIMMING)
                                .withEdge(table),
                        "1,2"))
                .isEqualTo(3 + 4);
    }

    @Test
    void oneTrySettlesARestrictedSkillForGood() {
        SkillTask spell = SkillTask.of("Cantrips").onlyIfSkilled();
        SkillAttempt first = SkillAttempt.of(with(ANN, SkillEdges.oneTry("E")), spell);
        Standing opened = played(first, "5").standing();
        assertThat(played(SkillAttempt.of(opened, spell), "2").standing()).isEqualTo(opened);
        assertThatThrownBy(() -> played(first, "2").standing().rollFor(spell))
                .hasMessageContaining("cannot try Cantrips Unskilled");
        assertThat(with(ANN, SkillEdges.access("E")).rollFor(spell)).isEqualTo(SkillRoll.unskilled());
        assertThat(ANN.rollFor(CLIMBING.onlyIfSkilled())).isEqualTo(SKILLED);
    }

    @Test
    void fuelPaysForATrickInPlaceOfAnActionPoint() {
        Standing tricky = ANN.withTrick(SkillTrick.of("Leap", "Climbing")).withTokens("Luck", 1);
        SkillAttempt leap = SkillAttempt.of(
                with(tricky, SkillEdges.trickFuel("E").costingTokens("Luck", 1)), SWIMMING.involving("Leap"));
        assertThat(played(leap, "e story").standing()).isEqualTo(leap.roller().withTokens("Luck", 0));
    }

    @Test
    void aSaveInWhichTheRollerAnsweredForTheSeerReplays() {
        Standing seer = Standing.of("Cy").withEdges(List.of(SkillEdges.foresight("E")));
        SkillPlay seen = Scripts.play(
                        Playthrough.of(SkillAttempt.of(Standing.of("Di"), "Climbing")
                                .withOther(seer)
                                .start()),
                        "e 1")
                .game();

        assertThat(seen.migrated(new Answer(Seat.of("Di"), "foreseen", ImmutableList.of("abandon"))))
                .containsExactly(new Answer(Seat.of("Cy"), "foreseen", ImmutableList.of("abandon")));
    }

    @Test
    void aForeseenRollCanBeAbandoned() {
        SkillEdge sight = SkillEdges.foresight("E").oncePerSession();
        SkillAttempt watched = CLIMB.withOther(with(BO, sight));
        assertThat(partly(watched, "e 1").game().choices().get(0).reason())
                .isEqualTo("It would be: Twist with a Cost. Go through with it?");
        assertThat(played(watched, "e 1 abandon").ending()).hasValue("abandoned");
        assertThat(played(watched, "e 1 go-through").standing()).isEqualTo(ANN.gain(WINDED));
        assertThat(played(watched, "wait 1").standingOf("Bo").hasUsed("E")).isFalse();
        assertThat(played(watched.withEdge(sight), "e 4 go-through").edgesUsed())
                .extracting(SkillEvents.EdgeUsed::person)
                .containsExactly("Ann");
        assertThat(played(CLIMB.withOther(with(BO, sight.costingActionPoints(1))), "4")
                        .edgesUsed())
                .isEmpty();
    }

    @Test
    void aCostIsWaivedOrPassedToAnAlly() {
        assertThat(played(CLIMB.withEdge(SkillEdges.noCost("E")), "3").ending()).hasValue("Success");
        assertThat(Stream.of(ANN, with(ANN, SkillEdges.noCost("E")))
                        .map(person -> new Situation(person, CLIMBING).has(EdgesInForce.NoCost.class)))
                .containsExactly(false, true);
        SkillAttempt shifty =
                CLIMB.withOther(BO).withEdge(SkillEdges.costShift("E").earningTokens("Guilt", 1));
        assertThat(played(shifty, "3 bo").standings()).containsExactly(ANN.withTokens("Guilt", 1), BO.gain(WINDED));
        assertThat(played(shifty, "3 myself").standings()).containsExactly(ANN.gain(WINDED), BO);
    }

    @Test
    void aDareGivesTheOpponentAdvantageAndATotalWinLeavesNoConsolation() {
        SkillAttempt lore = SkillAttempt.of(BO, "Lore");
        SkillAttempt ruthless = CLIMB.withEdge(SkillEdges.totalWin("E"));
        assertThat(played(SkillContest.between(CLIMB.withEdge(SkillEdges.dare("E")), lore), "e 2 1,5")
                        .ending())
                .hasValue("total loss");
        assertThat(played(SkillContest.between(ruthless, lore), "4 3").ending()).hasValue("total win");
        assertThat(played(SkillContest.between(lore, ruthless), "3 4").ending()).hasValue("total loss");
        assertThat(played(SkillContest.between(lore, ruthless), "4 3 pay-less").ending())
                .hasValue("narrow win");
        assertThat(played(SkillContest.between(lore, ruthless), "3 3 nothing nothing")
                        .ending())
                .hasValue("tie");
    }

    @Test
    void aPaidExtraBonusIsOfferedFromItsFaceUp() {
        SkillAttempt keen = CLIMB.withEdge(SkillEdges.extraBonus("E", 5).oncePerSession());
        assertThat(Stream.of("4", "5 keep", "5 e story", "6 story")
                        .map(script -> played(keen, script).ending().orElseThrow()))
                .containsExactly("Success", "Success", "Success with a Bonus", "Success with a Bonus");
        assertThat(played(keen.withLowStakes(), "5").edgesUsed()).isEmpty();
    }

    @Test
    void naturalAdvancementMarksChecksUntilATrickIsFree() {
        Standing ann =
                ANN.withHouseRules(StrikeHouseRule.NATURAL_ADVANCEMENT).withTrick(SkillTrick.of("Leap", "Climbing"));
        Standing nearly = ann.withTokens("leap trick check", 9).withActionPoints(1);
        Standing master = ann.withTokens("leap trick check", 10);
        assertThat(played(SkillAttempt.of(nearly, CLIMBING), "trick-leap story").standing())
                .isEqualTo(master);
        assertThat(played(SkillAttempt.of(master, CLIMBING), "trick-leap story").standing())
                .isEqualTo(master);
        assertThat(played(SkillAttempt.of(ann, CLIMBING), "6 check").standing().tokensOf("climbing skill check"))
                .isEqualTo(1);
        assertThat(optionsAfter(SkillAttempt.of(ann, SWIMMING), "6")).doesNotContain("check");
    }

    @Test
    void blanksAreFilledThroughoutAnEdge() {
        SkillEdge blank = SkillEdges.advantage("E")
                .on("{foe}")
                .unless("a {foe} cub", "{other}")
                .costing(Liability.favor("{foe}").withNote("{foe} food"))
                .then(gain(ANGRY.limitedTo("{foe}").about("{foe}")));
        assertThat(new Blanks(Map.of("foe", List.of("Wolf", "Bear"))).fill(blank))
                .isEqualTo(SkillEdges.advantage("E")
                        .on("wolf", "bear")
                        .unless("a wolf cub", "a bear cub", "{other}")
                        .costing(Liability.favor("Wolf or Bear").withNote("Wolf or Bear food"))
                        .then(gain(ANGRY.limitedTo("wolf", "bear").about("Wolf or Bear"))));
        assertThat(new Blanks(Map.of("foe", List.of("Wolf", "Bear"))).fill(SkillEdges.ignoring("E", "{foe}")))
                .isEqualTo(SkillEdges.ignoring("E", "wolf", "bear"));
    }
}
