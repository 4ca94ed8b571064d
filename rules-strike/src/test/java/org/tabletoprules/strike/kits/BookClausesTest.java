package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.kits.EveryAdvanceTest.holder;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.Cast;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseRider;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.gm.PacingOutcome;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.toolbox.DangerousDelves;
import org.tabletoprules.strike.toolbox.DelveDungeon;

/** Clauses of Advances that reach beyond their holder or their own roll. */
class BookClausesTest {
    private static final SkillTask TASK = SkillTask.of("Magic");
    private static final Standing FOE = Standing.of("Foe").withSkills("Run");

    @Test
    void lostConfidenceBarsTheTrickOfAnIdiotProofItem() {
        StrikeCharacter pilot = Tinkering.craft(
                Cast.holding(Cast.hero(TinkerKit.BASE), "Supply", 3),
                StrikeItem.of("glider"),
                Tinkering.Property.IDIOT_PROOF);
        StrikeCharacter shaken = Cast.suffering(pilot, StrikeConditions.LOST_CONFIDENCE.about("glider"));
        StrikeCharacter unhorsed = Cast.suffering(pilot, StrikeConditions.LOST_CONFIDENCE.about("Riding"));

        assertThat(options(shaken.attempt("glider"), "")).doesNotContain("trick-glider");
        assertThat(options(unhorsed.attempt("glider"), "")).contains("trick-glider");
    }

    @Test
    void broadExpertiseAddsNoBonusToPracticalWork() {
        StrikeCharacter expert = Cast.hero(ScholarKit.BROAD_EXPERTISE.choosing("Magic"));

        assertThat(played(expert.attempt(TASK), "roll 4 story").ending()).contains("Success with a Bonus");
        assertThat(played(expert.attempt(TASK.involving("practical work")), "roll 4")
                        .ending())
                .contains("Success");
    }

    @Test
    void mindRendsHeadacheHindersEveryPsychicRoll() {
        StrikeCharacter psychic = holder("Mind Rend").advancement().bestow(PsychicKit.MIND_SCAN);
        StrikeCharacter aching = psychic.after(played(psychic.attempt("Mind Rend", TASK), "roll 3"));

        assertThat(aching.attempt("Mind Rend", TASK).chance().fraction()).isEqualTo(BigFraction.of(4, 9));
        assertThat(aching.attempt("Mind Scan", TASK).chance().fraction()).isEqualTo(BigFraction.of(4, 9));
        assertThat(aching.attempt("Riding").chance().fraction()).isEqualTo(BigFraction.of(2, 3));
    }

    @Test
    void mindRendSparesABystander() {
        Standing watcher = Standing.of("Watcher");
        assertThat(played(
                                holder("Mind Rend")
                                        .attempt("Mind Rend", TASK)
                                        .withOther(FOE)
                                        .withBystander(watcher),
                                "roll 2")
                        .standingOf("Watcher"))
                .isEqualTo(watcher);
    }

    @Test
    void mindRendsTwistHindersOnlyItsVictimsOpposedRolls() {
        Standing hurt = played(holder("Mind Rend").attempt("Mind Rend", TASK).withOther(FOE), "roll 2")
                .standingOf("Foe");
        SkillAttempt rival = SkillAttempt.of(Standing.of("B").withSkills("Run"), "Run");

        assertThat(SkillContest.between(SkillAttempt.of(hurt, "Run"), rival)
                        .chance()
                        .fraction())
                .isEqualTo(BigFraction.of(55, 216));
        assertThat(SkillAttempt.of(hurt, "Run").chance().fraction()).isEqualTo(BigFraction.of(2, 3));
        assertThat(ChaseRider.of(hurt, SkillTask.of("Run"))).hasToString("Foe (Skilled with Disadvantage)");
    }

    @Test
    void mindControlsStalemateExhaustsBoth() {
        assertThat(played(holder("Mind Control").attempt("Mind Control", TASK).withOther(FOE), "roll 1")
                        .standings())
                .allMatch(person -> person.has(EXHAUSTED));
    }

    @Test
    void aVictimWhoFightsMindControlHasDisadvantageOnlyOnWhatIsForced() {
        Standing victim = played(
                        holder("Mind Control").attempt("Mind Control", TASK).withOther(FOE),
                        "roll 4 they-fight-every-order")
                .standingOf("Foe");

        assertThat(victim.rollFor(SkillTask.of("Run").involving("obeying")))
                .isEqualTo(SkillRoll.skilled().withDisadvantage());
        assertThat(victim.rollFor("Run")).isEqualTo(SkillRoll.skilled());
    }

    @Test
    void aPitStopAndAScoutServeTheWholeParty() {
        assertThat(played(holder("Pit Stop").move("Pit Stop").withOther(FOE.gain(EXHAUSTED)), "")
                        .standingOf("Foe")
                        .conditions())
                .isEmpty();
        assertThat(played(holder("wayfarer-scout").attempt("Scout", TASK).withOther(FOE), "roll 4 the-best-approach")
                        .standingOf("Foe")
                        .advantagesAhead())
                .containsExactly("the best approach");
    }

    @Test
    void aScoutsHelperSharesTheBestApproach() {
        assertThat(played(
                                holder("wayfarer-scout").attempt("Scout", TASK).helpedBy(FOE, "Run"),
                                "roll 4,1 the-best-approach")
                        .standingOf("Foe")
                        .advantagesAhead())
                .containsExactly("the best approach");
    }

    @Test
    void anAggressiveMindScanReadsAsASuccessDoes() {
        assertThat(options(
                        holder("Mind Scan").attempt("Mind Scan", TASK),
                        "roll 2 aggressively-read-them-and-give-up-a-secret"))
                .containsExactly("surface-thoughts", "one-question");
    }

    @Test
    void theNarrowLoserOfAResistedMindScanPicks() {
        SkillContest scan =
                SkillContest.between(holder("Mind Scan").attempt("Mind Scan", TASK), SkillAttempt.of(FOE, "Run"));

        assertThat(played(scan, "roll 4 3 insecure one-question").notes())
                .containsExactly("Ann's hold is insecure", "One question", "They answer it truly");
        assertThat(options(scan, "roll 3 4")).containsExactly("insecure", "winner-pays", "pay-less", "bonus");
        assertThat(options(scan, "roll 6 3")).containsExactly("surface-thoughts", "one-question");
    }

    @Test
    void aTieThatIsGivenAwayIsAMindScansSuccess() {
        SkillContest scan = SkillContest.between(
                holder("Mind Scan").attempt("Mind Scan", TASK), SkillAttempt.of(FOE.withComplication("Shy"), "Run"));
        SkillPlay play = played(scan, "roll 3 3 hold play-up-shy one-question");

        assertThat(play.isSuccess()).isTrue();
        assertThat(play.standingOf("Foe").actionPoints()).isEqualTo(2);
    }

    @Test
    void whyMePassesNoCostOfALongJourneyToTheHardy() {
        Standing hardy = new Standing.Builder()
                .from(holder("Hardy").standing())
                .name("Bo")
                .build();
        SkillAttempt march = holder("Why Me?")
                .attempt(TASK.involving("long journey"))
                .withBystander(hardy)
                .withBystander(FOE);
        SkillAttempt spell = holder("Why Me?").attempt(TASK).withBystander(hardy);

        assertThat(options(march, "roll 3")).containsExactly("myself", "foe");
        assertThat(options(spell, "roll 3")).containsExactly("myself", "bo");
    }

    @Test
    void everyCardPrintsWhole() {
        assertThat(StrikeKits.advances().toList())
                .allSatisfy(advance ->
                        assertThat(advance.toString()).endsWith(advance.text().replace("\n", "\n  ")));
    }

    @ParameterizedTest
    @CsvSource({"Hallucination, roll 1 it-lasts", "Mind Control, roll 4 it-takes-all-you-have"})
    void keepingUpAPowerHindersTheRollsOfAFight(String advance, String script) {
        StrikeCharacter psychic = holder(advance);
        StrikeCharacter strained = psychic.after(played(psychic.attempt(advance, TASK), script));

        Scene.scene("A . g", strained.toCombatant(), Scene.DUMMY)
                .play("ranged-basic-attack g #6,2")
                .expectHp("g", 20);
        assertThat(strained.change(now -> now.recoverBy(ConditionRemedy.of("letting go"))))
                .isEqualTo(psychic);
    }

    @Test
    void theHardyAreSparedNoFlawInTheirGear() {
        Standing ann = holder("Hardy").standing();
        assertThat(PacingOutcome.HARDSHIP
                        .applyTo(ann, Liability.flaw("cart"), "long journey")
                        .liabilities())
                .containsExactly(Liability.flaw("cart"));
    }

    @Test
    void theSceneryGivesAnAllyOnlyTwoDice() {
        SkillAttempt setUp =
                holder("Use the Scenery").attempt(TASK.involving("scenery")).linkedTo(FOE, "Run");
        assertThat(played(setUp, "roll 4").standingOf("Foe").rollFor("Run"))
                .isEqualTo(SkillRoll.skilled().withAdvantage());
    }

    @Test
    void specializedHelpIsOnlyForTheBoss() {
        StrikeCharacter boss = holder("Specialized Help");
        Standing gang = boss.follower("gang");

        // A 2 is helped to a Success by a 3 or more: 8/9 of the time with Advantage, and else 2/3.
        assertThat(Cast.chance(boss.attempt("Cooking").helpedBy(gang, "gang skill")))
                .isEqualTo(BigFraction.of(22, 27));
        assertThat(Cast.chance(
                        SkillAttempt.of(FOE.withSkills("Cooking"), "Cooking").helpedBy(gang, "gang skill")))
                .isEqualTo(BigFraction.of(7, 9));
    }

    @Test
    void specializedHelpCountsInAChase() {
        StrikeCharacter boss = holder("boss").advancement().bestow(BossKit.SPECIALIZED_HELP.choosing("Riding"));
        ChaseVehicle riders = ChaseVehicle.of(
                boss.toRider(SkillTask.of("Riding")), ChaseRider.of(boss.follower("gang"), SkillTask.of("gang skill")));
        Chase chase = Chase.between(
                List.of(riders), List.of(ChaseVehicle.of("Patrol", SkillRoll.skilled())), ChaseRules.standard());

        // The Runners' roll takes the driver's die and two of the gang's.
        assertThat(Playthrough.of(chase)
                        .chooseFor("Runners", "Flee")
                        .chooseFor("Chasers", "Set Up")
                        .roll(3, 1, 5)
                        .game()
                        .pendingRoll())
                .hasValueSatisfying(roll -> assertThat(roll.seat()).isEqualTo(Chase.CHASERS));
    }

    @Test
    void aLoyalGangTurnsOnNobodyWhoeverBearsTheCost() {
        SkillAttempt orders = holder("Perfect Loyalty")
                .advancement()
                .bestow(ProtagonistKit.WHY_ME)
                .attempt("Orders", TASK)
                .withBystander(FOE);
        assertThat(played(orders, "roll 1 foe").notes()).containsExactly("They split", "Some refuse, and may leave");
    }

    @Test
    void dissentDoesNotPileUpIntoExhaustionInADelve() {
        StrikeCharacter boss = holder("boss");
        boss = boss.withStanding(boss.follower("gang").withHouseRules(StrikeHouseRule.DANGEROUS_DELVES));
        for (int adventure = 0; adventure < 3; adventure++) {
            boss = boss.after(played(boss.move("Gang"), "1"));
        }
        assertThat(boss.follower("gang").conditions()).containsExactly(BossKit.DISSENT);
    }

    @Test
    void anOptionNamedAfterItsAdvanceShowsItsRule() {
        assertThat(Playthrough.of(holder("Exertion").attempt(TASK).start())
                        .snapshotFor(Seat.of("Ann"), 0)
                        .choices()
                        .get(0)
                        .options())
                .filteredOn(option -> option.id().equals("exertion"))
                .singleElement()
                .matches(option -> option.text().contains("Advantage or a Trick"));
    }

    @Test
    void noDoctorCuresWhatWaitsOnTheStory() {
        List<Standing> patients = List.of(
                played(holder("gunslinger").move("Duel refused").withOther(FOE), "")
                        .standingOf("Foe"),
                played(holder("Meditation").attempt("Meditation", TASK).about("Riding"), "roll 1 they-are-hostile")
                        .standing(),
                played(
                                holder("One Unique Item")
                                        .attempt("One Unique Item", TASK)
                                        .about("Sal"),
                                "roll 3")
                        .standing(),
                played(
                                holder("No Prison Can Hold Me").attempt("No Prison Can Hold Me", TASK),
                                "roll 3 silently entangled")
                        .standing());

        for (Standing patient : patients) {
            assertThat(patient.conditions()).hasSize(1);
            Standing ally = new Standing.Builder().from(patient).name("Bo").build();
            Cast.refused(
                    () -> holder("Panacea").move("Panacea").withOther(ally).start(), "can take none of its options");
        }
    }

    @Test
    void noDoctorCuresDissent() {
        Cast.refused(
                () -> holder("Panacea")
                        .move("Panacea")
                        .withOther(FOE.gain(BossKit.DISSENT))
                        .start(),
                "can take none of its options");
    }

    @Test
    void aGangJoinsADelveWithItsBoss() {
        Standing gang = DangerousDelves.join(holder("boss")).follower("gang");

        assertThat(gang.gain(StrikeConditions.WINDED)
                        .gain(StrikeConditions.WINDED)
                        .gain(StrikeConditions.AFRAID)
                        .conditions())
                .containsExactly(EXHAUSTED);
    }

    @Test
    void tiringInADelveDoesNotEndAnObsession() {
        StrikeCharacter collector = DangerousDelves.join(holder("collector-i-must-have-it"));
        Standing obsessed =
                played(collector.attempt("I Must Have It", TASK), "roll 3").standing();

        assertThat(obsessed.gain(StrikeConditions.WINDED)
                        .gain(StrikeConditions.AFRAID)
                        .conditions())
                .extracting(StrikeCondition::name)
                .containsExactly("Obsessed", "Winded", "Afraid");
    }

    @Test
    void homeFieldAdvantageIsOnlyWithOutsiders() {
        StrikeCharacter boss = holder("Home Field Advantage");
        SkillTask atHome = SkillTask.of("Riding").involving("social").involving("own turf");

        assertThat(boss.attempt(atHome).chance().fraction()).isEqualTo(BigFraction.of(2, 3));
        assertThat(boss.attempt(atHome.involving("outsiders")).chance().fraction())
                .isEqualTo(BigFraction.of(8, 9));
    }

    @Test
    void adviceOnACravingHelpsForAsLongAsItIsFollowed() {
        StrikeCharacter flame = holder("flame-i-must-have-it");
        SkillTask advised = SkillTask.of("Riding").involving("the way to get it");
        assertThat(flame.attempt(advised).chance().fraction()).isEqualTo(BigFraction.of(2, 3));

        flame = flame.after(played(flame.attempt("I Must Have It", SkillTask.of("Riding")), "roll 4"));
        flame = flame.after(flame.attempt(advised).roll(Roller.typed(4, 4)));

        assertThat(flame.attempt(advised).chance().fraction()).isEqualTo(BigFraction.of(8, 9));

        SkillTask intuited = SkillTask.of("Riding").involving("the advice");
        assertThat(flame.standing().rollFor(intuited).hasAdvantage()).isFalse();
        Standing seer = holder("Intuition").declare("Intuition").standing();
        assertThat(seer.rollFor(advised).hasAdvantage()).isFalse();
    }

    @Test
    void aPerfectlyLoyalInformantDoesNotPlayBothSides() {
        StrikeCharacter boss = holder("Informants");
        StrikeCharacter loved = boss.advancement().bestow(BossKit.PERFECT_LOYALTY);

        assertThat(options(boss.attempt("Informants", TASK), "roll 2")).contains("they-play-both-sides");
        assertThat(options(loved.attempt("Informants", TASK), "roll 2"))
                .containsExactly("it-misleads", "their-cover-is-blown");
    }

    @Test
    void anUnpaidInformantBringsDissent() {
        StrikeCharacter boss = holder("Informants");
        StrikeCharacter owing = boss.after(played(boss.attempt("Informants", TASK), "roll 3 owe-them"));

        assertThat(owing.declare("Fail an informant").follower("gang").has(BossKit.DISSENT))
                .isTrue();
    }

    @Test
    void aHenchmanWhoGetsViolentLeavesACondition() {
        assertThat(options(holder("Turn").attempt("Turn", TASK), "roll 1"))
                .contains("winded", "injured")
                .doesNotContain("flaw", "favor");
    }

    @Test
    void handsOnKnowledgeNeedsARoll() {
        SkillAttempt sniff =
                holder("Hands On Knowledge").attempt(SkillTask.of("Riding").involving("identifying by smell"));

        assertThat(played(sniff, "trick-vault story").standing().actionPoints()).isZero();
    }

    @Test
    void flawedCrystalsAndARetrappedSpiritTell() {
        StrikeCharacter master = holder("Spirit Portal");

        assertThat(master.attempt("Spirit Portal", TASK.involving("imperfect crystals"))
                        .chance()
                        .fraction())
                .isEqualTo(BigFraction.of(4, 9));
        assertThat(played(master.attempt("Crystal Prison", TASK.involving("re-trapped")), "")
                        .ending())
                .contains("Twist with a Cost");
    }

    @Test
    void aDelversRestDoesNotCalmOneWhoStaysExhausted() {
        StrikeCharacter worn = Cast.suffering(Cast.suffering(Cast.hero(), EXHAUSTED), StrikeConditions.ANGRY);

        assertThat(DelveDungeon.of("Hive", 1, 1)
                        .rest(List.of(worn), 0, false)
                        .roll(Roller.typed(6))
                        .get(0)
                        .baseStanding()
                        .conditions())
                .containsExactly(EXHAUSTED, StrikeConditions.ANGRY);
    }

    @Test
    void anIdiotProofItemIsATrick() {
        StrikeCharacter tinker = Tinkering.craft(
                holder("tinker").change(now -> now.withTokens("Supply", 3)),
                StrikeItem.of("saw"),
                Tinkering.Property.IDIOT_PROOF);

        assertThat(played(tinker.attempt(TASK.involving("saw")), "trick-saw story")
                        .ending())
                .contains("Success with a Bonus");
    }

    @Test
    void emotionalTremorsHasNoPrerequisite() {
        assertThat(holder("earth-master").advancement().whyNot(EarthMasterKit.EMOTIONAL_TREMORS))
                .isEmpty();
    }

    @Test
    void theRaceToTheBottomCanBeRearranged() {
        KitAdvance race = FlameKit.raceToTheBottom(
                "Violence", "Lying", "Deceit", "Harm", "Selling out", "Ruin", "A death", "Murder", "Theft");
        StrikeCharacter flame = holder("Dysfunctional").advancement().bestow(race);

        assertThat(flame.declare("Race to the Bottom", "theft").baseStanding().tokensOf("Broken"))
                .isEqualTo(9);
    }

    @Test
    void fixItMendsAnAllysItemAndNotOnesOwnOfThatName() {
        StrikeItem saw = StrikeItem.of("saw").withFlaw("heavy").breakable();
        StrikeCharacter tinker =
                Cast.suffering(Cast.holding(holder("Mr. or Ms. Fix-it"), "Supply", 2), Liability.flaw("saw"));
        StrikeCharacter bob = Cast.draft("Bob")
                .finish()
                .withItem(saw)
                .change(now -> now.gain(Liability.flaw("saw")).withTokens(saw.brokenToken(), 1));
        DeclaredMove fix = tinker.move("Mr. or Ms. Fix-it").about("saw").withOther(bob.standing());
        SkillPlay fixed = played(fix, "");

        assertThat(bob.after(fixed).baseStanding().liabilities())
                .containsExactly(Liability.flaw("saw").withNote("heavy"));
        assertThat(bob.after(fixed).baseStanding().tokensOf(saw.brokenToken())).isZero();
        assertThat(bob.after(fixed).baseStanding().edges()).isEmpty();
        assertThat(fixed.standing().liabilities()).containsExactly(Liability.flaw("saw"));
        assertThat(fixed.standing().tokensOf("Supply")).isZero();
        Cast.refused(() -> fix.withOther(FOE).start(), "only one person");
    }

    @Test
    void anOmenGoesToOneAlly() {
        DeclaredMove share = Cast.holding(holder("Omens"), "omen", 1)
                .move("Share an omen")
                .about("the storm")
                .withOther(FOE);

        assertThat(played(share, "").standingOf("Foe").advantagesAhead()).containsExactly("the storm");
        assertThat(share.move().needsOther()).isTrue();
        Cast.refused(() -> share.withOther(Standing.of("Bob")).start(), "only one person");
    }

    @Test
    void aHauntingHindersTheRollsThatTheGameMasterNames() {
        StrikeCharacter psychic = holder("Speak With Ghosts");
        StrikeCharacter haunted = psychic.after(played(psychic.attempt("Speak With Ghosts", TASK), "roll 1"));

        assertThat(haunted.attempt(TASK).chance().fraction()).isEqualTo(BigFraction.of(2, 3));
        assertThat(haunted.attempt(TASK.involving("the haunting")).chance().fraction())
                .isEqualTo(BigFraction.of(4, 9));
    }

    @Test
    void aHerosJourneyPaysNothingAfterTheReturn() {
        StrikeCharacter home = holder("Hero's Journey").declare("Hero's Journey", "returning-home");

        Cast.refused(() -> home.declare("Hero's Journey", "love"), "the journey is over");
    }

    @Test
    void aHenchmanWhoHasSeenProofIsTurnedWithAdvantage() {
        StrikeCharacter spy = holder("Turn");
        StrikeCharacter refused = spy.after(played(spy.attempt("Turn", TASK), "roll 2"));

        assertThat(refused.attempt("Turn", TASK).chance().fraction()).isEqualTo(BigFraction.of(2, 3));
        assertThat(refused.attempt("Turn", TASK.involving("evidence")).chance().fraction())
                .isEqualTo(BigFraction.of(8, 9));
    }

    @Test
    void fixItMendsEveryFlawButThoseBuiltIn() {
        StrikeCharacter tinker = Cast.holding(holder("Mr. or Ms. Fix-it"), "Supply", 2)
                .withItem(StrikeItem.of("saw").withFlaw("heavy"))
                .change(now -> now.gain(Liability.flaw("saw"))
                        .gain(Liability.flaw("saw").withNote("chipped"))
                        .gain(Liability.flaw("rope")));

        assertThat(played(tinker.move("Mr. or Ms. Fix-it").about("Saw"), "")
                        .standing()
                        .liabilities())
                .containsExactly(Liability.flaw("saw").withNote("heavy"), Liability.flaw("rope"));
    }

    @Test
    void eachBadOmenLastsUntilItsOwnTwist() {
        StrikeCharacter seer = Cast.hero(SeerKit.OMENS);
        seer = seer.after(played(seer.attempt("Omens", TASK).about("Riding"), "roll 1"));
        seer = seer.after(played(seer.attempt("Omens", TASK).about("Cooking"), "roll 1"));
        seer = seer.after(played(seer.attempt("Riding"), "roll 4,4"));
        seer = seer.after(played(seer.attempt(TASK.involving("sight")), "roll 2,2"));
        assertThat(seer.standing().conditions()).hasSize(2);

        Standing relieved = played(seer.attempt("Riding"), "roll 2,2").standing();

        assertThat(relieved.rollFor("Riding").hasDisadvantage()).isFalse();
        assertThat(relieved.rollFor("Cooking").hasDisadvantage()).isTrue();
    }

    @Test
    void oneUseOfTheSceneryCanSetUpAnother() {
        StrikeCharacter ann = holder("Use the Scenery");
        ann = ann.after(played(ann.attempt(TASK.involving("scenery")).linkedTo(ann.standing(), "Tactics"), "roll 4"));
        ann = ann.after(played(
                ann.attempt(SkillTask.of("Tactics").involving("scenery")).linkedTo(ann.standing(), "Riding"),
                "roll 1,1,4"));

        assertThat(Cast.chance(ann.attempt("Riding"))).isEqualTo(BigFraction.of(26, 27));
    }

    @Test
    void aCaptainHasOneShipAndOneFleet() {
        StrikeCharacter captain = holder("Captain");

        assertThat(captain.advancement().whyNot(BossKit.CAPTAIN.choosing("ship", "Fast", "Tough", "Leaky")))
                .isPresent();
        assertThat(captain.advancement().whyNot(BossKit.CAPTAIN.choosing("fleet", "Fast", "Tough", "Leaky")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"A Growing Concern, gang, Pay for the gang, gang skill", "Upgraded Ship, ship, Pay for the vessel, Huge"
    })
    void aBossPaysForAFollowersTrickAfterTheFreeOne(String advance, String role, String move, String skill) {
        StrikeCharacter boss = holder(advance);
        boss = boss.after(played(SkillAttempt.of(boss.follower(role), skill), "free-trick story"))
                .declare(move);
        boss = boss.after(played(SkillAttempt.of(boss.follower(role), skill), "trick-stunt story"));

        assertThat(List.of(boss.standing().actionPoints(), boss.follower(role).actionPoints()))
                .containsExactly(0, 0);
    }

    @Test
    void widenedExpertiseCanTurnToOtherKnownSkills() {
        StrikeCharacter ann = holder("Widened Expertise")
                .advancement()
                .swapAdvance(
                        SorcererKit.WIDENED_EXPERTISE, SorcererKit.WIDENED_EXPERTISE.choosing("sorcerous", "Cooking"));

        assertThat(options(ann.attempt("Cooking"), "")).contains("power");
        assertThat(options(ann.attempt("other sorcerous"), "")).doesNotContain("power");
    }

    @Test
    void newAnswersGiveNothingNew() {
        refusesAnswers(holder("Widened Expertise"), SorcererKit.WIDENED_EXPERTISE.choosing("Cooking", "Hex"), "Hex");
        refusesAnswers(holder("Adventurous"), ProtagonistKit.BASE.choosing("Bumbling"), "Bumbling");
        refusesAnswers(
                holder("Sugar Mama/Daddy").advancement().bestow(BossKit.SPECIALIZED_HELP.choosing("Cooking")),
                BossKit.BASE.choosing("Arson", "Fraud", "Loud"),
                "Arson");
    }

    private static void refusesAnswers(StrikeCharacter holder, KitAdvance again, String novelty) {
        KitAdvance held = holder.advances().stream()
                .filter(each -> each.id().equals(again.id()))
                .findFirst()
                .orElseThrow();
        Cast.refused(() -> holder.advancement().swapAdvance(held, again), "cannot name " + novelty);
    }

    @Test
    void whyMeOffersNoVictim() {
        SkillAttempt rend = holder("Mind Rend")
                .advancement()
                .bestow(ProtagonistKit.WHY_ME)
                .attempt("Mind Rend", TASK)
                .withOther(FOE)
                .withBystander(Standing.of("Bo"));

        assertThat(options(rend, "roll 3")).contains("myself", "bo").doesNotContain("foe");
        assertThat(played(rend, "roll 3 bo").standingOf("Bo").conditions())
                .extracting("name")
                .containsExactly("Headache");
    }

    @Test
    void unstoppableShowsAsAState() {
        StrikeCharacter brute = Cast.suffering(holder("Unstoppable"), EXHAUSTED);
        Standing raging = played(brute.move("Unstoppable"), "").standing();

        assertThat(raging.toString()).contains("ignoring all Conditions").doesNotContain("tokens");
        assertThat(brute.change(now -> raging).handout().toString())
                .contains("Ignoring all Conditions")
                .doesNotContain("Ignoring conditions");
        assertThat(raging.endScene().toString()).doesNotContain("ignoring");
    }

    @ParameterizedTest
    @CsvSource({"My Hero, My Hero", "High Road, High Road", "Always Draw, Duel refused", "Always Draw, Pardon"})
    void aMoveForOnePersonRefusesTwo(String advance, String move) {
        DeclaredMove aimed = holder(advance).move(move).withOther(FOE);

        Cast.refused(() -> aimed.withOther(Standing.of("Bob")).start(), "only one person");
    }

    @Test
    void aHelperCanGetMad() {
        StrikeCharacter mad =
                holder("Get Mad").change(now -> now.withSkills("Fire Control")).declare("Get Mad");
        SkillPlay play = played(SkillAttempt.of(FOE, "Run").helpedBy(mad.standing(), "Fire Control"), "4,1,5");

        assertThat(play.scores().get(0).total()).isEqualTo(5);
        assertThat(mad.after(play).standing().conditions()).containsExactly(StrikeConditions.ANGRY);
        assertThat(mad.after(play).standing().rollFor("Fire Control")).isEqualTo(SkillRoll.skilled());
        Cast.refused(() -> mad.declare("Get Mad"), "already Angry");
    }

    @Test
    void ignitePassionSpreadsDoubtAndShameToo() {
        StrikeCharacter master = holder("Ignite Passion");
        SkillTask incite = TASK.involving("inciting");

        assertThat(List.of(StrikeConditions.LOST_CONFIDENCE.about("Riding"), StrikeCondition.minor("Shamed")))
                .allMatch(held ->
                        Cast.suffering(master, held).standing().rollFor(incite).hasAdvantage());
        assertThat(master.standing().rollFor(incite).hasAdvantage()).isFalse();
    }

    @Test
    void anOutsiderNeedsBothSkillsOfCrystalPrison() {
        StrikeCharacter outsider = holder("Multi-Element Master")
                .advancement()
                .bestow(EarthMasterKit.CRYSTALLINE_MESMERISM)
                .change(now -> now.withSkills("Crystal Master"));

        assertThat(outsider.advancement()
                        .whyNot(EarthMasterKit.CRYSTAL_PRISON)
                        .orElseThrow()
                        .text())
                .contains("Spiritual Knowledge");
        assertThat(outsider.change(now -> now.withSkills("Spiritual Knowledge"))
                        .advancement()
                        .whyNot(EarthMasterKit.CRYSTAL_PRISON))
                .isEmpty();
    }

    @Test
    void aFireMasterMayKeepAnEmotion() {
        SkillAttempt flame = Cast.suffering(holder("Emotional Control"), StrikeConditions.ANGRY)
                .attempt("Fire Control");

        assertThat(played(flame, "roll 6 stay-as-you-are learn").standing().conditions())
                .containsExactly(StrikeConditions.ANGRY);
    }

    @Test
    void theGameMasterPicksTheConditionForShakingATail() {
        assertThat(Cast.partly(holder("Tailed").attempt("Tailed", TASK), "roll 3 not-a-scratch you-pick-where")
                        .game()
                        .choicesFor(Seat.GAME_MASTER))
                .hasSize(1);
    }

    @Test
    void aSenseOfDirectionLeavesAnOpponentLostWithoutAMap() {
        SkillTask lost = SkillTask.of("Riding").withDisadvantage("no map");
        StrikeCharacter guide = Cast.hero(WayfarerKit.PERFECT_SENSE_OF_DIRECTION);
        SkillAttempt rival = SkillAttempt.of(FOE.withSkills("Riding"), lost);

        // One die beats the worse of two in 125 of 216 cases, and another single die in 15 of 36.
        assertThat(Cast.chance(SkillContest.between(guide.attempt(lost), rival)))
                .isEqualTo(BigFraction.of(125, 216));
        assertThat(Cast.chance(SkillContest.between(Cast.hero().attempt(lost), rival)))
                .isEqualTo(BigFraction.of(15, 36));
    }

    @Test
    void aCardKeepsItsOutcomesInADungeon() {
        SkillAttempt recall = Cast.hero(WayfarerKit.BASE).attempt("Dangerous place", TASK);
        SkillPlay play = played(DelveDungeon.of("Hive", 1, 1).rolling(recall), "roll 3 a-secret-way a-way-out");

        assertThat(play.notes()).contains("A secret way", "A way out");
        assertThat(play.standing().liabilities()).containsExactly(Liability.flaw("the information"));
    }

    @Test
    void aCardWithNoCostOfItsOwnTakesTheDungeons() {
        SkillAttempt look = Cast.hero().attempt(TASK).following(SkillMove.ofRoll("Look", SkillEffects.note("Seen")));
        SkillAttempt delving = DelveDungeon.of("Hive", 1, 1).rolling(look);

        assertThat(options(delving, "roll 3")).contains("afraid").doesNotContain("injured");
        assertThat(played(delving, "roll 3 afraid").notes()).containsExactly("Seen");
    }

    @Test
    void aHardyRollersHelperStillPays() {
        SkillAttempt march = Cast.hero(WayfarerKit.HARDY)
                .attempt(SkillTask.of("Riding").involving("long journey"))
                .helpedBy(FOE, "Run");
        SkillPlay play = played(march, "roll 3,1 winded");

        assertThat(play.standing().conditions()).isEmpty();
        assertThat(play.standingOf(FOE.name()).conditions()).containsExactly(StrikeConditions.WINDED);
    }

    @Test
    void aMajorConditionComesOffACardsDie() {
        StrikeCharacter sleuth =
                Cast.suffering(Cast.holding(holder("Sleep On It"), "clue", 3), StrikeConditions.INJURED);

        assertThat(played(sleuth.move("Sleep On It"), "6").notes()).contains("Two clues connect");
        assertThat(played(sleuth.move("Sleep On It"), "1").notes()).contains("You are attacked");
    }

    @ParameterizedTest
    @CsvSource({"Brush It Off", "Unstoppable"})
    void aBruteCanIgnoreBeingShortForAScene(String advance) {
        StrikeCharacter brute = Cast.suffering(holder(advance), StrikeConditions.SHORT)
                .change(now -> now.withWealth(2).withActionPoints(1));
        Standing brazen = played(brute.move(advance), "").standing();

        assertThat(brazen.purse().effectiveWealth()).isEqualTo(2);
        assertThat(brazen.endScene().purse().effectiveWealth()).isOne();
    }

    @Test
    void coconutRadioRewardsASuccessByATrick() {
        StrikeCharacter tinker = Cast.hero(TinkerKit.COCONUT_RADIO).change(now -> now.withActionPoints(1));
        SkillAttempt saddle = tinker.attempt(SkillTask.of("Riding").involving("lacking materials"));

        assertThat(played(saddle, "trick-vault story").standing().actionPoints())
                .isEqualTo(2);
    }

    @Test
    void recyclingPaysForAnItemThatWasOnlyStudied() {
        StrikeCharacter tinker = Cast.holding(
                        Cast.hero(TinkerKit.BASE, TinkerKit.REVERSE_ENGINEER, TinkerKit.RECYCLING), "Supply", 2)
                .withItem(StrikeItem.of("orb"))
                .declare("Reverse Engineer");

        assertThat(Tinkering.scrap(tinker, "orb")
                        .declare("Recycling")
                        .standing()
                        .tokensOf("Supply"))
                .isEqualTo(3);
    }

    @Test
    void havingNoCashCanBePlayedUp() {
        StrikeCharacter miser = Cast.hero(MoneybagsKit.CASH_IS_CONFIDENCE).change(now -> now.withActionPoints(0));
        SkillPlay play = played(miser.attempt("Etiquette"), "play-up-no-cash");

        assertThat(play.ending()).contains("Twist");
        assertThat(play.standing().actionPoints()).isOne();
        assertThat(options(miser.change(now -> now.purse().plusCash(0)).attempt("Etiquette"), ""))
                .doesNotContain("play-up-no-cash");
    }

    @Test
    void aHealerCanLeaveAnyMinorCondition() {
        DeclaredMove heal = holder("Healer").move("Healer").withOther(FOE.gain(StrikeConditions.STRICKEN));

        assertThat(played(heal, "grieving").standingOf(FOE.name()).conditions())
                .containsExactly(StrikeConditions.GRIEVING);
        assertThat(played(heal, "lost-confidence run").standingOf(FOE.name()).conditions())
                .containsExactly(StrikeConditions.LOST_CONFIDENCE.about("Run"));
        Playthrough<SkillPlay> asked = Cast.partly(heal, "");
        assertThat(asked.choose("Queasy").game().standingOf(FOE.name()).conditions())
                .containsExactly(StrikeCondition.minor("Queasy"));
        Cast.refused(() -> asked.choose("Injured"), "not a Minor Condition");
        Cast.refused(() -> asked.choose("Windedd"), "Winded");
        Cast.refused(() -> asked.choose("lost-confidence").choose("Runn"), "Run");
    }

    @Test
    void aCureEndsOneOfTwoStackedMajors() {
        Standing hurt = FOE.withHouseRules(StrikeHouseRule.REPEATED_MAJORS_STACK)
                .gain(StrikeConditions.INJURED)
                .gain(StrikeConditions.INJURED);

        assertThat(played(holder("Panacea").move("Panacea").withOther(hurt), "")
                        .standingOf("Foe")
                        .majorConditions())
                .isOne();
    }

    @Test
    void anIgnoredConditionCanBeCuredOrRestedOff() {
        StrikeCharacter brute =
                Cast.suffering(holder("Brush It Off"), EXHAUSTED).declare("Brush It Off");
        Standing ignoring =
                new Standing.Builder().from(brute.standing()).name("Bo").build();

        assertThat(ignoring.endScene().conditions()).containsExactly(EXHAUSTED);
        assertThat(List.of(
                        ignoring.recoverBy(ConditionRemedy.LONG_REST),
                        ignoring.recoverFrom(EXHAUSTED),
                        ignoring.without(EXHAUSTED),
                        played(holder("Panacea").move("Panacea").withOther(ignoring), "")
                                .standingOf("Bo")))
                .allSatisfy(rid -> assertThat(rid.endScene().conditions()).isEmpty());
    }

    @Test
    void havingNoCashCanGiveAwayATie() {
        StrikeCharacter miser = Cast.hero(MoneybagsKit.CASH_IS_CONFIDENCE);
        SkillContest race = SkillContest.between(miser.attempt("Riding"), SkillAttempt.of(FOE, "Run"));
        SkillPlay play = played(race, "roll 4 4 play-up-no-cash");

        assertThat(play.ending()).contains("narrow loss");
        assertThat(play.standing().actionPoints()).isEqualTo(2);
        assertThat(miser.standing().purse().plusCash(0).troubles()).doesNotContain("No cash");
    }

    @Test
    void aFlameStartsAfreshInAKitThatAsksQuestionsOrIsHeld() {
        StrikeCharacter ann =
                Cast.holding(Cast.hero(FlameKit.BASE.choosing("drink"), FlameKit.ON_THE_WAGON), "Strength", 3);
        KitAdvance sorcerer = SorcererKit.BASE.choosing("Magic", "Riding", "Tactics");
        StrikeCharacter spy = KitTurns.startAfresh(ann.advancement().bestow(SpyKit.BASE), SpyKit.KIT, SpyKit.CHARMED);

        assertThat(KitTurns.startAfresh(ann, sorcerer, SorcererKit.SURGE).advances())
                .containsExactly(sorcerer, SorcererKit.SURGE);
        assertThat(spy.advances()).containsExactly(SpyKit.BASE, SpyKit.CHARMED);
        assertThat(spy.owed()).containsExactly(AdvancementPick.ADVANCE);
    }

    @Test
    void aReTrappedSpiritCannotBeBeatenInAContest() {
        SkillAttempt release = holder("Crystal Prison")
                .attempt("Crystal Prison", SkillTask.of("Crystal Master").involving("re-trapped"));

        assertThat(played(release, "").ending()).contains("Twist with a Cost");
        Cast.refused(
                () -> SkillContest.between(release, SkillAttempt.of(FOE, "Run")).start(), "re-trapped");
    }

    @Test
    void aHardyHelperSharesNoCostOfALongJourneyInADungeon() {
        Standing hardy = Cast.hero(WayfarerKit.HARDY).standing();
        SkillAttempt march = SkillAttempt.of(FOE, SkillTask.of("Run").involving("long journey"))
                .helpedBy(hardy, "Riding");
        SkillPlay play = played(DelveDungeon.of("Hive", 1, 1).rolling(march), "3,1 winded");

        assertThat(play.standing().conditions()).containsExactly(StrikeConditions.WINDED);
        assertThat(play.standingOf("Ann").conditions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Hallucination, roll 3 it-lasts it-can-be-outlandish", "Mind Control, roll 4 it-takes-all-you-have"})
    void keepingUpAPowerNeitherTiresADelverNorCanBeCured(String advance, String script) {
        StrikeCharacter psychic = holder(advance)
                .change(now -> now.withHouseRules(StrikeHouseRule.DANGEROUS_DELVES)
                        .gain(StrikeConditions.WINDED)
                        .gain(StrikeConditions.WINDED));
        Standing strained = played(psychic.attempt(advance, TASK), script).standing();
        SkillMove cure = SkillMove.ofTrigger("Cure", SkillEffects.cureMinor());

        assertThat(strained.has(EXHAUSTED)).isFalse();
        assertThat(played(DeclaredMove.of(strained, cure), "").standing().conditions())
                .map(StrikeCondition::remedy)
                .containsExactly(ConditionRemedy.LETTING_GO);
    }

    @Test
    void aHelperHoldsNoIllusion() {
        SkillAttempt helped =
                holder("Hallucination").attempt("Hallucination", TASK).helpedBy(FOE, "Run");

        assertThat(options(helped, "roll 3,1 it-lasts it-can-be-outlandish"))
                .contains("winded")
                .doesNotContain("holding-an-illusion");
    }
}
