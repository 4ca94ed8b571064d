package org.tabletoprules.strike.combat.state;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.CombatPower;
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
        return arena.isHeldByMonster(creature, creature.profile.controller)
                ? Seat.GAME_MASTER
                : arena.get(creature.profile.controller).seat;
    }

    /** Whether it is a companion, in the midst of the action of a master who is Dominated. */
    private static boolean isUsedByMaster(Arena arena, Fighter creature) {
        return hasDominatedMaster(arena, creature)
                && Iterables.any(
                        arena.open,
                        use -> (use.actor() == creature.master && use.power() != null)
                                || actingFor(arena, creature, use).index == creature.master);
    }

    private static boolean hasDominatedMaster(Arena arena, Fighter creature) {
        return creature.sharesTurn
                && creature.master != Scope.NOBODY
                && arena.get(creature.master).profile.controller != Scope.NOBODY;
    }

    /** Whose enemies are its own in a moment: those of a Dominated master, if it carries out that master's power. */
    public static Fighter actingFor(Arena arena, Fighter creature, Incident moment) {
        CombatPower power = moment.power();
        return hasDominatedMaster(arena, creature)
                        && moment.actor() == creature.index
                        && power != null
                        && power.origin().isPresent()
                ? arena.get(creature.master)
                : creature;
    }

    /** Whether the other is an enemy of a scope's own creature. One that is only directed turns on its side in that power alone. */
    public static boolean isEnemy(Arena arena, Scope scope, Fighter other) {
        Fighter self = actingFor(arena, arena.get(scope.self()), scope.incident());
        boolean isLoyal = self.profile.controller == self.profile.dominator || !isInPower(scope);
        return other.index != self.index
                && (isLoyal ? arena.loyalty(self) : arena.allegiance(self)) != arena.sideOf(other);
    }

    private static boolean isInPower(Scope scope) {
        CombatPower power = scope.incident().power();
        return scope.held() == null && scope.cause().equals(power == null ? Tags.MISS_TRIGGER : power.usesId());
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
                kind, keeper, arena.sideOf(keeper) == keeper.side ? keeper.seat : of(arena, keeper), reason, options);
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
