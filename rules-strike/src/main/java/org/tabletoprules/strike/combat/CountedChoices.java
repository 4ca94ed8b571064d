package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import java.util.regex.Matcher;

/** Choices whose number of picks is read during play. With a count of 0 nothing happens. */
final class CountedChoices {
    private static final int MOST = 99;

    private CountedChoices() {}

    /** Stands for the plain choice with the count as it is now. */
    interface Counted extends CombatEffect.Deed {
        Amount count();

        CombatEffect picking(int count);

        private CombatEffect now(Arena arena, Scope scope) {
            int count = Math.min(MOST, count().in(arena, scope));
            return count > 0 ? picking(count) : CombatEffect.NOTHING;
        }

        @Override
        default void run(Arena arena, Scope scope) {
            arena.then(now(arena, scope), scope);
        }

        @Override
        default double worth(Arena arena, Scope scope) {
            return now(arena, scope).worth(arena, scope);
        }

        @Override
        default boolean isPossible(Arena arena, Scope scope) {
            return count().in(arena, scope) > 0 && now(arena, scope).isPossible(arena, scope);
        }
    }

    record PickSoManyOptions(Amount count, ImmutableList<ChooserEffects.Alternative> options) implements Counted {
        @Override
        public CombatEffect picking(int picks) {
            return ChooserEffects.someOf(picks, options.toArray(ChooserEffects.Alternative[]::new));
        }

        @Override
        public String text() {
            return picking(1).text().replaceFirst("1", Matcher.quoteReplacement(count.figure()));
        }
    }

    record PickSoManyCreatures(Amount count, Who among, CombatEffect effect) implements Counted {
        @Override
        public CombatEffect picking(int picks) {
            return ChooserEffects.chooseUpTo(picks, among, effect);
        }

        @Override
        public String text() {
            return "(pick " + among.one() + ", up to " + count.figure() + ", as the target: " + effect.text() + ")";
        }
    }
}
