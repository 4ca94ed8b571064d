package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Choice;

/** Effects on counters: tokens of any name, Strikes, and the uses of powers. */
public final class CounterEffects {
    public static final String STRIKES = Counting.STRIKES;
    public static final String MISS_TOKENS = Counting.MISS_TOKENS;
    public static final String ACTION_POINTS = Counting.ACTION_POINTS;

    /** Strikes that do not count toward the holder's Condition, but still do toward Concessions. */
    public static final String EXCUSED_STRIKES = Counting.EXCUSED_STRIKES;

    /** Strikes that do not count toward Concessions. */
    public static final String EXCUSED_TEAM_STRIKES = Counting.EXCUSED_TEAM_STRIKES;

    private CounterEffects() {}

    /** Adds to a counter, or takes from it down to 0. */
    public static CombatEffect count(Who who, String counter, int change) {
        return count(who, counter, Amount.of(change));
    }

    public static CombatEffect count(Who who, String counter, Amount change) {
        return new CombatEffect(new ChangeCounter(who, Catalogue.idFor(counter), change));
    }

    /** Asks how many to spend, which is then the {@link Amount#NUMBER}. */
    public static CombatEffect spendAny(Who who, String counter, CombatEffect effect) {
        return ChooserEffects.chooseNumber(
                "Spend " + counter.replace('-', ' '),
                Amount.counterOf(who, counter),
                count(who, counter, Amount.NUMBER.times(-1)).then(effect));
    }

    /** Gives back one use of a spent power with this id or tag. */
    public static CombatEffect recharge(Who who, String idOrTag) {
        return new CombatEffect(new Recharge(who, Catalogue.idFor(idOrTag)));
    }

    /**
     * Numbers your powers with a tag in order, over the faces of a d6, and draws one with each die. With more than six
     * you pick which to number. A repeat is a free choice. See {@link When#powerIsDrawn}.
     */
    public static CombatEffect drawPowers(String tag, int dice) {
        return new CombatEffect(new DrawEffects.DrawPowers(Catalogue.idFor(tag), dice));
    }

    /** In a trigger on a power: gives you back the use that it cost. */
    public static CombatEffect refund() {
        return new CombatEffect(new PowerHandling.RefundPower());
    }

    record ChangeCounter(Who who, String counter, Amount change) implements OnEach {
        @Override
        public void affect(Arena arena, Scope scope, Creature holder) {
            Counting.add(arena, holder.index, counter, change.in(arena, scope), scope.cause());
        }

        @Override
        public double benefit(Arena arena, Scope scope, Creature holder) {
            int amount = Math.max(-holder.count(counter), change.in(arena, scope));
            return amount * (counter.equals(STRIKES) ? -1 : 0.6);
        }

        @Override
        public String text() {
            return "change " + who.possessive() + " " + counter.replace('-', ' ') + " by " + change.text();
        }
    }

    record Recharge(Who who, String power) implements Asker {
        private List<CombatPower> spent(Arena arena, Scope scope) {
            Creature holder = who.first(arena, scope);
            Map<String, CombatPower> spent = new LinkedHashMap<>();
            for (CombatPower each : holder == null ? List.<CombatPower>of() : holder.profile.powers) {
                if (each.uses() > 0
                        && each.isTagged(power)
                        && requireNonNull(holder).count(each.spentCounter()) > 0) {
                    spent.putIfAbsent(each.usesId(), each);
                }
            }
            return List.copyOf(spent.values());
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<CombatPower> spent = spent(arena, scope);
            if (spent.size() <= 1) {
                spent.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return arena.choice(
                    "recharge",
                    scope.chooser(arena),
                    "regain which power?",
                    Lists.transform(spent, CombatPower::option));
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Creature holder = requireNonNull(who.first(arena, scope));
            CombatPower regained = holder.profile.power(picks.get(0));
            Counting.set(arena, holder.index, regained.spentCounter(), holder.count(regained.spentCounter()) - 1);
            arena.tell(
                    FightEvents.Noted.class,
                    () -> new FightEvents.Noted(holder.name(), "regains " + regained.name(), scope.cause()));
        }

        @Override
        public double worth(Arena arena, Scope scope, String option) {
            return requireNonNull(who.first(arena, scope))
                    .profile
                    .power(option)
                    .damage()
                    .orElse(2);
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return isPossible(arena, scope) ? 1.2 : 0;
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !spent(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            return who.doing("regain", "regains") + " a spent " + power.replace('-', ' ') + " power";
        }
    }
}
