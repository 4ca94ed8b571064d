package org.tabletoprules.l5k.hunters;

import java.util.List;
import org.tabletoprules.core.Catalogue;

/** The book's weapons and armour. It names only the Firearms skill; the other skills are default rulings. */
public final class HuntGear {
    public static final HuntWeapon PUNCH = HuntWeapon.handToHand("Punch", 1, "Brawling");
    public static final HuntWeapon KICK = HuntWeapon.handToHand("Kick", 1, "Brawling");
    public static final HuntWeapon KNIFE = HuntWeapon.handToHand("Knife", 2, "Melee");
    public static final HuntWeapon SWORD = HuntWeapon.handToHand("Sword", 2, "Melee");
    public static final HuntWeapon STAKE = HuntWeapon.handToHand("Stake", 2, "Melee");
    public static final HuntWeapon PISTOL = HuntWeapon.ranged("Pistol", 3, "Firearms");
    public static final HuntWeapon SMG = HuntWeapon.ranged("SMG", 4, "Firearms");
    public static final HuntWeapon SHOTGUN = HuntWeapon.ranged("Shotgun", 4, "Firearms");
    public static final HuntWeapon EXPLOSIVES = HuntWeapon.ranged("Explosives", 5, "Explosives");

    public static final HuntArmour NO_ARMOUR = HuntArmour.of("No armour", 0);
    public static final HuntArmour IMPROVISED_ARMOUR = HuntArmour.of("Improvised armour", 3);
    public static final HuntArmour KEVLAR_VEST = HuntArmour.of("Kevlar vest", 7);
    public static final HuntArmour SWAT_ARMOUR = HuntArmour.of("SWAT armour", 10);

    private HuntGear() {}

    /** The book's nine weapons. */
    public static Catalogue<HuntWeapon> weapons() {
        return weaponsOf(List.of(PUNCH, KICK, KNIFE, SWORD, STAKE, PISTOL, SMG, SHOTGUN, EXPLOSIVES));
    }

    /** The book's three kinds of armour, and none. */
    public static Catalogue<HuntArmour> armour() {
        return Catalogue.of(
                "armour",
                List.of(NO_ARMOUR, IMPROVISED_ARMOUR, KEVLAR_VEST, SWAT_ARMOUR),
                HuntArmour::id,
                HuntArmour::name);
    }

    static Catalogue<HuntWeapon> weaponsOf(List<HuntWeapon> weapons) {
        return Catalogue.of("weapon", weapons, HuntWeapon::id, HuntWeapon::name);
    }
}
