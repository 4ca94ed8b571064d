package org.tabletoprules.strike.combat;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;

/** More ways for a rolled attack on one target to cover an area. See also {@link PowerChange#offeringArea}. */
public final class Blasts {
    private Blasts() {}

    /**
     * Offers a Burst 1, with an id such as {@code flare-burst}: around you for a melee power, or else centred in range.
     * It needs a condition to hold, and begins with an effect.
     */
    public static PowerChange offeringBurst(String tag, When requirement, CombatEffect first) {
        return new PowerChange(new OfferBurst(Catalogue.idFor(tag), requirement, first));
    }

    /** Offers a beam that can be made a square thicker so many times, with an id such as {@code flare-beam}. */
    public static PowerChange offeringBeam(String tag, int length, int widenings) {
        return new PowerChange(new OfferBeam(
                Catalogue.idFor(tag),
                Wording.within("the length of a beam", length, 1, 20),
                Wording.within("the widenings of a beam", widenings, 0, 5)));
    }

    /** Takes back what {@link PowerChange#offeringArea} offered. */
    public static PowerChange withdrawingAreas(String tag) {
        return new PowerChange(new WithdrawAreas(Catalogue.idFor(tag)));
    }

    private static boolean canSpread(CombatPower power) {
        return power.isRolled() && !power.targeting().isArea();
    }

    record OfferBurst(String tag, When requirement, CombatEffect first) implements PowerChange.Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            if (!canSpread(power)) {
                return List.of(power);
            }
            Targeting single = power.targeting();
            return List.of(
                    power,
                    PowerChange.variant(power, "burst")
                            .withTargeting(single.range() == 0 ? Targeting.burst(1) : single.over(AreaShape.square(3)))
                            .requiring(requirement)
                            .withBefore(first.then(power.before())));
        }

        @Override
        public String text() {
            return tag + " powers may be a Burst 1" + requirement.clause() + ", and first " + first.text();
        }
    }

    /** Like a Charge, the power on the menu only sets the attack up. */
    record OfferBeam(String tag, int length, int widenings) implements PowerChange.Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            if (!canSpread(power) || power.cue().isPresent()) {
                return List.of(power);
            }
            CombatPower area = PowerChange.variant(power, "beam").withTargeting(Targeting.burst(length + widenings));
            CombatPower attack = power.targeting().isMelee() ? area : area.tagged(Tags.PROVOKING);
            CombatEffect beam = new CombatEffect(new Beam(attack, length, widenings));
            return List.of(
                    power, CombatPower.of(area.name(), power.action(), beam).withId(area.id()));
        }

        @Override
        public String text() {
            return tag + " powers may be a beam " + length + " long and up to " + (1 + widenings) + " wide";
        }
    }

    record WithdrawAreas(String tag) implements PowerChange.Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            boolean wasOffered = power.targeting()
                    .area()
                    .filter(shape -> power.id().endsWith("-" + Catalogue.idFor(shape.text())))
                    .isPresent();
            return wasOffered ? List.of() : List.of(power);
        }

        @Override
        public String text() {
            return tag + " powers lose the areas that they were offered";
        }
    }
}
