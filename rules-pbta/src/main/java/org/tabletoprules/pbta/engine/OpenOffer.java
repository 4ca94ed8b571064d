package org.tabletoprules.pbta.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.text.MoveParts;

/** An option that someone can take now, and the rule that offers it. */
record OpenOffer(Option option, ActiveRule<ReactionRules.Offer> offer) {
    /** Those of the scope's self for this moment, or for any time if there is none, whether barred or not. */
    static List<OpenOffer> at(Optional<MoveMoment> moment, Board board, Scope scope) {
        Predicate<MoveOption> fits = option -> Option.of(option).moment().equals(moment);
        List<OpenOffer> found = new ArrayList<>();
        for (ActiveRule<ReactionRules.Offer> offer : board.rules(
                ReactionRules.Offer.class, rule -> rule.options().stream().anyMatch(fits), scope)) {
            offer.rule().options().stream()
                    .filter(fits)
                    .filter(option -> board.sheets().containsKey(offer.scope().bound())
                            || !isAboutTheBound(option, offer.scope(), board))
                    .forEach(option -> found.add(new OpenOffer(Option.of(option), offer)));
        }
        return found;
    }

    /** The game master's offers are all about whoever gave them. A character's may only have been won near them. */
    private static boolean isAboutTheBound(MoveOption option, Scope scope, Board board) {
        return !scope.bound().isEmpty()
                && (scope.self().equals(board.shared().name()) || mentions(option, MoveRole.BOUND));
    }

    private static boolean mentions(MoveOption option, MoveRole role) {
        return MoveParts.within(option).anyMatch(word -> word.arguments().containsValue(role.id()));
    }

    /** With no other target, an option is aimed at whom its rule concerns. */
    public Scope scope() {
        Scope scope = offer.scope();
        return scope.targets().isEmpty() && !scope.bound().isEmpty()
                ? scope.withTargets(List.of(scope.bound()))
                : scope;
    }

    public Optional<String> whyBarred(Board board) {
        String bound = offer.scope().bound();
        return isAboutTheBound(option, offer.scope(), board)
                        && !board.sheet(bound).isInPlay()
                ? Optional.of("is about someone who is no longer in play")
                : board.whyBarred(option, scope());
    }

    /** An option that has no use for a target can be aimed only at whom it is about. */
    Optional<String> whyMisaimed(Board board) {
        Scope scope = scope();
        return isAboutTheBound(option, scope, board)
                        && !scope.targets().contains(scope.bound())
                        && !mentions(option, MoveRole.TARGET)
                ? Optional.of("is not held over " + Wording.list(scope.targets()))
                : Optional.empty();
    }

    public void take(Run run) {
        LastingRules.spend(run, offer);
        run.take(option, scope());
    }
}
