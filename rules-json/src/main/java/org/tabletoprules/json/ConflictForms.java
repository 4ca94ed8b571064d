package org.tabletoprules.json;

import static org.tabletoprules.json.Forms.form;
import static org.tabletoprules.json.Key.key;
import static org.tabletoprules.json.Key.number;
import static org.tabletoprules.json.Key.text;
import static org.tabletoprules.json.Scalars.BOOLEAN;
import static org.tabletoprules.json.Scalars.INT;
import static org.tabletoprules.json.Scalars.TEXT;
import static org.tabletoprules.json.StandingForms.COST;
import static org.tabletoprules.json.StandingForms.STANDING;

import java.util.Map;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictCommands.Concede;
import org.tabletoprules.strike.conflict.ConflictCommands.Grant;
import org.tabletoprules.strike.conflict.ConflictCommands.OpenGoal;
import org.tabletoprules.strike.conflict.ConflictCommands.SetTrait;
import org.tabletoprules.strike.conflict.ConflictCommands.UseSkill;
import org.tabletoprules.strike.conflict.ConflictCommands.Withdraw;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.StrikeCondition;

/** A Team Conflict, with its sides, house rules, commands and events. */
final class ConflictForms {
    private static final Form<ConflictMember, ConflictMember.Builder> MEMBER = form(
                    ConflictMember.class, "conflict.member")
            .building(ConflictMember.Builder::new, ConflictMember.Builder::build)
            .with(key("standing", STANDING, ConflictMember::standing), ConflictMember.Builder::standing)
            .maybe("task", SkillForms.TASK, ConflictMember::task, ConflictMember.Builder::task)
            .with("findsSkill", BOOLEAN, ConflictMember::findsSkill, ConflictMember.Builder::findsSkill)
            .with("hasRelatedSkill", BOOLEAN, ConflictMember::hasRelatedSkill, ConflictMember.Builder::hasRelatedSkill)
            .each("ignored", COST, ConflictMember::ignored, ConflictMember.Builder::addIgnored);

    private static final Form<ConflictSide, ConflictSide.Builder> SIDE = form(ConflictSide.class, "conflict.side")
            .building(ConflictSide.Builder::new, ConflictSide.Builder::build)
            .with(text("name", ConflictSide::name), ConflictSide.Builder::name)
            .each("members", MEMBER, ConflictSide::members, ConflictSide.Builder::addMembers)
            .with("advance", INT, ConflictSide::advance, ConflictSide.Builder::advance)
            .with("defense", INT, ConflictSide::defense, ConflictSide.Builder::defense)
            .each("traits", ConflictContent.TRAIT, ConflictSide::traits, ConflictSide.Builder::addTraits)
            .each("goals", ConflictContent.GOAL, ConflictSide::secondaryGoals, ConflictSide.Builder::addSecondaryGoals)
            .with("intelligent", BOOLEAN, ConflictSide::isIntelligent, ConflictSide.Builder::isIntelligent)
            .maybeInt("strikesToWin", ConflictSide::strikesToWin, ConflictSide.Builder::strikesToWin)
            .with("strikesBeforeWin", INT, ConflictSide::strikesBeforeWin, ConflictSide.Builder::strikesBeforeWin)
            .with("winsByDice", BOOLEAN, ConflictSide::winsByDice, ConflictSide.Builder::winsByDice);

    private static final Form<ConflictRules, ConflictRules.Builder> RULES = form(ConflictRules.class, "conflict.rules")
            .building(ConflictRules.Builder::new, ConflictRules.Builder::build)
            .with("timeToPrepare", BOOLEAN, ConflictRules::hasTimeToPrepare, ConflictRules.Builder::hasTimeToPrepare)
            .with(
                    "preparations",
                    ConflictContent.PREPARATION
                            .orId(ConflictContent.PREPARATIONS)
                            .list(),
                    ConflictRules::preparations,
                    ConflictRules.Builder::preparations)
            .maybeInt("roundLimit", ConflictRules::roundLimit, ConflictRules.Builder::roundLimit)
            .each(
                    "environment",
                    ConflictContent.TRAIT,
                    ConflictRules::environment,
                    ConflictRules.Builder::addEnvironment)
            .with("doubleTies", TEXT.list(), ConflictRules::doubleTies, ConflictRules.Builder::doubleTies)
            .with(
                    "conditions",
                    StandingForms.CONDITION.list(),
                    ConflictRules::conditions,
                    ConflictRules.Builder::conditions)
            .maybeInt("refusalLimit", ConflictRules::refusalLimit, ConflictRules.Builder::refusalLimit)
            .with(
                    "countsDecidingRound",
                    BOOLEAN,
                    ConflictRules::countsDecidingRound,
                    ConflictRules.Builder::countsDecidingRound)
            .with(
                    "oppositionCollapses",
                    BOOLEAN,
                    ConflictRules::oppositionCollapses,
                    ConflictRules.Builder::oppositionCollapses)
            .with(
                    "firstSideLeadsEarly",
                    BOOLEAN,
                    ConflictRules::firstSideLeadsEarly,
                    ConflictRules.Builder::firstSideLeadsEarly)
            .with(
                    "firstSideLeadsLate",
                    BOOLEAN,
                    ConflictRules::firstSideLeadsLate,
                    ConflictRules.Builder::firstSideLeadsLate);

    static final Form<TeamConflict, TeamConflict> CONFLICT = form(TeamConflict.class, "conflict.game")
            .from(
                    key("players", SIDE, TeamConflict::players),
                    key("opposition", SIDE, TeamConflict::opposition),
                    key("rules", RULES, TeamConflict::rules),
                    TeamConflict::between);

    private static final Form<ConflictOutcome, ConflictOutcome.Builder> OUTCOME = form(
                    ConflictOutcome.class, "conflict.outcome")
            .building(ConflictOutcome.Builder::new, ConflictOutcome.Builder::build)
            .with(key("result", ConflictContent.ROUND_RESULT, ConflictOutcome::result), ConflictOutcome.Builder::result)
            .with(key("conceded", BOOLEAN, ConflictOutcome::conceded), ConflictOutcome.Builder::conceded)
            .with(number("strikes", ConflictOutcome::strikes), ConflictOutcome.Builder::strikes)
            .with(number("opponentStrikes", ConflictOutcome::opponentStrikes), ConflictOutcome.Builder::opponentStrikes)
            .with(
                    number("personalConcessions", ConflictOutcome::personalConcessions),
                    ConflictOutcome.Builder::personalConcessions)
            .with(
                    number("extraConcessions", ConflictOutcome::extraConcessions),
                    ConflictOutcome.Builder::extraConcessions)
            .with(
                    key("owesConcessions", BOOLEAN, ConflictOutcome::owesConcessions),
                    ConflictOutcome.Builder::owesConcessions);

    private ConflictForms() {}

    static Family family() {
        return Family.of(
                        Map.of(
                                "conflict.actions",
                                ConflictContent.ACTIONS,
                                "conflict.traits",
                                ConflictContent.TRAITS,
                                "conflict.preparations",
                                ConflictContent.PREPARATIONS),
                        new EventForms("conflict", ConflictContent.STEP, OUTCOME)
                                .and(ConflictAction.class, ConflictContent.ACTION)
                                .and(ConflictResult.class, ConflictContent.ROUND_RESULT)
                                .and(SkillOutcome.class, SkillForms.OUTCOME)
                                .and(StrikeCondition.class, StandingForms.CONDITION)
                                .nestedIn(ConflictEvents.class),
                        ConflictContent.FULL_ACTION,
                        ConflictContent.FULL_TRAIT,
                        ConflictContent.PREPARATION,
                        ConflictContent.GOAL,
                        SIDE,
                        RULES,
                        CONFLICT,
                        form(Concede.class, "conflict.concede")
                                .from(key("seat", PlayForms.SEAT, Concede::seat), Concede::new),
                        form(Withdraw.class, "conflict.withdraw").from(text("member", Withdraw::member), Withdraw::new),
                        form(UseSkill.class, "conflict.use-skill")
                                .from(
                                        text("member", UseSkill::member),
                                        key("task", SkillForms.TASK, UseSkill::task),
                                        UseSkill::new),
                        form(Grant.class, "conflict.grant")
                                .from(
                                        text("side", Grant::side),
                                        key("effect", ConflictContent.STEP, Grant::effect),
                                        Grant::new),
                        form(SetTrait.class, "conflict.set-trait")
                                .from(
                                        text("side", SetTrait::side),
                                        text("trait", SetTrait::trait),
                                        key("active", BOOLEAN, SetTrait::isActive),
                                        SetTrait::new),
                        form(OpenGoal.class, "conflict.open-goal")
                                .from(
                                        text("side", OpenGoal::side),
                                        key("goal", ConflictContent.GOAL, OpenGoal::goal),
                                        OpenGoal::new))
                .withResults(
                        Results.of("conflict.result", ConflictResult.class),
                        Results.of("conflict.outcome", ConflictOutcome.class, OUTCOME));
    }
}
