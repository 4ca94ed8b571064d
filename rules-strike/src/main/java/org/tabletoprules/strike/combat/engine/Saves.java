package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Optional;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** Rolls of one die that are not attacks: Saving Throws, escapes, panic rolls and Comeback Rolls. */
public final class Saves {
    public static final ImmutableSet<String> SAVE = ImmutableSet.of(Tags.SAVE);
    static final ImmutableSet<String> ESCAPE = ImmutableSet.of(Tags.SAVE, Tags.ESCAPE);
    private static final int PASS = 4;

    private static final CombatEffect END_HOLDS = FeatureEffects.endFrom(Who.YOU, "grabbed", Who.GIVER);

    /** One escape ends all of a grabber's holds at once, so it spares a new one that is taken in answer. */
    private static final CombatEffect BREAK_FREE =
            BranchEffects.ifElse(When.possible(END_HOLDS), END_HOLDS, FeatureEffects.endThis());

    private Saves() {}

    /** A save against a held feature, which ends it. */
    public static Frame against(int holder, HeldFeature held) {
        return new Save(
                holder,
                held.giver(),
                ImmutableSet.<String>builder()
                        .addAll(held.lasting().endsOnEscape() ? ESCAPE : SAVE)
                        .add(held.feature().id())
                        .build(),
                held.feature().name(),
                CombatEffect.NOTHING,
                held.isGrab() ? BREAK_FREE : FeatureEffects.endThis(),
                held.scope(holder, Incident.NONE));
    }

    /** The feature that asks for the save under way, while that can be answered. */
    public static Optional<HeldFeature> source(Arena arena) {
        return Lists.reverse(arena.stack).stream()
                .filter(Settle.class::isInstance)
                .findFirst()
                .map(frame -> ((Settle) frame).save.scope.held());
    }

    public record Save(
            int roller,
            int opponent,
            ImmutableSet<String> tags,
            String against,
            CombatEffect ifFailed,
            CombatEffect ifPassed,
            Scope scope)
            implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.get(roller);
            Incident due = Incident.of(roller, opponent, tags);
            if (!creature.isInFight() || arena.is(creature, CombatStats.NO_SAVES, due)) {
                return;
            }
            Incident save = arena.begin(due);
            if (arena.is(creature, CombatStats.PASSES_SAVES, save)) {
                arena.rewrite(save.withFace(6));
            } else if (arena.is(creature, CombatStats.FAILS_SAVES, save)) {
                arena.rewrite(save.withFace(1));
            } else {
                Triggers.fire(arena, Cues.WOULD_ROLL);
                arena.then(new Die(save.depth(), "save against " + against));
                Triggers.fire(arena, Cues.DIE_ROLLED);
                arena.then(new BeforeResult());
            }
            arena.then(new Settle(this));
        }
    }

    record BeforeResult() implements Frame {
        @Override
        public void run(Arena arena) {
            boolean passes = arena.top().face() >= PASS;
            Triggers.fire(arena, passes ? Cues.WOULD_SAVE : Cues.WOULD_FAIL);
            arena.then(new IfOverturned(passes));
        }
    }

    /** A reroll that changes the result can be answered in its turn, once. */
    record IfOverturned(boolean passed) implements Frame {
        @Override
        public void run(Arena arena) {
            if (passed != (arena.top().face() >= PASS)) {
                Triggers.fire(arena, passed ? Cues.WOULD_FAIL : Cues.WOULD_SAVE);
            }
        }
    }

    record Settle(Save save) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident roll = arena.top();
            boolean passed = roll.face() >= PASS;
            arena.close();
            arena.tell(
                    FightEvents.SaveMade.class,
                    () -> new FightEvents.SaveMade(
                            arena.get(save.roller).name(), save.against, passed, save.scope.cause()));
            arena.then(passed ? save.ifPassed : save.ifFailed, save.scope);
            Triggers.announce(arena, passed ? Cues.SAVED : Cues.SAVE_FAILED, roll);
        }
    }

    /** Rolls for an open incident, with Advantage, Disadvantage and Conditions, and writes the face into it. */
    public record Die(int depth, String reason) implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            Incident incident = arena.open.get(depth);
            Fighter roller = arena.get(incident.actor());
            boolean isHeldFast = incident.isTagged(Tags.ESCAPE)
                    && incident.target() != Scope.NOBODY
                    && arena.is(arena.get(incident.target()), CombatStats.FIRM_GRIP, incident);
            boolean isHindered = isHeldFast || arena.is(roller, CombatStats.ROLL_DISADVANTAGE, incident);
            boolean isHelped = arena.is(roller, CombatStats.ROLL_ADVANTAGE, incident);
            int edge = (isHelped == isHindered ? 0 : isHelped ? 1 : -1)
                    + arena.stat(roller, CombatStats.ROLL_EXTRA_DIE, incident);
            return new RollRequest("die", roller, reason, AttackDice.d6(Ints.constrainToRange(edge, -1, 4)));
        }

        @Override
        public void rolled(Arena arena, int face) {
            Incident incident = arena.open.get(depth);
            Fighter roller = arena.get(incident.actor());
            int bonus = arena.stat(roller, CombatStats.ROLL_BONUS, incident);
            Incident roll = incident.withFace(Ints.constrainToRange(face + bonus, 1, 6));
            int other = arena.highest(roller, CombatStats.ROLL_COUNTS_AS, roll);
            arena.rewrite(other > 0 ? roll.withFace(Math.min(6, other)) : roll);
        }
    }

    /** Rolls a die, and runs an effect with its face as the number. */
    public record Table(int roller, String tag, CombatEffect effect, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident roll = arena.begin(Incident.of(roller, Scope.NOBODY, ImmutableSet.of(tag)));
            int fixed = arena.highest(arena.get(roller), CombatStats.ROLL_COUNTS_AS, roll);
            if (fixed > 0) {
                arena.rewrite(roll.withFace(Math.min(6, fixed)));
            } else {
                Triggers.fire(arena, Cues.WOULD_ROLL);
                arena.then(new Die(roll.depth(), tag.replace('-', ' ') + " roll"));
            }
            Triggers.fire(arena, Cues.DIE_ROLLED);
            arena.then(new UseFace(effect, scope));
        }
    }

    record UseFace(CombatEffect effect, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            int face = arena.top().face();
            arena.close();
            arena.then(effect, scope.withNumber(face));
        }
    }
}
