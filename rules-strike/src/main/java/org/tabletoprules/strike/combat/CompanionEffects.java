package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;

/** Words for acting through other creatures: summons, Buddies, conjured spirits and puppets. */
public final class CompanionEffects {

    private CompanionEffects() {}

    /** Each takes a Move Action now, or passes. */
    public static CombatEffect commandToMove(Who who) {
        return new CombatEffect(new CommandToMove(who));
    }

    /** Each gains for good a copy of those of your own traits that have one of these ids or tags. */
    public static CombatEffect lendTraits(Who who, String... idsOrTags) {
        return new CombatEffect(
                new LendTraits(who, Stream.of(idsOrTags).map(Catalogue::idFor).collect(toImmutableSet())));
    }

    /** Moves what friendly Role Actions have added to one creature's attacks over to another. */
    public static CombatEffect handOverAttackBonuses(Who from, Who to) {
        return new CombatEffect(new HandOverAttackBonuses(from, to));
    }

    /** In answer to {@link Cues#POWER_RESOLVED}: that moment comes again, as if the power had been yours. */
    public static CombatEffect takeCredit() {
        return new CombatEffect(new TakeCredit());
    }

    /** Runs the effect of your power with this id or tag on the target, whatever its trigger and for nothing. */
    public static CombatEffect turnPowerOnTarget(String idOrTag) {
        return new CombatEffect(new TurnPowerOnTarget(Catalogue.idFor(idOrTag)));
    }

    record CommandToMove(Who who) implements OnEach {
        /** A companion's move also puts its master's attacks in reach, which its own weighing leaves out. */
        private static final double FOR_THE_MASTER = 2;

        private static Granted grant(Creature mover) {
            return new Granted(mover.index, Scope.NOBODY, ActionKind.MOVE, When.ALWAYS, ImmutableList.of(), true);
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Creature mover) {
            return !grant(mover).orders(arena).isEmpty();
        }

        @Override
        public void affect(Arena arena, Scope scope, Creature mover) {
            arena.then(grant(mover));
        }

        @Override
        public double benefit(Arena arena, Scope scope, Creature mover) {
            double best = 0;
            for (Order order : grant(mover).orders(arena)) {
                best = Math.max(best, Appraisal.ofBestUse(arena, order));
            }
            return FOR_THE_MASTER * best;
        }

        @Override
        public String text() {
            return who.text() + " may take a Move Action";
        }
    }

    record LendTraits(Who who, ImmutableSet<String> traits) implements OnEach {
        @Override
        public void affect(Arena arena, Scope scope, Creature borrower) {
            List<Held> all = new ArrayList<>(borrower.profile.held);
            for (Held held : arena.get(scope.self()).profile.held) {
                if (held.isInnate()
                        && !Collections.disjoint(traits, held.feature().labels())
                        && !all.contains(held)) {
                    all.add(held);
                }
            }
            arena.setHeld(borrower.index, all);
        }

        @Override
        public double benefit(Arena arena, Scope scope, Creature borrower) {
            return 0;
        }

        @Override
        public String text() {
            return who.doing("share", "shares") + " your "
                    + String.join(", ", traits).replace('-', ' ');
        }
    }

    record HandOverAttackBonuses(Who from, Who to) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Creature giver = from.first(arena, scope);
            Creature taker = to.first(arena, scope);
            if (giver == null || taker == null || giver.index == taker.index) {
                return;
            }
            List<Held> moved = giver.profile.held.stream()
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

        private static boolean isAttackBonus(Arena arena, Creature holder, Held held) {
            if (held.giver() == Scope.NOBODY || arena.get(held.giver()).side != holder.side) {
                return false;
            }
            Rulebook rules = held.feature().rules();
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
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "attack bonuses from Role Actions pass from " + from.one() + " to " + to.one();
        }
    }

    record TakeCredit() implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Incident use = arena.live(scope);
            CombatPower power = use.power();
            if (power != null) {
                arena.announce(
                        Cues.POWER_RESOLVED,
                        Incident.ofPower(scope.self(), use.target(), use.targets(), power, use.tags(), use.square())
                                .withFace(use.face())
                                .withAmount(use.amount()));
            }
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "it counts as your action";
        }
    }

    record TurnPowerOnTarget(String power) implements CombatEffect.Deed {
        private CombatEffect effect(Arena arena, Scope scope) {
            return arena.get(scope.self()).profile.powers.stream()
                    .filter(each -> each.isTagged(power))
                    .findFirst()
                    .map(CombatPower::effect)
                    .orElse(CombatEffect.NOTHING);
        }

        private Scope turned(Scope scope) {
            return Scope.of(
                    scope.self(), scope.target(), Incident.of(scope.target(), scope.self(), ImmutableSet.of()), power);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(effect(arena, scope), turned(scope));
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return effect(arena, scope).worth(arena, turned(scope));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !effect(arena, scope).isNothing() && effect(arena, scope).isPossible(arena, turned(scope));
        }

        @Override
        public String text() {
            return "use your " + power.replace('-', ' ') + " on the target";
        }
    }

    record DelegatePower(String tag, Who origin) implements PowerChange.Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.carriedOutBy(origin));
        }

        @Override
        public String text() {
            return tag.replace('-', ' ') + " comes from " + origin.one();
        }
    }

    record PlainFromSpot(Who who) implements Conditions.About {
        /** Marks the look from the spot, so that a modifier which uses this test does not ask again. */
        private static final String BORROWED_EYES = "borrowed-eyes";

        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Square spot = scope.square();
            if (spot == null || arena.live(scope).isTagged(BORROWED_EYES)) {
                return false;
            }
            Creature viewer = new Creature(arena.get(scope.self()));
            viewer.place = Footprint.of(spot, 1);
            Incident look = Incident.of(viewer.index, creature.index, ImmutableSet.of(BORROWED_EYES));
            return Cover.ofTerrain(arena.map, viewer.place, creature.place) == Sightline.CLEAR
                    && !Sight.isUnseen(arena, viewer, creature, look)
                    && !Sight.isConcealed(arena, viewer, creature, look);
        }

        @Override
        public String quality() {
            return "in plain view from that square";
        }
    }
}
