package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;

/** Finds and runs what answers a moment. Creatures answer in the order that they joined the fight. */
final class Triggers {
    private Triggers() {}

    record Announce(CombatCue cue, Incident incident) implements Frame {
        @Override
        public void run(Arena arena) {
            if ((arena.auras().cues & cue.bit()) != 0) {
                arena.begin(incident);
                arena.fire(cue);
                arena.then(new Frame.Close());
            }
        }
    }

    record Fire(CombatCue cue) implements Frame {
        @Override
        public void run(Arena arena) {
            if ((arena.auras().cues & cue.bit()) == 0) {
                return;
            }
            Incident incident = arena.top();
            List<Frame> endings = new ArrayList<>();
            for (Creature holder : arena.creatures) {
                if (holder.isOnMap() && (holder.profile.cues & cue.bit()) != 0) {
                    findOwn(arena, holder, incident, endings);
                }
                if (holder.isInFight() && (arena.auras().ambientCues & cue.bit()) != 0) {
                    findAmbient(arena, holder, incident);
                }
            }
            for (Zone zone : arena.zones) {
                Held held = zone.held();
                if (held.giver() != Scope.NOBODY && ends(arena, held, held.giver(), incident)) {
                    endings.add(new Durations.EndZone(held));
                }
            }
            endings.forEach(arena::then);
        }

        private void findOwn(Arena arena, Creature holder, Incident incident, List<Frame> endings) {
            for (Held held : holder.profile.held) {
                find(arena, holder, held, incident, false);
                if (ends(arena, held, holder.index, incident)) {
                    endings.add(new Holding.Remove(holder.index, held));
                }
            }
            for (CombatPower power : holder.profile.triggeredPowers) {
                if (power.cue().orElseThrow().moment().equals(cue.moment())) {
                    int other = incident.otherThan(holder.index);
                    arena.then(new OfferPower(power, Scope.of(holder.index, other, incident, power.usesId())));
                }
            }
        }

        private void findAmbient(Arena arena, Creature holder, Incident incident) {
            for (Auras.Radiance aura : arena.auras().radiances) {
                if ((aura.held().feature().rules().cues & cue.bit()) != 0 && aura.reaches(arena, holder)) {
                    find(arena, holder, aura.held(), incident, false);
                }
            }
            Square before = cue.moment().equals(Cues.ENTERED.moment()) ? incident.square() : null;
            for (Zone zone : arena.zones) {
                if ((zone.held().feature().rules().cues & cue.bit()) != 0
                        && zone.overlaps(holder.place)
                        && zone.appliesTo(arena, holder)
                        && !(before != null && zone.overlaps(Footprint.of(before, holder.size())))) {
                    find(arena, holder, zone.held(), incident, true);
                }
            }
        }

        private void find(Arena arena, Creature holder, Held held, Incident incident, boolean isZone) {
            for (CombatTrigger trigger : held.feature().rules().triggers) {
                if (trigger.cue().bit() == cue.bit() && trigger.cue().moment().equals(cue.moment())) {
                    Scope scope = held.scope(holder.index, incident);
                    if (trigger.cue().matches(arena, scope)) {
                        arena.then(new Firing(trigger, scope, isZone));
                    }
                }
            }
        }

        private boolean ends(Arena arena, Held held, int holder, Incident incident) {
            for (CombatCue ending : held.lasting().endingCues()) {
                if (ending.moment().equals(cue.moment()) && ending.matches(arena, held.scope(holder, incident))) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Lies under a trigger's work, so that nothing in that work can set the same trigger off again. */
    record Underway(Object trigger, int holder) implements Frame {
        @Override
        public void run(Arena arena) {}
    }

    /** A feature's trigger, checked again now that earlier ones have had their say. */
    record Firing(CombatTrigger trigger, Scope scope, boolean isZone) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Creature holder = arena.get(scope.self());
            if (!(holder.isInFight() || trigger.outlastsHolder())
                    || arena.live(scope).isCancelled()
                    || !trigger.cue().matches(arena, scope)
                    || isSpent(arena, holder)
                    || arena.stack.contains(new Underway(trigger, scope.self()))) {
                return null;
            }
            if (!trigger.isOptional()) {
                take(arena);
                return null;
            }
            return trigger.effect().isPossible(arena, scope)
                    ? arena.offerOfContent(
                            feature().id(),
                            holder,
                            feature().name() + ": " + trigger.effect().text() + "?")
                    : null;
        }

        private CombatFeature feature() {
            return requireNonNull(scope.held()).feature();
        }

        private boolean isSpent(Arena arena, Creature holder) {
            return switch (limit()) {
                case NONE -> false;
                case ONCE_A_TURN, ONCE_A_ROUND -> arena.notes.contains(note());
                case ONCE_A_FIGHT -> holder.count("fired-" + feature().id()) > 0;
            };
        }

        private CombatTrigger.Limit limit() {
            return isZone ? CombatTrigger.Limit.ONCE_A_ROUND : trigger.limit();
        }

        private Arena.Note note() {
            return new Arena.Note(
                    feature().id(), scope.self(), scope.source(), limit() == CombatTrigger.Limit.ONCE_A_ROUND);
        }

        private void take(Arena arena) {
            if (limit() == CombatTrigger.Limit.ONCE_A_FIGHT) {
                Counting.set(arena, scope.self(), "fired-" + feature().id(), 1);
            } else if (limit() != CombatTrigger.Limit.NONE) {
                arena.notes.add(note());
            }
            arena.then(trigger.effect(), scope);
            arena.then(new Underway(trigger, scope.self()));
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            if (isYes(picks.get(0))) {
                take(arena);
            }
        }

        @Override
        public double worth(Arena arena, String option) {
            return isYes(option) ? trigger.effect().worth(arena, scope) : 0;
        }
    }

    /** An Interrupt, a Reaction or a Miss Trigger. */
    record OfferPower(CombatPower power, Scope scope) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Creature holder = arena.get(scope.self());
            Incident incident = arena.live(scope);
            boolean isOpen = !incident.isCancelled()
                    && power.cue().orElseThrow().matches(arena, scope)
                    && Usability.whyNotTriggered(arena, holder, power, scope) == null
                    && !arena.stack.contains(new Underway(power, scope.self()));
            return isOpen
                    ? arena.offerOfContent(
                            power.id(),
                            holder,
                            "use " + power.name() + "? "
                                    + Prose.sentence(power.effect().text()))
                    : null;
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            if (isYes(picks.get(0))) {
                CombatPreludes.react(arena, this);
            }
        }

        void take(Arena arena) {
            if (power.targeting().isSelf()) {
                PowerUse.pay(arena, scope.self(), power, false, ImmutableList.of());
                arena.then(power.before(), scope);
                arena.then(power.effect(), scope);
                arena.then(power.after(), scope);
            } else {
                arena.then(new Aiming(Order.free(scope.self(), power)));
            }
            arena.then(new Underway(power, scope.self()));
        }

        @Override
        public double worth(Arena arena, String option) {
            if (!isYes(option)) {
                return 0;
            }
            double gain = power.targeting().isSelf()
                    ? power.effect().worth(arena, scope)
                    : Appraisal.ofBestUse(arena, Order.free(scope.self(), power));
            return gain - Appraisal.price(power);
        }
    }

    static boolean isYes(String option) {
        return option.equals(ChoiceOption.YES.id());
    }
}
