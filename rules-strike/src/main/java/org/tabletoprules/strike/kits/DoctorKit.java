package org.tabletoprules.strike.kits;

import static org.tabletoprules.strike.skill.SkillEffects.*;

import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeKit;

/** A Mini-Kit for treating the wounded. */
public final class DoctorKit {
    private static final KitListing LIST = new KitListing("Doctor");

    public static final KitAdvance FIRST_AID = LIST.open(
                    "First Aid",
                    "After a fight, one ally counts a Strike fewer for Conditions, though not for Concessions.")
            .inCombat(KitFeatures.FIRST_AID);

    public static final KitAdvance HEALER = LIST.open("Healer", "When you treat an ally's Major Condition:")
            .requiring(FIRST_AID)
            .declared(
                    "It becomes a Minor one of your choice. It works once a session.",
                    oncePerSession("Healer"),
                    forOneOther(cureMajor(), gainMinor()));

    public static final KitAdvance PANACEA = LIST.open("Panacea", "When you cure an ally:")
            .requiring(HEALER)
            .declared(
                    "They are rid of one Major or Minor Condition. It works once a session.",
                    oncePerSession("Panacea"),
                    forOneOther(pick(1, note("Major", cureMajor()), note("Minor", cureMinor()))));

    public static final StrikeKit KIT = LIST.gathered(DoctorKit.class);

    private DoctorKit() {}
}
