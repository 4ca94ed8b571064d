package org.tabletoprules.pbta.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.ReactionRules;

/** Hands out hold, forward, ongoing and states, uses them up and ends them. */
public final class LastingRules {
    private LastingRules() {}

    public static void give(Run run, Scope scope, String name, MoveRule given) {
        boolean isForThisMove = Qualified.of(given).expiry().equals(Optional.of(MoveMoment.END_OF_MOVE));
        MoveRule rule = isForThisMove ? given.until(OpenMove.endOf(run.current())) : given;
        String other = name.equals(scope.self()) ? Iterables.getFirst(scope.targets(), "") : scope.self();
        LastingRule gained = new LastingRule(scope.source(), rule, usesBound(rule) ? requireNonNull(other) : "");
        Board before = run.board();
        List<LastingRule> all = new ArrayList<>(run.sheet(name).lasting());
        // An expiry that is under way names the rules that it will end, so they must stay as they are.
        if (!merge(all, gained, run.isWaitingFor(MomentFrame.Expiry.class))) {
            all.add(gained);
        }
        if (!all.equals(run.sheet(name).lasting())) {
            run.put(run.sheet(name).withLasting(all));
            if (!isBookkeeping(gained)) {
                run.tell().ruleGained(before, name, gained);
            }
        }
    }

    /** Makes one rule of two alike, so that what is never spent does not pile up. */
    private static boolean merge(List<LastingRule> all, LastingRule gained, boolean onlyIfUnchanged) {
        for (int i = 0; i < all.size(); i++) {
            LastingRule old = all.get(i);
            Optional<MoveRule> both =
                    old.source().equals(gained.source()) && old.bound().equals(gained.bound())
                            ? Qualified.merged(old.rule(), gained.rule())
                            : Optional.empty();
            if (both.isPresent() && (!onlyIfUnchanged || both.get().equals(old.rule()))) {
                all.set(i, new LastingRule(old.source(), both.get(), old.bound()));
                return true;
            }
        }
        return false;
    }

    /** A player character meets whoever they act on. */
    public static void revealTargets(Run run, Scope scope) {
        if (Secrets.isPlayers(run.board(), scope.self())) {
            scope.targets().forEach(name -> reveal(run, name));
        }
    }

    public static void reveal(Run run, String name) {
        if (Secrets.isUnrevealed(run.board(), name)) {
            run.sheet(name).lasting().stream()
                    .filter(held -> Qualified.core(held.rule()).equals(new NamedRules.State(PbtaSheet.UNREVEALED)))
                    .forEach(held -> end(run, name, held));
        }
    }

    /** Takes one use off a rule that counts them. */
    public static void spend(Run run, ActiveRule<?> active) {
        if (active.isCounted()) {
            LastingRule held = active.lasting().orElseThrow();
            PbtaSheet sheet = run.sheet(active.scope().self());
            List<LastingRule> rest = new ArrayList<>(sheet.lasting());
            int index = rest.indexOf(held);
            if (held.uses() == 1) {
                end(run, sheet.name(), held);
            } else if (index >= 0) {
                rest.set(index, new LastingRule(held.source(), held.rule().times(held.uses() - 1), held.bound()));
                run.put(sheet.withLasting(rest));
            }
        }
    }

    public static void end(Run run, String name, LastingRule held) {
        List<LastingRule> rest = new ArrayList<>(run.sheet(name).lasting());
        if (rest.remove(held)) {
            Board before = run.board();
            run.put(run.sheet(name).withLasting(rest));
            if (!isBookkeeping(held)) {
                run.tell().ruleEnded(before, name, held);
            }
        }
    }

    /** Events and sheets leave out a rule that has no text, or that lasts only for the move in hand. */
    public static boolean isBookkeeping(LastingRule held) {
        Qualified rule = Qualified.of(held.rule());
        return rule.wording().equals(Optional.of(""))
                || rule.expiry()
                        .filter(end -> end.id().startsWith(MoveMoment.END_OF_MOVE.id() + "-"))
                        .isPresent();
    }

    /** A plain number or state concerns nobody, and leaving the name out lets equal positions merge. */
    private static boolean usesBound(MoveRule rule) {
        MoveRule core = Qualified.core(rule);
        return Qualified.of(rule).condition().isPresent()
                || core instanceof ReactionRules.Offer
                || core instanceof ReactionRules.On
                || core instanceof ReactionRules.Instead;
    }
}
