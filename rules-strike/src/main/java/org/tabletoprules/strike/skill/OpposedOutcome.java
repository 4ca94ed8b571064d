package org.tabletoprules.strike.skill;

import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.text.Wording;

/** How an Opposed Roll went for its first side, worst first. After a narrow result the loser picks a consolation. */
public enum OpposedOutcome {
    /** By 3 or more. */
    TOTAL_LOSS,
    /** By 1 or 2. */
    NARROW_LOSS,
    TIE,
    /** By 1 or 2. */
    NARROW_WIN,
    /** By 3 or more. */
    TOTAL_WIN;

    /** Whether the first side won. */
    public boolean isWin() {
        return compareTo(TIE) > 0;
    }

    /** The same outcome as the other side sees it. */
    public OpposedOutcome reversed() {
        List<OpposedOutcome> all = List.of(values());
        return Lists.reverse(all).get(all.indexOf(this));
    }

    @Override
    public String toString() {
        return Wording.words(this);
    }
}
