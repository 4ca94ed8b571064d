package org.tabletoprules.core.game;

import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Wording;

/** A policy that prints as its label. */
record LabelledPolicy<G>(Policy<G> policy, String label) implements Policy<G> {
    @Override
    public Roll<Answer> choose(G view, Choice choice) {
        return policy.choose(view, choice);
    }

    @Override
    public String toString() {
        return Wording.fitted(Wording.oneLine(label));
    }
}
