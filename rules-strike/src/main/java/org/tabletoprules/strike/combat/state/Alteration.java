package org.tabletoprules.strike.combat.state;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.PowerChanges;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;

/** What a {@link PowerChange} makes of the powers with a tag. */
public interface Alteration extends Phrased {
    String tag();

    /** The powers that take its place, which may include itself. */
    List<CombatPower> apply(CombatPower power);

    /** Whether other changes must see what it has done, even those that were there before it. */
    default boolean comesFirst() {
        return false;
    }

    static CombatPower variant(CombatPower power, String suffix) {
        return power.sharingUsesWith(power.usesId())
                .withId(power.id() + "-" + Catalogue.idFor(suffix))
                .withName(power.name() + " (" + suffix + ")");
    }

    /** Whether it is an attack on single targets that hits, and so could cover an area instead. */
    static boolean canSpread(CombatPower power) {
        return (power.isRolled() || Effect.of(power.effect()).countsAsHit())
                && !power.targeting().isArea();
    }

    /** An attack over an area, which still catches only those who pass its tests of a target. */
    static CombatPower covering(CombatPower power, Targeting area) {
        return power.withTargeting(
                area.among(Selector.of(power.targeting().who()).narrowing(area.who())));
    }

    static Alteration of(PowerChange wrapped) {
        return ((CombatWord<Alteration, PowerChange>) wrapped).word;
    }

    /** A form of an attack that covers an area by a Role Boost, and so goes when Boosts do. */
    static CombatPower boostedArea(CombatPower power, String suffix) {
        return variant(power, suffix)
                .tagged(Tags.BOOSTED_AREA)
                .requiring(Who.YOU.is(CombatStats.NO_ROLE_BOOSTS).negated());
    }

    default PowerChange toChange() {
        return CombatWord.wrapLike(PowerChanges.withholding("any"), this);
    }
}
