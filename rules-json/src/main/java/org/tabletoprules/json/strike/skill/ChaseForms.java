package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.StandingForms.STANDING;

import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseAction;
import org.tabletoprules.strike.chase.ChaseCommands.GiveAdvantage;
import org.tabletoprules.strike.chase.ChaseCommands.Obstruct;
import org.tabletoprules.strike.chase.ChaseCommands.SetShooting;
import org.tabletoprules.strike.chase.ChaseCommands.Split;
import org.tabletoprules.strike.chase.ChaseCommands.UseRelatedSkill;
import org.tabletoprules.strike.chase.ChaseEnding;
import org.tabletoprules.strike.chase.ChaseEvents;
import org.tabletoprules.strike.chase.ChaseObstacle;
import org.tabletoprules.strike.chase.ChaseProgress;
import org.tabletoprules.strike.chase.ChaseRange;
import org.tabletoprules.strike.chase.ChaseRider;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

/** A Chase, with its vehicles, house rules, commands and events. */
public final class ChaseForms {
    private static final Shape<ChaseRange> RANGE = ofEnum("range", ChaseRange.class);

    private static final BuiltIn<ChaseObstacle> OBSTACLES = BuiltIn.of(
            "obstacle",
            () -> ChaseRules.standard().withUsualObstacles().obstacles(),
            obstacle -> Catalogue.idFor(obstacle.name()));

    private static final Shape<ChaseEnding> ENDING =
            oneOf("ending", ChaseEnding.all(), ending -> Catalogue.idFor(ending.toString()));

    private static final Form<ChaseObstacle, ChaseObstacle> FULL_OBSTACLE = form(ChaseObstacle.class, "chase.obstacle")
            .from(text("name", ChaseObstacle::name), ChaseObstacle::of)
            .with(key("rangeChange", INT, ChaseObstacle::rangeChange, 0), ChaseObstacle::withRangeChange)
            .with(key("dangerousRounds", INT, ChaseObstacle::dangerousRounds, 0), ChaseObstacle::withDangerousRounds)
            .with(key("narrowRounds", INT, ChaseObstacle::narrowRounds, 0), ChaseObstacle::withNarrowRounds);

    private static final Shape<ChaseObstacle> OBSTACLE = FULL_OBSTACLE.orId(OBSTACLES);

    private static final Form<ChaseRider, ChaseRider> RIDER = form(ChaseRider.class, "chase.rider")
            .from(
                    key("standing", STANDING, ChaseRider::standing),
                    optional("task", SkillForms.TASK, ChaseRider::task),
                    optional("roll", SkillForms.ROLL, ChaseRider::fixedRoll),
                    ChaseForms::rider)
            .maybe("shooting", SkillForms.ROLL, ChaseRider::shooting, ChaseRider::withShooting)
            .flag("shootsSteadily", ChaseRider::shootsSteadily, rider -> rider.withShootsSteadily(true))
            .flag("ignoresMismatch", ChaseRider::ignoresMismatch, rider -> rider.withIgnoresMismatch(true))
            .with("peeks", INT, ChaseRider::peeks, ChaseRider::withPeeks);

    private static final Form<ChaseVehicle, ChaseVehicle> VEHICLE = form(ChaseVehicle.class, "chase.vehicle")
            .from(
                    key("driver", RIDER, ChaseVehicle::driver),
                    list(
                            "passengers",
                            RIDER,
                            vehicle ->
                                    vehicle.riders().subList(1, vehicle.riders().size())),
                    (driver, passengers) -> ChaseVehicle.of(driver, passengers.toArray(ChaseRider[]::new)))
            .flag("superior", ChaseVehicle::isSuperior, ChaseVehicle::superior)
            .with("firstRound", INT, ChaseVehicle::firstRound, ChaseVehicle::withFirstRound);

    private static final Form<ChaseRules, ChaseRules> RULES = form(ChaseRules.class, "chase.rules")
            .from(ChaseRules::standard)
            .with("startingRange", RANGE, ChaseRules::startingRange, ChaseRules::withStartingRange)
            .maybeInt("dangerLevel", ChaseRules::dangerLevel, ChaseRules::withDangerLevel)
            .all("obstacles", OBSTACLE, ChaseRules::obstacles, ChaseObstacle[]::new, ChaseRules::withObstacles)
            .flag("plainRolls", ChaseRules::plainRolls, rules -> rules.withPlainRolls(true))
            .flag("highSpeed", ChaseRules::isHighSpeed, ChaseRules::atHighSpeed)
            .maybeInt("roundsToTrap", ChaseRules::roundsToTrap, ChaseRules::withRoundsToTrap)
            .maybe("trapRoll", SkillForms.ROLL, ChaseRules::trapRoll, ChaseRules::withTrapRoll)
            .maybeInt("fleesToSafety", ChaseRules::fleesToSafety, ChaseRules::withFleesToSafety)
            .maybeInt("roundsToFollow", ChaseRules::roundsToFollow, ChaseRules::withRoundsToFollow)
            .with("doubleCrashIsEscape", BOOLEAN, ChaseRules::doubleCrashIsEscape, ChaseRules::withDoubleCrashIsEscape)
            .with("helpPreventsCrashes", BOOLEAN, ChaseRules::helpPreventsCrashes, ChaseRules::withHelpPreventsCrashes);

    private static final Form<Chase, Chase> CHASE = form(Chase.class, "chase.position")
            .from(
                    key("runners", VEHICLE.list(), Chase::runners),
                    key("chasers", VEHICLE.list(), Chase::chasers),
                    key("rules", RULES, Chase::rules),
                    Chase::ofCheckpoint)
            .maybe(
                    "progress",
                    WordShapes.leavingOutDefaults(Shapes::of).form(form(ChaseProgress.class, "chase.progress")),
                    Chase::progress,
                    (start, progress) -> Chase.ofCheckpoint(start.runners(), start.chasers(), start.rules(), progress));

    private ChaseForms() {}

    private static ChaseRider rider(Standing standing, Optional<SkillTask> task, Optional<SkillRoll> roll) {
        if (task.isPresent() == roll.isPresent()) {
            throw new RulesException("a rider has either a task or a fixed roll");
        }
        return task.isPresent()
                ? ChaseRider.of(standing, task.get())
                : ChaseRider.of(standing.name(), roll.orElseThrow()).withStanding(standing);
    }

    public static Family family() {
        Shapes parts = Shapes.of(SkillForms.ROLL)
                .and(Seat.class, PlayForms.SEAT)
                .and(ChaseObstacle.class, OBSTACLE)
                .and(ChaseEnding.class, ENDING);
        return Family.of(
                        Map.of("chase.obstacles", OBSTACLES),
                        EventForms.nestedIn(ChaseEvents.class, "chase", parts),
                        FULL_OBSTACLE,
                        VEHICLE,
                        RULES,
                        CHASE,
                        parts.record(SetShooting.class, "chase.set-shooting"),
                        parts.record(UseRelatedSkill.class, "chase.use-related-skill"),
                        parts.record(GiveAdvantage.class, "chase.give-advantage"),
                        parts.record(Obstruct.class, "chase.obstruct"),
                        parts.record(Split.class, "chase.split", "drivers"))
                .withResults(
                        Results.of("chase.ending", ChaseEnding.class, ENDING),
                        Results.of("chase.range", ChaseRange.class),
                        Results.of("chase.action", ChaseAction.class));
    }
}
