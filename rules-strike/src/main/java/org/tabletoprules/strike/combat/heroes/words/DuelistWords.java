package org.tabletoprules.strike.combat.heroes.words;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.Durations;
import org.tabletoprules.strike.combat.engine.Features;
import org.tabletoprules.strike.combat.engine.Placing;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Zone;

/** What only the Duelist needs: telling whom an attack covers, and taking a foe to a room apart. */
public final class DuelistWords {
    private static final CombatEffect LEAVE = new LeaveSeclusion().toEffect();
    /** It notes the host, and the square to go back to. The room closes between actions, never during one. */
    private static final CombatFeature SECLUDED = CombatFeature.named("Secluded")
            .with(Seclusion.APART.on())
            .with(Stream.of(Cues.POWER_RESOLVED, Cues.COUNT_COMES, Cues.TURN_STARTS, Cues.TURN_ENDS, Cues.FIGHT_ENDS)
                    .map(cue -> CombatTrigger.of(cue, LEAVE).evenWhenTakenOut())
                    .toArray(CombatTrigger[]::new));

    private DuelistWords() {}

    /** Whether the attack being aimed has this creature as its target, in its area or in range of a further pick. */
    @Word(id = "attack-covers", doc = "Whether the attack being aimed covers a creature.")
    public record AttackCovers(@Key("who") Who who) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Incident use = arena.live(scope);
            CombatPower power = use.power();
            if (power == null) {
                return false;
            }
            Targeting targeting = power.targeting();
            if (use.target() == use.actor() && use.targets().isEmpty()) {
                // It is yet to be aimed. An order to an ally is sure to cover nobody, as is an attack with no victims.
                PowerKeys keys = PowerKeys.of(power);
                return !targeting.isSelf()
                        || !(keys.grantsAttack()
                                || (keys.isAttack && keys.victims().isEmpty()));
            }
            if (!creature.isInFight()) {
                return false;
            }
            if (targeting.isSelf() && use.targets().contains(creature.index)) {
                return true;
            }
            Fighter user = arena.get(use.actor());
            Square centre = use.square();
            if (targeting.area().isPresent() && centre != null) {
                return Areas.covers(targeting.area().get(), centre, creature.place);
            }
            int reach = targeting.most() > 1 ? Targets.range(arena, user, targeting, use) : targeting.burst();
            return use.target() == creature.index || (reach > 0 && user.distanceTo(creature) <= reach);
        }

        @Override
        public String quality() {
            return "covered by the attack";
        }
    }

    private static List<String> rows(Grid map) {
        return map.toText().lines().map(row -> row.replace(" ", "")).toList();
    }

    /**
     * Takes you and these to an empty room of 10 by 10 squares, drawn beneath the map, whose wall nothing crosses. You stay until you are Taken Out or the last one there who is not. Every map has space for
     * three rooms at once.
     */
    @Word(id = "enter-seclusion", doc = "Takes you and others to an empty room.")
    public record EnterSeclusion(@Key("guests") Who guests) implements Effect {
        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Fighter host = arena.get(scope.self());
            return host.isInFight()
                    && Seclusion.roomAt(arena, host.place.row()) == 0
                    && arena.map.height() + Seclusion.ROWS_PER_ROOM <= Grid.MOST_ROWS_IN_PLAY
                    && arena.all(guests, scope).stream().anyMatch(Fighter::isInFight);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (!isPossible(arena, scope)) {
                return;
            }
            Fighter host = arena.get(scope.self());
            int size = Seclusion.ownSize(arena);
            List<Fighter> party = new ArrayList<>(arena.all(guests, scope));
            party.removeIf(guest -> !guest.isInFight() || guest.index == host.index);
            party.add(0, host);
            // A host in the middle would leave no room for a guest as large as half of it.
            boolean isTight = party.stream().anyMatch(member -> member.size() >= Seclusion.SIDE / 2);
            int margin = isTight ? 0 : Seclusion.SIDE / 2 - 1;
            Square start = new Square(margin, arena.map.height() + 1 + margin);
            int least = isTight ? 0 : -3;
            addRoom(arena);
            for (Fighter member : party) {
                Square home = member.place.corner();
                Features.add(
                        arena,
                        member.index,
                        new HeldFeature(
                                SECLUDED,
                                false,
                                Scope.NOBODY,
                                host.index,
                                size,
                                Optional.of(home),
                                scope.cause(),
                                Lasting.encounter(),
                                0));
                Footprint seen = host.place.seen(member.place);
                int across = Ints.constrainToRange(seen.column() - host.place.column(), least, 3);
                int down = Ints.constrainToRange(seen.row() - host.place.row(), least, 3);
                Features.removeIf(arena, member.index, HeldFeature::isGrab);
                Placing.placeNear(arena, member.index, start.plus(across, down));
            }
            arena.then(new Durations.Sweep());
        }

        private static void addRoom(Arena arena) {
            List<String> rows = new ArrayList<>(rows(arena.map));
            rows.add("");
            rows.addAll(Collections.nCopies(Seclusion.SIDE, ".".repeat(Seclusion.SIDE)));
            int width = Math.max(Seclusion.SIDE, arena.map.width());
            arena.setMap(arena.map.redrawn(
                    rows.stream().map(row -> Strings.padEnd(row, width, '#')).collect(joining("\n"))));
        }

        @Override
        public String text() {
            return "you and " + guests.text() + " go to an empty 10x10 room, until you are Taken Out or alone";
        }
    }

    @Word(id = "leave-seclusion", doc = "Brings all back from the room, if its host is Taken Out or alone.")
    public record LeaveSeclusion() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Optional<HeldFeature> stay = Seclusion.stayOf(arena.get(scope.self()));
            if (stay.isEmpty()) {
                return;
            }
            Fighter host = arena.get(stay.get().noted());
            List<Fighter> inside = arena.creatures.stream()
                    .filter(each -> !Seclusion.parts(arena, host, each))
                    .toList();
            if (host.isInFight()
                    && inside.stream()
                            .anyMatch(each -> each.index != host.index && each.isInFight() && !each.isObject())) {
                return;
            }
            for (Fighter each : inside) {
                Square home = Seclusion.stayOf(each).orElse(stay.get()).square().orElseThrow();
                Features.removeIf(
                        arena,
                        each.index,
                        held -> held.isGrab() || held.feature().equals(SECLUDED));
                if (each.isInFight() && each.isObject()) {
                    // A wall that was built in the room goes with it.
                    Roster.leave(arena, each.index, Presence.GONE, scope.cause());
                }
                if (arena.get(each.index).isInFight()) {
                    Placing.placeNear(arena, each.index, home);
                } else {
                    arena.edit(each.index).place = arena.map.place(home, each.size());
                }
            }
            if (arena.creatures.stream().allMatch(each -> Seclusion.stayOf(each).isEmpty())) {
                removeRooms(
                        arena,
                        stay.get().number() / Seclusion.PER_COLUMN,
                        stay.get().number() % Seclusion.PER_COLUMN);
            }
        }

        private static void removeRooms(Arena arena, int width, int height) {
            arena.setMap(arena.map.redrawn(rows(arena.map).stream()
                    .limit(height)
                    .map(row -> row.substring(0, width))
                    .collect(joining("\n"))));
            arena.setZones(arena.zones.stream()
                    .map(zone -> new Zone(
                            zone.squares().stream().filter(arena.map::contains).collect(toImmutableSet()),
                            zone.held(),
                            zone.affects()))
                    .filter(zone -> !zone.squares().isEmpty())
                    .toList());
            for (int index = 0; index < arena.creatures.size(); index++) {
                Placing.settle(arena, index);
            }
        }

        @Override
        public String text() {
            return "all go back if the host is Taken Out or alone";
        }
    }
}
