package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplayMap;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.engine.TargetChoice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Traps;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.view.FightText;

/** A fight as sheets and a map. It shows all that the fight holds, so a player's is drawn from their view. */
final class FightDisplay {

    private static final ImmutableList<String> OF_EVERY_HERO =
            ImmutableList.of(Counter.STRIKES.id(), Counter.MISS_TOKENS.id(), Counter.ACTION_POINTS.id());

    /** Wording every power again would be most of the cost of a snapshot. */
    private static final LoadingCache<CombatPower, String> POWER_TEXTS =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(CombatPower::text));

    private final Arena arena;

    private FightDisplay(Arena arena) {
        this.arena = arena;
    }

    static Display of(Fight fight) {
        Arena arena = fight.arena;
        FightDisplay display = new FightDisplay(arena);
        return Display.of("combat", arena.round == 0 ? "Initiative" : "Round " + arena.round)
                .withText(Stream.of(arena.terms.goal(), FightText.edges(arena))
                        .filter(line -> !line.isEmpty())
                        .collect(joining("\n")))
                .withSheets(display.creatures().map(display::sheet).toList())
                .withOrder(Lists.transform(fight.order(), Creature::id))
                .withActive(fight.active().map(Creature::id))
                .withUnderWay(display.underWay())
                .withMap(display.map());
    }

    static String textOf(CombatPower power) {
        return POWER_TEXTS.getUnchecked(power);
    }

    static ImmutableList<String> names(Collection<Square> squares) {
        return squares.stream().map(Square::toString).collect(toImmutableList());
    }

    /** By creatures that are not strangers, outermost first. */
    static Stream<Incident> powersInUse(Arena arena) {
        return arena.open.stream()
                .filter(use -> use.power() != null && !use.tags().contains(Tags.ATTACK) && isKnown(arena, use.actor()));
    }

    private static boolean isKnown(Arena arena, int creature) {
        return creature != Scope.NOBODY && arena.get(creature).presence != Presence.UNKNOWN;
    }

    private Stream<Fighter> creatures() {
        return arena.creatures.stream().filter(creature -> isKnown(arena, creature.index));
    }

    private List<Fighter> knownAmong(List<Integer> creatures) {
        return creatures.stream()
                .filter(index -> isKnown(arena, index))
                .map(arena::get)
                .toList();
    }

    private DisplaySheet sheet(Fighter creature) {
        Combatant block = creature.sheet;
        String type = creature.isHero()
                ? "hero"
                : creature.isTrap()
                        ? "trap"
                        : creature.isObject() ? "object" : creature.side == CombatSide.HEROES ? "ally" : "monster";
        return DisplaySheet.of(creature.id(), creature.name(), type)
                .withSide(creature.side == CombatSide.HEROES ? DisplaySheet.PLAYERS : DisplaySheet.OPPOSITION)
                .withSeat(creature.seat)
                .withText(
                        creature.isObject()
                                ? ""
                                : (Secrets.hasGuessedHitPoints(creature) ? "" : "Level " + block.level() + " ")
                                        + block.rank())
                .taggedIf(true, Names.id(creature.presence.name()))
                .taggedIf(!creature.isInFight(), "out-of-play")
                .taggedIf(creature.isInFight() && creature.isBloodied(), "bloodied")
                .taggedIf(Secrets.isSecret(arena, creature), "secret")
                .plusSection("Tracks", tracks(creature))
                .plusSection("Stats", Stream.of(DisplayEntry.named("Speed").withValue(block.speed())))
                .plusSection("Actions left", actionsLeft(creature))
                .plusSection(
                        "Statuses",
                        creature.statuses().stream().filter(HeldFeature::isTold).map(this::entry))
                .plusSection(
                        "Powers",
                        creature.profile.powers.stream()
                                .filter(power -> power.isRolled()
                                        || power.uses() > 0
                                        || !CommonPowers.of(block.rank()).contains(power))
                                .map(power -> entry(power, creature)))
                .plusSection(
                        "Traits",
                        creature.profile.held.stream()
                                .filter(held ->
                                        held.isInnate() && block.features().contains(held.feature()))
                                .map(held -> entry(held.feature())));
    }

    private static Stream<DisplayEntry> tracks(Fighter creature) {
        Stream<DisplayEntry> health = Stream.of(
                Secrets.hasGuessedHitPoints(creature)
                        ? DisplayEntry.named("Damage taken").withValue(Secrets.damageTaken(creature))
                        : DisplayEntry.of("hit-points", "HP")
                                .withValue(creature.hitPoints)
                                .withMost(creature.maxHitPoints()),
                DisplayEntry.named("Buffer Points").withValue(creature.buffer));
        Stream<DisplayEntry> counters = Stream.concat(
                        creature.isHero() ? OF_EVERY_HERO.stream() : Stream.empty(),
                        creature.counters.toMap().keySet().stream())
                .distinct()
                .filter(id -> new Counter(id).isTold())
                .map(id -> DisplayEntry.of(id, Grammar.title(id)).withValue(creature.count(new Counter(id))));
        return Stream.concat(health.limit(Traps.isUnbreakable(creature) ? 0 : creature.buffer > 0 ? 2 : 1), counters);
    }

    private Stream<DisplayEntry> actionsLeft(Fighter creature) {
        Budget left = creature.budget;
        return arena.active != creature.index
                ? Stream.empty()
                : Stream.of(
                        DisplayEntry.named("Attack").withValue(left.attacks()),
                        DisplayEntry.named("Move").withValue(left.moves()),
                        DisplayEntry.named("Role").withValue(left.roles()),
                        DisplayEntry.named("Squares").withValue(left.movement()));
    }

    private static DisplayEntry entry(CombatPower power, Fighter owner) {
        DisplayEntry entry = DisplayEntry.of(power.id(), power.name())
                .withText(textOf(power))
                .withTags(List.of(Names.id(power.action().name())));
        int left = Math.max(0, power.uses() - owner.count(PowerKeys.of(power).spent));
        return power.uses() == 0
                ? entry
                : entry.withValue(left).withMost(power.uses()).withNote(left == 0 ? "spent" : "");
    }

    private static DisplayEntry entry(CombatFeature feature) {
        return DisplayEntry.of(feature.id(), feature.name())
                .withText(feature.text())
                .taggedIf(Secrets.isSecret(feature), "secret");
    }

    private DisplayEntry entry(HeldFeature held) {
        Lasting lasting = held.lasting();
        List<Fighter> giver = knownAmong(List.of(held.giver()));
        boolean countsTurns = lasting.clock() != Lasting.encounter().clock();
        DisplayEntry entry = entry(held.feature())
                .withNote(CardText.onSheet(
                                lasting,
                                giver.isEmpty() ? "the giver" : giver.get(0).name())
                        + giver.stream().map(from -> ", from " + from.name()).collect(joining()))
                .withSheets(Lists.transform(giver, Fighter::id))
                .taggedIf(countsTurns, Names.id(lasting.clock().name()))
                .taggedIf(lasting.endsOnSave(), "save-ends")
                .taggedIf(lasting.endsOnEscape(), "escape-ends")
                .taggedIf(lasting.isMaintained(), "maintained");
        return countsTurns ? entry.withTurnsLeft(held.turnsLeft()) : entry;
    }

    private List<DisplayEntry> underWay() {
        List<DisplayEntry> actions = powersInUse(arena)
                .map(use -> action(requireNonNull(use.power()), use.actor(), use.targets()))
                .collect(toCollection(ArrayList::new));
        if (!arena.stack.isEmpty()
                && arena.pending() instanceof TargetChoice aiming
                && isKnown(arena, aiming.order().payer())) {
            actions.add(action(aiming.order().power(), aiming.order().payer(), List.of()));
        }
        return actions;
    }

    private DisplayEntry action(CombatPower power, int actor, List<Integer> aimedAt) {
        Fighter user = arena.get(actor);
        List<Fighter> targets = knownAmong(aimedAt);
        return DisplayEntry.of(power.usesId(), power.name())
                .withNote(user.name()
                        + (targets.isEmpty() ? "" : " on " + Wording.list(Lists.transform(targets, Fighter::name))))
                .withSheets(Stream.concat(Stream.of(user), targets.stream())
                        .map(Fighter::id)
                        .toList());
    }

    private DisplayMap map() {
        SetMultimap<Terrain, Square> terrain =
                MultimapBuilder.enumKeys(Terrain.class).linkedHashSetValues().build();
        SetMultimap<Integer, Square> heights =
                MultimapBuilder.treeKeys().linkedHashSetValues().build();
        for (int row = 0; row < arena.map.height(); row++) {
            for (int column = 0; column < arena.map.width(); column++) {
                terrain.put(arena.map.at(column, row), new Square(column, row));
                heights.put(arena.map.heights().at(new Square(column, row)), new Square(column, row));
            }
        }
        terrain.removeAll(Terrain.OPEN);
        heights.removeAll(0);
        return DisplayMap.of(arena.map.width(), arena.map.height())
                .withTerrain(terrain.keySet().stream()
                        .map(kind -> new DisplayMap.Area(
                                DisplayEntry.named(Wording.capitalised(Wording.words(kind))), names(terrain.get(kind))))
                        .toList())
                .withHeights(heights.keySet().stream()
                        .map(metres -> new DisplayMap.Area(
                                DisplayEntry.of("height", "Metres high").withValue(metres), names(heights.get(metres))))
                        .toList())
                .withZones(Lists.transform(
                        arena.zones, zone -> new DisplayMap.Area(entry(zone.held()), names(zone.squares()))))
                .withTokens(creatures()
                        .filter(Fighter::isOnMap)
                        .map(creature -> new DisplayMap.Token(
                                creature.id(),
                                String.valueOf(creature.symbol),
                                creature.place.corner().toString(),
                                creature.size()))
                        .toList());
    }
}
