package org.tabletoprules.strike.combat.policy;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.grid.Heights;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.state.Traps;
import org.tabletoprules.strike.combat.state.Zone;

/** How good each square is for one creature: for attacking from, for closing in from, and for being attacked in. */
final class SquareWorth {
    static final double PER_DANGER = 3.2;

    /** What a wounded creature risks by closing with an enemy that no friend keeps busy. */
    static final double ALONE = 4;

    private static final int ENEMIES_WEIGHED = 5;
    private static final int FARTHEST_ZONE = 12;
    private static final double PER_STEP_TO_GO = 0.3;
    private static final double FLANKING = 1.4;
    private static final double IN_COVER = 0.1;

    /** The share of an attack that counts for having it to come. */
    private static final double PROSPECT = 0.25;

    private static final double OUT_OF_SIGHT = 1.3;

    /** What the creature's best powers are worth against one enemy, and what it is to stand beside it. */
    private record Foe(
            Fighter enemy,
            double melee,
            double ranged,
            int range,
            boolean isUp,
            boolean watches,
            boolean isEngaged,
            double beside) {}

    private final Arena arena;
    private final Fighter self;
    private final double eagerness;
    private final int reach;
    private final double caution;
    private final boolean hides;
    private final Foe[] foes;
    private final List<Fighter> disarmable = new ArrayList<>();
    private final List<Zone> zones = new ArrayList<>();
    private final List<Double> zoneWorths = new ArrayList<>();

    private SquareWorth(Arena arena, Fighter self) {
        this.arena = arena;
        this.self = self;
        this.eagerness = arena.active == self.index && self.budget.attacks() > 0 ? 1.25 : 0.17;
        this.reach = arena.is(self, CombatStats.ENGULFS) ? 0 : Abilities.reach(arena, self);
        this.hides = Stealth.couldHide(arena, self);
        Fighter[] enemies = Quarry.nearest(
                arena,
                self,
                ENEMIES_WEIGHED,
                other -> other.isInFight() && !other.isObject() && arena.areEnemies(self, other));
        Appraisal melee = strongest(aim -> aim.isMelee() || aim.burst() > 0);
        Appraisal ranged = strongest(aim -> aim.range() > 0);
        boolean isWary = isWary(arena, self);
        this.foes = new Foe[enemies.length];
        for (int index = 0; index < foes.length; index++) {
            foes[index] = weigh(enemies[index], melee, ranged, isWary);
        }
        this.caution = (self.isBloodied() ? 0.6 : 0.45) / Math.sqrt(Math.max(1, foes.length));
        for (Fighter other :
                self.isHero() && arena.anyoneMayHave(Traps.DISARMABLE) ? arena.creatures : List.<Fighter>of()) {
            if (other.isTrap()
                    && other.isInFight()
                    && arena.is(other, Traps.DISARMABLE)
                    && Sight.knows(arena, self, other)) {
                disarmable.add(other);
            }
        }
        for (Zone zone : arena.zones) {
            if (!zone.isWithin(FARTHEST_ZONE, self.place)) {
                continue;
            }
            double worth = zone.appliesTo(arena, self) ? FeatureWorth.of(zone, arena, self) : 0;
            worth = zone.harms(arena, self) ? Math.min(worth, -ofDangers(self, 1) / 2) : worth;
            if (worth != 0) {
                zones.add(zone);
                zoneWorths.add(worth);
            }
        }
    }

    static SquareWorth of(Arena arena, Fighter self) {
        return arena.remembered(self.index, SquareWorth.class, key -> new SquareWorth(arena, self));
    }

    /** The cost of so many Opportunities and hazards, which is far more if they would drop the mover. */
    static double ofDangers(Fighter mover, int count) {
        return PER_DANGER * count
                + (count > 0 && count * Opportunities.DAMAGE >= mover.hitPoints + mover.buffer ? 6.5 : 0);
    }

    /** A Bloodied creature leaves the front to others, as long as one of them is not. */
    static boolean isWary(Arena arena, Fighter creature) {
        return creature.isBloodied()
                && creature.master == Scope.NOBODY
                && Iterables.any(
                        arena.creatures,
                        other -> other.isUp()
                                && other.master == Scope.NOBODY
                                && !other.isBloodied()
                                && arena.areAllies(creature, other));
    }

    static boolean hasFriendBeside(Arena arena, Fighter creature, Footprint place) {
        for (Fighter other : arena.creatures) {
            if (other.side == creature.side
                    && other.place.distanceTo(place) == 1
                    && other.isUp()
                    && other.index != creature.index) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Appraisal strongest(Predicate<Targeting> test) {
        List<Appraisal> attacks = Arsenal.of(self).attacks();
        for (int index = 0; index < attacks.size(); index++) {
            CombatPower power = attacks.get(index).power();
            if (test.test(power.targeting())
                    && power.actionPoints() == 0
                    && Usability.whyNotAtAll(arena, PowerOrder.free(self.index, power)) == null) {
                return attacks.get(index);
            }
        }
        return null;
    }

    private Foe weigh(Fighter enemy, @Nullable Appraisal melee, @Nullable Appraisal ranged, boolean isWary) {
        boolean isInReach = Abilities.areLevel(arena, self, enemy) || arena.is(self, CombatStats.STRIKES_FROM_ABOVE);
        boolean isEngaged = hasFriendBeside(arena, self, enemy.place) || Sides.actsFor(arena, self) != self.side;
        boolean isRisk = isWary
                && !isEngaged
                && enemy.isUp()
                && enemy.distanceTo(self) > 1
                && (melee == null || melee.damage() < enemy.hitPoints);
        return new Foe(
                enemy,
                isInReach ? worth(melee, enemy) : 0,
                worth(ranged, enemy),
                ranged == null ? 0 : ranged.power().targeting().range(),
                enemy.isUp(),
                enemy.isUp() && !arena.is(enemy, CombatStats.NO_OPPORTUNITIES),
                isEngaged,
                isRisk ? ALONE : 0);
    }

    private double worth(@Nullable Appraisal attack, Fighter enemy) {
        return attack == null
                ? 0
                : Math.max(0, attack.on(arena, self, enemy) - Worth.price(arena, self, attack.power()));
    }

    double here() {
        return at(self.place.column(), self.place.row());
    }

    /** No square is worth more. */
    double ceiling() {
        double attack = disarmable.isEmpty() ? 0 : 3;
        double prospect = 0;
        double exposure = 0;
        for (Foe foe : foes) {
            double ranged = foe.ranged * (arena.map.heights().isFlat() ? 1 : FLANKING);
            attack = Math.max(attack, Math.max(foe.melee * (foe.isEngaged ? FLANKING : 1), ranged));
            prospect = Math.max(prospect, PROSPECT * Math.max(foe.melee, foe.ranged));
            exposure += foe.isUp ? IN_COVER : 0;
        }
        double total = attack * eagerness + prospect - exposure * caution + (hides ? OUT_OF_SIGHT : 0);
        for (double worth : zoneWorths) {
            total += Math.max(0, worth);
        }
        return total;
    }

    /** How many would take an Opportunity if it walked away. */
    int watchers() {
        int count = 0;
        for (Foe foe : foes) {
            count +=
                    foe.enemy.distanceTo(self) <= 1 && Opportunities.watches(arena, foe.enemy, self, Gait.WALK) ? 1 : 0;
        }
        return count;
    }

    /** With its top left corner on this square. Lines between large creatures are judged by their nearest squares. */
    double at(int column, int row) {
        Grid map = arena.map;
        Footprint place = map.place(column, row, self.size());
        double attack = 0;
        double shooting = 0;
        double prospect = foes.length == 0 ? search(place) : Double.NEGATIVE_INFINITY;
        double exposure = 0;
        double risk = 0;
        int watchers = 0;
        boolean isSeen = !hides || foes.length == 0;
        for (Foe foe : foes) {
            Footprint theirs = foe.enemy.place;
            int distance = theirs.distanceTo(place);
            int own = indexOfNearest(place, theirs);
            int other = indexOfNearest(theirs, place);
            Sightline shot = distance > reach && distance > foe.range ? Sightline.BLOCKED : map.shot(own, other);
            if (shot != Sightline.BLOCKED && distance <= reach) {
                attack = Math.max(attack, inMelee(foe, place));
            }
            if (shot != Sightline.BLOCKED && distance <= foe.range) {
                shooting =
                        Math.max(shooting, foe.ranged * (shot == Sightline.CLEAR ? 1 : 0.6) * vantage(place, theirs));
            }
            boolean likesRange = foe.ranged >= foe.melee;
            int toGo = likesRange && shot != Sightline.BLOCKED
                    ? 0
                    : Math.max(0, JumpPaths.steps(arena, own, other, distance) - reach);
            int slack = likesRange ? Math.min(toGo, foe.range / 2) : 0;
            prospect = Math.max(
                    prospect,
                    PROSPECT * (likesRange ? foe.ranged : foe.melee) - PER_STEP_TO_GO * (toGo - 0.75 * slack));
            if (distance <= 1) {
                watchers += foe.watches ? 1 : 0;
                risk += foe.beside;
            }
            if (foe.isUp) {
                exposure += distance <= 1
                        ? 0.5
                        : distance > 10 ? 0.3 : map.shot(other, own) == Sightline.CLEAR ? 0.75 : IN_COVER;
                isSeen = isSeen || Cover.intervening(map, theirs, place) != Sightline.BLOCKED;
            }
        }
        double gain = Math.max(attack, shooting - PER_DANGER * watchers);
        double total = gain * eagerness + prospect - exposure * caution - risk + (isSeen ? 0 : OUT_OF_SIGHT);
        return zones.isEmpty() && disarmable.isEmpty() ? total : total + scenery(place, gain);
    }

    private int indexOfNearest(Footprint place, Footprint other) {
        return place.size() == 1
                ? arena.map.indexOf(place.column(), place.row())
                : arena.map.indexOf(place.nearestTo(other));
    }

    private double inMelee(Foe foe, Footprint place) {
        return arena.map.heights().hasCliffBetween(place, foe.enemy.place)
                ? 0
                : foe.melee * (foe.isEngaged && Abilities.flanks(arena, self, place, foe.enemy) ? FLANKING : 1);
    }

    private double vantage(Footprint place, Footprint target) {
        Heights heights = arena.map.heights();
        return !heights.isFlat() && heights.of(place) > heights.of(target) && self.holds(Environments.HIGH_GROUND)
                ? FLANKING
                : 1;
    }

    /** With no enemy known, it makes for a corner of the map that changes every other round. */
    private double search(Footprint place) {
        int corner = (arena.round / 2 + self.symbol) % 4;
        Square goal = new Square(corner % 2 * (arena.map.width() - 1), corner / 2 * (arena.map.height() - 1));
        return -PER_STEP_TO_GO * place.distanceTo(goal);
    }

    /** Zones, and a trap that a hero could disarm in place of the attack. */
    private double scenery(Footprint place, double attack) {
        double total = Iterables.any(disarmable, trap -> trap.place.distanceTo(place) == 1)
                ? Math.max(0, 3 - attack) * eagerness
                : 0;
        for (int index = 0; index < zones.size(); index++) {
            total += zones.get(index).overlaps(place) ? zoneWorths.get(index) : 0;
        }
        return total;
    }
}
