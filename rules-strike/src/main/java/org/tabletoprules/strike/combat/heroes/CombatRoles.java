package org.tabletoprules.strike.combat.heroes;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.heroes.roles.BlasterRole;
import org.tabletoprules.strike.combat.heroes.roles.ControllerRole;
import org.tabletoprules.strike.combat.heroes.roles.DefenderRole;
import org.tabletoprules.strike.combat.heroes.roles.LeaderRole;
import org.tabletoprules.strike.combat.heroes.roles.StrikerRole;

/** The five Roles. */
public final class CombatRoles {
    public static final Progression BLASTER = Progression.lazily("Blaster", BlasterRole::at);
    public static final Progression CONTROLLER = Progression.lazily("Controller", ControllerRole::at);
    public static final Progression DEFENDER = Progression.lazily("Defender", DefenderRole::at);
    public static final Progression LEADER = Progression.lazily("Leader", LeaderRole::at);
    public static final Progression STRIKER = Progression.lazily("Striker", StrikerRole::at);

    private CombatRoles() {}

    public static Catalogue<Progression> all() {
        return Catalogue.of(
                "role", List.of(BLASTER, CONTROLLER, DEFENDER, LEADER, STRIKER), Progression::id, Progression::name);
    }
}
