package org.tabletoprules.strike.combat.monsters;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.monsters.Lineup.Monster;

/** The book's means of making a fight easier or harder. Each gives lineups from the easiest up, one small change apart. */
final class Ladders {
    /** The book warns that monsters far above the heroes only make a fight slow. */
    private static final int MOST_LEVELS_ABOVE_HEROES = 6;

    private static final int MOST_ADDED = 16;
    private static final int MOST_STEPS = 200;

    /** A lineup one change harder for a direction of 1, or easier for -1. */
    private interface Step {
        Optional<Lineup> from(Lineup lineup, int direction);
    }

    final Lineup start;
    final LineupMap map;
    private final int topLevel;

    /** Those whom added monsters copy. */
    private final List<Monster> models;

    Ladders(CombatEncounter encounter, List<MonsterKind> kinds) {
        List<Combatant> heroes = encounter.placements().stream()
                .filter(each -> each.side() == CombatSide.HEROES)
                .map(CombatEncounter.Placement::combatant)
                .toList();
        int players = (int)
                heroes.stream().filter(each -> each.rank() == CombatRank.HERO).count();
        int partyLevel = heroes.stream().mapToInt(Combatant::level).max().orElseThrow();
        Map<Combatant, MonsterScale> scales = new HashMap<>();
        map = new LineupMap(encounter);
        start = new Lineup(encounter.placements().stream()
                .filter(LineupMap::isTuned)
                .map(each -> Monster.of(
                        scales.computeIfAbsent(each.combatant(), sheet -> new MonsterScale(sheet, kinds, players)),
                        Lineup.Entry.of(each)))
                .collect(toImmutableList()));
        Require.that(!start.monsters().isEmpty(), "the encounter has no monsters to tune, only traps or objects");
        topLevel = Math.min(99, partyLevel + MOST_LEVELS_ABOVE_HEROES);

        List<Monster> ordinary = start.monsters().stream()
                .filter(each -> each.rank().compareTo(CombatRank.STANDARD) <= 0)
                .toList();
        // Bosses are not copied, but backed up with Stooges.
        Lineup.Entry boss = start.monsters().get(0).entry();
        models = !ordinary.isEmpty()
                ? ordinary
                : List.of(Monster.of(
                        new MonsterScale(
                                SampleMonsters.STRIKER.stooge(Ints.constrainToRange(partyLevel, 1, 12)),
                                kinds,
                                players),
                        new Lineup.Entry(map.unusedSymbol(), boss.square(), boss.round(), boss.group())));
    }

    /** What these monsters and this map do not allow. */
    List<String> notes() {
        Map<String, Set<String>> names = new LinkedHashMap<>();
        for (Monster monster : start.monsters()) {
            monster.scale()
                    .limit()
                    .ifPresent(limit -> names.computeIfAbsent(limit, none -> new LinkedHashSet<>())
                            .add(Wording.brief(monster.scale().original.name())));
        }
        List<String> notes = new ArrayList<>();
        names.forEach((limit, those) -> notes.add(limit + ": " + Wording.list(those) + "."));
        if (added(start).isEmpty()) {
            notes.add("The map has no room for another monster.");
        }
        return notes;
    }

    List<Lineup> byLevel(Lineup from) {
        return ladder(
                from,
                (lineup, direction) -> changed(
                        lineup,
                        monster -> direction
                                * (monster.level() - monster.scale().original.level()),
                        monster -> Optional.of(monster.level() + direction)
                                .filter(level -> monster.scale().canChangeLevel()
                                        && (direction < 0 ? level >= 1 : level <= topLevel))
                                .map(level ->
                                        new Monster(monster.scale(), monster.entry(), level, monster.rank(), 0))));
    }

    List<Lineup> byRank(Lineup from) {
        return ladder(
                from,
                (lineup, direction) -> changed(
                        lineup,
                        monster -> direction * MonsterScale.RANKS.indexOf(monster.rank()),
                        monster -> Optional.of(MonsterScale.RANKS.indexOf(monster.rank()) + direction)
                                .filter(place -> place >= 0 && place < MonsterScale.RANKS.size())
                                .map(MonsterScale.RANKS::get)
                                .filter(monster.scale()::canBe)
                                .map(rank -> new Monster(monster.scale(), monster.entry(), monster.level(), rank, 0))
                                .filter(ranked -> starts(lineup.replacing(monster, ranked)))));
    }

    List<Lineup> byNumber(Lineup from) {
        return ladder(
                from, (lineup, direction) -> (direction > 0 ? added(lineup) : removed(lineup)).filter(this::starts));
    }

    /** From half to double. Goons' thresholds change only if no monster has HP to change. */
    List<Lineup> byHitPoints(Lineup from) {
        CombatRank least = from.monsters().stream().anyMatch(each -> each.rank().compareTo(CombatRank.GOON) > 0)
                ? CombatRank.STANDARD
                : CombatRank.GOON;
        return ladder(
                from,
                (lineup, direction) -> changed(
                        lineup,
                        monster -> (double) direction * monster.extraHitPoints() / monster.usualHitPoints(),
                        monster -> {
                            int usual = monster.usualHitPoints();
                            int extra = monster.extraHitPoints() + direction * Math.max(1, usual / 100);
                            return monster.rank().compareTo(least) >= 0
                                            && extra >= -usual / 2
                                            && extra <= Math.min(usual, 10_000 - usual)
                                    ? Optional.of(new Monster(
                                            monster.scale(), monster.entry(), monster.level(), monster.rank(), extra))
                                    : Optional.empty();
                        }));
    }

    private static List<Lineup> ladder(Lineup from, Step step) {
        List<Lineup> ladder = new ArrayList<>(Lists.reverse(steps(from, step, -1)));
        ladder.add(from);
        ladder.addAll(steps(from, step, 1));
        return ladder;
    }

    private static List<Lineup> steps(Lineup from, Step step, int direction) {
        return Stream.iterate(
                        step.from(from, direction),
                        Optional::isPresent,
                        last -> step.from(last.orElseThrow(), direction))
                .limit(MOST_STEPS)
                .map(Optional::orElseThrow)
                .toList();
    }

    /** With a change to the monster that has had least of it, of those that can take it. */
    private static Optional<Lineup> changed(
            Lineup lineup, ToDoubleFunction<Monster> soFar, Function<Monster, Optional<Monster>> change) {
        return lineup.monsters().stream()
                .sorted(comparingDouble(soFar))
                .flatMap(monster -> change.apply(monster).map(after -> lineup.replacing(monster, after)).stream())
                .findFirst();
    }

    /** With a copy of the next model in turn for whom there is room. */
    private Optional<Lineup> added(Lineup lineup) {
        int count = lineup.monsters().size() - start.monsters().size();
        for (int turn = count; count < MOST_ADDED && turn < count + models.size(); turn++) {
            Monster model = models.get(turn % models.size());
            Lineup.Entry entry = model.entry();
            Optional<Lineup> larger = map.squareBeside(
                            model, model.scale().original.fullSize(), lineup)
                    .map(square -> new Lineup.Entry(entry.symbol(), square, entry.round(), entry.group()))
                    .map(beside -> lineup.plus(Monster.of(model.scale(), beside)));
            if (larger.isPresent()) {
                return larger;
            }
        }
        return Optional.empty();
    }

    /** Without one of the commonest sort, and of the lowest rank. Each wave keeps a monster. */
    private static Optional<Lineup> removed(Lineup lineup) {
        List<Monster> all = lineup.monsters();
        return all.stream()
                .filter(monster -> all.stream()
                                .filter(each -> each.entry().comesWith(monster.entry()))
                                .count()
                        > 1)
                .sorted(Comparator.<Monster>comparingLong(monster -> all.stream()
                                .filter(each -> each.scale().equals(monster.scale()))
                                .count())
                        .thenComparing(Monster::rank, Comparator.reverseOrder()))
                .reduce((earlier, later) -> later)
                .map(lineup::without);
    }

    /** A rule may name a power that a lower rank loses, or a monster that has left. */
    private boolean starts(Lineup lineup) {
        try {
            map.with(lineup).start();
            return true;
        } catch (RulesException unplayable) {
            return false;
        }
    }
}
