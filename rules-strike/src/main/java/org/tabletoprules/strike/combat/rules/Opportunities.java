package org.tabletoprules.strike.combat.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Tags;

/** Who is granted an Opportunity. */
public final class Opportunities {
    public static final int DAMAGE = 2;
    private static final ImmutableSet<String> TAGS = ImmutableSet.of(Tags.OPPORTUNITY);

    private Opportunities() {}

    public static Arena.Note note(int taker, int provoker) {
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
                    && taker.distanceTo(user) <= Usability.longestRange(arena, taker);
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
}
