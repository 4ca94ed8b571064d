package org.tabletoprules.strike.combat.text;

import com.google.common.collect.Lists;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Zone;

/** Names the cause of something, which play knows only by an id. Powers that share their uses share that id too. */
public final class Causes {
    private Causes() {}

    /** The power in use if it fits, or else a power or feature that someone has. It is empty for no cause. */
    public static String name(Arena arena, String cause) {
        for (Incident open : Lists.reverse(arena.open)) {
            CombatPower power = open.power();
            if (power != null && power.usesId().equals(cause)) {
                return power.name();
            }
        }
        for (Fighter creature : arena.creatures) {
            CombatPower power = creature.profile.repertoire.byId.get(cause);
            if (power != null) {
                return power.name();
            }
        }
        for (Fighter creature : arena.creatures) {
            for (HeldFeature held : creature.profile.held) {
                if (held.feature().id().equals(cause)) {
                    return held.feature().name();
                }
            }
        }
        for (Zone zone : arena.zones) {
            if (zone.held().feature().id().equals(cause)) {
                return zone.held().feature().name();
            }
        }
        for (Fighter creature : arena.creatures) {
            for (HeldFeature held : creature.profile.held) {
                if (isOrWasLeftBy(held, cause)) {
                    return held.feature().name();
                }
            }
        }
        for (Zone zone : arena.zones) {
            if (isOrWasLeftBy(zone.held(), cause)) {
                return zone.held().feature().name();
            }
        }
        return Grammar.title(cause);
    }

    /** A stance or a form comes with a power, but is not what the power does to others. */
    private static boolean isOrWasLeftBy(HeldFeature held, String cause) {
        return held.feature().id().equals(cause)
                || (held.cause().equals(cause)
                        && !cause.equals(Tags.GAME_MASTER)
                        && held.isTold()
                        && held.feature().slot().isEmpty());
    }
}
