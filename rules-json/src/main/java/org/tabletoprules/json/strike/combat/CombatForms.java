package org.tabletoprules.json.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.PRESENCE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.SIDE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.SQUARE;
import static org.tabletoprules.json.strike.combat.CombatantForms.COMBATANT;
import static org.tabletoprules.json.strike.combat.PowerForms.FEATURE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.core.RollForms;
import org.tabletoprules.json.core.ShownForms;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.skill.StandingForms;
import org.tabletoprules.strike.combat.AttackPreview;
import org.tabletoprules.strike.combat.BattleMap;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatEncounter.Placement;
import org.tabletoprules.strike.combat.CombatEncounter.Scenery;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Concession;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.RoutePreview;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.engine.Arena.Note;
import org.tabletoprules.strike.combat.engine.Arena.Slot;
import org.tabletoprules.strike.combat.engine.Arena.Terms;
import org.tabletoprules.strike.combat.engine.Budget;
import org.tabletoprules.strike.combat.engine.Checkpoint;
import org.tabletoprules.strike.combat.engine.CreatureState;
import org.tabletoprules.strike.combat.engine.HeldFeature;
import org.tabletoprules.strike.combat.engine.Zone;
import org.tabletoprules.strike.combat.stored.Checkpoints;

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
            .showing("bloodied", BOOLEAN, Creature::isBloodied)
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

    public static Family family() {
        Shapes parts = CombatWordShapes.parts()
                .and(AFTERMATH)
                .and(Seat.class, PlayForms.SEAT)
                .and(GameEvent.class, Family.union("event", GameEvent.class));
        List<Form<?, ?>> events = EventForms.nestedIn(FightEvents.class, "combat", parts);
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
                fight(parts),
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

    /** What an outlook on a fight gives. */
    public static Family outlooks() {
        return Family.of(
                preview(
                        AttackPreview.class,
                        "combat.attack-preview",
                        "chance takesOut faces damage advantages disadvantages opportunities"),
                preview(RoutePreview.class, "combat.route-preview", "path cost opportunities entersHazard"),
                CombatWordShapes.FULL_SQUARE);
    }

    private static <T> Form<T, T> preview(Class<T> type, String kind, String keys) {
        Shapes parts = Shapes.of(RollForms.PROBABILITY, RollForms.INT_ODDS).and(Square.class, SQUARE);
        return ShownForms.showing(form(type, kind).shownOnly("ask the fight for another"), parts, keys)
                .showing("text", TEXT, Object::toString);
    }

    /** At a checkpoint. Creatures go by their place in its list, and -1 is nobody. */
    private static Form<Fight, Fight> fight(Shapes parts) {
        return parts.andRecord(HeldFeature.class, "combat.held")
                .andRecord(Zone.class, "combat.zone")
                .andRecord(Budget.class, "combat.budget")
                .andRecord(CreatureState.class, "combat.creature-state")
                .andRecord(Terms.class, "combat.terms")
                .andRecord(Slot.class, "combat.slot")
                .andRecord(Note.class, "combat.note")
                .record(
                        form(Fight.class, "combat.fight"),
                        Checkpoint.class,
                        Checkpoints::of,
                        Checkpoints::restore,
                        "map");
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
