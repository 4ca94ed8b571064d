package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.Scripts;

/** Plays a scene from a line such as {@code "roll 3,3 winded"}: faces for dice, and option ids for choices. */
final class Script {
    private Script() {}

    static Playthrough<SkillPlay> partly(SkillScene scene, String script) {
        return Scripts.play(Playthrough.of(scene.start()), script);
    }

    /** Fails unless the script ends the game. */
    static SkillPlay played(SkillScene scene, String script) {
        SkillPlay play = partly(scene, script).game();
        assertThat(play.isOver()).as("%s is over", play).isTrue();
        return play;
    }

    static List<String> optionsAfter(SkillScene scene, String script) {
        return partly(scene, script).game().choices().get(0).options().stream()
                .map(ChoiceOption::id)
                .toList();
    }
}
