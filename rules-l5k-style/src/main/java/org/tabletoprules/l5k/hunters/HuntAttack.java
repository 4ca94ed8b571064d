package org.tabletoprules.l5k.hunters;

import org.immutables.value.Value;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.IntRoll;
import org.tabletoprules.core.Quantity;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.l5k.KeepRoll;

/** One attack, from the roll to hit to the wounds. Make one with {@link HuntCharacter#attacking}. */
@Value.Immutable
public abstract sealed class HuntAttack permits ImmutableHuntAttack {
    private static final int FULL_ATTACK_DICE = 2;

    HuntAttack() {}

    static HuntAttack of(HuntCharacter attacker, HuntCharacter target) {
        return ImmutableHuntAttack.builder()
                .attacker(attacker)
                .target(target)
                .weapon(attacker.weapons().get(0))
                .maneuver(HuntManeuver.NORMAL_ATTACK)
                .targetManeuver(HuntManeuver.NORMAL_ATTACK)
                .raises(0)
                .spendsWillpowerToHit(false)
                .spendsWillpowerOnDamage(false)
                .rules(HuntRules.standard())
                .build();
    }

    public abstract HuntCharacter attacker();

    public abstract HuntCharacter target();

    public abstract HuntWeapon weapon();

    /** The attacker's maneuver, which is not Full Dodge. */
    public abstract HuntManeuver maneuver();

    public abstract HuntManeuver targetManeuver();

    /** The raises bid: see {@link #withRaises}. */
    public abstract int raises();

    public abstract boolean spendsWillpowerToHit();

    public abstract boolean spendsWillpowerOnDamage();

    public abstract HuntRules rules();

    /** Any weapon, whether or not the attacker carries it. */
    public abstract HuntAttack withWeapon(HuntWeapon weapon);

    /** The attacker's maneuver. Full Dodge is refused. */
    public abstract HuntAttack withManeuver(HuntManeuver maneuver);

    /** The target's maneuver, which sets the TN or drops the attacker's dice. */
    public abstract HuntAttack withTargetManeuver(HuntManeuver maneuver);

    /** A called shot: each raise adds 5 to the TN and one rolled die to the damage. */
    public abstract HuntAttack withRaises(int raises);

    /** The attacker must have a point left. */
    public final HuntAttack withWillpowerToHit() {
        return withSpendsWillpowerToHit(true).affordable();
    }

    /** The attacker must have a point left, besides any spent to hit. */
    public final HuntAttack withWillpowerOnDamage() {
        return withSpendsWillpowerOnDamage(true).affordable();
    }

    /** Under these rulings in place of the standard ones. */
    public abstract HuntAttack withRules(HuntRules rules);

    /** Agility and the weapon's skill, against the target's TN. */
    public final KeepRoll toHit() {
        int exposure = targetManeuver() == HuntManeuver.FULL_ATTACK ? 1 : target().agility();
        KeepRoll roll = ImmutableTraitRoll.builder()
                .character(attacker())
                .trait(HuntTrait.AGILITY)
                .skill(weapon().skill())
                .baseTargetNumber(
                        TraitRoll.TN_STEP * exposure + target().armour().rating())
                .raises(raises())
                .extraDice(maneuver() == HuntManeuver.FULL_ATTACK ? FULL_ATTACK_DICE : 0)
                .spendsWillpower(spendsWillpowerToHit())
                .rules(rules())
                .build()
                .toKeepRoll();
        boolean isDodged = targetManeuver() == HuntManeuver.FULL_DODGE
                && !(spendsWillpowerToHit() && rules().willpowerBeatsDodge());
        return isDodged ? roll.droppingBelow(target().agility() + target().rankOf(Skills.DODGE)) : roll;
    }

    /** The wounds from a hit. */
    public final IntRoll damage() {
        return damageDice().roll();
    }

    /** The whole attack: 0 on a miss, and otherwise the damage. */
    public final IntRoll wounds() {
        IntRoll damage = damage();
        return toHit().succeeds().flatMapToInt(hits -> hits ? damage : Dice.ofConstant(0));
    }

    /** The mean of {@link #wounds}. */
    public final Quantity expectedWounds() {
        return wounds().odds().mean();
    }

    /** The number of raises with the most {@link #expectedWounds}; the fewest, of equals. */
    public final int bestRaises() {
        return CachedOdds.best(this).raises();
    }

    /** The {@link #expectedWounds} without Willpower, and with one point on whichever roll gains more from it. */
    public final WillpowerWorth willpowerWorth() {
        HuntAttack without = withAttacker(attacker().withWillpower(1))
                .withSpendsWillpowerToHit(false)
                .withSpendsWillpowerOnDamage(false);
        Quantity toHit = without.withWillpowerToHit().expectedWounds();
        Quantity onDamage = without.withWillpowerOnDamage().expectedWounds();
        return WillpowerWorth.of(
                without.expectedWounds(), toHit.doubleValue() > onDamage.doubleValue() ? toHit : onDamage);
    }

    final Damage damageDice() {
        int rating = weapon().damageRating();
        int rolled = rating + (weapon().isHandToHand() ? attacker().body() : 0) + raises();
        return new Damage(
                attacker().pool(rolled, rating, spendsWillpowerOnDamage(), rules()),
                !attacker().isVampire(),
                rules().soak().protects(target()) ? target().body() : 1);
    }

    abstract HuntAttack withAttacker(HuntCharacter attacker);

    abstract HuntAttack withSpendsWillpowerToHit(boolean spends);

    abstract HuntAttack withSpendsWillpowerOnDamage(boolean spends);

    private HuntAttack affordable() {
        HuntCharacter paid = attacker().spendingWillpower();
        if (spendsWillpowerToHit() && spendsWillpowerOnDamage()) {
            paid.spendingWillpower();
        }
        return this;
    }

    @Value.Check
    void check() {
        attacker().checkedRaises(raises());
        if (!attacker().weapons().contains(weapon())) {
            Skills.idFor(attacker(), weapon().skill());
        }
        if (maneuver() == HuntManeuver.FULL_DODGE) {
            throw new RulesException(attacker().name() + " cannot attack in a Full Dodge");
        }
    }

    @Override
    public final String toString() {
        return attacker().name() + " attacks " + target().name() + " with " + weapon().name() + ": " + toHit()
                + "; damage " + damageDice();
    }
}
