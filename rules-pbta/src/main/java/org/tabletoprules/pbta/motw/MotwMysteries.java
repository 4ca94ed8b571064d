package org.tabletoprules.pbta.motw;

import java.util.List;
import java.util.stream.IntStream;
import org.tabletoprules.core.Catalogue;

/** The book's teaching mysteries and worked arc, and its templates, which are countdowns that wait for threats. */
public final class MotwMysteries {
    public static final MotwMystery DEATH_WORM_ATTACK = MotwMystery.named("Death Worm Attack")
            .withConcept("Smuggled eggs hatch in a museum")
            .withHook("Three curators are found burnt and half dissolved")
            .plusThreats(IntStream.rangeClosed(1, 3)
                    .mapToObj(number -> MotwThreats.DEATH_WORM.renamed("Death Worm " + number))
                    .toArray(MotwThreat[]::new))
            .plusThreats(
                    MotwThreat.of("Dr Kelly Morrison", MotwThreatType.GUARDIAN),
                    MotwThreat.of("Dr Frances Ferrara", MotwThreatType.VICTIM),
                    MotwThreat.of("Patrick Eagan", MotwThreatType.DETECTIVE),
                    MotwThreat.of("Chris Larsen", MotwThreatType.OFFICIAL),
                    MotwThreat.of("Natural History Museum", MotwThreatType.WILDS))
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
                    MotwThreat.of("Mark Hadley", MotwThreatType.SKEPTIC),
                    MotwThreat.of("Andi Hadley", MotwThreatType.WITNESS),
                    MotwThreat.of("Sean Hadley", MotwThreatType.VICTIM),
                    MotwThreat.of("Ashley Hadley", MotwThreatType.HELPER),
                    MotwThreat.of("The House", MotwThreatType.MAZE).plusMoves(MotwCustomMoves.NO_WAY_OUT),
                    MotwThreat.of("The Town", MotwThreatType.HUB))
            .withCountdown(
                    "The family is shut in",
                    "They are driven to the cellar",
                    "Mark dies",
                    "The rest die",
                    "Four squatters die",
                    "The next family dies");

    public static final MotwMystery WEREWOLF_REVENGE = MotwMystery.ofArc("Werewolf Revenge")
            .withConcept("A pack leader who got away comes for the hunters")
            .plusThreats(
                    werewolf("Nina Keenan", MotwThreatType.QUEEN),
                    werewolf("George Tovey", MotwThreatType.TORTURER),
                    werewolf("Werewolf Brutes", MotwThreatType.BRUTE),
                    werewolf("Werewolf Assassins", MotwThreatType.ASSASSIN),
                    MotwThreat.of("New Hampstead", MotwThreatType.DEN))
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
}
