package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;

/**
 * The eight monsters that the book's backers designed, and their companions. Two of the eight are templates: {@link
 * #infested} and {@link #withBrainParasite}.
 */
public final class BackerMonsters {
    public static final Combatant NECROTIC_WASP_SWARM = Parasites.waspSwarm();
    public static final Combatant PLAGUE_THROWER = withBasicRange(Contagions.plagueThrower());
    public static final Combatant MOB_OF_SKELETONS = Marauders.skeletons();
    public static final Combatant ZOHAR_THE_RED = Marauders.zohar();
    public static final Combatant SAND_RAZOR = Marauders.sandRazor();
    public static final Combatant THE_WHISPERER = withBasicRange(Contagions.whisperer());
    public static final Combatant HIVE_WHEEL = Marauders.hiveWheel();
    public static final Combatant HOSTLESS_PARASITE = Parasites.hostless();

    /** Place it as a monster, anywhere. It cannot be attacked, blocks nobody, and keeps no fight going. */
    public static final Combatant SPIRIT_OF_DISCO = Disco.spirit();

    private BackerMonsters() {}

    /** A Standard Monster full of Necrotic Wasps: a level higher, and at least level 3, with the HP that it had. */
    public static Combatant infested(Combatant standard) {
        if (standard.rank() != CombatRank.STANDARD) {
            throw new RulesException("only a Standard Monster can be Infested, and " + standard.name()
                    + " has the rank " + standard.rank());
        }
        return Parasites.infested(standard);
    }

    /** A host for a Brain Parasite: three levels higher, with the HP that it had. */
    public static Combatant withBrainParasite(Combatant host) {
        if (host.rank() == CombatRank.OBJECT) {
            throw new RulesException(
                    "only a creature can host a Brain Parasite, and " + host.name() + " counts as an object");
        }
        return Parasites.hosting(host);
    }

    /** The eight, in the book's order. Each template is on a level 2 Striker. */
    public static Catalogue<Combatant> all() {
        Combatant host = SampleMonsters.STRIKER.at(2);
        return Bestiary.catalogue(
                "backer monster",
                infested(host).renamed("Necrotic Wasps"),
                PLAGUE_THROWER,
                ZOHAR_THE_RED,
                SAND_RAZOR,
                THE_WHISPERER,
                HIVE_WHEEL,
                withBrainParasite(host).renamed("Brain Parasite"),
                SPIRIT_OF_DISCO);
    }

    /** Those who come out of the others. */
    public static Catalogue<Combatant> companions() {
        return Bestiary.catalogue("companion", NECROTIC_WASP_SWARM, MOB_OF_SKELETONS, HOSTLESS_PARASITE);
    }
}
