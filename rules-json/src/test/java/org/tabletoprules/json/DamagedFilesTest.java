package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.json.SampleGames.Sample;

class DamagedFilesTest {
    private static final int TRIES = Integer.getInteger("tries", 12);
    private static final Pattern SCALAR = Pattern.compile("(?<=[:,\\[])(\"[^\"]*\"(?!:)|-?\\d+|true|false)");
    private static final List<String> SLIPS =
            List.of("null", "-1", "0", "99", "2147483647", "\"\"", "\"x\"", "[]", "{}", "true");

    static List<Sample<?>> games() {
        return SampleGames.all();
    }

    @ParameterizedTest
    @MethodSource("games")
    <G extends Game<G>> void aSaveWithOneWrongValueOpensOrIsRefusedWithItsPlace(Sample<G> sample) {
        String json = RulesDocument.of(SampleGames.midway(sample)).toCompactJson();
        List<java.util.regex.MatchResult> scalars =
                SCALAR.matcher(json).results().toList();
        Roller chance = Roller.seeded(1);
        int refused = 0;
        for (int i = 0; i < TRIES; i++) {
            var scalar = Roll.oneOf(scalars).roll(chance);
            String damaged =
                    json.substring(0, scalar.start()) + Roll.oneOf(SLIPS).roll(chance) + json.substring(scalar.end());
            Throwable fault = catchThrowable(
                    () -> RulesDocument.parse(damaged).resume(sample.type()).toString());
            if (fault != null) {
                assertThat(fault)
                        .as(damaged.substring(
                                Math.max(0, scalar.start() - 80), Math.min(damaged.length(), scalar.start() + 20)))
                        .isInstanceOf(DocumentException.class);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
