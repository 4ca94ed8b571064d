package org.tabletoprules.strike.combat.state;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.Square;

/** What the words of an effect refer to. Creatures go by their index. */
public record Scope(
        int self,
        int target,
        int earlier,
        int decider,
        @Nullable Square square,
        int number,
        Incident incident,
        String cause,
        @Nullable HeldFeature held) {
    public static final int NOBODY = -1;

    public static Scope of(int self, int target, Incident incident, String cause) {
        return new Scope(self, target, NOBODY, NOBODY, incident.square(), 0, incident, cause, null);
    }

    /** Who gets the credit for damage, and counts as the giver of features. */
    public int source() {
        return held == null || held.isInnate() ? self : held.giver();
    }

    /** Who makes the choices. */
    public Fighter chooser(Arena arena) {
        return arena.get(decider == NOBODY ? self : decider);
    }

    public Scope aimedAt(int creature) {
        return new Scope(self, creature, target, decider, square, number, incident, cause, held);
    }

    /** As another creature's own doing, aimed at the former self. */
    public Scope doneBy(int creature) {
        return new Scope(
                /* self= */ creature,
                /* target= */ self,
                /* earlier= */ target,
                decider,
                square,
                number,
                incident,
                cause,
                null);
    }

    public Scope decidedBy(int creature) {
        return new Scope(self, target, earlier, creature, square, number, incident, cause, held);
    }

    public Scope at(@Nullable Square spot) {
        return new Scope(self, target, earlier, decider, spot, number, incident, cause, held);
    }

    public Scope withNumber(int value) {
        return new Scope(self, target, earlier, decider, square, value, incident, cause, held);
    }
}
