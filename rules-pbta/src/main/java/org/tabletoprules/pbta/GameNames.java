package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.tabletoprules.pbta.engine.IdleRules;
import org.tabletoprules.pbta.rulebook.Glossary;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rulebook.NameSort;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.text.Tags;
import org.tabletoprules.pbta.words.GearEffects;

/** Gathers the names of a game, and finds the rules in it that cannot do what they say. */
final class GameNames {
    /** The owner of the words that make every new character. */
    private static final String CREATION = "creation";

    static final String EVERY_MISS = "every-miss";

    private GameNames() {}

    static Glossary glossaryOf(PbtaGame game) {
        ImmutableSetMultimap.Builder<String, Mention> byOwner = ImmutableSetMultimap.builder();
        game.moves().forEach(move -> byOwner.putAll(move.id(), move.mentions()));
        game.playbooks().forEach(book -> byOwner.putAll(book.id(), book.mentions()));
        ownEffectsOf(game)
                .forEach((owner, effect) ->
                        byOwner.putAll(owner, Mention.in(effect).toList()));
        return new Glossary(
                byOwner.build(),
                definitionsOf(game),
                game.sharedSheet().tracks().keySet());
    }

    /** The effects that belong to no move or playbook, by what they are told to come from. */
    static ImmutableListMultimap<String, MoveEffect> ownEffectsOf(PbtaGame game) {
        ImmutableListMultimap.Builder<String, MoveEffect> effects = ImmutableListMultimap.builder();
        effects.putAll(CREATION, game.creation()).putAll(EVERY_MISS, game.everyMiss());
        Stream.of(game.blankSheet(), game.sharedSheet())
                .flatMap(sheet -> sheet.tracks().values().stream())
                .forEach(track -> effects.putAll(track.id(), track.whenFull()));
        return effects.build();
    }

    private static List<Mention> definitionsOf(PbtaGame game) {
        List<Mention> all = new ArrayList<>();
        BiConsumer<NameSort, Iterable<String>> define =
                (sort, names) -> names.forEach(name -> all.add(new Mention(sort, MoveNames.id(name), "")));
        Set<String> tracks = Sets.union(game.blankSheet().tracks().keySet(), Set.of(game.harmTrack()));
        define.accept(
                NameSort.TRACK, Sets.union(tracks, game.sharedSheet().tracks().keySet()));
        define.accept(NameSort.OPTION, Iterables.transform(tracks, track -> "healing " + track));
        define.accept(NameSort.STAT, game.stats());
        define.accept(NameSort.MOVE, Iterables.transform(game.moves(), PbtaMove::id));
        define.accept(NameSort.PLAYBOOK, Iterables.transform(game.playbooks(), Playbook::id));
        define.accept(NameSort.DECLARED, game.declaredNames());
        define.accept(NameSort.STATE, List.of(PbtaSheet.OUT_OF_PLAY, PbtaSheet.UNREVEALED, PbtaSheet.RUN_BY_THE_MC));
        define.accept(NameSort.TRAIT, List.of(PbtaSheet.KIND, PbtaSheet.ADVANCED_MOVES, PbtaSheet.IMPROVEMENTS_TAKEN));
        define.accept(NameSort.TAG, List.of(PbtaGear.MAGIC, PbtaGear.IGNORE_ARMOUR, Tags.UNSTACKABLE));
        define.accept(NameSort.TALLY, List.of("healing"));
        define.accept(NameSort.ROLE, MoveRole.ids());
        define.accept(NameSort.MOMENT, Lists.transform(MoveMoment.BUILT_IN, MoveMoment::id));
        Stream.of(game.blankSheet(), game.sharedSheet()).flatMap(Mention::on).forEach(all::add);
        return all;
    }

    /** A line on each mistake, by the id of the move or playbook that has it. */
    static ImmutableSetMultimap<String, String> faultsOf(PbtaGame game) {
        ImmutableSetMultimap.Builder<String, String> faults = ImmutableSetMultimap.builder();
        faults.putAll(game.rulebook().glossary().faults());
        for (PbtaMove move : game.moves()) {
            boolean isOnCharacters = !game.masterMoves().contains(move)
                    && !game.sharedSheet().moves().contains(move.id());
            faults.putAll(move.id(), faultsOf(game, move.words(), isOnCharacters));
        }
        game.playbooks().forEach(book -> faults.putAll(book.id(), faultsOf(game, book.words(), true)));
        ownEffectsOf(game)
                .asMap()
                .forEach((owner, effects) -> faults.putAll(
                        owner,
                        faultsOf(
                                game,
                                MoveParts.of(effects),
                                !game.sharedSheet().tracks().containsKey(owner))));
        return faults.build();
    }

    private static List<String> faultsOf(PbtaGame game, List<MoveWord> words, boolean isOnCharacters) {
        Set<String> shared = Sets.difference(
                game.sharedSheet().tracks().keySet(), game.blankSheet().tracks().keySet());
        return Stream.concat(
                        IdleRules.among(words, isOnCharacters ? shared : Set.of()),
                        words.stream()
                                .flatMap(word -> word instanceof GearEffects.Gain gain
                                        ? gain.gear().misreading().stream()
                                        : Stream.empty()))
                .toList();
    }
}
