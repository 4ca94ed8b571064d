package org.tabletoprules.strike.combat.heroes;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.heroes.archer.Archer;
import org.tabletoprules.strike.combat.heroes.bombardier.Bombardier;
import org.tabletoprules.strike.combat.heroes.buddies.Buddies;
import org.tabletoprules.strike.combat.heroes.duelist.Duelist;
import org.tabletoprules.strike.combat.heroes.magician.Magician;
import org.tabletoprules.strike.combat.heroes.martialartist.MartialArtist;
import org.tabletoprules.strike.combat.heroes.necromancer.Necromancer;
import org.tabletoprules.strike.combat.heroes.shapechanger.Shapechanger;
import org.tabletoprules.strike.combat.heroes.summoner.Summoner;
import org.tabletoprules.strike.combat.heroes.warlord.Warlord;

/** The Classes. Each is written in a package of its own beneath this one. */
public final class CombatClasses {
    public static final Progression NECROMANCER = Progression.lazily("Necromancer", Necromancer::at);
    public static final Progression DUELIST = Progression.lazily("Duelist", Duelist::at);
    public static final Progression ARCHER = Progression.lazily("Archer", Archer::at);
    public static final Progression MARTIAL_ARTIST = Progression.lazily("Martial Artist", MartialArtist::at);
    public static final Progression WARLORD = Progression.lazily("Warlord", Warlord::at);
    public static final Progression MAGICIAN = Progression.lazily("Magician", Magician::at);
    public static final Progression BOMBARDIER = Progression.lazily("Bombardier", Bombardier::at);
    public static final Progression SHAPECHANGER = Progression.lazily("Shapechanger", Shapechanger::at);
    public static final Progression SUMMONER = Progression.lazily("Summoner", Summoner::at);
    public static final Progression BUDDIES = Progression.lazily("Buddies", Buddies::at);

    /** Basic Attacks only. */
    public static final Progression SIMPLIFIED = Progression.lazily("Simplified", SimplifiedClass::at);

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
