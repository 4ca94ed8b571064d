package org.tabletoprules.strike.combat.heroes;

import java.util.List;
import org.tabletoprules.strike.combat.Combatant;

/** The variant in which heroes start with no Class or Role. For the fragile kind, add {@code withHitPoints(6)}. */
public final class LevelZero {
    private static final Progression NONE = Progression.of("None", level -> List.of());

    private LevelZero() {}

    /** A hero with the powers that everyone has, and one Feat that needs no Class or Role, with any picks that it brings. */
    public static Combatant hero(String name, CombatFeat feat, String... picks) {
        return HeroBuild.of(name, NONE, NONE)
                .taking(feat)
                .picking(picks)
                .toCombatant()
                .withLevel(0);
    }
}
