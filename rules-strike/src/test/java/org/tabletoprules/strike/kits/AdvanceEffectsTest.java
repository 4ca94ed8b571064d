package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tabletoprules.strike.character.Cast.chance;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;
import static org.tabletoprules.strike.kits.EveryAdvanceTest.holder;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.CURSED;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.character.Cast;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.gm.NpcDisposition;
import org.tabletoprules.strike.gm.PacingOutcome;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScene;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.Vitality;

/** The Advances that have a rule of their own. Ann is Skilled in Riding and Unskilled in Lore. */
class AdvanceEffectsTest {
    private static final SkillTask RIDE = SkillTask.of("Riding");
    private static final SkillTask LORE = SkillTask.of("Lore").involving("knowledge");
    private static final Standing BO = Standing.of("Bo").withSkills("Riding").withActionPoints(0);
    private static final SkillAttempt BO_RIDES = SkillAttempt.of(BO, RIDE);

    private static Standing after(SkillScene scene, String script) {
        return played(scene, script).standing();
    }

    @Test
    void generalAdvances() {
        StrikeCharacter expert = hero(GeneralAdvances.EXPERT.choosing("Riding", "racing"));
        SkillTask race = RIDE.involving("racing");
        assertThat(played(expert.attempt(race), "roll 4 story").ending()).contains("Success with a Bonus");
        assertThat(played(expert.attempt(RIDE), "roll 4").ending()).contains("Success");
        refused(
                () -> expert.advancement().bestow(GeneralAdvances.MASTER.choosing("Riding", "jousting")),
                "needs Expert or Broad Expertise");
        assertThat(played(
                                expert.advancement()
                                        .bestow(GeneralAdvances.MASTER.choosing("riding", "racing"))
                                        .attempt(race),
                                "roll 2 story")
                        .ending())
                .contains("Twist with a Silver Lining");
        assertThat(played(
                                holder("Broad Expertise")
                                        .advancement()
                                        .bestow(GeneralAdvances.MASTER.choosing("Lore", "Rome"))
                                        .attempt(LORE.involving("field")),
                                "roll 5 story")
                        .ending())
                .contains("Success with a Bonus");
        assertThat(chance(
                        hero(GeneralAdvances.EMOTIONAL_POWER.choosing("Faith", "Riding"))
                                .attempt(RIDE),
                        "faith"))
                .isEqualTo(BigFraction.of(7, 9));
    }

    @Test
    void specialCommunicationHelps() {
        StrikeCharacter ann = holder("Special Helpers");
        assertThat(played(BO_RIDES.helpedBy(ann.standing(), "speech"), "3,4").ending())
                .as("one die, not the worse of two")
                .contains("Success");
        Standing bo =
                played(ann.attempt("speech").linkedTo(BO, "Riding"), "roll 5").standingOf("Bo");
        SkillPlay helped = played(SkillAttempt.of(bo, RIDE), "3,1,5,5");
        assertThat(helped.ending()).contains("Success");
        assertThat(helped.standing()).isEqualTo(BO);
    }

    @Test
    void gunslinger() {
        StrikeCharacter ann = hero(
                GunslingerKit.BASE,
                GunslingerKit.BLURRED_VISION_STEADY_HANDS,
                GunslingerKit.I_DARE_YOU,
                GunslingerKit.TRASH_TALK,
                GunslingerKit.HOLD_IT_RIGHT_THERE);
        Standing shamed = played(ann.move("Duel refused").withOther(BO), "").standingOf("Bo");
        assertThat(shamed.rollFor(RIDE.social()).hasDisadvantage()).isTrue();
        assertThat(played(ann.move("Pardon").withOther(shamed), "").standingOf("Bo"))
                .isEqualTo(BO);
        Standing wrecked = ann.standing().gain(EXHAUSTED).gain(INJURED);
        assertThat(wrecked.rollFor(RIDE.involving("shooting").withDisadvantage("drunk")))
                .isEqualTo(SkillRoll.skilled());
        assertThat(wrecked.rollFor(RIDE))
                .isEqualTo(SkillRoll.skilled().withDisadvantage().withMajorConditions(1));
        SkillContest duel = SkillContest.between(ann.attempt(RIDE.involving("duel")), BO_RIDES);
        assertThat(chance(duel, "i-dare-you")).isEqualTo(BigFraction.of(55, 216));
        assertThat(after(duel, "i-dare-you roll 6 1,2").actionPoints()).isEqualTo(3);
        assertThat(after(duel, "roll 6 1").actionPoints()).isEqualTo(1);
        assertThat(ann.move("Trash Talk")
                        .start()
                        .choicesFor(Seat.GAME_MASTER)
                        .get(0)
                        .options())
                .hasSize(3);
        assertThat(after(ann.move("Hold It Right There").about("Riding"), "the-villain-presses-on")
                        .rollFor(RIDE)
                        .hasAdvantage())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Use the Scenery,scenery", "Experiment,prediction"})
    void aLinkedSuccessGivesThreeDice(String id, String topic) {
        StrikeCharacter ann = holder(id);
        StrikeCharacter ready = ann.after(played(
                ann.attempt(SkillTask.of("Tactics").involving(topic)).linkedTo(ann.standing(), "Riding"), "roll 4"));
        assertThat(chance(ready.attempt(RIDE))).isEqualTo(BigFraction.of(26, 27));
        assertThat(ready.after(played(ready.attempt(RIDE), "roll 1,1,4"))).isEqualTo(ann);
    }

    @Test
    void falseMind() {
        SkillContest probe = SkillContest.between(holder("False Mind").attempt("False Mind", RIDE), BO_RIDES);
        assertThat(played(probe, "roll 6 1").notes()).hasSize(4);
        assertThat(after(probe, "roll 3 3 you-are-not-exhausted you-read-them-back")
                        .has(EXHAUSTED))
                .isFalse();
        assertThat(after(probe, "roll 2 3 you-read-them-back").has(EXHAUSTED)).isTrue();
        assertThat(after(probe, "roll 1 6").has(EXHAUSTED)).isTrue();
        refused(() -> probe.first().start(), "Opposed Roll");
    }

    @Test
    void aMoveIsPaidForWholeOrNotAtAll() {
        SkillEffect price = SkillEffects.actionPoints(-1);
        SkillMove dear = SkillMove.ofTrigger("Dear", price, SkillEffects.all(price, SkillEffects.cash(1)));
        refused(() -> DeclaredMove.of(BO.withActionPoints(1), dear).start(), "needs 1 Action Point");
        assertThat(after(DeclaredMove.of(BO.withActionPoints(2), dear), ""))
                .isEqualTo(BO.purse().plusCash(1));
    }

    @Test
    void learningReplacesACustomBonus() {
        SkillPlay play = played(holder("Mind Scan").attempt("Mind Scan", LORE), "roll 6 learn one-question");
        assertThat(play.standing().tierIn("Lore")).isEqualTo(SkillTier.SKILLED);
        assertThat(play.notes()).containsExactly("One question", "They answer it truly");
    }

    @Test
    void wayfarer() {
        StrikeCharacter ann = hero(
                WayfarerKit.BASE,
                WayfarerKit.SOUVENIRS,
                WayfarerKit.PIT_STOP,
                WayfarerKit.PERFECT_SENSE_OF_DIRECTION,
                WayfarerKit.MORE_STUFF_TO_DO);
        StrikeCharacter paid = ann.after(played(ann.move("Souvenirs").about("fez"), ""));
        assertThat(paid.baseStanding().actionPoints()).isEqualTo(2);
        refused(() -> paid.move("Souvenirs").about("FEZ").start(), "no use left");
        refused(() -> paid.declare("Souvenirs"), "what it is about");
        assertThat(suffering(ann, EXHAUSTED).declare("Pit Stop").baseStanding().conditions())
                .isEmpty();
        assertThat(ann.standing().rollFor(RIDE.withDisadvantage("no map"))).isEqualTo(SkillRoll.skilled());
        assertThat(played(ann.move("More Stuff To Do"), "6").notes()).containsExactly("Make a delivery");
    }

    @ParameterizedTest
    @CsvSource({"Hardy,long journey", "Endure Elements,weather"})
    void someCostsAreNotPaid(String id, String cause) {
        Standing ann = holder(id).standing();
        assertThat(played(SkillAttempt.of(ann, RIDE.involving(cause)), "roll 3").ending())
                .contains("Success");
        assertThat(PacingOutcome.HARDSHIP.applyTo(ann, WINDED, cause)).isEqualTo(ann);
        assertThat(PacingOutcome.HARDSHIP.applyTo(ann, WINDED, "fumes").has(WINDED))
                .isTrue();
    }

    @Test
    void theGangProfitsAndDissents() {
        StrikeCharacter boss =
                hero(BossKit.BASE.choosing("Brawling", "Theft", "Greedy"), BossKit.SPECIALIZED_HELP.choosing("Riding"));
        assertThat(boss.follower("gang").rollFor(SkillTask.of("Theft").involving("greedy")))
                .isEqualTo(SkillRoll.skilled().withDisadvantage());
        StrikeCharacter torn = boss.after(played(boss.move("Gang"), "1"));
        assertThat(torn.follower("gang").rollFor("Theft").hasDisadvantage()).isTrue();
        assertThat(torn.after(played(torn.move("Gang"), "5"))).isEqualTo(boss);
        StrikeCharacter rich = boss.after(played(boss.move("Gang"), "5"));
        assertThat(chance(rich.attempt("Orders", RIDE))).isEqualTo(BigFraction.of(8, 9));
        assertThat(rich.after(played(rich.attempt("Orders", RIDE), "roll 1,6"))
                        .follower("gang")
                        .rollFor("Theft")
                        .hasAdvantage())
                .isTrue();
        assertThat(played(boss.attempt(RIDE).helpedBy(boss.follower("gang"), "Theft"), "roll 3,1,4")
                        .ending())
                .contains("Success");
        assertThat(played(boss.attempt("Orders", RIDE), "roll 1").notes()).contains("Some turn on you");
        assertThat(played(holder("Perfect Loyalty").attempt("Orders", RIDE), "roll 1")
                        .notes())
                .containsExactly("They split", "Some refuse, and may leave");
    }

    @Test
    void followersGrow() {
        Standing gang = holder("A Growing Concern").follower("gang");
        assertThat(gang.skills()).hasSize(4);
        Standing spent = after(SkillAttempt.of(gang, "gang skill"), "free-trick story");
        assertThat(options(SkillAttempt.of(spent, "gang skill"), "")).doesNotContain("free-trick");
        StrikeCharacter grown = holder("A Growing Concern")
                .withStanding(spent)
                .advancement()
                .bestow(BossKit.A_GROWING_CONCERN.choosing("Heist", "new skill", "C", "D"));
        assertThat(options(SkillAttempt.of(grown.follower("gang"), "new skill"), ""))
                .contains("free-trick");
        assertThat(holder("Lieutenant").follower("lieutenant").skills()).hasSize(2);
        Standing ship = holder("Upgraded Ship").follower("ship");
        assertThat(ship.skills().keySet()).containsExactly("Huge", "Well-armed", "Fast", "Tough");
        assertThat(played(SkillAttempt.of(ship, "Huge"), "free-trick story").ending())
                .contains("Success with a Bonus");
    }

    @Test
    void territory() {
        StrikeCharacter plain =
                hero(BossKit.BASE.choosing("A", "B", "C"), BossKit.TERRITORY.choosing("Honest", "United"));
        StrikeCharacter improved =
                plain.advancement().bestow(BossKit.HOME_IMPROVEMENTS.choosing("Productive", "Favoring your gang"));
        assertThat(after(plain.move("Territory"), "6").cash()).containsExactly(1);
        assertThat(after(improved.move("Territory"), "6").cash()).containsExactly(2);
        assertThat(plain.after(played(plain.move("Territory"), "2"))
                        .declare("Gang")
                        .follower("gang")
                        .has(BossKit.DISSENT))
                .isTrue();
        assertThat(played(
                                improved.after(played(improved.move("Territory"), "2"))
                                        .move("Gang"),
                                "6,5")
                        .notes())
                .containsExactly("Profit");
        refused(
                () -> plain.advancement().bestow(BossKit.HOME_IMPROVEMENTS.choosing("Honest", "Productive")),
                "Honest twice");
    }

    @Test
    void aEurekaIsAsGoodAsARollForHandsOnKnowledge() {
        StrikeCharacter ann = holding(hero(ScholarKit.BASE, ScholarKit.HANDS_ON_KNOWLEDGE), "Insight", 3);

        assertThat(after(ann.attempt(LORE.involving("identifying by taste")), "eureka learn")
                        .actionPoints())
                .isEqualTo(2);
    }

    @Test
    void scholar() {
        Standing wiser = after(holding(holder("scholar"), "Insight", 3).attempt(LORE), "eureka learn");
        assertThat(wiser.tierIn("Lore")).isEqualTo(SkillTier.SKILLED);
        assertThat(wiser.tokensOf("Insight")).isZero();
        assertThat(options(holding(holder("scholar-specialist"), "Insight", 2).attempt(LORE.involving("topic")), ""))
                .contains("specialist-eureka")
                .doesNotContain("eureka");
        assertThat(chance(holder("Polymath").attempt(LORE))).isEqualTo(BigFraction.of(2, 3));
        assertThat(after(holder("Polymath").attempt(LORE), "roll 6").tierIn("Lore"))
                .isEqualTo(SkillTier.SKILLED);
        assertThat(after(holder("Hands On Knowledge").attempt(LORE.involving("identifying by taste")), "roll 5")
                        .actionPoints())
                .isEqualTo(2);
        assertThat(after(
                                holder("Experiment")
                                        .attempt(LORE.involving("prediction"))
                                        .linkedTo(BO, "Riding"),
                                "roll 2")
                        .tokensOf("Insight"))
                .isEqualTo(1);
        Standing teacher = holder("Teaching Is Learning").standing();
        Standing paid = played(SkillAttempt.of(BO, LORE).helpedBy(teacher, "Riding"), "6,1 learn")
                .standingOf("Ann");
        assertThat(List.of(paid.actionPoints(), paid.tokensOf("Insight"))).containsExactly(2, 1);
        assertThat(played(BO_RIDES.helpedBy(teacher, "Riding"), "6,1 story").standingOf("Ann"))
                .isEqualTo(teacher);
    }

    @Test
    void protagonist() {
        StrikeCharacter ann = hero(ProtagonistKit.BASE.choosing("hero’s journey"), ProtagonistKit.BUMBLING);
        StrikeCharacter begun = ann.declare("Hero's Journey", "the-mentor");
        assertThat(begun.baseStanding().actionPoints()).isEqualTo(2);
        assertThat(options(begun.move("Hero's Journey"), "")).hasSize(13);
        StrikeCharacter home = begun.declare("Hero's Journey", "returning-home");
        refused(home::levelUp, "swap out Hero's Journey");
        assertThat(home.advancement()
                        .swapAdvance(ProtagonistKit.HEROS_JOURNEY, ProtagonistKit.BLUSTER)
                        .levelUp()
                        .level())
                .isEqualTo(2);
        assertThat(after(ann.attempt(LORE), "roll 3").tokensOf("Oaf")).isEqualTo(1);
        assertThat(after(ann.attempt(RIDE), "roll 2").tokensOf("Oaf")).isZero();
        assertThat(chance(holding(ann, "Oaf", 3).attempt(LORE), "bumbling")).isEqualTo(BigFraction.ONE);
        assertThat(chance(holding(holder("Fish out of Water"), "Learning", 3).attempt(LORE), "fish-out-of-water"))
                .isEqualTo(BigFraction.ONE);
        assertThat(after(holder("Adventurous").attempt(LORE.withMakeshiftTools()), "roll 5,5")
                        .actionPoints())
                .isEqualTo(3);
        assertThat(played(holder("Why Me?").attempt(RIDE).withOther(BO), "roll 3 bo winded")
                        .standings())
                .extracting(person -> person.has(WINDED))
                .containsExactly(false, true);
        assertThat(holder("Death Wish")
                        .attempt("Death Wish", RIDE)
                        .played()
                        .odds()
                        .probabilityOf(play -> play.standing().vitality() == Vitality.DEAD)
                        .fraction())
                .isEqualTo(BigFraction.of(1, 3));
    }

    @Test
    void destinyAndTalisman() {
        StrikeCharacter ann = holder("Destined for Greatness");
        SkillTask restricted = LORE.onlyIfSkilled();
        refused(() -> after(ann.attempt(restricted), "roll 2").rollFor(restricted), "Unskilled");
        StrikeCharacter chosen = ann.after(played(ann.attempt(restricted), "roll 5"));
        assertThat(after(chosen.attempt(restricted), "roll 2").rollFor(restricted))
                .isEqualTo(SkillRoll.unskilled());
        StrikeCharacter saved =
                holder("Talisman").after(played(holder("Talisman").attempt(LORE), "talisman"));
        assertThat(options(saved.startSession().attempt(LORE), "")).doesNotContain("talisman");
        assertThat(options(saved.startAdventure().attempt(LORE), "")).contains("talisman");
    }

    @ParameterizedTest
    @CsvSource({
        "My Hero,My Hero,false",
        "Heart of the Team,Heart of the Team,true",
        "High Road,High Road,true",
        "flame,Be helped,false"
    })
    void anAllyIsPaid(String id, String move, boolean isOnceEach) {
        DeclaredMove gift = holding(holder(id), "Broken", 3).move(move);
        Standing paid = played(gift.withOther(BO), "").standingOf("Bo");
        assertThat(paid.actionPoints()).isEqualTo(1);
        assertThat(catchThrowable(() -> gift.withOther(paid).start()) != null).isEqualTo(isOnceEach);
        refused(gift::start, "aimed at");
    }

    @Test
    void tinker() {
        StrikeItem saw = StrikeItem.of("saw");
        Tinkering.Property[] two = {Tinkering.Property.SUPERIOR, Tinkering.Property.IDIOT_PROOF};
        StrikeCharacter ann = holding(hero(TinkerKit.BASE, TinkerKit.MR_OR_MS_FIX_IT), "Supply", 6);
        StrikeCharacter made = Tinkering.craft(ann, saw, two);
        assertThat(made.baseStanding().tokensOf("Supply")).isZero();
        assertThat(made.standing().rollFor(LORE.involving("saw")))
                .isEqualTo(SkillRoll.skilled().withAdvantage());
        assertThat(Tinkering.craftInWorkshop(ann.advancement().bestow(TinkerKit.WORKSHOP.choosing("Secret")), saw, two)
                        .baseStanding()
                        .tokensOf("Supply"))
                .isEqualTo(1);
        assertThat(Tinkering.craftInWorkshop(
                                ann.advancement().bestow(TinkerKit.WORKSHOP.choosing("well-stocked")), saw, two)
                        .baseStanding()
                        .tokensOf("Supply"))
                .isEqualTo(2);
        assertThat(Tinkering.scrap(made, "saw").baseStanding().tokensOf("Supply"))
                .isEqualTo(1);
        assertThat(Tinkering.scrap(made.advancement().bestow(TinkerKit.RECYCLING), "saw")
                        .baseStanding()
                        .tokensOf("Supply"))
                .isEqualTo(3);
        refused(
                () -> Tinkering.craft(ann, saw, Tinkering.Property.PROTECTED)
                        .declare("saw")
                        .declare("saw"),
                "saw");
        Standing mended = after(
                suffering(ann, Liability.flaw("saw")).move("Mr. or Ms. Fix-it").about("Saw"), "");
        assertThat(mended.liabilities()).isEmpty();
        assertThat(mended.tokensOf("Supply")).isEqualTo(4);
    }

    @Test
    void protectionIsApartFromAnItemsOwnUse() {
        StrikeItem flask = StrikeItem.of("flask").whenUsed(SkillEffects.actionPoints(1));
        StrikeCharacter ann =
                Tinkering.craft(holding(hero(TinkerKit.BASE), "Supply", 3), flask, Tinkering.Property.PROTECTED);

        assertThat(ann.declare("flask").baseStanding().actionPoints()).isEqualTo(2);
        assertThat(played(ann.move("Protect flask"), "").notes()).containsExactly("The Twist is negated");
        refused(() -> ann.declare("Protect flask").declare("Protect flask"), "Protect flask");
    }

    @Test
    void protectionCannotBreakAnItemAndStaysSpentInOtherHands() {
        StrikeCharacter ann = Tinkering.craft(
                holding(hero(TinkerKit.BASE), "Supply", 3),
                StrikeItem.of("saw").breakable(),
                Tinkering.Property.PROTECTED);

        assertThat(ann.move("saw").start().isOver()).isTrue();
        assertThat(hero().withItem(ann.item("saw")).moves()).hasSize(1);
        assertThat(hero().withItem(ann.declare("saw").item("saw")).moves()).isEmpty();
    }

    @Test
    void eachOfAGangsTricksHasItsOwnFreeUse() {
        Standing gang = holder("A Growing Concern")
                .advancement()
                .bestow(BossKit.A_GROWING_CONCERN.choosing("Heist", "gang skill", "C", "D"))
                .follower("gang");
        SkillTask task = SkillTask.of("gang skill");
        Standing spent = after(SkillAttempt.of(gang, task.involving("Heist")), "free-trick story");

        assertThat(options(SkillAttempt.of(spent, task.involving("Heist")), "")).doesNotContain("free-trick");
        assertThat(options(SkillAttempt.of(spent, task.involving("stunt")), "")).contains("free-trick");
    }

    @Test
    void hindsightWithABonusAndACostIsNotPerfect() {
        SkillAttempt peer = hero(SeerKit.HINDSIGHT)
                .change(now -> now.withHouseRules(StrikeHouseRule.OPENINGS))
                .attempt("Hindsight", RIDE);

        assertThat(played(peer, "roll 5 opening").notes())
                .containsExactly("It is the very thing that you wanted", "Only fragments");
    }

    @Test
    void undoingASwapBringsBackAnEmotionalPowerAndAFollowerAsTheyWere() {
        StrikeCharacter miser = holder("Greed")
                .change(now -> now.withEmotionalPower(
                        now.emotionalPowers().get(0).withRating(3).plusCheck()));
        StrikeCharacter calm = miser.advancement().swapForNow(MoneybagsKit.GREED, WhoKit.FORGOTTEN);
        StrikeCharacter boss = holder("Lieutenant");
        StrikeCharacter alone = boss.advancement().swapForNow(BossKit.LIEUTENANT, WhoKit.FORGOTTEN);

        assertThat(calm.baseStanding().emotionalPowers()).isEmpty();
        assertThat(calm.advancement().undoSwaps()).isEqualTo(miser);
        assertThat(calm.advancement().keepSwaps()).isEqualTo(hero(WhoKit.FORGOTTEN));
        assertThat(alone.advancement().undoSwaps()).isEqualTo(boss);
        assertThat(alone.advancement().keepSwaps().followers()).doesNotContainKey("lieutenant");
    }

    @Test
    void aFlawedReadingGivesAdvantageOnlyIfItIsUsed() {
        Standing face =
                after(holder("Cold Reading").attempt("Cold Reading", RIDE).about("Al"), "roll 3");
        SkillAttempt ask = SkillAttempt.of(face, RIDE.involving("Al"));

        assertThat(played(ask, "roll 4").notes()).isEmpty();
        assertThat(played(ask, "flawed-reading 2,4").notes())
                .containsExactly("It stirs a memory that you would rather it did not");
    }

    @Test
    void aReadingOfASellerWhoIsPaidInCashIsFoundOut() {
        StrikeCharacter face = holder("Cold Reading");
        face = face.after(played(face.attempt("Cold Reading", RIDE).about("Al"), "roll 2 use-it-once"));
        face = face.withStanding(face.standing().withWealth(1).purse().plusCash(2));
        face = face.after(played(face.buy("car", 2).from("Al").involving("Al"), "cash"));

        assertThat(face.dispositionOf("Al", NpcDisposition.NEUTRAL)).isEqualTo(NpcDisposition.OPPOSED);
    }

    @Test
    void aRefusedDuelDoesNotKeepAngryFromEnding() {
        Standing shamed = played(hero(GunslingerKit.BASE).move("Duel refused").withOther(BO), "")
                .standingOf("Bo");

        assertThat(shamed.gain(StrikeConditions.ANGRY)
                        .recoverBy(ConditionRemedy.CALMING_DOWN)
                        .conditions())
                .isEqualTo(shamed.conditions());
    }

    @Test
    void theFirstTwoPicksOfBreakStuffAgree() {
        SkillAttempt smash = holder("Break Stuff").attempt("Break Stuff", RIDE);

        assertThat(Cast.options(smash, "roll 6 mendable")).startsWith("silently");
    }

    @Test
    void aReadingThatIsUsedToHelpIsFoundOutToo() {
        StrikeCharacter face = holder("Cold Reading");
        face = face.after(played(face.attempt("Cold Reading", RIDE).about("Al"), "roll 2 use-it-once"));
        SkillAttempt ask = SkillAttempt.of(BO, RIDE.involving("Al")).helpedBy(face.standing(), "Riding");

        assertThat(face.after(played(ask, "4,1,1")).dispositionOf("Al", NpcDisposition.NEUTRAL))
                .isEqualTo(NpcDisposition.OPPOSED);
    }

    @Test
    void aBigSpenderGoesByTheirOwnWealthInAPool() {
        Standing[] friends = Stream.of("B", "C", "D", "E")
                .map(name -> Standing.of(name).withWealth(1))
                .toArray(Standing[]::new);

        assertThat(after(holder("Big Spender").buy("coach", 2).pooledWith(friends), "roll 5")
                        .actionPoints())
                .isEqualTo(2);
    }

    @Test
    void havingNoCashIsAMinorConditionInAConflict() {
        StrikeCharacter broke = holder("Cash is Confidence");

        assertThat(broke.toMember(RIDE.social()).minorConditions()).isEqualTo(1);
        assertThat(broke.toMember(RIDE.physical()).minorConditions()).isZero();
        assertThat(broke.change(now -> now.purse().plusCash(0))
                        .toMember(RIDE.social())
                        .minorConditions())
                .isZero();
    }

    @Test
    void eachGunslingerPardonsOnlyTheirOwnShaming() {
        StrikeCharacter ann = hero(GunslingerKit.BASE);
        StrikeCharacter cy = Cast.draft("Cy").finish().advancement().bestow(GunslingerKit.BASE);
        Standing bo = BO;
        for (DeclaredMove move : List.of(ann.move("Duel refused"), cy.move("Duel refused"), ann.move("Pardon"))) {
            bo = played(move.withOther(bo), "").standingOf("Bo");
        }

        assertThat(bo.rollFor(RIDE.social()).hasDisadvantage()).isTrue();
        assertThat(played(cy.move("Pardon").withOther(bo), "").standingOf("Bo")).isEqualTo(BO);
    }

    @Test
    void silenceLetsAWholeGroupMoveSilently() {
        SkillPlay hush = played(holder("Silence").move("Silence").withOther(BO).withOther(Standing.of("Cy")), "");

        for (String ally : List.of("Bo", "Cy")) {
            assertThat(hush.standingOf(ally)
                            .rollFor(RIDE.involving("moving quietly"))
                            .hasAdvantage())
                    .isTrue();
            assertThat(hush.standingOf(ally).rollFor(RIDE).hasAdvantage()).isFalse();
        }
    }

    @Test
    void aHelpersBadOmenEndsOnTheirOwnTwist() {
        SkillPlay omen = played(
                hero(SeerKit.OMENS).attempt("Omens", RIDE).about("war").helpedBy(BO.withSkills("Riding"), "Riding"),
                "roll 1,1 bad-omen");
        SkillTask war = RIDE.involving("war");
        Standing bo =
                played(SkillAttempt.of(omen.standingOf("Bo"), war), "roll 4,4").standing();
        assertThat(bo.rollFor(war).hasDisadvantage()).isTrue();

        assertThat(played(SkillAttempt.of(bo, war), "roll 2,2").standing().conditions())
                .isEmpty();
    }

    @Test
    void theGameMasterPicksAnyConditionForEscapeArtistAndTurn() {
        SkillAttempt escape = holder("Escape Artist").attempt("Escape Artist", RIDE);

        assertThat(Cast.options(escape, "roll 3 you-hurried")).hasSize(8).doesNotContain("injured");
        assertThat(after(escape, "roll 3 you-hurried jealous").conditions()).containsExactly(StrikeConditions.JEALOUS);
        assertThat(after(holder("Turn").attempt("Turn", RIDE), "roll 1 terrified")
                        .conditions())
                .containsExactly(StrikeConditions.TERRIFIED);
    }

    @Test
    void aFavorHindersTheFriendsOfWhoeverOwesIt() {
        SkillAttempt ask = SkillAttempt.of(Standing.of("Ann").withSkills("Riding"), RIDE.involving("Sal"));

        assertThat(chance(ask.withBystander(BO.gain(Liability.favor("Sal"))))).isEqualTo(BigFraction.of(4, 9));
        assertThat(chance(ask.withBystander(BO.gain(Liability.favor("Kim")).gain(Liability.flaw("Sal")))))
                .isEqualTo(BigFraction.of(2, 3));
    }

    @Test
    void onlyTheBonusOfASixBuysACheck() {
        SkillAttempt vault = Cast.draft("Ann")
                .finish()
                .advancement()
                .bestow(GeneralAdvances.EXPERT.choosing("Riding", "vaulting"))
                .attempt(RIDE.involving("vaulting"));

        assertThat(Cast.options(vault, "roll 4")).contains("story").doesNotContain("check");
        assertThat(Cast.options(vault, "roll 6")).contains("check");
    }

    @Test
    void fixItLeavesTheFlawOfAnItemMadeWithNoSupplyTokens() {
        StrikeCharacter cy = Cast.draft("Cy").finish();
        StrikeCharacter made = Tinkering.craft(
                cy.after(played(cy.attempt(RIDE.involving("saddle")), "roll 3 flaw saddle")), StrikeItem.of("saddle"));
        StrikeCharacter ann = holding(hero(TinkerKit.BASE, TinkerKit.MR_OR_MS_FIX_IT), "Supply", 2);
        Standing worn = suffering(made, Liability.flaw("saddle")).standing();

        assertThat(played(ann.move("Mr. or Ms. Fix-it").about("saddle").withOther(worn), "")
                        .standingOf("Cy")
                        .liabilities())
                .containsExactly(Liability.flaw("saddle").withNote("from its making"));
        assertThat(Tinkering.scrap(
                                Tinkering.craft(ann.advancement().bestow(TinkerKit.RECYCLING), StrikeItem.of("saw")),
                                "saw")
                        .baseStanding()
                        .tokensOf("Supply"))
                .isEqualTo(3);
    }

    @Test
    void fixItLeavesTheFlawThatWasTheCostOfTheMaking() {
        StrikeCharacter ann = holding(hero(TinkerKit.BASE, TinkerKit.MR_OR_MS_FIX_IT), "Supply", 5);
        StrikeCharacter made = Tinkering.craft(
                ann.after(played(ann.attempt(RIDE.involving("saddle")), "roll 3 flaw saddle")),
                StrikeItem.of("saddle"),
                Tinkering.Property.DETAIL);
        StrikeCharacter worn = suffering(made, Liability.flaw("saddle"));

        assertThat(after(worn.move("Mr. or Ms. Fix-it").about("saddle"), "").liabilities())
                .containsExactly(Liability.flaw("saddle").withNote("from its making"));
    }

    @Test
    void recyclingRepaysOnlyTheMaker() {
        StrikeCharacter di = holding(
                Cast.draft("Di").withKit(TinkerKit.KIT, TinkerKit.RECYCLING).finish(), "Supply", 3);
        StrikeItem saw = Tinkering.craft(di, StrikeItem.of("saw"), Tinkering.Property.DETAIL)
                .item("saw");
        StrikeCharacter ann = hero(TinkerKit.BASE, TinkerKit.RECYCLING).withItem(saw);

        assertThat(Tinkering.scrap(ann, "saw").baseStanding().tokensOf("Supply"))
                .isEqualTo(1);
    }

    @Test
    void comingHomePaysOnce() {
        StrikeCharacter again = hero(ProtagonistKit.HEROS_JOURNEY)
                .declare("Hero's Journey", "returning-home")
                .advancement()
                .swapAdvance(ProtagonistKit.HEROS_JOURNEY, ProtagonistKit.BLUSTER)
                .advancement()
                .swapAdvance(ProtagonistKit.BLUSTER, ProtagonistKit.HEROS_JOURNEY);

        assertThat(again.declare("Hero's Journey", "returning-home")
                        .baseStanding()
                        .actionPoints())
                .isEqualTo(2);
    }

    @Test
    void aBonusLeavesUnscathedOneWhoseAllyBearsTheCost() {
        SkillAttempt leap = hero(
                        ProtagonistKit.BASE.choosing("Bumbling"), ProtagonistKit.DEATH_WISH, ProtagonistKit.WHY_ME)
                .attempt("Death Wish", RIDE)
                .withEdge(SkillEdges.extraBonus("Master", 1))
                .withBystander(Standing.of("Bo"));

        assertThat(played(leap, "roll 3 bo").notes()).containsOnlyOnce("You are unscathed, too");
    }

    @Test
    void theDeadAreNotUnscathed() {
        SkillAttempt leap = hero(ProtagonistKit.DEATH_WISH)
                .attempt("Death Wish", RIDE)
                .withEdge(SkillEdges.extraBonus("Master", 1));

        assertThat(played(leap, "roll 3").notes()).contains("You achieve it").doesNotContain("You are unscathed, too");
    }

    @Test
    void seer() {
        StrikeCharacter ann = holder("seer");
        SkillPlay dodged = played(BO_RIDES.withOther(ann.standing()), "foresee 1 abandon");
        assertThat(dodged.ending()).contains("abandoned");
        assertThat(dodged.standing()).isEqualTo(BO);
        assertThat(options(ann.after(dodged).attempt(RIDE), "")).doesNotContain("foresee");
        assertThat(played(ann.attempt(RIDE), "foresee roll 5 go-through").isSuccess())
                .isTrue();
        assertThat(holder("Intuition")
                        .declare("Intuition")
                        .standing()
                        .rollFor(RIDE.involving("the advice"))
                        .hasAdvantage())
                .isTrue();
        assertThat(played(
                                holder("Major Sacrifice").attempt(LORE.involving("sight", "major sacrifice")),
                                "wait major-sacrifice story")
                        .ending())
                .contains("Success with a Bonus");
        StrikeCharacter ready = holder("Saw That One Coming");
        assertThat(chance(ready.attempt(RIDE.withMakeshiftTools()), "saw-that-one-coming"))
                .isEqualTo(BigFraction.of(2, 3));
        assertThat(chance(ready.attempt(RIDE.withMakeshiftTools().withDisadvantage("fog")), "saw-that-one-coming"))
                .isEqualTo(BigFraction.of(4, 9));
        StrikeCharacter omens = hero(SeerKit.OMENS);
        StrikeCharacter troubled =
                omens.after(played(omens.attempt("Omens", LORE).about("Riding"), "roll 1"));
        assertThat(troubled.after(played(troubled.attempt(RIDE), "roll 2,6"))).isEqualTo(omens);
    }

    @Test
    void spy() {
        assertThat(after(holder("Fearless").attempt(RIDE.involving("violence").withDisadvantage("odds")), "roll 4,4")
                        .actionPoints())
                .isEqualTo(2);
        assertThat(suffering(holder("Expensive Tastes"), SHORT)
                        .declare("Expensive Tastes")
                        .baseStanding()
                        .actionPoints())
                .isEqualTo(2);
        refused(() -> holder("Expensive Tastes").declare("Expensive Tastes"), "Short or Broke");
        assertThat(holder("Tailing")
                        .standing()
                        .rollFor(RIDE.involving("tailing").withDisadvantage("their turf")))
                .isEqualTo(SkillRoll.skilled());
    }

    @Test
    void flame() {
        assertThat(after(holder("flame").attempt(RIDE.withDisadvantage("weakness")), "roll 2,2")
                        .tokensOf("Broken"))
                .isEqualTo(1);
        assertThat(holder("Withdrawal")
                        .standing()
                        .rollFor(RIDE.involving("away from the fix"))
                        .hasDisadvantage())
                .isTrue();
        assertThat(holder("Double Dysfunction").advances())
                .flatExtracting(KitAdvance::answers)
                .containsExactly("weakness", "second");
        StrikeCharacter moths = holder("Moths to the Flame")
                .after(played(
                        holder("Moths to the Flame").move("Moths to the Flame").about("Al"), ""));
        assertThat(moths.baseStanding().actionPoints()).isEqualTo(2);
        refused(() -> moths.move("Moths to the Flame").about("Al").start(), "no use left");
        StrikeCharacter ann = holder("Race to the Bottom");
        List<Integer> totals = new ArrayList<>();
        for (String rung : List.of("deceit", "theft", "lying", "theft", "theft")) {
            ann = ann.declare("Race to the Bottom", rung);
            totals.add(ann.baseStanding().tokensOf("Broken"));
        }
        assertThat(totals).containsExactly(1, 4, 4, 5, 6);
        assertThat(options(ann.move("Race to the Bottom"), "")).hasSize(8).doesNotContain("theft");
        assertThat(ann.declare("Race to the Bottom", "murder").advancement().outgrown())
                .containsExactly(FlameKit.RACE_TO_THE_BOTTOM);
    }

    @Test
    void onTheWagon() {
        StrikeCharacter ann = holder("On the Wagon").advancement().bestow(FlameKit.WITHDRAWAL);
        assertThat(after(ann.attempt(RIDE.withDisadvantage("abstaining")), "roll 2,2")
                        .tokensOf("Strength"))
                .isEqualTo(1);
        StrikeCharacter sober = KitTurns.reform(holding(ann, "Strength", 6), FlameKit.WITHDRAWAL, SpyKit.CHARMING);
        assertThat(List.of(sober.has(FlameKit.WITHDRAWAL), sober.has(SpyKit.CHARMING)))
                .containsExactly(false, true);
        assertThat(KitTurns.relapse(sober)).isEqualTo(ann.change(now -> now.withActionPoints(3)));
        assertThat(KitTurns.startAfresh(sober, SpyKit.KIT, SpyKit.CHARMED).advances())
                .containsExactly(SpyKit.CHARMING, SpyKit.BASE, SpyKit.CHARMED);
    }

    @Test
    void fountain() {
        assertThat(after(holder("Doubly Driven").attempt(RIDE.withDisadvantage("drive")), "roll 2,2")
                        .tokensOf("Charity"))
                .isEqualTo(1);
        Standing repaid = after(
                suffering(holder("Universal Currency"), Liability.favor("Al"))
                        .move("Universal Currency")
                        .about("al"),
                "");
        assertThat(repaid.liabilities()).isEmpty();
        assertThat(repaid.tokensOf("Charity")).isEqualTo(1);
        assertThat(after(holder("Popular Charity").attempt(RIDE.involving("asking the upper class")), "roll 1,4")
                        .has(Liability.favor("the one you asked")))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Healer", "Panacea"})
    void aCureIsForOneAlly(String cure) {
        DeclaredMove treating =
                holder(cure).move(cure).withOther(Standing.of("Bo").gain(INJURED));

        assertThat(played(treating, cure.equals("Healer") ? "winded" : "")
                        .standingOf("Bo")
                        .has(INJURED))
                .isFalse();
        refused(() -> treating.withOther(Standing.of("Cy").gain(INJURED)).start(), "only one person");
    }

    @Test
    void threeBrokenTokensBuyOneActionPoint() {
        DeclaredMove helped =
                holding(holder("flame"), "Broken", 3).move("Be helped").withOther(Standing.of("Bo"));

        assertThat(played(helped, "").standingOf("Bo").actionPoints()).isEqualTo(2);
        refused(() -> helped.withOther(Standing.of("Cy")).start(), "only one person");
    }

    @Test
    void raceToTheBottomEndsAtTheBottom() {
        StrikeCharacter fallen = holder("Race to the Bottom").declare("Race to the Bottom", "murder");

        refused(() -> fallen.declare("Race to the Bottom", "murder"), "has to be swapped");
    }

    @Test
    void anOrganizationMayAskMoreThanYouHave() {
        DeclaredMove call = holding(holder("Allegiance"), "Allegiance", 1).move("Call on your organization");

        assertThat(call.start().choices().get(0).seat().isGameMaster()).isTrue();
        assertThat(options(call, "")).containsExactly("it-costs-them-little", "you-cannot-pay");
        assertThat(played(call, "you-cannot-pay").standing().tokensOf("Allegiance"))
                .isEqualTo(1);
    }

    @Test
    void troubleInTheTerritoryIsForOneAdventure() {
        StrikeCharacter boss = holder("Territory");
        StrikeCharacter troubled = boss.after(played(boss.move("Territory"), "2"));
        StrikeCharacter later = troubled.after(played(troubled.move("Territory"), "5"));

        assertThat(later.after(played(later.move("Gang"), "5")).follower("gang").conditions())
                .isEmpty();
    }

    @Test
    void aBruteIgnoresConditionsThatComeDuringTheScene() {
        StrikeCharacter hurt = suffering(holder("Unstoppable"), WINDED);
        Standing unstoppable =
                hurt.declare("Unstoppable").standing().gain(INJURED).gain(EXHAUSTED);
        Standing brushing = hurt.declare("Brush It Off").standing().gain(WINDED).gain(INJURED);

        assertThat(unstoppable.rollFor(RIDE)).isEqualTo(SkillRoll.skilled());
        assertThat(unstoppable.endScene().rollFor(RIDE))
                .isEqualTo(SkillRoll.skilled().withDisadvantage().withMajorConditions(1));
        assertThat(brushing.rollFor(RIDE.physical()))
                .isEqualTo(SkillRoll.skilled().withMajorConditions(1));
    }

    @Test
    void brute() {
        assertThat(chance(holder("brute").attempt(RIDE.involving("appetite")), "push"))
                .isEqualTo(BigFraction.of(8, 9));
        assertThat(chance(holder("brute").attempt(RIDE.physical()), "push")).isEqualTo(BigFraction.of(8, 9));
        StrikeCharacter hurt = suffering(suffering(holder("Unstoppable"), INJURED), EXHAUSTED);
        assertThat(hurt.declare("Brush It Off", "injured").standing().rollFor(RIDE))
                .isEqualTo(SkillRoll.skilled().withDisadvantage());
        Standing unstoppable = hurt.declare("Unstoppable").standing();
        assertThat(unstoppable.rollFor(RIDE)).isEqualTo(SkillRoll.skilled());
        assertThat(unstoppable.endScene()).isEqualTo(hurt.standing().withActionPoints(0));
        assertThat(chance(holder("And Look Good Doing It").attempt(RIDE.involving("physique"))))
                .isEqualTo(BigFraction.of(7, 9));
        StrikeCharacter salted = suffering(holding(holder("Rub Some Salt On It"), "Toughness", 2), INJURED);
        refused(() -> salted.declare("Rub Some Salt On It"), "none of its options");
        assertThat(salted.after(played(salted.attempt(RIDE), "roll 5")).declare("Rub Some Salt On It"))
                .isEqualTo(holder("Rub Some Salt On It"));
    }

    @Test
    void sorcerer() {
        StrikeCharacter ann = holder("sorcerer");
        assertThat(after(ann.attempt(RIDE), "power 1,4").tokensOf("Power")).isEqualTo(1);
        assertThat(after(ann.attempt(RIDE), "powered-trick story").actionPoints())
                .isEqualTo(1);
        assertThat(options(ann.attempt("Cooking"), "")).doesNotContain("power");
        assertThat(ann.declare("Replenish", "at-a-place-of-power")
                        .baseStanding()
                        .tokensOf("Power"))
                .isEqualTo(3);
        assertThat(options(holder("Widened Expertise").attempt("other sorcerous"), ""))
                .contains("power");
        StrikeCharacter home = holder("Sorcerous Sanctum");
        assertThat(home.declare("Replenish", "as-usual", "in-the-sanctum")
                        .baseStanding()
                        .tokensOf("Power"))
                .isEqualTo(3);
        assertThat(after(home.attempt(RIDE.involving("sanctum")), "sanctum-trick story"))
                .isEqualTo(home.standing());
        assertThat(after(holder("Surge").attempt(RIDE), "roll 6 story").tokensOf("Power"))
                .isEqualTo(3);
        Standing augmented = after(holder("Augmentation").attempt("Cooking"), "roll 4");
        assertThat(after(SkillAttempt.of(augmented, "Cooking"), "roll 4").tokensOf("Power"))
                .isEqualTo(3);
        refused(() -> holder("Exertion").declare("Exertion").declare("Exertion").declare("Exertion"), "no use left");
        assertThat(holding(holder("Sorcerous Backing"), "Power", 0)
                        .declare("Borrow from your backer")
                        .baseStanding()
                        .liabilities())
                .hasSize(1);
        StrikeCharacter bleeding = suffering(holder("Blood Sorcery"), INJURED);
        assertThat(List.of(chance(bleeding.attempt(RIDE)), chance(bleeding.attempt("Cooking"))))
                .containsExactly(BigFraction.of(5, 6), BigFraction.of(1, 2));
        StrikeCharacter wider = holder("Kit Expansion").advancement().pickAdvance(ScholarKit.BASE);
        assertThat(after(wider.move("Channel Power").about("Insight"), "").tokensOf("Insight"))
                .isEqualTo(1);
    }

    @Test
    void reachIgnoresOneFlawInWhatAimsOneSpell() {
        Liability stale = Liability.flaw("blood sample");
        StrikeCharacter ann = holder("Reach").change(sheet -> sheet.gain(stale.withNote("stale")));
        Standing aiming = after(ann.move("Reach past a Flaw").about("Blood Sample"), "");
        SkillTask spell = RIDE.involving("blood sample");
        assertThat(aiming.tokensOf("Power")).isEqualTo(1);
        assertThat(aiming.rollFor(spell).hasDisadvantage()).isFalse();
        assertThat(List.of(
                        aiming.gain(stale).rollFor(spell),
                        aiming.gain(Liability.flaw("staff")).rollFor(spell.involving("staff")),
                        aiming.rollFor(LORE.involving("blood sample")),
                        after(SkillAttempt.of(aiming, spell), "roll 4").rollFor(spell)))
                .allMatch(SkillRoll::hasDisadvantage);
    }

    @Test
    void aChosenSkillCountsOnlyWhenItIsRolled() {
        SkillTask talk = SkillTask.of("Tactics").involving("Riding", "racing");
        StrikeCharacter master = hero(
                GeneralAdvances.EXPERT.choosing("Riding", "racing"),
                GeneralAdvances.MASTER.choosing("Riding", "racing"));
        assertThat(played(master.attempt(talk), "roll 4").ending()).contains("Success");
        assertThat(options(holder("Surge").attempt(LORE.involving("Riding")), ""))
                .doesNotContain("power");
    }

    @Test
    void aPatronsDebtGrows() {
        StrikeCharacter ann = holder("Sorcerous Patron");
        List<Integer> debts = new ArrayList<>();
        List<Boolean> curses = new ArrayList<>();
        for (int loan = 0; loan < 4; loan++) {
            ann = holding(ann, "Power", 0).declare("Sorcerous Patron");
            debts.add(ann.baseStanding().tokensOf("Power debt"));
            curses.add(ann.declare("Replenish", "at-a-place-of-power")
                    .baseStanding()
                    .has(CURSED));
        }
        assertThat(debts).containsExactly(0, 1, 3, 6);
        assertThat(curses).containsExactly(false, false, false, true);
    }

    @Test
    void miniKits() {
        assertThat(holding(holder("Identity Thief"), "Identity", 3)
                        .declare("Allay suspicion", "before-it-spreads")
                        .baseStanding()
                        .tokensOf("Identity"))
                .isEqualTo(1);
        assertThat(played(SkillContest.between(holder("who-underestimated").attempt(LORE), BO_RIDES), "roll 4,4 3")
                        .ending())
                .contains("total win");
        StrikeCharacter doctor = holder("Panacea");
        assertThat(played(doctor.move("Healer").withOther(BO.gain(INJURED)), "winded")
                        .standingOf("Bo"))
                .isEqualTo(BO.gain(WINDED));
        assertThat(played(doctor.move("Panacea").withOther(BO.gain(SICK)), "").standingOf("Bo"))
                .isEqualTo(BO);
        refused(() -> doctor.move("Healer").withOther(BO).start(), "no Condition");
        StrikeCharacter sleuth = holder("Sleep On It").declare("A Clue!").declare("A Clue!");
        refused(() -> sleuth.move("Sleep On It").start(), "three clues");
        assertThat(played(sleuth.declare("A Clue!").move("Sleep On It"), "1").notes())
                .containsExactly("You are attacked");
        StrikeCharacter face = holder("Cold Reading");
        SkillAttempt reading = face.attempt("Cold Reading", RIDE).about("Al");
        assertThat(face.after(played(reading, "roll 6")).dispositionOf("al", NpcDisposition.NEUTRAL))
                .isEqualTo(NpcDisposition.ALIGNED);
        assertThat(face.after(played(reading, "roll 1")).dispositionOf("Al", NpcDisposition.NEUTRAL))
                .isEqualTo(NpcDisposition.OPPOSED);
        StrikeCharacter sly = face.after(played(reading, "roll 2 use-it-once"));
        assertThat(sly.dispositionOf("Al", NpcDisposition.NEUTRAL)).isEqualTo(NpcDisposition.NEUTRAL);
        assertThat(sly.after(played(sly.attempt(RIDE.involving("Al")), "roll 5,5"))
                        .dispositionOf("Al", NpcDisposition.NEUTRAL))
                .isEqualTo(NpcDisposition.OPPOSED);
    }

    @Test
    void moneybags() {
        assertThat(after(holder("Big Spender").buy("coach", 2), "roll 6").actionPoints())
                .isEqualTo(2);
        assertThat(after(holder("Big Spender").buy("coach", 2), "related-riding 6,6")
                        .actionPoints())
                .isZero();
        assertThat(after(holder("Big Spender").buy("hat", 1), "roll 5").actionPoints())
                .isEqualTo(1);
        Standing confident = holder("Cash is Confidence").standing();
        assertThat(confident.rollFor(RIDE.social()).hasDisadvantage()).isTrue();
        assertThat(confident.gain(ANGRY).purse().plusCash(1).rollFor(RIDE.social()))
                .isEqualTo(SkillRoll.skilled());
        StrikeCharacter miser = holder("Greed");
        assertThat(after(miser.buy("hat", 1), "roll 1 greed 5")
                        .emotionalPowers()
                        .get(0)
                        .rating())
                .isEqualTo(2);
        StrikeCharacter lost = miser.change(
                now -> now.withEmotionalPower(now.emotionalPowers().get(0).withRating(6)));
        assertThat(KitTurns.giveUpGreed(lost, WhoKit.FORGOTTEN))
                .isEqualTo(hero(WhoKit.FORGOTTEN).change(now -> now.withWealth(0)));
        refused(() -> KitTurns.giveUpGreed(miser, WhoKit.FORGOTTEN), "reached 6");
        refused(() -> KitTurns.giveUpGreed(lost, MoneybagsKit.GREED), "a different Advance");
    }

    @Test
    void fourElements() {
        StrikeCharacter sworn = holding(holder("Allegiance"), "Allegiance", 2)
                .declare("Answer your organization", "great-task-refused");
        assertThat(sworn.baseStanding().tokens()).isEmpty();
        assertThat(sworn.declare("Answer your organization", "refused")
                        .declare("Answer your organization", "great-task-done")
                        .baseStanding()
                        .tokens())
                .containsExactly("allegiance");
        assertThat(sworn.declare("Answer your organization", "tried-and-failed"))
                .isEqualTo(sworn);
        refused(() -> sworn.declare("Call on your organization"), "no Allegiance Token");
        assertThat(holder("Pet").advances().get(0).title()).isEqualTo("Pet (Big, Flies)");
        assertThat(after(holder("Asceticism").attempt("Meditation", LORE).about("Riding"), "roll 5")
                        .edgesAhead())
                .hasSize(1);
        assertThat(after(
                                holder("Asceticism")
                                        .declare("Indulge in comfort")
                                        .attempt("Meditation", LORE)
                                        .about("Riding"),
                                "roll 5,5")
                        .edgesAhead())
                .isEmpty();
        assertThat(after(holder("Ride the Current").attempt("Trend Reading"), "roll 5")
                        .rollFor(RIDE.involving("the trend"))
                        .hasAdvantage())
                .isTrue();
        assertThat(holder("Structure Sense")
                        .declare("Structure Sense")
                        .baseStanding()
                        .advantagesAhead())
                .containsExactly("the structure");
        assertThat(after(holder("Get Mad").attempt("Fire Control"), "get-mad 1,5")
                        .has(ANGRY))
                .isTrue();
        assertThat(after(
                                suffering(holder("Emotional Control"), AFRAID).attempt("Fire Control"),
                                "roll 6 calm-down learn")
                        .conditions())
                .isEmpty();
        assertThat(suffering(holder("Ignite Passion"), ANGRY)
                        .standing()
                        .rollFor(RIDE.involving("inciting"))
                        .hasAdvantage())
                .isTrue();
    }
}
