package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;

/** The start and end of one turn. */
public final class Turn {

    private Turn() {}

    static Incident of(int creature) {
        return Incident.of(creature, Scope.NOBODY, ImmutableSet.of());
    }

    /** The owner of a turn, and the summoned creatures that share it. */
    private static List<Integer> party(Arena arena, int owner) {
        List<Integer> party = new ArrayList<>(1);
        for (Fighter creature : arena.creatures) {
            if (isInParty(arena, creature, owner)) {
                party.add(creature.index);
            }
        }
        return party;
    }

    static boolean isInParty(Arena arena, Fighter creature, int owner) {
        return creature.isInFight() && !creature.isObject() && TurnOrder.ownerOfTurn(arena, creature) == owner;
    }

    public record Start(int owner) implements Frame {
        @Override
        public void run(Arena arena) {
            if (open(arena)) {
                arena.then(new Menu(owner));
                arena.then(new End(owner));
            } else {
                arena.then(new Durations.Tick(owner, false));
            }
        }

        /** All that comes before the actions. False if there is no turn to take. */
        public boolean open(Arena arena) {
            if (arena.get(owner).isInFight() && arena.get(owner).arrival > arena.round) {
                // Its first turn is still to come, so what lasts through that turn must not run out.
                return false;
            }
            if (!arena.get(owner).isInFight()) {
                arena.then(new Durations.Tick(owner, true));
                if (arena.get(owner).presence == Presence.TAKEN_OUT || arena.get(owner).presence == Presence.GONE) {
                    carryOn(arena, party(arena, owner));
                }
                return false;
            }
            Fighter creature = arena.edit(owner);
            boolean isResuming = creature.isDelaying && creature.budget.attacks() > 0;
            creature.isDelaying = false;
            creature.moved = 0;
            creature.budget = Budget.ofTurn(1 + arena.stat(creature, CombatStats.EXTRA_ATTACKS));
            arena.active = owner;
            arena.turnsInARow++;
            Arena.Note begun = new Arena.Note("round-" + arena.round, owner, Scope.NOBODY, true);
            boolean isFirstOfRound = !isResuming && arena.turnsInARow == 1 && !arena.notes.contains(begun);
            arena.notes.removeIf(note -> !note.isPerRound()
                    || (isFirstOfRound && TurnOrder.ownerOfTurn(arena, arena.get(note.owner())) == owner));
            if (isFirstOfRound
                    && (creature.sheet.initiative().size() > 1 || creature.profile.modifies(CombatStats.EXTRA_TURNS))) {
                arena.notes.add(begun);
            }
            arena.tell(
                    FightEvents.TurnStarted.class,
                    () -> new FightEvents.TurnStarted(creature.name(), Secrets.isSecret(arena, creature)));
            if (isResuming) {
                DelayedTurn.start(arena, owner, party(arena, owner));
            } else {
                arena.then(new Durations.Tick(owner, true));
                for (int member : party(arena, owner)) {
                    Triggers.announce(arena, Cues.TURN_OPENS, of(member));
                    arena.then(new Upkeep(member));
                }
            }
            arena.then(new Durations.Sweep());
            return true;
        }
    }

    /** Those who share the turn of one who is Taken Out or has fled still start and end it, and their count comes in between. */
    private static void carryOn(Arena arena, List<Integer> party) {
        if (!party.isEmpty()) {
            arena.notes.removeIf(note -> !note.isPerRound() || party.contains(note.owner()));
        }
        for (int member : party) {
            Triggers.announce(arena, Cues.TURN_OPENS, of(member));
            arena.then(new Upkeep(member));
            Triggers.announce(arena, Cues.COUNT_COMES, of(member));
            close(arena, member);
        }
    }

    private static void close(Arena arena, int member) {
        if (!arena.is(arena.get(member), CombatStats.SAVES_EARLY)) {
            arena.then(new SavingThrows(member, ImmutableList.of()));
        }
        Triggers.announce(arena, Cues.TURN_ENDS, of(member));
    }

    record SavingThrows(int index, ImmutableList<HeldFeature> done) implements Frame {
        @Override
        public void run(Arena arena) {
            for (HeldFeature held : arena.get(index).profile.held) {
                // What a failed save has just turned a status into waits for the next turn.
                if (held.lasting().endsOnSave()
                        && done.stream().noneMatch(old -> held.isSame(old) || held.replaces(old))) {
                    arena.then(Saves.against(index, held));
                }
            }
        }
    }

    record End(int owner) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.edit(owner);
            creature.budget = Budget.NONE;
            party(arena, owner).stream()
                    .filter(member -> member != owner)
                    .forEach(member -> arena.edit(member).budget = Budget.NONE);
            if (Victory.isDecided(arena)) {
                return;
            }
            if (creature.isDelaying) {
                DelayedTurn.putOff(arena, owner, party(arena, owner));
                return;
            }
            for (int member : party(arena, owner)) {
                Placing.settle(arena, member);
                close(arena, member);
            }
            arena.then(new Durations.Tick(owner, false));
            arena.then(new Durations.Sweep());
            arena.then(new Between(owner));
        }
    }

    /** Notes who is out of sight, and gives an Elite its second turn or asks those who are delaying. */
    record Between(int owner) implements Frame {
        @Override
        public void run(Arena arena) {
            for (int index = 0; index < arena.creatures.size(); index++) {
                Fighter creature = arena.get(index);
                if (creature.isInFight() && (index == owner || creature.isLurking)) {
                    boolean isUnseen = Sight.isOutOfSight(arena, creature);
                    if (isUnseen != creature.isLurking) {
                        arena.edit(index).isLurking = isUnseen;
                    }
                }
            }
            Fighter last = arena.get(owner);
            if (last.isInFight() && arena.turnsInARow <= arena.stat(last, CombatStats.EXTRA_TURNS)) {
                arena.then(new Start(owner));
                return;
            }
            for (Fighter creature : arena.creatures) {
                if (creature.isDelaying && creature.budget.attacks() == 0) {
                    arena.then(new TurnOrder.Resume(creature.index));
                }
            }
        }
    }
}
