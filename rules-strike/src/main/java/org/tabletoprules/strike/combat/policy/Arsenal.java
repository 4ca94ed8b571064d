package org.tabletoprules.strike.combat.policy;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.state.Derived;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Repertoire;
import org.tabletoprules.strike.combat.state.Tags;

/** A creature's powers, sorted once into the lists that a turn goes through. If it {@code walks} it has the plain Move, which is on none of them. */
record Arsenal(
        ImmutableListMultimap<ActionKind, CombatPower> byAction,
        ImmutableList<Appraisal> attacks,
        boolean walks,
        boolean prefersMelee) {
    static Arsenal of(Fighter creature) {
        return Derived.from(creature.profile.repertoire, Arsenal.class, Arsenal::of);
    }

    private static Arsenal of(Repertoire repertoire) {
        List<CombatPower> usual = repertoire.powers.stream()
                .filter(power -> power.cue().isEmpty()
                        && !PowerKeys.has(power, CommonPowers.SITUATIONAL)
                        && !power.tags().contains(Tags.STAND_IN))
                .filter(power -> !power.equals(CommonPowers.MOVE))
                .sorted(Comparator.comparingDouble(
                        power -> power.isRolled() ? -Appraisal.of(power).typical() : 0))
                .toList();
        ImmutableList<Appraisal> attacks = usual.stream()
                .filter(power -> power.isRolled()
                        && power.origin().isEmpty()
                        && (power.sharedUses().isEmpty()
                                || power.targeting().area().isEmpty()))
                .map(Appraisal::of)
                .collect(toImmutableList());
        return new Arsenal(
                Multimaps.index(usual, CombatPower::action),
                attacks,
                repertoire.powers.contains(CommonPowers.MOVE),
                strongest(attacks, aim -> aim.isMelee() || aim.burst() > 0)
                        >= strongest(attacks, aim -> aim.range() > 0));
    }

    private static int strongest(List<Appraisal> attacks, Predicate<Targeting> test) {
        return attacks.stream()
                .map(Appraisal::power)
                .filter(power -> power.uses() == 0 && test.test(power.targeting()))
                .mapToInt(power -> power.damage().orElse(0) + (power.effect().isNothing() ? 0 : 1))
                .max()
                .orElse(0);
    }
}
