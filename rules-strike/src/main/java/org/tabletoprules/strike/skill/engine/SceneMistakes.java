package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.Iterables;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.words.DeadRules;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Slips;

/** Refuses a scene that holds a misspelt name, or a rule that can never apply. */
public final class SceneMistakes {
    private SceneMistakes() {}

    public static void refuseIn(Scene scene) {
        for (Side side : scene.sides()) {
            Mentions rules = new Mentions().plusSkillsOf(scene.people());
            side.edges().forEach(edge -> rules.plus(DeadRules.refuseIn(edge)));
            side.risks().forEach(rules::plus);
            side.move().ifPresent(move -> rules.plus(DeadRules.refuseIn(move).effects()));
            scene.refuseMistakes(side, rules);
            for (SkillHelper other : Iterables.concat(side.helpers(), side.hinderers())) {
                // A helper's task may have the roller's topics, which the roller may have declared.
                Standing person = new Standing.Builder()
                        .from(other.person())
                        .addAllDeclared(side.roller().declared())
                        .build();
                Side.refuseMistakes(person, other.task(), new Mentions().plusSkillsOf(scene.people()));
            }
            side.link().ifPresent(link -> new Slips(link.person()).topic(link.topic()));
        }
    }
}
