package org.tabletoprules.json;

import static org.tabletoprules.json.Forms.form;
import static org.tabletoprules.json.Key.key;
import static org.tabletoprules.json.Key.list;
import static org.tabletoprules.json.Key.text;
import static org.tabletoprules.json.Scalars.BOOLEAN;
import static org.tabletoprules.json.Scalars.INT;
import static org.tabletoprules.json.Scalars.TEXT;
import static org.tabletoprules.json.Scalars.ofEnum;
import static org.tabletoprules.json.StandingForms.COST;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillOutcome;

/** What bends a Strike! roll or follows from it: edges, effects and moves. */
final class EdgeForms {
    private static final Form<RollGuard, RollGuard> GUARD = form(RollGuard.class, "strike.guard")
            .from(
                    list("needs", TEXT.set(), RollGuard::needs),
                    key("bars", TEXT.set(), RollGuard::bars, ImmutableSet.of()),
                    RollGuard::new);

    static final Form<SkillEffect, SkillEffect.Builder> SKILL_EFFECT = form(SkillEffect.class, "strike.effect")
            .building(SkillEffect.Builder::new, SkillEffect.Builder::build)
            .with(key("type", TEXT.as(Catalogue::idFor, id -> id), SkillEffect::kind), SkillEffect.Builder::kind)
            .text("text", SkillEffect::text, SkillEffect.Builder::text)
            .text("source", SkillEffect::source, SkillEffect.Builder::source)
            .with("number", INT, SkillEffect::number, SkillEffect.Builder::number)
            .maybe("cost", COST, SkillEffect::cost, SkillEffect.Builder::cost)
            .maybe("edge", Shape.later(() -> EdgeForms.EDGE), SkillEffect::edge, SkillEffect.Builder::edge)
            .each("parts", Shape.later(() -> EdgeForms.SKILL_EFFECT), SkillEffect::parts, SkillEffect.Builder::addParts)
            .with(key("guard", GUARD, SkillEffect::guard, RollGuard.ALWAYS), SkillEffect.Builder::guard);

    static final Form<SkillEdge, SkillEdge.Builder> EDGE = form(SkillEdge.class, "strike.edge")
            .building(SkillEdge.Builder::new, SkillEdge.Builder::build)
            .with(text("name", SkillEdge::name), SkillEdge.Builder::name)
            .with(key("type", TEXT.as(Catalogue::idFor, id -> id), SkillEdge::kind), SkillEdge.Builder::kind)
            .maybe("outcome", ofEnum("outcome", SkillOutcome.class), SkillEdge::outcome, SkillEdge.Builder::outcome)
            .with("face", INT, SkillEdge::face, SkillEdge.Builder::face)
            .with("lowestFace", INT, SkillEdge::lowestFace, SkillEdge.Builder::lowestFace)
            .with("actionPoints", INT, SkillEdge::actionPoints, SkillEdge.Builder::actionPoints)
            .entries("tokens", INT, SkillEdge::tokens, SkillEdge.Builder::putTokens)
            .each("costs", COST, SkillEdge::costs, SkillEdge.Builder::addCosts)
            .flag("oncePerSession", SkillEdge::isOncePerSession, edge -> edge.isOncePerSession(true))
            .each("subjects", TEXT, SkillEdge::subjects, SkillEdge.Builder::addSubjects)
            .each("effects", SKILL_EFFECT, SkillEdge::effects, SkillEdge.Builder::addEffects)
            .with(key("guard", GUARD, SkillEdge::guard, RollGuard.ALWAYS), SkillEdge.Builder::guard);

    static final Form<SkillMove, SkillMove.Builder> MOVE = form(SkillMove.class, "strike.move")
            .building(SkillMove.Builder::new, SkillMove.Builder::build)
            .with(text("name", SkillMove::name), SkillMove.Builder::name)
            .with(key("rolled", BOOLEAN, SkillMove::isRolled), SkillMove.Builder::isRolled)
            .each("effects", SKILL_EFFECT, SkillMove::effects, SkillMove.Builder::addEffects);

    private EdgeForms() {}
}
