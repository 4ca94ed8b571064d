package org.tabletoprules.strike.combat.policy;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.BranchWords;
import org.tabletoprules.strike.combat.words.HintWords;
import org.tabletoprules.strike.combat.words.SequenceWords;

/** What effects that arrange others are worth, and effects with hints. */
final class BranchWorths {
    private BranchWorths() {}

    static void addTo(Valuations table) {
        table.effect(SequenceWords.InOrder.class, (order, arena, scope) -> {
            double total = 0;
            for (CombatEffect step : order.steps()) {
                total += Worth.of(step, arena, scope);
            }
            return total;
        });
        table.effect(
                SequenceWords.Repeat.class,
                (word, arena, scope) -> word.times() * Worth.of(word.effect(), arena, scope));
        table.effect(
                SequenceWords.IfElse.class, (word, arena, scope) -> Worth.of(word.branch(arena, scope), arena, scope));
        table.effect(BranchWords.ForEach.class, BranchWorths::inEachScope);
        table.effect(BranchWords.DoneBy.class, BranchWorths::inEachScope);
        table.effect(BranchWords.DecidedBy.class, BranchWorths::inEachScope);
        table.effect(BranchWords.NoteNumber.class, BranchWorths::inEachScope);
        table.effect(BranchWords.NoteSquare.class, BranchWorths::inEachScope);
        table.effect(BlasterWords.AsOneBlow.class, BranchWorths::inEachScope);
        table.effect(MagicianWords.Afterwards.class, BranchWorths::inEachScope);
        table.effect(BranchWords.SavingThrow.class, BranchWorths::ofSave);
        table.effect(
                MartialArtistWords.SaveOnBareDie.class,
                (save, arena, scope) -> Worth.of(save.ifPassed(), arena, scope) / 2);
        table.effect(
                BranchWords.RollDie.class,
                (roll, arena, scope) -> overFaces(face -> Worth.of(roll.effect(), arena, scope.withNumber(face))));
        table.effect(
                BranchWords.RandomOption.class,
                (draw, arena, scope) -> draw.open(arena, scope).stream()
                        .mapToDouble(option -> Worth.of(option.effect(), arena, scope))
                        .average()
                        .orElse(0));
        table.effect(
                MagicianWords.RandomOfSix.class,
                (draw, arena, scope) -> Worth.of(draw.ofAll().toEffect(), arena, scope));
        table.option(
                MagicianWords.RandomOfSix.class,
                (draw, arena, scope, id) -> Worth.of(draw.of(List.of(id)).toEffect(), arena, scope));
        table.effect(BranchWords.OnceInThisUse.class, BranchWorths::ofOnce);
        table.effect(HintWords.ValuedAt.class, (hint, arena, scope) -> arena.valueOf(hint.tenths(), scope) / 10.0);
        table.effect(HintWords.FavouredEffect.class, BranchWorths::ofFavoured);
    }

    static double overFaces(IntToDoubleFunction worth) {
        return IntStream.rangeClosed(1, 6).mapToDouble(worth).sum() / 6;
    }

    private static double inEachScope(BranchWords.InOtherScopes word, Arena arena, Scope scope) {
        double total = 0;
        for (Scope inner : word.scopes(arena, scope)) {
            total += Worth.sign(arena, arena.get(scope.self()), arena.get(inner.self()))
                    * Worth.of(word.effect(), arena, inner);
        }
        return total;
    }

    private static double ofSave(BranchWords.SavingThrow save, Arena arena, Scope scope) {
        double total = 0;
        for (Fighter roller : arena.all(save.who(), scope)) {
            double pass = Worth.chanceToSave(arena, roller);
            Scope inner = BranchWords.SavingThrow.inner(scope, roller);
            total += pass * Worth.of(save.ifPassed(), arena, inner)
                    + (1 - pass) * Worth.of(save.ifFailed(), arena, inner);
        }
        return total;
    }

    /** An area is weighed a target at a time, and about two will share this. */
    private static double ofOnce(BranchWords.OnceInThisUse once, Arena arena, Scope scope) {
        double share = scope.incident().depth() < 0 && scope.incident().isTagged(Tags.AREA) ? 0.6 : 1;
        return BranchWords.OnceInThisUse.isDone(arena, scope) ? 0 : share * Worth.of(once.effect(), arena, scope);
    }

    private static double ofFavoured(HintWords.FavouredEffect hint, Arena arena, Scope scope) {
        Incident moment = arena.live(scope);
        boolean isGlancingChoice = moment.face() == AttackDice.GLANCING && !moment.isPooling() && moment.amount() == 0;
        return Worth.of(hint.effect(), arena, scope)
                + (isGlancingChoice ? 0 : arena.valueOf(hint.tenths(), scope) / 10.0);
    }
}
