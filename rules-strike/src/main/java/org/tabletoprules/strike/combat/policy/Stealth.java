package org.tabletoprules.strike.combat.policy;

import com.google.common.collect.Iterables;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.words.FeatureWords;

/** How a creature plays that can hide by moving unseen: it ends a turn out of sight, and begins the next by lying low. */
final class Stealth {
    private Stealth() {}

    static boolean isGivenBy(FeatureRules rules) {
        return Stream.of(rules.triggers)
                .filter(trigger -> trigger.cue().moment().equals(Cues.POWER_RESOLVED.moment()))
                .flatMap(trigger -> Effect.partsOf(trigger.effect()))
                .anyMatch(part -> part instanceof FeatureWords.GiveFeature give
                        && give.who().equals(Who.YOU)
                        && FeatureRules.of(give.feature()).modifies(CombatStats.HIDDEN));
    }

    static boolean couldHide(Arena arena, Fighter creature) {
        if (creature.profile.answers(Cues.POWER_RESOLVED) && !arena.is(creature, CombatStats.HIDDEN)) {
            return Iterables.any(creature.profile.held, held -> FeatureWorth.hides(held.feature()));
        }
        return false;
    }

    static boolean canHideHere(Arena arena, Fighter creature) {
        return couldHide(arena, creature) && Sight.isOutOfSight(arena, creature);
    }

    /** Whether this is a Move Action that hides the mover if it stays. The squares that it buys can be used afterwards. */
    static boolean liesLow(Arena arena, Destination move) {
        return move.isPaidFor() && !arena.open.isEmpty() && canHideHere(arena, arena.get(move.mover()));
    }
}
