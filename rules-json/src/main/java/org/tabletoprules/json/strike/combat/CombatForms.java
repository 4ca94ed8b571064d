package org.tabletoprules.json.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatParts.PARTS;
import static org.tabletoprules.json.strike.combat.PowerForms.FEATURE;

import java.util.List;
import java.util.Optional;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.strike.combat.AttackPreview;
import org.tabletoprules.strike.combat.BattleMap;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatEncounter.Placement;
import org.tabletoprules.strike.combat.CombatEncounter.Scenery;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.JoinedEdges;
import org.tabletoprules.strike.combat.RoutePreview;
import org.tabletoprules.strike.combat.engine.Checkpoint;
import org.tabletoprules.strike.combat.engine.CreatureState;
import org.tabletoprules.strike.combat.grid.Edges;
import org.tabletoprules.strike.combat.state.Arena.Note;
import org.tabletoprules.strike.combat.state.Arena.Slot;
import org.tabletoprules.strike.combat.state.Arena.Terms;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.stored.Checkpoints;

/** Strike!'s Tactical Combat: content, encounters, fights, commands and events. */
public final class CombatForms {
    private static final Form<Creature, Creature> CREATURE = PARTS.form(Creature.class, "combat.creature")
            .shownOnly("save the fight's Playthrough")
            .showing("id", "name", "side", "presence", "square?", "size")
            .showingAny("hitPoints", INT, creature -> ifKnown(creature, creature.hitPoints()))
            .showingAny("maxHitPoints", INT, creature -> ifKnown(creature, creature.maxHitPoints()))
            .showing("damageTaken", "bloodied", "counters")
            .showing(
                    "statuses",
                    TEXT.list(),
                    creature -> creature.statuses().stream()
                            .map(status -> status.feature().id())
                            .collect(toImmutableList()));

    private static final Shape<BattleMap> MAP =
            TEXT.list().as(BattleMap::ofRows, map -> map.toText().lines().collect(toImmutableList()));

    private static final Form<CombatAftermath, CombatAftermath.Builder> AFTERMATH = PARTS.form(
                    CombatAftermath.class, "combat.aftermath")
            .building(CombatAftermath.Builder::new, builder -> builder.build())
            .needing("ending", "goal", "rounds", "teamStrikes")
            .setting("concession?", "strikes?", "conditions?", "heroes?");

    private static final Form<?, ?> ATTACK_PREVIEW = PARTS.form(AttackPreview.class, "combat.attack-preview")
            .shownOnly("ask the fight for another")
            .showing("chance", "takesOut", "faces", "damage", "advantages", "disadvantages", "opportunities")
            .showing("text", TEXT, Object::toString);

    private static final Form<?, ?> ROUTE_PREVIEW = PARTS.form(RoutePreview.class, "combat.route-preview")
            .shownOnly("ask the fight for another")
            .showing("path", "cost", "opportunities", "entersHazard")
            .showing("text", TEXT, Object::toString);

    private static final Key<BattleMap, JoinedEdges> JOINED_EDGES =
            key("joinedEdges", Scalars.ofEnum(JoinedEdges.class), BattleMap::joinedEdges, JoinedEdges.NONE);

    private CombatForms() {}

    public static Family family() {
        Form<BattleMap, BattleMap> map = form(BattleMap.class, "combat.map")
                .from(key("rows", MAP, own -> own), own -> own)
                .with(list("heights", TEXT, BattleMap::heights), CombatForms::raised)
                .with(JOINED_EDGES);
        return Family.of(fight(), encounter(), CombatantForms.HERO_BUILD, AFTERMATH, CombatantForms.MONSTER_DESIGN)
                .and(CombatantForms.MONSTER_KIND, CombatantForms.TRAIT, CREATURE, ClassForms.PROGRESSION)
                .and(CombatantForms.FULL_COMBATANT, PowerForms.FULL_POWER, PowerForms.FULL_FEATURE)
                .and(map, CombatantForms.FEAT)
                .and(CombatWordShapes.commands())
                .and(EventForms.nestedIn(FightEvents.class, "combat", PARTS.and(AFTERMATH)))
                .and(ATTACK_PREVIEW, ROUTE_PREVIEW, CombatWordShapes.FULL_SQUARE)
                .withCatalogue("combat.monster-traits", StrikeContent.MONSTER_TRAITS)
                .withCatalogue("combat.role-actions", StrikeContent.ROLE_ACTIONS)
                .withCatalogue("combat.miss-triggers", StrikeContent.MISS_TRIGGERS)
                .withCatalogue("combat.classes", StrikeContent.CLASSES)
                .withCatalogue("combat.roles", StrikeContent.ROLES)
                .withCatalogue("combat.feats", StrikeContent.FEATS)
                .withCatalogue("combat.monsters", StrikeContent.MONSTERS)
                .withCatalogue("combat.powers", StrikeContent.POWERS)
                .withCatalogue("combat.features", StrikeContent.FEATURES)
                .withCatalogue("combat.statuses", StrikeContent.STATUSES);
    }

    /** At a checkpoint. Creatures go by their place in its list, and -1 is nobody. */
    private static Form<Fight, Fight> fight() {
        return PARTS.andRecord(HeldFeature.class, "combat.held")
                .andRecord(Edges.class, "combat.edges")
                .andRecord(Zone.class, "combat.zone")
                .and(WordShapes.leavingOutDefaults(PARTS).form(PARTS.form(Budget.class, "combat.budget")))
                .andRecord(CreatureState.class, "combat.creature-state")
                .andRecord(Terms.class, "combat.terms")
                .andRecord(Slot.class, "combat.slot")
                .andRecord(Note.class, "combat.note")
                .form(Fight.class, "combat.fight")
                .fromRecord(Checkpoint.class, Checkpoints::of, Checkpoints::restore, "map");
    }

    private static Optional<Integer> ifKnown(Creature creature, int hitPoints) {
        return creature.hasKnownHitPoints() ? Optional.of(hitPoints) : Optional.empty();
    }

    private static BattleMap raised(BattleMap map, List<String> heights) {
        return heights.isEmpty() ? map : map.withHeights(String.join("\n", heights));
    }

    private static Form<CombatEncounter, CombatEncounter> encounter() {
        Form<?, ?> scenery = PARTS.form(Scenery.class, "combat.scenery").from("feature", "squares?", Scenery::of);
        Form<?, ?> placement = PARTS.form(Placement.class, "combat.placement")
                .from("combatant", "side", "symbol", "square", "round", Placement::of)
                .with("group", "playedBy?");
        return PARTS.and(scenery, placement)
                .form(CombatEncounter.class, "combat.encounter")
                .from(key("map", MAP, CombatEncounter::map), CombatEncounter::on)
                .with(
                        list("heights", TEXT, BattleMap::heights).within(CombatEncounter::map),
                        (encounter, heights) -> encounter.withMap(raised(encounter.map(), heights)))
                .with(JOINED_EDGES.within(CombatEncounter::map), CombatEncounter::withJoinedEdges)
                .with("placements?", "scenery?")
                .each("houseRules", FEATURE, CombatEncounter::houseRules, CombatEncounter::withHouseRule)
                .with("initiative", "goal", "roundLimit", "gameMasterPoints");
    }
}
