package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;

/** Rounds, and the order of turns in them. */
public final class TurnOrder {

    private TurnOrder() {}

    /** The creature whose turns count as this one's. */
    public static int ownerOfTurn(Arena arena, Fighter creature) {
        return creature.sharesTurn && creature.master != Scope.NOBODY
                ? ownerOfTurn(arena, arena.get(creature.master))
                : creature.index;
    }

    /** Higher counts go first. On a tie monsters do, and then whoever was placed first. */
    public static void enrol(Arena arena, Fighter creature, int count) {
        int position = 0;
        while (position < arena.order.size() && goesBefore(arena, arena.order.get(position), creature, count)) {
            position++;
        }
        insert(arena, position, new Arena.Slot(creature.index, count));
        arena.tell(
                FightEvents.InitiativeSet.class,
                () -> new FightEvents.InitiativeSet(creature.name(), count, Secrets.isSecret(arena, creature)));
    }

    private static boolean goesBefore(Arena arena, Arena.Slot slot, Fighter creature, int count) {
        return slot.count() > count
                || (slot.count() == count
                        && (creature.side == CombatSide.HEROES
                                || arena.get(slot.creature()).side == CombatSide.MONSTERS));
    }

    public static void insert(Arena arena, int position, Arena.Slot slot) {
        List<Arena.Slot> order = new ArrayList<>(arena.order);
        order.add(position, slot);
        arena.order = ImmutableList.copyOf(order);
        arena.cursor += position <= arena.cursor ? 1 : 0;
    }

    /** Leaves a creature of several turns a round with the one that has come up, or else its first. */
    public static void keepOnePlace(Arena arena, int creature) {
        boolean isUp = arena.cursor >= 0
                && arena.cursor < arena.order.size()
                && arena.order.get(arena.cursor).creature() == creature;
        int kept = isUp ? arena.cursor : positionOf(arena, creature);
        List<Arena.Slot> order = new ArrayList<>(arena.order);
        for (int position = order.size() - 1; position >= 0; position--) {
            if (position != kept && order.get(position).creature() == creature) {
                order.remove(position);
                arena.cursor -= position < arena.cursor ? 1 : 0;
            }
        }
        arena.order = ImmutableList.copyOf(order);
    }

    public static int positionOf(Arena arena, int creature) {
        return Iterables.indexOf(arena.order, slot -> slot.creature() == creature);
    }

    /** Whether the creature that has come up acts straight after a master who is Delaying. */
    private static boolean waitsForMaster(Arena arena) {
        Arena.Slot slot = arena.order.get(arena.cursor);
        int master = arena.get(slot.creature()).master;
        return master != Scope.NOBODY
                && arena.get(master).isDelaying
                && arena.order.subList(0, arena.cursor).contains(new Arena.Slot(master, slot.count()));
    }

    record NewRound() implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.round >= arena.terms.roundLimit() || Victory.isDecided(arena)) {
                arena.then(new Victory.Finish());
                return;
            }
            arena.round++;
            arena.cursor = -1;
            arena.tell(FightEvents.RoundStarted.class, () -> new FightEvents.RoundStarted(arena.round));
            for (int index = 0; index < arena.creatures.size(); index++) {
                if (arena.get(index).presence == Presence.WAITING && arena.get(index).arrival <= arena.round) {
                    Roster.enter(arena, index, "");
                    arena.then(new Initiative(false));
                }
            }
            Lairs.atStartOfRound(arena);
            Triggers.announce(arena, Cues.ROUND_STARTS, Incident.NONE);
            arena.then(TeamTurns.apply(arena) ? new TeamTurns.TeamTurn(CombatSide.HEROES) : new NextTurn());
        }
    }

    record NextTurn() implements Frame {
        @Override
        public void run(Arena arena) {
            arena.active = Scope.NOBODY;
            if (Victory.isDecided(arena)) {
                arena.then(new Victory.Finish());
            } else if (++arena.cursor < arena.order.size()) {
                int creature = arena.order.get(arena.cursor).creature();
                if (waitsForMaster(arena)) {
                    arena.then(this);
                    return;
                }
                arena.turnsInARow = 0;
                if (arena.get(creature).isDelaying && arena.get(creature).budget.attacks() == 0) {
                    Durations.forfeit(arena, arena.get(creature));
                }
                Triggers.announce(arena, Cues.COUNT_COMES, Incident.of(creature, Scope.NOBODY, ImmutableSet.of()));
                if (!StandingRules.skipsTurn(arena, creature)) {
                    arena.then(new Turn.Start(creature));
                }
                arena.then(this);
            } else {
                Triggers.announce(arena, Cues.ROUND_ENDS, Incident.NONE);
                arena.then(new NewRound());
            }
        }
    }

    /** After a turn, asks one who is delaying whether to go now. */
    public record Resume(int creature) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Fighter waiter = arena.get(creature);
            return waiter.isDelaying && waiter.isInFight() && !Victory.isDecided(arena)
                    ? Seats.offer(arena, "resume", waiter, "take the delayed turn now?")
                    : null;
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            if (Triggers.isYes(picks.get(0))) {
                List<Arena.Slot> order = new ArrayList<>(arena.order);
                int from = positionOf(arena, creature);
                for (int position = 0; position < arena.cursor; position++) {
                    from = order.get(position).creature() == creature ? position : from;
                }
                // One of several turns keeps its count, which powers may ask for.
                boolean isOneOfSeveral = arena.get(creature).sheet.initiative().size() > 1;
                int count = order.get(isOneOfSeveral ? from : arena.cursor).count();
                // Those whom it called up to act after it move with it.
                List<Arena.Slot> moved = new ArrayList<>();
                for (int position = order.size() - 1; position >= from; position--) {
                    Arena.Slot slot = order.get(position);
                    if (position == from
                            || (arena.get(slot.creature()).master == creature
                                    && slot.count() == order.get(from).count())) {
                        moved.add(new Arena.Slot(order.remove(position).creature(), count));
                        arena.cursor -= position <= arena.cursor ? 1 : 0;
                    }
                }
                arena.order = ImmutableList.copyOf(order);
                moved.forEach(slot -> insert(arena, arena.cursor + 1, slot));
                arena.edit(creature).budget = Budget.ofTurn(1);
            }
        }
    }
}
