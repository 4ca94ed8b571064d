package org.tabletoprules.pbta.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.rulebook.Rulebook;
import org.tabletoprules.pbta.rulebook.SheetMoves;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.AllOf;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.StatAmount;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Roles;

/**
 * The whole state of a table, and what rules read from it.
 *
 * @param sheets by name, the shared sheet first
 * @param drawn the cards that are out of the deck, in ascending order
 */
public record Board(
        Rulebook rulebook,
        ImmutableMap<String, PbtaSheet> sheets,
        ImmutableList<OpenMove> open,
        ImmutableList<Integer> drawn,
        boolean isFight) {
    private static final int DEEPEST = 20;

    public static Board of(Rulebook rulebook, PbtaSheet shared) {
        return new Board(
                rulebook, ImmutableMap.of(shared.name(), shared), ImmutableList.of(), ImmutableList.of(), false);
    }

    public PbtaMove move(String id) {
        return rulebook.moves().get(id);
    }

    public PbtaSheet shared() {
        return sheets.values().iterator().next();
    }

    public PbtaSheet sheet(String name) {
        PbtaSheet exact = sheets.get(name);
        if (exact != null) {
            return exact;
        }
        String id = Names.id(name);
        return sheets.values().stream()
                .filter(sheet -> Names.id(sheet.name()).equals(id))
                .findFirst()
                .orElseGet(() -> byName().get(name));
    }

    /** The sheets, to be found by their names as people type them. */
    public Catalogue<PbtaSheet> byName() {
        return Catalogue.of("character", sheets.values(), PbtaSheet::name, PbtaSheet::name);
    }

    public Stream<PbtaSheet> characters() {
        return sheets.values().stream().skip(1);
    }

    /** The characters, and then the shared sheet. */
    public Stream<PbtaSheet> sharedLast() {
        return Stream.concat(characters(), Stream.of(shared()));
    }

    public List<String> players() {
        return characters()
                .filter(sheet -> sheet.isPlayerCharacter() && sheet.isInPlay())
                .map(PbtaSheet::name)
                .toList();
    }

    /** Those at the table who fill the role. */
    public List<PbtaSheet> sheetsOf(MoveRole who, Scope scope) {
        List<String> names = switch (who.id()) {
            case "self" -> List.of(scope.self());
            case "target" -> scope.targets();
            case "picked" -> scope.picked();
            case "foe" -> List.of(scope.foe());
            case "bound" -> List.of(scope.bound());
            case "no-sheet" -> List.of();
            case "players" -> players();
            case "other-players" ->
                players().stream().filter(name -> !name.equals(scope.self())).toList();
            default -> List.of(shared().name());
        };
        return names.stream().filter(sheets::containsKey).map(this::sheet).toList();
    }

    public List<String> namesOf(MoveRole who, Scope scope) {
        return Lists.transform(sheetsOf(who, scope), PbtaSheet::name);
    }

    public Optional<PbtaSheet> firstOf(MoveRole who, Scope scope) {
        return sheetsOf(who, scope).stream().findFirst();
    }

    public Board with(PbtaSheet sheet) {
        return withSheets(Sheets.put(sheets, sheet.name(), sheet));
    }

    public Board withSheets(Map<String, PbtaSheet> changed) {
        return new Board(rulebook, ImmutableMap.copyOf(changed), open, drawn, isFight);
    }

    public Board withDrawn(ImmutableList<Integer> cards) {
        return new Board(rulebook, sheets, open, cards, isFight);
    }

    public Board withOpen(List<OpenMove> moves) {
        return new Board(rulebook, sheets, ImmutableList.copyOf(moves), drawn, isFight);
    }

    public Board withFight(boolean isOn) {
        return new Board(rulebook, sheets, open, drawn, isOn);
    }

    /** Whether it is a fight in which the players, or all who are armed against them, are out of play. */
    public boolean hasFallenSide() {
        return isFight
                && (players().isEmpty()
                        || characters()
                                .noneMatch(sheet -> !sheet.isPlayerCharacter()
                                        && sheet.isInPlay()
                                        && sheet.gear().stream().anyMatch(PbtaGear::isWeapon)));
    }

    /** The sheet's own moves, and those that the game gives to its like. */
    public List<PbtaMove> movesOf(PbtaSheet sheet) {
        return sheetMoves(sheet).moves();
    }

    public SheetMoves sheetMoves(PbtaSheet sheet) {
        return rulebook.movesOf(new SheetMoves.Key(
                sheet.name().equals(shared().name()),
                sheet.isPlayerCharacter(),
                sheet.playbook(),
                sheet.moves().asList()));
    }

    /** Those of its moves and playbook, and then those that it was given, whether they apply or not. */
    public Stream<LastingRule> rulesOf(PbtaSheet sheet) {
        return Stream.concat(sheetMoves(sheet).rules().values().stream(), sheet.lasting().stream());
    }

    public <R> List<ActiveRule<R>> rules(Class<R> type, Scope scope) {
        return rules(type, rule -> true, scope);
    }

    /** The rules of the scope's self that are of this type, pass the filter and meet their conditions. */
    public <R> List<ActiveRule<R>> rules(Class<R> type, Predicate<R> filter, Scope scope) {
        PbtaSheet sheet = sheet(scope.self());
        List<LastingRule> own = sheetMoves(sheet).rules().get(type);
        int standing = own.size();
        List<ActiveRule<R>> found = new ArrayList<>();
        for (int i = 0; i < standing + sheet.lasting().size(); i++) {
            LastingRule held = i < standing ? own.get(i) : sheet.lasting().get(i - standing);
            MoveRule core = Qualified.core(held.rule());
            if (type.isInstance(core) && filter.test(type.cast(core))) {
                Scope within = scope.withSource(held.source()).withBound(held.bound());
                if (applies(held, within)) {
                    found.add(new ActiveRule<>(
                            type.cast(core), within, i < standing ? Optional.empty() : Optional.of(held)));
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

    public boolean test(MoveCondition condition, Scope scope) {
        return condition instanceof AllOf all
                ? all.conditions().stream().allMatch(part -> test(part, scope))
                : ((Condition) condition).test(this, scope);
    }

    public int value(MoveAmount amount, Scope scope) {
        if (amount instanceof StatAmount stat) {
            return firstOf(stat.who(), scope)
                    .map(sheet -> stat(stat.stat(), scope.seenBy(sheet.name())))
                    .orElse(0);
        }
        return ((Amount) amount).value(this, scope);
    }

    /** The part of the condition that fails, as a reason. */
    public Optional<String> unmet(MoveCondition condition, Scope scope) {
        if (condition instanceof AllOf all) {
            return all.conditions().stream()
                    .flatMap(part -> unmet(part, scope).stream())
                    .findFirst();
        }
        return test(condition, scope)
                ? Optional.empty()
                : Optional.of("is legal only if " + ((Condition) condition).needed());
    }

    public Optional<String> whyBarred(Option option, Scope scope) {
        return whyForbidden(option.id(), scope).or(() -> option.condition().flatMap(test -> unmet(test, scope)));
    }

    public Optional<String> whyForbidden(String id, Scope scope) {
        return rules(NamedRules.Forbid.class, rule -> rule.name().equals(id), scope).stream()
                .findFirst()
                .map(rule -> "is ruled out by "
                        + Secrets.nameOfCause(this, rule.scope().source()));
    }

    /** The ids of the moves that the character can start even while out of play. */
    public List<String> movesOutOfPlay(String name) {
        return rules(NamedRules.EvenOutOfPlay.class, Scope.of(name, "")).stream()
                .map(active -> active.rule().move())
                .toList();
    }

    /** Whether the character is out of play, with no move left to make. */
    public boolean isFinished(String name) {
        return !sheet(name).isInPlay() && movesOutOfPlay(name).isEmpty();
    }

    public boolean hasState(String state, Scope scope) {
        return !rules(NamedRules.State.class, rule -> rule.name().equals(state), scope)
                .isEmpty();
    }

    public int tally(String name, Scope scope) {
        return Ints.saturatedCast(
                rules(NamedRules.Tally.class, rule -> rule.name().equals(name), scope).stream()
                        .mapToLong(active -> active.rule().amount())
                        .sum());
    }

    /** With any passing change. */
    public int stat(String stat, Scope scope) {
        String id = rulebook.stats().id(stat);
        return Ints.saturatedCast((long) sheet(scope.self()).stats().getOrDefault(id, 0) + tally(id, scope));
    }

    /** Each way of filling the blanks of a name: with a character in a role, or a value of one of self's traits. */
    public List<String> filled(String key, Scope scope) {
        if (key.indexOf('{') < 0) {
            return List.of(key);
        }
        return MoveNames.filled(
                key,
                blank -> Roles.find(blank)
                        .map(role -> namesOf(role, scope))
                        .orElseGet(() -> Sheets.trait(sheet(scope.self()), blank)));
    }
}
