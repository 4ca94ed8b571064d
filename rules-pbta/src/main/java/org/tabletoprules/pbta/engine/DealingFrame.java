package org.tabletoprules.pbta.engine;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.rules.HarmRules;

/** Harm as it leaves its dealer, the self of the scope: bonuses, then doubling, then the split among the targets. */
public record DealingFrame(Scope scope, Blow blow, OfferWindow window) implements HarmFrame {
    private List<ActiveRule<HarmRules.HarmDealt>> changes(Board board) {
        return board.rules(HarmRules.HarmDealt.class, scope);
    }

    @Override
    public int amount(Board board) {
        Blow changed = blow;
        for (ActiveRule<HarmRules.HarmDealt> change : changes(board)) {
            changed = changed.changed(change.rule().amount(), change.rule().factor(), 1);
        }
        return changed.through(0);
    }

    @Override
    public HarmFrame withBlow(Blow changed) {
        return new DealingFrame(scope, changed, window);
    }

    @Override
    public OfferWindow.Subject withWindow(OfferWindow changed) {
        return new DealingFrame(scope, blow, changed);
    }

    @Override
    public Topic topic() {
        return Topic.DEALING_HARM;
    }

    @Override
    public String prompt(Board board) {
        return scope.self() + " deals " + amount(board) + " harm to "
                + (scope.targets().isEmpty() ? "someone with no sheet" : String.join(" and ", scope.targets()));
    }

    @Override
    public void proceed(Run run) {
        Blow dealt = Blow.of(amount(run.board()), blow.track());
        changes(run.board()).forEach(used -> LastingRules.spend(run, used));
        run.push(new Splitting(scope, dealt));
    }

    private record Splitting(Scope scope, Blow blow) implements Frame {
        @Override
        public List<Question> questions(Board board) {
            if (scope.targets().size() < 2 || blow.amount() == 0) {
                return List.of();
            }
            List<ChoiceOption> victims = Lists.transform(scope.targets(), ChoiceOption::of);
            return List.of(Question.of(Topic.SPLIT_HARM, scope.self(), "Who takes each point of harm", victims, 1, 1)
                    .repeating(blow.amount()));
        }

        @Override
        public void proceed(Run run) {
            if (scope.targets().isEmpty()) {
                run.tell().story(scope, "Someone with no sheet is dealt " + blow.amount() + " harm");
                run.push(new MomentFrame(MoveMoment.YOU_DEALT_HARM, scope.withAmount(blow.amount())));
            }
            Lists.reverse(scope.targets()).forEach(victim -> land(run, victim, blow.amount()));
        }

        @Override
        public void answer(Run run, Question question, List<String> picks) {
            for (String victim : Lists.reverse(scope.targets())) {
                int share = Collections.frequency(picks, Names.id(victim));
                if (share > 0) {
                    land(run, victim, share);
                }
            }
        }

        private void land(Run run, String victim, int amount) {
            SufferingFrame.start(run, scope.withFoe(scope.self()), victim, Blow.of(amount, blow.track()));
        }
    }
}
