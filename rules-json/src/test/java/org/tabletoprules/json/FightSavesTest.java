package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.strike.combat.Fight;

/** The release wrote these files in mid-action. Each square and figure is the one that it showed. */
class FightSavesTest {
    @ParameterizedTest
    @CsvSource({
        "after-a-move-past-a-stop, Charger 2, g4, 18",
        "in-a-prone-bouncing-charge, Charger, g4, 6",
        "in-a-prone-charge, Striker, c3, 13",
        "after-a-shift-to-nowhere, Fire Elemental, g1, 5",
        "after-dependable, Defender, h3, 21",
        "in-a-granted-area, Hero B, f5, 6",
        "after-two-pulls, Leader, i2, 6",
        "in-a-melee-shooters-team-attack, Dummy, b1, 18",
        "after-a-fallen-brats-roll, Brat, h1, -1"
    })
    void anActionThatIsNowPlayedOtherwiseKeepsWhatHappened(String file, String name, String square, int hitPoints)
            throws IOException {
        ResumedGame<Fight> resumed = RulesDocument.load(Path.of("src/test/resources/fight-saves", file + ".json"))
                .resume(Fight.class);
        ResumedGame<Fight> again = RulesDocument.parse(
                        RulesDocument.of(resumed.playthrough()).toJson())
                .resume(Fight.class);

        assertThat(resumed.dropped()).isEmpty();
        assertThat(again.dropped()).isEmpty();
        Fight fight = resumed.playthrough().game();
        assertThat(fight.creature(name).square().map(Object::toString)).contains(square);
        assertThat(fight.creature(name).hitPoints()).isEqualTo(hitPoints);
        assertThat(again.playthrough().game()).hasToString(fight.toString());
    }
}
