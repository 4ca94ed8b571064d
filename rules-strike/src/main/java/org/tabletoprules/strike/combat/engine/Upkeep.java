package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** What befalls a creature as its turn starts. The book lets it order these, and they come in the order that is nearly always kindest. */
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
        Fighter creature = arena.get(index);
        for (HeldFeature held : arena.sources(creature, CombatStats.REGENERATION, Incident.NONE)) {
            int amount = held.stat(arena, index, CombatStats.REGENERATION, Incident.NONE, false);
            if (creature.hitPoints < creature.maxHitPoints()) {
                Sightings.ofTrait(arena, index, held);
            }
            Harm.heal(arena, index, index, amount, held.cause());
        }
        if (arena.is(creature, CombatStats.SAVES_EARLY)) {
            arena.then(new Turn.SavingThrows(index));
        }
        if (arena.get(index).hitPoints <= 0) {
            offerNoActions(arena, index, When.ALWAYS);
            arena.then(new Comeback(index));
        } else if (arena.is(creature, CombatStats.CONTROLLED)) {
            offerRally(arena, index);
        }
        arena.then(new OngoingDamage(index, true));
        Triggers.announce(arena, Cues.TURN_STARTS, Turn.of(index));
        if (!arena.is(creature, CombatStats.CONTROLLED)) {
            arena.then(new RallyIfSeized(index));
        } else if (creature.hitPoints > 0) {
            arena.then(new RallyIfHurt(index, arena.get(index).hitPoints));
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
        if (Abilities.canAct(arena, creature) && !arena.notes.contains(rolled)) {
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
