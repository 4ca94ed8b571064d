package org.tabletoprules.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** What one die scores, with all the dice that it brings, under steps that treat each die by itself. */
final class DieOdds {
    private final List<Draws> steps;
    private final Solving solving;

    /** For each step, what the faces score that it draws for one die. */
    private final Map<Integer, Law> drawn = new HashMap<>();

    DieOdds(List<Draws> steps, Solving solving) {
        this.steps = steps;
        this.solving = solving;
    }

    /** From the step at this place on. */
    Law of(HandOdds.Shown die, int from) {
        List<Law> parts = new ArrayList<>();
        long score = die.score();
        solving.spend(50.0 * steps.size());
        for (int place = from; place < steps.size(); place++) {
            Step step = steps.get(place).step();
            score = step.score(die.face(), score);
            if (step.draws() && step.matches(die.face())) {
                parts.add(drawn(place));
                if (step.replaces()) {
                    return Laws.sum(parts);
                }
            }
        }
        parts.add(Laws.constant(score));
        return Laws.sum(parts);
    }

    Law ofNew(Weights<Integer> faces, int from) {
        return Laws.mixture(faces, face -> of(new HandOdds.Shown(face, face), from), solving);
    }

    private Law drawn(int place) {
        Law law = drawn.get(place);
        if (law == null) {
            Draws draws = steps.get(place);
            Function<Weights<Integer>, Law> next = faces -> ofNew(faces.map(draws.step()::valueOf, solving), place + 1);
            law = next.apply(draws.step().repeats() ? draws.stopping() : draws.faces());
            if (draws.step().repeats()
                    && !draws.step().replaces()
                    && draws.matching().size() > 0) {
                Law again = next.apply(draws.matching());
                Law repeated = Laws.randomCount(draws.repeats(solving), times -> Laws.repeat(times, again));
                law = Laws.sum(List.of(law, repeated));
            }
            drawn.put(place, law);
        }
        return law;
    }
}
