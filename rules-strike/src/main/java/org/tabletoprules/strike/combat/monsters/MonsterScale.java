package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.CombatRank.CHAMPION;
import static org.tabletoprules.strike.combat.CombatRank.ELITE;
import static org.tabletoprules.strike.combat.CombatRank.GOON;
import static org.tabletoprules.strike.combat.CombatRank.STANDARD;
import static org.tabletoprules.strike.combat.CombatRank.STOOGE;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;

/**
 * One monster at other levels and ranks. One that holds the whole stat block of a {@link MonsterKind} is rebuilt from that
 * kind, and keeps its name and whatever was added to it. Any other keeps its traits and powers, as in the book's easy way.
 */
final class MonsterScale {
    static final List<CombatRank> RANKS = List.of(STOOGE, GOON, STANDARD, ELITE, CHAMPION);

    final Combatant original;
    private final int players;
    private final Optional<MonsterKind> kind;
    private final Table<Integer, CombatRank, Combatant> built = HashBasedTable.create();

    MonsterScale(Combatant original, List<MonsterKind> kinds, int players) {
        this.original = original;
        this.players = players;
        this.kind = kinds.stream()
                .filter(each -> RANKS.contains(original.rank()) && original.level() > 0)
                .filter(each -> holds(original, block(each, original.level(), original.rank())))
                .findFirst();
        built.put(original.level(), original.rank(), original);
    }

    private static boolean holds(Combatant monster, Combatant block) {
        return monster.powers().containsAll(block.powers())
                && monster.features().containsAll(block.features());
    }

    boolean canChangeLevel() {
        return kind.isPresent() || List.of(STANDARD, ELITE, CHAMPION).contains(original.rank());
    }

    /** The book converts only from a Standard Monster. */
    boolean canChangeRank() {
        return kind.isPresent() || original.rank() == STANDARD;
    }

    boolean canBe(CombatRank rank) {
        return canChangeRank()
                && (rank.compareTo(ELITE) < 0
                        || original.features().stream()
                                .noneMatch(trait -> trait.tags().contains(MonsterTrait.NOT_FOR_BOSSES)));
    }

    /** What cannot be done with it, as the end of a sentence. */
    Optional<String> limit() {
        if (kind.isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                !canChangeLevel()
                        ? "Kept at the same level and rank"
                        : canChangeRank()
                                ? "Another level changes only the HP of"
                                : "The rank is kept, and another level changes only the HP of");
    }

    Combatant at(int level, CombatRank rank) {
        return built.row(level).computeIfAbsent(rank, unbuilt -> build(level, rank));
    }

    private Combatant build(int level, CombatRank rank) {
        Combatant monster = kind.map(
                        known -> swapped(block(known, original.level(), original.rank()), block(known, level, rank)))
                .orElseGet(() ->
                        rank == original.rank() ? original.withLevel(level) : ranked(original.withLevel(level), rank));
        // HP that differed from the book's stay in proportion.
        double share = rank.compareTo(STANDARD) < 0 || original.rank().compareTo(STANDARD) < 0
                ? 1
                : (double) original.hitPoints() / bookHitPoints(original.level(), original.rank());
        return monster.withHitPoints(
                Ints.constrainToRange((int) Math.round(share * bookHitPoints(level, rank)), 1, 10_000));
    }

    private Combatant swapped(Combatant before, Combatant after) {
        return original.withLevel(after.level())
                .withRank(after.rank())
                .withSpeed(ownOrNew(Combatant::speed, before, after))
                .withSize(ownOrNew(Combatant::size, before, after))
                .actingOn(Ints.toArray(ownOrNew(Combatant::initiative, before, after)))
                .withPowers(after.powers())
                .withFeatures(after.features())
                .with(original.powers().stream()
                        .filter(power -> !before.powers().contains(power))
                        .toArray(CombatPower[]::new))
                .with(original.features().stream()
                        .filter(trait -> !before.features().contains(trait))
                        .toArray(CombatFeature[]::new));
    }

    private <V> V ownOrNew(Function<Combatant, V> figure, Combatant before, Combatant after) {
        return figure.apply(figure.apply(original).equals(figure.apply(before)) ? after : original);
    }

    /** Past the kind's highest level, it has that level's traits. */
    private Combatant block(MonsterKind from, int level, CombatRank rank) {
        int traits = Math.min(2 * from.levels().size(), rank.compareTo(ELITE) >= 0 ? 2 * level : level);
        return ranked(from.at(traits).withLevel(level), rank);
    }

    private int bookHitPoints(int level, CombatRank rank) {
        return ranked(
                        Combatant.of("Monster", STANDARD, MonsterRanks.standardHitPoints(level))
                                .withLevel(level),
                        rank)
                .hitPoints();
    }

    private Combatant ranked(Combatant standard, CombatRank rank) {
        return MonsterRanks.converted(standard, rank, players);
    }
}
