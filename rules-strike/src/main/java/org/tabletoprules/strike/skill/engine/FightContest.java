package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.words.Situation;

/**
 * An Opposed Roll in a fight, which has its own results for each margin.
 *
 * @param helpers each of those who help, as a side of one, for the edges that the fight gives them
 */
public record FightContest(List<Side> sides, List<Side> helpers) implements Scene {
    private static final int TOTAL_WIN = 3;

    private ContestScene usual() {
        return new ContestScene(sides, Optional.empty());
    }

    /** The first side's, in a play that is over. An edge may have made a narrow win a total one. */
    public static int margin(ScenePlay play) {
        List<SkillScore> scores = play.state().scores();
        int lead = scores.get(0).total() - scores.get(1).total();
        OpposedOutcome total = lead > 0 ? OpposedOutcome.TOTAL_WIN : OpposedOutcome.TOTAL_LOSS;
        return play.state().outcome().equals(total.toString())
                ? Integer.signum(lead) * Math.max(TOTAL_WIN, Math.abs(lead))
                : lead;
    }

    @Override
    public ImmutableSet<String> endings() {
        return usual().endings();
    }

    @Override
    public void begin(WorkingPlay play) {
        usual().begin(play);
    }

    @Override
    public boolean hasOwnOutcomes() {
        return true;
    }

    @Override
    public SkillRoll dice(WorkingPlay play, int side) {
        return play.side(side).withOthers(play, ContestScene.ownDice(play, side), this::helping);
    }

    private SkillRoll helping(Situation help) {
        Standing.Builder helper = new Standing.Builder().from(help.person());
        helpers.stream()
                .filter(each -> each.roller().name().equals(help.person().name()))
                .forEach(each -> helper.addAllEdges(each.edges()));
        return new Situation(helper.build(), help.task()).roll();
    }

    @Override
    public void read(WorkingPlay play, int side, SkillScore score) {
        usual().read(play, side, score);
    }
}
