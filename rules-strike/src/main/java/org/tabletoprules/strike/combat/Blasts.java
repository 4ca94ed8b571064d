package org.tabletoprules.strike.combat;

import java.util.List;
import org.tabletoprules.core.Catalogue;

/** More ways for a rolled attack on one target to cover an area. See also {@link PowerChanges#offeringArea}. */
final class Blasts {
    private Blasts() {}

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
                            .withTargeting(
                                    single.range() == 0
                                            ? Targeting.burstAroundYou(1)
                                            : single.over(AreaShape.square(3)))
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
            CombatPower area =
                    PowerChange.variant(power, "beam").withTargeting(Targeting.burstAroundYou(length + widenings));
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
