package org.tabletoprules.strike.combat.monsters.words;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CounterChanges;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.DamageSoFar;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Fare;
import org.tabletoprules.strike.combat.engine.Features;
import org.tabletoprules.strike.combat.engine.Placing;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.engine.Walk;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Offsets;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Selector;

/** What only one monster or trait needs. */
public final class MonsterWords {
    private MonsterWords() {}

    @Word(id = "shrug-off", doc = "Cancels some parts of the status at hand, and lets the rest through.")
    public record ShrugOff(
            @Key(value = "labels", names = "label") ImmutableSet<String> labels) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.rewrite(arena.live(scope).cancelled(true));
            Features.arriving(arena).ifPresent(held -> {
                List<CombatFeature> rest = held.feature().parts().stream()
                        .filter(part -> Collections.disjoint(labels, FeatureRules.of(part).labels))
                        .toList();
                rest.stream()
                        .reduce(CombatFeature::allOf)
                        .ifPresent(left -> arena.then(new Features.Give(scope.self(), held.as(left))));
            });
        }

        @Override
        public String text() {
            return "ignore that part of it";
        }

        @Override
        public boolean cancels() {
            return true;
        }
    }

    /** A slide in a straight line until something is in the way: 1 and 0 is east, -1 and -1 north-west. */
    @Word(id = "slide-straight", doc = "Slides creatures in a straight line until something is in the way.")
    public record SlideStraight(
            @Key("who") Who who,
            @Key("columns") int columns,
            @Key("rows") int rows,
            @Key("squares") int squares) implements CreatureEffect {
        public SlideStraight {
            Require.within("a slide", squares, 1, 99);
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter mover) {
            Destination slide = new Destination(
                    mover.index,
                    scope.self(),
                    scope.self(),
                    Gait.SLIDE,
                    squares,
                    Destination.ANYWHERE,
                    null,
                    false,
                    scope.cause());
            ImmutableList<Square> path = IntStream.rangeClosed(1, slide.budget(arena))
                    .mapToObj(step -> mover.place.square(step * columns, step * rows))
                    .takeWhile(square -> Space.isOpen(arena.map, mover.place.at(square)))
                    .collect(toImmutableList());
            while (!path.isEmpty() && !canFollow(arena, slide, path)) {
                path = path.subList(0, path.size() - 1);
            }
            if (!path.isEmpty()) {
                arena.then(new Walk.Begin(mover.index, scope.self(), Gait.SLIDE, path, Fare.NONE, scope.cause()));
            }
        }

        /** The terrain has its say, as on any route. A single square could also be reached by a way round. */
        private static boolean canFollow(Arena arena, Destination slide, List<Square> path) {
            try {
                return slide.routes(arena).path(slide.way(arena, path)).equals(path);
            } catch (RefusalException blocked) {
                return false;
            }
        }

        @Override
        public String text() {
            return "slide " + who.text() + " " + squares + " straight on";
        }
    }

    /**
     * Runs a move with each starter as the target, those in front first: nearest the spot if there is one, or else
     * farthest along the columns and rows. Each catcher that one ends beside is caught and moves too, with that starter
     * as the earlier target, and so on. Nobody moves twice.
     */
    @Word(id = "ripple", doc = "Moves creatures, and then those whom they end beside.")
    public record Ripple(
            @Key("starters") Who starters,
            @Key("columns") int columns,
            @Key("rows") int rows,
            @Key("move") CombatEffect move,
            @Key("catchers") Who catchers,
            @Key("caught") CombatEffect caught)
            implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Square spot = scope.square();
            ImmutableList<Integer> movers = arena.all(starters, scope).stream()
                    .sorted(Comparator.comparingInt(each -> spot != null
                            ? each.place.distanceTo(spot)
                            : -columns * each.place.column() - rows * each.place.row()))
                    .map(each -> each.index)
                    .collect(toImmutableList());
            arena.then(new Rippling(this, scope, movers, movers, 0));
        }

        @Override
        public String text() {
            return "for " + starters.text() + ", " + move.text() + "; for " + catchers.text() + " then adjacent, "
                    + caught.text() + " and do the same";
        }
    }

    /** Catches those beside the last mover, and moves the next. Each mover's origin is the starter that it stems from. */
    record Rippling(
            Ripple ripple, Scope scope, ImmutableList<Integer> movers, ImmutableList<Integer> origins, int moved)
            implements Frame {
        @Override
        public void run(Arena arena) {
            List<Integer> all = new ArrayList<>(movers);
            List<Integer> from = new ArrayList<>(origins);
            for (Fighter other : moved == 0 ? List.<Fighter>of() : arena.all(ripple.catchers, scope)) {
                if (!all.contains(other.index) && other.distanceTo(arena.get(movers.get(moved - 1))) <= 1) {
                    all.add(other.index);
                    from.add(origins.get(moved - 1));
                    arena.then(ripple.caught, scope.aimedAt(other.index));
                }
            }
            if (moved < all.size()) {
                arena.then(ripple.move, scope.aimedAt(from.get(moved)).aimedAt(all.get(moved)));
                arena.then(
                        new Rippling(ripple, scope, ImmutableList.copyOf(all), ImmutableList.copyOf(from), moved + 1));
            }
        }
    }

    @Word(id = "centre-on-spot", doc = "Puts your middle on the spot.")
    public record CentreOnSpot() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Square spot = scope.square();
            int half = (arena.get(scope.self()).size() - 1) / 2;
            if (spot != null) {
                Square corner = arena.map.edges().step(spot, -half, -half);
                Placing.placeNear(
                        arena, scope.self(), new Square(Math.max(0, corner.column()), Math.max(0, corner.row())));
            }
        }

        @Override
        public String text() {
            return "centre yourself on that square";
        }
    }

    @Word(id = "clipped", doc = "Whether the burst or area at hand covers no more than one square of a large creature.")
    public record Clipped(@Key("who") Who who) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Incident attack = scope.incident();
            if (attack.power() == null || creature.size() == 1) {
                return false;
            }
            Collection<Square> area = PowerUse.areaOf(arena, attack);
            if (area.isEmpty()
                    && (attack.targets().isEmpty() || attack.targets().contains(creature.index))) {
                return false;
            }
            return creature.place.squares().stream()
                            .filter(square -> area.isEmpty()
                                    ? wouldCatch(arena, attack, creature, square)
                                    : area.contains(square))
                            .count()
                    <= 1;
        }

        /** For an area that the power's text lays around its target, such as a corpse. */
        private static boolean wouldCatch(Arena arena, Incident attack, Fighter creature, Square square) {
            Fighter ghost = new Fighter(creature);
            ghost.place = arena.map.place(square, 1);
            Scope aimed = Scope.of(attack.actor(), attack.targets().get(0), attack, "");
            return PowerKeys.of(requireNonNull(attack.power())).victims().stream()
                    .anyMatch(who -> arena.includes(who, aimed, ghost));
        }

        @Override
        public String quality() {
            return "large, with only one square in the area";
        }
    }

    @Word(
            id = "divert-damage",
            doc = "Adds what your defences leave of the blow at hand to a counter, and costs you no HP.")
    public record DivertDamage(
            @Key(value = "counter", names = "counter") String counter) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Incident blow = arena.live(scope);
            arena.rewrite(blow.cancelled(true));
            CounterChanges.add(
                    arena,
                    scope.self(),
                    new Counter(counter),
                    DamageSoFar.add(arena, blow).amount(),
                    scope.cause());
        }

        @Override
        public String text() {
            return "count the damage as " + counter + ", and lose no HP";
        }
    }

    @Word(id = "behind-wall", doc = "Whether a wall stands between a creature and you.")
    public record BehindWall(@Key("who") Who who) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Fighter self = arena.get(scope.self());
            return Sight.line(arena, self, self.place, creature.place, creature) != Sightline.CLEAR
                    || Cover.taken(arena.map, self.place, creature.place, Terrain.OPEN) != Sightline.CLEAR
                    // Cover that no terrain gives comes from a wall that a power built, or a creature that counts as
                    // one.
                    || (Cover.ofTerrain(arena.map, self.place, creature.place) == Sightline.CLEAR
                            && Sight.isCoveredAt(arena, self, creature, creature.place));
        }

        @Override
        public String quality() {
            return "behind Full Cover";
        }
    }

    @Word(id = "count-reached", doc = "Whether the order has just come down to a count, which nobody need act on.")
    public record CountReached(@Key("count") int count) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            int first = Iterables.indexOf(arena.order, slot -> slot.count() <= count);
            return first < 0
                    ? arena.cursor == arena.order.size()
                    : arena.cursor == first
                            && arena.order.get(first).creature()
                                    == scope.incident().actor();
        }

        @Override
        public String text() {
            return "the Initiative count comes down to " + count;
        }
    }

    @Word(id = "every-hero", doc = "The heroes, even those Taken Out or in a room apart.")
    public record EveryHero() implements Selector {
        @Override
        public boolean includes(Arena arena, Scope scope, Fighter creature) {
            return creature.isHero();
        }

        @Override
        public Among among() {
            return Among.THE_FALLEN_TOO;
        }

        @Override
        public String text() {
            return "each hero";
        }
    }

    @Word(id = "offer-free", doc = "Offers powers for no Action Point and none of their uses too.")
    public record OfferFree(
            @Key(value = "tag", names = "label") String tag) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(
                    power,
                    power.sharingUsesWith(power.usesId())
                            .withId("free-" + power.id())
                            .withName("Free " + power.name())
                            .withUses(0)
                            .withActionPoints(0));
        }

        @Override
        public String text() {
            return "you may use your " + tag + " without spending it or an Action Point";
        }
    }

    @Word(id = "aim-bursts", doc = "Lets bursts around you be centred on any square in sight.")
    public record AimBursts(
            @Key(value = "tag", names = "label") String tag) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            Targeting burst = power.targeting();
            return List.of(
                    burst.burst() == 0 || burst.burst() > Offsets.WIDEST / 2
                            ? power
                            : power.withTargeting(Targeting.burstWithin(Targeting.ANY_DISTANCE, burst.burst())
                                            .among(burst.who()))
                                    .tagged("unprovoking"));
        }

        @Override
        public String text() {
            return "your bursts may be centred on any square in sight";
        }
    }
}
