package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.Who.YOU;

import org.tabletoprules.strike.combat.words.CreatureWords;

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

    /** Whether you could get beside the victim and then attack it. */
    static When isPossible(Who victim, When attack) {
        When isOpen = victim.isLevelWith(YOU).or(new CreatureWords.OpenTo(victim, attack).toWhen());
        return When.possible(rush(victim)).and(isOpen).and(YOU.canSee(victim));
    }

    static CombatEffect at(Who victim, When attack) {
        return FeatureEffects.during(YOU, CHARGING, rush(victim).then(ActionEffects.attackOn(YOU, attack, victim)));
    }
}
