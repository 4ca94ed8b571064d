package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Checkpoint;
import org.tabletoprules.strike.combat.engine.Initiative;
import org.tabletoprules.strike.combat.engine.Innate;
import org.tabletoprules.strike.combat.engine.Lairs;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.engine.StandingRules;
import org.tabletoprules.strike.combat.engine.TurnOrder;
import org.tabletoprules.strike.combat.names.NamesInPlay;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Zone;

/** Turns an encounter into the first state of its fight. */
final class FightSetup {
    private FightSetup() {}

    static Fight of(CombatEncounter encounter) {
        Arena arena = new Arena(
                new Arena.Terms(Wording.oneLine(encounter.goal()), encounter.roundLimit(), encounter.houseRules()),
                encounter.map().grid.withoutMarks());
        arena.gameMasterPoints = encounter.gameMasterPoints();
        Map<Integer, String> players = new LinkedHashMap<>();
        // Namesakes are numbered as they are placed, and a "Sniper 2" must not give away a secret first one.
        encounter.placements().stream()
                .sorted(Comparator.comparing(CombatEncounter.Placement::round)
                        .thenComparing(CombatEncounter.Placement::group)
                        .thenComparing(FightSetup::startsHidden))
                .forEach(placement -> {
                    placement.playedBy().ifPresent(hero -> players.put(arena.creatures.size(), hero));
                    place(arena, placement);
                });
        players.forEach((index, hero) -> arena.edit(index).seat = seatOf(arena, hero));
        for (CombatSide side : CombatSide.values()) {
            if (encounter.placements().stream().noneMatch(placement -> placement.side() == side)) {
                throw new RulesException("the encounter has no " + Wording.words(side));
            }
        }
        checkMarks(encounter);
        arena.setZones(Lists.transform(
                encounter.scenery(),
                zone -> new Zone(
                        zone.squares(), HeldFeature.unowned(zone.feature(), Lasting.encounter()), Who.EVERYONE)));
        NamesInPlay.in(arena).checkAmong(NamesInPlay.of(List.of()));
        String symbols = CharMatcher.whitespace().or(CharMatcher.is(',')).removeFrom(encounter.initiative());
        for (int position = 0; position < symbols.length(); position++) {
            char symbol = symbols.charAt(position);
            List<Fighter> named = arena.creatures.stream()
                    .filter(each -> each.symbol == symbol)
                    .toList();
            if (named.isEmpty()) {
                throw new RulesException("the order of Initiative has " + symbol + ", but no creature does");
            }
            int count = 7 + symbols.length() - position;
            named.stream()
                    .filter(creature -> !creature.isTrap())
                    .forEach(creature -> TurnOrder.enrol(arena, creature, count));
        }
        arena.stack.add(new Initiative(true));
        Checkpoint.open(arena);
        return new Fight(arena);
    }

    private static Seat seatOf(Arena arena, String hero) {
        Fighter player = arena.find(hero);
        Require.that(
                player.side == CombatSide.HEROES, "an ally is played by a hero, and " + player.name() + " is not one");
        return player.seat;
    }

    private static boolean startsHidden(CombatEncounter.Placement placement) {
        return placement.side() == CombatSide.MONSTERS
                && Innate.profileOf(placement.combatant()).modifies(CombatStats.HIDDEN);
    }

    private static void checkMarks(CombatEncounter encounter) {
        String marks = encounter.map().grid.marks();
        String placed = encounter.placements().stream()
                .map(CombatEncounter.Placement::symbol)
                .collect(joining());
        for (int symbol : marks.chars().distinct().toArray()) {
            Square first = encounter.map().marked((char) symbol).get(0);
            if (placed.indexOf(symbol) < 0
                    && !isSparePlace(symbol, marks, placed)
                    && encounter.scenery().stream()
                            .noneMatch(zone -> zone.squares().contains(first))) {
                throw new RulesException("the map has " + (char) symbol + " at " + first
                        + ", which stands for no creature or zone; give it one, or draw terrain with . ~ = or #");
            }
        }
    }

    /** Places lettered A, B, C and so on, or a, b, c, need not all be filled. */
    private static boolean isSparePlace(int symbol, String marks, String placed) {
        int first = Character.isUpperCase(symbol) ? 'A' : 'a';
        int[] run = IntStream.range(first, first + 26)
                .takeWhile(letter -> marks.indexOf(letter) >= 0)
                .toArray();
        return Ints.contains(run, symbol) && IntStream.of(run).anyMatch(letter -> placed.indexOf(letter) >= 0);
    }

    private static void place(Arena arena, CombatEncounter.Placement placement) {
        StandingRules.checkFit(placement.combatant());
        Square square = arena.map.checked(placement.square());
        Fighter creature = Roster.add(
                arena, placement.combatant(), placement.side(), (placement.symbol() + "?").charAt(0), square);
        creature.arrival = placement.round();
        if (placement.group() > 1) {
            Lairs.assign(arena, creature.index, placement.group());
        } else if (placement.round() == 0) {
            if (!Space.fits(arena, creature, creature.place)) {
                throw new RulesException("there is no room for " + creature.name() + " at " + square);
            }
            creature.presence = Presence.IN_FIGHT;
        }
    }
}
