package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.Scripts.play;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.refused;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.kits.FireMasterKit;
import org.tabletoprules.strike.kits.SeerKit;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;

class SkillRollsTest {
    private static final Standing ANN = Standing.of("Ann").withSkills("Leaping").withActionPoints(0);
    private static final Standing BO = Standing.of("Bo");
    private static final SkillTask LEAPING = SkillTask.of("Leaping");
    private static final GameCommand LEAP = CombatCommands.rollSkill("Ann", LEAPING);

    /** A Success does the Rat 1 damage, and a Twist 2. */
    private static final GameCommand POUNCE = CombatCommands.perform(
            "Ann",
            "Rat",
            BranchEffects.skillRoll(
                    "Leaping", HealthEffects.damage(Who.TARGET, 1), HealthEffects.damage(Who.TARGET, 2)));

    private static Playthrough<Fight> fight(Standing ann, Standing bo) {
        return Playthrough.of(CombatEncounter.on("A . . r\nB . . .")
                .withHero('A', Combatant.hero("Ann").withStanding(ann))
                .withHero('B', Combatant.hero("Bo").withStanding(bo))
                .withMonster('r', Combatant.of("Rat", CombatRank.STANDARD, 12))
                .withInitiative("ABr")
                .start());
    }

    private static Playthrough<Fight> played(Standing ann, GameCommand roll, String script) {
        return play(fight(ann, BO).apply(roll), script);
    }

    private static Standing with(SkillEdge edge) {
        return ANN.withEdges(List.of(edge));
    }

    /** Ann, once the roll is over. */
    private static Creature ann(Playthrough<Fight> play) {
        assertThat(play.game().choices().get(0).id()).isEqualTo("turn:ann");
        return play.game().creature("Ann");
    }

    private static Standing standing(Playthrough<Fight> play) {
        return ann(play).sheet().standing().orElseThrow();
    }

    private static int damage(Playthrough<Fight> play) {
        return play.game().creature("Rat").damageTaken();
    }

    @Test
    void oneWithNothingToChooseOnlyRollsAndTakesAStrikeForACost() {
        for (int face = 1; face <= 5; face++) {
            Playthrough<Fight> rolled = played(ANN, POUNCE, "" + face);
            assertThat(ann(rolled).strikes()).isEqualTo(face == 1 || face == 3 ? 1 : 0);
            assertThat(damage(rolled)).isEqualTo(face <= 2 ? 2 : 1);
            assertThat(standing(rolled)).isEqualTo(ANN);
        }
        assertThat(ann(played(ANN.withHouseRules(StrikeHouseRule.NO_GAME_MASTER, StrikeHouseRule.TWO_DICE), LEAP, "1"))
                        .strikes())
                .isOne();
    }

    @Test
    void oneWithNoSkillsIsNotAskedForABonus() {
        for (String roller : List.of("Rat", "Bo")) {
            Playthrough<Fight> rolled = played(ANN, CombatCommands.rollSkill(roller, "Leaping", false), "6");
            assertThat(rolled.narration()).contains(roller + ": Leaping, Success");
            assertThat(standing(rolled)).isEqualTo(ANN);
        }
    }

    @Test
    void aSixBringsABonusOrTeaches() {
        assertThat(standing(played(ANN, LEAP, "6 advantage leaping")).advantagesAhead())
                .containsExactly("leaping");
        assertThat(standing(played(ANN, CombatCommands.rollSkill("Ann", "Lore", false), "6 learn"))
                        .skills())
                .containsKey("Lore");
    }

    @Test
    void aTrickSucceedsForAnActionPoint() {
        Standing ann = ANN.withTrick(SkillTrick.of("Vault", "Leaping")).withActionPoints(1);
        Playthrough<Fight> tricked = played(ann, POUNCE, "trick-vault story");

        assertThat(ann(tricked).actionPoints()).isZero();
        assertThat(damage(tricked)).isOne();
    }

    @Test
    void anOfferGoesWhenTheGameMasterTakesItsPriceAway() {
        Playthrough<Fight> asked = played(ANN.withSkills("Running").withActionPoints(1), LEAP, "");

        assertThat(ann(play(asked, "related-running 1,4")).actionPoints()).isZero();
        assertThat(ann(play(asked.apply(CombatCommands.count("Ann", CounterEffects.ACTION_POINTS, -1)), "1"))
                        .strikes())
                .isOne();
    }

    @Test
    void theActionPointOfTheCommandIsNotAskedForAgain() {
        Standing ann = ANN.withSkills("Running").withActionPoints(2);

        assertThat(ann(played(ann, CombatCommands.rollSkill("Ann", "Leaping", true), "1,4"))
                        .actionPoints())
                .isOne();
    }

    @Test
    void aRerollOrAFallbackMendsATwist() {
        Playthrough<Fight> rerolled = played(with(SkillEdges.twistReroll("Grit")), POUNCE, "1 grit 4");

        assertThat(List.of(damage(rerolled), ann(rerolled).strikes())).containsExactly(1, 0);
        assertThat(damage(played(ANN.withFallback("Luck"), POUNCE, "2 fallback")))
                .isOne();
    }

    @Test
    void anOpeningCostsAStrike() {
        assertThat(ann(played(ANN.withHouseRules(StrikeHouseRule.OPENINGS), LEAP, "5 opening story"))
                        .strikes())
                .isOne();
    }

    @Test
    void anAllyForeseesARollThatIsThenAbandoned() {
        Playthrough<Fight> asked = fight(ANN, BO.withEdges(List.of(SkillEdges.foresight("Foresee"))))
                .apply(POUNCE);
        Playthrough<Fight> abandoned = play(asked, "foresee 1 abandon");

        assertThat(asked.game().choices().get(0).seat()).isEqualTo(Seat.of("Bo"));
        assertThat(List.of(damage(abandoned), ann(abandoned).strikes())).containsExactly(0, 0);
        assertThat(damage(play(asked, "foresee 1 go-through"))).isEqualTo(2);
    }

    @Test
    void emotionalControlCuresAnEmotion() {
        Standing calm = hero().change(now -> now.withSkills("Fire Control"))
                .advancement()
                .bestow(FireMasterKit.EMOTIONAL_CONTROL)
                .standing();
        Playthrough<Fight> start = fight(calm.gain(StrikeConditions.ANGRY), BO);
        Playthrough<Fight> cured =
                play(start.apply(CombatCommands.rollSkill("Ann", "Fire Control", false)), "roll 6 calm-down story");

        assertThat(standing(cured).conditions()).isEmpty();
    }

    @Test
    void aConditionThatACardCuresStopsHinderingAtOnce() {
        SkillMove rest = SkillMove.ofRoll("Rest", SkillEffects.cureMinor().on(RollFacts.SUCCESS));
        Playthrough<Fight> asked =
                played(ANN.gain(StrikeConditions.WINDED), CombatCommands.rollSkill("Ann", LEAPING, rest), "roll");

        assertThat(play(asked, "2").game().has("Ann", CombatFeature.named("Winded")))
                .isTrue();
        assertThat(play(asked, "4").game().has("Ann", CombatFeature.named("Winded")))
                .isFalse();
    }

    @Test
    void aTasksTopicsAreRead() {
        Standing winded = ANN.gain(StrikeConditions.WINDED);

        assertThat(damage(played(winded, POUNCE, "roll 4"))).isOne();
        assertThat(ann(played(winded, CombatCommands.rollSkill("Ann", LEAPING.physical()), "roll 4,1"))
                        .strikes())
                .isOne();
    }

    @Test
    void aCardIsFollowedWithAStrikeForItsCost() {
        SkillMove cheer = SkillMove.ofRoll(
                "Cheer",
                SkillEffects.forOthers(SkillEffects.actionPoints(1)).on(RollFacts.SUCCESS),
                SkillEffects.gain(StrikeConditions.AFRAID).on(RollFacts.COST));
        Playthrough<Fight> cheered = played(ANN, CombatCommands.rollSkill("Ann", LEAPING, cheer, "Bo"), "3");

        assertThat(cheered.game().creature("Bo").actionPoints()).isEqualTo(BO.actionPoints() + 1);
        assertThat(ann(cheered).strikes()).isOne();
        assertThat(standing(cheered).conditions()).isEmpty();
        refused(() -> played(ANN, CombatCommands.rollSkill("Ann", LEAPING, cheer), ""), "someone to be aimed at");
    }

    @Test
    void whatCannotBeRolledIsRefused() {
        refused(() -> played(ANN, CombatCommands.rollSkill("Ann", LEAPING.withoutTools()), ""), "without tools");
        refused(() -> played(ANN, CombatCommands.rollSkill("Ann", LEAPING.withLifeOnTheLine()), ""), "Lethality");
        SkillMove vow = SkillMove.ofTrigger("Vow", SkillEffects.actionPoints(1));
        refused(() -> played(ANN, CombatCommands.rollSkill("Ann", LEAPING, vow), ""), "not rolled");
    }

    @Test
    void theDefaultPolicyPlaysOnFromEveryStepAndSpendsNothing() {
        Standing ann = ANN.withFallback("Luck")
                .withComplication("Proud")
                .withEdges(List.of(
                        SkillEdges.coin("Whim"), SkillEdges.twistReroll("Grit"), SkillEdges.foresight("Foresee")));
        for (String script : List.of("", "wait", "wait 1", "wait 1 roll", "wait 1 roll 2", "wait 1 roll 2 keep")) {
            Playthrough<Fight> paused = played(ann, POUNCE, script);
            Playthrough<Fight> done = Playthrough.seeded(paused.game(), 1).playedBy(CombatPolicy.standard());

            assertThat(paused.save().resume().playthrough().game()).isEqualTo(paused.game());
            assertThat(done.game().isOver()).isTrue();
            assertThat(done.narration()).contains("Ann: Leaping, ").doesNotContain("Fallback");
            assertThat(paused.game()
                            .playedBy(CombatPolicy.standard())
                            .roll(Roller.seeded(1))
                            .isOver())
                    .isTrue();
        }
    }

    @Test
    void sawThatOneComingNegatesExhaustion() {
        Standing tired = ANN.gain(StrikeConditions.EXHAUSTED).withEdges(SeerKit.SAW_THAT_ONE_COMING.edges());
        assertThat(damage(played(tired, POUNCE, "saw-that-one-coming roll 4"))).isOne();
    }

    @Test
    void aSaveThatHoldsOnlyTheDieStillReplays() {
        for (Standing ann :
                List.of(ANN.withComplication("Proud").withFallback("Luck"), with(SkillEdges.coin("Whim")))) {
            SavedGame<Fight> old = new SavedGame.Builder<Fight>()
                    .checkpoint(fight(ann, BO).game())
                    .addInputs(POUNCE, new RolledFaces("skill:ann", ImmutableList.of(2)), CombatCommands.hurt("Rat", 1))
                    .addInputs(fight(ann, BO).game().choices().get(0).answer("end-turn"))
                    .build();

            assertThat(old.resume().dropped()).isEmpty();
            assertThat(damage(old.resume().playthrough())).isEqualTo(3);
        }
    }
}
