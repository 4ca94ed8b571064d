package org.tabletoprules.strike.combat.heroes;

import java.util.List;
import org.tabletoprules.core.Catalogue;

/** The Classes. */
public final class CombatClasses {
    public static final Progression NECROMANCER = Progression.of("Necromancer", Necromancer::at);
    public static final Progression DUELIST = Progression.of("Duelist", Duelist::at);
    public static final Progression ARCHER = Progression.of("Archer", Archer::at);
    public static final Progression MARTIAL_ARTIST = Progression.of("Martial Artist", MartialArtist::at);
    public static final Progression WARLORD = Progression.of("Warlord", Warlord::at);
    public static final Progression MAGICIAN = Progression.of("Magician", Magician::at);
    public static final Progression BOMBARDIER = Progression.of("Bombardier", Bombardier::at);
    public static final Progression SHAPECHANGER = Progression.of("Shapechanger", Shapechanger::at);
    public static final Progression SUMMONER = Progression.of("Summoner", Summoner::at);
    public static final Progression BUDDIES = Progression.of("Buddies", Buddies::at);

    /** Basic Attacks only. */
    public static final Progression SIMPLIFIED = Progression.of("Simplified", SimplifiedClass::at);

    private CombatClasses() {}

    /** The ten Classes in the book's order, and then the Simplified one. */
    public static Catalogue<Progression> all() {
        return Catalogue.of(
                "class",
                List.of(
                        NECROMANCER,
                        DUELIST,
                        ARCHER,
                        MARTIAL_ARTIST,
                        WARLORD,
                        MAGICIAN,
                        BOMBARDIER,
                        SHAPECHANGER,
                        SUMMONER,
                        BUDDIES,
                        SIMPLIFIED),
                Progression::id,
                Progression::name);
    }
}
