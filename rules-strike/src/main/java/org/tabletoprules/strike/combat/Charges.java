package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.Who.YOU;

/** What every Charge shares, whether it is chosen or Frenzied. */
final class Charges {
    static final CombatFeature CHARGING = CombatFeature.named("Charging").wordedAs("you are in the middle of a Charge");
    static final CombatStat SPEED = CombatStat.of("charge-speed", "you have +# speed when Charging", 1);
    static final When BLOW = When.tagIs("melee-basic-attack").or(When.tagIs("ends-charge"));

    private Charges() {}

    static Amount length() {
        return Amount.speedOf(YOU).plus(Amount.statOf(YOU, SPEED));
    }

    static CombatEffect rush(Who victim) {
        return TravelEffects.travel(
                Gait.CHARGE, YOU, length(), Course.toward(victim).endingAdjacent());
    }

    static CombatEffect at(Who victim, When attack) {
        return FeatureEffects.during(YOU, CHARGING, rush(victim).then(ActionEffects.attackOn(YOU, attack, victim)));
    }
}
