package org.tabletoprules.strike.gm;

import java.util.Locale;

/** How a request stands to the interest of the one who is asked, worst first. */
public enum NpcInterest {
    ANTI,
    INDIFFERENT,
    PRO;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
