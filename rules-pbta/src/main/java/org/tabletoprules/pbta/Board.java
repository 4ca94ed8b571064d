package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;

/**
 * The whole state of a table, and what rules read from it.
 *
 * @param sheets by name, the shared sheet first
 * @param drawn the cards that are out of the deck, in ascending order
 */
record Board(
        PbtaGame game,
        ImmutableMap<String, PbtaSheet> sheets,
        ImmutableList<OpenMove> open,
        ImmutableList<Integer> drawn) {
    private static final int DEEPEST = 20;

    PbtaSheet shared() {
        return sheets.values().iterator().next();
    }

    PbtaSheet sheet(String name) {
        PbtaSheet exact = sheets.get(name);
        if (exact != null) {
            return exact;
        }
        String id = Names.id(name);
        return sheets.values().stream()
                .filter(sheet -> Names.id(sheet.name()).equals(id))
                .findFirst()
                .orElseGet(() -> Catalogue.of("character", sheets.values(), PbtaSheet::name, PbtaSheet::name)
                        .get(name));
    }

    Stream<PbtaSheet> characters() {
        return sheets.values().stream().skip(1);
    }

    List<String> players() {
        return characters()
                .filter(sheet -> sheet.isPlayerCharacter() && sheet.isInPlay())
                .map(PbtaSheet::name)
                .toList();
    }

    Board with(PbtaSheet sheet) {
        return new Board(game, PbtaSheet.put(sheets, sheet.name(), sheet), open, drawn);
    }

    Board withOpen(List<OpenMove> moves) {
        return new Board(game, sheets, ImmutableList.copyOf(moves), drawn);
    }

    /** The sheet's own moves, and those that the game gives to its like. */
    List<PbtaMove> movesOf(PbtaSheet sheet) {
        return repertoire(sheet).moves();
    }

    Repertoire repertoire(PbtaSheet sheet) {
        return game.repertoires()
                .getUnchecked(new Repertoire.Key(
                        sheet.name().equals(shared().name()),
                        sheet.isPlayerCharacter(),
                        sheet.playbook(),
                        sheet.moves().asList()));
    }

    <R> List<Active<R>> rules(Class<R> type, Scope scope) {
        return rules(type, rule -> true, scope);
    }

    /** The rules of the scope's self that are of this type, pass the filter and meet their conditions. */
    <R> List<Active<R>> rules(Class<R> type, Predicate<R> filter, Scope scope) {
        PbtaSheet sheet = sheet(scope.self());
        List<LastingRule> own = repertoire(sheet).rules().get(type);
        int standing = own.size();
        List<Active<R>> found = new ArrayList<>();
        for (int i = 0; i < standing + sheet.lasting().size(); i++) {
            LastingRule held = i < standing ? own.get(i) : sheet.lasting().get(i - standing);
            MoveRule core = Qualified.core(held.rule());
            if (type.isInstance(core) && filter.test(type.cast(core))) {
                Scope within = scope.withSource(held.source()).withBound(held.bound());
                if (applies(held, within)) {
                    found.add(
                            new Active<>(type.cast(core), within, i < standing ? Optional.empty() : Optional.of(held)));
                }
            }
        }
        return found;
    }

    private boolean applies(LastingRule held, Scope scope) {
        if (scope.depth() > DEEPEST) {
            throw new RulesException("the condition of this rule depends on itself: " + held);
        }
        return Qualified.of(held.rule())
                .condition()
                .map(condition -> test(condition, scope.withDepth(scope.depth() + 1)))
                .orElse(true);
    }

    boolean test(MoveCondition condition, Scope scope) {
        return ((Criterion) condition).test(this, scope);
    }

    int value(MoveAmount amount, Scope scope) {
        return ((Reckoning) amount).value(this, scope);
    }

    /** The part of the condition that fails, as a reason. */
    Optional<String> unmet(MoveCondition condition, Scope scope) {
        if (condition instanceof LogicConditions.All all) {
            return all.conditions().stream()
                    .flatMap(part -> unmet(part, scope).stream())
                    .findFirst();
        }
        return test(condition, scope) ? Optional.empty() : Optional.of("is legal only if " + condition.text());
    }

    Optional<String> whyForbidden(String id, Scope scope) {
        return rules(SheetRules.Forbid.class, rule -> rule.name().equals(id), scope).stream()
                .findFirst()
                .map(rule -> "is ruled out by " + game.nameOf(rule.scope().source()));
    }

    boolean hasState(String state, Scope scope) {
        return !rules(SheetRules.State.class, rule -> rule.name().equals(state), scope)
                .isEmpty();
    }

    int tally(String name, Scope scope) {
        return Ints.saturatedCast(
                rules(SheetRules.Tally.class, rule -> rule.name().equals(name), scope).stream()
                        .mapToLong(active -> active.rule().amount())
                        .sum());
    }

    /** With any passing change. */
    int stat(String stat, Scope scope) {
        String id = game.statId(stat);
        return Ints.saturatedCast((long) sheet(scope.self()).stats().getOrDefault(id, 0) + tally(id, scope));
    }

    /** Each way of filling the blanks of a name: with a character in a role, or a value of one of self's traits. */
    List<String> filled(String key, Scope scope) {
        if (key.indexOf('{') < 0) {
            return List.of(key);
        }
        return Names.filled(
                key,
                blank -> MoveRole.find(blank)
                        .map(role -> role.names(this, scope))
                        .orElseGet(() -> sheet(scope.self()).trait(blank)));
    }
}
