package org.tabletoprules.pbta.words;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.LastingRules;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.rules.RollRules;
import org.tabletoprules.pbta.rules.RuleText;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Roles;

/** Effects that hand out rules and take them back. */
public final class LastingEffects {
    private LastingEffects() {}

    @Word(id = "give", doc = "Hands out forward, ongoing, hold, a state or any other rule.")
    public record Give(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("rule") MoveRule rule,
            @Key("uses") Optional<MoveAmount> uses)
            implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            Optional<Integer> count = uses.map(amount -> run.board().value(amount, scope));
            if (count.orElse(1) < 1) {
                return;
            }
            MoveRule counted = count.map(rule::times).orElse(rule);
            for (String name : run.namesOf(who, scope)) {
                MoveRule given =
                        keepingFacts(counted, name.equals(scope.self()) ? MoveRole.SELF : MoveRole.BOUND, scope);
                named(given, run.board(), scope).forEach(each -> LastingRules.give(run, scope, name, each));
            }
        }

        /** A reaction that acts as its giver goes on with their call, so it keeps that call's facts. */
        private static MoveRule keepingFacts(MoveRule rule, MoveRole giver, Scope scope) {
            if (scope.facts().isEmpty() || !(Qualified.core(rule) instanceof ReactionRules.On on)) {
                return rule;
            }
            MoveRule kept = new ReactionRules.On(
                    on.moment(),
                    on.effects().stream()
                            .map(effect -> effect instanceof FlowEffects.As as
                                            && as.who().equals(giver)
                                    ? new FlowEffects.As(
                                            giver, as.effects(), scope.facts().asList())
                                    : effect)
                            .collect(toImmutableList()));
            return rule instanceof Qualified whole ? whole.withRule(kept) : kept;
        }

        /** The blanks in the name of a state are filled as it is given, and its text keeps the names as they are spelt. */
        private static List<MoveRule> named(MoveRule rule, Board board, Scope scope) {
            if (!(Qualified.core(rule) instanceof NamedRules.State state)) {
                return List.of(rule);
            }
            return Lists.transform(board.filled(state.name(), scope), id -> {
                MoveRule filled = rule instanceof Qualified whole
                        ? whole.withRule(new NamedRules.State(id))
                        : new NamedRules.State(id);
                return id.equals(state.name()) || Qualified.of(rule).wording().isPresent()
                        ? filled
                        : filled.wordedAs(filled.text()
                                .replace(
                                        MoveNames.words(id),
                                        MoveNames.title(id, board.sheets().keySet())));
            });
        }

        @Override
        public String toString() {
            return uses.map(count -> RuleText.hold(who, count.text(), rule)).orElseGet(() -> RuleText.given(who, rule));
        }
    }

    @Word(id = "lift", doc = "Ends a state, a ban, a group of bonuses or all that a move gave.")
    public record Lift(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "name", names = "lifted") String name) implements Effect {
        public Lift {
            name = MoveNames.id(name);
        }

        @Override
        public void run(Run run, Scope scope) {
            List<String> ids = run.board().filled(name, scope);
            for (PbtaSheet sheet : run.sheetsOf(who, scope)) {
                sheet.lasting().stream()
                        .filter(held -> ids.stream().anyMatch(id -> goesBy(held, id)))
                        .forEach(held -> LastingRules.end(run, sheet.name(), held));
            }
        }

        private static boolean goesBy(LastingRule held, String id) {
            MoveRule core = Qualified.core(held.rule());
            return held.source().equals(id)
                    || (core instanceof NamedRules.State state && state.name().equals(id))
                    || (core instanceof NamedRules.Forbid ban && ban.name().equals(id))
                    || (core instanceof RollRules.Bonus bonus && bonus.group().equals(Optional.of(id)));
        }

        @Override
        public String toString() {
            return Roles.does(who, "lose") + " \"" + MoveNames.title(name) + "\"";
        }
    }
}
