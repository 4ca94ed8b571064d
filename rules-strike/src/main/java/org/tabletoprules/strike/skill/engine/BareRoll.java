package org.tabletoprules.strike.skill.engine;

import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.words.EdgePrice;

/** What a sheet takes from dice that are no whole Skill Roll. */
public final class BareRoll {
    private BareRoll() {}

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
