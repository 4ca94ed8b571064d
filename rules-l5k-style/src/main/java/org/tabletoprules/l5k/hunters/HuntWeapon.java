package org.tabletoprules.l5k.hunters;

import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;

/** A weapon: its Damage Rating, and the skill that attacks with it. {@link HuntGear} has the book's. */
@Value.Immutable
public abstract sealed class HuntWeapon permits ImmutableHuntWeapon {
    HuntWeapon() {}

    /** A weapon that adds Body to its rolled damage dice. */
    public static HuntWeapon handToHand(String name, int damageRating, String skill) {
        return create(name, damageRating, skill, true);
    }

    /** A weapon whose damage owes nothing to Body. */
    public static HuntWeapon ranged(String name, int damageRating, String skill) {
        return create(name, damageRating, skill, false);
    }

    private static HuntWeapon create(String name, int damageRating, String skill, boolean isHandToHand) {
        return ImmutableHuntWeapon.of(
                Names.checked("the name of a weapon", name),
                Require.within("a Damage Rating", damageRating, 1, HuntRules.MOST_RANKS),
                Skills.idOf(skill),
                isHandToHand);
    }

    /** Made from the name. */
    @Value.Derived
    public String id() {
        return Catalogue.idFor(name());
    }

    @Value.Parameter
    public abstract String name();

    /** The damage dice that are rolled and kept, before Body and raises. */
    @Value.Parameter
    public abstract int damageRating();

    /** The id of the skill, such as {@code firearms}. */
    @Value.Parameter
    public abstract String skill();

    /** Whether Body adds to its rolled damage dice. */
    @Value.Parameter
    public abstract boolean isHandToHand();

    /** The same weapon, used with another skill. */
    public final HuntWeapon usedWith(String skill) {
        return create(name(), damageRating(), skill, isHandToHand());
    }

    @Override
    public final String toString() {
        return name() + " (DR " + damageRating() + ", " + (isHandToHand() ? "hand to hand, " : "") + skill() + ")";
    }
}
