package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;

/**
 * The names of facts and states that some words use. Nothing declares them, so this is how a misspelt one is noticed.
 *
 * @param facts those that a call can state
 * @param given the states and other names that are handed out
 * @param sought the states that are tested or lifted
 * @param hasScript whether code may read any fact
 */
record Glossary(
        ImmutableSet<String> facts, ImmutableSet<String> given, ImmutableSet<String> sought, boolean hasScript) {
    /** Shorter words are too often one letter apart by design. */
    private static final int SHORTEST_MISSPELT = 5;

    static Glossary of(Stream<? extends MoveWord> words) {
        ImmutableSet.Builder<String> facts = ImmutableSet.builder();
        ImmutableSet.Builder<String> given = ImmutableSet.builder();
        ImmutableSet.Builder<String> sought = ImmutableSet.builder();
        boolean hasScript = false;
        for (MoveWord word : words.toList()) {
            if (word instanceof SituationConditions.Fact fact) {
                facts.add(fact.fact());
            } else if (word instanceof SheetRules.State state) {
                given.add(state.name());
            } else if (word instanceof SheetRules.Forbid ban) {
                given.add(ban.name());
            } else if (word instanceof CharacterConditions.Is test) {
                sought.add(test.name());
            } else if (word instanceof LastingSteps.Lift lift) {
                sought.add(lift.name());
            }
            hasScript |= word instanceof MoveScripts.RunScript;
        }
        return new Glossary(facts.build(), given.build(), sought.build(), hasScript);
    }

    static Glossary of(PbtaGame game) {
        Stream<MoveWord> ofPlaybooks = game.playbooks().stream()
                .flatMap(book ->
                        Stream.of(book.rules(), book.creation(), book.improvements(), book.advancedImprovements()))
                .flatMap(List::stream);
        return of(Stream.concat(
                game.moves().stream().flatMap(move -> move.words().stream()),
                Stream.concat(ofPlaybooks, game.creation().stream()).flatMap(MoveVocabulary::within)));
    }

    /** Refuses a fact that no rule of the game, and none on a sheet, asks about. */
    static void checkFacts(Board board, Set<String> stated) {
        if (stated.isEmpty()) {
            return;
        }
        Glossary game = board.game().glossary();
        if (game.hasScript || game.facts.containsAll(stated)) {
            return;
        }
        Glossary held = of(board.sheets().values().stream()
                .flatMap(sheet -> sheet.lasting().stream())
                .flatMap(rule -> MoveVocabulary.within(rule.rule())));
        Set<String> known = filled(board, Sets.union(game.facts, held.facts));
        for (String fact : held.hasScript ? Set.<String>of() : Sets.difference(stated, known)) {
            String meant = Catalogue.of("fact", known, id -> id, Phrases::words).get(Phrases.words(fact));
            throw new RulesException(misspelling(fact, meant));
        }
    }

    /** The game master may make a state up, so only one that looks like a slip is refused. */
    static void checkStates(Board board, List<MoveEffect> effects) {
        Set<String> names = of(effects.stream().flatMap(MoveVocabulary::within)).names();
        if (!names.isEmpty()) {
            Set<String> known = filled(board, board.game().glossary().names());
            for (String name : names) {
                Optional<String> meant =
                        meant(name, known).filter(other -> !known.contains(name) && !isTaken(board, name));
                if (meant.isPresent()) {
                    throw new RulesException(misspelling(name, meant.get()));
                }
            }
        }
    }

    private static boolean isTaken(Board board, String name) {
        return board.game().names().containsKey(name)
                || board.sheets().values().stream().anyMatch(sheet -> sheet.is(name));
    }

    /** A line on each name that is looked for, is never given, and is a slip away from another. */
    static ImmutableList<String> warnings(PbtaGame game) {
        Glossary all = game.glossary();
        Set<String> names = all.names();
        return Sets.union(all.sought, all.facts).stream()
                .filter(name -> !all.given.contains(name) && !game.names().containsKey(name))
                .flatMap(name -> meant(name, names).map(other -> misspelling(name, other)).stream())
                .collect(toImmutableList());
    }

    private Set<String> names() {
        return ImmutableSet.copyOf(Iterables.concat(given, sought, facts));
    }

    /** With each blank filled in every way that the table allows. */
    private static Set<String> filled(Board board, Set<String> keys) {
        List<String> people = Stream.concat(
                        board.sheets().keySet().stream(),
                        board.sheets().values().stream()
                                .flatMap(sheet -> sheet.lasting().stream())
                                .map(LastingRule::bound))
                .filter(name -> !name.isEmpty())
                .toList();
        ImmutableSet.Builder<String> ids = ImmutableSet.builder();
        for (String key : keys) {
            ids.addAll(Names.filled(
                    key,
                    blank -> MoveRole.find(blank).isPresent()
                            ? people
                            : board.sheets().values().stream()
                                    .flatMap(sheet -> sheet.trait(blank).stream())
                                    .toList()));
        }
        return ids.build();
    }

    private static Optional<String> meant(String name, Set<String> known) {
        return known.stream().filter(other -> isSlip(name, other)).findFirst();
    }

    /** One letter is added, dropped or changed, or two are swapped. Numbers that differ are no slip. */
    private static boolean isSlip(String typed, String name) {
        int start = Strings.commonPrefix(typed, name).length();
        int end = Strings.commonSuffix(typed.substring(start), name.substring(start))
                .length();
        String wrong = typed.substring(start, typed.length() - end);
        String right = name.substring(start, name.length() - end);
        boolean isSwap = wrong.length() == 2
                && new StringBuilder(wrong).reverse().toString().equals(right);
        return name.length() >= SHORTEST_MISSPELT
                && (isSwap || Math.max(wrong.length(), right.length()) == 1)
                && (wrong + right).chars().noneMatch(Character::isDigit);
    }

    private static String misspelling(String name, String meant) {
        return Phrases.quoted(Phrases.words(name)) + " looks misspelt; did you mean " + Phrases.words(meant) + "?";
    }
}
