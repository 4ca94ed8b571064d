package org.tabletoprules.strike.combat.state;

import org.jspecify.annotations.Nullable;

/** The base of the API's values from which the engine derives something once. That plays no part in their equality. */
public abstract class Cached {
    /** Threads may race to fill it, but with equal values whose fields are final. See {@link Derived}. */
    @Nullable
    Object derived;

    protected Cached() {}
}
