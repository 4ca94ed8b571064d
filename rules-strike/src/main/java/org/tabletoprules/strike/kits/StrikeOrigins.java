package org.tabletoprules.strike.kits;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.character.StrikeOrigin;

/** The book's Origins. Narrow a longer menu with {@link StrikeOrigin#withSkills} and {@link StrikeOrigin#withComplications}. */
public final class StrikeOrigins {
    private static final List<StrikeOrigin> LISTED = new ArrayList<>();

    public static final StrikeOrigin GERMINANT = add("Germinant", "Germinate, Unnatural Growth", "Solar Powered");
    public static final StrikeOrigin DAUGHTER_OF_THE_GOVERNOR =
            add(origin("Daughter of the Governor", "Famous Friends", "Spoiled").wealthy());
    public static final StrikeOrigin BORN_AT_SEA = add("Born At Sea", "Sailing, Languages", "Alcoholic");
    public static final StrikeOrigin LIZARD_NOMAD = add("Lizard Nomad", "Cooking, Horses", "Cold Blooded");
    public static final StrikeOrigin SHADE = add("Shade", "Stealth, Ancient History", "Incorporeal, Unfocused");
    public static final StrikeOrigin CHEM =
            add(origin("Chem", "Deep Analysis, Endure Extreme Conditions", "Inhuman, Irreparable")
                    .restricting("Deep Analysis", true));
    public static final StrikeOrigin HUMAN =
            add(StrikeOrigin.of("Human", "Cantrips").restricting("Cantrips", false));
    public static final StrikeOrigin BODYSWAPPER =
            add(origin("Bodyswapper", "Bodyswap, Seduction, Deception, Impersonation", "Reviled, Double Life")
                    .restricting("Bodyswap", true));
    public static final StrikeOrigin PEL_JIN =
            add(origin("Pel Jin", "Ancient Tech, Healing Factor", "Fish out of Water")
                    .restricting("Healing Factor", false));
    public static final StrikeOrigin UNDEAD = add(
            "Undead",
            "Bloodsucking, Faking death, Turning, Limited Shapeshifting, Being Totally Spooky",
            "Stench of the Grave, Insatiable Bloodlust, The World is Full of Prejudice, Flesh Deficiency, Fatal Garlic Allergy");
    public static final StrikeOrigin DWARF =
            add("Dwarf", "Drunking, Metalworking, Singing, Tunneling", "Dwarven Supremacy");
    public static final StrikeOrigin ELF =
            add("Elf", "Archery, Singing, History of the Ages, Animal Handling", "Elvish Supremacy");
    public static final StrikeOrigin MONSTER_PERSON = add(
            "Monster-person",
            "Revulsion, Intimidation, Special Anatomy Skill",
            "The World is Full of Prejudice, Anatomical Difficulties");
    public static final StrikeOrigin KOBOLD =
            add("Kobold", "Traps, Caves, Kidnapping, Wisecracking", "Craven, Foolhardy");
    public static final StrikeOrigin DARK_ELF =
            add("Dark Elf", "Brooding, Oppressing, Fighting Oppression", "Mommy Issues, Unconventional Beauty");
    public static final StrikeOrigin BARBARIAN = add(
            "Barbarian", "Taboo-breaking, Hunting, Straight Talk", "Uncouth Customs, Foul Odor, Repressed Dark Side");
    public static final StrikeOrigin DIVINE_SPARK =
            add("Divine Spark", "Divine Connections, Blessing", "Marked, Cursed, Divine Enemy, Scapegoat");
    public static final StrikeOrigin MAGICAL_ROBOT =
            add("Magical Robot", "Lifting, Bending, Math, Enduring Elements", "Too Heavy, Too Noisy");
    public static final StrikeOrigin WATER_INITIATE =
            add("Water Initiate", "Water Control, Swimming", "Water Scarcity");
    public static final StrikeOrigin FIRE_INITIATE = add("Fire Initiate", "Fire Control, Cooking", "Quick to Anger");
    public static final StrikeOrigin AIR_INITIATE =
            add("Air Initiate", "Air Control, Meditation", "Devoutly Non-Violent");
    public static final StrikeOrigin EARTH_INITIATE =
            add("Earth Initiate", "Earth Control, Weightlifting", "Bullheaded");
    public static final StrikeOrigin ROBOT =
            add("Robot", "Direct computer interface, Inhuman endurance", "Considered an Object");
    public static final StrikeOrigin BIG_SCARY_HAIRY =
            add("Big, Scary, Hairy", "Intimidation, Hand-to-hand combat", "Can't Speak Common");
    public static final StrikeOrigin GANGSTER_SNAIL =
            add(origin("Gangster Snail", "Organized Crime", "Barely Mobile").wealthy());
    public static final StrikeOrigin OUTER_WORLDER = add("Outer Worlder", "Manual Labor, Machinery", "Provincial");
    public static final StrikeOrigin CORE_WORLDER =
            add(origin("Core Worlder", "Urban Navigation", "Spoiled").wealthy());

    private static final Catalogue<StrikeOrigin> ALL =
            Catalogue.of("Origin", LISTED, StrikeOrigin::id, StrikeOrigin::name);

    private StrikeOrigins() {}

    private static StrikeOrigin origin(String name, String skills, String complications) {
        return StrikeOrigin.of(name, skills.split(", ", -1)).withComplications(complications.split(", ", -1));
    }

    private static StrikeOrigin add(String name, String skills, String complications) {
        return add(origin(name, skills, complications));
    }

    private static StrikeOrigin add(StrikeOrigin origin) {
        LISTED.add(origin);
        return origin;
    }

    /** Each with its whole menu. */
    public static Catalogue<StrikeOrigin> all() {
        return ALL;
    }

    /** Ignores case and spacing. */
    public static StrikeOrigin named(String name) {
        return ALL.get(name);
    }

    /** The Skills that only one Origin may take, for {@code StrikeCreation.barring}. */
    public static ImmutableSet<String> restrictedSkills() {
        return ALL.stream()
                .flatMap(origin -> origin.restrictedSkills().keySet().stream())
                .collect(toImmutableSet());
    }
}
