package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.engine.Step;
import org.tabletoprules.strike.conflict.solver.Solver;

/** Best play for a goal, from the position that was solved. */
public final class ConflictSolution {
    private static final double BETTER = 1e-9;

    private final TeamConflict solved;
    private final Solver solver;
    private final double chance;

    ConflictSolution(TeamConflict solved, Solver solver) {
        this.solved = solved;
        this.solver = solver;
        this.chance = solver.chance();
    }

    /** The chance of the goal. It is a lower bound, since {@link #policy} achieves it. */
    public double chance() {
        return chance;
    }

    /**
     * How far the true best chance may lie above {@link #chance}. Strikes have no bound, so this is not proven: it is
     * estimated from how fast the last gains fell off.
     */
    public double error() {
        return solver.error();
    }

    /** The chance of the goal from a later position of the same conflict, or empty if the solver did not meet it. */
    public OptionalDouble chanceFrom(TeamConflict later) {
        double value = solver.valueOf(positionOf(later));
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /**
     * Plays every seat: the players for the goal, and the game master against it. Once the goal is out of reach, and
     * after a command that changes the conflict, it takes the first option.
     */
    public Policy<TeamConflict> policy() {
        return Policy.<TeamConflict>of((view, choice) -> best(positionOf(view), view.question(choice)))
                .labelled("best play");
    }

    /** What each member should do, in a position of this conflict that waits for actions. */
    public ImmutableList<ConflictAction> planFor(TeamConflict conflict) {
        Position at = positionOf(conflict);
        Require.that(at.waitsAt(Stage.ACT), "the conflict does not wait for actions just now");
        ImmutableList.Builder<ConflictAction> plan = ImmutableList.builder();
        for (int member = 0; member < at.first().members().size(); member++) {
            int place = member;
            if (at.first().member(member).isUndecided()) {
                Step.Question question = conflict.at(at).questions().stream()
                        .filter(each -> each.member() == place)
                        .findFirst()
                        .orElseThrow();
                at = question.move(best(at, question)).taken();
            }
            if (at.first().member(member).isIn()) {
                plan.add(at.roster(0).action(at.first().member(member).pick()));
            }
        }
        return plan.build();
    }

    long work() {
        return solver.work();
    }

    private Position positionOf(TeamConflict conflict) {
        Require.that(conflict.startedAs(solved), "this is not the conflict that was solved");
        return conflict.position;
    }

    private String best(Position at, Step.Question question) {
        Step.Move best = question.moves().get(0);
        if (at.isDecided() || (at.waitsAt(Stage.ACT) && question.member() < 0)) {
            return best.id();
        }
        if (at.waitsAt(Stage.ACT)) {
            int[] plan = solver.bestPlan(at.changing(0, Side::withoutPicks));
            int pick = plan == null ? Member.NONE : planned(at.first(), question.member(), plan);
            if (pick >= 0) {
                return at.roster(0).action(pick).id();
            }
            if (plan == null && at.first().firstMember(member -> member.pick() > 0) < 0) {
                return best.id();
            }
        }
        double highest = Double.NEGATIVE_INFINITY;
        for (Step.Move move : question.moves()) {
            double value = (question.side() == 0 ? 1 : -1) * solver.valueOf(move.settled());
            if (value > highest + BETTER) {
                highest = value;
                best = move;
            }
        }
        return best.id();
    }

    /** The member's part in the plan, or {@link Member#NONE} if a teammate has already left it. */
    private static int planned(Side team, int member, int[] plan) {
        List<Integer> order = IntStream.range(0, plan.length)
                .boxed()
                .sorted(Comparator.comparing(team::member, Member.ORDER))
                .toList();
        for (int place = 0; place < plan.length; place++) {
            int pick = team.member(order.get(place)).pick();
            if (pick != Member.NONE && pick != plan[place]) {
                return Member.NONE;
            }
        }
        return plan[order.indexOf(member)];
    }

    @Override
    public String toString() {
        return "~" + Wording.percent(chance) + " at best play";
    }
}
