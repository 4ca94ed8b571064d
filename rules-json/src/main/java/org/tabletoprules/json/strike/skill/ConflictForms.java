package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.StandingForms.COST;
import static org.tabletoprules.json.strike.skill.StandingForms.STANDING;

import java.util.List;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.strike.conflict.ConflictCommands.Concede;
import org.tabletoprules.strike.conflict.ConflictCommands.Declare;
import org.tabletoprules.strike.conflict.ConflictCommands.Grant;
import org.tabletoprules.strike.conflict.ConflictCommands.OpenGoal;
import org.tabletoprules.strike.conflict.ConflictCommands.SetTrait;
import org.tabletoprules.strike.conflict.ConflictCommands.UseRelatedSkill;
import org.tabletoprules.strike.conflict.ConflictCommands.UseSkill;
import org.tabletoprules.strike.conflict.ConflictCommands.Withdraw;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.ConflictProgress;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.TeamConflict;

/** A Team Conflict, with its sides, house rules, commands and events. */
public final class ConflictForms {
    private static final Shapes PARTS = Shapes.later(ConflictForms::parts);
    private static final WordShapes PROGRESS = WordShapes.leavingOutDefaults(PARTS);

    private static final Form<ConflictMember, ConflictMember> MEMBER = PARTS.form(
                    ConflictMember.class, "conflict.member")
            .from(
                    key("standing", STANDING, ConflictMember::standing),
                    key("findsSkill", BOOLEAN, ConflictMember::findsSkill, true),
                    (standing, findsSkill) -> findsSkill
                            ? ConflictMember.of(standing)
                            : ConflictMember.unskilled(standing.name()).withStanding(standing))
            .with("task?")
            .unless("hasRelatedSkill", ConflictMember::hasRelatedSkill, ConflictMember::withoutRelatedSkill)
            .each("ignored", COST, ConflictMember::ignored, ConflictMember::ignoring);

    private static final Form<ConflictSide, ConflictSide> SIDE = PARTS.form(ConflictSide.class, "conflict.side")
            .from("name", "members?", ConflictForms::side)
            .with("advance", INT, ConflictSide::advance, (side, score) -> side.withScores(score, side.defense()))
            .with("defense", INT, ConflictSide::defense, (side, score) -> side.withScores(side.advance(), score))
            .each("traits", ConflictContent.TRAIT, ConflictSide::traits, ConflictSide::plusTraits)
            .flag("intelligent", ConflictSide::isIntelligent, ConflictSide::intelligent)
            .each("goals", ConflictContent.GOAL, ConflictSide::secondaryGoals, ConflictSide::plusGoal)
            .with("strikesToWin?", "strikesBeforeWin")
            .unless("winsByDice", ConflictSide::winsByDice, ConflictSide::withoutWinByDice);

    private static final Form<ConflictRules, ConflictRules> RULES = PARTS.form(ConflictRules.class, "conflict.rules")
            .from(ConflictRules::standard)
            .with("plainRolls?")
            .flag("timeToPrepare", ConflictRules::hasTimeToPrepare, ConflictRules::withTimeToPrepare)
            .with("preparations", "roundLimit?")
            .each("environment", ConflictContent.TRAIT, ConflictRules::environment, ConflictRules::plusEnvironment)
            .with("doubleTies", TEXT.list(), ConflictRules::doubleTies, ConflictForms::withDoubleTies)
            .with("conditions", "refusalLimit?", "countsDecidingRound", "oppositionCollapses")
            .with("firstSideLeadsEarly", "firstSideLeadsLate");

    public static final Form<TeamConflict, TeamConflict> CONFLICT = PARTS.form(TeamConflict.class, "conflict.position")
            .<ConflictSide, ConflictSide, ConflictRules>from(
                    "players", "opposition", "rules", TeamConflict::ofCheckpoint)
            .maybe(
                    "progress",
                    PROGRESS.form(form(ConflictProgress.class, "conflict.progress")),
                    TeamConflict::progress,
                    (start, progress) ->
                            TeamConflict.ofCheckpoint(start.players(), start.opposition(), start.rules(), progress));

    private static final Form<ConflictOutcome, ConflictOutcome.Builder> OUTCOME = form(
                    ConflictOutcome.class, "conflict.outcome")
            .building(ConflictOutcome.Builder::new, ConflictOutcome.Builder::build)
            .needing("result", "conceded", "strikes", "opponentStrikes")
            .needing("personalConcessions", "extraConcessions", "owesConcessions");

    private ConflictForms() {}

    private static Shapes parts() {
        return ConflictContent.PARTS
                .and(MEMBER, SIDE, RULES, OUTCOME)
                .and(
                        PROGRESS.form(form(ConflictProgress.OfSide.class, "conflict.side-progress")),
                        PROGRESS.form(form(ConflictProgress.OfMember.class, "conflict.member-progress")),
                        PROGRESS.form(form(ConflictProgress.Boon.class, "conflict.boon")));
    }

    private static ConflictSide side(String name, List<ConflictMember> members) {
        return (members.isEmpty() ? ConflictSide.ofScores(0, 0) : ConflictSide.ofMembers(members)).renamed(name);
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
        return Family.of(ConflictContent.FULL_ACTION, ConflictContent.FULL_TRAIT, ConflictContent.PREPARATION)
                .and(ConflictContent.GOAL, SIDE, RULES, CONFLICT)
                .and(
                        PARTS.record(Concede.class, "conflict.concede"),
                        PARTS.record(Withdraw.class, "conflict.withdraw"),
                        PARTS.record(UseSkill.class, "conflict.use-skill"),
                        PARTS.record(UseRelatedSkill.class, "conflict.use-related-skill"),
                        PARTS.record(Declare.class, "conflict.declare"),
                        PARTS.record(Grant.class, "conflict.grant"),
                        PARTS.record(SetTrait.class, "conflict.set-trait", "active"),
                        PARTS.record(OpenGoal.class, "conflict.open-goal"))
                .and(EventForms.nestedIn(ConflictEvents.class, "conflict", PARTS))
                .withCatalogue("conflict.actions", ConflictContent.ACTIONS)
                .withCatalogue("conflict.traits", ConflictContent.TRAITS)
                .withCatalogue("conflict.preparations", ConflictContent.PREPARATIONS)
                .withResults(
                        Results.of("conflict.result", ConflictResult.class),
                        Results.of("conflict.outcome", ConflictOutcome.class, OUTCOME));
    }
}
