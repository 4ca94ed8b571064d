package org.tabletoprules.strike.combat.heroes.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;

/** What only the Summoner's spirits, and a Buddy, need. */
public final class SummonerWords {
    private SummonerWords() {}

    @Word(id = "hand-over-attack-bonuses", doc = "Moves the attack bonuses of Role Actions to another creature.")
    public record HandOverAttackBonuses(
            @Key("from") Who from, @Key("to") Who to) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Fighter giver = arena.first(from, scope);
            Fighter taker = arena.first(to, scope);
            if (giver == null || taker == null || giver.index == taker.index) {
                return;
            }
            List<HeldFeature> moved = giver.profile.held.stream()
                    .filter(held -> isAttackBonus(arena, giver, held))
                    .toList();
            if (!moved.isEmpty()) {
                arena.setHeld(
                        giver.index,
                        giver.profile.held.stream()
                                .filter(held -> !moved.contains(held))
                                .toList());
                arena.setHeld(taker.index, ImmutableList.copyOf(Iterables.concat(taker.profile.held, moved)));
            }
        }

        private static boolean isAttackBonus(Arena arena, Fighter holder, HeldFeature held) {
            if (held.giver() == Scope.NOBODY || arena.get(held.giver()).side != holder.side) {
                return false;
            }
            FeatureRules rules = held.rules();
            return Iterables.any(
                            arena.get(held.giver()).profile.powers,
                            power -> power.action() == ActionKind.ROLE
                                    && power.usesId().equals(held.cause()))
                    && (Stream.of(
                                            CombatStats.ADVANTAGE,
                                            CombatStats.EXTRA_DAMAGE,
                                            CombatStats.IGNORES_CONCEALMENT,
                                            CombatStats.NO_ROLE_BOOSTS)
                                    .anyMatch(rules::modifies)
                            || Stream.of(rules.triggers)
                                    .anyMatch(trigger -> trigger.cue().moment().equals(Cues.HIT.moment())));
        }

        @Override
        public String text() {
            return "attack bonuses from Role Actions pass from " + Grammar.one(from) + " to " + Grammar.one(to);
        }
    }

    /** In answer to {@link Cues#POWER_RESOLVED}: that moment comes again, as if the power had been yours. */
    @Word(id = "take-credit", doc = "Makes the power that was just resolved count as yours.")
    public record TakeCredit() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Incident use = arena.live(scope);
            CombatPower power = use.power();
            if (power != null) {
                Triggers.announce(
                        arena,
                        Cues.POWER_RESOLVED,
                        Incident.ofPower(scope.self(), use.target(), use.targets(), power, use.tags(), use.square())
                                .withFace(use.face())
                                .withAmount(use.amount()));
            }
        }

        @Override
        public String text() {
            return "it counts as your action";
        }
    }

    @Word(id = "turn-power-on-target", doc = "Runs the effect of one of your powers on the target, for nothing.")
    public record TurnPowerOnTarget(
            @Key(value = "power", names = "label") String power) implements Effect {
        public CombatEffect effect(Arena arena, Scope scope) {
            return arena.get(scope.self()).profile.powers.stream()
                    .filter(each -> each.isTagged(power) && arena.holds(each.requirement(), turned(scope)))
                    .map(CombatPower::effect)
                    .reduce(CombatEffect::then)
                    .orElse(CombatEffect.NOTHING);
        }

        public Scope turned(Scope scope) {
            return Scope.of(
                    scope.self(),
                    scope.target(),
                    Incident.of(scope.target(), scope.self(), scope.incident().tags()),
                    power);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(effect(arena, scope), turned(scope));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !effect(arena, scope).isNothing() && arena.isPossible(effect(arena, scope), turned(scope));
        }

        @Override
        public String text() {
            return "you use " + TagNames.noun(power) + " on the target";
        }
    }

    @Word(id = "room-on-spot", doc = "Whether a newcomer of this size could stand so as to cover the spot.")
    public record RoomOnSpot(@Key("size") int size) implements Condition {
        public RoomOnSpot {
            Require.within("a size", size, 1, 99);
        }

        @Override
        public boolean holds(Arena arena, Scope scope) {
            Square spot = scope.square();
            return spot != null
                    && Space.covering(arena.map, spot, size)
                            .anyMatch(place -> Space.isVacant(arena, arena.get(scope.self()), place));
        }

        @Override
        public String text() {
            return "there is room there for a " + size + "x" + size + " creature";
        }
    }

    @Word(id = "plain-from-spot", doc = "Whether a creature is in plain view from the spot.")
    public record PlainFromSpot(@Key("who") Who who) implements CreatureCondition {
        /** Marks the look from the spot, so that a modifier which uses this test does not ask again. */
        private static final String BORROWED_EYES = "borrowed-eyes";

        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Square spot = scope.square();
            if (spot == null || arena.live(scope).isTagged(BORROWED_EYES)) {
                return false;
            }
            Fighter viewer = new Fighter(arena.get(scope.self()));
            viewer.place = arena.map.place(spot, 1);
            Incident look = Incident.of(viewer.index, creature.index, ImmutableSet.of(BORROWED_EYES));
            return !Sight.isCoveredAt(arena, viewer, creature, creature.place)
                    && !Sight.isUnseen(arena, viewer, creature, look)
                    && !Sight.isConcealed(arena, viewer, creature, look);
        }

        @Override
        public String quality() {
            return "in plain view from that square";
        }
    }
}
