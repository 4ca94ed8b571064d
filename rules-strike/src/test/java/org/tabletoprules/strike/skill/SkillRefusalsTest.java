package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.skill.SkillEffects.actionPoints;
import static org.tabletoprules.strike.skill.SkillEffects.all;
import static org.tabletoprules.strike.skill.SkillEffects.cash;
import static org.tabletoprules.strike.skill.SkillEffects.cureMajor;
import static org.tabletoprules.strike.skill.SkillEffects.death;
import static org.tabletoprules.strike.skill.SkillEffects.die;
import static org.tabletoprules.strike.skill.SkillEffects.forOthers;
import static org.tabletoprules.strike.skill.SkillEffects.learn;
import static org.tabletoprules.strike.skill.SkillEffects.limit;
import static org.tabletoprules.strike.skill.SkillEffects.oncePerSession;
import static org.tabletoprules.strike.skill.SkillEffects.pick;
import static org.tabletoprules.strike.skill.SkillEffects.refuse;
import static org.tabletoprules.strike.skill.SkillEffects.setTokens;
import static org.tabletoprules.strike.skill.SkillEffects.suspendOne;
import static org.tabletoprules.strike.skill.SkillEffects.tokens;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.GameCommand;

class SkillRefusalsTest {
    private static final Standing ANN = Standing.of("Ann");
    private static final Standing BO = Standing.of("Bo");
    private static final SkillAttempt CLIMB = SkillAttempt.of(ANN, "Climbing");

    private static Arguments refusal(String cause, ThrowingCallable call) {
        return Arguments.of(cause, call);
    }

    private static SkillPlay declared(Standing person, SkillEffect... effects) {
        return DeclaredMove.of(person, SkillMove.ofTrigger("Vow", effects)).start();
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                refusal("cannot be negative", () -> ANN.withActionPoints(-1)),
                refusal("Wealth must be from 0 to 3", () -> ANN.withWealth(4)),
                refusal("parcel's rank", () -> ANN.purse().plusCash(5)),
                refusal("an Aptitude", () -> ANN.withAptitude("physical", 4)),
                refusal("number of tokens", () -> ANN.withTokens("Luck", -1)),
                refusal("number of tokens", () -> ANN.withTokens("Luck", 2).plusTokens("Luck", -1)),
                refusal("what Ann can spend of Luck", () -> ANN.spendTokens("Luck", 1)),
                refusal("no Action Point", () -> ANN.spendActionPoint().spendActionPoint()),
                refusal("owes no Favor", () -> ANN.defaultOnFavor("Bo")),
                refusal("is not Winded", () -> ANN.recoverFrom(WINDED)),
                refusal(
                        "before calming down",
                        () -> ANN.gain(ANGRY).gain(WINDED).recoverFrom(ANGRY)),
                refusal("someone else", () -> ANN.awardActionPointTo(ANN)),
                refusal("highest Wealth", () -> ANN.withWealth(3).purse().invest()),
                refusal(
                        "needs 5 cash parcels of rank 1 and has 1",
                        () -> ANN.purse().plusCash(1).purse().merge(1)),
                refusal("checks at rating 2", () -> new EmotionalPower("Faith", ImmutableSet.of(), 2, 2)),
                refusal("no Major Condition", () -> RecoveryRoll.of(ANN.gain(WINDED), WINDED, "Cough")),
                refusal("no Major Condition", () -> RecoveryRoll.of(ANN, SICK, "Cough")),
                refusal(
                        "comes with each level",
                        () -> ANN.withHouseRules(StrikeHouseRule.LEARNING_BY_LEVEL)
                                .learnPractised("Lore")),
                refusal("needs a name", () -> SkillEdges.advantage(" ")),
                refusal("edge's face", () -> SkillEdges.lowReroll("E", 7)),
                refusal("lowest face", () -> SkillEdges.lowReroll("E", 2).from(3)),
                refusal("costs or earns", () -> SkillEdges.advantage("E").costingActionPoints(-1)),
                refusal("only a low reroll", () -> SkillEdges.advantage("E").from(1)),
                refusal("options picked", () -> pick(2, death())),
                refusal("six rows", () -> die(death())),
                refusal("from 0 to 4", () -> cash(5)),
                refusal("from 0 to 100", () -> setTokens("Luck", -1)),
                refusal("is a roll", () -> DeclaredMove.of(ANN, SkillMove.ofRoll("Dash"))),
                refusal("declared, not rolled", () -> CLIMB.following(SkillMove.ofTrigger("Vow"))),
                refusal("has a subject", () -> CLIMB.about("x")),
                refusal("needs someone in the group", () -> SkillAttempt.ofBest(List.of(), CLIMB.task())),
                refusal("two parts", () -> CLIMB.helpedBy(ANN, "Knots").start()),
                refusal(
                        "low stakes",
                        () -> SkillContest.between(
                                CLIMB, SkillAttempt.of(BO, "Lore").withLowStakes())),
                refusal("is dead and cannot act", () -> declared(ANN.withVitality(Vitality.DEAD))),
                refusal("what it is about", () -> declared(ANN, learn("{subject}"))),
                refusal("aimed at", () -> declared(ANN, forOthers(death()))),
                refusal("needs 1 Action Point", () -> declared(ANN, actionPoints(-1), all(actionPoints(-1)))),
                refusal("needs 2 Luck tokens and has 1", () -> declared(ANN, tokens("Luck", 1), tokens("Luck", -2))),
                refusal("no use left", () -> declared(ANN, limit("wish", 1), limit("wish", 1))),
                refusal("already used wish", () -> declared(ANN, oncePerSession("wish"), oncePerSession("wish"))),
                refusal("none of its options", () -> declared(ANN, pick(1, refuse("no"), death().on("x")))),
                refusal("no Condition that this helps with", () -> declared(ANN.gain(WINDED), cureMajor())),
                refusal("no Condition that this helps with", () -> declared(ANN, suspendOne())),
                refusal(
                        "Bo needs 2 Action Points",
                        () -> DeclaredMove.of(ANN, SkillMove.ofTrigger("Tax", forOthers(actionPoints(-2))))
                                .withOther(BO)
                                .start()),
                refusal(
                        "Dash is refused: no",
                        () -> CLIMB.following(SkillMove.ofRoll("Dash", refuse("no")))
                                .start()),
                refusal(
                        "cannot change house rules or vitality",
                        () -> CLIMB.start().after(new SkillCommands.Edit(ANN.withVitality(Vitality.DEAD)))),
                refusal(
                        "cannot change house rules or vitality",
                        () -> CLIMB.start()
                                .after(new SkillCommands.Edit(ANN.withHouseRules(StrikeHouseRule.OPENINGS)))),
                refusal("during a roll", () -> CLIMB.roll(Roller.typed(2)).after(new SkillCommands.Edit(ANN))),
                refusal("no such command", () -> CLIMB.start().after(new GameCommand() {})),
                refusal(
                        "because of E",
                        () -> CLIMB.start().after(new SkillCommands.Edit(ANN.withEdges(List.of(SkillEdges.bar("E")))))),
                refusal(
                        "Wealth cannot change",
                        () -> Purchase.of(ANN, "rope", 0).start().after(new SkillCommands.Edit(ANN.withWealth(1)))),
                refusal("number of items", () -> Purchase.of(ANN, "rope", 0).times(21)),
                refusal("parcels made at once", () -> Purchase.ofCash(ANN, 0).times(2)),
                refusal("in bulk", () -> Purchase.of(ANN, "ship", 4).times(5)),
                refusal(
                        "needs the buyer's Wealth",
                        () -> Purchase.of(ANN.withWealth(1), "car", 2)
                                .pooledWith(BO)
                                .start()),
                refusal("a price cannot be negative", () -> WealthRoll.rankOfPrice(-1)));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("refusals")
    void aRefusalNamesItsCause(String cause, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(RulesException.class).hasMessageContaining(cause);
    }

    @Test
    void aRemedyOfOnesOwnEndsOnlyItsConditions() {
        StrikeCondition haunted =
                StrikeCondition.minor("Haunted").withRemedy(ConditionRemedy.of("A night in a temple"));
        Standing ann = ANN.gain(haunted).gain(WINDED).gain(SHORT);
        assertThat(ann.recoverBy(ConditionRemedy.of("a night in a TEMPLE")).conditions())
                .containsExactly(WINDED, SHORT);
        assertThat(ann.recoverBy(ConditionRemedy.of("Long Rest")).conditions()).containsExactly(haunted, SHORT);
        assertThat(ann.recoverBy(ConditionRemedy.FRUGAL_YEAR).conditions()).containsExactly(haunted, WINDED);
        assertThat(haunted.remedy().id()).isEqualTo("a-night-in-a-temple");
        assertThat(ConditionRemedy.all())
                .hasSize(9)
                .extracting(ConditionRemedy::name)
                .contains("calming down");
        assertThat(ann.purse()).isEqualTo(ann.endScene().purse()).isNotEqualTo(ANN.purse());
    }
}
