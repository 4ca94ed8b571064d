package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.Scripts;
import org.tabletoprules.strike.character.AdvancementScheme;
import org.tabletoprules.strike.character.Cast;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseCommands;
import org.tabletoprules.strike.chase.ChaseEnding;
import org.tabletoprules.strike.chase.ChaseRange;
import org.tabletoprules.strike.chase.ChaseRider;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;
import org.tabletoprules.strike.conflict.ConflictCommands;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.gm.PacingOutcome;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.Vitality;

/** Advances that involve a second person, wherever a Skill Roll is made. Ann and Bo are Skilled in Riding, with Wealth 1. */
class AlliesTest {
    private static final SkillTask RIDE = SkillTask.of("Riding").physical();
    private static final Standing BO = person("Bo");
    private static final Standing UNLUCKY = hero(ProtagonistKit.WHY_ME).standing();
    private static final Standing SEER = hero(SeerKit.BASE).standing();

    private static Standing person(String name) {
        return Standing.of(name).withSkills("Riding").withWealth(1);
    }

    private static Playthrough<TeamConflict> tryingAGoal(Standing roller, Standing teammate) {
        return Playthrough.of(TeamConflict.between(
                        ConflictSide.ofMembers(ConflictMember.of(teammate, RIDE), ConflictMember.of(roller, RIDE))
                                .plusGoal(SecondaryGoal.of("Gate", RIDE)),
                        ConflictSide.ofScores(3, 3)))
                .chooseFor(roller.name(), "gate-for-advance")
                .chooseFor(teammate.name(), "progress");
    }

    @Test
    void theGangCannotBearTheFavorThatIsOwedToIt() {
        StrikeCharacter boss = hero(ProtagonistKit.WHY_ME, BossKit.BASE.choosing("Smuggling", "Knives", "Greedy"));

        assertThat(options(boss.attempt("Orders", RIDE).withBystander(BO), "roll 3"))
                .containsExactly("myself", "bo");
    }

    @Test
    void anIdentityThiefMayLetItGoWhenAnAllyBearsTheCost() {
        StrikeCharacter thief = hero(ProtagonistKit.WHY_ME, ImpostorKit.IDENTITY_THIEF);
        var play = played(thief.attempt("Identity Thief", RIDE).withBystander(BO), "roll 3 bo let-it-go");

        assertThat(play.standingOf("Bo").liabilities()).containsExactly(Liability.flaw("the information"));
        assertThat(thief.after(play).standing().tokens()).isEmpty();
    }

    @Test
    void aHelperWhoFailsTheDeadIsHaunted() {
        StrikeCharacter medium = hero(PsychicKit.SPEAK_WITH_GHOSTS);
        Standing bo = played(medium.attempt("Speak With Ghosts", RIDE).helpedBy(BO, RIDE), "roll 3,1 one-question")
                .standingOf("Bo");
        Standing failed =
                DeclaredMove.of(bo, medium.move("Fail the dead").move()).start().standingOf("Bo");

        assertThat(bo.liabilities()).containsExactly(Liability.favor("the dead"));
        assertThat(failed.liabilities()).isEmpty();
        assertThat(failed.conditions()).extracting(held -> held.name()).containsExactly("Haunted");
    }

    @Test
    void aTeammateBearsTheCostOfASecondaryGoal() {
        Playthrough<TeamConflict> asked = Scripts.play(tryingAGoal(UNLUCKY, BO), "roll 3 bo");
        Choice cost = asked.game().choices().get(0);
        List<Standing> after = asked.choose("winded").game().standings();

        assertThat(cost.seat()).isEqualTo(Seat.GAME_MASTER);
        assertThat(cost.subject()).contains("Bo");
        assertThat(after.get(0).conditions()).containsExactly(WINDED);
        assertThat(after.get(1).conditions()).isEmpty();
        assertThat(options(SkillAttempt.of(after.get(1), RIDE).withBystander(BO), "roll 3"))
                .doesNotContain("bo");
    }

    @Test
    void aSeerForeseesATeammatesSecondaryGoal() {
        Playthrough<TeamConflict> seen = Scripts.play(tryingAGoal(BO, SEER).chooseFor("Ann", "foresee"), "1");
        List<Standing> after = seen.chooseFor("Ann", "abandon").game().standings();

        assertThat(after.get(1).conditions()).isEmpty();
        assertThat(SkillAttempt.of(BO, RIDE).withBystander(after.get(0)).start().choices())
                .isEmpty();
    }

    @Test
    void theSeerKeepsOrAbandonsAFriendsRoll() {
        Playthrough<SkillPlay> seen = Cast.partly(SkillAttempt.of(BO, RIDE).withBystander(SEER), "foresee 1");

        assertThat(seen.game().choices()).extracting(Choice::seat).containsExactly(Seat.of("Ann"));
    }

    @Test
    void twoSpecialHelpersEachGiveADie() {
        Standing bo = BO;
        for (String name : List.of("Ann", "Cy")) {
            StrikeCharacter speaker = Cast.draft(name)
                    .withScheme(AdvancementScheme.LEVEL_BASED)
                    .finish()
                    .advancement()
                    .bestow(GeneralAdvances.SPECIAL_COMMUNICATION.choosing("Birdsong"))
                    .advancement()
                    .bestow(GeneralAdvances.SPECIAL_HELPERS);
            bo = played(speaker.attempt("Birdsong").linkedTo(bo, "Riding"), "roll 5")
                    .standingOf("Bo");
        }
        SkillPlay ride = played(SkillAttempt.of(bo, RIDE), "3,1,6,6,6,6");

        assertThat(ride.scores().get(0).total()).isEqualTo(5);
        assertThat(ride.standing().skills()).containsOnlyKeys("Riding");
    }

    @Test
    void anAsceticLearnsMeditationFromTheirHelpingDie() {
        StrikeCharacter ann = hero(ElementalAdvances.MEDITATION, AirMasterKit.ASCETICISM);
        StrikeCharacter ready = ann.after(
                played(ann.attempt("Meditation", SkillTask.of("Meditation")).about("Riding"), "roll 5"));
        Chase chase = chasing(
                        ChaseVehicle.of(ready.toRider(RIDE), ChaseRider.of(BO, RIDE)),
                        ChaseVehicle.of("Cop", SkillRoll.skilled()),
                        ChaseRules.standard(),
                        "flee set-up 3,3,5,6,1 3")
                .game();

        assertThat(played(ready.attempt(RIDE), "roll 3,3,5,6").standing().skills())
                .containsKey("Meditation");
        assertThat(played(ready.attempt(RIDE), "roll 3,3,5,5").standing().skills())
                .doesNotContainKey("Meditation");
        assertThat(chase.standingOf("Ann").skills()).containsKey("Meditation");
    }

    @Test
    void aMoveIsDeclaredInTheMiddleOfAConflict() {
        StrikeCharacter ann = hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF)
                .change(now -> now.gain(StrikeConditions.INJURED).gain(SHORT));
        ConflictSide brute = ConflictSide.ofMembers(ann.toMember(RIDE));
        ConflictCommands.Declare brush =
                new ConflictCommands.Declare("Ann", ann.move("Brush It Off").move());
        for (TeamConflict conflict : List.of(
                TeamConflict.between(brute, ConflictSide.ofScores(3, 3)),
                TeamConflict.between(ConflictSide.ofMembers(ConflictMember.of(BO, RIDE)), brute.renamed("Rivals")))) {
            Playthrough<TeamConflict> asked = Playthrough.of(conflict).apply(brush);
            Choice which = asked.game().choices().get(0);
            Playthrough<TeamConflict> eased = asked.choose("injured");

            assertThat(which.seat()).isEqualTo(Seat.of("Ann"));
            assertThat(asked.save().resume().playthrough().game()).isEqualTo(asked.game());
            assertThat(asked.game()
                            .defaultPolicy()
                            .choose(asked.game(), which)
                            .odds()
                            .toMap())
                    .isNotEmpty();
            assertThat(eased.game().standingOf("Ann").majorConditions()).isZero();
            assertThat(eased.game().choices()).isEqualTo(conflict.choices());
            Cast.refused(() -> asked.apply(brush), "finished first");
            Cast.refused(() -> eased.apply(brush), "Action Point");
        }
    }

    @Test
    void aSorcererChannelsPowerInAConflict() {
        StrikeCharacter ann = hero(
                SorcererKit.BASE.choosing("Magic", "Tactics", "Cooking"),
                SorcererKit.KIT_EXPANSION,
                FlameKit.BASE.choosing("drink"));
        TeamConflict after = Playthrough.of(
                        TeamConflict.between(ConflictSide.ofMembers(ann.toMember(RIDE)), ConflictSide.ofScores(3, 3)))
                .apply(new ConflictCommands.Declare(
                        "Ann", ann.move("Channel Power").about("Broken").move()))
                .game();

        assertThat(after.standingOf("Ann").tokensOf("Broken")).isOne();
    }

    private static Playthrough<Chase> chasing(
            ChaseVehicle runners, ChaseVehicle chasers, ChaseRules rules, String script) {
        return Scripts.play(Playthrough.of(Chase.between(List.of(runners), List.of(chasers), rules)), script);
    }

    @Test
    void aSeerForeseesARoundOfAChase() {
        ChaseVehicle cop = ChaseVehicle.of("Cop", SkillRoll.skilled());
        for (ChaseRider driver : List.of(ChaseRider.of(BO, RIDE), ChaseRider.of("Cabby", SkillRoll.skilled()))) {
            ChaseVehicle car = ChaseVehicle.of(driver, ChaseRider.of(SEER, RIDE));
            Playthrough<Chase> crash = chasing(car, cop, ChaseRules.standard(), "risk flee foresee 2,1");
            Playthrough<Chase> again = Scripts.play(crash, "abandon flee set-up 5,1 2");

            assertThat(crash.game().choices().get(0).reason()).contains(ChaseEnding.RUNNERS_CRASHED.toString());
            assertThat(crash.choose("go-through").game().outcome()).contains(ChaseEnding.RUNNERS_CRASHED);
            assertThat(crash.save().resume().playthrough().game()).isEqualTo(crash.game());
            assertThat(again.game().range()).isEqualTo(ChaseRange.FAR);
        }
    }

    @Test
    void anAbandonedRoundLeavesTheChasersAGivenAdvantageButNotAPredictedOne() {
        Playthrough<Chase> start = chasing(
                ChaseVehicle.of(ChaseRider.of(BO, RIDE), ChaseRider.of(SEER, RIDE)),
                ChaseVehicle.of("Cop", SkillRoll.skilled()),
                ChaseRules.standard(),
                "");
        Playthrough<Chase> given = start.apply(new ChaseCommands.GiveAdvantage(Chase.CHASERS));
        String round = "flee flee foresee 4,1 5,2 abandon";

        // The Runners' 5 beats a plain 2, and loses to the better of 2 and 6.
        assertThat(Scripts.play(given, round + " flee set-up 5,1 2,6").game().range())
                .isEqualTo(ChaseRange.CLOSE);
        assertThat(Scripts.play(start, round + " flee set-up 5,1 2").game().range())
                .isEqualTo(ChaseRange.FAR);
    }

    @Test
    void aHelperGetsMadInTheMiddleOfAChase() {
        StrikeCharacter ann =
                hero(FireMasterKit.BASE, FireMasterKit.GET_MAD).change(now -> now.withSkills("Fire Control"));
        Playthrough<Chase> mad = chasing(
                        ChaseVehicle.of(ChaseRider.of(BO, RIDE), ann.toRider(SkillTask.of("Fire Control"))),
                        ChaseVehicle.of("Cop", SkillRoll.skilled()),
                        ChaseRules.standard(),
                        "flee set-up 3,1 3")
                .apply(new ChaseCommands.Declare(
                        Chase.RUNNERS, "Ann", ann.move("Get Mad").move()));
        // The better of her 1 and 6 lifts Bo's 3 past the Cop's.
        Chase after = Scripts.play(mad, "flee set-up 3,1,6 3").game();

        assertThat(after.range()).isEqualTo(ChaseRange.FAR);
        assertThat(after.standingOf("Ann").conditions()).containsExactly(StrikeConditions.ANGRY);
        assertThat(after.standingOf("Ann").advantagesAhead()).isEmpty();
    }

    @Test
    void aPassengersMoveAsksTheirSideBeforeTheChaseGoesOn() {
        StrikeCharacter ann = hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF)
                .change(now -> now.gain(WINDED).gain(SHORT));
        Playthrough<Chase> asked = chasing(
                        ChaseVehicle.of(ChaseRider.of(BO, RIDE), ann.toRider(RIDE)),
                        ChaseVehicle.of("Cop", SkillRoll.skilled()),
                        ChaseRules.standard(),
                        "")
                .apply(new ChaseCommands.Declare(
                        Chase.RUNNERS, "Ann", ann.move("Brush It Off").move()));

        assertThat(asked.game().choices()).extracting(Choice::seat).containsExactly(Chase.RUNNERS);
        assertThat(asked.save().resume().playthrough().game()).isEqualTo(asked.game());
        assertThat(asked.choose("winded").game().standingOf("Ann").conditions()).containsExactly(SHORT);
        assertThat(asked.choose("winded").game().isCheckpoint()).isTrue();
    }

    @Test
    void aSorcererChannelsPowerInAChase() {
        StrikeCharacter ann = hero(
                SorcererKit.BASE.choosing("Magic", "Tactics", "Cooking"),
                SorcererKit.KIT_EXPANSION,
                FlameKit.BASE.choosing("drink"),
                FlameKit.SUPERPOWER.choosing("Riding"));
        ChaseCommands.Declare channel = new ChaseCommands.Declare(
                Chase.RUNNERS, "Ann", ann.move("Channel Power").about("Broken").move());
        Playthrough<Chase> spent = chasing(
                        ChaseVehicle.of(ann.toRider(RIDE)),
                        ChaseVehicle.of("Cop", SkillRoll.skilled()),
                        ChaseRules.standard(),
                        "")
                .apply(channel)
                .apply(channel);

        assertThat(spent.game().standingOf("Ann").tokensOf("Broken")).isEqualTo(2);
        Cast.refused(() -> spent.apply(channel), "Power");
    }

    @Test
    void aSeerWhoShootsForeseesForTheChasers() {
        ChaseVehicle posse = ChaseVehicle.of(
                ChaseRider.of(BO, RIDE), ChaseRider.of(SEER, RIDE).withShooting(SkillRoll.skilled()));
        Playthrough<Chase> seen = chasing(
                ChaseVehicle.of("Thief", SkillRoll.skilled()),
                posse,
                ChaseRules.standard(),
                "flee set-up foresee 5,1 2");

        assertThat(seen.chooseFor("Chasers", "abandon").game().range()).isEqualTo(ChaseRange.MEDIUM);
        assertThat(seen.chooseFor("Chasers", "go-through").game().range()).isEqualTo(ChaseRange.FAR);
    }

    @Test
    void aWrongPredictionIsASourceOfDisadvantage() {
        Standing ann = hero(SeerKit.SAW_THAT_ONE_COMING).standing();

        assertThat(List.of(ann, ann.gain(WINDED)))
                .map(driver -> chasing(
                                ChaseVehicle.of("Thief", SkillRoll.skilled()),
                                ChaseVehicle.of(ChaseRider.of(driver, RIDE)),
                                ChaseRules.standard(),
                                "flee hide")
                        .game()
                        .choices()
                        .size())
                .containsExactly(1, 0);
    }

    @Test
    void aDeadSeerForeseesNothing() {
        SkillAttempt ride = SkillAttempt.of(BO, RIDE);

        assertThat(options(ride.withBystander(SEER), "")).contains("foresee");
        assertThat(ride.withBystander(SEER.withVitality(Vitality.DEAD)).start().choices())
                .isEmpty();
    }

    @Test
    void aCostThatIsPassedOnDoesNotSpoilALinkedRoll() {
        SkillAttempt setUp = SkillAttempt.of(UNLUCKY, RIDE).linkedTo(BO, "Riding");

        assertThat(options(setUp, "roll 3 myself")).contains("disadvantage");
        assertThat(options(setUp, "roll 3 bo")).contains("winded").doesNotContain("disadvantage");
    }

    @Test
    void anAllyPaysInPlaceOfALinkedPurchasesDisadvantage() {
        Purchase saddle =
                Purchase.of(UNLUCKY, "saddle", 1).linkedTo(UNLUCKY, "Riding").withOther(BO);
        SkillPlay passed = played(saddle, "roll 4 disadvantage bo short");

        assertThat(options(saddle, "roll 4 disadvantage bo")).containsExactly("short", "favor", "flaw");
        assertThat(passed.standingOf("Bo").conditions()).containsExactly(SHORT);
        assertThat(passed.standing().disadvantagesAhead()).isEmpty();
        assertThat(played(saddle, "roll 4 disadvantage myself").standing().disadvantagesAhead())
                .containsExactly("riding");
    }

    @Test
    void aPartnerInAPoolBearsTheBuyersShare() {
        Purchase ship = Purchase.of(UNLUCKY, "ship", 2).pooledWith(BO, person("Cy"), person("Di"), person("Ed"));
        SkillPlay bought = played(ship, "roll 4 short bo");

        assertThat(bought.standing().conditions()).isEmpty();
        assertThat(bought.standingOf("Bo").conditions()).containsExactly(SHORT, SHORT);
        assertThat(bought.standingOf("Cy").conditions()).containsExactly(SHORT);
    }

    @Test
    void anAllyBearsTheUsualCostOfACard() {
        SkillMove leap = SkillMove.ofRoll("Leap", SkillEffects.usualCost().on(RollFacts.COST));
        SkillPlay play = played(SkillAttempt.of(UNLUCKY, RIDE).following(leap).withBystander(BO), "roll 3 bo winded");

        assertThat(play.standing().conditions()).isEmpty();
        assertThat(play.standingOf("Bo").conditions()).containsExactly(WINDED);
    }

    @Test
    void envyHindersHelpWithAPurchase() {
        StrikeCharacter ann = hero(FountainKit.ONE_UNIQUE_ITEM);
        Standing envied = ann.after(played(ann.attempt("One Unique Item", RIDE).about("Bo"), "roll 3"))
                .standing();

        assertThat(played(Purchase.of(BO, "saddle", 1).helpedBy(envied), "roll 5,6,2")
                        .scores()
                        .get(0)
                        .total())
                .isEqualTo(5);
        assertThat(played(Purchase.of(person("Cy"), "saddle", 1).helpedBy(envied), "roll 5,6 story")
                        .scores()
                        .get(0)
                        .total())
                .isEqualTo(6);
    }

    @Test
    void envyHindersHelpInAChase() {
        StrikeCharacter ann = hero(FountainKit.ONE_UNIQUE_ITEM);
        Standing envied = ann.after(played(ann.attempt("One Unique Item", RIDE).about("Bo"), "roll 3"))
                .standing();

        // Her 2 leaves a tie, where her 6 would win.
        assertThat(fleeing(ChaseRider.of(BO, RIDE), envied, "4,6,2 4,4").range())
                .isEqualTo(fleeing(ChaseRider.of(BO, RIDE), hero().standing(), "4,2 4,4")
                        .range());
    }

    private static Chase fleeing(ChaseRider driver, Standing passenger, String dice) {
        Chase chase = Chase.between(
                List.of(ChaseVehicle.of(driver, ChaseRider.of(passenger, RIDE))),
                List.of(ChaseVehicle.of("Cop", SkillRoll.skilled())),
                ChaseRules.standard());
        return Scripts.play(Playthrough.of(chase), "flee flee " + dice).game();
    }

    @Test
    void onlyAnUnskilledDriverIsAScholarsPupil() {
        Standing ann = hero(ScholarKit.TEACHING_IS_LEARNING).standing();

        assertThat(fleeing(ChaseRider.of("Cabby", SkillRoll.skilled()), ann, "6,2 5,5")
                        .standings()
                        .get(1)
                        .tokensOf("Insight"))
                .isZero();
        assertThat(fleeing(ChaseRider.of("Cabby", SkillRoll.unskilled()), ann, "6,6,2 5,5")
                        .standings()
                        .get(1)
                        .tokensOf("Insight"))
                .isOne();
    }

    @Test
    void aPacingRollSparesOnlyTheOneWhoEnduresItsCause() {
        Standing hardy = hero(WayfarerKit.HARDY).standing();
        Standing brute = hero(BruteKit.ENDURE_ELEMENTS).standing();

        assertThat(List.of(hardy, brute, BO))
                .map(each -> PacingOutcome.HARDSHIP
                        .applyTo(each, WINDED, "long journey")
                        .has(WINDED))
                .containsExactly(false, true, true);
        assertThat(List.of(hardy, brute, BO))
                .map(each ->
                        PacingOutcome.HARDSHIP.applyTo(each, WINDED, "weather").has(WINDED))
                .containsExactly(true, false, true);
    }
}
