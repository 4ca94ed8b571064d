package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.Iterables;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;

/** A hit's Effect and the triggers on that hit. The Effect comes first, unless the attacker has asked to pick. */
public record HitOrder(CombatEffect effect, Scope scope, int payer) implements Frame.Question {
    private static final ChoiceOption TRIGGERS = ChoiceOption.of("triggers", "Triggers");

    /** Whether it is a hero with a trigger on its own hits, who has yet to ask in this round. */
    static boolean mayAsk(Arena arena, Fighter creature) {
        return creature.isHero()
                && (creature.profile.answers(Cues.HIT) || creature.profile.answers(Cues.ABOUT_TO_HIT))
                && !arena.notes.contains(asked(creature.index))
                && Iterables.any(creature.profile.held, held -> answersOwnHits(arena, creature, held));
    }

    /** What answers just before a hit may bring a Boost for it, as Minor Controller does. */
    private static boolean answersOwnHits(Arena arena, Fighter holder, HeldFeature held) {
        for (CombatTrigger trigger : held.rules().triggers) {
            CombatCue cue = trigger.cue();
            if ((cue.moment().equals(Cues.HIT.moment()) || cue.moment().equals(Cues.ABOUT_TO_HIT.moment()))
                    && cue.actor().isPresent()
                    && arena.includes(cue.actor().get(), held.scope(holder.index, Incident.NONE), holder)) {
                return true;
            }
        }
        return false;
    }

    static Arena.Note asked(int creature) {
        return new Arena.Note(Menu.PICK_ORDER.id(), creature, Scope.NOBODY, true);
    }

    /** Queues both, with the question if it is wanted. */
    void queue(Arena arena) {
        if (!effect.isNothing() && arena.notes.contains(asked(payer))) {
            arena.then(this);
        } else {
            effectThen(arena, Triggers.Among.ALL);
        }
    }

    @Override
    public @Nullable Choice ask(Arena arena) {
        List<String> names = ownTriggers(arena).stream()
                .map(firing -> firing.feature().name())
                .distinct()
                .toList();
        if (names.isEmpty()) {
            effectThen(arena, Triggers.Among.ALL);
            return null;
        }
        String reason = "which comes first: the Effect, or " + Wording.list(names) + "?";
        return Seats.choice(arena, "order", scope.chooser(arena), reason, List.of(Attack.EFFECT, TRIGGERS));
    }

    @Override
    public void answer(Arena arena, List<String> picks) {
        if (picks.contains(TRIGGERS.id())) {
            ownTriggers(arena).forEach(arena::then);
            effectThen(arena, Triggers.Among.ALL_BUT_ACTORS_TRAITS);
        } else {
            effectThen(arena, Triggers.Among.ALL);
        }
    }

    private List<TriggerOffers.Firing> ownTriggers(Arena arena) {
        return Triggers.answering(arena, Cues.HIT, arena.top()).stream()
                .filter(firing -> firing.scope().self() == scope.self())
                .toList();
    }

    private void effectThen(Arena arena, Triggers.Among among) {
        EffectLines.apply(arena, effect, scope);
        arena.then(new Triggers.Fire(Cues.HIT, among));
    }
}
