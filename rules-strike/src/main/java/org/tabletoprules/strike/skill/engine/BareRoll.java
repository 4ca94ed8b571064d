package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.Lists;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.words.EdgePrice;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/** What a sheet brings to dice that are no whole Skill Roll, and takes from them. */
public final class BareRoll {
    private BareRoll() {}

    /** Whether a narrow win with this roll, in an Opposed Roll, is a total one. */
    public static boolean winsTotally(Standing roller, String skill, SkillRoll roll) {
        SkillTask task = SkillTask.of(skill).involving(Lists.transform(DiceSteps.factsOf(roll), Fact::toString));
        return new Situation(roller, task).has(EdgesInForce.TotalWin.class);
    }

    /** Whether a Condition hinders the roll just because it is an Opposed Roll, as the ache of a Mind Rend does. */
    public static boolean isHinderedAsOpposed(Standing roller, String skill) {
        SkillTask plain = SkillTask.of(skill);
        return new Situation(roller, plain.involving(Fact.OfTheRoll.OPPOSED.toString()))
                .hindrances().stream().anyMatch(cost -> !cost.hinders(plain));
    }

    /** With the tokens and Costs that a task brings to a die with no outcome, such as a preparation's. */
    public static Standing afterDie(Standing roller, SkillTask task) {
        Standing after = roller;
        for (SkillEdge edge : AfterRoll.rewardsOfDie(roller, task).toList()) {
            if (edge.effects().isEmpty()
                    && edge.actionPoints() == 0
                    && !roller.edgesAhead().contains(edge)) {
                after = new EdgePrice(edge).paidBy(after);
            }
        }
        return after;
    }
}
