package org.tabletoprules.json;

import static org.tabletoprules.json.Forms.form;
import static org.tabletoprules.json.Key.key;
import static org.tabletoprules.json.Key.text;
import static org.tabletoprules.json.Scalars.INT;
import static org.tabletoprules.json.Scalars.TEXT;
import static org.tabletoprules.json.Scalars.ofEnum;

import org.tabletoprules.strike.chase.ChaseAction;
import org.tabletoprules.strike.chase.ChaseProgress;
import org.tabletoprules.strike.chase.ChaseRange;
import org.tabletoprules.strike.conflict.ConflictBoon;
import org.tabletoprules.strike.conflict.ConflictMemberProgress;
import org.tabletoprules.strike.conflict.ConflictProgress;
import org.tabletoprules.strike.conflict.ConflictSideProgress;

/** What a Team Conflict or a Chase carries from one round into the next. */
final class ProgressForms {
    static final Shape<ChaseRange> RANGE = ofEnum("range", ChaseRange.class);
    static final Shape<ChaseAction> ACTION = ofEnum("action", ChaseAction.class);

    private static final Form<ConflictBoon, ConflictBoon> BOON = form(ConflictBoon.class, "conflict.boon")
            .from(
                    key("effect", ConflictContent.STEP, ConflictBoon::effect),
                    text("cause", ConflictBoon::cause),
                    ConflictBoon::new);

    private static final Form<ConflictMemberProgress, ConflictMemberProgress.Builder> MEMBER = form(
                    ConflictMemberProgress.class, "conflict.member-progress")
            .building(ConflictMemberProgress.Builder::new, ConflictMemberProgress.Builder::build)
            .with(key("name", TEXT, ConflictMemberProgress::name), ConflictMemberProgress.Builder::name)
            .with(
                    key("actionPoints", INT, ConflictMemberProgress::actionPoints, 0),
                    ConflictMemberProgress.Builder::actionPoints)
            .maybe("task", SkillForms.TASK, ConflictMemberProgress::task, ConflictMemberProgress.Builder::task)
            .with(
                    key("minorConditions", INT, ConflictMemberProgress::minorConditions, 0),
                    ConflictMemberProgress.Builder::minorConditions)
            .with(
                    key("majorConditions", INT, ConflictMemberProgress::majorConditions, 0),
                    ConflictMemberProgress.Builder::majorConditions)
            .each(
                    "spentActions",
                    TEXT,
                    ConflictMemberProgress::spentActions,
                    ConflictMemberProgress.Builder::addSpentActions)
            .with(
                    key("concessions", INT, ConflictMemberProgress::concessions, 0),
                    ConflictMemberProgress.Builder::concessions)
            .maybeInt("withdrewAt", ConflictMemberProgress::withdrewAt, ConflictMemberProgress.Builder::withdrewAt)
            .each(
                    "practice",
                    SkillForms.TASK,
                    ConflictMemberProgress::practice,
                    ConflictMemberProgress.Builder::addPractice);

    private static final Form<ConflictSideProgress, ConflictSideProgress.Builder> SIDE = form(
                    ConflictSideProgress.class, "conflict.side-progress")
            .building(ConflictSideProgress.Builder::new, ConflictSideProgress.Builder::build)
            .with(key("strikes", INT, ConflictSideProgress::strikes, 0), ConflictSideProgress.Builder::strikes)
            .with(
                    key("lastingStrikes", INT, ConflictSideProgress::lastingStrikes, 0),
                    ConflictSideProgress.Builder::lastingStrikes)
            .entries("hitsLeft", INT, ConflictSideProgress::hitsLeft, ConflictSideProgress.Builder::putHitsLeft)
            .each("boons", BOON, ConflictSideProgress::boons, ConflictSideProgress.Builder::addBoons)
            .with(
                    key("advanceBonus", INT, ConflictSideProgress::advanceBonus, 0),
                    ConflictSideProgress.Builder::advanceBonus)
            .with(
                    key("defenseBonus", INT, ConflictSideProgress::defenseBonus, 0),
                    ConflictSideProgress.Builder::defenseBonus)
            .with(
                    key("advanceGrowth", INT, ConflictSideProgress::advanceGrowth, 0),
                    ConflictSideProgress.Builder::advanceGrowth)
            .with(
                    key("defenseGrowth", INT, ConflictSideProgress::defenseGrowth, 0),
                    ConflictSideProgress.Builder::defenseGrowth)
            .with(key("scouting", INT, ConflictSideProgress::scouting, 0), ConflictSideProgress.Builder::scouting)
            .with(
                    key("laterScouting", INT, ConflictSideProgress::laterScouting, 0),
                    ConflictSideProgress.Builder::laterScouting)
            .with(
                    key("earlyTokens", INT, ConflictSideProgress::earlyTokens, 0),
                    ConflictSideProgress.Builder::earlyTokens)
            .with(key("lateTokens", INT, ConflictSideProgress::lateTokens, 0), ConflictSideProgress.Builder::lateTokens)
            .with(
                    key("hitsIgnored", INT, ConflictSideProgress::hitsIgnored, 0),
                    ConflictSideProgress.Builder::hitsIgnored)
            .with(key("refusals", INT, ConflictSideProgress::refusals, 0), ConflictSideProgress.Builder::refusals)
            .each(
                    "openedGoals",
                    ConflictContent.GOAL,
                    ConflictSideProgress::openedGoals,
                    ConflictSideProgress.Builder::addOpenedGoals)
            .each("closedGoals", TEXT, ConflictSideProgress::closedGoals, ConflictSideProgress.Builder::addClosedGoals)
            .each("members", MEMBER, ConflictSideProgress::members, ConflictSideProgress.Builder::addMembers);

    static final Form<ConflictProgress, ConflictProgress.Builder> CONFLICT = form(
                    ConflictProgress.class, "conflict.progress")
            .building(ConflictProgress.Builder::new, ConflictProgress.Builder::build)
            .with(key("round", INT, ConflictProgress::round), ConflictProgress.Builder::round)
            .with(key("players", SIDE, ConflictProgress::players), ConflictProgress.Builder::players)
            .with(key("opposition", SIDE, ConflictProgress::opposition), ConflictProgress.Builder::opposition);

    static final Form<ChaseProgress, ChaseProgress.Builder> CHASE = form(ChaseProgress.class, "chase.progress")
            .building(ChaseProgress.Builder::new, ChaseProgress.Builder::build)
            .with(key("range", RANGE, ChaseProgress::range), ChaseProgress.Builder::range)
            .with(key("countedRound", INT, ChaseProgress::countedRound, 1), ChaseProgress.Builder::countedRound)
            .with(key("dangerLevel", INT, ChaseProgress::dangerLevel, 0), ChaseProgress.Builder::dangerLevel)
            .with(key("flees", INT, ChaseProgress::flees, 0), ChaseProgress.Builder::flees)
            .with(
                    key("dangerousRounds", INT, ChaseProgress::dangerousRounds, 0),
                    ChaseProgress.Builder::dangerousRounds)
            .with(key("narrowRounds", INT, ChaseProgress::narrowRounds, 0), ChaseProgress.Builder::narrowRounds)
            .with(
                    Key.flag("runnersHaveAdvantage", ChaseProgress::runnersHaveAdvantage),
                    ChaseProgress.Builder::runnersHaveAdvantage)
            .with(
                    Key.flag("chasersHaveAdvantage", ChaseProgress::chasersHaveAdvantage),
                    ChaseProgress.Builder::chasersHaveAdvantage)
            .each("ridersOut", TEXT, ChaseProgress::ridersOut, ChaseProgress.Builder::addRidersOut)
            .maybe("plannedAction", ACTION, ChaseProgress::plannedAction, ChaseProgress.Builder::plannedAction)
            .entries(
                    "plannedPredictions",
                    TEXT,
                    ChaseProgress::plannedPredictions,
                    ChaseProgress.Builder::putPlannedPredictions);

    private ProgressForms() {}
}
