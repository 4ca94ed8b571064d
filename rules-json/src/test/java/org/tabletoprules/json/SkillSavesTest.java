package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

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
    void aTwistOnItsSubjectStillEndsABadOmen() throws IOException {
        Standing ann = RulesDocument.parse(stored("bad-omen")).as(Standing.class);
        SkillTask tactics = SkillTask.of("Tactics");

        SkillPlay unrelated = SkillAttempt.of(ann, tactics).roll(Roller.typed(2));
        SkillPlay related = SkillAttempt.of(unrelated.standings().get(0), tactics.involving("war"))
                .roll(Roller.typed(2, 2));

        assertThat(unrelated.standings().get(0).conditions()).hasSize(1);
        assertThat(related.standings().get(0).conditions()).isEmpty();
        assertThat(RulesDocument.parse(RulesDocument.of(ann).toYaml()).value()).isEqualTo(ann);
    }

    @Test
    void noQuestionIsAnsweredForAnInputThatNeverFits() throws IOException {
        String damaged = stored("no-consolation").replaceFirst("(?s)(.*)it-soon-wears-off", "$1no-such-pick");

        ResumedGame<SkillPlay> resumed = RulesDocument.parse(damaged).resume(SkillPlay.class);

        assertThat(resumed.dropped()).hasSize(1);
        assertThat(resumed.playthrough().game().choices().get(0).id()).isEqualTo("consolation");
    }
}
