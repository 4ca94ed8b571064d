package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.chance;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.partly;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;
import static org.tabletoprules.strike.kits.EveryAdvanceTest.holder;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.Cast;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillScene;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StandingResult;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.Vitality;

/** Where an Advance meets a core rule or another Advance. Ann is Skilled in Riding and Unskilled in Lore. */
class AdvancesMeetCoreRulesTest {
    private static final SkillTask RIDE = SkillTask.of("Riding").physical();
    private static final SkillTask LORE = SkillTask.of("Lore").involving("knowledge");
    private static final Standing BO = Standing.of("Bo").withSkills("Riding");
    private static final Standing CY = Standing.of("Cy").withSkills("Riding");

    @ParameterizedTest
    @CsvSource({
        "Trader, roll 2 story, The GM names both",
        "Hindsight, wait roll 2 story, You see something useful from another time",
        "Tailed, roll 2 story, 'You get away, with nothing from the list'",
        "Break Stuff, roll 2 keep story, 'It just breaks, noisily, and you cannot mend it now'"
    })
    void aMastersBonusDoesNotUndoATwist(String advance, String script, String twist) {
        SkillAttempt attempt = holder(advance).attempt(advance, RIDE).withEdge(SkillEdges.extraBonus("Master", 1));

        assertThat(played(attempt, script).notes()).containsExactly(twist, "Ann describes a Bonus");
    }

    @Test
    void aPolymathHasToLearnInARollThatHasItsOwnBonus() {
        StrikeCharacter ann = hero(ScholarKit.BASE, ScholarKit.POLYMATH, ScholarKit.LIBRARY);

        assertThat(played(ann.attempt("Library", LORE), "roll 6").standing().tierIn("Lore"))
                .isEqualTo(SkillTier.SKILLED);
    }

    @Test
    void anAdvanceThatComesBackTeachesNothingNew() {
        KitAdvance widened = SorcererKit.WIDENED_EXPERTISE;
        StrikeCharacter ann = hero(widened.choosing("Hex", "Ward"));
        StrikeCharacter away = ann.advancement().swapAdvance(widened, ProtagonistKit.BLUSTER);

        Cast.refused(
                () -> away.advancement().swapAdvance(ProtagonistKit.BLUSTER, widened.choosing("Scry", "Charm")),
                "cannot name Scry");
        assertThat(away.advancement().swapAdvance(ProtagonistKit.BLUSTER, widened.choosing("Hex", "Ward")))
                .isEqualTo(ann);
        assertThat(ann.advancement()
                        .swapForNow(widened, ProtagonistKit.BLUSTER)
                        .advancement()
                        .undoSwaps())
                .isEqualTo(ann);
        assertThat(away.baseStanding()).hasToString(ann.baseStanding().toString());
    }

    @Test
    void anAdvanceThatComesBackGrantsNoSecondPick() {
        for (KitAdvance advance : List.of(SorcererKit.KIT_EXPANSION, FaceKit.FAMOUS)) {
            StrikeCharacter ann = hero(advance);

            assertThat(ann.advancement().swapAdvance(advance, advance).owed()).hasSize(1);
            assertThat(ann.advancement()
                            .forfeit(advance)
                            .advancement()
                            .bestow(advance)
                            .owed())
                    .hasSize(1);
        }
    }

    @Test
    void cashIsConfidenceGoesByTheWealthThatBeingBrokeLeaves() {
        Standing rich = holder("Cash is Confidence")
                .standing()
                .withWealth(2)
                .gain(ANGRY)
                .purse()
                .plusCash(1);

        assertThat(rich.rollFor(RIDE.social()).hasDisadvantage()).isTrue();
        assertThat(rich.gain(StrikeConditions.BROKE).rollFor(RIDE.social()).hasDisadvantage())
                .isFalse();
    }

    @Test
    void aHealerMendsOneOfTwoGrittyWounds() {
        Standing hurt = BO.withHouseRules(StrikeHouseRule.GRITTIER_INJURIES)
                .gain(INJURED)
                .gain(INJURED);

        assertThat(played(holder("Healer").move("Healer").withOther(hurt), "winded")
                        .standings()
                        .get(1)
                        .conditions())
                .containsExactly(INJURED, WINDED);
    }

    @Test
    void aFinishedJourneyCannotBeSwappedForItself() {
        KitAdvance journey = ProtagonistKit.HEROS_JOURNEY;
        StrikeCharacter home = hero(journey).declare("Hero's Journey", "returning-home");

        Cast.refused(() -> home.advancement().swapAdvance(journey, journey), "for another Advance");
    }

    @Test
    void oneTwistEndsEveryBadOmenThatItIsAbout() {
        StrikeCharacter seer = hero(SeerKit.OMENS);
        seer = seer.after(played(seer.attempt("Omens", RIDE).about("war"), "roll 1"));
        seer = seer.after(played(seer.attempt("Omens", RIDE).about("the king"), "roll 1"));

        assertThat(played(seer.attempt(RIDE.involving("war", "the king")), "roll 2,2")
                        .standing()
                        .conditions())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Unstoppable", "Brush It Off"})
    void aTwistEndsABadOmenThatIsBeingIgnored(String move) {
        StrikeCharacter seer = hero(SeerKit.OMENS, BruteKit.BASE, BruteKit.BRUSH_IT_OFF, BruteKit.UNSTOPPABLE);
        seer = seer.after(played(seer.attempt("Omens", LORE).about("war"), "roll 1"))
                .declare(move);
        SkillAttempt recall = seer.attempt(LORE.involving("war"));

        assertThat(played(recall, "roll 5").standing().endScene().conditions()).hasSize(1);
        assertThat(played(recall, "roll 3").standing().endScene().conditions()).isEmpty();
    }

    @Test
    void specialCommunicationDoesNotHelpToHinder() {
        Standing speaker =
                hero(GeneralAdvances.SPECIAL_COMMUNICATION.choosing("Magic")).standing();
        SkillAttempt ride = SkillAttempt.of(Standing.of("Cy").withSkills("Riding"), RIDE);

        // A 4 to 6 succeeds, and so does a 3 that one die does not beat.
        assertThat(chance(ride.hinderedBy(speaker, SkillTask.of("Magic")))).isEqualTo(BigFraction.of(7, 12));
    }

    @Test
    void aPolymathMayKeepToTheUnskilledTable() {
        SkillAttempt attempt = holder("Polymath").attempt(LORE.involving("Unskilled table"));

        assertThat(chance(attempt)).isEqualTo(BigFraction.of(1, 2));
        assertThat(options(attempt, "roll 6")).contains("learn", "story");
    }

    @Test
    void whyMePassesOnTheCostOfARollThatHasItsOwn() {
        StrikeCharacter ann = hero(ProtagonistKit.WHY_ME, PsychicKit.BASE, PsychicKit.EMOTIONAL_MANIPULATION);

        SkillPlay play = played(ann.attempt("Emotional Manipulation", RIDE).withOther(BO), "roll 3 bo work-hard");

        assertThat(play.standing().conditions()).isEmpty();
        assertThat(play.standingOf("Bo").conditions()).containsExactly(EXHAUSTED);
    }

    @Test
    void whyMePassesOnAnObsession() {
        StrikeCharacter ann =
                hero(ProtagonistKit.WHY_ME, CollectorKit.I_HAVE_ONE_SOMEWHERE, CollectorKit.I_MUST_HAVE_IT);

        SkillPlay play = played(ann.attempt("I Must Have It", RIDE).withOther(BO), "roll 3 bo");

        assertThat(play.standing().conditions()).isEmpty();
        assertThat(play.standingOf("Bo").conditions()).extracting("name").containsExactly("Obsessed");
    }

    @Test
    void aHelperSharesTheCostOfARollThatHasItsOwn() {
        SkillAttempt trade = holder("Trader").attempt("Trader", RIDE).helpedBy(BO, RIDE);
        SkillAttempt scout = holder("wayfarer-scout").attempt("Scout", RIDE).helpedBy(BO, RIDE);
        SkillAttempt peer = hero(SeerKit.HINDSIGHT).attempt("Hindsight", RIDE).helpedBy(BO, RIDE);

        assertThat(played(trade, "roll 1,1").standingOf("Bo")).isEqualTo(BO.gain(Liability.favor("the tipster")));
        assertThat(options(scout, "roll 3,1 unnoticed out-too-long"))
                .startsWith("winded")
                .doesNotContain("injured");
        assertThat(played(peer, "roll 1,1").standingOf("Bo")).isEqualTo(BO);
    }

    @Test
    void whyMeSparesNoHelper() {
        SkillAttempt attempt =
                holder("Why Me?").attempt(RIDE).helpedBy(CY, RIDE).withOther(BO);

        SkillPlay play = played(attempt, "roll 3,1 bo winded winded");

        assertThat(play.standing().conditions()).isEmpty();
        assertThat(play.standingOf("Bo").conditions()).containsExactly(WINDED);
        assertThat(play.standingOf("Cy").conditions()).containsExactly(WINDED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Short", "Broke"})
    void rubSomeSaltOnItPaysForAPurchaseDespiteAConditionOfWealth(String condition) {
        StrikeCharacter rich = holder("Rub Some Salt On It").change(now -> now.withWealth(3));
        StrikeCharacter pinched = suffering(rich, StrikeConditions.named(condition));

        assertThat(toughnessAfter(pinched.buy("coach", 2), "roll 5")).isOne();
        assertThat(toughnessAfter(pinched.buy("coach", 2), "roll 2 do-without")).isZero();
        assertThat(toughnessAfter(pinched.buy("coach", 2), "roll 2 break-the-bank"))
                .isZero();
        assertThat(toughnessAfter(pinched.attempt(SkillTask.of("Riding")), "roll 5"))
                .isZero();
        assertThat(toughnessAfter(rich.buy("coach", 3), "roll 5")).isZero();
        assertThat(pinched.buy("bread", 0).start().standing().tokensOf("Toughness"))
                .isZero();
    }

    private static int toughnessAfter(SkillScene scene, String script) {
        return played(scene, script).standing().tokensOf("Toughness");
    }

    @Test
    void whyMePassesOnTheCostOfAPurchase() {
        Purchase car = Purchase.of(holder("Why Me?").standing().withWealth(2), "car", 2)
                .withOther(BO.withWealth(2));

        SkillPlay play = played(car, "roll 3 myself short bo");

        assertThat(play.standing().conditions()).isEmpty();
        assertThat(play.standingOf("Bo").conditions()).extracting("name").containsExactly("Short");
    }

    @Test
    void aHardyHelperSharesNoCost() {
        SkillAttempt attempt = SkillAttempt.of(BO, RIDE.involving("long journey"))
                .helpedBy(holder("Hardy").standing(), "Riding");

        SkillPlay play = played(attempt, "3,1 winded");

        assertThat(play.standing().conditions()).containsExactly(WINDED);
        assertThat(play.standingOf("Ann").conditions()).isEmpty();
    }

    @Test
    void aTieThatTheOpponentGivesAwayIsRewardedAsAWin() {
        SkillContest duel = SkillContest.between(
                holder("I Dare You").attempt(RIDE.involving("duel")), SkillAttempt.of(BO.gain(ANGRY), RIDE));

        assertThat(played(duel, "i-dare-you roll 4 4,2 hold play-up-angry")
                        .standing()
                        .actionPoints())
                .isEqualTo(3);
    }

    @Test
    void aSpiritThatWasTrappedAgainAllowsNoRoll() {
        assertThat(chance(holder("Crystal Prison").attempt("Crystal Prison", RIDE.involving("re-trapped"))))
                .isEqualTo(BigFraction.ZERO);
    }

    @Test
    void aSeerCanTurnBackFromAForeseenDeath() {
        Standing seer = suffering(hero(SeerKit.BASE), INJURED).standing();
        SkillAttempt leap = SkillAttempt.of(seer.withHouseRules(StrikeHouseRule.LETHALITY), RIDE.withLifeOnTheLine());

        assertThat(played(leap, "foresee roll 1 abandon").standing().vitality()).isEqualTo(Vitality.ACTIVE);
        assertThat(played(leap, "foresee roll 1 go-through").standing().vitality())
                .isEqualTo(Vitality.DEAD);
    }

    @ParameterizedTest
    @CsvSource({"roll 4 flaw bo", "roll 3 bo short", "roll 1 break-the-bank bo"})
    void whyMePassesOnTheFlawOfAPurchaseAndNothingMore(String script) {
        SkillPlay play = played(holder("Why Me?").buy("cart", 1).withOther(BO), script);

        assertThat(play.standing().liabilities()).isEmpty();
        assertThat(play.standingOf("Bo")).isEqualTo(BO.gain(Liability.flaw("cart")));
    }

    @Test
    void whyMePassesOnTheCostOfAnOpposedRoll() {
        SkillContest race = SkillContest.between(
                SkillAttempt.of(CY, RIDE), holder("Why Me?").attempt(RIDE).withOther(BO));

        assertThat(List.of(
                        played(race, "roll 3 4 winner-pays bo winded"),
                        played(race, "roll 3 3 hold nothing cost bo winded"),
                        played(race.forStake(WINDED), "roll 6 1 bo")))
                .allSatisfy(play -> assertThat(play.standings())
                        .extracting(person -> person.has(WINDED))
                        .containsExactly(false, false, true));
    }

    @Test
    void aHelperWhoBearsTheCostPaysTheirOwnAsWell() {
        SkillPlay play = played(holder("Why Me?").attempt(RIDE).helpedBy(BO, RIDE), "roll 3,1 bo winded winded");

        assertThat(play.standingOf("Bo").conditions()).containsExactly(WINDED, WINDED);
    }

    @Test
    void theHardyPayNoCostInAnOpposedRoll() {
        SkillContest trek = SkillContest.between(
                        holder("Hardy").attempt(RIDE.involving("long journey")), SkillAttempt.of(BO, RIDE))
                .forStake(WINDED);

        assertThat(List.of("roll 4 3 winner-pays", "roll 1 6", "roll 3 3 hold cost nothing"))
                .allSatisfy(script ->
                        assertThat(played(trek, script).standing().conditions()).isEmpty());
    }

    @Test
    void aSeerForeseesAnOpposedRoll() {
        SkillContest race = SkillContest.between(
                        SkillAttempt.of(CY, RIDE),
                        SkillAttempt.of(BO, RIDE).withOther(holder("seer").standing()))
                .forStake(WINDED);

        assertThat(partly(race, "foresee 6 1")
                        .game()
                        .choicesFor(Seat.of("Ann"))
                        .get(0)
                        .reason())
                .contains("total loss");
        assertThat(played(race, "foresee 6 1 abandon").standingOf("Bo")).isEqualTo(BO);
        assertThat(played(race, "foresee 6 1 go-through").standingOf("Bo")).isEqualTo(BO.gain(WINDED));
    }

    @Test
    void sawThatOneComingCountsTheSourcesOfAnOpposedRoll() {
        StrikeCharacter ann = suffering(hero(SeerKit.SAW_THAT_ONE_COMING), WINDED);
        SkillTask wet = RIDE.withDisadvantage("rain");

        assertThat(options(SkillContest.between(ann.attempt(wet), SkillAttempt.of(BO, wet)), ""))
                .contains("saw-that-one-coming");
        assertThat(options(SkillContest.between(ann.attempt(LORE.physical()), SkillAttempt.of(BO, RIDE)), ""))
                .doesNotContain("saw-that-one-coming");
    }

    @ParameterizedTest
    @CsvSource({"roll 6", "roll 2 crack-down", "roll 1"})
    void ordersFallOnlyOnTheGang(String script) {
        StrikeCharacter boss = holder("boss");

        SkillPlay play = played(boss.attempt("Orders", RIDE).withOther(BO), script);

        assertThat(play.standingOf("Bo")).isEqualTo(BO);
        assertThat(boss.after(play).follower("gang").edgesAhead()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"boss, Orders, roll 3", "Academic Colleagues, Academic Colleagues, roll 3 owe-them"})
    void anUnpaidFavorHindersAskingAgain(String advance, String move, String script) {
        StrikeCharacter ann = holder(advance);

        assertThat(chance(ann.after(played(ann.attempt(move, RIDE), script)).attempt(move, RIDE)))
                .isEqualTo(BigFraction.of(4, 9));
    }

    @Test
    void aHelpingDieThatWasDeniedDoesNotComeBack() {
        StrikeCharacter ann = holder("Asceticism");
        ann = ann.after(played(
                        ann.attempt("Meditation", SkillTask.of("Meditation")).about("Riding"),
                        "roll 2 advice-that-does-not-help"))
                .declare("Indulge in comfort");
        ann = ann.after(played(ann.attempt(RIDE), "roll 5")).declare("Give up a comfort");

        assertThat(chance(ann.attempt(RIDE))).isEqualTo(BigFraction.of(2, 3));
    }

    @Test
    void anInjuredAsceticsHelpingDieIsOneLower() {
        StrikeCharacter ann = holder("Asceticism");
        StrikeCharacter ready = ann.change(now -> now.withSkills("Meditation"));
        ready = ready.after(played(
                ready.attempt("Meditation", SkillTask.of("Meditation")).about("Riding"),
                "roll 2 advice-that-does-not-help"));

        assertThat(played(ready.attempt(RIDE), "roll 5,6 story").ending()).contains("Success with a Bonus");
        assertThat(played(ready.declare("Indulge in comfort").attempt(RIDE), "roll 5")
                        .ending())
                .contains("Success");
        assertThat(played(suffering(ready, INJURED).attempt(RIDE), "roll 5,5")
                        .scores()
                        .get(0)
                        .total())
                .isEqualTo(4);
    }

    @Test
    void aRollOnAnItemsSkillIsNotUnskilled() {
        StrikeCharacter ann =
                hero(ProtagonistKit.BUMBLING).withItem(StrikeItem.of("primer").grantingSkill("Lore"));

        assertThat(played(ann.attempt(LORE), "roll 2").standing().tokensOf("Oaf"))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"flame, weakness, Broken", "fountain, drive, Charity", "On the Wagon, abstaining, Strength"})
    void anOpponentsOwnFailingDoesNotCancelYours(String advance, String source, String token) {
        SkillTask ride = RIDE.withDisadvantage(source);
        SkillContest race = SkillContest.between(holder(advance).attempt(ride), SkillAttempt.of(BO, ride));

        assertThat(played(race, "roll 6,5 6,1").standing().tokensOf(token)).isEqualTo(1);
    }

    @Test
    void aFlamesOwnAdvancesHinderItForOneBrokenToken() {
        SkillTask away = SkillTask.of("Riding").involving("away from the fix");
        for (SkillTask task : List.of(away, away.withDisadvantage("weakness"))) {
            assertThat(played(holder("Withdrawal").attempt(task), "roll 2,2")
                            .standing()
                            .tokensOf("Broken"))
                    .isEqualTo(1);
        }
        assertThat(played(Cast.hero(FlameKit.WITHDRAWAL).attempt(away), "roll 2,2")
                        .standing()
                        .tokensOf("Broken"))
                .isZero();
        assertThat(played(obsessed().attempt(SkillTask.of("Riding").involving("anything else")), "roll 2,2")
                        .standing()
                        .tokensOf("Broken"))
                .isEqualTo(1);
    }

    private static StrikeCharacter obsessed() {
        StrikeCharacter flame = holder("flame-i-must-have-it");
        return flame.after(played(flame.attempt("I Must Have It", SkillTask.of("Riding")), "roll 1"));
    }

    @Test
    void onlyItsObjectEndsAnObsession() {
        StrikeCharacter tough =
                Cast.holding(obsessed().advancement().bestow(BruteKit.RUB_SOME_SALT_ON_IT), "Toughness", 2);
        Cast.refused(() -> tough.declare("Rub Some Salt On It"), "none of its options");
    }

    @Test
    void aHelperEarnsATokenForTheirOwnDisadvantage() {
        Standing fountain = holder("Doubly Driven").standing();
        SkillTask ride = SkillTask.of("Riding");
        Standing rider = Standing.of("Bo").withSkills("Riding");
        assertThat(played(SkillAttempt.of(rider, ride).helpedBy(fountain, ride.withDisadvantage("drive")), "4,2,2")
                        .standingOf("Ann")
                        .tokensOf("Charity"))
                .isEqualTo(1);
        assertThat(played(SkillAttempt.of(rider, ride.withDisadvantage("drive")).helpedBy(fountain, "Riding"), "4,4,2")
                        .standingOf("Ann")
                        .tokensOf("Charity"))
                .isZero();
    }

    @Test
    void envyHindersHelpingTheEnvious() {
        StrikeCharacter ann = holder("One Unique Item");
        Standing envied = played(
                        ann.attempt("One Unique Item", SkillTask.of("Cooking")).about("Bo"), "roll 3")
                .standing();
        // A 2 is helped to a Success by a 3 or more: 2/3 on one die, and 4/9 on the worse of two.
        assertThat(SkillAttempt.of(Standing.of("Bo").withSkills("Riding"), "Riding")
                        .helpedBy(envied, "Riding")
                        .chance()
                        .fraction())
                .isEqualTo(BigFraction.of(20, 27));
        assertThat(SkillAttempt.of(Standing.of("Cy").withSkills("Riding"), "Riding")
                        .helpedBy(envied, "Riding")
                        .chance()
                        .fraction())
                .isEqualTo(BigFraction.of(7, 9));
    }

    @Test
    void aBruteIsPaidForForcingWithMakeshiftToolsAndNotForFineWork() {
        StrikeCharacter brute = holder("My Body, My Weapon, My Tool");
        SkillTask task = SkillTask.of("Cooking").withMakeshiftTools();
        assertThat(played(brute.attempt(task), "roll 4,4").standing().actionPoints())
                .isEqualTo(1);
        assertThat(played(brute.attempt(task.physical().withDisadvantage("no tool")), "roll 4,4")
                        .standing()
                        .actionPoints())
                .isEqualTo(3);
        assertThat(played(brute.attempt(task.physical()), "roll 4,4").standing().actionPoints())
                .isEqualTo(3);
    }

    @Test
    void unstoppableCanComeBeforeAnyConditionAndKeepsTricksOpen() {
        StrikeCharacter raging =
                holder("Unstoppable").change(now -> now.withActionPoints(2)).declare("Unstoppable");
        StrikeCharacter shaken = Cast.suffering(raging, StrikeConditions.LOST_CONFIDENCE.about("Riding"));
        assertThat(Cast.options(shaken.attempt("Riding"), "")).contains("trick-vault");
        assertThat(Cast.options(shaken.change(Standing::endScene).attempt("Riding"), ""))
                .doesNotContain("trick-vault");
        Cast.refused(() -> shaken.declare("Unstoppable"), "already ignores");
    }

    @Test
    void theWagonTradesForAKitsAdvanceAndARelapseTakesItBack() {
        StrikeCharacter flame =
                Cast.holding(holder("On the Wagon").advancement().bestow(FlameKit.WITHDRAWAL), "Strength", 3);
        Cast.refused(
                () -> KitTurns.reform(flame, FlameKit.WITHDRAWAL, GeneralAdvances.FAVORED_ENEMY.choosing("rats")),
                "another Kit");
        Cast.refused(() -> KitTurns.reform(flame, FlameKit.WITHDRAWAL, WaterMasterKit.SNOW_CONTROL), "needs the Skill");

        StrikeCharacter sober = KitTurns.reform(flame, FlameKit.WITHDRAWAL, SpyKit.CHARMING);
        assertThat(KitTurns.relapse(sober.advancement().swapAdvance(SpyKit.CHARMING, SpyKit.CHARMED))
                        .advances())
                .isEqualTo(flame.advances());
        StrikeCharacter pickedAgain = KitTurns.relapse(sober.advancement().bestow(FlameKit.WITHDRAWAL));
        assertThat(pickedAgain.advances()).isEqualTo(flame.advances());
        assertThat(pickedAgain.owed()).containsExactly(AdvancementPick.ADVANCE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bumbling", "Hero's Journey"})
    void aRelapseTakesBackTheAdvanceThatCameWithABase(String start) {
        StrikeCharacter flame =
                Cast.holding(holder("On the Wagon").advancement().bestow(FlameKit.WITHDRAWAL), "Strength", 3);
        KitAdvance base = ProtagonistKit.BASE.choosing(start);

        StrikeCharacter back = KitTurns.relapse(KitTurns.reform(flame, FlameKit.WITHDRAWAL, base));

        assertThat(back.advances()).isEqualTo(flame.advances());
        assertThat(back.advancement().bestow(base).advances())
                .extracting(KitAdvance::name)
                .contains(start);
    }

    @Test
    void holdingAnIllusionHindersTheRollToResistGreed() {
        StrikeCharacter miser = hero(PsychicKit.BASE, PsychicKit.HALLUCINATION, MoneybagsKit.GREED);
        Standing strained =
                miser.attempt("Hallucination", RIDE).roll(Roller.typed(3)).standing();

        // Both dice have to beat the rating of 1.
        assertThat(strained.resist("Greed")
                        .odds()
                        .probabilityOf(StandingResult::isSuccess)
                        .fraction())
                .isEqualTo(BigFraction.of(25, 36));
    }

    @Test
    void aPlayedUpTwistEarnsNothingIfASeerAbandonsIt() {
        SkillAttempt ride = hero(SeerKit.BASE).attempt(RIDE);

        assertThat(played(ride, "foresee play-up-proud abandon").standing().actionPoints())
                .isEqualTo(1);
        assertThat(played(ride, "foresee play-up-proud go-through").standing().actionPoints())
                .isEqualTo(2);
    }

    @Test
    void aSeerForeseesNoCostThatWillNotBePaid() {
        StrikeCharacter seer = hero(SeerKit.BASE, BruteKit.ENDURE_ELEMENTS);

        for (SkillAttempt ride : List.of(
                seer.attempt(RIDE.involving("weather")), seer.attempt(RIDE).withLowStakes())) {
            assertThat(partly(ride, "foresee roll 3").game().choices().get(0).reason())
                    .startsWith("It would be: Success.");
        }
    }

    @ParameterizedTest
    @CsvSource({"Flame, weakness, Broken", "Fountain, drive, Charity", "On the Wagon, abstaining, Strength"})
    void aNegatedDisadvantageEarnsNoToken(String advance, String source, String token) {
        SkillAttempt ride = holder(advance)
                .advancement()
                .bestow(SeerKit.SAW_THAT_ONE_COMING)
                .attempt(RIDE.withDisadvantage(source));

        assertThat(played(ride, "roll 4,4").standing().tokensOf(token)).isEqualTo(1);
        assertThat(played(ride, "saw-that-one-coming roll 4").standing().tokensOf(token))
                .isZero();
    }

    @Test
    void theUnstoppableDoNotDieOfAWoundTakenInThatScene() {
        StrikeCharacter hurt = suffering(holder("Unstoppable").declare("Unstoppable"), INJURED)
                .change(now -> now.withHouseRules(StrikeHouseRule.LETHALITY));
        SkillTask leap = RIDE.withLifeOnTheLine();

        assertThat(played(hurt.attempt(leap), "roll 1 keep winded").standing().vitality())
                .isEqualTo(Vitality.ACTIVE);
        assertThat(played(hurt.change(Standing::endScene).attempt(leap), "roll 1 keep")
                        .standing()
                        .vitality())
                .isEqualTo(Vitality.DEAD);
    }

    @Test
    void emotionalControlEndsAnEmotionThatIsBrushedOff() {
        StrikeCharacter stoic = suffering(
                        hero(FireMasterKit.BASE, FireMasterKit.EMOTIONAL_CONTROL, BruteKit.BRUSH_IT_OFF), ANGRY)
                .declare("Brush It Off");

        assertThat(played(stoic.attempt("Fire Control"), "roll 6 calm-down learn")
                        .standing()
                        .endScene()
                        .conditions())
                .isEmpty();
    }

    @Test
    void anEmotionThatIsBrushedOffStillIgnitesPassion() {
        StrikeCharacter stoic = suffering(
                        hero(FireMasterKit.BASE, FireMasterKit.IGNITE_PASSION, BruteKit.BRUSH_IT_OFF), ANGRY)
                .declare("Brush It Off");

        assertThat(stoic.standing().rollFor(RIDE.involving("inciting")).hasAdvantage())
                .isTrue();
    }

    @Test
    void havingNoCashIsAMinorEmotionalCondition() {
        Standing broke = hero(MoneybagsKit.CASH_IS_CONFIDENCE, FireMasterKit.IGNITE_PASSION)
                .standing();

        assertThat(broke.minorConditions()).extracting(Object::toString).containsExactly("No cash");
        assertThat(broke.toString()).contains("No cash");
        assertThat(broke.rollFor(RIDE.involving("inciting")).hasAdvantage()).isTrue();
        Cast.refused(() -> broke.gain(ANGRY).recoverFrom(ANGRY), "must recover from No cash");
        Cast.refused(() -> broke.recoverFrom(broke.minorConditions().get(0)), "as long as its cause");
        assertThat(broke.gain(ANGRY).purse().plusCash(0).recoverFrom(ANGRY).minorConditions())
                .isEmpty();
        Cast.refused(() -> SkillEdges.emotion("Stage fright").on("social"), "whatever is rolled");
    }

    @Test
    void aFullPurseSteadiesAMemberOfAConflictWhoHasNoTask() {
        Standing angry =
                hero(MoneybagsKit.CASH_IS_CONFIDENCE).standing().withWealth(1).gain(ANGRY);
        Standing flush = angry.purse().plusCash(1);

        assertThat(ConflictMember.of(flush).minorConditions()).isZero();
        assertThat(ConflictMember.of(flush.gain(StrikeConditions.WINDED)).minorConditions())
                .isOne();
        assertThat(ConflictMember.of(angry.purse().plusCash(0)).minorConditions())
                .isOne();
        assertThat(ConflictMember.of(angry).minorConditions()).isEqualTo(2);
    }

    @Test
    void runningOutOfCashEndsFresh() {
        Standing fresh = hero(MoneybagsKit.CASH_IS_CONFIDENCE)
                .standing()
                .purse()
                .plusCash(1, 1)
                .gain(StrikeConditions.FRESH);
        Standing oneLeft = fresh.purse().spendCash(1);

        assertThat(oneLeft.purse().split(1).has(StrikeConditions.FRESH)).isTrue();
        assertThat(oneLeft.purse().spendCash(1).has(StrikeConditions.FRESH)).isFalse();
    }

    @Test
    void havingNoCashCanBeToughedOutOrBrushedOffButNotCured() {
        StrikeCharacter broke = hero(
                MoneybagsKit.CASH_IS_CONFIDENCE, BruteKit.BASE, BruteKit.BRUSH_IT_OFF, BruteKit.RUB_SOME_SALT_ON_IT);
        StrikeCharacter stoic = broke.declare("Brush It Off");
        StrikeCharacter later = stoic.change(Standing::endScene);

        assertThat(played(broke.attempt(SkillTask.of("Etiquette").social()), "roll 4,4")
                        .standing()
                        .tokensOf("Toughness"))
                .isOne();
        assertThat(stoic.standing().rollFor(RIDE.social()).hasDisadvantage()).isFalse();
        assertThat(ConflictMember.of(stoic.standing()).minorConditions()).isZero();
        assertThat(later.standing().rollFor(RIDE.social()).hasDisadvantage()).isTrue();
        assertThat(later.standing().purse().plusCash(0).minorConditions()).isEmpty();
        Cast.refused(() -> Cast.holding(stoic, "Toughness", 2).declare("Rub Some Salt On It"), "none of its options");
    }

    @Test
    void aFailedTeleportThroughFireCanInjure() {
        assertThat(holder("Teleport through fires")
                        .declare("Miss the fire", "injured")
                        .standing()
                        .conditions())
                .containsExactly(INJURED);
    }

    @Test
    void aTinkersSpecialtyHelpsOnlyItsOwnSkill() {
        Standing ann = hero(TinkerKit.SPECIALIST.choosing("Smithing", "sabers")).standing();

        assertThat(ann.rollFor("Smithing").hasAdvantage()).isFalse();
        assertThat(ann.rollFor(SkillTask.of("Smithing").involving("sabers")).hasAdvantage())
                .isTrue();
        assertThat(ann.rollFor(SkillTask.of("Lore").involving("Smithing", "sabers"))
                        .hasAdvantage())
                .isFalse();
    }

    @Test
    void aGeneralistIsUnskilledAgainstASpecialistButKeepsTheAdvancesOfTheirSkill() {
        Standing ann = hero(TinkerKit.SPECIALIST.choosing("Smithing", "sabers")).standing();
        SkillTask task = SkillTask.of("Smithing").involving("sabers").againstSpecialistIn("Bladesmithing");

        // Unskilled needs a 4, here on the better of two dice.
        assertThat(SkillAttempt.of(ann, task).chance().fraction()).isEqualTo(BigFraction.of(27, 36));
    }

    @Test
    void noAdvanceOverwritesAnEmotionalPower() {
        KitAdvance own = GeneralAdvances.EMOTIONAL_POWER.choosing("greed", "Riding");
        StrikeCharacter calm = hero(MoneybagsKit.GREED).advancement().swapForNow(MoneybagsKit.GREED, WhoKit.FORGOTTEN);
        String why = "already has an Emotional Power named";

        refused(() -> hero(own).advancement().bestow(MoneybagsKit.GREED), why);
        refused(() -> hero(MoneybagsKit.GREED).advancement().bestow(own), why);
        refused(() -> calm.advancement().bestow(own), why);
        assertThat(hero(MoneybagsKit.GREED, GeneralAdvances.EMOTIONAL_POWER.choosing("Faith", "Riding"))
                        .standing()
                        .emotionalPowers())
                .hasSize(2);
    }

    private static StrikeCharacter onTheWagon() {
        return Cast.holding(holder("On the Wagon").advancement().bestow(FlameKit.WITHDRAWAL), "Strength", 3);
    }

    @Test
    void aRelapseTakesBackTheBaseThatKitExpansionGave() {
        StrikeCharacter flame = onTheWagon();
        StrikeCharacter owed = KitTurns.reform(flame, FlameKit.WITHDRAWAL, SorcererKit.KIT_EXPANSION);

        for (StrikeCharacter sober : List.of(
                owed,
                owed.advancement().pickAdvance(BruteKit.BASE),
                owed.advancement().pickAdvance(ProtagonistKit.BASE.choosing("Bumbling")))) {
            StrikeCharacter back = KitTurns.relapse(sober);

            assertThat(back.advances()).isEqualTo(flame.advances());
            assertThat(back.owed()).isEmpty();
            assertThat(back.advancement().bestow(SorcererKit.KIT_EXPANSION).owed())
                    .containsExactly(AdvancementPick.KIT);
        }
    }

    @Test
    void aRelapseLeavesNoAdvanceWithoutWhatItNeeds() {
        StrikeCharacter sober = KitTurns.reform(onTheWagon(), FlameKit.WITHDRAWAL, DoctorKit.FIRST_AID);

        StrikeCharacter back = KitTurns.relapse(
                sober.advancement().bestow(DoctorKit.HEALER).advancement().bestow(DoctorKit.PANACEA));

        assertThat(back.advances()).isEqualTo(onTheWagon().advances());
        assertThat(back.owed()).containsExactly(AdvancementPick.ADVANCE, AdvancementPick.ADVANCE);
    }

    @Test
    void anIgnoredObsessionEarnsNoBrokenToken() {
        StrikeCharacter flame = hero(
                        FlameKit.BASE.choosing("gold"),
                        FlameKit.I_MUST_HAVE_IT,
                        BruteKit.BASE,
                        BruteKit.BRUSH_IT_OFF,
                        BruteKit.UNSTOPPABLE)
                .declare("Unstoppable");
        StrikeCharacter obsessed = flame.after(played(flame.attempt("I Must Have It", RIDE), "roll 3"));
        SkillTask inTheDark = RIDE.involving("anything else").withDisadvantage("darkness");

        assertThat(played(obsessed.attempt(inTheDark), "roll 4,4").standing().tokensOf("Broken"))
                .isZero();
        assertThat(played(obsessed.change(Standing::endScene).attempt(inTheDark), "roll 4,4")
                        .standing()
                        .tokensOf("Broken"))
                .isOne();
    }
}
