package org.tabletoprules.json;

import static org.tabletoprules.json.Forms.form;
import static org.tabletoprules.json.Key.key;
import static org.tabletoprules.json.Key.list;
import static org.tabletoprules.json.Key.optional;
import static org.tabletoprules.json.Key.text;
import static org.tabletoprules.json.Scalars.BOOLEAN;
import static org.tabletoprules.json.Scalars.INT;
import static org.tabletoprules.json.Scalars.TEXT;
import static org.tabletoprules.json.Scalars.ofEnum;
import static org.tabletoprules.json.Scalars.oneOf;
import static org.tabletoprules.json.StandingForms.STANDING;

import java.util.List;
import java.util.Map;
import org.tabletoprules.core.Catalogue;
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
import org.tabletoprules.strike.chase.ChaseRange;
import org.tabletoprules.strike.chase.ChaseRider;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;

/** A Chase, with its vehicles, house rules, commands and events. */
final class ChaseForms {
    private static final BuiltIn<ChaseObstacle> OBSTACLES = BuiltIn.of(
            "obstacle",
            () -> List.of(
                    ChaseObstacle.NO_CHANGE,
                    ChaseObstacle.LOSE_GROUND,
                    ChaseObstacle.GAIN_GROUND,
                    ChaseObstacle.CONSTRUCTION_SITE,
                    ChaseObstacle.DETOUR,
                    ChaseObstacle.GET_CLEAR,
                    ChaseObstacle.BROUGHT_TO_A_STOP),
            obstacle -> Catalogue.idFor(obstacle.name()));

    private static final Shape<ChaseRange> RANGE = ofEnum("range", ChaseRange.class);

    private static final Shape<ChaseEnding> ENDING = oneOf(
            "ending",
            List.of(
                    ChaseEnding.ESCAPED,
                    ChaseEnding.CHASERS_CRASHED,
                    ChaseEnding.HIDDEN,
                    ChaseEnding.HOME_FREE,
                    ChaseEnding.SLIPPED_THE_TRAP,
                    ChaseEnding.CAUGHT,
                    ChaseEnding.RUNNERS_CRASHED,
                    ChaseEnding.FOUND,
                    ChaseEnding.TRAPPED,
                    ChaseEnding.FOLLOWED,
                    ChaseEnding.FOLLOWED_INSIDE,
                    ChaseEnding.PINNED_DOWN,
                    ChaseEnding.BOTH_STOPPED),
            ending -> Catalogue.idFor(ending.toString()));

    private static final Form<ChaseObstacle, ChaseObstacle> FULL_OBSTACLE = form(ChaseObstacle.class, "chase.obstacle")
            .from(
                    text("name", ChaseObstacle::name),
                    key("rangeChange", INT, ChaseObstacle::rangeChange, 0),
                    key("dangerousRounds", INT, ChaseObstacle::dangerousRounds, 0),
                    key("narrowRounds", INT, ChaseObstacle::narrowRounds, 0),
                    ChaseObstacle::new);

    private static final Shape<ChaseObstacle> OBSTACLE = FULL_OBSTACLE.orId(OBSTACLES);

    private static final Form<ChaseRider, ChaseRider.Builder> RIDER = form(ChaseRider.class, "chase.rider")
            .building(ChaseRider.Builder::new, ChaseRider.Builder::build)
            .with(key("standing", STANDING, ChaseRider::standing), ChaseRider.Builder::standing)
            .maybe("task", SkillForms.TASK, ChaseRider::task, ChaseRider.Builder::task)
            .maybe("roll", SkillForms.ROLL, ChaseRider::fixedRoll, ChaseRider.Builder::fixedRoll)
            .maybe("shooting", SkillForms.ROLL, ChaseRider::shooting, ChaseRider.Builder::shooting)
            .flag("shootsSteadily", ChaseRider::shootsSteadily, rider -> rider.shootsSteadily(true))
            .flag("ignoresMismatch", ChaseRider::ignoresMismatch, rider -> rider.ignoresMismatch(true))
            .with("peeks", INT, ChaseRider::peeks, ChaseRider.Builder::peeks);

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

    private static final Form<ChaseRules, ChaseRules.Builder> RULES = form(ChaseRules.class, "chase.rules")
            .building(ChaseRules.Builder::new, ChaseRules.Builder::build)
            .with("startingRange", RANGE, ChaseRules::startingRange, ChaseRules.Builder::startingRange)
            .maybeInt("dangerLevel", ChaseRules::dangerLevel, ChaseRules.Builder::dangerLevel)
            .each("obstacles", OBSTACLE, ChaseRules::obstacles, ChaseRules.Builder::addObstacles)
            .with("highSpeed", BOOLEAN, ChaseRules::isHighSpeed, ChaseRules.Builder::isHighSpeed)
            .maybeInt("roundsToTrap", ChaseRules::roundsToTrap, ChaseRules.Builder::roundsToTrap)
            .maybe("trapRoll", SkillForms.ROLL, ChaseRules::trapRoll, ChaseRules.Builder::trapRoll)
            .maybeInt("fleesToSafety", ChaseRules::fleesToSafety, ChaseRules.Builder::fleesToSafety)
            .maybeInt("roundsToFollow", ChaseRules::roundsToFollow, ChaseRules.Builder::roundsToFollow)
            .with(
                    "doubleCrashIsEscape",
                    BOOLEAN,
                    ChaseRules::doubleCrashIsEscape,
                    ChaseRules.Builder::doubleCrashIsEscape)
            .with(
                    "helpPreventsCrashes",
                    BOOLEAN,
                    ChaseRules::helpPreventsCrashes,
                    ChaseRules.Builder::helpPreventsCrashes);

    private static final Form<Chase, Chase> CHASE = form(Chase.class, "chase.game")
            .from(
                    key("runners", VEHICLE.list(), Chase::runners),
                    key("chasers", VEHICLE.list(), Chase::chasers),
                    key("rules", RULES, Chase::rules),
                    Chase::between);

    private ChaseForms() {}

    static Family family() {
        return Family.of(
                        Map.of("chase.obstacles", OBSTACLES),
                        new EventForms("chase")
                                .and(ChaseAction.class, ofEnum("action", ChaseAction.class))
                                .and(ChaseRange.class, RANGE)
                                .and(ChaseEnding.class, ENDING)
                                .nestedIn(ChaseEvents.class),
                        FULL_OBSTACLE,
                        VEHICLE,
                        RULES,
                        CHASE,
                        form(SetShooting.class, "chase.set-shooting")
                                .from(
                                        key("seat", PlayForms.SEAT, SetShooting::seat),
                                        text("rider", SetShooting::rider),
                                        optional("roll", SkillForms.ROLL, SetShooting::roll),
                                        SetShooting::new),
                        form(UseRelatedSkill.class, "chase.use-related-skill")
                                .from(
                                        key("seat", PlayForms.SEAT, UseRelatedSkill::seat),
                                        text("driver", UseRelatedSkill::driver),
                                        UseRelatedSkill::new),
                        form(GiveAdvantage.class, "chase.give-advantage")
                                .from(key("side", PlayForms.SEAT, GiveAdvantage::side), GiveAdvantage::new),
                        form(Obstruct.class, "chase.obstruct")
                                .from(key("obstacle", OBSTACLE, Obstruct::obstacle), Obstruct::new),
                        form(Split.class, "chase.split").from(key("drivers", TEXT.list(), Split::drivers), Split::new))
                .withResults(
                        Results.of("chase.ending", ChaseEnding.class, ENDING),
                        Results.of("chase.range", ChaseRange.class),
                        Results.of("chase.action", ChaseAction.class));
    }
}
