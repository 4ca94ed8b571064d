package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.text.Causes;

/** The rules for what an attack's own text does: it reaches each creature once in a use, and rank changes its damage. */
public final class EffectLines {
    private EffectLines() {}

    /** What the attacker gains is new for each square that it is about, as with two conjured spirits. */
    private record Suffered(
            CreatureEffect effect, int creature, @Nullable Square spot) {}

    /** Where the attacker stood as its Effect began. */
    private record Origin(int attacker, Footprint place) {}

    /** Lies under the rolls of one use, and notes what its Effect did for earlier targets and for the latest. */
    record Ledger(
            ImmutableList<Suffered> earlier,
            ImmutableList<Suffered> latest,
            @Nullable Origin origin) implements Frame {
        static final Ledger EMPTY = new Ledger(ImmutableList.of(), ImmutableList.of(), null);

        @Override
        public void run(Arena arena) {}
    }

    private record Apply(CombatEffect line, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            int place = placeOfLedger(arena);
            if (place >= 0 && arena.stack.get(place) instanceof Ledger ledger) {
                arena.stack.set(
                        place,
                        new Ledger(
                                ImmutableList.copyOf(Iterables.concat(ledger.earlier, ledger.latest)),
                                ImmutableList.of(),
                                ledger.origin == null
                                        ? new Origin(scope.self(), arena.get(scope.self()).place)
                                        : ledger.origin));
            }
            Incident attack = scope.incident().withTarget(scope.target());
            if (arena.is(arena.get(scope.target()), CombatStats.SAVES_AGAINST_EFFECTS, attack)) {
                String against = Causes.name(arena, scope.cause());
                arena.then(new Saves.Save(
                        scope.target(), scope.self(), Saves.SAVE, against, line, CombatEffect.NOTHING, scope));
            } else {
                arena.then(line, scope);
            }
        }
    }

    /** Queues the Effect line of a rolled attack for one target. */
    public static void apply(Arena arena, CombatEffect line, Scope scope) {
        if (!line.isNothing()) {
            arena.then(new Apply(line, scope));
        }
    }

    /** Whether the Effect under way has forced this creature to move. */
    public static boolean hasForced(Arena arena, int creature) {
        int place = placeOfLedger(arena);
        return place >= 0
                && ((Ledger) arena.stack.get(place))
                        .latest.stream().anyMatch(each -> each.creature == creature && each.effect.forces());
    }

    /** Where an attacker stood before the Effect under way, which may have moved it. */
    public static Footprint placeBefore(Arena arena, Fighter attacker) {
        int place = placeOfLedger(arena);
        Origin origin = place < 0 ? null : ((Ledger) arena.stack.get(place)).origin;
        return origin != null && origin.attacker == attacker.index ? origin.place : attacker.place;
    }

    private static int placeOfLedger(Arena arena) {
        int place = arena.stack.size() - 1;
        while (place >= 0 && !(arena.stack.get(place) instanceof Ledger)) {
            place--;
        }
        return place;
    }

    /** The attack whose own text a scope runs, or null for a trigger or any other power. */
    public static @Nullable CombatPower attackOf(Scope scope) {
        CombatPower power = scope.incident().power();
        return power != null
                        && scope.held() == null
                        && PowerKeys.of(power).isAttack
                        && power.usesId().equals(scope.cause())
                ? power
                : null;
    }

    static boolean isIgnored(Arena arena, CreatureEffect effect, Scope scope, Fighter creature) {
        return isSheltered(arena, scope, creature)
                && effect.fixedDamage() == 0
                && (arena.areEnemies(arena.get(scope.self()), creature) || !effect.helps(arena, scope, creature));
    }

    /** Whether this is the text of an attack whose Effect cannot reach a creature. */
    public static boolean isSheltered(Arena arena, Scope scope, Fighter creature) {
        return arena.mayHave(creature, CombatStats.IGNORES_EFFECTS)
                && attackOf(scope) != null
                && arena.is(
                        creature, CombatStats.IGNORES_EFFECTS, scope.incident().withTarget(creature.index));
    }

    /** An attack's harmful zone, less the squares of any zone that shelters those in it from that attack's Effect. */
    public static Zone outsideShelters(Arena arena, Zone zone) {
        HeldFeature held = zone.held();
        CombatPower power = arena.anyoneMayHave(CombatStats.IGNORES_EFFECTS)
                ? attackBehind(arena, held).orElse(null)
                : null;
        if (power == null || held.rules().harmfulness.helpsAll()) {
            return zone;
        }
        Set<Square> squares = zone.squares();
        for (Fighter each : arena.creatures) {
            Incident attack = Incident.ofPower(
                    held.giver(), each.index, ImmutableList.of(each.index), power, ImmutableSet.of(Tags.ATTACK), null);
            for (Zone shelter : arena.zones) {
                if (each.isInFight()
                        && shelter.overlaps(each.place)
                        && held.harms(arena, each)
                        && zone.appliesTo(arena, each)
                        && shelter.held().stat(arena, each.index, CombatStats.IGNORES_EFFECTS, attack, false) > 0) {
                    squares = Sets.difference(squares, shelter.squares()).immutableCopy();
                }
            }
        }
        return new Zone(ImmutableSet.copyOf(squares), held, zone.affects());
    }

    /** Whether the Effect of a melee attack would have to pass between the ground and the air to get from its target to another. */
    static boolean isOutOfMelee(Arena arena, Scope scope, Fighter other) {
        Incident attack = scope.incident();
        return attackOf(scope) != null
                && attack.tags().contains(Tags.MELEE)
                && attack.target() != Scope.NOBODY
                && other.index != scope.self()
                && !Abilities.areLevel(arena, arena.get(attack.target()), other);
    }

    /** False if the Effect has done this to the creature already, for another target. Otherwise it is noted. */
    static boolean reachesAfresh(Arena arena, CreatureEffect effect, Scope scope, int creature) {
        CombatPower attack = attackOf(scope);
        int place =
                attack != null && attack.isRolled() && scope.incident().tags().contains(Tags.ATTACK)
                        ? placeOfLedger(arena)
                        : -1;
        if (place < 0) {
            return true;
        }
        Ledger ledger = (Ledger) arena.stack.get(place);
        Suffered now = new Suffered(effect, creature, creature == scope.self() ? scope.square() : null);
        arena.stack.set(
                place,
                new Ledger(
                        ledger.earlier,
                        ImmutableList.copyOf(Iterables.concat(ledger.latest, List.of(now))),
                        ledger.origin));
        return !ledger.earlier.contains(now);
    }

    /** What an attacker's rank adds to damage in an Effect, whether that comes now or through what the Effect left. */
    public static int extraDamage(Arena arena, Scope scope) {
        HeldFeature held = scope.held();
        if (held != null) {
            return extraDamage(arena, held);
        }
        return attackOf(scope) == null ? 0 : arena.stat(arena.get(scope.self()), CombatStats.EFFECT_DAMAGE);
    }

    static int extraDamage(Arena arena, HeldFeature held) {
        int extra = held.giver() == Scope.NOBODY ? 0 : arena.stat(arena.get(held.giver()), CombatStats.EFFECT_DAMAGE);
        return extra != 0 && attackBehind(arena, held).isPresent() ? extra : 0;
    }

    /** Those of the attack that left a feature, such as fire, which its later damage has too. That damage is still the attack's. */
    public static Set<String> keywordsOf(Arena arena, HeldFeature held) {
        return attackBehind(arena, held)
                .<Set<String>>map(
                        attack -> Sets.union(Sets.difference(attack.tags(), Tags.ALL), Set.of(Tags.ATTACKING)))
                .orElse(ImmutableSet.of());
    }

    private static Optional<CombatPower> attackBehind(Arena arena, HeldFeature held) {
        return held.giver() == Scope.NOBODY
                ? Optional.empty()
                : arena.get(held.giver()).profile.powers.stream()
                        .filter(power ->
                                PowerKeys.of(power).isAttack && power.usesId().equals(held.cause()))
                        .findFirst();
    }
}
