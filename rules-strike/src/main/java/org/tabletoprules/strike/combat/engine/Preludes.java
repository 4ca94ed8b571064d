package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Masks;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** Moments that come just before a benefit, a triggered power or a roll, so that a feature can stop or sway it. */
public final class Preludes {

    private Preludes() {}

    static boolean isAwaited(Arena arena, CombatCue cue) {
        return (arena.auras().cues & Masks.of(cue)) != 0;
    }

    /** Applies an effect to one creature, after its prelude if it is a benefit. */
    static void affect(Arena arena, CreatureEffect effect, Scope scope, Fighter creature) {
        if (isFromPower(arena, scope) && effect.helps(arena, scope, creature)) {
            arena.then(benefit(scope, creature, new Affect(effect, scope, creature.index)));
        } else {
            effect.affect(arena, scope, creature);
        }
    }

    /** Queues work that is always good for a creature, after its prelude. */
    public static void help(Arena arena, Scope scope, @Nullable Fighter creature, Frame work) {
        arena.then(creature != null && isFromPower(arena, scope) ? benefit(scope, creature, work) : work);
    }

    static void react(Arena arena, TriggerOffers.OfferPower offer) {
        if (isAwaited(arena, Cues.WOULD_REACT)) {
            Incident use = Incident.ofPower(
                    offer.scope().self(), Scope.NOBODY, ImmutableList.of(), offer.power(), ImmutableSet.of(), null);
            arena.then(new Prelude(Cues.WOULD_REACT, use, new React(offer)));
        } else {
            offer.take(arena);
        }
    }

    private static Frame benefit(Scope scope, Fighter creature, Frame work) {
        return new Prelude(Cues.WOULD_BENEFIT, Incident.of(scope.self(), creature.index, ImmutableSet.of()), work);
    }

    private static boolean isFromPower(Arena arena, Scope scope) {
        if (!isAwaited(arena, Cues.WOULD_BENEFIT) || scope.held() != null) {
            return false;
        }
        Fighter user = arena.get(scope.self());
        Predicate<CombatPower> isCause = power -> power.usesId().equals(scope.cause());
        // A way of moving is a trait, and an action that an enemy's status allows is none of its own.
        Stream<CombatPower> granted = user.profile.held.stream()
                .filter(held -> !held.isFromFoe(arena, user) && !held.rules().isLabelled(Tags.MOVEMENT))
                .flatMap(held -> held.rules().powers.stream());
        return Stream.concat(user.sheet.powers().stream(), granted).anyMatch(isCause)
                && CommonPowers.of(user.sheet.rank()).stream().noneMatch(isCause);
    }

    record Prelude(CombatCue cue, Incident incident, Frame work) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.begin(incident);
            Triggers.fire(arena, cue);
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

    record Affect(CreatureEffect effect, Scope scope, int creature) implements Frame {
        @Override
        public void run(Arena arena) {
            if (effect.canAffect(arena, scope, arena.get(creature))) {
                effect.affect(arena, scope, arena.get(creature));
            }
        }
    }

    record React(TriggerOffers.OfferPower offer) implements Frame {
        @Override
        public void run(Arena arena) {
            if (Usability.whyNotTriggered(arena, arena.get(offer.scope().self()), offer.power(), offer.scope())
                    == null) {
                offer.take(arena);
            }
        }
    }
}
