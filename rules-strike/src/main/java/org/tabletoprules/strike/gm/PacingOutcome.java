package org.tabletoprules.strike.gm;

import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Situation;
import org.tabletoprules.strike.skill.words.Slips;

/** What a {@link PacingRoll} brings, from the lowest faces up. */
public enum PacingOutcome {
    /** A run-in with people or monsters. */
    ENCOUNTER,
    /** A Condition or Flaw from the surroundings. */
    HARDSHIP,
    NOTHING;

    /** A traveller after this outcome, in a region whose hardship is this Condition or Flaw. */
    public Standing applyTo(Standing traveller, StrikeCost hardship) {
        return this == HARDSHIP ? traveller.gain(hardship) : traveller;
    }

    /** As {@link #applyTo(Standing, StrikeCost)}, but with no Condition for someone who pays no Costs for this cause: "long journey" for Hardy, "weather" for Endure Elements. */
    public Standing applyTo(Standing traveller, StrikeCost hardship, String cause) {
        new Slips(traveller).inRoll(SkillTask.of(cause), new Mentions());
        return hardship instanceof StrikeCondition
                        && new Situation(traveller, SkillTask.of(cause)).has(EdgesInForce.NoCost.class)
                ? traveller
                : applyTo(traveller, hardship);
    }

    @Override
    public String toString() {
        return Wording.words(this);
    }
}
