package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Moments that come just before a benefit, a triggered power or a roll, so that a feature can stop or sway it. */
final class CombatPreludes {

    private CombatPreludes() {}

    private static boolean isAwaited(Arena arena, CombatCue cue) {
        return (arena.auras().cues & cue.bit()) != 0;
    }

    /** Applies an effect to one creature, after its prelude if it is a benefit. */
    static void affect(Arena arena, OnEach effect, Scope scope, Creature creature) {
        if (isFromPower(arena, scope) && helps(arena, effect, scope, creature)) {
            arena.then(benefit(scope, creature, new Affect(effect, scope, creature.index)));
        } else {
            effect.affect(arena, scope, creature);
        }
    }

    /** Queues work that is always good for a creature, after its prelude. */
    static void help(Arena arena, Scope scope, @Nullable Creature creature, Frame work) {
        arena.then(creature != null && isFromPower(arena, scope) ? benefit(scope, creature, work) : work);
    }

    static void react(Arena arena, Triggers.OfferPower offer) {
        if (isAwaited(arena, Cues.WOULD_REACT)) {
            Incident use = Incident.of(
                    offer.scope().self(), Scope.NOBODY, offer.power().labels());
            arena.then(new Prelude(Cues.WOULD_REACT, use, new React(offer)));
        } else {
            offer.take(arena);
        }
    }

    private static Frame benefit(Scope scope, Creature creature, Frame work) {
        return new Prelude(Cues.WOULD_BENEFIT, Incident.of(scope.self(), creature.index, ImmutableSet.of()), work);
    }

    private static boolean isFromPower(Arena arena, Scope scope) {
        if (!isAwaited(arena, Cues.WOULD_BENEFIT) || scope.held() != null) {
            return false;
        }
        Creature user = arena.get(scope.self());
        Predicate<CombatPower> isCause = power -> power.usesId().equals(scope.cause());
        return user.profile.powers.stream().anyMatch(isCause)
                && CommonPowers.of(user.sheet.rank()).stream().noneMatch(isCause);
    }

    private static boolean helps(Arena arena, OnEach effect, Scope scope, Creature creature) {
        if (effect instanceof TravelEffects.Travel travel) {
            return !travel.gait().isForced();
        }
        if (effect instanceof ActionEffects.Act) {
            return creature.index != scope.self();
        }
        return effect instanceof TravelEffects.GainMovement
                || (!(effect instanceof CounterEffects.ChangeCounter) && effect.benefit(arena, scope, creature) > 0);
    }

    record Prelude(CombatCue cue, Incident incident, Frame work) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.begin(incident);
            arena.fire(cue);
            arena.then(new GoAhead(work));
        }
    }

    record GoAhead(Frame work) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident prelude = arena.top();
            arena.close();
            int concerned = prelude.target() == Scope.NOBODY ? prelude.actor() : prelude.target();
            if (!prelude.isCancelled() && arena.get(concerned).isOnMap()) {
                arena.then(work);
            }
        }
    }

    record Affect(OnEach effect, Scope scope, int creature) implements Frame {
        @Override
        public void run(Arena arena) {
            if (effect.canAffect(arena, scope, arena.get(creature))) {
                effect.affect(arena, scope, arena.get(creature));
            }
        }
    }

    record React(Triggers.OfferPower offer) implements Frame {
        @Override
        public void run(Arena arena) {
            if (Usability.whyNotTriggered(arena, arena.get(offer.scope().self()), offer.power(), offer.scope())
                    == null) {
                offer.take(arena);
            }
        }
    }
}
