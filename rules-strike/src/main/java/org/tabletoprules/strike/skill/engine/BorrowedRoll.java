package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.ThrownDice;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/**
 * One side of an Opposed Roll that another game throws and compares, as a chase does. The edges around its dice are played here,
 * in three parts.
 *
 * @param roll the roller's own dice, as that game has them
 * @param used the edges of the earlier parts
 */
public record BorrowedRoll(Side side, SkillRoll roll, ImmutableList<SkillEdge> used) {
    private Situation situation(Fact... facts) {
        return new Situation(
                side.roller(),
                side.task()
                        .involving(Stream.of(facts).map(Fact::toString).toList())
                        .involving(Fact.OfTheRoll.OPPOSED.toString()));
    }

    /** The roll with any helping die of its own, and the edges that each side has used. */
    public SkillRoll against(List<SkillEdge> usedByOpponent) {
        SkillRoll changed =
                situation().changed(roll, (word, dice) -> word.changeInScene(dice, side.roller(), SkillDice.ONE));
        return Edges.changedBy(
                usedByOpponent,
                Edges.changedBy(used, changed, EdgeWord.Offered::change),
                EdgeWord.Offered::changeOpposing);
    }

    public static boolean isSeer(Standing person) {
        return person.edges().stream().anyMatch(BorrowedRoll::foresees);
    }

    public static boolean foresees(SkillEdge edge) {
        return edge.kind() instanceof EdgesBeforeDice.Foresight;
    }

    public boolean winsTotally() {
        return situation(DiceSteps.factsOf(roll).toArray(Fact[]::new)).has(EdgesInForce.TotalWin.class);
    }

    /** Whether the roller's own dice have to be thrown first, since a reroll could follow. */
    public boolean mayReroll() {
        WorkingPlay play = ScenePlay.unplayed(new Approach(this, true, 0), EventSink.unread());
        used.forEach(play::recall);
        DiceSteps.noteFacts(play, 0, roll);
        return new Edges(play, 0)
                .open(EdgeWord.Reroll.class).stream()
                        .anyMatch(edge -> EdgeWord.of(edge).worksIn(true));
    }

    /**
     * Foresight, and the edges that come before the dice.
     *
     * @param hasEdges whether the roller's sheet bears on the roll
     * @param hindrances how many sources of Disadvantage the other game adds
     */
    public record Approach(BorrowedRoll whole, boolean hasEdges, int hindrances) implements Part {
        @Override
        public void goOn(WorkingPlay play) {
            people().stream()
                    .filter(BorrowedRoll::isSeer)
                    .forEach(seer -> play.then(new ApproachSteps.Foresee(seer.name())));
            if (hasEdges) {
                play.then(new ApproachSteps.Prepare(0));
            }
        }

        @Override
        public long sourcesOfDisadvantage(WorkingPlay play, int side) {
            return hindrances + play.situation(side).sourcesOfDisadvantage();
        }
    }

    /** The rerolls of the roller's own dice. It ends with their score. */
    public record Rerolls(BorrowedRoll whole, OwnDice own) implements Part {
        @Override
        public void goOn(WorkingPlay play) {
            DiceSteps.noteFacts(play, 0, whole.roll);
            play.then(new DiceSteps.OfferReroll(0, SkillDice.alone(whole.roll), own));
        }
    }

    /**
     * Rewards, recovery and learning, for the roller and the helpers.
     *
     * @param outcome empty if neither side won, lost or tied
     */
    public record Aftermath(BorrowedRoll whole, SkillScore score, Optional<OpposedOutcome> outcome) implements Part {
        @Override
        public void goOn(WorkingPlay play) {
            DiceSteps.noteFacts(play, 0, whole.roll);
            play.count(0, new ThrownDice(OwnDice.of(score), score));
            boolean learns = AfterRoll.mayLearn(play, 0);
            outcome.ifPresentOrElse(known -> AfterRoll.useRewards(play, 0, known), () -> AfterRoll.useRewards(play, 0));
            AfterRoll.settleTries(play, 0);
            AfterRoll.close(play, 0);
            BonusSteps.reward(play, 0, 0, learns);
            if (outcome.filter(OpposedOutcome::isWin).isPresent()) {
                AfterRoll.succeed(play, 0);
            }
        }
    }

    /** Rewards, recovery and learning for a shot at the other side, which succeeds if it hits. */
    public record AfterShot(BorrowedRoll whole, boolean hits, boolean mayLearn) implements Part {
        @Override
        public void goOn(WorkingPlay play) {
            DiceSteps.noteFacts(play, 0, whole.roll);
            if (hits) {
                play.know(0, Fact.OfTheRoll.SUCCESS);
            }
            AfterRoll.useRewards(play, 0);
            AfterRoll.settleTries(play, 0);
            AfterRoll.close(play, 0);
            BonusSteps.reward(play, 0, 0, mayLearn);
            if (hits) {
                AfterRoll.succeed(play, 0);
            }
        }
    }

    private interface Part extends Scene {
        BorrowedRoll whole();

        /** From where the earlier parts left off. */
        void goOn(WorkingPlay play);

        @Override
        default List<Side> sides() {
            return List.of(whole().side);
        }

        @Override
        default ImmutableSet<String> endings() {
            return ImmutableSet.of();
        }

        @Override
        default void begin(WorkingPlay play) {
            whole().used.forEach(play::recall);
            goOn(play);
        }

        @Override
        default boolean isBorrowed() {
            return true;
        }

        @Override
        default SkillRoll dice(WorkingPlay play, int side) {
            return whole().roll;
        }
    }
}
