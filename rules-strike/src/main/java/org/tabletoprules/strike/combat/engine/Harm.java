package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableSet;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Causes;

/** Damage, healing, and going down. */
public final class Harm {
    private static final int HERO_TAKEN_OUT_AT = -5;
    private static final int HEALING_A_GOON_NEEDS = 2;

    private Harm() {}

    /** All the damage of one moment. The incident names its source, victim, amount and tags. */
    public record Blow(Incident blow, String cause) implements Frame {
        @Override
        public void run(Arena arena) {
            if (blow.amount() > 0 && arena.get(blow.target()).isInFight()) {
                arena.begin(DamageSoFar.marked(arena, blow).pooling(false).cancelled(false));
                Triggers.fire(arena, Cues.WOULD_DAMAGE);
                Triggers.fire(arena, Cues.ABOUT_TO_DAMAGE);
                arena.then(new Absorb(cause));
                arena.then(new Frame.Close());
            }
        }
    }

    static Frame blow(int source, int victim, int amount, ImmutableSet<String> tags, String cause) {
        return new Blow(Incident.of(source, victim, tags).withAmount(amount), cause);
    }

    record Absorb(String cause) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident blow = arena.top();
            Fighter victim = arena.get(blow.target());
            noteOnAttack(arena, blow);
            if (blow.isCancelled() || !victim.isInFight()) {
                return;
            }
            Incident left = DamageSoFar.add(arena, blow);
            int amount = left.amount();
            arena.rewrite(left);
            if (!left.isCancelled()
                    && victim.hitPoints > 0
                    && amount - buffered(victim, blow, amount) >= victim.hitPoints) {
                Triggers.fire(arena, Cues.WOULD_DROP);
            }
            arena.then(new Wound(cause));
        }
    }

    /** An attack ends with the amount that met its target's defences, whatever was taken off on the way. */
    private static void noteOnAttack(Arena arena, Incident blow) {
        Incident attack = blow.depth() > 0 ? arena.open.get(blow.depth() - 1) : Incident.NONE;
        if (attack.tags().contains(Tags.ATTACK)
                && !attack.isPooling()
                && attack.target() == blow.target()
                && blow.tags().contains(Tags.ATTACK)
                && !blow.tags().contains(Tags.LATER_BLOW)) {
            arena.rewrite(attack.withAmount(blow.isCancelled() ? 0 : blow.amount()));
        }
    }

    private static int buffered(Fighter victim, Incident blow, int amount) {
        return blow.tags().contains(Tags.UNRESISTABLE) ? 0 : Math.min(victim.buffer, amount);
    }

    record Wound(String cause) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident blow = arena.top();
            Fighter before = arena.get(blow.target());
            int amount = Math.max(0, blow.amount());
            int lost = amount - buffered(before, blow, amount);
            if (before.isInFight()) {
                wound(arena, before, amount, lost);
            }
            // There is an excess even if the victim has split up rather than fall.
            if (before.hitPoints > 0 && lost > before.hitPoints) {
                Triggers.announce(
                        arena, Cues.EXCESS_DAMAGE, blow.cancelled(false).withAmount(lost - before.hitPoints));
            }
        }

        private void wound(Arena arena, Fighter before, int amount, int lost) {
            Incident blow = arena.top();
            Fighter victim = arena.edit(before.index);
            victim.buffer -= amount - lost;
            victim.hitPoints -= lost;
            if (blow.isCancelled() || (lost > 0 && victim.hitPoints > 0 && victim.sheet.rank() == CombatRank.GOON)) {
                victim.hitPoints = 1;
            }
            Secrets.seeWound(arena, victim.index, lost);
            arena.rewrite((lost == 0 ? blow.tagged(Tags.BUFFERED) : blow).cancelled(false));
            arena.tell(
                    FightEvents.Damaged.class,
                    () -> new FightEvents.Damaged(
                            Roster.nameOf(arena, blow.actor()),
                            victim.name(),
                            amount,
                            victim.hitPoints,
                            cause,
                            Causes.name(arena, cause)));
            crossThresholds(arena, before, blow.atDepth(-1).cancelled(false), cause);
            if (amount > 0) {
                Triggers.fire(arena, Cues.DAMAGED);
            }
        }
    }

    /** What follows when a creature has lost HP since it was as {@code before}. */
    static void crossThresholds(Arena arena, Fighter before, Incident blow, String cause) {
        Fighter victim = arena.get(before.index);
        if (victim.isBloodiedByWounds() && !before.isBloodiedByWounds()) {
            strikeFor(arena, victim, Counter.TIMES_BLOODIED, 1, 0);
            Triggers.announce(arena, Cues.BLOODIED, blow);
        }
        if (victim.hitPoints <= 0 && before.hitPoints > 0) {
            if (victim.isHero()) {
                strikeFor(arena, victim, Counter.TIMES_DROPPED, 2, 1);
                Features.add(arena, victim.index, HeldFeature.unowned(Statuses.INCAPACITATED, Lasting.encounter()));
            }
            Triggers.announce(arena, Cues.DROPPED, blow);
        }
        if (victim.hitPoints <= takenOutAt(victim)) {
            takeOut(arena, victim.index, blow, cause);
        }
    }

    static int takenOutAt(Fighter creature) {
        return creature.isHero() ? HERO_TAKEN_OUT_AT : 0;
    }

    private static void strikeFor(Arena arena, Fighter victim, Counter times, int atFirst, int later) {
        if (victim.isHero()) {
            int before = victim.count(times);
            CounterChanges.set(arena, victim.index, times, before + 1);
            CounterChanges.add(arena, victim.index, Counter.STRIKES, before == 0 ? atFirst : later, times.id());
        }
    }

    /** Takes a creature Out without damage. A monster falls at 0 HP, so what answers its dropping answers this too. */
    public static void takeOutright(Arena arena, Incident fall, String cause) {
        Fighter victim = arena.get(fall.target());
        if (victim.isHero() || !victim.profile.answers(Cues.WOULD_DROP)) {
            takeOut(arena, victim.index, fall, cause);
        } else {
            arena.then(new WouldFall(fall, cause));
        }
    }

    record WouldFall(Incident fall, String cause) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.begin(fall.withAmount(arena.get(fall.target()).hitPoints)
                    .tagged(Tags.UNRESISTABLE)
                    .tagged(Tags.OUTRIGHT));
            Triggers.fire(arena, Cues.WOULD_DROP);
            arena.then(new Fall(fall, cause));
            arena.then(new Frame.Close());
        }
    }

    record Fall(Incident fall, String cause) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.top().isCancelled()) {
                arena.then(new Wound(cause));
            } else {
                takeOut(arena, fall.target(), fall, cause);
            }
        }
    }

    public static void takeOut(Arena arena, int index, Incident blow, String cause) {
        if (!arena.get(index).isInFight()) {
            return;
        }
        if (arena.is(arena.get(index), CombatStats.DRIVEN_OFF)) {
            Roster.leave(arena, index, Presence.GONE, "driven-off");
            return;
        }
        Fighter victim = arena.edit(index);
        victim.presence = victim.isObject() ? Presence.GONE : Presence.TAKEN_OUT;
        victim.hitPoints = Math.min(0, victim.hitPoints);
        victim.buffer = 0;
        victim.isDelaying = false;
        arena.tell(
                FightEvents.TakenOut.class,
                () -> new FightEvents.TakenOut(victim.name(), Roster.nameOf(arena, blow.actor()), cause));
        if (victim.isHero()) {
            CounterChanges.add(arena, index, Counter.STRIKES, 1, Cues.TAKEN_OUT.moment());
        }
        Triggers.announce(arena, Cues.TAKEN_OUT, blow);
        arena.then(new Durations.Sweep());
    }

    public static void heal(Arena arena, int source, int index, int amount, String cause) {
        Fighter patient = arena.get(index);
        if (amount <= 0 || !patient.isInFight() || arena.is(patient, CombatStats.NO_HEALING)) {
            return;
        }
        int from = Math.max(0, patient.hitPoints);
        int to = patient.sheet.rank() != CombatRank.GOON
                ? Math.min(patient.maxHitPoints(), from + amount)
                : amount >= HEALING_A_GOON_NEEDS ? patient.maxHitPoints() : from;
        if (to > patient.hitPoints) {
            raiseTo(arena, source, index, to, cause);
        }
    }

    /** Brings a creature up to so many HP, from 0 or from being Taken Out if need be. It stays Prone. */
    public static void raiseTo(Arena arena, int source, int index, int hitPoints, String cause) {
        if (arena.get(index).presence == Presence.TAKEN_OUT) {
            // An answer to the fall may undo it before what hung on that has ended.
            new Durations.Sweep().run(arena);
        }
        Fighter before = arena.get(index);
        Fighter patient = arena.edit(index);
        patient.hitPoints = Math.min(patient.maxHitPoints(), hitPoints);
        int gain = patient.hitPoints - Math.max(0, before.hitPoints);
        arena.tell(
                FightEvents.Healed.class,
                () -> new FightEvents.Healed(
                        Roster.nameOf(arena, source),
                        patient.name(),
                        gain,
                        patient.hitPoints,
                        cause,
                        Causes.name(arena, cause)));
        if (before.presence == Presence.TAKEN_OUT) {
            patient.presence = Presence.IN_FIGHT;
            arena.setHeld(
                    index,
                    patient.profile.held.stream()
                            .filter(held -> held.isInnate() || outlastsAFall(arena, patient, held))
                            .toList());
            Placing.settle(arena, index);
        } else if (before.hitPoints <= 0) {
            Features.removeIf(arena, index, held -> held.cause().equals(Statuses.INCAPACITATED.id()));
        }
        Triggers.announce(
                arena,
                Cues.HEALED,
                Incident.of(source, index, ImmutableSet.of()).withAmount(gain));
    }

    private static boolean outlastsAFall(Arena arena, Fighter holder, HeldFeature held) {
        return !held.harms(arena, holder)
                && !held.rules().modifies(CombatStats.HIDDEN)
                && !(holder.isHero() && held.rules().labels.contains(Statuses.FLYING.id()));
    }
}
