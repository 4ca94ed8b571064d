package org.tabletoprules.strike.conflict;

import static org.tabletoprules.strike.conflict.ConflictTraits.ATTRITION;
import static org.tabletoprules.strike.conflict.ConflictTraits.DANGEROUS;
import static org.tabletoprules.strike.conflict.ConflictTraits.FATED;
import static org.tabletoprules.strike.conflict.ConflictTraits.PENETRATING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.tuning.ChanceSearch.Found;

/** The book's means of making an opposition easier or harder: points added or moved, and traits added or taken away. */
final class Oppositions {
    private static final List<ConflictTrait> ADDED_TRAITS = List.of(FATED, DANGEROUS, ATTRITION, PENETRATING);

    /** Good players soon disable a trait, so it costs them less of their chance than this. */
    private static final double REMOVABLE_WORTH = 0.05;

    private Oppositions() {}

    /** The side itself, and then with a point or two moved from one score to the other. */
    static List<ConflictSide> splitsOf(ConflictSide side) {
        return Stream.of(0, -1, -2, 1)
                .flatMap(moved -> plusScores(side, moved, -moved).stream())
                .toList();
    }

    /** Each of these with a trait more if it is too easy, or else a trait less. The likeliest to meet the target come first. */
    static List<ConflictSide> byTraits(List<Found<ConflictSide>> tried, double target) {
        List<ConflictSide> likely = new ArrayList<>();
        List<ConflictSide> others = new ArrayList<>();
        for (Found<ConflictSide> base : tried) {
            double excess = base.chance() - target;
            if (excess > 0) {
                likely.addAll(withATraitMore(base.value(), excess > REMOVABLE_WORTH));
                others.addAll(withATraitMore(base.value(), excess <= REMOVABLE_WORTH));
            } else {
                likely.addAll(withATraitLess(base.value()));
            }
        }
        likely.addAll(others);
        return likely;
    }

    private static List<ConflictSide> withATraitMore(ConflictSide side, boolean isIrremovable) {
        return ADDED_TRAITS.stream()
                .filter(trait ->
                        side.traits().stream().noneMatch(own -> own.effects().equals(trait.effects())))
                .map(trait -> isIrremovable ? trait.irremovable().renamed("Irremovable " + trait.name()) : trait)
                .map(side::plusTraits)
                .toList();
    }

    private static List<ConflictSide> withATraitLess(ConflictSide side) {
        return side.traits().stream()
                .map(gone -> ImmutableConflictSide.builder()
                        .from(side)
                        .traits(side.traits().stream()
                                .filter(kept -> !kept.equals(gone))
                                .toList())
                        .build())
                .toList();
    }

    /** From the easiest up, with a point more on Advance and Defense in turn. */
    static List<ConflictSide> byScores(ConflictSide side, int players) {
        int most = 4 * players + 4 + Math.abs(side.advance()) + Math.abs(side.defense());
        return IntStream.rangeClosed(-most, most)
                .mapToObj(points -> plusScores(side, points - Math.floorDiv(points, 2), Math.floorDiv(points, 2)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Only a team's scores, which are handicaps, are taken below 0. */
    private static Optional<ConflictSide> plusScores(ConflictSide side, int advance, int defense) {
        int least = side.isPlayers() ? -ConflictRules.LARGEST : Math.min(0, Math.min(side.advance(), side.defense()));
        int[] scores = {side.advance() + advance, side.defense() + defense};
        return IntStream.of(scores).allMatch(score -> score >= least && score <= ConflictRules.LARGEST)
                ? Optional.of(side.withScores(scores[0], scores[1]))
                : Optional.empty();
    }
}
