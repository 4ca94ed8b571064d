package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Traps;

/** Decides what players may not know. Views, events, choices and previews all ask here. */
public final class Secrets {
    /** How a question or an event speaks of a secret creature. */
    public static final String UNSEEN = "something unseen";

    /** In a view, marks a creature whose Hit Points are only a guess. */
    public static final Counter GUESSED = new Counter("guessed-hit-points");

    /** The blow that a Goon survived, since its Hit Points do not show how large that was. */
    private static final Counter GOONS_WOUND = new Counter("seen-wound");

    /** What is plain to see, because it decides where players can go and whom they can pick. */
    private static final ImmutableList<CombatStat> PLAIN = ImmutableList.of(
            CombatStats.SIZE,
            CombatStats.FLYING,
            CombatStats.REACH,
            CombatStats.NATURAL_REACH,
            CombatStats.UNSEEN,
            CombatStats.HIDDEN,
            CombatStats.UNTARGETABLE,
            CombatStats.BLOCKS_SIGHT,
            CombatStats.SHARES_SQUARES,
            CombatStats.STEADINESS,
            CombatStats.IGNORES_TERRAIN,
            CombatStats.NO_OPPORTUNITIES,
            CombatStats.NEVER_BLOODIED,
            CombatStats.COUNTS_AS_BLOODIED,
            Traps.DISARMABLE);

    /** A part of a stat block that Assess can ask for. */
    public enum Fact {
        @Key("hit-points")
        HIT_POINTS,
        @Key("powers")
        POWERS,
        @Key("traits")
        TRAITS;

        private final String counter = "known-" + Names.id(name());
    }

    private Secrets() {}

    /** A reinforcement still to come, or a Hidden monster that is neither attacking nor Taken Out. */
    public static boolean isSecret(Arena arena, Fighter creature) {
        return creature.presence == Presence.WAITING
                || creature.presence == Presence.UNKNOWN
                || (creature.side == CombatSide.MONSTERS
                        && creature.presence != Presence.TAKEN_OUT
                        && arena.is(creature, CombatStats.HIDDEN)
                        && !isAttacking(arena, creature));
    }

    private static boolean isAttacking(Arena arena, Fighter creature) {
        return Iterables.any(
                arena.open,
                incident -> incident.actor() == creature.index
                        && incident.power() != null
                        && PowerKeys.of(incident.power()).isAttack);
    }

    /** False only if a seat's view is the whole state. */
    public static boolean mayKeepAnyFrom(Arena arena, Seat seat) {
        if (arena.auras().hasSecrets || seat.isGameMaster()) {
            return arena.auras().hasSecrets;
        }
        for (Fighter creature : arena.creatures) {
            if (isSecret(arena, creature)) {
                return true;
            }
        }
        return arena.keepsStatBlocks;
    }

    public static boolean isSecret(CombatFeature feature) {
        return FeatureRules.of(feature).isSecret;
    }

    /** A secret feature is known to whoever gave it. */
    public static boolean isKeptFrom(Arena arena, HeldFeature held, Seat seat) {
        return isSecret(held.feature())
                && !seat.equals(held.giver() == Scope.NOBODY ? Seat.GAME_MASTER : arena.get(held.giver()).seat);
    }

    /** What a creature is called in front of the players. */
    static String nameOf(Arena arena, Fighter creature) {
        return isSecret(arena, creature) ? UNSEEN : creature.name();
    }

    /** Whether the players must learn a creature's stat block. Plain objects hide nothing. */
    public static boolean hasSecretBlock(Arena arena, Fighter creature) {
        return arena.keepsStatBlocks
                && creature.side == CombatSide.MONSTERS
                && (creature.isTrap() || !creature.isObject())
                && creature.presence != Presence.UNKNOWN
                && !creature.profile.modifies(Arena.OPEN_STAT_BLOCK);
    }

    public static boolean isKnown(Arena arena, Fighter creature, Fact fact) {
        return !hasSecretBlock(arena, creature)
                || creature.count(new Counter(fact.counter)) > 0
                || (fact != Fact.HIT_POINTS && isPlayedByPlayer(arena, creature));
    }

    /** A player who picks a monster's action sees what there is to pick. */
    private static boolean isPlayedByPlayer(Arena arena, Fighter creature) {
        return !Seats.of(arena, creature).isGameMaster()
                || (arena.choice != null
                        && !arena.choice.seat().isGameMaster()
                        && !arena.stack.isEmpty()
                        && arena.pending() instanceof GrantedAction granted
                        && granted.actor() == creature.index);
    }

    public static boolean isKnown(Arena arena, Fighter creature, CombatPower power) {
        return isKnown(arena, creature, Fact.POWERS) || creature.count(seen(power.id())) > 0;
    }

    /** Of a trait on its stat block. An aura, and a trait that is only a keyword such as Undead, are plain to see. */
    public static boolean isKnown(Arena arena, Fighter creature, CombatFeature trait) {
        FeatureRules rules = FeatureRules.of(trait);
        return isKnown(arena, creature, Fact.TRAITS)
                || creature.count(seen(trait.id())) > 0
                || !rules.auras.isEmpty()
                || (rules.modifiers.length == 0 && rules.triggers.length == 0 && !rules.touchesPowers())
                || PLAIN.stream().anyMatch(rules::modifies);
    }

    public static void learn(Arena arena, int creature, Fact fact) {
        CounterChanges.set(arena, creature, new Counter(fact.counter), 1);
    }

    /** The players see a creature use the power or trait with this id, if they can see it at all. */
    static void see(Arena arena, int index, String id) {
        Fighter creature = arena.get(index);
        if (hasSecretBlock(arena, creature) && creature.count(seen(id)) == 0 && !isSecret(arena, creature)) {
            CounterChanges.set(arena, index, seen(id), 1);
        }
    }

    private static Counter seen(String id) {
        return new Counter("seen-" + id);
    }

    static void seeWound(Arena arena, int index, int damage) {
        Fighter victim = arena.get(index);
        if (damage > 0 && victim.sheet.rank() == CombatRank.GOON && hasSecretBlock(arena, victim)) {
            CounterChanges.set(arena, index, GOONS_WOUND, damage);
        }
    }

    /** What was learnt of one stat block says nothing of the next. */
    static void forget(Arena arena, int index) {
        for (String id : arena.get(index).counters.toMap().keySet()) {
            if (id.startsWith("known-") || id.startsWith("seen-")) {
                CounterChanges.set(arena, index, new Counter(id), 0);
            }
        }
    }

    /** What it has lost and not regained. For one that is down it is 0, as it would otherwise tell its Hit Points. */
    public static int damageTaken(Fighter creature) {
        int lost = creature.isDown() ? 0 : creature.maxHitPoints() - creature.hitPoints;
        return lost > 0 && lastWound(creature) > 0 ? lastWound(creature) : lost;
    }

    /** For a Goon, and otherwise 0. */
    public static int lastWound(Fighter creature) {
        return creature.sheet.rank() == CombatRank.GOON ? creature.count(GOONS_WOUND) : 0;
    }

    public static boolean hasGuessedHitPoints(Fighter creature) {
        return creature.count(GUESSED) > 0;
    }

    /** The powers on its stat block, and those that its traits give. */
    public static List<CombatPower> ownPowers(Fighter creature) {
        Combatant sheet = creature.sheet;
        return Stream.concat(
                        sheet.powers().stream(),
                        sheet.features().stream()
                                .filter(trait -> !isSecret(trait))
                                .flatMap(trait -> FeatureRules.of(trait).powers.stream()))
                .toList();
    }

    /** A choice made for another creature. The game master makes it for a secret one, which its options would show. */
    static Choice choiceAbout(
            Arena arena, Fighter subject, String kind, Fighter decider, String reason, List<ChoiceOption> options) {
        Seat seat = isSecret(arena, subject) ? Seat.GAME_MASTER : Seats.of(arena, decider);
        return Choice.of(kind + ":" + decider.id(), seat, decider.name() + ": " + reason, options)
                .about(subject.name());
    }
}
