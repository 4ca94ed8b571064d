package org.tabletoprules.strike.combat.words;

import java.util.Optional;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureEffect;

/** An effect that is always bad for those whom it affects. */
public interface HarmfulEffect extends CreatureEffect {
    @Override
    default Optional<Who> hurts() {
        return Optional.of(who());
    }
}
