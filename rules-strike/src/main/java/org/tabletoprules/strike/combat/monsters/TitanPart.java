package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.When;

/** A body part that attackers can aim at: see {@link TitanRules#withParts}. */
@Value.Immutable
public abstract sealed class TitanPart permits ImmutableTitanPart {
    TitanPart() {}

    /** The threshold is at least 1, and the weight 0 to 2. */
    public static TitanPart of(String name, int threshold, int weight, CombatEffect whenBroken) {
        return ImmutableTitanPart.builder()
                .name(name)
                .threshold(threshold)
                .weight(weight)
                .whenBroken(whenBroken)
                .build();
    }

    public abstract String name();

    /** The damage that breaks it, usually a Standard Monster's HP. */
    public abstract int threshold();

    /** How many times its damage counts toward the Titan's total: 0, 1, or 2 for a weak point. */
    public abstract int weight();

    /** What happens when it breaks, with the Titan as "you". */
    public abstract CombatEffect whenBroken();

    /** The Titan's counter of the damage that this part has taken, such as {@code left-claw-damage}. */
    public final String counter() {
        return Catalogue.idFor(name()) + "-damage";
    }

    /** For the Titan's own features. */
    public final When isBroken() {
        return your(counter()).isAtLeast(threshold());
    }

    /** For the Titan's own features: whether the attack under way is aimed here. Never so of its first part. */
    public final When isAimedAt() {
        return TitanRules.isAimedAt(aim().id());
    }

    CombatFeature aim() {
        return feature("Attacked in the " + name())
                .inSlot(TitanRules.AIM)
                .wordedAs("the attacker chose to hit your " + name() + ", so this attack's damage counts toward the "
                        + threshold() + " needed to break that part"
                        + (weight() == 0 ? ", and costs you no HP" : weight() == 2 ? ", and costs you double HP" : ""));
    }

    @Value.Check
    void check() {
        if (Catalogue.idFor(name()).isEmpty()) {
            throw new RulesException("a body part needs a name");
        }
        if (threshold() < 1 || weight() < 0 || weight() > 2) {
            throw new RulesException("the " + name() + " needs a threshold of 1 or more and a weight of 0 to 2, got "
                    + threshold() + " and " + weight());
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": threshold " + threshold()
                + (weight() == 0 ? ", not counted" : weight() == 2 ? ", weak point" : ""));
    }
}
