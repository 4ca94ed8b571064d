package org.tabletoprules.strike.combat.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.grid.Footprint;

/** Who is granted an Opportunity, and taking it. */
public final class Opportunities {
    public static final int DAMAGE = 2;
    private static final ImmutableSet<String> TAGS = ImmutableSet.of(Tags.OPPORTUNITY);

    private Opportunities() {}

    private static Arena.Note note(int taker, int provoker) {
        return new Arena.Note(Tags.OPPORTUNITY, taker, provoker, false);
    }

    public static boolean canTake(Arena arena, Fighter taker, Fighter provoker) {
        return taker.isUp()
                && provoker.isInFight()
                && arena.areEnemies(taker, provoker)
                && !arena.is(taker, CombatStats.NO_OPPORTUNITIES, Incident.of(taker.index, provoker.index, TAGS))
                && !arena.is(provoker, CombatStats.NEVER_PROVOKES)
                && Sight.knows(arena, taker, provoker)
                && !arena.notes.contains(note(taker.index, provoker.index));
    }

    /** Whether moving this way out of the taker's reach grants it an Opportunity. */
    public static boolean watches(Arena arena, Fighter taker, Fighter mover, Gait gait) {
        return (gait.provokes() || (gait == Gait.SHIFT && isMarkedBy(arena, mover, taker)))
                && canTake(arena, taker, mover)
                && Abilities.areLevel(arena, taker, mover)
                && !arena.is(mover, CombatStats.DOES_NOT_PROVOKE, Incident.of(mover.index, taker.index, Tags.of(gait)));
    }

    private static boolean isMarkedBy(Arena arena, Fighter creature, Fighter marker) {
        return Iterables.any(
                arena.sources(creature, CombatStats.MARKED, Incident.NONE), held -> held.giver() == marker.index);
    }

    /** A step grants none if its mover was stopped or moved away before taking it. */
    record ForStep(int mover, Footprint to, Gait gait) implements Frame {
        @Override
        public void run(Arena arena) {
            if (!arena.top().isCancelled()
                    && arena.get(mover).place.corner().equals(arena.top().square())) {
                forStep(arena, arena.get(mover), to, gait);
            }
        }
    }

    private static void forStep(Arena arena, Fighter mover, Footprint to, Gait gait) {
        for (Fighter taker : gait.isForced() || gait.isJump() ? List.<Fighter>of() : arena.creatures) {
            int distance = taker.distanceTo(mover);
            if (taker.side != arena.allegiance(mover)
                    && taker.place.distanceTo(to) >= distance
                    && distance <= Abilities.reach(arena, taker)
                    && !Abilities.areParted(arena, taker, mover)
                    && watches(arena, taker, mover, gait)) {
                arena.then(new Offer(taker.index, mover.index));
            }
        }
    }

    /** Those to whom a power grants one: for shooting beside them, attacking while Prone, or defying their Mark. */
    public static List<Fighter> forPower(Arena arena, Fighter user, Incident use) {
        CombatPower power = requireNonNull(use.power());
        if (power.action() != ActionKind.ATTACK && !power.isRolled() && !PowerKeys.has(power, Tags.PROVOKING)) {
            return List.of();
        }
        boolean isAttack = PowerKeys.of(power).isAttack;
        boolean isOpen = PowerKeys.has(power, Tags.PROVOKING)
                || (use.tags().contains(Tags.RANGED) && !PowerKeys.has(power, "unprovoking"))
                || (isAttack && arena.is(user, CombatStats.ATTACKS_PROVOKE, use));
        boolean mayDefy = isAttack
                && !arena.sources(user, CombatStats.MARKED, Incident.NONE).isEmpty();
        List<Fighter> takers = new ArrayList<>();
        for (Fighter taker : isOpen || mayDefy ? arena.creatures : List.<Fighter>of()) {
            boolean isBeside = isOpen
                    && taker.distanceTo(user) <= 1
                    && !Abilities.areParted(arena, taker, user)
                    && !arena.is(user, CombatStats.DOES_NOT_PROVOKE, use.withTarget(taker.index));
            boolean isDefied = mayDefy
                    && !use.targets().contains(taker.index)
                    && isMarkedBy(arena, user, taker)
                    && taker.distanceTo(user) <= Abilities.longestRange(arena, taker);
            if ((isBeside || isDefied) && canTake(arena, taker, user)) {
                takers.add(taker);
            }
        }
        return takers;
    }

    public static Incident blow(Arena arena, Fighter taker, int provoker) {
        Incident blow = Incident.of(taker.index, provoker, TAGS);
        return blow.withAmount(DAMAGE + arena.stat(taker, CombatStats.OPPORTUNITY_DAMAGE, blow));
    }

    public record Offer(int taker, int provoker) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            return canTake(arena, arena.get(taker), arena.get(provoker))
                    ? arena.offer(
                            Tags.OPPORTUNITY,
                            arena.get(taker),
                            "take an Opportunity on " + arena.get(provoker).name() + "?")
                    : null;
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            if (Triggers.isYes(picks.get(0))) {
                arena.notes.add(note(taker, provoker));
                arena.tell(
                        FightEvents.OpportunityTaken.class,
                        () -> new FightEvents.OpportunityTaken(
                                arena.get(taker).name(), arena.get(provoker).name()));
                arena.begin(blow(arena, arena.get(taker), provoker));
                Triggers.fire(arena, Cues.WOULD_TAKE_OPPORTUNITY);
                Triggers.fire(arena, Cues.OPPORTUNITY_TAKEN);
                arena.then(new Strike());
                arena.then(new Frame.Close());
            }
        }
    }

    record Strike() implements Frame {
        @Override
        public void run(Arena arena) {
            if (!arena.top().isCancelled()) {
                arena.then(new Harm.Blow(arena.top(), Tags.OPPORTUNITY));
            }
        }
    }
}
