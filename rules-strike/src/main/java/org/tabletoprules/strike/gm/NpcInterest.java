package org.tabletoprules.strike.gm;

import org.tabletoprules.core.text.Wording;

/** How a request stands to the interest of the one who is asked, worst first. */
public enum NpcInterest {
    ANTI,
    INDIFFERENT,
    PRO;

    @Override
    public String toString() {
        return Wording.words(this);
    }
}
