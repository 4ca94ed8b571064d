package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.heroes.words.FeatWords;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords;
import org.tabletoprules.strike.combat.monsters.words.ThiefWords;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.CompanionWords;
import org.tabletoprules.strike.combat.words.FeatureWords;

/** What giving and ending features is worth. {@link FeatureWorth} weighs the features themselves. */
final class StatusWorths {
    private StatusWorths() {}

    static void addTo(Valuations table) {
        table.each(FeatureWords.GiveFeature.class, StatusWorths::ofGiving);
        table.effect(
                FeatureWords.During.class,
                (during, arena, scope) -> Worth.of(during.effect(), arena, scope)
                        * (1 + Math.max(-0.5, Math.min(0.5, FeatureWorth.of(during.feature(), true) / 4))));
        table.each(
                FeatureWords.EndFeature.class,
                (end, arena, scope, holder) ->
                        -1.5 * worths(arena, holder, end.test(arena, scope)).sum());
        table.each(
                FeatureWords.ShedStatuses.class,
                (shed, arena, scope, holder) -> -worths(arena, holder, held -> !held.isInnate())
                        .map(worth -> Math.min(0, worth))
                        .sum());
        table.effect(
                FeatureWords.PickStatus.class,
                (pick, arena, scope) ->
                        Worth.best(pick.candidates(arena, scope).keySet(), id -> ofRemedy(pick, arena, scope, id)));
        table.option(FeatureWords.PickStatus.class, StatusWorths::ofRemedy);
        table.fixedEach(LeaderWords.SaveAgainstSame.class, 0.2);
        table.fixedEach(FeatWords.EscapeYourGrab.class, 0.5);
        table.fixedEach(ThiefWords.CopyPower.class, 1);
        table.fixed(FeatureWords.LoseTrait.class, -2);
        table.fixed(FeatureWords.Spread.class, 0);
        table.fixed(FeatureWords.EndThis.class, 0);
        table.fixed(CompanionWords.LendTraits.class, 0);
        table.fixed(SummonerWords.HandOverAttackBonuses.class, 0);
    }

    private static DoubleStream worths(Arena arena, Fighter holder, Predicate<HeldFeature> which) {
        return holder.profile.held.stream().filter(which).mapToDouble(held -> FeatureWorth.of(held, arena, holder));
    }

    private static double ofGiving(FeatureWords.GiveFeature give, Arena arena, Scope scope, Fighter holder) {
        CombatFeature feature = give.feature();
        if (feature.id().equals(Statuses.PRONE.id())) {
            return arena.is(holder, CombatStats.PRONE) ? 0 : -2;
        }
        if (feature.stacking() != CombatFeature.Stacking.ALWAYS
                && Iterables.any(
                        holder.profile.held, other -> other.feature().id().equals(feature.id()))) {
            return 0;
        }
        double worth = FeatureWorth.of(HeldFeature.given(feature, give.lasting(), scope), arena, holder)
                * FeatureWorth.likelyTurns(give.lasting());
        if (give.lasting().endsOnSave() && Worth.chanceToSave(arena, holder) == 1) {
            worth *= 0.6;
        }
        return 0.85 * worth * (!holder.isUp() || holder.isObject() ? 0.1 : Math.min(1, 0.2 + holder.hitPoints / 6.0));
    }

    private static double ofRemedy(FeatureWords.PickStatus pick, Arena arena, Scope scope, String option) {
        HeldFeature held = requireNonNull(pick.candidates(arena, scope).get(option));
        Fighter holder = requireNonNull(arena.first(pick.who(), scope));
        double share = switch (pick.remedy()) {
            case SAVE_AGAINST -> Worth.chanceToSave(arena, holder);
            case END -> 1;
            case GIVE_THE_TARGET -> 2;
        };
        return -Worth.regard(arena, scope.self(), holder)
                * share
                * FeatureWorth.of(held, arena, holder)
                * FeatureWorth.likelyTurns(held.lasting());
    }
}
