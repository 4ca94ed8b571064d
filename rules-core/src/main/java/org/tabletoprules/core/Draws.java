package org.tabletoprules.core;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Explosion;
import org.tabletoprules.core.solver.law.GrowingPool;
import org.tabletoprules.core.solver.law.Law;

/** A step, with the chances of the faces that it draws. */
record Draws(Step step, Weights<Integer> faces) {
    static Draws none(Step step) {
        return new Draws(step, Weights.certain(0));
    }

    /** An explosion that brings new dice, each thrown by the rule, counts as the first step. */
    static List<Draws> of(Throw set, List<Step> later, Solving solving) {
        List<Draws> all = new ArrayList<>();
        if (set.rule().grows()) {
            Explosion explosion = set.rule().explosion(solving);
            all.add(new Draws(
                    new Step(Kind.EXPLODE, explosion.on(), Modifier.UNCAPPED),
                    explosion.later().toWeights(solving)));
        }
        for (Step step : Iterables.concat(set.steps(), later)) {
            all.add(
                    step.draws()
                            ? new Draws(step, solving.table(set.rule().die().law(solving)))
                            : none(step));
        }
        return all;
    }

    Weights<Integer> matching() {
        return faces.given(face -> step.matches(face));
    }

    Weights<Integer> stopping() {
        return faces.given(face -> !step.matches(face));
    }

    /** How many faces match before the first that does not. */
    Law repeats(Solving solving) {
        Masses die = Masses.of(faces, Integer::longValue, solving);
        return new GrowingPool(1, new Explosion(die, die, step.faces())).extra(solving);
    }
}
