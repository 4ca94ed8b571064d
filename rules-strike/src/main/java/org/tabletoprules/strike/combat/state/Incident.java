package org.tabletoprules.strike.combat.state;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Square;

/**
 * Something under way that triggers can read and rewrite: an action, an attack roll, a blow, a move or a save.
 *
 * @param depth its place among the arena's open incidents, or -1 if it is only being considered
 * @param edge how many extra dice are rolled: positive to keep the best, negative the worst
 * @param isPooling whether damage to the target now joins the amount, to be dealt as one blow
 */
public record Incident(
        int depth,
        int actor,
        int target,
        ImmutableList<Integer> targets,
        @Nullable CombatPower power,
        ImmutableSet<String> tags,
        @Nullable Square square,
        int face,
        int edge,
        int amount,
        boolean isCancelled,
        boolean isPooling) {
    public static final Incident NONE = of(Scope.NOBODY, Scope.NOBODY, ImmutableSet.of());

    private static final IdentityHashMap<Set<String>, ImmutableSet<String>> AS_ATTACKS = new IdentityHashMap<>();

    static {
        Tags.MANNERS.forEach(manner ->
                AS_ATTACKS.put(manner, ImmutableSet.copyOf(Iterables.concat(manner, List.of(Tags.ATTACK)))));
    }

    public static Incident of(int actor, int target, ImmutableSet<String> tags) {
        return new Incident(-1, actor, target, ImmutableList.of(), null, tags, null, 0, 0, 0, false, false);
    }

    public static Incident ofPower(
            int actor,
            int target,
            ImmutableList<Integer> targets,
            CombatPower power,
            ImmutableSet<String> tags,
            @Nullable Square square) {
        return new Incident(-1, actor, target, targets, power, tags, square, 0, 0, 0, false, false);
    }

    public boolean isTagged(String tag) {
        return tags.contains(tag) || (power != null && PowerKeys.has(power, tag));
    }

    public boolean involves(Fighter creature) {
        return creature.index == actor || creature.index == target;
    }

    /** The party who is not this creature. */
    public int otherThan(int creature) {
        return actor == creature || actor == Scope.NOBODY ? target : actor;
    }

    public Incident atDepth(int value) {
        return new Incident(
                value, actor, target, targets, power, tags, square, face, edge, amount, isCancelled, isPooling);
    }

    public Incident withTarget(int value) {
        return new Incident(
                depth, actor, value, targets, power, tags, square, face, edge, amount, isCancelled, isPooling);
    }

    public Incident withSquare(Square value) {
        return new Incident(
                depth, actor, target, targets, power, tags, value, face, edge, amount, isCancelled, isPooling);
    }

    public Incident withFace(int value) {
        return new Incident(
                depth, actor, target, targets, power, tags, square, value, edge, amount, isCancelled, isPooling);
    }

    public Incident withEdge(int value) {
        return new Incident(
                depth, actor, target, targets, power, tags, square, face, value, amount, isCancelled, isPooling);
    }

    public Incident withAmount(int value) {
        return new Incident(
                depth, actor, target, targets, power, tags, square, face, edge, value, isCancelled, isPooling);
    }

    public Incident cancelled(boolean value) {
        return new Incident(depth, actor, target, targets, power, tags, square, face, edge, amount, value, isPooling);
    }

    public Incident pooling(boolean value) {
        return new Incident(depth, actor, target, targets, power, tags, square, face, edge, amount, isCancelled, value);
    }

    public Incident untagged(String tag) {
        return withTags(Sets.difference(tags, Set.of(tag)).immutableCopy());
    }

    public Incident tagged(String tag) {
        return withTags(ImmutableSet.<String>builderWithExpectedSize(tags.size() + 1)
                .addAll(tags)
                .add(tag)
                .build());
    }

    /** As a single attack, which is supposed too often to build its tags each time. */
    public Incident asAttack() {
        ImmutableSet<String> known = AS_ATTACKS.get(tags);
        return known == null ? tagged(Tags.ATTACK) : withTags(known);
    }

    private Incident withTags(ImmutableSet<String> value) {
        return new Incident(
                depth, actor, target, targets, power, value, square, face, edge, amount, isCancelled, isPooling);
    }
}
