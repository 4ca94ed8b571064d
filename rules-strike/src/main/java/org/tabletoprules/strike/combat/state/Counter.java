package org.tabletoprules.strike.combat.state;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;

/** A count that a creature keeps: Strikes, tokens, Action Points, supplies or spent uses. None goes below 0. */
public record Counter(String id) {
    public static final Counter STRIKES = new Counter("strikes");
    public static final Counter MISS_TOKENS = new Counter("miss-tokens");
    public static final Counter ACTION_POINTS = new Counter("action-points");
    public static final Counter TIMES_BLOODIED = new Counter("times-bloodied");
    public static final Counter TIMES_DROPPED = new Counter("times-dropped");
    public static final Counter EXCUSED_STRIKES = new Counter("excused-strikes");
    public static final Counter EXCUSED_TEAM_STRIKES = new Counter("excused-team-strikes");
    public static final ImmutableSet<String> ALL = Stream.of(
                    STRIKES,
                    MISS_TOKENS,
                    ACTION_POINTS,
                    TIMES_BLOODIED,
                    TIMES_DROPPED,
                    EXCUSED_STRIKES,
                    EXCUSED_TEAM_STRIKES)
            .map(Counter::id)
            .collect(toImmutableSet());

    private static final ImmutableList<String> BOOKKEEPING =
            ImmutableList.of("spent-", "fired-", "drawn-", "times-", "seen-", "known-", "guessed-");

    /** Bookkeeping, such as the uses spent, is left out of narration and sheets. */
    public boolean isTold() {
        return !Iterables.any(BOOKKEEPING, id::startsWith);
    }

    static Counter spentUsesOf(CombatPower power) {
        return new Counter("spent-" + power.usesId());
    }

    /** For a trigger that fires once a fight. */
    public static Counter timesFired(CombatFeature feature) {
        return new Counter("fired-" + feature.id());
    }

    public static Counter drawn(String powerId) {
        return new Counter("drawn-" + powerId);
    }

    public static Counter spentTeamworkFrom(Fighter giver) {
        return new Counter("spent-teamwork-from-" + giver.id());
    }

    public static ImmutableSortedMap<String, Integer> startingWith(Combatant sheet) {
        Map<String, Integer> counters = new HashMap<>(sheet.supplies());
        sheet.standing().ifPresent(standing -> counters.put(ACTION_POINTS.id, standing.actionPoints()));
        counters.values().removeIf(count -> count <= 0);
        return ImmutableSortedMap.copyOf(counters);
    }

    /** A summoned creature's Strikes, Miss Tokens and Action Points are its hero's. */
    public static Fighter keeper(Arena arena, Fighter creature, Counter counter) {
        return creature.master != Scope.NOBODY
                        && (counter.equals(STRIKES) || counter.equals(MISS_TOKENS) || counter.equals(ACTION_POINTS))
                        && !creature.isHero()
                        && arena.get(creature.master).isHero()
                ? arena.get(creature.master)
                : creature;
    }
}
