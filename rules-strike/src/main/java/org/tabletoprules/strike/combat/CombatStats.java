package org.tabletoprules.strike.combat;

/** The stats that the engine reads. Each is worded as its rules text, with # for the amount. */
public final class CombatStats {
    // Attack rolls
    public static final CombatStat ADVANTAGE = of("advantage", "you have Advantage on attacks", 12);
    public static final CombatStat DISADVANTAGE = of("disadvantage", "you have Disadvantage on attacks", -13);

    /** Attackers have Advantage. */
    public static final CombatStat EXPOSED = of("exposed", "attacks on you have Advantage", -14);

    /** Attackers have Disadvantage. */
    public static final CombatStat ELUSIVE = of("elusive", "attacks on you have Disadvantage", 12);

    /** Attacks with Advantage roll # more dice. */
    public static final CombatStat EXTRA_DIE = of("extra-die", "your attacks with Advantage roll # more die/dice", 4);

    /** Attackers with Advantage roll # more dice. Only the highest counts. */
    public static final CombatStat ATTACKERS_EXTRA_DIE =
            of("attackers-extra-die", "attacks on you that have Advantage roll # more die/dice", -4);

    /** It counts even when Advantage and Disadvantage cancel. */
    public static final CombatStat ATTACKERS_BETTER_DIE =
            of("attackers-better-die", "attacks on you roll # more die/dice and keep the best", -4);

    /** It counts even when Advantage cancels that Disadvantage. */
    public static final CombatStat ATTACKERS_WORSE_DIE =
            of("attackers-worse-die", "attacks on you that have Disadvantage roll # more die/dice", 3);

    /** Tested on each die, with {@link When#faceIn}. The highest counts. */
    public static final CombatStat DIE_COUNTS_AS = of("die-counts-as", "your attack die counts as #", 2);

    public static final CombatStat ATTACK_BONUS = of("attack-bonus", "you have +# to attack rolls", 8);

    /** +# to attack rolls that hit. */
    public static final CombatStat HIT_BONUS = of("hit-bonus", "you have +# to attack rolls that hit", 6);

    public static final CombatStat ALWAYS_MISSES = of("always-misses", "your attacks miss", -30);

    /** No die is rolled. The highest counts. */
    public static final CombatStat ATTACKED_AS = of("attacked-as", "attacks on you count as a roll of #", -3);

    public static final CombatStat TWO_DICE_ATTACKS = of("two-dice-attacks", "your attacks roll 2d6", 0);
    public static final CombatStat GUARDED = of("guarded", "attacks on you count a 6 as a 5 and a 4 as a 3", 7);
    public static final CombatStat NO_STRIKE_ON_ONE =
            of("no-strike-on-one", "rolling a 1 on an attack gives you no Strike", 2);
    public static final CombatStat NO_ROLE_BOOSTS = of("no-role-boosts", "you get no Role Boosts", -10);

    // Other rolls, told apart by When.SAVE, ESCAPE and PANIC

    /** Advantage on rolls other than attacks. */
    public static final CombatStat ROLL_ADVANTAGE =
            of("roll-advantage", "you have Advantage on a roll that is not an attack", 3);

    /** Disadvantage on rolls other than attacks. */
    public static final CombatStat ROLL_DISADVANTAGE =
            of("roll-disadvantage", "you have Disadvantage on a roll that is not an attack", -4);

    /** Rolls other than attacks keep the best of # more dice. */
    public static final CombatStat ROLL_EXTRA_DIE =
            of("roll-extra-die", "you roll # more die/dice and keep the best on a roll that is not an attack", 2);

    /** +# to rolls other than attacks. */
    public static final CombatStat ROLL_BONUS = of("roll-bonus", "you have +# on a roll that is not an attack", 2);

    /** As {@link #DIE_COUNTS_AS}, after any {@link #ROLL_BONUS}. If it holds for every face, a panic roll needs no die. */
    public static final CombatStat ROLL_COUNTS_AS = of("roll-counts-as", "a roll that is not an attack counts as #", 2);

    /** Rolls to escape you have Disadvantage. */
    public static final CombatStat FIRM_GRIP = of("firm-grip", "rolls to escape from you have Disadvantage", 2);

    public static final CombatStat PASSES_SAVES = of("passes-saves", "you pass Saving Throws without rolling", 8);
    public static final CombatStat FAILS_SAVES = of("fails-saves", "you fail Saving Throws without rolling", -6);

    /** Narrow it with a condition on the attack. */
    public static final CombatStat SAVES_AGAINST_EFFECTS =
            of("saves-against-effects", "you make a Saving Throw to avoid an attack's Effect", 5);
    /** Narrow it with a condition on the attack. What the attacker's features add to a hit still lands. In a zone, it keeps the attack's harmful zones out too. */
    public static final CombatStat IGNORES_EFFECTS =
            of("ignores-effects", "an attack's Effect does nothing to you but its damage", 9);
    /** Saves come at the start of the turn. */
    public static final CombatStat SAVES_EARLY =
            of("saves-early", "you make your Saving Throws at the start of your turn instead of the end", 4);

    /** The highest counts. */
    public static final CombatStat FIXED_INITIATIVE = of("fixed-initiative", "your Initiative is #", 0);

    // Damage and healing

    /** For an attack with no roll, it is added to the damage that each victim takes. */
    public static final CombatStat DAMAGE_LINE = of("damage-line", "your attacks have +# to the damage line", 8);

    /** The damage line applies # more times. */
    public static final CombatStat REPEATED_DAMAGE_LINE =
            of("repeated-damage-line", "your damage line applies # more time/times", 18);

    public static final CombatStat EXTRA_DAMAGE = of("extra-damage", "your hits deal +# damage", 7);

    /** On a hit, and on an attack with no roll. A Critical Hit does not double it. */
    public static final CombatStat ATTACK_DAMAGE = of("attack-damage", "your attacks deal +# damage", 7);

    /** With a condition, on the attack at hand. It doubles the damage line, or the damage of an attack with no roll. */
    public static final CombatStat TAKES_DOUBLE = of("takes-double", "you take double base damage", -6);

    /** It counts for damage that the Effect deals later, too. */
    public static final CombatStat EFFECT_DAMAGE = of("effect-damage", "your Effects deal +# damage", 3);

    /** Attack damage is halved. */
    public static final CombatStat DAMAGE_HALVED = of("damage-halved", "your attacks deal half damage", -14);

    public static final CombatStat OPPORTUNITY_DAMAGE =
            of("opportunity-damage", "your Opportunities deal +# damage", 3);
    public static final CombatStat RESIST = of("resist", "you have Resist #", 9);
    public static final CombatStat VULNERABLE = of("vulnerable", "you are Vulnerable #", -10);
    public static final CombatStat IMMUNE = of("immune", "you take no damage", 30);
    public static final CombatStat ONGOING_DAMAGE =
            of("ongoing-damage", "you take # damage at the start of each of your turns", -9);
    public static final CombatStat REGENERATION =
            of("regeneration", "you regain # HP at the start of each of your turns", 7);
    public static final CombatStat NO_HEALING = of("no-healing", "you cannot regain HP", -2);

    /** Any modifier that a creature holds switches it on, whatever its condition. Zones and auras do not. */
    public static final CombatStat COUNTS_AS_BLOODIED = of("counts-as-bloodied", "you count as Bloodied", -1);

    /** Only constant, unconditional modifiers count. */
    public static final CombatStat MAX_HIT_POINTS = of("max-hit-points", "you have +# maximum HP", 3);

    // Actions
    public static final CombatStat NO_ACTIONS = of("no-actions", "you cannot take actions or flank", -35);
    public static final CombatStat ONE_ACTION = of("one-action", "you take only one action a turn", -12);
    public static final CombatStat EXTRA_ATTACKS =
            of("extra-attacks", "you have # more Attack Action/Actions each turn", 30);
    public static final CombatStat EXTRA_TURNS = of("extra-turns", "you take # more turn/turns in a row", 35);

    /** Narrow it with a condition on the power: {@code FORBIDDEN.when(tagged("role"))}. */
    public static final CombatStat FORBIDDEN = of("forbidden", "you cannot use any power", -8);

    /** Narrow it with a condition on the {@link Who#TARGET}. */
    public static final CombatStat CANNOT_TARGET = of("cannot-target", "you cannot make attacks", -12);

    public static final CombatStat NO_OPPORTUNITIES = of("no-opportunities", "you cannot take Opportunities", -3);
    public static final CombatStat NO_MISS_TRIGGERS = of("no-miss-triggers", "you cannot use Miss Triggers", -2);
    public static final CombatStat DOES_NOT_PROVOKE = of("does-not-provoke", "you grant no Opportunities", 4);
    /** Unlike {@link #DOES_NOT_PROVOKE}, it holds against Marks and powers too. */
    public static final CombatStat NEVER_PROVOKES =
            of("never-provokes", "you never grant an Opportunity, even to a Mark or a power", 5);

    public static final CombatStat ATTACKS_PROVOKE =
            of("attacks-provoke", "you grant Opportunities whenever you attack", -4);

    /** Acts for the giver, who chooses. It keeps its own allies, unless it is Dominated or {@link #CHANGES_SIDES}. */
    public static final CombatStat CONTROLLED = of("controlled", "your choices are made by the giver", -35);

    public static final CombatStat MARKED = of(
            "marked",
            "you grant the giver an Opportunity if you shift away from the giver or make an attack that leaves the giver out",
            -8);
    public static final CombatStat INCAPACITATED =
            of("incapacitated", "your auras and the effects that you maintain lapse", -3);
    public static final CombatStat NOT_AN_ALLY = of("not-an-ally", "you count as nobody's ally", 0);
    public static final CombatStat RANGE = of("range", "you have +# range", 0);
    public static final CombatStat REACH = of("reach", "you have +# Reach", 4);
    public static final CombatStat SPARED_IN_AREAS =
            of("spared-in-areas", "you may leave # ally/allies out of an area attack", 2);
    public static final CombatStat ADDED_TO_AREAS =
            of("added-to-areas", "you may add # enemy/enemies beside an area attack to its targets", 4);
    public static final CombatStat ADDS_OR_SPARES_ANYONE =
            of("adds-or-spares-anyone", "those whom you add to an area attack or leave out may be on either side", 0);

    // Movement
    public static final CombatStat SPEED = of("speed", "you have +# speed", 1);
    public static final CombatStat SLOWED = of("slowed", "your speed is 2 and you cannot shift as a Move Action", -6);

    /** Added to the 2 squares of those who are Slowed or crawl. */
    public static final CombatStat SLOWED_SPEED = of("slowed-speed", "you have +# speed while Slowed", 0);

    public static final CombatStat IMMOBILE = of("immobile", "you cannot move except by teleporting", -10);

    /** Immobilized acts as speed 2 instead. */
    public static final CombatStat NEVER_IMMOBILE =
            of("never-immobile", "being Immobilized only cuts your speed to 2", 1);

    /** Rounding down. */
    public static final CombatStat SPEED_HALVED = of("speed-halved", "your speed is halved", -5);

    /** Cannot move farther from the giver. */
    public static final CombatStat NO_RETREAT = of("no-retreat", "you cannot move farther from the giver", -5);

    /** No other creature stops its moves, takes them back, shortens them or bars its shifts. Statuses are left to its triggers. */
    public static final CombatStat UNSTOPPABLE =
            of("unstoppable", "no other creature can stop or shorten your moves", 2);

    public static final CombatStat NO_SHIFTING = of("no-shifting", "you cannot shift", -3);
    public static final CombatStat PRONE =
            of("prone", "you can only crawl, and Low Cover counts as Full Cover for you", -4);
    public static final CombatStat CANNOT_STAND = of("cannot-stand", "you cannot stand up", -8);
    public static final CombatStat SHIFT_LENGTH = of("shift-length", "your shifts go # square/squares farther", 2);

    /** Forced Movement is # shorter. */
    public static final CombatStat STEADINESS =
            of("steadiness", "Forced Movement on you is # square/squares shorter", 0);

    /** With this much {@link #STEADINESS} or more, a creature is immune to Forced Movement. */
    public static final int IMMOVABLE = 99;

    public static final CombatStat FLYING =
            of("flying", "melee attacks and Opportunities pass only between you and other fliers", 6);
    public static final CombatStat PASSES_ENEMIES = of("passes-enemies", "you can move through enemies", 1);
    public static final CombatStat PASSES_WALLS = of("passes-walls", "you can move through walls", 1);
    public static final CombatStat IGNORES_TERRAIN = of("ignores-terrain", "you ignore Difficult Terrain", 1);
    public static final CombatStat SHARES_SQUARES = of("shares-squares", "you can share squares with others", 0);
    public static final CombatStat GRABBED = of("grabbed", "you are held by the giver", -2);
    public static final CombatStat EXTRA_GRABS = of("extra-grabs", "you can Grab # more creature/creatures at once", 0);

    /** Drags along those it holds. */
    public static final CombatStat DRAGS = of("drags", "you drag along those you have Grabbed", 1);

    /** When Grabbed, moves and drags the grabber. */
    public static final CombatStat DRAGS_GRABBER =
            of("drags-grabber", "you can move while Grabbed, dragging the grabber along", 1);

    /** Only constant, unconditional modifiers count. */
    public static final CombatStat SIZE = of("size", "you are # size/sizes larger", 1);

    /** In a zone. */
    public static final CombatStat ENTRY_COST =
            of("entry-cost", "each square that you enter costs # more movement", -2);

    /** In a zone, for the step that comes in from outside it. */
    public static final CombatStat BORDER_COST = of("border-cost", "entering the zone costs you # more movement", -1);
    /** In a zone. */
    public static final CombatStat EXIT_COST = of("exit-cost", "each square that you leave costs # more movement", -3);

    // Sight
    public static final CombatStat COVER = of("cover", "you have cover", 10);
    public static final CombatStat CONCEALED = of("concealed", "you have concealment", 10);
    public static final CombatStat UNSEEN = of("unseen", "you cannot be seen", 18);
    public static final CombatStat HIDDEN = of("hidden", "enemies do not know where you are", 8);
    public static final CombatStat UNTARGETABLE = of("untargetable", "you cannot be targeted", 20);
    public static final CombatStat IGNORES_COVER = of("ignores-cover", "you ignore cover", 4);
    public static final CombatStat NEEDS_NO_LINE = of("needs-no-line", "you need no line to your target", 1);
    public static final CombatStat IGNORES_LOW_COVER = of("ignores-low-cover", "you ignore Low Cover", 2);
    public static final CombatStat IGNORES_CONCEALMENT = of("ignores-concealment", "you ignore concealment", 1);
    public static final CombatStat SEES_UNSEEN = of("sees-unseen", "you can see the Invisible", 1);
    public static final CombatStat SEES_IN_DARK = of("sees-in-dark", "you can see in darkness", 0);
    public static final CombatStat UNFLANKABLE = of("unflankable", "flanking you gives no Advantage", 3);

    /** With a condition, the {@link Who#TARGET} is the one looking. */
    public static final CombatStat BLOCKS_SIGHT = of("blocks-sight", "you count as Full Cover", 0);

    /** With a condition, the {@link Who#TARGET} is the one moving. */
    public static final CombatStat BLOCKS_ALLIES = of("blocks-allies", "allies cannot move through you", 0);

    /** In a zone. */
    public static final CombatStat OBSCURED = of(
            "obscured",
            "sight into, out of or through your square is obscured, so whoever is seen that way has concealment",
            -2);

    /** In a zone. */
    public static final CombatStat TOTALLY_OBSCURED =
            of("totally-obscured", "nobody can see into, out of or through your square", -5);

    /** In a zone, whose obscuring {@link #SEES_IN_DARK} then ignores. */
    public static final CombatStat DARK = of("dark", "you are in darkness", 0);

    public static final CombatStat LIT = of("lit", "darkness does not hide you", 0);

    /** It is switched on as {@link #COUNTS_AS_BLOODIED} is, which overrides it. */
    public static final CombatStat NEVER_BLOODIED = of("never-bloodied", "you are never Bloodied", 0);

    /** As {@link #REACH}, for a trait that says what the Reach is. Only the highest counts. */
    public static final CombatStat NATURAL_REACH = of("natural-reach", "you have +# Reach", 4);

    /** Added to the 2 squares that {@link #NEVER_IMMOBILE} leaves. */
    public static final CombatStat IMMOBILE_SPEED = of("immobile-speed", "you have +# speed while Immobilized", 0);

    /** Can attack those on the ground in melee while Flying. */
    public static final CombatStat STRIKES_FROM_ABOVE =
            of("strikes-from-above", "you can attack those on the ground in melee while Flying", 0);

    /** Tells the default policy to go into an enemy's space, for a swarm that can attack nowhere else. */
    public static final CombatStat ENGULFS = of("engulfs", "you have Reach 0", 0);

    /** For an object, which otherwise has none. */
    public static final CombatStat HAS_INITIATIVE = of("has-initiative", "you have a place in the order of turns", 0);

    /** Its holder's ranged attacks may take their line from the {@link Who#SPOT} that it was given at. */
    public static final CombatStat SEES_FROM_SPOT = of("sees-from-spot", "you also see from that square", 1);

    /** Its holder is also granted Opportunities as if on the {@link Who#SPOT} that it was given at. */
    public static final CombatStat THREATENS_FROM_SPOT =
            of("threatens-from-spot", "you also take Opportunities from that square", 1);

    /** The giver decides whether each is taken. */
    public static final CombatStat THREATENS_ALLIES =
            of("threatens-allies", "you take Opportunities on your allies instead of your enemies", -3);

    public static final CombatStat STEERS_FORCED_MOVEMENT =
            of("steers-forced-movement", "you choose where Forced Movement takes you", 2);

    public static final CombatStat LOSES_INITIATIVE = of("loses-initiative", "you act last", 0);

    /** It counts only on a combatant's own sheet, as the fight starts. */
    public static final CombatStat STEADY_HANDS = of(
            "steady-hands",
            "being Winded or Exhausted gives you no Disadvantage, and Major Conditions take nothing off your attack rolls",
            0);

    /** An enemy who would be Injured is Sick instead. */
    public static final CombatStat SICKENS =
            of("sickens", "an enemy who would be Injured after the fight is Sick instead", 0);

    /** An enemy who would be Injured is Cursed instead. */
    public static final CombatStat CURSES =
            of("curses", "an enemy who would be Injured after the fight is Cursed instead", 0);

    /** When it would be Taken Out, it leaves the fight instead. */
    public static final CombatStat DRIVEN_OFF = of("driven-off", "you are driven off in place of being Taken Out", 0);

    /** While it is {@link #CONTROLLED}, its own seat still makes its choices. */
    public static final CombatStat PLAYS_ITSELF = of("plays-itself", "your own player carries out the command", 0);

    /** For an ally whom the players share. */
    public static final CombatStat BYSTANDER = of("bystander", "you do not keep a fight going", 0);

    public static final CombatStat RISES_AGAIN =
            of("rises-again", "you keep a fight going even while you are Taken Out", 0);

    /** Any modifier that a creature holds switches it on, whatever its condition. */
    public static final CombatStat IGNORES_HAZARDS = of("ignores-hazards", "the map's hazards do nothing to you", 1);

    /** Narrow it with a condition on the power, whose options are named for supplies. */
    public static final CombatStat RALLY_REFILLS =
            of("rally-refills", "your Rally may refill ammunition in place of regaining a power", 0);

    /** With a condition, on the save at hand. One that is not made is not failed either. */
    public static final CombatStat NO_SAVES = of("no-saves", "you get no Saving Throws", -6);

    public static final CombatStat VAULTS = of("vaults", "your moves enter only the square where they end", 1);

    /** While it is {@link #CONTROLLED}. Any modifier that a creature holds switches it on, whatever its condition. */
    public static final CombatStat CHANGES_SIDES = of("changes-sides", "everyone counts you as on the giver's side", 0);

    private CombatStats() {}

    private static CombatStat of(String id, String wording, int tenthsWorth) {
        return CombatStat.of(id, wording, tenthsWorth);
    }
}
