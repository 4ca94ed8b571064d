package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Tags;

/** Offering an Opportunity, and taking it. */
public final class OpportunityOffers {
    private OpportunityOffers() {}

    static void forStep(Arena arena, Fighter mover, Footprint to, Gait gait) {
        BiPredicate<Arena, Fighter> isLeft = (there, taker) -> {
            int distance = taker.distanceTo(mover);
            return taker.place.distanceTo(to) >= distance
                    && distance <= Abilities.reach(there, taker)
                    && !Abilities.areParted(there, taker, mover)
                    && Opportunities.grants(there, taker, mover, gait);
        };
        for (Fighter taker : gait.isForced() || gait.isJump() ? List.<Fighter>of() : arena.creatures) {
            if (Opportunities.threatens(arena, taker, mover) && Opportunities.fromAnywhere(arena, taker, isLeft)) {
                arena.then(new Offer(taker.index, mover.index));
            }
        }
    }

    public record Offer(int taker, int provoker) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            if (!Opportunities.canTake(arena, arena.get(taker), arena.get(provoker))) {
                announce(arena, ImmutableSet.of());
                return null;
            }
            boolean isUnseen =
                    Secrets.isSecret(arena, arena.get(taker)) || Secrets.isSecret(arena, arena.get(provoker));
            Fighter decider = isUnseen ? arena.get(taker) : Opportunities.decider(arena, arena.get(taker));
            String take =
                    decider.index == taker ? "take" : "have " + arena.get(taker).name() + " take";
            return Seats.offer(
                    arena,
                    Tags.OPPORTUNITY,
                    decider,
                    take + " an Opportunity on " + arena.get(provoker).name() + "?");
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            if (Triggers.isYes(picks.get(0))) {
                arena.notes.add(Opportunities.note(taker, provoker));
                arena.tell(
                        FightEvents.OpportunityTaken.class,
                        () -> new FightEvents.OpportunityTaken(
                                arena.get(taker).name(), arena.get(provoker).name()));
                arena.begin(Opportunities.blow(arena, arena.get(taker), provoker));
                Triggers.fire(arena, Cues.WOULD_TAKE_OPPORTUNITY);
                arena.then(new Take(this));
                arena.then(new Frame.Close());
            } else {
                announce(arena, ImmutableSet.of());
            }
        }

        private void announce(Arena arena, ImmutableSet<String> tags) {
            if (Opportunities.canGrant(arena, arena.get(taker), arena.get(provoker))) {
                Triggers.announce(arena, Cues.OPPORTUNITY_GRANTED, Incident.of(provoker, taker, tags));
            }
        }
    }

    record Take(Offer offer) implements Frame {
        @Override
        public void run(Arena arena) {
            Triggers.fire(arena, Cues.OPPORTUNITY_TAKEN);
            if (!arena.top().isCancelled()) {
                offer.announce(arena, ImmutableSet.of(Tags.OPPORTUNITY));
            }
            arena.then(new Strike());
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
