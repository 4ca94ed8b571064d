package org.tabletoprules.strike.combat.state;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;

/** A piece of work still to be done. Frames are records, so that fights compare by value. */
public interface Frame {
    /** Changes the arena, and queues what follows with {@link Arena#then}. */
    void run(Arena arena);

    /** Work that waits for a seat. */
    interface Question extends Frame {
        /** The choice, which must leave the arena as it is; or null, once the matter is settled without one. */
        @Nullable
        Choice ask(Arena arena);

        void answer(Arena arena, List<String> picks);

        @Override
        default void run(Arena arena) {
            arena.ask(this);
        }
    }

    /** Work that waits for a number from the dice, which quick play rolls without stopping. */
    interface DiceRoll extends AnyRoll {
        /** The roll, with the id and reason that a front end shows. */
        record RollRequest(String kind, Fighter roller, String reason, Roll<Integer> roll) {
            public String id() {
                return kind + ":" + roller.id();
            }
        }

        RollRequest dice(Arena arena);

        void rolled(Arena arena, int result);

        @Override
        default Toss<Integer> toss(Arena arena) {
            RollRequest dice = dice(arena);
            return new Toss<>(dice.kind(), dice.roller(), dice.reason(), dice.roll(), this::rolled);
        }

        @Override
        default void run(Arena arena) {
            arena.roll(this);
        }
    }

    /** Work that waits for dice. */
    interface AnyRoll extends Frame {
        /** As a {@link DiceRoll.RollRequest}, with what its result does. */
        record Toss<T>(String kind, Fighter roller, String reason, Roll<T> roll, BiConsumer<Arena, T> rolled) {}

        Toss<?> toss(Arena arena);

        @Override
        default void run(Arena arena) {
            arena.waitFor(this, null);
        }
    }

    record Perform(CombatEffect effect, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            if (!isRestOfLostAction(arena) || Effect.of(effect).tidiesUp()) {
                Effect.of(effect).run(arena, scope);
            }
        }

        private boolean isRestOfLostAction(Arena arena) {
            if (scope.held() != null || !arena.isLost(scope.self())) {
                return false;
            }
            CombatPower lost = arena.top().power();
            return lost != null && lost.usesId().equals(scope.cause());
        }
    }

    /** Ends the innermost open incident. */
    record Close() implements Frame {
        @Override
        public void run(Arena arena) {
            arena.close();
        }
    }

    /** Lies under choices that are a creature's own, whoever dominates it. */
    record OwnWill(int index) implements Frame {
        @Override
        public void run(Arena arena) {}
    }
}
