package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.rules.Verdict;

/**
 * A Skill Roll in a fight. It keeps to one die, and leaves its Twist and its Costs, which are Strikes, to the fight.
 *
 * @param hasSheet false if the roller has nowhere to note a Bonus, which is then only told
 * @param skipsApproach for replaying a save from a release that went straight to the dice
 */
public record FightScene(Side side, boolean hasSheet, boolean skipsApproach) implements Scene {
    private AttemptScene usual() {
        return new AttemptScene(side, false);
    }

    /** Of a play that is over. */
    public static int strikes(ScenePlay play) {
        return Verdict.all()
                .filter(verdict -> verdict.title("Cost").equals(play.state().outcome()))
                .findFirst()
                .map(Verdict::costs)
                .orElse(0);
    }

    @Override
    public List<Side> sides() {
        return List.of(side);
    }

    @Override
    public ImmutableSet<String> endings() {
        return usual().endings();
    }

    @Override
    public void begin(WorkingPlay play) {
        if (skipsApproach) {
            play.then(new DiceSteps.RollDice(0));
        } else {
            usual().begin(play);
        }
    }

    @Override
    public boolean hasOpenings() {
        return true;
    }

    @Override
    public boolean leavesTwistsOpen() {
        return false;
    }

    @Override
    public boolean isTwist(WorkingPlay play, int total) {
        return usual().isTwist(play, total);
    }

    @Override
    public void read(WorkingPlay play, int first, SkillScore score) {
        usual().read(play, first, score);
    }

    @Override
    public void settle(WorkingPlay play, Verdict verdict) {
        play.decide(verdict.title("Cost"), verdict.isSuccess());
        usual().handOut(play, hasSheet || side.move().isPresent() ? verdict.plus(0, -verdict.costs()) : verdict.bare());
    }
}
