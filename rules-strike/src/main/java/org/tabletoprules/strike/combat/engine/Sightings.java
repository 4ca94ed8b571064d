package org.tabletoprules.strike.combat.engine;

import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.ATTACKED_AS;
import static org.tabletoprules.strike.combat.CombatStats.ATTACK_BONUS;
import static org.tabletoprules.strike.combat.CombatStats.CONCEALED;
import static org.tabletoprules.strike.combat.CombatStats.COVER;
import static org.tabletoprules.strike.combat.CombatStats.DAMAGE_LINE;
import static org.tabletoprules.strike.combat.CombatStats.DIE_COUNTS_AS;
import static org.tabletoprules.strike.combat.CombatStats.DISADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.ELUSIVE;
import static org.tabletoprules.strike.combat.CombatStats.EXPOSED;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.FIRM_GRIP;
import static org.tabletoprules.strike.combat.CombatStats.GUARDED;
import static org.tabletoprules.strike.combat.CombatStats.HIT_BONUS;
import static org.tabletoprules.strike.combat.CombatStats.IGNORES_COVER;
import static org.tabletoprules.strike.combat.CombatStats.IMMUNE;
import static org.tabletoprules.strike.combat.CombatStats.OPPORTUNITY_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.RANGE;
import static org.tabletoprules.strike.combat.CombatStats.REPEATED_DAMAGE_LINE;
import static org.tabletoprules.strike.combat.CombatStats.RESIST;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_BONUS;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_COUNTS_AS;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_DISADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.SPEED;
import static org.tabletoprules.strike.combat.CombatStats.VULNERABLE;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;

/** When a monster's power or trait counts as used in front of the players. {@link Secrets} keeps what they have seen. */
final class Sightings {
    /** The stats that show at a moment, on the one acting and on the one affected. */
    private record Shown(List<CombatStat> byActor, List<CombatStat> bySubject) {}

    private static final ImmutableMap<String, Shown> BY_MOMENT = ImmutableMap.of(
            Cues.ATTACK_ROLLED.moment(),
            new Shown(
                    List.of(ADVANTAGE, DISADVANTAGE, ATTACK_BONUS, DIE_COUNTS_AS, IGNORES_COVER, RANGE),
                    List.of(EXPOSED, ELUSIVE, COVER, CONCEALED, ATTACKED_AS)),
            Cues.HIT.moment(),
            new Shown(List.of(DAMAGE_LINE, REPEATED_DAMAGE_LINE, EXTRA_DAMAGE, HIT_BONUS), List.of(GUARDED)),
            Cues.WOULD_DAMAGE.moment(),
            new Shown(List.of(), List.of(RESIST, VULNERABLE, IMMUNE)),
            Cues.OPPORTUNITY_TAKEN.moment(),
            new Shown(List.of(OPPORTUNITY_DAMAGE), List.of()),
            Cues.DIE_ROLLED.moment(),
            new Shown(List.of(ROLL_ADVANTAGE, ROLL_DISADVANTAGE, ROLL_BONUS, ROLL_COUNTS_AS), List.of(FIRM_GRIP)),
            Cues.MOVED.moment(),
            new Shown(List.of(SPEED), List.of()));

    private Sightings() {}

    static void atMoment(Arena arena, CombatCue cue) {
        Shown shown = BY_MOMENT.get(cue.moment());
        if (shown != null) {
            Incident incident = arena.top();
            ofStats(arena, incident.actor(), shown.byActor, incident);
            ofStats(arena, incident.target(), shown.bySubject, incident);
        }
    }

    private static void ofStats(Arena arena, int index, List<CombatStat> stats, Incident incident) {
        if (index != Scope.NOBODY && Secrets.hasSecretBlock(arena, arena.get(index))) {
            for (CombatStat stat : stats) {
                arena.sources(arena.get(index), stat, incident).forEach(held -> ofTrait(arena, index, held));
            }
        }
    }

    static void ofTrait(Arena arena, int holder, HeldFeature held) {
        if (arena.keepsStatBlocks && held.isInnate()) {
            Secrets.see(arena, holder, held.feature().id());
        }
    }

    /** A power also shows the trait that gives it. */
    static void ofPower(Arena arena, int user, CombatPower power) {
        Fighter creature = arena.get(user);
        if (Secrets.hasSecretBlock(arena, creature)
                && Iterables.any(Secrets.ownPowers(creature), own -> own.id().equals(power.id()))) {
            Secrets.see(arena, user, power.id());
            creature.profile.held.stream()
                    .filter(held ->
                            Iterables.any(held.rules().powers, own -> own.id().equals(power.id())))
                    .forEach(held -> ofTrait(arena, user, held));
        }
    }
}
