package org.tabletoprules.strike.combat.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.state.Tags;

/** Who is granted an Opportunity. */
public final class Opportunities {
    public static final int DAMAGE = 2;
    private static final ImmutableSet<String> TAGS = ImmutableSet.of(Tags.OPPORTUNITY);

    private Opportunities() {}

    public static Arena.Note note(int taker, int provoker) {
        return new Arena.Note(Tags.OPPORTUNITY, taker, provoker, false);
    }

    /** Whether one can be granted, which a status that stops the taker does not prevent. */
    public static boolean canGrant(Arena arena, Fighter taker, Fighter provoker) {
        return taker.isInFight()
                && !taker.isObject()
                && provoker.isInFight()
                && threatens(arena, taker, provoker)
                && !arena.is(provoker, CombatStats.NEVER_PROVOKES, Incident.of(provoker.index, taker.index, TAGS))
                && Sight.knows(arena, taker, provoker);
    }

    public static boolean canTake(Arena arena, Fighter taker, Fighter provoker) {
        return isReady(arena, taker, provoker) && canGrant(arena, taker, provoker);
    }

    private static boolean isReady(Arena arena, Fighter taker, Fighter provoker) {
        return taker.isUp()
                && !arena.is(taker, CombatStats.NO_OPPORTUNITIES, Incident.of(taker.index, provoker.index, TAGS))
                && !arena.notes.contains(note(taker.index, provoker.index));
    }

    /** Whether the other is on the side that the taker takes Opportunities on. */
    public static boolean threatens(Arena arena, Fighter taker, Fighter other) {
        return arena.is(taker, CombatStats.THREATENS_ALLIES)
                ? arena.areAllies(taker, other)
                : arena.areEnemies(taker, other);
    }

    /** Who says whether the taker takes one. */
    public static Fighter decider(Arena arena, Fighter taker) {
        for (HeldFeature held : arena.sources(taker, CombatStats.THREATENS_ALLIES, Incident.NONE)) {
            if (held.giver() != Scope.NOBODY) {
                return arena.get(held.giver());
            }
        }
        return taker;
    }

    /** Whether a test holds of the taker where it stands, or would if it stood on a square that it threatens from. */
    public static boolean fromAnywhere(Arena arena, Fighter taker, BiPredicate<Arena, Fighter> test) {
        if (test.test(arena, taker)) {
            return true;
        }
        for (Fighter ghost : elsewhere(arena, taker)) {
            Arena there = supposing(arena, ghost);
            if (test.test(there, there.get(taker.index))) {
                return true;
            }
        }
        return false;
    }

    /** Copies of the taker on the other squares that it threatens from. */
    static List<Fighter> elsewhere(Arena arena, Fighter taker) {
        if (!arena.mayHave(taker, CombatStats.THREATENS_FROM_SPOT)) {
            return List.of();
        }
        List<Fighter> ghosts = new ArrayList<>();
        for (HeldFeature held : arena.sources(taker, CombatStats.THREATENS_FROM_SPOT, Incident.NONE)) {
            held.square().filter(arena.map::contains).ifPresent(square -> {
                Fighter ghost = new Fighter(taker);
                ghost.place = arena.map.place(square, 1);
                ghosts.add(ghost);
            });
        }
        return ghosts;
    }

    /** Those to whom an effect grants one. Whoever threatens its allies counts as on its decider's side. */
    public static List<Fighter> forEffect(Arena arena, Who takers, Scope scope) {
        List<Fighter> found = new ArrayList<>();
        for (Fighter taker : arena.creatures) {
            Arena seen = arena;
            if (arena.is(taker, CombatStats.THREATENS_ALLIES)) {
                seen = new Arena(arena);
                seen.edit(taker.index).side = decider(arena, taker).side;
            }
            if (Selector.of(takers).among().admits(taker)
                    && fromAnywhere(seen, seen.get(taker.index), (there, it) -> there.includes(takers, scope, it))) {
                found.add(taker);
            }
        }
        return found;
    }

    /** Whether moving this way out of the taker's reach grants it an Opportunity. */
    public static boolean grants(Arena arena, Fighter taker, Fighter mover, Gait gait) {
        return (gait.provokes() || (gait == Gait.SHIFT && isMarkedBy(arena, mover, taker)))
                && canGrant(arena, taker, mover)
                && Abilities.areLevel(arena, taker, mover)
                && !arena.is(mover, CombatStats.DOES_NOT_PROVOKE, Incident.of(mover.index, taker.index, Tags.of(gait)));
    }

    /** Whether it grants one that can be taken. */
    public static boolean watches(Arena arena, Fighter taker, Fighter mover, Gait gait) {
        return grants(arena, taker, mover, gait) && isReady(arena, taker, mover);
    }

    /** Whether it would, were the mover beside the taker. */
    static boolean watchesBeside(Arena arena, Fighter taker, Fighter mover, Gait gait) {
        Square beside = Stream.of(
                        taker.place.square(taker.size(), 0),
                        taker.place.square(-mover.size(), 0),
                        taker.place.square(0, taker.size()),
                        taker.place.square(0, -mover.size()))
                .filter(arena.map::contains)
                .findFirst()
                .orElse(taker.place.corner());
        return watchesAt(arena, taker, mover, beside, gait);
    }

    static boolean watchesAt(Arena arena, Fighter taker, Fighter mover, Square corner, Gait gait) {
        Arena there = supposing(arena, taker);
        Fighter ghost = there.edit(mover.index);
        ghost.place = mover.place.at(corner);
        return watches(there, taker, ghost, gait);
    }

    /** A copy of the fight, with a creature where its own copy stands. */
    private static Arena supposing(Arena arena, Fighter ghost) {
        Arena there = new Arena(arena);
        there.edit(ghost.index).place = ghost.place;
        return there;
    }

    private static boolean isMarkedBy(Arena arena, Fighter creature, Fighter marker) {
        return Iterables.any(
                arena.sources(creature, CombatStats.MARKED, Incident.NONE), held -> held.giver() == marker.index);
    }

    /** Those who can take one that a power grants. */
    public static List<Fighter> forPower(Arena arena, Fighter user, Incident use) {
        List<Fighter> granted = grantedBy(arena, user, use);
        return granted.isEmpty()
                ? granted
                : granted.stream().filter(taker -> isReady(arena, taker, user)).toList();
    }

    /** Those to whom a power grants one: for shooting beside them, attacking while Prone, or defying their Mark. */
    public static List<Fighter> grantedBy(Arena arena, Fighter user, Incident use) {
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
            boolean isDefied = mayDefy && !use.targets().contains(taker.index) && isMarkedBy(arena, user, taker);
            BiPredicate<Arena, Fighter> isNear = (there, it) -> (isOpen
                            && it.distanceTo(user) <= 1
                            && !Abilities.areParted(there, it, user)
                            && !there.is(user, CombatStats.DOES_NOT_PROVOKE, use.withTarget(it.index)))
                    || (isDefied && it.distanceTo(user) <= Usability.longestRange(there, it));
            if (fromAnywhere(arena, taker, isNear) && canGrant(arena, taker, user)) {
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
