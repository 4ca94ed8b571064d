package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;

/** Rolls of one die that are not attacks: Saving Throws, escapes, panic rolls and Comeback Rolls. */
final class Saves {
    static final ImmutableSet<String> SAVE = ImmutableSet.of(Tags.SAVE);
    static final ImmutableSet<String> ESCAPE = ImmutableSet.of(Tags.SAVE, Tags.ESCAPE);
    private static final int PASS = 4;

    private Saves() {}

    /** A save against a held feature, which ends it. */
    static Frame against(int holder, Held held) {
        return new Save(
                holder,
                held.giver(),
                ImmutableSet.<String>builder()
                        .addAll(held.lasting().endsOnEscape() ? ESCAPE : SAVE)
                        .add(held.feature().id())
                        .build(),
                held.feature().name(),
                CombatEffect.NOTHING,
                FeatureEffects.endThis(),
                held.scope(holder, Incident.NONE));
    }

    static double chanceToPass(Arena arena, Creature creature) {
        Incident save = Incident.of(creature.index, Scope.NOBODY, SAVE);
        return arena.is(creature, CombatStats.PASSES_SAVES, save)
                ? 1
                : arena.is(creature, CombatStats.FAILS_SAVES, save) ? 0 : 0.5;
    }

    record Save(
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
            Creature creature = arena.get(roller);
            if (!creature.isInFight()) {
                return;
            }
            Incident save = arena.begin(Incident.of(roller, opponent, tags));
            if (arena.is(creature, CombatStats.PASSES_SAVES, save)) {
                arena.rewrite(save.withFace(6));
            } else if (arena.is(creature, CombatStats.FAILS_SAVES, save)) {
                arena.rewrite(save.withFace(1));
            } else {
                arena.fire(Cues.WOULD_ROLL);
                arena.then(new Die(save.depth(), "save against " + against));
                arena.fire(Cues.DIE_ROLLED);
                arena.then(new Challenge());
            }
            arena.then(new Settle(this));
        }
    }

    record Challenge() implements Frame {
        @Override
        public void run(Arena arena) {
            arena.fire(arena.top().face() >= PASS ? Cues.WOULD_SAVE : Cues.WOULD_FAIL);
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
            arena.announce(passed ? Cues.SAVED : Cues.SAVE_FAILED, roll);
        }
    }

    /** Rolls for an open incident, with Advantage, Disadvantage and Conditions, and writes the face into it. */
    record Die(int depth, String reason) implements Frame.Throw {
        @Override
        public Dicing dice(Arena arena) {
            Incident incident = arena.open.get(depth);
            Creature roller = arena.get(incident.actor());
            boolean isHeldFast = incident.isTagged(Tags.ESCAPE)
                    && incident.target() != Scope.NOBODY
                    && arena.is(arena.get(incident.target()), CombatStats.FIRM_GRIP, incident);
            boolean isHindered = isHeldFast || arena.is(roller, CombatStats.ROLL_DISADVANTAGE, incident);
            boolean isHelped = arena.is(roller, CombatStats.ROLL_ADVANTAGE, incident);
            int edge = (isHelped == isHindered ? 0 : isHelped ? 1 : -1)
                    + arena.stat(roller, CombatStats.ROLL_EXTRA_DIE, incident);
            return new Dicing("die", roller, reason, AttackDice.d6(Ints.constrainToRange(edge, -1, 4)));
        }

        @Override
        public void rolled(Arena arena, int face) {
            Incident incident = arena.open.get(depth);
            int bonus = arena.stat(arena.get(incident.actor()), CombatStats.ROLL_BONUS, incident);
            arena.rewrite(incident.withFace(Ints.constrainToRange(face + bonus, 1, 6)));
        }
    }

    /** Rolls a die, and runs an effect with its face as the number. */
    record Table(int roller, String tag, CombatEffect effect, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident roll = arena.begin(Incident.of(roller, Scope.NOBODY, ImmutableSet.of(tag)));
            arena.fire(Cues.WOULD_ROLL);
            arena.then(new Die(roll.depth(), tag.replace('-', ' ') + " roll"));
            arena.fire(Cues.DIE_ROLLED);
            arena.then(new Consult(effect, scope));
        }
    }

    record Consult(CombatEffect effect, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            int face = arena.top().face();
            arena.close();
            arena.then(effect, scope.withNumber(face));
        }
    }
}
