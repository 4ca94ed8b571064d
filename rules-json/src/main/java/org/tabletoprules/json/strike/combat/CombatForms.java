package org.tabletoprules.json.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.GAIT;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.LASTING;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.PRESENCE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.RANK;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.SIDE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.SQUARE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.TERRAIN;
import static org.tabletoprules.json.strike.combat.CombatantForms.COMBATANT;
import static org.tabletoprules.json.strike.combat.PowerForms.FEATURE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.json.shape.EventForms;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.strike.skill.SkillForms;
import org.tabletoprules.json.strike.skill.StandingForms;
import org.tabletoprules.strike.combat.BattleMap;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatEncounter.Placement;
import org.tabletoprules.strike.combat.CombatEncounter.Scenery;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Concession;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.skill.SkillOutcome;

/** Strike!'s Tactical Combat: content, encounters, fights, commands and events. */
public final class CombatForms {
    private static final Form<Creature, Creature> CREATURE = form(Creature.class, "combat.creature")
            .shownOnly("save the fight's Playthrough")
            .showing("id", TEXT, Creature::id)
            .showing("name", TEXT, Creature::name)
            .showing("side", SIDE, Creature::side)
            .showing("presence", PRESENCE, Creature::presence)
            .showingAny("square", SQUARE, Creature::square)
            .showing("size", INT, Creature::size)
            .showingAny("hitPoints", INT, creature -> ifKnown(creature, creature.hitPoints()))
            .showingAny("maxHitPoints", INT, creature -> ifKnown(creature, creature.maxHitPoints()))
            .showing("damageTaken", INT, Creature::damageTaken)
            .showing("bloodied", Scalars.BOOLEAN, Creature::isBloodied)
            .showing("counters", INT.byName(), Creature::counters)
            .showing(
                    "statuses",
                    TEXT.list(),
                    creature -> creature.statuses().stream()
                            .map(status -> status.feature().id())
                            .collect(toImmutableList()));

    private static final Shape<BattleMap> MAP =
            TEXT.list().as(BattleMap::ofRows, map -> map.toText().lines().collect(toImmutableList()));

    private static final Form<CombatAftermath, CombatAftermath.Builder> AFTERMATH = form(
                    CombatAftermath.class, "combat.aftermath")
            .building(CombatAftermath.Builder::new, builder -> builder.build())
            .with(text("ending", CombatAftermath::ending), (to, value) -> to.ending(value))
            .with(text("goal", CombatAftermath::goal), (to, value) -> to.goal(value))
            .with(number("rounds", CombatAftermath::rounds), (to, value) -> to.rounds(value))
            .with(number("teamStrikes", CombatAftermath::teamStrikes), (to, value) -> to.teamStrikes(value))
            .maybe(
                    "concession",
                    ofEnum("combat.concession", Concession.class),
                    CombatAftermath::concession,
                    (to, value) -> to.concession(value))
            .entries("strikes", INT, CombatAftermath::strikes, (to, name, value) -> to.putStrikes(name, value))
            .entries(
                    "conditions",
                    StandingForms.CONDITION,
                    CombatAftermath::conditions,
                    (to, name, value) -> to.putConditions(name, value))
            .entries("heroes", COMBATANT, CombatAftermath::heroes, (to, name, value) -> to.putHeroes(name, value));

    private CombatForms() {}

    public static Family combat() {
        List<Form<?, ?>> events = new EventForms("combat")
                .and(GameEvent.class, Family.union("event", GameEvent.class))
                .and(Square.class, SQUARE)
                .and(Gait.class, GAIT)
                .and(SkillOutcome.class, SkillForms.OUTCOME)
                .and(Terrain.class, TERRAIN)
                .and(CombatRank.class, RANK)
                .and(Lasting.class, LASTING)
                .and(CombatAftermath.class, AFTERMATH)
                .nestedIn(FightEvents.class);
        return Family.of(
                Map.of(
                        "combat.monster-traits",
                        StrikeContent.MONSTER_TRAITS,
                        "combat.role-actions",
                        StrikeContent.ROLE_ACTIONS,
                        "combat.miss-triggers",
                        StrikeContent.MISS_TRIGGERS,
                        "combat.classes",
                        StrikeContent.CLASSES,
                        "combat.roles",
                        StrikeContent.ROLES,
                        "combat.feats",
                        StrikeContent.FEATS,
                        "combat.monsters",
                        StrikeContent.MONSTERS,
                        "combat.powers",
                        StrikeContent.POWERS,
                        "combat.features",
                        StrikeContent.FEATURES,
                        "combat.statuses",
                        StrikeContent.STATUSES),
                Stream.concat(CombatWordShapes.commands().stream(), events.stream())
                        .toList(),
                FightForms.fight(),
                encounter(),
                CombatantForms.HERO_BUILD,
                AFTERMATH,
                CombatantForms.MONSTER_DESIGN,
                CombatantForms.MONSTER_KIND,
                CombatantForms.trait(true),
                CREATURE,
                ClassForms.progression(true),
                CombatantForms.combatant(true),
                PowerForms.power(true),
                PowerForms.feature(true),
                form(BattleMap.class, "combat.map")
                        .from(key("rows", MAP, map -> map), map -> map)
                        .with(list("heights", TEXT, BattleMap::heights), CombatForms::raised),
                CombatantForms.FEAT);
    }

    private static Optional<Integer> ifKnown(Creature creature, int hitPoints) {
        return creature.hasKnownHitPoints() ? Optional.of(hitPoints) : Optional.empty();
    }

    private static BattleMap raised(BattleMap map, List<String> heights) {
        return heights.isEmpty() ? map : map.withHeights(String.join("\n", heights));
    }

    private static Form<CombatEncounter, CombatEncounter> encounter() {
        Shape<Scenery> scenery = form(Scenery.class, "combat.scenery")
                .from(
                        key("feature", FEATURE, Scenery::feature),
                        list("squares", SQUARE, zone -> zone.squares().asList()),
                        Scenery::of);
        return form(CombatEncounter.class, "combat.encounter")
                .from(key("map", MAP, CombatEncounter::map), CombatEncounter::on)
                .with(
                        list(
                                "heights",
                                TEXT,
                                (CombatEncounter encounter) -> encounter.map().heights()),
                        (encounter, heights) -> encounter.withMap(raised(encounter.map(), heights)))
                .with(list("placements", placement(), CombatEncounter::placements), CombatEncounter::withPlacements)
                .with(list("scenery", scenery, CombatEncounter::scenery), CombatEncounter::withScenery)
                .each("houseRules", FEATURE, CombatEncounter::houseRules, CombatEncounter::withHouseRule)
                .with("initiative", TEXT, CombatEncounter::initiative, CombatEncounter::withInitiative)
                .with("goal", TEXT, CombatEncounter::goal, CombatEncounter::withGoal)
                .with("roundLimit", INT, CombatEncounter::roundLimit, CombatEncounter::withRoundLimit)
                .with(
                        "gameMasterPoints",
                        INT,
                        CombatEncounter::gameMasterPoints,
                        CombatEncounter::withGameMasterPoints);
    }

    private static Shape<Placement> placement() {
        Key<Placement, Combatant> combatant = key("combatant", COMBATANT, Placement::combatant);
        Key<Placement, CombatSide> side = key("side", SIDE, Placement::side);
        Key<Placement, String> symbol = text("symbol", Placement::symbol);
        Key<Placement, Square> square = key("square", SQUARE, Placement::square);
        Key<Placement, Integer> round = number("round", Placement::round);
        return form(Placement.class, "combat.placement")
                .from(
                        List.of(combatant, side, symbol, square, round),
                        given -> Placement.of(
                                combatant.from(given),
                                side.from(given),
                                symbol.from(given),
                                square.from(given),
                                round.from(given)))
                .with("group", INT, Placement::group, Placement::withGroup)
                .maybe("playedBy", TEXT, Placement::playedBy, Placement::withPlayedBy);
    }
}
