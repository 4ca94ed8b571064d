package org.tabletoprules.strike;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

class SearchedScenesTest {
    @Test
    void aSkillRollIsPlayedToSucceed() {
        SkillPlay play = SkillAttempt.of(Standing.of("Ann").withSkills("Brawling", "Riding"), SkillTask.of("Brawling"))
                .start();

        assertThat(play.playedBy(Policy.searching(600)).odds().probabilityOf(SkillPlay::isSuccess))
                .isGreaterThan(play.playedBy(Policy.firstOption()).odds().probabilityOf(SkillPlay::isSuccess));
    }
}
