package org.tabletoprules.pbta;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.pbta.PbtaEvents.RuleGained;

/** Effects that hand out rules and take them back. */
final class LastingSteps {
    private LastingSteps() {}

    /** A rule that lasts only for the move in hand is bookkeeping, which events leave out. */
    static boolean isMomentary(LastingRule held) {
        return Qualified.of(held.rule())
                .expiry()
                .filter(end -> end.id().startsWith(MoveMoment.END_OF_MOVE.id() + "-"))
                .isPresent();
    }

    static void give(Run run, Scope scope, String name, MoveRule given) {
        boolean isForThisMove = Qualified.of(given).expiry().equals(Optional.of(MoveMoment.END_OF_MOVE));
        MoveRule rule = isForThisMove ? given.until(OpenMove.endOf(run.current())) : given;
        String other = name.equals(scope.self()) ? Iterables.getFirst(scope.targets(), "") : scope.self();
        LastingRule gained = new LastingRule(scope.source(), rule, usesBound(rule) ? requireNonNull(other) : "");
        List<LastingRule> all = new ArrayList<>(run.sheet(name).lasting());
        if (gained.uses() == 0 && !((Provision) Qualified.core(rule)).stacks() && all.contains(gained)) {
            return;
        }
        all.add(gained);
        run.put(run.sheet(name).withLasting(all));
        if (!isForThisMove) {
            run.tell(
                    RuleGained.class,
                    () -> new RuleGained(name, gained, PlayersView.hides(run.board(), run.sheet(name), gained)));
        }
    }

    /** A plain number or state concerns nobody, and leaving the name out lets equal positions merge. */
    private static boolean usesBound(MoveRule rule) {
        MoveRule core = Qualified.core(rule);
        return Qualified.of(rule).condition().isPresent()
                || core instanceof ReactionRules.Offer
                || core instanceof ReactionRules.On
                || core instanceof ReactionRules.Instead;
    }

    record Give(MoveRole who, MoveRule rule, Optional<MoveAmount> uses) implements Step {
        @Override
        public void run(Run run, Scope scope) {
            Optional<Integer> count = uses.map(amount -> run.board().value(amount, scope));
            if (count.orElse(1) < 1) {
                return;
            }
            MoveRule counted = count.map(rule::times).orElse(rule);
            for (String name : who.names(run.board(), scope)) {
                named(counted, run.board(), scope).forEach(each -> give(run, scope, name, each));
            }
        }

        /** The blanks in the name of a state are filled as it is given. */
        private static List<MoveRule> named(MoveRule rule, Board board, Scope scope) {
            if (!(Qualified.core(rule) instanceof SheetRules.State state)) {
                return List.of(rule);
            }
            return Lists.transform(
                    board.filled(state.name(), scope),
                    id -> rule instanceof Qualified whole
                            ? new Qualified(MoveRules.state(id), whole.condition(), whole.uses(), whole.expiry())
                            : MoveRules.state(id));
        }

        @Override
        public String text() {
            return who.does("get") + " "
                    + uses.map(count -> "hold " + count.text() + ": ").orElse("") + rule.text();
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record Lift(MoveRole who, String name) implements Step {
        Lift {
            name = Names.key(name);
        }

        @Override
        public void run(Run run, Scope scope) {
            List<String> ids = run.board().filled(name, scope);
            for (PbtaSheet sheet : who.sheets(run.board(), scope)) {
                sheet.lasting().stream()
                        .filter(held -> ids.stream().anyMatch(id -> goesBy(held, id)))
                        .forEach(held -> run.end(sheet.name(), held));
            }
        }

        private static boolean goesBy(LastingRule held, String id) {
            MoveRule core = Qualified.core(held.rule());
            return held.source().equals(id)
                    || (core instanceof SheetRules.State state && state.name().equals(id))
                    || (core instanceof SheetRules.Forbid ban && ban.name().equals(id))
                    || (core instanceof RollRules.Bonus bonus && bonus.group().equals(Optional.of(id)));
        }

        @Override
        public String text() {
            return who.does("lose") + " \"" + Phrases.words(name) + "\"";
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
