package org.tabletoprules.strike.combat.policy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.engine.Abilities;
import org.tabletoprules.strike.combat.engine.Arena;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Falls;
import org.tabletoprules.strike.combat.engine.Fighter;
import org.tabletoprules.strike.combat.engine.MoveCosts;
import org.tabletoprules.strike.combat.engine.PowerOrder;
import org.tabletoprules.strike.combat.engine.Routes;
import org.tabletoprules.strike.combat.engine.Sight;
import org.tabletoprules.strike.combat.engine.Traps;
import org.tabletoprules.strike.combat.engine.Usability;
import org.tabletoprules.strike.combat.engine.Zone;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Heights;
import org.tabletoprules.strike.combat.grid.Sightline;

/** How good each square is for one creature: for attacking from, for closing in from, and for being attacked in. */
final class Positioning {
    private static final int ENEMIES_WEIGHED = 5;
    private static final double PER_DANGER = 2.4;
    private static final double PER_STEP_TO_GO = 0.3;
    private static final double PER_SQUARE = 0.01;

    /** The best end of a move, if there is any, and what it gains. */
    record Pick(@Nullable Square square, double worth) {}

    private record Key(int creature, boolean canAttack) {}

    /** What the creature's best powers are worth against one enemy. */
    private record Foe(Fighter enemy, double melee, double ranged, int range, boolean shoots, boolean watches) {}

    private final Arena arena;
    private final Fighter self;
    private final boolean canAttack;
    private final int reach;
    private final double caution;
    private final List<Foe> foes = new ArrayList<>();
    private final List<Fighter> disarmable = new ArrayList<>();

    private Positioning(Arena arena, Key key) {
        this.arena = arena;
        this.self = arena.get(key.creature);
        this.canAttack = key.canAttack;
        this.reach = arena.is(self, CombatStats.ENGULFS) ? 0 : Abilities.reach(arena, self);
        List<Fighter> enemies = new ArrayList<>();
        for (Fighter other : arena.creatures) {
            if (other.isInFight()
                    && !other.isObject()
                    && arena.areEnemies(self, other)
                    && Sight.knows(arena, self, other)) {
                enemies.add(other);
            } else if (other.isTrap()
                    && self.isHero()
                    && other.isInFight()
                    && arena.is(other, Traps.DISARMABLE)
                    && Sight.knows(arena, self, other)) {
                disarmable.add(other);
            }
        }
        enemies.sort(Comparator.comparingInt(enemy -> self.distanceTo(enemy) + (enemy.isUp() ? 0 : 6)));
        List<PowerOrder> attacks = new ArrayList<>();
        for (CombatPower power : self.profile.powers) {
            PowerOrder order = PowerOrder.free(self.index, power);
            if (power.isRolled()
                    && (power.sharedUses().isEmpty() || power.targeting().area().isEmpty())
                    && power.origin().isEmpty()
                    && Usability.whyNotAtAll(arena, order) == null) {
                attacks.add(order);
            }
        }
        for (Fighter enemy : enemies.subList(0, Math.min(ENEMIES_WEIGHED, enemies.size()))) {
            foes.add(weigh(enemy, attacks));
        }
        this.caution = (self.isBloodied() ? 1.3 : 1) / Math.sqrt(Math.max(1, foes.size()));
    }

    private Foe weigh(Fighter enemy, List<PowerOrder> attacks) {
        double melee = 0;
        double ranged = 0;
        int range = 0;
        for (PowerOrder order : attacks) {
            Targeting targeting = order.power().targeting();
            double worth = Worth.ofUse(arena, order, self, enemy, null, false) - Worth.price(order.power());
            if ((targeting.isMelee() || targeting.burst() > 0)
                    && (Abilities.areLevel(arena, self, enemy) || arena.is(self, CombatStats.STRIKES_FROM_ABOVE))) {
                melee = Math.max(melee, worth);
            }
            if (targeting.range() > 0 && worth > ranged) {
                ranged = worth;
                range = targeting.range();
            }
        }
        boolean isArmed = enemy.isUp();
        return new Foe(enemy, melee, ranged, range, isArmed, isArmed && !arena.is(enemy, CombatStats.NO_OPPORTUNITIES));
    }

    static Pick best(Arena arena, Destination move) {
        return arena.remembered(move, Pick.class, key -> {
            Pick best = new Pick(null, 0);
            List<Routes.Way> ends = move.ends(arena);
            if (ends.isEmpty()) {
                return best;
            }
            MoveCosts ground = move.routes(arena).ground;
            ToDoubleFunction<Routes.Way> gain = gain(arena, move, ground);
            for (Routes.Way way : ends) {
                double worth = gain.applyAsDouble(way);
                best = best.square == null || worth > best.worth ? new Pick(way.square(), worth) : best;
            }
            return best;
        });
    }

    static double worth(Arena arena, Destination move, Routes.Way way) {
        return gain(arena, move, move.routes(arena).ground).applyAsDouble(way);
    }

    private static ToDoubleFunction<Routes.Way> gain(Arena arena, Destination move, MoveCosts ground) {
        Fighter mover = arena.get(move.mover());
        Fighter decider = arena.get(move.decider());
        if (Worth.sign(arena, decider, mover) < 0) {
            double now = plight(arena, decider, mover, mover.place);
            return way -> plight(arena, decider, mover, Footprint.of(way.square(), mover.size()))
                    - now
                    + PER_DANGER * way.danger()
                    + fallDamage(arena, mover, ground, way);
        }
        boolean canAttack = arena.active == mover.index && mover.budget.attacks() > 0;
        Positioning squares = arena.remembered(
                new Key(mover.index, canAttack), Positioning.class, key -> new Positioning(arena, key));
        double here = squares.score(mover.place);
        return way -> squares.score(Footprint.of(way.square(), mover.size()))
                - here
                - PER_DANGER * way.danger()
                - fallDamage(arena, mover, ground, way)
                - PER_SQUARE * way.cost();
    }

    private static int fallDamage(Arena arena, Fighter mover, MoveCosts ground, Routes.Way way) {
        int metres = way.before() == null ? 0 : ground.fall(way.before().index(), way.index());
        return metres == 0 ? 0 : Falls.damage(arena, mover, metres);
    }

    /** What the run of a Charge gains: closing in if it wants to, less the dangers of the safest way. */
    static double ofCharge(Arena arena, Destination run) {
        Fighter mover = arena.get(run.mover());
        int dangers =
                run.ends(arena).stream().mapToInt(Routes.Way::danger).min().orElse(0);
        Footprint target = run.anchor();
        boolean closesIn = target == null || target.distanceTo(mover.place) > 1;
        return (closesIn && prefersMelee(mover) ? 0.5 : -0.5) - PER_DANGER * dangers;
    }

    /** What being put back on a square gains a creature. It hurts most if it can then neither shoot nor Charge. */
    static double ofSetback(Arena arena, Fighter mover, Square square) {
        int gap = Integer.MAX_VALUE;
        for (Fighter other : arena.creatures) {
            gap = other.isUp() && arena.areEnemies(mover, other) ? Math.min(gap, other.place.distanceTo(square)) : gap;
        }
        boolean losesAttack = mover.budget.attacks() > 0
                && gap > Abilities.speed(arena, mover) + 1
                && gap > Abilities.longestRange(arena, mover);
        return -Math.min(losesAttack ? 3.5 : 1.5, 0.7 * mover.place.distanceTo(square));
    }

    /** Whether its best At-Will in melee looks at least as good as its best at range. */
    private static boolean prefersMelee(Fighter creature) {
        int melee = 0;
        int ranged = 0;
        for (CombatPower power : creature.profile.powers) {
            if (power.isRolled() && power.uses() == 0) {
                int strength = power.damage().getAsInt() + (power.effect().isNothing() ? 0 : 1);
                Targeting targeting = power.targeting();
                melee = targeting.isMelee() || targeting.burst() > 0 ? Math.max(melee, strength) : melee;
                ranged = targeting.range() > 0 ? Math.max(ranged, strength) : ranged;
            }
        }
        return melee >= ranged;
    }

    /** A rough worth of a free move, without a search. */
    static double urgeToMove(Arena arena, Fighter creature) {
        return arena.is(creature, CombatStats.PRONE) ? 1.5 : 0.7;
    }

    /** How badly placed an enemy would be: out of cover, within reach of the healthy and away from the wounded. */
    private static double plight(Arena arena, Fighter decider, Fighter victim, Footprint place) {
        double plight = Cover.isBeside(arena.map, place) ? -0.5 : 0;
        for (Fighter friend : arena.creatures) {
            if (friend.isUp() && friend.side == decider.side && friend.place.distanceTo(place) == 1) {
                plight += friend.isBloodied() || friend.index == decider.index ? -0.3 : 0.4;
            }
        }
        return plight + 0.02 * decider.place.distanceTo(place) + (victim.isUp() ? 0 : -1);
    }

    private double score(Footprint place) {
        double attack = 0;
        double prospect = foes.isEmpty() ? search(place) : Double.NEGATIVE_INFINITY;
        double exposure = 0;
        int watchers = 0;
        for (Foe each : foes) {
            watchers += each.watches && place.distanceTo(each.enemy.place) <= 1 ? 1 : 0;
        }
        for (Foe each : foes) {
            Footprint theirs = each.enemy.place;
            int distance = place.distanceTo(theirs);
            Sightline shot = distance > Math.max(reach, each.range)
                    ? Sightline.BLOCKED
                    : Cover.ofTerrain(arena.map, place, theirs);
            if (shot != Sightline.BLOCKED) {
                if (distance <= reach && !arena.map.heights().hasCliffBetween(place, theirs)) {
                    attack =
                            Math.max(attack, each.melee * (Abilities.flanks(arena, self, place, each.enemy) ? 1.4 : 1));
                }
                if (distance <= each.range) {
                    attack = Math.max(
                            attack,
                            each.ranged * (shot == Sightline.CLEAR ? 1 : 0.6) * vantage(place, theirs)
                                    - PER_DANGER * watchers);
                }
            }
            boolean likesRange = each.ranged >= each.melee;
            int toGo = likesRange && shot != Sightline.BLOCKED
                    ? 0
                    : Math.max(0, arena.map.walls().steps(place.nearestTo(theirs), theirs.nearestTo(place)) - reach);
            int slack = likesRange ? Math.min(toGo, each.range / 2) : 0;
            prospect =
                    Math.max(prospect, 0.3 * Math.max(each.melee, each.ranged) - PER_STEP_TO_GO * (toGo - 0.9 * slack));
            exposure += each.shoots ? exposure(theirs, place, distance) : 0;
        }
        return Math.max(attack, disarming(place)) * (canAttack ? 1 : 0.1)
                + prospect
                - exposure * caution
                + zones(place);
    }

    private double vantage(Footprint place, Footprint target) {
        Heights heights = arena.map.heights();
        return heights.of(place) > heights.of(target) && self.holds(Environments.HIGH_GROUND) ? 1.4 : 1;
    }

    private double exposure(Footprint from, Footprint place, int distance) {
        if (distance <= 1 || distance > 10) {
            return distance <= 1 ? 0.45 : 0.2;
        }
        return Cover.ofTerrain(arena.map, from, place) == Sightline.CLEAR ? 0.4 : 0.1;
    }

    /** With no enemy known, it makes for a corner of the map that changes every other round. */
    private double search(Footprint place) {
        int corner = (arena.round / 2 + self.index) % 4;
        Square goal = new Square(corner % 2 * (arena.map.width() - 1), corner / 2 * (arena.map.height() - 1));
        return -PER_STEP_TO_GO * place.distanceTo(goal);
    }

    /** A hero beside a trap can disarm it. */
    private double disarming(Footprint place) {
        for (int index = 0; index < disarmable.size(); index++) {
            if (disarmable.get(index).place.distanceTo(place) == 1) {
                return 3;
            }
        }
        return 0;
    }

    private double zones(Footprint place) {
        double total = 0;
        for (int index = 0; index < arena.zones.size(); index++) {
            Zone zone = arena.zones.get(index);
            if (zone.overlaps(place) && zone.appliesTo(arena, self)) {
                total += FeatureWorth.of(zone, arena, self);
            }
        }
        return total;
    }
}
