package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.rules.Grabs;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Profile;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Zone;

/** Counts turns, and ends what has run out. */
public final class Durations {
    /** The rest of a delayed turn, unless a new one comes first. */
    private static final Lasting PUT_OFF =
            Lasting.ofTurns(0, Lasting.Clock.END_OF_ITS_TURN).or(Lasting.cueEnds(Cues.TURN_OPENS.by(Who.YOU)));

    private Durations() {}

    /** A turn boundary. {@code owner} need not be in the fight: one who is Taken Out has its turns counted all the same. */
    record Tick(int owner, boolean isStart) implements Frame {
        @Override
        public void run(Arena arena) {
            for (int holder = 0; holder < arena.creatures.size(); holder++) {
                if (arena.get(holder).profile.hasClocks) {
                    tick(arena, holder);
                }
            }
            if (!arena.zones.isEmpty()) {
                List<Zone> zones = new ArrayList<>();
                boolean anyAged = false;
                for (Zone zone : arena.zones) {
                    HeldFeature held = aged(arena, zone.held(), subjectOf(zone));
                    anyAged |= held.turnsLeft() != zone.held().turnsLeft();
                    zones.add(new Zone(zone.squares(), held, zone.affects()));
                    if (isOver(arena, held, subjectOf(zone))) {
                        arena.then(new EndZone(held));
                    }
                }
                if (anyAged) {
                    arena.setZones(zones);
                }
            }
        }

        private void tick(Arena arena, int holder) {
            ImmutableList<HeldFeature> before = arena.get(holder).profile.held;
            List<HeldFeature> after = null;
            for (int index = 0; index < before.size(); index++) {
                HeldFeature old = before.get(index);
                if (old.lasting().clock() == Lasting.Clock.NONE) {
                    continue;
                }
                HeldFeature held = aged(arena, old, holder);
                if (held.turnsLeft() != old.turnsLeft()) {
                    after = after == null ? new ArrayList<>(before) : after;
                    after.set(index, held);
                }
                if (isOver(arena, held, holder) && !isLeftToUpkeep(arena, arena.get(holder), held)) {
                    arena.then(new Expire(holder, held));
                }
            }
            if (after != null) {
                arena.setHeld(holder, after);
            }
        }

        private boolean isLeftToUpkeep(Arena arena, Fighter holder, HeldFeature held) {
            return isStart && Turn.isInParty(arena, holder, owner) && Upkeep.orders(arena, holder, held);
        }

        private HeldFeature aged(Arena arena, HeldFeature held, int holder) {
            return isStart && held.turnsLeft() > 0 && counts(arena, held, holder) ? held.aTurnOlder() : held;
        }

        private boolean isOver(Arena arena, HeldFeature held, int holder) {
            Lasting.Clock clock = held.lasting().clock();
            boolean endsAtStart = clock == Lasting.Clock.START_OF_ITS_TURN || clock == Lasting.Clock.START_OF_YOUR_TURN;
            return held.turnsLeft() == 0 && endsAtStart == isStart && counts(arena, held, holder);
        }

        private boolean counts(Arena arena, HeldFeature held, int holder) {
            // One who is away takes no turn, and only what is to bring it back runs out.
            if (arena.get(owner).presence == Presence.AWAY
                    && held.lasting().clock() != Lasting.Clock.END_OF_THIS_TURN
                    && Effect.partsOf(held.feature().expiry())
                            .noneMatch(Effect.of(SummonEffects.bringBack(Who.YOU))::equals)) {
                return false;
            }
            return switch (held.lasting().clock()) {
                case NONE -> false;
                case END_OF_THIS_TURN -> true;
                case START_OF_ITS_TURN, END_OF_ITS_TURN -> isOwner(arena, holder);
                case START_OF_YOUR_TURN, END_OF_YOUR_TURN ->
                    isOwner(arena, held.giver() == Scope.NOBODY ? holder : held.giver());
            };
        }

        private boolean isOwner(Arena arena, int creature) {
            return creature != Scope.NOBODY && TurnOrder.ownerOfTurn(arena, arena.get(creature)) == owner;
        }
    }

    /** What has run out as a creature's turn starts, and is still to end. */
    static List<Expire> leftToUpkeep(Arena arena, Fighter holder) {
        Tick start = new Tick(TurnOrder.ownerOfTurn(arena, holder), true);
        return !holder.profile.hasClocks
                ? List.of()
                : holder.profile.held.stream()
                        .filter(held -> start.isOver(arena, held, holder.index) && Upkeep.orders(arena, holder, held))
                        .map(held -> new Expire(holder.index, held, true))
                        .toList();
    }

    /** A Delay ends the zones and the help that were to end with the turn. All else waits for the rest of it. */
    static void delay(Arena arena, int owner) {
        Tick end = new Tick(owner, false);
        for (int index = 0; index < arena.creatures.size(); index++) {
            Fighter holder = arena.get(index);
            Features.removeIf(
                    arena,
                    index,
                    held -> end.isOver(arena, held, holder.index)
                            && !held.isFromFoe(arena, holder)
                            && (endsThisTurn(held) ? held.helps(arena, holder) : !held.harms(arena, holder)));
            if (end.isOwner(arena, index)) {
                arena.setHeld(
                        index,
                        arena.get(index).profile.held.stream()
                                .map(held -> endsThisTurn(held) ? held.lastingFor(PUT_OFF) : held)
                                .toList());
            }
        }
        for (Zone zone : arena.zones) {
            if (end.isOwner(arena, zone.held().giver()) && end.isOver(arena, zone.held(), subjectOf(zone))) {
                arena.then(new EndZone(zone.held()));
            }
        }
    }

    /** A delayed turn that was never taken is over, for whatever was to happen as it ended. */
    static void forfeit(Arena arena, Fighter owner) {
        Tick end = new Tick(owner.index, false);
        expireAll(
                arena, (holder, held) -> !held.feature().expiry().isNothing() && end.isOver(arena, held, holder.index));
    }

    /** A delayed turn is its owner's next, so a gift that comes during the Delay has seen that turn start. */
    static HeldFeature afterDelays(Arena arena, int holder, HeldFeature held) {
        for (Fighter owner : held.turnsLeft() > 0 ? arena.creatures : List.<Fighter>of()) {
            if (owner.isDelaying && new Tick(owner.index, true).counts(arena, held, holder)) {
                return held.aTurnOlder();
            }
        }
        return held;
    }

    static Zone afterDelays(Arena arena, Zone zone) {
        return new Zone(zone.squares(), afterDelays(arena, subjectOf(zone), zone.held()), zone.affects());
    }

    /** Ends what was given, during a Delay, until the start of the next turn. */
    static void resume(Arena arena, int owner) {
        Tick start = new Tick(owner, true);
        expireAll(arena, (holder, held) -> start.isOver(arena, held, holder.index));
        arena.zones.stream()
                .filter(zone -> start.isOver(arena, zone.held(), subjectOf(zone)))
                .forEach(zone -> arena.then(new EndZone(zone.held())));
    }

    /** What an action before Initiative gave for "this turn" does not last into the first turn. */
    static void endOutset(Arena arena) {
        expireAll(arena, (holder, held) -> endsThisTurn(held));
    }

    private static void expireAll(Arena arena, BiPredicate<Fighter, HeldFeature> isOver) {
        for (Fighter holder : arena.creatures) {
            holder.profile.held.stream()
                    .filter(held -> isOver.test(holder, held))
                    .forEach(held -> arena.then(new Expire(holder.index, held)));
        }
    }

    private static boolean endsThisTurn(HeldFeature held) {
        return held.lasting().clock() == Lasting.Clock.END_OF_THIS_TURN;
    }

    /** For a zone, "its" turn is that of the creature that it was made on. */
    private static int subjectOf(Zone zone) {
        return zone.held().noted() == Scope.NOBODY
                ? zone.held().giver()
                : zone.held().noted();
    }

    /** @param evenIfOut whether it ran out while its holder stood, and so goes off even if that one has since fallen */
    record Expire(int holder, HeldFeature held, boolean evenIfOut) implements Frame {
        Expire(int holder, HeldFeature held) {
            this(holder, held, false);
        }

        @Override
        public void run(Arena arena) {
            if (Iterables.any(arena.get(holder).profile.held, held::isSame)) {
                Features.remove(arena, holder, held);
                if (evenIfOut || arena.get(holder).presence != Presence.TAKEN_OUT) {
                    arena.then(held.feature().expiry(), held.scope(holder, Incident.NONE));
                }
            }
        }
    }

    public record EndZone(HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            List<Zone> zones = new ArrayList<>(arena.zones);
            int index = Iterables.indexOf(zones, zone -> zone.held().equals(held));
            if (index >= 0) {
                zones.remove(index);
                arena.setZones(zones);
                arena.tell(
                        FightEvents.ZoneEnded.class,
                        () -> new FightEvents.ZoneEnded(held.feature().name(), held.cause()));
            }
        }
    }

    /** Ends whatever depended on something that is no longer so. */
    public record Sweep() implements Frame {
        @Override
        public void run(Arena arena) {
            for (int holder = 0; holder < arena.creatures.size(); holder++) {
                Profile profile = arena.get(holder).profile;
                for (int index = 0; profile.mayLapse && index < profile.rules.length; index++) {
                    HeldFeature held = profile.held.get(index);
                    if (held.mayLapse() && arena.get(holder).isInFight() && hasLapsed(arena, holder, held)) {
                        Features.remove(arena, holder, held);
                    }
                }
            }
            for (Zone zone : arena.zones) {
                if (zone.held().giver() != Scope.NOBODY
                        && hasLapsed(arena, zone.held().giver(), zone.held())) {
                    arena.then(new EndZone(zone.held()));
                }
            }
        }

        private static boolean hasLapsed(Arena arena, int holder, HeldFeature held) {
            if (held.needsGiver()) {
                Fighter giver = arena.get(held.giver());
                if (!giver.isInFight()
                        || arena.is(giver, CombatStats.INCAPACITATED)
                        || Grabs.wouldPart(arena, arena.get(holder), held, arena.get(holder).place)) {
                    return true;
                }
            }
            return (held.rules().modifies(CombatStats.HIDDEN)
                            && arena.open.isEmpty()
                            && Sight.isInTheOpen(arena, arena.get(holder)))
                    || (!held.lasting().condition().isAlways()
                            && !arena.holds(held.lasting().condition(), held.scope(holder, Incident.NONE)));
        }
    }
}
