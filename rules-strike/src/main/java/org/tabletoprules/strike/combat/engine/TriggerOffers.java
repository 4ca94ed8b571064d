package org.tabletoprules.strike.combat.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.Prompts;

/** Offers, and carries out, a trigger or a triggered power that {@link Triggers} has found. */
public final class TriggerOffers {
    private TriggerOffers() {}

    /** Comes after a trigger's work, which may be what brings its holder into view. */
    record Seen(int holder, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            Sightings.ofTrait(arena, holder, held);
        }
    }

    /** Lies under a trigger's work, so that nothing in that work can set the same trigger off again, but for another's fall. */
    record InProgress(Object trigger, int holder, int fallen) implements Frame {
        static InProgress of(Object trigger, CombatCue cue, Scope scope) {
            return new InProgress(
                    trigger,
                    scope.self(),
                    cue.moment().equals(Cues.TAKEN_OUT.moment())
                            ? scope.incident().target()
                            : Scope.NOBODY);
        }

        @Override
        public void run(Arena arena) {}
    }

    /** Whether this is the work of a trait that a fall has set off, and so no part of the attack behind that fall. */
    public static boolean answersAFall(Arena arena, Scope scope) {
        return scope.held() != null
                && arena.stack.stream()
                        .anyMatch(frame -> frame instanceof InProgress work && work.fallen != Scope.NOBODY);
    }

    /** A feature's trigger, checked again now that earlier ones have had their say. */
    public record Firing(CombatTrigger trigger, Scope scope, boolean isZone) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Fighter holder = arena.get(scope.self());
            if (!(holder.isInFight() || trigger.outlastsHolder() || isLastAct(holder))
                    || isAverted(trigger.cue(), arena.live(scope))
                    || !Triggers.matches(trigger.cue(), arena, scope)
                    || isSpent(arena, holder)
                    || (!mayRerollAgain() && arena.stack.contains(InProgress.of(trigger, trigger.cue(), scope)))) {
                return null;
            }
            if (Seats.isSteered(arena, holder) && isOwnAffair(arena, holder) && regainsWill(arena, holder, this)) {
                return null;
            }
            if (!trigger.isOptional()) {
                take(arena);
                return null;
            }
            return !goesUnnoticed(trigger.cue(), arena, scope) && arena.isPossible(trigger.effect(), scope)
                    ? Seats.offerOfContent(
                            arena,
                            feature().id(),
                            holder,
                            "use " + feature().name() + "? "
                                    + Prompts.sentence(
                                            arena, trigger, () -> CardText.inAnswerTo(trigger.cue(), trigger.effect())))
                    : null;
        }

        /** A dominator has only a creature's actions, and what those set off for nothing. A thrall has no will left. */
        private boolean isOwnAffair(Arena arena, Fighter holder) {
            Incident moment = scope.incident();
            boolean isInAction = moment.actor() == holder.index
                    && trigger.cue().actor().isPresent()
                    && (moment.power() != null || moment.isTagged(Tags.WILLING));
            return scope.source() != Scope.NOBODY
                    && arena.get(scope.source()).side == holder.side
                    && Sides.countedOn(arena, holder) == holder.side
                    && (!isInAction || limit() == CombatTrigger.Limit.ONCE_A_FIGHT)
                    && Effect.partsOf(trigger.effect()).noneMatch(Effect::leadsToAttack);
        }

        /** A reroll is a new roll, which its holder may choose to answer again. */
        private boolean mayRerollAgain() {
            String moment = trigger.cue().moment();
            return trigger.isOptional()
                    && (moment.equals(Cues.ATTACK_REROLLED.moment()) || moment.equals(Cues.DIE_REROLLED.moment()));
        }

        /** One who acts though Taken Out has its features for that. */
        private boolean isLastAct(Fighter holder) {
            CombatPower power = scope.incident().power();
            return power != null
                    && power.action() == ActionKind.NO_ACTION
                    && scope.incident().actor() == holder.index;
        }

        CombatFeature feature() {
            return requireNonNull(scope.held()).feature();
        }

        private boolean isSpent(Arena arena, Fighter holder) {
            return switch (limit()) {
                case NONE -> false;
                case ONCE_A_TURN, ONCE_A_ROUND -> arena.notes.contains(note());
                case ONCE_A_FIGHT -> holder.count(Counter.timesFired(feature())) > 0;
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
                CounterChanges.set(arena, scope.self(), Counter.timesFired(feature()), 1);
            } else if (limit() != CombatTrigger.Limit.NONE) {
                arena.notes.add(note());
            }
            arena.then(trigger.effect(), scope);
            if (arena.keepsStatBlocks && arena.isPossible(trigger.effect(), scope)) {
                arena.then(new Seen(scope.self(), requireNonNull(scope.held())));
            }
            arena.then(InProgress.of(trigger, trigger.cue(), scope));
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            if (Triggers.isYes(picks.get(0))) {
                take(arena);
            }
        }
    }

    /** A move that is stopped on a square has still entered it. */
    private static boolean isAverted(CombatCue cue, Incident moment) {
        return moment.isCancelled() && (!cue.moment().equals(Cues.ENTERED.moment()) || moment.isTagged(Tags.UNDONE));
    }

    /** An Interrupt, a Reaction or a Miss Trigger. Before a step, {@code ahead} has where it would bring whom. */
    public record OfferPower(CombatPower power, Scope scope, ImmutableMap<Integer, Square> ahead)
            implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Fighter holder = arena.get(scope.self());
            boolean isOpen = isSetOff(arena)
                    && !goesUnnoticed(power.cue().orElseThrow(), arena, scope)
                    && Usability.whyNotTriggered(arena, holder, power, scope) == null
                    && !arena.stack.contains(InProgress.of(power, power.cue().orElseThrow(), scope));
            if (isOpen && power.action() == ActionKind.NO_ACTION && regainsWill(arena, holder, this)) {
                return null;
            }
            return isOpen
                    ? Seats.offerOfContent(
                            arena,
                            power.id(),
                            holder,
                            "use " + power.name() + "? "
                                    + Prompts.sentence(arena, power, () -> CardText.effectOf(power)))
                    : null;
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            if (Triggers.isYes(picks.get(0))) {
                Preludes.react(arena, this);
            }
        }

        boolean isSetOff(Arena arena) {
            CombatCue cue = power.cue().orElseThrow();
            Incident moment = arena.live(scope);
            if (ahead.isEmpty()) {
                return !isAverted(cue, moment) && Triggers.matches(cue, arena, scope);
            }
            Arena after = new Arena(arena);
            ahead.forEach((mover, square) ->
                    after.edit(mover).place = arena.get(mover).place.at(square));
            return !moment.isCancelled()
                    && arena.get(moment.actor()).isInFight()
                    && Triggers.matches(cue, after, scope);
        }

        void take(Arena arena) {
            if (power.targeting().isSelf()) {
                // A Miss Trigger is an action, which an Opportunity can cost its user.
                Incident use = power.isTagged(Tags.MISS_TRIGGER)
                        ? arena.begin(Incident.ofPower(
                                scope.self(), Scope.NOBODY, ImmutableList.of(), power, ImmutableSet.of(), null))
                        : null;
                PowerUse.pay(arena, scope.self(), power, false, ImmutableList.of());
                arena.then(power.before(), scope);
                arena.then(power.effect(), scope);
                arena.then(power.after(), scope);
                if (use != null) {
                    arena.then(Departure.of(arena, use));
                    arena.then(new Frame.Close());
                }
            } else {
                arena.then(new TargetChoice(PowerOrder.free(scope.self(), power)));
            }
            Triggers.announce(arena, Cues.REACTED, Incident.of(scope.self(), Scope.NOBODY, ImmutableSet.of()));
            arena.then(InProgress.of(power, power.cue().orElseThrow(), scope));
        }
    }

    /** Queues a question again for a Dominated creature's own seat, unless it would go there already. */
    private static boolean regainsWill(Arena arena, Fighter holder, Frame.Question question) {
        if (!Seats.isSteered(arena, holder)) {
            return false;
        }
        arena.then(question);
        arena.then(new Frame.OwnWill(holder.index));
        return true;
    }

    /** Nobody can choose to answer what a Hidden enemy does, unless it is an attack. */
    private static boolean goesUnnoticed(CombatCue cue, Arena arena, Scope scope) {
        Incident moment = arena.live(scope);
        return cue.actor().isPresent()
                && moment.actor() != scope.self()
                && !moment.isTagged(Tags.ATTACK)
                && !Sight.knows(arena, arena.get(scope.self()), arena.get(moment.actor()));
    }
}
