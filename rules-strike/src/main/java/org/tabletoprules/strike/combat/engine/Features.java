package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;

/** Giving features and taking them away. */
public final class Features {
    private static final int MOST_GRABS = 2;

    private Features() {}

    static Incident about(int holder, HeldFeature held) {
        return Incident.of(held.giver(), holder, held.rules().labels);
    }

    public record Give(int holder, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.get(holder);
            boolean needsACreature = held.takesAHand() || held.rules().modifies(CombatStats.CONTROLLED);
            if (needsACreature ? creature.isInFight() && !creature.isObject() : creature.isOnMap()) {
                arena.begin(about(holder, held));
                Triggers.fire(arena, Cues.WOULD_GAIN);
                arena.then(new Land(holder, held));
                arena.then(new Frame.Close());
            }
        }
    }

    record Land(int holder, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            if (!arena.top().isCancelled()) {
                add(arena, holder, held);
                Triggers.fire(arena, Cues.GAINED);
                if (held.rules().modifies(CombatStats.FLYING)) {
                    arena.then(new TakeOff(holder, held, Abilities.canMove(arena, arena.get(holder))));
                }
            }
        }
    }

    /** The Opportunities for taking off may cost the action, or hold the flier down. */
    record TakeOff(int holder, HeldFeature held, boolean wasFree) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.isLost(holder) || (wasFree && !Abilities.canMove(arena, arena.get(holder)))) {
                remove(arena, holder, held);
            }
        }
    }

    /** The feature that is about to be gained, while that can be answered. */
    public static Optional<HeldFeature> arriving(Arena arena) {
        return Lists.reverse(arena.stack).stream()
                .filter(Land.class::isInstance)
                .map(frame -> ((Land) frame).held)
                .findFirst();
    }

    public record Remove(int holder, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            remove(arena, holder, held);
        }
    }

    /** Takes off, with no event or trigger, what was put on for the length of one effect. */
    public record Lift(int holder, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            List<HeldFeature> all = new ArrayList<>(arena.get(holder).profile.held);
            all.remove(held);
            arena.setHeld(holder, all);
        }
    }

    /** With no chance to resist. */
    public static void add(Arena arena, int holder, HeldFeature held) {
        FeatureRules rules = held.rules();
        if (held.takesAHand() && held.giver() != Scope.NOBODY) {
            freeAHand(arena, arena.get(held.giver()), holder);
        }
        Fighter before = arena.get(holder);
        List<HeldFeature> all = new ArrayList<>(before.profile.held);
        int extra = EffectLines.extraDamage(arena, held);
        if (rules.modifies(CombatStats.ONGOING_DAMAGE)
                && Iterables.any(all, older -> held.replaces(older) && EffectLines.extraDamage(arena, older) > extra)) {
            // A Stooge's lesser Ongoing Damage must not ease what is there.
            return;
        }
        all.removeIf(held::replaces);
        all.add(Durations.afterDelays(arena, holder, held));
        DelayedTurn.noteIfLate(arena, before, held);
        int speed = before.budget.movement() > 0 ? Abilities.speed(arena, before) : 0;
        arena.setHeld(holder, all);
        if (speed > 0) {
            slowDown(arena, holder, speed);
        }
        if (held.isTold()) {
            arena.tell(
                    FightEvents.StatusGained.class,
                    () -> new FightEvents.StatusGained(
                            before.name(),
                            held.feature().name(),
                            held.lasting(),
                            held.cause(),
                            isSecret(arena, before, held)));
        }
        if (arena.get(holder).size() > before.size()) {
            Placing.spread(arena, holder);
        }
        if (rules.modifies(CombatStats.INCAPACITATED)) {
            removeIf(
                    arena,
                    holder,
                    other -> !other.isInnate() && other.rules().labels.contains(Statuses.FLYING.id()));
            add(arena, holder, HeldFeature.unowned(Statuses.PRONE, Lasting.encounter()));
            arena.then(new Durations.Sweep());
        }
    }

    /** Speed that is lost in the middle of a Move Action comes off the squares that are left, but not off a gift. */
    private static void slowDown(Arena arena, int holder, int formerSpeed) {
        int speed = Abilities.speed(arena, arena.get(holder));
        if (speed < formerSpeed) {
            Fighter mover = arena.edit(holder);
            int given = mover.budget.given();
            int own = mover.budget.movement() - given - (formerSpeed - speed);
            mover.budget = mover.budget.withMovement(given + Math.max(0, Math.min(speed, own)));
        }
    }

    private static boolean isSecret(Arena arena, Fighter holder, HeldFeature held) {
        return Secrets.isSecret(arena, holder) || Secrets.isSecret(held.feature());
    }

    /** A creature with its hands full lets one victim go. */
    private static void freeAHand(Arena arena, Fighter grabber, int newVictim) {
        Predicate<HeldFeature> isTheirs = held -> held.giver() == grabber.index && held.takesAHand();
        List<Fighter> victims = arena.creatures.stream()
                .filter(other -> other.index != newVictim
                        && other.isInFight()
                        && Iterables.any(other.profile.held, isTheirs::test))
                .toList();
        if (victims.size() >= MOST_GRABS + arena.stat(grabber, CombatStats.EXTRA_GRABS) && !victims.isEmpty()) {
            removeIf(arena, victims.get(0).index, isTheirs);
        }
    }

    public static void remove(Arena arena, int holder, HeldFeature held) {
        Fighter before = arena.get(holder);
        List<HeldFeature> all = new ArrayList<>(before.profile.held);
        // One power may have given several that differ, as Prepare does.
        int index = all.contains(held) ? all.indexOf(held) : Iterables.indexOf(all, held::isSame);
        if (index >= 0) {
            all.remove(index);
            arena.setHeld(holder, all);
            if (held.isTold()) {
                arena.tell(
                        FightEvents.StatusEnded.class,
                        () -> new FightEvents.StatusEnded(
                                before.name(),
                                held.feature().name(),
                                held.cause(),
                                isSecret(arena, arena.get(holder), held)));
            }
            Triggers.announce(arena, Cues.LOST, about(holder, held));
            if (held.rules().modifies(CombatStats.SHARES_SQUARES) || held.rules().size < 0) {
                Placing.settle(arena, holder);
            }
        }
    }

    public static void removeIf(Arena arena, int holder, Predicate<HeldFeature> test) {
        for (HeldFeature held : arena.get(holder).profile.held) {
            if (test.test(held)) {
                remove(arena, holder, held);
            }
        }
    }

    public static void reveal(Arena arena, Fighter hider) {
        removeIf(arena, hider.index, held -> held.rules().modifies(CombatStats.HIDDEN));
    }
}
