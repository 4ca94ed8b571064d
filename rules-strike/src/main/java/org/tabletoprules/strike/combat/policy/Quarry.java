package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerOrder;

/** Picks the few creatures that a power with single targets is weighed on. */
final class Quarry {
    private static final int NEAREST = 8;

    private static final int TARGETS_WEIGHED = 3;

    private record Key(int user, boolean isForAttack) {}

    private Quarry() {}

    /** A power's worth on its best targets. An attack is weighed only on the likeliest. */
    static double ofBest(Arena arena, PowerOrder order, Fighter user) {
        CombatPower power = order.power();
        boolean isAttack = isFreeAttack(arena, order, user);
        int most = power.targeting().most();
        double[] worths = new double[isAttack ? Math.min(NEAREST, most) : NEAREST];
        int found = 0;
        for (Fighter target : order.only().isEmpty()
                ? of(arena, user, isAttack)
                : order.only().stream().map(arena::get).toArray(Fighter[]::new)) {
            if (found < worths.length && Targets.whyNot(arena, order, user, target) == null) {
                worths[found++] = Worth.onTarget(arena, order, user, target);
            }
        }
        return ChoiceWorths.best(worths, found, 1, most);
    }

    private static boolean isFreeAttack(Arena arena, PowerOrder order, Fighter user) {
        return (order.power().isRolled() || order.power().id().equals(CommonPowers.CHARGE.id()))
                && order.only().isEmpty()
                && Worth.sign(arena, arena.get(order.decider()), user) > 0;
    }

    /** The targets on offer that are weighed in full. */
    static List<ChoiceOption> likeliest(Arena arena, PowerOrder order, Choice choice) {
        Fighter user = requireNonNull(order.user(arena));
        List<ChoiceOption> found = new ArrayList<>();
        for (Fighter target : isFreeAttack(arena, order, user) ? of(arena, user, true) : new Fighter[0]) {
            if (found.size() < TARGETS_WEIGHED && choice.offers(target.id())) {
                found.add(target.option);
            }
        }
        return found.isEmpty() ? choice.options() : found;
    }

    /** For an attack, the nearest enemies, the most tempting first. Otherwise anyone near, the nearest first. */
    static Fighter[] of(Arena arena, Fighter user, boolean isForAttack) {
        return arena.remembered(new Key(user.index, isForAttack), Fighter[].class, key -> {
            if (!isForAttack) {
                return nearest(arena, user, 2 * NEAREST, Fighter::isOnMap);
            }
            Fighter[] enemies = nearest(
                    arena,
                    user,
                    NEAREST,
                    other -> other.isInFight() && (arena.areEnemies(user, other) || other.isTrap()));
            return lowest(enemies.length, Arrays.asList(enemies), enemy -> -appeal(arena, user, enemy));
        });
    }

    private static double appeal(Arena arena, Fighter user, Fighter enemy) {
        double chance = Abilities.flanks(arena, user, user.place, enemy)
                ? 1.4
                : Cover.ofTerrain(arena.map, user.place, enemy.place) == Sightline.CLEAR ? 1 : 0.6;
        return chance * Worth.ofLoss(enemy, 3);
    }

    /** Those whom it knows of and that pass a test, with the fallen counted as farther off. */
    static Fighter[] nearest(Arena arena, Fighter self, int most, Predicate<Fighter> test) {
        List<Fighter> found = new ArrayList<>();
        for (Fighter other : arena.creatures) {
            if (test.test(other) && Sight.knows(arena, self, other)) {
                found.add(other);
            }
        }
        return nearest(self, found, most);
    }

    static Fighter[] nearest(Fighter self, List<Fighter> among, int most) {
        return lowest(most, among, other -> self.distanceTo(other) + (other.isUp() || other.side == self.side ? 0 : 6));
    }

    /** An insertion sort, since so few are kept. The earlier of equals comes first. */
    private static Fighter[] lowest(int most, List<Fighter> creatures, ToDoubleFunction<Fighter> rank) {
        Fighter[] kept = new Fighter[Math.min(most, creatures.size())];
        double[] ranks = new double[kept.length];
        for (int seen = 0; seen < creatures.size(); seen++) {
            double its = rank.applyAsDouble(creatures.get(seen));
            int place = Math.min(seen, kept.length);
            for (; place > 0 && its < ranks[place - 1]; place--) {
                if (place < kept.length) {
                    kept[place] = kept[place - 1];
                    ranks[place] = ranks[place - 1];
                }
            }
            if (place < kept.length) {
                kept[place] = creatures.get(seen);
                ranks[place] = its;
            }
        }
        return kept;
    }
}
