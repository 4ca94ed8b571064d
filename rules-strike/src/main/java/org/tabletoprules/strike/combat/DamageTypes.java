package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;

/** The book's three ways of typing damage. An attack's type is a tag: {@code power.tagged("fire")}. */
public final class DamageTypes {
    private static final CombatStat OPENNESS = CombatStat.of("openness", "attacks on you have +# to the roll", -8);

    /** The house rule under which {@link #defenses} count. */
    public static final CombatFeature DEFENSES = CombatFeature.named("Weak and Strong Defenses")
            .with(ATTACK_BONUS.by(Amount.statOf(TARGET, OPENNESS)))
            .wordedAs("an attack has +1 to its roll against a weak defense, and -1 against a strong one");

    private DamageTypes() {}

    /** A trait, such as Resist 1 Fire. */
    public static CombatFeature resisting(String type, int damage) {
        return CombatFeature.named("Resist " + damage + " " + type)
                .with(RESIST.by(damage).when(tagIs(type)));
    }

    /** A trait: so much more from damage of this type. */
    public static CombatFeature vulnerableTo(String type, int damage) {
        return CombatFeature.named("Vulnerable " + damage + " " + type)
                .with(VULNERABLE.by(damage).when(tagIs(type)));
    }

    /** A trait: no damage of this type. */
    public static CombatFeature immuneTo(String type) {
        return CombatFeature.named("Immune " + type).with(IMMUNE.when(tagIs(type)));
    }

    /** A trait: attacks tagged with the strong defense take 1 off their roll, and those with the weak one add 1. */
    public static CombatFeature defenses(String strong, String weak) {
        return CombatFeature.named("Strong " + strong + ", weak " + weak)
                .with(OPENNESS.by(-1).when(tagIs(strong)), OPENNESS.when(tagIs(weak)));
    }

    /** A trait that places a creature in a matrix. It may have several, and their matchups add up. */
    public static CombatFeature creatureType(String type) {
        return CombatFeature.named(type + " type");
    }

    /** A house rule for one cell of a matrix: an attack type deals so much more, or less, to a creature type. */
    public static CombatFeature matchup(String attackType, String creatureType, int change) {
        return cell(attackType, creatureType, change < 0 ? RESIST.by(-change) : VULNERABLE.by(change));
    }

    /** A house rule for a cell in which the attack type deals no damage. */
    public static CombatFeature harmless(String attackType, String creatureType) {
        return cell(attackType, creatureType, IMMUNE.on());
    }

    private static CombatFeature cell(String attackType, String creatureType, CombatModifier modifier) {
        return CombatFeature.named(attackType + " against " + creatureType)
                .with(modifier.when(tagIs(attackType).and(YOU.has(creatureType(creatureType)))));
    }
}
