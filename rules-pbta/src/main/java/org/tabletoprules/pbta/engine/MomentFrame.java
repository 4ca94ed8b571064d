package org.tabletoprules.pbta.engine;

import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.ReactionRules;

/**
 * A moment reaching one sheet: its reactions run in order, and then the rules that lasted until it end.
 *
 * @param isForAll whether it was announced to the table, in which case the dead do not react
 */
public record MomentFrame(MoveMoment moment, Scope scope, boolean isForAll) implements Frame {
    public MomentFrame(MoveMoment moment, Scope scope) {
        this(moment, scope, false);
    }

    /** Each sheet meets the moments in a move of its own. */
    public static void announce(Run run, List<MoveMoment> moments, Scope scope) {
        moments.forEach(moment -> run.tell().momentReached(moment, scope.source()));
        int own = run.current();
        for (PbtaSheet sheet : run.board().sheets().values()) {
            if (!moments.isEmpty()) {
                String source = moments.get(moments.size() - 1).id();
                Scope each = Scope.of(sheet.name(), source).withFacts(scope.facts());
                run.alongside(sheet.name(), source);
                Lists.reverse(moments).forEach(moment -> run.push(new MomentFrame(moment, each, true)));
            }
        }
        run.select(own);
    }

    @Override
    public void proceed(Run run) {
        List<ActiveRule<ReactionRules.On>> reactions = isForAll && run.board().isFinished(scope.self())
                ? List.of()
                : run.board().rules(ReactionRules.On.class, on -> on.moment().equals(moment), scope);
        reactions.forEach(used -> LastingRules.spend(run, used));
        List<LastingRule> ending = Sheets.lastingUntil(run.sheet(scope.self()), moment);
        if (!ending.isEmpty()) {
            run.push(new Expiry(ending, scope));
        }
        for (ActiveRule<ReactionRules.On> reaction : Lists.reverse(reactions)) {
            run.next(reaction.rule().effects(), reaction.scope());
        }
    }

    /** It names the rules, so that one handed out by a reaction to the same moment survives. */
    record Expiry(List<LastingRule> rules, Scope scope) implements Frame {
        @Override
        public void proceed(Run run) {
            rules.forEach(rule -> LastingRules.end(run, scope.self(), rule));
        }
    }
}
