package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.HealingOrder.Cure;
import org.tabletoprules.strike.combat.engine.HealingOrder.Hurt;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** What befalls a creature as its turn starts. The book lets it order these, so they come in the order that is kindest. */
public record Upkeep(int index) implements Frame {
    private static final CombatEffect COMEBACK = BranchEffects.ifElse(
            Amount.NUMBER.isAtMost(2),
            HealthEffects.loseHitPoints(Who.YOU, Amount.of(2)),
            HealthEffects.heal(Who.YOU, 1).onlyIf(Amount.NUMBER.isAtLeast(5)));

    /** A Rally that has something to give back, if only to a Buddy. */
    private static final When RALLY = When.tagIs("rally")
            .and(Who.YOU
                    .and(Who.MINIONS)
                    .evenIfTakenOut()
                    .where(Who.TARGET.isHurt())
                    .exists()
                    .or(When.possible(CounterEffects.recharge(Who.YOU, Tags.ENCOUNTER))));

    @Override
    public void run(Arena arena) {
        if (arena.is(arena.get(index), CombatStats.SAVES_EARLY)) {
            arena.then(new Turn.SavingThrows(index, ImmutableList.of()));
            arena.then(new AfterSaves(this));
        } else {
            queue(arena, false);
        }
    }

    /** What was saved against does nothing more. */
    record AfterSaves(Upkeep upkeep) implements Frame {
        @Override
        public void run(Arena arena) {
            upkeep.queue(arena, true);
        }
    }

    private void queue(Arena arena, boolean savesEarly) {
        Fighter creature = arena.get(index);
        List<Durations.Expire> ending = Durations.leftToUpkeep(arena, creature);
        arena.then(new HealingOrder(index, cures(arena, creature), hurts(arena, ending), 0));
        ending.stream().filter(each -> shields(arena, creature, each.held())).forEach(arena::then);
        Triggers.announce(arena, Cues.TURN_STARTS, Turn.of(index));
        if (savesEarly) {
            arena.then(new Turn.SavingThrows(index, creature.profile.held));
        }
        if (!arena.is(creature, CombatStats.CONTROLLED)) {
            arena.then(new RallyIfSeized(index));
        } else if (creature.hitPoints > 0) {
            arena.then(new RallyIfHurt(index, creature.hitPoints));
        }
    }

    /** Whether a trigger heals or hurts one who starts a turn, and so is left for this to put in order. */
    static boolean orders(TriggerOffers.Firing firing) {
        String moment = firing.trigger().cue().moment();
        return moment.equals(Cues.TURN_OPENS.moment())
                ? Effect.partsOf(firing.trigger().effect()).anyMatch(Effect::restores)
                : moment.equals(Cues.TURN_STARTS.moment()) && (isAttack(firing) || isBlow(firing));
    }

    /** Whether a feature that ends as its holder's turn starts is left for this to put in order. */
    static boolean orders(Arena arena, Fighter holder, HeldFeature held) {
        return shields(arena, holder, held) || fixedDamage(held.feature().expiry()) > 0;
    }

    /** Such a feature is kept until the damage is done. */
    private static boolean shields(Arena arena, Fighter holder, HeldFeature held) {
        return held.feature().expiry().isNothing()
                ? held.helps(arena, holder)
                : held.rules().modifies(CombatStats.IMMUNE);
    }

    private static boolean isAttack(TriggerOffers.Firing firing) {
        return firing.scope().self() != firing.scope().incident().actor()
                && Effect.partsOf(firing.trigger().effect()).anyMatch(Effect::leadsToAttack);
    }

    private static boolean isBlow(TriggerOffers.Firing firing) {
        return (firing.isZone()
                        || firing.scope().source() != firing.scope().incident().actor())
                && fixedDamage(firing.trigger().effect()) > 0;
    }

    private static int fixedDamage(CombatEffect effect) {
        return Effect.partsOf(effect).mapToInt(Effect::fixedDamage).max().orElse(0);
    }

    /** Plain healing comes before any that minds how hurt the creature is. */
    private ImmutableList<Cure> cures(Arena arena, Fighter creature) {
        ImmutableList.Builder<Cure> cures = ImmutableList.builder();
        for (HeldFeature held : arena.sources(creature, CombatStats.REGENERATION, Incident.NONE)) {
            cures.add(new Cure(held.feature().name(), new Regenerate(index, held)));
        }
        Triggers.answering(arena, Cues.TURN_OPENS, Turn.of(index)).stream()
                .filter(Upkeep::orders)
                .sorted(Comparator.comparingLong(
                        firing -> Effect.partsOf(firing.trigger().effect()).count()))
                .forEach(firing -> cures.add(new Cure(firing.feature().name(), firing)));
        return cures.add(new Cure("Rally", new Recover(index))).build();
    }

    /** Ongoing Damage comes late, for the last action that it allows, but before any attack that could add to it. */
    private ImmutableList<Hurt> hurts(Arena arena, List<Durations.Expire> ending) {
        List<Hurt> hurts = new ArrayList<>();
        List<Hurt> attacks = new ArrayList<>();
        for (Durations.Expire each : ending) {
            if (!shields(arena, arena.get(index), each.held())) {
                hurts.add(blow(
                        each,
                        each.held().giver(),
                        fixedDamage(each.held().feature().expiry()),
                        false));
            }
        }
        for (TriggerOffers.Firing firing : Triggers.answering(arena, Cues.TURN_STARTS, Turn.of(index))) {
            int source = firing.scope().source();
            if (isAttack(firing)) {
                int most = arena.get(source).profile.powers.stream()
                        .mapToInt(power -> power.damage().orElse(0))
                        .max()
                        .orElse(0);
                attacks.add(blow(firing, source, 2 * most, true));
            } else if (isBlow(firing)) {
                hurts.add(blow(firing, source, fixedDamage(firing.trigger().effect()), false));
            }
        }
        hurts.add(new OngoingDamage(index, true));
        hurts.addAll(attacks);
        return ImmutableList.copyOf(hurts);
    }

    private Hurt blow(Frame work, int source, int damage, boolean isRolled) {
        return new Blow(work, Incident.of(source, index, ImmutableSet.of()).withAmount(damage), isRolled);
    }

    record Blow(Frame work, Incident atMost, boolean isRolled) implements Hurt {
        @Override
        public void run(Arena arena) {
            arena.then(work);
        }

        @Override
        public int damage(Arena arena) {
            int most = Defences.against(arena, atMost);
            Fighter victim = arena.get(atMost.target());
            // Healing that could not stop a critical hit from costing a Strike may still stop a lesser one.
            int strikeAt = victim.isBloodied() ? 0 : victim.maxHitPoints() / 2;
            return isRolled && victim.isUp()
                    ? Math.min(most, Math.max(1, victim.hitPoints + victim.buffer - strikeAt))
                    : most;
        }
    }

    record Regenerate(int index, HeldFeature held) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.get(index).hitPoints < arena.get(index).maxHitPoints()) {
                Sightings.ofTrait(arena, index, held);
            }
            int amount = held.stat(arena, index, CombatStats.REGENERATION, Incident.NONE, false);
            Harm.heal(arena, index, index, amount, held.cause());
        }
    }

    /** The Rally of one who will have no menu for it, and the Comeback Roll. */
    record Recover(int index) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.get(index).hitPoints <= 0) {
                offerNoActions(arena, index, When.ALWAYS);
                arena.then(new Comeback(index));
            } else if (arena.is(arena.get(index), CombatStats.CONTROLLED)) {
                offerRally(arena, index);
            }
        }
    }

    /** One who is Dominated as its turn starts may Rally too, unless a panic roll has already let it. */
    record RallyIfSeized(int index) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.is(arena.get(index), CombatStats.CONTROLLED) && !arena.notes.contains(panicked(index))) {
                offerRally(arena, index);
            }
        }
    }

    /** Rally is for any point in one's turn, so one who has no menu for it is asked again after losing HP. */
    record RallyIfHurt(int index, int before) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.get(index).hitPoints < before) {
                offerRally(arena, index);
            }
        }
    }

    static Arena.Note panicked(int creature) {
        return new Arena.Note(Tags.PANIC, creature, Scope.NOBODY, false);
    }

    static void offerRally(Arena arena, int index) {
        offerNoActions(arena, index, RALLY);
    }

    private static void offerNoActions(Arena arena, int index, When filter) {
        arena.then(new GrantedAction(index, Scope.NOBODY, ActionKind.NO_ACTION, filter, ImmutableList.of(), true));
        arena.then(new Frame.OwnWill(index));
    }

    /** A creature that can act makes one panic roll a turn. It may Rally first, since the roll may end that turn. */
    public static void panic(Arena arena, Saves.Table roll) {
        Fighter creature = arena.get(roll.roller());
        Arena.Note rolled = panicked(creature.index);
        if (Abilities.canAct(arena, creature)
                && !arena.notes.contains(rolled)
                && !isForNextTurn(roll.scope().held())) {
            arena.notes.add(rolled);
            boolean mayRally = arena.active == creature.index && !arena.is(creature, CombatStats.CONTROLLED);
            if (mayRally) {
                offerRally(arena, creature.index);
            }
            arena.then(roll);
            if (mayRally) {
                arena.then(new RallyIfHurt(creature.index, creature.hitPoints));
            }
        }
    }

    /** A fright that came after this turn began, as on a last action, is for the next one. */
    private static boolean isForNextTurn(@Nullable HeldFeature fright) {
        return fright != null && fright.lasting().equals(Lasting.endOfItsNextTurn()) && fright.turnsLeft() > 0;
    }

    record Comeback(int index) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.get(index).isInFight() && arena.get(index).hitPoints <= 0) {
                Scope scope = Scope.of(index, index, Incident.NONE, Tags.COMEBACK);
                arena.then(new Saves.Table(index, Tags.COMEBACK, COMEBACK, scope));
                Triggers.announce(arena, Cues.COMEBACK_MADE, Turn.of(index));
            }
        }
    }
}
