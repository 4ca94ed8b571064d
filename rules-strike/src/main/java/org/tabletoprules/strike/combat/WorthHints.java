package org.tabletoprules.strike.combat;

/**
 * Advice to the default policy, for effects whose point lies further ahead than it looks. Hints change no rule, and are
 * left out of the rules text. Worths are in tenths of an HP.
 */
public final class WorthHints {
    private WorthHints() {}

    /** The same effect, which the policy takes to be worth so much to your side. */
    public static CombatEffect valued(Amount tenths, CombatEffect effect) {
        return new CombatEffect(new ValuedAt(tenths, effect));
    }

    public static CombatEffect valued(int tenths, CombatEffect effect) {
        return valued(Amount.of(tenths), effect);
    }

    /** The same effect, taken to be worth so much more than it seems. In an Effect line this counts only before the roll. */
    public static CombatEffect favoured(Amount tenths, CombatEffect effect) {
        return new CombatEffect(new FavouredEffect(tenths, effect));
    }

    public static CombatEffect favoured(int tenths, CombatEffect effect) {
        return favoured(Amount.of(tenths), effect);
    }

    /** As {@link #favoured}, while a condition holds. */
    public static CombatEffect favouredIf(When condition, int tenths, CombatEffect effect) {
        return favoured(provided(condition, tenths), effect);
    }

    /** An option that the policy takes just when the condition holds. */
    public static CombatEffect advisedIf(When condition, CombatEffect effect) {
        return valued(provided(condition, 40).plus(-20), effect);
    }

    /** What the policy takes an effect to be worth now. */
    public static Amount worthOf(CombatEffect effect) {
        return new Amount(new WorthOfEffect(effect));
    }

    /** So much while a condition holds, and otherwise 0. */
    public static Amount provided(When condition, Amount amount) {
        return new Amount(new AmountProvided(condition, amount));
    }

    public static Amount provided(When condition, int amount) {
        return provided(condition, Amount.of(amount));
    }

    record ValuedAt(Amount tenths, CombatEffect effect) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(effect, scope);
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return tenths.in(arena, scope) / 10.0;
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return effect.isPossible(arena, scope);
        }

        @Override
        public String text() {
            return effect.text();
        }
    }

    record FavouredEffect(Amount tenths, CombatEffect effect) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(effect, scope);
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            Incident moment = arena.live(scope);
            boolean isGlancingChoice =
                    moment.face() == AttackDice.GLANCING && !moment.isPooling() && moment.amount() == 0;
            return effect.worth(arena, scope) + (isGlancingChoice ? 0 : tenths.in(arena, scope) / 10.0);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return effect.isPossible(arena, scope);
        }

        @Override
        public String text() {
            return effect.text();
        }
    }

    record WorthOfEffect(CombatEffect effect) implements Amount.Gauge {
        @Override
        public int of(Arena arena, Scope scope) {
            return (int) Math.round(10 * effect.worth(arena, scope));
        }

        @Override
        public String text() {
            return "the worth of: " + effect.text();
        }
    }

    record AmountProvided(When condition, Amount amount) implements Amount.Gauge {
        @Override
        public int of(Arena arena, Scope scope) {
            return condition.holds(arena, scope) ? amount.in(arena, scope) : 0;
        }

        @Override
        public String text() {
            return amount.text() + condition.clause();
        }
    }
}
