package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.StandingForms.STANDING;

import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseAction;
import org.tabletoprules.strike.chase.ChaseCommands.Declare;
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
    private static final Shapes PARTS = Shapes.later(ChaseForms::parts);

    private static final BuiltIn<ChaseObstacle> OBSTACLES = BuiltIn.of(
            "obstacle",
            () -> ChaseRules.standard().withUsualObstacles().obstacles(),
            obstacle -> Catalogue.idFor(obstacle.name()));

    private static final Shape<ChaseEnding> ENDING =
            oneOf("ending", ChaseEnding.all(), ending -> Catalogue.idFor(ending.toString()));

    private static final Form<ChaseObstacle, ChaseObstacle> OBSTACLE = form(ChaseObstacle.class, "chase.obstacle")
            .from("name", ChaseObstacle::of)
            .with("rangeChange?", "dangerousRounds?", "narrowRounds?");

    private static final Form<ChaseRider, ChaseRider> RIDER = PARTS.form(ChaseRider.class, "chase.rider")
            .from(
                    key("standing", STANDING, ChaseRider::standing),
                    optional("task", SkillForms.TASK, ChaseRider::task),
                    optional("roll", SkillForms.ROLL, ChaseRider::fixedRoll),
                    ChaseForms::rider)
            .with("shooting?", "shootingTask?", "shootsSteadily?", "ignoresMismatch?", "peeks");

    private static final Form<ChaseVehicle, ChaseVehicle> VEHICLE = form(ChaseVehicle.class, "chase.vehicle")
            .from(
                    key("driver", RIDER, ChaseVehicle::driver),
                    list(
                            "passengers",
                            RIDER,
                            own -> own.riders().subList(1, own.riders().size())),
                    (driver, passengers) -> ChaseVehicle.of(driver, passengers.toArray(ChaseRider[]::new)))
            .flag("superior", ChaseVehicle::isSuperior, ChaseVehicle::superior)
            .with("firstRound");

    private static final Form<ChaseRules, ChaseRules> RULES = PARTS.form(ChaseRules.class, "chase.rules")
            .from(ChaseRules::standard)
            .with("startingRange", "dangerLevel?", "obstacles?", "plainRolls?")
            .flag("highSpeed", ChaseRules::isHighSpeed, ChaseRules::atHighSpeed)
            .with("roundsToTrap?", "trapRoll?", "fleesToSafety?", "roundsToFollow?")
            .with("doubleCrashIsEscape", "helpPreventsCrashes");

    private static final Form<Chase, Chase> CHASE = PARTS.form(Chase.class, "chase.position")
            .<List<ChaseVehicle>, List<ChaseVehicle>, ChaseRules>from(
                    "runners", "chasers", "rules", Chase::ofCheckpoint)
            .maybe(
                    "progress",
                    WordShapes.leavingOutDefaults(PARTS).form(form(ChaseProgress.class, "chase.progress")),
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

    private static Shapes parts() {
        return StandingForms.PARTS
                .and(VEHICLE, RULES, EdgeForms.MOVE, SkillForms.TASK)
                .and(ChaseObstacle.class, OBSTACLE.orId(OBSTACLES))
                .and(ChaseEnding.class, ENDING);
    }

    public static Family family() {
        return Family.of(OBSTACLE, VEHICLE, RULES, CHASE)
                .and(
                        PARTS.record(SetShooting.class, "chase.set-shooting"),
                        PARTS.record(UseRelatedSkill.class, "chase.use-related-skill"),
                        PARTS.record(Declare.class, "chase.declare"),
                        PARTS.record(GiveAdvantage.class, "chase.give-advantage"),
                        PARTS.record(Obstruct.class, "chase.obstruct"),
                        PARTS.record(Split.class, "chase.split", "drivers"))
                .and(EventForms.nestedIn(ChaseEvents.class, "chase", PARTS))
                .withCatalogue("chase.obstacles", OBSTACLES)
                .withResults(
                        Results.of("chase.ending", ChaseEnding.class, ENDING),
                        Results.of("chase.range", ChaseRange.class),
                        Results.of("chase.action", ChaseAction.class));
    }
}
