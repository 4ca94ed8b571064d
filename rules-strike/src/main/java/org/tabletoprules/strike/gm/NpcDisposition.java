package org.tabletoprules.strike.gm;

import com.google.common.primitives.Ints;
import java.util.List;
import org.tabletoprules.core.text.Wording;

/** How a non-player character feels about the players, worst first. */
public enum NpcDisposition {
    HATEFUL,
    OPPOSED,
    NEUTRAL,
    ALIGNED,
    ADORING;

    /** What it takes to get them to do something. */
    public Persuasion askedFor(NpcInterest request) {
        return step(
                Persuasion.values(),
                switch (request) {
                    case ANTI -> -1;
                    case INDIFFERENT -> 0;
                    case PRO -> 1;
                });
    }

    /** One step better, which is the most that talk and gifts can do. */
    public NpcDisposition improved() {
        return step(values(), 1);
    }

    /** One step worse. */
    public NpcDisposition worsened() {
        return step(values(), -1);
    }

    /** What lies so many steps from this one's place, on a scale of five. */
    private <T> T step(T[] scale, int steps) {
        return scale[Ints.constrainToRange(List.of(values()).indexOf(this) + steps, 0, scale.length - 1)];
    }

    @Override
    public String toString() {
        return Wording.words(this);
    }
}
