package org.tabletoprules.strike.combat;

import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.state.CombatWord;

/** How a feature alters its holder's powers. {@link PowerChanges} makes them. */
public final class PowerChange extends CombatWord<Alteration, PowerChange> {

    PowerChange(Alteration word) {
        super(word, PowerChange::new);
    }
}
