package org.tabletoprules.strike.combat.monsters;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.game.SimulationProgress;
import org.tabletoprules.core.game.SimulationResult;
import org.tabletoprules.core.report.Tuning;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.tuning.ChanceSearch;
import org.tabletoprules.core.tuning.ChanceSearch.Found;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.Concession;
import org.tabletoprules.strike.combat.Fight;

/**
 * Changes the level, number and rank of an encounter's monsters until the fight is as hard as you want. Where those are too
 * coarse, it trims their HP.
 *
 * <pre>
 * EncounterTuner.of(encounter).toWinRate(0.75).best()
 * </pre>
 */
@Value.Immutable
public abstract sealed class EncounterTuner permits ImmutableEncounterTuner {
    private static final String MET = "met";
    private static final String BETTER = "better";
    private static final String WORSE = "worse";
    private static final List<String> FIGURES = List.of(BETTER, WORSE, "Strikes", "rounds");
    private static final int USUAL_FIGHTS = 12_000;

    /** A small budget finds one good candidate, not three poor ones. */
    private static final int LEAST_SHARE = 1_000;

    /** No fight ends better than in a total victory, so that cannot be the middle result. */
    private static final double TOTAL_VICTORIES = 0.75;

    /** The search reads {@code chance} from the measures, and the candidates report the one called {@link #MET}. */
    private record Aim(
            String text,
            double target,
            UnaryOperator<Simulation<Fight>> measures,
            ToDoubleFunction<SimulationResult> chance) {}

    EncounterTuner() {}

    /** An encounter that cannot start is refused. */
    public static EncounterTuner of(CombatEncounter encounter) {
        return ImmutableEncounterTuner.builder()
                .encounter(encounter)
                .policy(encounter.start().defaultPolicy())
                .fights(USUAL_FIGHTS)
                .progress(SimulationProgress.standard())
                .build();
    }

    abstract CombatEncounter encounter();

    abstract Policy<Fight> policy();

    abstract int fights();

    abstract ImmutableList<MonsterKind> kinds();

    abstract SimulationProgress progress();

    /** Plays both sides by this, in place of the default policy. */
    public abstract EncounterTuner withPolicy(Policy<Fight> policy);

    /** How many fights it plays in all. The default is 12,000. */
    public abstract EncounterTuner withFights(int fights);

    /** Kinds of your own, by which it rebuilds their monsters at other levels as it does the {@link SampleMonsters}. */
    public abstract EncounterTuner withKinds(MonsterKind... kinds);

    /** As for a {@link Simulation#withProgress simulation}. */
    public abstract EncounterTuner withProgress(SimulationProgress progress);

    /** So that the heroes win this share of the fights, from 0 to 1. */
    public final Tuning<CombatEncounter> toWinRate(double rate) {
        return toRate(rate, "the heroes win", cost -> true);
    }

    /** So that the heroes win this share of the fights at no worse a cost than this. */
    public final Tuning<CombatEncounter> toWinRate(double rate, Concession worst) {
        String cost = worst == Concession.NONE ? "a " + worst : "a " + worst + " or better";
        return toRate(rate, "the heroes have " + cost + " in", each -> each.compareTo(worst) <= 0);
    }

    /**
     * So that this is the middle result: as many fights end better as worse. A candidate's chance is that of this very
     * Concession. {@link Concession#NONE} asks for a total victory three times in four.
     */
    public final Tuning<CombatEncounter> toConcession(Concession typical) {
        if (typical == Concession.NONE) {
            return toWinRate(TOTAL_VICTORIES, typical);
        }
        return tuned(new Aim(
                "the chance of a " + typical + ", when as many fights end better as worse",
                0.5,
                fights -> fights.counting(MET, wonAt(typical::equals))
                        .counting(BETTER, wonAt(cost -> cost.compareTo(typical) < 0))
                        .counting(
                                WORSE,
                                wonAt(cost -> cost.compareTo(typical) <= 0).negate()),
                result -> result.estimate(BETTER).value() + result.estimate(MET).value() / 2));
    }

    private Tuning<CombatEncounter> toRate(double rate, String result, Predicate<Concession> cost) {
        return tuned(new Aim(
                result + " " + Wording.percent(ChanceSearch.checked(rate)) + " of fights",
                rate,
                fights -> fights.counting(MET, wonAt(cost)),
                fought -> fought.estimate(MET).value()));
    }

    private static Predicate<Fight> wonAt(Predicate<Concession> cost) {
        return fight -> fight.aftermath()
                .flatMap(CombatAftermath::concession)
                .filter(cost)
                .isPresent();
    }

    private Tuning<CombatEncounter> tuned(Aim aim) {
        List<MonsterKind> kinds = new ArrayList<>(kinds());
        kinds.addAll(SampleMonsters.all().toList());
        Ladders ladders = new Ladders(encounter(), kinds);
        Function<Lineup, Simulation<?>> simulation =
                lineup -> aim.measures.apply(ladders.map.with(lineup).start().simulation(policy()));
        ChanceSearch<Lineup> search = ChanceSearch.simulating(aim.target, simulation, aim.chance, fights(), progress());

        List<Found<Lineup>> shortlist = search.shortlist(searched(search, ladders, fights() * 3L / 4));
        long fresh = Math.max(1, fights() / Math.max(8, 4 * shortlist.size()));
        ImmutableList<Tuning.Candidate<CombatEncounter>> candidates = shortlist.stream()
                .map(found -> {
                    SimulationResult result = search.afresh(simulation.apply(found.value()), fresh);
                    Estimate chance = result.estimate(MET);
                    return new Tuning.Candidate<>(
                            ladders.map.with(found.value()),
                            found.value().toString(),
                            chance.value(),
                            Optional.of(chance),
                            Maps.toMap(Iterables.filter(FIGURES, result.measures()::contains), result::estimate),
                            search.isConfirmed(found, aim.chance.applyAsDouble(result), fresh));
                })
                .collect(toImmutableList());
        search.finish();
        List<String> notes = new ArrayList<>(ladders.notes());
        if (fights() < USUAL_FIGHTS && !candidates.get(0).isOnTarget()) {
            notes.add("More fights may come nearer.");
        }
        return new Tuning<>(aim.text + ", under " + policy(), candidates, ImmutableList.copyOf(notes));
    }

    /** One lineup with the same monsters, one with more or fewer, and one with other ranks. Each stage is finer than the last. */
    private static List<Found<Lineup>> searched(ChanceSearch<Lineup> search, Ladders ladders, long fights) {
        List<List<Lineup>> openings = new ArrayList<>(List.of(List.of(ladders.start)));
        for (List<Lineup> ladder : List.of(ladders.byNumber(ladders.start), ladders.byRank(ladders.start))) {
            if (ladder.size() > 1) {
                openings.add(ladder);
            }
        }
        List<Found<Lineup>> found = new ArrayList<>();
        for (List<Lineup> opening : openings) {
            long left = fights - search.spent();
            if (left <= 0 && !found.isEmpty()) {
                break;
            }
            long share = Math.max(left / (openings.size() - found.size()), Math.min(left, LEAST_SHARE));
            long stop = search.spent() + share;
            Lineup lineup = opening.size() == 1 ? ladders.start : changed(search, opening, ladders.start, share / 10);
            lineup = search.along(ladders.byLevel(lineup), lineup, share / 4).value();
            found.add(search.along(ladders.byHitPoints(lineup), lineup, stop - search.spent()));
        }
        return found;
    }

    /** The nearest lineup but for the start, so that the candidates differ. */
    private static Lineup changed(ChanceSearch<Lineup> search, List<Lineup> ladder, Lineup start, long fights) {
        List<Lineup> others = new ArrayList<>(ladder);
        others.remove(start);
        return search.along(others, others.get(Math.min(ladder.indexOf(start), others.size() - 1)), fights)
                .value();
    }

    @Value.Check
    void check() {
        Require.within("the fights of a tuning", fights(), 1, 100_000_000);
    }

    @Override
    public final String toString() {
        return "a tuner that waits for toWinRate(rate) or toConcession(concession)";
    }
}
