package org.tabletoprules.strike.skill;

import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.text.Wording;

/** What can be done in a {@link SkillPlay} unasked. */
public final class SkillCommands {
    private SkillCommands() {}

    /** The game master replaces the standing of someone in the scene, who is found by name. */
    public record Edit(Standing standing) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted("GM sets " + standing);
        }
    }
}
