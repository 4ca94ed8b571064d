package org.tabletoprules.strike.combat.engine;

import java.util.List;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Selector;

/** An effect that does the same to each of some creatures. */
public interface CreatureEffect extends Effect {
    Who who();

    void affect(Arena arena, Scope scope, Fighter creature);

    default boolean canAffect(Arena arena, Scope scope, Fighter creature) {
        return true;
    }

    @Override
    default void run(Arena arena, Scope scope) {
        for (Fighter creature : selected(arena, scope)) {
            if (canAffect(arena, scope, arena.get(creature.index))
                    && !isSpared(arena, scope, creature)
                    && !EffectLines.isIgnored(arena, this, scope, creature)
                    && (isNewForEachTarget() || EffectLines.reachesAfresh(arena, this, scope, creature.index))) {
                Preludes.affect(arena, this, scope, arena.get(creature.index));
            }
        }
    }

    @Override
    default boolean isPossible(Arena arena, Scope scope) {
        for (Fighter creature : selected(arena, scope)) {
            if (canAffect(arena, scope, creature) && !isSpared(arena, scope, creature)) {
                return true;
            }
        }
        return false;
    }

    private List<Fighter> selected(Arena arena, Scope scope) {
        return breaksObjects() ? Selector.of(who()).allWithObjects(arena, scope) : arena.all(who(), scope);
    }

    /** Whether the attack that this is part of must leave a creature out. */
    private boolean isSpared(Arena arena, Scope scope, Fighter creature) {
        return scope.incident().actor() == scope.self()
                && (hurts().isPresent() || forces())
                && (Targets.isSpared(arena, scope.incident(), creature.index)
                        || EffectLines.isOutOfMelee(arena, scope, creature))
                && !TriggerOffers.answersAFall(arena, scope);
    }

    /** Whether it is Forced Movement. */
    default boolean forces() {
        return false;
    }

    /** Whether one use of an Effect does it to the same creature again for another target. */
    default boolean isNewForEachTarget() {
        return false;
    }

    /** Whether it is a benefit to that creature, which {@code Cues.WOULD_BENEFIT} can withhold. */
    default boolean helps(Arena arena, Scope scope, Fighter creature) {
        return false;
    }
}
