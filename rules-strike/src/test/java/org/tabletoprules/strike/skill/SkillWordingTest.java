package org.tabletoprules.strike.skill;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.skill.Script.partly;
import static org.tabletoprules.strike.skill.Script.played;
import static org.tabletoprules.strike.skill.SkillEffects.actionPoints;
import static org.tabletoprules.strike.skill.SkillEffects.advantageOn;
import static org.tabletoprules.strike.skill.SkillEffects.all;
import static org.tabletoprules.strike.skill.SkillEffects.betterDie;
import static org.tabletoprules.strike.skill.SkillEffects.cash;
import static org.tabletoprules.strike.skill.SkillEffects.cureEmotion;
import static org.tabletoprules.strike.skill.SkillEffects.cureMajor;
import static org.tabletoprules.strike.skill.SkillEffects.cureMinor;
import static org.tabletoprules.strike.skill.SkillEffects.death;
import static org.tabletoprules.strike.skill.SkillEffects.die;
import static org.tabletoprules.strike.skill.SkillEffects.disadvantageOn;
import static org.tabletoprules.strike.skill.SkillEffects.forHelpers;
import static org.tabletoprules.strike.skill.SkillEffects.forLinked;
import static org.tabletoprules.strike.skill.SkillEffects.forOthers;
import static org.tabletoprules.strike.skill.SkillEffects.forSelf;
import static org.tabletoprules.strike.skill.SkillEffects.gain;
import static org.tabletoprules.strike.skill.SkillEffects.gmPick;
import static org.tabletoprules.strike.skill.SkillEffects.learn;
import static org.tabletoprules.strike.skill.SkillEffects.lose;
import static org.tabletoprules.strike.skill.SkillEffects.nextRoll;
import static org.tabletoprules.strike.skill.SkillEffects.note;
import static org.tabletoprules.strike.skill.SkillEffects.offset;
import static org.tabletoprules.strike.skill.SkillEffects.oncePerAdventure;
import static org.tabletoprules.strike.skill.SkillEffects.oncePerSession;
import static org.tabletoprules.strike.skill.SkillEffects.pick;
import static org.tabletoprules.strike.skill.SkillEffects.refuse;
import static org.tabletoprules.strike.skill.SkillEffects.setTokens;
import static org.tabletoprules.strike.skill.SkillEffects.suspendAll;
import static org.tabletoprules.strike.skill.SkillEffects.suspendOne;
import static org.tabletoprules.strike.skill.SkillEffects.tokens;
import static org.tabletoprules.strike.skill.SkillEffects.tokensPer;
import static org.tabletoprules.strike.skill.SkillEffects.usualBonus;
import static org.tabletoprules.strike.skill.SkillEffects.usualCost;
import static org.tabletoprules.strike.skill.SkillEffects.worseDie;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.ENRAGED;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.Scripts;

/** What front ends and designers read: prints, events, topics and subjects. */
class SkillWordingTest {
    private static final Standing ANN =
            Standing.of("Ann").withSkills("Climbing").withActionPoints(0);
    private static final Standing BO = Standing.of("Bo").withActionPoints(0);
    private static final SkillAttempt CLIMB = SkillAttempt.of(ANN, "Climbing");
    private static final SkillRoll SKILLED = SkillRoll.skilled();
    private static final SkillEffect NOTHING = all();

    static Stream<Arguments> edges() {
        return Stream.of(
                Arguments.of(
                        SkillEdges.advantage("E").on("a", "b").on("c").unless("d"),
                        "Advantage on a or b and c unless d"),
                Arguments.of(
                        SkillEdges.bestOfThree("E").costingActionPoints(2).oncePerSession(),
                        "the best of three dice, for 2 Action Points, once a session"),
                Arguments.of(
                        SkillEdges.automatic("E", SkillOutcome.TWIST).earningActionPoints(1),
                        "Twist without rolling, earning 1 Action Point"),
                Arguments.of(SkillEdges.twistReroll("E").costing(WINDED), "reroll a Twist, Winded"),
                Arguments.of(
                        SkillEdges.lowReroll("E", 3).costingTokens("Luck", 1),
                        "reroll 3 or less and keep the better, for 1 luck token"),
                Arguments.of(SkillEdges.lowReroll("E", 3).from(2), "reroll 2 to 3 and keep the better"),
                Arguments.of(SkillEdges.rescue("E").then(death()), "a Twist becomes a Success, death"),
                Arguments.of(SkillEdges.extraBonus("E", 5), "a Bonus on 5 or more"),
                Arguments.of(
                        SkillEdges.bonusTrade("E").earningTokens("Luck", 2),
                        "in place of a Bonus, earning 2 luck tokens"),
                Arguments.of(SkillEdges.disadvantage("E"), "Disadvantage"),
                Arguments.of(SkillEdges.ignoring("E", "Rain", "Fog"), "ignore rain, fog"),
                Arguments.of(SkillEdges.plusOne("E"), "+1"),
                Arguments.of(SkillEdges.skill("E"), "Skilled"),
                Arguments.of(SkillEdges.skilledTable("E"), "the Skilled table, with any Bonus spent on learning"),
                Arguments.of(SkillEdges.access("E"), "not Restricted"),
                Arguments.of(SkillEdges.oneTry("E"), "one try at each Restricted Skill"),
                Arguments.of(SkillEdges.bar("E"), "cannot be tried"),
                Arguments.of(SkillEdges.trait("E", "Wings"), "wings"),
                Arguments.of(SkillEdges.coin("E"), "Advantage on heads"),
                Arguments.of(SkillEdges.cancel("E"), "cancel one Disadvantage"),
                Arguments.of(SkillEdges.dare("E"), "the opponent has Advantage"),
                Arguments.of(SkillEdges.six("E"), "a 6 without rolling"),
                Arguments.of(SkillEdges.trickFuel("E"), "a Trick with no Action Point"),
                Arguments.of(SkillEdges.helpDie("E", "Lore"), "a helping die in lore"),
                Arguments.of(SkillEdges.foresight("E"), "see the outcome, then keep it or do something else"),
                Arguments.of(SkillEdges.noCost("E"), "no Cost"),
                Arguments.of(SkillEdges.costShift("E"), "an ally bears the Cost"),
                Arguments.of(SkillEdges.totalWin("E"), "any win is total"),
                Arguments.of(SkillEdges.reward("E"), "after the roll"));
    }

    @ParameterizedTest
    @MethodSource("edges")
    void anEdgeSaysWhatItDoes(SkillEdge edge, String text) {
        assertThat(edge).hasToString("E (" + text + ")");
    }

    static Stream<Arguments> effects() {
        SkillEffect a = note("a");
        SkillEffect[] rows = {a, a, a, a, a, death()};
        return Stream.of(
                Arguments.of(note("Ouch", gain(WINDED)).on(RollFacts.TWIST), "on a twist: Ouch [Winded]"),
                Arguments.of(all(a, lose(WINDED)), "a, rid of Winded"),
                Arguments.of(pick(1, a, a), "pick 1 of [a, a]"),
                Arguments.of(gmPick(a), "the game master picks from [a]"),
                Arguments.of(die(rows), "a die [a, a, a, a, a, death]"),
                Arguments.of(worseDie(rows), "the worse of two dice [a, a, a, a, a, death]"),
                Arguments.of(betterDie(rows), "the better of two dice [a, a, a, a, a, death]"),
                Arguments.of(forHelpers(a), "for each helper [a]"),
                Arguments.of(forOthers(forSelf(a)), "for the other [for you [a]]"),
                Arguments.of(forLinked(a), "for the linked roll [a]"),
                Arguments.of(actionPoints(-1), "for 1 Action Point"),
                Arguments.of(tokens("Luck", 0), "earning 0 Luck tokens"),
                Arguments.of(setTokens("Luck", 2), "Luck tokens become 2"),
                Arguments.of(tokensPer("Luck", "Debt"), "one Luck token for each Debt token"),
                Arguments.of(offset("Luck", "Debt"), "Luck and Debt tokens cancel out"),
                Arguments.of(oncePerAdventure("wish"), "at most 1 of wish this adventure"),
                Arguments.of(oncePerSession("wish"), "once a session"),
                Arguments.of(refuse("no").unless("x"), "unless x: refused"),
                Arguments.of(cash(4), "cash of rank 4"),
                Arguments.of(
                        all(advantageOn("x"), disadvantageOn("y"), learn("Lore")),
                        "Advantage on x, Disadvantage on y, learn Lore"),
                Arguments.of(nextRoll(SkillEdges.plusOne("E")), "next E (+1)"),
                Arguments.of(
                        all(cureMinor(), cureMajor(), cureEmotion()),
                        "end a Minor Condition, end a Major Condition, end an emotional Condition"),
                Arguments.of(
                        all(suspendOne(), suspendAll()),
                        "ignore a Condition for a scene, ignore all Conditions for a scene"),
                Arguments.of(all(usualCost(), usualBonus()), "a Cost, a Bonus"));
    }

    static Stream<Arguments> values() {
        Standing laden = ANN.withSkill("Lore", SkillTier.HEROIC)
                .withVitality(Vitality.INCAPACITATED)
                .gain(WINDED)
                .gain(WINDED)
                .gain(Liability.flaw("rope").withNote("frayed"))
                .withAdvantageOn("x")
                .withDisadvantageOn("y")
                .withEmotionalPower(
                        EmotionalPower.of("Faith", "Lore").withRating(2).plusCheck())
                .withWealth(2)
                .withTokens("Luck", 2)
                .withTrick(new SkillTrick("Leap", "Climbing", true))
                .withComplication("Proud")
                .withFallback("Grit")
                .purse()
                .plusCash(1);
        Standing aided = played(
                        DeclaredMove.of(
                                BO.gain(SICK),
                                SkillMove.ofTrigger("M", suspendAll(), nextRoll(SkillEdges.plusOne("E")))),
                        "")
                .standing();
        return Stream.of(
                Arguments.of(
                        laden,
                        "Ann: 0 Action Points, incapacitated, Winded x2, Flaw in rope (frayed), Advantage on x, Disadvantage on y, Faith 2 (1 check); Wealth 2; cash [1]; tokens luck x2; Skills Climbing, Lore (Heroic); Tricks Leap (Climbing, free); Complications Proud; Fallback Grit"),
                Arguments.of(aided, "Bo: 0 Action Points, ignoring Sick, E (+1)"),
                Arguments.of(laden.gain(SHORT).purse(), "Ann: Wealth 2, acting as 1, cash [1]"),
                Arguments.of(BO.purse(), "Bo: Wealth 0"),
                Arguments.of(ANN.awardActionPointTo(BO), "Ann awards an Action Point to Bo, who has 1"),
                Arguments.of(
                        SkillTask.of("Lore").mental().withAdvantage("Books").withMakeshiftTools(),
                        "Lore (mental, Advantage from books, Disadvantage from makeshift tools)"),
                Arguments.of(
                        SKILLED.withBestOfThree()
                                .withDisadvantage()
                                .withBonus(1)
                                .withMajorConditions(2)
                                .helpedWithTokenBy(SKILLED)
                                .hinderedBy(SkillRoll.noSkill()),
                        "Skilled with the best of three dice and Disadvantage and +1 and 2 Major Conditions and 1 Teamwork Token, helped by [Skilled], hindered by [No Skill]"),
                Arguments.of(
                        SKILLED.helpedBy(SKILLED, SKILLED, SKILLED, SKILLED),
                        "Skilled, helped by [Skilled, Skilled, Skilled, Skilled]"),
                Arguments.of(
                        SKILLED.helpedBy(SKILLED, SKILLED, SKILLED, SKILLED, SKILLED), "Skilled, helped by 5 others"),
                Arguments.of(
                        SkillRoll.unskilled().helpedBy(SkillRoll.unskilled()).roll(Roller.typed(6, 6, 5)),
                        "Success with a Bonus (6, may learn, helper 1 may learn)"),
                Arguments.of(
                        OpposedRoll.between(SKILLED, SkillRoll.heroic().withAdvantage()),
                        "Skilled against Heroic with Advantage"),
                Arguments.of(
                        OpposedRoll.between(SKILLED, SKILLED).roll(Roller.typed(2, 3)), "narrow loss (2 against 3)"),
                Arguments.of(TwoDiceRoll.of(SKILLED), "2d6, Skilled"),
                Arguments.of(
                        WealthRoll.of(1, 2).withDisadvantage(), "Wealth 1 for an item of rank 2 with Disadvantage"),
                Arguments.of(
                        CLIMB.helpedBy(BO, "Knots")
                                .hinderedBy(Standing.of("Cy"), SkillTask.of("Jeering"))
                                .linkedTo(BO, "x")
                                .following(SkillMove.ofRoll("Dash")),
                        "Ann rolls Climbing (dash) for Dash, helped by Bo with Knots, hindered by Cy with Jeering, linked to Bo's x"),
                Arguments.of(
                        SkillContest.between(CLIMB, SkillAttempt.of(BO, "Lore")).forStake(Liability.favor("Cy")),
                        "Ann rolls Climbing; opposed: Bo rolls Lore; at stake: Favor owed to Cy"),
                Arguments.of(Purchase.of(ANN, "rope", 0), "Ann buying rope (rank 0)"),
                Arguments.of(
                        Purchase.of(ANN, "rope", 0).times(5).helpedBy(BO),
                        "Ann buying 5 x rope (rank 1), helped by Bo"),
                Arguments.of(
                        DeclaredMove.of(BO, SkillMove.ofTrigger("Vow", note("a"), death())),
                        "Bo declares Vow: a; death"),
                Arguments.of(SkillMove.ofRoll("Dash", note("a")), "Dash (a roll): a"),
                Arguments.of(RecoveryRoll.of(BO.gain(SICK), SICK, "Cough"), "Bo rolls Health to recover from Sick"),
                Arguments.of(
                        RecoveryRoll.of(BO.gain(ENRAGED), ENRAGED, "Grudge"), "Bo rolls Steel to recover from Enraged"),
                Arguments.of(new StandingResult(true, BO), "succeeded; Bo: 0 Action Points"),
                Arguments.of(new SkillCommands.Edit(BO), "GM sets Bo: 0 Action Points"),
                Arguments.of(
                        List.of(
                                LastingWound.FRAIL,
                                TwistKind.YES_BUT,
                                TwoDiceOutcome.TWIST,
                                ConditionRemedy.LONG_REST,
                                StrikeHouseRule.TWO_DICE),
                        "[starts fights with a Strike, Yes, but, Twist, long rest, Two Dice]"),
                Arguments.of(SkillAttempt.of(BO, "Lore").start(), "Bo rolls: Bo's Lore\nBo: 0 Action Points"),
                Arguments.of(
                        played(SkillAttempt.of(BO, "Lore"), "6 story"),
                        "Success with a Bonus (Bo describes a Bonus)\nBo: 0 Action Points"),
                Arguments.of(
                        partly(SkillAttempt.of(BO, "Lore"), "6").game(),
                        "Bo: What is your Bonus? [learn, story, advantage]\nBo: 0 Action Points"));
    }

    @ParameterizedTest
    @MethodSource({"effects", "values"})
    void aValuePrintsWhatItHolds(Object value, String text) {
        assertThat(value).hasToString(text);
    }

    static Stream<Arguments> stories() {
        SkillContest contest = SkillContest.between(
                        CLIMB, SkillAttempt.of(BO.withSkills("Lore").withComplication("Shy"), "Lore"))
                .forStake(ANGRY);
        Standing rich = BO.withWealth(1);
        return Stream.of(
                Arguments.of(
                        SkillAttempt.of(BO, "Lore")
                                .withEdge(SkillEdges.plusOne("E"))
                                .withEdge(SkillEdges.advantage("Map")),
                        "6,6 learn",
                        "dice Bo, bonus Bo",
                        "Outcome: Success with a Bonus / Bo is now Skilled in Lore"),
                Arguments.of(
                        CLIMB.withEdge(SkillEdges.twistReroll("Grit")),
                        "1 grit 6 advantage Lore",
                        "dice Ann, reroll Ann, reroll Ann, bonus Ann, later-roll Ann",
                        "Ann uses Grit (reroll a Twist) <grit> / Outcome: Success with a Bonus / Ann has Advantage on Lore <bonus>"),
                Arguments.of(
                        CLIMB.helpedBy(BO, "Knots"),
                        "3,1,1 winded flaw rope",
                        "dice Ann, cost Ann, cost Bo, subject Bo",
                        "Outcome: Success with a Cost / Ann takes a Cost: Winded / Bo takes a Cost: Flaw in rope"),
                Arguments.of(
                        contest,
                        "3 3 hold twist nothing",
                        "dice Ann, dice Bo, tie Bo, stalemate Ann, stalemate Bo",
                        "Outcome: tie / Ann has a Twist <twist>"),
                Arguments.of(
                        contest,
                        "3 3 play-up-shy",
                        "dice Ann, dice Bo, tie Bo",
                        "Bo gives way through Shy for an Action Point <yield> / Outcome: narrow win / Bo takes a Cost: Angry"),
                Arguments.of(
                        contest,
                        "3 4 winner-pays twist",
                        "dice Ann, dice Bo, consolation Ann, cost Bo",
                        "Outcome: narrow loss / Ann takes a Cost: Angry / Bo has a Twist <twist>"),
                Arguments.of(
                        contest,
                        "4 3 pay-less",
                        "dice Ann, dice Bo, consolation Bo",
                        "Outcome: narrow win / Bo is spared the price of losing <pay-less>"),
                Arguments.of(
                        Purchase.of(rich, "rope", 1).withBarter(),
                        "1 barter",
                        "dice Bo, pay-anyway Bo",
                        "Outcome: Twist with a Flaw / got by barter <barter> / Bo takes a Cost: Flaw in rope"),
                Arguments.of(
                        Purchase.of(rich, "rope", 1),
                        "2 do-without",
                        "dice Bo, pay-anyway Bo",
                        "Outcome: Twist / not bought <do-without>"),
                Arguments.of(
                        Purchase.of(rich, "rope", 1).linkedTo(ANN, "x"),
                        "4 disadvantage",
                        "dice Bo, cost Bo",
                        "Outcome: Success with a Cost / Ann has Advantage on x <link> / Ann has Disadvantage on x <link>"),
                Arguments.of(
                        SkillAttempt.of(BO.withHouseRules(StrikeHouseRule.NO_GAME_MASTER), "Lore"),
                        "2 1,2 steal",
                        "dice Bo, twist Bo, twist Bo",
                        "the Twist is Steal <steal> / Outcome: Twist"),
                Arguments.of(
                        DeclaredMove.of(
                                BO.gain(WINDED).gain(AFRAID),
                                SkillMove.ofTrigger(
                                        "Rest",
                                        cureMinor(),
                                        gmPick(note("a"), note("b")),
                                        die(NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, cash(1)))),
                        "afraid b 6",
                        "condition Bo, pick Bo, table Bo",
                        "Bo is rid of Afraid <rest> / b <rest> / Bo gets: cash of rank 1 <rest>"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("stories")
    void aPlaySaysWhatItAsksAndWhatHappens(SkillScene scene, String script, String asked, String told) {
        Playthrough<SkillPlay> play = Playthrough.of(scene.start());
        List<String> questions = new ArrayList<>();
        for (String input : Splitter.on(' ').split(script)) {
            SkillPlay game = play.game();
            assertThat(game.isCheckpoint()).isEqualTo(questions.isEmpty());
            questions.add(game.pendingRoll()
                    .map(dice -> dice.topic() + " " + dice.subject().orElseThrow())
                    .orElseGet(() -> game.choices().get(0).topic() + " "
                            + game.choices().get(0).subject().orElseThrow()));
            play = Scripts.play(play, input);
        }
        assertThat(play.game().isOver()).isTrue();
        assertThat(String.join(", ", questions)).isEqualTo(asked);
        assertThat(play.events().stream()
                        .filter(event -> event.getClass().getEnclosingClass() == SkillEvents.class)
                        .map(event -> event + (event.cause().isEmpty() ? "" : " <" + event.cause() + ">"))
                        .collect(joining(" / ")))
                .isEqualTo(told);
    }
}
