package org.tabletoprules.strike.combat.state;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.CombatStats;

/** Which seat decides for a creature, and the choices that go to it. */
public final class Seats {
    private Seats() {}

    public static Seat of(Arena arena, Fighter creature) {
        boolean isFree = creature.profile.controller == Scope.NOBODY;
        if ((isFree ? !isUsedByMaster(arena, creature) : arena.is(creature, CombatStats.PLAYS_ITSELF))
                || arena.stack.contains(new Frame.OwnWill(creature.index))) {
            return creature.seat;
        }
        if (isFree) {
            return of(arena, arena.get(creature.master));
        }
        return Sides.isHeldByMonster(arena, creature, creature.profile.controller)
                ? Seat.GAME_MASTER
                : arena.get(creature.profile.controller).seat;
    }

    /** Whether it is a companion, in the midst of the action of a master who is Dominated. */
    private static boolean isUsedByMaster(Arena arena, Fighter creature) {
        return Sides.hasDominatedMaster(arena, creature)
                && Iterables.any(
                        arena.open,
                        use -> (use.actor() == creature.master && use.power() != null)
                                || Sides.actingFor(arena, creature, use).index == creature.master);
    }

    /** Whether another seat makes its choices now. */
    public static boolean isSteered(Arena arena, Fighter creature) {
        return !of(arena, creature).equals(creature.seat);
    }

    /** Follows work that was just queued. What another leaves to a creature is no part of its action, so no dominator has a say. */
    public static void leaveTo(Arena arena, Fighter creature, Scope scope) {
        if (creature.index != scope.self() && creature.profile.controller != Scope.NOBODY) {
            arena.then(new Frame.OwnWill(creature.index));
        }
    }

    public static Choice choice(Arena arena, String kind, Fighter decider, String reason, List<ChoiceOption> options) {
        return choice(kind, decider, of(arena, decider), reason, options);
    }

    private static Choice choice(String kind, Fighter decider, Seat seat, String reason, List<ChoiceOption> options) {
        return Choice.of(kind + ":" + decider.id(), seat, decider.name() + ": " + reason, options)
                .about(decider.name());
    }

    /** How many tokens to spend, which only a thrall leaves to another. */
    public static Choice spending(Arena arena, String kind, Fighter keeper, String reason, List<ChoiceOption> options) {
        return choice(
                kind,
                keeper,
                Sides.countedOn(arena, keeper) == keeper.side ? keeper.seat : of(arena, keeper),
                reason,
                options);
    }

    public static Choice offer(Arena arena, String trigger, Fighter decider, String reason) {
        return Choice.ofTrigger(
                        trigger + ":" + decider.id(), of(arena, decider), decider.name() + ": " + reason, trigger)
                .about(decider.name());
    }

    /** An offer that content names, so its id tells nothing of what sort of question it is. */
    public static Choice offerOfContent(Arena arena, String trigger, Fighter decider, String reason) {
        return offer(arena, trigger, decider, reason).withTopic("trigger");
    }
}
