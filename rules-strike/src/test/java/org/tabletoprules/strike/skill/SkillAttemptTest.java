package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.skill.Exact.fractions;
import static org.tabletoprules.strike.skill.Script.optionsAfter;
import static org.tabletoprules.strike.skill.Script.partly;
import static org.tabletoprules.strike.skill.Script.played;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Policy;

class SkillAttemptTest {
    private static final Standing ARLES =
            Standing.of("Arles").withSkills("Brawling", "Stealth").withWealth(2).withActionPoints(0);
    private static final Standing CARLOS = Standing.of("Carlos")
            .withSkills("Garrote", "Forgery", "Priest")
            .withComplication("Enemy of Charles the Bad")
            .withActionPoints(0);
    private static final Standing KHAT =
            Standing.of("Khat").withSkills("Riding").withTrick(SkillTrick.of("I want the truth!", "Insight"));
    private static final SkillAttempt BRAWL =
            SkillAttempt.of(ARLES, SkillTask.of("Brawling").physical());

    @Test
    void playsTheBooksHeist() {
        SkillPlay robes = played(Purchase.of(ARLES, "robes", 1).linkedTo(CARLOS, "Forgery"), "4");
        assertThat(robes.ending()).hasValue("Success");

        SkillPlay letter = played(SkillAttempt.of(robes.standingOf("Carlos"), "Forgery"), "roll 2,6 story");
        assertThat(letter.ending()).hasValue("Success with a Bonus");
        assertThat(letter.standing()).isEqualTo(CARLOS);

        SkillPlay guards = played(BRAWL.helpedBy(CARLOS, "Garrote"), "3,3 winded winded");
        assertThat(guards.ending()).hasValue("Success with a Cost");
        assertThat(guards.standings()).containsExactly(ARLES.gain(WINDED), CARLOS.gain(WINDED));

        Standing carlos = guards.standingOf("carlos");
        SkillPlay contacts =
                played(SkillAttempt.of(carlos, "Priest").linkedTo(carlos, "Search"), "roll 1 disadvantage");
        assertThat(contacts.ending()).hasValue("Twist with a Cost");
        assertThat(contacts.standing().rollFor("Search"))
                .isEqualTo(SkillRoll.unskilled().withDisadvantage());

        SkillPlay search = played(SkillAttempt.of(contacts.standing(), "Search"), "play-up-enemy-of-charles-the-bad");
        assertThat(search.ending()).hasValue("Twist");
        assertThat(search.standing()).isEqualTo(carlos.withActionPoints(1));

        SkillPlay ambush = played(
                SkillAttempt.of(guards.standing(), "Stealth").helpedBy(search.standing(), "Distraction"), "roll 1,5,6");
        assertThat(ambush.ending()).hasValue("Twist");
        assertThat(ambush.standingOf("Carlos").tierIn("Distraction")).isEqualTo(SkillTier.SKILLED);
    }

    @Test
    void anActionPointBuysAdvantageFromARelatedSkill() {
        SkillPlay joust = played(SkillAttempt.of(KHAT, "Jousting"), "related-riding 2,5");
        assertThat(joust.ending()).hasValue("Success");
        assertThat(joust.standing().actionPoints()).isZero();
        assertThat(joust.edgesUsed())
                .singleElement()
                .extracting(GameEvent::text)
                .isEqualTo("Khat uses Related Riding (Advantage, for 1 Action Point)");
        assertThat(SkillAttempt.of(KHAT.withActionPoints(0), "Jousting").start().choices())
                .isEmpty();
    }

    @Test
    void aTrickSucceedsWithABonusAndNoDice() {
        SkillPlay truth = played(SkillAttempt.of(KHAT, "Insight"), "trick-i-want-the-truth story");
        assertThat(truth.ending()).hasValue("Success with a Bonus");
        assertThat(truth.scores()).isEmpty();
        assertThat(truth.standing()).isEqualTo(KHAT.withActionPoints(0));

        Standing practised = KHAT.withTrick(new SkillTrick("i want the truth!", "Insight", true));
        assertThat(played(SkillAttempt.of(practised, "Insight"), "trick-i-want-the-truth story")
                        .standing())
                .isEqualTo(practised);
    }

    @Test
    void lostConfidenceBarsTheTrickUntilASuccess() {
        SkillAttempt shaken = SkillAttempt.of(KHAT.gain(LOST_CONFIDENCE.about("Insight")), "Insight");
        assertThat(optionsAfter(shaken, ""))
                .containsExactly("roll", "related-riding", "play-up-lost-confidence-insight");
        assertThat(played(shaken, "roll 5,5").standing()).isEqualTo(KHAT);
        assertThat(played(shaken, "roll 5,2").standing()).isEqualTo(shaken.roller());
    }

    @Test
    void flawsAndConditionsArePlayedUpLikeComplications() {
        Standing battered = ARLES.gain(INJURED).gain(Liability.flaw("sword")).gain(Liability.favor("the Duke"));
        assertThat(optionsAfter(SkillAttempt.of(battered, "Brawling"), ""))
                .containsExactly("roll", "play-up-flaw-in-sword", "play-up-injured");
        assertThat(battered.playUp("injured").actionPoints()).isEqualTo(1);
        assertThatThrownBy(() -> battered.playUp("Injurd")).hasMessageContaining("did you mean Injured?");
    }

    @Test
    void learningTakesThePlaceOfTheBonusAndIsFreeWithoutOne() {
        SkillAttempt swim = SkillAttempt.of(ARLES, "Swimming");
        assertThat(played(swim, "6 learn").standing()).isEqualTo(ARLES.withSkills("Swimming"));
        assertThat(played(swim, "6 story").standing()).isEqualTo(ARLES);
        assertThat(optionsAfter(SkillAttempt.of(ARLES, swim.task().withAdvantage("fins")), "6,4"))
                .doesNotContain("learn");
        assertThat(played(SkillAttempt.of(ARLES, swim.task().withMakeshiftTools()), "6,5")
                        .standing())
                .isEqualTo(ARLES.withSkills("Swimming"));
        assertThat(optionsAfter(SkillAttempt.of(ARLES, swim.task().withoutLearning()), "6"))
                .doesNotContain("learn");
    }

    @Test
    void aBonusCanBeAdvantageOnTheNextRollOfAnySkill() {
        Standing ready = played(BRAWL, "6 advantage Climbing").standing();
        assertThat(played(SkillAttempt.of(ready, "Stealth"), "4").standing()).isEqualTo(ready);
        assertThat(played(SkillAttempt.of(ready, "climbing"), "1,5").standing()).isEqualTo(ARLES);
    }

    @Test
    void aLinkedSuccessWithACostCanCancelItsOwnAdvantage() {
        SkillAttempt setUp = BRAWL.linkedTo(CARLOS, "Forgery");
        assertThat(played(setUp, "3 winded").standingOf("Carlos").rollFor("Forgery"))
                .isEqualTo(SkillRoll.skilled().withAdvantage());
        assertThat(played(setUp, "3 disadvantage").standingOf("Carlos").rollFor("Forgery"))
                .isEqualTo(SkillRoll.skilled().withAdvantage().withDisadvantage());
        assertThat(played(setUp, "2").standingOf("Carlos")).isEqualTo(CARLOS);
    }

    @Test
    void helpersOweTheSameFavorAndNoWorseACondition() {
        SkillAttempt together = BRAWL.helpedBy(CARLOS, "Garrote");
        assertThat(played(together, "3,1 favor Tomacelli").standings())
                .allMatch(person -> person.has(Liability.favor("tomacelli")));
        assertThat(optionsAfter(together, "3,1 winded"))
                .contains("angry", "flaw")
                .doesNotContain("injured", "favor");
        assertThat(optionsAfter(together, "3,1 injured")).startsWith("injured").contains("winded");
        assertThat(played(BRAWL.risking(INJURED), "1").standing()).isEqualTo(ARLES.gain(INJURED));
    }

    @Test
    void aFallbackTurnsOneTwistASession() {
        Standing brave = ARLES.withFallback("Bravery");
        SkillPlay saved = played(SkillAttempt.of(brave, "Brawling"), "1 fallback winded");
        assertThat(saved.ending()).hasValue("Success with a Cost");
        assertThat(played(SkillAttempt.of(saved.standing(), "Brawling"), "roll 2")
                        .ending())
                .hasValue("Twist");
        assertThat(played(SkillAttempt.of(saved.standing().startSession(), "Brawling"), "roll 2 fallback")
                        .ending())
                .hasValue("Success");
        assertThat(SkillAttempt.of(brave, "Brawling")
                        .start()
                        .oddsUnder(Policy.<SkillPlay>firstOption().preferring("fallback"))
                        .exactly("Success")
                        .fraction())
                .isEqualTo(BigFraction.of(1, 2));
    }

    @Test
    void edgesOfKitsTakeTheirPriceAndShowInTheOdds() {
        SkillAttempt brute = BRAWL.withEdge(SkillEdges.twistReroll("Brute").costing(WINDED));
        assertThat(played(brute, "2 brute 1 angry").standing().conditions())
                .containsExactly(WINDED, StrikeConditions.ANGRY);
        assertThat(brute.start()
                        .playedBy(Policy.<SkillPlay>firstOption().preferring("brute"))
                        .odds()
                        .probabilityOf(SkillPlay::isSuccess)
                        .fraction())
                .isEqualTo(BigFraction.of(8, 9));
        assertThat(BRAWL.withEdge(SkillEdges.bestOfThree("Scenery")).chance().fraction())
                .isEqualTo(BigFraction.of(26, 27));
        assertThat(BRAWL.withEdge(SkillEdges.extraBonus("Expert", 4))
                        .endings()
                        .exactly("Success with a Bonus")
                        .fraction())
                .isEqualTo(BigFraction.of(1, 2));
        assertThat(played(BRAWL.withEdge(SkillEdges.extraBonus("Master", 1)), "1 story winded")
                        .ending())
                .hasValue("Twist with a Silver Lining and a Cost");

        SkillEdge invention =
                SkillEdges.automatic("Invention", SkillOutcome.SUCCESS).costingTokens("Insight", 4);
        assertThat(SkillAttempt.of(ARLES.withTokens("insight", 3), "Law")
                        .withEdge(invention)
                        .start()
                        .choices())
                .isEmpty();
        assertThat(played(SkillAttempt.of(ARLES.withTokens("insight", 5), "Law").withEdge(invention), "invention")
                        .standing()
                        .tokensOf("Insight"))
                .isEqualTo(1);
        assertThat(played(BRAWL.withEdge(SkillEdges.bonusTrade("Check").earningTokens("checks", 1)), "6 check")
                        .standing()
                        .tokensOf("checks"))
                .isEqualTo(1);
    }

    @Test
    void lowStakesDropBonusesAndCosts() {
        assertThat(fractions(BRAWL.withLowStakes().endings()))
                .isEqualTo(Map.of("Success", BigFraction.of(2, 3), "Twist", BigFraction.of(1, 3)));
    }

    @Test
    void aGroupRollIsMadeByTheBestOrTheWorst() {
        List<Standing> group = List.of(CARLOS, ARLES, KHAT.gain(INJURED));
        assertThat(SkillAttempt.ofBest(group, SkillTask.of("Stealth")).roller()).isEqualTo(ARLES);
        assertThat(SkillAttempt.ofWorst(group, SkillTask.of("Stealth")).roller().name())
                .isEqualTo("Khat");
    }

    @Test
    void tellsWhatHappensAndTakesTheGameMastersEdit() {
        assertThat(partly(BRAWL, "3 winded").events())
                .endsWith(new SkillEvents.Decided("Success with a Cost"), new SkillEvents.CostTaken("Arles", WINDED));
        assertThat(partly(BRAWL, "")
                        .apply(new SkillCommands.Edit(ARLES.gain(INJURED)))
                        .roll(5)
                        .game()
                        .scores()
                        .get(0)
                        .total())
                .isEqualTo(4);
    }

    @Test
    void refusesWhatCannotBeTried() {
        assertThatThrownBy(() -> SkillAttempt.of(ARLES, SkillTask.of("Forgery").withoutTools())
                        .start())
                .hasMessage("Arles cannot try Forgery without tools");
        assertThatThrownBy(() -> SkillAttempt.of(ARLES, SkillTask.of("Cantrips").onlyIfSkilled())
                        .roll())
                .hasMessage("Arles cannot try Cantrips Unskilled");
        assertThatThrownBy(() -> BRAWL.helpedBy(Standing.of("ARLES"), "Law").start())
                .hasMessageContaining("two parts");
        assertThatThrownBy(() -> SkillTask.of(" \t")).isInstanceOf(RulesException.class);
        assertThatThrownBy(() -> partly(BRAWL, "6 advantage").choose(" ")).isInstanceOf(RulesException.class);
    }

    @Test
    void skillsThatDifferOnlyInPunctuationStayApart() {
        assertThat(optionsAfter(SkillAttempt.of(Standing.of("Ada").withSkills("C#", "C++"), "Java"), ""))
                .containsExactly("roll", "related-c", "related-c-2");
    }

    @Test
    void theUsualCostForTheTaskComesFirstAndAFlawOrFavorLast() {
        assertThat(optionsAfter(BRAWL, "3")).startsWith("winded").endsWith("flaw", "favor");
        assertThat(optionsAfter(SkillAttempt.of(ARLES, "Stealth"), "3")).startsWith("lost-confidence");
        assertThat(optionsAfter(BRAWL.helpedBy(CARLOS, "Garrote"), "3,1 injured"))
                .contains("sick");
        assertThat(played(BRAWL.helpedBy(CARLOS, "Garrote").linkedTo(ARLES, "Stealth"), "1,1 disadvantage angry")
                        .standingOf("Carlos")
                        .conditions())
                .containsExactly(ANGRY);
    }
}
