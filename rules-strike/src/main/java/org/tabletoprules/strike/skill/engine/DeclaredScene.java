package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.words.DeadRules;
import org.tabletoprules.strike.skill.words.EffectTarget;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Slips;

/** A move whose trigger has been declared. It has effects, and no Skill Roll. */
public record DeclaredScene(Side side, SkillMove move) implements Scene {
    private static final String DONE = "done";

    /** For a move that is made in the middle of another game, and aimed at the others. */
    public static DeclaredScene of(Standing person, SkillMove move, List<Standing> others) {
        Require.that(!move.isRolled(), move.name() + " is a roll, and cannot be declared");
        DeclaredScene scene = new DeclaredScene(
                Side.of(person, SkillTask.of(move.name()), List.of()).aimedAt(others), move);
        scene.refuseMistakes();
        return scene;
    }

    @Override
    public List<Side> sides() {
        return List.of(side);
    }

    @Override
    public ImmutableSet<String> endings() {
        return ImmutableSet.of(DONE);
    }

    @Override
    public void begin(WorkingPlay play) {
        Standing person = play.roller(0);
        Require.that(
                person.vitality() == Vitality.ACTIVE, person.name() + " is " + person.vitality() + " and cannot act");
        Scene.checkCanMake(move, new EffectTarget(person, play.facts(0), play.others(0)));
        play.decide(DONE, true);
        EffectSteps.follow(play, 0, move);
    }

    /** The task is only the move's name. */
    @Override
    public void refuseMistakes(Side side, Mentions rules) {
        Slips slips = new Slips(side.roller());
        slips.inRules(rules.plus(DeadRules.refuseIn(move).effects()), List.of());
        side.others().forEach(rules::plus);
        slips.amongRules(rules.plus(side.roller()), List.of());
    }
}
