package org.tabletoprules.core;

import java.util.Locale;

/** How a roll against a target number comes out. */
public enum CheckOutcome {
    FAILURE,
    SUCCESS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
