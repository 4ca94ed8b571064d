package org.tabletoprules.strike.combat.state;

import java.util.Optional;
import java.util.Set;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.Who;

/** One of 64 bits for each moment and each label, so that a mask can rule out most without a search. */
public final class Masks {
    private static final Slots MOMENTS = new Slots(63);

    private record OfCue(long bit, boolean isByYou, boolean isOnYou) {}

    private Masks() {}

    private static OfCue keysOf(CombatCue cue) {
        Optional<Who> you = Optional.of(Who.YOU);
        return new OfCue(
                1L << MOMENTS.of(cue.moment()),
                cue.actor().equals(you),
                cue.subject().equals(you));
    }

    public static long of(CombatCue cue) {
        return Derived.from(cue, OfCue.class, Masks::keysOf).bit;
    }

    /** Its bit if it can match a moment that its holder has no part in, and otherwise 0. */
    public static long asBystander(CombatCue cue, boolean mayBeRedirected) {
        OfCue keys = Derived.from(cue, OfCue.class, Masks::keysOf);
        return keys.isByYou || (keys.isOnYou && !mayBeRedirected) ? 0 : keys.bit;
    }

    static long of(String label) {
        return 1L << ((label.hashCode() * 0x9E3779B9) >>> 26);
    }

    static long of(Set<String> labels) {
        return labels.stream().mapToLong(Masks::of).reduce(0, (a, b) -> a | b);
    }
}
