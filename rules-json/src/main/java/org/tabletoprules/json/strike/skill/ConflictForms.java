package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.StandingForms.COST;
import static org.tabletoprules.json.strike.skill.StandingForms.STANDING;

import java.util.List;
import java.util.Map;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictCommands.Concede;
import org.tabletoprules.strike.conflict.ConflictCommands.Grant;
import org.tabletoprules.strike.conflict.ConflictCommands.OpenGoal;
import org.tabletoprules.strike.conflict.ConflictCommands.SetTrait;
import org.tabletoprules.strike.conflict.ConflictCommands.UseSkill;
import org.tabletoprules.strike.conflict.ConflictCommands.Withdraw;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.ConflictProgress;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.skill.StrikeCondition;

/** A Team Conflict, with its sides, house rules, commands and events. */
public final class ConflictForms {
    private static final Form<ConflictMember, ConflictMember> MEMBER = form(ConflictMember.class, "conflict.member")
            .from(
                    key("standing", STANDING, ConflictMember::standing),
                    key("findsSkill", BOOLEAN, ConflictMember::findsSkill, true),
                    (standing, findsSkill) -> findsSkill
                            ? ConflictMember.of(standing)
                            : ConflictMember.unskilled(standing.name()).withStanding(standing))
            .maybe("task", SkillForms.TASK, ConflictMember::task, ConflictMember::withTask)
            .with(
                    "hasRelatedSkill",
                    BOOLEAN,
                    ConflictMember::hasRelatedSkill,
                    (member, has) -> has ? member : member.withoutRelatedSkill())
            .each("ignored", COST, ConflictMember::ignored, ConflictMember::ignoring);

    private static final Form<ConflictSide, ConflictSide> SIDE = form(ConflictSide.class, "conflict.side")
            .from(
                    text("name", ConflictSide::name),
                    list("members", MEMBER, ConflictSide::members),
                    (name, members) -> (members.isEmpty()
                                    ? ConflictSide.ofScores(0, 0)
                                    : ConflictSide.ofMembers(members))
                            .renamed(name))
            .with("advance", INT, ConflictSide::advance, (side, score) -> side.withScores(score, side.defense()))
            .with("defense", INT, ConflictSide::defense, (side, score) -> side.withScores(side.advance(), score))
            .each("traits", ConflictContent.TRAIT, ConflictSide::traits, ConflictSide::plusTraits)
            .flag("intelligent", ConflictSide::isIntelligent, ConflictSide::intelligent)
            .each("goals", ConflictContent.GOAL, ConflictSide::secondaryGoals, ConflictSide::plusGoal)
            .maybeInt("strikesToWin", ConflictSide::strikesToWin, ConflictSide::withStrikesToWin)
            .with("strikesBeforeWin", INT, ConflictSide::strikesBeforeWin, ConflictSide::withStrikesBeforeWin)
            .with(
                    "winsByDice",
                    BOOLEAN,
                    ConflictSide::winsByDice,
                    (side, wins) -> wins ? side : side.withoutWinByDice());

    private static final Form<ConflictRules, ConflictRules> RULES = form(ConflictRules.class, "conflict.rules")
            .from(ConflictRules::standard)
            .flag("plainRolls", ConflictRules::plainRolls, rules -> rules.withPlainRolls(true))
            .flag("timeToPrepare", ConflictRules::hasTimeToPrepare, ConflictRules::withTimeToPrepare)
            .with(
                    "preparations",
                    ConflictContent.PREPARATION
                            .orId(ConflictContent.PREPARATIONS)
                            .list(),
                    ConflictRules::preparations,
                    ConflictRules::withPreparations)
            .maybeInt("roundLimit", ConflictRules::roundLimit, ConflictRules::withRoundLimit)
            .each("environment", ConflictContent.TRAIT, ConflictRules::environment, ConflictRules::plusEnvironment)
            .with("doubleTies", TEXT.list(), ConflictRules::doubleTies, ConflictForms::withDoubleTies)
            .with(
                    "conditions",
                    StandingForms.CONDITION.list(),
                    ConflictRules::conditions,
                    (rules, conditions) -> rules.withConditions(conditions.toArray(StrikeCondition[]::new)))
            .maybeInt("refusalLimit", ConflictRules::refusalLimit, ConflictRules::withRefusalLimit)
            .with(
                    "countsDecidingRound",
                    BOOLEAN,
                    ConflictRules::countsDecidingRound,
                    ConflictRules::withCountsDecidingRound)
            .with(
                    "oppositionCollapses",
                    BOOLEAN,
                    ConflictRules::oppositionCollapses,
                    ConflictRules::withOppositionCollapses)
            .with(
                    "firstSideLeadsEarly",
                    BOOLEAN,
                    ConflictRules::firstSideLeadsEarly,
                    ConflictRules::withFirstSideLeadsEarly)
            .with(
                    "firstSideLeadsLate",
                    BOOLEAN,
                    ConflictRules::firstSideLeadsLate,
                    ConflictRules::withFirstSideLeadsLate);

    private static final WordShapes PROGRESS = WordShapes.leavingOutDefaults(ConflictForms::parts);

    public static final Form<TeamConflict, TeamConflict> CONFLICT = form(TeamConflict.class, "conflict.position")
            .from(
                    key("players", SIDE, TeamConflict::players),
                    key("opposition", SIDE, TeamConflict::opposition),
                    key("rules", RULES, TeamConflict::rules),
                    TeamConflict::ofCheckpoint)
            .maybe(
                    "progress",
                    PROGRESS.form(form(ConflictProgress.class, "conflict.progress")),
                    TeamConflict::progress,
                    (start, progress) ->
                            TeamConflict.ofCheckpoint(start.players(), start.opposition(), start.rules(), progress));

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

    private static Shapes parts() {
        return Shapes.of(
                        PROGRESS.form(form(ConflictProgress.OfSide.class, "conflict.side-progress")),
                        PROGRESS.form(form(ConflictProgress.OfMember.class, "conflict.member-progress")),
                        PROGRESS.form(form(ConflictProgress.Boon.class, "conflict.boon")))
                .and(ConflictContent.GOAL, OUTCOME, SkillForms.TASK, STANDING)
                .and(ConflictEffect.class, ConflictContent.EFFECT)
                .and(ConflictAction.class, ConflictContent.ACTION)
                .and(StrikeCondition.class, StandingForms.CONDITION)
                .and(Seat.class, PlayForms.SEAT);
    }

    private static ConflictRules withDoubleTies(ConflictRules rules, List<String> results) {
        if (results.size() != rules.doubleTies().size()) {
            throw new RulesException("the Double Tie table needs 6 results, got " + results.size());
        }
        ConflictRules changed = rules;
        for (int face = 1; face <= results.size(); face++) {
            changed = changed.withDoubleTie(face, results.get(face - 1));
        }
        return changed;
    }

    public static Family family() {
        Shapes parts = parts();
        return Family.of(
                        Map.of(
                                "conflict.actions",
                                ConflictContent.ACTIONS,
                                "conflict.traits",
                                ConflictContent.TRAITS,
                                "conflict.preparations",
                                ConflictContent.PREPARATIONS),
                        EventForms.nestedIn(ConflictEvents.class, "conflict", parts),
                        ConflictContent.FULL_ACTION,
                        ConflictContent.FULL_TRAIT,
                        ConflictContent.PREPARATION,
                        ConflictContent.GOAL,
                        SIDE,
                        RULES,
                        CONFLICT,
                        parts.record(Concede.class, "conflict.concede"),
                        parts.record(Withdraw.class, "conflict.withdraw"),
                        parts.record(UseSkill.class, "conflict.use-skill"),
                        parts.record(Grant.class, "conflict.grant"),
                        parts.record(SetTrait.class, "conflict.set-trait", "active"),
                        parts.record(OpenGoal.class, "conflict.open-goal"))
                .withResults(
                        Results.of("conflict.result", ConflictResult.class),
                        Results.of("conflict.outcome", ConflictOutcome.class, OUTCOME));
    }
}
