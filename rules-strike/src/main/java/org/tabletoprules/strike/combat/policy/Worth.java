package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.engine.Saves;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;

/** What things are worth to the default policy, roughly in HP. */
final class Worth {
    static final double TOKEN = 0.6;

    private static final double ACTION_POINT = 2.5;
    private static final double FRIENDLY_FIRE = 1.2;
    private static final double FRIEND_DROPPED = 12;

    /** What more an Action Point is worth in each of the first rounds, when a greater need may be to come. */
    private static final double[] PATIENCE = {2.5, 2.5, 2, 1};

    /** The chance of each face from 1 to 6, for Disadvantage, neither and Advantage. */
    private static final double[][] CHANCES = IntStream.rangeClosed(-1, 1)
            .mapToObj(edge -> IntStream.rangeClosed(1, 6)
                    .mapToDouble(
                            face -> AttackDice.d6(edge).odds().exactly(face).doubleValue())
                    .toArray())
            .toArray(double[][]::new);

    private Worth() {}

    /** 1 if the two act for the same side, else -1. */
    static int sign(Arena arena, Fighter one, Fighter other) {
        return Sides.actsFor(arena, one) == Sides.actsFor(arena, other) ? 1 : -1;
    }

    /** 1 if a creature wishes another well, else -1. */
    static int regard(Arena arena, int self, Fighter other) {
        return Sides.actsFor(arena, arena.get(self)) == other.side ? 1 : -1;
    }

    /** What is given up by using a power, beside the action. Fights are too short for an Encounter power to be saved. */
    static double price(Arena arena, Fighter payer, CombatPower power) {
        if (power.actionPoints() == 0) {
            return 0;
        }
        boolean isSaving = arena.round < PATIENCE.length
                && !isInDanger(payer)
                && Usability.actionPoints(arena, payer) - power.actionPoints() < 1;
        return power.actionPoints() * ACTION_POINT + (isSaving ? PATIENCE[arena.round] : 0);
    }

    /** Whether one good hit would drop it. */
    static boolean isInDanger(Fighter creature) {
        return creature.isBloodied() && creature.hitPoints + creature.buffer <= 4;
    }

    /** Damage counts for more on the wounded and most when it fells, which makes a side focus its fire. */
    static double ofLoss(Fighter victim, int damage) {
        if (damage <= 0 || !victim.isUp() || victim.isObject()) {
            return Math.max(0, damage) * (victim.isTrap() ? 1 : victim.isObject() ? 0.02 : 0.55);
        }
        int left = victim.hitPoints + victim.buffer;
        if (damage >= left) {
            return left * 1.3 + (victim.sheet.rank() == CombatRank.STOOGE ? 1.9 : 4);
        }
        return victim.sheet.rank() == CombatRank.GOON
                ? 2.2
                : damage * (1.58 - 0.8 * victim.hitPoints / victim.maxHitPoints());
    }

    static double ofGain(Fighter patient, int amount) {
        int gain = Math.min(amount, patient.maxHitPoints() - Math.max(0, patient.hitPoints));
        return patient.isDown() ? 4 + gain : gain * (patient.isBloodied() ? 1 : 0.25);
    }

    /** A blow's worth to a creature's side. */
    static double ofBlow(Arena arena, int self, Incident blow) {
        Fighter victim = arena.get(blow.target());
        return -regard(arena, self, victim) * ofHarm(arena, blow.actor(), victim, Defences.against(arena, blow));
    }

    /** A loss counts for more when a friend deals it, and dropping a friend is worse than anything that it could gain. */
    static double ofHarm(Arena arena, int source, Fighter victim, int damage) {
        double loss = ofLoss(victim, damage);
        if (source == Scope.NOBODY
                || source == victim.index
                || damage <= 0
                || victim.isObject()
                || regard(arena, source, victim) < 0) {
            return loss;
        }
        boolean isMissed = victim.master == Scope.NOBODY && victim.sheet.rank() != CombatRank.STOOGE;
        return FRIENDLY_FIRE * loss + (isMissed && damage >= victim.hitPoints + victim.buffer ? FRIEND_DROPPED : 0);
    }

    /** An attack's worth to the attacker, if it ends on this face. */
    static double ofFace(Arena arena, Incident attack, int face) {
        if (face < AttackDice.GLANCING) {
            return 0;
        }
        return ofHit(arena, attack, face, ofEffect(arena, attack));
    }

    private static double ofEffect(Arena arena, Incident attack) {
        CombatPower power = requireNonNull(attack.power());
        return of(power.effect(), arena, Scope.of(attack.actor(), attack.target(), attack.atDepth(-1), power.usesId()));
    }

    private static double ofHit(Arena arena, Incident attack, int face, double effect) {
        Incident hit = attack.withFace(face);
        int amount = AttackDice.damage(arena, hit, true);
        double damage = ofBlow(arena, attack.actor(), hit.withAmount(amount));
        boolean fells = amount >= arena.get(attack.target()).hitPoints;
        return face == AttackDice.GLANCING
                ? (damage < 0 ? Math.max(damage, Math.min(0, effect)) : Math.max(damage, effect))
                : damage + (fells ? 0 : effect);
    }

    /** One target's share of a power's worth. Unless {@code isPlaced}, where the user stands is left out of account. */
    static double ofUse(
            Arena arena, PowerOrder order, Fighter user, Fighter target, @Nullable Square centre, boolean isPlaced) {
        Incident use = Targets.at(arena, order, user, target, centre);
        if (!order.power().isRolled()) {
            return ofEffect(arena, use);
        }
        Incident attack = use.asAttack();
        double[] chances = CHANCES[1 + (isPlaced ? Integer.signum(AttackDice.edge(arena, attack, null, null)) : 0)];
        double effect = ofEffect(arena, attack);
        int two = arena.highest(user, CombatStats.DIE_COUNTS_AS, attack.withFace(2));
        return (two < AttackDice.GLANCING ? 0 : chances[1] * ofHit(arena, attack, two, effect))
                + chances[2] * ofHit(arena, attack, 3, effect)
                + (chances[3] + chances[4]) * ofHit(arena, attack, 4, effect)
                + chances[5] * ofHit(arena, attack, 6, effect);
    }

    /** What a use is worth once, whatever its targets: its first and last steps, less the Opportunities it grants. */
    private static double ofRest(Arena arena, PowerOrder order, Fighter user, Fighter first, @Nullable Square centre) {
        Incident use = Targets.at(arena, order, user, first, centre);
        Scope scope = Scope.of(user.index, first.index, use, order.power().usesId());
        double worth =
                of(order.power().before(), arena, scope) + of(order.power().after(), arena, scope);
        for (Fighter taker : Opportunities.forPower(arena, user, use)) {
            worth += ofBlow(arena, user.index, Opportunities.blow(arena, taker, user.index));
        }
        return worth;
    }

    static double onTarget(Arena arena, PowerOrder order, Fighter user, Fighter target) {
        return ofUse(arena, order, user, target, null, true) + ofRest(arena, order, user, target, null);
    }

    static double ofArea(Arena arena, PowerOrder order, Fighter user, @Nullable Square centre) {
        double total = 0;
        for (Fighter target : AreaTargets.caught(arena, order, user, centre)) {
            if (Sight.knows(arena, user, target)) {
                total += ofUse(arena, order, user, target, null, false);
            }
        }
        return total + ofRest(arena, order, user, user, centre);
    }

    /** With the best targets, from where the user stands. */
    static double ofBestUse(Arena arena, PowerOrder order) {
        Fighter user = order.user(arena);
        Targeting targeting = order.power().targeting();
        if (user == null) {
            return 0;
        }
        if (targeting.isSelf()) {
            return of(order.power().effect(), arena, order.scope(user.index)) + ofRest(arena, order, user, user, null);
        }
        if (targeting.burst() > 0) {
            return ofArea(arena, order, user, null);
        }
        return targeting.isArea() ? AreaAim.ofBest(arena, order, user) : Quarry.ofBest(arena, order, user);
    }

    /** Roughly the HP that running an effect now would gain the side of {@link Scope#self}. */
    static double of(CombatEffect effect, Arena arena, Scope scope) {
        return effect.isNothing() ? 0 : Valuations.of(effect, arena, scope);
    }

    static double chanceToSave(Arena arena, Fighter creature) {
        Incident save = Incident.of(creature.index, Scope.NOBODY, Saves.SAVE);
        return arena.is(creature, CombatStats.PASSES_SAVES, save)
                ? 1
                : arena.is(creature, CombatStats.FAILS_SAVES, save) ? 0 : 0.5;
    }

    /** A power's worth on those in an area whom its user knows of. */
    static double onKnown(Arena arena, PowerOrder order, Fighter user, List<Fighter> caught) {
        return caught.stream()
                .filter(target -> Sight.knows(arena, user, target))
                .mapToDouble(target -> ofUse(arena, order, user, target, null, false))
                .sum();
    }

    /** The highest worth, or 0 if there is nothing to pick. */
    static <T> double best(Collection<T> options, ToDoubleFunction<T> worth) {
        double most = options.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
        for (T option : options) {
            most = Math.max(most, worth.applyAsDouble(option));
        }
        return most;
    }
}
