package org.tabletoprules.strike.combat.heroes.words;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CounterChanges;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Features;
import org.tabletoprules.strike.combat.engine.Saves;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;

/** What only one Feat needs. */
public final class FeatWords {
    private FeatWords() {}

    @Word(id = "teleport-range", doc = "How far you can teleport by your speed, which being Prone does not lessen.")
    public record TeleportRange() implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            return Abilities.speed(arena, self, false) + arena.stat(self, CombatStats.SHIFT_LENGTH);
        }

        @Override
        public String text() {
            return "your speed";
        }
    }

    @Word(id = "gain-instead", doc = "Cancels the status at hand, and gives another that lasts as it would have.")
    public record GainInstead(@Key("feature") CombatFeature feature) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.rewrite(arena.live(scope).cancelled(true));
            Features.arriving(arena).ifPresent(held -> arena.then(new Features.Give(scope.self(), held.as(feature))));
        }

        @Override
        public String text() {
            return "you gain " + feature.name() + " instead";
        }

        @Override
        public boolean cancels() {
            return true;
        }
    }

    @Word(id = "save-movement", doc = "Sets a counter to the movement that you have left.")
    public record SaveMovement(
            @Key(value = "counter", names = "counter") String counter) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            CounterChanges.set(
                    arena,
                    scope.self(),
                    new Counter(counter),
                    arena.get(scope.self()).budget.movement());
        }

        @Override
        public String text() {
            return "keep your unspent movement";
        }
    }

    @Word(id = "spend-saved-movement", doc = "Moves you now, paying from a counter.")
    public record SpendSavedMovement(
            @Key(value = "counter", names = "counter") String counter) implements Effect {

        public Destination question(Arena arena, Fighter mover) {
            int squares = Math.min(mover.count(new Counter(counter)), Abilities.speed(arena, mover));
            return Destination.walk(mover.index, squares, true, counter);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            Fighter mover = arena.edit(scope.self());
            // Saved squares are not in the budget when speed is lost.
            boolean isHampered = arena.is(mover, CombatStats.SLOWED) || arena.is(mover, CombatStats.PRONE);
            mover.budget = mover.budget.withMovement(
                    isHampered ? question(arena, mover).distance() : mover.count(new Counter(counter)));
            arena.then(question(arena, mover));
            arena.then(new SaveMovement(counter).toEffect(), scope);
            arena.then(new Halt(mover.index));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Fighter mover = arena.get(scope.self());
            return mover.count(new Counter(counter)) > 0
                    && Abilities.canMove(arena, mover)
                    && Abilities.canAct(arena, mover);
        }

        @Override
        public String text() {
            return "spend movement that you kept";
        }
    }

    /** The counter has the squares that are left, and a companion would otherwise carry them into its turn. */
    record Halt(int mover) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter creature = arena.edit(mover);
            creature.budget = creature.budget.withMovement(0);
        }
    }

    @Word(id = "away-from-spot", doc = "Whether your top left square is at least so far from the spot.")
    public record AwayFromSpot(@Key("squares") int squares) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Square spot = scope.square();
            return spot != null
                    && arena.map
                                    .edges()
                                    .distance(
                                            spot, arena.get(scope.self()).place.corner())
                            >= squares;
        }

        @Override
        public String text() {
            return "you are " + squares + " or more squares from that square";
        }
    }

    @Word(id = "escape-your-grab", doc = "Has creatures roll to escape your Grab before it closes.")
    public record EscapeYourGrab(
            @Key("who") Who who,
            @Key(value = "ifFailed", orElse = "nothing") CombatEffect ifFailed) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter victim) {
            ImmutableSet<String> tags = ImmutableSet.of(Tags.SAVE, Tags.ESCAPE, Statuses.GRABBED.id());
            arena.then(new Saves.Save(
                    victim.index, scope.self(), tags, "the Grab", ifFailed, CombatEffect.NOTHING, scope));
        }

        @Override
        public String text() {
            return Grammar.all(who, "roll") + " to escape: on a failure, " + ifFailed.text();
        }
    }

    @Word(id = "against-your-allies", doc = "Whether a creature acts against your allies, as a Dominated ally does.")
    public record AgainstYourAllies(@Key("who") Who who) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return Sides.actsFor(arena, creature) != Sides.alliedWith(arena, arena.get(scope.self()));
        }

        @Override
        public String quality() {
            return "acting against your allies";
        }
    }

    @Word(id = "sheltered-by", doc = "Whether a creature stands where a wall would cover you from a shooter.")
    public record ShelteredBy(
            @Key("creature") Who creature, @Key("shooter") Who shooter) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Fighter wall = arena.first(creature, scope);
            Fighter enemy = arena.first(shooter, scope);
            Footprint place = arena.get(scope.self()).place;
            if (wall == null || enemy == null) {
                return false;
            }
            // A burst judges cover from its centre.
            Square centre = scope.incident().square();
            Footprint from = centre == null ? enemy.place : arena.map.place(centre, 1);
            return Sight.isBehind(arena, place, wall.place, from);
        }

        @Override
        public String text() {
            return "you are behind " + Grammar.one(creature) + " as " + Grammar.one(shooter) + " sees it";
        }
    }

    /** The id is such as {@code deadly-poison-ranged}. A range of 1 is for a melee attack from the air. */
    @Word(id = "offer-at-range", doc = "Offers attacks that are melee or ranged as ranged ones from up close too.")
    public record OfferAtRange(
            @Key(value = "tag", names = "label") String tag) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            Targeting either = power.targeting();
            if (!power.isRolled()
                    || !either.isMelee()
                    || either.range() <= 1
                    || either.isArea()
                    || power.origin().isPresent()) {
                return List.of(power);
            }
            CombatPower shot = Alteration.variant(power, "ranged")
                    .withTargeting(
                            Targeting.ranged(either.range()).among(either.who()).upTo(either.most()))
                    .requiring(Who.ENEMIES.within(1).exists());
            return List.of(power, shot);
        }

        @Override
        public boolean comesFirst() {
            return true;
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " that is melee or ranged may be ranged against an adjacent enemy";
        }
    }
}
