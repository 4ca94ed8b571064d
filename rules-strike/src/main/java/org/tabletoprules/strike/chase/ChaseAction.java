package org.tabletoprules.strike.chase;

import java.util.List;
import org.tabletoprules.core.Catalogue;

/** What the Runners do in a round, and what the Chasers try to predict. */
public enum ChaseAction {
    /** A step further on a win, a step closer on a loss. */
    FLEE("Flee"),
    /** To Far on a win, a step closer on a loss or on a tie at Close. Not from Far. */
    DOUBLE_BACK("Double Back"),
    /** Advantage next round unless it is a tie, and a step closer on a loss. */
    SET_UP("Set Up"),
    /** A crash on 3 or less, for the Runners and then for Chasers who dare follow. */
    RISK("Risk"),
    /** One Opposed Roll ends the chase. Not from Close. */
    HIDE("Hide");

    private static final Catalogue<ChaseAction> ALL =
            Catalogue.of("chase action", List.of(values()), ChaseAction::id, ChaseAction::toString);

    private final String title;
    private final String id;

    ChaseAction(String title) {
        this.title = title;
        this.id = Catalogue.idFor(title);
    }

    /** Ignores case and spacing. */
    public static ChaseAction named(String name) {
        return ALL.get(name);
    }

    /** The id of its option in a choice, such as {@code double-back}. */
    public String id() {
        return id;
    }

    /** 1 if this prediction gives the Chasers Advantage against the action, -1 for Disadvantage, and otherwise 0. */
    int edgeAgainst(ChaseAction action) {
        return this == action ? 1 : blinds(action) || action.blinds(this) ? -1 : 0;
    }

    private boolean blinds(ChaseAction other) {
        return this == FLEE ? other == DOUBLE_BACK || other == HIDE : this == SET_UP && other == RISK;
    }

    @Override
    public String toString() {
        return title;
    }
}
