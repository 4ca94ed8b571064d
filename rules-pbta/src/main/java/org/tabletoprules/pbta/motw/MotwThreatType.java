package org.tabletoprules.pbta.motw;

import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * What drives a threat. The book has 41 types, and a Keeper may make more.
 *
 * @param category {@link #MONSTER}, {@link #MINION}, {@link #BYSTANDER}, {@link #LOCATION} or one of your own
 */
public record MotwThreatType(String name, String category, String motivation) {
    public static final String MONSTER = "monster";
    public static final String MINION = "minion";
    public static final String BYSTANDER = "bystander";
    public static final String LOCATION = "location";

    private static final List<MotwThreatType> LISTED = new ArrayList<>();

    public static final MotwThreatType BEAST = listed("Beast", MONSTER, "runs wild and kills");
    public static final MotwThreatType BREEDER = listed("Breeder", MONSTER, "brings forth evil");
    public static final MotwThreatType COLLECTOR = listed("Collector", MONSTER, "steals things of one kind");
    public static final MotwThreatType DESTROYER = listed("Destroyer", MONSTER, "ends the world");
    public static final MotwThreatType DEVOURER = listed("Devourer", MONSTER, "eats people");
    public static final MotwThreatType EXECUTIONER = listed("Executioner", MONSTER, "punishes the guilty");
    public static final MotwThreatType PARASITE = listed("Parasite", MONSTER, "infests, controls and consumes");
    public static final MotwThreatType QUEEN = listed("Queen", MONSTER, "possesses and rules");
    public static final MotwThreatType SORCERER = listed("Sorcerer", MONSTER, "seizes unnatural power");
    public static final MotwThreatType TEMPTER = listed("Tempter", MONSTER, "lures people into evil");
    public static final MotwThreatType TORTURER = listed("Torturer", MONSTER, "hurts and terrifies");
    public static final MotwThreatType TRICKSTER = listed("Trickster", MONSTER, "sows chaos");

    public static final MotwThreatType ASSASSIN = listed("Assassin", MINION, "kills hunters");
    public static final MotwThreatType BRUTE = listed("Brute", MINION, "bullies and attacks");
    public static final MotwThreatType CULTIST = listed("Cultist", MINION, "saves its own skin");
    public static final MotwThreatType GUARDIAN = listed("Guardian", MINION, "bars a way or guards a thing");
    public static final MotwThreatType RIGHT_HAND = listed("Right hand", MINION, "backs the monster");
    public static final MotwThreatType PLAGUE = listed("Plague", MINION, "swarms and destroys");
    public static final MotwThreatType RENFIELD = listed("Renfield", MINION, "steers victims to the monster");
    public static final MotwThreatType SCOUT = listed("Scout", MINION, "stalks and reports");
    public static final MotwThreatType THIEF = listed("Thief", MINION, "steals for the monster");
    public static final MotwThreatType TRAITOR = listed("Traitor", MINION, "betrays");

    public static final MotwThreatType BUSYBODY = listed("Busybody", BYSTANDER, "meddles");
    public static final MotwThreatType DETECTIVE = listed("Detective", BYSTANDER, "rules explanations out");
    public static final MotwThreatType GOSSIP = listed("Gossip", BYSTANDER, "spreads rumours");
    public static final MotwThreatType HELPER = listed("Helper", BYSTANDER, "joins the hunt");
    public static final MotwThreatType INNOCENT = listed("Innocent", BYSTANDER, "does what is right");
    public static final MotwThreatType OFFICIAL = listed("Official", BYSTANDER, "suspects");
    public static final MotwThreatType SKEPTIC = listed("Skeptic", BYSTANDER, "denies the supernatural");
    public static final MotwThreatType VICTIM = listed("Victim", BYSTANDER, "walks into danger");
    public static final MotwThreatType WITNESS = listed("Witness", BYSTANDER, "tells what they know");

    public static final MotwThreatType CROSSROADS = listed("Crossroads", LOCATION, "brings people and things together");
    public static final MotwThreatType DEATHTRAP = listed("Deathtrap", LOCATION, "harms intruders");
    public static final MotwThreatType DEN = listed("Den", LOCATION, "shelters monsters");
    public static final MotwThreatType FORTRESS = listed("Fortress", LOCATION, "keeps people out");
    public static final MotwThreatType HELLGATE = listed("Hellgate", LOCATION, "breeds evil");
    public static final MotwThreatType HUB = listed("Hub", LOCATION, "gives up information");
    public static final MotwThreatType LAB = listed("Lab", LOCATION, "makes weirdness");
    public static final MotwThreatType MAZE = listed("Maze", LOCATION, "confuses and separates");
    public static final MotwThreatType PRISON = listed("Prison", LOCATION, "keeps people in");
    public static final MotwThreatType WILDS = listed("Wilds", LOCATION, "hides things");

    private static final Catalogue<MotwThreatType> ALL =
            Catalogue.of("threat type", LISTED, MotwThreatType::id, MotwThreatType::name);

    public MotwThreatType {
        Require.that(!name.isBlank() && !category.isBlank(), "a threat type needs a name and a category");
        category = Catalogue.idFor(category);
    }

    private static MotwThreatType listed(String name, String category, String motivation) {
        MotwThreatType type = new MotwThreatType(name, category, motivation);
        LISTED.add(type);
        return type;
    }

    /** The book's 41 types. */
    public static Catalogue<MotwThreatType> all() {
        return ALL;
    }

    /** By id or name, as people type it. */
    public static MotwThreatType named(String name) {
        return ALL.get(name);
    }

    /** Made from the name. */
    public String id() {
        return Catalogue.idFor(name);
    }

    @Override
    public String toString() {
        return Wording.fitted(name + ", a " + category + " that " + motivation);
    }
}
