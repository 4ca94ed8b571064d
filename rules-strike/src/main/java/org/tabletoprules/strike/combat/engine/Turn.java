package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** The start and end of one turn. */
public final class Turn {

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

    private Turn() {}

    /** The note that a turn was delayed once already. */
    public static Arena.Note resumed(int creature) {
        return new Arena.Note("resumed", creature, Scope.NOBODY, false);
    }

    private static Incident of(int creature) {
        return Incident.of(creature, Scope.NOBODY, ImmutableSet.of());
    }

    /** The owner of a turn, and the summoned creatures that share it. */
    private static List<Integer> party(Arena arena, int owner) {
        List<Integer> party = new ArrayList<>(1);
        for (Fighter creature : arena.creatures) {
            if (creature.isInFight() && !creature.isObject() && TurnOrder.ownerOfTurn(arena, creature) == owner) {
                party.add(creature.index);
            }
        }
        return party;
    }

    public record Start(int owner) implements Frame {
        @Override
        public void run(Arena arena) {
            if (open(arena)) {
                arena.then(new Menu(owner));
                arena.then(new End(owner));
            } else {
                arena.then(new Durations.Tick(owner, false));
            }
        }

        /** All that comes before the actions. False if there is no turn to take. */
        public boolean open(Arena arena) {
            if (arena.get(owner).isInFight() && arena.get(owner).arrival > arena.round) {
                // Its first turn is still to come, so what lasts through that turn must not run out.
                return false;
            }
            if (!arena.get(owner).isInFight()) {
                arena.then(new Durations.Tick(owner, true));
                if (arena.get(owner).presence == Presence.TAKEN_OUT) {
                    carryOn(arena, party(arena, owner));
                }
                return false;
            }
            Fighter creature = arena.edit(owner);
            boolean isResuming = creature.isDelaying && creature.budget.attacks() > 0;
            creature.isDelaying = false;
            creature.moved = 0;
            creature.budget = Budget.ofTurn(1 + arena.stat(creature, CombatStats.EXTRA_ATTACKS));
            arena.active = owner;
            arena.turnsInARow++;
            Arena.Note begun = new Arena.Note("round-" + arena.round, owner, Scope.NOBODY, true);
            boolean isFirstOfRound = !isResuming && arena.turnsInARow == 1 && !arena.notes.contains(begun);
            arena.notes.removeIf(note -> !note.isPerRound()
                    || (isFirstOfRound && TurnOrder.ownerOfTurn(arena, arena.get(note.owner())) == owner));
            if (isFirstOfRound
                    && (creature.sheet.initiative().size() > 1 || creature.profile.modifies(CombatStats.EXTRA_TURNS))) {
                arena.notes.add(begun);
            }
            arena.tell(
                    FightEvents.TurnStarted.class,
                    () -> new FightEvents.TurnStarted(creature.name(), Secrets.isSecret(arena, creature)));
            if (isResuming) {
                arena.notes.add(resumed(owner));
                Durations.resume(arena, owner);
                party(arena, owner).forEach(member -> catchUp(arena, arena.get(member)));
            } else {
                arena.then(new Durations.Tick(owner, true));
                for (int member : party(arena, owner)) {
                    Triggers.announce(arena, Cues.TURN_OPENS, of(member));
                    arena.then(new Upkeep(member));
                }
            }
            arena.then(new Durations.Sweep());
            return true;
        }
    }

    /** Those who share the turn of one who is Taken Out still start and end it, and their count comes in between. */
    private static void carryOn(Arena arena, List<Integer> party) {
        if (!party.isEmpty()) {
            arena.notes.removeIf(note -> !note.isPerRound() || party.contains(note.owner()));
        }
        for (int member : party) {
            Triggers.announce(arena, Cues.TURN_OPENS, of(member));
            arena.then(new Upkeep(member));
            Triggers.announce(arena, Cues.COUNT_COMES, of(member));
            close(arena, member);
        }
    }

    private static void close(Arena arena, int member) {
        if (!arena.is(arena.get(member), CombatStats.SAVES_EARLY)) {
            arena.then(new SavingThrows(member));
        }
        Triggers.announce(arena, Cues.TURN_ENDS, of(member));
    }

    /** The book lets the owner order these. They come in the order that is nearly always kindest. */
    record Upkeep(int index) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.get(index);
            for (HeldFeature held : arena.sources(creature, CombatStats.REGENERATION, Incident.NONE)) {
                int amount = held.stat(arena, index, CombatStats.REGENERATION, Incident.NONE, false);
                if (creature.hitPoints < creature.maxHitPoints()) {
                    Sightings.ofTrait(arena, index, held);
                }
                Harm.heal(arena, index, index, amount, held.cause());
            }
            if (arena.is(creature, CombatStats.SAVES_EARLY)) {
                arena.then(new SavingThrows(index));
            }
            if (arena.get(index).hitPoints <= 0) {
                offerNoActions(arena, index, When.ALWAYS);
                arena.then(new Comeback(index));
            } else if (arena.is(creature, CombatStats.CONTROLLED)) {
                offerNoActions(arena, index, RALLY);
            }
            arena.then(new Ongoing(index, true));
            Triggers.announce(arena, Cues.TURN_STARTS, of(index));
            if (!arena.is(creature, CombatStats.CONTROLLED)) {
                arena.then(new RallyIfSeized(index));
            }
        }
    }

    /** One who is Dominated as its turn starts may Rally too, unless a panic roll has already let it. */
    record RallyIfSeized(int index) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.is(arena.get(index), CombatStats.CONTROLLED) && !arena.notes.contains(panicked(index))) {
                offerNoActions(arena, index, RALLY);
            }
        }
    }

    static void noteIfLate(Arena arena, Fighter holder, HeldFeature held) {
        if (arena.get(TurnOrder.ownerOfTurn(arena, holder)).isDelaying && !Secrets.isSecret(held.feature())) {
            arena.notes.add(late(holder, held));
        }
    }

    private static Arena.Note late(Fighter holder, HeldFeature held) {
        return new Arena.Note("late-" + held.feature().id(), holder.index, held.giver(), true);
    }

    /** Starts a delayed turn with whatever came too late for its first start. A panic roll from before the Delay stands. */
    private static void catchUp(Arena arena, Fighter creature) {
        if (creature.profile.holds("basic-attacks-only", Scope.NOBODY)) {
            arena.notes.add(panicked(creature.index));
        }
        if (arena.is(creature, CombatStats.CONTROLLED)) {
            offerNoActions(arena, creature.index, RALLY);
        }
        List<HeldFeature> older = new ArrayList<>(creature.profile.held);
        older.removeIf(held -> arena.notes.remove(late(creature, held)));
        Arena before = new Arena(arena);
        before.setHeld(creature.index, older);
        for (HeldFeature held : creature.profile.held) {
            Scope scope = held.scope(creature.index, of(creature.index));
            for (CombatTrigger trigger : held.rules().triggers) {
                if (trigger.cue().moment().equals(Cues.TURN_STARTS.moment())
                        && !(older.contains(held) && Triggers.matches(trigger.cue(), before, scope))) {
                    arena.then(new TriggerOffers.Firing(trigger, scope, false));
                }
            }
        }
    }

    private static Arena.Note panicked(int creature) {
        return new Arena.Note(Tags.PANIC, creature, Scope.NOBODY, false);
    }

    private static void offerNoActions(Arena arena, int index, When filter) {
        arena.then(new GrantedAction(index, Scope.NOBODY, ActionKind.NO_ACTION, filter, ImmutableList.of(), true));
        arena.then(new Frame.OwnWill(index));
    }

    /** A creature that can act makes one panic roll a turn. It may Rally first, since the roll may end that turn. */
    public static void panic(Arena arena, Saves.Table roll) {
        Fighter creature = arena.get(roll.roller());
        Arena.Note rolled = panicked(creature.index);
        if (Abilities.canAct(arena, creature) && !arena.notes.contains(rolled)) {
            arena.notes.add(rolled);
            if (arena.active == creature.index && !arena.is(creature, CombatStats.CONTROLLED)) {
                offerNoActions(arena, creature.index, RALLY);
            }
            arena.then(roll);
        }
    }

    record Comeback(int index) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.get(index).isInFight() && arena.get(index).hitPoints <= 0) {
                Scope scope = Scope.of(index, index, Incident.NONE, Tags.COMEBACK);
                arena.then(new Saves.Table(index, Tags.COMEBACK, COMEBACK, scope));
                Triggers.announce(arena, Cues.COMEBACK_MADE, of(index));
            }
        }
    }

    /** One blow, credited to its largest part. */
    record Ongoing(int index, boolean mayActFirst) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.get(index);
            HeldFeature largest = null;
            int most = 0;
            Map<Object, Integer> bySource = new HashMap<>();
            ImmutableSet.Builder<String> tags = ImmutableSet.<String>builder().add(Tags.ONGOING);
            for (HeldFeature held : arena.sources(creature, CombatStats.ONGOING_DAMAGE, Incident.NONE)) {
                int amount = Math.max(
                        0,
                        held.stat(arena, index, CombatStats.ONGOING_DAMAGE, Incident.NONE, false)
                                + EffectLines.extraDamage(arena, held));
                largest = amount > most ? held : largest;
                most = Math.max(most, amount);
                // One power or trait counts once, whoever its givers are.
                boolean addsUp = held.feature().stacking() != CombatFeature.Stacking.BY_POWER;
                bySource.merge(
                        addsUp ? bySource.size() : List.of(held.feature().id(), held.cause()), amount, Math::max);
                tags.addAll(EffectLines.keywordsOf(arena, held));
            }
            if (largest == null) {
                return;
            }
            int total = bySource.values().stream().mapToInt(Integer::intValue).sum();
            Incident blow = Incident.of(largest.giver(), index, tags.build()).withAmount(total);
            if (mayActFirst
                    && creature.isUp()
                    && Defences.against(arena, blow) >= creature.hitPoints + creature.buffer) {
                arena.then(new GrantedAction(index, Scope.NOBODY, null, When.ALWAYS, ImmutableList.of(), true));
                arena.then(new Ongoing(index, false));
            } else {
                arena.then(new Harm.Blow(blow, largest.cause()));
            }
        }
    }

    record SavingThrows(int index) implements Frame {
        @Override
        public void run(Arena arena) {
            for (HeldFeature held : arena.get(index).profile.held) {
                if (held.lasting().endsOnSave()) {
                    arena.then(Saves.against(index, held));
                }
            }
        }
    }

    record End(int owner) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.edit(owner);
            creature.budget = Budget.NONE;
            party(arena, owner).stream()
                    .filter(member -> member != owner)
                    .forEach(member -> arena.edit(member).budget = Budget.NONE);
            if (Victory.isDecided(arena)) {
                return;
            }
            if (creature.isDelaying) {
                Durations.delay(arena, owner);
                return;
            }
            for (int member : party(arena, owner)) {
                Placing.settle(arena, member);
                close(arena, member);
            }
            arena.then(new Durations.Tick(owner, false));
            arena.then(new Durations.Sweep());
            arena.then(new Between(owner));
        }
    }

    /** Notes who is out of sight, and gives an Elite its second turn or asks those who are delaying. */
    record Between(int owner) implements Frame {
        @Override
        public void run(Arena arena) {
            for (int index = 0; index < arena.creatures.size(); index++) {
                Fighter creature = arena.get(index);
                if (creature.isInFight() && (index == owner || creature.isLurking)) {
                    boolean isUnseen = Sight.isOutOfSight(arena, creature);
                    if (isUnseen != creature.isLurking) {
                        arena.edit(index).isLurking = isUnseen;
                    }
                }
            }
            Fighter last = arena.get(owner);
            if (last.isInFight() && arena.turnsInARow <= arena.stat(last, CombatStats.EXTRA_TURNS)) {
                arena.then(new Start(owner));
                return;
            }
            for (Fighter creature : arena.creatures) {
                if (creature.isDelaying && creature.budget.attacks() == 0) {
                    arena.then(new TurnOrder.Resume(creature.index));
                }
            }
        }
    }
}
