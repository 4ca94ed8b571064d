package org.tabletoprules.fuzz;

import com.google.common.collect.Maps;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.DiceDialect;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roller;

/** Dice notation in each dialect: it parses, prints, parses back equal, rolls, and gives small odds. */
public final class NotationTarget {
    private static final Limits SMALL = Limits.standard().withOddsWork(20_000);

    private NotationTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = Law.text(input);
        Stream.of(DiceDialect.COMMON, DiceDialect.ROLL20, DiceDialect.FOUNDRY)
                .flatMap(dialect -> Law.unlessRefused(() -> Dice.parse(text, dialect)).stream())
                .distinct()
                .forEach(NotationTarget::use);
    }

    private static void use(Dice parsed) {
        Law.require(Dice.parse(parsed.toString()).equals(parsed), "what is printed parses back equal", parsed);
        Optional<Dice> bound = Law.unlessRefused(() -> parsed.withValues(Maps.asMap(parsed.variables(), name -> 2)));
        bound.ifPresent(dice -> {
            Optional<Integer> total = Law.unlessRefused(() -> dice.roll(Roller.seeded(1)));
            Law.unlessRefused(() -> dice.explain(Roller.seeded(1)))
                    .ifPresent(explained -> Law.require(
                            total.equals(Optional.of(explained.value())),
                            "explaining rolls the same",
                            explained.toString()));
            Law.unlessRefused(() -> dice.odds(SMALL))
                    .filter(odds -> total.isPresent() && odds.isComplete())
                    .flatMap(odds -> Law.unlessRefused(() -> odds.exactly(total.orElseThrow())))
                    .ifPresent(chance ->
                            Law.require(chance.upperBound().signum() > 0, "what is rolled has a chance", dice));
        });
    }
}
