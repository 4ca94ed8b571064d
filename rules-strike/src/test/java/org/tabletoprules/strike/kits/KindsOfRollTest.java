package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.Scripts;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.conflict.ConflictCommands;
import org.tabletoprules.strike.conflict.ConflictEffects;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.gm.NpcDisposition;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.RecoveryRoll;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.toolbox.DelveMoves;

/** Advances in each kind of roll, and in each part of one. Ann is Skilled in Riding and Magic, and not in Lore. */
class KindsOfRollTest {
    private static final SkillTask RIDE = SkillTask.of("Riding").physical();
    private static final SkillTask RUNES = SkillTask.of("Runes").onlyIfSkilled();
    private static final Standing BO = Standing.of("Bo").withSkills("Riding");
    private static final SkillAttempt BO_RIDES = SkillAttempt.of(BO, RIDE);

    @Test
    void anUnlockedSkillOpensNoOtherThatInvolvesIt() {
        StrikeCharacter ann = hero(
                ElementalAdvances.MULTI_ELEMENT_MASTER,
                AirMasterKit.FLIGHT,
                GeneralAdvances.SPECIAL_COMMUNICATION.choosing("Beast Speech"));

        for (String open : new String[] {"Earth Control", "Fly", "Beast Speech"}) {
            assertThat(played(ann.attempt(SkillTask.of(open).onlyIfSkilled()), "roll 5")
                            .isSuccess())
                    .isTrue();
            refused(() -> ann.attempt(RUNES.involving(open)).start(), "cannot try Runes");
        }
    }

    @Test
    void aRestrictedSkillTakesItsAdvanceInATeamConflictToo() {
        SkillTask fly = SkillTask.of("Fly").onlyIfSkilled();
        ConflictSide storm = ConflictSide.ofScores(1, 1);
        TeamConflict riding = TeamConflict.between(ConflictSide.ofMembers(hero().toMember(RIDE)), storm);

        refused(
                () -> TeamConflict.between(ConflictSide.ofMembers(hero().toMember(fly)), storm),
                "Ann cannot try Fly Unskilled");
        refused(() -> riding.apply(new ConflictCommands.UseSkill("Ann", fly)), "Ann cannot try Fly Unskilled");
        assertThat(TeamConflict.between(
                                ConflictSide.ofMembers(hero(AirMasterKit.FLIGHT).toMember(fly)), storm)
                        .choices())
                .isNotEmpty();
    }

    @Test
    void meditatingTwiceGivesOneHelpingDie() {
        StrikeCharacter ann = hero(ElementalAdvances.MEDITATION, AirMasterKit.ASCETICISM);
        for (int times = 0; times < 2; times++) {
            ann = ann.after(
                    played(ann.attempt("Meditation", SkillTask.of("Magic")).about("Riding"), "roll 4"));
        }
        SkillPlay ride = played(ann.attempt(RIDE), "roll 3,3,5,5");

        assertThat(ride.scores().get(0).total()).isEqualTo(4);
        assertThat(ride.standing().edgesAhead()).isEmpty();
    }

    @Test
    void eachUnderlingWhoDoubtsIsTurnedWithAdvantage() {
        StrikeCharacter spy = hero(SpyKit.BASE, SpyKit.TURN);
        SkillTask again = RIDE.involving("Turn", "evidence");
        for (int times = 0; times < 2; times++) {
            spy = spy.after(played(spy.attempt("Turn", RIDE), "roll 2"));
        }
        for (int times = 0; times < 2; times++) {
            assertThat(spy.standing().rollFor(again).hasAdvantage()).isTrue();
            spy = spy.after(played(spy.attempt("Turn", again), "roll 4,4 morals"));
        }

        assertThat(spy.standing().rollFor(again).hasAdvantage()).isFalse();
    }

    @Test
    void wordThatGetsOutTwiceHindersTwoRolls() {
        StrikeCharacter spy = hero(SpyKit.BASE);
        SkillTask raid = RIDE.involving("the enemy");
        for (int times = 0; times < 2; times++) {
            spy = spy.after(
                    played(spy.attempt("Ask around", RIDE), "roll 3 a-weakness their-headquarters word-gets-out"));
        }
        for (int times = 0; times < 2; times++) {
            assertThat(spy.standing().rollFor(raid).hasDisadvantage()).isTrue();
            spy = spy.after(played(spy.attempt(raid), "roll 4,4"));
        }

        assertThat(spy.standing().rollFor(raid).hasDisadvantage()).isFalse();
    }

    @Test
    void coldReadingTakesItsStepsInOrder() {
        StrikeCharacter ann = hero(FaceKit.COLD_READING);
        for (int face : new int[] {1, 6}) {
            ann = ann.after(played(ann.attempt("Cold Reading", RIDE).about("Sal"), "roll " + face));
        }
        StrikeCharacter caught =
                ann.after(played(ann.attempt("Cold Reading", RIDE).about("Sal"), "roll 1"));

        assertThat(ann.dispositionOf("Sal", NpcDisposition.HATEFUL)).isEqualTo(NpcDisposition.OPPOSED);
        assertThat(ann.dispositionOf("Sal", NpcDisposition.ADORING)).isEqualTo(NpcDisposition.ADORING);
        assertThat(caught.dispositionOf("Sal", NpcDisposition.ADORING)).isEqualTo(NpcDisposition.ALIGNED);
    }

    @Test
    void anItemChangesHandsAsItIs() {
        StrikeItem saddle = StrikeItem.of("saddle")
                .givingAdvantageOn("Riding")
                .withFlaw("heavy")
                .breakable();
        StrikeCharacter owner = suffering(
                        hero().withItem(saddle), Liability.flaw("saddle").withNote("torn"))
                .change(now -> now.withTokens(saddle.brokenToken(), 1));
        Standing heir = hero().withItemOf(owner, "saddle").standing();

        assertThat(heir.liabilities()).extracting(Liability::note).containsExactly("heavy", "torn");
        assertThat(heir.tokensOf(saddle.brokenToken())).isEqualTo(1);
    }

    @Test
    void aHelperWhoIsFavoredByTheRichOwesThemToo() {
        Standing ann = hero(FountainKit.POPULAR_CHARITY).standing();
        SkillAttempt plea =
                SkillAttempt.of(BO, RIDE.involving("asking the upper class")).helpedBy(ann, "Etiquette");

        assertThat(played(plea, "4,1,1").standingOf("Ann").liabilities())
                .containsExactly(Liability.favor("the one you asked"));
    }

    @Test
    void aFlameEarnsItsTokenAsHelperAndAsHinderer() {
        Standing ann =
                hero(FlameKit.BASE.choosing("Drink"), FlameKit.WITHDRAWAL).standing();

        assertThat(played(BO_RIDES.helpedBy(ann, RIDE.involving("away from the fix")), "4,1,1")
                        .standingOf("Ann")
                        .tokensOf("Broken"))
                .isEqualTo(1);
        assertThat(played(BO_RIDES.hinderedBy(ann, RIDE.withDisadvantage("weakness")), "4,1,1")
                        .standingOf("Ann")
                        .tokensOf("Broken"))
                .isEqualTo(1);
    }

    @Test
    void helpingUsesUpTheOneTryAtARestrictedSkill() {
        SkillAttempt helped =
                BO_RIDES.helpedBy(hero(ProtagonistKit.DESTINED_FOR_GREATNESS).standing(), RUNES);
        Standing failed = played(helped, "2,1,1").standingOf("Ann");
        Standing proven = played(helped, "4,1,1").standingOf("Ann");

        refused(() -> failed.rollFor(RUNES), "cannot try Runes");
        assertThat(played(SkillAttempt.of(proven, RUNES), "roll 2")
                        .standing()
                        .rollFor(RUNES)
                        .tier()
                        .isUntrained())
                .isTrue();
    }

    @Test
    void aBruteRerollsATwistThatTheGameMasterPicksOnTwoDice() {
        SkillAttempt ride = hero(BruteKit.BASE)
                .change(now -> now.withHouseRules(StrikeHouseRule.TWO_DICE))
                .attempt(RIDE);
        SkillPlay pushed = played(ride, "roll 3,3 twist push 4,4");

        assertThat(pushed.isSuccess()).isTrue();
        assertThat(pushed.standing().conditions()).containsExactly(StrikeConditions.WINDED);
        assertThat(played(ride, "roll 1,1 keep").isSuccess()).isFalse();
    }

    @Test
    void aBruteRerollsATwistThatAHindererMakes() {
        assertThat(options(hero(BruteKit.BASE).attempt(RIDE).hinderedBy(BO, RIDE), "roll 3 6"))
                .containsExactly("keep", "push");
    }

    @Test
    void aThirdWindedIsExhaustedEvenIfTheOthersAreBrushedOff() {
        StrikeCharacter winded = suffering(hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF), StrikeConditions.WINDED);
        StrikeCharacter ann = winded.declare("Brush It Off");
        ann = ann.after(played(ann.attempt(RIDE), "roll 2 push 4"));
        assertThat(ann.standing().rollFor(RIDE).hasDisadvantage()).isFalse();

        ann = ann.after(played(ann.attempt(RIDE), "roll 2 push 4"));
        assertThat(ann.standing().rollFor(RIDE).hasDisadvantage()).isTrue();
        assertThat(ann.standing().endScene().conditions()).containsExactly(StrikeConditions.EXHAUSTED);
    }

    @Test
    void theUnstoppableIgnoreTheCostOfAGoalForTheRestOfTheConflict() {
        Standing ann = hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF, BruteKit.UNSTOPPABLE)
                .declare("Unstoppable")
                .standing();
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(ConflictMember.of(ann)).plusGoal(SecondaryGoal.of("Gate", RIDE)),
                ConflictSide.ofScores(1, 1));

        assertThat(Scripts.play(Playthrough.of(conflict), "gate-for-defense roll 3 winded 1,6,1,6")
                        .game()
                        .choices()
                        .get(0)
                        .options())
                .extracting(ChoiceOption::id)
                .contains("progress");
    }

    @Test
    void aRiskThatTheChasersShirkOrCrashOnIsASuccess() {
        StrikeCharacter ann = suffering(
                hero(BruteKit.BASE, BruteKit.DAVID_AND_GOLIATH, BruteKit.RUB_SOME_SALT_ON_IT), StrikeConditions.WINDED);
        Chase chase = Chase.between(
                List.of(ChaseVehicle.of(ann.toRider(RIDE.withDisadvantage("too slow")))),
                List.of(ChaseVehicle.of("Cop", SkillRoll.skilled())),
                ChaseRules.standard());

        for (String script : List.of("5,5 hold-back", "5,5 dare 2", "3,5")) {
            boolean gotAway = script.startsWith("5");
            Standing after = Scripts.play(Playthrough.of(chase), "risk flee " + script)
                    .game()
                    .standingOf("Ann");

            assertThat(after.actionPoints()).as(script).isEqualTo(gotAway ? 3 : 1);
            assertThat(after.tokensOf("Toughness")).as(script).isEqualTo(gotAway ? 1 : 0);
        }
    }

    private static Standing afterPreparing(StrikeCharacter ann, SkillTask task) {
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(ann.toMember(task)),
                ConflictSide.ofScores(1, 1),
                ConflictRules.standard().withTimeToPrepare());
        return Scripts.play(Playthrough.of(conflict), "seize-the-advantage 4,4")
                .game()
                .standingOf("Ann");
    }

    @Test
    void aPreparationOwesAndEarnsWhatItsTaskBrings() {
        assertThat(afterPreparing(hero(FountainKit.POPULAR_CHARITY), RIDE.involving("asking the upper class"))
                        .liabilities())
                .containsExactly(Liability.favor("the one you asked"));
        assertThat(afterPreparing(hero(FlameKit.ON_THE_WAGON), RIDE.withDisadvantage("abstaining"))
                        .tokensOf("Strength"))
                .isEqualTo(1);
    }

    @Test
    void aPurchaseCanBeTowardsTheFixOrAwayFromIt() {
        Purchase wine =
                hero(FlameKit.BASE.choosing("Drink"), FlameKit.WITHDRAWAL).buy("wine", 1);

        assertThat(played(wine.involving("towards the fix"), "roll 1,5").ending())
                .contains("Success");
        assertThat(played(wine.involving("away from the fix"), "roll 5,5")
                        .standing()
                        .tokensOf("Broken"))
                .isEqualTo(1);
    }

    @Test
    void anyOtherDisadvantageFromAbstainingIsDeclared() {
        assertThat(hero(FlameKit.ON_THE_WAGON).declare("Go without").standing().tokensOf("Strength"))
                .isEqualTo(1);
    }

    @Test
    void aFavorThatIsRepaidInTownEarnsCharity() {
        Standing ann = suffering(hero(FountainKit.UNIVERSAL_CURRENCY), Liability.favor("Rumors"))
                .standing()
                .withTokens(DelveMoves.DOWNTIME, 1);

        assertThat(played(DeclaredMove.of(ann, DelveMoves.repayingFavor("Rumors")), "")
                        .standing()
                        .tokensOf("Charity"))
                .isEqualTo(1);
    }

    @Test
    void aFavorThatIsRepaidLateEarnsCharity() {
        StrikeCharacter ann = suffering(hero(FountainKit.UNIVERSAL_CURRENCY), Liability.favor("Sal"))
                .change(now -> now.defaultOnFavor("Sal"));
        Standing repaid =
                played(ann.move("Universal Currency").about("Sal"), "").standing();

        assertThat(repaid.tokensOf("Charity")).isEqualTo(1);
        assertThat(repaid.liabilities()).containsExactly(Liability.badReputation("Sal"));
    }

    @Test
    void anUnderdogWinsTotallyWhenATieIsGivenAway() {
        SkillContest race = SkillContest.between(
                SkillAttempt.of(BO.withComplication("Vain"), RIDE),
                hero(WhoKit.UNDERESTIMATED).attempt(RIDE.withDisadvantage("mud")));

        assertThat(played(race, "roll 3 3,3 play-up-vain").ending()).contains("total loss");
    }

    private static Standing afterOpposing(StrikeCharacter ann, SkillTask task, String script) {
        SkillAttempt bo = SkillAttempt.of(BO.withComplication("Vain"), RIDE.withDisadvantage("distance"));
        return played(SkillContest.between(ann.attempt(task), bo), "roll " + script)
                .standing();
    }

    @Test
    void aTwistInAnOpposedRollEarnsAnOafToken() {
        StrikeCharacter ann = hero(ProtagonistKit.BUMBLING);
        SkillTask lore = SkillTask.of("Lore");

        assertThat(afterOpposing(ann, lore, "3,3 3,3 hold hold twist nothing").tokensOf("Oaf"))
                .isEqualTo(1);
        assertThat(afterOpposing(ann, lore, "6,6 5,5 winner-pays twist").tokensOf("Oaf"))
                .isEqualTo(1);
        assertThat(afterOpposing(ann, lore, "3,3 3,3 hold hold nothing twist").tokensOf("Oaf"))
                .isZero();
    }

    @Test
    void aTieThatIsGivenAwayOpensARestrictedSkill() {
        StrikeCharacter ann = hero(ProtagonistKit.DESTINED_FOR_GREATNESS);
        Standing tied = afterOpposing(ann, RUNES, "3,3 3,3 hold hold nothing nothing");

        assertThat(afterOpposing(ann, RUNES, "3,3 3,3 hold play-up-vain").rollFor(RUNES))
                .isEqualTo(SkillRoll.unskilled());
        refused(() -> tied.rollFor(RUNES), "cannot try Runes");
    }

    @Test
    void aTieThatTeachesAndIsGivenAwayWasWonUnskilled() {
        Standing ann =
                afterOpposing(hero(ProtagonistKit.ADVENTUROUS), SkillTask.of("Lore"), "5,6 5,5 hold play-up-vain");

        assertThat(ann.actionPoints()).isEqualTo(3);
        assertThat(ann.tierIn("Lore").isUntrained()).isFalse();
    }

    @Test
    void aDisadvantageThatBothSidesHaveEarnsNothing() {
        StrikeCharacter ann = suffering(hero(GunslingerKit.LONG_SHOT), StrikeConditions.EXHAUSTED);

        assertThat(afterOpposing(ann, RIDE.withDisadvantage("distance"), "5,5 1")
                        .actionPoints())
                .isEqualTo(1);
    }

    @Test
    void aRollToRecoverEarnsAndSpendsAsAnySkillRoll() {
        Standing ann = suffering(hero(ProtagonistKit.BUMBLING), StrikeConditions.TERRIFIED)
                .standing()
                .withTokens("Oaf", 3);
        RecoveryRoll steel = RecoveryRoll.of(ann, StrikeConditions.TERRIFIED, "Paranoia");
        Standing lucky = steel.after(played(steel.attempt(), "bumbling")).standing();

        assertThat(steel.played().roll(Roller.typed(3)).standing().tokensOf("Oaf"))
                .isEqualTo(4);
        assertThat(lucky.tokensOf("Oaf")).isZero();
        assertThat(lucky.conditions()).isEmpty();
        assertThat(lucky.complications()).doesNotContain("Paranoia");
    }

    @Test
    void aRollToRecoverThatIsAbandonedLeavesTheCondition() {
        Standing ann = suffering(hero(SeerKit.BASE), StrikeConditions.SICK).standing();
        RecoveryRoll health = RecoveryRoll.of(ann, StrikeConditions.SICK, "Frail");
        Standing after =
                health.after(played(health.attempt(), "foresee roll 2 abandon")).standing();

        assertThat(after.conditions()).containsExactly(StrikeConditions.SICK);
        assertThat(after.complications()).doesNotContain("Frail");
    }

    @Test
    void aRollToRecoverThatIsAbandonedLeavesAWoundThatWasBrushedOff() {
        Standing ann = suffering(
                        hero(SeerKit.BASE, BruteKit.BASE, BruteKit.BRUSH_IT_OFF), StrikeConditions.INJURED.about("Leg"))
                .declare("Brush It Off")
                .standing()
                .gain(StrikeConditions.INJURED.about("Arm"));
        RecoveryRoll health = RecoveryRoll.of(ann, StrikeConditions.INJURED, "Frail");
        Standing after =
                health.after(played(health.attempt(), "foresee roll 2 abandon")).standing();

        assertThat(after.endScene().conditions())
                .containsExactlyInAnyOrder(
                        StrikeConditions.INJURED.about("Leg"), StrikeConditions.INJURED.about("Arm"));
    }

    @Test
    void aGoalIsNoLongerOfferedOnceItsRestrictedSkillIsClosed() {
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(hero(ProtagonistKit.DESTINED_FOR_GREATNESS)
                                .change(now -> now.withActionPoints(0))
                                .toMember(RIDE))
                        .plusGoal(SecondaryGoal.of("Gate", RUNES)),
                ConflictSide.ofScores(1, 1));

        assertThat(Scripts.play(Playthrough.of(conflict), "gate-for-defense roll 3 1,6,1,6")
                        .game()
                        .choices()
                        .get(0)
                        .options())
                .extracting(ChoiceOption::id)
                .contains("progress")
                .doesNotContain("gate-for-advance", "gate-for-defense");
    }

    @Test
    void aLostRoundDoesNotEndTheOneTryOfAChase() {
        Chase chase = Chase.between(
                List.of(ChaseVehicle.of(
                        hero(ProtagonistKit.DESTINED_FOR_GREATNESS).toRider(RUNES))),
                List.of(ChaseVehicle.of("Cop", SkillRoll.skilled())),
                ChaseRules.standard());

        assertThat(Scripts.play(Playthrough.of(chase), "flee flee 2,2 4,4 flee flee")
                        .game()
                        .pendingRoll())
                .isPresent();
    }

    private static StrikeCharacter outOfPower(KitAdvance advance) {
        return holding(hero(SorcererKit.BASE.choosing("Magic", "Riding", "Tactics"), advance), "Power", 0);
    }

    /** After so many tied rounds, in each of which she takes the Advantage. */
    private static Chase fleeingWith(KitAdvance advance, String option, int rounds) {
        Chase chase = Chase.between(
                List.of(ChaseVehicle.of(outOfPower(advance).toRider(SkillTask.of("Magic")))),
                List.of(ChaseVehicle.of("Cop", SkillRoll.skilled())),
                ChaseRules.standard());
        return Scripts.play(Playthrough.of(chase), ("flee flee " + option + " 1,4 4,4 ").repeat(rounds) + "flee flee")
                .game();
    }

    @Test
    void aSorcererWhoIsOutOfPowerFindsMoreInTheMiddleOfAChase() {
        Chase exerted = fleeingWith(SorcererKit.EXERTION, "exertion", 2);
        Chase backed = fleeingWith(SorcererKit.SORCEROUS_BACKING, "sorcerous-backing", 1);

        assertThat(exerted.standings().get(0).conditions().count(StrikeConditions.WINDED))
                .isEqualTo(2);
        assertThat(exerted.choices()).isEmpty();
        assertThat(backed.standings().get(0).liabilities()).containsExactly(Liability.favor("your backer"));
        assertThat(backed.choices()).isEmpty();
    }

    @Test
    void aPatronLendsInTheMiddleOfAChase() {
        Chase chase = fleeingWith(SorcererKit.SORCEROUS_PATRON, "sorcerous-patron", 3);

        assertThat(chase.standings().get(0).tokensOf("Power debt")).isEqualTo(3);
    }

    @Test
    void powerFuelsOnlyTheTrickOfASorcerousSkill() {
        StrikeCharacter ann = hero(SorcererKit.BASE.choosing("Magic", "Riding", "Tactics"))
                .change(now -> now.withSkills("Cooking").withTrick(SkillTrick.of("Feast", "Cooking")));

        assertThat(ann.attempt(SkillTask.of("Magic").involving("Feast"))
                        .start()
                        .choices()
                        .get(0)
                        .options())
                .extracting(ChoiceOption::id)
                .contains("power", "trick-feast")
                .doesNotContain("powered-trick");
    }

    @Test
    void exertionFuelsATrickForASecondaryGoal() {
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(outOfPower(SorcererKit.EXERTION).toMember(RIDE))
                        .plusGoal(SecondaryGoal.of("Gate", RIDE)),
                ConflictSide.ofScores(1, 1));
        Standing ann = Scripts.play(Playthrough.of(conflict), "gate-for-defense exertion-trick story")
                .game()
                .standings()
                .get(0);

        assertThat(ann.conditions()).containsExactly(StrikeConditions.WINDED);
        assertThat(ann.actionPoints()).isEqualTo(1);
    }

    @Test
    void aGoalThatIsForeseenAndAbandonedIsNoTwist() {
        SecondaryGoal gate = SecondaryGoal.of("Gate", RIDE).withOnTwist(ConflictEffects.victory());
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(hero(SeerKit.BASE).toMember(RIDE)).plusGoal(gate), ConflictSide.ofScores(1, 1));

        assertThat(Scripts.play(Playthrough.of(conflict), "gate-for-defense foresee roll 2 go-through")
                        .game()
                        .isOver())
                .isTrue();
        assertThat(Scripts.play(Playthrough.of(conflict), "gate-for-defense foresee roll 2 abandon")
                        .game()
                        .isOver())
                .isFalse();
    }

    @Test
    void aPreparationUsesUpALinkedRollsAdvantage() {
        Standing ready = played(BO_RIDES.linkedTo(BO, "Riding"), "4").standing();
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(ConflictMember.of(ready, RIDE)),
                ConflictSide.ofScores(1, 1),
                ConflictRules.standard().withTimeToPrepare());

        assertThat(Scripts.play(Playthrough.of(conflict), "seize-the-advantage 4,4")
                        .game()
                        .standingOf("Bo")
                        .advantagesAhead())
                .isEmpty();
    }

    private static Playthrough<TeamConflict> preparing(Standing member, SkillTask task, String dice) {
        TeamConflict conflict = TeamConflict.between(
                ConflictSide.ofMembers(ConflictMember.of(member, task)),
                ConflictSide.ofScores(1, 1),
                ConflictRules.standard().withTimeToPrepare());
        return Scripts.play(Playthrough.of(conflict), "seize-the-advantage " + dice);
    }

    @Test
    void aPreparationRollsTheHelpingDieThatItUsesUp() {
        Standing ready = played(
                        hero(ElementalAdvances.MEDITATION, AirMasterKit.ASCETICISM)
                                .change(now -> now.withSkills("Meditation"))
                                .attempt("Meditation", SkillTask.of("Meditation"))
                                .about("Riding"),
                        "roll 4")
                .standing();

        assertThat(preparing(ready, RIDE, "1,2,6").events())
                .filteredOn(ConflictEvents.Prepared.class::isInstance)
                .extracting(event -> ((ConflictEvents.Prepared) event).die())
                .containsExactly(3);
    }

    @Test
    void aColdReadingThatServedAPreparationIsStillFoundOut() {
        SkillTask talk = SkillTask.of("Etiquette").involving("Sal");
        StrikeCharacter ann = hero(FaceKit.COLD_READING);
        Standing ready = played(
                        ann.attempt("Cold Reading", SkillTask.of("Etiquette")).about("Sal"), "roll 2 use-it-once")
                .standing();
        ann = ann.withStanding(preparing(ready, talk, "4,4").game().standingOf("Ann"));

        assertThat(ann.after(played(ann.attempt(talk), "roll 4")).dispositionOf("Sal", NpcDisposition.NEUTRAL))
                .isEqualTo(NpcDisposition.OPPOSED);
    }

    @Test
    void aSkillRollInAFightUsesUpItsAdvantageAndEarnsItsRewards() {
        StrikeCharacter ann = hero(ProtagonistKit.BUMBLING);
        ann = ann.after(played(ann.attempt(RIDE).linkedTo(ann.standing(), "Lore"), "roll 4"));
        GameCommand lore = CombatCommands.rollSkill("Ann", "Lore", false);
        Playthrough<Fight> fight = Playthrough.of(CombatEncounter.on("A . r")
                .withHero('A', ann.toCombatant())
                .withMonster('r', Combatant.of("Rat", CombatRank.STOOGE, 1))
                .withInitiative("Ar")
                .start());
        fight = fight.apply(lore)
                .choose("roll")
                .roll(1, 2)
                .apply(lore)
                .choose("roll")
                .roll(2);
        fight = fight.apply(CombatCommands.hurt("Rat", 5)).playedBy(Policy.firstOption());
        Standing home = ann.after(fight.game()).standing();

        assertThat(home.tokensOf("Oaf")).isEqualTo(2);
        assertThat(home.advantagesAhead()).isEmpty();
    }

    @Test
    void anIdentityThiefLearnsNothingByLosing() {
        SkillContest talk =
                SkillContest.between(hero(ImpostorKit.IDENTITY_THIEF).attempt("Identity Thief", RIDE), BO_RIDES);

        assertThat(played(talk, "roll 1 6").standingOf("Ann").tokensOf("Identity"))
                .isZero();
        assertThat(played(talk, "roll 6 1").standingOf("Ann").tokensOf("Identity"))
                .isEqualTo(1);
    }

    @Test
    void aWoundThatIsBrushedOffCanBeRolledAway() {
        Standing ann = suffering(hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF), StrikeConditions.INJURED)
                .declare("Brush It Off")
                .standing();
        RecoveryRoll health = RecoveryRoll.of(ann, StrikeConditions.INJURED, "Frail");

        assertThat(health.after(played(health.attempt(), "roll 5"))
                        .standing()
                        .endScene()
                        .conditions())
                .isEmpty();
    }

    @Test
    void theWindedThatPaidForAnAbandonedRollToRecoverStays() {
        Standing ann = suffering(hero(SeerKit.BASE, BruteKit.BASE), StrikeConditions.INJURED)
                .standing();
        RecoveryRoll health = RecoveryRoll.of(ann, StrikeConditions.INJURED, "Frail")
                .withTask(SkillTask.of("Health").physical());

        assertThat(health.after(played(health.attempt(), "foresee roll 2 push 2 abandon"))
                        .standing()
                        .conditions())
                .containsExactlyInAnyOrder(StrikeConditions.INJURED, StrikeConditions.WINDED);
    }
}
