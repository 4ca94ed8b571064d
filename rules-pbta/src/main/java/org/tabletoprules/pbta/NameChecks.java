package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.IdleRules;
import org.tabletoprules.pbta.engine.MoveCalls;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.engine.Tracks;
import org.tabletoprules.pbta.rulebook.Glossary;
import org.tabletoprules.pbta.rulebook.KnownNames;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rulebook.NameSort;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.text.Roles;
import org.tabletoprules.pbta.text.Tags;

/** Refuses a command that has a misspelt name or a rule that can never apply, before anything of it is done. */
final class NameChecks {
    private NameChecks() {}

    static KnownNames knownAt(Board board) {
        return new KnownNames(
                board.rulebook().glossary().names(),
                board.sheets().keySet().asList(),
                board.shared().tracks().keySet().stream()
                        .filter(id -> Tracks.isShared(board, id))
                        .toList(),
                Optional.of(board.rulebook()));
    }

    static void ofGame(PbtaGame game) {
        refuseAny(Stream.concat(
                game.warnings().stream(),
                Stream.of(game.blankSheet(), game.sharedSheet()).flatMap(NameChecks::misreadGear)));
    }

    /** Its new names are compared with the game's, and its tags and weaknesses with those at the table too. */
    static void ofSheet(Board board, PbtaSheet sheet) {
        Optional<PbtaSheet> old = board.byName().find(sheet.name());
        Set<String> oldFaults = old.stream().flatMap(NameChecks::misreadGear).collect(toImmutableSet());
        refuseAny(misreadGear(sheet).filter(fault -> !oldFaults.contains(fault)));
        refuseAny(IdleRules.among(
                sheet.lasting().stream()
                        .filter(held -> old.filter(earlier -> earlier.lasting().contains(held))
                                .isEmpty())
                        .flatMap(held -> MoveParts.within(held.rule()))
                        .toList(),
                Set.of()));
        Set<Mention> present = mentionsAt(board).collect(toImmutableSet());
        Stream<Mention> known = Streams.concat(
                present.stream().filter(used -> used.sort() == NameSort.TAG),
                Mention.ofTracks(sheet),
                Mention.ofTracks(board.shared()));
        refuseMistakes(board.with(sheet), mentionsOn(board, sheet).filter(used -> !present.contains(used)), known);
        for (String trait : Sets.difference(
                sheet.traits().keySet(),
                old.map(earlier -> earlier.traits().keySet()).orElse(ImmutableSet.of()))) {
            if (!trait.startsWith(Secrets.TRAIT_PREFIX)
                    && !board.rulebook().glossary().names().containsValue(trait)) {
                NameSort.TRAIT.refuseMistake(
                        Splitter.on('-').split(trait).iterator().next(), Set.of(Secrets.TRAIT_PREFIX));
            }
        }
    }

    static void ofEffects(Board board, List<MoveEffect> effects) {
        refuseAny(IdleRules.among(MoveParts.of(effects), Set.of()));
        refuseMistakes(board, effects.stream().flatMap(Mention::in), mentionsAt(board));
    }

    static void ofWeapon(Board board, String typed) {
        PbtaGear weapon = PbtaGear.parse(typed);
        if (weapon.isWeapon()) {
            refuseMistakes(board, Mention.on(weapon), mentionsAt(board));
        }
    }

    /** A fact must be one that some rule asks about, unless a script may read it; even then it cannot be a slip. */
    static void ofFacts(Board board, MoveCall call) {
        if (board.rulebook().glossary().names().get(NameSort.FACT).containsAll(call.facts())) {
            return;
        }
        ImmutableSetMultimap<NameSort, String> names = known(board, mentionsAt(board));
        Set<String> facts = filled(board, names.get(NameSort.FACT));
        for (String fact : Sets.difference(call.facts(), facts)) {
            if (names.containsKey(NameSort.SCRIPT)) {
                NameSort.FACT.refuseMistake(fact, Sets.union(facts, names.get(NameSort.DECLARED)));
                continue;
            }
            String meant =
                    Catalogue.of("fact", facts, id -> id, MoveNames::words).get(MoveNames.words(fact));
            throw new RulesException(Wording.quoted(MoveNames.words(fact)) + " looks misspelt; did you mean "
                    + MoveNames.words(meant) + "?");
        }
    }

    /** A stored table opens whatever it holds. Its mistakes are refused when a call would use them. */
    static void ofUse(Board board, MoveCall call) {
        GameRulebook rules = GameRulebook.gameOf(board).rulebook();
        PbtaSheet actor = board.sheet(call.actor());
        if (rules.faults().isEmpty() && misreadGear(actor).findAny().isEmpty()) {
            return;
        }
        String called = MoveCalls.idOf(board, call);
        if (rules.moves().find(called).filter(PbtaMove::usesWeapon).isPresent()) {
            refuseAny(misreadGear(actor));
        }
        List<String> inForce = board.sheetMoves(actor).rules().values().stream()
                .map(LastingRule::source)
                .toList();
        refuseAny(rules.faultsIn(
                Sets.union(rules.glossary().reachedFrom(List.of(called)), ImmutableSet.copyOf(inForce))));
    }

    private static Stream<String> misreadGear(PbtaSheet sheet) {
        return sheet.gear().stream().flatMap(gear -> gear.misreading().stream());
    }

    private static Stream<Mention> mentionsAt(Board board) {
        return board.sheets().values().stream()
                .flatMap(sheet -> Stream.concat(mentionsOn(board, sheet), Mention.ofTracks(sheet)));
    }

    /** Where a rule reads a trait's values as tags, as with weaknesses, they are tags. */
    private static Stream<Mention> mentionsOn(Board board, PbtaSheet sheet) {
        Stream<Mention> tags = sheet.traits().entrySet().stream()
                .filter(trait ->
                        board.rulebook().glossary().names().containsEntry(NameSort.ITEM, "{" + trait.getKey() + "}"))
                .flatMap(trait -> trait.getValue().stream())
                .map(value -> Mention.of(NameSort.TAG, Tags.id(value)));
        return Stream.concat(Mention.on(sheet), tags);
    }

    private static void refuseMistakes(Board board, Stream<Mention> written, Stream<Mention> others) {
        ImmutableSetMultimap<NameSort, String> game =
                board.rulebook().glossary().names();
        List<Mention> fresh = written.filter(
                        used -> !used.sort().isDefinition() && !game.containsEntry(used.sort(), used.name()))
                .toList();
        ImmutableSetMultimap<NameSort, String> names = fresh.isEmpty() ? game : known(board, others);
        for (Mention used : fresh) {
            Set<String> known = used.sort().among(names);
            used.sort()
                    .refuseMistake(
                            used.name(),
                            Sets.union(known, filled(board, Sets.filter(known, id -> !id.startsWith("{")))));
        }
    }

    private static ImmutableSetMultimap<NameSort, String> known(Board board, Stream<Mention> others) {
        return ImmutableSetMultimap.<NameSort, String>builder()
                .putAll(board.rulebook().glossary().names())
                .putAll(Glossary.bySort(others))
                .build();
    }

    /** With each blank filled in every way that the table allows. */
    private static Set<String> filled(Board board, Set<String> ids) {
        Collection<PbtaSheet> sheets = board.sheets().values();
        List<String> people = Stream.concat(
                        board.sheets().keySet().stream(),
                        sheets.stream()
                                .flatMap(sheet -> sheet.lasting().stream())
                                .map(LastingRule::bound))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        Function<String, List<String>> values = blank -> Roles.find(blank).isPresent()
                ? people
                : sheets.stream()
                        .flatMap(sheet -> Sheets.trait(sheet, blank).stream())
                        .toList();
        return ids.stream().flatMap(id -> MoveNames.filled(id, values).stream()).collect(toImmutableSet());
    }

    private static void refuseAny(Stream<String> faults) {
        faults.findFirst().ifPresent(fault -> {
            throw new RulesException(Wording.fitted(fault));
        });
    }
}
