package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.skill.RollFacts.BONUS;
import static org.tabletoprules.strike.skill.RollFacts.COST;
import static org.tabletoprules.strike.skill.RollFacts.OPPOSED;
import static org.tabletoprules.strike.skill.RollFacts.SUCCESS;
import static org.tabletoprules.strike.skill.RollFacts.TWIST;
import static org.tabletoprules.strike.skill.RollFacts.margin;
import static org.tabletoprules.strike.skill.Script.optionsAfter;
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
import static org.tabletoprules.strike.skill.SkillEffects.limit;
import static org.tabletoprules.strike.skill.SkillEffects.lose;
import static org.tabletoprules.strike.skill.SkillEffects.nextRoll;
import static org.tabletoprules.strike.skill.SkillEffects.note;
import static org.tabletoprules.strike.skill.SkillEffects.offset;
import static org.tabletoprules.strike.skill.SkillEffects.oncePerAdventure;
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
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.ENRAGED;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What each kind of effect does, and how a move's effects replace the usual Bonus and Cost. */
class SkillEffectsTest {
    private static final Standing ANN =
            Standing.of("Ann").withSkills("Climbing").withActionPoints(0);
    private static final Standing BO = Standing.of("Bo").withSkills("Lore").withActionPoints(0);
    private static final SkillAttempt CLIMB = SkillAttempt.of(ANN, "Climbing").risking(WINDED);

    private static DeclaredMove vow(Standing person, SkillEffect... effects) {
        return DeclaredMove.of(person, SkillMove.ofTrigger("Vow", effects));
    }

    private static Standing after(Standing person, SkillEffect... effects) {
        return played(vow(person, effects), "").standing();
    }

    @Test
    void tokensAreCountedSetAndOffset() {
        Standing ann = ANN.withTokens("Luck", 3).withTokens("Debt", 2);
        assertThat(Stream.of(
                                tokens("Luck", -3),
                                setTokens("Luck", 7),
                                tokensPer("Luck", "Debt"),
                                offset("Luck", "Debt"),
                                limit("Luck", 4))
                        .map(effect -> after(ann, effect))
                        .map(end -> end.tokensOf("Luck") + "/" + end.tokensOf("Debt")))
                .containsExactly("0/2", "7/2", "5/2", "1/0", "4/2");
        assertThat(after(ann, oncePerAdventure("wish")).startAdventure()).isEqualTo(ann);
        assertThat(after(ann, actionPoints(2), actionPoints(-2), refuse("no").on("rain")))
                .isEqualTo(ann);
    }

    @Test
    void simpleEffectsChangeTheSheet() {
        assertThat(after(
                        ANN.gain(SICK),
                        lose(SICK),
                        gain(ANGRY),
                        cash(2),
                        advantageOn("x"),
                        disadvantageOn("y"),
                        learn("Lore"),
                        death()))
                .isEqualTo(ANN.gain(ANGRY)
                        .purse()
                        .plusCash(2)
                        .withAdvantageOn("x")
                        .withDisadvantageOn("y")
                        .withSkills("Lore")
                        .withVitality(Vitality.DEAD));
        assertThat(played(vow(ANN, usualCost(), usualBonus()), "angry advantage x")
                        .standing())
                .isEqualTo(ANN.gain(ANGRY).withAdvantageOn("x"));
        assertThat(played(vow(ANN, gain(Liability.favor("{subject}"))).about("Cy"), "")
                        .standing())
                .isEqualTo(ANN.gain(Liability.favor("Cy")));
    }

    @Test
    void anEdgeForTheNextRollWaitsForOneThatItAppliesTo() {
        Standing ready = after(ANN, nextRoll(SkillEdges.plusOne("E").on("Lore")));
        assertThat(played(SkillAttempt.of(ready, "Climbing"), "4").standing()).isEqualTo(ready);
        assertThat(played(SkillAttempt.of(ready, "Lore"), "4").standing()).isEqualTo(ANN);
        assertThat(played(SkillAttempt.of(BO, "Lore").helpedBy(ready, "Lore"), "4,1,1")
                        .standingOf("Ann"))
                .isEqualTo(ANN);
    }

    @Test
    void eachCureOffersItsOwnConditions() {
        Standing wreck = ANN.gain(WINDED).gain(ANGRY).gain(SICK).gain(ENRAGED).gain(SHORT);
        assertThat(Stream.of(cureMinor(), cureMajor(), cureEmotion(), suspendOne())
                        .map(cure -> String.join(" ", optionsAfter(vow(wreck, cure), ""))))
                .containsExactly("winded angry", "sick enraged", "angry enraged", "winded angry sick enraged short");
        assertThat(played(vow(wreck, cureMajor()), "sick").standing()).isEqualTo(wreck.without(SICK));
        Standing numb = played(vow(wreck, suspendOne()), "sick").standing();
        assertThat(numb.suspendedConditions()).containsExactly(SICK);
        assertThat(numb.endScene()).isEqualTo(wreck);
        assertThat(after(wreck, suspendAll()).conditions()).isEmpty();
    }

    @Test
    void aPickTakesDifferentOptionsAmongThoseThatCanBePaidFor() {
        DeclaredMove two = vow(
                ANN,
                pick(2, note("a"), actionPoints(-1), all(cash(1)), note("c").on("rain"), note("d")));
        assertThat(partly(two, "").game().choices().get(0))
                .hasToString("Ann: Pick one (1 of 2) [a, cash-of-rank-1, d]");
        assertThat(partly(two, "a").game().choices().get(0)).hasToString("Ann: Pick one (2 of 2) [cash-of-rank-1, d]");
        assertThat(played(two, "d a").notes()).containsExactly("d", "a");
        assertThat(vow(ANN, gmPick(note("a"), note("b"))).start().choices().get(0))
                .hasToString("GM: Pick one [a, b]");
    }

    @Test
    void aDieReadsItsRowsFromOneUp() {
        SkillEffect[] rows =
                Stream.of("a", "b", "c", "d", "e", "f").map(row -> note(row)).toArray(SkillEffect[]::new);
        assertThat(played(vow(ANN, die(rows), worseDie(rows), betterDie(rows)), "1 2,5 2,5")
                        .notes())
                .containsExactly("a", "b", "e");
    }

    @Test
    void effectsReachOthersHelpersAndWhoeverIsLinked() {
        assertThat(played(vow(ANN, forOthers(cash(1), forSelf(cash(2)))).withOther(BO), "")
                        .standings())
                .containsExactly(ANN.purse().plusCash(2), BO.purse().plusCash(1));
        SkillMove move = SkillMove.ofRoll("Dash", forHelpers(cash(1)), forLinked(disadvantageOn("{link}")));
        assertThat(played(CLIMB.following(move).helpedBy(BO, "Lore").linkedTo(ANN, "Swimming"), "2,1")
                        .standings())
                .containsExactly(ANN.withDisadvantageOn("Swimming"), BO.purse().plusCash(1));
    }

    @Test
    void aMoveGivesTheUsualBonusAndCostOnlyIfItHasNoneOfItsOwn() {
        SkillAttempt own = CLIMB.following(SkillMove.ofRoll(
                "Dash",
                note("won").on(SUCCESS),
                note("lost").on(TWIST),
                note("gift").on(BONUS),
                note("toll").on(COST)));
        assertThat(Stream.of("1", "2", "3", "4", "6")
                        .map(face -> played(own, face))
                        .peek(end -> assertThat(end.standing()).isEqualTo(ANN))
                        .map(end -> String.join(" ", end.notes())))
                .containsExactly("lost toll", "lost", "won toll", "won", "won gift");
        SkillAttempt usual =
                CLIMB.following(SkillMove.ofRoll("Dash", note("won").on(SUCCESS)));
        assertThat(played(usual, "3").standing()).isEqualTo(ANN.gain(WINDED));
        assertThat(played(usual, "6 story").notes()).containsExactly("won", "Ann describes a Bonus");
    }

    @Test
    void learningTakesThePlaceOfAMovesOwnBonus() {
        SkillMove move = SkillMove.ofRoll("Dash", note("gift").on(BONUS));
        SkillAttempt swim = SkillAttempt.of(ANN, "Swimming").following(move);
        assertThat(played(swim, "6 learn"))
                .extracting(SkillPlay::standing, SkillPlay::notes)
                .containsExactly(ANN.withSkills("Swimming"), List.of());
        assertThat(played(swim, "6 dash"))
                .extracting(SkillPlay::standing, SkillPlay::notes)
                .containsExactly(ANN, List.of("gift"));
        assertThat(optionsAfter(swim.following(SkillMove.ofRoll("Dive")), "6"))
                .containsExactly("learn", "story", "advantage");
        assertThat(played(
                                SkillAttempt.of(ANN.withSkill("Lore", SkillTier.HEROIC), "Lore")
                                        .following(move),
                                "6 story")
                        .notes())
                .containsExactly("gift", "Ann describes a Bonus");
    }

    @Test
    void inAContestEachSidesMoveReadsItsOwnMarginAndThereIsNoConsolation() {
        SkillMove move = SkillMove.ofRoll(
                "Duel",
                cash(1).on(SUCCESS),
                cash(2).on(margin(OpposedOutcome.NARROW_LOSS)),
                cash(3).on(margin(OpposedOutcome.TIE)).on(OPPOSED));
        SkillContest duel = SkillContest.between(
                        CLIMB.following(move), SkillAttempt.of(BO, "Lore").following(move))
                .forStake(ANGRY);
        assertThat(played(duel, "4 3").standings())
                .containsExactly(ANN.purse().plusCash(1), BO.gain(ANGRY).purse().plusCash(2));
        assertThat(played(duel, "1 6").standings())
                .containsExactly(ANN.gain(ANGRY), BO.purse().plusCash(1));
        assertThat(played(duel, "3 3"))
                .extracting(SkillPlay::ending, SkillPlay::standing)
                .containsExactly(Optional.of("tie"), ANN.purse().plusCash(3));
        assertThat(played(duel, "4 3").ending()).hasValue("narrow win");
    }
}
