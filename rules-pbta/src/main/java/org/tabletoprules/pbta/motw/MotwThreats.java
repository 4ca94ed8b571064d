package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.motw.MotwThreatType.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tabletoprules.core.Catalogue;

/** The book's sample threats. Where it gives a range for an attack's harm, each rating is an attack of its own. */
public final class MotwThreats {
    private static final List<MotwThreat> LISTED = new ArrayList<>();

    private static final String INTERFACE = "Disrupting its control interface with magic or electromagnetism";

    public static final MotwThreat VAMPIRE = listed(MotwThreat.of("Vampire", QUEEN)
            .describedAs("Wood must be a stake through its heart")
            .withCapacity(9)
            .armoured(1)
            .plusAttacks("Punch or throw (4-harm hand)", "Bite (3-harm intimate vampiric)")
            .withBreed("Vampire")
            .plusPowers(
                    "Immortal",
                    "Mesmerism",
                    "Turns into a wolf or bat or shadow",
                    "Great strength",
                    "Climbs any wall",
                    "Stealth",
                    "Vampiric bite",
                    "Commands the vampires that it has made",
                    "Disease and vermin thrive near it")
            .plusWeaknesses("Wood", "Decapitation", "Needs human blood", "Needs its home soil")
            .plusMoves(MotwCustomMoves.MESMERISE, MotwCustomMoves.VAMPIRIC_BITE)
            .plusHunterMoves(MotwCustomMoves.RESIST_MESMERISM));

    public static final MotwThreat MONSTROSITY = listed(MotwThreat.of("Monstrosity from Beyond", COLLECTOR)
            .describedAs("Great heat, industrial current or a strong laser breaks it up")
            .withCapacity(12)
            .armoured(2)
            .plusAttacks(
                    "Devour memory (3-harm intimate ignore-armour 1-memory)",
                    "Tendril lash (4-harm close ignore-armour phasing)")
            .plusPowers("Its bite into the mind takes one memory that the Keeper picks", "Passes through solid things")
            .plusWeaknesses("High energy"));

    public static final MotwThreat UHUL = listed(MotwThreat.of("Uhul", TEMPTER)
            .describedAs("The ritual is big magic: 7 people, rare crystals, 4 hours, and Use Magic to banish it")
            .withCapacity(12)
            .armoured(1)
            .plusAttacks("Fisticuffs (2-harm hand)", "Talons (4-harm hand)", "Barbed spear (5-harm hand close heavy)")
            .withBreed("Demon")
            .plusPowers(
                    "Grants magic at a terrible price (a hunter takes a magical move of any playbook)",
                    "Takes any humanlike form (one demonic feature always shows)",
                    "Calls its spear to hand")
            .plusWeaknesses("A banishing ritual")
            .plusMoves(MotwCustomMoves.GRANT_MAGICAL_POWER));

    public static final MotwThreat VRYKOLAKAS = listed(MotwThreat.of("Vrykolakas", BREEDER)
            .describedAs("It walks by night, and sleeps in a den by day")
            .withCapacity(10)
            .armoured(2)
            .plusAttacks("Claws (1-harm hand messy)", "Teeth (1-harm intimate contagious)")
            .withBreed("Vampire")
            .plusPowers("Wasting call", "Night terrors")
            .plusWeaknesses("Fire", "Decapitation", "Lies in its grave on Saturdays")
            .plusMoves(MotwCustomMoves.WASTING_CALL, MotwCustomMoves.NIGHT_TERRORS));

    public static final MotwThreat SPORE_TROLL = listed(MotwThreat.of("Spore Troll", PARASITE)
            .describedAs("It can be killed once the queen-mass is destroyed or the link is cut")
            .withCapacity(12)
            .armoured(2)
            .plusAttacks("Smash (3-harm hand messy)", "Cutting lash (2-harm close)")
            .plusPowers("Its spores may turn victims into trolls within days", "Regrows lost limbs in hours")
            .plusWeaknesses("Its link to the queen-mass"));

    /** Change between its forms with {@link MotwThreat#asFormOf}. */
    public static final MotwThreat WEREWOLF_AS_HUMAN = listed(MotwThreat.of("Werewolf as Human", BEAST)
            .describedAs(
                    "Its wounds carry over between forms, and heal no faster than ours. One whom it injures may become a werewolf")
            .withCapacity(7)
            .withBreed("Werewolf")
            .plusPowers("Turns wolf at the full moon", "Tougher as a wolf")
            .plusWeaknesses("Silver", "Wolfsbane"));

    public static final MotwThreat WEREWOLF = listed(WEREWOLF_AS_HUMAN
            .renamed("Werewolf")
            .withCapacity(18)
            .armoured(1)
            .plusAttacks("Bite (2-harm hand)", "Rend (3-harm hand messy)"));

    public static final MotwThreat DE_IDENTIFIER = listed(MotwThreat.of("De-Identifier", DEVOURER)
            .describedAs("To name it takes big magic or a very clever plan. Banished, it is gone for good")
            .withCapacity(7)
            .plusAttacks("Touch (0-harm hand concentration)")
            .plusPowers("Ignores gravity and drifts at a walk")
            .plusWeaknesses("Being named", "Banishment")
            .plusMoves(MotwCustomMoves.TAKE_AWAY_INDIVIDUALITY));

    public static final MotwThreat CHUPACABRAS = listed(MotwThreat.of("Chupacabras", DEVOURER)
            .describedAs("Shut in, it cannot step away and can be killed")
            .withCapacity(5)
            .plusAttacks("Bite (1-harm hand)", "Blood-suck (2-harm intimate after-a-bite)")
            .plusPowers("Steps through darkness to its den and leaves no trail")
            .plusWeaknesses("Sunlight", "Enclosure")
            .plusMoves(MotwCustomMoves.BITE_FIRST));

    public static final MotwThreat GHOUL = listed(MotwThreat.of("Ghoul", TORTURER)
            .withCapacity(8)
            .armoured(1)
            .plusAttacks("Claws (1-harm hand)", "Teeth (1-harm intimate)")
            .withBreed("Ghoul")
            .plusPowers(
                    "Immortal",
                    "Travels far (even in time) by tunnels under graveyards",
                    "Rubbery flesh",
                    "Sees in the dark but is dazzled by bright light")
            .plusWeaknesses("Sunlight")
            .plusHunterMoves(MotwCustomMoves.RUBBERY_FLESH));

    /** The book gives it no harm capacity. */
    public static final MotwThreat DEATH_WORM = listed(MotwThreat.of("Death Worm", BEAST)
            .plusAttacks("Venom (4-harm hand close poison)", "Lightning (3-harm close electricity stun)")
            .plusPowers("Venom")
            .plusWeaknesses("Water")
            .plusMoves(MotwCustomMoves.VENOM));

    public static final MotwThreat MARIE = listed(MotwThreat.of("Marie O'Connell", EXECUTIONER)
            .describedAs("She ends only once her body is properly buried or destroyed, or the house is destroyed")
            .withCapacity(7)
            .plusAttacks(
                    "Small objects (2-harm close)", "Large objects (3-harm close)", "Deadly objects (4-harm close)")
            .withBreed("Ghost")
            .plusPowers(
                    "Appears anywhere in the house",
                    "Telekinesis (throws things and holds doors and windows shut)",
                    "Incorporeal")
            .plusWeaknesses("Her remains", "The house")
            .plusMoves(MotwCustomMoves.GHOSTLY));

    public static final MotwThreat RATS =
            listed(MotwThreat.of("Possessed Rats", SCOUT).withCapacity(10).plusAttacks("Swarm (1-harm intimate)"));

    public static final MotwThreat BONECRUNCHER = listed(MotwThreat.of("Bonecruncher", BEAST)
            .describedAs("His weakness counts once the cap is stolen, destroyed or dry")
            .withCapacity(9)
            .plusAttacks("Poleaxe (3-harm hand close)", "Talons (1-harm hand)", "Teeth (2-harm intimate ignore-armour)")
            .plusPowers(
                    "Hides in shadow and clouds memories", "Immense strength (no normal human wins a contest of it)")
            .plusWeaknesses("His cap needs fresh blood"));

    public static final MotwThreat OBERON = listed(MotwThreat.of("Oberon", RIGHT_HAND)
            .describedAs(
                    "Whoever he lies to or breaks faith with has power over him. He can be manipulated, at a huge price")
            .withCapacity(15)
            .armoured(3, "magic")
            .plusAttacks("Sword (3-harm hand poison)", "Host (4-harm hand close far area)")
            .plusPowers("Grants gifts at a high price", "Gives himself or others any guise")
            .plusWeaknesses("Winter", "His word"));

    public static final MotwThreat VIOLET = listed(MotwThreat.of("Violet", THIEF)
            .describedAs("She is human, and can be manipulated")
            .withCapacity(7)
            .plusAttacks("Faerie dagger (1-harm intimate hand sleep magic)")
            .plusPowers("Dust that brings mishaps", "Takes any guise of her own size")
            .plusMoves(MotwCustomMoves.ENCHANTED_SLUMBER)
            .plusHunterMoves(MotwCustomMoves.ENCHANTED_SLUMBER));

    private static final MotwThreat SCIENTIST = MotwThreat.of("Dr Beech", SORCERER)
            .withCapacity(7)
            .plusPowers("Binds bionics to a living host")
            .plusWeaknesses("Hearing out his monologue");

    public static final MotwThreat DR_BEECH = listed(SCIENTIST.plusAttacks("Slap (0-harm hand)"));

    public static final MotwThreat DR_BEECH_UPGRADED = listed(SCIENTIST
            .renamed("Dr Beech Upgraded")
            .armoured(2)
            .plusAttacks("Robot hand (3-harm hand slow)", "Etheric blast (1-harm close magic ignore-armour)")
            .plusPowers(
                    "Senses what his minions sense when he concentrates",
                    "Senses all life within about 50 metres and through anything (most easily a hunter with Weird +2 or more)")
            .plusWeaknesses(INTERFACE));

    public static final MotwThreat KOKO = listed(MotwThreat.of("Koko", ASSASSIN)
            .withCapacity(12)
            .armoured(2)
            .plusAttacks("Laser (2-harm hand close far)", "Tear apart (4-harm hand messy)")
            .plusPowers("Immense strength (beats any human and almost any barrier)", "Laser cannon")
            .plusWeaknesses(INTERFACE));

    /** The book has three. */
    public static final MotwThreat ROBO_CHIMP = listed(MotwThreat.of("Robo Chimp", THIEF)
            .withCapacity(7)
            .armoured(1)
            .plusAttacks(
                    "Electro-grapple (2-harm close restraining)",
                    "Grapple (3-harm intimate hand restraining messy)",
                    "Bite (2-harm intimate)")
            .plusPowers("Electro-grapple (climbs, swings, strikes or steals at up to 30 metres)")
            .plusWeaknesses(INTERFACE));

    /** The book has two such groups. */
    public static final MotwThreat ROBO_MONKEYS = listed(MotwThreat.of("Robo Monkeys", PLAGUE)
            .describedAs("Each harm puts 3 of them out of action")
            .withCapacity(5)
            .armoured(1)
            .withMembers(15)
            .plusAttacks(IntStream.rangeClosed(0, 3)
                    .mapToObj(harm -> "Railgun " + harm + " (" + harm + "-harm close far)")
                    .toArray(String[]::new))
            .plusAttacks("Bite (2-harm intimate)")
            .plusPowers("Railgun (its harm depends on what is loaded)", "Infrared eyes")
            .plusWeaknesses(INTERFACE));

    public static final MotwThreat HOMUNCULUS_SWARM = listed(MotwThreat.of("Homunculus Swarm", BRUTE)
            .describedAs("Each harm kills one or two of them")
            .withCapacity(7)
            .plusAttacks(
                    "Rat-sized (1-harm hand intimate)",
                    "Cat-sized (2-harm hand intimate)",
                    "Swarm (3-harm hand intimate area)"));

    public static final MotwThreat CHUCK = listed(MotwThreat.of("Chuck the Bartender", TRAITOR)
            .describedAs("An ordinary man, who passes on to the monster all that he is told")
            .withCapacity(7));
    public static final MotwThreat HARVEY = listed(MotwThreat.of("Harvey Jones", DETECTIVE));
    public static final MotwThreat CHRISTINE = listed(MotwThreat.of("Christine Fleming", INNOCENT));
    public static final MotwThreat PORTAL = listed(MotwThreat.of("Portal of Darkness", HUB));
    public static final MotwThreat HOME =
            listed(MotwThreat.of("Home", PRISON).plusHunterMoves(MotwCustomMoves.MAKE_EXCUSES));
    public static final MotwThreat OLD_FOREST =
            listed(MotwThreat.of("Old Forest", WILDS).plusHunterMoves(MotwCustomMoves.STONE_CIRCLE));

    /** The book's example of a threat with a type of its own. */
    public static final MotwThreat EVIL_CULT = listed(
            MotwThreat.of("Evil Cult", new MotwThreatType("Hidden cult", MINION, "frightens people into silence"))
                    .plusHunterMoves(MotwCustomMoves.THEYRE_EVERYWHERE));

    private static final Catalogue<MotwThreat> ALL = Catalogue.of("threat", LISTED, MotwThreat::id, MotwThreat::name);

    private MotwThreats() {}

    /** The book's samples. */
    public static Catalogue<MotwThreat> all() {
        return ALL;
    }

    /** By id or name, as people type it. */
    public static MotwThreat named(String name) {
        return ALL.get(name);
    }

    private static MotwThreat listed(MotwThreat threat) {
        LISTED.add(threat);
        return threat;
    }
}
