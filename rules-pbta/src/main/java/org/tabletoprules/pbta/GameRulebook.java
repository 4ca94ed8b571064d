package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.rulebook.Glossary;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rulebook.NameSort;
import org.tabletoprules.pbta.rulebook.Rulebook;
import org.tabletoprules.pbta.rulebook.SheetMoves;
import org.tabletoprules.pbta.rulebook.Stats;

/** A game, with what play looks up in it worked out once. */
@Value.Immutable
abstract class GameRulebook implements Rulebook {
    private static final int MOST_SHEETS_KEPT = 1_000;

    @Value.Parameter
    abstract PbtaGame game();

    static PbtaGame gameOf(Board board) {
        return ((GameRulebook) board.rulebook()).game();
    }

    @Override
    @Value.Lazy
    public Stats stats() {
        return Stats.of(game().name(), game().stats(), game().lowestStat(), game().highestStat());
    }

    @Override
    public final MoveDice dice() {
        return game().dice();
    }

    @Override
    public final MoveTiers tiers() {
        return game().tiers();
    }

    @Override
    public final String harmTrack() {
        return Names.id(game().harmTrack());
    }

    @Override
    public final boolean hasUniquePlaybooks() {
        return game().hasUniquePlaybooks();
    }

    @Override
    public final Catalogue<PbtaMove> moves() {
        return game().moves();
    }

    @Override
    public final Catalogue<Playbook> playbooks() {
        return game().playbooks();
    }

    @Override
    public final SheetMoves movesOf(SheetMoves.Key sheet) {
        SheetMoves known = sheetMoves().get(sheet);
        if (known == null) {
            if (sheetMoves().size() >= MOST_SHEETS_KEPT) {
                sheetMoves().clear();
            }
            known = gathered(sheet);
            sheetMoves().put(sheet, known);
        }
        return known;
    }

    /** Every condition and roll reads a sheet's rules, which is too often for a cache that keeps track of use. */
    @Value.Lazy
    Map<SheetMoves.Key, SheetMoves> sheetMoves() {
        return new ConcurrentHashMap<>();
    }

    private SheetMoves gathered(SheetMoves.Key sheet) {
        Set<PbtaMove> all = new LinkedHashSet<>(sheet.isPlayer() ? game().basicMoves() : List.of());
        all.addAll(sheet.isShared() ? game().masterMoves() : game().commonMoves());
        sheet.moves().forEach(id -> all.add(game().move(id)));
        return SheetMoves.of(
                all,
                playbooks().find(sheet.playbook()),
                sheet.isPlayer() && !game().everyMiss().isEmpty() ? playersRules() : List.of());
    }

    private List<LastingRule> playersRules() {
        MoveRule onMiss = MoveRules.on(
                        MoveMoment.YOU_MADE_A_MOVE, game().everyMiss().toArray(MoveEffect[]::new))
                .when(MoveConditions.scored(MoveTier.MISS));
        return List.of(new LastingRule(GameNames.EVERY_MISS, onMiss, ""));
    }

    @Override
    @Value.Lazy
    public ImmutableMap<String, String> names() {
        ImmutableMap.Builder<String, String> names = ImmutableMap.builder();
        playbooks().forEach(book -> names.put(book.id(), book.name()));
        moves().forEach(move -> names.put(move.id(), move.name()));
        return names.buildKeepingLast();
    }

    @Override
    @Value.Lazy
    public Glossary glossary() {
        return GameNames.glossaryOf(game());
    }

    @Override
    public final Rulebook forPlayers(Stream<String> theirMoves) {
        Rulebook usual = editions().getUnchecked(ImmutableSet.of());
        ImmutableSet<String> others =
                theirMoves.filter(id -> !usual.names().containsKey(id)).collect(toImmutableSet());
        return others.isEmpty() ? usual : editions().getUnchecked(others);
    }

    @Value.Lazy
    LoadingCache<ImmutableSet<String>, Rulebook> editions() {
        return CacheBuilder.newBuilder().maximumSize(20).build(CacheLoader.from(this::edition));
    }

    /** Players know what they start with or can pick, and whatever that can teach or force. */
    private Rulebook edition(Set<String> theirMoves) {
        Set<String> roots = new HashSet<>(theirMoves);
        roots.addAll(GameNames.ownEffectsOf(game().withBlankSheet(Secrets.withoutSecrets(game().blankSheet()))
                        .withSharedSheet(Secrets.withoutSecrets(game().sharedSheet())))
                .keySet());
        Iterables.concat(game().basicMoves(), game().commonMoves()).forEach(move -> roots.add(move.id()));
        for (Playbook book : playbooks()) {
            roots.add(book.id());
            Iterables.concat(book.moves(), book.extraMoves()).forEach(move -> roots.add(move.id()));
        }
        Set<String> known = glossary().reachedFrom(roots);
        // Their moves may name one that they do not know.
        List<String> declared = glossary()
                .mentionsBy(known)
                .filter(used ->
                        used.sort() == NameSort.MOVE || game().declaredNames().contains(used.name()))
                .map(Mention::name)
                .filter(id -> !id.contains("{"))
                .sorted()
                .toList();
        return game().editingMoves(moves ->
                        moves.stream().filter(move -> known.contains(move.id())).toList())
                .withDeclaredNames(declared)
                .withBlankSheet(Secrets.withoutSecrets(game().blankSheet()))
                .withSharedSheet(Secrets.withoutSecrets(game().sharedSheet()))
                .rulebook();
    }

    /** A line on each mistake, by the id of the move or playbook that has it. */
    @Value.Lazy
    ImmutableSetMultimap<String, String> faults() {
        return GameNames.faultsOf(game());
    }

    final Stream<String> faultsIn(Collection<String> owners) {
        return owners.stream()
                .flatMap(owner -> faults().get(owner).stream().map(fault -> "in " + nameOf(owner) + ", " + fault));
    }
}
