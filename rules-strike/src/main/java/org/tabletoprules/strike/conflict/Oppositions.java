package org.tabletoprules.strike.conflict;

import static org.tabletoprules.strike.conflict.ConflictTraits.ATTRITION;
import static org.tabletoprules.strike.conflict.ConflictTraits.COSTLY;
import static org.tabletoprules.strike.conflict.ConflictTraits.DANGEROUS;
import static org.tabletoprules.strike.conflict.ConflictTraits.FATED;
import static org.tabletoprules.strike.conflict.ConflictTraits.PENETRATING;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The book's means of making an opposition easier or harder: points added or moved, and traits added or taken away. */
final class Oppositions {
    /** Traits whose effect does not build up from round to round. */
    private static final List<ConflictTrait> MILD_TRAITS = List.of(DANGEROUS, COSTLY, FATED, PENETRATING, ATTRITION);

    private Oppositions() {}

    /** The side itself, and then with a point moved from one score to the other. */
    static List<ConflictSide> splitsOf(ConflictSide side) {
        return Stream.of(0, -1, 1)
                .flatMap(moved -> plusScores(side, moved, -moved).stream())
                .toList();
    }

    static List<ConflictSide> withATraitMore(ConflictSide side) {
        return MILD_TRAITS.stream()
                .filter(trait ->
                        side.traits().stream().noneMatch(own -> own.effects().equals(trait.effects())))
                .map(side::plusTraits)
                .toList();
    }

    static List<ConflictSide> withATraitLess(ConflictSide side) {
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
