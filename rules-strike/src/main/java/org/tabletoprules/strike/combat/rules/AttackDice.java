package org.tabletoprules.strike.combat.rules;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.Standing;

/** The dice of an attack, and what changes them. */
public final class AttackDice {
    public static final int GLANCING = 3;
    public static final int CRITICAL = 6;
    public static final Dice D6 = Dice.of(1, 6);
    private static final int MOST_EXTRA_DICE = 4;

    /** The face that each total of the 2d6 variant stands for. */
    private static final int[] FACE_OF_TOTAL = {0, 0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6};

    private static final ImmutableList<Dice> POOLS = IntStream.rangeClosed(-MOST_EXTRA_DICE, MOST_EXTRA_DICE)
            .mapToObj(edge -> keeping(1, edge))
            .collect(toImmutableList());

    private AttackDice() {}

    private static Dice keeping(int kept, int edge) {
        Dice pool = Dice.of(kept + Math.abs(edge), 6);
        return edge == 0 ? pool : edge > 0 ? pool.keepHighest(kept) : pool.keepLowest(kept);
    }

    /** One die, or the best or worst of several. */
    public static Dice d6(int edge) {
        return POOLS.get(edge + MOST_EXTRA_DICE);
    }

    /** Advantage and Disadvantage cancel, and then extra dice count. Reasons are added to any lists given. */
    public static int edge(Arena arena, Incident attack, @Nullable List<String> helps, @Nullable List<String> hinders) {
        Fighter attacker = arena.get(attack.actor());
        Fighter target = arena.get(attack.target());
        boolean isFlanked = attack.tags().contains(Tags.MELEE)
                && Abilities.flanks(arena, attacker, attacker.place, target)
                && !arena.is(target, CombatStats.UNFLANKABLE, attack);
        boolean isHelped = noted(isFlanked, "flanking", helps);
        isHelped |= noted(arena, attacker, CombatStats.ADVANTAGE, attack, helps);
        isHelped |= noted(arena, target, CombatStats.EXPOSED, attack, helps);
        boolean isHindered = noted(hasCover(arena, attack), "cover", hinders);
        isHindered |= noted(
                !attack.tags().contains(Tags.AREA) && Sight.isConcealed(arena, attacker, target, attack),
                "concealment",
                hinders);
        isHindered |= noted(arena, attacker, CombatStats.DISADVANTAGE, attack, hinders);
        isHindered |= noted(arena, target, CombatStats.ELUSIVE, attack, hinders);
        if (attacker.sheet.standing().isPresent()) {
            Standing own = attacker.sheet.standing().get();
            isHelped |= noted(Names.find(own.advantagesAhead(), target.name()).isPresent(), "an earlier move", helps);
            isHindered |=
                    noted(Names.find(own.disadvantagesAhead(), target.name()).isPresent(), "an earlier move", hinders);
        }
        int edge = arena.stat(target, CombatStats.ATTACKERS_BETTER_DIE, attack);
        if (isHindered) {
            edge -= (isHelped ? 0 : 1) + Math.max(0, arena.stat(target, CombatStats.ATTACKERS_WORSE_DIE, attack));
        } else if (isHelped) {
            edge += Math.max(
                    1,
                    1
                            + arena.stat(attacker, CombatStats.EXTRA_DIE, attack)
                            + arena.highest(target, CombatStats.ATTACKERS_EXTRA_DIE, attack));
        }
        return Ints.constrainToRange(edge, -MOST_EXTRA_DICE, MOST_EXTRA_DICE);
    }

    private static boolean noted(boolean holds, String reason, @Nullable List<String> reasons) {
        if (holds && reasons != null) {
            reasons.add(reason);
        }
        return holds;
    }

    private static boolean noted(
            Arena arena, Fighter holder, CombatStat stat, Incident attack, @Nullable List<String> reasons) {
        if (reasons != null) {
            arena.sources(holder, stat, attack)
                    .forEach(held -> reasons.add(held.feature().name()));
        }
        return arena.is(holder, stat, attack);
    }

    public static Footprint origin(Arena arena, Incident attack) {
        if (attack.square() != null) {
            return arena.map.place(attack.square(), 1);
        }
        Fighter attacker = arena.get(attack.actor());
        if (!arena.mayHave(attacker, CombatStats.SEES_FROM_SPOT)
                || !attack.tags().contains(Tags.RANGED)) {
            return attacker.place;
        }
        Fighter target = arena.get(attack.target());
        return Sight.vantage(arena, attacker, target.place, target);
    }

    /** The cover that the target takes from terrain beside it, which is no help in melee or against fliers. */
    public static Sightline coverTaken(Arena arena, Incident attack) {
        Fighter attacker = arena.get(attack.actor());
        Fighter target = arena.get(attack.target());
        if (attack.tags().contains(Tags.MELEE) || arena.is(target, CombatStats.FLYING)) {
            return Sightline.CLEAR;
        }
        Terrain low = arena.is(attacker, CombatStats.IGNORES_LOW_COVER, attack)
                        || arena.is(attacker, CombatStats.IGNORES_COVER, attack)
                ? Terrain.OPEN
                : arena.is(target, CombatStats.PRONE) ? Terrain.FULL_COVER : Terrain.LOW_COVER;
        return Cover.taken(arena.map, origin(arena, attack), target.place, low);
    }

    public static boolean hasCover(Arena arena, Incident attack) {
        Fighter attacker = arena.get(attack.actor());
        Fighter target = arena.get(attack.target());
        if (arena.is(attacker, CombatStats.IGNORES_COVER, attack)) {
            return false;
        }
        Footprint from = origin(arena, attack);
        return arena.is(target, CombatStats.COVER, attack)
                || (from.distanceTo(target.place) > 1
                        && (coverTaken(arena, attack) != Sightline.CLEAR
                                || Sight.line(arena, attacker, from, target.place, target) != Sightline.CLEAR
                                || (!attack.tags().contains(Tags.AREA) && Sight.isScreened(arena, from, target))));
    }

    /** The roll of a face from 1 to 6. Conditions and "counts as" rules apply to each die, before one is kept. */
    public static Roll<Integer> roll(Arena arena, Incident attack) {
        Fighter attacker = arena.get(attack.actor());
        int edge = attack.edge();
        int[] counted = new int[CRITICAL + 1];
        boolean isPlain = true;
        int bonus = arena.stat(attacker, CombatStats.ATTACK_BONUS, attack);
        for (int face = 1; face <= CRITICAL; face++) {
            int shifted = Ints.constrainToRange(face + bonus, 1, CRITICAL);
            int other = arena.highest(
                    attacker,
                    CombatStats.DIE_COUNTS_AS,
                    attack.withFace(shifted).atDepth(-1));
            counted[face] = other > 0 ? Math.min(CRITICAL, other) : shifted;
            isPlain &= counted[face] == face;
        }
        if (rollsTwoDice(arena, attack)) {
            return totals(arena, attack).map(total -> faceOfTotal(arena, attack, total));
        }
        return isPlain
                ? d6(edge)
                : D6.repeat(
                        1 + Math.abs(edge),
                        edge < 0 ? CRITICAL : 1,
                        (kept, face) -> edge < 0 ? Math.min(kept, counted[face]) : Math.max(kept, counted[face]));
    }

    public static boolean rollsTwoDice(Arena arena, Incident attack) {
        return arena.is(arena.get(attack.actor()), CombatStats.TWO_DICE_ATTACKS, attack);
    }

    /** On two dice, bonuses and Conditions change the total and not the face that it stands for. */
    public static Roll<Integer> totals(Arena arena, Incident attack) {
        int bonus = arena.stat(arena.get(attack.actor()), CombatStats.ATTACK_BONUS, attack);
        return keeping(2, attack.edge()).map(total -> Ints.constrainToRange(total + bonus, 2, 12));
    }

    public static int faceOfTotal(Arena arena, Incident attack, int total) {
        int face = FACE_OF_TOTAL[total];
        int other = arena.highest(
                arena.get(attack.actor()),
                CombatStats.DIE_COUNTS_AS,
                attack.withFace(face).atDepth(-1));
        return other > 0 ? Math.min(CRITICAL, other) : face;
    }

    /** The face that the target's nature fixes, or 0 if the attack is rolled. */
    public static int fixedFace(Arena arena, Incident attack) {
        return Math.min(CRITICAL, arena.highest(arena.get(attack.target()), CombatStats.ATTACKED_AS, attack));
    }

    /** On a 1, the first token makes it a 3. */
    public static int withTokens(int face, int tokens) {
        return tokens == 0 ? face : Math.min(CRITICAL, Math.max(face, 2) + tokens);
    }

    /** The face after bonuses to hits, and Guarded. */
    public static int finalFace(Arena arena, Incident attack, int face) {
        Fighter attacker = arena.get(attack.actor());
        if (face < GLANCING || arena.is(attacker, CombatStats.ALWAYS_MISSES, attack)) {
            return Math.min(face, 2);
        }
        int raised = Ints.constrainToRange(
                face + arena.stat(attacker, CombatStats.HIT_BONUS, attack.withFace(face)), GLANCING, CRITICAL);
        return raised % 2 == 0 && arena.is(arena.get(attack.target()), CombatStats.GUARDED, attack)
                ? raised - 1
                : raised;
    }

    public static int damageLine(Arena arena, Incident attack) {
        CombatPower power = attack.power();
        return power == null || !power.isRolled()
                ? 0
                : Math.max(
                        0,
                        power.damage().getAsInt()
                                + arena.stat(arena.get(attack.actor()), CombatStats.DAMAGE_LINE, attack));
    }

    /** A hit's own damage, before anything that its Effect or triggers add. */
    public static int damage(Arena arena, Incident attack, boolean withLine) {
        int times = (attack.face() == CRITICAL ? 2 : 1)
                + arena.stat(arena.get(attack.actor()), CombatStats.REPEATED_DAMAGE_LINE, attack);
        int line = withLine ? damageLine(arena, attack) * times : 0;
        return against(arena, attack, line) + arena.stat(arena.get(attack.actor()), CombatStats.EXTRA_DAMAGE, attack);
    }

    /** The damage of an attack with no roll, whose text gives the base. Only its targets have a damage line. */
    public static int unrolledDamage(Arena arena, Incident attack, int base) {
        boolean isAimed = attack.targets().isEmpty() || attack.targets().contains(attack.target());
        int line = base + (isAimed ? arena.stat(arena.get(attack.actor()), CombatStats.DAMAGE_LINE, attack) : 0);
        return Math.max(0, against(arena, attack, Math.max(0, line)));
    }

    private static int against(Arena arena, Incident attack, int base) {
        return base * (arena.is(arena.get(attack.target()), CombatStats.TAKES_DOUBLE, attack) ? 2 : 1)
                + arena.stat(arena.get(attack.actor()), CombatStats.ATTACK_DAMAGE, attack);
    }
}
