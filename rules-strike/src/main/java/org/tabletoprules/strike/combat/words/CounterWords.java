package org.tabletoprules.strike.combat.words;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CounterChanges;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;

/** The effects that change counters and the uses of powers. {@code CounterEffects} makes them. */
public final class CounterWords {
    private CounterWords() {}

    private static void restoreUse(Arena arena, Scope scope, Fighter holder, CombatPower power, boolean isKept) {
        Counter spent = PowerKeys.of(power).spent;
        CounterChanges.set(arena, holder.index, spent, holder.count(spent) - 1);
        arena.tell(
                FightEvents.UseRestored.class,
                () -> new FightEvents.UseRestored(holder.name(), power.id(), power.name(), isKept, scope.cause()));
    }

    @Word(id = "change-counter", doc = "Adds to a counter, or takes from it down to 0.")
    public record ChangeCounter(
            @Key("who") Who who,
            @Key(value = "counter", names = "counter") String counter,
            @Key("change") Amount change)
            implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter holder) {
            CounterChanges.add(arena, holder.index, new Counter(counter), arena.valueOf(change, scope), scope.cause());
        }

        @Override
        public String text() {
            Optional<Amount> loss = Formula.of(change).loss();
            String name = Grammar.title(counter);
            return loss.equals(Optional.of(Amount.counterOf(who, counter)))
                    ? Grammar.all(who, "lose") + " all " + name
                    : Grammar.all(who, loss.isPresent() ? "lose" : "gain") + " "
                            + Grammar.quantity(loss.orElse(change), name);
        }
    }

    @Word(id = "recharge", doc = "Gives back one use of a spent power.")
    public record Recharge(
            @Key("who") Who who,
            @Key(value = "power", names = "label") String power) implements AskingEffect {
        private static final String REFILL = "refill-";

        public boolean isRefill(Arena arena, Scope scope, String option) {
            return refills(arena, scope).stream().anyMatch(refill -> refill.id().equals(option));
        }

        private List<CombatPower> spent(Arena arena, Scope scope) {
            Fighter holder = arena.first(who, scope);
            Map<String, CombatPower> spent = new LinkedHashMap<>();
            for (CombatPower each : holder == null ? List.<CombatPower>of() : holder.profile.powers) {
                if (each.uses() > 0
                        && each.isTagged(power)
                        && requireNonNull(holder).count(PowerKeys.of(each).spent) > 0) {
                    spent.putIfAbsent(each.usesId(), each);
                }
            }
            return List.copyOf(spent.values());
        }

        /** The kinds of ammunition that have run out, if this is a Rally that may refill one. */
        private List<ChoiceOption> refills(Arena arena, Scope scope) {
            Fighter holder = arena.first(who, scope);
            if (holder == null
                    || !holder.profile.modifies(CombatStats.RALLY_REFILLS)
                    || !scope.cause().equals(CommonPowers.RALLY.id())) {
                return List.of();
            }
            return holder.profile.powers.stream()
                    .filter(each -> arena.is(
                            holder,
                            CombatStats.RALLY_REFILLS,
                            PowerOrder.free(holder.index, each)
                                    .scope(holder.index)
                                    .incident()))
                    .flatMap(each -> Effect.partsOf(each.effect()))
                    .flatMap(part ->
                            part instanceof ChoiceWords.PickOptions pick ? pick.options().stream() : Stream.empty())
                    .map(kind -> ChoiceOption.of(kind.label()))
                    .filter(kind ->
                            holder.sheet.supplies().containsKey(kind.id()) && holder.count(new Counter(kind.id())) == 0)
                    .map(kind -> ChoiceOption.of(REFILL + kind.id(), "Refill " + kind.label()))
                    .distinct()
                    .toList();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<ChoiceOption> options =
                    new ArrayList<>(Lists.transform(spent(arena, scope), each -> PowerKeys.of(each).option));
            options.addAll(refills(arena, scope));
            if (options.size() <= 1) {
                options.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return Seats.choice(arena, "recharge", scope.chooser(arena), "regain which power?", options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Fighter holder = requireNonNull(arena.first(who, scope));
            if (isRefill(arena, scope, picks.get(0))) {
                CounterChanges.add(
                        arena, holder.index, new Counter(picks.get(0).substring(REFILL.length())), 1, scope.cause());
                return;
            }
            restoreUse(arena, scope, holder, holder.profile.power(picks.get(0)), false);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !spent(arena, scope).isEmpty() || !refills(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            return Grammar.all(who, "regain") + " a use of " + TagNames.noun(power);
        }
    }

    @Word(id = "refund-power", doc = "Gives back the use that the power at hand cost.")
    public record RefundPower() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            CombatPower power = scope.incident().power();
            Fighter payer = arena.get(scope.self());
            if (power != null && payer.count(PowerKeys.of(power).spent) > 0) {
                restoreUse(arena, scope, payer, power, true);
            }
        }

        @Override
        public String text() {
            return "that power is not spent";
        }
    }
}
