package org.tabletoprules.strike.gm;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The book's sample tables. */
public final class CustomRolls {
    public static final CustomRoll ORB_OF_KERM = CustomRoll.of("Orb of Kerm", "a blackout")
            .from(2, "your worst memory")
            .from(3, CustomOutcome.of("a far-off vision").plusCost(StrikeConditions.EXHAUSTED))
            .from(4, "a talk in someone's dream")
            .from(5, "another's sight, briefly")
            .from(6, "another's sight, for days");
    public static final CustomRoll TWISTED_WOOD = CustomRoll.of("Twisted Wood", "the camp is wrecked")
            .from(2, "an interruption")
            .from(3, "a nuisance or a shortage")
            .from(4, "a quiet night")
            .from(6, "a stroke of luck");
    public static final CustomRoll UNPLANNED_LOOT = CustomRoll.of("Unplanned Loot", "junk")
            .from(3, "gear or trinkets")
            .from(4, "a lead")
            .from(5, "a way past a danger")
            .from(6, "treasure");
    public static final CustomRoll GREAT_ERG = CustomRoll.of("Great Erg", "the Roc")
            .from(2, "the Necromancer's patrols")
            .from(4, "Antfolk bandits")
            .from(5, "a Wind-Whale")
            .from(6, "a Desert Angler");

    private static final Catalogue<CustomRoll> ALL = Catalogue.of(
            "table", List.of(ORB_OF_KERM, TWISTED_WOOD, UNPLANNED_LOOT, GREAT_ERG), CustomRoll::id, CustomRoll::name);

    private CustomRolls() {}

    public static Catalogue<CustomRoll> all() {
        return ALL;
    }

    /** Ignores case and spacing. */
    public static CustomRoll named(String name) {
        return ALL.get(name);
    }
}
