package org.tabletoprules.strike.combat;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;

/** How a feature alters its holder's powers. {@link PowerChanges} makes them. */
public final class PowerChange extends CombatWord {
    /** What becomes of a power. */
    interface Alteration extends Meaning {
        String tag();

        /** The powers that take its place, which may include itself. */
        List<CombatPower> apply(CombatPower power);
    }

    private final Alteration alteration;

    PowerChange(Alteration alteration) {
        super(alteration);
        this.alteration = alteration;
    }

    List<CombatPower> apply(CombatPower power) {
        return power.isTagged(alteration.tag()) ? alteration.apply(power) : List.of(power);
    }

    static CombatPower variant(CombatPower power, String suffix) {
        return power.sharingUsesWith(power.usesId())
                .withId(power.id() + "-" + Catalogue.idFor(suffix))
                .withName(power.name() + " (" + suffix + ")");
    }

    record AddEffect(String tag, CombatEffect effect) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.withEffect(power.effect().then(effect)));
        }

        @Override
        public String text() {
            return tag + " powers also " + effect.text();
        }
    }

    record AddTag(String tag, String added) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.tagged(added));
        }

        @Override
        public String text() {
            return tag + " powers count as " + added;
        }
    }

    record AddUses(String tag, int uses) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.uses() == 0 ? power : power.withUses(power.uses() + uses));
        }

        @Override
        public String text() {
            return tag + " powers have " + Wording.counted(uses, "more use");
        }
    }

    record MultiplyRange(String tag, int factor) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            int range = Math.min(Targeting.ANY_DISTANCE, power.targeting().range() * factor);
            return List.of(power.withTargeting(power.targeting().withRange(range)));
        }

        @Override
        public String text() {
            return tag + " powers have " + factor + " times the range";
        }
    }

    record OfferArea(String tag, AreaShape shape) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return !power.isRolled() || power.targeting().isArea()
                    ? List.of(power)
                    : List.of(
                            power,
                            variant(power, shape.text())
                                    .withTargeting(power.targeting().over(shape)));
        }

        @Override
        public String text() {
            return tag + " powers may cover a " + shape.text() + " area";
        }
    }

    record OfferAction(String tag, ActionKind action) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power, variant(power, action.toString()).withAction(action));
        }

        @Override
        public String text() {
            return tag + " powers may cost a " + action + " instead";
        }
    }
}
