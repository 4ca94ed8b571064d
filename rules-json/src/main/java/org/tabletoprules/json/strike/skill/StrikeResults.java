package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import org.tabletoprules.core.CheckResult;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Concession;
import org.tabletoprules.strike.gm.NpcDisposition;
import org.tabletoprules.strike.gm.NpcInterest;
import org.tabletoprules.strike.gm.Persuasion;
import org.tabletoprules.strike.skill.LastingWound;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.OpposedResult;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillResult;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.StandingResult;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.toolbox.DelveHazard;

/** The {@link Results} of Strike! that are in no other family. */
public final class StrikeResults {
    static final Form<SkillScore, SkillScore> SCORE = form(SkillScore.class, "strike.score")
            .within("result")
            .from("total", "mayLearn?", "helpersWhoMayLearn?", SkillScore::of)
            .showing("text", TEXT, Object::toString);

    private StrikeResults() {}

    public static Family family() {

        return Family.of()
                .withResults(
                        SCORE,
                        asACheck(form(SkillResult.class, "strike.skill-result")
                                .within("result")
                                .from(
                                        key("outcome", Results.only(SkillOutcome.class), SkillResult::outcome),
                                        key("score", SCORE, SkillResult::score),
                                        SkillResult::of)),
                        asACheck(form(OpposedResult.class, "strike.opposed-result")
                                .within("result")
                                .from(
                                        key("outcome", Results.only(OpposedOutcome.class), OpposedResult::outcome),
                                        key("first", SCORE, OpposedResult::first),
                                        key("second", SCORE, OpposedResult::second),
                                        OpposedResult::of)),
                        StandingForms.PARTS
                                .form(StandingResult.class, "strike.standing-result")
                                .within("result")
                                .from("success?", "standing", StandingResult::new)
                                .showing("text", TEXT, Object::toString),
                        Results.of("strike.vitality", Vitality.class),
                        Results.of("strike.lasting-wound", LastingWound.class),
                        Results.of("strike.disposition", NpcDisposition.class),
                        Results.of("strike.interest", NpcInterest.class),
                        Results.of("strike.persuasion", Persuasion.class),
                        Results.of("strike.delve-hazard", DelveHazard.class),
                        Results.of("combat.side", CombatSide.class),
                        Results.of("combat.concession", Concession.class));
    }

    /** With the keys that front ends read from the result of any check. */
    private static <R extends CheckResult<?>> Form<R, R> asACheck(Form<R, R> form) {
        return form.showing("total", "success").showing("text", TEXT, Object::toString);
    }
}
