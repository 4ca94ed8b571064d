package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.strike.skill.SkillPlay;

/** The files in skill-saves, which commit 2f50ecd wrote. */
class SkillSavesTest {
    private static String stored(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/skill-saves", name + ".yaml"));
    }

    @ParameterizedTest
    @CsvSource({"no-foresight, total loss", "no-consolation, narrow win"})
    void aContestEndsAsItDidPastQuestionsThatItsReleaseDidNotAsk(String name, String ending) throws IOException {
        ResumedGame<SkillPlay> resumed = RulesDocument.parse(stored(name)).resume(SkillPlay.class);

        assertThat(resumed.reason()).isEmpty();
        assertThat(resumed.playthrough().game().ending()).contains(ending);
    }

    @Test
    void noQuestionIsAnsweredForAnInputThatNeverFits() throws IOException {
        String damaged = stored("no-consolation").replaceFirst("(?s)(.*)it-soon-wears-off", "$1no-such-pick");

        ResumedGame<SkillPlay> resumed = RulesDocument.parse(damaged).resume(SkillPlay.class);

        assertThat(resumed.dropped()).hasSize(1);
        assertThat(resumed.playthrough().game().choices().get(0).id()).isEqualTo("consolation");
    }
}
