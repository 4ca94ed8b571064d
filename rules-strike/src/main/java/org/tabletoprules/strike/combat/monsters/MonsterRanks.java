package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;

/** Converts a Standard Monster down or up. Hit Points follow from its level. */
public final class MonsterRanks {
    /** A Stooge's Effect lines and attacks with no roll deal 1 less, too. */
    static final CombatFeature FEEBLE = feature("Feeble", EFFECT_DAMAGE.by(-1));

    /** A boss's 1 more damage, for attacks that have no damage line to put it in. */
    private static final CombatFeature MIGHTY = feature("Mighty", DAMAGE_LINE.when(tagIs("unrolled")))
            .wordedAs("your attacks that have no roll deal +{damage-line} damage");

    private MonsterRanks() {}

    /** 6, and 2 for each level. */
    public static int standardHitPoints(int level) {
        return 6 + 2 * level;
    }

    /** 1 HP and 1 less damage, with no Encounter Powers or Miss Trigger. */
    public static Combatant stooge(Combatant standard) {
        return harder(standard.withoutAny("encounter").withoutAny("miss-trigger"), -1)
                .with(FEEBLE)
                .withRank(CombatRank.STOOGE)
                .withHitPoints(1);
    }

    /** It falls to two hits or one large one, and has no Encounter Powers. */
    public static Combatant goon(Combatant standard) {
        int threshold = standard.level() < 5 ? 4 : 5;
        return standard.withoutAny("encounter").withRank(CombatRank.GOON).withHitPoints(threshold + 1);
    }

    /** Twice the HP, and 1 more damage. */
    public static Combatant elite(Combatant standard) {
        return harder(standard, 1).withRank(CombatRank.ELITE).withHitPoints(2 * standardHitPoints(standard.level()));
    }

    /** Four times the HP, or three against up to three players, 1 more damage, and turns on counts 7, 5 and 3. */
    public static Combatant champion(Combatant standard, int players) {
        Require.that(players >= 1, "a Champion needs at least 1 player to face, got " + players);
        return harder(standard, 1)
                .withRank(CombatRank.CHAMPION)
                .withHitPoints((players <= 3 ? 3 : 4) * standardHitPoints(standard.level()))
                .actingOn(7, 5, 3);
    }

    static Combatant converted(Combatant standard, CombatRank rank, int players) {
        return switch (rank) {
            case STOOGE -> stooge(standard);
            case GOON -> goon(standard);
            case ELITE -> elite(standard);
            case CHAMPION -> champion(standard, players);
            default -> standard;
        };
    }

    private static Combatant harder(Combatant monster, int change) {
        boolean needsMight = change > 0
                && monster.powers().stream().anyMatch(power -> !power.isRolled() && power.isTagged("attacking"));
        return (needsMight ? monster.with(MIGHTY) : monster)
                .with(monster.power("melee-basic-attack"), monster.power("ranged-basic-attack"))
                .withEachPower(power -> power.isRolled()
                        ? power.withDamage(Math.max(0, power.damage().getAsInt() + change))
                        : power);
    }
}
