package org.tabletoprules.strike.combat.policy;

import java.util.Arrays;
import java.util.List;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.ChoiceWords;

/** A choice is worth its best picks. */
final class ChoiceWorths {
    private static final int WEIGHED = 8;

    private ChoiceWorths() {}

    static void addTo(Valuations table) {
        table.effect(ChoiceWords.PickOptions.class, ChoiceWorths::ofOptions);
        table.option(
                ChoiceWords.PickOptions.class,
                (pick, arena, scope, id) -> Worth.of(pick.byId(id).effect(), arena, scope));
        table.effect(ChoiceWords.May.class, (may, arena, scope) -> Math.max(0, Worth.of(may.effect(), arena, scope)));
        table.option(
                ChoiceWords.May.class,
                (may, arena, scope, answer) -> Triggers.isYes(answer) ? Worth.of(may.effect(), arena, scope) : 0);
        table.effect(ChoiceWords.PickCreatures.class, ChoiceWorths::ofCreatures);
        table.option(
                ChoiceWords.PickCreatures.class,
                (pick, arena, scope, id) -> Worth.of(pick.effect(), arena, scope.aimedAt(arena.byId(id).index)));
        table.effect(
                BlasterWords.PickOnTheMove.class, (pick, arena, scope) -> ofCreatures(pick.standing(), arena, scope));
        table.option(
                BlasterWords.PickOnTheMove.class,
                (pick, arena, scope, id) -> Worth.of(pick.effect(), arena, scope.aimedAt(arena.byId(id).index)));
        table.effect(
                ChoiceWords.PickNumber.class,
                (pick, arena, scope) -> pick.numbers(arena, scope)
                        .mapToDouble(number -> ofNumber(pick, arena, scope, number))
                        .max()
                        .orElse(0));
        table.option(
                ChoiceWords.PickNumber.class,
                (pick, arena, scope, number) -> ofNumber(pick, arena, scope, Integer.parseInt(number)));
        table.effect(ChoiceWords.AskGameMaster.class, (ask, arena, scope) -> Worth.of(ask.ifYes(), arena, scope));
        table.option(ChoiceWords.AskGameMaster.class, (ask, arena, scope, answer) -> 0);
        table.effect(ChoiceWords.PickSoManyOptions.class, ChoiceWorths::ofCounted);
        table.effect(ChoiceWords.PickSoManyCreatures.class, ChoiceWorths::ofCounted);
    }

    /** What is not possible is left in, since it comes to nothing and the check is costly. */
    private static double ofOptions(ChoiceWords.PickOptions pick, Arena arena, Scope scope) {
        int sign = Worth.sign(arena, scope.chooser(arena), arena.get(scope.self()));
        double[] worths = new double[pick.options().size()];
        int open = 0;
        for (ChooserEffects.Alternative option : pick.options()) {
            if (arena.holds(option.condition(), scope)) {
                worths[open++] = sign * Worth.of(option.effect(), arena, scope);
            }
        }
        return sign * best(worths, open, pick.count(), pick.count());
    }

    private static double ofCreatures(ChoiceWords.PickCreatures pick, Arena arena, Scope scope) {
        List<Fighter> among = arena.all(pick.among(), scope);
        double[] worths = new double[among.size()];
        int open = 0;
        for (Fighter each :
                among.size() > WEIGHED ? List.of(Quarry.nearest(arena.get(scope.self()), among, WEIGHED)) : among) {
            if (Sight.knows(arena, scope.chooser(arena), each)) {
                worths[open++] = Worth.of(pick.effect(), arena, scope.aimedAt(each.index));
            }
        }
        return best(worths, open, pick.fewest(), pick.most());
    }

    private static double ofNumber(ChoiceWords.PickNumber pick, Arena arena, Scope scope, int number) {
        return number == 0 ? 0 : Worth.of(pick.effect(), arena, scope.withNumber(number));
    }

    private static double ofCounted(ChoiceWords.Counted pick, Arena arena, Scope scope) {
        return Worth.of(pick.now(arena, scope), arena, scope);
    }

    /** The sum of the best so many of some worths, leaving out the harmful ones that need not be taken. */
    static double best(double[] worths, int count, int fewest, int most) {
        Arrays.sort(worths, 0, count);
        double total = 0;
        for (int taken = 0; taken < Math.min(most, count); taken++) {
            double next = worths[count - 1 - taken];
            total += taken < fewest || next > 0 ? next : 0;
        }
        return total;
    }
}
