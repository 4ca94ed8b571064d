package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.motw.MotwThreatType.*;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;

/** The book's mysteries and worked arc, and its templates, which are countdowns that wait for threats. */
public final class MotwMysteries {
    public static final MotwMystery DEATH_WORM_ATTACK = MotwMystery.named("Death Worm Attack")
            .withConcept("Smuggled eggs hatch in a museum")
            .withHook("Three curators are found burnt and half dissolved")
            .plusThreats(IntStream.rangeClosed(1, 3)
                    .mapToObj(number -> MotwThreats.DEATH_WORM.renamed("Death Worm " + number))
                    .toArray(MotwThreat[]::new))
            .plusThreats(
                    MotwThreat.of("Dr Kelly Morrison", GUARDIAN),
                    MotwThreat.of("Dr Frances Ferrara", VICTIM),
                    MotwThreat.of("Patrick Eagan", DETECTIVE),
                    MotwThreat.of("Chris Larsen", OFFICIAL),
                    MotwThreat.of("Natural History Museum", WILDS))
            .withCountdown(
                    "The worms nest",
                    "They hunt",
                    "They grow",
                    "They mate",
                    "They lay eggs",
                    "Dozens hatch and spread");

    public static final MotwMystery HAUNTED_HOUSE = MotwMystery.named("The O'Connell House")
            .withConcept("A murdered wife wants a proper burial")
            .withHook("The local news runs a story on a family's haunted house")
            .plusThreats(
                    MotwThreats.MARIE,
                    MotwThreats.RATS,
                    MotwThreat.of("Mark Hadley", SKEPTIC),
                    MotwThreat.of("Andi Hadley", WITNESS),
                    MotwThreat.of("Sean Hadley", VICTIM),
                    MotwThreat.of("Ashley Hadley", HELPER),
                    MotwThreat.of("The House", MAZE).plusMoves(MotwCustomMoves.NO_WAY_OUT),
                    MotwThreat.of("The Town", HUB))
            .withCountdown(
                    "The family is shut in",
                    "They are driven to the cellar",
                    "Mark dies",
                    "The rest die",
                    "Four squatters die",
                    "The next family dies");

    public static final MotwMystery DREAM_AWAY_THE_TIME = MotwMystery.named("Dream Away the Time")
            .withConcept("A village has forgotten the child that it owes to Faerie")
            .withHook("Freak weather, spoilt food and night attacks that no victim recalls")
            .plusThreats(MotwThreats.BONECRUNCHER, MotwThreats.OBERON, MotwThreats.VIOLET, MotwThreats.OLD_FOREST)
            .plusThreats(threats(CROSSROADS, "Oberon's Fortress", "Children's Park", "The Crowne Tavern"))
            .plusThreats(threats(HUB, "Handfast"))
            .plusThreats(threats(MAZE, "Storm Wreckage"))
            .plusThreats(threats(INNOCENT, "Max Tilley"))
            .plusThreats(threats(OFFICIAL, "Mary Tilley", "John Chilton"))
            .plusThreats(threats(SKEPTIC, "Samuel Tilley"))
            .plusThreats(threats(HELPER, "Alice Chilton"))
            .plusThreats(threats(GOSSIP, "Officer Edward Turner", "Ely Holbeck", "Alice Rigsdale"))
            .plusThreats(threats(WITNESS, "Jane Howland"))
            .withCountdown(
                    "Oberon's servants make mischief",
                    "Violet picks out the child",
                    "The child is taken",
                    "Bonecruncher starts to kill",
                    "He dens in the town hall",
                    "The village flees or is eaten");

    public static final MotwMystery DAMN_DIRTY_APES = MotwMystery.named("Damn Dirty Apes")
            .withConcept("A disgraced professor builds an army of bionic primates")
            .withHook("A run of campus burglaries ends with a guard torn apart")
            .plusThreats(
                    MotwThreats.DR_BEECH,
                    MotwThreats.KOKO,
                    MotwThreats.ROBO_CHIMP.renamed("Clara"),
                    MotwThreats.ROBO_CHIMP.renamed("Virgil"),
                    MotwThreats.ROBO_CHIMP.renamed("Nim"),
                    MotwThreats.ROBO_MONKEYS.renamed("Robo Monkeys 1"),
                    MotwThreats.ROBO_MONKEYS.renamed("Robo Monkeys 2"),
                    MotwThreat.of("Pauline Brooks", VICTIM).armoured(1).plusAttacks("Nightstick (1-harm hand)"))
            .plusThreats(threats(DEN, "Research Lab"))
            .plusThreats(threats(DEATHTRAP, "Steam Tunnels"))
            .plusThreats(threats(CROSSROADS, "University Quad", "Crazy Cats Club"))
            .plusThreats(threats(HUB, "University Departments"))
            .plusThreats(threats(PRISON, "Grand Hall"))
            .plusThreats(threats(VICTIM, "Dr Andrew Crouch", "Dr Harvey Noble"))
            .plusThreats(threats(GOSSIP, "Dr Karen Wathey"))
            .plusThreats(threats(WITNESS, "Dr Clayton Holt", "Claire Guimaras"))
            .plusThreats(threats(OFFICIAL, "Amy Pritchard"))
            .plusThreats(threats(INNOCENT, "Robin Harding"))
            .withCountdown(
                    "A second guard is maimed",
                    "Beech upgrades himself",
                    "His rivals are hunted",
                    "His army marches on the campus",
                    "He takes over at the graduation",
                    "Soldiers come, and the town is wrecked");

    public static final MotwMystery WEREWOLF_REVENGE = MotwMystery.ofArc("Werewolf Revenge")
            .withConcept("A pack leader who got away comes for the hunters")
            .plusThreats(
                    werewolf("Nina Keenan", QUEEN),
                    werewolf("George Tovey", TORTURER),
                    werewolf("Werewolf Brutes", BRUTE).asGroupOf(12),
                    werewolf("Werewolf Assassins", ASSASSIN).asGroupOf(3),
                    MotwThreat.of("New Hampstead", DEN))
            .withCountdown(
                    "Nina takes the town",
                    "Spies and assassins go out",
                    "George hunts a hunter's kin",
                    "The pack kills the hunters",
                    "Officials are turned",
                    "Nina rules the region");

    public static final MotwMystery BUG_HUNT = MotwMystery.named("Bug Hunt")
            .withHook("Killings that no natural thing did")
            .withCountdown(
                    "It kills again",
                    "A helpful bystander dies",
                    "An annoying one dies",
                    "It takes captives",
                    "It eats them",
                    "It grows stronger");

    public static final MotwMystery EVIL_RITUAL = MotwMystery.named("Evil Ritual")
            .withHook("Word of a coming ritual")
            .withCountdown(
                    "The ground is prepared",
                    "A killing for an ingredient",
                    "A victim is taken",
                    "The ritual starts",
                    "The sacrifice",
                    "Horrors are loosed");

    public static final MotwMystery NOT_WHAT_IT_SEEMS = MotwMystery.named("Not What It Seems")
            .withHook("A death that points to the wrong monster")
            .withCountdown(
                    "A misleading attack",
                    "A hint of the truth",
                    "An attack that does not fit",
                    "A witness gets away",
                    "The real plan starts",
                    "The real plan succeeds");

    public static final MotwMystery ANCIENT_EVIL_RISING = MotwMystery.ofArc("Ancient Evil Rising")
            .withCountdown(
                    "Sacrifices are gathered",
                    "They are killed",
                    "The waking ritual",
                    "It wakes",
                    "It raises armies",
                    "It rules a hell on earth");

    public static final MotwMystery NEMESIS = MotwMystery.ofArc("Nemesis")
            .withCountdown(
                    "It gathers its strength",
                    "It studies the hunters",
                    "Loved ones are hit",
                    "Minions spoil other hunts",
                    "A trap is set",
                    "The hunters die");

    public static final MotwMystery END_OF_DAYS = MotwMystery.ofArc("End of Days")
            .withCountdown(
                    "An artifact is sought",
                    "Omens gather",
                    "The artifact is found",
                    "The ritual",
                    "The Apocalypse starts",
                    "The world ends");

    public static final MotwMystery CORRUPTION = MotwMystery.ofArc("Corruption")
            .withCountdown(
                    "A briefing leaves things out",
                    "A rival team is sent",
                    "Monsters are hired",
                    "Good agents are purged",
                    "The traitors act openly",
                    "Their plan succeeds");

    private static final Catalogue<MotwMystery> ALL = Catalogue.of(
            "mystery",
            List.of(
                    DEATH_WORM_ATTACK,
                    HAUNTED_HOUSE,
                    DREAM_AWAY_THE_TIME,
                    DAMN_DIRTY_APES,
                    WEREWOLF_REVENGE,
                    BUG_HUNT,
                    EVIL_RITUAL,
                    NOT_WHAT_IT_SEEMS,
                    ANCIENT_EVIL_RISING,
                    NEMESIS,
                    END_OF_DAYS,
                    CORRUPTION),
            MotwMystery::id,
            MotwMystery::name);

    private MotwMysteries() {}

    /** The book's mysteries, arcs and templates. */
    public static Catalogue<MotwMystery> all() {
        return ALL;
    }

    /** By id or name, as people type it. */
    public static MotwMystery named(String name) {
        return ALL.get(name);
    }

    private static MotwThreat werewolf(String name, MotwThreatType type) {
        return MotwThreats.WEREWOLF.renamed(name).withType(type).plusMoves(MotwCustomMoves.WEREWOLF_INFECTION);
    }

    private static MotwThreat[] threats(MotwThreatType type, String... names) {
        return Stream.of(names).map(name -> MotwThreat.of(name, type)).toArray(MotwThreat[]::new);
    }
}
