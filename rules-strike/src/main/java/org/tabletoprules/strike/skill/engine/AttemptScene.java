package org.tabletoprules.strike.skill.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.Verdict;

/** A Skill Roll or a Linked Roll. */
public record AttemptScene(Side side, boolean isLowStakes) implements Scene {
    public static AttemptScene of(Standing roller, SkillTask task, List<Standing> bystanders) {
        return new AttemptScene(Side.of(roller, task, List.of(), bystanders), false);
    }

    @Override
    public List<Side> sides() {
        return List.of(side);
    }

    @Override
    public ImmutableSet<String> endings() {
        return Stream.concat(
                        Verdict.all().map(verdict -> verdict.title("Cost")),
                        Stream.of(OutcomeSteps.ABANDONED, Vitality.INCAPACITATED.toString(), Vitality.DEAD.toString()))
                .collect(toImmutableSet());
    }

    @Override
    public void begin(WorkingPlay play) {
        ApproachSteps.begin(play);
    }

    @Override
    public boolean hasOpenings() {
        return true;
    }

    @Override
    public SkillDice skillDice() {
        return SkillDice.of(side.roller());
    }

    @Override
    public boolean isTwist(WorkingPlay play, int total) {
        return OutcomeSteps.possibleOutcomes(play, total).stream().noneMatch(SkillOutcome::isSuccess);
    }

    @Override
    public void read(WorkingPlay play, int first, SkillScore score) {
        play.then(new OutcomeSteps.ReadTable(score.total()));
    }

    @Override
    public void settle(WorkingPlay play, Verdict reached) {
        Verdict verdict = isLowStakes ? reached.bare() : reached;
        play.decide(verdict.title("Cost"), verdict.isSuccess());
        handOut(play, verdict);
    }

    void handOut(WorkingPlay play, Verdict verdict) {
        if (verdict.isSuccess()) {
            AfterRoll.succeed(play, 0);
        }
        boolean learns = AfterRoll.mayLearn(play, 0);
        AfterRoll.close(play, 0);
        if (verdict.isSuccess()) {
            side.link().ifPresent(play::setUp);
        } else if (skillDice() == SkillDice.TWO
                && play.score(0).filter(score -> isTwist(play, score.total())).isPresent()) {
            side.link().ifPresent(play::spoil);
        }
        if (side.move().isPresent()) {
            play.then(new BonusSteps.FollowMove(verdict, learns));
            return;
        }
        BonusSteps.reward(play, 0, verdict.bonuses(), learns);
        for (int cost = 0; cost < verdict.costs(); cost++) {
            play.then(new CostSteps.ShiftCost(0, false));
        }
    }
}
